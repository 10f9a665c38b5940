"""A text with a caret, a selection and a history. It knows nothing of fonts or events."""

from __future__ import annotations

import enum
from collections import deque
from typing import NamedTuple

from irrpy.gui.elements.fields._boundaries import Span, character_step, is_boundary, snapped

_STEPS_KEPT = 10_000


class Stroke(enum.Enum):
    """The kinds of edit of which several in a row are undone as one."""

    TYPING = enum.auto()
    ERASING = enum.auto()


class _Edit(NamedTuple):
    start: int
    removed: str
    inserted: str
    anchor: int  # These two are from before it.
    caret: int

    def joined(self, later: _Edit) -> _Edit:
        """Return one edit that does this and then an adjoining one."""
        if later.start < self.start:
            return self._replace(start=later.start, removed=later.removed + self.removed)
        return self._replace(removed=self.removed + later.removed, inserted=self.inserted + later.inserted)


class TextModel:
    """The selection reaches from `anchor` to `caret`. Neither ever stands inside a character."""

    def __init__(self) -> None:
        self.text = ""
        self.anchor = self.caret = 0
        self._done: deque[_Edit] = deque(maxlen=_STEPS_KEPT)
        self._undone: list[_Edit] = []
        self._stroke: Stroke | None = None  # Of the last edit, while the next may still join it.

    @property
    def selection(self) -> Span:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected_text(self) -> str:
        return self.text[slice(*self.selection)]

    def reset(self, text: str) -> None:
        """Begin anew with a text, and with no history."""
        self.text = text
        self.forget_history()
        self.select(self.caret, self.caret)

    def forget_history(self) -> None:
        self._done.clear()
        self._undone.clear()
        self._stroke = None

    def select(self, anchor: int, caret: int) -> None:
        self.anchor, self.caret, self._stroke = snapped(self.text, anchor), snapped(self.text, caret), None

    def replace(self, span: Span, new: str, stroke: Stroke | None = None) -> None:
        """Put text in the place of the selection or of a span beside the caret, as a step to undo."""
        edit = _Edit(span[0], self.text[slice(*span)], new, self.anchor, self.caret)
        if edit.removed == new:
            self.select(span[1], span[1])
            return
        self._done.append(self._done.pop().joined(edit) if self._continues(edit, stroke) else edit)
        self._undone.clear()
        self._apply(edit)
        self._stroke = stroke

    def undo(self) -> None:
        if self._done:
            self._undone.append(edit := self._done.pop())
            self._splice(edit.start, edit.inserted, edit.removed)
            self.select(edit.anchor, edit.caret)

    def redo(self) -> None:
        if self._undone:
            self._done.append(edit := self._undone.pop())
            self._apply(edit)

    def _continues(self, edit: _Edit, stroke: Stroke | None) -> bool:
        if stroke is None or stroke is not self._stroke:
            return False
        last = self._done[-1]
        if stroke is Stroke.ERASING:
            return last.start in (edit.start, edit.start + len(edit.removed))
        begins_word = last.inserted[-1].isspace() and not edit.inserted[0].isspace()
        return edit.start == last.start + len(last.inserted) and not begins_word

    def _apply(self, edit: _Edit) -> None:
        self._splice(edit.start, edit.removed, edit.inserted)
        end = edit.start + len(edit.inserted)
        if edit.inserted and not is_boundary(self.text, end):
            end = character_step(self.text, end, 1)
        self.select(end, end)

    def _splice(self, start: int, old: str, new: str) -> None:
        self.text = self.text[:start] + new + self.text[start + len(old) :]
