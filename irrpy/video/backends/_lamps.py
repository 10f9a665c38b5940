"""The light that metallic-roughness shading is given: linear, and in the camera's space.

Irrlicht's lights multiply sRGB values, and never take a surface past its own colour. To be as bright in
linear light, a colour is decoded, and a strength is limited to 1 and then squared. A white surface that faces
a white lamp at full strength is white.
"""

import math
from typing import NamedTuple

from irrpy.video._enums import ELT_DIRECTIONAL, ELT_SPOT
from irrpy.video._srgb import to_linear
from irrpy.video.backends._state import Cells, Environment, Light, Rgb, Xyz

BOUNCE = 0.15  # The share of each lamp that lights the room in reflections, so that no metal is black.

LAMP_NUMBERS = 20

_BLACK = (0.0, 0.0, 0.0)


class Lamp(NamedTuple):
    """A light. Its strength is cos^falloff * clamp((cos - edge) * steepness) / attenuation."""

    place: Xyz  # A position, or the way to a distant lamp.
    is_near: bool
    color: Rgb
    ambient: Rgb = _BLACK
    attenuation: Xyz = (1.0, 0.0, 0.0)
    axis: Xyz = (0.0, 0.0, 0.0)
    edge: float = -1.0
    steepness: float = 1.0
    falloff: float = 0.0


class Illumination(NamedTuple):
    """Lamps, and a room that surfaces reflect, which has a bright ceiling and a dark floor."""

    lamps: tuple[Lamp, ...]
    ambient: Rgb  # The room's mean light.
    is_studio: bool = False  # Then it has two soft boxes too, and is brighter from above on matte surfaces.


# A key light over the camera's left shoulder. The room does the rest.
STUDIO = Illumination((Lamp((-0.48, 0.6, -0.64), False, (0.64, 0.62, 0.58)),), (0.32, 0.33, 0.35), True)


def illumination(environment: Environment) -> Illumination:
    """Return the light of a scene, or the studio's if it has no light and no ambient colour."""
    if not environment.lights and not any(environment.ambient):
        return STUDIO
    lamps = tuple(_lamp(light, environment.view) for light in environment.lights)
    return Illumination(lamps, _linear(environment.ambient))


def lamp_numbers(environment: Environment) -> tuple[float, ...]:
    """Return an illumination in fours: two for the room, and five for each lamp."""
    lamps, ambient, is_studio = illumination(environment)
    numbers = [*ambient, len(lamps), is_studio, 0.0, 0.0, 0.0]
    for lamp in lamps:
        numbers += *lamp.place, lamp.is_near, *lamp.color, lamp.steepness, *lamp.ambient, 0.0
        numbers += *lamp.attenuation, lamp.falloff, *lamp.axis, lamp.edge
    return tuple(numbers)


def _lamp(light: Light, view: Cells) -> Lamp:
    color, ambient = _linear(light.diffuse), _linear(light.ambient)
    x, y, z = axis = _seen(light.direction, 0.0, view)
    if light.kind == ELT_DIRECTIONAL:
        return Lamp((-x, -y, -z), False, color, ambient)
    lamp = Lamp(_seen(light.position, 1.0, view), True, color, ambient, light.attenuation)
    if light.kind != ELT_SPOT or light.cone_degrees >= 180:
        return lamp
    edge, core = (math.cos(math.radians(each)) for each in (light.cone_degrees, light.inner_cone_degrees))
    return lamp._replace(axis=axis, edge=edge, steepness=1 / max(core - edge, 1e-3), falloff=light.falloff)


def _seen(vector: Xyz, w: float, view: Cells) -> Xyz:
    x, y, z = vector
    x, y, z = (x * view[at] + y * view[at + 4] + z * view[at + 8] + w * view[at + 12] for at in range(3))
    return x, y, z


def _linear(color: Rgb) -> Rgb:
    red, green, blue = (to_linear(min(channel, 1e4)) for channel in color)
    return red, green, blue
