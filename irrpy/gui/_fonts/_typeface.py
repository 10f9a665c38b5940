"""One TrueType font at one size: its measures and the pictures of its characters."""

import unicodedata
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont, features

_TAB_IN_SPACES = 4
_UNSEEN_CATEGORIES = {"Cc", "Cf"}  # controls, and marks such as a BOM or a zero-width space
_KERNING_SIZE = 1000  # large enough that rounding inside FreeType does not matter


class Glyph(NamedTuple):
    """A character's ink, the ink's place from the pen at the top of the line, and the pen's step."""

    coverage: NDArray[np.uint8]
    left: int
    top: int
    advance: int


class Typeface:
    """Draws with FreeType's hinting and steps by whole pixels, which keeps small text sharp."""

    def __init__(self, path: str, size: int) -> None:
        self._size = size
        self._font = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
        self.line_height: int = sum(self._font.getmetrics())
        # The ink of ordinary text is centred in the line, so it fits the tightest box that it can.
        _, top, _, bottom = self._font.getbbox("lg", anchor="ls")
        self._baseline = int(self.line_height - top - bottom) // 2
        # Fonts keep their kerning in a table that Pillow reads only through Raqm.
        self._shaper = None
        if features.check_feature("raqm"):
            self._shaper = ImageFont.truetype(path, _KERNING_SIZE, layout_engine=ImageFont.Layout.RAQM)

    def glyph(self, character: str) -> Glyph:
        """Draw a character. One that the font lacks comes out as a box."""
        no_ink = np.zeros((0, 0), np.uint8)
        space = max(round(self._font.getlength(" ")), round(self._size / 4))
        if character.isspace():
            return Glyph(no_ink, 0, 0, space * _TAB_IN_SPACES if character == "\t" else space)
        if unicodedata.category(character) in _UNSEEN_CATEGORIES:
            return Glyph(no_ink, 0, 0, 0)
        left, top, right, bottom = map(int, self._font.getbbox(character, anchor="ls"))
        image = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(image).text((-left, -top), character, 255, self._font, anchor="ls")
        advance = round(self._font.getlength(character))
        if character.isdecimal():  # figures are about half an em wide, and touch if that is rounded down
            advance = max(advance, (self._size + 1) // 2)
        return Glyph(np.asarray(image), left, self._baseline + top, advance)

    def kerning(self, pair: str) -> int:
        """Return the pixels to add between two characters. It is 0 where Pillow has no Raqm."""
        if self._shaper is None or not pair.isprintable() or " " in pair:
            return 0
        kerned = self._shaper.getlength(pair, features=["-liga"])
        plain = self._shaper.getlength(pair, features=["-liga", "-kern"])
        return round((kerned - plain) * self._size / _KERNING_SIZE)
