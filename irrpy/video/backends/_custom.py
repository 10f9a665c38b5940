"""Shading by a program's own GLSL. Only a back end with `EVDF_ARB_GLSL` is given any."""

from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from irrpy.video._primitive_enums import E_PRIMITIVE_TYPE

LAYERS = 4


class Source(NamedTuple):
    """The text of one stage, and what an error calls it."""

    name: str
    text: str


class Amplifier(NamedTuple):
    """A geometry shader, and what it takes and makes if its text does not say."""

    source: Source
    takes: E_PRIMITIVE_TYPE
    makes: E_PRIMITIVE_TYPE
    most_vertices: int


class Uniform(NamedTuple):
    """A uniform of `length` elements, each of `width` numbers. Booleans and samplers are whole numbers."""

    type_name: str
    width: int
    length: int
    typecode: str  # Of the `array` module: "f", "i" or "I".
    is_array: bool


@dataclass(eq=False)
class Shader:
    """The stages of a program, and the values of its uniforms, which last from draw to draw.

    A stage that is None does the plain thing: light at the vertices, or one texture and fog.
    """

    vertex: Source | None
    pixel: Source | None
    geometry: Amplifier | None
    values: dict[str, bytes] = field(default_factory=dict)  # Each is whole elements, from the first.


class Custom(NamedTuple):
    """A shader, and what is done around it.

    It has a texture for each of the `LAYERS`. Its constants are the alpha reference, the shininess and the
    two parameters; whether it is lit, normalized, textured and fogged; the `E_COLOR_MATERIAL` and three
    unused; then for each layer two rows (u, v, 1, unused) of a coordinate matrix.
    """

    shader: Shader
    flat: bool = False
    alpha_test: bool = False
    on_screen: bool = False  # Then the matrix from a mesh to clip space is the identity.


class Compiler(Protocol):
    """What a back end with `EVDF_ARB_GLSL` also does."""

    def compile(self, shading: Custom) -> dict[str, Uniform]:
        """Return the uniforms that a shader declares and uses. Raises `ShaderError`."""
