"""Floors and walls of tiles behave as if they were of one piece."""

import math
import random

import pytest

from irrpy import physics
from tests.physics.stage import Ear, body, xy


def tiles(stage, columns, rows=(-0.5, -1.5), **settings):
    return {(x, y): stage.add((x, y), physics.BoxCollider2D(**settings)) for x in columns for y in rows}


def runner(stage, at, *more, fixed=True):
    return stage.add(at, physics.RigidBody2D(fixedRotation=fixed), physics.BoxCollider2D(friction=0), *more)


def walk(stage, node, speed, seconds):
    def push():
        body(node).velocity = speed, body(node).velocity[1]

    stage.run(seconds, each=push)


@pytest.mark.parametrize("fixed", [True, False])
@pytest.mark.parametrize("speed", [0.2, 1, -3, 6])
def test_a_box_lands_and_runs_over_tiles(stage, speed, fixed):
    tiles(stage, range(-15, 16))
    for attempt in range(8):
        start = attempt * 0.137
        node = runner(stage, (start, 0.5 + attempt * 0.3), fixed=fixed)
        walk(stage, node, speed, 2)
        assert xy(node) == pytest.approx((start + 2 * speed, 0.5), abs=0.02)
        node.remove()


@pytest.mark.parametrize(("size", "speed"), [(1, 25), (0.4, 10)])
@pytest.mark.parametrize("is_tiled", [False, True])
def test_a_fast_runner_lands_without_a_hitch(stage, size, speed, is_tiled):
    if is_tiled:
        tiles(stage, range(-1, 35))
    else:
        stage.ground()
    for attempt in range(6):
        node = runner(stage, (attempt * 0.137, 0.5 + attempt * 0.2))
        node.setScale((size, size, 1))
        walk(stage, node, speed, 1.2)
        assert xy(node) == pytest.approx((attempt * 0.137 + speed * 1.2, size / 2), abs=0.02)
        node.remove()


def test_no_bullet_gets_through_thin_tiles(space):
    tiles(space, range(-40, 41), [0], size=(1, 0.02))
    rng = random.Random(1)
    for _ in range(150):
        turn, speed = rng.uniform(0.2, math.pi - 0.2), rng.choice([10, 50, 400])
        shape = rng.choice([physics.BoxCollider2D((0.2, 0.2)), physics.CircleCollider2D(0.1)])
        motion = physics.RigidBody2D(velocity=(speed * math.cos(turn), -speed * math.sin(turn)))
        node = space.add((rng.random(), rng.uniform(0.08, 0.4)), motion, shape)
        space.run(4 / 60)
        assert xy(node)[1] > 0
        node.remove()


def test_a_box_slides_down_a_wall_that_it_presses_against(stage):
    tiles(stage, [1], range(-30, 2))
    for attempt in range(8):
        node = runner(stage, (0, attempt * 0.11))
        walk(stage, node, 3, 1.5)
        assert xy(node)[0] < 0.1
        assert body(node).velocity[1] == pytest.approx(-15, abs=0.01)
        node.remove()


def test_a_ball_rolls_and_bounces_true(stage):
    tiles(stage, range(-2, 20))
    ball, rises = stage.ball((0, 0.495), (6, 0), friction=0), []
    stage.run(2, each=lambda: rises.append(body(ball).velocity[1]))
    assert max(rises) < 0.01
    stage.scene.setGravity((0, 0))
    ball = stage.ball((2.4, 1.02), (0, -8), friction=0, restitution=1)
    stage.run(0.5)
    assert body(ball).velocity == pytest.approx((0, 8), abs=1e-6)


def test_every_tile_is_heard_from_above(stage):
    tiles(stage, range(-1, 5), [-0.5])
    walk(stage, runner(stage, (0, 0.5), ear := Ear()), 0.2, 14)
    assert len({contact.other for contact in ear.contacts}) >= 4
    assert max(contact.normal.Y for contact in ear.contacts) == pytest.approx(-1)


@pytest.mark.parametrize("height", [0.02, 1])
def test_a_step_still_stops_a_box(stage, height):
    tiles(stage, range(-1, 3))
    stage.add((3, height - 0.5), physics.BoxCollider2D())
    walk(stage, node := runner(stage, (0, 0.5)), 0.3, 8)
    assert xy(node)[0] == pytest.approx(2, abs=0.02)


@pytest.mark.parametrize("how", ["removed", "moved", "masked"])
def test_a_side_is_solid_once_its_neighbour_is_gone(space, how):
    row = tiles(space, range(2), [0])
    space.ball((1, 1), (0, -1), radius=0.1)  # Its touch finds the seam.
    space.run(1)
    if how == "removed":
        row[0, 0].remove()
    elif how == "moved":
        row[0, 0].setPosition((0, 9, 0))
    else:
        row[0, 0].getComponent(physics.BoxCollider2D).mask = 2
    ball = space.ball((-2, 0), (3, 0), radius=0.1)
    space.run(2)
    assert xy(ball)[0] == pytest.approx(0.4, abs=0.02)


def test_tiles_laid_in_play_join_the_floor(stage):
    tiles(stage, [2], [-0.5])
    crate = stage.box((2, 0.5))
    stage.run(0.5)
    crate.remove()
    tiles(stage, [0, 1, 3], [-0.5])
    walk(stage, node := runner(stage, (0, 0.5)), 0.2, 10)
    assert xy(node)[0] == pytest.approx(2, abs=0.02)


@pytest.mark.parametrize("speed", [1, 20, 500])
def test_nothing_slips_into_a_seam(stage, speed):
    tiles(stage, range(2))
    for shape in (physics.BoxCollider2D((0.1, 0.6)), physics.CircleCollider2D(0.05)):
        node = stage.add((0.5, 1), physics.RigidBody2D(velocity=(0, -speed)), shape)
        stage.run(1)
        assert xy(node)[1] > 0.03
        node.remove()
