import math

import numpy as np
import pytest
from hypothesis import given, strategies as st
from pytest import approx  # noqa: PT013

from irrpy import physics
from tests.physics.stage import Stage, body
from tests.pictures import frame


def test_a_ray_finds_the_first_collider_that_it_enters(stage):
    assert stage.world.castRay((0, 0), (1, 0)) is None
    stage.box((0, 0))
    trigger = stage.add((2, 0), physics.BoxCollider2D(sensor=True))
    near = stage.add((4, 0), physics.CircleCollider2D(layers=2, mask=0))
    far = stage.add((6, 0), physics.SegmentCollider2D((0, -1), (0, 1)))
    hit = stage.world.castRay((0, 0), (10, 0))
    assert (hit.node, hit.collider) == (near, *near.getComponents())
    assert (*hit.point, *hit.normal, hit.fraction) == approx((3.5, 0, -1, 0, 0.35))
    assert stage.world.castRay((0, 0), (10, 0), mask=1).node is far
    assert stage.world.castRay((0, 0), (10, 0), sensors=True).node is trigger
    assert stage.world.castRay((0, 0), (3, 0)) is stage.world.castRay((1, 5), (1, 5)) is None


def test_a_node_s_position_serves_as_a_point(space):
    ground, box = space.ground(), space.box((0, 2))
    box.setPosition((1, 2, 7))
    at = box.getPosition()
    assert space.world.castRay(at, at - (0, 3, 0)).node is ground
    assert space.world.queryPoint(at) == box.getComponents(physics.Collider2D)
    body(box).applyImpulse((1, 0), at)
    assert (*body(box).velocity, body(box).angularVelocity) == approx((1, 0, 0))
    with pytest.raises(ValueError, match="point"):
        space.world.queryPoint((math.nan, 0, 0))


def test_a_point_finds_all_that_hold_it(stage):
    shapes = [physics.BoxCollider2D(), physics.CircleCollider2D(layers=2), physics.BoxCollider2D(sensor=True)]
    stage.add((0, 0), *shapes)
    assert stage.world.queryPoint((0, 0)) == shapes
    assert stage.world.queryPoint((0, 0), mask=2) == [shapes[1]]
    assert stage.world.queryPoint((0.45, 0.45), sensors=False) == [shapes[0]]


def test_a_concave_polygon_is_filled_exactly(stage):
    @given(st.lists(st.integers(1, 5), min_size=4, max_size=24), st.booleans())
    def check(radii, clockwise):
        turns = np.linspace(0, -math.tau if clockwise else math.tau, len(radii), endpoint=False)
        points = np.column_stack([np.cos(turns), np.sin(turns)]) * np.array(radii)[:, None]
        node = stage.add((0, 0), physics.RigidBody2D(), physics.PolygonCollider2D(points))
        area = np.dot(radii, np.roll(radii, 1)) * math.sin(math.tau / len(radii)) / 2
        assert body(node).getMass() == approx(area)
        assert all(
            stage.world.queryPoint(0.99 * each) and not stage.world.queryPoint(1.01 * each) for each in points
        )
        node.remove()

    check()


@pytest.mark.parametrize(
    "points",
    [
        [],
        [(0, 0), (1, 1), (2, 2)],
        [(1, 1)] * 3,
        [(0, 0), (1, 1), (1, 0), (0, 1)],
        [(0, 0), (1, 0), (0, math.nan)],
        [(math.cos(turn / 50), math.sin(turn / 50)) for turn in range(300)],
    ],
)
def test_what_is_no_polygon_is_refused(points):
    with pytest.raises(ValueError, match=r"polygon|finite"):
        physics.PolygonCollider2D(points)


def test_the_debug_picture_shows_outlines_joints_and_contacts(device):
    stage = Stage(device.getSceneManager())
    stage.smgr.addCameraSceneNode2D(6)
    stage.ground()
    stage.box((-2, 0.5))
    stage.ball((2, 1)).addComponent(physics.PinJoint2D(connectedAnchor=(2, 2.5)))
    stage.run(0.5)
    pixels = frame(device, stage.world.drawDebug)
    stage.scene.stop()

    def box_of(color):
        rows, columns = np.nonzero((pixels == color).all(axis=2))
        return (
            (columns.min() - 80) / 20,
            (columns.max() - 80) / 20,
            (60 - rows.max()) / 20,
            (60 - rows.min()) / 20,
        )

    assert box_of((0x60, 0xE0, 0x60)) == approx((-4, 4, 0, 0), abs=0.11)
    assert box_of((0xFF, 0xA0, 0xC0)) == approx((-2.5, 2.5, 0, 1.5), abs=0.11)
    assert box_of((0x40, 0xE0, 0xE0)) == approx((2, 2, 1, 2.5), abs=0.16)
    assert box_of((0xFF, 0x30, 0x30)) == approx((-2.5, -1.5, 0, 0), abs=0.16)
