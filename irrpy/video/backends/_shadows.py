"""Shadow maps: squares of depth in one atlas, and how a lit fragment reads them.

The front end draws the squares like any picture, with the atlas as target and a square as viewport. Then a
map takes away part of its light's diffuse and specular share. What it leaves at a point is found like this:

1. The first view in which max(|x|, |y|) < w * (`reach` - `fade` * noise) decides, and with none the point is
   lit. The noise is even, from 0 to 1, and fixed to the pixels: it dithers one cascade into the next.
2. Move the point `LIFT` texels (`texel` * w each) along its triangle's normal, on the camera's side, and
   project it again. Take the weighted mean of (2n + 1)² taps, n = ceil(`softness`), that are `softness` / n
   texels apart. Tap (i, j) has the weight (n + 1 - |i|)(n + 1 - |j|), and blends four texels' tests.
3. A test passes unless the texel is nearer than min(z / w, 1) - `SLACK`. Where the triangle's plane is
   nearer to the light at the tap than at the point, z / w is that of the plane.

Shading that is lit at its vertices clamps there. Its mapped lights' shares are scaled alike, so that
taking them all away leaves just what the vertex would have without those lights.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from irrpy.core._arrays import Array
from irrpy.video.backends._resources import Texels

MAX_SHADOW_MAPS = 4
MAX_VIEWS = 6  # Of one map.
LIFT = 1.5
SLACK = 2.0**-21


class DepthAtlas(Texels):
    """A render target with no colour, which keeps z / w of what is nearest. A clear makes that 1."""

    def __init__(self, size: tuple[int, int]) -> None:
        super().__init__(np.broadcast_to(np.uint8(0), (size[1], size[0], 4)), mip_maps=False, is_target=True)


class ShadowView(NamedTuple):
    """What a light sees through one square of the atlas."""

    to_clip: tuple[float, ...]  # From the world: a view matrix and a projection in one.
    left: int
    top: int
    texel: float  # The width of one in the world, where w is 1.


class ShadowMap(NamedTuple):
    """The shadows of one light: cascades from near to far, one cone, or the faces of a cube."""

    light: int  # Of the environment's.
    views: tuple[ShadowView, ...]
    side: int  # Of each square, in texels.
    softness: float
    reach: float
    fade: float


class Shadows(NamedTuple):
    """At least one map, and where their squares are."""

    atlas: DepthAtlas
    maps: tuple[ShadowMap, ...]


def inverse_view(view: ArrayLike) -> Array:
    """Return the matrix from the camera's space to the world's, which is finite whatever the camera's is."""
    matrix = np.nan_to_num(np.reshape(view, (4, 4)))
    return np.linalg.pinv(np.where(np.abs(matrix) < 1e-100, 0.0, matrix), 1e-200)
