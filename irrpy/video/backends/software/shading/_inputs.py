"""What shading is given, and what it gives."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from irrpy.video._enums import E_FOG_TYPE, E_LIGHT_TYPE, ELT_POINT, ELT_SPOT
from irrpy.video.backends._state import Environment, Light, Sampler, Shading
from irrpy.video.backends.software import _layout as layout
from irrpy.video.backends.software._tracing import Shaded, channels, uniforms, vector, words

Getter = Callable[[Environment], Sequence[float]]

ARGB = 16, 8, 0, 24  # Where red, green, blue and alpha begin in a vertex's or an instance's colour.


class MapShape(NamedTuple):
    """All of a shadow map that is not just numbers."""

    light: int
    views: int
    taps: int


class Setting(NamedTuple):
    """All of an environment that is not just numbers."""

    fog: E_FOG_TYPE
    fog_is_radial: bool
    clip_planes: int
    is_parallel: bool
    lights: tuple[E_LIGHT_TYPE, ...] = ()
    is_dark: bool = False  # With no light, and no ambient colour.
    shadow_maps: tuple[MapShape, ...] = ()


def setting_of(environment: Environment, lit: bool) -> Setting:
    """Return an environment's setting. Unlit shading leaves out the lights, to need fewer programs."""
    fog, lights = environment.fog, environment.lights
    unlit = fog.kind, fog.radial, len(environment.clip_planes), environment.projection[11] == 0
    if not lit:
        return Setting(*unlit)
    maps = environment.shadows.maps if environment.shadows else ()
    shapes = tuple(MapShape(each.light, len(each.views), -int(-each.softness // 1)) for each in maps)
    return Setting(*unlit, tuple(map(_shape_of, lights)), not lights and not any(environment.ambient), shapes)


def _shape_of(light: Light) -> E_LIGHT_TYPE:
    return ELT_POINT if light.kind == ELT_SPOT and light.cone_degrees >= 180 else light.kind


class Kind(NamedTuple):
    """All that a program depends on."""

    shading: Shading
    samplers: tuple[Sampler, ...]
    setting: Setting
    vertex_type: np.dtype[np.void]
    posed: bool
    colored: bool  # If not, only depth, stencil or ids are written.
    strength_channels: tuple[float, ...] = ()  # While ids are written: see `backends/_ids.py`.
    figures: tuple[bool, bool] = (False, False)  # Whether any of a draw's figures is tiled, and any round.


class Surface(NamedTuple):
    """The results of shading."""

    position: Shaded  # Of the vertex, in clip space.
    point: Shaded  # Of the vertex, in the world.
    color: Shaded
    keep: Shaded | None = None  # A fragment is discarded unless this is above 0.


class Inputs:
    """The vertex, the instance and the environment, as traced values. What is never used is never fetched."""

    def __init__(self, kind: Kind, example: Environment) -> None:
        self.kind, self.setting, self._example = kind, kind.setting, example
        self.getters: list[Getter] = []
        self.viewport, self._numbers = uniforms(layout.ENVIRONMENT, 0, 2), 2

        self.position, self.normal = self.attribute("Pos", 3), self.attribute("Normal", 3)
        if kind.posed:
            posed = vector([words(layout.POSED_POINTS + row, layout.POSED, 0, 1)[0] for row in range(6)])
            self.position, self.normal = posed[:3], posed[3:]
        self.color = channels(self.attribute("Color", 1)[0], ARGB)
        self.uv = self.attribute("TCoords", 2)
        self.second_uv = self.attribute("TCoords2", 2) if self.has("TCoords2") else self.uv

        instance = words(layout.INSTANCES, layout.INSTANCE, 0, 16)
        self.world = instance[:12].reshape(3, 4)  # `world @ vector` transforms.
        self.instance_colors = [channels(word, ARGB) for word in instance[12:]]
        self.view = self.uniform(lambda environment: environment.view).reshape(4, 4)  # `vector @ view` does.
        self.projection = self.uniform(lambda environment: environment.projection).reshape(4, 4)

    def has(self, field: str) -> bool:
        return field in (self.kind.vertex_type.names or ())

    def attribute(self, field: str, count: int) -> Shaded:
        assert self.kind.vertex_type.fields is not None
        return words(layout.VERTICES, layout.VERTEX, self.kind.vertex_type.fields[field][1] // 4, count)

    def uniform(self, getter: Getter) -> Shaded:
        """Return the numbers that a function finds in each draw's environment. One setting gives as many."""
        first, count = self._numbers, len(getter(self._example))
        self.getters.append(getter)
        self._numbers += count
        return uniforms(layout.ENVIRONMENT, first, count)

    @staticmethod
    def constants(first: int, count: int) -> Shaded:
        return uniforms(layout.CONSTANTS, first, count)

    def placed(self, position: Shaded) -> tuple[Shaded, Shaded, Shaded]:
        """Return a point of the model in the world, in the camera's space and in clip space."""
        point = self.world @ vector(position, 1.0)
        seen = vector(point, 1.0) @ self.view
        return point, seen[:3], seen @ self.projection

    @cached_property
    def seconds(self) -> Shaded:
        return self.uniform(lambda environment: (environment.seconds,))[0]
