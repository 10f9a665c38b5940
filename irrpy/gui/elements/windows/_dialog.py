"""What the message box and the file and colour dialogs have in common."""

from __future__ import annotations

from collections.abc import Callable

from irrpy.core._events import SEvent, SGUIEvent
from irrpy.core._gui_event_enums import EGET_BUTTON_CLICKED, EGET_ELEMENT_FOCUSED, EGUI_EVENT_TYPE
from irrpy.core._keys import KEY_ESCAPE, KEY_LEFT, KEY_RETURN, KEY_RIGHT
from irrpy.gui._element import IGUIElement
from irrpy.gui._messenger import kept_alive
from irrpy.gui._placement import Edges, Size, inset, size_of
from irrpy.gui._skin_enums import EGDF_BUTTON, EGDS_BUTTON_WIDTH, EGUI_DEFAULT_TEXT
from irrpy.gui.elements._button import IGUIButton
from irrpy.gui.elements.windows._content import UNPLACED
from irrpy.gui.elements.windows._window import IGUIWindow

_PADDING, _GAP = 12, 6


class Dialog(IGUIWindow):
    """A window with a row of buttons at its foot. Add one with `environment._add_dialog`.

    A subclass makes its parts, `UNPLACED`, and calls `_add_button` in its constructor. It gives
    `_measure_body` and `_cancel`, and extends `_lay_out` to `_put` the parts within `_body()`.
    """

    _answers: tuple[tuple[IGUIButton, Callable[[], None]], ...] = ()
    _is_finishing = False

    def _measure_body(self) -> Size:
        """Return the size that the parts prefer."""
        raise NotImplementedError

    def _cancel(self) -> None:
        """Answer Escape and the close button, by calling `_finish`."""
        raise NotImplementedError

    def _first_focus(self) -> IGUIElement:
        """Return what has the focus when the dialog opens."""
        return self._answers[0][0] if self._answers else self

    def _add_button(self, caption: EGUI_DEFAULT_TEXT | str, action: Callable[[], None]) -> IGUIButton:
        """Add a button to the right of the others. Enter stands for the first."""
        button = self._keep(IGUIButton(self._environment, self, -1, UNPLACED))
        button.setText(caption if isinstance(caption, str) else self._skin.getDefaultText(caption))
        self._answers += ((button, action),)
        return button

    def _finish(self, kind: EGUI_EVENT_TYPE) -> None:
        """Report an answer and go. The dialog hides first, so the handler can move the focus anywhere."""
        if self._is_finishing:
            return
        with kept_alive(self):
            self._is_finishing = True
            try:
                self.setVisible(False)
                self._report(kind)
            finally:
                self.remove()
                self._is_finishing, self._visible = False, True

    def _body(self) -> Edges:
        """Return the room above the buttons, from the dialog's corner."""
        padding = self._skin._px(_PADDING)
        left, top, right, bottom = inset(self._client_edges(), padding, padding)
        return left, top, right, bottom - self._foot_size()[1]

    def _largest_body(self) -> Size:
        """Return the size of the body if the dialog were as large as it can be seen."""
        (left, top, _, _), (width, height) = self._body(), size_of(self._reach())
        return max(width - 2 * left, 1), max(height - top - left - self._foot_size()[1], 1)

    def _button_size(self) -> Size:
        skin = self._skin
        widths = (button.getPreferredSize().Width for button, _ in self._answers)
        height = skin._control_height(skin.getFont(EGDF_BUTTON)) + skin._px(4)
        return max([skin.getSize(EGDS_BUTTON_WIDTH), *widths]), height

    def _foot_size(self) -> Size:
        (width, height), px, count = self._button_size(), self._skin._px, len(self._answers)
        return (count * (width + px(_GAP)) - px(_GAP), height + px(_PADDING)) if count else (0, 0)

    def _measure(self) -> Size:
        (width, height), (most_x, most_y) = super()._measure(), size_of(self._reach())
        return min(width, most_x), min(height, most_y)

    def _measure_content(self) -> Size:
        (left, top, _, _), padding = self._body(), self._skin._px(_PADDING)
        (width, height), (foot_width, foot_height) = self._measure_body(), self._foot_size()
        return left + max(width, foot_width) + padding, top + height + foot_height + padding

    def _lay_out(self) -> None:
        super()._lay_out()
        (left, _, right, top), (width, height) = self._body(), self._button_size()
        gap, top = self._skin._px(_GAP), top + self._skin._px(_PADDING)
        for button, _ in self._answers[::-1]:
            step = min(width + gap, (self._body()[2] - left + gap) // len(self._answers))
            button._put((right - step + gap, top, right, top + height))
            right -= step

    def _ask_to_close(self) -> None:
        self._cancel()

    def _on_news(self, news: SGUIEvent) -> bool:
        caller = news.Caller
        if news.EventType == EGET_BUTTON_CLICKED:
            for button, action in self._answers:
                if button is caller:
                    action()
                    return True
        if super()._on_news(news):
            return True
        # To absorb news of the focus, the first two kinds, would refuse its move.
        return news.EventType > EGET_ELEMENT_FOCUSED and caller is not self and self._owns(caller)

    def _on_key(self, event: SEvent) -> bool:
        key, attention = event.KeyInput, self._environment._input.attention
        buttons = [button for button, _ in self._answers if button._takes_input()]
        if not key.PressedDown or key.AutoRepeat:
            return False
        if key.Key == KEY_ESCAPE and self._can_close():
            self._cancel()
        elif key.Key == KEY_RETURN and buttons and buttons[0] is self._answers[0][0]:
            self._answers[0][1]()
        elif key.Key in (KEY_LEFT, KEY_RIGHT) and attention.focus in buttons:
            place = buttons.index(attention.focus) + (1 if key.Key == KEY_RIGHT else -1)
            attention.move_focus(buttons[place % len(buttons)])
        else:
            return super()._on_key(event)
        return True
