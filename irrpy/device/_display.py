"""Finding out whether a window can be opened."""

import contextlib
import importlib
import importlib.util
import os
import sys
import threading
from collections.abc import Iterator
from pathlib import Path

from irrpy.core._threads import Owner

_CANNOT_PRESENT = "the software driver shows its pictures only through X11"

window_owner = Owner(is_vacant=True)  # GLFW serves all of a process's windows from one thread.
_variant: str | None = None  # Of the library in glfw's Linux wheel, if it was we who loaded one.


def connect_to_display(needs_x11: bool = False) -> str | None:
    """Return what prevents a window from opening, if anything does."""
    if sys.platform in ("win32", "darwin"):
        if needs_x11:
            return _CANNOT_PRESENT
    elif not any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY"))):
        return "there is no display, for neither DISPLAY nor WAYLAND_DISPLAY is set"
    elif needs_x11 and not os.getenv("DISPLAY"):
        return f"{_CANNOT_PRESENT}, and this desktop has no XWayland (DISPLAY is not set)"
    if sys.platform == "darwin" and threading.current_thread() is not threading.main_thread():
        return "on macOS only the main thread can have windows"
    if (owner := window_owner.claim()) is not None:
        return f"all of a process's windows belong to one thread, and that is {owner!r}"
    try:
        _load_glfw("wayland" if os.getenv("XDG_SESSION_TYPE") == "wayland" and not needs_x11 else "x11")
    except ImportError as error:
        return (
            f"GLFW did not load ({str(error).rstrip('.')}), which 'pip install glfw' or, on Debian and "
            "Ubuntu, 'apt install libglfw3' provides"
        )
    from irrpy.device import _glfw

    obstacle = _glfw.connect(needs_x11)
    if obstacle is None and needs_x11 and _glfw.x_server is None:
        return f"{_CANNOT_PRESENT}, and this process uses another window system"
    return obstacle


def _load_glfw(variant: str) -> None:
    if "glfw" not in sys.modules:
        with _choosing(variant):
            importlib.import_module("glfw")
    elif (_variant, variant) == ("wayland", "x11"):  # OpenGL has failed on Wayland, and XWayland remains.
        from irrpy.device import _glfw

        if _glfw.disconnect_if_unused():
            with _choosing(variant):
                importlib.reload(sys.modules["glfw.library"])
                importlib.reload(sys.modules["glfw"])


@contextlib.contextmanager
def _choosing(variant: str) -> Iterator[None]:
    """Have glfw load a library of its Linux wheel meanwhile, unless the user has made the choice.

    Left to itself, it starts a Python process to examine each that it finds, and imports seven times slower.
    """
    global _variant
    package = importlib.util.find_spec("glfw")
    library = Path(package.origin).parent / variant / "libglfw.so" if package and package.origin else None
    is_chosen = any(map(os.getenv, ("PYGLFW_LIBRARY", "PYGLFW_LIBRARY_VARIANT")))
    if is_chosen or not library or not library.is_file():
        yield
        return
    os.environ["PYGLFW_LIBRARY"] = str(library)
    try:
        yield
        _variant = variant
    finally:
        del os.environ["PYGLFW_LIBRARY"]
