"""Getting the engine's kernels ready without blocking the window."""

import contextlib
import math
import threading
import time

import irrpy as irr
from irrpy import quake3, video

_POLL_SECONDS = 0.1
_WARM_SECONDS = 3.0  # Kernels that are on the disk already load sooner than this.
_TYPICAL_COLD_SECONDS = 12.0


class Rehearsal(threading.Thread):
    """Draws and collides on devices that nobody sees.

    A kernel compiles inside its first call, for seconds on the first run. Here that holds up no events.
    """

    def __init__(self) -> None:
        super().__init__(name="irrpy rehearsal")
        self._began = time.monotonic()

    def run(self) -> None:
        _try_a_cube()
        if time.thread_time() > _WARM_SECONDS:  # The rest is not worth its second when nothing compiles.
            with contextlib.suppress(irr.IrrError):  # What cannot be rehearsed compiles in the first frame.
                _try_a_level()

    def is_running(self) -> bool:
        """Wait a moment for the end, and return whether it is still to come."""
        self.join(_POLL_SECONDS)
        return self.is_alive()

    def activity(self) -> str:
        """Return what to tell the user."""
        cold = time.monotonic() - self._began > _WARM_SECONDS
        return "Compiling kernels, on the first run only" if cold else "Loading kernels"

    def progress(self) -> float:
        """Return a guess that keeps growing toward 1."""
        return -math.expm1((self._began - time.monotonic()) / _TYPICAL_COLD_SECONDS)


def _try_a_cube() -> None:
    with irr.createDevice(video.EDT_NULL) as device:
        smgr = device.getSceneManager()
        world = smgr.createTriangleSelectorFromBoundingBox(smgr.addCubeSceneNode())
        camera = smgr.addCameraSceneNode(position=(0, 0, -20))
        collider = smgr.createCollisionResponseAnimator(world, camera)
        camera.addAnimator(collider)
        collider.drop()
        world.drop()
        smgr.drawAll()


def _try_a_level() -> None:
    with irr.createDevice(windowSize=(16, 16), headless=True) as device:
        smgr = device.getSceneManager()
        device.getFileSystem().addFileArchive(quake3.DEMO_ARCHIVE)
        smgr.addQuake3LevelSceneNode(smgr.getMesh("maps/demo.bsp")).createCollisionSelector().drop()
        smgr.addCameraSceneNode()
        smgr.drawAll()
