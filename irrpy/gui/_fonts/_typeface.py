"""One TrueType font at one size: its measures and the pictures of its characters."""

import contextlib
import functools
import io
import unicodedata
from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from irrpy.core._errors import LoadError
from irrpy.gui._fonts._face import NO_INK, Glyph
from irrpy.gui._fonts._installed import fonts_with
from irrpy.gui._fonts._kerning import Kerning
from irrpy.gui._fonts._tables import BROKEN, CharacterMap, Tables, word

_TAB_IN_SPACES = 4
_UNSEEN_CATEGORIES = {"Cc", "Cf"}  # controls, and marks such as a BOM or a zero-width space
_MARK_CATEGORIES = {"Mn", "Me"}
_LARGEST_GLYPH = 8  # In ems. Past it, a font is damaged.


def _open(file: str | io.BytesIO, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.FreeTypeFont(file, size, layout_engine=ImageFont.Layout.BASIC)


class Typeface:
    """Draws with FreeType's hinting and steps by whole pixels, which keeps small text sharp."""

    def __init__(self, data: bytes, name: str, size: int) -> None:
        self._size, self._open_fallback = size, functools.cache(_open)
        try:
            tables = Tables(io.BytesIO(data))
            if not tables.is_whole():
                raise ValueError("it is truncated")
            self._font = _open(io.BytesIO(data), size)
            self._characters, self._kerning = CharacterMap(tables[b"cmap"]), Kerning(tables)
            self._pixels_per_unit = size / max(word(tables[b"head"], 18), 1)
            self._advances = np.frombuffer(tables[b"hmtx"], ">u2", 2 * word(tables[b"hhea"], 34))[::2]
            if not len(self._advances):
                raise ValueError("it gives no glyph a width")
            self._space = max(round(self._font.getlength(" ")), round(size / 4))
            self.line_height: int = max(sum(self._font.getmetrics()), 1)
            self._capital = -int(self._font.getbbox("H", anchor="ls")[1])
            descent = int(self._font.getbbox("gy", anchor="ls")[3])
        except (OSError, *BROKEN) as error:
            raise LoadError(f"cannot load the font '{name}', which is damaged: {error}") from error
        # The eye centres a caption by its capitals. Descenders must still fit in the line.
        self._baseline = min((self.line_height + self._capital) // 2, self.line_height - descent)

    def has(self, character: str) -> bool:
        return bool(self._characters.glyph_of(character))

    def glyph(self, character: str) -> Glyph:
        """Draw a character, from an installed font if need be. One that no font has comes out as a box."""
        if character.isspace():
            spaces = _TAB_IN_SPACES if character == "\t" else 1
            return Glyph(NO_INK, 0, 0, self._size if character == "\u3000" else self._space * spaces)
        if unicodedata.category(character) in _UNSEEN_CATEGORIES or "\ufe00" <= character <= "\ufe0f":
            return Glyph(NO_INK, 0, 0, 0)
        for font in self._fonts_with(character):
            with contextlib.suppress(OSError, ValueError):  # A damaged outline.
                return self._drawn(font, character)
        return self._box()

    def kerning(self, pair: str) -> int:
        """Return the pixels to add between two characters."""
        left, right = map(self._characters.glyph_of, pair)
        if not (left and right) or " " in pair or not (units := self._kerning.between(left, right)):
            return 0
        # The step is rounded as a whole. Two roundings could add up to a pixel, and make letters touch.
        advance = int(self._advances[min(left, len(self._advances) - 1)]) * self._pixels_per_unit
        return round(advance + units * self._pixels_per_unit) - round(advance)

    def _fonts_with(self, character: str) -> Iterator[ImageFont.FreeTypeFont]:
        if self.has(character):
            yield self._font
        for path in fonts_with(character):
            with contextlib.suppress(OSError):
                yield self._open_fallback(path, self._size)

    def _drawn(self, font: ImageFont.FreeTypeFont, character: str) -> Glyph:
        left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
        if max(right - left, bottom - top) > _LARGEST_GLYPH * self._size:
            raise ValueError("the glyph is too large")
        image = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(image).text((-left, -top), character, 255, font, anchor="ls")
        advance = round(font.getlength(character))
        if character.isdecimal():  # figures are about half an em wide, and touch if that is rounded down
            advance = max(advance, (self._size + 1) // 2)
        elif unicodedata.category(character) in _MARK_CATEGORIES:
            advance = 0
        if (ink := image.getbbox()) is None:
            return Glyph(NO_INK, 0, 0, advance)
        return Glyph(np.asarray(image.crop(ink)), left + ink[0], self._baseline + top + ink[1], advance)

    def _box(self) -> Glyph:
        line, width, height = max(self._size // 16, 1), max(self._size // 2, 3), max(self._capital, 3)
        coverage = np.full((height, width), 255, np.uint8)
        coverage[line:-line, line:-line] = 0
        return Glyph(coverage, line, self._baseline - height, width + 2 * line)
