"""Fonts: built in, from files, and installed."""

from __future__ import annotations

import functools
import os

from irrpy.core._checks import as_finite
from irrpy.core._reference import live
from irrpy.gui._arguments import owned
from irrpy.gui._environment._base import EnvironmentBase
from irrpy.gui._fonts._built_in import BUILT_IN_SIZE, load_built_in_typeface
from irrpy.gui._fonts._files import read_font
from irrpy.gui._fonts._font import IGUIFont, Origin
from irrpy.gui._fonts._installed import font_named
from irrpy.io._paths import PathLike, as_path

_USUAL_SIZE, _LARGEST_SIZE = 14, 512


def _as_pixels(size: float) -> int:
    if not 1 <= (pixels := round(as_finite(size, "size"))) <= _LARGEST_SIZE:
        raise ValueError(f"size must be from 1 to {_LARGEST_SIZE} pixels, not {size}")
    return pixels


class Fonts(EnvironmentBase):
    """The environment holds a reference to each font that it has given out."""

    _built_in_fonts: dict[int, IGUIFont]

    def getBuiltInFont(self, size: float = BUILT_IN_SIZE) -> IGUIFont:
        """Return Source Sans Pro, which has Latin, Greek and Cyrillic letters, at a size in pixels."""
        pixels = _as_pixels(size)
        if pixels not in self._built_in_fonts:
            load = functools.partial(load_built_in_typeface, pixels)
            self._built_in_fonts[pixels] = IGUIFont(self._whole, Origin(None, pixels), load)
        return self._built_in_fonts[pixels]

    def getFont(self, filename: PathLike, size: float | None = None) -> IGUIFont:
        """Return a font from a file, which is read only the first time, or an installed one by its name.

        TrueType and OpenType fonts take a `size` of up to 512 pixels, and by default 14. Irrlicht's bitmap
        and XML fonts have only their own. Raises `LoadError`.
        """
        name, pixels = as_path(filename, "filename"), _USUAL_SIZE if size is None else _as_pixels(size)
        if font := self._known_font(name.lower(), None):
            return font
        path, files = name, self._file_system
        if not files.existFile(name) and not os.path.splitext(name)[1]:
            path = font_named(name) or name
        key = files._resolve(path) or path
        if (font := self._known_font(key, None) or self._known_font(key, pixels)) is None:
            font = read_font(self._whole, path, name, pixels)
            self._fonts[key, font._origin.size] = font
        return font

    def addFont(self, name: PathLike, font: IGUIFont) -> IGUIFont:
        """Let `getFont` find a font under a name, and return it. If the name is taken, return that font."""
        key = as_path(name, "name").lower()
        owned(font, IGUIFont, self._whole, "font")
        if self._known_font(key, None) is None:
            font.grab()
            self._fonts[key, None] = font
        return self._fonts[key, None]

    def removeFont(self, font: IGUIFont) -> None:
        """Forget a font from `getFont` or `addFont`. It is freed once no skin or element uses it."""
        live(font, IGUIFont, "font")
        for key in [key for key, each in self._fonts.items() if each is font]:
            self._fonts.pop(key).drop()

    @functools.cached_property
    def _fonts(self) -> dict[tuple[str, int | None], IGUIFont]:
        """By file or given name, and by size where there is a choice."""
        return {}

    def _known_font(self, key: str, size: int | None) -> IGUIFont | None:
        font = self._fonts.get((key, size))
        return font if font is not None and font._references else None
