"""The part of IGUITable that holds the columns, and orders the rows by them."""

from __future__ import annotations

from collections.abc import Callable
from itertools import accumulate
from typing import Any

from irrpy.core._checks import as_bool, as_whole
from irrpy.core._gui_event_enums import EGET_TABLE_HEADER_CHANGED
from irrpy.core._rect import recti
from irrpy.gui._arguments import as_caption, as_key
from irrpy.gui._placement import Size
from irrpy.gui.elements.lists._enums import EGUI_COLUMN_ORDERING as Ordering, EGUI_ORDERING_MODE as Mode
from irrpy.gui.elements.lists._numbered_rows import is_given, is_in
from irrpy.gui.elements.lists._rows import NONE
from irrpy.gui.elements.lists._table_cells import Column, TableCells


class TableColumns(TableCells):
    """One column is the active one, by which the rows are ordered and in which typing searches."""

    _order = Mode.EGOM_NONE
    _is_resizable = True

    def getColumnCount(self) -> int:
        """Return the number of columns."""
        return len(self._columns)

    def addColumn(self, caption: str, columnIndex: int = -1) -> None:
        """Add a column before another, or at the end if there is no such column."""
        at = int(columnIndex) if is_in(self._columns, columnIndex, "columnIndex") else len(self._columns)
        self._columns.insert(at, Column(as_caption(caption, "caption")))
        for row in self._rows:
            row.texts.insert(at, "")
        self._active_column = max(self._active_column + (self._active_column >= at), 0)
        self._rows_changed()

    def removeColumn(self, columnIndex: int) -> None:
        """Take a column out, with its cells."""
        if is_given(self._columns, columnIndex, "columnIndex"):
            del self._columns[columnIndex]
            for row in self._rows:
                del row.texts[columnIndex]
            if self._active_column == columnIndex:
                self._active_column, self._order = 0 if self._columns else NONE, Mode.EGOM_NONE
            elif self._active_column > columnIndex:
                self._active_column -= 1
            self._rows_changed()

    def clear(self) -> None:
        """Take all rows and all columns out."""
        self.clearRows()
        self._columns.clear()
        self._active_column, self._order = NONE, Mode.EGOM_NONE

    def getColumnWidth(self, columnIndex: int) -> int:
        """Return a column's width in pixels, or 0 if there is no such column."""
        return (
            self._width_of(self._columns[columnIndex])
            if is_in(self._columns, columnIndex, "columnIndex")
            else 0
        )

    def setColumnWidth(self, columnIndex: int, width: int) -> None:
        """Set a column's width in pixels. It is never too narrow for its caption."""
        if is_given(self._columns, columnIndex, "columnIndex"):
            self._columns[columnIndex].width = max(as_whole(width, "width"), 1)
            self._rows_changed()

    def hasResizableColumns(self) -> bool:
        """Return whether the user can change the widths."""
        return self._is_resizable

    def setResizableColumns(self, resizable: bool) -> None:
        """Let the user drag the lines between the columns' heads, as at first, or not."""
        self._is_resizable = as_bool(resizable, "resizable")

    def getColumnAt(self, xpos: int) -> int:
        """Return the column that lies across a place on the screen, or -1."""
        self._environment._settle()
        x, cuts = as_whole(xpos, "xpos"), self._cuts()
        return next((at for at in range(len(self._columns)) if cuts[at] <= x < cuts[at + 1]), NONE)

    def getCellRect(self, rowIndex: int, columnIndex: int) -> recti | None:
        """Return where a cell is on the screen, even if that is out of view."""
        self._environment._settle()
        if not self._has_cell(rowIndex, columnIndex):
            return None
        (_, top, _, bottom), cuts = self._row_edges(rowIndex), self._cuts()
        return recti(cuts[columnIndex], top, cuts[columnIndex + 1], bottom)

    def setColumnOrdering(
        self, columnIndex: int, mode: Ordering, key: Callable[[str], Any] | None = None
    ) -> None:
        """Say what a click on a column's head does. A `key`, such as `float`, converts the texts."""
        mode = as_key(mode, Ordering, "mode")
        if key is not None and not callable(key):
            raise TypeError(f"key must be a function of a cell's text, not {type(key).__name__}")
        if is_given(self._columns, columnIndex, "columnIndex"):
            self._columns[columnIndex].ordering, self._columns[columnIndex].key = mode, key

    def getActiveColumn(self) -> int:
        """Return the active column, or -1 if there are no columns."""
        return self._active_column

    def getActiveColumnOrdering(self) -> Mode:
        """Return how the active column last ordered the rows."""
        return self._order

    def setActiveColumn(self, idx: int, doOrder: bool = False) -> bool:
        """Make a column active, and with `doOrder` do all that a click on its head does.

        As in Irrlicht, this reports `EGET_TABLE_HEADER_CHANGED`. Return whether there is such a column.
        """
        orders = as_bool(doOrder, "doOrder")
        if not is_in(self._columns, idx, "idx"):
            return False
        is_new, ordering = idx != self._active_column, self._columns[idx].ordering
        order = Mode.EGOM_NONE if is_new else self._order
        if orders:
            order = _order_after_click(ordering, order)
            self.orderRows(idx, order)
        self._active_column, self._order = int(idx), order
        if is_new or (orders and ordering == Ordering.EGCO_CUSTOM):
            self._report(EGET_TABLE_HEADER_CHANGED)
        return True

    def orderRows(self, columnIndex: int = -1, mode: Mode = Mode.EGOM_NONE) -> None:
        """Sort the rows by a column, or with -1 by the active one. Equal rows keep their order."""
        mode = as_key(mode, Mode, "mode")
        at = int(columnIndex) if is_given(self._columns, columnIndex, "columnIndex") else self._active_column
        if at == NONE or mode == Mode.EGOM_NONE:
            return
        key, selected = self._columns[at].key or str, self._rows[self._selected : self._selected + 1]
        # Into a copy, so that a key that raises leaves the table as it was.
        self._rows[:] = sorted(
            self._rows, key=lambda row: key(row.texts[at]), reverse=mode == Mode.EGOM_DESCENDING
        )
        self._selected = self._rows.index(selected[0]) if selected else NONE
        self._order = mode if at == self._active_column else Mode.EGOM_NONE
        self._repaint()

    def _width_of(self, column: Column) -> int:
        least = self._font()._width(column.caption) + 2 * self._padding()
        return max(column.width, least) if column.width else least + self._line_length()  # Room for an arrow.

    def _cuts(self) -> list[int]:
        """Return where on the screen each column starts, and where the last ends."""
        return list(accumulate(map(self._width_of, self._columns), initial=self._origin()[0]))

    def _content_size(self, view: Size) -> Size:
        return sum(map(self._width_of, self._columns)), super()._content_size(view)[1]


def _order_after_click(ordering: Ordering, before: Mode) -> Mode:
    match ordering:
        case Ordering.EGCO_FLIP_ASCENDING_DESCENDING if before == Mode.EGOM_ASCENDING:
            return Mode.EGOM_DESCENDING
        case Ordering.EGCO_ASCENDING | Ordering.EGCO_FLIP_ASCENDING_DESCENDING:
            return Mode.EGOM_ASCENDING
        case Ordering.EGCO_DESCENDING:
            return Mode.EGOM_DESCENDING
    return Mode.EGOM_NONE
