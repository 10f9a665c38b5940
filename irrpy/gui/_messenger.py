"""Handing events to listeners whose handlers may post more, remove elements, or raise."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager

from irrpy.core._event_enums import EET_GUI_EVENT
from irrpy.core._events import ReceiverLike, SEvent, SGUIEvent
from irrpy.core._gui_event_enums import EGUI_EVENT_TYPE
from irrpy.core._reference import IReferenceCounted
from irrpy.gui._element import IGUIElement


def has_answered(listener: ReceiverLike, event: SEvent) -> bool:
    """Return whether a listener has had the event already, as a camera may from the receiver."""
    return event._answers is not None and id(listener) in event._answers


def deliver(listener: ReceiverLike, event: SEvent) -> bool:
    """Give an event to a listener, unless it has had it or is dropped. Return whether it is absorbed."""
    if event._answers is not None and id(listener) in event._answers:
        return bool(event._answers[id(listener)])
    with kept_alive(listener) as alive:
        return alive and bool(listener.OnEvent(event))


def deliver_to_all(listeners: Iterable[ReceiverLike], event: SEvent) -> bool:
    """Give an event to every listener, whatever the others answer or raise."""
    answers: list[bool] = []
    with ExitStack() as deliveries:
        for listener in reversed(list(listeners)):
            deliveries.callback(lambda each: answers.append(deliver(each, event)), listener)
    return any(answers)


@contextmanager
def kept_alive(thing: object) -> Iterator[bool]:
    """Hold a reference to a counted object for a while. Give False if it is dropped already."""
    if not isinstance(thing, IReferenceCounted):
        yield True
    elif not thing._references:
        yield False
    else:
        thing.grab()
        try:
            yield True
        finally:
            if thing._references:
                thing.drop()


class Messenger:
    """Knows which events are on their way, and carries GUI events to the program."""

    def __init__(self) -> None:
        self.receiver: ReceiverLike | None = None
        self.scripts: Callable[[], Iterable[ReceiverLike]] = tuple  # Those in play, who come after it.
        self._underway: list[SEvent] = []
        self._postponed: deque[Callable[[], object]] = deque()

    def is_underway(self, event: SEvent) -> bool:
        """Return whether this very object is being delivered."""
        return any(event is other for other in self._underway)

    @contextmanager
    def delivering(self, event: SEvent, moved: tuple[int, int] | None = None) -> Iterator[None]:
        """Mark the length of one delivery. A handler may post the same object again within it."""
        before = event._answers, event.MouseInput._moved
        event._answers, event.MouseInput._moved = {}, moved
        self._underway.append(event)
        try:
            yield
        finally:
            self._underway.pop()
            event._answers, event.MouseInput._moved = before
            self.run_postponed()

    def postpone(self, action: Callable[[], object]) -> None:
        """Keep an action for `run_postponed`, which also follows each delivery."""
        self._postponed.append(action)

    def run_postponed(self) -> None:
        """Run all postponed actions, even if some raise, unless a handler is still running."""
        if self._postponed and not self._underway:
            try:
                self._postponed.popleft()()
            finally:
                self.run_postponed()

    def announce(
        self,
        kind: EGUI_EVENT_TYPE,
        caller: IGUIElement,
        other: IGUIElement | None = None,
        *,
        start: IGUIElement | None,
    ) -> bool:
        """Make a GUI event and `report` it."""
        return self.report(SEvent(EET_GUI_EVENT, GUIEvent=SGUIEvent(kind, caller, other)), start)

    def report(self, event: SEvent, start: IGUIElement | None) -> bool:
        """Let a GUI event rise from `start`, then give it to the receiver. Return whether it is absorbed.

        The receiver gets it even if an element absorbed it, unless it tells of an element's inner part.
        """
        caller = event.GUIEvent.Caller
        with kept_alive(caller), kept_alive(event.GUIEvent.Element), self.delivering(event):
            absorbed = start is not None and any(deliver(element, event) for element in start._lineage())
            if absorbed and caller is not None and caller._sub_element:
                return True
            if self.receiver is not None and deliver(self.receiver, event):
                return True
            return any(deliver(script, event) for script in self.scripts()) or absorbed
