"""From corners on the screen to triangles that wait in bins. A line or a point becomes two."""

from irrpy.core._kernel import called, inlined, wide
from irrpy.video.backends.software import _layout as layout
from irrpy.video.backends.software._layout import SUBPIXEL, TILE
from irrpy.video.backends.software.kernels._memory import Record, floats, ints, longs, triangle_at

Corner = tuple[int, int, int]  # A column and a row in subpixels, and the slot of a vertex.

_PIXEL = 1 << SUBPIXEL
_TILE_BITS = TILE.bit_length() - 1


@inlined
def corner_of(machine: int, slot: int) -> Corner:
    words = ints(machine)
    return wide(words[layout.COLUMN + slot]), wide(words[layout.ROW + slot]), wide(slot)


@called
def add_triangle(frame: Record, raster: Record, machine: int, a: Corner, b: Corner, c: Corner) -> None:
    """Add a triangle that winds either way, unless its box has no pixel centre."""
    left = max(min(a[0], min(b[0], c[0])) + _PIXEL - 1 >> SUBPIXEL, frame.left)
    right = min((max(a[0], max(b[0], c[0])) >> SUBPIXEL) + 1, frame.right)
    top = max(min(a[1], min(b[1], c[1])) + _PIXEL - 1 >> SUBPIXEL, frame.top)
    bottom = min((max(a[1], max(b[1], c[1])) >> SUBPIXEL) + 1, frame.bottom)
    area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
    if left >= right or top >= bottom or not area:
        return
    if area < 0:
        b, c, area = c, b, -area
    number, cells = frame.triangle_count, floats(machine)
    new = triangle_at(frame.triangles, number)
    new.x1, new.y1, new.x2, new.y2, new.x3, new.y3 = a[0], a[1], b[0], b[1], c[0], c[1]
    new.left, new.top, new.right, new.bottom = left, top, right, bottom

    # How the shares of b and c change over the screen, and what they are at the first pixel.
    scale, x, y = _PIXEL / area, left - a[0] / _PIXEL, top - a[1] / _PIXEL
    b_across, b_down = (c[1] - a[1]) * scale, (a[0] - c[0]) * scale
    c_across, c_down = (a[1] - b[1]) * scale, (b[0] - a[0]) * scale
    planes = floats(frame.triangles + number * layout.TRIANGLE_BYTES + layout.PLANES_AT)
    for plane in range(4):
        if plane:
            first, second, third = (
                float(cells[layout.NEARNESS + a[2]]),
                float(cells[layout.NEARNESS + b[2]]),
                float(cells[layout.NEARNESS + c[2]]),
            )
            if plane > 1:
                shares = layout.SECOND if plane == 2 else layout.THIRD
                first, second, third = (
                    first * cells[shares + a[2]],
                    second * cells[shares + b[2]],
                    third * cells[shares + c[2]],
                )
        else:
            first, second, third = (
                float(cells[layout.Z + a[2]] / cells[layout.W + a[2]]),
                float(cells[layout.Z + b[2]] / cells[layout.W + b[2]]),
                float(cells[layout.Z + c[2]] / cells[layout.W + c[2]]),
            )
        across = (second - first) * b_across + (third - first) * c_across
        down = (second - first) * b_down + (third - first) * c_down
        planes[3 * plane] = first + across * x + down * y
        planes[3 * plane + 1], planes[3 * plane + 2] = across, down
    if raster.offset_by_slope:
        new.depth += raster.offset + raster.offset_by_slope * max(abs(new.depth_across), abs(new.depth_down))

    bins, first_word, bit = longs(frame.bins), (number >> 6) * frame.tiles, 1 << (number & 63)
    for row in range(top >> _TILE_BITS, (bottom - 1 >> _TILE_BITS) + 1):
        for column in range(left >> _TILE_BITS, (right - 1 >> _TILE_BITS) + 1):
            bins[first_word + row * frame.tiles_across + column] |= bit
    frame.triangle_count = number + 1
    frame.area += (right - left + 3) * (bottom - top + 1)


@inlined
def _settled(major: int, minor: int, slope: float, is_backward: bool) -> tuple[int, int]:
    """Slide a line's end to the middle of the pixel whose diamond it is in, where the fill rule decides."""
    off, aside = (
        (major + _PIXEL // 2 & _PIXEL - 1) - _PIXEL // 2,
        (minor + _PIXEL // 2 & _PIXEL - 1) - _PIXEL // 2,
    )
    if abs(off) + abs(aside) < _PIXEL // 2:
        major, minor = major - off, minor - int(off * slope)
    return major + is_backward, minor


@called
def add_stroke(frame: Record, raster: Record, machine: int, start: int, end: int) -> None:
    """Add a line between two vertices, with its first pixel and not its last. Of one vertex, add a point."""
    (x1, y1, _), (x2, y2, _) = corner_of(machine, start), corner_of(machine, end)
    across, down = 0, wide(raster.half_thickness)
    if start == end:
        x1, x2 = x1 - down, x2 + down
    elif abs(y2 - y1) > abs(x2 - x1):
        slope, is_backward, across, down = (x2 - x1) / (y2 - y1), y2 < y1, down, 0
        (y1, x1), (y2, x2) = _settled(y1, x1, slope, is_backward), _settled(y2, x2, slope, is_backward)
    elif x1 != x2:
        slope, is_backward = (y2 - y1) / (x2 - x1), x2 < x1
        (x1, y1), (x2, y2) = _settled(x1, y1, slope, is_backward), _settled(x2, y2, slope, is_backward)
    first, opposite = (x1 - across, y1 - down, start), (x2 + across, y2 + down, end)
    add_triangle(frame, raster, machine, first, (x2 - across, y2 - down, end), opposite)
    add_triangle(frame, raster, machine, first, opposite, (x1 + across, y1 + down, start))
