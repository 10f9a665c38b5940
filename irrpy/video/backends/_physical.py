"""Metallic-roughness shading: glTF's BRDF at each pixel, in linear light, shown as sRGB.

An instance's four words are:

    word 0     metallic << 16 | roughness, each from 0 to 0xFFFF
    word 1     the base colour, as ARGB in sRGB
    word 2     the emissive colour likewise

The constants are the alpha cutoff, the emissive strength, the normal scale and the occlusion strength, then
for each of the five maps two rows (u, v, 1, unused) of a coordinate matrix. `_lamps.py` says what light there
is. The sum is left alone up to `KNEE`, above which it is squeezed toward white; fog comes after the encoding.
"""

from typing import NamedTuple

KNEE = 0.76


class Map(NamedTuple):
    """Where one input of the shading is read."""

    texture: int  # Of the draw's textures, which several maps can share.
    coordinate_set: int = 0
    moved: bool = False  # Whether its coordinate matrix applies.
    still_srgb: bool = False  # Whether a sample has yet to be decoded, as a render target's has.


class MetallicRoughness(NamedTuple):
    """The shading of a physically based surface."""

    # Base colour, normal, metallic-roughness, emissive and occlusion.
    maps: tuple[Map | None, ...]
    lit: bool = True  # If not, the fragment is the base colour.
    tinted: bool = True  # Whether the vertex's colour, which is linear, multiplies the base colour.
    faceted: bool = False  # Whether the triangle's normal is used, as it always is where vertices have none.
    two_sided: bool = False  # Whether a back face can be seen, whose normal is then reversed.
    masked: bool = False
    blended: bool = False  # If not, the fragment's alpha is 1.
    fogged: bool = False
