"""What a shader script means: its words as numbers and steps. A line that makes no sense is passed over."""

from __future__ import annotations

import contextlib
import dataclasses
import math
from typing import NamedTuple

from irrpy.quake3._shaders import Shader, Stage
from irrpy.quake3._steps import (
    Step,
    alpha_step,
    color_step,
    coordinate_source,
    coordinate_step,
    deform_step,
    numbers,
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
}
SORTS |= {"blend": 9, "additive": 10, "nearest": 16}

_MAX_STEPS = 4  # Of deforms, and of a stage's changes to its coordinates.
_DEFAULT_CLOUD_HEIGHT = 512.0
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


class Sky(NamedTuple):
    """The name that a sky box's six images begin with, if any, and how high its clouds are."""

    box: str | None
    cloud_height: float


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
    cull = Cull.NONE if shader.has("cull", "none", "disable", "twosided") else Cull.BACK
    deforms = [step for words in shader.all("deformvertexes") if (step := deform_step(words))]
    if any(step.kind in (Deform.FACE_CAMERA, Deform.PIVOT_TO_CAMERA) for step in deforms):
        cull = Cull.NONE
    return Effect(
        layers,
        _sort(shader, layers),
        tuple(deforms[:_MAX_STEPS]),
        Cull.FRONT if shader.has("cull", "back", "backside", "backsided") and cull else cull,
        shader.has("polygonoffset"),
        not shader.has("nomipmaps"),
        _sky(shader),
        shader.has("surfaceparm", "fog"),
    )


def fog_of(shader: Shader | None) -> tuple[float, ...] | None:
    """Return the red, green and blue of a volume's fog, and the depth at which it hides everything."""
    with contextlib.suppress(ValueError):
        return numbers(shader.arguments("fogparms") if shader else [], 4)
    return None


def _sky(shader: Shader) -> Sky | None:
    if not shader.has("skyparms"):
        return None
    box, height = [*shader.arguments("skyparms"), "-", "-"][:2]
    cloud_height = 0.0
    with contextlib.suppress(ValueError):
        (cloud_height,) = numbers([height], 1)
    return Sky(
        None if box.lower() in ("-", "full", "half") else box, max(cloud_height, 0) or _DEFAULT_CLOUD_HEIGHT
    )


def _sort(shader: Shader, layers: tuple[Layer, ...]) -> float:
    if shader.has("skyparms"):
        return SORTS["sky"]
    for word in shader.arguments("sort")[:1]:
        with contextlib.suppress(ValueError):
            if sort := SORTS.get(word.lower()) or numbers([word], 1)[0]:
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
    images, rate = stage.arguments("map")[:1] or stage.arguments("clampmap")[:1], 0.0
    if not images:
        images = stage.arguments("animmap")[1:]
        with contextlib.suppress(ValueError):
            (rate,) = numbers(stage.arguments("animmap")[:1], 1)
    if not images:
        return None
    images = [
        WHITE_IMAGE if name.startswith("*") else name.lower() if name.startswith("$") else name
        for name in images
    ]

    source = coordinate_source(stage.arguments("tcgen") or stage.arguments("texgen"), images[0] == LIGHTMAP)
    changes = [step for words in stage.all("tcmod") if (step := coordinate_step(words))]
    source_factor, destination_factor = (_FACTORS.get(word, enums.EBF_ONE) for word in stage.blend)
    blend = source_factor, destination_factor
    test = next(iter(stage.arguments("alphafunc")), "").upper()
    return Layer(
        tuple(images),
        rate,
        stage.has("clampmap"),
        (*source, *changes[:_MAX_STEPS]),
        _colors(stage),
        blend,
        AlphaTest.__members__.get(test, AlphaTest.ALL),
        blend == REPLACE or stage.has("depthwrite"),
        stage.has("depthfunc", "equal"),
    )


def _colors(stage: Stage) -> tuple[Step, ...]:
    """Join what is constant or taken from the vertex in one step, and follow it with what moves."""
    rgb_words, alpha_words = stage.arguments("rgbgen"), stage.arguments("alphagen")
    if stage.has("rgbgen", "vertex") and not alpha_words:
        alpha_words = ["vertex"]
    (rgb, of_vertex, rgb_step), (alpha, alpha_of_vertex, last_step) = (
        color_step(rgb_words),
        alpha_step(alpha_words),
    )
    tint = Step.of(Color.TINT, *rgb, alpha, *[of_vertex] * 3, alpha_of_vertex)
    is_white = tint.numbers == (1, 1, 1, 1, 0, 0, 0, 0)
    return tuple(filter(None, (None if is_white else tint, rgb_step, last_step)))
