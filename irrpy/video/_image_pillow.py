"""From Pillow's images, in any mode, to RGBA arrays; and keeping Pillow's warnings to ourselves."""

import contextlib
import threading
import warnings
from collections.abc import Iterator

import numpy as np
from PIL import Image

from irrpy.video._image_pixels import Pixels


def rgba_of(picture: Image.Image, upside_down: bool = False) -> Pixels:
    """Return a picture's pixels as a new array, in one copy if it is RGB or RGBA already."""
    if picture.mode.startswith(("I", "F")):
        picture = _narrowed(picture)
    if picture.mode == "RGB" and "transparency" not in picture.info:
        picture.putalpha(255)  # in place: Pillow pads RGB to four bytes
    elif picture.mode != "RGBA":
        picture = picture.convert("RGBA")
    pixels = np.empty((picture.height, picture.width, 4), np.uint8)
    canvas = Image.frombuffer("RGBA", picture.size, pixels, "raw", "RGBA", 0, -1 if upside_down else 1)
    canvas.readonly = 0  # or pasting would go to a copy of the array
    canvas.paste(picture)
    return pixels


def _narrowed(picture: Image.Image) -> Image.Image:
    """Scale deep grey to 8 bits, where Pillow's own conversion would clip it."""
    values = np.asarray(picture)
    if picture.mode == "F":
        levels = np.nan_to_num(values).clip(0, 1) * 255 + 0.5
    else:
        levels = values.clip(0) >> (8 if values.max() <= 0xFFFF else 23)
    grey = Image.fromarray(levels.astype(np.uint8))
    if "transparency" in picture.info:
        grey.putalpha(Image.fromarray(values != picture.info["transparency"]))
    return grey


class _Silence:
    """Hides Pillow's warnings while any thread decodes.

    Warning filters belong to the whole process, so the first thread in sets them and the last one
    out restores them.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._users = 0
        self._filters = contextlib.ExitStack()

    @contextlib.contextmanager
    def __call__(self) -> Iterator[None]:
        with self._lock:
            if not self._users:
                self._filters.enter_context(warnings.catch_warnings())
                warnings.filterwarnings("ignore", module=r"PIL\.")
            self._users += 1
        try:
            yield
        finally:
            with self._lock:
                self._users -= 1
                if not self._users:
                    self._filters.close()


without_warnings = _Silence()
