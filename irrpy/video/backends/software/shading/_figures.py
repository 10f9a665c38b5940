"""Rectangles, discs and rings. `backends/_figures.py` says what an instance holds."""

import itertools

from irrpy.video.backends._figures import Filter
from irrpy.video.backends.software import _layout as layout
from irrpy.video.backends.software._tracing import (
    Shaded,
    across,
    down,
    exponent,
    flat,
    floor,
    maximum,
    minimum,
    pick,
    power_of_two,
    smooth,
    vector,
)
from irrpy.video.backends.software.shading._inputs import Inputs, Surface
from irrpy.video.backends.software.shading._maths import ceiling, choose, clamp, fraction, length, mix, sign
from irrpy.video.backends.software.shading._sampling import fetch, level_of, size_of


def figures(given: Inputs) -> Surface:
    color, style = given.instance_colors[0], given.instance_colors[3]
    spot = place = given.position[:2]
    hole, tint = given.world[2, 2], vector(color[:3], 1 - style[1]) * color[3]
    _, any_is_round = given.kind.figures
    if any_is_round:
        # A radius below one pixel would fall between pixel centres. It stays that large, and fades.
        axes = given.world[:, :2].T @ given.view[:3] @ given.projection
        centre, is_round = given.placed(vector(0.0, 0.0, 0.0))[2], hole + 0.5
        growth = pick(is_round, maximum(_pixel_at(given, centre, axes), 1.0), 1.0)
        spot = spot * (growth + pick(is_round, _pixel_at(given, centre + spot @ axes, axes), 0.0))
        tint, place = tint * (1 / (growth[0] * growth[1])), spot / growth
    point, _, position = given.placed(vector(spot, 0.0))

    fragment, place = flat(tint), smooth(place)
    if given.kind.samplers:
        slot = floor(255 * style[2] - 0.5)
        fragment = fragment * pick(flat(slot + 0.5), _paint(given, place, maximum(slot, 0.0)), 1.0)
    if any_is_round:
        fragment = fragment * pick(flat(hole + 0.5), _coverage(place, flat(hole)), 1.0)
    return Surface(position, point, fragment)


def _pixel_at(given: Inputs, point: Shaded, axes: Shaded) -> Shaded:
    """Return how far one pixel reaches along each of the figure's axes, at a point. All are in clip space."""
    w = point[3]
    x, y = ((axis[:2] - point[:2] * (axis[3] / w)) * given.viewport * (0.5 / w) for axis in axes)
    reach = vector(length(y), length(x)) / maximum(abs(x[0] * y[1] - x[1] * y[0]), 1e-20)
    # Seen edge on, that has no end. It must stay well short of the eye.
    return pick(w, minimum(reach, w / maximum(8 * abs(axes[:, 3]), 1e-3 * w)), 0.0)


def _coverage(place: Shaded, hole: Shaded) -> Shaded:
    radius = length(place)
    outward = pick(radius - 1e-6, place * (1 / radius), vector(1.0, 0.0))
    pixel = maximum(length(vector(outward @ across(place), outward @ down(place))), 1e-7)
    inner = maximum(hole, minimum(pixel, 1.0))  # A hole below one pixel fades, as a whole figure does.
    outline, within_hole = clamp((vector(1.0, inner) - radius) * (1 / pixel) + 0.5)
    return outline - within_hole * (hole / inner) * (hole / inner)


def _halves(word: Shaded) -> Shaded:
    red, green, blue, alpha = floor(255 * word + 0.5)
    return vector(blue + 256 * green, red + 256 * alpha)


def _paint(given: Inputs, place: Shaded, slot: Shaded) -> Shaded:
    samplers, (any_is_tiled, _) = given.kind.samplers, given.kind.figures
    sampling = choose(slot, given.constants(0, 4 * len(samplers)).reshape(-1, 4))
    size, tiling = sampling[:2], given.world[:2, 2]
    start = minimum(_halves(given.instance_colors[1]), size - 1)
    end = minimum(_halves(given.instance_colors[2]), size)
    # Only mip levels that have a texel wholly within the region are of use.
    room = minimum(*pick(size - (end - start), end - start, 1e9))
    last_level = flat(clamp(exponent(room / 3), 0.0, sampling[2]))
    size, tiling, start, end, how = map(flat, (size, tiling, start, end, sampling[3]))

    tiles, last_tile = (place * vector(0.5, -0.5) + 0.5) * tiling, ceiling(tiling) - 1
    tile = clamp(floor(tiles), 0.0, last_tile) if any_is_tiled else 0.0
    level: Shaded = 0.0
    if any(sampler.mip_maps for sampler in samplers):
        level = clamp(level_of(0, tiles * (end - start) / size_of(0)), 0.0, last_level)
        level = pick(how - (Filter.TRILINEAR - 0.5), level, floor(level + 0.5))

    # From here on, in texels of that level. One that halved an odd size is smeared by half a texel.
    halved = size * power_of_two(-ceiling(level))
    count = maximum(floor(halved + 1e-3), 1.0)
    scale, smear = count / size, pick(abs(halved - count) - 1e-3, 0.5, 0.0)
    low = ceiling(start * scale + smear * sign(start) - 0.01) + 0.5
    high = floor(end * scale - smear * sign(size - end) + 0.01) - 0.5
    wanted = (start + (tiles - tile) * (end - start)) * scale
    near = clamp(wanted, low, high)
    if not all(sampler.linear for sampler in samplers):
        near = pick(how, near, floor(near) + 0.5)

    def texel_at(texels: Shaded) -> Shaded:
        uv, choice = texels / count, level + flat(slot * layout.LEVELS)
        bits = (
            layout.LINEAR * any(sampler.linear for sampler in samplers)
            | len(samplers) - 1 << layout.MORE_TEXTURES
        )
        finer = fetch(0, uv, choice, bits)
        if not any(sampler.blend_mip_maps for sampler in samplers):
            return finer
        return mix(finer, fetch(0, uv, ceiling(choice), bits), fraction(level))

    total = texel_at(near)
    if any_is_tiled:  # Beside a joint, the rest of the filter's weight lies at the region's other edge.
        far, neighbours = pick(near - wanted, high, low), pick(near - wanted, tile, last_tile - tile)
        share = minimum(abs(wanted - near), 0.5) * minimum(neighbours, 1.0) * minimum(how, 1.0)
        taps = itertools.product(
            *(((near[axis], 1 - share[axis]), (far[axis], share[axis])) for axis in (0, 1))
        )
        total = sum(texel_at(vector(x, y)) * (wide * tall) for (x, wide), (y, tall) in taps)
    return vector(minimum(total[:3], total[3]), total[3])  # A render target may have colour and no alpha.
