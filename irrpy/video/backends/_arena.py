"""Many small geometries as one, so that a single draw can show a different one for each instance.

A *range* is four integers that name one of them. Its indices count from its own first vertex.
"""

import weakref

import numpy as np

from irrpy.core._arrays import Array
from irrpy.video.backends._resources import Edition, Geometry

FIRST_INDEX, INDEX_COUNT, FIRST_VERTEX, VERTEX_COUNT = range(4)
Range = tuple[int, int, int, int]

# Of a range. Past these, a draw of its own costs little beside the work on its vertices.
MOST_VERTICES = 4096
MOST_INDICES = 6 * MOST_VERTICES
_TOLERATED_WASTE = 1 << 20  # Bytes.


def _with_room(array: Array, rows: int) -> Array:
    larger = np.zeros(2 * rows, array.dtype)
    larger.view(np.uint8)[: array.nbytes] = array.view(np.uint8)
    return larger


class Arena(Geometry):
    """Copies of geometries of one layout, end to end. It only grows, so a range is good for as long as it is.

    The arrays have room to spare, and their versions change only when they are replaced.
    """

    def __init__(self, layout: np.dtype[np.void]) -> None:
        super().__init__(np.zeros(0, layout), np.zeros(0, np.uint32))
        self.filled = 0, 0  # Vertices and indices.
        self._ranges: dict[weakref.ref[Edition], Range] = {}
        self._outdated: list[weakref.ref[Edition]] = []
        self._waste = 0

    @property
    def is_mostly_waste(self) -> bool:
        return 2 * self._waste > self._bytes_of(*self.filled) + _TOLERATED_WASTE

    def range_of(self, geometry: Geometry) -> Range:
        """Return where a geometry is, as it is now. It is copied in if need be."""
        edition = geometry.edition = geometry.edition or Edition()
        found = self._ranges.get(weakref.ref(edition))
        if found is None:
            found = self._ranges[weakref.ref(edition, self._outdated.append)] = self._append(geometry)
        return found

    def sweep(self) -> list[int]:
        """Forget the geometries that have changed or gone, and return the first index of each."""
        firsts = []
        while self._outdated:
            first, indices, _, vertices = self._ranges.pop(self._outdated.pop())
            self._waste += self._bytes_of(vertices, indices)
            firsts.append(first)
        return firsts

    def _append(self, geometry: Geometry) -> Range:
        vertices, indices = geometry.vertices, geometry.indices
        first_vertex, first_index = self.filled
        vertex_end, index_end = first_vertex + len(vertices), first_index + len(indices)
        if vertex_end > len(self.vertices):
            self.set_vertices(_with_room(self.vertices, vertex_end))
        if index_end > len(self.indices):
            self.set_indices(_with_room(self.indices, index_end))
        # As bytes: NumPy copies records a field at a time.
        self.vertices[first_vertex:vertex_end].view(np.uint8)[:] = vertices.view(np.uint8)
        self.indices[first_index:index_end] = indices
        self.filled = vertex_end, index_end
        return first_index, len(indices), first_vertex, len(vertices)

    def _bytes_of(self, vertices: int, indices: int) -> int:
        return vertices * self.vertices.itemsize + 4 * indices
