import math

import pytest
from pytest import approx  # noqa: PT013

from irrpy import physics, video
from tests.physics.stage import Stage, body, xy


def test_a_pin_is_a_hinge(stage):
    door = stage.box((2, 0), angularDamping=20, linearDamping=2)
    door.addComponent(physics.PinJoint2D(anchor=(-2, 0)))
    stage.scene.update(20)
    assert (*xy(door), door.getRotation().Z) == approx((0, -2, -90), abs=0.02)


@pytest.mark.parametrize(("length", "expected"), [(None, 5), (2, 2)])
def test_a_pin_with_two_anchors_is_a_rod(stage, length, expected):
    bob = stage.box((3, 4), linearDamping=2)
    bob.addComponent(physics.PinJoint2D(connectedAnchor=(0, 8), length=length))
    stage.scene.update(20)
    assert xy(bob) == approx((0, 8 - expected), abs=0.01)


def test_a_spring_stretches_by_its_load_and_follows_a_plain_node(stage):
    hook, weight = stage.add((0, 5)), stage.box((0, 3), linearDamping=3)
    spring = weight.addComponent(physics.SpringJoint2D(hook, stiffness=20))
    stage.scene.update(10)
    assert xy(weight) == approx((0, 2.5), abs=0.02)
    spring.stiffness = 10
    hook.setPosition((4, 5, 0))
    stage.scene.update(20)
    assert xy(weight) == approx((4, 2), abs=0.02)
    hook.setParent(stage.add((0, 10)))
    stage.scene.update(20)
    assert xy(weight) == approx((4, 12), abs=0.02)


@pytest.mark.parametrize("far", ["hook", "point", "nothing"])
def test_a_stretched_spring_keeps_its_length_through_a_save_in_play(stage, tmp_path, far):
    ends = {"hook": {"connected": stage.add((0, 5))}, "point": {"connectedAnchor": (0, 5)}, "nothing": {}}
    stage.box((0, 3), linearDamping=3).addComponent(physics.SpringJoint2D(stiffness=10, **ends[far]))
    for _ in range(2):
        stage.scene.update(10)
        stage.smgr.saveScene(tmp_path / "quick.yaml")
        stage.scene.clear()
        _, weight = stage.smgr.loadScene(tmp_path / "quick.yaml")
    assert xy(weight) == approx((0, 2), abs=0.02)


def test_a_stretched_spring_tells_its_length_and_gives_it_to_a_clone(stage):
    hook = stage.add((0, 5))
    spring = stage.box((0, -2), hook, linearDamping=3).addComponent(physics.SpringJoint2D(hook, stiffness=10))
    stage.scene.update(10)
    twin = hook.clone()
    twin.setPosition((4, 5, 0))
    spring.length -= 1
    stage.scene.update(10)
    assert (*xy(spring.getSceneNode()), *xy(twin.getChildren()[0])) == approx((0, 3, 4, 2), abs=0.02)


def test_a_spring_that_is_too_stiff_stays_calm(stage):
    weight = stage.box((0, 0))
    weight.addComponent(physics.SpringJoint2D(connectedAnchor=(0, 1), stiffness=1e15))
    stage.scene.update(5)
    assert xy(weight) == approx((0, 0), abs=0.01)


def test_motors_drive_a_car(stage):
    stage.ground(friction=1)
    car, motors = stage.add((0, 0.8), physics.RigidBody2D(), physics.BoxCollider2D((3, 0.5))), []
    for x in (-1, 1):
        wheel = stage.ball((x, 0.5), friction=1)
        wheel.addComponent(physics.PinJoint2D(car))
        motors.append(wheel.addComponent(physics.MotorJoint2D(car, speed=-180)))
    stage.run(2)
    assert body(car).velocity == approx((math.pi / 2, 0), abs=0.02)
    for motor in motors:
        motor.speed = 0
    stage.run(1)
    assert body(car).velocity == approx((0, 0), abs=0.02)


def test_a_motor_s_torque_is_limited(space):
    box = space.box((0, 0), mass=6)
    box.addComponent(physics.MotorJoint2D(speed=1000, maxTorque=2))
    space.run(1)
    assert body(box).angularVelocity == approx(math.degrees(2))


@pytest.mark.parametrize("has_body", [False, True])
def test_a_joint_holds_only_while_both_ends_are_there(stage, has_body):
    hook, weight = stage.add((0, 2), *[physics.RigidBody2D(physics.STATIC)] * has_body), stage.box((0, 0))
    hook.grab()
    hook.remove()
    weight.addComponent(physics.PinJoint2D(hook, length=2))
    stage.run(0.2)
    assert body(weight).velocity[1] == approx(-2)
    hook.setParent(stage.smgr.getRootSceneNode())
    hook.drop()
    stage.run(1)
    assert xy(weight) == approx((0, 0), abs=0.01)
    hook.remove()
    stage.run(1)
    assert body(weight).velocity[1] == approx(-10, abs=0.01)


def test_joints_with_nothing_to_move_rest(stage):
    wall, box = stage.box((5, 0), type=physics.STATIC), stage.box((0, 0), fixedRotation=True)
    for kind in (physics.PinJoint2D, physics.SpringJoint2D, physics.MotorJoint2D):
        box.addComponent(kind(box))
        wall.addComponent(kind())
    box.addComponent(physics.MotorJoint2D())
    stage.run(1)
    body(wall).type = physics.DYNAMIC
    stage.run(1)
    assert (*body(box).velocity, *xy(wall)) == approx((0, -20, 5, 0), abs=0.01)


def test_a_joint_leads_to_the_copy_of_its_node_in_play(make_device):
    stage = Stage(make_device(video.EDT_NULL).getSceneManager(), begin=False)
    weight = stage.box((0, 0))
    weight.addComponent(physics.PinJoint2D(stage.add((0, 2)), length=2))
    stage.scene.begin()
    stage.run(1)
    assert xy(stage.smgr.getSceneNodeFromUUID(weight.getUUID())) == approx((0, 0), abs=0.01)
    stage.scene.stop()


@pytest.mark.parametrize(("collide", "height"), [(False, -1), (True, 1)])
def test_joined_bodies_meet_only_if_told_to(stage, collide, height):
    base, weight = stage.box((0, 0), type=physics.STATIC), stage.box((0, 2), linearDamping=3)
    weight.addComponent(physics.SpringJoint2D(base, stiffness=10, length=0, collideConnected=collide))
    stage.scene.update(10)
    assert xy(weight) == approx((0, height), abs=0.05)
