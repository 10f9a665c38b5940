"""`getCollisionResultPosition`."""

import numpy as np
import pytest

from tests.scene.collision.worlds import world_of
from tests.values import assert_close


@pytest.mark.parametrize(
    ("start", "move", "gravity", "end", "point", "falling"),
    [  # The ends are Irrlicht's.
        ((0, 0, -90), (5, 0, 5), 0, (5, 0, -85), None, False),
        ((0, 0, -90), (5, 0, 50), 0, (5, 0, -60.005), (3, 0, -50), False),
        ((0, 0, -90), (5, 0, 50), -5, (5, -5, -60.005), (3, 0, -50), True),
        ((0, 0, 0), (0, 0, 80), 0, (0, 0, 80), None, False),
        ((0, 80, 0), (5, 0, 0), -20, (5, 70.01, 0), (5, 50, 0), False),
        ((0, 65, 0), (5, -5, 0), 0, (5, 65, 0), (0, 50, 0), False),
        ((55, 80, 0), (0, 0, 0), -20, (56.587, 65.498, 0), (50, 50, 0), False),
    ],
)
def test_an_ellipsoid_slides_on_a_cube(smgr, manager, start, move, gravity, end, point, falling):
    world = world_of(smgr, ((-50,) * 3, (50,) * 3))
    result = manager.getCollisionResultPosition(world, start, (10, 20, 10), move, 0.0005, (0, gravity, 0))
    assert tuple(result.position) == pytest.approx(end, abs=1e-3)
    assert result.falling is falling
    if point is None:
        assert (result.point, result.triangle, result.node) == (None, None, None)
    else:
        assert_close(result.point, point)
        assert result.node is world.getSceneNodeForTriangle(0)
        assert result.triangle.getPlane().getDistanceTo(point) == pytest.approx(0)


def test_no_move_ends_inside_a_face_an_edge_or_a_corner(smgr, manager):
    world, rng, touches = world_of(smgr, ((-50,) * 3, (50,) * 3)), np.random.default_rng(0), 0
    for _ in range(500):
        radius, start = rng.uniform(2, 40, 3), rng.normal(size=3)
        start *= 170 / np.linalg.norm(start)
        result = manager.getCollisionResultPosition(world, start, radius, rng.uniform(-70, 70, 3) - start)
        outside = np.maximum(np.abs(tuple(result.position)) - 50, 0)
        assert np.linalg.norm(outside / radius) >= 1 - 1e-9
        touches += result.node is not None
    assert 300 < touches < 500
