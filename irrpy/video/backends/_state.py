"""What a draw call is told: immutable descriptions of shading, with no word of GL or GLSL."""

import enum
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from irrpy.core._arrays import Floats
from irrpy.core._cells import IDENTITY, multiply, transpose, with_cells
from irrpy.video._enums import E_FOG_TYPE, E_LIGHT_TYPE
from irrpy.video._material_enums import (
    E_BLEND_FACTOR,
    E_BLEND_OPERATION,
    E_COLOR_MATERIAL,
    E_COLOR_PLANE,
    E_COMPARISON_FUNC,
    E_TEXTURE_CLAMP,
)
from irrpy.video.backends._custom import Custom
from irrpy.video.backends._figures import Figures
from irrpy.video.backends._physical import MetallicRoughness
from irrpy.video.backends._resources import Texels
from irrpy.video.backends._shadows import Shadows
from irrpy.video.backends._staged import Staged

Cells = tuple[float, ...]
Rgb = tuple[float, float, float]
Xyz = tuple[float, float, float]
Plane = tuple[float, float, float, float]

MAX_LIGHTS = 8
MAX_CLIP_PLANES = 8

# An instance is 16 floats, one cache line: three rows of an affine world matrix, then the bits of the
# material's ambient, diffuse, emissive and specular ARGB colours. Colours therefore never split a batch.
INSTANCE_FLOATS = 16


class Primitive(enum.IntEnum):
    """What indices are joined into. The value is the number of indices in one."""

    POINTS = 1
    LINES = 2
    TRIANGLES = 3


class Cull(enum.IntFlag):
    """The faces left out. A front face winds clockwise on the screen."""

    NONE = 0
    BACK = 1
    FRONT = 2


class Blend(NamedTuple):
    """How a fragment meets the colour that is already there."""

    source: E_BLEND_FACTOR
    destination: E_BLEND_FACTOR
    operation: E_BLEND_OPERATION = E_BLEND_OPERATION.EBO_ADD


class Stencil(enum.IntEnum):
    """What a fragment does with the stencil buffer, whose eight bits wrap. It is cleared with depth."""

    OFF = 0
    COUNT_HIDDEN = 1  # Failing the depth test, a back face adds 1 and a front face takes 1 away.
    COUNT_SEEN = 2  # Passing it, a front face adds 1 and a back face takes 1 away.
    INSIDE = 3  # It is drawn only where the count is not 0.
    INSIDE_AND_CLEAR = 4  # Likewise, and makes the count 0.

    @property
    def counts(self) -> bool:
        """Whether it counts faces. Then depth is clamped: the near and the far plane cut nothing."""
        return self in (Stencil.COUNT_HIDDEN, Stencil.COUNT_SEEN)


class Raster(NamedTuple):
    """Which fragments a primitive makes, and how they are written."""

    blend: Blend | None = None
    depth_test: E_COMPARISON_FUNC = E_COMPARISON_FUNC.ECFN_LESSEQUAL
    depth_write: bool = True
    cull: Cull = Cull.BACK
    fill: Primitive = Primitive.TRIANGLES  # Triangles can be drawn as their edges or their corners.
    color_mask: E_COLOR_PLANE = E_COLOR_PLANE.ECP_ALL
    depth_offset: tuple[float, float] | None = None  # By slope, and in units of depth.
    thickness: float = 1.0
    multisample: bool = True
    alpha_to_coverage: bool = False
    stencil: Stencil = Stencil.OFF


class Sampler(NamedTuple):
    """How texels are filtered and wrapped. The wrap is never `ETC_CLAMP` or `ETC_MIRROR_CLAMP`."""

    wrap_u: E_TEXTURE_CLAMP = E_TEXTURE_CLAMP.ETC_REPEAT
    wrap_v: E_TEXTURE_CLAMP = E_TEXTURE_CLAMP.ETC_REPEAT
    linear: bool = True
    mip_maps: bool = True
    blend_mip_maps: bool = False
    anisotropy: int = 0
    lod_bias: float = 0.0


class AlphaSource(enum.IntFlag):
    """The factors of a fragment's alpha."""

    NONE = 0
    VERTEX = 1
    TEXTURE = 2
    BOTH = 3


class Second(enum.IntEnum):
    """What the second texture does to the colour."""

    NONE = 0
    MULTIPLIES = 1
    ADDS = 2
    DETAILS = 3  # It is added, less a half.
    COVERS = 4  # It replaces the colour as the vertex's alpha rises to 1.
    NORMALS = 5  # It tilts the normal, and light is then worked out as `_relief.py` says.
    PARALLAX = 6  # The same, after its alpha has shifted the coordinates of both textures.


class Reflection(enum.IntEnum):
    """Which texture is a sphere map.

    With r the ray from the eye to a vertex, mirrored in its normal, both in the camera's space, the
    coordinates before their matrix are r.xy / (2 |r + (0, 0, 1)|) + 1/2.
    """

    NONE = 0
    FIRST = 1
    SECOND = 2


class Sprite(enum.IntEnum):
    """What covers a point that is a square, as wide in pixels as its first texture coordinate says.

    Only a back end with a `Capabilities.largest_sprite` draws those.
    """

    NONE = 0
    WHOLE = 1  # The texture, from the lower right corner.
    REGION = 2  # Part of it. The normal has its left, top and width, and the second coordinate its height.


class Classic(NamedTuple):
    """Fixed-function shading: light at the vertices, two textures, a gain, highlights, then fog."""

    lit: bool = False
    vertex_color_is: E_COLOR_MATERIAL = E_COLOR_MATERIAL.ECM_NONE
    specular: bool = False
    normalize: bool = False
    flat: bool = False
    textured: bool = False
    tinted: bool = True  # Whether the vertex's colour multiplies the texture.
    second: Second = Second.NONE  # It reads `TCoords2` where the vertices have them.
    gain: int = 1
    reflection: Reflection = Reflection.NONE
    moves_coordinates: bool = False
    limits_coordinates: bool = False
    alpha: AlphaSource = AlphaSource.BOTH
    alpha_test: bool = False
    fogged: bool = False
    sprite: Sprite = Sprite.NONE

    @property
    def has_relief(self) -> bool:
        return self.second >= Second.NORMALS

    @property
    def reads_normals(self) -> bool:
        return self.lit or self.reflection != Reflection.NONE or self.has_relief


StockShading = Classic | Staged | Figures | MetallicRoughness
Shading = StockShading | Custom


class DrawState(NamedTuple):
    """All that draws in one batch have in common."""

    shading: Shading
    raster: Raster
    textures: tuple[tuple[Texels, Sampler], ...] = ()
    # For `Classic`: the alpha reference, the shininess, the depth of parallax, one unused, then for each
    # texture two rows (u, v, 1, unused) of a coordinate matrix and the limits (low u, v, high u, v).
    # Empty if none of it is read. For the other kinds of shading, see their modules.
    constants: tuple[float, ...] = ()
    # The front end calls this with each instance, and then draws it alone. A back end ignores it.
    before_each: "Callable[[Environment, Floats], None] | None" = None


class Light(NamedTuple):
    """A light in world space."""

    kind: E_LIGHT_TYPE
    position: Xyz
    direction: Xyz
    ambient: Rgb
    diffuse: Rgb
    specular: Rgb
    attenuation: Xyz
    cone_degrees: float
    falloff: float
    inner_cone_degrees: float
    radius: float
    casts_shadows: bool


class Fog(NamedTuple):
    """Distance fog."""

    color: Rgb = (1.0, 1.0, 1.0)
    kind: E_FOG_TYPE = E_FOG_TYPE.EFT_FOG_LINEAR
    start: float = 50.0
    end: float = 100.0
    density: float = 0.01
    radial: bool = False

    @property
    def steepness(self) -> float:
        return 1 / (self.end - self.start) if self.end != self.start else 1.0


class Environment(NamedTuple):
    """The camera, the lights and the air. A back end compares these by identity."""

    view: Cells = IDENTITY
    projection: Cells = IDENTITY
    lights: tuple[Light, ...] = ()
    ambient: Rgb = (0.0, 0.0, 0.0)
    fog: Fog = Fog()
    seconds: float = 0.0  # For staged shading.
    clip_planes: tuple[Plane, ...] = ()  # In the world. What is on a negative side is cut away.
    shadows: Shadows | None = None

    def to_pixels(self, width: int, height: int) -> Cells:
        """Return the matrix from the world to a space in which x / w and y / w are whole at pixel centres."""
        viewport = with_cells(
            IDENTITY, {0: width / 2, 5: height / 2, 12: (width - 1) / 2, 13: (height - 1) / 2}
        )
        return multiply(viewport, multiply(self.projection, self.view))

    def pixel_rows(self, width: int, height: int) -> Floats:
        """Return `to_pixels` for kernels: a row for each of x, y, z and w."""
        with np.errstate(all="ignore"):
            return np.array(transpose(self.to_pixels(width, height)), np.float32).reshape(4, 4)
