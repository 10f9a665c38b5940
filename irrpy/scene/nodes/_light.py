"""`ILightSceneNode`."""

from __future__ import annotations

import copy
from typing import TYPE_CHECKING, Any

from irrpy.core._aabbox import aabbox3df
from irrpy.core._checks import as_finite
from irrpy.core._coerce import Vector3Like
from irrpy.core._vector3d import vector3df
from irrpy.io._attributes import Attribute, declare
from irrpy.io._registry import stock
from irrpy.scene._copying import Copier
from irrpy.scene._enums import E_SCENE_NODE_RENDER_PASS, EAC_OFF, ESNRP_LIGHT, ESNT_LIGHT
from irrpy.scene._layout import LIGHT, VISIBLE
from irrpy.scene._node import UNCULLED, ISceneNode
from irrpy.scene._node._transform import ZERO
from irrpy.video._color import ColorLike, SColorf
from irrpy.video._enums import E_LIGHT_TYPE, ELT_DIRECTIONAL, ELT_POINT
from irrpy.video._light import SLight, as_light

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager

_DARKNESS = 1e30  # An attenuation that leaves no light, yet is a number that a file can hold.


def _of_light(field: str, default: object, name: str = "") -> Attribute[Any]:
    return Attribute(
        default,
        get=lambda node: copy.copy(getattr(node._light, field)),
        set=lambda node, value: setattr(node._light, field, value),
        name=name or field[0].lower() + field[1:],
    )


@stock("light")
class ILightSceneNode(ISceneNode):
    """A light, which shines along the node's +Z. The eight nearest the camera light a frame."""

    _type = ESNT_LIGHT
    _stock_traits = VISIBLE | LIGHT
    _culling = EAC_OFF
    _attributes = declare(
        UNCULLED,
        _of_light("Type", ELT_POINT, "lightType"),
        _of_light("AmbientColor", SColorf(0.0, 0.0, 0.0)),
        _of_light("DiffuseColor", SColorf(1.0, 1.0, 1.0)),
        _of_light("SpecularColor", SColorf(1.0, 1.0, 1.0)),
        _of_light("Radius", 100.0),
        _of_light("Attenuation", vector3df(0.0, 0.01, 0.0)),
        _of_light("OuterCone", 45.0),
        _of_light("InnerCone", 0.0),
        _of_light("Falloff", 2.0),
        _of_light("CastShadows", True),
    )

    def __init__(
        self,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int = -1,
        position: Vector3Like = ZERO,
        color: ColorLike = (1.0, 1.0, 1.0),
        radius: float = 100.0,
    ) -> None:
        diffuse = SColorf(color)
        self._light = SLight(
            DiffuseColor=diffuse, SpecularColor=diffuse.getInterpolated((1.0, 1.0, 1.0), 0.7)
        )
        self.setRadius(radius)
        super().__init__(parent, mgr, id, position)

    def getLightData(self) -> SLight:
        """Return the live light: a change to it shows in the next frame."""
        world = self._store.world_of(self._row)
        self._light.Position.set(world[3::4])
        self._light.Direction.set(world[2::4]).normalize()
        return self._light

    def setLightData(self, light: SLight) -> None:
        """Take every field of a light, but for its position and direction."""
        for field in SLight.__slots__:
            setattr(self._light, field, getattr(as_light(light), field))

    def getRadius(self) -> float:
        """Return the radius."""
        return self._light.Radius

    def setRadius(self, radius: float) -> None:
        """Set the radius, and an attenuation that gives full strength there and half at twice that."""
        radius = self._light.Radius = as_finite(radius, "radius")
        self._light.Attenuation = vector3df(
            0.0, 1 / radius if abs(radius) > 1 / _DARKNESS else _DARKNESS, 0.0
        )

    def getLightType(self) -> E_LIGHT_TYPE:
        """Return the shape of the light."""
        return self._light.Type

    def setLightType(self, type: E_LIGHT_TYPE) -> None:
        """Set the shape of the light."""
        self._light.Type = type

    def getBoundingBox(self) -> aabbox3df:
        """Return Irrlicht's box for a light: out to half the radius squared, or empty if directional."""
        radius = 0.0 if self._light.Type == ELT_DIRECTIONAL else self._light.Radius
        reach = radius * radius / 2
        return aabbox3df(-reach, -reach, -reach, reach, reach, reach)

    def render(self) -> None:
        """Add the light to the driver."""
        self._manager.getVideoDriver().addDynamicLight(self.getLightData())

    def _passes(self) -> tuple[E_SCENE_NODE_RENDER_PASS]:
        return (ESNRP_LIGHT,)

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        self._light = copy.deepcopy(self._light)
