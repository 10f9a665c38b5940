"""From clip space to the screen, and cutting away what cannot be put there.

A vertex is a slot in the machine's registers. Clipping makes new ones, which carry only their place and their
shares of the primitive's second and third corner: all else is found from those at each fragment.
"""

from irrpy.core._kernel import called, inlined
from irrpy.core._lanes import Lanes, floor, greater, lesser, spread, to_ints
from irrpy.video.backends.software import _layout as layout
from irrpy.video.backends.software._layout import GUARD_BAND, LANES, SECOND, SUBPIXEL, THIRD, W, X, Y, Z
from irrpy.video.backends.software.kernels._memory import Pointer, Record, floats, ints, load, store

PLANES = 6  # Near, far, and the four sides of the guard band. Each has a bit in `OUTSIDE`.
NOT_FINITE = 1 << PLANES
_CLOSEST = 1e-6  # Where depth is clamped, this keeps the eye itself out.
_FARTHEST = float((2 * GUARD_BAND) << SUBPIXEL)


@inlined
def _snapped(pixels: Lanes) -> Lanes:
    """Return a position in subpixels, in which pixel centres are whole pixels."""
    nearest = floor(pixels * float(1 << SUBPIXEL) + (0.5 - 0.5 * (1 << SUBPIXEL)))
    return to_ints(lesser(greater(nearest, -_FARTHEST), _FARTHEST))


@called
def project(frame: Record, machine: int, first: int, end: int, clamps_depth: int) -> None:
    """Give some vertices their places on the screen, and note the planes that they are outside of."""
    cells, words = floats(machine), ints(machine)
    for at in range(first, end, LANES):
        x, y, z, w = load(cells, X + at), load(cells, Y + at), load(cells, Z + at), load(cells, W + at)
        nearness = spread(1.0) / w
        store(cells, layout.NEARNESS + at, nearness)
        store(words, layout.COLUMN + at, _snapped(x * nearness * frame.half_width + frame.middle_x))
        store(words, layout.ROW + at, _snapped(frame.middle_y - y * nearness * frame.half_height))
        across, up = x * (frame.half_width / GUARD_BAND), y * (frame.half_height / GUARD_BAND)
        outside = (w < _CLOSEST) & 1 if clamps_depth else (w + z < 0) & 1 | (w < z) & 2
        outside |= (w + across < 0) & 4 | (w < across) & 8 | (w + up < 0) & 16 | (w < up) & 32
        store(words, layout.OUTSIDE + at, outside | (((x + y + z + w) * 0 == 0) ^ -1) & NOT_FINITE)


@called
def _height(frame: Record, cells: Pointer, slot: int, plane: int, clamps_depth: int) -> float:
    """Return how far a vertex is inside a plane."""
    w = float(cells[W + slot])
    if plane >= 4:
        away = cells[Y + slot] * (frame.half_height / GUARD_BAND)
    elif plane >= 2:
        away = cells[X + slot] * (frame.half_width / GUARD_BAND)
    else:
        away = -_CLOSEST if clamps_depth else float(cells[Z + slot])
    return w - away if plane & 1 else w + away  # type: ignore[no-any-return]


@called
def clip(frame: Record, machine: int, polygon: int, count: int, outside: int, clamps_depth: int) -> int:
    """Cut a triangle, or a line, by the planes of some bits. Return how many corners are left.

    `polygon` is the address of its slots, with room for two lists of 16.
    """
    cells, slots, spare, is_line = floats(machine), ints(polygon), layout.CHUNK, count == 2
    for plane in range(PLANES):
        if not outside >> plane & 1:
            continue
        kept = 0
        for corner in range(count):
            start, end = slots[corner], slots[corner + 1 if corner + 1 < count else 0]
            here = _height(frame, cells, start, plane, clamps_depth)
            there = _height(frame, cells, end, plane, clamps_depth)
            if here >= 0:
                slots[16 + kept] = start
                kept += 1
            # Rounding can dent a polygon, which then has more crossings than there is room for.
            if (here >= 0) != (there >= 0) and not (is_line and corner) and spare < layout.CHUNK + 2 * PLANES:
                if here < 0:  # Always from the inside, so that neighbours cut a shared edge at one point.
                    start, end, here, there = end, start, there, here
                share = here / (here - there)
                for register in (X, Y, Z, W, SECOND, THIRD):
                    begun = float(cells[register + start])
                    cells[register + spare] = begun + (cells[register + end] - begun) * share
                slots[16 + kept] = spare
                kept, spare = kept + 1, spare + 1
        count = kept
        for corner in range(count):
            slots[corner] = slots[16 + corner]
    project(frame, machine, layout.CHUNK, spare, clamps_depth)
    return min(count, layout.PIECES + 2)
