"""What a key means to a field of text."""

import enum
import re

from irrpy.core._events import SKeyInput
from irrpy.core._keys import EKEY_CODE as Key
from irrpy.gui.elements.fields._boundaries import LINE_END, LINE_ENDS

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_CONTROL_CHARACTERS_BUT_TAB_AND_LF = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Command(enum.Enum):
    SELECT_ALL = enum.auto()
    COPY = enum.auto()
    CUT = enum.auto()
    PASTE = enum.auto()
    UNDO = enum.auto()
    REDO = enum.auto()


_COMMANDS = {  # By the key, Control and Shift.
    (Key.KEY_KEY_A, True, False): Command.SELECT_ALL,
    (Key.KEY_KEY_C, True, False): Command.COPY,
    (Key.KEY_INSERT, True, False): Command.COPY,
    (Key.KEY_KEY_X, True, False): Command.CUT,
    (Key.KEY_DELETE, False, True): Command.CUT,
    (Key.KEY_KEY_V, True, False): Command.PASTE,
    (Key.KEY_KEY_V, True, True): Command.PASTE,
    (Key.KEY_INSERT, False, True): Command.PASTE,
    (Key.KEY_KEY_Z, True, False): Command.UNDO,
    (Key.KEY_KEY_Z, True, True): Command.REDO,
    (Key.KEY_KEY_Y, True, False): Command.REDO,
}


def command_of(key: SKeyInput) -> Command | None:
    """Return the command that a key is the shortcut of."""
    return _COMMANDS.get((key.Key, bool(key.Control), bool(key.Shift)))


def typed_text(key: SKeyInput) -> str:
    """Return what a key types. AltGr may look like Control, but it never gives a plain letter or digit."""
    if key.Control and key.Char.isascii() and (key.Char.isalnum() or key.Char == " "):
        return ""
    return _CONTROL_CHARACTERS.sub("", key.Char)


def may_be_dead(key: SKeyInput) -> bool:
    """Return whether a key that typed nothing may be an accent that waits for its letter."""
    return not key.Control and (key.Key == Key.KEY_NONE or Key.KEY_OEM_1 <= key.Key <= Key.KEY_OEM_102)


def pasted_text(text: str, multi_line: bool) -> str:
    """Return the clipboard's text as a box takes it. In a single line, spaces stand for the line ends."""
    text = LINE_END.sub("\n", text) if multi_line else LINE_END.sub(" ", text.strip(LINE_ENDS))
    return _CONTROL_CHARACTERS_BUT_TAB_AND_LF.sub("", text)
