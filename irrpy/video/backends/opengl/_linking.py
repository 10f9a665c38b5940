"""Compiling and linking."""

import ctypes
from collections.abc import Mapping

from irrpy.video.backends.opengl import _constants as GL
from irrpy.video.backends.opengl._api import Functions

_STAGES = {"vertex": GL.VERTEX_SHADER, "geometry": GL.GEOMETRY_SHADER, "pixel": GL.FRAGMENT_SHADER}


class RejectedError(Exception):
    """The driver's report on a stage, or with None for `stage` on how they fit together."""

    def __init__(self, stage: str | None, log: bytes) -> None:
        super().__init__(log.decode(errors="replace").strip())
        self.stage = stage


def link(gl: Functions, sources: Mapping[str, str], outputs: Mapping[str, int] = {}) -> int:
    """Return a new program of stages by their names, with some outputs at given places."""
    program: int = gl.CreateProgram()
    log, succeeded = ctypes.create_string_buffer(8192), ctypes.c_int()
    for stage, source in sources.items():
        shader = gl.CreateShader(_STAGES[stage])
        gl.ShaderSource(shader, 1, ctypes.byref(ctypes.c_char_p(source.encode())), None)
        gl.CompileShader(shader)
        gl.GetShaderiv(shader, GL.COMPILE_STATUS, ctypes.byref(succeeded))
        gl.GetShaderInfoLog(shader, len(log), None, log)
        gl.AttachShader(program, shader)
        gl.DeleteShader(shader)
        if not succeeded:
            gl.DeleteProgram(program)
            raise RejectedError(stage, log.value)
    for output, location in outputs.items():
        gl.BindFragDataLocation(program, location, output.encode())
    gl.LinkProgram(program)
    gl.GetProgramiv(program, GL.LINK_STATUS, ctypes.byref(succeeded))
    if not succeeded:
        gl.GetProgramInfoLog(program, len(log), None, log)
        gl.DeleteProgram(program)
        raise RejectedError(None, log.value)
    return program
