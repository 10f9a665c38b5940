"""Finding out whether a window can be opened."""

import importlib.util
import os
import sys
from pathlib import Path

from irrpy.core._errors import DeviceError


def connect_to_display() -> str | None:
    """Return what prevents a window from opening, if anything does."""
    if sys.platform not in ("win32", "darwin") and not any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY"))):
        return "there is no display, for neither DISPLAY nor WAYLAND_DISPLAY is set"
    # Unless told which library to load, the glfw package starts a Python process to examine each that it
    # finds, which makes its import seven times as slow.
    library = _bundled_library()
    if library is not None:
        os.environ["PYGLFW_LIBRARY"] = str(library)
    try:
        from irrpy.device._glfw import connect
    except ImportError as error:
        raise DeviceError(
            f"a window needs GLFW, which did not load ({error}). Install it (pip install glfw; Debian, "
            "Ubuntu: apt install libglfw3), or pass headless=True to draw off screen."
        ) from error
    finally:
        if library is not None:
            del os.environ["PYGLFW_LIBRARY"]
    return connect()


def _bundled_library() -> Path | None:
    """Return the library in glfw's Linux wheel that suits this desktop, unless the choice is already made."""
    if "glfw" in sys.modules or any(map(os.getenv, ("PYGLFW_LIBRARY", "PYGLFW_LIBRARY_VARIANT"))):
        return None
    package = importlib.util.find_spec("glfw")
    if package is None or package.origin is None:
        return None
    variant = "wayland" if os.getenv("XDG_SESSION_TYPE") == "wayland" else "x11"
    library = Path(package.origin).parent / variant / "libglfw.so"
    return library if library.is_file() else None
