"""From GLFW's mouse and keyboard callbacks to queued events."""

import math
import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

import glfw

from irrpy.core._event_enums import EEVENT_TYPE, EMOUSE_INPUT_EVENT
from irrpy.core._events import SEvent, SKeyInput, SMouseInput
from irrpy.core._keys import EKEY_CODE
from irrpy.device._key_codes import key_code, types_text
from irrpy.device._surface import POINTER_JUMPED
from irrpy.gui._presses import RELEASE_OF_PRESS, Switch, switch_of

_MOUSE, _KEY = EEVENT_TYPE.EET_MOUSE_INPUT_EVENT, EEVENT_TYPE.EET_KEY_INPUT_EVENT

_CLICK_SECONDS = 0.5
_CLICK_PIXELS = 3

# GLFW and Irrlicht both order the buttons left, right, middle, in events and in the state's bits.
_BUTTONS_WITH_EVENTS = 3
_PRESSED = EMOUSE_INPUT_EVENT.EMIE_LMOUSE_PRESSED_DOWN
_RELEASED = EMOUSE_INPUT_EVENT.EMIE_LMOUSE_LEFT_UP
_REPEATED = {2: EMOUSE_INPUT_EVENT.EMIE_LMOUSE_DOUBLE_CLICK, 3: EMOUSE_INPUT_EVENT.EMIE_LMOUSE_TRIPLE_CLICK}
_MOVED = EMOUSE_INPUT_EVENT.EMIE_MOUSE_MOVED

_MODIFIER_OF = {
    EKEY_CODE.KEY_LSHIFT: glfw.MOD_SHIFT,
    EKEY_CODE.KEY_RSHIFT: glfw.MOD_SHIFT,
    EKEY_CODE.KEY_LCONTROL: glfw.MOD_CONTROL,
    EKEY_CODE.KEY_RCONTROL: glfw.MOD_CONTROL,
}


class _Click(NamedTuple):
    button: int
    position: tuple[int, int]
    time: float
    in_a_row: int


class InputQueue:
    """Keeps the state of the mouse and the keyboard, and adds an event to `events` for each change.

    The `on_*` methods are GLFW's callbacks. They run none of the user's code, since an exception in a
    callback would lose the events behind it.
    """

    def __init__(self, events: deque[SEvent]) -> None:
        self.scale = (1.0, 1.0)  # framebuffer pixels to one of the window's own units
        self._events = events
        self.position = (0, 0)
        self._buttons = 0
        self._modifiers = 0
        self._held_keys: dict[int, EKEY_CODE] = {}  # by scancode
        self._awaiting_text: SKeyInput | None = None
        self._last_click = _Click(-1, (0, 0), 0.0, 0)

    def to_pixels(self, x: float, y: float) -> tuple[int, int]:
        """Return the framebuffer pixel at a place in the window's own units."""
        return math.floor(x * self.scale[0]), math.floor(y * self.scale[1])

    def on_move(self, window: object, x: float, y: float) -> None:
        """The pointer moved."""
        position = self.to_pixels(x, y)
        if position != self.position:
            self.position = position
            self._add_mouse(_MOVED)

    def on_wheel(self, window: object, sideways: float, forward: float) -> None:
        """The wheel turned."""
        if forward:
            self._add_mouse(EMOUSE_INPUT_EVENT.EMIE_MOUSE_WHEEL, forward)

    def on_button(self, window: object, button: int, action: int, modifiers: int) -> None:
        """A mouse button went down or came up."""
        bit, pressed = 1 << button, action == glfw.PRESS
        if pressed == bool(self._buttons & bit):
            return
        self._buttons ^= bit
        self._modifiers = modifiers
        if button < _BUTTONS_WITH_EVENTS:
            self._add_mouse((_PRESSED if pressed else _RELEASED) + button)
            if pressed and (repeated := _REPEATED.get(self._count_click(button))):
                self._add_mouse(repeated + button)

    def on_key(self, window: object, key: int, scancode: int, action: int, modifiers: int) -> None:
        """A key went down, repeated or came up."""
        pressed, was_held = action != glfw.RELEASE, scancode in self._held_keys
        if not pressed and not was_held:
            return
        # A key keeps the code of its press, even if the layout changes while it is down.
        code = self._held_keys.pop(scancode) if was_held else key_code(key, scancode)
        if pressed:
            self._held_keys[scancode] = code
        if own := _MODIFIER_OF.get(code):  # X11 tells the modifiers as they were before the event
            still_held = any(_MODIFIER_OF.get(held) == own for held in self._held_keys.values())
            modifiers = modifiers | own if still_held else modifiers & ~own
        self._modifiers = modifiers
        added = self._add_key(code, pressed, repeat=pressed and was_held)
        self._awaiting_text = added if pressed and types_text(key) else None

    def on_text(self, window: object, codepoint: int) -> None:
        """A character was typed. It joins the key press before it, or else gets a stroke of its own."""
        key, self._awaiting_text = self._awaiting_text, None
        if self._events and self._events[-1].KeyInput is key:
            key.Char = chr(codepoint)
        else:
            self._add_key(EKEY_CODE.KEY_NONE, True, chr(codepoint))
            self._add_key(EKEY_CODE.KEY_NONE, False)

    def forget_held(self) -> None:
        """Count every key and button as up, for the focus is lost and the router releases them."""
        self._held_keys.clear()
        self._buttons = self._modifiers = 0

    def jump_pointer(self, position: tuple[int, int]) -> None:
        """Report a new place of the pointer that is no motion of the user's."""
        self.position = position
        self._events.append(POINTER_JUMPED)
        self._add_mouse(_MOVED)

    def discard_moves(self) -> None:
        """Take the pointer's motion out of the queue."""
        self._keep(lambda event: event.EventType != _MOUSE or event.MouseInput.Event != _MOVED)

    def discard_input(self) -> None:
        """Take input out of the queue, but for the releases of presses that have been delivered."""
        discarded: set[Switch] = set()

        def stays(event: SEvent) -> bool:
            if event.EventType not in (_MOUSE, _KEY):
                return True
            if _is_release(event):
                return switch_of(event) not in discarded
            if not event.KeyInput.AutoRepeat:
                discarded.add(switch_of(event))
            return False

        self._keep(stays)
        self._events.append(POINTER_JUMPED)

    def _keep(self, stays: Callable[[SEvent], bool]) -> None:
        kept = [event for event in self._events if stays(event)]
        self._events.clear()
        self._events.extend(kept)

    def _count_click(self, button: int) -> int:
        """Return whether this press is the first, second or third of a quick series in one place."""
        last, now = self._last_click, time.monotonic()
        distance = max(abs(a - b) for a, b in zip(last.position, self.position, strict=True))
        follows = button == last.button and now - last.time < _CLICK_SECONDS and distance <= _CLICK_PIXELS
        self._last_click = _Click(button, self.position, now, last.in_a_row % 3 + 1 if follows else 1)
        return self._last_click.in_a_row

    def _shift_and_control(self) -> tuple[bool, bool]:
        return bool(self._modifiers & glfw.MOD_SHIFT), bool(self._modifiers & glfw.MOD_CONTROL)

    def _add_mouse(self, kind: int, wheel: float = 0.0) -> None:
        mouse = SMouseInput(
            EMOUSE_INPUT_EVENT(kind), *self.position, wheel, *self._shift_and_control(), self._buttons
        )
        self._events.append(SEvent(_MOUSE, MouseInput=mouse))

    def _add_key(self, code: EKEY_CODE, pressed: bool, text: str = "", repeat: bool = False) -> SKeyInput:
        key = SKeyInput(code, text, pressed, *self._shift_and_control(), repeat)
        self._events.append(SEvent(_KEY, KeyInput=key))
        return key


def _is_release(event: SEvent) -> bool:
    if event.EventType == _KEY:
        return not event.KeyInput.PressedDown
    return event.MouseInput.Event in RELEASE_OF_PRESS.values()
