"""Reading joysticks and gamepads. GLFW has no events for them, so each is asked in every frame."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import glfw

from irrpy.core._event_enums import EEVENT_TYPE
from irrpy.core._events import FULL_AXIS, POV_CENTRED, SEvent, SJoystickEvent
from irrpy.device._joystick_info import SJoystickInfo

_STICK_AXES = 4  # A gamepad's triggers follow.
_HAT_WAYS = 4  # Up, right, down and left: the bits of a hat, and the last buttons of a gamepad.

Reading = tuple[SJoystickInfo, SJoystickEvent]


class Joysticks:
    """Keeps the program's list true to what is plugged in."""

    def __init__(self, listed: list[SJoystickInfo]) -> None:
        self.listed = listed
        self._known = [info for info, _ in _readings()]
        listed[:] = self._known

    def poll(self) -> list[SEvent]:
        """Return an event for each joystick. One that has gone has a last one, at rest."""
        readings = list(_readings())
        found, states = [info for info, _ in readings], [state for _, state in readings]
        if found != self._known:
            gone = {info.Joystick for info in self._known} - {info.Joystick for info in found}
            states += [SJoystickEvent(Joystick=number) for number in sorted(gone)]
            self._known = self.listed[:] = found
        return [SEvent(EEVENT_TYPE.EET_JOYSTICK_INPUT_EVENT, JoystickEvent=state) for state in states]


def _readings() -> Iterator[Reading]:
    for number in filter(glfw.joystick_present, range(glfw.JOYSTICK_LAST + 1)):
        if reading := _read_gamepad(number) or _read_joystick(number):
            yield reading


def _read_gamepad(number: int) -> Reading | None:
    if (state := glfw.get_gamepad_state(number)) is None:
        return None
    buttons, axes = state
    triggers = [(axis + 1) / 2 for axis in axes[_STICK_AXES:]]  # At rest they are 0, like every other axis.
    name, hat = glfw.get_gamepad_name(number) or "", _bits(buttons[-_HAT_WAYS:])
    return _reading(number, name, buttons, [*axes[:_STICK_AXES], *triggers], hat, is_gamepad=True)


def _read_joystick(number: int) -> Reading | None:
    axes, buttons = _listed(*glfw.get_joystick_axes(number)), _listed(*glfw.get_joystick_buttons(number))
    hats = _listed(*glfw.get_joystick_hats(number))
    if (name := glfw.get_joystick_name(number)) is None:  # It was unplugged just now.
        return None
    own = buttons[: len(buttons) - _HAT_WAYS * len(hats)]  # GLFW appends the hats to them.
    return _reading(
        number, name.decode(errors="replace"), own, axes, hats[0] if hats else None, is_gamepad=False
    )


def _listed(pointer: Any, count: int) -> list[Any]:
    return list(pointer[:count]) if count else []


def _reading(
    number: int, name: str, buttons: Sequence[int], axes: Sequence[float], hat: int | None, is_gamepad: bool
) -> Reading:
    buttons, axes = buttons[: SJoystickEvent.NUMBER_OF_BUTTONS], axes[: SJoystickEvent.NUMBER_OF_AXES]
    has_hat = SJoystickInfo.POV_HAT_ABSENT if hat is None else SJoystickInfo.POV_HAT_PRESENT
    state = SJoystickEvent(_bits(buttons), POV=_angle(hat or 0), Joystick=number)
    state.Axis[: len(axes)] = [round(FULL_AXIS * min(max(axis, -1), 1)) for axis in axes]
    return SJoystickInfo(number, name, len(buttons), len(axes), has_hat, is_gamepad), state


def _bits(buttons: Sequence[int]) -> int:
    return sum(bool(is_down) << place for place, is_down in enumerate(buttons))


def _angle(hat: int) -> int:
    """Return hundredths of a degree, clockwise from up."""
    up, right, down, left = (hat >> way & 1 for way in range(_HAT_WAYS))
    if up == down and right == left:
        return POV_CENTRED
    return round(100 * math.degrees(math.atan2(right - left, up - down))) % 36000
