"""Boxes against the view frustum."""

from irrpy.core._arrays import Array, Bytes, Doubles, Indices, Ints
from irrpy.core._kernel import inlined, kernel, unsigned
from irrpy.scene._layout import CULLABLE, HIDDEN

Cells = tuple[float, ...]


@kernel
def frustum(view: Cells, projection: Cells, planes: Doubles) -> None:
    """Fill six planes (a, b, c, d) whose positive sides hold all that can reach the screen."""
    # OpenGL's clip volume reaches half way from a perspective near plane to the eye, and Irrlicht draws
    # what lies there. Behind an orthographic camera it reaches much further, and Irrlicht culls that.
    orthographic = projection[3] == projection[7] == projection[11] == 0
    for cell in range(4):
        x = y = z = w = 0.0
        for inner in range(4):
            factor, at = view[4 * cell + inner], 4 * inner
            x, y = x + factor * projection[at], y + factor * projection[at + 1]
            z, w = z + factor * projection[at + 2], w + factor * projection[at + 3]
        planes[0, cell], planes[1, cell] = w + x, w - x
        planes[2, cell], planes[3, cell] = w + y, w - y
        planes[4, cell], planes[5, cell] = z if orthographic else w + z, w - z


@inlined
def _along(matrix: Doubles, at: int, box: Doubles) -> tuple[float, float]:
    """Return the centre and the reach of a box (centre, half size) along one row of a matrix."""
    x, y, z = matrix[at], matrix[at + 1], matrix[at + 2]
    return x * box[0] + y * box[1] + z * box[2] + matrix[at + 3], abs(x) * box[3] + abs(y) * box[4] + abs(
        z
    ) * box[5]


@inlined
def _is_outside(planes: Doubles, world: Doubles, box: Doubles) -> bool:
    x, y, z = _along(world, 0, box)[0], _along(world, 4, box)[0], _along(world, 8, box)[0]
    for plane in range(6):
        a, b, c = planes[plane, 0], planes[plane, 1], planes[plane, 2]
        distance = a * x + b * y + c * z + planes[plane, 3]
        if distance < 0:  # Only then does the box's size matter.
            reach = _along(world, 0, box)[1], _along(world, 4, box)[1], _along(world, 8, box)[1]
            if distance + abs(a) * reach[0] + abs(b) * reach[1] + abs(c) * reach[2] < 0:
                return True
    return False


@kernel
def is_outside(planes: Doubles, world: Doubles, box: Doubles) -> bool:
    """Return whether a box (centre, half size) under a world matrix lies wholly outside one plane."""
    return _is_outside(planes, world, box)


@kernel
def nodes(
    count: int,
    traits: Array,
    state: Bytes,
    look: Ints,
    world: Doubles,
    boxes: Doubles,
    planes: Doubles,
    seen: Ints,
    users: Ints,
) -> int:
    """List the rows that have a look and may be seen, count the users of each look, and return how many."""
    total = 0
    for row in range(count):
        index = unsigned(look[row])
        if (
            index
            and state[row] != HIDDEN
            and not (traits[row] & CULLABLE and _is_outside(planes, world[row], boxes[index]))
        ):
            seen[total] = row
            users[index] += 1
            total += 1
    return total


@kernel
def pieces(planes: Doubles, world: Doubles, boxes: Doubles, candidates: Ints, seen: Ints) -> int:
    """List the candidate boxes that may be seen, and return how many."""
    total = 0
    for piece in candidates:
        if not _is_outside(planes, world, boxes[piece]):
            seen[total] = piece
            total += 1
    return total


@kernel
def gather(seen: Ints, spans: Ints, indices: Indices, kept: Indices, sizes: Ints) -> int:
    """Copy the indices of some spans (group, first triangle, end), and return how many.

    `sizes`, which is zeroed, gets each group's number of indices.
    """
    total = 0
    for span in seen:
        first, length = 3 * spans[span, 1], 3 * (spans[span, 2] - spans[span, 1])
        for offset in range(length):
            kept[unsigned(total + offset)] = indices[unsigned(first + offset)]
        sizes[spans[span, 0]] += length
        total += length
    return total
