"""Building a bounding volume hierarchy, by the surface area heuristic."""

import math

from irrpy.core._arrays import Doubles, Floats, Ints
from irrpy.core._kernel import inlined, kernel, unsigned
from irrpy.scene.collision._layout import BINS, MAX_DEPTH

Box = tuple[float, float, float, float, float, float]

_EMPTY = (math.inf, math.inf, math.inf, -math.inf, -math.inf, -math.inf)
_LEAF_SIZE = 4
_HALVING_DEPTH = MAX_DEPTH - 34  # From here on, halving is sure to end within the limit.
_COUNT, _COST_ABOVE = 6, 7  # The columns of a bin that follow its box.


@inlined
def _with(box: Box, rows: Doubles, row: int) -> Box:
    return (
        min(box[0], rows[row, 0]),
        min(box[1], rows[row, 1]),
        min(box[2], rows[row, 2]),
        max(box[3], rows[row, 3]),
        max(box[4], rows[row, 4]),
        max(box[5], rows[row, 5]),
    )


@inlined
def _with_middle(box: Box, rows: Doubles, row: int) -> Box:
    x, y, z = _middle(rows, row, 0), _middle(rows, row, 1), _middle(rows, row, 2)
    return min(box[0], x), min(box[1], y), min(box[2], z), max(box[3], x), max(box[4], y), max(box[5], z)


@inlined
def _middle(rows: Doubles, row: int, axis: int) -> float:
    middle: float = 0.5 * (rows[row, axis] + rows[row, axis + 3])
    return middle


@inlined
def _area(box: Box) -> float:
    x, y, z = box[3] - box[0], box[4] - box[1], box[5] - box[2]
    return x * y + y * z + z * x


@inlined
def _bin(bounds: Doubles, row: int, axis: int, box: Box) -> int:
    share = (_middle(bounds, row, axis) - box[axis]) / (box[axis + 3] - box[axis])
    return unsigned(max(min(int(share * BINS), BINS - 1), 0))


@inlined
def _best_split(bounds: Doubles, first: int, end: int, box: Box, bins: Doubles) -> tuple[int, int]:
    """Return an axis and the last bin of the lower half. The axis is -1 if no plane parts the triangles."""
    best, best_axis, best_bin = math.inf, -1, 0
    for axis in range(3):
        if box[axis + 3] <= box[axis]:
            continue
        for place in range(BINS):
            for cell in range(6):
                bins[place, cell] = _EMPTY[cell]
            bins[place, _COUNT] = 0.0
        for row in range(first, end):
            place = _bin(bounds, row, axis, box)
            for cell in range(3):
                bins[place, cell] = min(bins[place, cell], bounds[row, cell])
                bins[place, cell + 3] = max(bins[place, cell + 3], bounds[row, cell + 3])
            bins[place, _COUNT] += 1.0
        half, count = _EMPTY, 0.0
        for place in range(BINS - 1, 0, -1):
            half, count = _with(half, bins, place), count + bins[place, _COUNT]
            bins[place - 1, _COST_ABOVE] = _area(half) * count if count else math.inf
        half, count = _EMPTY, 0.0
        for place in range(BINS - 1):
            half, count = _with(half, bins, place), count + bins[place, _COUNT]
            cost = _area(half) * count + bins[place, _COST_ABOVE]
            if count and cost < best:
                best, best_axis, best_bin = cost, axis, place
    return best_axis, best_bin


@kernel
def grow(bounds: Doubles, order: Ints, boxes: Floats, links: Ints, bins: Doubles) -> int:
    """Fill `boxes` and `links`, and return the number of nodes.

    The triangles' `bounds` are sorted by leaf, and `order` with them. `bins` is room to work in.
    """
    links[0, 0], links[0, 1] = 0, len(order)
    node, count, depth, level_end = 0, 1, 0, 1
    while node < count:
        if node == level_end:
            depth, level_end = depth + 1, count
        first, end = links[node, 0] + 0, links[node, 0] + links[node, 1]
        box = middles = _EMPTY
        for row in range(first, end):
            box, middles = _with(box, bounds, row), _with_middle(middles, bounds, row)
        for axis in range(3):  # The margin keeps a ray that runs along a side of the box inside it.
            margin = 1e-6 * max(abs(box[axis]), abs(box[axis + 3])) + 1e-12
            boxes[node, axis], boxes[node, axis + 3] = box[axis] - margin, box[axis + 3] + margin
        if end - first > _LEAF_SIZE:
            axis, last_bin = _best_split(bounds, first, end, middles, bins)
            middle = (first + end) // 2
            if axis >= 0 and depth < _HALVING_DEPTH:
                middle = first
                for row in range(first, end):
                    if _bin(bounds, row, axis, middles) <= last_bin:
                        order[row], order[middle] = order[middle], order[row]
                        for cell in range(6):
                            bounds[row, cell], bounds[middle, cell] = bounds[middle, cell], bounds[row, cell]
                        middle += 1
                middle = min(max(middle, first + 1), end - 1)
            links[count, 0], links[count, 1] = first, middle - first
            links[count + 1, 0], links[count + 1, 1] = middle, end - middle
            links[node, 0], links[node, 1] = count, 0
            count += 2
        node += 1
    return count
