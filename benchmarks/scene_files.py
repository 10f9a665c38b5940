"""Saving, loading and copying a large scene: python benchmarks/scene_files.py [NODES]

A tenth of the nodes are empty parents. The others are cubes, spheres and sprites, each with a name, a place
and one of a hundred colours; every fourth has an animator, and every fifth a body and a collider.
"""

import random
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import irrpy as irr
from irrpy import game, physics, scene, video

RUNS = 3


def populate(smgr: scene.ISceneManager, count: int) -> None:
    """Add `count` nodes."""
    rng = random.Random(1)
    colors = [video.SColor(255, *rng.choices(range(256), k=3)) for _ in range(100)]
    for number in range(count):
        if number % 10 == 0:
            node = parent = smgr.addEmptySceneNode()
        elif number % 3 == 0:
            node = smgr.addSpriteSceneNode(parent=parent, color=rng.choice(colors))
        else:
            node = (smgr.addCubeSceneNode if number % 3 == 1 else smgr.addSphereSceneNode)(1, parent=parent)
            node.getMaterial(0).DiffuseColor = rng.choice(colors)
        node.setName(f"node {number}")
        node.setPosition([rng.uniform(-100, 100) for _ in range(3)])
        node.setRotation((0, 0, rng.uniform(0, 360)))
        if number % 4 == 2:
            animator = smgr.createRotationAnimator((0, rng.random(), 0))
            node.addAnimator(animator)
            animator.drop()
        if number % 5 == 1:
            node.addComponent(physics.RigidBody2D())
            node.addComponent(physics.BoxCollider2D(friction=0.3))


def report(name: str, act: Callable[[], object], undo: Callable[[], object] = lambda: None) -> None:
    """Print the best time of a few."""
    times = []
    for _ in range(RUNS):
        began = time.perf_counter()
        act()
        times.append(time.perf_counter() - began)
        undo()
    print(f"{name:30}{min(times):6.2f} s")


def main(count: str = "10000") -> None:
    """Print the time of each operation."""
    with irr.createDevice(video.EDT_NULL) as device, tempfile.TemporaryDirectory() as folder:
        smgr, path, copies = device.getSceneManager(), Path(folder, "scene.yaml"), []
        populate(smgr, int(count))
        other, played = smgr.createNewSceneManager(), game.Scene(smgr)
        report("saveScene", lambda: smgr.saveScene(path))
        report("loadScene", lambda: other.loadScene(path), other.clear)
        report(
            "createNewSceneManager(True)",
            lambda: copies.append(smgr.createNewSceneManager(True)),
            lambda: copies.pop().drop(),
        )
        report("Scene.begin", played.begin, played.stop)
        print(f"{count} nodes, {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
