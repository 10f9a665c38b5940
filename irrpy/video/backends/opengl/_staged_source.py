"""The GLSL of a pass of stages: straight-line code that calls the steps in `staged.vert.glsl`."""

import enum
import itertools
from pathlib import Path

from irrpy.video import _material_enums as enums
from irrpy.video.backends._staged import REPLACE, AlphaTest, Fogging, Staged

_FACTORS = {
    enums.EBF_ZERO: "0.0",
    enums.EBF_ONE: "1.0",
    enums.EBF_SRC_COLOR: "layer.rgb",
    enums.EBF_ONE_MINUS_SRC_COLOR: "(1.0 - layer.rgb)",
    enums.EBF_DST_COLOR: "rgb",
    enums.EBF_ONE_MINUS_DST_COLOR: "(1.0 - rgb)",
    enums.EBF_SRC_ALPHA: "layer.a",
    enums.EBF_ONE_MINUS_SRC_ALPHA: "(1.0 - layer.a)",
}
_TESTS = {AlphaTest.GT0: "layer.a > 0.0", AlphaTest.LT128: "layer.a < 0.5", AlphaTest.GE128: "layer.a >= 0.5"}
_FOG = "sqrt(clamp(fog_path.x * fog_path.y, 0.0, 1.0))"


def staged_sources(shading: Staged) -> tuple[str, str]:
    """Return the vertex and the fragment shader."""
    slots, units = itertools.count(2, 2), itertools.count()  # The first two constants are the fog's.

    def call(step: enum.Enum, *value: str) -> str:
        slot = next(slots)
        return f"{step.name.lower()}({', '.join([*value, f'constants[{slot}]', f'constants[{slot + 1}]'])})"

    def chain(value: str, steps: tuple[enum.Enum, ...]) -> str:
        for step in steps:
            value = call(step, value)
        return value

    varyings: dict[str, tuple[str, str]] = {}  # The type and the value of each.
    vertex = ["begin();", *(f"{call(step)};" for step in shading.deforms)]
    fragment = ["vec3 rgb = vec3(0.0);", "vec4 layer = vec4(1.0);"]
    for number, stage in enumerate(shading.stages):
        factors = ["vec4(1.0)"]
        if stage.textured:
            varyings[f"uv{number}"] = "vec2", chain("first_uv", stage.coordinates)
            factors.append(f"texture(textures[{next(units)}], uv{number})")
        if stage.colors:
            varyings[f"color{number}"] = "vec4", chain("vec4(1.0)", stage.colors)
            factors.append(f"color{number}")
        source, destination = (_FACTORS[factor] for factor in stage.blend)
        blended = (
            "layer.rgb" if stage.blend == REPLACE else f"min(layer.rgb * {source} + rgb * {destination}, 1.0)"
        )
        fragment.append(f"layer = {' * '.join(factors)};")
        if stage.test in _TESTS:
            fragment.append(f"if ({_TESTS[stage.test]}) rgb = {blended};{'' if number else ' else discard;'}")
        else:
            fragment.append(f"rgb = {blended};")

    if shading.fogging != Fogging.NONE:
        varyings["fog_path"], varyings["fog_color"] = (
            ("vec2", "vec2(fog_depth(), part_in_fog())"),
            ("vec3", "constants[0].rgb"),
        )
    if shading.fogging == Fogging.OVER:
        fragment.append(f"rgb = mix(rgb, fog_color, {_FOG});")
    result = (
        f"fog_color, {_FOG}"
        if shading.fogging == Fogging.ONLY
        else f"rgb, {'layer.a' if shading.keeps_alpha else '1.0'}"
    )
    fragment.append(f"fragment = vec4({result});")
    vertex += [f"{name} = {value};" for name, (_, value) in varyings.items()]
    vertex.append("place_at_infinity();" if shading.at_infinity else "place();")

    def source_of(head: str, direction: str, body: list[str]) -> str:
        declarations = [f"{direction} {kind} {name};" for name, (kind, _) in varyings.items()]
        return "\n".join(["#version 330 core", head, *declarations, "void main() {", *body, "}"])

    steps = f"#define CONSTANTS {next(slots)}\n{(Path(__file__).parent / 'staged.vert.glsl').read_text()}"
    samplers = f"uniform sampler2D textures[{max(next(units), 1)}];\nout vec4 fragment;"
    return source_of(steps, "out", vertex), source_of(samplers, "in", fragment)
