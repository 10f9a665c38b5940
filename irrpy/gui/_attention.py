"""Which element has the keyboard focus, and which lies under the pointer."""

from __future__ import annotations

from irrpy.core._gui_event_enums import (
    EGET_ELEMENT_FOCUS_LOST,
    EGET_ELEMENT_FOCUSED,
    EGET_ELEMENT_HOVERED,
    EGET_ELEMENT_LEFT,
    EGUI_EVENT_TYPE,
)
from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUIET_ROOT
from irrpy.gui._messenger import Messenger


class Attention:
    """The focused and the hovered element, and the GUI events that tell of a change.

    Neither is grabbed: both are let go the moment that they leave the tree.
    """

    def __init__(self, messenger: Messenger) -> None:
        self.focus: IGUIElement | None = None
        self.hovered: IGUIElement | None = None
        self._around_focus: list[IGUIElement] = []  # Its ancestors, which it forgets when it is removed.
        self._messenger = messenger
        self._being_told: set[tuple[EGUI_EVENT_TYPE, int]] = set()

    def move_focus(self, new: IGUIElement | None) -> bool:
        """Move the focus, unless a handler refuses by absorbing the news. Return whether it moved."""
        old = self.focus
        if new is old or not _can_be_focused(new):
            return False
        for kind, element, other in (EGET_ELEMENT_FOCUS_LOST, old, new), (EGET_ELEMENT_FOCUSED, new, old):
            refused = self._tell(kind, element, other)
            if self.focus is not old and self.focus is not None:
                return self.focus is new  # a handler moved the focus itself
            if refused or not _can_be_focused(new):
                return False
        self.focus, self._around_focus = new, [] if new is None else new._lineage()[1:]
        if new is not None:
            for element in new, *self._around_focus:
                element._on_focus_within(new)
        _repaint(old, new)
        return True

    def move_hover(self, new: IGUIElement | None) -> None:
        """Make an element the hovered one."""
        old, self.hovered = self.hovered, new
        if new is not old:
            _repaint(old, new)
            self._tell(EGET_ELEMENT_LEFT, old, new)
            if self.hovered is new:
                self._tell(EGET_ELEMENT_HOVERED, new, old)

    def let_go_of_lost_elements(self) -> None:
        """Take focus and hover from elements that can no longer have them. No handler can refuse."""
        unfocused = unhovered = None
        if not _can_be_focused(self.focus):
            unfocused, self.focus = self.focus, None
            _repaint(*self._around_focus)
        if self.hovered is not None and not self.hovered._is_shown():
            unhovered, self.hovered = self.hovered, None
        _repaint(unfocused, unhovered)
        self._tell(EGET_ELEMENT_FOCUS_LOST, unfocused, None)
        self._tell(EGET_ELEMENT_LEFT, unhovered, None)

    def _tell(self, kind: EGUI_EVENT_TYPE, element: IGUIElement | None, other: IGUIElement | None) -> bool:
        """Announce a change, but not from within its own handler, which would never end."""
        news = kind, id(element)
        if element is None or not _is_newsworthy(element) or news in self._being_told:
            return False
        self._being_told.add(news)
        try:
            other = other if other is not None and _is_newsworthy(other) else None
            return self._messenger.announce(kind, element, other, start=element)
        finally:
            self._being_told.remove(news)


def _repaint(*elements: IGUIElement | None) -> None:
    """A field shows the focus of its parts, and a window that of anything in it."""
    for element in filter(None, elements):
        for each in element._lineage():
            if each._type != EGUIET_ROOT:
                each._repaint()


def _can_be_focused(element: IGUIElement | None) -> bool:
    return element is None or element._takes_input()


def _is_newsworthy(element: IGUIElement) -> bool:
    return element._references > 0 and element._type != EGUIET_ROOT
