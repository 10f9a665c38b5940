"""Searching a forest of posed trees, along a ray or within a box.

A member's row of `starts` says where its tree begins in `boxes` and `links`, and in `corners`. A triangle is
named by its member and its slot, which is its row of `corners`.
"""

from irrpy.core._arrays import Array, Doubles, Floats, Ints
from irrpy.core._kernel import inlined, kernel, unsigned
from irrpy.scene.collision._kernels._vectors import (
    ZERO,
    Vector,
    along,
    cross,
    dot,
    load,
    minus,
    pierce,
    shrunk,
    store,
    unit,
)
from irrpy.scene.collision._layout import HANDEDNESS, TO_LOCAL, TO_WORLD, WORLD_BOX

Triangle = tuple[Vector, Vector, Vector]
# A ray along one axis: its fraction for each unit and at 0, and the columns of a box's near and far sides.
Slab = tuple[float, float, int, int]
Arrays = tuple[Floats, Ints, Floats, Ints, Doubles, Ints]  # boxes, links, corners, starts, poses, stack


@inlined
def _mapped(poses: Doubles, member: int, matrix: int, a: Vector, w: float) -> Vector:
    return (
        dot(load(poses, member, matrix), a) + poses[member, matrix + 3] * w,
        dot(load(poses, member, matrix + 4), a) + poses[member, matrix + 7] * w,
        dot(load(poses, member, matrix + 8), a) + poses[member, matrix + 11] * w,
    )


@inlined
def _slab(start: Vector, way: Vector, axis: int, column: int) -> Slab:
    pace = 1.0 / (way[axis] or 1e-200)
    low, high = unsigned(column + axis), unsigned(column + axis + 3)
    return pace, -start[axis] * pace, (high if pace < 0.0 else low), (low if pace < 0.0 else high)


@inlined
def _slabs(start: Vector, way: Vector, column: int) -> tuple[Slab, Slab, Slab]:
    """Work out once what a ray's test against each box needs."""
    return _slab(start, way, 0, column), _slab(start, way, 1, column), _slab(start, way, 2, column)


@inlined
def _span(rows: Array, row: int, slabs: tuple[Slab, Slab, Slab], limit: float) -> tuple[float, float]:
    """Return how far along a ray it enters and leaves a box. It misses if that is in the wrong order."""
    near, far = 0.0, limit
    for pace, offset, first, last in slabs:
        enters, leaves = rows[row, first] * pace + offset, rows[row, last] * pace + offset
        near, far = (enters if enters > near else near), (leaves if leaves < far else far)
    return near, far


@inlined
def _overlaps(rows: Array, row: int, column: int, middle: Vector, reach: Vector) -> bool:
    for axis in range(3):
        low, high = middle[axis] - reach[axis], middle[axis] + reach[axis]
        if rows[row, column + axis] > high or rows[row, column + axis + 3] < low:
            return False
    return True


@kernel
def triangle(corners: Floats, poses: Doubles, member: int, slot: int) -> Triangle:
    """Return a triangle in the world. In a mirror it is wound the other way, and so still faces out."""
    a = _mapped(poses, member, TO_WORLD, load(corners, slot, 0), 1.0)
    b = _mapped(poses, member, TO_WORLD, load(corners, slot, 3), 1.0)
    c = _mapped(poses, member, TO_WORLD, load(corners, slot, 6), 1.0)
    return (a, c, b) if poses[member, HANDEDNESS] < 0.0 else (a, b, c)


@kernel
def trace(forest: Arrays, start: Vector, way: Vector) -> tuple[float, int, int]:
    """Return the fraction of `way` to the first triangle, its member and its slot. -1 stands for none."""
    boxes, links, corners, starts, poses, stack = forest
    best, best_member, best_slot, world_slabs = 1.0, -1, -1, _slabs(start, way, WORLD_BOX)
    for member in range(len(starts)):
        near, far = _span(poses, member, world_slabs, best)
        if near > far or not poses[member, HANDEDNESS]:
            continue
        origin = _mapped(poses, member, TO_LOCAL, start, 1.0)
        ahead = _mapped(poses, member, TO_LOCAL, way, 0.0)
        slabs, root, base, waiting = _slabs(origin, ahead, 0), starts[member, 0], starts[member, 1], 0
        node = unsigned(root)
        while True:
            first, count = links[node, 0], links[node, 1]
            if not count:
                left, right = unsigned(root + first), unsigned(root + first + 1)
                to_left, past_left = _span(boxes, left, slabs, best)
                to_right, past_right = _span(boxes, right, slabs, best)
                if to_left <= past_left:
                    node = left
                    if to_right <= past_right:
                        node, stack[unsigned(waiting)] = (
                            (left, right) if to_left < to_right else (right, left)
                        )
                        waiting += 1
                    continue
                if to_right <= past_right:
                    node = right
                    continue
            for step in range(count):
                slot = unsigned(base + first + step)
                a, b, c = load(corners, slot, 0), load(corners, slot, 3), load(corners, slot, 6)
                fraction = pierce(origin, ahead, a, b, c)
                if 0.0 < fraction < best:
                    best, best_member, best_slot = fraction, member, slot
            if not waiting:
                break
            waiting -= 1
            node = unsigned(stack[unsigned(waiting)])
    return best, best_member, best_slot


@kernel
def trace_all(forest: Arrays, rays: Doubles, slots: Ints) -> None:
    """Trace each row, a start and an end. It becomes the normal of what the ray meets, and the point."""
    for ray in range(len(rays)):
        start = load(rays, ray, 0)
        way = minus(load(rays, ray, 3), start)
        fraction, member, slot = trace(forest, start, way)
        slots[ray], normal = slot, ZERO
        if member >= 0:
            store(rays, ray, 3, along(start, way, fraction))
            a, b, c = triangle(forest[2], forest[4], member, slot)
            normal = unit(cross(minus(b, a), minus(c, a)))
        store(rays, ray, 0, normal)


@inlined
def _cell(point: Vector, low: Vector, size: float) -> int:
    """Return the place, along a Z-order curve, of a point's cell in a cube of 32 cells a side."""
    code = 0
    for axis in range(3):
        step = int(min(max((point[axis] - low[axis]) / size * 32.0, 0.0), 31.0))
        for bit in range(5):
            code |= (step >> bit & 1) << (3 * bit + axis)
    return code


@kernel
def sort_keys(rays: Doubles, low: Vector, size: float, keys: Array) -> None:
    """Give each ray a key: where in a cube it starts, then which way it runs, then its row in 32 bits."""
    for ray in range(len(rays)):
        start = load(rays, ray, 0)
        way = unit(minus(load(rays, ray, 3), start))
        keys[ray] = _cell(start, low, size) << 47 | _cell(way, (-1.0, -1.0, -1.0), 2.0) << 32 | ray


@kernel
def gather(forest: Arrays, middle: Vector, reach: Vector, radius: Vector, found: Doubles, names: Ints) -> int:
    """List the triangles whose boxes touch a box, and return their number, even if `found` is too short.

    A row of `found` is three corners and a unit normal, in the space where an ellipsoid of the given radius
    is the unit sphere. A row of `names` is a member and a slot.
    """
    boxes, links, corners, starts, poses, stack = forest
    total = 0
    for member in range(len(starts)):
        if not poses[member, HANDEDNESS] or not _overlaps(poses, member, WORLD_BOX, middle, reach):
            continue
        local_middle = _mapped(poses, member, TO_LOCAL, middle, 1.0)
        local_reach = (
            _spread(load(poses, member, TO_LOCAL), reach),
            _spread(load(poses, member, TO_LOCAL + 4), reach),
            _spread(load(poses, member, TO_LOCAL + 8), reach),
        )
        stack[0], waiting = starts[member, 0], 1
        while waiting:
            waiting -= 1
            node = unsigned(stack[waiting])
            if not _overlaps(boxes, node, 0, local_middle, local_reach):
                continue
            first, count = links[node, 0], links[node, 1]
            if not count:
                stack[waiting], stack[waiting + 1] = starts[member, 0] + first, starts[member, 0] + first + 1
                waiting += 2
            for slot in range(starts[member, 1] + first, starts[member, 1] + first + count):
                a, b, c = triangle(corners, poses, member, slot)
                if not _touches(a, b, c, middle, reach):
                    continue
                if total < len(found):
                    a, b, c = shrunk(a, radius), shrunk(b, radius), shrunk(c, radius)
                    for place, vector in enumerate((a, b, c, unit(cross(minus(b, a), minus(c, a))))):
                        store(found, total, 3 * place, vector)
                    names[total, 0], names[total, 1] = member, slot
                total += 1
    return total


@inlined
def _spread(row: Vector, reach: Vector) -> float:
    return abs(row[0]) * reach[0] + abs(row[1]) * reach[1] + abs(row[2]) * reach[2]


@inlined
def _touches(a: Vector, b: Vector, c: Vector, middle: Vector, reach: Vector) -> bool:
    for axis in range(3):
        low, high = min(a[axis], b[axis], c[axis]), max(a[axis], b[axis], c[axis])
        if low > middle[axis] + reach[axis] or high < middle[axis] - reach[axis]:
            return False
    return True
