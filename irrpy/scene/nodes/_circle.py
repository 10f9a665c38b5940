"""`ICircleSceneNode` and `IRingSceneNode`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._coerce import Vector3Like
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock
from irrpy.scene._enums import ESNT_CIRCLE, ESNT_RING
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._transform import ZERO
from irrpy.scene.nodes._figure import LARGEST, FigureSceneNode, as_length
from irrpy.video._color import ColorLike
from irrpy.video._material_state import WHITE

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager


@stock("circle")
class ICircleSceneNode(FigureSceneNode):
    """A filled circle around the node's origin, whose edge is smooth at any zoom."""

    _type = ESNT_CIRCLE
    _thickness = LARGEST
    _attributes = declare(accessed("radius", 0.5, minimum=0))

    def __init__(
        self,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int = -1,
        position: Vector3Like = ZERO,
        radius: float = 0.5,
        color: ColorLike = WHITE,
    ) -> None:
        self._measure(as_length(radius, "radius"))
        super().__init__(parent, mgr, id, position, color, None)

    def getRadius(self) -> float:
        """Return the radius of the outer edge."""
        return self._half_size[0]

    def setRadius(self, radius: float) -> None:
        """Set the radius of the outer edge."""
        self._measure(as_length(radius, "radius"))
        self._publish()

    def _measure(self, radius: float) -> None:
        self._half_size = radius, radius
        self._hole = 1 - self._thickness / radius if self._thickness < radius else 0.0


@stock("ring")
class IRingSceneNode(ICircleSceneNode):
    """A circle with a hole."""

    _type = ESNT_RING
    _attributes = declare(accessed("thickness", 0.1, minimum=0))

    def __init__(
        self,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int = -1,
        position: Vector3Like = ZERO,
        radius: float = 0.5,
        thickness: float = 0.1,
        color: ColorLike = WHITE,
    ) -> None:
        self._thickness = as_length(thickness, "thickness")
        super().__init__(parent, mgr, id, position, radius, color)

    def getThickness(self) -> float:
        """Return how far the ring reaches inward from its radius."""
        return self._thickness

    def setThickness(self, thickness: float) -> None:
        """Set how far the ring reaches inward from its radius."""
        self._thickness = as_length(thickness, "thickness")
        self._measure(self._half_size[0])
        self._publish()
