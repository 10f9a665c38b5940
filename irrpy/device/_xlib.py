"""The few parts of Xlib that GLFW leaves to us, and a guard against its habit of ending the process."""

import ctypes
import logging
from collections.abc import Callable
from ctypes import POINTER, c_int, c_ubyte, c_uint, c_ulong, c_void_p
from typing import Any

_log = logging.getLogger("irrpy")

_BAD_WINDOW, _BAD_DRAWABLE = 3, 9


def fields(*groups: tuple[Any, str]) -> list[tuple[str, Any]]:
    """Return a structure's fields, from pairs of a type and the names that have it."""
    return [(name, kind) for kind, names in groups for name in names.split()]


class XImage(ctypes.Structure):
    _fields_ = fields(
        (c_int, "width height xoffset format"),
        (c_void_p, "data"),
        (c_int, "byte_order bitmap_unit bitmap_bit_order bitmap_pad depth bytes_per_line bits_per_pixel"),
        (c_ulong, "red_mask green_mask blue_mask"),
        (c_void_p, "obdata"),
        (c_void_p * 6, "functions"),
    )


class _XErrorEvent(ctypes.Structure):
    _fields_ = fields(
        (c_int, "type"), (c_void_p, "display"), (c_ulong, "resource serial"), (c_ubyte, "code request")
    )


_OnError = ctypes.CFUNCTYPE(c_int, c_void_p, POINTER(_XErrorEvent))
_OnLoss = ctypes.CFUNCTYPE(c_int, c_void_p)
_OnExit = ctypes.CFUNCTYPE(None, c_void_p, c_void_p)

# The arguments of XPutImage after the display: drawable, GC, image, two corners and a size.
PUT_ARGUMENTS = c_ulong, c_void_p, c_void_p, c_int, c_int, c_int, c_int, c_uint, c_uint
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "XCreateImage": (POINTER(XImage), c_void_p, c_void_p, c_uint, c_int, c_int, c_void_p, *[c_int] * 4),
    "XCreatePixmap": (c_ulong, c_void_p, c_ulong, c_uint, c_uint, c_uint),
    "XDefaultDepth": (c_int, c_void_p, c_int),
    "XDefaultGC": (c_void_p, c_void_p, c_int),
    "XDefaultScreen": (c_int, c_void_p),
    "XDefaultVisual": (c_void_p, c_void_p, c_int),
    "XDestroyImage": (c_int, c_void_p),
    "XFlush": (c_int, c_void_p),
    "XFreePixmap": (c_int, c_void_p, c_ulong),
    "XGetImage": (c_void_p, c_void_p, c_ulong, c_int, c_int, c_uint, c_uint, c_ulong, c_int),
    "XGetPixel": (c_ulong, c_void_p, c_int, c_int),
    "XInitImage": (c_int, c_void_p),
    "XPutImage": (c_int, c_void_p, *PUT_ARGUMENTS),
    "XSetErrorHandler": (_OnError, _OnError),
    "XSetIOErrorHandler": (_OnLoss, _OnLoss),
    "XSync": (c_int, c_void_p, c_int),
}


def load(name: str | None, signatures: dict[str, tuple[Any, ...]]) -> Any:
    """Return a library whose functions have these results and arguments."""
    library = ctypes.CDLL(name)
    for function, (result, *arguments) in signatures.items():
        getattr(library, function).restype, getattr(library, function).argtypes = result, arguments
    return library


class Server:
    """GLFW's connection to an X server. Its errors are survived, and other connections' are passed on."""

    def __init__(self, display: int, on_missing: Callable[[int], None]) -> None:
        """`on_missing` hears the id of each window that a request did not find."""
        self.display, self._on_missing = display, on_missing
        self.xlib = xlib = load("libX11.so.6", _SIGNATURES)
        self.errors, self.is_lost = 0, False
        self._handlers = _OnError(self._on_error), _OnLoss(self._on_loss), _OnExit(lambda *_: None)
        self._others_error = xlib.XSetErrorHandler(self._handlers[0])
        if hasattr(xlib, "XSetIOErrorExitHandler"):  # Before Xlib 1.7, a lost connection cannot be survived.
            self._others_loss = xlib.XSetIOErrorHandler(self._handlers[1])
            xlib.XSetIOErrorExitHandler(c_void_p(display), self._handlers[2], None)

    def sync(self) -> None:
        """Wait until the server has carried out every request, and its errors have arrived."""
        self.xlib.XSync(self.display, False)

    def _on_error(self, display: int, event: Any) -> int:
        if display != self.display:
            return int(self._others_error(display, event))
        error = event.contents
        self.errors += 1
        _log.debug("X11: error %d in request %d", error.code, error.request)
        if error.code in (_BAD_WINDOW, _BAD_DRAWABLE):
            self._on_missing(error.resource)
        return 0

    def _on_loss(self, display: int) -> int:
        if display != self.display:
            return int(self._others_loss(display))
        if not self.is_lost:
            self.is_lost = True
            _log.warning("The connection to the display was lost, and its windows with it.")
        return 0
