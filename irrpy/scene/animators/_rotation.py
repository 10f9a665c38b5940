"""The rotation animator."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from irrpy.core._vector3d import vector3df
from irrpy.io._attributes import declare, stored
from irrpy.io._registry import stock
from irrpy.scene._enums import ESNAT_ROTATION
from irrpy.scene._kernels import animate
from irrpy.scene._layout import SPINS
from irrpy.scene.animators._animator import KernelAnimator

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager
    from irrpy.scene._node import ISceneNode


@stock("rotation")
class RotationAnimator(KernelAnimator):
    """Adds to a node's rotation as time passes. Each node that shares it has a time of its own."""

    _type = ESNAT_ROTATION
    _channel = "rotation"
    _turned_at: dict[int, float] | None = None  # By id() of the nodes whose rows do not hold it.
    _attributes = declare(stored("rotationSpeed", "_per_10_ms", (0.0, 0.0, 0.0), vector3df))

    def __init__(self, start: float, per_10_ms: tuple[float, float, float] = (0.0, 0.0, 0.0)) -> None:
        self._per_10_ms, self._start = per_10_ms, start

    def animateNode(self, node: ISceneNode, timeMs: int) -> None:
        bound = node._kernel_animates and any(self is each for each in node._animators)
        if bound:
            self._unbind(node)
        elapsed = float(timeMs - self._last_turn(node))
        self._note_turn(node, timeMs)
        if bound:
            self._bind(node)
        if elapsed:
            angles = zip(node.getRotation(), self._per_10_ms, strict=True)
            node.setRotation([animate.turned(angle, speed / 10, elapsed) for angle, speed in angles])

    def createClone(self, node: ISceneNode, newManager: ISceneManager | None = None) -> Self:
        clone = super().createClone(node, newManager)
        clone._turned_at, clone._start = None, node.getSceneManager().getClock().getTime()
        return clone

    def _last_turn(self, node: ISceneNode) -> float:
        return self._turned_at.get(id(node), self._start) if self._turned_at else self._start

    def _note_turn(self, node: ISceneNode, time: float) -> None:
        if self._turned_at is None:
            self._turned_at = {}
        self._turned_at[id(node)] = time

    def _bind(self, node: ISceneNode) -> None:
        x, y, z = self._per_10_ms
        node._store.set_spin(node._row, (x / 10, y / 10, z / 10), self._last_turn(node))

    def _unbind(self, node: ISceneNode) -> None:
        self._note_turn(node, node._store.spin[node._row, 3])
        node._store.set_traits(node._row, SPINS, False)

    def _leave(self, node: ISceneNode) -> None:
        if self._turned_at:
            self._start = self._turned_at.pop(id(node), self._start)  # Added again, it goes on from here.
