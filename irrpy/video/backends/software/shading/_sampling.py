"""A sampler's wrapping and filtering, around the machine's one way to read a texture."""

from irrpy.video import _material_enums as enums
from irrpy.video.backends._state import Sampler
from irrpy.video.backends.software import _layout as layout
from irrpy.video.backends.software._layout import Op
from irrpy.video.backends.software._tracing import (
    Shaded,
    Value,
    across,
    channels,
    down,
    floor,
    maximum,
    pick,
    power_of_two,
    vector,
)
from irrpy.video.backends.software.shading._inputs import Inputs
from irrpy.video.backends.software.shading._maths import clamp, fraction, length, log2, mix

_RGBA = 0, 8, 16, 24
_TAPS = 4  # Of anisotropic filtering.
_BORDERED = enums.ETC_CLAMP_TO_BORDER, enums.ETC_MIRROR_CLAMP_TO_BORDER
_MIRRORED_ONCE = enums.ETC_MIRROR_CLAMP_TO_EDGE, enums.ETC_MIRROR_CLAMP_TO_BORDER


def size_of(texture: int) -> Shaded:
    table = layout.TEXTURES + texture
    return vector([Value(Op.UNIFORM, table=table, number=word) for word in layout.SIZE_WORDS])


def level_of(texture: int, uv: Shaded) -> Shaded:
    return Value(Op.LEVEL, *uv, table=layout.TEXTURES + texture)


def fetch(texture: int, uv: Shaded, level: Shaded, how: int) -> Shaded:
    """Return RGBA from the level that is the floor of `level`."""
    return channels(Value(Op.SAMPLE, *uv, level, table=layout.TEXTURES + texture, number=how), _RGBA)


def sample(given: Inputs, texture: int, uv: Shaded) -> Shaded:
    """Return the RGBA of one of the draw's textures, through its sampler."""
    sampler = given.kind.samplers[texture]
    if not sampler.mip_maps:
        return _filtered(texture, sampler, uv, 0.0)
    if sampler.anisotropy <= 1:
        return _at_level(texture, sampler, uv, level_of(texture, uv))
    # Taps along the pixel's longer side, from a level that is as much finer as they make up for.
    size, level = size_of(texture), level_of(texture, uv)
    wide, tall = length(across(uv) * size), length(down(uv) * size)
    side, shorter = pick(wide - tall, across(uv), down(uv)), pick(wide - tall, tall, wide)

    ratio = clamp(maximum(wide, tall) / maximum(shorter, 1e-9), 1, _TAPS)
    finer = level - log2(ratio)
    reach = side * (1 - 1 / ratio) * pick(level, 1.0, 0.0)
    offsets = [tap / (_TAPS - 1) - 0.5 for tap in range(_TAPS)]
    return sum(_at_level(texture, sampler, uv + reach * offset, finer) for offset in offsets) / _TAPS


def _at_level(texture: int, sampler: Sampler, uv: Shaded, level: Shaded) -> Shaded:
    if not sampler.blend_mip_maps:
        return _filtered(texture, sampler, uv, level + (sampler.lod_bias + 0.5))
    level = maximum(level + sampler.lod_bias, 0.0)
    return mix(
        _filtered(texture, sampler, uv, level), _filtered(texture, sampler, uv, level + 1), fraction(level)
    )


def _filtered(texture: int, sampler: Sampler, uv: Shaded, level: Shaded) -> Shaded:
    how, folded, inside = layout.LINEAR * sampler.linear, [], 1.0
    for axis, wrap in enumerate((sampler.wrap_u, sampler.wrap_v)):
        along = abs(uv[axis]) if wrap in _MIRRORED_ONCE else uv[axis]
        if wrap == enums.ETC_REPEAT:
            how |= layout.REPEATS_U << axis
        elif wrap == enums.ETC_MIRROR:
            along = 1 - abs(2 * fraction(along / 2) - 1)
        elif wrap in _BORDERED:  # The border is clear black, so it only takes away.
            texels = maximum(size_of(texture)[axis] * power_of_two(-floor(maximum(level, 0.0))), 1.0)
            for depth in (along, 1 - along):
                inside *= clamp(depth * texels + 0.5) if sampler.linear else pick(depth, 1.0, 0.0)
        folded.append(along)
    return fetch(texture, folded, level, how) * inside
