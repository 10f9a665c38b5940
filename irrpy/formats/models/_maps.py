"""The bump and reflection maps of model files, as material types."""

import numpy as np

from irrpy.core._arrays import Bytes
from irrpy.formats.models._source import Source
from irrpy.video import _material_enums as enums
from irrpy.video._material_state import LayerState, MaterialState
from irrpy.video._normal_maps import normal_map
from irrpy.video._texture import ITexture

_PARALLAX = 0.035
_BLUER = 48  # How far, on average, a normal map's blue is at least above its red and its green.

# By the type without a map: the type with normals, and the one with heights too.
_RELIEFS = {
    enums.EMT_SOLID: (enums.EMT_NORMAL_MAP_SOLID, enums.EMT_PARALLAX_MAP_SOLID),
    enums.EMT_TRANSPARENT_ADD_COLOR: (
        enums.EMT_NORMAL_MAP_TRANSPARENT_ADD_COLOR,
        enums.EMT_PARALLAX_MAP_TRANSPARENT_ADD_COLOR,
    ),
    enums.EMT_TRANSPARENT_VERTEX_ALPHA: (
        enums.EMT_NORMAL_MAP_TRANSPARENT_VERTEX_ALPHA,
        enums.EMT_PARALLAX_MAP_TRANSPARENT_VERTEX_ALPHA,
    ),
}


def with_bumps(material: MaterialState, layer: LayerState, amplitude: float, source: Source) -> MaterialState:
    """Add a height map, or a normal map, which exporters list as one. A cut-out keeps its holes instead."""
    texture = layer.texture
    if material.kind not in _RELIEFS or texture is None or texture is source.driver._textures._placeholder:
        return material
    with_normals, with_heights = _RELIEFS[material.kind]
    if _holds_normals(texture._texels.pixels):
        return material._replace(kind=with_normals).with_layer(1, layer)
    layer = layer._replace(texture=_normals_of(texture, amplitude, source))
    return material._replace(kind=with_heights, param=_PARALLAX).with_layer(1, layer)


def with_reflection(material: MaterialState, layer: LayerState) -> MaterialState:
    """Add a sphere map, to a material whose type has room for one."""
    if material.kind == enums.EMT_TRANSPARENT_VERTEX_ALPHA:
        return material._replace(kind=enums.EMT_TRANSPARENT_REFLECTION_2_LAYER).with_layer(1, layer)
    if material.kind != enums.EMT_SOLID:
        return material
    if material.layers[0].texture:
        return material._replace(kind=enums.EMT_REFLECTION_2_LAYER).with_layer(1, layer)
    return material._replace(kind=enums.EMT_SPHERE_MAP).with_layer(0, layer)


def _holds_normals(pixels: Bytes) -> bool:
    red, green, blue, _ = np.mean(pixels, axis=(0, 1)).tolist()
    return bool(blue > max(red, green) + _BLUER)


def _normals_of(heights: ITexture, amplitude: float, source: Source) -> ITexture:
    """It is a texture of its own, for the same image is often the colour too."""
    cache, name = source.driver._textures, f"{heights.getName()}#normals {amplitude:g}"
    return cache.find(name) or cache.add(name, normal_map(heights._texels.pixels[..., 0], amplitude))
