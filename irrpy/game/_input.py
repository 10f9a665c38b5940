"""Asking about the keyboard, the mouse and joysticks, where events would be a detour."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING

from irrpy.core import _event_enums as events
from irrpy.core._checks import as_index, as_member, as_whole
from irrpy.core._event_enums import E_MOUSE_BUTTON_STATE_MASK
from irrpy.core._events import FULL_AXIS, SJoystickEvent
from irrpy.core._keys import EKEY_CODE
from irrpy.core._reference import live
from irrpy.core._vector2d import vector2di
from irrpy.device._device import IrrlichtDevice
from irrpy.gui._held import joystick_switch

if TYPE_CHECKING:
    from irrpy.gui._presses import Switch
    from irrpy.gui._routing import EventRouter

_RELEASES = {
    events.EMBSM_LEFT: events.EMIE_LMOUSE_LEFT_UP,
    events.EMBSM_RIGHT: events.EMIE_RMOUSE_LEFT_UP,
    events.EMBSM_MIDDLE: events.EMIE_MMOUSE_LEFT_UP,
}
_SIDES = {  # A window's events always name the side.
    EKEY_CODE.KEY_SHIFT: (EKEY_CODE.KEY_LSHIFT, EKEY_CODE.KEY_RSHIFT),
    EKEY_CODE.KEY_CONTROL: (EKEY_CODE.KEY_LCONTROL, EKEY_CODE.KEY_RCONTROL),
    EKEY_CODE.KEY_MENU: (EKEY_CODE.KEY_LMENU, EKEY_CODE.KEY_RMENU),
}


class Watch:
    """Shares a device's presses out among the rounds of one loop, so that each is seen in exactly one."""

    def __init__(self, router: EventRouter) -> None:
        self.router = router
        self._since = self._until = router.held.press_count

    def next_round(self) -> None:
        self._since, self._until = self._until, self.router.held.press_count

    def skip(self) -> None:
        """Let no round see the presses that are waiting."""
        self._until = self.router.held.press_count

    def was_pressed(self, switch: Switch) -> bool:
        return self._since < self.router.held.last_press.get(switch, 0) <= self._until


class Polling:
    """Real and posted presses count alike, unless the GUI or the device's receiver absorbed them."""

    def isKeyDown(self, key: EKEY_CODE) -> bool:
        """Return whether a key is held. `KEY_SHIFT`, `KEY_CONTROL` and `KEY_MENU` mean either side's."""
        return any(map(self._is_down, _key_switches(key)))

    def wasKeyPressed(self, key: EKEY_CODE) -> bool:
        """Return whether a key went down since the frame before, however briefly. Repeats do not count."""
        return any(map(self._was_pressed, _key_switches(key)))

    def isMouseButtonDown(self, button: E_MOUSE_BUTTON_STATE_MASK = events.EMBSM_LEFT) -> bool:
        """Return whether a mouse button is held."""
        return self._is_down(_button_switch(button))

    def wasMouseButtonPressed(self, button: E_MOUSE_BUTTON_STATE_MASK = events.EMBSM_LEFT) -> bool:
        """Return whether a mouse button went down since the frame before, however briefly."""
        return self._was_pressed(_button_switch(button))

    def getMousePosition(self) -> vector2di:
        """Return the pixel of the last mouse event, from the top left."""
        watch = self._current_watch()
        return vector2di() if watch is None else vector2di(*watch.router.pointer)

    def isJoystickButtonDown(self, button: int, joystick: int = 0) -> bool:
        """Return whether a joystick's button is held. The device's `activateJoysticks` comes first."""
        return self._is_down(_joystick_switch(button, joystick))

    def wasJoystickButtonPressed(self, button: int, joystick: int = 0) -> bool:
        """Return whether a joystick's button went down since the frame before."""
        return self._was_pressed(_joystick_switch(button, joystick))

    def getJoystickAxis(self, axis: int, joystick: int = 0) -> float:
        """Return where an axis is, from -1 to 1, with no dead zone. It is 0 if there is no such joystick."""
        axis, joystick = as_index(axis, SJoystickEvent.NUMBER_OF_AXES, "axis"), as_whole(joystick, "joystick")
        axes = None if (watch := self._current_watch()) is None else watch.router.held.axes.get(joystick)
        return max(axes[axis] / FULL_AXIS, -1.0) if axes else 0.0

    @abstractmethod
    def _current_watch(self) -> Watch | None:
        """Return None where there is no input to be had."""

    def _is_down(self, switch: Switch) -> bool:
        return (watch := self._current_watch()) is not None and switch in watch.router.held.down

    def _was_pressed(self, switch: Switch) -> bool:
        return (watch := self._current_watch()) is not None and watch.was_pressed(switch)


class Input(Polling):
    """A device's keyboard, mouse and joysticks, for code that is no script. Call `update()` once a frame."""

    _is_program = True

    def __init__(self, device: IrrlichtDevice) -> None:
        self._watch = Watch(live(device, IrrlichtDevice, "device")._router)

    def update(self) -> None:
        """Start a frame: the presses since the last call are the ones that `wasKeyPressed` now reports."""
        self._watch.next_round()

    def _current_watch(self) -> Watch:
        return self._watch


def _key_switches(key: EKEY_CODE) -> list[Switch]:
    key = as_member(key, EKEY_CODE, "key")
    return [(events.EET_KEY_INPUT_EVENT, each) for each in (key, *_SIDES.get(key, ()))]


def _joystick_switch(button: int, joystick: int) -> Switch:
    place = as_index(button, SJoystickEvent.NUMBER_OF_BUTTONS, "button")
    return joystick_switch(as_whole(joystick, "joystick"), place)


def _button_switch(button: E_MOUSE_BUTTON_STATE_MASK) -> Switch:
    release = _RELEASES.get(as_member(button, E_MOUSE_BUTTON_STATE_MASK, "button"))
    if release is None:
        raise ValueError(f"button must be EMBSM_LEFT, EMBSM_RIGHT or EMBSM_MIDDLE, not {button!r}")
    return events.EET_MOUSE_INPUT_EVENT, release
