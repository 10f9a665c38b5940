"""Curved surfaces: grids of quadratic Bezier pieces, each of 3x3 control points that share their edges."""

import numpy as np

from irrpy.core._arrays import Array, Doubles, Records
from irrpy.quake3._lumps import VERTEX

# Along each side of a piece. One number for all means that patches which share an edge meet without cracks.
SEGMENTS = 8


def triangle_counts(sizes: Array) -> Array:
    """Return how many triangles come of patches with the given (columns, rows) of control points."""
    counts: Array = 2 * (sizes // 2 * SEGMENTS).prod(axis=1)
    return counts


def tessellate(controls: Records) -> Records:
    """Return the (patch, row, column) vertices on patches of one size, from control points laid out so."""
    down, across = _weights(controls.shape[1]), _weights(controls.shape[2])

    def blend(field: str) -> Doubles:
        components: Doubles = down @ np.moveaxis(controls[field], -1, 0) @ across.T
        return np.moveaxis(components, 0, -1)

    grid = np.empty((len(controls), len(down), len(across)), VERTEX)
    for field in ("position", "uv", "lightmap_uv"):
        grid[field] = blend(field)
    grid["rgba"] = blend("rgba").round()
    normals = blend("normal")
    grid["normal"] = normals / np.maximum(np.linalg.norm(normals, axis=-1, keepdims=True), 1e-12)
    return grid


def grid_triangles(count: int, rows: int, columns: int) -> Array:
    """Return the (patch, triangle, 3) indices into the flattened result of `tessellate`."""
    cells = np.arange(count * rows * columns).reshape(count, rows, columns)[:, :-1, :-1, np.newaxis]
    corners: Array = cells + np.array([0, columns, columns + 1, 0, columns + 1, 1])
    return corners.reshape(count, -1, 3)


def _weights(control_count: int) -> Doubles:
    """Return the share of each control point (column) in each point (row) along a chain of curves."""
    t = np.linspace(0, 1, SEGMENTS + 1)
    bernstein = np.column_stack([(1 - t) ** 2, 2 * t * (1 - t), t**2])
    pieces = control_count // 2
    weights = np.zeros((pieces * SEGMENTS + 1, control_count))
    for piece in range(pieces):
        weights[piece * SEGMENTS : (piece + 1) * SEGMENTS + 1, 2 * piece : 2 * piece + 3] = bernstein
    return weights
