"""Turning a line of text into rectangles of a glyph atlas."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Ints
from irrpy.gui._drawing._atlas import Atlas
from irrpy.video._quads import quads_of
from irrpy.video._texture import ITexture

if TYPE_CHECKING:
    from irrpy.gui._fonts._typeface import Typeface

_LINES_KEPT = 4096
_PAIRS_KEPT = 16384


class Typesetter:
    """Lays out single lines in one typeface, and remembers the recent ones."""

    def __init__(self, typeface: Typeface, atlas: Atlas) -> None:
        self.line_height = typeface.line_height
        self._atlas = atlas
        self.kerning = lru_cache(_PAIRS_KEPT)(typeface.kerning)
        self.runs = lru_cache(_LINES_KEPT)(self._runs)
        self.width = lru_cache(_LINES_KEPT)(self._width)
        self._glyph = lru_cache(None)(typeface.glyph)

    def pen_positions(self, line: str, spacing: int) -> list[int]:
        """Return where each character starts, and last where the line ends."""
        positions = [0]
        for index, character in enumerate(line):
            step = self._glyph(character).advance + spacing
            if index + 1 < len(line):
                step += self.kerning(line[index : index + 2])
            positions.append(positions[-1] + step)
        return positions

    def _width(self, line: str, spacing: int) -> int:
        return max(self.pen_positions(line, spacing)[-1], 0)

    def _runs(self, line: str, spacing: int, invisible: str) -> list[tuple[ITexture, Ints]]:
        """Return the line's quads on each page of the atlas."""
        pages: dict[ITexture, list[tuple[int, ...]]] = {}
        for character, pen in zip(line, self.pen_positions(line, spacing), strict=False):
            glyph = self._glyph(character)
            if glyph.coverage.size and character not in invisible:
                page, source = self._atlas.place(glyph.coverage)
                pages.setdefault(page, []).append((pen + glyph.left, glyph.top, *source))
        return [(page, quads_of(*np.hsplit(np.array(rows), [2]))) for page, rows in pages.items()]
