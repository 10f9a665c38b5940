"""Instancing for an OpenGL that runs on the CPU.

Such a renderer restarts its vertex pipeline for each instance, and sets up every triangle on one core. So
a kernel first drops the triangles that face away or fall between pixel centres, and the rest go as one
stream whose vertices each carry their instance. The shader is the same one, and so is the picture.
Geometry with a rig is posed by kernels before that.
"""

from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Floats, Ints
from irrpy.core._late import LateModule
from irrpy.video.backends._arena import MOST_INDICES, MOST_VERTICES
from irrpy.video.backends._posed_points import posed_points
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._state import INSTANCE_FLOATS, Cull, Environment, Primitive, Raster
from irrpy.video.backends.opengl import _constants as GL
from irrpy.video.backends.opengl._api import Functions, fill, generate
from irrpy.video.backends.opengl._geometry import point_at_instances, point_at_vertices

if TYPE_CHECKING:
    from irrpy.video.backends.opengl import _sieve_kernel as compiled
else:
    compiled = LateModule(f"{__name__}_kernel")

_FEWEST_INSTANCES = 16  # Below this, the fixed cost is not earned back.
_FEWEST_POSED_VERTICES = 400  # Likewise, over all the instances of a geometry with a rig.
_VERTICES = 8192  # Of one stream, which then stays in the cache. It is also the largest plain geometry taken.
_INDICES = 6 * _VERTICES
_WORTH_A_FLUSH = 1500  # Indices.
_HIDDEN_SIDE = {Cull.NONE: 0.0, Cull.BACK: 1.0, Cull.FRONT: -1.0}  # The sign of a culled triangle's area.


class Sieve:
    """Draws instances as streams of the triangles that may show."""

    def __init__(self, gl: Functions) -> None:
        self._gl = gl
        self._array = generate(gl.GenVertexArrays)
        self._vertex_buffer, self._layout = generate(gl.GenBuffers), (np.dtype([]), False)
        gl.BindVertexArray(self._array)
        gl.BindBuffer(GL.ELEMENT_ARRAY_BUFFER, generate(gl.GenBuffers))
        self._seen_from: tuple[object, ...] = ()
        self._indices, self._triangles = np.empty(_INDICES, np.uint32), np.empty(_INDICES // 3, np.int32)
        self._words = np.empty((0, 0), np.uint32)
        self._unflushed = 0

    @staticmethod
    def knows(raster: Raster) -> bool:
        """Return whether it can tell which triangles show."""
        return raster.fill == Primitive.TRIANGLES and raster.cull in _HIDDEN_SIDE

    @staticmethod
    def suits(raster: Raster, geometry: Geometry, primitive: Primitive, instances: int, posed: bool) -> bool:
        vertices = len(geometry.vertices)
        if posed:
            pays = instances * vertices >= _FEWEST_POSED_VERTICES
        else:
            pays = (
                instances >= _FEWEST_INSTANCES and vertices <= _VERTICES and len(geometry.indices) <= _INDICES
            )
        return pays and primitive == Primitive.TRIANGLES and Sieve.knows(raster)

    def aim(
        self,
        environment: Environment,
        viewport: tuple[int, int],
        cull: Cull,
        mirrored: bool,
        at_centres: bool,
    ) -> None:
        """Say what can show. `at_centres` means that a triangle does only if it covers a pixel's centre."""
        if self._seen_from != (environment, viewport):
            self._seen_from, self._to_pixels = (environment, viewport), environment.pixel_rows(*viewport)
        self._test = self._to_pixels, -_HIDDEN_SIDE[cull] if mirrored else _HIDDEN_SIDE[cull], at_centres

    def draw(
        self, geometry: Geometry, span: slice, instances: Floats, poses: Floats | None, normals: bool
    ) -> None:
        """Draw instances. `normals` says whether the shading reads those."""
        vertices, indices = geometry.vertices, geometry.indices[span]
        self._bind(vertices.dtype, poses is not None, len(vertices), len(indices))
        words = vertices.view(np.uint32).reshape(len(vertices), -1)
        test, kept = (*self._test, self._scratch, self._slots), (self._words, self._indices)
        if geometry.rig is None or poses is None:
            points = np.ascontiguousarray(vertices["Pos"].T)
            while len(instances):
                done = self._stream(*compiled.sift(points, words, indices, instances, *test, *kept))
                instances = instances[done:]
            return
        lists = self._triangles, self._sources
        for run, points in posed_points(words, geometry.rig, poses, normals):
            left = instances[run]
            while len(points):
                done = self._stream(*compiled.sift_posed(points, words, indices, left, *test, *lists, *kept))
                points, left = points[done:], left[done:]

    def draw_each(self, geometry: Geometry, ranges: Ints, instances: Floats) -> None:
        """Draw instances that each have a range of their own."""
        vertices = geometry.vertices
        self._bind(vertices.dtype, False, MOST_VERTICES, MOST_INDICES)
        words = vertices.view(np.uint32).reshape(len(vertices), -1)
        lists = self._slots, self._triangles, self._sources
        rest = *self._test, self._scratch, *lists, self._words, self._indices
        while len(instances):
            done = self._stream(*compiled.sift_each(words, geometry.indices, ranges, instances, *rest))
            ranges, instances = ranges[done:], instances[done:]

    def _stream(self, instances: int, vertices: int, indices: int) -> int:
        """Draw what a kernel has kept, and pass on its count of instances."""
        if indices:
            gl = self._gl
            fill(gl, GL.ARRAY_BUFFER, self._words[:vertices])
            fill(gl, GL.ELEMENT_ARRAY_BUFFER, self._indices[:indices])
            gl.DrawElementsInstanced(GL.TRIANGLES, indices, GL.UNSIGNED_INT, 0, 1)
            self._unflushed += indices
            if self._unflushed >= _WORTH_A_FLUSH:
                self._unflushed = 0
                gl.Flush()  # The other cores rasterise this stream while the next is sifted.
        return instances

    def _bind(self, layout: np.dtype[np.void], posed: bool, vertices: int, indices: int) -> None:
        """Bind the stream, and make room in it for at least one instance."""
        gl, stride = self._gl, layout.itemsize + 4 * INSTANCE_FLOATS
        gl.BindVertexArray(self._array)
        gl.BindBuffer(GL.ARRAY_BUFFER, self._vertex_buffer)
        if (layout, posed) != self._layout:
            self._layout = layout, posed
            point_at_vertices(gl, layout, stride, posed)
            point_at_instances(gl, stride, layout.itemsize, 0)
        shape = max(vertices, _VERTICES), stride // 4
        if self._words.shape != shape:
            self._words = np.empty(shape, np.uint32)
            self._scratch, self._slots = np.zeros((3, shape[0]), np.float32), np.empty(shape[0], np.int32)
            self._sources = np.empty(shape[0] + 1, np.int32)
        if len(self._indices) < indices:
            self._indices, self._triangles = np.empty(indices, np.uint32), np.empty(indices // 3, np.int32)
