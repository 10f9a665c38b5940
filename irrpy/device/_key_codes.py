"""From GLFW's keys to Irrlicht's key codes."""

import string

import glfw

from irrpy.core._keys import EKEY_CODE

_PUNCTUATION = {
    ";": "OEM_1", "=": "PLUS", "+": "PLUS", ",": "COMMA", "-": "MINUS", ".": "PERIOD", "/": "OEM_2",
    "`": "OEM_3", "[": "OEM_4", "\\": "OEM_5", "]": "OEM_6", "'": "OEM_7", "<": "OEM_102",
}  # fmt: skip

_RENAMED = {
    "ENTER": "RETURN", "BACKSPACE": "BACK", "PAGE_UP": "PRIOR", "PAGE_DOWN": "NEXT", "MENU": "APPS",
    "CAPS_LOCK": "CAPITAL", "SCROLL_LOCK": "SCROLL", "NUM_LOCK": "NUMLOCK", "PRINT_SCREEN": "SNAPSHOT",
    "LEFT_SHIFT": "LSHIFT", "LEFT_CONTROL": "LCONTROL", "LEFT_ALT": "LMENU", "LEFT_SUPER": "LWIN",
    "RIGHT_SHIFT": "RSHIFT", "RIGHT_CONTROL": "RCONTROL", "RIGHT_ALT": "RMENU", "RIGHT_SUPER": "RWIN",
    "KP_DECIMAL": "DECIMAL", "KP_DIVIDE": "DIVIDE", "KP_MULTIPLY": "MULTIPLY", "KP_SUBTRACT": "SUBTRACT",
    "KP_ADD": "ADD", "KP_ENTER": "RETURN", "KP_EQUAL": "PLUS", "WORLD_1": "OEM_102", "WORLD_2": "OEM_8",
} | {f"KP_{digit}": f"NUMPAD{digit}" for digit in range(10)}  # fmt: skip

_SAME_NAME = (
    "SPACE", "ESCAPE", "TAB", "INSERT", "DELETE", "LEFT", "RIGHT", "UP", "DOWN", "HOME", "END", "PAUSE",
    *(f"F{number}" for number in range(1, 25)),
)  # fmt: skip

_BY_LABEL = {label: EKEY_CODE[f"KEY_{name}"] for label, name in _PUNCTUATION.items()} | {
    label: EKEY_CODE[f"KEY_KEY_{label}"] for label in string.ascii_uppercase + string.digits
}

# GLFW names a key for its place on a US keyboard, and numbers the printing ones by their ASCII label.
_BY_PLACE = {ord(label): code for label, code in _BY_LABEL.items()} | {
    getattr(glfw, f"KEY_{theirs}"): EKEY_CODE[f"KEY_{ours}"]
    for theirs, ours in (*_RENAMED.items(), *zip(_SAME_NAME, _SAME_NAME, strict=True))
}


def key_code(key: int, scancode: int) -> EKEY_CODE:
    """Return the code of a key: by its label in the keyboard's layout, or failing that by its place.

    The row of digits goes by place, since on a French keyboard its labels are punctuation.
    """
    by_place = _BY_PLACE.get(key, EKEY_CODE.KEY_NONE)
    if not glfw.KEY_SPACE < key <= glfw.KEY_GRAVE_ACCENT or glfw.KEY_0 <= key <= glfw.KEY_9:
        return by_place
    return _BY_LABEL.get((glfw.get_key_name(key, scancode) or "").upper(), by_place)


def types_text(key: int) -> bool:
    """Return whether a key may type a character. One that GLFW does not know may."""
    return bool(
        key <= glfw.KEY_WORLD_2 or (glfw.KEY_KP_0 <= key <= glfw.KEY_KP_EQUAL and key != glfw.KEY_KP_ENTER)
    )
