"""The lights of classic shading."""

import math
from typing import NamedTuple

from irrpy.video._enums import ELT_DIRECTIONAL, ELT_SPOT
from irrpy.video.backends._state import Environment
from irrpy.video.backends.software._tracing import Shaded, maximum, pick, vector
from irrpy.video.backends.software.shading._inputs import Inputs
from irrpy.video.backends.software.shading._maths import length, power, unit


class Ray(NamedTuple):
    """How a light reaches a point."""

    to_light: Shaded
    range: Shaded = 1.0
    share: Shaded = 1.0  # By its cone.
    attenuation: Shaded = 1.0


class TracedLight:
    """One of the environment's lights."""

    def __init__(self, given: Inputs, index: int) -> None:
        def numbers(environment: Environment) -> tuple[float, ...]:
            light = environment.lights[index]
            cone = math.cos(math.radians(light.cone_degrees)), light.falloff, light.radius
            colors = *light.ambient, *light.diffuse, *light.specular
            return *light.position, *light.direction, *light.attenuation, *cone, *colors

        self.kind, rows = given.setting.lights[index], given.uniform(numbers).reshape(-1, 3)
        self._position, self._direction, self._attenuation, (self._edge, self._falloff, self.radius) = rows[
            :4
        ]
        self.ambient, self.diffuse, self.specular = rows[4:]

    def ray_to(self, point: Shaded) -> Ray:
        if self.kind == ELT_DIRECTIONAL:
            return Ray(unit(-self._direction))
        way = self._position - point
        distance, share = maximum(length(way), 1e-15), 1.0
        way = way * (1 / distance)
        if self.kind == ELT_SPOT:
            along = -(way @ self._direction)
            share = pick(self._edge - along, 0.0, power(maximum(along, 1e-15), self._falloff))
        attenuation = self._attenuation @ vector(1.0, distance, distance * distance)
        return Ray(way, distance, share, maximum(attenuation, 1e-15))


def lights_of(given: Inputs) -> list[TracedLight]:
    return [TracedLight(given, index) for index in range(len(given.setting.lights))]
