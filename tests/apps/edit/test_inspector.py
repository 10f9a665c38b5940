"""The inspector's fields, worked by posted events."""

import itertools
import math

import numpy as np
import pytest

import irrpy as irr
from irrpy import gui, physics, scene, video
from tests.apps.edit.inspecting import MOVE, UP, Bench, shown


@pytest.fixture
def bench(make_device):
    bench = Bench(make_device(video.EDT_NULL, (1280, 900)))
    yield bench
    bench.document.close()


@pytest.fixture
def cube(bench):
    return bench.add("Cube")


def test_a_typed_value_is_one_step_and_leaves_the_other_parts_exact(bench, cube):
    cube.setPosition((0, 1 / 3, 0))
    for text, x in (
        ("2,5", 2.5),
        ("1/8", 0.125),
        ("+=1", 1.125),
        ("*= -2", -2.25),
        ("007", 7),
        ("2^3-pi*0", 8),
    ):
        bench.enter(bench.boxes("Position")[0], text)
        assert tuple(cube.getPosition()) == (x, 1 / 3, 0)
    assert bench.texts("Position") == ["8", "0.333", "0"]
    assert bench.gui.getFocus() is None  # So that the editor's keys work again.
    bench.undo()
    assert bench.texts("Position")[0] == "7"

    state = bench.document.state
    bench.press(bench.boxes("Position")[1])
    assert bench.gui.getFocus().getSelectedText() == "0.333333333333"
    assert not bench.tap(irr.KEY_KEY_Z, control=True)
    bench.tap(irr.KEY_TAB)
    assert bench.gui.getFocus() is bench.boxes("Position")[2]
    assert bench.document.state is state


def test_a_refused_value_says_why_and_changes_nothing(bench, cube):
    bench.add_part("Box collider 2D")
    state = bench.document.state
    for label, text, reason in [
        ("Friction", "-1", "at least 0"),
        ("Friction", "slippery", "not a number"),
        ("Friction", "__import__('os')", "not a number"),
        ("Friction", "1/0", "divided by 0"),
        ("Friction", "9^9^9", "too large"),
        ("Friction", "", "not a number"),
        ("Layers", "1.5", "names no layers"),
        ("Diffuse color", "red", "not a colour"),
    ]:
        before = bench.texts(label)
        bench.enter(bench.boxes(label)[0], text)
        (error,) = bench.errors()
        assert reason in error
        assert bench.labels()[bench.labels().index(label) + 1] == error
        assert bench.texts(label) == before
    assert bench.document.state is state
    bench.enter(bench.boxes("Friction")[0], "0.25")
    assert (cube.getComponent(physics.Collider2D).friction, bench.errors()) == (0.25, [])


def test_a_drag_is_one_step_that_stops_at_the_limits_and_that_escape_takes_back(bench, cube):
    state = bench.document.state
    bench.scrub(bench.boxes("Position")[1], 100)
    assert tuple(cube.getPosition()) == (0, 2, 0)
    bench.undo()
    assert (cube.getPosition().Y, bench.document.state) == (0, state)

    bench.scrub(bench.boxes("Position")[1], -50, release=False)
    assert bench.texts("Position")[1] == "-1"
    bench.tap(irr.KEY_ESCAPE)
    bench.mouse(UP, 0, 0)
    assert (cube.getPosition().Y, bench.document.state, bench.document.is_in_gesture) == (0, state, False)

    bench.scrub(bench.boxes("Roughness")[0], 400, release=False)
    bench.lose_focus()
    assert (cube.getMaterial(0).Roughness, bench.document.is_in_gesture) == (1, False)
    bench.press(bench.boxes("Roughness")[0])
    bench.tap(irr.KEY_DOWN)
    assert cube.getMaterial(0).Roughness == pytest.approx(0.95)


def test_typed_text_survives_updates_and_goes_to_its_own_node(bench, cube, caplog):
    ball = bench.add("Sphere")
    bench.begin_typing(bench.boxes("Position")[0], "12")
    bench.document.set(ball, "position", (5, 6, 7))
    bench.update()
    assert bench.texts("Position") == ["12", "6", "7"]
    bench.select(cube)
    assert (tuple(ball.getPosition()), tuple(cube.getPosition())) == ((12, 6, 7), (0, 0, 0))
    assert bench.texts("Position") == ["0", "0", "0"]

    bench.begin_typing(bench.boxes("Name")[0], "007: yes")
    bench.inspector.commit()
    assert cube.getName() == "007: yes"
    bench.type("no")
    bench.tap(irr.KEY_ESCAPE)
    bench.update()
    assert bench.texts("Name") == [cube.getName()] == ["007: yes"]

    bench.begin_typing(bench.boxes("Scale")[0], "big")
    bench.select(ball)
    assert (bench.errors(), caplog.messages) == ([], ["'big' is not a number"])

    bench.begin_typing(bench.boxes("Scale")[0], "3")
    bench.document.delete([ball])
    bench.update()
    assert (bench.document.undo_label, ball.getScale().X) == ("Delete", 1)


def test_several_nodes_edit_what_they_share_or_none_of_them_changes(bench, cube):
    bench.add_part("Rigid body 2D")
    bench.add_part("Box collider 2D")
    ball = bench.add("Sphere")
    bench.add_part("Rigid body 2D")
    ball.setPosition((1, 2, 0))
    ball.setVisible(False)
    bench.select(cube, ball)
    assert bench.sections() == ["Transform", "In common", "Rigid body 2D", "Material", "Node"]
    assert bench.texts("Position") == ["", "", "0"]
    bench.enter(bench.boxes("Position")[0], "+=3")
    bench.enter(bench.boxes("Position")[2], "9")
    assert [tuple(node.getPosition()) for node in (cube, ball)] == [(3, 0, 9), (4, 2, 9)]
    bench.undo()
    assert [node.getPosition().Z for node in (cube, ball)] == [0, 0]
    bench.tick("Visible")
    bench.tick("Mass")
    assert [(n.isVisible(), n.getComponent(physics.RigidBody2D).mass) for n in (cube, ball)] == [
        (True, 1)
    ] * 2

    ball.getComponent(physics.RigidBody2D).linearDamping = 0
    cube.getComponent(physics.RigidBody2D).linearDamping = 5
    bench.enter(bench.boxes("Linear damping")[0], "-=1")
    assert bench.errors()
    assert cube.getComponent(physics.RigidBody2D).linearDamping == 5


def test_an_edit_reaches_more_nodes_than_are_compared(bench):
    nodes = [bench.document.manager.addEmptySceneNode() for _ in range(60)]
    bench.select(*nodes)
    assert "first 50" in bench.labels()[0]
    bench.enter(bench.boxes("Scale")[1], "2")
    assert {node.getScale().Y for node in nodes} == {2}


def test_reset_copy_paste_folds_and_tips(bench, cube):
    assert bench.row("Scale").glyph is None
    bench.enter(bench.boxes("Scale")[0], "4")
    bench.right_click(bench.row("Scale"))
    bench.pick("Copy")
    bench.right_click(bench.row("Position"))
    bench.pick("Paste")
    bench.press(bench.row("Scale").trailer)
    assert (tuple(cube.getPosition()), tuple(cube.getScale())) == ((4, 1, 1), (1, 1, 1))

    bench.add_part("Box collider 2D")
    assert physics.Collider2D.restitution.doc in bench.row("Restitution").label.getToolTipText()
    assert "at most 1" in bench.boxes("Restitution")[0].getToolTipText()
    bench.press(bench.row("Transform"))
    bench.add("Sphere")
    assert "Position" not in bench.labels()


def test_a_closed_combo_box_gives_up_the_keys_when_the_pointer_leaves(bench, cube):
    (box,) = shown(bench.row("Type"), gui.IGUIComboBox)
    bench.press(box)
    bench.mouse(MOVE, 500, 300)
    bench.update()
    assert bench.gui.getFocus() is box
    bench.press(box)
    bench.mouse(MOVE, 500, 300)
    bench.update()
    assert not bench.tap(irr.KEY_KEY_R, "r")
    assert cube.getMaterial(0).MaterialType == video.EMT_METALLIC_ROUGHNESS


def test_a_colour_shows_while_it_is_chosen_and_is_one_step(bench, cube):
    def try_out(digits):
        bench.press(bench.button("Diffuse color"))
        (dialog,) = shown(bench.root, gui.IGUIColorSelectDialog)
        dialog.setColor(0xFF123456)
        bench.update()
        dialog.setColor(digits)
        bench.update()
        assert cube.getMaterial(0).DiffuseColor.color == digits

    old, state = cube.getMaterial(0).DiffuseColor.color, bench.document.state
    try_out(0xFF0000FF)
    assert bench.tap(irr.KEY_DELETE)
    bench.tap(irr.KEY_ESCAPE)
    bench.update()
    assert (cube.getMaterial(0).DiffuseColor.color, bench.document.state) == (old, state)
    try_out(0x80FF0000)
    bench.tap(irr.KEY_RETURN)
    bench.update()
    bench.enter(bench.boxes("Diffuse color")[0], "#0f0")
    assert bench.texts("Diffuse color") == ["8000FF00"]
    bench.undo()
    bench.undo()
    assert (cube.getMaterial(0).DiffuseColor.color, bench.document.state) == (old, state)


def test_textures_and_meshes_come_from_files(make_device, tmp_path):
    bench = Bench(make_device(size=(1000, 700)))
    (tmp_path / "art").mkdir()
    pink = video.IImage.fromArray(np.full((4, 4, 3), (255, 0, 200), np.uint8))
    bench.device.getVideoDriver().writeImageToFile(pink, tmp_path / "art" / "Pink.PNG")
    (tmp_path / "broken.png").write_text("no picture")
    (tmp_path / "tri.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")
    bench.document.new(tmp_path / "level.yaml")
    node = bench.add("Mesh")
    bench.choose(bench.button("Mesh", "Mesh"), "tri")
    assert node.getMesh().getMeshBuffer(0).getIndexCount() == 3
    assert bench.button("Mesh", "Mesh").getText() == "tri.obj"

    def pink_pixels():
        return (bench.picture()[..., :3] == (255, 0, 200)).all(axis=-1).sum()

    assert pink_pixels() == 0
    bench.choose(bench.button("Texture"), "art pink")
    assert pink_pixels() > 600
    bench.choose(bench.button("Texture"), "broken")
    assert "broken.png" in bench.errors()[0]
    assert bench.button("Texture").getText() == "Pink.PNG"
    bench.fold("Texture")
    bench.tick("Trilinear filter")
    assert node.getMaterial(0).TextureLayer[0].TrilinearFilter

    bench.fold("More textures")
    bench.press(bench.button("Layer 1"))
    bench.press(next(each for each in shown(bench.root, gui.IGUIButton) if "Browse" in each.getText()))
    shown(bench.root, gui.IGUIFileOpenDialog)[0].setFileName(tmp_path / "art" / "Pink.PNG")
    bench.tap(irr.KEY_RETURN)
    assert node.getMaterial(0).getTexture(1) is node.getMaterial(0).getTexture(0)

    land = bench.add("Terrain")
    bench.device.getVideoDriver().writeImageToFile(
        video.IImage.fromArray(np.full((17, 17, 3), 9, np.uint8)), tmp_path / "flat.png"
    )
    bench.choose(bench.button("Height map"), "flat")
    assert (bench.errors(), bench.button("Height map").getText()) == ([], "height map of 17x17")
    assert land.getBoundingBox().getExtent().Y == 0
    bench.document.close()


def test_cameras_and_the_scenes_settings(bench):
    first, second = bench.add("Camera"), bench.add("Camera")
    manager = bench.document.manager
    bench.enter(bench.boxes("FOV")[0], "90")
    assert second.getFOV() == pytest.approx(math.pi / 2)
    lens = list(second.getProjectionMatrix())
    bench.tick("Projection matrix")
    assert list(second.getAttributes()["projectionMatrix"].get(second)) == lens
    bench.press(bench.button("Active camera"))
    assert manager.getActiveCamera() is second
    assert not bench.button("Active camera").isEnabled()

    bench.select()
    root = manager.getRootSceneNode()
    assert (bench.sections(), root.getComponents()) == (["Scene", "Physics 2D"], [])
    bench.press(bench.button("Active camera"))
    bench.tap(irr.KEY_UP)
    bench.tap(irr.KEY_RETURN)
    assert manager.getActiveCamera() is first
    bench.enter(bench.boxes("Ambient light")[0], "FF0000")
    bench.fold("Ambient light")
    bench.enter(bench.boxes("RGBA")[2], "2")
    assert tuple(manager.getAmbientLight()) == (1, 0, 2, 1)
    bench.enter(bench.boxes("Iterations")[0], "0")
    assert (len(bench.errors()), root.getComponents()) == (1, [])
    bench.enter(bench.boxes("Gravity")[1], "-3")
    assert root.getComponent(physics.Settings2D).gravity == (0, -3)
    bench.undo()
    assert root.getComponents() == []


def test_play_shows_live_values_and_keeps_its_edits_to_itself(bench, cube):
    bench.document.play()
    bench.update()
    (twin,) = bench.document.selection
    twin.setPosition((0, -4, 0))
    twin.addComponent(physics.Settings2D())
    bench.update(4)
    assert (bench.texts("Position")[1], "Settings 2D" in bench.sections()) == ("-4", True)
    bench.enter(bench.boxes("Scale")[0], "2")
    assert twin.getScale().X == 2
    bench.begin_typing(bench.boxes("Scale")[1], "3")
    twin.remove()
    bench.document.stop()
    bench.update()
    assert (tuple(cube.getScale()), bench.texts("Scale")) == ((1, 1, 1), ["1", "1", "1"])

    bench.document.play()
    bench.update()
    bench.document.selection[0].remove()
    bench.update(4)
    assert bench.sections() == ["Scene", "Physics 2D"]


def test_nothing_is_read_at_rest_and_a_like_selection_makes_no_element(bench, cube, monkeypatch):
    other = bench.add("Cube")
    elements = shown(bench.cell, gui.IGUIElement)
    bench.select(cube)
    assert shown(bench.cell, gui.IGUIElement) == elements
    reads = []
    monkeypatch.setattr(scene.ISceneNode, "isVisible", lambda node: reads.append(node) or True)
    bench.update(10)
    assert reads == []
    bench.select(other)
    assert reads == [other]


def test_tab_and_the_wheel_bring_rows_into_view_where_they_belong(bench, cube):
    for label in "More settings", "Node":
        bench.fold(label)
    bench.press(bench.boxes("Name")[0])
    bench.gui.setFocus(bench.adder())
    bench.tap(irr.KEY_TAB, shift=True)
    assert bench.rows()[-1].isMyChild(bench.gui.getFocus())
    assert bench.gui.getFocus().getAbsoluteClippingRect().getHeight() == 22
    assert bench.rows()[0].getAbsoluteClippingRect().getHeight() == 0
    bench.wheel(*bench.area.getAbsolutePosition().getCenter(), 4)
    clips = [clip for row in bench.rows() if (clip := row.getAbsoluteClippingRect()).getHeight()]
    gaps = [below.UpperLeftCorner.Y - above.LowerRightCorner.Y for above, below in itertools.pairwise(clips)]
    assert len(gaps) > 25
    assert set(gaps) <= {3, 7}


def test_a_count_refuses_a_fraction(bench):
    bench.enter(bench.boxes("Iterations")[0], "1.5")
    assert "whole number" in bench.errors()[0]


def test_a_typed_position_carries_the_target_of_a_camera_below(bench, cube):
    camera = bench.document.manager.addCameraSceneNode(cube, (0, 1, -5), (0, 1, 0))
    bench.enter(bench.boxes("Position")[0], "3")
    assert (camera.getAbsolutePosition(), camera.getTarget()) == ((3, 1, -5), (3, 1, 0))
    bench.undo()
    assert (camera.getAbsolutePosition(), camera.getTarget()) == ((0, 1, -5), (0, 1, 0))


@pytest.mark.parametrize(
    ("row", "box", "typed", "position", "target", "up"),
    [
        ("Rotation", 1, "90", (-5, 1, 0), (0, 1, 0), (0, 1, 0)),
        ("Rotation", 2, "90", (-1, 0, -5), (-1, 0, 0), (-1, 0, 0)),
        ("Scale", 1, "3", (0, 3, -5), (0, 3, 0), (0, 1, 0)),
        ("Scale", 1, "0", (0, 0, -5), (0, 0, 0), (0, 1, 0)),
        ("Scale", 2, "-1", (0, 1, 5), (0, 1, 0), (0, 1, 0)),
    ],
)
def test_a_typed_rotation_or_scale_carries_it_too(bench, cube, row, box, typed, position, target, up):
    camera = bench.document.manager.addCameraSceneNode(cube, (0, 1, -5), (0, 1, 0))
    bench.enter(bench.boxes(row)[box], typed)
    assert (camera.getAbsolutePosition(), camera.getTarget(), camera.getUpVector()) == (position, target, up)
    bench.undo()
    assert (camera.getTarget(), camera.getUpVector()) == ((0, 1, 0), (0, 1, 0))


def test_a_camera_that_is_aimed_by_its_rotation_keeps_that_aim(bench, cube):
    def aim():
        return pytest.approx(list(camera.getTarget() - camera.getAbsolutePosition()), abs=1e-6)

    camera = bench.add("Camera")
    first = aim().expected
    bench.enter(bench.boxes("Position")[1], "20")
    assert first == aim()
    bench.document.set(cube, "rotation", (0, 90, 0))
    bench.document.reparent([camera], cube)
    assert first == aim()


def test_rounding_noise_shows_as_zero(bench, cube):
    bench.document.set(cube, "position", (-8e-16, 1e-9, 0))
    bench.update()
    assert bench.texts("Position") == ["0", "1e-09", "0"]
