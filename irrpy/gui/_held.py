"""The keys and buttons that are down, and where the joysticks are, for those who poll."""

from irrpy.core._event_enums import EET_JOYSTICK_INPUT_EVENT, EET_KEY_INPUT_EVENT
from irrpy.core._events import SEvent, SJoystickEvent
from irrpy.gui._presses import RELEASE_OF_PRESS, Switch, switch_of


def joystick_switch(joystick: int, button: int) -> Switch:
    """Return what stands for a joystick's button among keys and mouse buttons."""
    return EET_JOYSTICK_INPUT_EVENT, joystick * SJoystickEvent.NUMBER_OF_BUTTONS + button


class Held:
    """A listener on the road of events. It knows only of the presses that get as far as it stands."""

    def __init__(self) -> None:
        self.down: set[Switch] = set()
        self.press_count = 0
        self.last_press: dict[Switch, int] = {}  # What `press_count` was just after it.
        self.axes: dict[int, list[int]] = {}  # By joystick.

    def OnEvent(self, event: SEvent) -> None:
        """Note a press or a release."""
        if event.EventType == EET_JOYSTICK_INPUT_EVENT:
            state = event.JoystickEvent
            self.axes[state.Joystick] = list(state.Axis)
            for button in range(state.NUMBER_OF_BUTTONS):
                self._note(joystick_switch(state.Joystick, button), state.IsButtonPressed(button))
        else:
            is_key = event.EventType == EET_KEY_INPUT_EVENT
            is_down = event.KeyInput.PressedDown if is_key else event.MouseInput.Event in RELEASE_OF_PRESS
            self._note(switch_of(event), is_down, event.KeyInput.AutoRepeat)

    def _note(self, switch: Switch, is_down: bool, is_repeat: bool = False) -> None:
        if not is_down:
            self.down.discard(switch)
        elif switch not in self.down:
            self.down.add(switch)
            if not is_repeat:
                self.press_count += 1
                self.last_press[switch] = self.press_count
