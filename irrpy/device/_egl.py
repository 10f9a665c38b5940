"""Off-screen OpenGL contexts, through EGL with no display server."""

import ctypes
import functools
import os
from collections.abc import Iterator
from ctypes import byref, c_char_p, c_int, c_uint, c_void_p
from typing import Any

from irrpy.core._errors import DeviceError
from irrpy.device._context import Context, NativeContext

_EXTENSIONS = 0x3055
_OPENGL_API = 0x30A2
_PLATFORM_DEVICE = 0x313F
_PLATFORM_SURFACELESS = 0x31DD
_MAJOR_VERSION, _MINOR_VERSION, _END = 0x3098, 0x30FB, 0x3038
_MOST_DEVICES = 32

_REMEDY = "Install Mesa (Debian, Ubuntu: apt install libegl1 libgl1-mesa-dri) or your GPU's own driver."


class _EGL:
    """The few EGL functions that a context needs."""

    def __init__(self) -> None:
        try:
            self.address_of = ctypes.CDLL("libEGL.so.1").eglGetProcAddress
        except (OSError, AttributeError) as error:
            raise DeviceError(f"drawing off screen with OpenGL needs EGL ({error}). {_REMEDY}") from None
        self.address_of.restype, self.address_of.argtypes = c_void_p, [c_char_p]
        handle, pointer = c_void_p, c_void_p
        self.query_string = self._load("eglQueryString", c_char_p, handle, c_int)
        self.query_devices = self._load("eglQueryDevicesEXT", c_uint, c_int, pointer, pointer)
        self.query_device_string = self._load("eglQueryDeviceStringEXT", c_char_p, handle, c_int)
        self.get_display = self._load("eglGetPlatformDisplayEXT", handle, c_uint, handle, pointer)
        self.initialize = self._load("eglInitialize", c_uint, handle, pointer, pointer)
        self.bind_api = self._load("eglBindAPI", c_uint, c_uint)
        self.create_context = self._load("eglCreateContext", handle, handle, handle, handle, pointer)
        self.make_current = self._load("eglMakeCurrent", c_uint, handle, handle, handle, handle)
        self.destroy_context = self._load("eglDestroyContext", c_uint, handle, handle)
        self.get_error = self._load("eglGetError", c_int)
        self.process_of_display: dict[int, int] = {}

    def _load(self, name: str, result: type, *arguments: type) -> Any:
        return ctypes.CFUNCTYPE(result, *arguments)(self.address_of(name.encode()) or 0)

    def displays(self) -> Iterator[int]:
        """Yield the displays on offer, GPUs first.

        The surfaceless platform is Mesa's, so on a server with another maker's GPU it would draw on the CPU.
        """
        extensions = (self.query_string(None, _EXTENSIONS) or b"").split()
        devices = self._devices() if b"EGL_EXT_platform_device" in extensions else []
        places: list[tuple[int, int | None]] = [(_PLATFORM_DEVICE, d) for d in devices if self._is_gpu(d)]
        if b"EGL_MESA_platform_surfaceless" in extensions:
            places.append((_PLATFORM_SURFACELESS, None))
        places += [(_PLATFORM_DEVICE, d) for d in devices if not self._is_gpu(d)]
        for platform, device in places:
            display = self.get_display(platform, device, None)
            if not display or self.process_of_display.get(display, os.getpid()) != os.getpid():
                continue  # after a fork, the parent's display would wait for threads that are gone
            # A display is never terminated: the whole process shares it, other libraries included.
            if self.initialize(display, None, None):
                self.process_of_display[display] = os.getpid()
                yield display

    def _devices(self) -> list[int]:
        devices, count = (c_void_p * _MOST_DEVICES)(), c_int()
        self.query_devices(_MOST_DEVICES, devices, byref(count))
        return [device for device in devices[: count.value] if device]

    def _is_gpu(self, device: int) -> bool:
        return b"EGL_MESA_device_software" not in (self.query_device_string(device, _EXTENSIONS) or b"")


_library = functools.cache(_EGL)


class _EGLContext(NativeContext):
    has_window = False

    def __init__(self, egl: _EGL, display: int, handle: int) -> None:
        self._egl, self._display, self._handle = egl, display, handle

    def bind(self) -> None:
        if not self._egl.make_current(self._display, None, None, self._handle):
            raise DeviceError(
                f"EGL could not make the context current (error {self._egl.get_error():#x}). "
                "If another library has a context current on this thread, release that one first."
            )

    def unbind(self) -> None:
        self._egl.make_current(self._display, None, None, None)

    def function_address(self, name: str) -> int:
        return self._egl.address_of(name.encode()) or 0

    def swap_buffers(self) -> None:
        """There is nothing to show."""

    def destroy(self) -> None:
        self._egl.destroy_context(self._display, self._handle)


def create_offscreen_context() -> Context:
    """Return an OpenGL 3.3 core context that has no default framebuffer."""
    egl = _library()
    attributes = (c_int * 5)(_MAJOR_VERSION, 3, _MINOR_VERSION, 3, _END)
    for display in egl.displays():
        if egl.bind_api(_OPENGL_API) and (handle := egl.create_context(display, None, None, attributes)):
            return Context(_EGLContext(egl, display, handle))
    if set(egl.process_of_display.values()) - {os.getpid()}:
        raise DeviceError(
            "OpenGL cannot start here, since this process was forked from one that had used it. "
            'Start the workers with multiprocessing.get_context("spawn").'
        )
    raise DeviceError(f"EGL has no driver that draws off screen with OpenGL 3.3. {_REMEDY}")
