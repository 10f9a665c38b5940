"""A data set of colour, depth and id images, rendered on every core: render_dataset.py [FOLDER [COUNT]].

It needs no display and no graphics library.
"""

import argparse
import functools
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from common import MEDIA

import irrpy as irr
from irrpy import video

SIZE = 320, 240
THINGS = 8


@functools.cache
def worker_device() -> irr.IrrlichtDevice:
    """Return this process's device, which keeps its textures from one picture to the next."""
    os.environ["IRRPY_THREADS"] = "1"  # The pool has a process for each core already.
    return irr.createDevice(video.EDT_SOFTWARE, SIZE, headless=True)


def arrange(device: irr.IrrlichtDevice, random: np.random.Generator) -> None:
    """Scatter crates and balls, with the ids 1 and up, on a floor whose id is 0."""
    smgr, wood = device.getSceneManager(), device.getVideoDriver().getTexture(MEDIA / "crate.png")
    smgr.clear()
    smgr.addCubeSceneNode(1, id=0, position=(0, -0.5, 0), scale=(120, 1, 120))
    for number in range(1, THINGS + 1):
        (x, z), size = random.uniform(-30, 30, 2), random.uniform(8, 16)
        if number % 2:
            crate = smgr.addCubeSceneNode(size, id=number, position=(x, size / 2, z))
            crate.setRotation((0, random.uniform(0, 90), 0))
            crate.setMaterialTexture(0, wood)
        else:
            paint = smgr.addSphereSceneNode(size / 2, id=number, position=(x, size / 2, z)).getMaterial(0)
            paint.ColorMaterial = video.ECM_NONE
            paint.DiffuseColor = paint.AmbientColor = video.SColor(255, *random.integers(40, 256, 3))
    angle = random.uniform(0, 2 * np.pi)
    smgr.addCameraSceneNode(position=(60 * np.cos(angle), 35, 60 * np.sin(angle)), lookat=(0, 0, 0))
    smgr.addLightSceneNode(position=(40, 90, -30), radius=70)
    smgr.setAmbientLight((0.3, 0.3, 0.35))


def render(folder: Path, number: int) -> None:
    """Save one scene. Its number is its seed, so any worker would draw the same."""
    device = worker_device()
    driver, smgr = device.getVideoDriver(), device.getSceneManager()
    arrange(device, np.random.default_rng(number))
    driver.beginScene(True, True, video.SColor(255, 150, 190, 230))
    smgr.drawAll()
    driver.endScene()

    picture = driver.createScreenShot()
    driver.writeImageToFile(picture, folder / f"{number:04}_color.png")
    picture.drop()
    np.save(folder / f"{number:04}_depth.npy", driver.readDepth())  # World units, infinite in the sky.
    np.save(folder / f"{number:04}_id.npy", smgr.renderIDs(byUUID=False).astype(np.int16))  # -1 in the sky.


if __name__ == "__main__":  # A worker that is not forked imports this file anew.
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("dataset"))
    parser.add_argument("count", nargs="?", type=int, default=32)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor() as pool:
        done = list(pool.map(functools.partial(render, options.folder), range(options.count)))
    print(f"{len(done)} sets of colour, depth and id images are in {options.folder}")
