"""Finding the triangles that a rasteriser would work on in vain.

The screen is cut into tiles of 8x8 pixels. A tile knows a depth behind which all is hidden, and collects
partial covers in a mask of 64 bits until they fill it (after Hasselgren, Andersson and Akenine-Möller,
"Masked Software Occlusion Culling"). Edges are set up in homogeneous coordinates, so nothing is clipped.
"""

import numpy as np
from numpy.typing import NDArray

from irrpy.core._arrays import Array, Bytes, Doubles, Floats, Indices, Ints
from irrpy.core._kernel import inlined, kernel, single, unsigned
from irrpy.core._lanes import Lanes, bits_of, places, signs, to_floats
from irrpy.scene._layout import CULLS_BACK, CULLS_FRONT, DEPTH_TESTED, OCCLUDES, STAYS_PUT, TILE

Masks = NDArray[np.int64]
Corner = tuple[float, float, float, float]  # x, y, z and w. Pixel centres have whole x / w and y / w.
Cells = tuple[float, ...]  # Four rows. A tuple stays in registers, which an array cannot.
Line = tuple[float, float, float]  # a x + b y + c

_FULL = -1
_MIDDLE = (TILE - 1) / 2  # How far a tile's outer pixels are from its middle.
_TINY = 1e-200  # Stands in for a zero that is divided by.
_SLACK = 1 / 256  # Pixels: the step that a rasteriser snaps to. It also seals the seams between occluders.
_DEPTH_SLACK = 1e-6  # Several steps of a 24-bit depth buffer.
_NEAR = -1.0
_SMALL = 256  # A triangle whose box has no more pixels is tested as that box, and hides nothing.


@inlined
def _corner(points: Floats, index: int, m: Cells) -> Corner:
    x, y, z = points[index, 0], points[index, 1], points[index, 2]
    return (
        m[0] * x + m[1] * y + m[2] * z + m[3],
        m[4] * x + m[5] * y + m[6] * z + m[7],
        m[8] * x + m[9] * y + m[10] * z + m[11],
        m[12] * x + m[13] * y + m[14] * z + m[15],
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
    """Return an edge that is positive inside, and changes by at most one from a pixel to any neighbour."""
    scale = side / (abs(line[0]) + abs(line[1]) + _TINY)
    return scale * line[0], scale * line[1], scale * line[2] + _SLACK


@inlined
def _at(line: Line, x: float, y: float) -> float:
    return line[0] * x + line[1] * y + line[2]


@inlined
def _narrowed(edge: Line, y: float, columns: tuple[float, float]) -> tuple[float, float]:
    """Return the range of a row's tiles that reach inside an edge. `y` is their middle."""
    limit = (_at(edge, _MIDDLE, y) + _MIDDLE) * (-1 / (TILE * (edge[0] or _TINY)))
    first, last = columns
    return (first, min(last, limit)) if edge[0] < 0 else (max(first, limit), last)


@inlined
def _top_row(edge: Line, middle: float) -> Lanes:
    return single(edge[0]) * (to_floats(places()) - _MIDDLE) + (middle - _MIDDLE * edge[1])


@inlined
def _mask(ab: Line, bc: Line, ca: Line, x: float, y: float) -> int:
    """Return a bit for each pixel inside three edges, of the tile whose middle is (x, y)."""
    p, q, r = _at(ab, x, y), _at(bc, x, y), _at(ca, x, y)
    if min(p, q, r) >= _MIDDLE:
        return _FULL
    first, second, third, outside = _top_row(ab, p), _top_row(bc, q), _top_row(ca, r), 0
    for row in range(TILE):
        outside |= signs(bits_of(first) | bits_of(second) | bits_of(third)) << TILE * row
        first, second, third = first + ab[1], second + bc[1], third + ca[1]
    return ~outside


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
def _corners(points: Floats, triangles: Indices, triangle: int, m: Cells) -> tuple[Corner, Corner, Corner]:
    a, b, c = triangles[triangle, 0], triangles[triangle, 1], triangles[triangle, 2]
    return _corner(points, a, m), _corner(points, b, m), _corner(points, c, m)


@inlined
def _area(a: Corner, b: Corner, c: Corner) -> float:
    """Return a number that is positive for a back face."""
    across = _edge(b, c)
    return a[0] * across[0] + a[1] * across[1] + a[3] * across[2]


@inlined
def _extent(a: Corner, b: Corner, c: Corner, axis: int) -> tuple[float, float]:
    """Return the least and the greatest of a coordinate on the screen. Across the eye's plane it has none."""
    if not min(a[3], b[3], c[3]) > 0:
        return -np.inf, np.inf
    first, second, third = a[axis] / a[3], b[axis] / b[3], c[axis] / c[3]
    return min(first, second, third), max(first, second, third)


@inlined
def _centres(extent: tuple[float, float], size: int) -> tuple[int, int]:
    """Return the first pixel centre within an extent, and one past the last."""
    low, high = np.ceil(extent[0] - _SLACK), np.floor(extent[1] + _SLACK) + 1
    return int(min(low, size)) if low > 0 else 0, int(max(high, 0)) if high < size else size


@inlined
def _tiles_shown(
    a: Corner, b: Corner, c: Corner, occludes: bool, width: int, height: int, depths: Doubles, masks: Masks
) -> int:
    (left, right), (top, bottom) = _centres(_extent(a, b, c, 0), width), _centres(_extent(a, b, c, 1), height)
    area, (nearest, farthest) = _area(a, b, c), _extent(a, b, c, 2)
    if left >= right or top >= bottom:
        return 0
    columns = (width + TILE - 1) // TILE
    if (right - left) * (bottom - top) <= _SMALL or not 0 < abs(area) < np.inf:
        for row in range(top // TILE, (bottom - 1) // TILE + 1):
            for column in range(left // TILE, (right - 1) // TILE + 1):
                if not nearest > depths[unsigned(row * columns + column), 0] + _DEPTH_SLACK:
                    return 1
        return 0
    bc, ca, ab = _edge(b, c), _edge(c, a), _edge(a, b)
    plane = (
        (a[2] * bc[0] + b[2] * ca[0] + c[2] * ab[0]) / area,
        (a[2] * bc[1] + b[2] * ca[1] + c[2] * ab[1]) / area,
        (a[2] * bc[2] + b[2] * ca[2] + c[2] * ab[2]) / area,
    )
    side = 1.0 if area > 0 else -1.0
    bc, ca, ab = _inward(bc, side), _inward(ca, side), _inward(ab, side)

    shown, reach = 0, _MIDDLE * (abs(plane[0]) + abs(plane[1]))
    for row in range(top // TILE, (bottom - 1) // TILE + 1):
        y, first, last = row * TILE + _MIDDLE, float(left // TILE), float((right - 1) // TILE)
        first, last = _narrowed(ab, y, _narrowed(ca, y, _narrowed(bc, y, (first, last))))
        if not 0 <= first <= last < columns:
            continue
        for column in range(int(np.ceil(first)), int(last) + 1):
            tile, x = unsigned(row * columns + column), column * TILE + _MIDDLE
            middle = _at(plane, x, y)
            near, far = max(middle - reach, nearest), min(middle + reach, farthest)
            if near > depths[tile, 0] + _DEPTH_SLACK:
                continue
            if not occludes:
                return 1
            mask = _mask(ab, bc, ca, x, y)
            shown += mask != 0
            if mask and near > _NEAR and far < depths[tile, 0]:
                _cover(depths, masks, tile, mask, far)
    return shown


@kernel
def facing(
    seen: Ints,
    spans: Ints,
    roles: Bytes,
    triangles: Indices,
    points: Floats,
    to_pixels: Cells,
    width: int,
    height: int,
    found: Ints,
    reaches: Floats,
) -> int:
    """List the triangles of some spans (group, first, end) that are in view and not culled by their side.

    `reaches` gets the depth of each one's farthest corner. Return how many there are.
    """
    total = 0
    for span in seen:
        role = roles[spans[span, 0]]
        for triangle in range(unsigned(spans[span, 1]), unsigned(spans[span, 2])):
            a, b, c = _corners(points, triangles, triangle, to_pixels)
            area = _area(a, b, c)
            outside = _beyond(a, width, height) & _beyond(b, width, height) & _beyond(c, width, height)
            culled = role & (CULLS_BACK * (area > 0) | CULLS_FRONT * (area < 0))
            found[total], reaches[total] = triangle, max(a[2], b[2], c[2])
            total += not (role & STAYS_PUT and (outside | culled))
    return total


@kernel
def unhidden(
    near_to_far: Array,
    found: Ints,
    groups: Ints,
    roles: Bytes,
    triangles: Indices,
    points: Floats,
    to_pixels: Cells,
    width: int,
    height: int,
    depths: Doubles,
    masks: Masks,
    weights: Ints,
) -> None:
    """Weigh the found triangles: 0 if nearer ones hide it, and else about the tiles that it shows in."""
    for place in near_to_far:
        triangle = unsigned(found[place])
        role = roles[groups[triangle]]
        if role & DEPTH_TESTED:
            a, b, c = _corners(points, triangles, triangle, to_pixels)
            weights[place] = _tiles_shown(a, b, c, role & OCCLUDES != 0, width, height, depths, masks)


@kernel
def arrange(
    near_to_far: Array,
    found: Ints,
    weights: Ints,
    groups: Ints,
    roles: Bytes,
    triangles: Indices,
    kept: Indices,
    tally: Doubles,
) -> None:
    """Copy the triangles that have weight, by group: occluders from near to far, and others as they came.

    A group's row of `tally`, which is zeroed, gets its end in `kept`, its weight, and its weight times rank.
    """
    for rank in range(len(near_to_far)):
        weight, group = weights[near_to_far[rank]], groups[found[near_to_far[rank]]]
        tally[group, 0] += 3 * (weight > 0)
        tally[group, 1] += weight
        tally[group, 2] += weight * rank
    start = 0.0
    for group in range(len(tally)):
        start, tally[group, 0] = start + tally[group, 0], start
    for rank in range(len(near_to_far)):
        for place, occludes in ((np.int64(near_to_far[rank]), OCCLUDES), (rank, 0)):
            group = groups[found[place]]
            if weights[place] and roles[group] & OCCLUDES == occludes:
                for corner in range(3):
                    kept[unsigned(tally[group, 0] + corner)] = triangles[found[place], corner]
                tally[group, 0] += 3
