"""Rays and walking in OpenArena's maps: python benchmarks/collision.py [FOLDER]

The largest map is the one with the most solid triangles. Rays start at the spawn points' eyes and run 8,192
units in every direction. A time is the median of five rounds.
"""

import logging
import statistics
import sys
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

import numpy as np

import irrpy as irr
from irrpy import core, quake3, scene, video

OPENARENA = "/usr/share/games/openarena/baseoa"


def seconds(work: Callable[[], object]) -> float:
    """Return the median time of five runs, after one that warms the kernels."""
    times = []
    for _ in range(6):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:])


def survey(smgr: scene.ISceneManager, names: list[str]) -> str:
    """Time the making of each map's selector, and return the name of the largest."""
    costs, sizes = {}, {}
    for name in [names[0], *names]:
        level = smgr.addQuake3LevelSceneNode(smgr.getMesh(name))
        start = time.perf_counter()
        world = level.createCollisionSelector()
        sizes[name] = world.getTriangleCount()
        costs[name] = time.perf_counter() - start
        world.drop()
        smgr.clear()
        smgr.getMeshCache().clear()
        smgr.getVideoDriver().removeAllTextures()
    largest = max(names, key=sizes.__getitem__)
    print(f"{len(names)} maps; the largest is {largest}, with {sizes[largest]:,} solid triangles")
    print(f"a selector, median map  {statistics.median(costs.values()) * 1e3:7.1f} ms")
    print(f"a selector, largest map {costs[largest] * 1e3:7.1f} ms")
    return largest


def rays(smgr: scene.ISceneManager, world: scene.ITriangleSelector, spawns: list[quake3.SSpawnPoint]) -> None:
    """Time rays one at a time, and in bulk."""
    manager, rng = smgr.getSceneCollisionManager(), np.random.default_rng(0)
    starts = rng.choice([tuple(spawn.position) for spawn in spawns], 1_000_000)
    ways = rng.normal(size=starts.shape)
    ends = starts + 8192 * ways / np.linalg.norm(ways, axis=1, keepdims=True)
    lines = [core.line3df(start, end) for start, end in zip(starts[:5000], ends, strict=False)]

    def one_by_one() -> None:
        for line in lines:
            manager.getCollisionPoint(line, world)

    hits = manager.getCollisionPoints(starts[:5000], ends[:5000], world).hit.mean()
    print(f"one ray                 {seconds(one_by_one) / len(lines) * 1e6:7.1f} us ({hits:.0%} hit)")
    bulk = seconds(lambda: manager.getCollisionPoints(starts, ends, world))
    print(f"a million rays          {bulk:7.2f} s")


def walk(smgr: scene.ISceneManager, world: scene.ITriangleSelector, spawns: list[quake3.SSpawnPoint]) -> None:
    """Time a Quake player who runs for two seconds from each spawn, at 60 frames a second."""
    camera, clock = smgr.addCameraSceneNode(), iter(range(0, 1 << 30, 17))
    body = smgr.createCollisionResponseAnimator(world, camera, (15, 28, 15), (0, -800 / 60, 0), (0, 22, 0))
    body.setStepHeight(18)

    def run() -> None:
        for eye, target in spawns:
            stride = (target - eye).setLength(320 * 0.017)
            camera.setPosition(eye)
            body.setTargetNode(camera)
            for _ in range(120):
                camera.setPosition(camera.getPosition() + stride)
                body.animateNode(camera, next(clock))

    print(f"a walking step          {seconds(run) / (120 * len(spawns)) * 1e3:7.3f} ms")


def main() -> None:
    """Run everything."""
    logging.getLogger("irrpy").setLevel(logging.ERROR)
    with irr.createDevice(video.EDT_NULL) as device:
        smgr, names = device.getSceneManager(), set()
        for path in sorted(Path(sys.argv[1] if sys.argv[1:] else OPENARENA).glob("*.pk3"), reverse=True):
            device.getFileSystem().addFileArchive(path)
            with zipfile.ZipFile(path) as archive:
                names |= {name.lower() for name in archive.namelist() if name.endswith(".bsp")}
        if not names:
            sys.exit("no maps found: name a folder of pk3 archives")
        mesh = smgr.getMesh(survey(smgr, sorted(names)))
        world = smgr.addQuake3LevelSceneNode(mesh).createCollisionSelector()
        rays(smgr, world, mesh.getSpawnPoints())
        walk(smgr, world, mesh.getSpawnPoints())


if __name__ == "__main__":
    main()
