"""The part of IGUITable that shows the columns' heads, which the user clicks and resizes."""

from __future__ import annotations

from irrpy.core._event_enums import EMOUSE_INPUT_EVENT as Mouse
from irrpy.core._events import SEvent, SKeyInput
from irrpy.core._keys import KEY_LEFT, KEY_RIGHT, KEY_SPACE
from irrpy.gui._cursor_enums import ECI_SIZEWE, ECURSOR_ICON
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._placement import Edges, centre_of, contains, inset
from irrpy.gui._skin_enums import EGDI_CURSOR_DOWN, EGDI_CURSOR_UP
from irrpy.gui.elements.lists._enums import EGOM_ASCENDING, EGOM_NONE
from irrpy.gui.elements.lists._numbered_rows import is_in
from irrpy.gui.elements.lists._rows import NONE
from irrpy.gui.elements.lists._table_columns import TableColumns

_GRIP_REACH = 3


class TableHeader(TableColumns):
    """Control with Left or Right chooses a column, Shift with them sizes it, and Control+Space clicks it."""

    _hot_head = _pressed_head = NONE
    _resized: tuple[int, int, int] | None = None  # A column, with its width and the pointer's x at the press.

    def _header_edges(self) -> Edges:
        left, top, right, bottom = inset(self._absolute, self._skin._style.border, self._skin._style.border)
        return left, top, right, min(top + self._skin._control_height(self._font()), bottom)

    def _room(self) -> Edges:
        left, _, right, bottom = super()._room()
        return left, self._header_edges()[3], right, bottom

    def _head_at(self, x: int, y: int) -> int:
        return self.getColumnAt(x) if contains(self._header_edges(), x, y) else NONE

    def _grip_at(self, x: int, y: int) -> int:
        """Return the column whose right edge can be taken at a point."""
        if not self._is_resizable or not contains(self._header_edges(), x, y):
            return NONE
        reach = self._skin._px(_GRIP_REACH)
        return next((at for at, end in enumerate(self._cuts()[1:]) if -reach <= x - end < reach), NONE)

    def _pointer_icon(self, x: int, y: int) -> ECURSOR_ICON | None:
        return None if self._grip_at(x, y) == NONE else ECI_SIZEWE

    def _paint(self, painter: Painter) -> None:
        super()._paint(painter)
        (left, top, right, bottom), cuts, style = self._header_edges(), self._cuts(), self._skin._style
        with painter.clipped(self._header_edges()):
            for at in range(len(self._columns)):
                if cuts[at] < right and cuts[at + 1] > left:
                    hot = at == self._hot_head and self._is_hot()
                    start = cuts[at] if at else min(cuts[0], left)
                    style.header((start, top, cuts[at + 1], bottom), hot, hot and at == self._pressed_head)
                    self._paint_caption(painter, at, (cuts[at], top, cuts[at + 1], bottom))
            if cuts[-1] < right:  # It goes on beyond the edge, which hides the line at its end.
                style.header((cuts[-1], top, right + 2 * style.border, bottom), False, False)
        self._skin.draw3DSunkenPane(self, 0, False, False, self._absolute)  # Again, over the heads' corners.

    def _paint_caption(self, painter: Painter, at: int, edges: Edges) -> None:
        left, top, right, bottom = inset(edges, self._padding(), 0)
        if at == self._active_column and self._order != EGOM_NONE:
            right -= self._line_length() - self._padding()
            icon = EGDI_CURSOR_UP if self._order == EGOM_ASCENDING else EGDI_CURSOR_DOWN
            self._skin._paint_icon(icon, centre_of((right, top, edges[2], bottom)), self._text_color())
        painter.caption(
            self._font(), self._columns[at].caption, (left, top, right, bottom), self._text_color()
        )

    def _on_mouse(self, event: SEvent) -> bool:
        kind, x, y = event.MouseInput.Event, int(event.MouseInput.X), int(event.MouseInput.Y)
        grip = self._grip_at(x, y)
        self._hot_head = self._head_at(x, y) if grip == NONE and not self._is_held else NONE
        if kind == Mouse.EMIE_MOUSE_MOVED and self._resized is not None:
            column, width, start = self._resized
            self._resize(column, width + x - start)
            return True
        if kind == Mouse.EMIE_LMOUSE_DOUBLE_CLICK and grip != NONE:
            self._resized = None
            self._fit_column(grip)
        return super()._on_mouse(event)

    def _press(self, row: int, x: int, y: int) -> None:
        grip, self._pressed_head = self._grip_at(x, y), self._hot_head
        self._resized = None if grip == NONE else (grip, self.getColumnWidth(grip), x)
        super()._press(row, x, y)

    def _release(self, x: int, y: int, called_off: bool) -> None:
        head, self._pressed_head, self._resized = self._pressed_head, NONE, None
        super()._release(x, y, called_off)
        if head != NONE and head == self._hot_head and not called_off:
            self.setActiveColumn(head, True)

    def _resize(self, column: int, width: int) -> None:
        if self._is_resizable and is_in(self._columns, column, "column"):
            self.setColumnWidth(column, width)

    def _fit_column(self, column: int) -> None:
        """Make a column as wide as its cells in view."""
        widths = (self._font()._width(self._rows[row].texts[column]) for row in self._rows_in(self._view))
        self._resize(column, max(widths, default=0) + 2 * self._padding())

    def _key_down(self, key: SKeyInput) -> bool:
        step, active = {KEY_LEFT: -1, KEY_RIGHT: 1}.get(key.Key, 0), self._active_column
        if key.Key == KEY_SPACE and key.Control:
            return self.setActiveColumn(active, True)
        if not step:
            return super()._key_down(key)
        if key.Shift:
            self._resize(active, self.getColumnWidth(active) + step * self._line_length())
        elif not key.Control:
            self._scroll_by(step * self._line_length(), 0)
        elif is_in(self._columns, active + step, "column"):
            cuts = self._cuts()
            self._reveal(0, cuts[active + step] - cuts[0], cuts[active + step + 1] - cuts[0])
            self.setActiveColumn(active + step)
        return True
