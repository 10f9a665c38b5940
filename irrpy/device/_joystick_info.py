"""`SJoystickInfo`."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(slots=True)
class SJoystickInfo:
    """A joystick that is plugged in. `Joystick` is its number in events, for as long as it stays so.

    With `IsGamepad` its make is known, and its buttons and axes have the standard layout.
    """

    POV_HAT_PRESENT: ClassVar = 0
    POV_HAT_ABSENT: ClassVar = 1
    POV_HAT_UNKNOWN: ClassVar = 2

    Joystick: int = 0
    Name: str = ""
    Buttons: int = 0
    Axes: int = 0
    PovHat: int = POV_HAT_UNKNOWN
    IsGamepad: bool = False
