"""What a typesetter needs of a font's pictures, whether they are outlines or bitmaps."""

from typing import NamedTuple, Protocol

import numpy as np

from irrpy.core._arrays import Bytes
from irrpy.gui._drawing._atlas import Place

NO_INK = np.zeros((0, 0), np.uint8)


class Glyph(NamedTuple):
    """A character's ink, the ink's place from the pen at the top of the line, and the pen's step."""

    coverage: Bytes
    left: int
    top: int
    advance: int
    place: Place | None = None  # Of one in colour, which the atlas cannot hold.


class Face(Protocol):
    """The characters of one font at one size."""

    line_height: int

    def has(self, character: str) -> bool:
        """Return whether the font itself has a character."""

    def glyph(self, character: str) -> Glyph:
        """Return the picture of any character."""

    def kerning(self, pair: str) -> int:
        """Return the pixels to add between two characters."""
