"""From an effect to draw states, with as many stages in each as leave the picture the same."""

from collections.abc import Callable
from typing import Any, NamedTuple

from irrpy.quake3._effects import FILTER, SORTS, Effect, Layer
from irrpy.quake3._steps import Step
from irrpy.video import _material_enums as enums
from irrpy.video._shading import ALPHA_BLEND
from irrpy.video.backends._resources import Texels
from irrpy.video.backends._staged import REPLACE, STEP_NUMBERS, AlphaTest, Color, Fogging, Stage, Staged
from irrpy.video.backends._state import Blend, DrawState, Primitive, Raster, Sampler

FindTexels = Callable[[str], Texels | None]  # None stands for white.
Fog = tuple[float, ...]  # The fog's constants of staged shading.

_ADD = (enums.EBF_ONE, enums.EBF_ONE)
_DECAL_OFFSET = (-1.0, -2.0)
_NO_FOG = (0.0,) * STEP_NUMBERS
# Runs of these blends can be summed, or multiplied, before they meet the picture.
_FAMILIES = {
    _ADD: _ADD,
    (enums.EBF_SRC_ALPHA, enums.EBF_ONE): _ADD,
    FILTER: FILTER,
    (enums.EBF_ZERO, enums.EBF_SRC_COLOR): FILTER,
}
# A see-through stage cannot be covered with fog, so it fades toward having no effect.
_FADED_CHANNELS = {
    _ADD: (1, 1, 1, 0),
    (enums.EBF_ZERO, enums.EBF_ONE_MINUS_SRC_COLOR): (1, 1, 1, 0),
    (enums.EBF_SRC_ALPHA, enums.EBF_ONE_MINUS_SRC_ALPHA): (0, 0, 0, 1),
    (enums.EBF_ONE, enums.EBF_ONE_MINUS_SRC_ALPHA): (1, 1, 1, 1),
}


class Pass(NamedTuple):
    """A draw state, and the units whose textures change with time: (unit, frames a second, frames)."""

    state: DrawState
    films: tuple[tuple[int, float, tuple[Texels, ...]], ...] = ()

    def at(self, seconds: float) -> DrawState:
        if not self.films:
            return self.state
        textures = list(self.state.textures)
        for unit, rate, frames in self.films:
            textures[unit] = frames[int(max(seconds * rate, 0)) % len(frames)], textures[unit][1]
        return self.state._replace(textures=tuple(textures))


def passes_of(
    effect: Effect, find: FindTexels, fog: Fog | None = None, fill: Primitive = Primitive.TRIANGLES
) -> list[Pass]:
    """Return the passes that draw a surface."""
    layers = list(effect.layers)
    if fog and layers and layers[0].blend != REPLACE:
        layers = list(map(_faded, layers))
    runs: list[list[Layer]] = []
    for layer in layers:
        if runs and _joins(runs[-1][0], layer):
            runs[-1].append(layer)
        else:
            runs.append([layer])

    raster = Raster(cull=effect.cull, fill=fill, depth_offset=_DECAL_OFFSET if effect.is_decal else None)
    is_opaque = effect.sort <= SORTS["opaque"]
    fog_joins = is_opaque and len(runs) == 1 and layers[0].blend == REPLACE
    fogging = Fogging.OVER if fog and fog_joins else Fogging.NONE
    passes = [build_pass(effect, *_as_one(run, raster), find, fog, fogging) for run in runs]
    if fog and not fog_joins and (is_opaque or effect.bounds_fog):
        test = enums.ECFN_EQUAL if is_opaque else enums.ECFN_LESSEQUAL
        veil = raster._replace(blend=ALPHA_BLEND, depth_test=test, depth_write=False)
        passes.append(build_pass(effect, [], veil, find, fog, Fogging.ONLY))
    return passes


def _faded(layer: Layer) -> Layer:
    channels = _FADED_CHANNELS.get(layer.blend)
    return (
        layer._replace(colors=(*layer.colors, Step.of(Color.FADE_IN_FOG, *channels))) if channels else layer
    )


def _joins(lead: Layer, layer: Layer) -> bool:
    """Return whether a layer can be drawn in the pass that another begins."""
    if lead.blend == REPLACE:  # Then the shader knows what lies under the layer, wherever the lead was drawn.
        return layer.depth_equal or (lead.test == AlphaTest.ALL and not lead.depth_equal)
    plain = all(each.test == AlphaTest.ALL and not each.depth_write for each in (lead, layer))
    related = lead.blend in _FAMILIES and _FAMILIES[lead.blend] == _FAMILIES.get(layer.blend)
    return plain and related and lead.depth_equal == layer.depth_equal


def _as_one(run: list[Layer], raster: Raster) -> tuple[list[Layer], Raster]:
    """Share out the lead's blend between the shader, which begins over black, and the picture."""
    lead, outer, inner = run[0], run[0].blend, REPLACE
    if len(run) > 1 and outer != REPLACE:
        outer = _FAMILIES[outer]
        inner = lead.blend if outer == _ADD else REPLACE
    return [lead._replace(blend=inner), *run[1:]], raster._replace(
        blend=None if outer == REPLACE else Blend(*outer),
        depth_test=enums.ECFN_EQUAL if lead.depth_equal else enums.ECFN_LESSEQUAL,
        depth_write=lead.depth_write,
    )


def build_pass(
    effect: Effect,
    layers: list[Layer],
    raster: Raster,
    find: FindTexels,
    fog: Fog | None = None,
    fogging: Fogging = Fogging.NONE,
) -> Pass:
    """Return the pass that draws some layers together."""
    stages, steps, films = [], list(effect.deforms), []
    textures: list[tuple[Texels, Sampler]] = []
    for layer in layers:
        frames = tuple(filter(None, map(find, layer.images)))
        coordinates = layer.coordinates if frames else ()
        if len(frames) > 1:
            films.append((len(textures), layer.frames_a_second, frames))
        if frames:
            wrap = enums.ETC_CLAMP_TO_EDGE if layer.clamped else enums.ETC_REPEAT
            textures.append((frames[0], Sampler(wrap, wrap, mip_maps=effect.mip_maps and frames[0].mip_maps)))
        stages.append(Stage(bool(frames), _kinds(coordinates), _kinds(layer.colors), layer.blend, layer.test))
        steps += [*coordinates, *layer.colors]
    shading = Staged(
        tuple(stages), _kinds(effect.deforms), fogging, raster.blend is not None, effect.sky is not None
    )
    constants = (*(fog or _NO_FOG), *(number for step in steps for number in step.numbers))
    return Pass(DrawState(shading, raster, tuple(textures), constants), tuple(films))


def _kinds(steps: tuple[Step, ...]) -> tuple[Any, ...]:
    return tuple(step.kind for step in steps)
