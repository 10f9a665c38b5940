"""The shape of a terrain in its own space, where the vertices are a unit apart."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Array, Doubles, Floats, Indices, Ints, Records
from irrpy.core._cells import invert
from irrpy.core._late import LateModule
from irrpy.scene._surfaces import units
from irrpy.video._vertices import S3DVertex2TCoords
from irrpy.video.backends._state import Cells, Xyz

if TYPE_CHECKING:
    from irrpy.scene.terrain import _kernels as kernels
else:
    kernels = LateModule(f"{__package__}._kernels")

_MARGIN = 1e-6  # Of a cell, so that rounding cannot put a point of the rim outside.


def smoothed(heights: Floats, passes: int) -> Floats:
    """Return heights after some passes of smoothing, which leave the rim as it is."""
    if passes:
        kernels.smooth(heights := heights.copy(), passes)
    return heights


def _per_patch(pick: np.ufunc, heights: Array, cells: int) -> Array:
    """Return the least or the greatest height of each patch, with the edges that it shares."""
    for _ in "xz":
        starts = np.arange(0, len(heights) - 1, cells)
        heights = pick(
            pick.reduceat(heights, starts), heights[np.minimum(starts + cells, len(heights) - 1)]
        ).T
    return heights


class Relief:
    """Heights in square patches of `cells` cells. It never changes, so copies of a node share it.

    Vertices and patches are numbered along Z first. A cell is cut from its least corner to its greatest.
    """

    def __init__(self, heights: Floats, cells: int) -> None:
        self.heights, self.cells = heights, cells
        self.last_x, self.last_z = (max(side - 1, 0) for side in heights.shape)
        self.shape = -(-self.last_x // cells), -(-self.last_z // cells)  # In patches.
        self.patches: Ints = np.arange(math.prod(self.shape), dtype=np.int32)
        self.boxes: Doubles = np.zeros((0, 6))  # Centres and half sizes.
        self.box: tuple[float, ...] = (0.0,) * 6
        if heights.size:
            x, z = np.indices(self.shape, float) * cells
            low = np.dstack([x, _per_patch(np.minimum, heights, cells), z]).reshape(-1, 3)
            high = np.dstack([x + cells, _per_patch(np.maximum, heights, cells), z + cells]).reshape(-1, 3)
            high = np.minimum(high, (self.last_x, np.inf, self.last_z))
            self.boxes = np.hstack([high + low, high - low]) / 2
            self.box = (*low.min(0).tolist(), *high.max(0).tolist())

    def indices(self, levels: Ints | int, patches: Ints | None = None) -> Indices:
        """Return the triangles of some patches, or all, given the level of each or one level for all."""
        each = np.full(self.shape, levels, np.int32) if isinstance(levels, int) else levels
        patches = self.patches if patches is None else patches
        sides = self.cells >> np.maximum(each.ravel()[patches], 0)
        indices = np.empty(6 * int(sides @ sides), np.uint32)
        return indices[: kernels.lay(patches, each, self.cells, self.last_x, self.last_z, indices)]

    def points(self) -> Floats:
        """Return the positions of the vertices."""
        points = np.empty((*self.heights.shape, 3), np.float32)
        points[..., 0], points[..., 2] = self._grid()
        points[..., 1] = self.heights
        return points.reshape(-1, 3)

    def normals(self) -> Array:
        """Return the normals of the vertices."""
        if not self.heights.size:
            return np.zeros((0, 3))
        with np.errstate(all="ignore"):
            along_x, along_z = np.gradient(self.heights)
            return units(np.dstack([-along_x, np.ones_like(along_x), -along_z])).reshape(-1, 3)

    def vertices(self, color: int) -> Records:
        """Return vertices that have yet to be given texture coordinates."""
        vertices = np.zeros(self.heights.size, S3DVertex2TCoords.dtype)
        vertices["Pos"], vertices["Normal"], vertices["Color"] = self.points(), self.normals(), color
        return vertices

    def spread_textures(self, vertices: Records, first: float, second: float) -> None:
        """Repeat the two textures some times over the whole. u falls along X, as the picture's columns do."""
        x, z = self._grid()
        for field, repeats in (("TCoords", first), ("TCoords2", second)):
            uvs = vertices.reshape(self.heights.shape)[field]
            with np.errstate(all="ignore"):
                uvs[..., 0], uvs[..., 1] = 1 - x * repeats / self.last_x, z * repeats / self.last_z

    def height_in_world(self, world: Cells, x: float, z: float) -> float | None:
        """Return the highest Y of the finest triangles at an X and Z, under three rows of a world matrix."""
        a, lean_x, b, left, slope_x, rise, slope_z, base, c, lean_z, d, front = world
        if lean_x or lean_z:
            if (back := invert((*world, 0.0, 0.0, 0.0, 1.0))) is None:
                return None
            u, h, v = (back[at] * x + back[at + 2] * z + back[at + 3] for at in (0, 4, 8))
            return self._last_crossing((u, h, v), (back[1], back[5], back[9]))
        # Heights stand upright, so just one point lies on the plumb line, even if they are scaled to 0.
        if not (area := a * d - b * c):
            return None
        u, v = (d * (x - left) - b * (z - front)) / area, (a * (z - front) - c * (x - left)) / area
        if not (-_MARGIN <= u <= self.last_x + _MARGIN and -_MARGIN <= v <= self.last_z + _MARGIN):
            return None
        return slope_x * u + rise * self._height(u, v) + slope_z * v + base

    def _grid(self) -> tuple[Array, Array]:
        """Return the x of the vertices as a column, and their z as a row."""
        return np.arange(self.heights.shape[0])[:, None], np.arange(self.heights.shape[1])

    def _height(self, x: float, z: float) -> float:
        column, row, at = min(int(x), self.last_x - 1), min(int(z), self.last_z - 1), self.heights.item
        u, v = x - column, z - row
        near, far = at(column, row), at(column + 1, row + 1)
        side = at(column + 1, row) if u > v else at(column, row + 1)
        return near + (side - near) * max(u, v) + (far - side) * min(u, v)

    def _last_crossing(self, start: Xyz, way: Xyz) -> float | None:
        """Return the greatest t at which `start + t * way` is on the finest triangles, or None."""
        (x, y, z), (dx, dy, dz) = start, way
        low, high = -math.inf, math.inf
        for at, rate, least, greatest in zip(start, way, self.box[:3], self.box[3:], strict=True):
            ends = least - at - _MARGIN, greatest - at + _MARGIN
            if rate:
                low, high = (
                    max(low, min(end / rate for end in ends)),
                    min(high, max(end / rate for end in ends)),
                )
            elif not ends[0] <= 0 <= ends[1]:
                return None
        if not (low <= high and math.isfinite(low + high + x + y + z)):
            return None
        # The gap between the line and the ground is linear between the triangles' edges.
        stops = {low, high}
        for at, rate in ((x, dx), (z, dz), (x - z, dx - dz)):
            first, last = sorted((at + rate * low, at + rate * high))
            stops.update((whole - at) / rate for whole in range(math.floor(first) + 1, math.ceil(last)))
        before: tuple[float, float] | None = None
        for t in sorted(stops, reverse=True):
            gap = y + dy * t - self._height(x + dx * t, z + dz * t)
            if not gap:
                return t
            if before and (gap < 0) != (before[1] < 0):
                return t + (before[0] - t) * gap / (gap - before[1])
            before = t, gap
        return None
