"""Figure shading: unlit rectangles, discs and rings, so described that any mix of them is one draw.

The geometry is a square from -1 to 1 in X and Y. An instance's matrix scales it to the figure's size, and
since Z is 0 throughout, the matrix's Z column is free:

    Z column   tiles across, tiles down, and the radius of the hole (the outline's is 1), or RECTANGLE
    word 0     the tint, as ARGB
    word 1     the region's upper left corner in texels, as x | y << 16
    word 2     its lower right corner likewise. What lies past the texture is cut off.
    word 3     1 + the number of its texture, or 0 for none; with ADDS to add its light to what is behind

Each texture has four constants: its width, its height, its last mip level, and its `Filter`.

Texels and fragments have their alpha multiplied in. Filtering never reads outside the region: it stops at
the figure's outline, and between two tiles it joins the region's opposite edges. A round outline covers
each pixel by its distance, and so reaches up to two pixels past the square.
"""

import enum
from typing import NamedTuple

MAX_TEXTURES = 8
RECTANGLE = -1.0
ADDS = 0xFF00
LAST_TEXEL = 0xFFFF


class Filter(enum.IntEnum):
    """What a texture's sampler does, which shading must know to keep it within a region."""

    NEAREST = 0
    BILINEAR = 1
    TRILINEAR = 2


class Figures(NamedTuple):
    """The shading of figures."""

    slots: int = 0  # At least as many as the draw has textures.
