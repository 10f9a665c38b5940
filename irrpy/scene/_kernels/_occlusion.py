"""Finding the triangles that a rasteriser would work on in vain.

The screen is cut into tiles of 8x8 pixels. A tile knows a depth behind which all is hidden, and collects
partial covers in a mask of 64 bits until they fill it (after Hasselgren, Andersson and Akenine-Möller,
"Masked Software Occlusion Culling"). Edges are set up in homogeneous coordinates, so nothing is clipped.
"""

import numpy as np
from numpy.typing import NDArray

from irrpy.core._arrays import Bytes, Doubles, Floats, Indices, Ints
from irrpy.core._kernel import inlined, kernel, unsigned
from irrpy.scene._layout import CULLS_BACK, CULLS_FRONT, DEPTH_TESTED, OCCLUDES, STAYS_PUT, TILE

Masks = NDArray[np.int64]
Corner = tuple[float, float, float, float]  # x, y, z and w. Pixel centres have whole x / w and y / w.
Line = tuple[float, float, float]  # a x + b y + c

_FULL = -1
_SLACK = 1 / 256  # Pixels: the step that a rasteriser snaps to. It also seals the seams between occluders.
_DEPTH_SLACK = 1e-6  # Several steps of a 24-bit depth buffer.
_NEAR = -1.0
_ALMOST_ONE = 1 - 1e-9


@inlined
def _corner(points: Floats, index: int, m: Doubles) -> Corner:
    x, y, z = points[index, 0], points[index, 1], points[index, 2]
    return (
        m[0, 0] * x + m[0, 1] * y + m[0, 2] * z + m[0, 3],
        m[1, 0] * x + m[1, 1] * y + m[1, 2] * z + m[1, 3],
        m[2, 0] * x + m[2, 1] * y + m[2, 2] * z + m[2, 3],
        m[3, 0] * x + m[3, 1] * y + m[3, 2] * z + m[3, 3],
    )


@inlined
def _beyond(p: Corner, width: int, height: int) -> int:
    """Return a bit for each side of the view that a point is beyond."""
    x, y, z, w = p
    return (x < -w) + 2 * (x > width * w) + 4 * (y < -w) + 8 * (y > height * w) + 16 * (z < -w) + 32 * (z > w)


@inlined
def _edge(p: Corner, q: Corner) -> Line:
    return p[1] * q[3] - p[3] * q[1], p[3] * q[0] - p[0] * q[3], p[0] * q[1] - p[1] * q[0]


@inlined
def _inward(line: Line, side: float) -> Line:
    return side * line[0], side * line[1], side * line[2] + _SLACK * (abs(line[0]) + abs(line[1]))


@inlined
def _over_tile(line: Line, x: float, y: float) -> tuple[float, float]:
    """Return a line's least and greatest values in the tile that begins at (x, y)."""
    half = (TILE - 1) / 2
    middle, reach = (
        line[0] * (x + half) + line[1] * (y + half) + line[2],
        half * (abs(line[0]) + abs(line[1])),
    )
    return middle - reach, middle + reach


@inlined
def _mask(line: Line, x: float, y: float) -> int:
    """Return a bit for each pixel of a tile on the positive side of a line."""
    a, b, c = line
    scale, mask = 1 / max(abs(a), 1e-9 * abs(b), 1e-300), 0
    reach, step = (a * x + b * y + c) * scale, b * scale
    for row in range(TILE):  # How many pixels inside the line each row begins.
        crossing = min(max(reach + row * step, -TILE), TILE)
        bits = (
            255 << max(int(TILE - crossing + _ALMOST_ONE) - TILE, 0)
            if a > 0
            else (1 << max(int(crossing + TILE) - TILE + 1, 0)) - 1
        )
        mask |= (bits & 255) << TILE * row
    return mask


@inlined
def _cover(depths: Doubles, masks: Masks, tile: int, mask: int, depth: float) -> None:
    """Note an occluder. A tile's two depths are that which hides all behind it, and the mask's farthest."""
    if mask != _FULL:
        depth = max(depth, depths[tile, 1]) if masks[tile] else depth
        mask |= masks[tile]
        masks[tile], depths[tile, 1] = mask, depth
    if mask == _FULL:
        depths[tile, 0] = depth
        if depths[tile, 1] >= depth:
            masks[tile] = 0


@inlined
def _shows(
    a: Corner, b: Corner, c: Corner, role: int, width: int, height: int, depths: Doubles, masks: Masks
) -> bool:
    if _beyond(a, width, height) & _beyond(b, width, height) & _beyond(c, width, height):
        return False
    bc, ca, ab = _edge(b, c), _edge(c, a), _edge(a, b)
    area = a[0] * bc[0] + a[1] * bc[1] + a[3] * bc[2]
    if (area > 0 and role & CULLS_BACK) or (area < 0 and role & CULLS_FRONT):
        return False
    if not (role & DEPTH_TESTED and 0 < abs(area) < np.inf):
        return True

    left, top, right, bottom, nearest, farthest = 0.0, 0.0, width - 1.0, height - 1.0, -np.inf, np.inf
    if min(a[3], b[3], c[3]) > 0:
        xs, ys, zs = (
            (a[0] / a[3], b[0] / b[3], c[0] / c[3]),
            (a[1] / a[3], b[1] / b[3], c[1] / c[3]),
            (a[2] / a[3], b[2] / b[3], c[2] / c[3]),
        )
        left, right = max(left, np.ceil(min(xs) - _SLACK)), min(right, np.floor(max(xs) + _SLACK))
        top, bottom = max(top, np.ceil(min(ys) - _SLACK)), min(bottom, np.floor(max(ys) + _SLACK))
        nearest, farthest = min(zs), max(zs)
        if not (0 <= left <= right < width and 0 <= top <= bottom < height):
            return False
    plane = (
        (a[2] * bc[0] + b[2] * ca[0] + c[2] * ab[0]) / area,
        (a[2] * bc[1] + b[2] * ca[1] + c[2] * ab[1]) / area,
        (a[2] * bc[2] + b[2] * ca[2] + c[2] * ab[2]) / area,
    )
    side = 1.0 if area > 0 else -1.0
    edges = _inward(bc, side), _inward(ca, side), _inward(ab, side)

    shows, columns = False, (width + TILE - 1) // TILE
    for row in range(int(top) // TILE, int(bottom) // TILE + 1):
        for column in range(int(left) // TILE, int(right) // TILE + 1):
            tile, x, y = unsigned(row * columns + column), float(column * TILE), float(row * TILE)
            near, far = _over_tile(plane, x, y)
            near, far = max(near, nearest), min(far, farthest)
            if near > depths[tile, 0] + _DEPTH_SLACK:
                continue
            ranges = _over_tile(edges[0], x, y), _over_tile(edges[1], x, y), _over_tile(edges[2], x, y)
            if min(ranges[0][1], ranges[1][1], ranges[2][1]) < 0:
                continue
            mask = _FULL
            for edge in range(3):
                if ranges[edge][0] < 0:
                    mask &= _mask(edges[edge], x, y)
            if mask:
                if not role & OCCLUDES:
                    return True
                shows = True
                if near > _NEAR and far < depths[tile, 0]:
                    _cover(depths, masks, tile, mask, far)
    return shows


@kernel
def mark(
    near_to_far: Ints,
    spans: Ints,
    roles: Bytes,
    triangles: Indices,
    points: Floats,
    to_pixels: Doubles,
    width: int,
    height: int,
    depths: Doubles,
    masks: Masks,
    shown: Bytes,
) -> None:
    """Set `shown` for each triangle of some spans (group, first, end), by the role of its group."""
    for span in near_to_far:
        role = roles[spans[span, 0]]
        for triangle in range(unsigned(spans[span, 1]), unsigned(spans[span, 2])):
            shown[triangle] = not role & STAYS_PUT or _shows(
                _corner(points, triangles[triangle, 0], to_pixels),
                _corner(points, triangles[triangle, 1], to_pixels),
                _corner(points, triangles[triangle, 2], to_pixels),
                role,
                width,
                height,
                depths,
                masks,
            )
