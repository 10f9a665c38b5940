"""The part of IGUITable that holds the rows and their cells."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any

from irrpy.core._checks import as_whole
from irrpy.gui._arguments import as_caption
from irrpy.gui.elements.lists._enums import EGCO_NONE, EGUI_COLUMN_ORDERING
from irrpy.gui.elements.lists._numbered_rows import NumberedRows, as_captions, is_given, is_in
from irrpy.gui.elements.lists._rows import NONE
from irrpy.video._color import ColorLike, as_argb


@dataclass(slots=True, eq=False)
class Row:
    texts: list[str]


@dataclass(slots=True, eq=False)
class Column:
    """Few cells have a colour or data, so a column keeps those by row, wherever the rows move."""

    caption: str
    width: int = 0  # 0 suits the caption.
    ordering: EGUI_COLUMN_ORDERING = EGCO_NONE
    key: Callable[[str], Any] | None = None
    colors: dict[Row, int] = field(default_factory=dict)
    data: dict[Row, Any] = field(default_factory=dict)


class TableCells(NumberedRows):
    """A question about a cell that is not there has an empty answer."""

    _active_column = NONE

    @cached_property
    def _rows(self) -> list[Row]:
        return []

    @cached_property
    def _columns(self) -> list[Column]:
        return []

    def getRowCount(self) -> int:
        """Return the number of rows."""
        return len(self._rows)

    def addRow(self, rowIndex: int = -1) -> int:
        """Add an empty row before another, or at the end if there is no such row. Return its number."""
        row = int(rowIndex) if is_in(self._rows, rowIndex, "rowIndex") else len(self._rows)
        self._rows.insert(row, Row([""] * len(self._columns)))
        self._row_inserted(row)
        return row

    def addRows(self, rows: Iterable[Iterable[str]]) -> None:
        """Add many rows at the end, each given as the texts of its first cells."""
        count, added = len(self._columns), [Row(as_captions(texts, "a row")) for texts in rows]
        for row in added:
            if (missing := count - len(row.texts)) < 0:
                raise ValueError(
                    f"a row has {len(row.texts)} texts for {count} columns: add the columns first"
                )
            row.texts += [""] * missing
        self._rows.extend(added)
        self._rows_changed()

    def removeRow(self, rowIndex: int) -> None:
        """Take a row out."""
        if is_given(self._rows, rowIndex, "rowIndex"):
            row = self._rows.pop(rowIndex)
            for column in self._columns:
                column.colors.pop(row, None)
                column.data.pop(row, None)
            self._row_removed(rowIndex)

    def clearRows(self) -> None:
        """Take all rows out, and keep the columns."""
        self._rows.clear()
        for column in self._columns:
            column.colors.clear()
            column.data.clear()
        self._rows_cleared()

    def swapRows(self, rowIndexA: int, rowIndexB: int) -> None:
        """Let two rows change places."""
        rows = self._rows
        if is_given(rows, rowIndexA, "rowIndexA") and is_given(rows, rowIndexB, "rowIndexB"):
            rows[rowIndexA], rows[rowIndexB] = rows[rowIndexB], rows[rowIndexA]
            self._rows_swapped(int(rowIndexA), int(rowIndexB))

    def setSelected(self, index: int) -> None:
        """Select a row, without a report. With no such row, select none."""
        self._select(index)

    def getRowAt(self, xpos: int, ypos: int) -> int:
        """Return the row that shows at a point of the screen, or -1."""
        return self._row_at(xpos, ypos)

    def scrollToRow(self, rowIndex: int) -> None:
        """Scroll no more than it takes to show a row."""
        if is_given(self._rows, rowIndex, "rowIndex"):
            self._scroll_to(lambda: as_whole(rowIndex, "rowIndex"))

    def getCellText(self, rowIndex: int, columnIndex: int) -> str | None:
        """Return a cell's text."""
        return self._rows[rowIndex].texts[columnIndex] if self._has_cell(rowIndex, columnIndex) else None

    def setCellText(self, rowIndex: int, columnIndex: int, text: str, color: ColorLike | None = None) -> None:
        """Set a cell's text, and if one is given its colour."""
        text = as_caption(text, "text")
        if self._has_cell(rowIndex, columnIndex, is_given):
            if color is not None:
                self.setCellColor(rowIndex, columnIndex, color)
            self._rows[rowIndex].texts[columnIndex] = text
            self._repaint()

    def setCellColor(self, rowIndex: int, columnIndex: int, color: ColorLike | None) -> None:
        """Set the colour of a cell's text, or with None leave it to the skin again."""
        if self._has_cell(rowIndex, columnIndex, is_given):
            row, colors = self._rows[rowIndex], self._columns[columnIndex].colors
            if color is None:
                colors.pop(row, None)
            else:
                colors[row] = as_argb(color, "color")
            self._repaint()

    def getCellData(self, rowIndex: int, columnIndex: int) -> Any:
        """Return what `setCellData` attached to a cell, or None."""
        if self._has_cell(rowIndex, columnIndex):
            return self._columns[columnIndex].data.get(self._rows[rowIndex])
        return None

    def setCellData(self, rowIndex: int, columnIndex: int, data: Any) -> None:
        """Attach any value to a cell. It moves with the row."""
        if self._has_cell(rowIndex, columnIndex, is_given):
            self._columns[columnIndex].data[self._rows[rowIndex]] = data

    def _has_cell(self, row: int, column: int, check: Callable[[list[Any], int, str], bool] = is_in) -> bool:
        return check(self._rows, row, "rowIndex") and check(self._columns, column, "columnIndex")

    def _row_count(self) -> int:
        return len(self._rows)

    def _texts_from(self, row: int) -> Iterable[str]:
        column = self._active_column
        return () if column == NONE else (each.texts[column] for each in islice(self._rows, row, None))
