"""The kernel of the sieve."""

import numpy as np

from irrpy.core._arrays import Floats, Indices, Ints
from irrpy.core._kernel import inlined, kernel, single, unsigned
from irrpy.video.backends._state import INSTANCE_FLOATS

# In pixels: four times the step that a rasteriser snaps vertices to. A triangle in doubt is kept.
_DOUBT = single(1 / 64)
_FEW_PIXELS = 6

Corner = tuple[float, float]


@inlined
def _row(to_pixels: Floats, axis: int, world: Floats) -> tuple[float, ...]:
    x, y, z, w = to_pixels[axis, 0], to_pixels[axis, 1], to_pixels[axis, 2], to_pixels[axis, 3]
    return (
        x * world[0] + y * world[4] + z * world[8],
        x * world[1] + y * world[5] + z * world[9],
        x * world[2] + y * world[6] + z * world[10],
        x * world[3] + y * world[7] + z * world[11] + w,
    )


@inlined
def _project(points: Floats, to_pixels: Floats, world: Floats, xs: Floats, ys: Floats) -> bool:
    """Put each point's place on the screen in `xs` and `ys`. Return whether all are before the eye."""
    across, down, deep = _row(to_pixels, 0, world), _row(to_pixels, 1, world), _row(to_pixels, 3, world)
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
def _may_show(a: Corner, b: Corner, c: Corner, hidden_side: float, at_centres: bool) -> bool:
    """Pixel centres are at whole numbers here."""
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
            if _within(a, b, x, y, side) & _within(b, c, x, y, side) & _within(c, a, x, y, side):
                return True
    return False


@kernel
def sift(
    points: Floats,
    is_posed: bool,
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

    `points` has the positions of `words` as three rows, once for all the instances. Or it has rows for each,
    which replace the first words of its vertices. Return the counts of instances done, vertices and indices.
    """
    xs, ys, side = scratch[0], scratch[1], single(hidden_side)
    width, instance_words = words.shape[1], instances.view(np.uint32)
    point_words, replaced = points.view(np.uint32), points.shape[1] * is_posed
    vertices = count = 0
    for vertex in range(len(words)):
        slots[vertex] = -1
    for instance in range(len(instances)):
        if vertices + len(words) > len(kept_words) or count + len(indices) > len(kept_indices):
            return instance, vertices, count
        own = unsigned(instance * is_posed)
        in_front, first_slot = _project(points[own], to_pixels, instances[instance], xs, ys), vertices
        for triangle in range(len(indices) // 3):
            a, b, c = indices[3 * triangle], indices[3 * triangle + 1], indices[3 * triangle + 2]
            if in_front and not _may_show((xs[a], ys[a]), (xs[b], ys[b]), (xs[c], ys[c]), side, at_centres):
                continue
            for corner in (a, b, c):
                if slots[corner] < first_slot:
                    slots[corner], kept = vertices, kept_words[unsigned(vertices)]
                    for word in range(width):
                        kept[word] = words[corner, word]
                    for word in range(replaced):
                        kept[word] = point_words[own, word, corner]
                    for word in range(INSTANCE_FLOATS):
                        kept[unsigned(width + word)] = instance_words[instance, word]
                    vertices += 1
                kept_indices[unsigned(count)] = slots[corner]
                count += 1
    return len(instances), vertices, count
