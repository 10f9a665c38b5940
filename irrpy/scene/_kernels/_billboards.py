"""From rows of billboards to runs of cards. `_layout` says what a row of `notes` holds."""

import math

import numpy as np

from irrpy.core._arrays import Array, Doubles, Floats, Indices, Ints
from irrpy.core._kernel import inlined, kernel, unsigned
from irrpy.scene._kernels._cards import bounds, loaded, put_card, put_triangle
from irrpy.scene._layout import BILLBOARD, CULLABLE, FIGURE_FLOATS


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


@kernel
def measure(rows: Ints, notes: Floats, axes: Floats, boxes: Floats) -> None:
    """Write a box around each row's card on the screen, with a pixel to spare."""
    facing = loaded(axes)
    for place in range(len(rows)):
        own, box = notes[rows[place]], boxes[place]
        low_x, low_y, high_x, high_y = bounds(facing, (own[0], own[1], own[2]), max(own[3], own[5]), own[4])
        box[0], box[1], box[2], box[3] = low_x - 1, low_y - 1, high_x + 1, high_y + 1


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
