"""Moving at Quake's pace."""

import numpy as np
import pytest

import irrpy as irr
from tests.apps.arena import Arena

W, A, S, D = irr.KEY_KEY_W, irr.KEY_KEY_A, irr.KEY_KEY_S, irr.KEY_KEY_D
DIAGONAL = 320 / 2**0.5


def test_each_key_runs_at_320_and_two_are_no_faster(play):
    ways = {
        (W,): (320, 0),
        (S,): (-320, 0),
        (A,): (0, 320),
        (D,): (0, -320),
        (irr.KEY_UP, W): (320, 0),
        (irr.KEY_DOWN, irr.KEY_RIGHT): (-DIAGONAL, -DIAGONAL),
        (W, irr.KEY_LEFT): (DIAGONAL, DIAGONAL),
        (W, S): (0, 0),
    }

    @play(Arena())
    def _(visit):
        for keys, velocity in ways.items():
            yield from visit.wait(1, *keys, frame=100)
            assert (visit.path[-1] - visit.path[-2]) * 10 == pytest.approx((*velocity, 0), abs=2)


def test_the_eye_is_50_over_the_floor_and_stays_put(play):
    @play(Arena())
    def _(visit):
        yield from visit.wait(10, frame=500)
        assert np.abs(visit.path).max() < 0.5


@pytest.mark.parametrize("frame", [4, 110])
def test_a_tap_of_space_jumps_46_units(play, frame):
    @play(Arena())
    def _(visit):
        yield from visit.wait(0.5)
        visit.tap(irr.KEY_SPACE)
        yield from visit.wait(1, frame=frame)
        assert visit.path[:, 2].max() == pytest.approx(270**2 / 2 / 800, abs=1)
        assert visit.feet[2] == pytest.approx(0, abs=0.5)


@pytest.mark.parametrize(("rise", "climbs"), [(8, True), (18, True), (20, False)])
def test_stairs_are_climbed_up_to_18_units_a_step(play, rise, climbs):
    arena = Arena()
    for step in range(4):
        arena.solid((100 + 32 * step, -99, 0), (999, 99, rise * (step + 1)))

    @play(arena)
    def _(visit):
        yield from visit.wait(1.5, W, frame=50)
        assert visit.feet[2] == pytest.approx(4 * rise * climbs, abs=0.5)


@pytest.mark.parametrize(("width", "height", "fits"), [(32, 58, True), (28, 58, False), (32, 54, False)])
def test_the_player_is_30_wide_and_56_high(play, width, height, fits):
    arena = Arena()
    arena.solid((100, width / 2, 0), (200, 500, 200))
    arena.solid((100, -500, 0), (200, -width / 2, 200))
    arena.solid((100, -500, height), (200, 500, 200))

    @play(arena)
    def _(visit):
        yield from visit.wait(1, W, frame=50)
        assert visit.feet[0] > 200 if fits else visit.feet[0] < 100


def test_the_mouse_turns_the_way_that_one_walks(play):
    @play(Arena())
    def _(visit):
        visit.mouse(irr.EMIE_MOUSE_MOVED, 10, 10)
        visit.mouse(irr.EMIE_MOUSE_MOVED, 410, 300)
        yield from visit.wait(1, W, frame=100)
        x, y, z = (visit.path[-1] - visit.path[-2]) * 10
        assert -60 < visit.yaw < -30
        assert (np.degrees(np.arctan2(y, x)), np.hypot(x, y), z) == pytest.approx((visit.yaw, 320, 0), abs=1)


def test_noclip_flies_through_walls_and_ends_in_a_fall(play):
    arena = Arena()
    arena.solid((100, -500, 0), (116, 500, 500))

    @play(arena)
    def _(visit):
        yield from visit.wait(1, W, frame=100)
        assert visit.feet[0] == pytest.approx(85, abs=1)
        visit.tap(irr.KEY_KEY_N)
        yield from visit.wait(1, W, irr.KEY_SPACE, frame=100)
        assert visit.feet.min() >= 0
        assert visit.feet[[0, 2]].min() > 200
        visit.tap(irr.KEY_KEY_N)
        yield from visit.wait(2, frame=100)
        assert visit.feet[2] == pytest.approx(0, abs=0.5)


def test_the_fly_camera_starts_at_viewpos_and_does_not_fall(play):
    @play(Arena(), "--camera", "fly", "--viewpos", -5, 6, 350, 90)
    def _(visit):
        yield from visit.wait(1, frame=100)
        assert (*visit.feet, visit.yaw) == pytest.approx((-5, 6, 300, 90), abs=0.01)
        yield from visit.wait(1, irr.KEY_KEY_C, irr.KEY_LSHIFT, frame=100)
        assert visit.feet[2] < -500


def test_the_maya_camera_starts_at_viewpos_and_orbits(play):
    @play(Arena(), "--camera", "maya", "--viewpos", -5, 6, 350, 30)
    def _(visit):
        assert (*visit.feet, visit.yaw) == pytest.approx((-5, 6, 300, 30), abs=0.01)
        visit.mouse(irr.EMIE_LMOUSE_PRESSED_DOWN)
        visit.mouse(irr.EMIE_MOUSE_MOVED, 200, 0)
        yield 20
        assert abs(visit.yaw - 30) > 30


@pytest.mark.parametrize("camera", ["fps", "fly", "maya"])
def test_r_goes_round_the_spawn_points(play, camera):
    arena = Arena()
    arena.entity("info_player_deathmatch", origin=(300, 200, 24), angle=135)

    @play(arena, "--camera", camera)
    def _(visit):
        for expected in ((300, 200, 0, 135), (0, 0, 0, 0)):
            visit.tap(irr.KEY_KEY_R)
            yield from visit.wait(0.5, frame=100)
            assert (*visit.feet, visit.yaw) == pytest.approx(expected, abs=0.5)
