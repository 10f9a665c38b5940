"""A picture in an X server's own format, in memory that the server shares if it can."""

import contextlib
import ctypes
import functools
import logging
import sys
from ctypes import byref, c_int, c_size_t, c_ulong, c_void_p
from typing import Any

import numpy as np

from irrpy.core._arrays import Array
from irrpy.core._errors import DeviceError
from irrpy.device._xlib import PUT_ARGUMENTS, Server, XImage, fields, load

_log = logging.getLogger("irrpy")

_Z_PIXMAP = 2
_OUR_MASKS = 0xFF0000, 0xFF00, 0xFF
_IPC_PRIVATE, _IPC_REMOVE, _CREATE_FOR_OWNER = 0, 0, 0o1600
_NO_ADDRESS = c_void_p(-1).value
_PIXELS_IN_A_BAND = 1 << 14  # So few are converted within the processor's cache.
_PROOF = 0x5A3C  # A pixel that every depth can hold.


class _Segment(ctypes.Structure):
    _fields_ = fields((c_ulong, "name"), (c_int, "id"), (c_void_p, "address"), (c_int, "read_only"))


@functools.cache
def _sharing() -> tuple[Any, Any] | None:
    """Return the C library and Xlib's extensions, if they can share memory."""
    with contextlib.suppress(OSError, AttributeError):
        system: dict[str, tuple[Any, ...]] = {
            "shmget": (c_int, c_int, c_size_t, c_int),
            "shmat": (c_void_p, c_int, c_void_p, c_int),
            "shmctl": (c_int, c_int, c_int, c_void_p),
            "shmdt": (c_int, c_void_p),
        }
        extensions: dict[str, tuple[Any, ...]] = {
            "XShmQueryExtension": (c_int, c_void_p),
            "XShmAttach": (c_int, c_void_p, c_void_p),
            "XShmDetach": (c_int, c_void_p, c_void_p),
            "XShmPutImage": (c_int, c_void_p, *PUT_ARGUMENTS, c_int),
        }
        return load(None, system), load("libXext.so.6", extensions)
    return None


class ServerImage:
    """A picture for a window with the screen's default visual, as GLFW makes them. It begins black."""

    def __init__(self, server: Server, window: int, size: tuple[int, int]) -> None:
        self._server, self._window, self.size = server, window, size
        xlib, display = server.xlib, server.display
        screen = xlib.XDefaultScreen(display)
        self._gc = xlib.XDefaultGC(display, screen)
        self._image = image = _describe(server, screen, size)
        self._masks = image.red_mask, image.green_mask, image.blue_mask
        if image.bits_per_pixel not in (16, 32) or not all(self._masks):
            raise DeviceError(f"the display has {image.depth}-bit colour of a kind that cannot be drawn in")
        self._segment: _Segment | None = None
        length = image.bytes_per_line * image.height
        memory = self._share(length)
        if memory is None:
            memory = np.zeros(length, np.uint8)
            image.data, image.obdata = memory.ctypes.data, None
        _log.debug("X11: pictures go through %s", "shared memory" if self._segment else "the connection")
        self._pixels = memory.view(f"u{image.bits_per_pixel // 8}").reshape(size[1], -1)[:, : size[0]]

    def write(self, words: Array) -> None:
        """Take words of 0xAARRGGBB."""
        # The server reads the last picture while the next is drawn. A slow one holds the program back here.
        self._server.sync()
        if self._masks == _OUR_MASKS and self._image.depth == 24:
            self._pixels[:] = words
            return
        rows = max(_PIXELS_IN_A_BAND // self.size[0], 1)
        for top in range(0, len(words), rows):
            self._pixels[top : top + rows] = self._converted(words[top : top + rows])

    def put(self) -> None:
        """Have the server copy the picture to the window."""
        self._put(self._window, self.size)
        self._server.xlib.XFlush(self._server.display)

    def free(self) -> None:
        """Give the shared memory back. The image cannot be used afterwards."""
        if self._segment and (libraries := _sharing()):
            system, extensions = libraries
            if not self._server.is_lost:
                extensions.XShmDetach(self._server.display, byref(self._segment))
            system.shmdt(self._segment.address)
        self._segment = None

    def _converted(self, words: Array) -> Array:
        pixels = np.full(words.shape, (1 << self._image.depth) - 1 - sum(self._masks), np.uint32)  # Opaque.
        for shift, mask in zip((16, 8, 0), self._masks, strict=True):
            channel = words >> shift & 0xFF
            channel *= 0x01010101  # Repeating its bits widens a channel, and keeps white white.
            channel >>= 32 - mask.bit_length()
            channel &= mask
            pixels |= channel
        return pixels

    def _put(self, drawable: int, size: tuple[int, int]) -> None:
        arguments = self._server.display, drawable, self._gc, byref(self._image), 0, 0, 0, 0, *size
        if self._segment and (libraries := _sharing()):
            libraries[1].XShmPutImage(*arguments, False)
        else:
            self._server.xlib.XPutImage(*arguments)

    def _share(self, length: int) -> Array | None:
        """Return bytes that the server sees too, if there can be any."""
        libraries, display = _sharing(), self._server.display
        if libraries is None or not libraries[1].XShmQueryExtension(display):
            return None
        system, extensions = libraries
        if (number := system.shmget(_IPC_PRIVATE, length, _CREATE_FOR_OWNER)) < 0:
            return None
        try:
            if (address := system.shmat(number, None, 0)) == _NO_ADDRESS:
                return None
            self._segment = _Segment(0, number, address, True)
            self._image.data, self._image.obdata = address, ctypes.addressof(self._segment)
            extensions.XShmAttach(display, byref(self._segment))
            self._server.sync()
        finally:
            system.shmctl(number, _IPC_REMOVE, None)  # It now goes with its last user, even in a crash.
        memory = np.asarray((ctypes.c_ubyte * length).from_address(address))
        if self._server_sees(memory.view(f"u{self._image.bits_per_pixel // 8}")):
            return memory
        self.free()
        return None

    def _server_sees(self, pixels: Array) -> bool:
        """Send a pixel there and back: beyond a container or a network, the id may name other memory."""
        xlib, display = self._server.xlib, self._server.display
        pixmap = xlib.XCreatePixmap(display, self._window, 1, 1, self._image.depth)
        pixels[0], errors = _PROOF, self._server.errors
        self._put(pixmap, (1, 1))
        returned = xlib.XGetImage(display, pixmap, 0, 0, 1, 1, 0xFFFF, _Z_PIXMAP)
        pixels[0] = 0
        xlib.XFreePixmap(display, pixmap)
        if not returned:
            return False
        arrived = xlib.XGetPixel(returned, 0, 0) == _PROOF
        xlib.XDestroyImage(returned)
        return bool(arrived) and self._server.errors == errors


def _describe(server: Server, screen: int, size: tuple[int, int]) -> XImage:
    """Return an image with no data, laid out as the server likes but in this machine's byte order."""
    xlib, display = server.xlib, server.display
    visual, depth = xlib.XDefaultVisual(display, screen), xlib.XDefaultDepth(display, screen)
    made = xlib.XCreateImage(display, visual, depth, _Z_PIXMAP, 0, None, *size, 32, 0)
    image = XImage.from_buffer_copy(made.contents)
    xlib.XDestroyImage(made)
    image.byte_order = sys.byteorder == "big"
    xlib.XInitImage(byref(image))
    return image
