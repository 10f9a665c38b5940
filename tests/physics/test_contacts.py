import math
import random

import pytest
from pytest import approx  # noqa: PT013

from irrpy import physics
from tests.physics.stage import Ear, body, xy

NOTCHED = [(-2, -1), (2, -1), (2, 1), (0, 0), (-2, 1)]


def test_both_sides_hear_one_beginning_and_one_end(space):
    ground, ball = space.ground(), space.ball((1, 1), (0, -2), restitution=1)
    ours, theirs = ball.addComponent(Ear()), ground.addComponent(Ear())
    space.run(1)
    assert (ours.heard, theirs.heard) == (["+ground", "-ground"], ["+ball", "-ball"])
    contact = ours.contacts[0]
    assert contact[:4] == (ball, ground, *(node.getComponent(physics.Collider2D) for node in (ball, ground)))
    assert (*contact.point, *contact.normal, contact.speed) == approx((1, 0, 0, -1, 2), abs=0.03)
    node, other, collider, other_collider, point, normal, speed = contact
    assert theirs.contacts[0] == (other, node, other_collider, collider, point, -normal, speed)


def test_a_contact_outlasts_changes_and_counts_once_for_a_concave_polygon(stage):
    stage.add((0, 0), physics.PolygonCollider2D(NOTCHED), name="cup")
    ball = stage.ball((0, 0.6))
    ear = ball.addComponent(Ear())
    stage.run(1)
    assert xy(ball) == approx((0, 0.5 * math.hypot(1, 0.5)), abs=0.01)
    ball.getComponent(physics.Collider2D).friction = 0.9
    body(ball).type = physics.KINEMATIC
    stage.run(0.5)
    assert ear.heard == ["+cup"]


def test_a_late_listener_hears_of_what_touches_already(stage):
    stage.ground()
    box = stage.box((0, 0.5))
    stage.run(0.5)
    ear = box.addComponent(Ear())
    stage.run(0.1)
    assert ear.heard == ["+ground"]


def test_removal_ends_a_contact_while_the_node_can_still_be_read(stage):
    ground, box = stage.ground(), stage.box((0, 0.5))
    ear = box.addComponent(Ear())
    stage.run(0.5)
    ground.remove()
    stage.scene.update(0)
    assert (ear.heard, ground.getReferenceCount()) == (["+ground", "-ground"], 0)


def test_one_handler_removes_a_node_and_the_end_handler_another(stage):
    first, second = stage.ground(), stage.box((5, 0.6))
    box = stage.box((0, 0.6))
    ear = box.addComponent(Ear(lambda _: first.remove(), lambda _: (first.remove(), second.remove())))
    stage.run(1)
    assert ear.heard == ["+ground", "-ground"]
    assert (first.getReferenceCount(), second.getReferenceCount()) == (0, 0)
    assert xy(box)[1] < -1


@pytest.mark.parametrize("kind", [physics.STATIC, physics.KINEMATIC])
def test_a_handler_can_change_a_type(stage, kind):
    stage.ground()
    ball = stage.ball((0, 1), restitution=1)
    ball.addComponent(physics.SpringJoint2D(stiffness=0, damping=0))
    ball.addComponent(Ear(lambda contact: setattr(body(ball), "type", kind)))
    stage.run(2)
    assert xy(ball)[1] == approx(0.5, abs=0.06) if kind == physics.STATIC else xy(ball)[1] > 4


def test_a_handler_can_stop_the_game(stage):
    stage.ground()
    world = stage.world
    for x in (0, 2):
        stage.box((x, 1)).addComponent(Ear(lambda contact: stage.scene.stop()))
    stage.scene.update(2)
    assert not stage.scene.isPlaying()
    assert (world.queryPoint((0, -1)), world.castRay((0, 5), (0, -5))) == ([], None)


def test_a_handler_s_error_reaches_the_caller_and_play_goes_on(stage):
    stage.ground()
    box = stage.box((0, 1))
    ear = box.addComponent(Ear(lambda contact: 1 / 0))
    with pytest.raises(ZeroDivisionError):
        stage.scene.update(1)
    stage.scene.update(1)
    assert (ear.heard, xy(box)[1]) == (["+ground"], approx(0.5, abs=0.01))


@pytest.mark.parametrize(
    ("kind", "speed"), [(physics.DYNAMIC, 5), (physics.KINEMATIC, 5), (physics.DYNAMIC, 500)]
)
def test_a_sensor_reports_and_does_not_hinder(space, kind, speed):
    ear = space.add((3, 0), physics.BoxCollider2D((0.1, 4), sensor=True)).addComponent(Ear())
    box = space.box((0, 0), type=kind, velocity=(speed, 0))
    space.run(1)
    assert (ear.heard, xy(box)) == (["+box", "-box"], approx((speed, 0)))


@pytest.mark.parametrize("speed", [5, 500])
@pytest.mark.parametrize(("layers", "mask", "stops"), [(2, 4, True), (1, 4, False), (2, 3, False)])
def test_each_collider_must_be_in_the_other_s_mask(space, speed, layers, mask, stops):
    space.ground(layers=4, mask=2)
    ball = space.ball((0, 1), (0, -speed), layers=layers, mask=mask)
    space.run(1)
    assert (xy(ball)[1] > 0) == stops


SHAPES = {
    "circle": lambda: physics.CircleCollider2D(0.05),
    "box": lambda: physics.BoxCollider2D((0.2, 0.2)),
    "plank": lambda: physics.BoxCollider2D((3, 0.1)),
    "stick": physics.SegmentCollider2D,
    "notched": lambda: physics.PolygonCollider2D(NOTCHED),
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("kind", [physics.STATIC, physics.KINEMATIC])
def test_fast_bodies_do_not_pass_through_a_line(space, shape, kind):
    space.add((10, 0), physics.RigidBody2D(kind), physics.SegmentCollider2D((0, -1e5), (0, 1e5)), name="wall")
    shots = []
    for lane, speed in enumerate([20, 50, 130, 300, 700, 5000] * 2):
        motion = physics.RigidBody2D(velocity=(speed, lane), angularVelocity=lane * 70)
        shots.append(space.add((0.37 * lane, 1000 * lane), motion, SHAPES[shape](), Ear()))
    space.run(2)
    assert [shot for shot in shots if xy(shot)[0] > 10] == []
    assert all(shot.getComponent(Ear).heard[0] == "+wall" for shot in shots)


@pytest.mark.parametrize("shape", SHAPES)
def test_tumbling_bodies_stay_in_a_pen_of_lines(stage, shape):
    corners, rng = [(-9, -8), (9, -7), (8, 8), (-8, 9)], random.Random(1)
    stage.add((0, 0), *(physics.SegmentCollider2D(corners[i - 1], corners[i], layers=2) for i in range(4)))
    shots = []
    for speed in (20, 100, 500) * 3:
        velocity, collider = (rng.uniform(-speed, speed), rng.uniform(-speed, speed)), SHAPES[shape]()
        collider.mask, collider.restitution = 2, rng.choice([0, 0.5])
        shots.append(stage.add((0, 0), physics.RigidBody2D(velocity=velocity, angularVelocity=300), collider))
    stage.scene.update(4)
    assert max(abs(part) for shot in shots for part in xy(shot)) < 9


def test_a_fast_ball_bounces_and_a_fast_wall_strikes(space):
    space.add((10, 0), physics.SegmentCollider2D((0, -1), (0, 1)))
    space.add(
        (0, 9), physics.RigidBody2D(physics.KINEMATIC, velocity=(200, 0)), physics.BoxCollider2D((0.1, 2))
    )
    fast, still = space.ball((0, 0), (400, 0), 0.1, restitution=1), space.ball((15, 9), radius=0.1)
    space.run(0.5)
    assert (*body(fast).velocity, *body(still).velocity) == approx((-400, 0, 200, 0), abs=1e-3)


@pytest.mark.parametrize("shape", ["circle", "box"])
@pytest.mark.parametrize("spin", [360, 1800])
@pytest.mark.parametrize("by_rotation", [False, True])
def test_a_flipper_strikes_what_lies_on_it(stage, shape, spin, by_rotation):
    arm = physics.BoxCollider2D((3, 0.2), offset=(1.5, 0))
    flipper = stage.add((0, 0), physics.RigidBody2D(physics.KINEMATIC), arm)
    shot = stage.add((2.5, 0.2), physics.RigidBody2D(), SHAPES[shape]())
    stage.run(0.5)
    body(flipper).angularVelocity = 0 if by_rotation else spin
    for turned in range(spin // 60, 31, spin // 60):
        if by_rotation:
            flipper.setRotation((0, 0, turned))
        stage.scene.update(1 / 60)
    assert body(shot).velocity.getLength() == approx(2.5 * math.radians(spin), rel=0.25)


@pytest.mark.parametrize("shape", ["circle", "box"])
@pytest.mark.parametrize("spin", [90, -720])
def test_bodies_stay_in_a_spinning_drum(stage, shape, spin):
    corners = [(-3, -3), (3, -3), (3, 3), (-3, 3)]
    sides = (physics.SegmentCollider2D(corners[i - 1], corners[i], layers=2) for i in range(4))
    stage.add((5, 0), physics.RigidBody2D(physics.KINEMATIC, angularVelocity=spin), *sides)
    load = [stage.add((x, 0), physics.RigidBody2D(), SHAPES[shape]()) for x in range(3, 8)]
    for each in load:
        each.getComponent(physics.Collider2D).mask = 2
    stage.scene.update(3)
    assert max(math.dist(xy(each), (5, 0)) for each in load) < math.hypot(3, 3)


def test_a_smooth_wheel_spins_under_a_ball_and_leaves_it_be(stage):
    wheel = physics.RigidBody2D(physics.KINEMATIC, angularVelocity=2000)
    stage.add((0, 0), wheel, physics.CircleCollider2D(3, friction=0))
    ball = stage.ball((0, 3.2), radius=0.2)
    stage.run(1)
    assert xy(ball) == approx((0, 3.2), abs=0.01)


def test_a_fast_body_slides_along_a_floor_unhindered(stage):
    stage.ground(friction=0)
    ball, box = stage.ball((-90, 0.5), (80, 0)), stage.box((-80, 0.5), velocity=(80, 0))
    stage.run(2)
    assert (*xy(ball), *xy(box)) == approx((70, 0.5, 80, 0.5), abs=0.02)


@pytest.mark.parametrize("bullet", [False, True])
def test_only_a_bullet_is_swept_against_dynamic_bodies(space, bullet):
    target, shot = space.box((7.5, 0)), space.ball((0, 0), (300, 0), 0.1)
    body(shot).bullet = bullet
    space.run(0.2)
    assert (body(target).velocity[0] > 1) == bullet
