"""GLSL programs: one for each kind of shading, compiled when first drawn."""

import ctypes
import math
from array import array
from collections.abc import Iterable, Iterator
from pathlib import Path

from irrpy.core._errors import DeviceError
from irrpy.video._enums import ELT_DIRECTIONAL, ELT_SPOT
from irrpy.video.backends._figures import MAX_TEXTURES, Figures
from irrpy.video.backends._physical import MetallicRoughness
from irrpy.video.backends._posing import Posing, Rig
from irrpy.video.backends._staged import MAX_STAGES
from irrpy.video.backends._state import MAX_LIGHTS, Classic, Environment, Fog, Light, Shading
from irrpy.video.backends.opengl import _constants as GL
from irrpy.video.backends.opengl._api import Functions
from irrpy.video.backends.opengl._physical_source import lamp_vectors, physical_head
from irrpy.video.backends.opengl._rigs import SHAPES_UNIT, TABLE_UNIT
from irrpy.video.backends.opengl._staged_source import staged_sources

_NO_CONE = (0.0, 0.0, 0.0, -2.0)  # No cosine is below -2.


def _floats(values: Iterable[float]) -> bytes:
    return array("f", values).tobytes()


def _light_vectors(light: Light) -> Iterator[float]:
    x, y, z = light.direction
    if light.kind == ELT_DIRECTIONAL:
        yield from (-x, -y, -z, 0.0, *_NO_CONE, 1.0, 0.0, 0.0, 0.0)
    elif light.kind == ELT_SPOT and light.cone_degrees < 180:
        edge = math.cos(math.radians(light.cone_degrees))
        yield from (*light.position, 1.0, x, y, z, edge, *light.attenuation, light.falloff)
    else:
        yield from (*light.position, 1.0, *_NO_CONE, *light.attenuation, 0.0)
    yield from (*light.ambient, 0.0, *light.diffuse, 0.0, *light.specular, 0.0)


def _fog_vectors(fog: Fog) -> tuple[float, ...]:
    steepness = 1 / (fog.end - fog.start) if fog.end != fog.start else 1.0
    return *fog.color, fog.kind, fog.end, steepness, fog.density, fog.radial


def _link(gl: Functions, vertex_source: str, fragment_source: str) -> int:
    program: int = gl.CreateProgram()
    log, logs = ctypes.create_string_buffer(4096), []
    for stage, source in ((GL.VERTEX_SHADER, vertex_source), (GL.FRAGMENT_SHADER, fragment_source)):
        shader = gl.CreateShader(stage)
        gl.ShaderSource(shader, 1, ctypes.byref(ctypes.c_char_p(source.encode())), None)
        gl.CompileShader(shader)
        gl.GetShaderInfoLog(shader, len(log), None, log)
        logs.append(log.value)
        gl.AttachShader(program, shader)
        gl.DeleteShader(shader)
    gl.LinkProgram(program)
    linked = ctypes.c_int()
    gl.GetProgramiv(program, GL.LINK_STATUS, ctypes.byref(linked))
    if not linked:
        gl.GetProgramInfoLog(program, len(log), None, log)
        report = b"".join([*logs, log.value]).decode(errors="replace")
        raise DeviceError(f"this OpenGL driver rejected one of irrpy's shaders; try a newer one.\n{report}")
    return program


def _classic_sources(shading: Classic) -> tuple[str, str]:
    defines = {field.upper(): int(value) for field, value in shading._asdict().items()}
    interpolation = "flat" if shading.flat else "smooth"
    lines = (f"#define {name} {value}\n" for name, value in {**defines, "MAX_LIGHTS": MAX_LIGHTS}.items())
    head = f"#version 330 core\n#define INTERPOLATION {interpolation}\n{''.join(lines)}"
    return _read("classic", head, fogs=True)


def _figure_sources(shading: Figures) -> tuple[str, str]:
    each = " ".join(f"DO({slot})" for slot in range(shading.slots))
    defines = f"MAX_TEXTURES {MAX_TEXTURES}", f"SLOTS {shading.slots}", f"EACH_SLOT(DO) {each}"
    return _read("figures", "#version 330 core\n" + "".join(f"#define {line}\n" for line in defines))


def _read(name: str, head: str, fogs: bool = False) -> tuple[str, str]:
    return head + _glsl(f"{name}.vert"), head + (_glsl("fog") if fogs else "") + _glsl(f"{name}.frag")


def _glsl(name: str) -> str:
    return Path(__file__).with_name(f"{name}.glsl").read_text()


def _sources(shading: Shading) -> tuple[str, str]:
    if isinstance(shading, Classic):
        return _classic_sources(shading)
    if isinstance(shading, MetallicRoughness):
        return _read("physical", physical_head(shading) + _glsl("srgb"), fogs=True)
    return _figure_sources(shading) if isinstance(shading, Figures) else staged_sources(shading)


def _with_posing(vertex_source: str, posing: Posing) -> str:
    """Put the function `pose` after a vertex shader's first line, which names the version."""
    version, rest = vertex_source.split("\n", 1)
    defines = (f"#define {field.upper()} {int(value)}" for field, value in posing._asdict().items())
    return "\n".join([version, *defines, _glsl("posing.vert"), rest])


class Program:
    """A linked program, which remembers the uniforms that it has. It is left in use."""

    def __init__(self, gl: Functions, shading: Shading, posing: Posing) -> None:
        self._gl = gl
        vertex_source, fragment_source = _sources(shading)
        self.name = _link(gl, _with_posing(vertex_source, posing), fragment_source)
        gl.UseProgram(self.name)
        for unit in range(MAX_STAGES):
            gl.Uniform1i(self._locate(f"textures[{unit}]"), unit)
        gl.Uniform1i(self._locate("pose_table"), TABLE_UNIT)
        gl.Uniform1i(self._locate("pose_shapes"), SHAPES_UNIT)
        self._pose_row, self._pose_counts = self._locate("pose_row"), self._locate("pose_counts")
        self._camera, self._constants = self._locate("camera"), self._locate("constants")
        self._lights, self._lamps, self._fog = map(self._locate, ("lights", "lamps", "fog"))
        self._seconds, self._viewport = self._locate("seconds"), self._locate("viewport")
        self.environment: Environment | None = None
        self.upside_down = False
        self.viewport_size = (0, 0)
        self.constants: tuple[float, ...] = ()

    def set_environment(self, environment: Environment, upside_down: bool) -> None:
        self.environment, self.upside_down = environment, upside_down
        projection = environment.projection
        if upside_down:
            projection = tuple(-cell if index % 4 == 1 else cell for index, cell in enumerate(projection))
        self._gl.UniformMatrix4fv(self._camera, 2, False, _floats(environment.view + projection))
        if self._lights >= 0:
            vectors = [part for light in environment.lights for part in _light_vectors(light)]
            self._set_vectors(self._lights, (*environment.ambient, len(environment.lights), *vectors))
        if self._lamps >= 0:
            self._set_vectors(self._lamps, lamp_vectors(environment))
        if self._seconds >= 0:
            self._gl.Uniform1f(self._seconds, environment.seconds)
        if self._fog >= 0:
            self._set_vectors(self._fog, _fog_vectors(environment.fog))

    def set_viewport_size(self, size: tuple[int, int]) -> None:
        self.viewport_size = size
        self._set_vectors(self._viewport, (*size, 0.0, 0.0))

    def set_constants(self, constants: tuple[float, ...]) -> None:
        self.constants = constants
        self._set_vectors(self._constants, constants)

    def set_rig(self, rig: Rig, columns: int) -> None:
        self._gl.Uniform4i(self._pose_row, columns // 4, rig.shapes_at // 4, rig.bones_at // 4, 0)
        self._gl.Uniform4i(self._pose_counts, len(rig.shapes), rig.shapes.shape[2], 0, 0)

    def _set_vectors(self, location: int, values: tuple[float, ...]) -> None:
        self._gl.Uniform4fv(location, len(values) // 4, _floats(values))

    def _locate(self, uniform: str) -> int:
        return int(self._gl.GetUniformLocation(self.name, uniform.encode()))
