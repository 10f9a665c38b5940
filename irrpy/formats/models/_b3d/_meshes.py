"""B3D's meshes: one list of vertices, and a list of triangles for each brush."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from irrpy.core._arrays import Array, Doubles, Indices, Records
from irrpy.formats.models._b3d._brushes import NO_BRUSH, Brush, Brushes
from irrpy.formats.models._cursor import Cursor
from irrpy.formats.models._gathering import (
    argb,
    bones_by_vertex,
    checked_indices,
    used_by,
    with_second_coordinates,
)
from irrpy.formats.models._joints import check_skin_size
from irrpy.scene._surfaces import smooth_normals, vertices_of
from irrpy.scene.models._model import Part, Skin

_HAS_NORMALS, _HAS_COLORS = 1, 2
_MOST_SETS, _MOST_WIDTH = 8, 4  # Of texture coordinates.


class Mesh:
    """A MESH chunk, and the bones that later chunks give it."""

    def __init__(
        self, name: str, joint: int, brush: int, chunks: Iterable[tuple[bytes, Cursor]], brushes: Brushes
    ) -> None:
        self._name, self._joint = name, joint
        self._rows: Array = np.empty(0, _layout(0, 0, 0))
        self._surfaces: list[tuple[Brush, Array]] = []
        self._bones: list[int] = []
        self._pulls: list[tuple[Array, Array]] = []
        for tag, chunk in chunks:
            if tag == b"VRTS" and not len(self._rows):
                self._rows = _read_vertices(chunk)
            elif tag == b"TRIS":
                (own,) = chunk.fields("i", "the brush of triangles")
                corners = chunk.array("<i4", (math.ceil(chunk.left / 12), 3), "triangles")
                painted = brushes.get(brush if own == NO_BRUSH else own, chunk)
                self._surfaces.append((painted, self._checked(corners, chunk)))

    def add_bone(self, joint: int, vertices: Array, weights: Array, chunk: Cursor) -> None:
        self._bones.append(joint)
        self._pulls.append((self._checked(vertices, chunk), weights))

    def parts(self, rests: Doubles, inverse_rests: Doubles) -> Iterator[Part]:
        """The matrices are those of all joints, at rest."""
        check_skin_size(len(self._bones), len(self._surfaces))
        whole = None
        if self._bones:
            binds = inverse_rests[self._bones] @ rests[self._joint]
            whole = Skin(
                np.array(self._bones, np.int32), binds, *bones_by_vertex(self._pulls, len(self._rows))
            )
        for brush, corners in self._surfaces:
            used, indices = used_by(corners)
            skin = whole and whole._replace(bones=whole.bones[used], weights=whole.weights[used])
            vertices = _vertices(self._rows[used], indices, brush)
            yield Part(vertices, indices, brush.material, self._name, self._joint, skin)

    def _checked(self, indices: Array, chunk: Cursor) -> Array:
        return checked_indices(indices, len(self._rows), "vertices", f"byte {chunk.at - indices.nbytes}")


def _layout(flags: int, sets: int, width: int) -> np.dtype[np.void]:
    return np.dtype([
        ("position", "<f4", (3,)),
        ("normal", "<f4", (3 if flags & _HAS_NORMALS else 0,)),
        ("color", "<f4", (4 if flags & _HAS_COLORS else 0,)),
        ("coordinates", "<f4", (sets, width)),
    ])  # fmt: skip


def _read_vertices(chunk: Cursor) -> Array:
    flags, sets, width = chunk.fields("3i", "the layout of vertices")
    if not (0 <= sets <= _MOST_SETS and 0 <= width <= _MOST_WIDTH):
        raise chunk.error(f"a vertex cannot have {sets} sets of {width} texture coordinates")
    layout = _layout(flags, sets, width)
    return chunk.array(layout, (math.ceil(chunk.left / layout.itemsize),), "vertices")


def _vertices(rows: Array, indices: Indices, brush: Brush) -> Records:
    positions, given = rows["position"], rows["coordinates"][:, :2, :2]
    normals = rows["normal"] if rows["normal"].size else smooth_normals(positions, indices)
    coordinates = np.zeros((len(rows), 2, 2), np.float32)
    coordinates[:, : given.shape[1], : given.shape[2]] = given
    colors = np.asarray(brush.material.diffuse, np.uint32)
    if rows["color"].size:
        own = argb(rows["color"])
        colors = np.where(own >> 24 == 255, own & (colors | 0xFFFFFF), own)  # The brush's alpha, if opaque.
    vertices = vertices_of(positions, normals, coordinates[:, 0] * brush.scale, colors)
    return with_second_coordinates(vertices, coordinates[:, 1]) if given.shape[1] > 1 else vertices
