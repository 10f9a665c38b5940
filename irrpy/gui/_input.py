"""The road that a mouse or key event takes through the GUI, and when it goes on past it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain

from irrpy.core._event_enums import (
    EET_GUI_EVENT,
    EET_KEY_INPUT_EVENT,
    EET_MOUSE_INPUT_EVENT,
    EMIE_LMOUSE_PRESSED_DOWN,
    EMOUSE_INPUT_EVENT,
)
from irrpy.core._events import ReceiverLike, SEvent, SMouseInput
from irrpy.core._vector2d import vector2di
from irrpy.gui._attention import Attention
from irrpy.gui._cursor import ICursorControl
from irrpy.gui._element import IGUIElement
from irrpy.gui._keyboard import Keyboard
from irrpy.gui._messenger import Messenger, deliver
from irrpy.gui._overlays import Overlays
from irrpy.gui._presses import RELEASE_OF_PRESS, Presses
from irrpy.gui._tool_tips import ToolTips

Road = Iterable[ReceiverLike]


class Input:
    """The state of one GUI's mouse and keyboard.

    A drag lasts from the first button down to the last button up. It belongs to the GUI if an
    element absorbed that first press, and otherwise to the scene; the other side sees none of it.
    """

    def __init__(self, cursor: ICursorControl, tool_tips: ToolTips) -> None:
        self._cursor, self._tool_tips = cursor, tool_tips
        self.overlays, self.keyboard = Overlays(), Keyboard(self)
        self.root: IGUIElement | None = None
        self.messenger = Messenger()
        self.attention = Attention(self.messenger)
        self.presses = Presses(self.messenger)
        self.pointer_captured = False
        self.hover_is_stale = False
        self._pointer: tuple[int, int] | None = None
        self._awaited_releases: set[EMOUSE_INPUT_EVENT] = set()
        self._drag_is_guis = False
        self._holder: IGUIElement | None = None

    def route(self, event: SEvent, beyond: Road = ()) -> bool:
        """Take an event that is being delivered through the GUI, then to the listeners `beyond`."""
        if self.root is not None:
            self.root._environment._settle()
        if event.EventType == EET_MOUSE_INPUT_EVENT:
            return self._route_mouse(event, beyond)
        if event.EventType == EET_KEY_INPUT_EVENT:
            return self._route_key(event, beyond)
        if event.EventType == EET_GUI_EVENT:
            caller = event.GUIEvent.Caller
            return self.messenger.report(event, None if caller is None else caller._parent)
        return _travel(event, beyond)

    def release_everything(self) -> None:
        """End every press now: the real releases will go to another window."""
        self._awaited_releases.clear()
        self._end_drag()
        self.presses.force_all(self._pointer or (0, 0))
        self._tool_tips.put_away()
        self.overlays.dismiss(None)
        self.messenger.run_postponed()

    def hand_drag_to(self, element: IGUIElement) -> None:
        """Give the rest of a drag to an element that its press has brought up, such as a context menu."""
        if self._awaited_releases and element._takes_input():
            self._drag_is_guis, self._holder = True, element
            for release in self._awaited_releases:
                event = SEvent(EET_MOUSE_INPUT_EVENT, MouseInput=SMouseInput(release))
                self.presses.add_witness(event, element)

    def shut_down(self) -> None:
        """Let go of every element and listener, without a word to any of them."""
        self.root = self.attention.focus = self.attention.hovered = self.messenger.receiver = None
        self.presses.forget_all()
        self._end_drag()

    def forget(self, element: IGUIElement) -> None:
        """Let go of an element that is being freed."""
        self._tool_tips.forget(element)
        if element._is_overlay:
            self.overlays.forget(element)
        if element in self.keyboard.bystanders:
            self.keyboard.bystanders.remove(element)

    def tree_changed(self) -> None:
        """Take input away from the elements that were just removed, hidden or disabled."""
        self.hover_is_stale = True
        if self._holder is not None and not self._holder._takes_input():
            self._holder = None
        self.presses.force_for_lost_elements(self._pointer or (0, 0))
        try:
            self.overlays.tree_changed()
            self.attention.let_go_of_lost_elements()
        finally:
            self.messenger.run_postponed()

    def refresh_hover(self) -> None:
        """Find the element under the pointer. During a drag, the hovered one stays what it was."""
        if self.pointer_captured or not self._awaited_releases:
            self.hover_is_stale = False
            self.attention.move_hover(self._element_under_pointer())
            if self.root is None:  # A handler dropped the device.
                return
            hovered, pointer = self.attention.hovered, self._pointer or (0, 0)
            self._tool_tips.follow(hovered, pointer)
            self._cursor._show_for_gui(
                hovered._pointer_icon(*pointer) if hovered and hovered._is_active() else None
            )

    def _route_key(self, event: SEvent, beyond: Road) -> bool:
        key = event.KeyInput
        focus = self.attention.focus
        if key.PressedDown:
            self._tool_tips.put_away()
        # While no element has the keys, Tab is the program's first: a game may use it.
        first = focus is not None or self.overlays.modal() is not None
        road = chain(
            _rising_from(focus), *(([self.keyboard], beyond) if first else (beyond, [self.keyboard]))
        )
        if not self.presses.is_down(event):
            return self.presses.press(event, road) if key.PressedDown else _travel(event, road)
        if not key.PressedDown:
            return self.presses.release(event)
        return self.presses.repeat(event, road) if key.AutoRepeat else self.presses.press(event, road)

    def _route_mouse(self, event: SEvent, beyond: Road) -> bool:
        mouse = event.MouseInput
        self._pointer = int(mouse.X), int(mouse.Y)
        if mouse.Event in RELEASE_OF_PRESS:
            return self._press_button(event, beyond)
        if self.presses.is_down(event):
            return self._release_button(event)
        self.refresh_hover()
        is_guis = self._drag_is_guis and not self.pointer_captured
        return _travel(event, self._mouse_road(beyond)) or is_guis

    def _press_button(self, event: SEvent, beyond: Road) -> bool:
        release = RELEASE_OF_PRESS[event.MouseInput.Event]
        self._awaited_releases.discard(release)  # if it is down already, its release got lost
        if self._awaited_releases:
            self._awaited_releases.add(release)
            return self.presses.press(event, self._mouse_road(beyond)) or self._drag_is_guis
        return self.presses.press(event, self._begin_drag(event.MouseInput.Event, beyond))

    def _begin_drag(self, press: EMOUSE_INPUT_EVENT, beyond: Road) -> Iterator[ReceiverLike]:
        """Yield the road of a first press, giving each in turn the drag: it stays with who absorbs it.

        Hover and focus move in here, so the press is on record even if one of their handlers raises.
        """
        self._end_drag()
        self.refresh_hover()
        self._tool_tips.put_away()
        road = self._mouse_road(beyond)
        self._awaited_releases.add(RELEASE_OF_PRESS[press])
        if not self.pointer_captured:
            self._note_press(self.attention.hovered, moves_focus=press == EMIE_LMOUSE_PRESSED_DOWN)
        for listener in road:
            if self._awaited_releases and isinstance(listener, IGUIElement):
                self._drag_is_guis, self._holder = True, listener
            yield listener
            self._end_drag()

    def _note_press(self, pressed: IGUIElement | None, moves_focus: bool) -> None:
        self.overlays.dismiss(pressed)
        for element in _rising_from(pressed):
            element._on_press_within()
        target = next((each for each in _rising_from(pressed) if not each._passive), None)
        while target is not None and not target._takes_focus and target._sub_element:
            target = target._parent
        if moves_focus and (target is None or target._takes_focus):
            self.attention.move_focus(
                None if target is None else target._focus_for_press(*self._pointer or (0, 0))
            )

    def _release_button(self, event: SEvent) -> bool:
        was_guis = self._drag_is_guis
        self._awaited_releases.discard(event.MouseInput.Event)
        if not self._awaited_releases:
            self._end_drag()
        absorbed = self.presses.release(event)
        self.refresh_hover()
        return absorbed or was_guis

    def _end_drag(self) -> None:
        self._drag_is_guis, self._holder = False, None

    def _mouse_road(self, beyond: Road) -> Road:
        if self.pointer_captured:
            return beyond
        if self._awaited_releases:
            return _rising_from(self._holder) if self._drag_is_guis else beyond
        return chain(_rising_from(self.attention.hovered), beyond)

    def _element_under_pointer(self) -> IGUIElement | None:
        if self.root is None or self._pointer is None or self.pointer_captured:
            return None
        elements = self.overlays.elements_at(self.root, vector2di(*self._pointer))
        front = next(elements, None)
        if front is not None and front._passive:
            active = next((element for element in elements if not element._passive), None)
            if active is not None and not active.isMyChild(front):
                return active
        return front


def _rising_from(element: IGUIElement | None) -> Iterator[IGUIElement]:
    """Yield an element and its parents: those that, when their turn comes, can take input."""
    return (each for each in (() if element is None else element._lineage()) if each._takes_input())


def _travel(event: SEvent, road: Road) -> bool:
    return any(deliver(listener, event) for listener in road)
