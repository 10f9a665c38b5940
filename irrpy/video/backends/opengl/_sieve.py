"""Instancing for an OpenGL that runs on the CPU.

Such a renderer restarts its vertex pipeline for each instance, and sets up every triangle on one core. So
a kernel first drops the triangles that face away or fall between pixel centres, and the rest go as one
stream whose vertices each carry their instance. The shader is the same one, and so is the picture.
"""

from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Floats
from irrpy.core._cells import transpose
from irrpy.core._late import LateModule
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
_VERTICES = 8192  # Of one stream, which then stays in the cache. It is also the largest geometry taken.
_INDICES = 6 * _VERTICES
_HIDDEN_SIDE = {Cull.NONE: 0.0, Cull.BACK: 1.0, Cull.FRONT: -1.0}  # The sign of a culled triangle's area.


class Sieve:
    """Draws instances as streams of the triangles that may show."""

    def __init__(self, gl: Functions) -> None:
        self._gl = gl
        self._array = generate(gl.GenVertexArrays)
        self._vertex_buffer, self._layout = generate(gl.GenBuffers), np.dtype([])
        gl.BindVertexArray(self._array)
        gl.BindBuffer(GL.ELEMENT_ARRAY_BUFFER, generate(gl.GenBuffers))
        self._seen_from: tuple[object, ...] = ()
        self._indices = np.empty(_INDICES, np.uint32)
        self._scratch, self._slots = np.empty((2, _VERTICES), np.float32), np.empty(_VERTICES, np.int32)

    @staticmethod
    def suits(raster: Raster, geometry: Geometry, primitive: Primitive, instances: int) -> bool:
        return (
            instances >= _FEWEST_INSTANCES
            and primitive == raster.fill == Primitive.TRIANGLES
            and raster.cull in _HIDDEN_SIDE
            and len(geometry.vertices) <= _VERTICES
            and len(geometry.indices) <= _INDICES
        )

    def draw(
        self,
        environment: Environment,
        cull: Cull,
        geometry: Geometry,
        span: slice,
        instances: Floats,
        viewport: tuple[int, int],
        at_centres: bool,
    ) -> None:
        """Draw instances. `at_centres` says that a triangle shows only if it covers a pixel's centre."""
        gl, vertices = self._gl, geometry.vertices
        self._bind(vertices.dtype)
        words = vertices.view(np.uint32).reshape(len(vertices), -1)
        source = np.ascontiguousarray(vertices["Pos"].T), words, geometry.indices[span]
        if self._seen_from != (environment, viewport):
            with np.errstate(all="ignore"):
                self._to_pixels = np.array(transpose(environment.to_pixels(*viewport)), np.float32).reshape(
                    4, 4
                )
            self._seen_from = environment, viewport
        test = self._to_pixels, _HIDDEN_SIDE[cull], at_centres
        while len(instances):
            done, vertex_count, index_count = compiled.sift(
                *source, instances, *test, self._scratch, self._slots, self._words, self._indices
            )
            instances = instances[done:]
            if index_count:
                fill(gl, GL.ARRAY_BUFFER, self._words[:vertex_count])
                fill(gl, GL.ELEMENT_ARRAY_BUFFER, self._indices[:index_count])
                gl.DrawElementsInstanced(GL.TRIANGLES, index_count, GL.UNSIGNED_INT, 0, 1)
                gl.Flush()  # The other cores rasterise this stream while the next is sifted.

    def _bind(self, layout: np.dtype[np.void]) -> None:
        gl = self._gl
        gl.BindVertexArray(self._array)
        gl.BindBuffer(GL.ARRAY_BUFFER, self._vertex_buffer)
        if layout != self._layout:
            self._layout, stride = layout, layout.itemsize + 4 * INSTANCE_FLOATS
            self._words = np.empty((_VERTICES, stride // 4), np.uint32)
            point_at_vertices(gl, layout, stride)
            point_at_instances(gl, stride, layout.itemsize, 0)
