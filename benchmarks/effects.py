"""Frame times of particles and billboards: python benchmarks/effects.py [WORD...]

Each scene is drawn at 640x360, and its clock goes on by 16 ms a frame. A time is the median of five rounds,
and a round ends by reading the picture. Only Irrlicht's own API is used, so the script can run there too.
"""

import functools
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

import irrpy as irr
from irrpy import core, video

STEP, LIFE = 16, 2000
Vector, Size, Color = core.vector3df, core.dimension2df, video.SColor


def glows(driver: Any, count: int) -> list[Any]:
    """Return soft discs of several colours."""
    y, x = np.mgrid[-1:1:64j, -1:1:64j]
    disc, textures = np.clip(1 - np.hypot(x, y), 0, 1)[..., None], []
    with tempfile.TemporaryDirectory() as folder:
        for number in range(count):
            path = Path(folder, f"glow{number}.png")
            Image.fromarray((disc * (255, 200 - 50 * number, 60 * number, 255)).astype(np.uint8)).save(path)
            textures.append(driver.getTexture(str(path)))
    return textures


def dress(node: Any, texture: Any, kind: video.E_MATERIAL_TYPE) -> None:
    """Give a node an unlit material."""
    node.setMaterialFlag(video.EMF_LIGHTING, False)
    node.setMaterialFlag(video.EMF_ZWRITE_ENABLE, kind == video.EMT_SOLID)
    node.setMaterialTexture(0, texture)
    node.setMaterialType(kind)


def particles(smgr: Any, systems: int, each: int, size: float) -> None:
    """Add fountains that fall and fade, with so many live particles each."""
    texture, rng, rate = glows(smgr.getVideoDriver(), 1)[0], random.Random(0), each * 1000 // LIFE
    reach = 20 if systems < 10 else 1
    for _ in range(systems):
        node = smgr.addParticleSystemSceneNode(False)
        node.setPosition(Vector(rng.uniform(-70, 70), rng.uniform(-50, 10), rng.uniform(0, 40)))
        box = core.aabbox3df(-reach, 0, -reach, reach, 1, reach)
        colors, sizes = (Color(255, 90, 90, 90), Color(255, 255, 255, 255)), [Size(size, size)] * 2
        emitter = node.createBoxEmitter(box, Vector(0, 0.06, 0), rate, rate, *colors, LIFE, LIFE, 30, *sizes)
        node.setEmitter(emitter)
        emitter.drop()
        for affector in (
            node.createGravityAffector(Vector(0, -0.02, 0), LIFE),
            node.createFadeOutParticleAffector(),
        ):
            node.addAffector(affector)
            affector.drop()
        dress(node, texture, video.EMT_TRANSPARENT_ADD_COLOR)
        for now in range(0, LIFE + 1, STEP):
            node.doParticleSystem(now + 1)


def billboards(smgr: Any, kind: video.E_MATERIAL_TYPE, textures: int) -> None:
    """Scatter 5,000 billboards, each with its own size and colours."""
    images, rng = glows(smgr.getVideoDriver(), textures), random.Random(0)
    for _ in range(5000):
        place = Vector(rng.uniform(-120, 120), rng.uniform(-70, 70), rng.uniform(0, 100))
        size, colors = rng.uniform(2, 5), [Color(255, *rng.choices(range(100, 256), k=3)) for _ in range(2)]
        dress(
            smgr.addBillboardSceneNode(None, Size(size, size), place, -1, *colors), rng.choice(images), kind
        )


SCENES = {
    "50,000 particles, 1 pixel": functools.partial(particles, systems=4, each=12_500, size=0.5),
    "50,000 particles, 2 pixels": functools.partial(particles, systems=4, each=12_500, size=1),
    "50,000 particles, 4 pixels": functools.partial(particles, systems=4, each=12_500, size=2),
    "50,000 particles, 10 pixels": functools.partial(particles, systems=4, each=12_500, size=5),
    "500 systems of 40 particles": functools.partial(particles, systems=500, each=40, size=2),
    **{
        f"5,000 billboards, {name}, {textures} texture{'s' * (textures > 1)}": functools.partial(
            billboards, kind=kind, textures=textures
        )
        for name, kind in (
            ("solid", video.EMT_SOLID),
            ("added", video.EMT_TRANSPARENT_ADD_COLOR),
            ("alpha", video.EMT_TRANSPARENT_ALPHA_CHANNEL),
        )
        for textures in (1, 4)
    },
}


def milliseconds(device: Any, name: str) -> float:
    """Return the time of a frame of one scene."""
    driver, smgr, timer = device.getVideoDriver(), device.getSceneManager(), device.getTimer()
    smgr.clear()
    smgr.addCameraSceneNode(None, Vector(0, 0, -100), Vector(0, 0, 0))
    SCENES[name](smgr)
    now, rounds = LIFE, []
    for _ in range(6):
        start = time.perf_counter()
        for _ in range(5):
            now += STEP
            timer.setTime(now)
            driver.beginScene(True, True, Color(255, 0, 0, 0))
            smgr.drawAll()
            driver.endScene()
        driver.createScreenShot().drop()
        rounds.append((time.perf_counter() - start) * 1000 / 5)
    return statistics.median(rounds[1:])


def main() -> None:
    """Print the table."""
    device = irr.createDevice(video.EDT_OPENGL, core.dimension2du(640, 360))
    device.getLogger().setLogLevel(irr.ELL_ERROR)
    device.getTimer().stop()
    for name in SCENES:
        if all(word in name for word in sys.argv[1:]):
            print(f"{name:<40}{milliseconds(device, name):>8.1f} ms")
    device.drop()


if __name__ == "__main__":
    main()
