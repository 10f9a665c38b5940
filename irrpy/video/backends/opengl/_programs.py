"""GLSL programs: one for each kind of shading, compiled when first drawn."""

from array import array
from collections.abc import Iterable

from irrpy.core._errors import DeviceError
from irrpy.video.backends._ids import strength_channels
from irrpy.video.backends._lamps import lamp_numbers
from irrpy.video.backends._posing import Posing, Rig
from irrpy.video.backends._staged import MAX_STAGES
from irrpy.video.backends._state import Blend, Environment, StockShading
from irrpy.video.backends.opengl._api import Functions
from irrpy.video.backends.opengl._epilogues import clip_vectors, with_clip_planes, with_ids
from irrpy.video.backends.opengl._linking import RejectedError, link
from irrpy.video.backends.opengl._rigs import SHAPES_UNIT, TABLE_UNIT
from irrpy.video.backends.opengl._shadow_source import (
    ATLAS_UNIT,
    SHADOW_UNIFORMS,
    shadow_vectors,
    with_shadows,
)
from irrpy.video.backends.opengl._sources import sources
from irrpy.video.backends.opengl._uniforms import fog_vectors, light_vectors


def floats(values: Iterable[float]) -> bytes:
    return array("f", values).tobytes()


def link_stock(
    gl: Functions, shading: StockShading, posing: Posing, clip_planes: int, ids: bool, maps: int
) -> int:
    """Return the name of a new program for one of irrpy's own kinds of shading."""
    vertex_source, fragment_source = sources(shading, posing)
    if maps:
        vertex_source, fragment_source = with_shadows(vertex_source, fragment_source, maps)
    if clip_planes:
        vertex_source = with_clip_planes(vertex_source, clip_planes)
    if ids:
        vertex_source, fragment_source = with_ids(vertex_source, fragment_source)
    try:
        return link(gl, {"vertex": vertex_source, "pixel": fragment_source})
    except RejectedError as report:
        advice = "this OpenGL driver rejected one of irrpy's shaders; try a newer one"
        raise DeviceError(f"{advice}.\n{report}") from None


class Program:
    """A linked program, which remembers the uniforms that it has. It is left in use."""

    outputs: tuple[int, ...] = (0,)  # The targets that it has a colour for.

    def __init__(self, gl: Functions, name: int) -> None:
        self._gl, self.name = gl, name
        gl.UseProgram(self.name)
        for unit in range(MAX_STAGES):
            gl.Uniform1i(self._locate(f"textures[{unit}]"), unit)
        gl.Uniform1i(self._locate("pose_table"), TABLE_UNIT)
        gl.Uniform1i(self._locate("pose_shapes"), SHAPES_UNIT)
        gl.Uniform1i(self._locate("shadow_atlas"), ATLAS_UNIT)
        self._shadows = [self._locate(uniform) for uniform in SHADOW_UNIFORMS]
        self._pose_row, self._pose_counts = self._locate("pose_row"), self._locate("pose_counts")
        self._camera, self._constants = self._locate("camera"), self._locate("constants")
        self._lights, self._lamps, self._fog = map(self._locate, ("lights", "lamps", "fog"))
        self._seconds, self._viewport = self._locate("seconds"), self._locate("viewport")
        self._clip_planes = self._locate("clip_planes")
        self._first_id, self._strength_channels = self._locate("first_id"), self._locate("strength_channels")
        self.environment: Environment | None = None
        self.upside_down = False
        self.viewport_size = (0, 0)
        self.constants: tuple[float, ...] = ()

    def set_environment(self, environment: Environment, upside_down: bool) -> None:
        self.environment, self.upside_down = environment, upside_down
        projection = environment.projection
        if upside_down:
            projection = tuple(-cell if index % 4 == 1 else cell for index, cell in enumerate(projection))
        self._gl.UniformMatrix4fv(self._camera, 2, False, floats(environment.view + projection))
        if self._lights >= 0:
            self._set_vectors(self._lights, light_vectors(environment))
        if self._lamps >= 0:
            self._set_vectors(self._lamps, lamp_numbers(environment))
        if self._seconds >= 0:
            self._gl.Uniform1f(self._seconds, environment.seconds)
        if self._fog >= 0:
            self._set_vectors(self._fog, fog_vectors(environment.fog))
        if environment.shadows and max(self._shadows) >= 0:
            for location, vectors in zip(
                self._shadows, shadow_vectors(environment, environment.shadows), strict=True
            ):
                self._set_vectors(location, vectors)
        if self._clip_planes >= 0:
            planes = clip_vectors(environment.clip_planes, environment.view, projection)
            self._set_vectors(self._clip_planes, planes)

    def set_ids(self, first: int, blend: Blend | None) -> None:
        self._gl.Uniform1i(self._first_id, first)
        self._set_vectors(self._strength_channels, strength_channels(blend))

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
        self._gl.Uniform4fv(location, len(values) // 4, floats(values))

    def _locate(self, uniform: str) -> int:
        return int(self._gl.GetUniformLocation(self.name, uniform.encode()))
