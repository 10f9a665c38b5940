"""Children in the cells of a table. A row is a table with one row, and a column has one column."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUI_ALIGNMENT, EGUIA_SCALE
from irrpy.gui._placement import Edges, Size, aligned_offset, size_of
from irrpy.gui.elements.containers._tracks import Need, Track, extent, share, tracks_for
from irrpy.gui.elements.containers._wishes import Wish, Wishes, within

_SIZES_REMEMBERED = 4


class Cell(NamedTuple):
    """A child's first column and row, how many of each it covers, and where it stands in them."""

    child: IGUIElement
    wish: Wish
    first: Size
    span: Size
    alignment: tuple[EGUI_ALIGNMENT, EGUI_ALIGNMENT]


class Plan:
    """Widths are shared out first, since the height of wrapped text follows from its width.

    Along `loose_axis`, a track that stretches goes by its weight alone, whatever its child prefers.
    """

    def __init__(
        self,
        cells: list[Cell],
        stretches: tuple[Sequence[float], Sequence[float]],
        spacing: int,
        wishes: Wishes,
        loose_axis: int | None = None,
    ) -> None:
        self.cells, self.spacing = cells, spacing
        self._stretches, self._wishes, self._loose_axis = stretches, wishes, loose_axis
        self._columns = self._tracks(0, [cell.wish.wanted[0] for cell in cells])
        self._by_width: dict[int, tuple[list[Size], list[int], list[Track]]] = {}

    @functools.cached_property
    def wanted_width(self) -> int:
        return extent([column.wanted for column in self._columns], self.spacing)

    @functools.cached_property
    def least_size(self) -> Size:
        rows = self._tracks(1, [0] * len(self.cells))
        width, height = (extent([t.least for t in tracks], self.spacing) for tracks in (self._columns, rows))
        return width, height

    def height_for(self, width: int) -> int:
        return extent([row.wanted for row in self._at_width(width)[2]], self.spacing)

    def place(self, room: Edges) -> Iterator[tuple[IGUIElement, Edges]]:
        """Yield each child with its rectangle."""
        (width, height), (x, y) = size_of(room), room[:2]
        across, heights, rows = self._at_width(width)
        down = self._stands(1, rows, height, heights)
        for cell, (left, right), (top, bottom) in zip(self.cells, across, down, strict=True):
            yield cell.child, (x + left, y + top, x + right, y + bottom)

    def starts(self, axis: int, room: Edges) -> list[int]:
        """Return where each column or each row begins, and where one more would."""
        tracks = self._at_width(size_of(room)[0])[2] if axis else self._columns
        return [room[axis] + start for start in self._starts(axis, tracks, size_of(room)[axis])]

    def _at_width(self, width: int) -> tuple[list[Size], list[int], list[Track]]:
        """Return the children's left and right edges, the heights that they then want, and the rows."""
        if width not in self._by_width:
            if len(self._by_width) >= _SIZES_REMEMBERED:
                self._by_width.clear()
            across = self._stands(0, self._columns, width, [cell.wish.wanted[0] for cell in self.cells])
            heights = [
                self._wishes.height(cell.child, right - left)
                for cell, (left, right) in zip(self.cells, across, strict=True)
            ]
            self._by_width[width] = across, heights, self._tracks(1, heights)
        return self._by_width[width]

    def _tracks(self, axis: int, wanted: list[int]) -> list[Track]:
        is_alone = len(self._stretches[axis]) == 1  # It keeps the room that its children cannot use.
        needs = (
            Need(first[axis], span[axis], wish.least[axis], length, math.inf if is_alone else wish.most[axis])
            for (_, wish, first, span, _), length in zip(self.cells, wanted, strict=True)
        )
        return tracks_for(needs, self._stretches[axis], self.spacing)

    def _starts(self, axis: int, tracks: list[Track], room: int) -> list[int]:
        if axis == self._loose_axis:
            tracks = [track._replace(wanted=track.least) if track.stretch else track for track in tracks]
        lengths = share(tracks, room - self.spacing * (len(tracks) - 1))
        return list(accumulate((length + self.spacing for length in lengths), initial=0))

    def _stands(self, axis: int, tracks: list[Track], room: int, wanted: list[int]) -> list[Size]:
        """Return where each child begins and ends along an axis."""
        starts, stands = self._starts(axis, tracks, room), []
        for (_, wish, first, span, alignment), want in zip(self.cells, wanted, strict=True):
            start = starts[first[axis]]
            free = starts[first[axis] + span[axis]] - self.spacing - start
            length = within(free if alignment[axis] == EGUIA_SCALE else min(want, free), wish, axis)
            start += aligned_offset(alignment[axis], free - length)
            stands.append((start, start + length))
        return stands
