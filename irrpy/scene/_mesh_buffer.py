"""`IMeshBuffer`."""

from __future__ import annotations

import hashlib
import weakref

import numpy as np
from numpy.typing import ArrayLike

from irrpy.core._aabbox import aabbox3df
from irrpy.core._arrays import Indices, Records
from irrpy.core._checks import as_index, as_member
from irrpy.core._coerce import BoxLike, as_box
from irrpy.core._reference import IReferenceCounted, live
from irrpy.core._vector2d import vector2df
from irrpy.core._vector3d import vector3df
from irrpy.scene._enums import (
    E_BUFFER_TYPE,
    E_HARDWARE_MAPPING,
    EBT_INDEX,
    EBT_VERTEX,
    EBT_VERTEX_AND_INDEX,
    EHM_NEVER,
)
from irrpy.scene._live_vectors import LiveVector2, LiveVector3
from irrpy.scene._watching import Watched
from irrpy.video._enums import E_INDEX_TYPE, E_VERTEX_TYPE, EIT_32BIT
from irrpy.video._material import LiveMaterial, SMaterial, state_of
from irrpy.video._material_state import DEFAULT_MATERIAL, MaterialState
from irrpy.video._primitive_enums import E_PRIMITIVE_TYPE, EPT_LINES, EPT_POINTS, EPT_TRIANGLES
from irrpy.video._vertices import VERTEX_TYPES, S3DVertex, VerticesLike, as_indices, as_vertices
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._state import Primitive

Box = tuple[float, ...]  # The low corner, then the high one.

PRIMITIVE_TYPES = {
    Primitive.POINTS: EPT_POINTS,
    Primitive.LINES: EPT_LINES,
    Primitive.TRIANGLES: EPT_TRIANGLES,
}

# Equal buffers share one geometry, and so are drawn together. Large ones gain too little to be hashed.
_INTERNED_BYTES = 1 << 16
_interned: weakref.WeakValueDictionary[tuple[object, ...], Geometry] = weakref.WeakValueDictionary()


def _shared_geometry(vertices: Records, indices: Indices) -> Geometry:
    geometry = Geometry(vertices, indices)
    if vertices.nbytes + indices.nbytes > _INTERNED_BYTES:
        return geometry
    digest = hashlib.blake2b(vertices.tobytes() + indices.tobytes()).digest()
    return _interned.setdefault((vertices.dtype, len(vertices), digest), geometry)


class IMeshBuffer(IReferenceCounted, Watched):
    """Triangles with one material.

    `vertices` is a list of `S3DVertex` (or of one of its kin), or an array with such a class's `dtype`.
    `indices` has three for each triangle, clockwise as seen from the front. Both are copied.
    """

    _primitive = Primitive.TRIANGLES  # A model's buffer may hold lines or points instead.

    def __init__(
        self, vertices: VerticesLike = (), indices: ArrayLike = (), material: SMaterial | None = None
    ) -> None:
        self._material = DEFAULT_MATERIAL if material is None else state_of(material)
        self._geometry = _shared_geometry(*self._checked(vertices, indices))
        self._owns_geometry = False
        # What the program writes to. The geometry keeps the last copy that was checked.
        self._vertices: Records | None = None
        self._indices: Indices | None = None
        self._given_box: Box | None = None
        self._measured_box: Box | None = None
        self._hints = dict.fromkeys((EBT_VERTEX, EBT_INDEX), EHM_NEVER)
        self._changes = dict.fromkeys((EBT_VERTEX, EBT_INDEX), 1)

    def getMaterial(self) -> SMaterial:
        """Return the live material."""
        return LiveMaterial(
            lambda: self._alive()._material, lambda material: self._alive()._set_material(material)
        )

    def getVertices(self) -> Records:
        """Return the vertices as a writable record array. Call `setDirty()` after changing it."""
        if self._vertices is None:
            self._vertices = self._geometry.vertices.copy()
        return self._vertices

    def getIndices(self) -> Indices:
        """Return the indices as a writable array. Call `setDirty()` after changing it."""
        if self._indices is None:
            self._indices = self._geometry.indices.copy()
        return self._indices

    def getVertexCount(self) -> int:
        """Return the number of vertices."""
        return len(self._geometry.vertices)

    def getIndexCount(self) -> int:
        """Return the number of indices."""
        return len(self._geometry.indices)

    def getVertexType(self) -> E_VERTEX_TYPE:
        """Return the layout of the vertices."""
        return VERTEX_TYPES[self._geometry.vertices.dtype]

    def getIndexType(self) -> E_INDEX_TYPE:
        """Return the width of the indices, which is always 32 bits."""
        return EIT_32BIT

    def getPrimitiveType(self) -> E_PRIMITIVE_TYPE:
        """Return `EPT_TRIANGLES`, or for some buffers of a model's file `EPT_LINES` or `EPT_POINTS`."""
        return PRIMITIVE_TYPES[self._primitive]

    def getPosition(self, i: int) -> vector3df:
        """Return a vertex's position, live. Call `setDirty()` after changing it."""
        return LiveVector3(self.getVertices()["Pos"][as_index(i, self.getVertexCount(), "vertex")])

    def getNormal(self, i: int) -> vector3df:
        """Return a vertex's normal, live. Call `setDirty()` after changing it."""
        return LiveVector3(self.getVertices()["Normal"][as_index(i, self.getVertexCount(), "vertex")])

    def getTCoords(self, i: int) -> vector2df:
        """Return a vertex's texture coordinates, live. Call `setDirty()` after changing them."""
        return LiveVector2(self.getVertices()["TCoords"][as_index(i, self.getVertexCount(), "vertex")])

    def setGeometry(self, vertices: VerticesLike, indices: ArrayLike) -> None:
        """Replace the vertices and the indices."""
        self._vertices, self._indices = self._checked(vertices, indices)
        self.setDirty()

    def append(self, vertices: VerticesLike | IMeshBuffer, indices: ArrayLike = ()) -> None:
        """Add another buffer's triangles, or vertices with indices that count from the first of them."""
        if isinstance(vertices, IMeshBuffer):
            other = live(vertices, IMeshBuffer, "vertices")
            vertices, indices = other.getVertices(), other.getIndices()
        new_vertices, new_indices = self._checked(vertices, indices)
        old = self.getVertices()
        if not len(new_vertices):
            return
        if len(old) and old.dtype != new_vertices.dtype:
            raise TypeError(
                f"this buffer's vertices are {self.getVertexType().name}, and the new ones are not"
            )
        joined = np.concatenate([old, new_vertices]) if len(old) else new_vertices
        self.setGeometry(joined, np.concatenate([self.getIndices(), new_indices + len(old)]))

    def setDirty(self, buffer: E_BUFFER_TYPE = EBT_VERTEX_AND_INDEX) -> None:
        """Apply what was written to the vertices, the indices or both."""
        which, geometry = as_member(buffer, E_BUFFER_TYPE, "buffer"), self._geometry
        vertices = self._vertices.copy() if which & EBT_VERTEX and self._vertices is not None else None
        count = len(geometry.vertices if vertices is None else vertices)
        indices = (
            as_indices(self._indices, count) if which & EBT_INDEX and self._indices is not None else None
        )
        if vertices is not None or indices is not None:
            self._apply(vertices, indices)
        for half in which:
            self._changes[half] += 1
        self._measured_box = None
        self._changed()

    def getChangedID_Vertex(self) -> int:
        """Return a number that rises whenever the vertices are set dirty."""
        return self._changes[EBT_VERTEX]

    def getChangedID_Index(self) -> int:
        """Return a number that rises whenever the indices are set dirty."""
        return self._changes[EBT_INDEX]

    def setHardwareMappingHint(
        self, newMappingHint: E_HARDWARE_MAPPING, buffer: E_BUFFER_TYPE = EBT_VERTEX_AND_INDEX
    ) -> None:
        """Note how often the buffer will change. The driver needs no hint: it goes by `setDirty()`."""
        hint = as_member(newMappingHint, E_HARDWARE_MAPPING, "newMappingHint")
        self._hints.update(dict.fromkeys(as_member(buffer, E_BUFFER_TYPE, "buffer"), hint))

    def getHardwareMappingHint_Vertex(self) -> E_HARDWARE_MAPPING:
        """Return the hint for the vertices."""
        return self._hints[EBT_VERTEX]

    def getHardwareMappingHint_Index(self) -> E_HARDWARE_MAPPING:
        """Return the hint for the indices."""
        return self._hints[EBT_INDEX]

    def getBoundingBox(self) -> aabbox3df:
        """Return the box around the vertices, or the one given to `setBoundingBox`."""
        return aabbox3df(*self._box())

    def setBoundingBox(self, box: BoxLike) -> None:
        """Use a box of the program's own, until `recalculateBoundingBox()`."""
        self._given_box = as_box(box, "box")
        self._changed()

    def recalculateBoundingBox(self) -> None:
        """Apply what was written to the vertices, and fit the box to them."""
        self._given_box = None
        self.setDirty(EBT_VERTEX)

    def _checked(self, vertices: VerticesLike, indices: ArrayLike) -> tuple[Records, Indices]:
        records = as_vertices(vertices)
        checked = as_indices(indices, len(records))
        if len(checked) % self._primitive:
            each = "two to a line" if self._primitive == Primitive.LINES else "three to a triangle"
            raise ValueError(f"indices come {each}, and there are {len(checked)}")
        return records, checked

    def _apply(self, vertices: Records | None, indices: Indices | None) -> None:
        """A buffer that is still being built goes on sharing. One that changes once drawn gets its own."""
        old = self._geometry
        if self._owns_geometry:
            if vertices is not None:
                old.set_vertices(vertices)
            if indices is not None:
                old.set_indices(indices)
            return
        arrays = old.vertices if vertices is None else vertices, old.indices if indices is None else indices
        self._geometry = _shared_geometry(*arrays)
        if self._geometry is not old and (old.mirrored_by or old.edition):
            self._geometry, self._owns_geometry = Geometry(*arrays), True

    def _alive(self) -> IMeshBuffer:
        return live(self, IMeshBuffer, "mb")

    def _set_material(self, material: MaterialState) -> None:
        self._material = material
        self._changed()

    def _triangles(self) -> Indices:
        """Return the indices of the triangles: none, in a buffer of lines or points."""
        return self._geometry.indices[: None if self._primitive == Primitive.TRIANGLES else 0]

    def _drawn_geometry(self) -> Geometry:
        return self._geometry if self._references else self._alive()._geometry

    def _box(self) -> Box:
        if self._given_box is None and self._measured_box is None:
            points = self._geometry.vertices["Pos"]
            # Unlike min and max, these pass over a vertex that is not a number.
            ends = (np.fmin.reduce(points), np.fmax.reduce(points)) if len(points) else np.zeros((2, 3))
            self._measured_box = tuple(np.ravel(ends).tolist())
        return self._given_box or self._measured_box or ()

    def _free(self) -> None:
        self._geometry.release()
        self._geometry = Geometry(np.zeros(0, S3DVertex.dtype), np.zeros(0, np.uint32))
        self._vertices = self._indices = None
        self._changed()

    def __repr__(self) -> str:
        count, kind = self.getIndexCount() // self._primitive, self._primitive.name.lower()
        return f"<IMeshBuffer of {self.getVertexCount()} vertices, {count} {kind}>"


def buffer_of(
    vertices: Records, indices: Indices, material: MaterialState, primitive: Primitive
) -> IMeshBuffer:
    """Return a buffer of triangles, lines or points, with one reference."""
    buffer = IMeshBuffer()
    buffer._material, buffer._primitive = material, primitive
    buffer._apply(*buffer._checked(vertices, indices))
    return buffer
