"""Moving, turning and scaling with the mouse."""

import numpy as np
import pytest

import irrpy as irr
from irrpy import core, scene
from irrpy.apps.edit.viewport import Tool
from tests.apps.edit.viewing import GREEN, RED, YELLOW

X, Y, Z = AXES = np.eye(3)


def place(node):
    return np.array(list(node.getAbsolutePosition()))


def axes(node):
    return np.array(list(node.getAbsoluteTransformation())).reshape(4, 4)[:3, :3]


def turn(degrees):
    return np.array(list(core.matrix4().setRotationDegrees(degrees))).reshape(4, 4)[:3, :3]


def cube(viewing, **placement):
    return viewing.smgr.addCubeSceneNode(1, **placement)


def awkward_child(viewing, parent_scale=(2, 0.5, -3)):
    parent = cube(viewing, position=(1, 0.5, 0), rotation=(20, 50, -30), scale=parent_scale)
    return cube(viewing, parent=parent, position=(-0.3, 0.2, 0.1), rotation=(10, -20, 40))


def pull(viewing, origin, handle, offset, share=0.8, **keys):
    start = viewing.handle(origin, handle, share)
    viewing.drag_in_world(start, start + offset, **keys)


def swing(viewing, origin, start, toward, degrees, **keys):
    """Drag round a ring, from one direction toward another at right angles to it."""
    angles = np.radians(np.linspace(0, degrees, 9))
    ways = np.outer(np.cos(angles), start) + np.outer(np.sin(angles), toward)
    viewing.drag_in_world(*(viewing.handle(origin, way, 1) for way in ways), **keys)


@pytest.mark.parametrize("axis", range(3))
def test_an_arrow_moves_along_its_axis_under_any_parent_in_one_step(viewing, axis):
    node, document = awkward_child(viewing), viewing.document
    viewing.show(node)
    before, own = place(node), tuple(node.getPosition())
    pull(viewing, before, AXES[axis], 1.5 * AXES[axis])
    after = place(node)
    assert after - before == pytest.approx(1.5 * AXES[axis], abs=0.12)
    assert np.delete(after - before, axis) == pytest.approx(0, abs=1e-7)
    assert document.undo_label == "Move"
    document.undo()
    assert (tuple(node.getPosition()), document.undo_label) == (own, None)
    document.redo()
    assert (place(node) == after).all()


def test_a_square_moves_in_its_plane_and_the_middle_across_the_view(viewing):
    node = cube(viewing)
    viewing.show(node)
    pull(viewing, (0, 0, 0), X - Z, (2, 0, -1), share=0.38)
    assert place(node) == pytest.approx((2, 0, -1), abs=0.1)
    assert place(node)[1] == 0
    viewing.drag(viewing.pixel(node), (120, 90))
    assert viewing.pixel(node) == pytest.approx((120, 90), abs=1.5)


def test_local_arrows_are_the_nodes_own(viewing):
    node = awkward_child(viewing)
    viewing.view.is_local = True
    viewing.show(node)
    before, way = place(node), axes(node)[1] / np.linalg.norm(axes(node)[1])
    pull(viewing, before, way, way)
    assert place(node) - before == pytest.approx(way, abs=0.1)
    assert np.cross(place(node) - before, way) == pytest.approx(0, abs=1e-7)


@pytest.mark.parametrize(("snapping", "ctrl"), [(True, False), (False, True), (True, True)])
def test_snapping_lands_on_the_grid_and_ctrl_does_the_opposite(viewing, snapping, ctrl):
    node = cube(viewing, position=(0.37, 0.21, 0))
    viewing.view.is_2d, viewing.view.snapping = True, snapping
    viewing.show(node)
    pull(viewing, place(node), X, (1.8, 1, 0), Control=ctrl)
    x, y, _ = node.getPosition()
    assert y == 0.21
    assert x == 2 if snapping != ctrl else (abs(x - 2.17) < 0.05 and x == round(x, 2))


def test_ctrl_takes_effect_in_mid_drag_with_no_motion(viewing):
    node = cube(viewing)
    viewing.view.is_2d = True
    viewing.show(node)
    viewing.press(viewing.middle)
    viewing.move(viewing.pixel((1.2, 0.9, 0)))
    viewing.key(irr.KEY_LCONTROL)
    viewing.view.update()
    assert tuple(node.getPosition()) == (1, 1, 0)


def test_in_2d_a_selected_node_is_dragged_by_any_part(viewing):
    node = viewing.smgr.addSpriteSceneNode(size=(6, 6), position=(0, 0, 0.123456))
    viewing.view.is_2d = True
    viewing.show(node)
    viewing.drag_in_world((-2, -2, 0), (-1, -3, 0))
    assert place(node) == pytest.approx((1, -1, 0.123456), abs=0.05)
    assert node.getPosition().Z == 0.123456


@pytest.mark.parametrize("parent_scale", [(2, 2, 2), (1, -1, 1)])
@pytest.mark.parametrize(("start", "toward", "rotation"), [(X, Y, Z), (-Z, -X, Y), (-Z, Y, X)])
def test_a_ring_turns_about_the_worlds_axis_under_any_parent(viewing, parent_scale, start, toward, rotation):
    node = awkward_child(viewing, parent_scale)
    viewing.view.tool = Tool.TURN
    viewing.drag((300, 200), (250, 225))  # So that every ring is seen from its side.
    viewing.show(node)
    origin, before = place(node), axes(node)
    start, toward = (start + toward) / 2**0.5, (toward - start) / 2**0.5
    if rotation is Y:
        start, toward = -toward, start
    swing(viewing, origin, start, toward, 45, Control=True)
    assert axes(node) == pytest.approx(before @ turn(45 * rotation), abs=1e-7)
    assert (place(node) == origin).all()
    assert viewing.document.undo_label == "Turn"


def test_a_turn_goes_on_past_half_a_circle_and_keeps_the_other_angles(viewing):
    node = cube(viewing, rotation=(0, 180, 30))
    viewing.view.is_2d, viewing.view.tool, viewing.view.snapping = True, Tool.TURN, True
    viewing.show(node)
    swing(viewing, (0, 0, 0), X, Y, 400)
    assert tuple(node.getRotation()) == (0, 180, 435)


def test_a_ring_seen_edge_on_rolls_like_a_wheel_through_the_pole(viewing):
    node = cube(viewing)
    viewing.view.tool, viewing.view.snapping = Tool.TURN, True
    viewing.drag((300, 200), (300 + 71, 200 - 69))  # From the front.
    viewing.show(node)
    start = viewing.middle + np.array([30, 0])
    for step, degrees in (132, -90), (44, -120):
        viewing.drag(start, start + np.array([step, 0]))
        assert tuple(node.getRotation()) == (0, degrees, 0)


def test_scaling_goes_by_the_nodes_own_axes_and_never_reaches_nothing(viewing):
    node = cube(viewing, rotation=(0, 0, 90), scale=(1, -2, 3))
    viewing.view.is_2d, viewing.view.tool, viewing.view.snapping = True, Tool.SCALE, True
    viewing.show(node)
    viewing.drag_in_world(*(viewing.handle((0, 0, 0), Y, share) for share in (0.8, 1.2)))
    assert tuple(node.getScale()) == (1.5, -2, 3)
    viewing.drag(viewing.middle, viewing.middle + np.array([84, 0]))
    assert tuple(node.getScale()) == (3, -4, 6)
    viewing.drag_in_world(*(viewing.handle((0, 0, 0), Y, share) for share in (0.8, -1)))
    assert tuple(node.getScale()) == (0.3, -4, 6)


@pytest.mark.parametrize("count", [2, 40])
def test_many_nodes_move_turn_and_scale_about_their_middle(viewing, count):
    viewing.view.is_2d = viewing.view.snapping = True
    parent = cube(viewing, rotation=(0, 0, 90), scale=(2, 2, 2))
    nodes = [cube(viewing, parent=parent, position=(0, y, 0)) for y in np.linspace(0.5, -0.5, count - 1)]
    nodes.append(cube(viewing, position=(1 if count == 2 else 0, 0, 0)))
    child, document = cube(viewing, parent=nodes[0], position=(1, 0, 0)), viewing.document
    viewing.show(child, *nodes)
    first = np.array([place(node) for node in nodes])

    pull(viewing, (0, 0, 0), Y, -Y)
    viewing.view.tool = Tool.TURN
    swing(viewing, -Y, X, Y, 90)
    viewing.view.tool = Tool.SCALE
    viewing.drag_in_world(*(viewing.handle(-Y, Y, share) for share in (0.6, 1.2)))
    last = first @ turn((0, 0, 90)) * 2 - Y
    assert np.array([place(node) for node in nodes]) == pytest.approx(last)
    assert [tuple(each.getScale()) for each in (nodes[0], nodes[-1])] == [(1, 2, 1), (2, 1, 1)]
    assert tuple(child.getPosition()) == (1, 0, 0)
    for label in "Scale", "Turn", "Move":
        assert document.undo_label == label
        document.undo()
    assert (np.array([place(node) for node in nodes]) == first).all()
    for _ in range(3):
        document.redo()
    assert np.array([place(node) for node in nodes]) == pytest.approx(last)


@pytest.mark.parametrize("count", [1, 40])
@pytest.mark.parametrize("how", ["escape", "right button", "game's camera"])
def test_a_drag_can_be_cancelled(viewing, count, how):
    nodes, document = [cube(viewing) for _ in range(count)], viewing.document
    viewing.show(*nodes)
    assert not viewing.key(irr.KEY_ESCAPE)
    viewing.key(irr.KEY_ESCAPE, down=False)
    viewing.press(viewing.middle)
    viewing.move((10, 10))  # Past the view's edge.
    assert viewing.view.is_busy
    assert all(place(node).any() for node in nodes)
    if how == "escape":
        assert viewing.key(irr.KEY_ESCAPE)
    elif how == "right button":
        viewing.mouse(irr.EMIE_RMOUSE_PRESSED_DOWN)
        viewing.release("right")
    else:
        viewing.view.shows_game_camera = True
    viewing.move((100, 100))
    viewing.release()
    assert not any(place(node).any() for node in nodes)
    assert (document.undo_label, document.is_modified, viewing.view.is_busy) == (None, False, False)
    assert document.selection == nodes


def test_a_new_scene_in_mid_drag_ends_the_drag(viewing):
    viewing.show(cube(viewing))
    viewing.press(viewing.middle)
    viewing.move((100, 100))
    viewing.document.new()
    viewing.move((120, 100))
    viewing.release()
    assert not viewing.document.is_modified


@pytest.mark.parametrize("bound", [False, True])
def test_a_camera_keeps_its_aim_when_moved_and_changes_it_when_turned(viewing, bound):
    camera = viewing.smgr.addCameraSceneNode()
    camera.bindTargetAndRotation(bound)
    camera.setTarget((5, 0, 0))
    viewing.view.is_2d = viewing.view.snapping = True
    viewing.show(camera)
    pull(viewing, (0, 0, 0), Y, Y)
    assert tuple(camera.getTarget()) == (5, 1, 0)
    viewing.view.tool = Tool.TURN
    swing(viewing, Y, X, Y, 30)
    assert list(camera.getTarget()) == pytest.approx((5 * 0.75**0.5, 3.5, 0))
    viewing.document.undo()
    viewing.document.undo()
    assert tuple(camera.getTarget()) == (5, 0, 0)


def test_a_matrix_node_is_moved_through_its_matrix(viewing):
    dummy = viewing.smgr.addDummyTransformationSceneNode(cube(viewing, rotation=(0, 0, 45), scale=(2, 2, 2)))
    viewing.view.is_2d = viewing.view.snapping = True
    viewing.show(dummy)
    before = axes(dummy)
    pull(viewing, (0, 0, 0), X, 2 * X)
    viewing.view.tool = Tool.TURN
    swing(viewing, 2 * X, Y, -X, 60)
    assert place(dummy) == pytest.approx(2 * X, abs=1e-7)
    assert axes(dummy) == pytest.approx(before @ turn((0, 0, 60)), abs=1e-7)


def test_a_move_that_a_node_refuses_is_logged_and_undone(viewing, caplog):
    class Tethered(scene.ISceneNode):
        def setPosition(self, position):
            if core.vector3df(position).getLength() > 2:
                raise ValueError("the rope is too short")
            super().setPosition(position)

    node = Tethered(viewing.smgr.getRootSceneNode(), viewing.smgr)
    node.drop()
    viewing.show(node)
    pull(viewing, (0, 0, 0), X, 3 * X)
    assert "the rope is too short" in caplog.text
    assert (tuple(node.getPosition()), viewing.document.undo_label) == ((0, 0, 0), None)


def test_handles_keep_their_size_and_light_up_under_the_pointer(viewing):
    node = cube(viewing)
    viewing.view.is_2d = True
    viewing.show(node)
    for notches in 0, -20:
        viewing.mouse(irr.EMIE_MOUSE_WHEEL, viewing.middle + np.array([0, 0]), Wheel=notches)
        viewing.move((60, 60))
        assert viewing.where(RED)[:, 0].max() - viewing.middle[0] == pytest.approx(84, abs=4)
        assert not len(viewing.where(YELLOW))
    viewing.move(viewing.middle + np.array([50, 5]))
    assert len(viewing.where(YELLOW)) > 100 < len(viewing.where(GREEN))
    assert not len(viewing.where(RED))


def test_a_camera_s_aim_goes_along_with_its_parent(viewing):
    parent = cube(viewing)
    camera = viewing.smgr.addCameraSceneNode(parent, (0, 0, -3), (5, 0, -3))
    viewing.view.is_2d = viewing.view.snapping = True
    viewing.show(parent)
    pull(viewing, (0, 0, 0), Y, Y)
    assert tuple(camera.getTarget()) == (5, 1, -3)
    viewing.view.tool = Tool.TURN
    swing(viewing, Y, X, Y, 30)
    assert list(camera.getTarget()) == pytest.approx((5 * 0.75**0.5, 3.5, -3))
    viewing.document.undo()
    viewing.document.undo()
    assert tuple(camera.getTarget()) == (5, 0, -3)
