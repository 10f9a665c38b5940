"""Turning a line of text into rectangles of a glyph atlas."""

from __future__ import annotations

import unicodedata
from functools import lru_cache

import numpy as np

from irrpy.core._arrays import Ints
from irrpy.gui._drawing._atlas import Atlas
from irrpy.gui._fonts._face import Face
from irrpy.video._quads import quads_of
from irrpy.video._texture import ITexture

_LINES_KEPT = 4096
_PAIRS_KEPT = 16384
_BELOW, _ABOVE = 220, 230  # Unicode's combining classes.
_MERGED = "\0"  # Keeps the index of a mark that has become part of its letter.


class Typesetter:
    """Lays out single lines in one typeface, and remembers the recent ones."""

    def __init__(self, face: Face, atlas: Atlas) -> None:
        self.line_height = face.line_height
        self._atlas, self.has = atlas, face.has
        self.kerning = lru_cache(_PAIRS_KEPT)(face.kerning)
        self.runs = lru_cache(_LINES_KEPT)(self._runs)
        self.width = lru_cache(_LINES_KEPT)(self._width)
        self._glyph = lru_cache(None)(face.glyph)
        atlas.tenants.add(self)

    def forget_places(self) -> None:
        self.runs.cache_clear()
        self._glyph.cache_clear()  # Their ink is as large as the atlas was.

    def pen_positions(self, line: str, spacing: int) -> list[int]:
        """Return where each character starts, and last where the line ends."""
        line, positions = self._composed(line), [0]
        for index, character in enumerate(line):
            if step := self._glyph(character).advance:
                step += spacing + (self.kerning(line[index : index + 2]) if index + 1 < len(line) else 0)
            positions.append(positions[-1] + step)
        return positions

    def _width(self, line: str, spacing: int) -> int:
        return max(self.pen_positions(line, spacing)[-1], 0)

    def _composed(self, line: str) -> str:
        """Return a line of the same length, with the font's own accented letters for letters with marks."""
        if unicodedata.is_normalized("NFC", line):
            return line
        characters, letter = list(line), 0
        for index, character in enumerate(line[1:], 1):
            whole = unicodedata.normalize("NFC", characters[letter] + character)
            if len(whole) == 1 and (self.has(whole) or not self.has(characters[letter])):
                characters[letter], characters[index] = whole, _MERGED
            elif not unicodedata.combining(character):
                letter = index
        return "".join(characters)

    def _runs(self, line: str, spacing: int, invisible: str) -> list[tuple[ITexture, Ints]]:
        """Return the line's quads on each texture."""
        pages: dict[ITexture, list[tuple[int, ...]]] = {}
        gap = max(self.line_height // 20, 1)
        middle, top, bottom = 0.0, 0, 0  # Of the last letter's ink, with the marks that it has so far.
        for character, pen in zip(self._composed(line), self.pen_positions(line, spacing), strict=False):
            glyph = self._glyph(character)
            x, y, (height, width) = pen + glyph.left, glyph.top, glyph.coverage.shape
            if glyph.advance:
                middle, top, bottom = x + width / 2, y, y + height
            elif bottom > top and (side := unicodedata.combining(character)) in (_BELOW, _ABOVE):
                x = int(middle - width / 2 + 0.5)
                if side == _ABOVE:
                    y = top = min(y, top - gap - height)
                else:
                    y = max(y, bottom + gap)
                    bottom = y + height
            if (glyph.place or glyph.coverage.size) and character not in invisible:
                page, source = glyph.place or self._atlas.place(glyph.coverage)
                pages.setdefault(page, []).append((x, y, *source))
        return [(page, quads_of(*np.hsplit(np.array(rows), [2]))) for page, rows in pages.items()]
