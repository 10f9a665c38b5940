"""What the GUI does with a key that the focused element and its parents leave: Tab, and shortcuts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._events import SEvent
from irrpy.core._keys import KEY_TAB

if TYPE_CHECKING:
    from irrpy.gui._element import IGUIElement
    from irrpy.gui._input import Input


class Keyboard:
    """A listener on the road of key events."""

    def __init__(self, input: Input) -> None:
        self._input = input
        self.bystanders: list[IGUIElement] = []  # Those with an `_on_shortcut`, such as a menu bar.

    def OnEvent(self, event: SEvent) -> bool:
        key, attention = event.KeyInput, self._input.attention
        modal = self._input.overlays.modal()
        start = attention.focus or modal or self._input.root
        if key.PressedDown and start is not None and not self._input.pointer_captured:
            if key.Key == KEY_TAB and (stop := _next_stop(start, key.Shift, key.Control)) is not None:
                attention.move_focus(stop)
                if attention.focus is stop:
                    stop._on_tabbed_to()
                return True
            if any(each._takes_input() and each._on_shortcut(key) for each in self.bystanders[::-1]):
                return True
        return modal is not None


def _next_stop(start: IGUIElement, reverse: bool, group: bool) -> IGUIElement | None:
    return start.getNextElement(reverse, group) or start.getNextElement(reverse, True)
