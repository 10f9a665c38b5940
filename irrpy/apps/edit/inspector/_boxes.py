"""Edit boxes that are tied to a slot."""

from collections.abc import Callable
from dataclasses import dataclass

import irrpy as irr
from irrpy import gui
from irrpy.apps.edit.inspector import _numbers as numbers
from irrpy.apps.edit.inspector._editing import Editing
from irrpy.apps.edit.inspector._slots import Change, Slot
from irrpy.apps.edit.widgets._glyphs import px

MIXED = "\N{EM DASH}"

_SLACK = 3  # The pixels that a click may move before it is a drag.
_PIXELS_A_KEY = 10
_KEY_STEPS = {irr.KEY_UP: 1, irr.KEY_DOWN: -1}


class TextBox(gui.IGUIEditBox):
    """Typed text counts on Enter or when the focus leaves. Until then it keeps its text and its slot."""

    def __init__(self, parent: gui.IGUIElement, editing: Editing, parse: Callable[[str], Change]) -> None:
        super().__init__(parent.Environment, parent, -1, (0, 0, 1, 1))
        self.editing, self.parse = editing, parse
        self.slot: Slot | None = None
        self.texts = "", ""  # At rest, and with the focus.
        self.is_typed = self._is_first_click = False
        self.drop()

    def show(self, slot: Slot, text: str, fuller_text: str | None = None) -> None:
        """Show a slot's value, unless the user is typing another."""
        if not self.is_typed:
            is_mixed = slot.is_mixed
            self.slot = slot
            self.texts = ("", "") if is_mixed else (text, fuller_text or text)
            self.setPlaceholderText(MIXED if is_mixed else "")
            self._fill(self.Environment.hasFocus(self))

    def commit(self) -> None:
        """Apply what was typed, if anything."""
        slot, text, was_typed, self.is_typed = self.slot, self.getText(), self.is_typed, False
        if was_typed and slot is not None and (text or not slot.is_mixed):
            self.editing.attempt(slot.key, f"Set {slot.title.lower()}", lambda: slot.apply(self.parse(text)))

    def abandon(self) -> None:
        """Forget what was typed, and give up the focus."""
        self.is_typed = False
        self.Environment.removeFocus(self)

    def OnEvent(self, event: irr.SEvent) -> bool | None:
        """Commit or abandon, and leave all else to the edit box."""
        if event.EventType == irr.EET_KEY_INPUT_EVENT and event.KeyInput.PressedDown:
            return self._take_key(event)
        if event.EventType == irr.EET_GUI_EVENT and event.GUIEvent.Caller is self:
            if event.GUIEvent.EventType == gui.EGET_ELEMENT_FOCUSED:
                self._is_first_click = not self.isMultiLineEnabled()
                self._fill(has_focus=True)
            elif event.GUIEvent.EventType == gui.EGET_ELEMENT_FOCUS_LOST:
                self.commit()
                self._fill(has_focus=False)
                self.setCursorPos(0)
        is_absorbed = super().OnEvent(event)
        if event.EventType == irr.EET_MOUSE_INPUT_EVENT and event.MouseInput.Event == irr.EMIE_LMOUSE_LEFT_UP:
            if self._is_first_click and not (self.is_typed or self.getSelectedText()):
                self.setSelection(0, len(self.getText()))  # So that typing replaces it, as in a number.
            self._is_first_click = False
        return is_absorbed

    def _take_key(self, event: irr.SEvent) -> bool:
        key, before = event.KeyInput, self.getText()
        if key.Key == irr.KEY_ESCAPE:
            self.abandon()
            return True
        if key.Key == irr.KEY_RETURN and (key.Control or not self.isMultiLineEnabled()):
            self.Environment.removeFocus(self)
            return True
        if key.Control and key.Key in (irr.KEY_KEY_Z, irr.KEY_KEY_Y) and not self.is_typed:
            return False  # With no typing to take back, it is the scene's undo.
        is_absorbed = bool(super().OnEvent(event))
        is_letter = bool(key.Char) and key.Char.isprintable() and not key.Control
        self.is_typed |= self.getText() != before or (is_absorbed and is_letter)
        return is_absorbed

    def _fill(self, has_focus: bool) -> None:
        if (text := self.texts[has_focus]) != self.getText():
            self.setText(text)
            if has_focus:
                self.setSelection(0, len(text))


@dataclass
class _Scrub:
    slot: Slot
    step: float
    x: int
    has_begun: bool = False
    rest: float = 0.0  # Less than 1, for a whole number.


class NumberBox(TextBox):
    """A sideways drag changes the number, and a click selects it. Shift is finer, and Control coarser."""

    def __init__(self, parent: gui.IGUIElement, editing: Editing, kind: type) -> None:
        super().__init__(parent, editing, lambda text: numbers.typed_change(text, kind))
        self.scrub: _Scrub | None = None
        self.has_caret = False  # Once it was clicked or typed in, drags select text.

    def show_number(self, slot: Slot) -> None:
        """Show a slot's number."""
        text = numbers.brief(slot.value)
        self.show(slot, text, text if self.scrub else numbers.exact(slot.value))

    def commit(self) -> None:
        """End a drag, or apply what was typed."""
        self._end_scrub(keep=True)
        super().commit()

    def abandon(self) -> None:
        """Take back a drag too."""
        self._end_scrub(keep=False)
        super().abandon()

    def OnEvent(self, event: irr.SEvent) -> bool | None:
        """Follow drags, and Up and Down."""
        if event.EventType == irr.EET_MOUSE_INPUT_EVENT and self._take_mouse(event):
            return True
        if event.EventType == irr.EET_GUI_EVENT and event.GUIEvent.EventType == gui.EGET_ELEMENT_FOCUSED:
            self.has_caret = False
        key = event.KeyInput
        if event.EventType == irr.EET_KEY_INPUT_EVENT and key.PressedDown and key.Key in _KEY_STEPS:
            self.commit()
            if (slot := self.slot) is not None:
                step = numbers.step_of(slot) * _PIXELS_A_KEY * _pace(key.Shift, key.Control)
                step = (10 if key.Control else 1) if slot.kind is int else step
                self.editing.change(slot, numbers.nudge(slot, _KEY_STEPS[key.Key] * step))
            return True
        return super().OnEvent(event)

    def _take_mouse(self, event: irr.SEvent) -> bool:
        mouse = event.MouseInput
        if mouse.Event == irr.EMIE_LMOUSE_PRESSED_DOWN:
            is_editing = self.is_typed or (self.has_caret and self.Environment.hasFocus(self))
            if self.slot is not None and not is_editing:
                self.scrub = _Scrub(self.slot, numbers.step_of(self.slot), mouse.X)
            return not is_editing
        if (scrub := self.scrub) is None:
            return False
        if mouse.Event == irr.EMIE_MOUSE_MOVED:
            self._follow(scrub, mouse.X, _pace(mouse.Shift, mouse.Control))
        elif mouse.Event == irr.EMIE_LMOUSE_LEFT_UP:
            self._end_scrub(keep=True)
            if scrub.has_begun:
                self.Environment.removeFocus(self)
            else:
                self.has_caret, self._is_first_click = True, False
                self.show_number(self.slot or scrub.slot)
                self.setSelection(0, len(self.getText()))
        return True

    def _follow(self, scrub: _Scrub, x: int, pace: float) -> None:
        if not scrub.has_begun:
            if abs(x - scrub.x) <= px(self.Environment, _SLACK):
                return
            scrub.has_begun = True
            self.editing.begin(scrub.slot)
        pixels, scrub.x = (x - scrub.x) / self.Environment.getSkin().getScale(), x
        amount = pixels * scrub.step * pace + scrub.rest
        if scrub.slot.kind is int:
            amount, scrub.rest = round(amount), amount - round(amount)
        if amount:
            self.editing.change(scrub.slot, numbers.nudge(scrub.slot, amount))

    def _end_scrub(self, keep: bool) -> None:
        scrub, self.scrub = self.scrub, None
        if scrub is not None and scrub.has_begun:
            self.editing.end(keep=keep)


def _pace(is_fine: bool, is_coarse: bool) -> float:
    return 0.1 if is_fine else 10 if is_coarse else 1
