"""Occlusion queries."""

import ctypes

from irrpy.video.backends.opengl import _constants as GL
from irrpy.video.backends.opengl._api import Functions, delete, generate


class GLQuery:
    """Counts the samples that pass the depth test."""

    def __init__(self, gl: Functions) -> None:
        self._gl, self._name = gl, generate(gl.GenQueries)
        self._samples_per_pixel = 1

    def begin(self, samples_per_pixel: int) -> None:
        self._samples_per_pixel = samples_per_pixel
        self._gl.BeginQuery(GL.SAMPLES_PASSED, self._name)

    def pixels(self, wait: bool) -> int | None:
        if not wait and not self._ask(GL.QUERY_RESULT_AVAILABLE):
            return None
        return -(-self._ask(GL.QUERY_RESULT) // self._samples_per_pixel)

    def delete(self) -> None:
        delete(self._gl.DeleteQueries, self._name)

    def _ask(self, question: int) -> int:
        answer = ctypes.c_uint()
        self._gl.GetQueryObjectuiv(self._name, question, ctypes.byref(answer))
        return answer.value
