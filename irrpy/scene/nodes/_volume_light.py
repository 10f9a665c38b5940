"""`IVolumeLightSceneNode`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._checks import as_whole
from irrpy.core._coerce import Vector3Like
from irrpy.core._vector3d import vector3df
from irrpy.io._attributes import Attribute, accessed, declare
from irrpy.io._registry import stock
from irrpy.scene._enums import ESNT_VOLUME_LIGHT
from irrpy.scene._mesh import IMesh
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._transform import ONE, ZERO
from irrpy.scene.geometry._creator import GLOW, IGeometryCreator
from irrpy.scene.nodes._dressed import materials_attribute
from irrpy.scene.nodes._shape import ShapeSceneNode, measure
from irrpy.video._color import ColorLike, SColor, as_argb

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager

FOOT, TAIL = 0x3300E6B4, 0
_DISTANCE, _SIZE = 8.0, (1.0, 1.2, 1.0)
_U, _V, _FOOT, _TAIL, _FROM, _DIMENSION = range(6)  # Places among the measures.


def _shaft(u: int, v: int, foot: int, tail: int, distance: float, *size: float) -> IMesh:
    return IGeometryCreator().createVolumeLightMesh(u, v, foot, tail, distance, size)


@stock("volumeLight")
class IVolumeLightSceneNode(ShapeSceneNode):
    """A shaft of light, made of glowing sheets that fan out upward. It lights nothing."""

    _type = ESNT_VOLUME_LIGHT
    _shape = staticmethod(_shaft)
    _attributes = declare(
        accessed("subDivideU", 32),
        accessed("subDivideV", 32),
        accessed("footColor", SColor(FOOT)),
        accessed("tailColor", SColor(TAIL)),
        measure("lpDistance", _FROM, _DISTANCE),
        Attribute(
            _SIZE,
            vector3df,
            get=lambda node: vector3df(node._measures()[_DIMENSION:]),
            set=lambda node, size: node._set_measures(_DIMENSION, *size),
            name="lightDimension",
        ),
        materials_attribute((GLOW,)),
    )

    def __init__(
        self,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int = -1,
        subdivU: int = 32,
        subdivV: int = 32,
        foot: ColorLike = FOOT,
        tail: ColorLike = TAIL,
        position: Vector3Like = ZERO,
        rotation: Vector3Like = ZERO,
        scale: Vector3Like = ONE,
    ) -> None:
        gaps = as_whole(subdivU, "subdivU"), as_whole(subdivV, "subdivV")
        measures = *gaps, as_argb(foot, "foot"), as_argb(tail, "tail"), _DISTANCE, *_SIZE
        look = mgr._store.looks.of_shape(_shaft, *measures)
        super().__init__(look, parent, mgr, id, position, rotation, scale)
        self._restyle()  # A subclass may draw for itself.

    def getSubDivideU(self) -> int:
        """Return the number of gaps between the sheets along X."""
        return int(self._measures()[_U])

    def setSubDivideU(self, inU: int) -> None:
        """Set the number of gaps between the sheets along X."""
        self._set_measures(_U, as_whole(inU, "inU"))

    def getSubDivideV(self) -> int:
        """Return the number of gaps between the sheets along Z."""
        return int(self._measures()[_V])

    def setSubDivideV(self, inV: int) -> None:
        """Set the number of gaps between the sheets along Z."""
        self._set_measures(_V, as_whole(inV, "inV"))

    def getFootColor(self) -> SColor:
        """Return the colour at the base."""
        return SColor(int(self._measures()[_FOOT]))

    def setFootColor(self, inColor: ColorLike) -> None:
        """Set the colour at the base."""
        self._set_measures(_FOOT, as_argb(inColor, "inColor"))

    def getTailColor(self) -> SColor:
        """Return the colour at the tip."""
        return SColor(int(self._measures()[_TAIL]))

    def setTailColor(self, inColor: ColorLike) -> None:
        """Set the colour at the tip."""
        self._set_measures(_TAIL, as_argb(inColor, "inColor"))

    @classmethod
    def _blank(cls, parent: ISceneNode, fixed: dict[str, object]) -> ISceneNode:
        return cls(parent, parent._manager)
