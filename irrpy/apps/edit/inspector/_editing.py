"""Making the inspector's edits: one step of the history for each, or the reason why not."""

import logging
from collections.abc import Callable
from typing import NamedTuple

import irrpy as irr
from irrpy.apps.edit._document import Document
from irrpy.apps.edit.inspector._slots import Change, Key, Slot

_LONGEST_REASON = 400
_FRAMES_TO_READ = 30


class Refusal(NamedTuple):
    """Why the edit of a line was not made."""

    key: Key
    reason: str


class Editing:
    """An edit that raises changes none of the selected nodes, and never ends the editor."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.manager = document.manager  # The one that the lines were made from.
        self.refusal: Refusal | None = None
        self.refusal_age = 0  # In frames.
        self.count = 0  # Of attempts. After each, even a refused one, the fields are filled anew.
        self._holds_gesture = False

    @property
    def is_dragged_elsewhere(self) -> bool:
        """Whether another panel is in the middle of a gesture."""
        return self.document.is_in_gesture and not self._holds_gesture

    def change(self, slot: Slot, change: Change) -> bool:
        """Change a slot's value in every owner. Return whether it was done."""
        return self.attempt(slot.key, _label(slot), lambda: slot.apply(change))

    def assign(self, slot: Slot, value: object) -> bool:
        """Give every owner the same value."""
        return self.change(slot, lambda _: value)

    def attempt(self, key: Key, label: str, edit: Callable[[], object]) -> bool:
        """Make edits as one step, or as a part of the open one. Return whether they were made."""
        document = self.document
        self.count += 1
        if document.manager is not self.manager:  # What was meant for a play must not outlive it.
            return False
        if is_own_step := not document.is_in_gesture:
            document.begin_gesture(label)
        try:
            edit()
        except Exception as error:  # A program's class may raise anything.
            self.refusal, self.refusal_age = Refusal(key, reason_for(error)), 0
            if is_own_step:
                document.cancel_gesture()
            return False
        finally:
            if is_own_step:
                document.end_gesture()
        self.refusal = None
        return True

    def begin(self, slot: Slot) -> None:
        """Gather the changes that follow into one step, as for a drag."""
        self.document.begin_gesture(_label(slot))
        self._holds_gesture = True

    def end(self, *, keep: bool = True) -> None:
        """Finish that step, or take it back. Safe to repeat."""
        if self._holds_gesture:
            self._holds_gesture = False
            self.count += 1
            (self.document.end_gesture if keep else self.document.cancel_gesture)()

    def dismiss_refusal(self) -> None:
        """Forget the refusal. One that the user had no time to read goes to the log."""
        if self.refusal is not None and self.refusal_age < _FRAMES_TO_READ:
            logging.getLogger("irrpy").warning("%s", self.refusal.reason)
        self.refusal = None


def reason_for(error: Exception) -> str:
    """Return what an exception says, on one line."""
    text = " ".join(str(error).split())[:_LONGEST_REASON]
    if text and isinstance(error, ValueError | TypeError | irr.IrrError):
        return text[0].upper() + text[1:]
    return f"{type(error).__name__}: {text}".removesuffix(": ")


def _label(slot: Slot) -> str:
    return f"Set {slot.title.lower()}"
