"""The whole road of an event: the GUI, the program's receiver, the active camera."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from irrpy.core._event_enums import (
    EET_MOUSE_INPUT_EVENT,
    EET_WINDOW_EVENT,
    EWE_FOCUS_LOST,
)
from irrpy.core._events import ReceiverLike, SEvent, as_receiver
from irrpy.gui._arguments import as_event
from irrpy.gui._messenger import has_answered

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment
    from irrpy.scene._manager import ISceneManager


class EventRouter:
    """Takes a device's events to its GUI, then to `receiver`, then to the active camera of `smgr`."""

    def __init__(self, guienv: IGUIEnvironment, smgr: ISceneManager) -> None:
        self.smgr = smgr
        self._guienv = guienv
        self._input = guienv._input
        self._receiver: ReceiverLike | None = None
        self._pointer: tuple[int, int] | None = None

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
        first_camera = self._active_camera()
        with self._input.messenger.delivering(event, moved):
            try:
                return self._input.route(event, self._beyond_the_gui())
            finally:
                # A camera that got a press from the receiver's hand is owed the release too.
                for camera in first_camera, self._active_camera():
                    if camera is not None and has_answered(camera, event):
                        self._input.presses.add_witness(event, camera)

    def _motion_to(self, event: SEvent) -> tuple[int, int]:
        x, y = now = event.MouseInput.X, event.MouseInput.Y
        before, self._pointer = self._pointer or now, now
        return x - before[0], y - before[1]

    def _beyond_the_gui(self) -> Iterator[ReceiverLike]:
        """Yield the receiver and then the camera, each as it is when its turn comes."""
        if self._receiver is not None:
            yield self._receiver
        if (camera := self._active_camera()) is not None:
            yield camera

    def _active_camera(self) -> ReceiverLike | None:
        return self.smgr.getActiveCamera() if self.smgr._references else None
