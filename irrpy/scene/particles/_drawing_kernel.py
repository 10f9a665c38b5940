"""From particles to cards."""

import numpy as np

from irrpy.core._arrays import Floats, Indices, Records
from irrpy.core._kernel import inlined, kernel, single, unsigned
from irrpy.scene._kernels._cards import LAST_PIXEL, bounds, put_card, put_triangle

_DOUBT = single(1 / 64)  # In pixels: four times the step that a rasteriser snaps vertices to.


@inlined
def _triangles_shown(
    box: tuple[float, float, float, float], facing: Floats, margin: float
) -> tuple[bool, bool]:
    """Return whether a card's upper right and lower left triangles may cover a pixel's centre."""
    low_x, low_y, high_x, high_y = box
    if not low_x + low_y + high_x + high_y < np.inf:
        return True, True
    left, bottom = max(np.ceil(low_x - margin), single(0)), max(np.ceil(low_y - margin), single(0))
    right = min(np.floor(high_x + margin), facing[LAST_PIXEL, 0])
    top = min(np.floor(high_y + margin), facing[LAST_PIXEL, 1])
    shows = (left <= right) & (bottom <= top)
    return shows, shows


@kernel
def write(
    records: Records,
    world: tuple[float, ...],
    facing: Floats,
    margin: float,
    cards: Floats,
    indices: Indices,
) -> tuple[int, int, int]:
    """Write the particles that come within `margin` of a pixel's centre, until `cards` is full.

    Return the counts of particles done, of cards and of indices.
    """
    count = at = 0
    for index in range(len(records)):
        if count == len(cards):
            return index, count, at
        particle = records[index]
        (x, y, z), argb = particle["pos"], particle["color"]
        centre = (
            single(world[0] * x + world[1] * y + world[2] * z + world[3]),
            single(world[4] * x + world[5] * y + world[6] * z + world[7]),
            single(world[8] * x + world[9] * y + world[10] * z + world[11]),
        )
        across, up = particle["size"][0] / single(2), particle["size"][1] / single(2)
        upper, lower = _triangles_shown(bounds(facing, centre, across, up), facing, single(margin) + _DOUBT)
        if upper | lower:
            color = unsigned(argb[0] << 24 | argb[1] << 16 | argb[2] << 8 | argb[3])
            put_card(cards[unsigned(count)], facing, centre, (across, up, across), (color, color), 0.0)
            put_triangle(indices, at, count, 0)
            put_triangle(indices, at + 3 * upper, count, 1) if lower else None
            count, at = count + 1, at + 3 * upper + 3 * lower
    return len(records), count, at
