"""The second half of the pipeline: filling tiles, each with its own triangles in the order that they came.

No pixel is in two tiles, and nothing in a tile depends on who fills it, so any number of threads gives the
same bytes.
"""

from numba.cpython.unsafe.numbers import trailing_zeros

from irrpy.core._kernel import called, inlined, kernel
from irrpy.core._lanes import (
    Lanes,
    count_set,
    greater,
    lesser,
    multiply_add,
    signs,
    spread,
    to_floats,
)
from irrpy.video.backends.software import _layout as layout
from irrpy.video.backends.software._layout import LANES, OWNER, SUBPIXEL, TILE
from irrpy.video.backends.software.kernels._blocks import columns, rows
from irrpy.video.backends.software.kernels._memory import (
    Record,
    draw_at,
    floats,
    frame_at,
    ints,
    longs,
    program_at,
    raster_at,
    store,
    store_block,
    take_ticket,
    triangle_at,
)
from irrpy.video.backends.software.kernels._output import shade, test, tests_late

_FAR_INSIDE = 1 << 30  # Past this, an edge function keeps its sign over a whole tile.
_ALL_LANES = (1 << LANES) - 1


@inlined
def _edge(x1: int, y1: int, x2: int, y2: int, left: int, top: int) -> tuple[Lanes, int, int]:
    """Return an edge function at the block at (left, top), and its change for one pixel across and down.

    It is exact, and negative outside. A pixel centre on an edge belongs to the triangle to its right, or
    below if it is level, so triangles that share an edge neither miss nor share a pixel.
    """
    across, down = y1 - y2, x2 - x1
    exact = across * ((left << SUBPIXEL) - x1) + down * ((top << SUBPIXEL) - y1)
    if across < 0 or (across == 0 and down < 0):
        exact -= 1
    first = min(max(exact >> SUBPIXEL, -_FAR_INSIDE), _FAR_INSIDE)
    return columns() * across + rows() * down + first, across, down


@inlined
def _clear(frame: Record, left: int, top: int, right: int, bottom: int) -> None:
    for row in range(top, bottom, 2):
        for pixel in range(row * frame.pitch + left, row * frame.pitch + right, 4):
            if frame.clears & layout.CLEARS_COLOR:
                store_block(ints(frame.color), pixel, frame.pitch, spread(frame.clear_color))
            if frame.clears & layout.CLEARS_DEPTH:
                store_block(floats(frame.depth), pixel, frame.pitch, spread(1.0))
            if frame.clears & layout.CLEARS_STENCIL:
                store_block(ints(frame.stencil), pixel, frame.pitch, spread(0))


@called
def _cover(frame: Record, machine: int, number: int, x: int, y: int, waiting: int) -> tuple[int, int]:
    """Add the blocks of a triangle in the tile at (x, y) to those that wait for shading.

    Return how many lanes wait now, and how many fragments have passed meanwhile.
    """
    cells, words, t = floats(machine), ints(machine), triangle_at(frame.triangles, number)
    draw = draw_at(frame.draws, t.draw)
    raster, program = raster_at(draw.raster), program_at(draw.program)
    is_early, is_shaded = not tests_late(program, raster), raster.channels | program.discards
    left, right = max(t.left & -4, x), min(t.right, x + TILE)
    top, bottom = max(t.top & -2, y), min(t.bottom, y + TILE)
    first_1, across_1, down_1 = _edge(t.x1, t.y1, t.x2, t.y2, left, top)
    first_2, across_2, down_2 = _edge(t.x2, t.y2, t.x3, t.y3, left, top)
    first_3, across_3, down_3 = _edge(t.x3, t.y3, t.x1, t.y1, left, top)
    passed = 0
    for row in range(top, bottom, 2):
        down, rest = rows() + (row - t.top), row - top
        off_rows = down | (t.bottom - 1 - t.top) - down
        edge_1, edge_2, edge_3 = first_1 + rest * down_1, first_2 + rest * down_2, first_3 + rest * down_3
        for column in range(left, right, 4):
            across = columns() + (column - t.left)
            outside = edge_1 | edge_2 | edge_3 | off_rows | across | (t.right - 1 - t.left) - across
            edge_1, edge_2, edge_3 = edge_1 + 4 * across_1, edge_2 + 4 * across_2, edge_3 + 4 * across_3
            if signs(outside) == _ALL_LANES:
                continue
            pixel, covered, u, v = (
                row * frame.pitch + column,
                outside >= 0,
                to_floats(across),
                to_floats(down),
            )
            depth = multiply_add(u, t.depth_across, multiply_add(v, t.depth_down, t.depth))
            depth = lesser(greater(depth, -1), 1)
            if is_early:
                covered = test(frame, raster, pixel, depth, covered, t.is_front)
                if not signs(covered):
                    continue
            if not is_shaded:
                passed += count_set(covered)
                continue
            w = 1 / multiply_add(u, t.nearness_across, multiply_add(v, t.nearness_down, t.nearness))
            second = multiply_add(u, t.second_across, multiply_add(v, t.second_down, t.second))
            third = multiply_add(u, t.third_across, multiply_add(v, t.third_down, t.third))
            store(cells, layout.SHARE_2 + waiting, second * w)
            store(cells, layout.SHARE_3 + waiting, third * w)
            store(cells, layout.DEPTH + waiting, depth)
            store(words, layout.COVERED + waiting, covered)
            words[OWNER + waiting + layout.VARYINGS_AT] = t.varyings_at
            words[OWNER + waiting + layout.PIXEL] = pixel
            words[OWNER + waiting + layout.TRIANGLE_NUMBER] = number
            waiting += LANES
        if waiting >= layout.BATCH:
            passed += shade(frame, machine, t.draw, waiting)
            waiting = 0
    return waiting, passed


@kernel
def fill(frame_address: int, machine: int) -> int:
    """Clear and fill tiles until none is left. Return how many fragments passed their tests."""
    frame, passed = frame_at(frame_address), 0
    bins, ints(machine)[layout.UNIFORMS_OF] = longs(frame.bins), -1
    while True:
        tile = take_ticket(longs(frame_address))
        if tile >= frame.tiles:
            break
        row = tile // frame.tiles_across
        x, y = (tile - row * frame.tiles_across) * TILE, row * TILE
        if frame.clears:
            _clear(frame, x, y, min(x + TILE, frame.pitch), min(y + TILE, frame.height))
        draw = waiting = 0
        for word in range(frame.triangle_count + 63 >> 6):
            bits = bins[word * frame.tiles + tile]
            while bits:
                number, bits = 64 * word + trailing_zeros(bits), bits & bits - 1
                its_draw = triangle_at(frame.triangles, number).draw
                if waiting and its_draw != draw:
                    passed += shade(frame, machine, draw, waiting)
                    waiting = 0
                waiting, more = _cover(frame, machine, number, x, y, waiting)
                draw, passed = its_draw, passed + more
        if waiting:
            passed += shade(frame, machine, draw, waiting)
    return passed
