"""Getting the engine's kernels ready without blocking the window."""

from __future__ import annotations

import math
import threading
import time
from typing import Self

import irrpy as irr
from irrpy import video

_POLL_SECONDS = 0.05
_WARM_SECONDS = 2.0  # Kernels that are on the disk already load sooner than this.
_TYPICAL_COLD_SECONDS = 8.0


class Rehearsal:
    """Draws and collides with a cube on a null device, in a thread of its own.

    A kernel compiles inside its first call, for seconds on the first run. Here that holds up no events.
    """

    def __init__(self) -> None:
        self._began = time.monotonic()
        self._cancelled = threading.Event()
        self._thread = threading.Thread(target=self._play, name="irrpy rehearsal")

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._cancelled.set()

    def is_running(self) -> bool:
        """Wait a moment for the end, and return whether it is still to come."""
        self._thread.join(_POLL_SECONDS)
        return self._thread.is_alive()

    def activity(self) -> str:
        """Return what to tell the user."""
        cold = time.monotonic() - self._began > _WARM_SECONDS
        return "Compiling kernels, on the first run only" if cold else "Loading kernels"

    def progress(self) -> float:
        """Return a guess that keeps growing toward 1."""
        return -math.expm1((self._began - time.monotonic()) / _TYPICAL_COLD_SECONDS)

    def _play(self) -> None:
        with irr.createDevice(video.EDT_NULL) as device:
            smgr = device.getSceneManager()
            mesh = smgr.addCubeSceneNode().getMesh()
            node, camera = smgr.addOctreeSceneNode(mesh), smgr.addCameraSceneNode(position=(0, 0, -20))
            smgr.drawAll()
            if self._cancelled.is_set():
                return
            world = smgr.createTriangleSelector(mesh, node)
            collider = smgr.createCollisionResponseAnimator(world, camera)
            collider.animateNode(camera, 0)
            collider.drop()
            world.drop()
