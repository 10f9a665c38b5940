"""The picture in the editor's view, in play too."""

import math

import numpy as np
import pytest

import irrpy as irr
from irrpy import game, physics, video
from tests.apps.edit.viewing import (
    BLUE,
    MAGENTA,
    ORANGE,
    RED,
    Viewing,
    extent,
    has_line_at,
    shown_box,
    square,
)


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
