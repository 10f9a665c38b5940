"""Rigs and tables of poses in GL buffers, as `posing.vert.glsl` reads them."""

import numpy as np

from irrpy.core._arrays import Array, Floats
from irrpy.video.backends._posing import Rig
from irrpy.video.backends.opengl import _constants as GL
from irrpy.video.backends.opengl._api import Functions, delete, fill, generate

# Beyond the 16 that a fragment shader is sure to have, and within the 48 that a program is.
TABLE_UNIT, SHAPES_UNIT = 16, 17
_SKIN = 12  # The first attribute location.


class FloatBuffer:
    """Floats that a shader fetches four at a time, from one texture unit."""

    def __init__(self, gl: Functions, unit: int) -> None:
        self._gl, self._unit = gl, unit
        self._texture, self._buffer = generate(gl.GenTextures), generate(gl.GenBuffers)

    def bind(self) -> None:
        self._gl.ActiveTexture(GL.TEXTURE0 + self._unit)
        self._gl.BindTexture(GL.TEXTURE_BUFFER, self._texture)

    def fill(self, floats: Array, usage: int = GL.STREAM_DRAW) -> None:
        gl = self._gl
        gl.BindBuffer(GL.TEXTURE_BUFFER, self._buffer)
        fill(gl, GL.TEXTURE_BUFFER, floats, usage)
        self.bind()
        gl.TexBuffer(GL.TEXTURE_BUFFER, GL.RGBA32F, self._buffer)

    def delete(self) -> None:
        delete(self._gl.DeleteTextures, self._texture)
        delete(self._gl.DeleteBuffers, self._buffer)


class GLRig:
    """A rig's shapes, and its skin as attributes of the vertex array that is bound when it is made."""

    def __init__(self, gl: Functions, rig: Rig) -> None:
        self._gl = gl
        self.shapes, self._skin = FloatBuffer(gl, SHAPES_UNIT), generate(gl.GenBuffers)
        if rig.shapes.size:
            self.shapes.fill(_texels(rig.shapes), GL.STATIC_DRAW)
        if rig.bones.size:
            fours = len(rig.bones), -1, 4
            skin = np.stack([rig.bones.astype(np.float32).reshape(fours), rig.weights.reshape(fours)], 2)
            gl.BindBuffer(GL.ARRAY_BUFFER, self._skin)
            fill(gl, GL.ARRAY_BUFFER, skin, GL.STATIC_DRAW)
            for vector in range(2 * skin.shape[1]):
                gl.EnableVertexAttribArray(_SKIN + vector)
                gl.VertexAttribPointer(_SKIN + vector, 4, GL.FLOAT, False, skin[0].nbytes, 16 * vector)

    def delete(self) -> None:
        self.shapes.delete()
        delete(self._gl.DeleteBuffers, self._skin)


def _texels(shapes: Floats) -> Floats:
    count, _, vertices = shapes.shape
    texels = np.zeros((count, vertices, 2, 4), np.float32)
    texels[..., :3] = shapes.reshape(count, 2, 3, vertices).transpose(0, 3, 1, 2)
    return texels
