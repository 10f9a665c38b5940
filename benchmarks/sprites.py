"""Draw calls and times of 20,000 sprites, circles and rings: python benchmarks/sprites.py

They are mixed at random at 640x360, each with its own tint and size. The sprites show sixteen regions of
four textures. A time is the median of five rounds, and a round ends by reading the picture.
"""

import random
import statistics
import time
from collections.abc import Callable

import numpy as np

import irrpy as irr
from irrpy import scene, video

COUNT = 20_000
REGIONS = [(x, y, x + 16, y + 16) for x in range(0, 64, 16) for y in range(0, 64, 16)]


def fill(smgr: scene.ISceneManager, depth: float) -> tuple[list[scene.ISceneNode], float]:
    """Scatter the nodes, up to `depth` deep. Return them, and the seconds that adding them took."""
    driver, rng, noise = smgr.getVideoDriver(), random.Random(0), np.random.default_rng(0)
    atlases = [
        driver.addTexture(f"atlas{n}", video.IImage.fromArray(noise.integers(0, 256, (64, 64, 4), np.uint8)))
        for n in range(4)
    ]
    places = noise.uniform((-80, -45, 0), (80, 45, depth), (COUNT, 3)).tolist()
    plans = [(rng.random(), rng.uniform(0.5, 2.5), rng.getrandbits(32) | 1 << 31, at) for at in places]
    nodes: list[scene.ISceneNode] = []
    start = time.perf_counter()
    for number, (kind, size, color, position) in enumerate(plans):
        if kind < 0.5:
            sprite = smgr.addSpriteSceneNode(atlases[number % 4], (size, size), None, -1, position, color)
            sprite.setRegion(REGIONS[number // 4 % 16])
            nodes.append(sprite)
        elif kind < 0.9:
            nodes.append(smgr.addCircleSceneNode(size / 2, None, -1, position, color))
        else:
            nodes.append(smgr.addRingSceneNode(size / 2, size / 8, None, -1, position, color))
    return nodes, time.perf_counter() - start


def median_seconds(
    work: Callable[[], object], repeats: int, finish: Callable[[], object] = lambda: 0
) -> float:
    """Return how long one call takes, once all is warm."""
    rounds = []
    for _ in range(6):
        start = time.perf_counter()
        for _ in range(repeats):
            work()
        finish()
        rounds.append((time.perf_counter() - start) / repeats)
    return statistics.median(rounds[1:])


def frames(kind: video.E_DRIVER_TYPE, depth: float, churns: bool) -> tuple[int, float]:
    """Return a frame's draw calls and seconds. With `churns`, ten nodes come and go in each."""
    device = irr.createDevice(kind, (640, 360), headless=True)
    driver, smgr = device.getVideoDriver(), device.getSceneManager()
    smgr.addCameraSceneNode2D(90)
    fill(smgr, depth)

    def frame() -> None:
        visitors = [smgr.addCircleSceneNode() for _ in range(10 * churns)]
        driver.beginScene()
        smgr.drawAll()
        driver.endScene()
        for node in visitors:
            node.remove()

    seconds = median_seconds(frame, 5, driver.createScreenShot)
    calls = driver.getFrameStats().drawCalls
    device.drop()
    return calls, seconds


def calls() -> None:
    """Print what the calls that a game makes most cost."""
    device = irr.createDevice(video.EDT_NULL)
    nodes, adding = fill(device.getSceneManager(), 0)
    sprites = [node for node in nodes if isinstance(node, scene.ISpriteSceneNode)]
    tinting = median_seconds(lambda: [node.setColor((255, 9, 99, 199)) for node in sprites], 1)
    choosing = median_seconds(lambda: [node.setRegion(REGIONS[3]) for node in sprites], 1)
    print(f"adding a node {1e6 * adding / COUNT:.1f} us")
    print(f"setColor {1e6 * tinting / len(sprites):.1f} us, setRegion {1e6 * choosing / len(sprites):.1f} us")
    device.drop()


def main() -> None:
    """Print the table."""
    print(f"{'scene':<28}{'draw calls':>12}{'frame ms':>10}{'without GL':>12}")
    for name, depth, churns in (
        ("one depth", 0, False),
        ("random depths", 100, False),
        ("random depths, ten replaced", 100, True),
    ):
        count, seconds = frames(video.EDT_OPENGL, depth, churns)
        _, without_gl = frames(video.EDT_NULL, depth, churns)
        print(f"{name:<28}{count:>12}{1e3 * seconds:>10.1f}{1e3 * without_gl:>12.1f}")
    calls()


if __name__ == "__main__":
    main()
