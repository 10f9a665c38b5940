"""A window with no OpenGL, which shows the software driver's pictures through X11."""

import os
import time
import weakref
from typing import Any

import glfw

from irrpy.core._arrays import Array
from irrpy.device import _glfw
from irrpy.device._display import window_owner
from irrpy.device._window import Window
from irrpy.device._window_guards import weak_callback
from irrpy.device._x11_image import ServerImage

_USUAL_REFRESH_RATE = 60


class _BareWindow(_glfw.NativeWindow):
    """A window and the last picture that it was given."""

    def __init__(self, size: tuple[int, int], fullscreen: bool) -> None:
        super().__init__(size, fullscreen, {glfw.CLIENT_API: glfw.NO_API})
        self._image: ServerImage | None = None
        try:
            self._fit(glfw.get_framebuffer_size(self.handle))
        except BaseException:
            self.destroy()
            raise
        glfw.set_window_refresh_callback(self.handle, weak_callback(self._on_exposure))

    def show(self, words: Array) -> None:
        if self.is_reachable():
            window_owner.check()
            image = self._fit((words.shape[1], words.shape[0]))
            image.write(words)
            image.put()

    def _on_exposure(self, handle: Any) -> None:
        if self._image and self.is_reachable():
            self._image.put()

    def _fit(self, size: tuple[int, int]) -> ServerImage:
        if self._image is None or self._image.size != size:
            assert _glfw.x_server is not None
            self._free_image()
            self._image = ServerImage(_glfw.x_server, self.x11_id, size)
        return self._image

    def _free_image(self) -> None:
        image, self._image = self._image, None
        if image:
            image.free()

    def _free(self) -> None:
        self._free_image()
        super()._free()


class _Presenter:
    """Owns a window until it is closed or becomes unreachable."""

    def __init__(self, native: _BareWindow, period: float) -> None:
        self._native, self._period, self._due = native, period, 0.0
        self._destroy = weakref.finalize(self, _destroy, native, os.getpid())
        self._destroy.atexit = False  # the program's own exit handlers may still draw

    def show(self, words: Array) -> None:
        if self._period:  # A plain X11 window hears of no vertical blank, so the clock stands in for it.
            now = time.monotonic()
            time.sleep(max(self._due - now, 0))
            self._due = max(self._due + self._period, now)
        self._native.show(words)

    def close(self) -> None:
        self._destroy()


class SoftwareWindow(Window):
    """It stays open for as long as its `presenter` lives."""

    def __init__(self, size: tuple[int, int], fullscreen: bool, vsync: bool, take_input: bool) -> None:
        native = _BareWindow(size, fullscreen)
        self.presenter = _Presenter(native, 1 / _refresh_rate() if vsync else 0)
        super().__init__(native, size, fullscreen, take_input)


def _refresh_rate() -> int:
    monitor = glfw.get_primary_monitor()
    rate = glfw.get_video_mode(monitor).refresh_rate if monitor else 0
    return rate if rate > 0 else _USUAL_REFRESH_RATE


def _destroy(native: _BareWindow, owner_process: int) -> None:
    if os.getpid() == owner_process:  # a forked child shares its parent's window and X connection
        native.destroy()
