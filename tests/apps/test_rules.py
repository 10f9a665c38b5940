"""Jump pads, teleporters, doors, lifts and deaths."""

import numpy as np
import pytest

import irrpy as irr
from tests.apps.arena import Arena

W, S = irr.KEY_KEY_W, irr.KEY_KEY_S
PLATE = (100, -50, 0), (164, 50, 8)
CURTAIN = (200, -50, 0), (201, 50, 100)
GATE = (300, -64, 0), (316, 64, 128)


@pytest.mark.parametrize("through", ["trigger_push", "target_push"])
def test_a_jump_pad_s_apex_is_its_target(play, through):
    arena = Arena()
    box = (100, -50, 0), (164, 50, 48)
    if through == "trigger_push":
        arena.entity("trigger_push", *box, target="apex")
    else:
        arena.entity("trigger_multiple", *box, target="push")
        arena.entity("target_push", origin=(132, 0, 24), targetname="push", target="apex")
    arena.entity("target_position", origin=(132, 600, 524), targetname="APEX")

    @play(arena, "--viewpos", 132, 0, 50.5, 0)
    def _(visit):
        yield from visit.wait(3)
        # The pad goes on pushing until the player has left it, as in the game.
        assert visit.path[visit.path[:, 2].argmax()] == pytest.approx((132, 600, 500), abs=55)
        assert visit.feet[1] > 1200
        assert visit.feet[2] == pytest.approx(0, abs=0.5)


def test_a_target_push_without_a_target_pushes_along_its_angle(play):
    arena = Arena()
    arena.entity("trigger_multiple", *PLATE, target="push")
    arena.entity("target_push", targetname="push", angles=(-90, 0, 0), speed=800)

    @play(arena, "--viewpos", 132, 0, 50.5, 0)
    def _(visit):
        yield from visit.wait(1.5)
        assert visit.path.max(axis=0) == pytest.approx((132, 0, 400), abs=20)


@pytest.mark.parametrize("frame", [10, 1000])
def test_a_thin_teleporter_works_at_any_frame_rate(play, frame):
    arena = Arena()
    arena.entity("trigger_teleport", *CURTAIN, target="exit")
    arena.entity("misc_teleporter_dest", origin=(-900, 500, 24), angle=90, targetname="exit")

    @play(arena)
    def _(visit):
        yield from visit.wait(1, W, frame=frame)
        assert (*visit.feet, visit.yaw) == pytest.approx((-900, 590, 0, 90), abs=5)


def test_triggers_that_lead_nowhere_do_nothing(play):
    arena = Arena()
    for kind in ("trigger_push", "trigger_teleport", "trigger_multiple"):
        for keys in ({}, {"target": "nobody"}, {"model": "*99"}):
            arena.entity(kind, *(() if "model" in keys else PLATE), **keys)
    arena.entity("trigger_push", *PLATE, target="below")
    arena.entity("target_position", origin=(0, 0, -100), targetname="below")
    arena.entity("trigger_multiple", *PLATE, target="loop")
    arena.entity("target_relay", targetname="loop", target="loop")

    @play(arena)
    def _(visit):
        yield from visit.wait(1, W, frame=100)
        assert visit.feet == pytest.approx((275, 0, 0), abs=5)


@pytest.mark.parametrize(("damage", "crossing", "standing"), [(1000, True, True), (5, False, True)])
def test_harm_that_is_deadly_respawns(play, damage, crossing, standing):
    arena = Arena()
    arena.entity("info_player_deathmatch", origin=(0, 900, 24))
    arena.entity("trigger_hurt", *PLATE, dmg=damage)

    @play(arena)
    def _(visit):
        yield from visit.wait(1, W, frame=500)
        assert (visit.feet[1] > 800) == crossing

    @play(arena, "--viewpos", 132, 0, 50.5, 0)
    def _(visit):
        yield from visit.wait(2.5, frame=500)
        assert (visit.feet == pytest.approx((0, 0, 0), abs=1)) == standing


def test_a_fall_into_the_void_respawns(play):
    @play(Arena(floor=((-50, -50, -16), (50, 50, 0))))
    def _(visit):
        yield from visit.wait(0.5, W)
        yield from visit.wait(2)
        assert visit.path[:, 2].min() < -200
        assert visit.feet == pytest.approx((0, 0, 0), abs=0.5)


def models(visit):
    level = visit.smgr.getSceneNodeFromType(irr.scene.ESNT_Q3_LEVEL)
    return np.array([list(node.getPosition()) for node in level.getSubModels()])[:, [0, 2, 1]]


def test_a_door_opens_with_its_team_lets_one_pass_and_closes(play):
    arena = Arena()
    arena.entity("func_door", *GATE, angle=-1, team="pair")
    arena.entity("func_door", (300, 900, 0), (316, 964, 128), angle=90, lip=0, team="pair")

    @play(arena)
    def _(visit):
        yield from visit.wait(0.5, frame=100)
        assert not models(visit).any()
        yield from visit.wait(2, W, frame=100)
        assert visit.feet[0] > 600
        assert models(visit) == pytest.approx(np.array([(0, 0, 120), (0, 64, 0)]))
        yield from visit.wait(3, frame=100)
        assert not models(visit).any()


def test_a_button_opens_a_trapdoor_that_ignores_the_player(play):
    arena = Arena()
    arena.entity("func_door", (-64, -64, 0), (64, 64, 8), angle=90, targetname="trap", wait=-1)
    arena.entity("func_button", *GATE, angle=0, target="trap")

    @play(arena)
    def _(visit):
        yield from visit.wait(1, frame=100)
        assert visit.feet[2] == pytest.approx(8, abs=0.5)
        yield from visit.wait(2, W, frame=100)
        yield from visit.wait(5, S, frame=500)
        assert models(visit) == pytest.approx(np.array([(0, 120, 0), (0, 0, 0)]))


def test_a_lift_carries_the_player_up_and_goes_back_alone(play):
    arena = Arena()
    arena.entity("func_plat", (100, -64, 200), (228, 64, 208), height=200)

    @play(arena)
    def _(visit):
        yield from visit.wait(0.6, W, frame=100)
        yield from visit.wait(4, frame=100)
        assert visit.feet[2] == pytest.approx(208, abs=0.5)
        yield from visit.wait(4, S, frame=100)
        assert models(visit)[0, 2] == -200


def test_a_bobbing_platform_carries_the_player_along(play):
    arena = Arena()
    arena.entity("func_bobbing", (-40, -40, 0), (40, 40, 8), height=100, spawnflags=1)

    @play(arena)
    def _(visit):
        yield from visit.wait(4, frame=100)
        assert np.ptp(visit.path, axis=0) == pytest.approx((200, 0, 0), abs=2)
