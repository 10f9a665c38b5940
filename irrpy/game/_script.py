"""`Script`."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from irrpy.core._events import SEvent
from irrpy.game._input import Polling, Watch
from irrpy.scene._component import Component

if TYPE_CHECKING:
    from irrpy.game._play import Play
    from irrpy.game._scene import Scene
    from irrpy.physics import Contact2D
    from irrpy.scene._manager import ISceneManager


class Script(Component, Polling):
    """A node's behaviour. Override any of the hooks: they run only in play, and only those cost calls.

    Each hook goes through the scripts in the order that they woke. What plays is a copy of the script.
    """

    def OnAwake(self) -> None:
        """Called once as play begins, or as the script comes into a scene in play. All bodies exist."""

    def OnUpdate(self, seconds: float) -> None:
        """Called once a frame, before physics, with the time since the frame before."""

    def OnFixedUpdate(self, seconds: float) -> None:
        """Called before each step of physics, with the length of a step. The place for forces."""

    def OnEvent(self, event: SEvent) -> bool | None:
        """Called with what the GUI and the receiver did not absorb. Return True to absorb it."""
        return False

    def OnContactBegin(self, contact: Contact2D) -> None:
        """Called after a step in which a collider of this node, or of its body, came to touch another."""

    def OnContactEnd(self, contact: Contact2D) -> None:
        """Called when the two have parted."""

    def OnDestroy(self) -> None:
        """Called once as play stops, or as the script or its node is removed. The node is still usable."""

    def getScene(self) -> Scene | None:
        """Return the scene that plays the script, or None outside play."""
        play = self._current_play()
        return None if play is None else play.scene

    def getSceneManager(self) -> ISceneManager | None:
        """Return the manager of the script's node, which in play is the copy. None if there is no node."""
        return None if self._node is None else self._node._manager

    def _current_play(self) -> Play | None:
        return None if self._node is None else cast("Play | None", self._node._manager._presence)

    def _current_watch(self) -> Watch | None:
        play = self._current_play()
        return play.watch if play is not None and play.scene._input_enabled else None
