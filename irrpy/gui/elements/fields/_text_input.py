"""The part of IGUIEditBox that follows the keys and the mouse."""

from __future__ import annotations

from collections.abc import Callable

from irrpy.core._event_enums import EMOUSE_INPUT_EVENT as Mouse
from irrpy.core._events import SEvent, SKeyInput
from irrpy.core._gui_event_enums import EGET_EDITBOX_CHANGED, EGET_EDITBOX_ENTER, EGET_EDITBOX_MARKING_CHANGED
from irrpy.core._keys import EKEY_CODE as Key
from irrpy.gui._enums import EGUIET_COLOR_SELECT_DIALOG, EGUIET_FILE_OPEN_DIALOG, EGUIET_MESSAGE_BOX
from irrpy.gui._placement import contains, size_of
from irrpy.gui.elements.fields._boundaries import Span, character_step, line_at, snapped, word_at, word_step
from irrpy.gui.elements.fields._edit_keys import Command, command_of, may_be_dead, pasted_text, typed_text
from irrpy.gui.elements.fields._text_model import Stroke
from irrpy.gui.elements.fields._text_view import TextView

Unit = Callable[[str, int], Span]
"""What a drag selects at a time: it gives the span around an index of a text."""

_DIALOGS = EGUIET_MESSAGE_BOX, EGUIET_FILE_OPEN_DIALOG, EGUIET_COLOR_SELECT_DIALOG
_UNITS: dict[Mouse, Unit] = {Mouse.EMIE_LMOUSE_DOUBLE_CLICK: word_at, Mouse.EMIE_LMOUSE_TRIPLE_CLICK: line_at}
_DRAG_SCROLL_MS = 40


class TextInput(TextView):
    """Each event first changes the model. Then `_conclude` shows and reports what came of it."""

    _is_tab_stop = True
    _max = 0
    _column: int | None = None  # The x in the text that Up and Down keep to, across shorter rows.
    _pressed_span: Span | None = None  # During a drag, what its press selected.
    _drag_unit: Unit | None = None
    _drag_point = (0, 0)

    def _takes_line_ends(self) -> bool:
        return self._multi_line and not self._password_char

    def _on_tabbed_to(self) -> None:
        if not self._takes_line_ends():  # There, one stray key would replace a whole document.
            before = self._model.selection
            self._select(0, len(self._text))
            self._conclude(before)

    def _select(self, anchor: int, caret: int, clings: bool = False) -> None:
        self._model.select(anchor, caret)
        self._caret_clings, self._column = clings, None

    def _show_model(self, seek_caret: bool) -> None:
        if self._text != self._model.text:
            self._text, self._caret_clings, self._column = self._model.text, False, None
        self._seeks_caret = self._seeks_caret or (seek_caret and self._auto_scroll)
        self._request_layout()
        self._repaint()

    def _conclude(self, selection_before: Span, seek_caret: bool = True) -> None:
        edited, selection = self._text != self._model.text, self._model.selection
        marked = selection != selection_before and any(a != b for a, b in (selection, selection_before))
        self._show_model(seek_caret)
        self._wake_caret()
        if edited:
            self._report(EGET_EDITBOX_CHANGED)
        if marked and self._references and self._parent is not None:
            self._report(EGET_EDITBOX_MARKING_CHANGED)

    def _on_key(self, event: SEvent) -> bool:
        key, before = event.KeyInput, self._model.selection
        if not key.PressedDown:
            return False
        if key.Key == Key.KEY_RETURN and not self._takes_line_ends():
            in_dialog = any(element._type in _DIALOGS for element in self._lineage())
            self._report(EGET_EDITBOX_ENTER)
            return not in_dialog  # whose default button is next
        text = typed_text(key)
        command = None if text else command_of(key)
        if text:
            used = self._insert(text, Stroke.TYPING)
        else:
            used = self._obey(command) if command else self._edit(key) or self._navigate(key)
        if used:
            self._conclude(before, seek_caret=command not in (Command.COPY, Command.SELECT_ALL))
        return used or (may_be_dead(key) and not self._read_only)

    def _insert(self, text: str, stroke: Stroke | None = None) -> bool:
        if self._read_only:
            return False
        start, end = self._model.selection
        if self._max:
            text = text[: snapped(text, self._max - len(self._text) + end - start)]
        if text:
            self._model.replace((start, end), text, stroke)
        return True

    def _obey(self, command: Command) -> bool:
        model, system = self._model, self._environment.getOSOperator()
        if command is Command.SELECT_ALL:
            self._select(0, len(self._text))
        elif command in (Command.COPY, Command.CUT):
            if model.selected_text and not self._password_char:
                system.copyToClipboard(model.selected_text)
                if command is Command.CUT and not self._read_only:
                    model.replace(model.selection, "")
        elif self._read_only:
            return False
        elif command is Command.PASTE:
            self._insert(pasted_text(system.getTextFromClipboard(), self._takes_line_ends()))
        elif command is Command.UNDO:
            model.undo()
        else:
            model.redo()
        return True

    def _edit(self, key: SKeyInput) -> bool:
        model = self._model
        if key.Key == Key.KEY_RETURN and not key.Control:
            return self._insert("\n", Stroke.TYPING)
        if key.Key not in (Key.KEY_BACK, Key.KEY_DELETE) or self._read_only:
            return False
        if model.selected_text:
            model.replace(model.selection, "")
        else:
            other = self._beside_caret(-1 if key.Key == Key.KEY_BACK else 1, by_word=key.Control)
            if other != model.caret:
                model.replace((min(other, model.caret), max(other, model.caret)), "", Stroke.ERASING)
        return True

    def _beside_caret(self, direction: int, by_word: bool) -> int:
        if by_word and self._password_char:
            return len(self._text) if direction > 0 else 0
        return (word_step if by_word else character_step)(self._text, self._model.caret, direction)

    def _navigate(self, key: SKeyInput) -> bool:
        model = self._model
        if key.Key in (Key.KEY_LEFT, Key.KEY_RIGHT):
            forward = key.Key == Key.KEY_RIGHT
            if model.selected_text and not key.Shift and not key.Control:
                self._move(model.selection[forward], key.Shift)
            else:
                self._move(self._beside_caret(1 if forward else -1, key.Control), key.Shift)
        elif key.Key in (Key.KEY_HOME, Key.KEY_END):
            forward = key.Key == Key.KEY_END
            span = (0, len(self._text)) if key.Control else self._layout.span(self._caret_row())
            self._move(span[forward], key.Shift, clings=forward)
        elif key.Key in (Key.KEY_UP, Key.KEY_DOWN) and self._has_rows():
            self._move_by_rows(1 if key.Key == Key.KEY_DOWN else -1, key.Shift)
        elif key.Key in (Key.KEY_PRIOR, Key.KEY_NEXT) and self._has_rows() and not key.Control:
            rows = max(size_of(self._text_box())[1] // self._line_length(), 1) * (
                1 if key.Key == Key.KEY_NEXT else -1
            )
            self._move_by_rows(rows, key.Shift)
            self._scroll_by(0, rows * self._line_length())
        else:
            return False
        return True

    def _move(self, caret: int, extend: bool, clings: bool = False) -> None:
        self._select(self._model.anchor if extend else caret, caret, clings)

    def _move_by_rows(self, count: int, extend: bool) -> None:
        origin = self._origin()[0]
        column = self._caret_edges()[0] - origin if self._column is None else self._column
        row = self._caret_row() + count
        if 0 <= row < self._layout.row_count:
            self._move_within(row, origin + column, extend)
        else:
            self._move(0 if row < 0 else len(self._text), extend)
        self._column = column

    def _move_within(self, row: int, x: int, extend: bool) -> None:
        caret = self._layout.index_near(row, x - self._row_origin(row)[0])
        self._move(caret, extend, clings=self._layout.row_of(caret) != row)

    def _on_mouse(self, event: SEvent) -> bool:
        mouse, before = event.MouseInput, self._model.selection
        if mouse.Event == Mouse.EMIE_MOUSE_WHEEL:
            return self._has_rows() and super()._on_mouse(event)
        point = int(mouse.X), int(mouse.Y)
        if mouse.Event == Mouse.EMIE_LMOUSE_PRESSED_DOWN:
            self._move_within(self._row_at(point[1]), point[0], mouse.Shift)
            self._pressed_span, self._drag_unit = (self._model.anchor,) * 2, None
        elif mouse.Event in _UNITS and contains(self._view, *point):
            self._drag_unit = _UNITS[mouse.Event]
            self._select(*self._unit_at(self._drag_unit, *point))
            self._pressed_span = self._pressed_span and self._model.selection
        elif self._pressed_span and mouse.Event == Mouse.EMIE_MOUSE_MOVED:
            self._drag_point = point
            self._drag()
            return True
        elif self._pressed_span and mouse.Event == Mouse.EMIE_LMOUSE_LEFT_UP:
            self._pressed_span = None
            return True
        else:
            return mouse.Event in _UNITS
        self._conclude(before, seek_caret=self._drag_unit is None)
        return True

    def _unit_at(self, unit: Unit, x: int, y: int) -> Span:
        if self._password_char or (unit is line_at and not self._has_rows()):
            return 0, len(self._text)
        row = self._row_at(y)
        start, end = self._layout.span(row)
        index = self._layout.index_before(row, x - self._row_origin(row)[0])
        return unit(self._text, max(min(index, end - 1), start))

    def _drag(self) -> None:
        """Select up to the pointer. While that is outside, scroll towards it: the further, the faster."""
        if self._pressed_span is None:
            return
        self._environment._settle()
        (x, y), (left, top, right, bottom), before = self._drag_point, self._view, self._model.selection
        beyond = min(max(x - right, 0), x - left), min(max(y - bottom, 0), y - top)
        if any(beyond):
            if self._auto_scroll:
                self._scroll_by(*beyond)
            self._environment._alarms.set(self._drag, _DRAG_SCROLL_MS)
        if self._drag_unit is None:
            self._move_within(self._row_at(y), x, extend=True)
        else:
            (low, high), (start, end) = self._pressed_span, self._unit_at(self._drag_unit, x, y)
            self._select(*((high, start) if start < low else (low, max(high, end))))
        self._conclude(before, seek_caret=False)
