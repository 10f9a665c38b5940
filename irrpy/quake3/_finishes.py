"""The classic material that comes nearest the script of a model's surface."""

import numpy as np

from irrpy.formats.models._md3._skins import HIDDEN, UNLIT, Finish, texture_of
from irrpy.formats.models._source import Source
from irrpy.quake3._looks import main_stage, material_type
from irrpy.quake3._scripts import Scripts
from irrpy.quake3._shaders import Shader, Stage, numbers
from irrpy.quake3._text import shader_key
from irrpy.video import _material_enums as enums
from irrpy.video._material_state import LayerState
from irrpy.video.backends._state import Cull

_WHITE: tuple[float, ...] = (1.0, 1.0, 1.0)


def scripted_finish(scripts: Scripts, source: Source, name: str) -> Finish | None:
    """Return what the script of a name makes of a surface, if there is one."""
    shader = scripts.find(shader_key(name))
    return _finish(source, shader) if shader else None


def _finish(source: Source, shader: Shader) -> Finish:
    stage = main_stage(shader)
    kind = material_type(shader, stage) if stage else None
    if stage is None or kind is None or shader.has("surfaceparm", "nodraw"):
        return Finish(HIDDEN)

    reflects = stage.has("tcgen", "environment")
    material = UNLIT._replace(
        kind=kind, cull_back=shader.cull == Cull.BACK, cull_front=shader.cull == Cull.FRONT
    )
    material = material.with_layer(0, _layer(source, stage))
    glints = [each for each in shader.stages[shader.stages.index(stage) + 1 :] if _is_glint(each)]
    if (
        reflects and glints and kind == enums.EMT_SOLID
    ):  # An item often has its colour from the second of two.
        material = material._replace(kind=enums.EMT_LIGHTMAP_ADD).with_layer(1, _layer(source, glints[0]))
    return Finish(material, reflects, _tint(source, stage, kind))


def _is_glint(stage: Stage) -> bool:
    return bool(stage.image) and stage.has("tcgen", "environment") and stage.blend == ("gl_one", "gl_one")


def _layer(source: Source, stage: Stage) -> LayerState:
    wrap = enums.ETC_CLAMP_TO_EDGE if stage.source.clamped else enums.ETC_REPEAT
    return LayerState(texture_of(source, stage.image or ""), wrap, wrap)


def _tint(source: Source, stage: Stage, kind: enums.E_MATERIAL_TYPE) -> int:
    tint = np.array(stage.last(_constant, "rgbgen", default=_WHITE))
    if kind == enums.EMT_TRANSPARENT_ADD_COLOR and stage.blend[0] == "gl_src_alpha":  # Which it ignores.
        tint *= texture_of(source, stage.image or "")._read()[..., 3].mean() / 255
    red, green, blue = map(int, tint.clip(0, 1) * 255)
    alpha = 0x80 if kind == enums.EMT_TRANSPARENT_VERTEX_ALPHA else 0xFF
    return alpha << 24 | red << 16 | green << 8 | blue


def _constant(words: list[str]) -> tuple[float, ...]:
    return numbers(words[1:], 3) if "".join(words[:1]).lower() == "const" else _WHITE
