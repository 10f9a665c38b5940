"""What a shader script means: its words as numbers and steps. A line that makes no sense is passed over."""

from __future__ import annotations

import dataclasses
import math
from typing import NamedTuple

from irrpy.quake3._shaders import Shader, Sky, Stage, numbers, one_of
from irrpy.quake3._steps import (
    OPAQUE_ALPHA,
    VERTEX_ALPHA,
    WHITE,
    Step,
    alpha_shade,
    color_shade,
    coordinate_source,
    coordinate_step,
    deform_step,
)
from irrpy.quake3._text import split_image_name
from irrpy.video import _material_enums as enums
from irrpy.video.backends._staged import MAX_STAGES, REPLACE, AlphaTest, Color, Coordinates, Deform
from irrpy.video.backends._state import Cull

LIGHTMAP, WHITE_IMAGE = "$lightmap", "$whiteimage"
FILTER = (enums.EBF_DST_COLOR, enums.EBF_ZERO)

# Surfaces are drawn in rising order of these.
SORTS = {
    "portal": 1,
    "sky": 2,
    "opaque": 3,
    "decal": 4,
    "seethrough": 5,
    "banner": 6,
    "fog": 7,
    "underwater": 8,
    "blend": 9,
    "additive": 10,
    "nearest": 16,
}

_MAX_STEPS = 4  # Of deforms, and of a stage's changes to its coordinates.
_ALPHA_TESTS = {"gt0": AlphaTest.GT0, "lt128": AlphaTest.LT128, "ge128": AlphaTest.GE128}
# The game's picture has no alpha channel, so there the destination's alpha is always 1.
_FACTORS = {f"gl_{factor.name[4:].lower()}": factor for factor in enums.E_BLEND_FACTOR} | {
    "gl_dst_alpha": enums.EBF_ONE,
    "gl_one_minus_dst_alpha": enums.EBF_ZERO,
    "gl_src_alpha_saturate": enums.EBF_ZERO,
}


class Layer(NamedTuple):
    """A stage."""

    images: tuple[str, ...]
    frames_a_second: float = 0.0
    clamped: bool = False
    coordinates: tuple[Step, ...] = ()
    colors: tuple[Step, ...] = ()
    blend: tuple[enums.E_BLEND_FACTOR, enums.E_BLEND_FACTOR] = REPLACE
    test: AlphaTest = AlphaTest.ALL
    depth_write: bool = True
    depth_equal: bool = False


@dataclasses.dataclass(frozen=True)
class Effect:
    """A shader."""

    layers: tuple[Layer, ...]
    sort: float = SORTS["opaque"]
    deforms: tuple[Step, ...] = ()
    cull: Cull = Cull.BACK
    is_decal: bool = False
    mip_maps: bool = True
    sky: Sky | None = None
    bounds_fog: bool = False

    @property
    def reach(self) -> float:
        """How far the deforms can move a vertex that is not part of a sprite."""
        swings = {
            Deform.SWELL: lambda n: abs(n[0]) + abs(n[1]),
            Deform.MOVE: lambda n: (abs(n[0]) + abs(n[1])) * math.hypot(*n[4:7]),
            Deform.BULGE: lambda n: abs(n[1]),
        }
        return sum(swings[step.kind](step.numbers) for step in self.deforms if step.kind in swings)


VERTEX_LIGHT = (Step.of(Color.TINT, 0, 0, 0, 1, 1, 1, 1, 0),)
LIGHTMAP_LAYER = Layer((LIGHTMAP,), coordinates=(Step.of(Coordinates.SECOND_PAIR),))


def plain_effect(image: str, lightmapped: bool) -> Effect:
    """Return the effect of a surface that has no script."""
    stem, extension = split_image_name(image)
    image = stem + (extension or ".tga")  # The game looks for this kind first, where Irrlicht prefers a JPEG.
    if lightmapped:
        return Effect((LIGHTMAP_LAYER, Layer((image,), blend=FILTER, depth_write=False)))
    return Effect((Layer((image,), colors=VERTEX_LIGHT),))


def effect_of(shader: Shader) -> Effect:
    """Return the effect of a script."""
    layers = tuple(filter(None, map(_layer, shader.stages)))[:MAX_STAGES]
    deforms = shader.each(deform_step, "deformvertexes")[:_MAX_STEPS]
    is_sprite = any(step.kind in (Deform.FACE_CAMERA, Deform.PIVOT_TO_CAMERA) for step in deforms)
    return Effect(
        layers,
        _sort(shader, layers),
        tuple(deforms),
        Cull.NONE if is_sprite else shader.cull,
        shader.has("polygonoffset"),
        not shader.has("nomipmaps"),
        shader.sky,
        shader.has("surfaceparm", "fog"),
    )


def fog_of(shader: Shader | None) -> tuple[float, ...] | None:
    """Return the red, green and blue of a volume's fog, and the depth at which it hides everything."""
    fogs = shader.each(lambda words: numbers(words, 4), "fogparms") if shader else []
    return fogs[-1] if fogs else None


def _stated_sort(words: list[str]) -> float:
    return SORTS.get("".join(words[:1]).lower()) or numbers(words, 1)[0]


def _sort(shader: Shader, layers: tuple[Layer, ...]) -> float:
    if shader.sky:
        return SORTS["sky"]
    if sort := shader.last(_stated_sort, "sort", default=0.0):
        return sort
    if shader.has("portal"):
        return SORTS["portal"]
    if not layers:
        return SORTS["fog"]
    if shader.has("polygonoffset"):
        return SORTS["decal"]
    if layers[0].blend == REPLACE:
        return SORTS["opaque"]
    return SORTS["seethrough" if layers[0].depth_write else "blend"]


def _layer(stage: Stage) -> Layer | None:
    names, frames_a_second, clamped = stage.source
    if not names:
        return None
    images = tuple(map(_image, names))
    implied = LIGHTMAP_LAYER.coordinates if images[0] == LIGHTMAP else ()
    coordinates = stage.last(coordinate_source, "tcgen", "texgen", default=implied)
    # As in the game, a misspelt factor is one.
    source, destination = (_FACTORS.get(word, enums.EBF_ONE) for word in stage.blend)
    return Layer(
        images,
        frames_a_second,
        clamped,
        (*coordinates, *stage.each(coordinate_step, "tcmod")[:_MAX_STEPS]),
        _colors(stage),
        (source, destination),
        stage.last(one_of(_ALPHA_TESTS), "alphafunc", default=AlphaTest.ALL),
        (source, destination) == REPLACE or stage.has("depthwrite"),
        stage.last(one_of({"equal": True, "lequal": False}), "depthfunc", default=False),
    )


def _image(name: str) -> str:
    if name.lower() == LIGHTMAP:
        return LIGHTMAP
    return WHITE_IMAGE if name.startswith(("$", "*")) else name


def _colors(stage: Stage) -> tuple[Step, ...]:
    """Join what is constant or taken from the vertex in one step, and follow it with what moves."""
    rgb = stage.last(color_shade, "rgbgen", default=WHITE)
    implied = VERTEX_ALPHA if stage.has("rgbgen", "vertex") else OPAQUE_ALPHA
    alpha = stage.last(alpha_shade, "alphagen", default=implied)
    tint = Step.of(Color.TINT, *rgb.constant, *alpha.constant, *[rgb.of_vertex] * 3, alpha.of_vertex)
    is_white = tint.numbers == (1, 1, 1, 1, 0, 0, 0, 0)
    return tuple(filter(None, (None if is_white else tint, rgb.step, alpha.step)))
