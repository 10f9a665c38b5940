"""Calling a function for what an element reports."""

from collections.abc import Callable

import irrpy as irr
from irrpy import gui

Action = Callable[[], object]


class Wiring:
    """A panel's handlers, by element and kind of event."""

    def __init__(self) -> None:
        self._actions: dict[gui.IGUIElement, dict[gui.EGUI_EVENT_TYPE, Action]] = {}
        self._next_sweep = 0

    def on(self, element: gui.IGUIElement, kind: gui.EGUI_EVENT_TYPE, action: Action) -> None:
        """Call a function whenever an element reports an event."""
        if len(self._actions) > self._next_sweep:
            self._actions = {each: table for each, table in self._actions.items() if each.getReferenceCount()}
            self._next_sweep = 2 * len(self._actions) + 64
        self._actions.setdefault(element, {})[kind] = action

    def on_click(self, button: gui.IGUIButton, action: Action) -> None:
        """Call a function whenever a button is clicked."""
        self.on(button, gui.EGET_BUTTON_CLICKED, action)

    def dispatch(self, event: irr.SEvent) -> bool:
        """Call the event's handler. Return whether there was one, and the event is absorbed."""
        if event.EventType != irr.EET_GUI_EVENT or event.GUIEvent.Caller is None:
            return False
        kind = event.GUIEvent.EventType
        if (action := self._actions.get(event.GUIEvent.Caller, {}).get(kind)) is None:
            return False
        action()
        # To absorb one of these would refuse it.
        return kind not in (gui.EGET_ELEMENT_FOCUS_LOST, gui.EGET_ELEMENT_FOCUSED, gui.EGET_ELEMENT_CLOSED)
