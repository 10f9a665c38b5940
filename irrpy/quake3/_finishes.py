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


def scripted_finish(scripts: Scripts, source: Source, name: str) -> Finish | None:
    """Return what the script of a name makes of a surface, if there is one."""
    shader = scripts.find(shader_key(name))
    return _finish(source, shader) if shader else None


def _finish(source: Source, shader: Shader) -> Finish:
    stage = main_stage(shader)
    kind = material_type(shader, stage) if stage else None
    if stage is None or kind is None or shader.has("surfaceparm", "nodraw"):
        return Finish(HIDDEN)

    def colorfulness(each: Stage) -> float:
        return float(np.ptp(_mean_color(source, each)[:3]))

    if reflects := stage.has("tcgen", "environment"):
        # Reflections are laid over each other, and one of them has the colour that an item is known by.
        stage = max(
            (each for each in shader.stages[shader.stages.index(stage) :] if each.image), key=colorfulness
        )
    tint = np.array(stage.last(_constant, "rgbgen", default=(1.0, 1.0, 1.0)))
    if kind == enums.EMT_TRANSPARENT_ADD_COLOR and stage.blend[0] == "gl_src_alpha":
        tint *= _mean_color(source, stage)[3]
    red, green, blue = (tint.clip(0, 1) * 255).astype(int).tolist()
    alpha = 0x80 if kind == enums.EMT_TRANSPARENT_VERTEX_ALPHA else 0xFF
    wrap = enums.ETC_CLAMP_TO_EDGE if stage.source.clamped else enums.ETC_REPEAT
    material = UNLIT._replace(
        kind=kind, cull_back=shader.cull == Cull.BACK, cull_front=shader.cull == Cull.FRONT
    )
    layer = LayerState(texture_of(source, stage.image or ""), wrap, wrap)
    return Finish(material.with_layer(0, layer), reflects, alpha << 24 | red << 16 | green << 8 | blue)


def _constant(words: list[str]) -> tuple[float, ...]:
    return numbers(words[1:], 3) if "".join(words[:1]).lower() == "const" else (1.0, 1.0, 1.0)


def _mean_color(source: Source, stage: Stage) -> list[float]:
    """Return the red, green, blue and alpha of a stage's image, from 0 to 1."""
    pixels = texture_of(source, stage.image or "")._read()
    return list(pixels[::4, ::4].mean(axis=(0, 1)) / 255)
