"""A step of 2,000 bodies, against bare pymunk: python benchmarks/physics.py

Ours is a whole `Scene.update` of one step, with the nodes written. The other is `Space.step` alone, with the
same shapes and settings. The two take turns, and a time is the median step. `total` is the ratio of the
sums. The last column is `begin()` and the making of the bodies, which waits for the first update.
"""

import random
import statistics
import time
from collections.abc import Callable

import pymunk

import irrpy as irr
from irrpy import game, physics, scene, video
from irrpy.physics._simulation import BIAS, SLOP

COUNT, STEP = 2000, 1 / 60
Start = tuple[tuple[float, float], tuple[float, float]]  # A position and a velocity.


def add_box(smgr: scene.ISceneManager, start: Start) -> scene.ISceneNode:
    """Add a dynamic box."""
    node = smgr.addEmptySceneNode()
    node.setPosition((*start[0], 0))
    node.addComponent(physics.RigidBody2D(velocity=start[1]))
    node.addComponent(physics.BoxCollider2D())
    return node


def ours(smgr: scene.ISceneManager, starts: list[Start], gravity: float) -> game.Scene:
    """Return a scene of boxes over a floor, not yet begun."""
    smgr.addEmptySceneNode().addComponent(physics.BoxCollider2D((1000, 2), offset=(0, -1)))
    for start in starts:
        add_box(smgr, start)
    made = game.Scene(smgr)
    made.setGravity((0, gravity))
    return made


def bare(starts: list[Start], gravity: float) -> pymunk.Space:
    """Return the same in pymunk."""
    space = pymunk.Space()
    space.gravity, space.iterations = (0, gravity), physics.Settings2D().iterations
    space.collision_slop, space.collision_bias = SLOP, BIAS
    shapes = [pymunk.Poly.create_box_bb(space.static_body, pymunk.BB(-500, -2, 500, 0))]
    for position, velocity in starts:
        body = pymunk.Body(1, 1 / 6)
        body.position, body.velocity = position, velocity
        space.add(body)
        shapes.append(pymunk.Poly.create_box(body, (1, 1)))
    for shape in shapes:
        shape.friction = 0.5**0.5
        space.add(shape)
    return space


def seconds(work: Callable[..., object], *arguments: object) -> float:
    """Return how long a call takes."""
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def compare(
    name: str,
    smgr: scene.ISceneManager,
    starts: list[Start],
    gravity: float,
    spawn: bool = False,
    skip: int = 120,
) -> None:
    """Print the two times and their ratio, over the 240 steps that follow the first `skip`.

    With `spawn`, a box of ours comes and one goes in each frame.
    """
    played, space = ours(smgr, starts, gravity), bare(starts, gravity)
    joining = seconds(played.begin) + seconds(played.update, 0)
    spawned: list[scene.ISceneNode] = []

    def frame() -> None:
        if spawn:
            while spawned:
                spawned.pop().remove()
            spawned.append(add_box(played.getSceneManager(), ((0, 500), (0, 0))))
        played.update(STEP)

    times = [(seconds(frame), seconds(space.step, STEP)) for _ in range(skip + 240)][skip:]
    mine, theirs = (statistics.median(column) * 1e3 for column in zip(*times, strict=True))
    total = sum(each[0] for each in times) / sum(each[1] for each in times)
    print(f"{name:24}{mine:7.2f} ms{theirs:7.2f} ms{mine / theirs:7.2f}x{total:7.2f}x{joining * 1e3:7.0f} ms")
    played.stop()
    smgr.clear()


def main() -> None:
    """Run every case."""
    device, rng = irr.createDevice(video.EDT_NULL), random.Random(1)
    smgr = device.getSceneManager()
    pile: list[Start] = [
        ((i % 200 * 1.05 + i // 200 % 2 * 0.5, 0.5 + i // 200), (0, 0)) for i in range(COUNT)
    ]
    dropped: list[Start] = [
        ((i % 100 * 1.5 + rng.uniform(-0.2, 0.2), 2 + i // 100 * 1.5), (0, 0)) for i in range(COUNT)
    ]

    def flying(speed: float) -> list[Start]:
        spots = [(i % 50 * 20.0 - 500, i // 50 * 20.0 + 500) for i in range(COUNT)]
        return [(spot, (speed + rng.uniform(-1, 1), rng.uniform(-1, 1))) for spot in spots]

    warm = ours(smgr, pile[:1], -10)  # Loads the kernels.
    warm.begin()
    warm.update(STEP)
    warm.stop()
    smgr.clear()
    print(f"{f'{COUNT:,} boxes':24}{'irrpy':>10}{'pymunk':>10}{'ratio':>8}{'total':>8}{'begin':>10}")
    compare("a resting pile", smgr, pile, -10)
    compare("a pile, with spawning", smgr, pile, -10, spawn=True)
    compare("dropped, the first 4 s", smgr, dropped, -10, skip=0)
    compare("drifting", smgr, flying(0), 0)
    compare("flying at 50 m/s", smgr, flying(50), 0)
    device.drop()


if __name__ == "__main__":
    main()
