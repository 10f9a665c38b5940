"""Turning a line of text into rectangles of a glyph atlas."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from irrpy.gui._fonts._atlas import Atlas, Page
from irrpy.gui._placement import Edges

if TYPE_CHECKING:
    from irrpy.gui._fonts._typeface import Typeface

_LINES_KEPT = 4096
_PAIRS_KEPT = 16384


class Run(NamedTuple):
    """The glyphs of one line that lie on one page: where each goes, and where it is on the page."""

    page: Page
    offsets: list[tuple[int, int]]
    sources: list[Edges]


class Typesetter:
    """Lays out single lines in one typeface, and remembers the recent ones."""

    def __init__(self, typeface: Typeface) -> None:
        self.line_height = typeface.line_height
        self.atlas = Atlas()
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

    def _runs(self, line: str, spacing: int, invisible: str) -> list[Run]:
        runs: dict[Page, Run] = {}
        for character, pen in zip(line, self.pen_positions(line, spacing), strict=False):
            glyph = self._glyph(character)
            if glyph.coverage.size and character not in invisible:
                page, source = self.atlas.place(glyph.coverage)
                run = runs.get(page) or runs.setdefault(page, Run(page, [], []))
                run.offsets.append((pen + glyph.left, glyph.top))
                run.sources.append(source)
        return list(runs.values())
