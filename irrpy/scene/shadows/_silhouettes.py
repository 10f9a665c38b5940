"""The shadow volume of any set of triangles.

Each triangle that casts is the cap of a prism, and the volume is the sum of the prisms. Where two meet at an
edge their sides cancel, so only the edges with a count left over are drawn. The sum is closed whatever the
mesh is: open, with split vertices, or with several faces on one edge.
"""

import numpy as np

from irrpy.core._arrays import Array, Doubles, Indices

_APART = 1e-5  # Of the mesh's size: vertices that a pose takes further apart than this are not one.


class Hull:
    """Triangles whose vertices are welded, and their edges."""

    def __init__(self, triangles: Array, points: Array) -> None:
        self._given = triangles
        self._weld(points, np.zeros(len(points)))

    def fits(self, triangles: Array, points: Array) -> bool:
        """Return whether these are the same triangles, perhaps in another pose."""
        return len(points) == len(self._vertex_of) and np.array_equal(triangles, self._given)

    def welded(self, points: Array) -> Array:
        """Return one point for each welded vertex. Welds that this pose pulls apart are undone for good."""
        kept = points.take(self._kept, 0)
        if len(kept) and np.abs(kept.take(self._vertex_of, 0) - points).max() > _APART * np.ptp(kept):
            self._weld(points, self._vertex_of)
            kept = points.take(self._kept, 0)
        return kept

    def volume(self, points: Doubles, light: Doubles, length: float, mirrored: bool) -> tuple[Array, Indices]:
        """Return the points and indices of a volume whose faces look outward.

        `points` are the welded ones, and `light` is a position and 1, or the way to a distant light and 0.
        """
        rays = points * light[3] - light[:3]
        first, second, third = points.take(self._triangles.T, 0)
        normals = np.cross(second - first, third - first)
        is_lit = np.einsum("ij,ij->i", normals, rays.take(self._triangles[:, 0], 0)) < 0
        turns = np.where(is_lit, 1, -1)  # -1 where a triangle must be reversed to face the light.
        if self._is_closed:  # Its far side alone hides all that it does.
            turns *= is_lit == mirrored
        caps = np.concatenate([self._triangles[turns > 0], self._triangles[turns < 0, ::-1]])

        counts = np.bincount(self._edge_of.ravel(), (self._senses * turns[:, None]).ravel()).astype(np.intp)
        open_edges = np.flatnonzero(counts)
        edges, counts = self._edges[open_edges], counts[open_edges]
        start, end = np.where(counts[:, None] > 0, edges, edges[:, ::-1]).repeat(np.abs(counts), 0).T
        far = len(points)
        sides = np.column_stack([end, start, start + far, end, start + far, end + far])

        rays *= length / np.sqrt(np.einsum("ij,ij->i", rays, rays)).clip(1e-30)[:, None]
        indices = np.concatenate([caps, caps[:, ::-1] + far, sides], axis=None)
        return np.concatenate([points, points + rays]), indices.astype(np.uint32)

    def _weld(self, points: Array, groups: Array) -> None:
        """Join the vertices that are in one place and in one group."""
        keys = np.column_stack([points + 0.0, groups])  # The sum leaves no negative zero.
        records = keys.view(f"V{keys.itemsize * 4}").ravel()
        _, self._kept, self._vertex_of = np.unique(records, return_index=True, return_inverse=True)
        starts = self._vertex_of[self._given]
        starts = self._triangles = starts[(starts != np.roll(starts, -1, 1)).all(1)]
        ends, count = np.roll(starts, -1, 1), len(self._kept)
        names = np.minimum(starts, ends) * count + np.maximum(starts, ends)
        edges, self._edge_of = np.unique(names, return_inverse=True)
        self._edges = np.column_stack(np.divmod(edges, max(count, 1)))
        self._senses = np.sign(ends - starts)  # 1 where a triangle runs along its edge, and -1 against it.
        self._is_closed = not np.bincount(self._edge_of.ravel(), self._senses.ravel()).any()
