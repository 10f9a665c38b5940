"""Load and frame times of Quake III levels: python benchmarks/levels.py [GAME_FOLDER]

A load is the mesh, the level node and its collision selector, with no image in the cache. A frame is the
median of a full turn at the first spawn point, at 640x480, after one turn in which shaders compile.
"""

import math
import statistics
import sys
import time
import zipfile
from pathlib import Path

import irrpy as irr
from irrpy import core, video

STEPS = 8


def measure(device: irr.IrrlichtDevice, name: str) -> tuple[float, float, int]:
    """Return a level's seconds to load, milliseconds a frame and draw calls."""
    driver, smgr = device.getVideoDriver(), device.getSceneManager()
    smgr.clear()
    smgr.getMeshCache().clear()
    driver.removeAllTextures()
    began = time.perf_counter()
    level = smgr.getMesh(name)
    smgr.addQuake3LevelSceneNode(level).createCollisionSelector().drop()
    loaded = time.perf_counter() - began

    camera = smgr.addCameraSceneNode(position=level.getSpawnPoints()[0].position)
    camera.setFarValue(30_000)
    times, calls = [], []
    for step in range(2 * STEPS):
        angle, began = math.tau * step / STEPS, time.perf_counter()
        camera.setTarget(camera.getPosition() + core.vector3df(math.cos(angle), 0, math.sin(angle)))
        driver.beginScene()
        smgr.drawAll()
        driver.endScene()
        driver.createScreenShot().drop()
        times.append(1000 * (time.perf_counter() - began))
        calls.append(driver.getFrameStats().drawCalls)
    return loaded, statistics.median(times[STEPS:]), statistics.median_low(calls)


def main(folder: str = "/usr/share/games/openarena/baseoa") -> None:
    """Print the median and the worst of each figure."""
    with irr.createDevice(video.EDT_OPENGL, (640, 480), headless=True) as device:
        names = set()
        for path in sorted(Path(folder).glob("*.pk3"), reverse=True):
            device.getFileSystem().addFileArchive(path)
            with zipfile.ZipFile(path) as archive:
                names |= {name.lower() for name in archive.namelist() if name.endswith(".bsp")}
        measure(device, min(names))  # Loads the kernels.
        results = {name: measure(device, name) for name in sorted(names)}
    for column, title in enumerate(("load s", "frame ms", "draw calls")):
        figures = {name: result[column] for name, result in results.items()}
        worst = max(figures, key=figures.get)
        median = statistics.median(figures.values())
        print(f"{title:10} median {median:6.2f}, worst {figures[worst]:6.2f} ({worst})")


if __name__ == "__main__":
    main(*sys.argv[1:])
