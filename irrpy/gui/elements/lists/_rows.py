"""Rows in a scrolling view, with a selection: what lists, tables and trees have in common."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable

from irrpy.core._checks import as_bool, as_whole
from irrpy.core._event_enums import EMOUSE_INPUT_EVENT as Mouse
from irrpy.core._events import SEvent, SKeyInput
from irrpy.core._keys import EKEY_CODE as Key
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._placement import Edges, Size, contains, inset, overlap, size_of
from irrpy.gui._skin_enums import EGDC_EDITABLE, EGDC_GRAY_EDITABLE
from irrpy.gui.elements.lists._scrolling import ScrollingView
from irrpy.gui.elements.lists._type_ahead import TypeAhead
from irrpy.io._attributes import accessed, declare

NONE = -1
"""No row."""

_PREFERRED_WIDTH, _PREFERRED_ROWS, _PADDING = 160, 6, 4
_CREEP_MS = 40


class RowView(ScrollingView):
    """Rows of one height, of which only those in view cost anything.

    A pressed row looks selected, but it is the release that selects it. So a click that is called off
    changes nothing, and the program hears of every change.
    """

    _is_tab_stop = True
    _draws_background = False
    _hot_row = _pressed_row = NONE
    _is_held = False
    _row_to_reveal: Callable[[], int] | None = None
    _attributes = declare(accessed("drawBackground", False, get="isDrawBackgroundEnabled"))

    def setDrawBackground(self, draw: bool) -> None:
        """Fill the element, or let what is behind it show between the rows' letters."""
        self._draws_background = as_bool(draw, "draw")

    def isDrawBackgroundEnabled(self) -> bool:
        """Return whether the element is filled."""
        return self._draws_background

    # What a subclass tells.

    def _row_count(self) -> int:
        raise NotImplementedError

    def _selected_row(self) -> int:
        raise NotImplementedError

    def _texts_from(self, row: int) -> Iterable[str]:
        """Return what typing searches in, for this row and all after it."""
        raise NotImplementedError

    def _paint_rows(self, painter: Painter, rows: range) -> None:
        """Paint some rows, each on its `_paint_ground`."""
        raise NotImplementedError

    def _pick(self, row: int) -> None:
        """Select a row that the user has moved to, and report it."""
        raise NotImplementedError

    def _click(self, row: int) -> None:
        raise NotImplementedError

    def _activate(self, row: int) -> bool:
        """Act on Enter or Space in the selected row. Return whether that used the key."""
        raise NotImplementedError

    # Geometry.

    def _padding(self) -> int:
        return self._skin._px(_PADDING)

    def _measure(self) -> Size:
        frame = 2 * self._skin._style.border + 2 * self._skin._px(1)
        return self._skin._px(_PREFERRED_WIDTH), _PREFERRED_ROWS * self._line_length() + frame

    def _room(self) -> Edges:
        return inset(super()._room(), self._skin._px(1), self._skin._px(1))

    def _content_size(self, view: Size) -> Size:
        return 0, self._row_count() * self._line_length()

    def _row_edges(self, row: int) -> Edges:
        height = self._line_length()
        top = self._origin()[1] + row * height
        return self._view[0], top, self._view[2], top + height

    def _rows_within(self, top: int, bottom: int) -> range:
        """Return the rows that reach into a stretch of the content."""
        height = self._line_length()
        return range(max(top // height, 0), min(-(-bottom // height), self._row_count()))

    def _rows_in(self, edges: Edges) -> range:
        """Return the rows that reach into a part of the screen."""
        return self._rows_within(edges[1] - self._origin()[1], edges[3] - self._origin()[1])

    def _row_at(self, x: int, y: int) -> int:
        x, y = as_whole(x, "xpos"), as_whole(y, "ypos")
        self._environment._settle()
        row = (y - self._origin()[1]) // self._line_length()
        return row if contains(overlap(self._view, self._clip), x, y) and row < self._row_count() else NONE

    def _row_near(self, y: int) -> int:
        """Return the row in view that is nearest to a height on the screen."""
        within = min(max(y, self._view[1]), self._view[3] - 1) - self._origin()[1]
        return min(max(within // self._line_length(), 0), self._row_count() - 1)

    def _rows_changed(self) -> None:
        self._repaint()
        self._request_layout()

    def _scroll_to(self, row: Callable[[], int]) -> None:
        """Show a row after the next layout, when the size is known. Until then its number may change."""
        self._row_to_reveal = row
        self._request_layout()

    def _lay_out(self) -> None:
        super()._lay_out()
        if self._row_to_reveal is not None:
            row, self._row_to_reveal = self._row_to_reveal(), None
            if row != NONE:
                self._reveal_row(row)
                super()._lay_out()  # Other rows may need other bars, and those take room.
                self._reveal_row(row)

    def _reveal_row(self, row: int) -> None:
        self._reveal(1, row * self._line_length(), (row + 1) * self._line_length())

    def _scrolled(self) -> None:
        super()._scrolled()
        self._hot_row = NONE

    # Painting.

    def _paint(self, painter: Painter) -> None:
        self._paint_frame(painter)
        with painter.clipped(self._view):
            self._paint_rows(painter, self._rows_in(painter.clip))

    def _paint_frame(self, painter: Painter) -> None:
        color = self._skin._color(EGDC_EDITABLE if self._is_active() else EGDC_GRAY_EDITABLE)
        self._skin.draw3DSunkenPane(self, color, False, self._draws_background, self._absolute)

    def _marked_row(self) -> int:
        return self._selected_row() if self._pressed_row == NONE else self._pressed_row

    def _looks_focused(self) -> bool:
        return self._has_focus_within()

    def _paint_ground(self, row: int, edges: Edges, marked: bool) -> int:
        """Paint what lies under a row, and return the colour of its text."""
        hot = row == self._hot_row and self._environment._input.attention.hovered is self
        active = self._is_active()
        ink = self._skin._style.row(edges, marked, hot and active, marked and self._looks_focused())
        return ink if active else self._text_color()

    # The mouse.

    def _on_mouse(self, event: SEvent) -> bool:
        kind, x, y = event.MouseInput.Event, int(event.MouseInput.X), int(event.MouseInput.Y)
        absorbed = super()._on_mouse(event)
        self._hot_row = row = self._row_at(x, y)
        match kind:
            case Mouse.EMIE_LMOUSE_PRESSED_DOWN:
                self._press(row, x, y)
            case Mouse.EMIE_MOUSE_MOVED if self._is_held:
                self._drag_to(x, y)
            case Mouse.EMIE_LMOUSE_LEFT_UP:
                self._release(x, y, called_off=event._forced)
            case Mouse.EMIE_RMOUSE_PRESSED_DOWN if not self._is_held:
                if row not in (NONE, self._selected_row()):
                    self._pick(row)
                return False  # The program may open a menu.
            case _:
                return absorbed or kind in (Mouse.EMIE_LMOUSE_DOUBLE_CLICK, Mouse.EMIE_LMOUSE_TRIPLE_CLICK)
        return True

    def _press(self, row: int, x: int, y: int) -> None:
        self._pressed_row, self._is_held = row, row != NONE
        if self._is_held:
            self._environment._alarms.set(self._creep, _CREEP_MS)

    def _creep(self) -> None:
        """Go on with a drag, and scroll while the pointer is beyond the rows: the farther, the faster."""
        self._environment._alarms.set(self._creep, _CREEP_MS)
        x, y = self._environment._input._pointer or (0, 0)
        top, bottom = self._calm_zone()
        if beyond := min(y - top, 0) or max(y - bottom + 1, 0):
            self._scroll_by(0, beyond)
            self._drag_to(x, y)

    def _calm_zone(self) -> tuple[int, int]:
        """Return the heights on the screen between which a drag does not scroll."""
        return self._view[1], self._view[3]

    def _drag_to(self, x: int, y: int) -> None:
        self._pressed_row = self._row_near(y)

    def _release(self, x: int, y: int, called_off: bool) -> None:
        row, self._pressed_row, self._is_held = self._pressed_row, NONE, False
        self._environment._alarms.cancel(self._creep)
        if not called_off and 0 <= row < self._row_count():
            self._reveal_row(row)
            self._click(row)

    # The keys.

    @functools.cached_property
    def _type_ahead(self) -> TypeAhead:
        return TypeAhead(self._environment._alarms.now)

    def _on_key(self, event: SEvent) -> bool:
        return event.KeyInput.PressedDown and self._key_down(event.KeyInput)

    def _key_down(self, key: SKeyInput) -> bool:
        if self._is_held and key.Key == Key.KEY_ESCAPE:
            self._release(0, 0, called_off=True)
            return True
        current = self._selected_row()
        if self._activates(key):
            return current != NONE and (key.AutoRepeat or self._activate(current))
        row = self._row_for_key(key, current, max(size_of(self._view)[1] // self._line_length() - 1, 1))
        if row is not None and row != NONE:
            self._go_to(row)
        return row is not None

    def _activates(self, key: SKeyInput) -> bool:
        return key.Key == Key.KEY_RETURN or (key.Key == Key.KEY_SPACE and not self._type_ahead.is_underway())

    def _row_for_key(self, key: SKeyInput, current: int, page: int) -> int | None:
        """Return where a key leads from a row, or None if it is not one of ours."""
        count = self._row_count()
        if key.Char and key.Char.isprintable() and not key.Control:
            return self._type_ahead.find(key.Char, self._texts_from, count, current)
        steps = {Key.KEY_UP: -1, Key.KEY_DOWN: 1, Key.KEY_PRIOR: -page, Key.KEY_NEXT: page}
        step = {**steps, Key.KEY_HOME: -count, Key.KEY_END: count}.get(key.Key)
        if step is None:
            return None
        self._type_ahead.end()
        return min(max(current + step, 0), count - 1)

    def _go_to(self, row: int) -> None:
        self._reveal_row(row)
        if row != self._selected_row():
            self._pick(row)
