"""Frame times of plain retained-mode programs: python benchmarks/scenes.py [--software] [NAME...]

Each scene runs in a process of its own, at 640x360. A time is the median of five rounds, and a round ends
by reading the picture, so that queued work counts. The last column is the same scene drawn node by node.
"""

import math
import multiprocessing
import random
import resource
import statistics
import sys
import time
from collections.abc import Callable

import numpy as np

import irrpy as irr
from irrpy import core, scene, video

Step = Callable[[int], None]


def textures(driver: video.IVideoDriver, count: int) -> list[video.ITexture]:
    """Return textures of one colour each."""
    colours = np.random.default_rng(0).integers(60, 256, (count, 3), np.uint8)
    return [driver.addTexture(f"{rgb}", video.IImage.fromArray(np.tile(rgb, (32, 32, 1)))) for rgb in colours]


def cubes(smgr: scene.ISceneManager, count: int) -> list[scene.IMeshSceneNode]:
    """Scatter unlit cubes with eight textures."""
    skins, rng, nodes = textures(smgr.getVideoDriver(), 8), random.Random(0), []
    for number in range(count):
        nodes.append(smgr.addCubeSceneNode(2.0, position=[rng.uniform(-200, 200) for _ in "xyz"]))
        nodes[-1].setMaterialFlag(video.EMF_LIGHTING, False)
        nodes[-1].setMaterialTexture(0, skins[number % 8])
    return nodes


def spin(node: scene.ISceneNode) -> None:
    """Give a node a rotation animator of its own."""
    animator = node.getSceneManager().createRotationAnimator((0.2, 0.3, 0.0))
    node.addAnimator(animator)
    animator.drop()


def orbit(smgr: scene.ISceneManager) -> Step:
    """Add a camera, and return the step that moves it."""
    camera = smgr.addCameraSceneNode(lookat=(0, 0, 0))
    return lambda frame: camera.setPosition((500 * math.sin(frame / 50), 0, -500 * math.cos(frame / 50)))


def tiny(smgr: scene.ISceneManager) -> Step:
    """One cube."""
    (cube,) = cubes(smgr, 1)
    cube.setPosition((0, 0, 0))
    cube.setScale((40, 40, 40))
    return orbit(smgr)


def static(smgr: scene.ISceneManager) -> Step:
    """10,000 cubes under a moving camera."""
    cubes(smgr, 10_000)
    return orbit(smgr)


def animated(smgr: scene.ISceneManager) -> Step:
    """10,000 spinning cubes."""
    for cube in cubes(smgr, 10_000):
        spin(cube)
    return orbit(smgr)


def scripted(smgr: scene.ISceneManager) -> Step:
    """2,000 cubes, each moved by a call."""
    nodes = cubes(smgr, 2_000)
    orbit(smgr)(0)

    def step(frame: int) -> None:
        for number, node in enumerate(nodes):
            node.setPosition(core.vector3df(number % 50 * 8 - 200, number // 50 * 8 - 160, frame % 100))

    return step


def hierarchy(smgr: scene.ISceneManager) -> Step:
    """100,000 spinning cubes, ten to a parent, on the null driver."""
    rng, nodes = random.Random(0), []
    for number in range(100_000):
        parent = nodes[number // 10 - 1] if number >= 10 else None
        nodes.append(smgr.addCubeSceneNode(2.0, parent, position=[rng.uniform(-60, 60) for _ in "xyz"]))
        spin(nodes[-1])
    return orbit(smgr)


def sprites(smgr: scene.ISceneManager) -> Step:
    """5,000 calls of draw2DImage."""
    driver = smgr.getVideoDriver()
    (skin,), source = textures(driver, 1), core.recti(0, 0, 8, 8)
    spots = [core.position2di(number * 37 % 620, number * 91 % 350) for number in range(5_000)]

    def step(frame: int) -> None:
        for spot in spots:
            driver.draw2DImage(skin, spot, source)

    return step


SCENES = {build.__name__: build for build in (tiny, static, animated, scripted, hierarchy, sprites)}


def frame_ms(device: irr.IrrlichtDevice, step: Step, frames: int, rounds: int) -> float:
    """Return the median time of a frame, after one round to warm up."""
    driver, smgr, timer, times = device.getVideoDriver(), device.getSceneManager(), device.getTimer(), []
    for _ in range(rounds + 1):
        began = time.perf_counter()
        for _ in range(frames):
            timer.setTime(timer.getTime() + 16)
            device.run()
            driver.beginScene()
            step(timer.getTime() // 16)
            smgr.drawAll()
            driver.endScene()
        driver.createScreenShot().drop()
        times.append(1000 * (time.perf_counter() - began) / frames)
    return statistics.median(times[1:])


def measure(name: str) -> str:
    """Return a scene's row of the table."""
    drawing = video.EDT_SOFTWARE if "--software" in sys.argv else video.EDT_OPENGL
    with irr.createDevice(video.EDT_NULL if name == "hierarchy" else drawing, (640, 360)) as device:
        device.getTimer().stop()
        began = time.perf_counter()
        step = SCENES[name](device.getSceneManager())
        built = time.perf_counter() - began
        batched, calls = frame_ms(device, step, 30, 5), device.getVideoDriver().getFrameStats().drawCalls
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
        device.getSceneManager().setBatchingEnabled(False)
        alone = frame_ms(device, step, 30 if name in ("tiny", "sprites") else 1, 1)
    return f"{name:10} {batched:9.2f} {calls:6} {built:8.2f} {peak:8} {alone / batched:10.1f}x"


if __name__ == "__main__":
    print("scene       frame ms  draws  build s  peak MB  unbatched")
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        for row in pool.imap(measure, [word for word in sys.argv[1:] if word != "--software"] or SCENES):
            print(row, flush=True)
