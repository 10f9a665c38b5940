"""Ray casting through a uniform grid of triangles."""

from typing import NamedTuple

import numpy as np
from numba import njit

CELL = 20.0
OPAQUE, SKY = -1, -2  # A triangle's kind is one of these, or the number of the mask that cuts holes in it.
MASK_SIZE = 128


class Scene(NamedTuple):
    """Triangles, ready for `cast`."""

    triangles: np.ndarray  # a corner and two edges
    uvs: np.ndarray  # at each corner: on the mask if it has one, and otherwise in texels of the atlas
    kinds: np.ndarray
    masks: np.ndarray
    low: np.ndarray
    shape: np.ndarray
    starts: np.ndarray  # of each cell's run in `members`
    members: np.ndarray


def build_scene(corners, uvs, kinds, masks):
    """Sort triangles into the cells that their boxes touch."""
    low = corners.min(axis=(0, 1)) - CELL * 1.37  # Round coordinates then miss the cells' borders.
    first, last = (((each - low) // CELL).astype(int) for each in (corners.min(axis=1), corners.max(axis=1)))
    shape, spans = last.max(axis=0) + 2, last - first + 1
    counts = spans.prod(axis=1)
    members = np.repeat(np.arange(len(corners)), counts)
    rank = np.arange(len(members)) - (counts.cumsum() - counts)[members]
    _, deep, high = spans[members].T
    cells = first[members].T + np.array([rank // (deep * high), rank // high % deep, rank % high])
    cells = np.ravel_multi_index(cells, shape)
    starts = np.append(0, np.bincount(cells, minlength=shape.prod()).cumsum()).astype(np.int32)
    members = members[cells.argsort(kind="stable")].astype(np.int32)
    triangles = np.stack(
        [corners[:, 0], corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]], axis=1
    )
    return Scene(triangles, uvs, kinds, masks, low, shape, starts, members)


@njit(inline="always")
def dot(a, b):
    """Return the dot product."""
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@njit(inline="always")
def cross(a, b):
    """Return the cross product, as a tuple."""
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@njit(inline="always")
def row(table, at):
    """Return the first three numbers of a row, as a tuple."""
    return table[at, 0], table[at, 1], table[at, 2]


@njit(inline="always")
def _stride(start, direction):
    """Return a ray's cell along one axis, its step, the distance to the next cell, and between cells."""
    cell = int(start // CELL)
    if abs(direction) < 1e-9:
        return cell, 0, 1e30, 0.0
    ahead = (cell + 1 if direction > 0 else cell) * CELL
    return cell, 1 if direction > 0 else -1, (ahead - start) / direction, CELL / abs(direction)


@njit(error_model="numpy", _nrt=False)
def cast(scene, origin, direction, reach):
    """Return the nearest triangle on a ray or -1, its distance, its u and v, and whether it faces the ray."""
    triangles, uvs, kinds, masks, low, shape, starts, members = scene
    x, step_x, next_x, gap_x = _stride(origin[0] - low[0], direction[0])
    y, step_y, next_y, gap_y = _stride(origin[1] - low[1], direction[1])
    z, step_z, next_z, gap_z = _stride(origin[2] - low[2], direction[2])
    hit, hit_u, hit_v, is_front = -1, 0.0, 0.0, False
    while 0 <= x < shape[0] and 0 <= y < shape[1] and 0 <= z < shape[2]:
        cell = (x * shape[1] + y) * shape[2] + z
        for member in range(starts[cell], starts[cell + 1]):
            at = members[member]
            first = triangles[at, 1, 0], triangles[at, 1, 1], triangles[at, 1, 2]
            second = triangles[at, 2, 0], triangles[at, 2, 1], triangles[at, 2, 2]
            offset = (
                origin[0] - triangles[at, 0, 0],
                origin[1] - triangles[at, 0, 1],
                origin[2] - triangles[at, 0, 2],
            )
            across = cross(direction, second)
            scale = 1 / dot(first, across)
            a = dot(offset, across) * scale
            if not -1e-6 <= a <= 1 + 1e-6:
                continue
            upward = cross(offset, first)
            b, distance = dot(direction, upward) * scale, dot(second, upward) * scale
            if not (b >= -1e-6 and a + b <= 1 + 1e-6 and 0 < distance < reach):
                continue
            u = (1 - a - b) * uvs[at, 0, 0] + a * uvs[at, 1, 0] + b * uvs[at, 2, 0]
            v = (1 - a - b) * uvs[at, 0, 1] + a * uvs[at, 1, 1] + b * uvs[at, 2, 1]
            if (
                kinds[at] < 0
                or masks[kinds[at], int(v * MASK_SIZE) % MASK_SIZE, int(u * MASK_SIZE) % MASK_SIZE]
            ):
                hit, reach, hit_u, hit_v, is_front = at, distance, u, v, scale > 0
        nearest = min(next_x, next_y, next_z)
        if reach <= nearest:
            break
        if nearest == next_x:
            x, next_x = x + step_x, next_x + gap_x
        elif nearest == next_y:
            y, next_y = y + step_y, next_y + gap_y
        else:
            z, next_z = z + step_z, next_z + gap_z
    return hit, reach, hit_u, hit_v, is_front
