"""Load and frame times of a terrain: python benchmarks/terrain.py [SIDE...]

The ground has a texture and a detail map, and is seen at 640x360 from a little above it. A round of frames
ends with a read of the picture, so that queued work counts. The script uses only Irrlicht's API, with
positional arguments, so that it runs unchanged on a binding of that engine.
"""

import math
import statistics
import sys
import tempfile
import time
from collections.abc import Callable

import numpy as np
from PIL import Image

import irrpy as irr
from irrpy import core, video

SPACING, RISE, FRAMES, ROUNDS = 20.0, 4.0, 30, 5


def write_pictures(folder: str, side: int) -> None:
    """Write a height map of hills upon hills, a texture and a detail map."""
    random = np.random.default_rng(1)
    z, x = np.indices((side, side))
    heights = sum(
        np.sin(x * rate + random.uniform(0, 6)) * np.cos(z * rate + random.uniform(0, 6)) * 1.2 / rate
        for rate in (0.02, 0.047, 0.11, 0.23)
    )
    pictures = {
        "heights": np.dstack([128 + heights] * 3),
        "grass": random.uniform((40, 90, 20), (90, 160, 60), (256, 256, 3)),
        "detail": random.uniform(90, 160, (128, 128, 3)),
    }
    for name, pixels in pictures.items():
        Image.fromarray(pixels.astype(np.uint8)).save(f"{folder}/{name}.png")


def frame_time(device: "irr.IrrlichtDevice", place_camera: Callable[[int], None]) -> float:
    """Return the milliseconds of a frame, in the median round."""
    driver, smgr, rounds = device.getVideoDriver(), device.getSceneManager(), []
    for _ in range(1 + ROUNDS):
        began = time.perf_counter()
        for number in range(FRAMES):
            device.run()
            place_camera(number)
            driver.beginScene(True, True, video.SColor(255, 110, 150, 220))
            smgr.drawAll()
            driver.endScene()
        driver.createScreenShot().drop()
        rounds.append(1000 * (time.perf_counter() - began) / FRAMES)
    return statistics.median(rounds[1:])


def measure(device: "irr.IrrlichtDevice", side: int) -> None:
    """Print the figures of a terrain with `side` by `side` heights."""
    driver, smgr, width = device.getVideoDriver(), device.getSceneManager(), SPACING * (side - 1)
    smgr.clear()
    with tempfile.TemporaryDirectory() as folder:
        write_pictures(folder, side)
        origin, scale = core.vector3df(0, 0, 0), core.vector3df(SPACING, RISE, SPACING)
        began = time.perf_counter()
        terrain = smgr.addTerrainSceneNode(f"{folder}/heights.png", None, -1, origin, origin, scale)
        terrain.scaleTexture(1.0, side / 8)
        terrain.getMesh()  # Nothing is put off until the first frame.
        loaded = time.perf_counter() - began
        terrain.setMaterialTexture(0, driver.getTexture(f"{folder}/grass.png"))
        terrain.setMaterialTexture(1, driver.getTexture(f"{folder}/detail.png"))
    terrain.setMaterialFlag(video.EMF_LIGHTING, False)
    terrain.setMaterialType(video.EMT_DETAIL_MAP)
    camera = smgr.addCameraSceneNode()
    camera.setFarValue(2 * width)

    def circle(number: int) -> None:
        angle = 0.8 + number / 50
        x, z = width * (0.5 + 0.35 * math.sin(angle)), width * (0.5 + 0.35 * math.cos(angle))
        camera.setPosition(core.vector3df(x, 260 * RISE, z))
        camera.setTarget(core.vector3df(width / 2, 0, width / 2))

    circle(0)
    still = frame_time(device, lambda number: None)
    triangles = driver.getPrimitiveCountDrawn()
    moving = frame_time(device, circle)
    print(f"{side:5} {loaded:8.2f} {still:9.2f} {moving:10.2f} {triangles:10}", flush=True)


def main(*sides: str) -> None:
    """Print a line for each size."""
    device = irr.createDevice(video.EDT_OPENGL, core.dimension2du(640, 360))
    print(" side   load s  still ms  moving ms  triangles", flush=True)
    for side in sides or ("129", "513", "2049"):
        measure(device, int(side))
    device.drop()


if __name__ == "__main__":
    main(*sys.argv[1:])
