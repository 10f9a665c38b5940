"""The whole text of each stage of a program's own shader."""

import re

from irrpy.core._errors import ShaderError
from irrpy.video import _primitive_enums as primitives
from irrpy.video.backends._custom import LAYERS, Amplifier, Custom, Shader, Source
from irrpy.video.backends._posing import Posing
from irrpy.video.backends._state import MAX_LIGHTS
from irrpy.video.backends._targets import MAX_OUTPUTS
from irrpy.video.backends.opengl._dialect import translate, without_comments
from irrpy.video.backends.opengl._epilogues import with_alpha_test, with_clip_planes, with_ids
from irrpy.video.backends.opengl._sources import glsl, posing_source

_MAIN = re.compile(r"\bvoid\s+main\b")
_OF_THE_NODE = re.compile(
    r"\b(?:irr_(?:World|NormalMatrix|(?:Ambient|Diffuse|Emissive|Specular)Color)"
    r"|gl_(?:ModelView|NormalMatrix|(?:Front|Back)(?:Material|Light)))"
)
_MOST_COORDINATES = 8
PRELUDE_LINE = 30000  # Far from the lines of a program, so that a report tells them apart.
_FAMILIES = {  # What a geometry shader calls a kind of primitive, coming in and going out.
    primitives.EPT_POINTS: ("points", "points"),
    primitives.EPT_LINES: ("lines", "line_strip"),
    primitives.EPT_LINE_STRIP: ("lines", "line_strip"),
    primitives.EPT_LINE_LOOP: ("lines", "line_strip"),
}
_TRIANGLES = "triangles", "triangle_strip"
_ENDS = {
    "vertex": "void main() { irr_begin(); irr_main(); irr_finish(); }",
    "geometry": "void irr_emit() { vec4 at = gl_Position; irr_finish(); EmitVertex(); gl_Position = at; }\n"
    "void main() { irr_begin(); irr_main(); }",
}


def stages_of(shader: Shader) -> dict[str, Source]:
    """Return what the program wrote, or else the plain stage."""
    fog = re.sub(r"\bfog\[", "irr_fog[", glsl("fog").replace("uniform vec4 fog[2];", ""))
    return {
        "vertex": shader.vertex or Source("irrpy's plain vertex shader", glsl("plain.vert")),
        **({"geometry": shader.geometry.source} if shader.geometry else {}),
        "pixel": shader.pixel or Source("irrpy's plain pixel shader", fog + glsl("plain.frag")),
    }


def custom_sources(shading: Custom, posing: Posing, clip_planes: int, ids: bool) -> dict[str, str]:
    """Return each stage between irrpy's names and its epilogues. Its own lines are numbered from 1."""
    shader = shading.shader
    texts = {stage: _code_of(source) for stage, source in stages_of(shader).items()}
    last = "geometry" if shader.geometry else "vertex"
    defines = {
        "LAYERS": LAYERS,
        "MAX_LIGHTS": MAX_LIGHTS,
        "ON_SCREEN": int(shading.on_screen),
        "INTERPOLATION": "flat" if shading.flat else "smooth",
        "SKINNED": int(posing.influences > 1),
        "COORDINATES": max(2, _length_of(r"gl_TexCoord(?:In\s*\[[^]]*\])?", "".join(texts.values()))),
        "CARRIES_NODE": int(bool(_OF_THE_NODE.search(texts["pixel"] + texts.get("geometry", "")))),
    }
    made = {}
    for stage, text in texts.items():
        head, body = translate(text, stage)
        named = defines | {stage.upper(): 1, "IS_LAST": int(stage == last)}
        lines = [
            head,
            f"#line {PRELUDE_LINE}",
            *(f"#define IRR_{name} {value}" for name, value in named.items()),
        ]
        if stage == "vertex":
            lines.append(_posing(posing))
        elif stage == "pixel":
            lines.append(_old_outputs(text))
        elif shader.geometry:
            lines.append(_layouts(shader.geometry, text))
        body = body if stage == "pixel" else _MAIN.sub("void irr_main", body)
        made[stage] = "\n".join([*lines, glsl("custom"), glsl("legacy"), "#line 1", body])
    if shading.alpha_test:
        made["pixel"] = with_alpha_test(made["pixel"], "irr_constants[0].x")
    if clip_planes:
        made[last] = with_clip_planes(made[last], clip_planes, "irr_finish")
    if ids:
        made[last], made["pixel"] = with_ids(made[last], made["pixel"], "irr_finish", "irr_instance")
    return {stage: f"{text}\n{_ENDS.get(stage, '')}\n" for stage, text in made.items()}


def _code_of(source: Source) -> str:
    text = without_comments(source.text).encode("ascii", "replace").decode().replace("\0", "?")
    if not _MAIN.search(text):
        raise ShaderError(
            f"{source.name} has no `void main()`. It must be GLSL: irrpy runs neither HLSL nor assembly, "
            "and a file's name belongs in addHighLevelShaderMaterialFromFiles()"
        )
    return text


def _length_of(array: str, text: str, most: int = _MOST_COORDINATES) -> int:
    """Return how many items of a built-in array are used."""
    indices = re.findall(rf"\b{array}\s*\[\s*([^]]*?)\s*\]", text)
    return min(max((int(each) + 1 if each.isdigit() else most for each in indices), default=0), most)


def _old_outputs(text: str) -> str:
    count = max(_length_of("gl_FragData", text, MAX_OUTPUTS), int("gl_FragColor" in text))
    return f"layout(location = 0) out vec4 irr_gl_FragData[{count}];" if count else ""


def _layouts(geometry: Amplifier, text: str) -> str:
    takes, makes = _FAMILIES.get(geometry.takes, _TRIANGLES)[0], _FAMILIES.get(geometry.makes, _TRIANGLES)[1]
    own = {way: words for words, way in re.findall(r"\blayout\s*\(([^)]*)\)\s*(in|out)\s*;", text)}
    going_out = "" if "out" in own else f"layout({makes}, max_vertices = {geometry.most_vertices}) out;"
    return f"layout({own.get('in', takes)}) in; {going_out}"  # The prelude needs the first before the text.


def _posing(posing: Posing) -> str:
    """Return `irr_pose`, with no name that a program might have for something of its own."""
    names = r"\b(?:pose|add_shape|bone_matrix|blend_bones|WHOLE_POSES|TARGETS|INFLUENCES)\b"
    return re.sub(names, r"irr_\g<0>", without_comments(posing_source(posing)))
