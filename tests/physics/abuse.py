"""Programs that run in a process of their own: python -m tests.physics.abuse extremes|fuzz|replay [SEEDS]"""

import contextlib
import gc
import hashlib
import math
import random
import sys

import irrpy as irr
from irrpy import physics, video
from tests.physics.stage import Ear, Stage, body, xy

WILD = [math.nan, math.inf, 1e308, -1e308, 1e15, 1e9, 1e6, -1e6, 1e-6, 1e-300, 0, -1]
COLLIDERS = [
    physics.BoxCollider2D,
    physics.CircleCollider2D,
    physics.PolygonCollider2D,
    physics.SegmentCollider2D,
]
JOINTS = [physics.PinJoint2D, physics.SpringJoint2D, physics.MotorJoint2D]


def refusable():
    return contextlib.suppress(TypeError, ValueError)


def assign(component, name, number):
    for value in (number, (number, number), (number, 1), [(0, 0), (number, 0), (1, number)]):
        with refusable():
            setattr(component, name, value)


def check_sound(stage):
    """No velocity is NaN, and a new box still lands on new ground."""
    root = stage.smgr.getRootSceneNode()
    for node in root.getChildren():
        assert not body(node) or math.isfinite(sum(body(node).velocity) + body(node).angularVelocity)
    root.removeComponent(physics.Settings2D)
    apart = {"layers": 1 << 30, "mask": 1 << 30}
    for node in root._subtree():
        for collider in node.getComponents(physics.Collider2D):
            collider.layers = 1
    stage.add((0, -1), physics.BoxCollider2D((9, 2), **apart))
    box = stage.add((0, 0.5), physics.RigidBody2D(), physics.BoxCollider2D(**apart))
    stage.scene.update(0.2)
    stage.world.drawDebug()
    assert abs(xy(box)[1] - 0.5) < 0.02, xy(box)


def extremes(smgr):
    """Give each extreme to each attribute, force and transformation."""

    def trial(kind, spoil):
        stage = Stage(smgr)
        stage.ground()
        other, node = stage.box((0.2, 0.4)), stage.box((0, 1.3))
        target = node
        if kind is physics.Settings2D:
            target = stage.smgr.getRootSceneNode().addComponent(kind(maxSteps=3))
        elif kind is not None:
            target = node.getComponent(kind) or node.addComponent(kind(other) if kind in JOINTS else kind())
        for number in WILD:
            spoil(target, number)
            stage.scene.update(1 / 30)
        check_sound(stage)
        stage.scene.stop()

    for kind in (physics.RigidBody2D, physics.Settings2D, *COLLIDERS, *JOINTS):
        for name in kind.getAttributes():
            trial(kind, lambda component, number, name=name: assign(component, name, number))
    for method in ("setPosition", "setRotation", "setScale"):
        trial(None, lambda node, number, method=method: getattr(node, method)((number,) * 3))
    trial(physics.RigidBody2D, push)


def push(target, number):
    for call in (
        lambda: target.applyForce((number, 1), (0, number)),
        lambda: target.applyImpulse((1, number), (number, 0)),
        lambda: target.applyTorque(number),
        lambda: target.applyAngularImpulse(number),
    ):
        with refusable():
            call()


def meddle(stage, rng, numbers):
    """Make one random change."""
    root = stage.smgr.getRootSceneNode()
    nodes = list(root._subtree())[1:] or [stage.box((0, 0))]
    node, other, number = rng.choice(nodes), rng.choice(nodes), rng.choice(numbers)
    part = rng.choice(node.getComponents() or [physics.RigidBody2D()])
    spot = rng.uniform(-2, 2), rng.uniform(0, 3)

    def react(contact):
        if rng.random() < 0.3:
            meddle(stage, rng, numbers)

    actions = [
        lambda: stage.add(
            spot, physics.RigidBody2D(), rng.choice(COLLIDERS)(), parent=rng.choice([root, node])
        ),
        lambda: stage.ball(spot, (rng.uniform(-99, 99), -50), restitution=0.5),
        lambda: stage.add(spot, parent=node),
        lambda: node.addComponent(rng.choice([physics.RigidBody2D, *COLLIDERS])()),
        lambda: node.addComponent(rng.choice(JOINTS)(rng.choice([None, other]))),
        lambda: node.addComponent(Ear(react, react)),
        lambda: assign(part, rng.choice(list(part.getAttributes()) or ["x"]), number),
        lambda: body(node) and setattr(body(node), "type", rng.choice(list(physics.E_BODY_TYPE))),
        lambda: body(node) and push(body(node), number),
        lambda: rng.choice([node.setPosition, node.setRotation, node.setScale])((number, spot[1], spot[0])),
        lambda: node.setParent(rng.choice([root, other])),
        lambda: node.getChildren() or node.getComponent(Ear) or node.clone(),
        lambda: (stage.world.castRay(spot, (0, -1)), stage.world.queryPoint(spot)),
        part.remove,
        node.remove,
    ]
    with contextlib.suppress(ValueError):  # A second body, or a parent under its own child.
        rng.choice(actions)()


def play(smgr, seed, numbers):
    stage, rng, digest = Stage(smgr), random.Random(seed), hashlib.sha256()
    stage.ground()
    for _ in range(120):
        for _ in range(2):
            meddle(stage, rng, numbers)
        stage.scene.update(rng.choice([0, 0.004, 1 / 60, 0.04]))
        digest.update(repr([xy(node) for node in stage.smgr.getRootSceneNode()._subtree()]).encode())
    return stage, digest.hexdigest()


def fuzz(smgr, seeds):
    for seed in range(int(seeds)):
        stage, _ = play(smgr, seed, [*WILD, 0.5, 1, 2, 3])
        for node in list(stage.smgr.getRootSceneNode()._subtree()):
            while node.removeComponent(Ear):
                pass
        check_sound(stage)
        stage.scene.stop()
    gc.collect()


def replay(smgr):
    for seed in (1, 2, 1, 2):
        stage, digest = play(smgr, seed, [0.5, 1, 2, 3])
        stage.scene.stop()
        print(digest)
    return play(smgr, 3, [1])  # A program may end in the middle of play.


if __name__ == "__main__":
    device = irr.createDevice(video.EDT_NULL)
    kept = globals()[sys.argv[1]](device.getSceneManager(), *sys.argv[2:])
