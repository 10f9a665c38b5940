"""A large mesh cut into cells, so that only the part in view is drawn."""

import numpy as np

from irrpy.core._arrays import Array, Doubles, Records
from irrpy.scene._kernels import cull
from irrpy.scene._mesh import IMesh
from irrpy.video._vertices import S3DVertex2TCoords
from irrpy.video.backends._resources import Geometry

_LEVELS = 10


def _octree_order(points: Array) -> Array:
    """Return keys that sort points as a depth-first walk of an octree would meet them."""
    points = np.nan_to_num(points, posinf=0.0, neginf=0.0).astype(float)
    low = points.min(axis=0)
    grid = ((points - low) * ((2**_LEVELS - 1) / (np.ptp(points, axis=0).max() or 1.0))).astype(np.int64)
    return sum(((grid >> level & 1) @ (1, 2, 4)) << 3 * level for level in range(_LEVELS))  # type: ignore[return-value]


def _with_lightmap_coordinates(vertices: Records) -> Records:
    if vertices.dtype == S3DVertex2TCoords.dtype:
        return vertices
    wider = np.empty(len(vertices), S3DVertex2TCoords.dtype)
    for field in ("Pos", "Normal", "Color", "TCoords"):
        wider[field] = vertices[field]
    wider["TCoords2"] = vertices["TCoords"]
    return wider


class Cells:
    """All buffers of a mesh in one geometry, whose indices are those of the cells last in view.

    A cell is a run of one buffer's triangles in octree order. One flat list of cells is quicker to test
    than a tree is to walk, at the few thousand that a level has.
    """

    def __init__(self, mesh: IMesh, cell_size: int) -> None:
        self._mesh, self._cell_size = mesh, cell_size
        self._sources: list[tuple[Geometry, int, int]] | None = None
        self._stale = True
        self.geometry = Geometry(np.zeros(0, S3DVertex2TCoords.dtype), np.zeros(0, np.uint32))

    def invalidate(self) -> None:
        self._stale = True

    def cull(self, planes: Doubles, world: tuple[float, ...]) -> list[int]:
        """Keep the indices of the cells in view. Return where each buffer's begin, and last where all end."""
        if self._stale:
            self._catch_up()
        starts = np.zeros(len(self._mesh._buffers) + 1, np.int32)
        kept = cull.cells(
            planes, np.array(world), self._boxes, self._spans, self._indices, self._kept, starts[1:]
        )
        self.geometry.set_indices(self._kept[:kept])
        return starts.cumsum().tolist()  # type: ignore[no-any-return]

    def _catch_up(self) -> None:
        self._stale = False
        self._mesh._watch_all(self)
        geometries = [buffer._geometry for buffer in self._mesh._buffers]
        sources = [(geometry, geometry.vertex_version, geometry.index_version) for geometry in geometries]
        if sources != self._sources:  # Else it was only a material that changed.
            self._sources = sources
            self._cut(geometries)

    def _cut(self, geometries: list[Geometry]) -> None:
        vertices = np.concatenate(
            [self.geometry.vertices[:0], *(_with_lightmap_coordinates(each.vertices) for each in geometries)]
        )
        bases = np.cumsum([0, *(len(each.vertices) for each in geometries)])
        shifted = (each.indices + base for each, base in zip(geometries, bases, strict=False))
        triangles = np.concatenate([np.zeros(0, np.int64), *shifted]).reshape(-1, 3)
        sizes = np.array([len(each.indices) // 3 for each in geometries], int)
        owner = np.repeat(np.arange(len(geometries)), sizes)

        self._boxes, self._spans = np.zeros((0, 6)), np.zeros((0, 3), np.int32)
        if len(triangles):
            corners = vertices["Pos"][triangles]
            order = np.lexsort((_octree_order(corners.mean(axis=1)), owner))
            place_in_buffer = np.arange(len(triangles)) - np.repeat(sizes.cumsum() - sizes, sizes)
            firsts = np.flatnonzero(place_in_buffer % self._cell_size == 0)
            low = np.minimum.reduceat(corners.min(axis=1)[order], firsts).astype(float)
            high = np.maximum.reduceat(corners.max(axis=1)[order], firsts).astype(float)
            self._boxes = np.hstack([low + high, high - low]) / 2
            self._spans = np.column_stack(
                [owner[firsts], 3 * firsts, 3 * np.append(firsts[1:], len(order))]
            ).astype(np.int32)
            triangles = triangles[order]
        self._indices = triangles.astype(np.uint32).ravel()
        self._kept = np.empty_like(self._indices)
        self.geometry.set_vertices(vertices)
