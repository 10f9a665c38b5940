"""From rows of billboards to runs of cards. `_layout` says what a row of `notes` holds."""

import math

import numpy as np

from irrpy.core._arrays import Array, Doubles, Floats, Indices, Ints
from irrpy.core._kernel import inlined, kernel, unsigned
from irrpy.scene._kernels._cards import LAST_PIXEL, bounds, loaded, put_card, put_triangle
from irrpy.scene._layout import BILLBOARD, CULLABLE, FIGURE_FLOATS

_LOOK_BACK = 64  # Runs of one look. This bounds the search, at the price of a few more draws.


@inlined
def _is_outside(planes: Doubles, x: float, y: float, z: float, radius: float) -> bool:
    outside = False
    for plane in range(6):
        a, b, c = planes[plane, 0], planes[plane, 1], planes[plane, 2]
        outside |= a * x + b * y + c * z + planes[plane, 3] + radius * math.sqrt(a * a + b * b + c * c) < 0
    return outside


@kernel
def note(world: Doubles, figure: Floats, notes: Floats) -> None:
    """Write one billboard's notes."""
    words, own = notes.view(np.uint32), figure.view(np.uint32)
    for axis in range(3):
        notes[axis], notes[3 + axis] = world[4 * axis + 3], figure[axis]
        words[6 + axis] = own[FIGURE_FLOATS + axis]


@kernel
def cull(seen: Ints, traits: Array, world: Doubles, figures: Floats, planes: Doubles, notes: Floats) -> int:
    """Take the billboards that are out of view out of `seen`, and note the rest. Return how many stay."""
    total = 0
    for place in range(len(seen)):
        row = unsigned(seen[place])
        if traits[row] & BILLBOARD:
            at = world[row]
            if traits[row] & CULLABLE and _is_outside(planes, at[3], at[7], at[11], figures[row, 3]):
                continue
            note(at, figures[row], notes[row])
        seen[total] = row
        total += 1
    return total


@inlined
def _tiles(low: float, high: float, last_pixel: float, count: int) -> tuple[int, int]:
    """Return the first tile that a span of pixels may touch, and one past the last."""
    scale = count / (last_pixel + 1)
    first, last = (low - 1) * scale, (high + 1) * scale
    return (
        unsigned(min(first, count - 1) if first > 0 else 0),
        unsigned(max(last, 0) + 1 if last < count else count),
    )


@kernel
def arrange(
    rows: Ints, notes: Floats, axes: Floats, tiles: Ints, newest: Ints, earlier: Ints, runs: Ints
) -> None:
    """Number the run that each row is drawn in, so that only neighbours on the screen keep their order.

    A billboard joins the earliest run of its look that is not before any run beneath it. `tiles` has the
    last run in each part of the screen, `newest` each look's last run, and `earlier` the one before a run.
    The first two are zeroed: runs count from 1.
    """
    facing, looks, count = loaded(axes), notes.view(np.uint32)[:, 8], 0
    for place in range(len(rows)):
        own, look = notes[rows[place]], looks[rows[place]]
        low_x, low_y, high_x, high_y = bounds(facing, (own[0], own[1], own[2]), max(own[3], own[5]), own[4])
        left, right = _tiles(low_x, high_x, facing[LAST_PIXEL][0], tiles.shape[1])
        bottom, top = _tiles(low_y, high_y, facing[LAST_PIXEL][1], tiles.shape[0])
        beneath = np.int32(1)
        for y in range(bottom, top):
            for x in range(left, right):
                beneath = max(beneath, tiles[unsigned(y), unsigned(x)])
        run = newest[look]
        if run < beneath:
            count += 1
            earlier[count], newest[look], run = run, count, count
        for _ in range(_LOOK_BACK):
            if earlier[run] < beneath:
                break
            run = earlier[run]
        runs[place] = run
        for y in range(bottom, top):
            for x in range(left, right):
                tiles[unsigned(y), unsigned(x)] = run


@kernel
def write(rows: Ints, notes: Floats, axes: Floats, cards: Floats, indices: Indices) -> None:
    """Write a card for each row."""
    facing, words = loaded(axes), notes.view(np.uint32)
    for place in range(len(rows)):
        row = unsigned(rows[place])
        own, colors = notes[row], (words[row, 6], words[row, 7])
        put_card(cards[place], facing, (own[0], own[1], own[2]), (own[3], own[4], own[5]), colors, 1.0)
        put_triangle(indices, 6 * place, place, 0)
        put_triangle(indices, 6 * place + 3, place, 1)
