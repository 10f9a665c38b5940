"""Vertices: one at a time as objects, or many as NumPy records."""

import struct
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike

from irrpy.core._arrays import Indices, Records
from irrpy.core._coerce import as_xy, as_xyz
from irrpy.core._vector2d import vector2df
from irrpy.core._vector3d import vector3df
from irrpy.video._color import SColor, as_argb
from irrpy.video._enums import E_VERTEX_TYPE

_STANDARD = [("Pos", "f4", 3), ("Normal", "f4", 3), ("Color", "u4"), ("TCoords", "f4", 2)]
_STANDARD_BYTES = struct.Struct("=6fI2f")


class S3DVertex:
    """A position, a normal, a colour and texture coordinates.

    Each vector may be one argument or be spelt out, as in Irrlicht: `S3DVertex(pos, normal, color, uv)`
    or `S3DVertex(x, y, z, nx, ny, nz, color, u, v)`. Fields left off the end are zero, and white.
    `S3DVertex.dtype` is the same layout as a NumPy record, with the colour as 0xAARRGGBB.
    """

    dtype: ClassVar[np.dtype[np.void]] = np.dtype(_STANDARD)
    __slots__ = ("Color", "Normal", "Pos", "TCoords")
    Pos: vector3df
    Normal: vector3df
    Color: SColor
    TCoords: vector2df

    def __init__(self, *fields: Any) -> None:
        left = list(fields)
        for name, width in _widths(self.dtype):
            if name == "Color":
                self.Color = SColor(as_argb(left.pop(0), name) if left else 0xFFFFFFFF)
                continue
            if left and hasattr(left[0], "__len__"):
                value = left.pop(0)
            else:
                value, left = left[:width] or (0.0,) * width, left[width:]
            setattr(
                self, name, vector3df(*as_xyz(value, name)) if width == 3 else vector2df(*as_xy(value, name))
            )
        if left:
            raise TypeError(f"{type(self).__name__} was given {len(left)} more values than it has fields for")

    def getType(self) -> E_VERTEX_TYPE:
        """Return the vertex's layout."""
        return VERTEX_TYPES[self.dtype]

    def _record(self) -> tuple[Any, ...]:
        return tuple(
            as_argb(self.Color, name) if name == "Color" else tuple(getattr(self, name))
            for name, _ in _widths(self.dtype)
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, S3DVertex) and self._record() == other._record()

    def __repr__(self) -> str:
        return f"{type(self).__name__}{tuple(getattr(self, name) for name, _ in _widths(self.dtype))}"


class S3DVertex2TCoords(S3DVertex):
    """A vertex with a second pair of texture coordinates, `TCoords2`, for a lightmap."""

    dtype = np.dtype([*_STANDARD, ("TCoords2", "f4", 2)])
    __slots__ = ("TCoords2",)
    TCoords2: vector2df


class S3DVertexTangents(S3DVertex):
    """A vertex with a `Tangent` and a `Binormal`."""

    dtype = np.dtype([*_STANDARD, ("Tangent", "f4", 3), ("Binormal", "f4", 3)])
    __slots__ = ("Binormal", "Tangent")
    Tangent: vector3df
    Binormal: vector3df


VERTEX_TYPES = {
    S3DVertex.dtype: E_VERTEX_TYPE.EVT_STANDARD,
    S3DVertex2TCoords.dtype: E_VERTEX_TYPE.EVT_2TCOORDS,
    S3DVertexTangents.dtype: E_VERTEX_TYPE.EVT_TANGENTS,
}

VerticesLike = Records | Sequence[S3DVertex]


def _widths(dtype: np.dtype[np.void]) -> Iterable[tuple[str, int]]:
    return ((name, dtype[name].itemsize // 4) for name in dtype.names or ())


def _packed(vertices: list[S3DVertex]) -> Records | None:
    """Convert plain vertices ten times as fast, unless one is unusual in any way."""
    pack, packed = _STANDARD_BYTES.pack, bytearray()
    try:
        for vertex in vertices:
            if type(vertex) is not S3DVertex:
                return None
            at, normal, uv = vertex.Pos, vertex.Normal, vertex.TCoords
            packed += pack(at.X, at.Y, at.Z, normal.X, normal.Y, normal.Z, vertex.Color.color, uv.X, uv.Y)
    except (AttributeError, OverflowError, struct.error):
        return None
    return np.frombuffer(packed, S3DVertex.dtype)


def as_vertices(value: VerticesLike) -> Records:
    """Return a new array of vertex records."""
    if isinstance(value, np.ndarray):
        if value.dtype not in VERTEX_TYPES:
            raise TypeError(
                f"vertices must have the dtype of S3DVertex or of one of its subclasses, not {value.dtype}"
            )
        return value.flatten()
    vertices = list(value)
    if (records := _packed(vertices)) is not None:
        return records
    if not all(isinstance(vertex, S3DVertex) and vertex.dtype == vertices[0].dtype for vertex in vertices):
        raise TypeError("vertices must all be S3DVertex, all S3DVertex2TCoords or all S3DVertexTangents")
    layout = (vertices[0] if vertices else S3DVertex).dtype
    try:
        with np.errstate(over="raise"):
            return np.array([vertex._record() for vertex in vertices], layout)
    except FloatingPointError:
        raise ValueError("one of the vertices holds a number that is too large for a 32-bit float") from None


def as_indices(value: ArrayLike, vertex_count: int) -> Indices:
    """Return a new flat array of indices, each checked to name a vertex."""
    indices = np.asarray(value).reshape(-1)
    if indices.size:
        if indices.dtype.kind not in "iu":
            raise TypeError(f"indices must be integers, not {indices.dtype}")
        for extreme in (indices.item(indices.argmin()), indices.item(indices.argmax())):  # Quicker than min.
            if not 0 <= extreme < vertex_count:
                raise ValueError(f"index {extreme} is out of range: there are {vertex_count} vertices")
    return indices.astype(np.uint32)
