"""What the inspector shows, as plain data. It is made anew after each change, and rows follow it."""

import enum
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import irrpy as irr
from irrpy.apps.edit.inspector._dialogs import Dialogs
from irrpy.apps.edit.inspector._editing import Editing
from irrpy.apps.edit.inspector._slots import Key, Slot
from irrpy.apps.edit.widgets._menus import Choice
from irrpy.apps.edit.widgets._wiring import Action, Wiring


class Style(enum.Enum):
    """What a line is for."""

    FIELD, SECTION, NOTE, ERROR = range(4)


class Control(NamedTuple):
    """What stands beside a label: a class of editor, what it is built for, and what it shows now."""

    editor: Any
    variant: Hashable = None
    content: Any = None


@dataclass(slots=True)
class Line:
    """A label, and what goes with it."""

    key: Key
    label: str
    depth: int = 0
    tip: str = ""
    style: Style = Style.FIELD
    control: Control | None = None
    slot: Slot | None = None  # What is reset, copied and pasted.
    is_open: bool | None = None  # None if it does not fold.
    switch: tuple[bool, Callable[[bool], object]] | None = None  # For a value that may be None.
    name: Slot | None = None  # In place of the label: the key of a dict's entry.
    remove: Action | None = None
    choices: Sequence[Choice] = ()  # For its context menu.

    @property
    def shape(self) -> Hashable:
        """What the lines that one row can show have in common."""
        control = self.control and self.control[:2]
        return self.style, control, self.is_open is None, self.switch is None, self.name is None


@dataclass
class Tools:
    """What lines and rows work with."""

    device: irr.IrrlichtDevice
    editing: Editing
    wiring: Wiring
    dialogs: Dialogs
    folds: dict[Key, bool] = field(default_factory=dict)  # Whether each that the user has turned is open.
    pages: dict[Key, int] = field(default_factory=dict)  # Of long lists.
    copied: tuple[Any, Any] | None = None  # A type and a value.
    wanted: Key | None = None  # A line to scroll to.
    is_stale: bool = True

    def is_open(self, key: Key, at_first: bool) -> bool:
        """Return whether what is under a line shows."""
        return self.folds.get(key, at_first)

    def fold(self, key: Key, is_open: bool) -> None:
        """Show or hide what is under a line, for this and later selections."""
        self.folds[key], self.is_stale = is_open, True

    def turn_page(self, key: Key, page: int) -> None:
        """Show another stretch of a long list."""
        self.pages[key], self.is_stale = page, True


def note(key: Key, text: str, depth: int = 1, style: Style = Style.NOTE) -> Line:
    """Return a line of wrapped text."""
    return Line((*key, style), text, depth, style=style)
