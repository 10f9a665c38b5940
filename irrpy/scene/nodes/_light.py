"""`ILightSceneNode`."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from irrpy.core._aabbox import aabbox3df
from irrpy.core._checks import as_finite
from irrpy.core._coerce import Vector3Like
from irrpy.core._vector3d import vector3df
from irrpy.scene._enums import E_SCENE_NODE_RENDER_PASS, EAC_OFF, ESNRP_LIGHT, ESNT_LIGHT
from irrpy.scene._layout import LIGHT, VISIBLE
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._transform import ZERO
from irrpy.video._color import ColorLike, SColorf
from irrpy.video._enums import E_LIGHT_TYPE, ELT_DIRECTIONAL
from irrpy.video._light import SLight, as_light

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager


class ILightSceneNode(ISceneNode):
    """A light, which shines along the node's +Z. The eight nearest the camera light a frame."""

    _type = ESNT_LIGHT
    _stock_traits = VISIBLE | LIGHT
    _culling = EAC_OFF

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
        self._light.Attenuation = vector3df(0.0, 1 / radius if radius else math.inf, 0.0)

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
