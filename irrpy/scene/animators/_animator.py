"""`ISceneNodeAnimator`."""

from __future__ import annotations

import copy
from typing import TYPE_CHECKING, Any, ClassVar, Self

from irrpy.core._events import SEvent
from irrpy.core._reference import IReferenceCounted
from irrpy.io._attributes import IAttributeExchangingObject
from irrpy.scene._enums import ESCENE_NODE_ANIMATOR_TYPE, ESNAT_UNKNOWN

if TYPE_CHECKING:
    from irrpy.scene._copying import Copier
    from irrpy.scene._manager import ISceneManager
    from irrpy.scene._node import ISceneNode


class ISceneNodeAnimator(IReferenceCounted, IAttributeExchangingObject):
    """Changes a node in each frame. A program's own animators override `animateNode`."""

    _type: ClassVar[ESCENE_NODE_ANIMATOR_TYPE] = ESNAT_UNKNOWN
    # What of a node a stock animator changes without a call in each frame. None for every other animator.
    _channel: ClassVar[str | None] = None
    _finished = False
    _edited_at = 0  # See `KernelAnimator`.

    def animateNode(self, node: ISceneNode, timeMs: int) -> None:
        """Bring a node to where it should be at a time of its scene's clock."""
        raise NotImplementedError(f"{type(self).__name__} must override animateNode(node, timeMs)")

    def createClone(self, node: ISceneNode, newManager: ISceneManager | None = None) -> Self:
        """Return a shallow copy, with one reference, to be added to `node`."""
        clone = copy.copy(self)
        clone._references = 1
        return clone

    def getType(self) -> ESCENE_NODE_ANIMATOR_TYPE:
        """Return the kind of animator."""
        return self._type

    def hasFinished(self) -> bool:
        """Return whether an animator that does not loop has been run to its end."""
        return self._finished

    def isEventReceiverEnabled(self) -> bool:
        """Return whether a camera should pass its events to this animator."""
        return False

    def OnEvent(self, event: SEvent) -> bool | None:
        """Handle one of a camera's events, and return whether it is absorbed."""
        return False

    @classmethod
    def _blank(cls, now: int) -> ISceneNodeAnimator:
        """Make an animator for a loader to fill in, which starts at a time."""
        return cls()

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        """Called on what `createClone` gave for a copy of a subtree, to refer to that copy."""

    def _bind(self, node: ISceneNode) -> None:
        """Write what the kernels need into the node's row."""

    def _unbind(self, node: ISceneNode) -> None:
        """Take it out again."""

    def _leave(self, node: ISceneNode) -> None:
        """Forget a node that the animator was removed from."""

    def _quiet_period(self, now: float) -> tuple[float, float]:
        """Return the times around `now` in which a bound animator needs no call of `animateNode`."""
        return -float("inf"), float("inf")

    def _let_go(self) -> None:
        """Forget held keys and buttons: the camera has stopped listening."""

    def _wants_pointer(self) -> bool:
        return False


class KernelAnimator(ISceneNodeAnimator):
    """A stock animator that writes its plan into the rows of its nodes.

    It does not know those nodes, which would cost each of them memory. So a change of its attributes is
    only counted, and a scene that finds a new count looks for the nodes itself.
    """

    _edits: ClassVar[int] = 0  # Of all such animators.

    def OnAttributeChanged(self, name: str) -> None:
        KernelAnimator._edits += 1
        self._edited_at = KernelAnimator._edits

    @classmethod
    def _blank(cls, now: int) -> ISceneNodeAnimator:
        return cls(now)  # type: ignore[call-arg]
