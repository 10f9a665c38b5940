"""The kernels of `_regrouping`. A box is a low x and y and a high x and y. NaN stands for "anywhere"."""

import math

import numpy as np

from irrpy.core._arrays import Floats, Ints
from irrpy.core._kernel import inlined, kernel, single, unsigned
from irrpy.video.backends._arena import FIRST_VERTEX, VERTEX_COUNT
from irrpy.video.backends._projecting import row_of

_LOOK_BACK = 64  # Groups of one kind. This bounds the search, at the price of a few more draws.


@kernel
def measure(
    vertices: Floats, ranges: Ints, instances: Floats, to_pixels: Floats, margin: float, boxes: Floats
) -> None:
    """Write the box around each instance's vertices on the screen."""
    for at in range(len(ranges)):
        world, first = instances[at], ranges[at, FIRST_VERTEX]
        across, down, deep = (
            row_of(to_pixels, 0, world),
            row_of(to_pixels, 1, world),
            row_of(to_pixels, 3, world),
        )
        low_x = low_y = single(np.inf)
        high_x = high_y = single(-np.inf)
        is_bounded = True
        for vertex in range(unsigned(first), unsigned(first + ranges[at, VERTEX_COUNT])):
            x, y, z = vertices[vertex, 0], vertices[vertex, 1], vertices[vertex, 2]
            scale = single(1) / (deep[0] * x + deep[1] * y + deep[2] * z + deep[3])
            column = (across[0] * x + across[1] * y + across[2] * z + across[3]) * scale
            row = (down[0] * x + down[1] * y + down[2] * z + down[3]) * scale
            is_bounded &= (scale > 0) & (abs(column) + abs(row) < np.inf)
            low_x, high_x = column if column < low_x else low_x, column if column > high_x else high_x
            low_y, high_y = row if row < low_y else low_y, row if row > high_y else high_y
        pad = margin if is_bounded else np.nan
        boxes[at, 0], boxes[at, 1] = low_x - pad, low_y - pad
        boxes[at, 2], boxes[at, 3] = high_x + pad, high_y + pad


@inlined
def _pixels(low: float, high: float, count: int) -> tuple[int, int]:
    """Return the first and the last pixel whose centre is in a span. There may be none."""
    return (
        math.ceil(min(low, count)) if low > 0 else 0,
        math.floor(max(high, -1)) if high < count - 1 else count - 1,
    )


@kernel
def area(boxes: Floats, width: int, height: int) -> int:
    """Return the sum of the boxes' pixels."""
    total = 0
    for at in range(len(boxes)):
        left, right = _pixels(boxes[at, 0], boxes[at, 2], width)
        bottom, top = _pixels(boxes[at, 1], boxes[at, 3], height)
        total += max(right + 1 - left, 0) * max(top + 1 - bottom, 0)
    return total


@kernel
def arrange(
    boxes: Floats,
    kinds: Ints,
    width: int,
    height: int,
    shift: int,
    tiles: Ints,
    newest: Ints,
    earlier: Ints,
    groups: Ints,
) -> None:
    """Number the group that each box is drawn in: the earliest of its kind that is before none beneath it.

    `tiles` has the last group in each square of `1 << shift` pixels a side, `newest` each kind's last group,
    and `earlier` the one before a group. The first two are zeroed: groups count from 1.
    """
    count = 0
    for at in range(len(boxes)):
        left, right = _pixels(boxes[at, 0], boxes[at, 2], width)
        bottom, top = _pixels(boxes[at, 1], boxes[at, 3], height)
        columns = unsigned(left >> shift), unsigned((right >> shift) + 1)
        rows = unsigned(bottom >> shift), unsigned((top >> shift) + 1)
        beneath = np.int32(1)
        for y in range(rows[0], rows[1]):
            for x in range(columns[0], columns[1]):
                beneath = max(beneath, tiles[y, x])
        group = newest[kinds[at]]
        if group < beneath:
            count += 1
            earlier[count], newest[kinds[at]], group = group, count, count
        for _ in range(_LOOK_BACK):
            if earlier[group] < beneath:
                break
            group = earlier[group]
        groups[at] = group
        for y in range(rows[0], rows[1]):
            for x in range(columns[0], columns[1]):
                tiles[y, x] = group
