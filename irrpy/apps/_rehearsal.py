"""Getting the engine's kernels ready without blocking the window."""

import contextlib
import math
import threading
import time
from collections.abc import Callable

import irrpy as irr
from irrpy import quake3, video

_POLL_SECONDS = 0.1
_WARM_SECONDS = 3.0  # Kernels that are on the disk already load sooner than this.
_TYPICAL_COLD_SECONDS = 12.0


class Rehearsal(threading.Thread):
    """Does some work on devices that nobody sees.

    A kernel compiles inside its first call, for seconds on the first run. Here that holds up no events.
    """

    def __init__(self, work: Callable[[video.E_DRIVER_TYPE], None], device: irr.IrrlichtDevice) -> None:
        """Begin the work, which is told the device's driver."""
        super().__init__(target=work, args=[device.getVideoDriver().getDriverType()], name="irrpy rehearsal")
        self._began = time.monotonic()
        self.start()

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


def draw_a_rectangle(kind: video.E_DRIVER_TYPE) -> None:
    """Rehearse what a driver needs to draw anything at all."""
    with irr.createDevice(kind, (16, 16), headless=True) as device:
        driver = device.getVideoDriver()
        driver.beginScene()
        driver.draw2DRectangle((255, 255, 255), (0, 0, 8, 8))
        driver.endScene()


def walk_a_level(kind: video.E_DRIVER_TYPE) -> None:
    """Rehearse drawing and colliding."""
    _try_a_cube()
    if time.thread_time() > _WARM_SECONDS:  # The rest is not worth its second when nothing compiles.
        with contextlib.suppress(irr.IrrError):  # What cannot be rehearsed compiles in the first frame.
            _try_a_level(kind)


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


def _try_a_level(kind: video.E_DRIVER_TYPE) -> None:
    with irr.createDevice(kind, (16, 16), headless=True) as device:
        smgr = device.getSceneManager()
        device.getFileSystem().addFileArchive(quake3.DEMO_ARCHIVE)
        smgr.addQuake3LevelSceneNode(smgr.getMesh("maps/demo.bsp")).createCollisionSelector().drop()
        smgr.addCameraSceneNode()
        smgr.drawAll()
