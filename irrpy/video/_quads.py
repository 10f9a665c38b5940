"""The packed form of a 2D quad: making it, clipping it, and turning many into geometry."""

import struct

import numpy as np

from irrpy.core._arrays import Array, Floats, Ints
from irrpy.video._material_state import WHITE
from irrpy.video._texture import ITexture
from irrpy.video._vertices import S3DVertex
from irrpy.video.backends._protocol import Area
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._state import AlphaSource, Primitive

Corners = tuple[int, int, int, int]  # Colours: upper left, upper right, lower left, lower right.

# A quad is 13 words: its area, its source area in texels, four colours, and a zero. The area is
# gathered as integers, so that packing it also checks it.
_QUAD = struct.Struct("4i4f4I4x")
QUAD_BYTES = _QUAD.size
_WORDS = QUAD_BYTES // 4
_UNTINTED_QUAD = np.frombuffer(_QUAD.pack(*[0] * 8, *[WHITE] * 4), np.int32)
_LEFT, _TOP, _RIGHT, _BOTTOM, _U0, _V0, _U1, _V1, _COLOR, _ZERO = 0, 1, 2, 3, 4, 5, 6, 7, 8, 12

# The word of a quad that each word of its four vertices takes, so that one gather makes the vertices.
_VERTEX_WORDS = np.array(
    [
        (x, y, _ZERO, _ZERO, _ZERO, _ZERO, _COLOR + corner, u, v)
        for corner, (x, y, u, v) in enumerate(
            [
                (_LEFT, _TOP, _U0, _V0),
                (_RIGHT, _TOP, _U1, _V0),
                (_LEFT, _BOTTOM, _U0, _V1),
                (_RIGHT, _BOTTOM, _U1, _V1),
            ]
        )
    ]
).ravel()
_QUAD_INDICES = np.array([0, 1, 2, 1, 3, 2], np.uint32)

# A line is a quad's diagonal, and so is gathered in the same words.
_LINE_INDICES = np.array([0, 3], np.uint32)

# A rasteriser leaves out a line's last pixel. This much of a step passes it, and stops short of the next.
_OVERSHOOT = 0.75

# Beyond any screen. A rectangle that is meant to be endless is cut to this, where floats still tell pixels.
REACH = -(1 << 16), -(1 << 16), 1 << 16, 1 << 16


def _mix(corners: Corners, across: float, down: float) -> int:
    weights = ((1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down)
    return sum(
        round(sum((color >> shift & 255) * weight for color, weight in zip(corners, weights, strict=True)))
        << shift
        for shift in (0, 8, 16, 24)
    )


def _overshoot(lines: Floats) -> None:
    starts, ends = lines[:, _LEFT:_RIGHT], lines[:, _RIGHT:_U0]
    along = ends - starts
    ends += _OVERSHOOT * along / np.abs(along).max(axis=1, keepdims=True).clip(1)


def pack_quad(area: Area, source: Area, colors: Corners, clip: Area | None) -> bytes:
    """Return a quad, or nothing if it is all outside `clip`. A scissor would end the batch."""
    try:
        if clip is None or (
            clip[0] <= area[0] <= area[2] <= clip[2] and clip[1] <= area[1] <= area[3] <= clip[3]
        ):
            return _QUAD.pack(*area, *source, *colors)
        return _pack_clipped(area, source, colors, clip)
    except (struct.error, OverflowError):
        raise ValueError("a 2D coordinate is too large: each must fit in 32 bits") from None


def _pack_clipped(area: Area, source: Area, colors: Corners, clip: Area) -> bytes:
    """A mirrored area stays mirrored."""
    x0, x1 = (min(max(x, clip[0]), clip[2]) for x in area[0::2])
    y0, y1 = (min(max(y, clip[1]), clip[3]) for y in area[1::2])
    if x0 == x1 or y0 == y1:
        return b""
    left, right = ((x - area[0]) / (area[2] - area[0]) for x in (x0, x1))
    top, bottom = ((y - area[1]) / (area[3] - area[1]) for y in (y0, y1))
    u0, u1 = (source[0] + part * (source[2] - source[0]) for part in (left, right))
    v0, v1 = (source[1] + part * (source[3] - source[1]) for part in (top, bottom))
    kept: tuple[int, ...] = colors
    if len(set(colors)) > 1:
        kept = tuple(_mix(colors, across, down) for down in (top, bottom) for across in (left, right))
    return _QUAD.pack(x0, y0, x1, y1, u0, v0, u1, v1, *kept)


def quads_of(at: Array, source: Array, colors: Ints | None = None) -> Ints:
    """Return quads, a row each, that show source areas at their own size from some points."""
    quads = np.tile(_UNTINTED_QUAD, (len(at), 1))
    far = at.astype(np.int64) + source[:, 2:] - source[:, :2]
    quads[:, :_RIGHT], quads[:, _RIGHT:_U0] = at, far.clip(-(2**31), 2**31 - 1)
    quads[:, _U0:_COLOR].view(np.float32)[:] = source
    if colors is not None:
        quads[:, _COLOR:_ZERO] = colors
    return quads


def placed_quads(quads: Ints, x: int, y: int, color: int, clip: Area) -> bytes:
    """Return the result of `quads_of` moved, tinted and clipped."""
    areas = quads[:, :_U0] + np.array((x, y, x, y))
    kept = np.minimum(np.maximum(areas, clip[:2] * 2), clip[2:] * 2)
    placed = quads.copy()
    placed[:, :_U0] = kept
    placed[:, _COLOR:_ZERO].view(np.uint32)[:] = color
    if (cut := kept - areas).any():
        placed[:, _U0:_COLOR].view(np.float32)[:] += cut
        placed = placed[(kept[:, :_RIGHT] < kept[:, _RIGHT:]).all(axis=1)]
    return placed.tobytes()


def bounds_of(words: bytearray) -> Area:
    """Return the rectangle around some quads."""
    corners = np.frombuffer(words, np.int32).reshape(-1, _WORDS)[:, :_U0].reshape(-1, 2)
    left, top, right, bottom = corners.min(axis=0).tolist() + corners.max(axis=0).tolist()
    return left, top, right, bottom


def shape_geometry(
    geometry: Geometry, words: bytearray, texture: ITexture | None, primitive: Primitive
) -> int:
    """Give a geometry the vertices of some quads, which are spent. Return their lowest colour."""
    quads = np.frombuffer(words, np.float32).reshape(-1, _WORDS)
    quads[:, :_U0] = quads[:, :_U0].view(np.int32)
    if texture is not None:
        quads[:, _U0:_COLOR] /= texture._original_size * 2
    if primitive == Primitive.LINES:
        _overshoot(quads)
    pattern = _LINE_INDICES if primitive == Primitive.LINES else _QUAD_INDICES
    vertices: Array = quads.view(np.uint32).take(_VERTEX_WORDS, axis=1)
    geometry.set_vertices(vertices.reshape(-1).view(S3DVertex.dtype))
    geometry.set_indices((np.arange(0, 4 * len(quads), 4, dtype=np.uint32)[:, None] + pattern).ravel())
    return int(quads[:, _COLOR:_ZERO].view(np.uint32).min())


def shape_points(geometry: Geometry, words: bytearray, texture: ITexture, largest: int) -> int | None:
    """Give a geometry a point for each quad, if all are small, unscaled squares of one colour each.

    Return their lowest colour, or None if they are not. See `Sprite.REGION`.
    """
    fields = np.frombuffer(words, np.int32).reshape(-1, _WORDS).T
    area, source = fields[:_U0].astype(float, order="C"), fields[_U0:_COLOR].view(np.float32).copy()
    colors, sides = fields[_COLOR:_ZERO].view(np.uint32).copy(), area[_RIGHT] - area[_LEFT]
    if not (
        0 < sides.min() <= sides.max() <= largest
        and (area[_BOTTOM] - area[_TOP] == sides).all()
        and (source[2:] - source[:2] == sides).all()
        and (source == source.round()).all()
        and (colors[1:] == colors[0]).all()
    ):
        return None
    points, (width, height) = np.zeros(len(sides), S3DVertex.dtype), texture._original_size
    points["Pos"].T[:2], points["Color"] = area[:_RIGHT] + sides / 2, colors[0]
    points["Normal"].T[:] = source[0] / width, source[1] / height, sides / width
    points["TCoords"].T[:] = sides, sides / height
    geometry.set_vertices(points)
    geometry.set_indices(np.arange(len(points), dtype=np.uint32))
    return int(colors[0].min())


def alpha_source(use_alpha: bool, lowest_color: int) -> AlphaSource:
    """Return what quads must be blended by."""
    return AlphaSource(
        AlphaSource.TEXTURE * bool(use_alpha) + AlphaSource.VERTEX * (lowest_color < 0xFF000000)
    )


class Sheet:
    """Quads of one texture, as a geometry that is uploaded only when they change."""

    def __init__(self) -> None:
        self.geometry = Geometry(np.zeros(0, S3DVertex.dtype), np.zeros(0, np.uint32))
        self.texture: ITexture | None = None
        self.alpha = AlphaSource.NONE

    def fill(self, texture: ITexture, use_alpha: bool, words: bytearray) -> None:
        lowest = shape_geometry(self.geometry, words, texture, Primitive.TRIANGLES)
        self.texture, self.alpha = texture, alpha_source(use_alpha, lowest)
