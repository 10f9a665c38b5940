"""The part of IGUIEnvironment that deals with focus, hover and events."""

from irrpy.core._events import ReceiverLike, SEvent, as_event, as_receiver
from irrpy.core._reference import live
from irrpy.gui._element import IGUIElement
from irrpy.gui._environment._base import EnvironmentBase


class InputMethods(EnvironmentBase):
    """Focus, hover and events."""

    def setFocus(self, element: IGUIElement | None) -> bool:
        """Send the keys to an element, or with None to none. Return whether the focus moved.

        It does not move to an element that is hidden, disabled or out of the tree, nor when a
        handler absorbs the `EGET_ELEMENT_FOCUS_LOST` or `EGET_ELEMENT_FOCUSED` that comes first.
        """
        if (
            element is not None
            and live(element, IGUIElement, "element")._environment._input is not self._input
        ):
            raise ValueError("element belongs to another GUI environment")
        return self._input.attention.move_focus(None if element is self._input.root else element)

    def getFocus(self) -> IGUIElement | None:
        """Return the element that gets the keys."""
        return self._input.attention.focus

    def hasFocus(self, element: IGUIElement | None) -> bool:
        """Return whether `element` is what `getFocus` returns."""
        return element is self._input.attention.focus

    def removeFocus(self, element: IGUIElement | None) -> bool:
        """Take the focus from an element. Return whether it had the focus and has lost it."""
        return self.hasFocus(element) and self.setFocus(None)

    def getHovered(self) -> IGUIElement | None:
        """Return the element under the pointer, which over an empty place is the root.

        It is None until the pointer is seen, outside the window, and during mouse look.
        """
        return self._input.attention.hovered

    def setUserEventReceiver(self, evr: ReceiverLike | None) -> None:
        """Send GUI events to this receiver, in place of the device's."""
        self._input.messenger.receiver = as_receiver(evr, "evr")

    def postEventFromUser(self, event: SEvent) -> bool:
        """Give an event to the GUI alone. Return whether it was absorbed."""
        messenger = self._input.messenger
        if messenger.is_underway(as_event(event, "event")):
            return False  # a receiver hands back what the GUI has already passed on
        self._follow_screen()
        with messenger.delivering(event):
            return self._input.route(event)
