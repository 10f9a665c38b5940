"""From particles to cards.

A renderer on the CPU pays for each triangle far more than for the few pixels of a small particle. So one that
covers no pixel's centre is left out, and one that covers up to two by two of them, or a short line, becomes
a single triangle over just those centres, with the texture where it was. A larger square may become a sprite.
"""

import numpy as np

from irrpy.core._arrays import Floats, Indices, Ints, Records
from irrpy.core._kernel import inlined, kernel, single, unsigned
from irrpy.scene._kernels._cards import (
    LAST_PIXEL,
    Facing,
    Point,
    bounds,
    loaded,
    put_card,
    put_corner,
    put_triangle,
)

Box = tuple[float, float, float, float]

_DOUBT = single(1 / 64)  # In pixels: four times the step that a rasteriser snaps vertices to.
_LONGEST_LINE = 4


@inlined
def _centres(box: Box, facing: Facing, margin: float) -> Box:
    """Return the first and the last pixel centre that is on the screen and within a margin of a box."""
    return (
        max(np.ceil(box[0] - margin), single(0)),
        max(np.ceil(box[1] - margin), single(0)),
        min(np.floor(box[2] + margin), facing[LAST_PIXEL][0]),
        min(np.floor(box[3] + margin), facing[LAST_PIXEL][1]),
    )


@inlined
def _put_stand_in(
    card: Floats, facing: Facing, centre: Point, half: tuple[float, float], color: int, box: Box, covered: Box
) -> None:
    """Write the first three corners of a card as a triangle that holds some centres, and no others."""
    left, bottom, right, top = covered
    if right - left >= top - bottom:  # It lies on the bottom row, and narrows too fast for a third row.
        xs = right + 0.95, left - 0.95, (left + right) / 2
        ys = bottom - 0.02, bottom - 0.02, bottom + (1.7 if top > bottom else 0.9)
    else:
        xs = left - 0.02, left - 0.02, left + 0.9
        ys = bottom - 0.95, top + 0.95, (bottom + top) / 2
    for corner in range(3):
        across = (xs[corner] - box[0]) / (box[2] - box[0])
        up = (ys[corner] - box[1]) / (box[3] - box[1])
        slot = (0, 2, 1)[corner]
        put_corner(card, slot, facing, centre, (half[0] * (2 * across - 1), half[1] * (2 * up - 1)), color)
        card[9 * slot + 7], card[9 * slot + 8] = 1 - across, up


@inlined
def _is_square_on_screen(box: Box, facing: Facing, largest: float) -> bool:
    """A point is clipped by its centre, so it must keep clear of the edges."""
    left, bottom, right, top = box
    is_inside = min(left, bottom) >= 0 and right <= facing[LAST_PIXEL][0] and top <= facing[LAST_PIXEL][1]
    return is_inside and 1 <= right - left <= largest and abs(right - left - top + bottom) < _DOUBT


@kernel
def write(
    records: Records,
    world: tuple[float, ...],
    axes: Floats,
    margin: float,
    simplifies: bool,
    largest_sprite: float,
    cards: Floats,
    indices: Indices,
    sprites: Floats,
    counts: Ints,
) -> int:
    """Write the particles that come within `margin` of a pixel's centre, until an array is full.

    `counts` has how many cards, indices and sprites there are. Return how many particles are done.
    """
    facing = loaded(axes)
    simplifies = simplifies and facing[LAST_PIXEL][2] != 0
    for index in range(len(records)):
        count, at, points = counts[0], counts[1], counts[2]
        if count == len(cards) or points == len(sprites):
            return index
        particle, card = records[index], cards[unsigned(count)]
        (x, y, z), argb = particle["pos"], particle["color"]
        centre = (
            single(world[0] * x + world[1] * y + world[2] * z + world[3]),
            single(world[4] * x + world[5] * y + world[6] * z + world[7]),
            single(world[8] * x + world[9] * y + world[10] * z + world[11]),
        )
        across, up = particle["size"][0] / single(2), particle["size"][1] / single(2)
        box = bounds(facing, centre, across, up)
        is_measured = abs(box[0] + box[1] + box[2] + box[3]) < np.inf
        left, bottom, right, top = _centres(box, facing, single(margin) + _DOUBT)
        if is_measured and (left > right or bottom > top):
            continue
        color = unsigned(argb[0] << 24 | argb[1] << 16 | argb[2] << 8 | argb[3])
        left, bottom, right, top = covered = _centres(box, facing, single(0))
        short, long = min(right - left, top - bottom), max(right - left, top - bottom)
        is_small = short >= 0 and long <= (1 if short else _LONGEST_LINE)
        is_plain = simplifies and is_measured and across > 0 and up > 0
        if is_plain and not is_small and _is_square_on_screen(box, facing, largest_sprite):
            put_corner(sprites[unsigned(points)], 0, facing, centre, (single(0), single(0)), color)
            sprites[unsigned(points), 7], sprites[unsigned(points), 8] = box[2] - box[0], 0
            counts[2] += 1
            continue
        put_triangle(indices, at, count, 0)
        if is_plain and is_small:
            _put_stand_in(card, facing, centre, (across, up), color, box, covered)
            counts[1] += 3
        else:
            put_card(card, facing, centre, (across, up, across), (color, color), 0.0)
            put_triangle(indices, at + 3, count, 1)
            counts[1] += 6
        counts[0] += 1
    return len(records)
