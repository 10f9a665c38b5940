"""The editor's view: its camera, its picture, and selecting in it."""

import math
from pathlib import Path

import numpy as np
import pytest

import irrpy as irr
from irrpy import game, physics, video
from tests.apps.edit.viewing import BLUE, GREEN, ORANGE, RED, Viewing

MEDIA = Path(irr.__file__).parent.parent / "media"
MAGENTA, LILAC, AMBER = (255, 0, 255), (210, 170, 255), (255, 214, 110)


@pytest.fixture
def viewing(make_device):
    with Viewing(make_device(size=(400, 300))) as made:
        yield made


def square(viewing, position=(0, 0, 0), size=(1, 1), parent=None):
    return viewing.smgr.addSpriteSceneNode(size=size, position=position, color=MAGENTA, parent=parent)


def extent(pixels):
    assert len(pixels)
    return np.array([pixels.min(0), pixels.max(0) + 1])


def shown_box(viewing, left, bottom, right, top):
    return np.array([viewing.pixel((left, top, 0)), viewing.pixel((right, bottom, 0))])


def has_line_at(viewing, point, reach=2):
    """Return whether something stands out there from the background and the grid."""
    x, y = viewing.pixel(point).round().astype(int)
    return viewing.picture()[y - reach : y + reach + 1, x - reach : x + reach + 1].max() > 125


# The camera


def test_dragging_orbits_and_pans_and_leaves_the_scene_alone(viewing, tmp_path):
    cube = viewing.smgr.addCubeSceneNode(1)
    viewing.show()
    viewing.smgr.saveScene(tmp_path / "before.yaml")
    near = viewing.pixel((0, 0, -2))
    viewing.drag(viewing.middle, viewing.middle + np.array([40, 0]))
    assert viewing.pixel(cube) == pytest.approx(viewing.middle)
    assert viewing.pixel((0, 0, -2))[0] > near[0] + 10
    for button, way in ("right", (30, -20)), ("middle", (-50, 10)):
        before = viewing.pixel(cube)
        viewing.drag((100, 100), np.add((100, 100), way), button=button)
        assert viewing.pixel(cube) - before == pytest.approx(way)
    viewing.frame()
    viewing.smgr.saveScene(tmp_path / "after.yaml")
    assert (tmp_path / "after.yaml").read_bytes() == (tmp_path / "before.yaml").read_bytes()
    assert (viewing.document.selection, viewing.smgr.getActiveCamera()) == ([], None)
    assert not viewing.document.is_modified


@pytest.mark.parametrize("is_2d", [False, True])
def test_the_wheel_zooms_to_the_pointer_and_has_ends(viewing, is_2d):
    viewing.view.is_2d = is_2d
    viewing.drag(viewing.middle, (100, 80), button="right")
    before = np.linalg.norm(viewing.pixel((1, 0, 0)) - (100, 80))
    assert viewing.mouse(irr.EMIE_MOUSE_WHEEL, Wheel=3)
    assert viewing.pixel((0, 0, 0)) == pytest.approx((100, 80))
    assert np.linalg.norm(viewing.pixel((1, 0, 0)) - (100, 80)) > 1.5 * before
    for notches in 1e9, -1e9:
        for _ in range(3):
            viewing.mouse(irr.EMIE_MOUSE_WHEEL, Wheel=notches)
        assert viewing.pixel((0, 0, 0)) == pytest.approx((100, 80), abs=0.01)
        viewing.frame()


def test_the_compass_looks_along_an_axis(viewing):
    balls = viewing.where(GREEN)
    viewing.click(np.median(balls[balls[:, 1] < 60], 0))
    assert viewing.pixel((0, 3, 0)) == pytest.approx(viewing.middle)
    assert viewing.pixel((1, 0, 0))[0] > viewing.middle[0] + 10
    assert viewing.pixel((0, 0, 1))[1] < viewing.middle[1] - 10


@pytest.mark.parametrize("is_2d", [False, True])
@pytest.mark.parametrize("size", [0.2, 5000])
def test_framing_fills_the_view_with_the_selection(viewing, is_2d, size):
    square(viewing, (-9 * size, 0, 0), (size, size)).setColor((0, 0, 0))
    group = viewing.smgr.addEmptySceneNode()
    square(viewing, (7 * size, size, 0), (size, size), group)
    viewing.view.is_2d = is_2d
    viewing.show(group)
    viewing.view.frame_selection()
    low, high = extent(viewing.where(MAGENTA))
    assert (low + high) / 2 == pytest.approx(viewing.middle, abs=20)
    assert 150 < high[1] - low[1] < 240


def test_a_scene_is_framed_when_it_is_opened_and_not_when_it_plays(viewing, tmp_path):
    viewing.smgr.addCameraSceneNode2D(height=400, position=(1000, 0, -10))
    viewing.document.save(tmp_path / "flat.yaml")
    assert not viewing.view.is_2d
    viewing.document.open(tmp_path / "flat.yaml")
    assert viewing.view.is_2d
    assert viewing.pixel((1000, 0, 0)) == pytest.approx(viewing.middle)
    assert 20 < viewing.pixel((1000, 200, 0))[1] < 70

    viewing.drag((100, 100), (150, 100), button="right")
    for step in viewing.document.play, viewing.document.stop:
        step()
        assert viewing.pixel((1000, 0, 0))[0] == pytest.approx(viewing.middle[0] + 50)

    viewing.document.open(MEDIA / "stone_circle.irr")
    assert not viewing.view.is_2d
    land = viewing.smgr.getSceneNodeFromType(irr.scene.ESNT_TERRAIN).getTransformedBoundingBox()
    corners = np.array([viewing.pixel(corner) for corner in land.getEdges()])
    assert all(map(viewing.view.contains, corners))
    assert np.ptp(corners[:, 0]) > 180  # The sea around it is far wider.
    assert viewing.picture()[20:, 40:].std() > 15


def test_new_nodes_go_to_the_focus_or_onto_what_is_under_a_pixel(viewing):
    viewing.smgr.addCubeSceneNode(2, position=(0, 1, 0))
    viewing.show()
    assert tuple(viewing.view.place_for_new_node()) == (0, 0, 0)
    for point in (0.3, 1.2, -1), (3, 0, -2):
        pixel = tuple(viewing.pixel(point).round().astype(int).tolist())
        assert list(viewing.view.place_for_new_node(pixel)) == pytest.approx(point, abs=0.15)
    assert viewing.view.place_for_new_node((200, 21)).getLength() < 10  # The sky.
    viewing.view.is_2d = viewing.view.snapping = True
    assert tuple(viewing.view.place_for_new_node(tuple(viewing.pixel((3.1, -1.9, 0))))) == (3, -2, 0)


# The picture


def test_nothing_is_drawn_outside_the_area_and_no_room_is_no_error(viewing):
    node = square(viewing, size=(100, 1))
    node.addComponent(physics.BoxCollider2D((100, 1)))
    viewing.show(node)
    viewing.drag(viewing.middle, (45, 25), button="right")
    picture = viewing.picture()
    assert not picture[:20].any()
    assert not picture[:, :40].any()
    assert picture[20:, 40:].any(2).all()
    assert not viewing.press((10, 100))
    viewing.release()
    viewing.element.setRelativePosition((400, 20, 500, 300))
    assert not viewing.picture().any()


def test_the_grid_has_axes_and_keeps_its_density_at_any_zoom(viewing):
    x, z = (viewing.pixel(point).round().astype(int) for point in [(2, 0, 0), (0, 0, -2)])
    for (column, row), channel in (x, 0), (z, 2):
        patch = viewing.picture()[row - 2 : row + 3, column - 2 : column + 3].reshape(-1, 3)
        assert (patch[:, channel] - patch[:, 2 - channel]).max() > 40
    viewing.view.is_2d = True
    for notches in -37, 20, 35:
        viewing.mouse(irr.EMIE_MOUSE_WHEEL, viewing.middle, Wheel=notches)
        sums = np.median(viewing.picture()[40:240, 40:].sum(2), 0)
        assert 3 <= (np.diff(sums) > 0).sum() <= 40


def test_the_head_light_shines_only_where_the_scene_has_no_light(viewing):
    viewing.smgr.addCubeSceneNode(4)
    viewing.show()
    column, row = viewing.middle + np.array([-10, -10])
    assert viewing.picture()[row, column].min() > 100
    lamp = viewing.smgr.addLightSceneNode(position=(0, 50, 0), color=(0, 0, 0))
    viewing.show()
    assert viewing.picture()[row, column].max() < 30
    viewing.document.set(lamp, "visible", False)
    assert viewing.picture()[row, column].min() > 100


def test_the_outline_hugs_the_selection_at_rest_and_while_it_moves(viewing):
    viewing.view.is_2d = True
    parent = square(viewing, (-3, 0, 0), (2, 2))
    square(viewing, (2, 1, 0), parent=parent)
    square(viewing, (4, 0, 0))
    viewing.show()
    assert not len(viewing.where(ORANGE))
    viewing.show(parent)
    margin = np.array([[-2], [2]])
    assert extent(viewing.where(ORANGE)) == pytest.approx(
        shown_box(viewing, -4, -1, -0.5, 1.5) + margin, abs=1
    )
    viewing.document.set(parent, "position", (-3, -2, 0))
    moving = viewing.where(ORANGE)
    assert extent(moving) == pytest.approx(shown_box(viewing, -4, -3, -0.5, -0.5) + margin, abs=1)
    assert len(moving) < 1000
    for _ in range(10):
        viewing.frame()
    assert abs(len(viewing.where(ORANGE)) - len(moving)) < 20


def test_the_outline_and_the_handles_keep_up_with_a_drag(viewing):
    viewing.view.is_2d = True
    viewing.show(square(viewing, size=(3, 3)))
    viewing.press(viewing.middle)
    for step in range(1, 7):
        pointer = viewing.middle - 9 * step
        viewing.move(pointer)
        picture = viewing.picture()
        outline, arrow = (np.argwhere(np.abs(picture - color).max(2) < 6)[:, ::-1] for color in (ORANGE, RED))
        assert extent(outline).mean(0) == pytest.approx(pointer, abs=1.5)
        assert arrow[arrow[:, 0].argmax()] == pytest.approx(pointer + np.array([84, 0]), abs=4)


def test_a_still_frame_asks_nothing_of_the_nodes(viewing, monkeypatch):
    for x in range(-3, 4):
        square(viewing, (x, 0, 0)).addComponent(physics.BoxCollider2D())
    viewing.show(viewing.smgr.addLightSceneNode(), square(viewing))
    first = viewing.picture()
    for name in "renderMask", "getSceneNodesFromType", "getAbsoluteTransformations", "getAbsolutePositions":
        monkeypatch.setattr(type(viewing.smgr), name, None)
    assert (viewing.picture() == first).all()


def test_lights_and_cameras_show_their_reach_when_selected(viewing):
    viewing.view.is_2d = True
    lamp = viewing.smgr.addLightSceneNode(position=(-0.5, 0.5, 0), radius=4)
    camera = viewing.smgr.addCameraSceneNode(position=(-5, 3.5, 0), lookat=(0, 3.5, 0))
    viewing.show()
    rim = -0.5 + 4 * math.cos(-1), 0.5 + 4 * math.sin(-1), 0
    edge = -5 + 2, 3.5 - 2 * math.tan(camera.getFOV() / 2), 0
    assert not has_line_at(viewing, rim)
    assert not has_line_at(viewing, edge)
    viewing.show(lamp)
    assert has_line_at(viewing, rim)
    viewing.document.set(lamp, "lightType", video.ELT_SPOT)
    viewing.document.set(lamp, "rotation", (90, 0, 0))
    assert has_line_at(viewing, (-0.5 - 2, 0.5 - 2, 0))
    assert not has_line_at(viewing, rim)
    viewing.show(camera)
    assert has_line_at(viewing, edge)


@pytest.mark.parametrize(
    "collider",
    [
        physics.BoxCollider2D((2, 1), offset=(1, 0)),
        physics.CircleCollider2D(1.5),
        physics.PolygonCollider2D([(0, 0), (2, 0), (0, 1)]),
        physics.SegmentCollider2D((0, 0), (1, 0), 0.5),
    ],
)
def test_colliders_are_outlined_where_the_simulation_has_them(viewing, collider):
    viewing.view.is_2d = True
    node = viewing.smgr.addEmptySceneNode()
    viewing.smgr.addEmptySceneNode(node).setVisible(False)  # A group has no icon.
    node.setPosition((0.5, -1.5, 0))
    node.setRotation((0, 0, 60))
    node.setScale((2, -1, 1))
    viewing.show()
    without = viewing.picture()
    viewing.document.add_component(node, collider)
    drawn = np.argwhere(np.abs(viewing.picture() - without).max(2) > 40)[:, ::-1]
    viewing.document.play()
    world, origin = viewing.document.scene.getPhysics(), viewing.pixel((0, 0, 0))
    pixel = 1 / (viewing.pixel((1, 0, 0)) - origin)[0]
    assert len(drawn) > 100
    around = (
        2.5 * pixel * np.array([(math.cos(turn), math.sin(turn)) for turn in np.arange(12) * math.pi / 6])
    )
    inside = [
        sum(
            bool(world.queryPoint(point))
            for point in ((each + 0.5 - origin) * (pixel, -pixel) + around).tolist()
        )
        for each in drawn[:: len(drawn) // 20]
    ]
    assert min(inside) > 0
    assert np.mean(np.array(inside) < 12) > 0.7  # A circle has a spoke too.


def test_outlines_and_icons_of_children_follow_a_drag(viewing):
    viewing.view.is_2d = True
    parent = square(viewing, size=(0.1, 0.1))
    square(viewing, (-3.5, 0.5, 0), (0.1, 0.1), parent).addComponent(physics.BoxCollider2D((2, 2)))
    lamp = viewing.smgr.addLightSceneNode(parent, (-2, 3, 0))
    viewing.show(parent)
    viewing.press(viewing.middle)
    for y in -1, -3:
        viewing.move(viewing.pixel((0, y, 0)))
        assert has_line_at(viewing, (-3.5, y - 0.5, 0))
        assert not has_line_at(viewing, (-3.5, 1.5, 0))
        assert has_line_at(viewing, lamp, reach=6)


def test_of_very_many_icons_those_near_the_focus_show(viewing):
    viewing.view.is_2d = True
    empties = [viewing.smgr.addEmptySceneNode() for _ in range(500)]
    viewing.smgr.setPositions(empties, np.outer(np.arange(500), (2, 0, 0)))
    viewing.show(empties[-1])
    viewing.view.frame_selection()
    viewing.click(viewing.pixel(empties[-3]))
    assert viewing.document.selection == [empties[-3]]


def test_a_joint_is_a_line_between_its_anchors(viewing):
    viewing.view.is_2d = True
    one, other = square(viewing, (-3.5, 2.5, 0), (0.1, 0.1)), square(viewing, (-3.5, -3.5, 0), (0.1, 0.1))
    viewing.show()
    assert not has_line_at(viewing, (-2.5, -1.5, 0))
    viewing.document.add_component(one, physics.PinJoint2D(other, anchor=(1, 0), connectedAnchor=(1, 0)))
    viewing.document.add_component(one, physics.SpringJoint2D(connectedAnchor=(4, 2.5)))
    viewing.document.add_component(other, physics.MotorJoint2D())
    assert has_line_at(viewing, (-2.5, -1.5, 0))
    assert has_line_at(viewing, (2.5, 2.5, 0), reach=6)


def test_nodes_out_of_all_range_do_no_harm(viewing):
    nodes = [square(viewing), viewing.smgr.addLightSceneNode(), viewing.smgr.addCameraSceneNode2D()]
    nodes[0].addComponent(physics.CircleCollider2D())
    for node, number in zip(nodes, (math.nan, 1e300, math.inf), strict=True):
        node.setPosition((number, 0, 0))
        node.setScale((0, 0, 0))
    viewing.view.is_local = True
    for selection in [*([node] for node in nodes), nodes]:
        viewing.show(*selection)
        viewing.view.frame_selection()
        assert viewing.picture()[20:, 40:].any(2).all()


def test_handles_and_icons_grow_with_the_skin(make_device):
    with Viewing(make_device(size=(640, 480)), scale=2) as large:
        large.view.is_2d = True
        large.show(large.smgr.addEmptySceneNode())
        assert large.where(RED)[:, 0].max() - large.middle[0] == pytest.approx(2 * 84, abs=6)
        assert np.ptp(large.where(ORANGE, 30)[:, 1]) == pytest.approx(2 * 26, abs=4)


# Selecting


def test_clicks_select_add_and_clear(viewing):
    one, other = (viewing.smgr.addCubeSceneNode(1, position=(x, 0, 0)) for x in (2, -3))
    viewing.show()
    for node, keys, selection in [
        (one, {}, [one]),
        (other, {"Shift": True}, [one, other]),
        (one, {"Control": True}, [other]),
        (one, {}, [one]),
        ((0, 3, 0), {"Shift": True}, [one]),
        ((0, 3, 0), {}, []),
    ]:
        viewing.click(viewing.pixel(node), **keys)
        assert viewing.document.selection == selection
    viewing.drag(viewing.pixel(one), viewing.pixel(one) + 2)  # An unsteady hand.
    assert viewing.document.selection == [one]
    assert not viewing.document.is_modified


def test_icons_show_and_are_clicked_and_a_second_click_goes_beneath(viewing):
    cube, lamp = viewing.smgr.addCubeSceneNode(2), viewing.smgr.addLightSceneNode()
    camera = viewing.smgr.addCameraSceneNode(position=(-3, 2, 0))
    viewing.show()
    for node, color in (lamp, AMBER), (camera, LILAC):
        assert extent(viewing.where(color, 45)).mean(0) == pytest.approx(viewing.pixel(node), abs=3)
    for pixel, node in (
        (viewing.pixel(camera) + 8, camera),
        *((viewing.middle, each) for each in (lamp, cube, lamp)),
    ):
        viewing.click(pixel)
        assert viewing.document.selection == [node]
    viewing.document.set(camera, "visible", False)
    viewing.frame()
    viewing.click(viewing.pixel(camera))
    assert viewing.document.selection == []


def test_text_and_billboards_can_be_clicked(viewing):
    smgr = viewing.smgr
    text = smgr.addTextSceneNode(smgr.getGUIEnvironment().getBuiltInFont(20), "oo  oo", position=(-3, 0, 0))
    nodes = text, smgr.addBillboardSceneNode(None, (1, 1), (3, 0, 0))
    viewing.show()
    for node in nodes:
        viewing.click(viewing.pixel(node))
        assert viewing.document.selection == [node]


def test_a_rectangle_selects_what_is_in_it_but_for_the_backdrop(viewing):
    viewing.view.is_2d = True
    square(viewing, (0, 0, 1), (50, 50))
    inside, crossed, outside = (square(viewing, (x, 0, 0)) for x in (-3, 0, 4))
    empty = viewing.smgr.addEmptySceneNode()
    empty.setPosition((-2, 2, 0))
    viewing.show()
    viewing.drag_in_world((0, -2, 0), (-50, 3, 0))
    assert set(viewing.document.selection) == {inside, crossed, empty}
    viewing.drag_in_world((3, -3, 0), (5, 1, 0), Shift=True)
    assert set(viewing.document.selection) == {inside, crossed, empty, outside}


# Play


def test_the_games_camera_shows_the_game_alone_with_a_hint_and_takes_no_input(viewing):
    viewing.smgr.addCameraSceneNode2D(height=2, position=(50, 0, -10))
    viewing.show(square(viewing, (50, 0, 0)))
    viewing.document.play()
    viewing.view.shows_game_camera = True
    assert extent(viewing.where(MAGENTA)) == pytest.approx(viewing.middle + np.array([[-70], [70]]), abs=1)
    assert not any(len(viewing.where(color)) for color in (ORANGE, RED, BLUE))
    assert viewing.picture()[-40:, 40:200].min(2).max() > 200
    assert not viewing.press(viewing.middle)
    assert not viewing.view.is_busy
    viewing.release()
    viewing.view.shows_game_camera = False
    assert not len(viewing.where(MAGENTA))
    assert viewing.press(viewing.middle)


def test_play_with_no_camera_keeps_the_editors_view(viewing):
    square(viewing, size=(3, 3))
    viewing.show()
    before = extent(viewing.where(MAGENTA))
    viewing.document.play()
    viewing.view.shows_game_camera = True
    assert extent(viewing.where(MAGENTA)) == pytest.approx(before, abs=2)
    assert viewing.smgr.getActiveCamera() is None


class Vanishing(game.Script):
    def OnUpdate(self, seconds):
        self.getSceneNode().remove()


def test_outlines_follow_play_and_outlive_what_a_script_removes(viewing):
    viewing.view.is_2d = True
    box, doomed = square(viewing, (-2, 2, 0), (0.1, 0.1)), viewing.smgr.addLightSceneNode(position=(3, 0, 0))
    for component in physics.RigidBody2D(), physics.BoxCollider2D((2, 2)):
        box.addComponent(component)
    for component in physics.CircleCollider2D(), physics.MotorJoint2D(box, maxTorque=0), Vanishing():
        doomed.addComponent(component)
    viewing.show(doomed)
    viewing.document.play()
    viewing.frame()
    viewing.press(viewing.pixel(doomed))
    viewing.move(viewing.pixel((4, 1, 0)))
    viewing.document.scene.update(0.9)
    viewing.document.values_version += 1
    y = viewing.smgr.getSceneNodeFromUUID(box.getUUID()).getPosition().Y
    assert y < -1.5
    assert has_line_at(viewing, (-2.5, y - 1, 0))
    assert not has_line_at(viewing, (-2.5, 3, 0))
    viewing.release()
    assert not viewing.document.is_in_gesture
