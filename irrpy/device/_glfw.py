"""GLFW's process-wide state, and the lives of its windows."""

import atexit
import logging
import os
from collections import deque
from typing import Any

import glfw

from irrpy.core._errors import DeviceError
from irrpy.core._reference import dropped_error
from irrpy.device._display import window_owner
from irrpy.device._xlib import Server

_log = logging.getLogger("irrpy")

_process = os.getpid()
_polling = _has_opened_a_window = False
_doomed: deque["NativeWindow"] = deque()
_open: set["NativeWindow"] = set()
x_server: Server | None = None  # Once GLFW is connected to one.


def connect(prefer_x11: bool) -> str | None:
    """Connect to the display, once for the process. Return why that failed, if it did."""
    global x_server
    if os.getpid() != _process:
        return "a forked process cannot share its parent's connection to the display"
    if not _is_connection_usable():
        return "the connection to the display was lost"
    glfw.set_error_callback(_log_error)
    if prefer_x11 and glfw.platform_supported(glfw.PLATFORM_X11):
        glfw.init_hint(glfw.PLATFORM, glfw.PLATFORM_X11)
    if not glfw.init():
        return _last_error()
    if x_server is None and glfw.get_platform() == glfw.PLATFORM_X11:
        x_server = Server(glfw.get_x11_display(), _note_missing)
    return None


def disconnect_if_unused() -> bool:
    """Leave the display, if there has never been a window on it. Return whether that was so."""
    if _has_opened_a_window or os.getpid() != _process:
        return False
    glfw.terminate()
    return True


def poll() -> None:
    """Run the callbacks of every window for the events that have arrived."""
    global _polling
    if not _is_connection_usable():
        return
    window_owner.check()
    try:
        _polling = True
        glfw.poll_events()
    finally:
        _polling = False
    if _doomed:
        _destroy_doomed()


class NativeWindow:
    """A window, made with some of GLFW's hints."""

    def __init__(self, size: tuple[int, int], fullscreen: bool, hints: dict[int, int]) -> None:
        global _has_opened_a_window
        _destroy_doomed()
        glfw.default_window_hints()
        for hint, value in {glfw.RESIZABLE: False, **hints}.items():
            glfw.window_hint(hint, value)
        monitor = glfw.get_primary_monitor() if fullscreen else None
        self._handle = glfw.create_window(*size, "irrpy", monitor, None)
        if not self._handle:
            raise DeviceError(f"the display refused a window ({_last_error()})")
        self.x11_id: int = glfw.get_x11_window(self._handle) if x_server else 0
        self.is_open = _has_opened_a_window = True
        self._is_missing = False
        _open.add(self)

    @property
    def handle(self) -> Any:
        """GLFW's pointer to the window."""
        if not self.is_open:
            raise dropped_error("window")
        window_owner.check()
        return self._handle

    def is_reachable(self) -> bool:
        """Return False once another program has destroyed the window, or if it is a parent process's."""
        return self.is_open and not self._is_missing and _is_connection_usable()

    def destroy(self) -> None:
        """Destroy the window; after the next poll if this is a callback or another thread, as GLFW asks."""
        self.is_open = False
        if _polling or not window_owner.is_this_thread():
            _doomed.append(self)
        else:
            _open.discard(self)
            self._free()

    def _free(self) -> None:
        if _is_connection_usable():
            glfw.destroy_window(self._handle)


def _is_connection_usable() -> bool:
    return os.getpid() == _process and not (x_server and x_server.is_lost)


def _note_missing(x11_id: int) -> None:
    for window in list(_open):
        window._is_missing |= window.x11_id == x11_id


def _destroy_doomed() -> None:
    for _ in range(len(_doomed)):
        _doomed.popleft().destroy()


def _log_error(code: int, description: bytes) -> None:
    _log.debug("GLFW: %s", description.decode(errors="replace"))


def _last_error() -> str:
    _, description = glfw.get_error()
    return description.decode(errors="replace") if description else "no cause given"


@atexit.register
def _restore_video_modes() -> None:
    """Leave full screen: the system closes the windows of a process that ends, but keeps their video mode."""
    for window in list(_open) if _is_connection_usable() else ():
        if glfw.get_window_monitor(window._handle):
            glfw.set_window_monitor(window._handle, None, 0, 0, 1, 1, glfw.DONT_CARE)
