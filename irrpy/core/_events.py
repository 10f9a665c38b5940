"""Events, and the interface of those who receive them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, Protocol

from irrpy.core._checks import as_finite, as_member, as_text, as_whole
from irrpy.core._coerce import as_floats
from irrpy.core._event_enums import (
    E_MOUSE_BUTTON_STATE_MASK,
    EEVENT_TYPE,
    ELOG_LEVEL,
    EMOUSE_INPUT_EVENT,
    EWINDOW_EVENT,
)
from irrpy.core._gui_event_enums import EGUI_EVENT_TYPE
from irrpy.core._keys import EKEY_CODE

if TYPE_CHECKING:
    from irrpy.gui._element import IGUIElement


@dataclass(slots=True)
class SMouseInput:
    """What the mouse did, and where: `X` and `Y` are framebuffer pixels from the top left."""

    Event: EMOUSE_INPUT_EVENT = EMOUSE_INPUT_EVENT.EMIE_MOUSE_MOVED
    X: int = 0
    Y: int = 0
    Wheel: float = 0.0
    Shift: bool = False
    Control: bool = False
    ButtonStates: int = 0
    # For the length of one delivery: the pointer's motion since the previous mouse event.
    _moved: tuple[int, int] | None = field(default=None, init=False, repr=False, compare=False)

    def isLeftPressed(self) -> bool:
        """Return whether the left button is down."""
        return bool(self.ButtonStates & E_MOUSE_BUTTON_STATE_MASK.EMBSM_LEFT.value)

    def isRightPressed(self) -> bool:
        """Return whether the right button is down."""
        return bool(self.ButtonStates & E_MOUSE_BUTTON_STATE_MASK.EMBSM_RIGHT.value)

    def isMiddlePressed(self) -> bool:
        """Return whether the middle button is down."""
        return bool(self.ButtonStates & E_MOUSE_BUTTON_STATE_MASK.EMBSM_MIDDLE.value)


@dataclass(slots=True)
class SKeyInput:
    """A key went down, repeated or came up. `Char` is the text that it typed, or ""."""

    Key: EKEY_CODE = EKEY_CODE.KEY_NONE
    Char: str = ""
    PressedDown: bool = False
    Shift: bool = False
    Control: bool = False
    AutoRepeat: bool = False


FULL_AXIS, POV_CENTRED = 32767, 65535


@dataclass(slots=True)
class SJoystickEvent:
    """The whole state of one joystick. An `Axis` is from -32767 to 32767, and grows rightward or downward.

    `POV` is where the hat points, in hundredths of a degree clockwise from up, or 65535 for nowhere. The
    `BUTTON_` numbers hold for a joystick whose `SJoystickInfo.IsGamepad` is true.
    """

    NUMBER_OF_BUTTONS, NUMBER_OF_AXES = 32, 6
    AXIS_X, AXIS_Y, AXIS_Z, AXIS_R, AXIS_U, AXIS_V = range(6)
    BUTTON_A, BUTTON_B, BUTTON_X, BUTTON_Y, BUTTON_LEFT_BUMPER, BUTTON_RIGHT_BUMPER = range(6)
    BUTTON_BACK, BUTTON_START, BUTTON_GUIDE, BUTTON_LEFT_THUMB, BUTTON_RIGHT_THUMB = range(6, 11)
    BUTTON_DPAD_UP, BUTTON_DPAD_RIGHT, BUTTON_DPAD_DOWN, BUTTON_DPAD_LEFT = range(11, 15)

    ButtonStates: int = 0
    Axis: list[int] = field(default_factory=([0] * NUMBER_OF_AXES).copy)
    POV: int = POV_CENTRED
    Joystick: int = 0

    def IsButtonPressed(self, button: int) -> bool:
        """Return whether a button is down. They are numbered from 0."""
        return 0 <= as_whole(button, "button") < self.NUMBER_OF_BUTTONS and bool(
            self.ButtonStates >> button & 1
        )


@dataclass(slots=True)
class SGUIEvent:
    """A report from the element `Caller`. When focus or hover moves, `Element` is the other party."""

    EventType: EGUI_EVENT_TYPE = EGUI_EVENT_TYPE.EGET_COUNT
    Caller: IGUIElement | None = None
    Element: IGUIElement | None = None


@dataclass(slots=True)
class SWindowEvent:
    """What happened to the window, and the size of its framebuffer."""

    Event: EWINDOW_EVENT = EWINDOW_EVENT.EWE_CREATED
    Width: int = 0
    Height: int = 0


@dataclass(slots=True)
class SLogEvent:
    """A message of the device's logger."""

    Text: str = ""
    Level: ELOG_LEVEL = ELOG_LEVEL.ELL_INFORMATION


@dataclass(slots=True)
class SUserEvent:
    """Two values of any kind, for a program's own events."""

    UserData1: object = 0
    UserData2: object = 0


@dataclass(slots=True, repr=False)
class SEvent:
    """Something that happened. `EventType` says which of the other fields tells of it."""

    EventType: EEVENT_TYPE = EEVENT_TYPE.EET_USER_EVENT
    MouseInput: _MouseInput = field(default_factory=SMouseInput)
    KeyInput: _KeyInput = field(default_factory=SKeyInput)
    GUIEvent: _GUIEvent = field(default_factory=SGUIEvent)
    WindowEvent: _WindowEvent = field(default_factory=SWindowEvent)
    LogEvent: _LogEvent = field(default_factory=SLogEvent)
    UserEvent: _UserEvent = field(default_factory=SUserEvent)
    JoystickEvent: _JoystickEvent = field(default_factory=SJoystickEvent)
    # For the length of one delivery: the answers of the cameras that have seen the event, by id().
    _answers: dict[int, bool] | None = field(default=None, init=False, repr=False, compare=False)
    # Marks a release that the engine made up, because the real one cannot come. It clicks nothing.
    _forced: bool = field(default=False, init=False, repr=False, compare=False)

    SMouseInput: ClassVar = SMouseInput
    SKeyInput: ClassVar = SKeyInput
    SJoystickEvent: ClassVar = SJoystickEvent
    SGUIEvent: ClassVar = SGUIEvent
    SWindowEvent: ClassVar = SWindowEvent
    SLogEvent: ClassVar = SLogEvent
    SUserEvent: ClassVar = SUserEvent

    def __repr__(self) -> str:
        part = _PART_OF_TYPE.get(self.EventType)
        return f"SEvent({getattr(self, part) if part else self.EventType!r})"


# Inside SEvent, the parts' own names mean its class attributes, which are not types.
_MouseInput = SMouseInput
_KeyInput = SKeyInput
_JoystickEvent = SJoystickEvent
_GUIEvent = SGUIEvent
_WindowEvent = SWindowEvent
_LogEvent = SLogEvent
_UserEvent = SUserEvent

_PART_OF_TYPE = {
    EEVENT_TYPE.EET_GUI_EVENT: "GUIEvent",
    EEVENT_TYPE.EET_MOUSE_INPUT_EVENT: "MouseInput",
    EEVENT_TYPE.EET_KEY_INPUT_EVENT: "KeyInput",
    EEVENT_TYPE.EET_JOYSTICK_INPUT_EVENT: "JoystickEvent",
    EEVENT_TYPE.EET_LOG_TEXT_EVENT: "LogEvent",
    EEVENT_TYPE.EET_USER_EVENT: "UserEvent",
    EEVENT_TYPE.EET_WINDOW_EVENT: "WindowEvent",
}


def as_event(value: object, name: str) -> SEvent:
    """Return the argument `name`, after checking that it is an event."""
    if not isinstance(value, SEvent):
        raise TypeError(f"{name} must be an SEvent, not {type(value).__name__}")
    return value


def as_sound_event(value: object, name: str) -> SEvent:
    """Return an event that a program made, after checking the fields that the engine reads and remembers."""
    event = as_event(value, name)
    kind, mouse = as_member(event.EventType, EEVENT_TYPE, "EventType"), event.MouseInput
    if not isinstance(mouse, SMouseInput):  # Where any part lands that is given without its keyword.
        raise TypeError(f"MouseInput must be an SMouseInput, not {type(mouse).__name__}: name the part")
    if kind == EEVENT_TYPE.EET_MOUSE_INPUT_EVENT:
        as_member(mouse.Event, EMOUSE_INPUT_EVENT, "MouseInput.Event")
        as_whole(mouse.ButtonStates, "MouseInput.ButtonStates")
        for number in ("X", "Y", "Wheel"):
            as_finite(getattr(mouse, number), f"MouseInput.{number}")
    elif kind == EEVENT_TYPE.EET_KEY_INPUT_EVENT:
        as_whole(event.KeyInput.Key, "KeyInput.Key")
        as_text(event.KeyInput.Char, "KeyInput.Char")
    elif kind == EEVENT_TYPE.EET_JOYSTICK_INPUT_EVENT:
        stick = event.JoystickEvent
        as_whole(stick.ButtonStates, "JoystickEvent.ButtonStates")
        for axis in as_floats(stick.Axis, stick.NUMBER_OF_AXES, "JoystickEvent.Axis", "a list"):
            as_finite(axis, "JoystickEvent.Axis")
    return event


class IEventReceiver:
    """The base for a program's event handler. Any other object with an `OnEvent` serves as well."""

    def OnEvent(self, event: SEvent) -> bool | None:
        """Handle an event. Return True to absorb it; False or None passes it on."""
        return False


class ReceiverLike(Protocol):
    """Whatever can be given events."""

    def OnEvent(self, event: SEvent, /) -> bool | None:
        """Handle an event, and return whether it is absorbed."""


def as_receiver(value: ReceiverLike | None, name: str) -> ReceiverLike | None:
    """Return the argument `name`, after checking that it is None or can be given events."""
    if isinstance(value, type):
        raise TypeError(f"{name} must be an instance, not a class: write {value.__name__}()")
    if value is not None and not callable(getattr(value, "OnEvent", None)):
        raise TypeError(f"{name} must have an OnEvent(event) method, and {type(value).__name__} has none")
    return value
