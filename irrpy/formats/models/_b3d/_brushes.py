"""B3D's textures and brushes, as materials."""

import enum
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from irrpy.formats.models._cursor import Cursor
from irrpy.formats.models._gathering import argb
from irrpy.formats.models._source import Source
from irrpy.video import _material_enums as enums
from irrpy.video._material_state import DEFAULT_MATERIAL, WHITE, LayerState, MaterialState

NO_BRUSH = -1

_NO_TEXTURE = -1
_MOST_LAYERS = 8
_LIGHTMAPS = enums.EMT_LIGHTMAP, enums.EMT_LIGHTMAP_M2
_MULTIPLY_TWICE = 5  # Of a texture's blends.


class _Flag(enum.IntEnum):
    ALPHA = 2
    MASKED = 4
    CLAMP_U = 16
    CLAMP_V = 32
    SPHERE = 64
    CUBE = 128
    SECOND_COORDINATES = 65536


_REFLECTS = _Flag.SPHERE | _Flag.CUBE


class _Effect(enum.IntEnum):
    FULL_BRIGHT = 1
    FLAT = 4
    TWO_SIDED = 16
    VERTEX_ALPHA = 32


class _Texture(NamedTuple):
    file: str
    flags: int
    blend: int
    scale: tuple[float, float]


class Brush(NamedTuple):
    """A material, and the scale of the first set of texture coordinates under it."""

    material: MaterialState = DEFAULT_MATERIAL
    scale: tuple[float, float] = (1.0, 1.0)


class Brushes:
    """Those that a file has listed so far."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._textures: list[_Texture] = []
        self._brushes: list[Callable[[], Brush]] = []  # One that is never used loads no image.

    def get(self, index: int, chunk: Cursor) -> Brush:
        if not NO_BRUSH <= index < len(self._brushes):
            raise chunk.error(f"the brush {index} is not among the {len(self._brushes)} of the file")
        return Brush() if index == NO_BRUSH else self._brushes[index]()

    def read_textures(self, chunk: Cursor) -> None:
        while chunk.left:
            file = chunk.text("a texture's name")
            flags, blend, across, down = chunk.fields("ii8xff4x", "a texture")
            self._textures.append(_Texture(file, flags, blend, (across, down)))

    def read_brushes(self, chunk: Cursor) -> None:
        (layers,) = chunk.fields("i", "the count of a brush's textures")
        if not 0 <= layers <= _MOST_LAYERS:
            raise chunk.error(f"a brush has {layers} textures, and the limit is {_MOST_LAYERS}")
        while chunk.left:
            name = chunk.text("a brush's name")
            *color, shininess, effects = chunk.fields("5f4xi", "a brush")
            indices = chunk.fields(f"{layers}i", "a brush's textures")
            if not all(_NO_TEXTURE <= index < len(self._textures) for index in indices):
                raise chunk.error(f"the brush '{name}' has a texture beyond the {len(self._textures)} listed")
            textures = [self._textures[index] for index in indices if index != _NO_TEXTURE]
            self._brushes.append(partial(self._brush, int(argb(color)), shininess, effects, textures))

    def _brush(self, color: int, shininess: float, effects: int, textures: list[_Texture]) -> Brush:
        textures = [texture for texture in textures if texture.file.strip()][:2]
        # A lightmap or a reflection is second.
        textures.sort(key=lambda texture: bool(texture.flags & (_Flag.SECOND_COORDINATES | _REFLECTS)))
        kind = _kind(textures, color >> 24 < 255, effects)
        material = MaterialState(
            kind,
            ambient=WHITE if effects & _Effect.FULL_BRIGHT else color,
            diffuse=color,
            shininess=shininess if 0 < shininess <= 128 else 0.0,
            gouraud=not effects & _Effect.FLAT,
            lighting=not effects & _Effect.FULL_BRIGHT and kind not in _LIGHTMAPS,
            cull_back=not effects & _Effect.TWO_SIDED,
        )
        material = material._replace(depth_write=not material.is_transparent)
        for index, texture in enumerate(textures):
            wrap_u, wrap_v = (
                enums.ETC_CLAMP if texture.flags & flag else enums.ETC_REPEAT
                for flag in (_Flag.CLAMP_U, _Flag.CLAMP_V)
            )
            layer = LayerState(self._source.texture(texture.file), wrap_u, wrap_v)
            material = material.with_layer(index, layer)
        return Brush(material, textures[0].scale) if textures else Brush(material)


def _kind(textures: list[_Texture], translucent: bool, effects: int) -> enums.E_MATERIAL_TYPE:
    flags = textures[0].flags if len(textures) == 1 else 0
    if effects & _Effect.VERTEX_ALPHA:
        return enums.EMT_TRANSPARENT_VERTEX_ALPHA
    if flags & _Flag.ALPHA:
        return enums.EMT_TRANSPARENT_ALPHA_CHANNEL
    if flags & _Flag.MASKED:
        return enums.EMT_TRANSPARENT_ALPHA_CHANNEL_REF
    if translucent:
        return enums.EMT_TRANSPARENT_VERTEX_ALPHA
    if flags & _REFLECTS:
        return enums.EMT_SPHERE_MAP
    if len(textures) == 2:
        if textures[1].flags & _REFLECTS:
            return enums.EMT_REFLECTION_2_LAYER
        return enums.EMT_LIGHTMAP_M2 if textures[1].blend == _MULTIPLY_TWICE else enums.EMT_LIGHTMAP
    return enums.EMT_SOLID
