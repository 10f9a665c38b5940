"""The table."""

from __future__ import annotations

from irrpy.core._checks import as_member
from irrpy.core._gui_event_enums import EGET_TABLE_CHANGED, EGET_TABLE_SELECTED_AGAIN
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._enums import EGUIET_TABLE
from irrpy.gui._placement import Size
from irrpy.gui._skin_enums import EGDC_3D_SHADOW
from irrpy.gui._skins._style import faded
from irrpy.gui.elements.lists._enums import (
    EGOM_NONE,
    EGTDF_ACTIVE_ROW,
    EGTDF_COLUMNS,
    EGTDF_ROWS,
    EGUI_COLUMN_ORDERING,
    EGUI_ORDERING_MODE,
    EGUI_TABLE_DRAW_FLAGS,
)
from irrpy.gui.elements.lists._rows import NONE
from irrpy.gui.elements.lists._saved_data import data_from_text, data_to_text
from irrpy.gui.elements.lists._table_cells import Column
from irrpy.gui.elements.lists._table_header import TableHeader
from irrpy.io._attributes import accessed, declare, stored
from irrpy.io._registry import stock

_ALL_FLAGS = EGTDF_ROWS | EGTDF_COLUMNS | EGTDF_ACTIVE_ROW
_LINE_STRENGTH = 0.35

SavedColumns = list[tuple[str, int, EGUI_COLUMN_ORDERING]]
SavedColors = list[tuple[int, int, int]]
SavedData = list[tuple[int, int, str]]


@stock("table")
class IGUITable(TableHeader):
    """Rows of cells under the heads of columns.

    Selecting another row reports `EGET_TABLE_CHANGED`. A click on the selected one, Enter or Space
    reports `EGET_TABLE_SELECTED_AGAIN`.
    """

    _kind = EGUIET_TABLE
    _changed_event, _again_event = EGET_TABLE_CHANGED, EGET_TABLE_SELECTED_AGAIN
    _flags = _ALL_FLAGS
    _attributes = declare(
        accessed("drawFlags", int(_ALL_FLAGS), get="_saved_flags"),
        accessed("resizableColumns", True, get="hasResizableColumns"),
        accessed("columns", [], SavedColumns, get="_saved_columns", set="_load_columns"),
        accessed("rows", [], list[list[str]], get="_saved_rows", set="_load_rows"),
        accessed("cellColors", [], SavedColors, get="_saved_colors", set="_load_colors"),
        accessed("cellData", [], SavedData, get="_saved_data", set="_load_data"),
        accessed("activeColumn", NONE, set="_load_active_column"),
        stored("activeColumnOrdering", "_order", EGOM_NONE, EGUI_ORDERING_MODE),
        accessed("selected", NONE),
    )

    def getDrawFlags(self) -> EGUI_TABLE_DRAW_FLAGS:
        """Return which lines are drawn, and whether the selection is."""
        return self._flags

    def setDrawFlags(self, flags: EGUI_TABLE_DRAW_FLAGS | int) -> None:
        """Say which lines are drawn, and whether the selection is. At first all are."""
        self._flags = as_member(flags, EGUI_TABLE_DRAW_FLAGS, "flags")

    def _measure(self) -> Size:
        width, height = super()._measure()
        return width * 3 // 2, height + self._skin._control_height(self._font())

    def _click(self, row: int) -> None:
        self._activate(row) if row == self._selected else self._pick(row)

    def _paint_rows(self, painter: Painter, rows: range) -> None:
        font, padding, cuts, active = self._font(), self._padding(), self._cuts(), self._is_active()
        left, _, right, _ = painter.clip
        shown = [at for at in range(len(self._columns)) if cuts[at] < right and cuts[at + 1] > left]
        self._paint_lines(painter, rows, [cuts[at + 1] for at in shown])
        marked = self._marked_row() if self._flags & EGTDF_ACTIVE_ROW else NONE
        for number in rows:
            row, edges = self._rows[number], self._row_edges(number)
            ink = self._paint_ground(number, edges, number == marked)
            # A cell's own colour may not be legible on the selection's.
            tinted = active and not (number == marked and self._looks_focused())
            for at in shown:
                box = cuts[at] + padding, edges[1], cuts[at + 1] - padding, edges[3]
                painter.caption(
                    font, row.texts[at], box, self._columns[at].colors.get(row, ink) if tinted else ink
                )

    def _paint_lines(self, painter: Painter, rows: range, column_ends: list[int]) -> None:
        color, thickness = faded(self._skin._color(EGDC_3D_SHADOW), _LINE_STRENGTH), self._skin._px(1)
        if self._flags & EGTDF_ROWS:
            for left, _, right, bottom in map(self._row_edges, rows):
                painter.fill((left, bottom - thickness, right, bottom), color)
        if self._flags & EGTDF_COLUMNS:
            for end in column_ends:
                painter.fill((end - thickness, self._view[1], end, self._view[3]), color)

    @property
    def _saved_flags(self) -> int:
        return int(self._flags)

    @property
    def _saved_columns(self) -> SavedColumns:
        return [(column.caption, column.width, column.ordering) for column in self._columns]

    def _load_columns(self, columns: SavedColumns) -> None:
        self.clear()
        self._columns.extend(Column(caption, max(width, 0), ordering) for caption, width, ordering in columns)
        self._load_active_column(0)

    def _load_active_column(self, index: int) -> None:
        self._active_column = min(max(index, 0), len(self._columns) - 1)

    @property
    def _saved_rows(self) -> list[list[str]]:
        return [list(row.texts) for row in self._rows]

    def _load_rows(self, rows: list[list[str]]) -> None:
        self.clearRows()
        self.addRows(rows)

    @property
    def _saved_colors(self) -> SavedColors:
        return [
            (number, at, column.colors[row])
            for at, column in enumerate(self._columns)
            for number, row in enumerate(self._rows)
            if row in column.colors
        ]

    def _load_colors(self, colors: SavedColors) -> None:
        for row, column, color in colors:
            self._require_cell(row, column)
            self.setCellColor(row, column, color)

    @property
    def _saved_data(self) -> SavedData:
        return [
            (number, at, data_to_text(column.data[row]))
            for at, column in enumerate(self._columns)
            for number, row in enumerate(self._rows)
            if row in column.data
        ]

    def _load_data(self, data: SavedData) -> None:
        for row, column, text in data:
            self._require_cell(row, column)
            self.setCellData(row, column, data_from_text(text))

    def _require_cell(self, row: int, column: int) -> None:
        if not self._has_cell(row, column):
            raise ValueError(f"the table has no cell in row {row} and column {column}")
