"""Drawing a range of a geometry for each instance, as a graphics card likes it: from a buffer of commands."""

import numpy as np

from irrpy.core._arrays import Floats, Ints
from irrpy.video.backends._arena import FIRST_INDEX, FIRST_VERTEX, INDEX_COUNT
from irrpy.video.backends.opengl import _constants as GL
from irrpy.video.backends.opengl._api import Functions, fill, generate

_NEEDED = {"GL_ARB_multi_draw_indirect", "GL_ARB_base_instance"}  # Both are part of OpenGL 4.3.


def _commands(ranges: Ints) -> Ints:
    """Return a command for each run of equal ranges: indices, instances, and the first of all three."""
    starts = ranges[:, FIRST_INDEX]
    edges = np.flatnonzero(np.concatenate([[True], starts[1:] != starts[:-1], [True]]))
    commands: Ints = ranges.take(edges[:-1], axis=0).take((INDEX_COUNT, 0, FIRST_INDEX, FIRST_VERTEX, 0), 1)
    commands[:, 1], commands[:, 4] = edges[1:] - edges[:-1], edges[:-1]
    return commands


class RangeDrawer:
    """Makes one GL call of it, or with an older OpenGL, such as that of macOS, two for each range."""

    def __init__(self, gl: Functions, instance_buffer: int) -> None:
        self._gl, self._instance_buffer = gl, instance_buffer
        self._is_indirect = gl.extensions() >= _NEEDED
        if self._is_indirect:
            gl.BindBuffer(GL.DRAW_INDIRECT_BUFFER, generate(gl.GenBuffers))

    def draw(self, ranges: Ints, instances: Floats) -> None:
        """Draw from the bound vertex array. The buffer of instances is overwritten."""
        gl, commands = self._gl, _commands(ranges)
        gl.BindBuffer(GL.ARRAY_BUFFER, self._instance_buffer)
        if self._is_indirect:
            fill(gl, GL.ARRAY_BUFFER, instances)
            fill(gl, GL.DRAW_INDIRECT_BUFFER, commands)
            gl.MultiDrawElementsIndirect(GL.TRIANGLES, GL.UNSIGNED_INT, 0, len(commands), 0)
            return
        address, size = instances.ctypes.data, instances.strides[0]
        for count, copies, first_index, first_vertex, first in commands.tolist():
            gl.BufferData(GL.ARRAY_BUFFER, size * copies, address + size * first, GL.STREAM_DRAW)
            gl.DrawElementsInstancedBaseVertex(
                GL.TRIANGLES, count, GL.UNSIGNED_INT, 4 * first_index, copies, first_vertex
            )
