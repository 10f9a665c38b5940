"""Lights and fog as the vectors that the shaders declare."""

import math
from collections.abc import Iterator

from irrpy.video._enums import ELT_DIRECTIONAL, ELT_SPOT
from irrpy.video.backends._state import Environment, Fog, Light

_NO_CONE = (0.0, 0.0, 0.0, -2.0)  # No cosine is below -2.


def light_vectors(environment: Environment) -> tuple[float, ...]:
    """Return the ambient light and the number of lights, then six vectors for each."""
    vectors = (part for light in environment.lights for part in _light_vectors(light))
    return *environment.ambient, len(environment.lights), *vectors


def _light_vectors(light: Light) -> Iterator[float]:
    x, y, z = light.direction
    if light.kind == ELT_DIRECTIONAL:
        yield from (-x, -y, -z, 0.0, *_NO_CONE, 1.0, 0.0, 0.0, 0.0)
    elif light.kind == ELT_SPOT and light.cone_degrees < 180:
        edge = math.cos(math.radians(light.cone_degrees))
        yield from (*light.position, 1.0, x, y, z, edge, *light.attenuation, light.falloff)
    else:
        yield from (*light.position, 1.0, *_NO_CONE, *light.attenuation, 0.0)
    yield from (*light.ambient, 0.0, *light.diffuse, light.radius, *light.specular, 0.0)


def fog_vectors(fog: Fog) -> tuple[float, ...]:
    """Return the two vectors of `fog.glsl`."""
    return *fog.color, fog.kind, fog.end, fog.steepness, fog.density, fog.radial
