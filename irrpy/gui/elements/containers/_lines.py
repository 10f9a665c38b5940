"""Rows, columns, and the spacers in them."""

from __future__ import annotations

from irrpy.core._checks import as_bool
from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUIET_COLUMN, EGUIET_ROW, EGUIET_SPACER
from irrpy.gui._placement import Edges, Size
from irrpy.gui.elements._control import Control
from irrpy.gui.elements.containers._container import IGUIContainer, as_gap
from irrpy.gui.elements.containers._plan import Cell, Plan
from irrpy.gui.elements.containers._splitter import Splitter
from irrpy.gui.elements.containers._wishes import Wish
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock

_THINNEST_SPLITTER = 4


class Line(IGUIContainer):
    """A container whose children follow one another along one axis."""

    _has_splitters = False
    _splitters: tuple[Splitter, ...] = ()
    _attributes = declare(accessed("splitters", False, get="hasSplitters"))

    def hasSplitters(self) -> bool:
        """Return whether the gaps between the children can be dragged."""
        return self._has_splitters

    def setSplitters(self, splitters: bool) -> None:
        """Let the user drag the gaps between the children, or move them with the arrow keys."""
        self._has_splitters = as_bool(splitters, "splitters")
        self._replan()

    def _new_plan(self, wishes: list[tuple[IGUIElement, Wish]]) -> Plan:
        cells = [
            Cell(child, wish, (0, at) if self._axis else (at, 0), (1, 1), self._alignment_of(wish))
            for at, (child, wish) in enumerate(wishes)
        ]
        along = [wish.stretch for _, wish in wishes]
        spacing = max(self.getSpacing(), _THINNEST_SPLITTER * self._has_splitters)
        return Plan(
            cells,
            ([1.0], along) if self._axis else (along, [1.0]),
            self._skin._px(spacing),
            self._memory.wishes,
            self._axis if self._has_splitters else None,
        )

    def _place_parts(self, plan: Plan, room: Edges) -> None:
        ends = plan.starts(self._axis, room)[1:-1] if self._has_splitters else []
        kept = [splitter for splitter in self._splitters if splitter._parent is self]
        kept += [
            self._keep(Splitter(self._environment, self, -1, room), for_good=False) for _ in ends[len(kept) :]
        ]
        self._splitters = tuple(kept[: len(ends)])
        for splitter, end in zip(kept, ends, strict=False):
            start = end - plan.spacing
            splitter._put((room[0], start, room[2], end) if self._axis else (start, room[1], end, room[3]))
            self._memory.moved[id(splitter)] = splitter
        for splitter in kept[len(ends) :]:
            splitter.remove()

    def _move_splitter(self, splitter: Splitter, distance: int) -> None:
        """Give one neighbour what the other loses. Those that stretch keep doing so, by new weights."""
        plan, axis, at = self._plan(), self._axis, self._splitters.index(splitter)
        starts = plan.starts(axis, self._inside())
        lengths = [starts[index + 1] - starts[index] - plan.spacing for index in range(len(plan.cells))]
        before, after = plan.cells[at].wish, plan.cells[at + 1].wish
        most = min(before.most[axis] - lengths[at], lengths[at + 1] - after.least[axis])
        least = max(before.least[axis] - lengths[at], lengths[at + 1] - after.most[axis])
        if not (distance := int(min(max(distance, least), most))):
            return
        lengths[at] += distance
        lengths[at + 1] -= distance
        weights = sum(cell.wish.stretch for cell in plan.cells)
        stretched = sum(length for cell, length in zip(plan.cells, lengths, strict=True) if cell.wish.stretch)
        for index, (cell, length) in enumerate(zip(plan.cells, lengths, strict=True)):
            if cell.wish.stretch:
                cell.child._placement.stretch = weights * length / stretched
            elif index in (at, at + 1) or length != cell.wish.wanted[axis]:
                cell.child._placement.split_length = length
            cell.child._size_changed()


@stock("row")
class IGUIRow(Line):
    """Places its children from left to right."""

    _kind = EGUIET_ROW
    _axis = 0


@stock("column")
class IGUIColumn(Line):
    """Places its children from top to bottom."""

    _kind = EGUIET_COLUMN
    _axis = 1


@stock("spacer")
class IGUISpacer(Control):
    """Empty room in a container, or an empty cell of a grid. Clicks go through it."""

    _kind = EGUIET_SPACER
    _passive = True
    _length = 0
    _attributes = declare(accessed("length", 0))

    def getLength(self) -> int:
        """Return the room that it wants, before the skin's scale."""
        return self._length

    def setLength(self, length: int) -> None:
        """Set the room that it wants along a row or a column, which the skin scales."""
        self._length = as_gap(length, "length") or 0
        self._content_changed()

    def _measure(self) -> Size:
        length = self._skin._px(self._length)
        return (length, 0) if isinstance(self._parent, IGUIRow) else (0, length)
