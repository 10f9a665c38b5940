"""From GLSL of any age to that of the core profile. Every line keeps its number."""

import functools
import re
from typing import NamedTuple

from irrpy.video.backends.opengl._sources import glsl

_COMMENT = re.compile(r"//.*|/\*(?s:.*?)(?:\*/|\Z)")
_VERSION = re.compile(r"^[ \t]*#[ \t]*version[ \t]+(\d{3})\b.*", re.MULTILINE)
_EXTENSION = re.compile(
    r"^[ \t]*#[ \t]*extension[ \t]+(\w+)[ \t]*:[ \t]*(?:require|enable)\b.*", re.MULTILINE
)
_NOW_IN_CORE = re.compile(r"GL_(?:EXT|ARB)_(?:geometry_shader4|gpu_shader4|draw_buffers|shader_texture_lod)")
_CORE = 330

# Words that an old shader may declare, and that GLSL has since taken.
_TAKEN = re.compile(
    r"\b(?:void|float|int|bool|[ib]?vec[234]|mat[234x]+|sampler2D)\s+"
    r"(texture|flat|smooth|layout|filter|common|active|partition|sample|patch|precise|case|uint)\b"
)
SPARED = "_irr"  # Ends such a word's new name.

_ARRAY_ITEM = re.compile(
    r"\b(gl_(?:LightSource|\w+LightProduct|TextureMatrix|\w+In))\s*\[((?:[^][]|\[[^][]*\])*)\]"
)
_DECLARED = r"(?:\blayout\s*\([^)]*\)\s*)?\b(?:{})\s+(?:\w+p\s+)?\w+\s+({})\s*(?:\[[^][]*\]\s*)?;"
_REDECLARED = re.compile(_DECLARED.format("varying|in|out", "gl_TexCoord|gl_FragCoord"))
_ENGINE_S_OWN = re.compile(_DECLARED.format("uniform|attribute|varying|in|out", r"irr_\w+"))
_ATTRIBUTE = re.compile(_DECLARED.format("attribute|in", r"\w+"))
_VARYING = {"vertex": "out", "geometry": "", "pixel": "in"}


class Translated(NamedTuple):
    """The directives that must come first, and the text that follows custom.glsl and legacy.glsl."""

    head: str
    body: str


def without_comments(text: str) -> str:
    return _COMMENT.sub(lambda comment: _line_ends(comment) or " ", text)


def translate(text: str, stage: str) -> Translated:
    """Translate the "vertex", "geometry" or "pixel" stage, which has no comments."""
    version = int(found[1]) if (found := _VERSION.search(text)) else 110
    extensions = [name for name in _EXTENSION.findall(text) if not _NOW_IN_CORE.fullmatch(name)]
    head = [f"#version {max(version, _CORE)} core", *(f"#extension {name} : enable" for name in extensions)]
    text = _REDECLARED.sub(_line_ends, _EXTENSION.sub("", _VERSION.sub("", text, 1)))
    text = _refuse(_ENGINE_S_OWN, text, "irrpy declares {} itself: remove this declaration")
    if stage == "vertex":
        advice = "no mesh feeds the attribute {}: use irr_Position, irr_Normal, irr_TexCoord0 and the like"
        text = _refuse(_ATTRIBUTE, text, advice)
    for word in set(_TAKEN.findall(text)) if version < 150 else ():
        is_a_call = r"(?!\s*\()" if word == "texture" else ""
        text = re.sub(rf"\b{word}\b{is_a_call}", word + SPARED, text)
    text = re.sub(r"\bvarying\b", _VARYING[stage], _ARRAY_ITEM.sub(r"\1(\2)", text))
    return Translated("\n".join(head), _replaced_names().sub(r"irr_\g<0>", text))


@functools.cache
def _replaced_names() -> re.Pattern[str]:
    names = set(re.findall(r"\birr_(gl_\w+|texture2D\w*)", glsl("custom") + glsl("legacy")))
    return re.compile(rf"\b(?:{'|'.join(names)}|ftransform|dFdy|EmitVertex)\b")


def _refuse(declaration: re.Pattern[str], text: str, advice: str) -> str:
    """Leave the complaint to the compiler, which knows whether an `#if` hides the declaration."""

    def complaint(found: re.Match[str]) -> str:
        if len(re.findall(rf"\b{found[1]}\b", text)) == 1:
            return _line_ends(found)
        line = text.count("\n", 0, found.end()) + 1
        return f"\n#line {line}\n#error {advice.format(found[1])}\n#line {line}\n"

    return declaration.sub(complaint, text)


def _line_ends(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")
