"""The whole road of an event: the GUI, the program's receiver, scripts in play, the active camera."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Protocol

from irrpy.core._event_enums import (
    EET_JOYSTICK_INPUT_EVENT,
    EET_KEY_INPUT_EVENT,
    EET_MOUSE_INPUT_EVENT,
    EET_WINDOW_EVENT,
    EWE_FOCUS_LOST,
)
from irrpy.core._events import ReceiverLike, SEvent, as_event, as_receiver
from irrpy.gui._held import Held
from irrpy.gui._messenger import has_answered
from irrpy.gui._presses import RELEASE_OF_PRESS

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment
    from irrpy.scene._manager import ISceneManager

_POLLED = EET_KEY_INPUT_EVENT, EET_JOYSTICK_INPUT_EVENT


class Game(Protocol):
    """A scene in play, as its input sees it."""

    edited: ISceneManager
    smgr: ISceneManager  # The copy, which takes the input of `edited`.

    def takes_input(self) -> bool:
        """Return whether events should come to it now."""

    def listeners(self) -> Iterable[ReceiverLike]:
        """Return the scripts that want events."""


class EventRouter:
    """Takes a device's events to its GUI, to `receiver`, to `games`, and to the active camera of `smgr`."""

    def __init__(self, guienv: IGUIEnvironment, smgr: ISceneManager) -> None:
        self.smgr = smgr
        self.games: tuple[Game, ...] = ()  # The last to begin comes first.
        self.closers: list[Callable[[], None]] = []  # Called before the device lets go of its parts.
        self.held = Held()
        self._guienv = guienv
        self._input = guienv._input
        self._receiver: ReceiverLike | None = None
        self._pointer: tuple[int, int] | None = None
        guienv._router, self._input.messenger.scripts = self, self._scripts

    @property
    def receiver(self) -> ReceiverLike | None:
        """The program's receiver. Setting it also makes it the receiver of GUI events."""
        return self._receiver

    @receiver.setter
    def receiver(self, receiver: ReceiverLike | None) -> None:
        self._receiver = self._input.messenger.receiver = as_receiver(receiver, "receiver")

    @property
    def pointer_captured(self) -> bool:
        """Whether mouse look is on, so that the GUI gets no mouse events."""
        return self._input.pointer_captured

    @pointer_captured.setter
    def pointer_captured(self, captured: bool) -> None:
        if captured != self._input.pointer_captured:
            self._input.pointer_captured = captured
            self._input.hover_is_stale = True
            self.forget_pointer()

    @property
    def pointer(self) -> tuple[int, int]:
        """Where the last mouse event was."""
        return self._input._pointer or (0, 0)

    def wants_pointer(self) -> bool:
        """Return whether a camera on the road does mouse look."""
        return any(smgr._wants_pointer() for smgr in self._managers())

    def withdraw(self, listener: ReceiverLike) -> list[SEvent]:
        """Return the releases that a listener is owed, and owe it nothing more."""
        return self._input.presses.withdraw(listener, self.pointer)

    def forget_pointer(self) -> None:
        """Make the next mouse event count as no motion, wherever it is."""
        self._pointer = None

    def post(self, event: SEvent) -> bool:
        """Take an event along the whole road. Return whether it was absorbed."""
        as_event(event, "event")
        self._guienv._follow_screen()
        if event.EventType == EET_WINDOW_EVENT and event.WindowEvent.Event == EWE_FOCUS_LOST:
            self.forget_pointer()
            self._input.release_everything()
        moved = self._motion_to(event) if event.EventType == EET_MOUSE_INPUT_EVENT else None
        first_cameras = self._cameras()
        with self._input.messenger.delivering(event, moved):
            try:
                return self._input.route(event, self._beyond_the_gui(event))
            finally:
                # A camera that got a press from the receiver's hand is owed the release too.
                for camera in first_cameras + self._cameras():
                    if has_answered(camera, event):
                        self._input.presses.add_witness(event, camera)

    def _motion_to(self, event: SEvent) -> tuple[int, int]:
        x, y = now = event.MouseInput.X, event.MouseInput.Y
        before, self._pointer = self._pointer or now, now
        return x - before[0], y - before[1]

    def _beyond_the_gui(self, event: SEvent) -> Iterator[ReceiverLike]:
        """Yield the listeners, each as it is when its turn comes."""
        games = self.games  # One that this very event begins does not get it.
        if self._receiver is not None:
            yield self._receiver
        if event.EventType in _POLLED or event.MouseInput.Event in RELEASE_OF_PRESS:
            yield self.held
        for game in games:
            if game.takes_input():
                yield from game.listeners()
            if game.takes_input() and game.smgr._camera is not None:
                yield game.smgr._camera
        if self._plain_scene_listens() and self.smgr._camera is not None:
            yield self.smgr._camera

    def _scripts(self) -> Iterator[ReceiverLike]:
        return (script for game in self.games if game.takes_input() for script in game.listeners())

    def _managers(self) -> list[ISceneManager]:
        managers = [game.smgr for game in self.games if game.takes_input()]
        return [*managers, self.smgr] if self._plain_scene_listens() else managers

    def _cameras(self) -> list[ReceiverLike]:
        return [smgr._camera for smgr in self._managers() if smgr._camera is not None]

    def _plain_scene_listens(self) -> bool:
        return self.smgr._references > 0 and not any(game.edited is self.smgr for game in self.games)
