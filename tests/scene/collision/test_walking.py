"""How the collision response animator moves a body."""

import math

import numpy as np
import pytest

from tests.scene.collision.worlds import FLOOR, Player, ramp, stairs
from tests.scene.props import tick

RUN = (320, 0, 0)
any_rate = pytest.mark.parametrize("fps", [10, 60, 240])


def near(*position, within=0.05):
    return pytest.approx(position, abs=within)


@any_rate
def test_a_jump_has_the_same_apex_at_any_frame_rate(device, fps):
    player = Player(device, FLOOR, fps=fps)
    player.body.jump(4)
    assert (player.body.isFalling(), tuple(player.body.getVelocity())) == (True, (0, 240, 0))
    path = player.go(0.7)
    assert path[:, 1].max() == pytest.approx(240**2 / (2 * 800), rel=0.002)
    assert (tuple(path[-1]), player.body.isFalling()) == (near(0, 0, 0), False)


def test_a_frame_of_five_seconds_passes_through_no_floor_ceiling_or_wall(device):
    sheets = ((-99, 0, -99), (99, 0, 99)), ((-99, 300, -99), (99, 300, 99)), ((50, 0, -99), (50, 300, 99))
    player = Player(device, *sheets, at=(0, 200, 0), fps=0.2)
    assert tuple(player.go(5)[-1]) == near(0, 0, 0)
    player.body.jump(1000)
    assert tuple(player.go(5, (1e5, 0, 0))[-1]) == near(35, 0, 0)


@any_rate
def test_a_throw_follows_its_arc_and_ends_on_landing(device, fps):
    player = Player(device, FLOOR, fps=fps)
    player.body.setVelocity((100, 400, -50))
    assert tuple(player.go(0.5)[-1]) == near(50, 100, -25)
    assert tuple(player.body.getVelocity()) == near(100, 0, -50)
    assert tuple(player.go(0.8)[-1]) == near(100, 0, -50)
    assert tuple(player.body.getVelocity()) == (0, 0, 0)


@any_rate
@pytest.mark.parametrize(("rise", "tread"), [(8, 8), (16, 8), (18, 32)])
def test_stairs_are_walked_up_and_down_at_full_speed(device, fps, rise, tread):
    player = Player(device, FLOOR, *stairs(rise, tread, 4), fps=fps)
    for way, end in ((1, (160, 4 * rise, 50)), (-1, (0, 0, 0))):
        path = player.go(0.5, (320 * way, 0, 100 * way))
        assert (tuple(path[-1]), player.falls) == (near(*end), 0)
        assert (np.diff(path[:, 1]) * way > -0.05).all()
        assert fps < 240 or np.abs(np.diff(path[:, 1])).max() < 0.45 * rise


@any_rate
@pytest.mark.parametrize("obstacle", [*stairs(18.5, 9, 1), *stairs(27, 9, 1), ramp(47), ramp(85)])
def test_ledges_and_steep_slopes_are_walls(device, fps, obstacle):
    player = Player(device, FLOOR, obstacle, fps=fps)
    path = player.go(0.5, (320, 0, 40))
    assert (path[:, 1].max() < 0.05, path[-1, 0] < 50, path[-1, 2], player.falls) == (
        True,
        True,
        pytest.approx(20, abs=0.1),
        0,
    )


def test_a_stack_of_thin_slabs_is_no_ladder(device):
    slabs = [((30, 8 * n, -500), (99, 8 * n + 8, 500)) for n in range(30)]
    player = Player(device, FLOOR, *slabs)
    for _ in range(3):
        player.body.jump(4)
        path = player.go(0.7, (320, 0, 100))
        assert (path[:, 1].max() < 36.1, tuple(path[-1, :2])) == (True, near(15, 0))
    assert path[-1, 2] == pytest.approx(210, abs=0.1)


@any_rate
@pytest.mark.parametrize(
    "blocks",
    [
        [((50, 0, -99), (400, 8, 99)), ((50, 66, -99), (400, 300, 99))],
        [((50, 0, -99), (400, 8, 99)), ((-99, 0, 15.1), (400, 30, 99))],
        [((50, 0, -99), (400, 2, 99)), ((52, 0, -99), (400, 5, 99)), ((54, 0, -99), (400, 8, 99))],
    ],
    ids=["under a lintel", "beside a low wall", "with a bevel"],
)
def test_an_awkward_stair_is_climbed(device, fps, blocks):
    end = Player(device, FLOOR, *blocks, fps=fps).go(0.5, (320, 0, 20))[-1]
    assert tuple(end[:2]) == near(160, 8, within=1.1)


@pytest.mark.parametrize("degrees", [10, 44])
def test_a_walkable_slope_is_walked_at_full_speed_and_stood_on(device, degrees):
    player = Player(device, FLOOR, ramp(degrees))
    top = player.go(0.5, RUN)[-1]
    assert (top[0], player.falls) == (pytest.approx(160), 0)
    assert top[1] == pytest.approx(110 * math.tan(math.radians(degrees)), abs=4)
    assert (player.go(1) == top).all()
    assert (tuple(player.go(0.5, (-320, 0, 0))[-1]), player.falls) == (near(0, 0, 0), 0)


def test_a_steep_slope_is_slipped_down(device):
    player = Player(device, FLOOR, ramp(60), at=(100, 120, 0))
    assert tuple(player.go(1)[-1]) == near(44.1, 0, 0, within=0.1)
    assert player.falls > 10


def test_a_brink_is_stood_on_level_and_a_crack_is_crossed(device):
    player = Player(device, ((-99, -500, -99), (0, 0, 99)), ((24, -500, -99), (100, 0, 99)))
    assert np.abs(player.go(1, (112, 0, 0))[:, 1]).max() < 0.05
    assert (np.ptp(player.go(1), axis=0).max(), player.falls) == (0, 0)
    assert player.go(0.5, RUN)[-1, 1] < -90


@any_rate
@pytest.mark.parametrize("degrees", [20, 90, 130])
def test_a_corner_holds_a_body_still_and_lets_it_go(device, fps, degrees):
    walls, turn = [], math.radians(degrees / 2)
    for side in (1, -1):
        middle, half = np.array([120 - 300 * math.cos(turn), 0, side * 300 * math.sin(turn)]), (400, 200, 0)
        walls.append((middle - half, middle + half, (0, side * degrees / 2, 0)))
    player = Player(device, FLOOR, *walls, fps=fps)
    corner = player.go(0.6, (320, 0, 10))[-1]
    assert tuple(corner) == near(120 - 15 / math.sin(turn), 0, 0, within=0.1)
    assert np.abs(player.go(0.2, (320, 0, 10)) - corner).max() < 0.01
    assert player.go(0.1, (-320, 0, 0))[-1, 0] == pytest.approx(corner[0] - 32)


def test_a_body_wedged_between_steep_slopes_rests_and_can_jump(device):
    player = Player(
        device, *[((-150, -5, -99), (150, 5, 99), (0, 0, turn)) for turn in (60, -60)], at=(5, 60, 0)
    )
    rest = player.go(1)[-1]
    assert (np.abs(player.go(0.3) - rest).max() < 0.01, player.falls) == (True, 0)
    player.body.jump(4)
    assert player.go(0.3)[-1, 1] == pytest.approx(rest[1] + 36, abs=0.1)


@pytest.mark.parametrize("depth", [0, 1, 25])
def test_a_body_that_starts_in_a_tiled_floor_rises_straight_out(device, depth):
    tiles = [((x, -50, -99), (x + 20, 0, 99)) for x in range(-45, 200, 20)]
    player = Player(device, *tiles, at=(0, -depth, 0))
    assert tuple(player.node.getPosition()) == near(0, 0, 0)
    path = player.go(0.5, RUN)
    assert (tuple(path[-1]), np.ptp(path[:, 1]), player.falls) == (
        near(160, 0, 0),
        pytest.approx(0, abs=0.02),
        0,
    )


def test_a_lift_carries_a_body_up_and_down(device):
    player = Player(device, FLOOR)
    lift = player.world.getSceneNodeForTriangle(0)
    for frame, height in enumerate([*range(0, 100, 5), *range(100, -100, -5)], 1):
        lift.setPosition((0, height - 25, 0))
        tick(device, 16 * frame)
        assert (tuple(player.node.getPosition()), player.body.isFalling()) == (near(0, height, 0), False)


def test_gravity_may_point_anywhere(device):
    player = Player(device, ((100, -500, -500), (200, 500, 500)), ((90, 70, -500), (200, 500, 500)))
    player.body.setGravity((10, 0, 0))
    assert tuple(player.go(1)[-1]) == near(85, 0, 0)
    assert (tuple(player.go(0.5, (0, 200, 0))[-1]), player.falls) == (near(75, 100, 0), 0)


def test_without_gravity_a_body_slides_and_drifts(device):
    player = Player(device, ((50, -500, -500), (60, 500, 500)))
    player.body.setGravity((0, 0, 0))
    player.body.jump(4)
    assert (tuple(player.go(0.5, (320, 100, 0))[-1]), player.falls) == (near(35, 50, 0), 0)
    player.body.setVelocity((10, 0, 20))
    assert tuple(player.go(0.5)[-1]) == near(35, 50, 10)
    assert tuple(player.body.getVelocity()) == near(0, 0, 20)
