"""Geometry in GL buffers."""

import numpy as np

from irrpy.video.backends._arena import Arena
from irrpy.video.backends._posing import Rig
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._state import INSTANCE_FLOATS
from irrpy.video.backends.opengl import _constants as GL
from irrpy.video.backends.opengl._api import Functions, delete, fill, generate
from irrpy.video.backends.opengl._rigs import GLRig

# Attribute locations, as the vertex shaders declare them.
_POSITION, _NORMAL, _COLOR, _UV, _LIGHTMAP_UV, _WORLD, _MATERIAL = 0, 1, 2, 3, 4, 5, 8
_TANGENT, _BINORMAL = 12, 13  # A rig takes these over for its bones.


def _point(gl: Functions, location: int, floats: int | None, stride: int, offset: int, divisor: int) -> None:
    """Point an attribute at some floats, or for None at an ARGB colour."""
    size, kind = (floats, GL.FLOAT) if floats else (GL.BGRA, GL.UNSIGNED_BYTE)
    gl.EnableVertexAttribArray(location)
    gl.VertexAttribPointer(location, size, kind, floats is None, stride, offset)
    gl.VertexAttribDivisor(location, divisor)


def point_at_vertices(gl: Functions, layout: np.dtype[np.void], stride: int, posed: bool = False) -> None:
    """Read the vertex attributes from the bound buffer. A tangent equal to its binormal stands for none."""
    assert layout.fields is not None
    second_uv = "TCoords2" if "TCoords2" in layout.fields else "TCoords"
    has_tangents = "Tangent" in layout.fields and not posed
    for location, field, floats in (
        (_POSITION, "Pos", 3),
        (_NORMAL, "Normal", 3),
        (_COLOR, "Color", None),
        (_UV, "TCoords", 2),
        (_LIGHTMAP_UV, second_uv, 2),
        (_TANGENT, "Tangent" if has_tangents else "Normal", 3),
        (_BINORMAL, "Binormal" if has_tangents else "Normal", 3),
    ):
        _point(gl, location, floats, stride, layout.fields[field][1], 0)


def point_at_instances(gl: Functions, stride: int, offset: int, divisor: int) -> None:
    """Read the instance attributes from the bound buffer."""
    for row in range(3):
        _point(gl, _WORLD + row, 4, stride, offset + 16 * row, divisor)
    for color in range(4):
        _point(gl, _MATERIAL + color, None, stride, offset + 48 + 4 * color, divisor)


class GLGeometry:
    """A vertex array over a geometry's two buffers and the context's one buffer of instances."""

    def __init__(self, gl: Functions, instance_buffer: int) -> None:
        self._gl = gl
        self.name = generate(gl.GenVertexArrays)
        self._vertices, self._indices = generate(gl.GenBuffers), generate(gl.GenBuffers)
        self._layout: np.dtype[np.void] | None = None
        self._vertex_version = self._index_version = -1
        self._rig: GLRig | None = None
        self._filled = 0, 0  # Of an arena.
        gl.BindVertexArray(self.name)
        gl.BindBuffer(GL.ELEMENT_ARRAY_BUFFER, self._indices)
        gl.BindBuffer(GL.ARRAY_BUFFER, instance_buffer)
        point_at_instances(gl, 4 * INSTANCE_FLOATS, 0, 1)

    def bind(self, geometry: Geometry) -> None:
        """Bind the vertex array, and bring its buffers up to date."""
        gl = self._gl
        gl.BindVertexArray(self.name)
        if self._vertex_version != geometry.vertex_version:
            self._vertex_version, vertices = geometry.vertex_version, geometry.vertices
            gl.BindBuffer(GL.ARRAY_BUFFER, self._vertices)
            fill(gl, GL.ARRAY_BUFFER, vertices, GL.STREAM_DRAW if self._vertex_version else GL.STATIC_DRAW)
            if self._layout is None or self._layout != vertices.dtype:
                self._layout = vertices.dtype
                point_at_vertices(gl, vertices.dtype, vertices.itemsize)
        if self._index_version != geometry.index_version:
            self._index_version = geometry.index_version
            usage = GL.STREAM_DRAW if self._index_version else GL.STATIC_DRAW
            fill(gl, GL.ELEMENT_ARRAY_BUFFER, geometry.indices, usage)

    def top_up(self, arena: Arena) -> None:
        """Copy what has been added to an arena, after `bind`."""
        if self._filled != arena.filled:
            self._gl.BindBuffer(GL.ARRAY_BUFFER, self._vertices)
            halves = (GL.ARRAY_BUFFER, arena.vertices), (GL.ELEMENT_ARRAY_BUFFER, arena.indices)
            for (binding, array), first, end in zip(halves, self._filled, arena.filled, strict=True):
                added = array[first:end]
                self._gl.BufferSubData(binding, first * array.itemsize, added.nbytes, added.ctypes.data)
            self._filled = arena.filled

    def bind_rig(self, rig: Rig) -> None:
        """Bind the geometry's rig too, after `bind`."""
        self._rig = self._rig or GLRig(self._gl, rig)
        if rig.shapes.size:
            self._rig.shapes.bind()

    def delete(self) -> None:
        if self._rig:
            self._rig.delete()
        delete(self._gl.DeleteVertexArrays, self.name)
        delete(self._gl.DeleteBuffers, self._vertices, self._indices)
