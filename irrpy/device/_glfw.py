"""GLFW's process-wide state, and the contexts of its windows."""

import atexit
import logging
import os
import sys
import threading
from collections import deque
from typing import Any

import glfw

from irrpy.core._errors import DeviceError
from irrpy.core._reference import dropped_error
from irrpy.device._context import NativeContext, release_current

_log = logging.getLogger("irrpy")

_HINTS = {
    glfw.CONTEXT_VERSION_MAJOR: 3,
    glfw.CONTEXT_VERSION_MINOR: 3,
    glfw.OPENGL_PROFILE: glfw.OPENGL_CORE_PROFILE,
    glfw.OPENGL_FORWARD_COMPAT: sys.platform == "darwin",  # It needs this. Elsewhere it forbids thick lines.
    glfw.DEPTH_BITS: 24,
    glfw.STENCIL_BITS: 8,
    glfw.RESIZABLE: False,
}

_process = os.getpid()
_polling = False
_doomed: deque["WindowContext"] = deque()
_open: set["WindowContext"] = set()


def connect() -> str | None:
    """Connect to the display, once for the process. Return why that failed, if it did."""
    if os.getpid() != _process:
        return "a forked process cannot share its parent's connection to the display"
    glfw.set_error_callback(_log_error)
    return None if glfw.init() else _last_error()


def poll() -> None:
    """Run the callbacks of every window for the events that have arrived."""
    global _polling
    _polling = True
    try:
        glfw.poll_events()
    finally:
        _polling = False
    if _doomed:
        _destroy_doomed()


class WindowContext(NativeContext):
    """A window, with an OpenGL 3.3 core context."""

    has_window = True

    def __init__(self, size: tuple[int, int], fullscreen: bool) -> None:
        _destroy_doomed()
        release_current()  # GLFW binds the new context to inspect it
        glfw.default_window_hints()
        for hint, value in _HINTS.items():
            glfw.window_hint(hint, value)
        monitor = glfw.get_primary_monitor() if fullscreen else None
        self._handle = glfw.create_window(*size, "irrpy", monitor, None)
        if not self._handle:
            raise DeviceError(
                f"the display cannot open a window with OpenGL 3.3 ({_last_error()}). Install Mesa (Debian, "
                "Ubuntu: apt install libgl1 libgl1-mesa-dri) or your GPU's own driver, "
                "or pass headless=True to draw off screen."
            )
        self._thread = threading.get_ident()
        self.is_open = True
        _open.add(self)

    @property
    def handle(self) -> Any:
        """GLFW's pointer to the window."""
        if not self.is_open:
            raise dropped_error("window")
        return self._handle

    def bind(self) -> None:
        """Make the context current."""
        glfw.make_context_current(self.handle)

    def unbind(self) -> None:
        """Leave this thread with no context."""
        glfw.make_context_current(None)

    def function_address(self, name: str) -> int:
        """Return the address of a GL function."""
        return glfw.get_proc_address(name) or 0

    def swap_buffers(self) -> None:
        """Show the default framebuffer."""
        glfw.swap_buffers(self.handle)

    def destroy(self) -> None:
        """Destroy the window; after the next poll if this is a callback or another thread, as GLFW asks."""
        self.is_open = False
        if _polling or threading.get_ident() != self._thread:
            _doomed.append(self)
        else:
            _open.discard(self)
            glfw.destroy_window(self._handle)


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
    for window in list(_open) if os.getpid() == _process else ():
        if glfw.get_window_monitor(window._handle):
            glfw.set_window_monitor(window._handle, None, 0, 0, 1, 1, glfw.DONT_CARE)
