"""Lights and fog."""

from typing import NamedTuple

from irrpy.core._checks import as_bool, as_finite, as_index, as_member
from irrpy.video._color import ColorLike, SColor, as_argb, as_rgba_floats
from irrpy.video._driver._base import DriverBase
from irrpy.video._enums import E_FOG_TYPE, EFT_FOG_LINEAR
from irrpy.video._light import SLight, as_light, freeze, thaw
from irrpy.video.backends._state import MAX_LIGHTS, Fog


class SFog(NamedTuple):
    """The arguments of the last `setFog`."""

    color: SColor
    fogType: E_FOG_TYPE
    start: float
    end: float
    density: float
    pixelFog: bool
    rangeFog: bool


class Lights(DriverBase):
    """Lights and fog. `ISceneManager.drawAll` replaces the lights with those of its scene."""

    def addDynamicLight(self, light: SLight) -> int:
        """Add a light, as it is now, and return its index. The first eight that are on shine."""
        return self._lighting.add(freeze(as_light(light)))

    def deleteAllDynamicLights(self) -> None:
        """Remove every light."""
        self._lighting.clear()

    def getDynamicLightCount(self) -> int:
        """Return the number of lights, on or off."""
        return len(self._lighting.lights)

    def getDynamicLight(self, idx: int) -> SLight:
        """Return a copy of a light, with opaque colours and a `Direction` of length 1."""
        return thaw(self._lighting.lights[as_index(idx, len(self._lighting.lights), "idx")])

    def getMaximalDynamicLightAmount(self) -> int:
        """Return how many lights can shine at once."""
        return MAX_LIGHTS

    def turnLightOn(self, lightIndex: int, turnOn: bool) -> None:
        """Switch a light on or off."""
        index = as_index(lightIndex, len(self._lighting.lights), "lightIndex")
        self._lighting.switch(index, as_bool(turnOn, "turnOn"))

    def setAmbientLight(self, color: ColorLike) -> None:
        """Set the light that reaches every lit surface."""
        self._lighting.set_ambient(as_rgba_floats(color, "color")[:3])

    def setFog(
        self,
        color: ColorLike = 0x00FFFFFF,
        fogType: E_FOG_TYPE = EFT_FOG_LINEAR,
        start: float = 50.0,
        end: float = 100.0,
        density: float = 0.01,
        pixelFog: bool = False,
        rangeFog: bool = False,
    ) -> None:
        """Set the fog of materials with `FogEnable`.

        Linear fog goes from `start` to `end`, and the others go by `density`. `rangeFog` measures the
        distance to the eye, not the depth. Fog is always worked out for each pixel.
        """
        alpha, red, green, blue = as_argb(color, "color").to_bytes(4, "big")
        numbers = as_finite(start, "start"), as_finite(end, "end"), as_finite(density, "density")
        kind, radial = as_member(fogType, E_FOG_TYPE, "fogType"), as_bool(rangeFog, "rangeFog")
        self._lighting.pixel_fog, self._lighting.fog_alpha = as_bool(pixelFog, "pixelFog"), alpha
        self._lighting.set_fog(Fog((red / 255, green / 255, blue / 255), kind, *numbers, radial))

    def getFog(self) -> SFog:
        """Return the settings of the fog."""
        fog, lighting = self._renderer.environment.fog, self._lighting
        color = SColor(lighting.fog_alpha, *(round(255 * part) for part in fog.color))
        return SFog(color, fog.kind, fog.start, fog.end, fog.density, lighting.pixel_fog, fog.radial)
