"""The record of who saw each key and mouse button go down, so that each also sees it come up."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import cast

from irrpy.core._event_enums import (
    EET_KEY_INPUT_EVENT,
    EEVENT_TYPE,
    EMIE_LMOUSE_LEFT_UP,
    EMIE_LMOUSE_PRESSED_DOWN,
    EMIE_MMOUSE_LEFT_UP,
    EMIE_MMOUSE_PRESSED_DOWN,
    EMIE_RMOUSE_LEFT_UP,
    EMIE_RMOUSE_PRESSED_DOWN,
    EMOUSE_INPUT_EVENT,
)
from irrpy.core._events import ReceiverLike, SEvent, SKeyInput, SMouseInput
from irrpy.core._keys import EKEY_CODE
from irrpy.gui._element import IGUIElement
from irrpy.gui._messenger import Messenger, deliver, deliver_to_all

RELEASE_OF_PRESS = {
    EMIE_LMOUSE_PRESSED_DOWN: EMIE_LMOUSE_LEFT_UP,
    EMIE_RMOUSE_PRESSED_DOWN: EMIE_RMOUSE_LEFT_UP,
    EMIE_MMOUSE_PRESSED_DOWN: EMIE_MMOUSE_LEFT_UP,
}

Switch = tuple[EEVENT_TYPE, int]
"""Something that can be held: the type of its events, and the key's code or the button's release."""


def switch_of(event: SEvent) -> Switch:
    """Return the key or button that a press, a repeat or a release is about."""
    if event.EventType == EET_KEY_INPUT_EVENT:
        return event.EventType, event.KeyInput.Key
    return event.EventType, RELEASE_OF_PRESS.get(event.MouseInput.Event, event.MouseInput.Event)


class Presses:
    """For each key or button that is down, its witnesses: those who are owed its release.

    A forced release empties the list and keeps it, so the real release, if it comes, goes to nobody.
    """

    def __init__(self, messenger: Messenger) -> None:
        self._messenger = messenger
        self._witnesses: dict[Switch, list[ReceiverLike]] = {}

    def is_down(self, event: SEvent) -> bool:
        """Return whether the event's key or button was seen going down, and not yet coming up."""
        return switch_of(event) in self._witnesses

    def press(self, event: SEvent, road: Iterable[ReceiverLike]) -> bool:
        """Take a press along its road until it is absorbed, noting all who see it."""
        switch = switch_of(event)
        witnesses = self._witnesses.setdefault(switch, [])
        for listener in road:
            if self._witnesses.get(switch) is not witnesses:
                break  # a handler has brought about the release
            if not _is_among(listener, witnesses):
                witnesses.append(listener)
            if deliver(listener, event):
                return True
        return False

    def repeat(self, event: SEvent, road: Iterable[ReceiverLike]) -> bool:
        """Take an auto-repeat along its road, passing over all who did not see the press."""
        witnesses = self._witnesses[switch_of(event)]
        return any(deliver(listener, event) for listener in road if _is_among(listener, witnesses))

    def release(self, event: SEvent) -> bool:
        """Give a release to all who saw the press, and to nobody else."""
        return deliver_to_all(self._witnesses.pop(switch_of(event)), event)

    def add_witness(self, event: SEvent, listener: ReceiverLike) -> None:
        """Note that a listener was shown an event outside its road, if that event is a press."""
        witnesses = self._witnesses.get(switch_of(event))
        if witnesses is not None and not _is_among(listener, witnesses):
            witnesses.append(listener)

    def forget_all(self) -> None:
        """Owe nothing to anyone."""
        self._witnesses.clear()

    def force_all(self, pointer: tuple[int, int]) -> None:
        """Arrange the release of everything that is down."""
        for switch, witnesses in self._witnesses.items():
            self._witnesses[switch] = []
            self._force(switch, witnesses, pointer)

    def force_for_lost_elements(self, pointer: tuple[int, int]) -> None:
        """Arrange a release for each element that holds a press and can no longer take input."""
        for switch, witnesses in self._witnesses.items():
            lost = [each for each in witnesses if isinstance(each, IGUIElement) and not each._takes_input()]
            witnesses[:] = [each for each in witnesses if not _is_among(each, lost)]
            self._force(switch, lost, pointer)

    def withdraw(self, listener: ReceiverLike, pointer: tuple[int, int]) -> list[SEvent]:
        """Owe a listener nothing more. Return made-up releases of what it holds, for the caller to give."""
        releases = []
        for switch, witnesses in self._witnesses.items():
            if _is_among(listener, witnesses):
                witnesses[:] = [each for each in witnesses if each is not listener]
                releases.append(_forced_release(switch, pointer))
        return releases

    def _force(self, switch: Switch, witnesses: Iterable[ReceiverLike], pointer: tuple[int, int]) -> None:
        """Postpone a made-up release, since a witness may be in the middle of handling the press."""
        if not (owed := list(witnesses)):
            return
        event = _forced_release(switch, pointer)
        elements = [each for each in owed if isinstance(each, IGUIElement) and each._references]
        for element in elements:
            element.grab()
        self._messenger.postpone(partial(self._deliver_forced, event, owed, elements))

    def _deliver_forced(self, event: SEvent, owed: list[ReceiverLike], grabbed: list[IGUIElement]) -> None:
        # If the device was dropped meanwhile, its elements have no skin left to work with.
        orphans = [each for each in grabbed if not each._environment._references]
        try:
            with self._messenger.delivering(event, moved=(0, 0)):
                deliver_to_all([each for each in owed if not _is_among(each, orphans)], event)
        finally:
            for element in grabbed:
                element.drop()


def _forced_release(switch: Switch, pointer: tuple[int, int]) -> SEvent:
    event = SEvent(switch[0])
    event._forced = True
    if event.EventType == EET_KEY_INPUT_EVENT:
        event.KeyInput = SKeyInput(cast(EKEY_CODE, switch[1]))
    else:
        event.MouseInput = SMouseInput(EMOUSE_INPUT_EVENT(switch[1]), *pointer)
    return event


def _is_among(listener: ReceiverLike, others: Iterable[ReceiverLike]) -> bool:
    """Compare by identity: a receiver may be a dataclass or a list, equal to another."""
    return any(listener is other for other in others)
