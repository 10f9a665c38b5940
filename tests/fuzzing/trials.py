"""The child process of a campaign, which damages files and tries them.

It writes the names of the readers as a line of JSON. Then for each line `READER NUMBER` that it reads, it
writes one with the outcome. Number 0 and those below it are the sound files.
"""

import faulthandler
import functools
import json
import logging
import random
import resource
import signal
import sys
import time
import traceback
import warnings
from pathlib import Path

from numba.core import event

import irrpy as irr
from irrpy import gui, video
from tests.fuzzing import assets, documents, models, uses
from tests.scenes import describe

READERS = {
    "bsp": (models.bsp, uses.level),
    "entities": (models.entities, uses.level),
    "scripts": (models.scripts, uses.level),
    "gltf": (models.gltf, uses.model),
    "obj": (models.obj, uses.model),
    "mtl": (models.mtl, uses.model),
    "md2": (models.md2, uses.model),
    "md3": (models.md3, uses.model),
    "player": (models.player, uses.player),
    "b3d": (models.b3d, uses.model),
    "x": (models.x, uses.model),
    "3ds": (models.three_ds, uses.model),
    "stl": (models.stl, uses.model),
    "ply": (models.ply, uses.model),
    "collada": (models.collada, uses.model),
    "irrmesh": (models.irrmesh, uses.model),
    "scene": (documents.yaml_scenes, uses.scene_file),
    "scene-values": (documents.scene_values, uses.scene_file),
    "irr": (documents.irr_scenes, uses.scene_file),
    "gui": (documents.yaml_guis, uses.gui_file),
    "xml-gui": (documents.xml_guis, uses.gui_file),
    "attributes": (documents.attributes, uses.attributes),
    "bitmap-font": (assets.bitmap_fonts, uses.font),
    "truetype": (assets.truetype, uses.font),
    "tga": (assets.tga, uses.image),
    "image": (assets.images, uses.image),
    "height-map": (assets.height_maps, uses.height_map),
    "archive": (assets.archives, uses.archive),
}
WAITING = 900  # Seconds by the clock, for a hang that takes no CPU.
DRIVERS = {"opengl": video.EDT_OPENGL, "software": video.EDT_SOFTWARE}


@functools.cache
def _originals(reader):
    return READERS[reader][0]()


def files_of(reader, number):
    """The same reader and number always give the same files."""
    originals = _originals(reader)
    if number <= 0:
        sound = originals[-number % len(originals)]
        return sound.pack(sound.parts)
    rng = random.Random(f"{reader} {number}")
    return rng.choice(originals).damaged(rng)


class Bench:
    """A device that is cleared for each trial, since a new one would compile its shaders again."""

    def __init__(self, driver, folder):
        self.device = irr.createDevice(DRIVERS[driver], (64, 48), stencilbuffer=True, headless=True)
        self.device.getTimer().stop()
        self.folder = folder

    def outcome(self, reader, files):
        """Return "used" or "refused". Whatever is raised is a fault."""
        documents.write_files(self.folder, files)
        self._clear()
        before = self._state()
        steps = READERS[reader][1](self.device, self.folder / next(iter(files)))
        try:
            next(steps)
        except irr.LoadError:
            assert self._state() == before, "a failed load changed something"
            return "refused"
        next(steps, None)
        return "used"

    def _clear(self):
        device = self.device
        smgr, files, environment = (
            device.getSceneManager(),
            device.getFileSystem(),
            device.getGUIEnvironment(),
        )
        device.getTimer().setTime(0)
        smgr.clear()
        root = smgr.getRootSceneNode()
        root.removeAnimators()
        for component in root.getComponents():
            root.removeComponent(component)
        smgr.getMeshCache().clear()
        environment.clear()
        environment.setSkin(skin := environment.createSkin(gui.EGST_COMPACT))
        skin.drop()
        device.getVideoDriver().removeAllTextures()
        while files.getFileArchiveCount():
            files.removeFileArchive(0)
        files.addFileArchive(self.folder)
        smgr.addLightSceneNode(position=(5, 9, -20))
        smgr.addCameraSceneNode(position=(1, 2, -15), lookat=(0, 0, 0))

    def _state(self):
        smgr, driver = self.device.getSceneManager(), self.device.getVideoDriver()
        environment = self.device.getGUIEnvironment()
        skin = environment.getSkin()
        return (
            (describe(smgr), smgr.getMeshCache().getMeshCount(), driver.getTextureCount(), driver.getFog()),
            (environment.getRootGUIElement().getChildren(), skin, skin.getColor(gui.EGDC_3D_FACE)),
            self.device.getFileSystem().getFileArchiveCount(),
        )


class Fuse(event.Listener):
    """Ends the process, with a traceback, after some seconds on the CPU. Compiling kernels does not count."""

    def __init__(self):
        self._paused, self._compiling = [], 0.0
        for number in signal.SIGPROF, signal.SIGALRM:
            faulthandler.register(number, all_threads=False, chain=True)
        event.register("numba:compiler_lock", self)

    def set(self, seconds):
        """Return the seconds that were left."""
        return signal.setitimer(signal.ITIMER_PROF, seconds)[0]

    def clock(self):
        return time.process_time() - self._compiling

    def on_start(self, _):
        self._paused.append((self.set(0), self.clock()))

    def on_end(self, _):
        left, then = self._paused.pop()
        self._compiling = time.process_time() - then
        self.set(left)


def _listen(faults):
    """Note what goes wrong without raising: a warning of NumPy's, an error of OpenGL's or of a finalizer."""
    warnings.simplefilter("always")
    warnings.showwarning = lambda warning, *_: faults.append(_fault(warning, traceback.extract_stack()[:-2]))
    sys.unraisablehook = lambda failed: faults.append(_raised(failed.exc_value))
    handler = logging.Handler(logging.ERROR)
    handler.addFilter(lambda record: record.getMessage().startswith("OpenGL reported error"))
    handler.emit = lambda record: faults.append((record.getMessage(), ""))
    logging.getLogger("irrpy").addHandler(handler)
    logging.getLogger("irrpy").propagate = False


def _fault(error, stack):
    """A line that tells one cause from another, and the whole story."""
    ours = [each for each in stack if Path(irr.__file__).parent in Path(each.filename).parents] or stack
    cause = f"{type(error).__name__} at {Path(ours[-1].filename).name}:{ours[-1].lineno}"
    return cause, "".join(traceback.format_list(stack[-8:])) + repr(error)[:400]


def _raised(error):
    return _fault(error, traceback.extract_tb(error.__traceback__))


def serve(driver, folder, seconds, memory):
    faulthandler.enable()
    bench, fuse, faults = Bench(driver, folder), Fuse(), []
    _listen(faults)
    in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (in_use + memory, resource.getrlimit(resource.RLIMIT_AS)[1]))
    print(json.dumps({reader: len(_originals(reader)) for reader in READERS}), flush=True)
    for reader, number in map(str.split, sys.stdin):
        start, files = fuse.clock(), files_of(reader, int(number))
        fuse.set(seconds)
        signal.alarm(WAITING)
        try:
            outcome = bench.outcome(reader, files)
        except Exception as error:
            outcome = "raised"
            faults.insert(0, _raised(error))
        fuse.set(0)
        signal.alarm(0)
        print(json.dumps([outcome, fuse.clock() - start, *(faults[0] if faults else ("", ""))]), flush=True)
        faults.clear()
        if outcome == "raised":
            bench.device.drop()
            bench = Bench(driver, folder)


if __name__ == "__main__":
    serve(sys.argv[1], Path(sys.argv[2]), float(sys.argv[3]), int(sys.argv[4]))
