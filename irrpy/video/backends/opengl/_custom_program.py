"""A program's own shader, linked for one kind of draw."""

import ctypes
import functools
from collections.abc import Callable, Iterator

from irrpy.core._cells import IDENTITY, invert, multiply
from irrpy.core._errors import ShaderError
from irrpy.video.backends._custom import LAYERS, Custom, Uniform
from irrpy.video.backends._posing import Posing
from irrpy.video.backends._state import Environment, Primitive
from irrpy.video.backends._targets import MAX_OUTPUTS
from irrpy.video.backends.opengl import _constants as GL
from irrpy.video.backends.opengl._api import Functions
from irrpy.video.backends.opengl._custom_source import custom_sources, stages_of
from irrpy.video.backends.opengl._dialect import SPARED
from irrpy.video.backends.opengl._epilogues import outputs_of
from irrpy.video.backends.opengl._linking import RejectedError, link
from irrpy.video.backends.opengl._programs import Program, floats
from irrpy.video.backends.opengl._reports import explain

# The uniforms of posing and of the epilogues. All others of irrpy's begin with "irr_" here.
_SHARED = "pose_table pose_shapes pose_row pose_counts clip_planes first_id strength_channels"
_TAKEN = {GL.POINTS: Primitive.POINTS, GL.LINES: Primitive.LINES, GL.TRIANGLES: Primitive.TRIANGLES}

# By GL's number: a type's name, its numbers, their typecode, and the end of its setter's name.
_TYPES = {
    GL.SAMPLER_2D: ("sampler2D", 1, "i", "1iv"),
    **{
        number: (f"{prefix}vec{width}" if width > 1 else scalar, width, typecode, f"{width}{letters}v")
        for scalar, prefix, typecode, letters, numbers in (
            ("float", "", "f", "f", GL.FLOAT_TYPES),
            ("int", "i", "i", "i", GL.INT_TYPES),
            ("bool", "b", "i", "i", GL.BOOL_TYPES),
            ("uint", "u", "I", "ui", GL.UNSIGNED_TYPES),
        )
        for width, number in enumerate(numbers, 1)
    },
    **{
        number: (f"mat{shape}", int(shape[0]) * int(shape[-1]), "f", f"Matrix{shape}fv")
        for shape, number in GL.MATRIX_TYPES.items()
    },
}


class CustomProgram(Program):
    """It has the shader's own uniforms too, and catches up with their values."""

    def __init__(self, gl: Functions, shading: Custom, posing: Posing, clip_planes: int, ids: bool) -> None:
        sources = custom_sources(shading, posing, clip_planes, ids)
        outputs = outputs_of(sources["pixel"])
        try:
            name = link(gl, sources, {each.name: at for at, each in enumerate(outputs)})
        except RejectedError as rejected:
            raise explain(rejected, stages_of(shading.shader)) from None
        super().__init__(gl, name)
        for layer in range(LAYERS):
            gl.Uniform1i(self._locate(f"Texture{layer}"), layer)
        self._matrices = [
            self._locate(each) for each in ("View", "Projection", "ViewProjection", "unprojection")
        ]
        self._target = self._locate("target")
        self._aimed_at = (False, 0)

        items = (f"{each.name}{index}" for each in outputs for index in _indices(each.is_array))
        self.outputs = tuple({gl.GetFragDataLocation(name, item.encode()) for item in items} - {-1})
        self._takes = _TAKEN.get(self._ask(GL.GEOMETRY_INPUT_TYPE), 0) if "geometry" in sources else None
        self.uniforms: dict[str, Uniform] = {}
        self._setters: dict[str, Callable[[bytes], None]] = {}
        for found in self._own_uniforms():
            self._note(*found)
        self._values, self._sent = shading.shader.values, dict[str, bytes]()

    def set_environment(self, environment: Environment, upside_down: bool) -> None:
        super().set_environment(environment, upside_down)
        view, projection = environment.view, environment.projection
        matrices = view, projection, multiply(projection, view), invert(projection) or IDENTITY
        for location, cells in zip(self._matrices, matrices, strict=True):
            self._gl.UniformMatrix4fv(location, 1, False, floats(cells))

    def prepare(self, primitive: Primitive, target_height: int) -> None:
        """Get ready for a draw, in use and with its environment set."""
        if self._takes not in (None, primitive):
            raise ShaderError(f"this geometry shader cannot take {primitive.name.lower()}: see its inType")
        if self._aimed_at != (self.upside_down, target_height):
            self._aimed_at = self.upside_down, target_height
            self._set_vectors(self._target, (-1.0 if self.upside_down else 1.0, target_height, 0.0, 0.0))
        if self._values != self._sent:
            for name, data in self._values.items() - self._sent.items():
                if name in self._setters:
                    self._setters[name](data)
            self._sent = self._values.copy()

    def _own_uniforms(self) -> Iterator[tuple[str, int, int]]:
        """Yield the name, the type and the length of each."""
        name, kind, length = ctypes.create_string_buffer(1024), ctypes.c_uint(), ctypes.c_int()
        for index in range(self._ask(GL.ACTIVE_UNIFORMS)):
            found = len(name), None, ctypes.byref(length), ctypes.byref(kind), name
            self._gl.GetActiveUniform(self.name, index, *found)
            text = name.value.decode()
            if not text.startswith(("irr_", "gl_")) and text.removesuffix("[0]") not in _SHARED.split():
                yield text, kind.value, length.value

    def _note(self, declared: str, kind: int, length: int) -> None:
        location = self._gl.GetUniformLocation(self.name, declared.encode())
        name = declared.removesuffix("[0]").removesuffix(SPARED)
        if kind not in _TYPES or location < 0:
            raise ShaderError(
                f"irrpy cannot set the uniform {name!r}: it must be a number, a vector, a matrix or a "
                "sampler2D, outside any uniform block"
            )
        type_name, width, typecode, setter = _TYPES[kind]
        self.uniforms[name] = Uniform(type_name, width, length, typecode, declared.endswith("[0]"))
        self._setters[name] = functools.partial(self._gl.uniform_setter(setter), location, 4 * width)

    def _ask(self, what: int) -> int:
        answer = ctypes.c_int()
        self._gl.GetProgramiv(self.name, what, ctypes.byref(answer))
        return answer.value

    def _locate(self, uniform: str) -> int:
        return super()._locate(uniform if uniform in _SHARED.split() else f"irr_{uniform}")


def _indices(is_array: bool) -> list[str]:
    return [f"[{index}]" for index in range(MAX_OUTPUTS)] if is_array else [""]
