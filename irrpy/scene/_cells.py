"""A large mesh cut into cells, so that only the part in view is drawn."""

from collections.abc import Hashable, Sequence

import numpy as np

from irrpy.core._arrays import Array, Records
from irrpy.scene._lightmap_atlas import LightmapAtlas, Place
from irrpy.scene._mesh import IMesh
from irrpy.scene._mesh_buffer import IMeshBuffer
from irrpy.scene._pieces import Pieces
from irrpy.video._renderer import Renderer
from irrpy.video._vertices import S3DVertex2TCoords
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._state import DrawState, Primitive

_LEVELS = 10


def _octree_order(corners: Array) -> Array:
    """Return keys that sort triangles as a depth-first walk of an octree would meet them."""
    points = np.nan_to_num(corners, posinf=0.0, neginf=0.0).mean(axis=1, dtype=float)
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


def _stays_inside_lightmap(vertices: Records) -> bool:
    if vertices.dtype != S3DVertex2TCoords.dtype:
        return False
    return bool((abs(vertices["TCoords2"] - 0.5) <= 0.5).all())


def _cut(buffers: list[IMeshBuffer], leaders: list[int], places: dict[int, Place], cell_size: int) -> Pieces:
    """Join buffers, and cut those of each leader into runs of triangles in octree order."""
    widened = [_with_lightmap_coordinates(each._geometry.vertices) for each in buffers]
    vertices = np.concatenate([np.zeros(0, S3DVertex2TCoords.dtype), *widened])
    bases = np.cumsum([0, *map(len, widened)])
    for at, place in places.items():
        coordinates = vertices["TCoords2"][bases[at] : bases[at + 1]]
        coordinates[:] = place[:2] + coordinates * place[2:]
    shifted = (each._triangles() + base for each, base in zip(buffers, bases, strict=False))
    triangles = np.concatenate([np.zeros(0, np.int64), *shifted]).reshape(-1, 3)
    sizes = np.array([len(each._triangles()) // 3 for each in buffers], int)
    owners = np.repeat(np.array(leaders, int), sizes)
    if len(triangles):
        order = np.lexsort((_octree_order(vertices["Pos"][triangles]), owners))
        triangles, owners = triangles[order], owners[order]
    place_in_owner = np.arange(len(triangles)) - owners.searchsorted(owners)
    firsts = np.flatnonzero(place_in_owner % cell_size == 0)
    return Pieces(vertices, triangles, firsts, owners[firsts])


class Cells:
    """A mesh as pieces, grouped by the buffers that are drawn together. It follows the mesh's changes.

    One flat list of cells is quicker to test than a tree is to walk, at the few thousand that a level has.
    """

    def __init__(self, mesh: IMesh, cell_size: int) -> None:
        self._mesh, self._cell_size = mesh, cell_size
        self._sources: list[tuple[Geometry, int, int]] = []
        self.pieces = _cut([], [], {}, cell_size)
        self._atlas: LightmapAtlas | None = None
        self._cut_for: tuple[list[int], dict[int, Place]] | None = None
        self.uncut: list[tuple[int, IMeshBuffer]] = []  # The buffers of lines or points, numbered.
        self._stale = True
        self.box: tuple[float, ...] = ()  # The mesh's, which is slow to ask for in each frame.
        self.revision = 0

    def invalidate(self) -> None:
        self._stale = True

    def update(self) -> None:
        if self._stale:
            self._stale, self.box, self.revision = False, self._mesh._box(), self.revision + 1
            self._mesh._watch_all(self)
            self.uncut = [
                each for each in enumerate(self._mesh._buffers) if each[1]._primitive != Primitive.TRIANGLES
            ]
            geometries = [buffer._geometry for buffer in self._mesh._buffers]
            sources = [(geometry, geometry.vertex_version, geometry.index_version) for geometry in geometries]
            if sources != self._sources:  # Else it was only a material that changed.
                self.release()
                self._sources, self._atlas, self._cut_for = sources, None, None

    def stamps(self) -> list[Hashable]:
        """Return something that changes when `dress` is due though no material has changed."""
        return self._atlas.stamps() if self._atlas else []

    def dress(
        self, renderer: Renderer, states: Sequence[DrawState], tints: Sequence[Hashable]
    ) -> list[DrawState]:
        """Cut `pieces` to suit the buffers' states and colours. Return the states to draw the groups in."""
        buffers = self._mesh._buffers
        if self._atlas is None:
            inside = [
                each._primitive == Primitive.TRIANGLES and _stays_inside_lightmap(each._geometry.vertices)
                for each in buffers
            ]
            self._atlas = LightmapAtlas(states, inside, renderer.backend.capabilities.max_texture_size)
        joined = self._atlas.follow(renderer, states, tints)
        if self._cut_for != (layout := (self._atlas.leaders, self._atlas.places)):
            self._cut_for, self.pieces = layout, _cut(buffers, *layout, self._cell_size)
        return joined

    def release(self) -> None:
        """Free the back ends' copies."""
        self.pieces.geometry.release()
        if self._atlas:
            self._atlas.texels.release()
