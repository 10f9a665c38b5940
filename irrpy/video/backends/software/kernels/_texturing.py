"""Reading textures, for all the blocks of a batch. Each block has one mip level."""

import numpy as np

from irrpy.core._kernel import inlined, single
from irrpy.core._lanes import (
    Lanes,
    floor,
    from_bits,
    greater,
    lesser,
    multiply_add,
    to_ints,
    where,
)
from irrpy.video.backends.software._layout import (
    FRACTIONS,
    LANES,
    LEVELS,
    LINEAR,
    LOWER,
    MORE_TEXTURES,
    PLACES,
    REPEATS_U,
    REPEATS_V,
    ROWS,
    UPPER,
)
from irrpy.video.backends.software.kernels._memory import (
    Pointer,
    Record,
    floats,
    gather_pairs,
    ints,
    level_at,
    load,
    load_pairs,
    longs,
    store,
)

_EVEN_BYTES = 0x00FF00FF
_HALVES = 0x00800080


@inlined
def measure_levels(machine: int, now: Record, levels: int, count: int) -> None:
    """Find log2 of the texels that a pixel spans, in the middle of each block."""
    cells, largest = floats(machine), level_at(levels)
    to, width, height = now.to, largest.width, largest.height
    for at in range(0, count, LANES):
        u, v = now.a + at * now.a_step + 1, now.b + at * now.b_step + 1
        u_across, v_across = (cells[u + 1] - cells[u]) * width, (cells[v + 1] - cells[v]) * height
        u_down, v_down = (cells[u + 4] - cells[u]) * width, (cells[v + 4] - cells[v]) * height
        span = max(u_across * u_across + v_across * v_across, u_down * u_down + v_down * v_down)
        # Read as an integer, a float is its own logarithm, in straight pieces.
        store(cells, to + at, single(np.float32(span).view(np.int32)) * single(0.5 / 2**23) - single(63.5))


@inlined
def _fixed(coordinate: Lanes, size: float, shift: float, repeats: int) -> Lanes:
    """Return a place among the texels in 256ths. Whatever the coordinate, it is inside the texture."""
    steps = size * single(256)
    place = multiply_add(coordinate - floor(coordinate) if repeats else coordinate, steps, shift)
    if repeats:
        return to_ints(lesser(greater(where(place < 0, place + steps, place), 0), steps - single(1)))
    return to_ints(lesser(greater(place, 0), steps - single(256)))


@inlined
def _between(a: Lanes, b: Lanes, share: Lanes) -> Lanes:
    """Blend two channels at once, which lie in the even bytes."""
    return ((a << 8) + (b - a) * share + _HALVES) >> 8 & _EVEN_BYTES


@inlined
def sample(machine: int, now: Record, textures: Pointer, count: int) -> None:
    """Filter bilinearly, or take the nearest texel.

    Finding, fetching and blending are three loops. In one, each block would wait for its own loads.
    """
    cells, words, pairs, how, to = floats(machine), ints(machine), longs(machine), now.number, now.to
    shift = single(-127.5 if how & LINEAR else 0.0)  # Half a texel, and half a step for rounding.
    last_choice, first = single((how >> MORE_TEXTURES) * LEVELS + LEVELS - 1), now.table
    u, u_step, v, v_step, mip, mip_step = now.a, now.a_step, now.b, now.b_step, now.c, now.c_step
    for at in range(0, count, LANES):
        wanted = cells[mip + at * mip_step]
        choice = int(min(wanted, last_choice)) if wanted > 0 else 0
        level = level_at(textures[first + (choice >> 4)], choice & LEVELS - 1)
        x = _fixed(load(cells, u + at * u_step), level.width, shift, how & REPEATS_U)
        y = _fixed(load(cells, v + at * v_step), level.height, shift, how & REPEATS_V)
        pairs[ROWS + at >> 1], pairs[(ROWS + at >> 1) + 1] = level.texels, level.texels + 4 * level.pitch
        store(words, PLACES + at, (y >> 8) * level.pitch + (x >> 8))
        store(words, FRACTIONS + at, x & 255 | (y & 255) << 16)

    if not how & LINEAR:
        for at in range(0, count, LANES):
            texels = ints(pairs[ROWS + at >> 1])
            for lane in range(LANES):
                words[to + at + lane] = texels[words[PLACES + at + lane]]
        return
    for at in range(0, count, LANES):
        upper_row, lower_row = pairs[ROWS + at >> 1], pairs[(ROWS + at >> 1) + 1]
        for lane in range(LANES):
            place = 4 * words[PLACES + at + lane]
            pairs[UPPER // 2 + at + lane] = longs(upper_row + place)[0]
            pairs[LOWER // 2 + at + lane] = longs(lower_row + place)[0]

    for at in range(0, count, LANES):
        (a, b), (c, d) = load_pairs(words, UPPER + 2 * at), load_pairs(words, LOWER + 2 * at)
        across, down = load(words, FRACTIONS + at) & 255, load(words, FRACTIONS + at) >> 16
        upper = _between(a & _EVEN_BYTES, b & _EVEN_BYTES, across)
        even = _between(upper, _between(c & _EVEN_BYTES, d & _EVEN_BYTES, across), down)
        upper = _between(a >> 8 & _EVEN_BYTES, b >> 8 & _EVEN_BYTES, across)
        odd = _between(upper, _between(c >> 8 & _EVEN_BYTES, d >> 8 & _EVEN_BYTES, across), down)
        store(words, to + at, even | odd << 8)


@inlined
def compare(machine: int, now: Record, depths: int, count: int) -> None:
    """Test four depths, and blend the answers."""
    cells, level = floats(machine), level_at(depths)
    for at in range(0, count, LANES):
        x = lesser(greater(load(cells, now.a + at * now.a_step) - 0.5, 0), level.width - single(1.01))
        y = lesser(greater(load(cells, now.b + at * now.b_step) - 0.5, 0), level.height - single(1.01))
        texels, places = ints(level.texels), to_ints(y) * level.pitch + to_ints(x)
        (a, b), (c, d) = gather_pairs(texels, 0, places), gather_pairs(texels, level.pitch, places)
        depth, across, down = load(cells, now.c + at * now.c_step), x - floor(x), y - floor(y)
        upper = where(from_bits(a) < depth, 0, 1 - across) + where(from_bits(b) < depth, 0, across)
        lower = where(from_bits(c) < depth, 0, 1 - across) + where(from_bits(d) < depth, 0, across)
        store(cells, now.to + at, multiply_add(lower - upper, down, upper))
