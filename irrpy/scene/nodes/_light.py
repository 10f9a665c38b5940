"""`ILightSceneNode`."""

from __future__ import annotations

import copy
from typing import TYPE_CHECKING, Any

from irrpy.core._aabbox import aabbox3df
from irrpy.core._checks import as_bool, as_finite, as_whole
from irrpy.core._coerce import Vector3Like
from irrpy.core._vector3d import vector3df
from irrpy.io._attributes import Attribute, accessed, declare
from irrpy.io._registry import stock
from irrpy.scene._copying import Copier
from irrpy.scene._enums import E_SCENE_NODE_RENDER_PASS, EAC_OFF, ESNRP_LIGHT, ESNT_LIGHT
from irrpy.scene._layout import LIGHT, MAPS_SHADOWS, VISIBLE
from irrpy.scene._node import UNCULLED, ISceneNode
from irrpy.scene._node._transform import ZERO
from irrpy.video._color import ColorLike, SColorf
from irrpy.video._enums import E_LIGHT_TYPE, ELT_DIRECTIONAL, ELT_POINT
from irrpy.video._light import SLight, as_light
from irrpy.video.backends._shadows import DepthAtlas
from irrpy.video.backends._state import Light

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager

_DARKNESS = 1e30  # An attenuation that leaves no light, yet is a number that a file can hold.
_SMALLEST_MAP, _LARGEST_MAP, _SOFTEST = 64, 4096, 4.0


def _of_light(field: str, default: object, name: str = "") -> Attribute[Any]:
    return Attribute(
        default,
        get=lambda node: copy.copy(getattr(node._light, field)),
        set=lambda node, value: setattr(node._light, field, value),
        name=name or field[0].lower() + field[1:],
    )


def _as_map_size(value: object) -> int:
    size = as_whole(value, "size")
    if not _SMALLEST_MAP <= size <= _LARGEST_MAP:
        raise ValueError(f"size must be from {_SMALLEST_MAP} to {_LARGEST_MAP} texels, not {size}")
    return size


@stock("light")
class ILightSceneNode(ISceneNode):
    """A light, which shines along the node's +Z. The eight nearest the camera light a frame."""

    _type = ESNT_LIGHT
    _stock_traits = VISIBLE | LIGHT
    _culling = EAC_OFF
    _map_size, _map_softness = 1024, 1.0
    _atlas: DepthAtlas | None = None
    _added: tuple[int, Light] | None = None  # What the driver last made of it, and under which index.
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
        accessed("shadowMapEnabled", False, get="isShadowMapEnabled"),
        accessed("shadowMapSize", _map_size, minimum=_SMALLEST_MAP, maximum=_LARGEST_MAP),
        accessed("shadowMapSoftness", _map_softness, minimum=0.0, maximum=_SOFTEST),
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

    def getCastShadow(self) -> bool:
        """Return whether the light casts shadows."""
        return self._light.CastShadows

    def enableCastShadow(self, shadow: bool = True) -> None:
        """With False, the light casts no shadow: neither by volumes nor by its map."""
        self._light.CastShadows = as_bool(shadow, "shadow")

    def isShadowMapEnabled(self) -> bool:
        """Return whether the light has a shadow map."""
        return bool(self._store.trait_cells[self._row] & MAPS_SHADOWS)

    def setShadowMapEnabled(
        self, enabled: bool, size: int | None = None, softness: float | None = None
    ) -> None:
        """Have every solid node cast a soft shadow on every lit one. Four lights can at once.

        A `size` or a `softness` goes to its own setter.
        """
        enabled, size = as_bool(enabled, "enabled"), self._map_size if size is None else _as_map_size(size)
        self.setShadowMapSoftness(self._map_softness if softness is None else softness)
        self.setShadowMapSize(size)
        self._store.set_traits(self._row, MAPS_SHADOWS, enabled)
        if not enabled:
            self._give_up_atlas()

    def getShadowMapSize(self) -> int:
        """Return the texels along a side of each of the map's views."""
        return self._map_size

    def setShadowMapSize(self, size: int) -> None:
        """Set the texels along a side of each of the map's views, from 64 to 4096. It starts at 1024."""
        self._map_size = _as_map_size(size)

    def getShadowMapSoftness(self) -> float:
        """Return how many texels the map's edges are blurred by."""
        return self._map_softness

    def setShadowMapSoftness(self, softness: float) -> None:
        """Blur the map's edges by up to 4 texels to each side. It starts at 1."""
        if not 0 <= (softness := as_finite(softness, "softness")) <= _SOFTEST:
            raise ValueError(
                f"softness must be from 0 to {_SOFTEST}, not {softness}; a smaller map is softer too"
            )
        self._map_softness = softness

    def setVisible(self, isVisible: bool) -> None:
        """Show or hide the node. The driver's light is switched at once, as a light manager needs."""
        super().setVisible(isVisible)
        if (index := self._driver_index()) is not None:
            self._manager.getVideoDriver().turnLightOn(index, isVisible)

    def getBoundingBox(self) -> aabbox3df:
        """Return Irrlicht's box for a light: out to half the radius squared, or empty if directional."""
        radius = 0.0 if self._light.Type == ELT_DIRECTIONAL else self._light.Radius
        reach = radius * radius / 2
        return aabbox3df(-reach, -reach, -reach, reach, reach, reach)

    def render(self) -> None:
        """Add the light to the driver."""
        driver = self._manager.getVideoDriver()
        index = driver.addDynamicLight(self.getLightData())
        self._added = index, driver._lighting.lights[index]

    def _driver_index(self) -> int | None:
        """Return the light's index in the driver, if it is still there."""
        if self._added is None:
            return None
        (index, light), lights = self._added, self._manager.getVideoDriver()._lighting.lights
        return index if index < len(lights) and lights[index] is light else None

    def _mapped_index(self) -> int | None:
        """Return that index, if the light wants a shadow map."""
        return self._driver_index() if self.isShadowMapEnabled() and self._light.CastShadows else None

    def _give_up_atlas(self) -> None:
        """Free its memory. Any light that shares it draws it anew in the next frame."""
        atlas, self._atlas, lighting = self._atlas, None, self._manager._driver._lighting
        if atlas:
            if lighting.shadows and lighting.shadows.atlas is atlas:
                lighting.set_shadows(None)
            atlas.release()

    def _passes(self) -> tuple[E_SCENE_NODE_RENDER_PASS]:
        return (ESNRP_LIGHT,)

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        self._light = copy.deepcopy(self._light)
        self._atlas = self._added = None

    def _free(self) -> None:
        self._give_up_atlas()
        super()._free()
