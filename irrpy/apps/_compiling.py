"""Telling of a kernel that no rehearsal foresaw. It compiles in mid-frame, when nothing can be drawn."""

import contextlib
import threading
from collections.abc import Callable, Iterator

from numba.core import event

import irrpy as irr


@contextlib.contextmanager
def compiling_in_caption(device: irr.IrrlichtDevice, caption: Callable[[], str]) -> Iterator[None]:
    """Within a block, have the window's title say when this thread waits for the compiler."""
    with event.install_listener("numba:compile", _Teller(device, caption)):
        yield


class _Teller(event.Listener):  # type: ignore[misc]
    def __init__(self, device: irr.IrrlichtDevice, caption: Callable[[], str]) -> None:
        self._device, self._caption, self._thread = device, caption, threading.current_thread()
        self._depth = 0  # A kernel compiles those that it calls.

    def on_start(self, started: object) -> None:
        self._count(1)

    def on_end(self, ended: object) -> None:
        self._count(-1)

    def _count(self, change: int) -> None:
        if threading.current_thread() is self._thread:
            was_busy, self._depth = self._depth > 0, self._depth + change
            if was_busy != (self._depth > 0):
                notice = "" if was_busy else "Compiling kernels, on the first run only - "
                self._device.setWindowCaption(notice + self._caption())
