"""`Command`, which menus, buttons and keys all lead to."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import irrpy as irr

Stroke = tuple[irr.EKEY_CODE, bool, bool]  # A key, with Ctrl and Shift.


@dataclass(frozen=True, eq=False)
class Command:
    """Something that the user can ask for."""

    name: str
    run: Callable[[], object]
    keys: str = ""  # Such as "Ctrl+Y or Ctrl+Shift+Z".
    is_enabled: Callable[[], bool] = lambda: True
    is_on: Callable[[], bool] | None = None  # For a switch.
    present_name: Callable[[], str] | None = None  # For one whose name changes.
    repeats: bool = False  # While its key is held.
    outranks_game: bool = False  # Its keys work while a game has the keyboard.

    def state(self) -> tuple[str, bool, bool]:
        """Return what it is called now, whether it is enabled, and whether it is on."""
        name = self.name if self.present_name is None else self.present_name()
        return name, self.is_enabled(), self.is_on is not None and self.is_on()


class Shortcuts:
    """Finds commands by their keys."""

    def __init__(self, commands: Iterable[Command]) -> None:
        self._commands = {
            _stroke(text): command
            for command in commands
            if command.keys
            for text in command.keys.split(" or ")
        }

    def find(self, event: irr.SEvent) -> Command | None:
        """Return the command whose key an event presses."""
        key = event.KeyInput
        if event.EventType != irr.EET_KEY_INPUT_EVENT or not key.PressedDown:
            return None
        return self._commands.get((key.Key, key.Control, key.Shift))


def _stroke(text: str) -> Stroke:
    *held, name = text.upper().split("+")
    return (
        irr.EKEY_CODE[f"KEY_KEY_{name}" if len(name) == 1 else f"KEY_{name}"],
        "CTRL" in held,
        "SHIFT" in held,
    )
