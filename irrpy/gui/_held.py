"""The keys and mouse buttons that are down, for those who poll."""

from irrpy.core._event_enums import EET_KEY_INPUT_EVENT
from irrpy.core._events import SEvent
from irrpy.gui._presses import RELEASE_OF_PRESS, Switch, switch_of


class Held:
    """A listener on the road of events. It knows only of the presses that get as far as it stands."""

    def __init__(self) -> None:
        self.down: set[Switch] = set()
        self.press_count = 0
        self.last_press: dict[Switch, int] = {}  # What `press_count` was just after it.

    def OnEvent(self, event: SEvent) -> None:
        """Note a press or a release."""
        switch, is_key = switch_of(event), event.EventType == EET_KEY_INPUT_EVENT
        if not (event.KeyInput.PressedDown if is_key else event.MouseInput.Event in RELEASE_OF_PRESS):
            self.down.discard(switch)
        elif switch not in self.down:
            self.down.add(switch)
            if not event.KeyInput.AutoRepeat:
                self.press_count += 1
                self.last_press[switch] = self.press_count
