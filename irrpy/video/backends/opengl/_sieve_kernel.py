"""The kernels of the sieve. Pixel centres are at whole numbers here."""

import numpy as np

from irrpy.core._arrays import Floats, Indices, Ints
from irrpy.core._kernel import inlined, kernel, single, unsigned, wide
from irrpy.video.backends._arena import FIRST_INDEX, FIRST_VERTEX, INDEX_COUNT, VERTEX_COUNT
from irrpy.video.backends._projecting import row_of
from irrpy.video.backends._state import INSTANCE_FLOATS

# In pixels: four times the step that a rasteriser snaps vertices to. A triangle in doubt is kept.
_DOUBT = single(1 / 64)
_FEW_PIXELS = 6
_BLOCK = 16  # Triangles.

Corner = tuple[float, float]


@inlined
def _project(points: Floats, to_pixels: Floats, world: Floats, xs: Floats, ys: Floats) -> bool:
    """Put each point's place on the screen in `xs` and `ys`. Return whether all are before the eye."""
    across, down, deep = row_of(to_pixels, 0, world), row_of(to_pixels, 1, world), row_of(to_pixels, 3, world)
    in_front = True
    for point in range(points.shape[1]):
        x, y, z = points[0, point], points[1, point], points[2, point]
        w = deep[0] * x + deep[1] * y + deep[2] * z + deep[3]
        in_front &= w > 0
        xs[point] = (across[0] * x + across[1] * y + across[2] * z + across[3]) / w
        ys[point] = (down[0] * x + down[1] * y + down[2] * z + down[3]) / w
    return in_front


@inlined
def _within(a: Corner, b: Corner, x: float, y: float, side: float) -> bool:
    dx, dy = b[0] - a[0], b[1] - a[1]
    return side * (dx * (y - a[1]) - dy * (x - a[0])) >= -_DOUBT * (abs(dx) + abs(dy))


@inlined
def _covers(a: Corner, b: Corner, c: Corner, x: float, y: float, side: float) -> bool:
    return _within(a, b, x, y, side) & _within(b, c, x, y, side) & _within(c, a, x, y, side)


@inlined
def _bounds(a: Corner, b: Corner, c: Corner) -> tuple[float, float, float, float]:
    """Return the first pixel centre in a triangle's box, and how far the box reaches past that."""
    left, top = np.ceil(min(a[0], b[0], c[0]) - _DOUBT), np.ceil(min(a[1], b[1], c[1]) - _DOUBT)
    return left, top, max(a[0], b[0], c[0]) + _DOUBT - left, max(a[1], b[1], c[1]) + _DOUBT - top


@inlined
def _area(a: Corner, b: Corner, c: Corner) -> float:
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


@inlined
def _is_hidden(a: Corner, b: Corner, c: Corner, hidden_side: float, at_centres: bool) -> bool:
    """Return whether a triangle faces away, or its box holds no pixel centre."""
    _, _, across, down = _bounds(a, b, c)
    faces_away = hidden_side * _area(a, b, c) > _DOUBT * (across + down + single(2))
    return faces_away | (at_centres & ((across < 0) | (down < 0)))


@inlined
def _may_show(a: Corner, b: Corner, c: Corner, hidden_side: float, at_centres: bool) -> bool:
    """The tests of `_choose` in one, with early exits, which suit the regular faces of plain meshes."""
    low_x, high_x = min(a[0], b[0], c[0]) - _DOUBT, max(a[0], b[0], c[0]) + _DOUBT
    low_y, high_y = min(a[1], b[1], c[1]) - _DOUBT, max(a[1], b[1], c[1]) + _DOUBT
    area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
    left, top = np.ceil(low_x), np.ceil(low_y)
    faces_away = hidden_side * area > _DOUBT * (high_x - low_x + high_y - low_y)
    between_centres = at_centres & ((left > high_x) | (top > high_y))
    if faces_away | between_centres:
        return False
    columns, rows = np.floor(high_x) - left + 1, np.floor(high_y) - top + 1
    if not (at_centres and columns * rows <= _FEW_PIXELS):
        return True
    side = single(1.0 if area > 0 else -1.0)
    for row in range(int(rows)):
        for column in range(int(columns)):
            x, y = left + single(column), top + single(row)
            if _covers(a, b, c, x, y, side):
                return True
    return False


@inlined
def _misses_its_four(a: Corner, b: Corner, c: Corner) -> bool:
    """Return whether a triangle's box is at most two pixel centres wide and high, and it covers none."""
    left, top, across, down = _bounds(a, b, c)
    side, one = single(1) if _area(a, b, c) > 0 else single(-1), single(1)
    covers = _covers(a, b, c, left, top, side) | _covers(a, b, c, left + one, top, side)
    covers |= _covers(a, b, c, left, top + one, side) | _covers(a, b, c, left + one, top + one, side)
    return (across < single(2)) & (down < single(2)) & (not covers)


@inlined
def _corners(indices: Indices, triangle: int, xs: Floats, ys: Floats) -> tuple[Corner, Corner, Corner]:
    first = 3 * triangle
    a, b, c = indices[unsigned(first)], indices[unsigned(first + 1)], indices[unsigned(first + 2)]
    return (xs[a], ys[a]), (xs[b], ys[b]), (xs[c], ys[c])


@inlined
def _copy(vertex: Indices, instance: Indices, kept: Indices) -> None:
    for word in range(len(vertex)):
        kept[word] = vertex[word]
    for word in range(INSTANCE_FLOATS):
        kept[unsigned(len(vertex) + word)] = instance[word]


@inlined
def _choose(
    indices: Indices, scratch: Floats, in_front: bool, side: float, at_centres: bool, kept: Ints
) -> int:
    """List the triangles that may show, and return how many.

    A processor cannot guess which triangles of an irregular mesh stay. So their corners are copied to
    columns, a block at a time, and all the tests run on all of a block at once, with no branch.
    """
    xs, ys, block, left = scratch[0], scratch[1], scratch[2], 0
    for first in range(0, len(indices) // 3, _BLOCK):
        count = unsigned(min(len(indices) // 3 - first, _BLOCK))
        for at in range(count):
            a, b, c = _corners(indices, first + at, xs, ys)
            block[at], block[at + _BLOCK], block[at + 2 * _BLOCK] = a[0], b[0], c[0]
            block[at + 3 * _BLOCK], block[at + 4 * _BLOCK], block[at + 5 * _BLOCK] = a[1], b[1], c[1]
        for at in range(_BLOCK):
            a = block[at], block[at + 3 * _BLOCK]
            b = block[at + _BLOCK], block[at + 4 * _BLOCK]
            c = block[at + 2 * _BLOCK], block[at + 5 * _BLOCK]
            misses = _is_hidden(a, b, c, side, at_centres) | (at_centres & _misses_its_four(a, b, c))
            block[at + 6 * _BLOCK] = single(in_front & misses)
        for at in range(count):
            kept[unsigned(left)] = first + at
            left += block[at + 6 * _BLOCK] == 0
    return left


@inlined
def _renumber(
    indices: Indices, triangles: Ints, slots: Ints, sources: Ints, first: int, kept: Indices
) -> int:
    """Give the triangles' vertices slots from `first` on, and note whose each is. Return the next slot."""
    end = first
    for place in range(len(triangles)):
        for at in range(3):
            corner = indices[unsigned(3 * triangles[place] + at)]
            is_new = slots[corner] < first
            slots[corner] = kept[unsigned(3 * place + at)] = end if is_new else slots[corner]
            sources[unsigned(end)] = corner
            end += is_new
    return end


@kernel
def sift(
    points: Floats,
    words: Indices,
    indices: Indices,
    instances: Floats,
    to_pixels: Floats,
    hidden_side: float,
    at_centres: bool,
    scratch: Floats,
    slots: Ints,
    kept_words: Indices,
    kept_indices: Indices,
) -> tuple[int, int, int]:
    """Copy the triangles that may show, each vertex followed by its instance, until the output fills.

    `points` has the positions of `words` as three rows. Return the counts of instances done,
    of vertices and of indices.
    """
    xs, ys, side = scratch[0], scratch[1], single(hidden_side)
    instance_words = instances.view(np.uint32)
    vertices = count = 0
    for vertex in range(len(words)):
        slots[vertex] = -1
    for instance in range(len(instances)):
        if vertices + len(words) > len(kept_words) or count + len(indices) > len(kept_indices):
            return instance, vertices, count
        in_front, first_slot = _project(points, to_pixels, instances[instance], xs, ys), vertices
        for triangle in range(len(indices) // 3):
            a, b, c = _corners(indices, triangle, xs, ys)
            if in_front and not _may_show(a, b, c, side, at_centres):
                continue
            for corner in (indices[3 * triangle], indices[3 * triangle + 1], indices[3 * triangle + 2]):
                if slots[corner] < first_slot:
                    slots[corner] = vertices
                    _copy(words[corner], instance_words[instance], kept_words[unsigned(vertices)])
                    vertices += 1
                kept_indices[unsigned(count)] = slots[corner]
                count += 1
    return len(instances), vertices, count


@kernel
def sift_each(
    words: Indices,
    indices: Indices,
    ranges: Ints,
    instances: Floats,
    to_pixels: Floats,
    hidden_side: float,
    at_centres: bool,
    scratch: Floats,
    slots: Ints,
    triangles: Ints,
    sources: Ints,
    kept_words: Indices,
    kept_indices: Indices,
) -> tuple[int, int, int]:
    """Do as `sift` does, where each instance has its own range of the vertices and indices."""
    xs, ys, side = scratch[0], scratch[1], single(hidden_side)
    instance_words = instances.view(np.uint32)
    vertices = count = wide(0)  # As a literal, it would have `_renumber` compiled twice.
    for instance in range(len(instances)):
        first_vertex, first_index = ranges[instance, FIRST_VERTEX], ranges[instance, FIRST_INDEX]
        own_words = words[first_vertex : first_vertex + ranges[instance, VERTEX_COUNT]]
        own_indices = indices[first_index : first_index + ranges[instance, INDEX_COUNT]]
        if vertices + len(own_words) > len(kept_words) or count + len(own_indices) > len(kept_indices):
            return instance, vertices, count
        for vertex in range(len(own_words)):
            slots[vertex] = -1
        in_front = _project(own_words.view(np.float32).T, to_pixels, instances[instance], xs, ys)
        left, first_slot = _choose(own_indices, scratch, in_front, side, at_centres, triangles), vertices
        vertices = _renumber(own_indices, triangles[:left], slots, sources, vertices, kept_indices[count:])
        count += 3 * left
        for slot in range(first_slot, vertices):
            source = unsigned(sources[unsigned(slot)])
            _copy(own_words[source], instance_words[instance], kept_words[unsigned(slot)])
    return len(instances), vertices, count


@kernel
def sift_posed(
    points: Floats,
    words: Indices,
    indices: Indices,
    instances: Floats,
    to_pixels: Floats,
    hidden_side: float,
    at_centres: bool,
    scratch: Floats,
    slots: Ints,
    triangles: Ints,
    sources: Ints,
    kept_words: Indices,
    kept_indices: Indices,
) -> tuple[int, int, int]:
    """Do as `sift` does, where each instance has `points` of its own for its vertices' first words."""
    xs, ys, side = scratch[0], scratch[1], single(hidden_side)
    point_words, instance_words = points.view(np.uint32), instances.view(np.uint32)
    vertices = count = wide(0)
    for vertex in range(len(words)):
        slots[vertex] = -1
    for instance in range(len(instances)):
        if vertices + len(words) > len(kept_words) or count + len(indices) > len(kept_indices):
            return instance, vertices, count
        in_front = _project(points[instance], to_pixels, instances[instance], xs, ys)
        left, first_slot = _choose(indices, scratch, in_front, side, at_centres, triangles), vertices
        vertices = _renumber(indices, triangles[:left], slots, sources, vertices, kept_indices[count:])
        count += 3 * left
        for slot in range(first_slot, vertices):
            source, vertex_words = unsigned(sources[unsigned(slot)]), kept_words[unsigned(slot)]
            _copy(words[source], instance_words[instance], vertex_words)
            for word in range(points.shape[1]):
                vertex_words[word] = point_words[instance, word, source]
    return len(instances), vertices, count
