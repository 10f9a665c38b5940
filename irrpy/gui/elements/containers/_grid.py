"""The grid."""

from irrpy.gui._element import IGUIElement
from irrpy.gui._element._cell import MOST_TRACKS, as_count, as_weight
from irrpy.gui._enums import EGUIET_GRID
from irrpy.gui.elements.containers._container import IGUIContainer
from irrpy.gui.elements.containers._plan import Cell, Plan
from irrpy.gui.elements.containers._wishes import Wish
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock


@stock("grid")
class IGUIGrid(IGUIContainer):
    """Places its children in rows, from left to right. A row whose children are all hidden takes no room.

    Until `setColumnStretch` is called, the last column takes the spare width, as suits a form.
    """

    _kind = EGUIET_GRID
    _columns = 2
    _stretches: tuple[float, ...] = ()
    _attributes = declare(
        accessed("columnCount", 2),
        accessed("columnStretches", (), tuple[float, ...], get="_stretches", set="_set_stretches"),
    )

    def getColumnCount(self) -> int:
        """Return the number of columns."""
        return self._columns

    def setColumnCount(self, columns: int) -> None:
        """Set the number of columns."""
        self._columns = as_count(columns, "columns", 1, MOST_TRACKS)
        self._replan()

    def getColumnStretch(self, column: int) -> float:
        """Return a column's share of the spare width."""
        return self._all_stretches()[as_count(column, "column", 0, self._columns - 1)]

    def setColumnStretch(self, column: int, weight: float = 1.0) -> None:
        """Give a column a share of the spare width."""
        column = as_count(column, "column", 0, self._columns - 1)
        weights = [*self._stretches, *[0.0] * (column + 1 - len(self._stretches))]
        weights[column] = weight
        self._set_stretches(tuple(weights))

    def _set_stretches(self, weights: tuple[float, ...]) -> None:
        self._stretches = tuple(map(as_weight, weights))
        self._replan()

    def _all_stretches(self) -> list[float]:
        zeros = [0.0] * self._columns
        return [*self._stretches, *zeros][: self._columns] if self._stretches else [*zeros[1:], 1.0]

    def _new_plan(self, wishes: list[tuple[IGUIElement, Wish]]) -> Plan:
        places = self._places()
        shown = [(child, wish, *places[id(child)]) for child, wish in wishes]
        used = sorted({row + below for _, _, _, row, _, rows in shown for below in range(rows)})
        row_at, stretches, cells = {row: at for at, row in enumerate(used)}, [0.0] * len(used), []
        for child, wish, column, row, columns, rows in shown:
            cells.append(Cell(child, wish, (column, row_at[row]), (columns, rows), self._alignment_of(wish)))
            last = row_at[row] + rows - 1
            stretches[last] = max(stretches[last], wish.stretch)
        spacing = self._skin._px(self.getSpacing())
        return Plan(cells, (self._all_stretches(), stretches), spacing, self._memory.wishes)

    def _places(self) -> dict[int, tuple[int, int, int, int]]:
        """Return by id() each child's column, row and spans. A hidden child keeps its cell."""
        places, free_from, column, row = {}, [0] * self._columns, 0, 0
        for child in filter(IGUIElement._is_arranged, self._children):
            columns, rows = min(child._placement.span[0], self._columns), child._placement.span[1]
            while column + columns > self._columns or max(free_from[column : column + columns]) > row:
                column, row = (column + 1, row) if column + columns < self._columns else (0, row + 1)
            places[id(child)] = column, row, columns, rows
            free_from[column : column + columns] = [row + rows] * columns
        return places

    def _child_changed(self, child: IGUIElement) -> None:
        if not child._visible:  # It has no wish, and yet its span counts.
            self._memory.plan = None
        super()._child_changed(child)
