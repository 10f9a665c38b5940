"""Putting boxes and trees where their nodes are."""

import math

from irrpy.core._arrays import Bytes, Doubles, Ints
from irrpy.core._kernel import inlined, kernel
from irrpy.scene._kernels._hierarchy import compose
from irrpy.scene.collision._kernels._vectors import Vector, cross, dot, length, scaled, store, unit
from irrpy.scene.collision._layout import HANDEDNESS, PLACED_BY, TO_LOCAL, TO_WORLD, WORLD_BOX


@inlined
def _or_thin(axis: Vector, second: Vector, third: Vector) -> Vector:
    """Give a little thickness to what is scaled flat, so that its matrix has an inverse."""
    return axis if length(axis) > 0.0 else scaled(unit(cross(second, third)), 1e-9 * length(second))


@kernel
def follow(
    members: Ints,
    local_boxes: Doubles,
    poses: Doubles,
    parent: Ints,
    moved: Bytes,
    position: Doubles,
    rotation: Doubles,
    scale: Doubles,
    given: Doubles,
    world: Doubles,
) -> None:
    """Bring poses up to date. Each of `members` is the number of a pose, and its node's row in the store."""
    for member in range(len(members)):
        pose = members[member, 0] + 0
        m = compose(members[member, 1] + 0, parent, moved, position, rotation, scale, given, world)
        same = poses[pose, HANDEDNESS] != 0.0
        for cell in range(12):
            same &= poses[pose, PLACED_BY + cell] == m[cell]
            poses[pose, PLACED_BY + cell] = m[cell]
        if same:
            continue
        x, y, z, origin = (m[0], m[4], m[8]), (m[1], m[5], m[9]), (m[2], m[6], m[10]), (m[3], m[7], m[11])
        x, y, z = _or_thin(x, y, z), _or_thin(y, z, x), _or_thin(z, x, y)
        volume = dot(x, cross(y, z))
        is_somewhere = volume != 0.0 and math.isfinite(volume + length(origin))
        poses[pose, HANDEDNESS] = math.copysign(1.0, volume) if is_somewhere else 0.0
        adjugate = cross(y, z), cross(z, x), cross(x, y)
        for axis in range(3):
            forward, back = (x[axis], y[axis], z[axis]), scaled(adjugate[axis], 1.0 / volume)
            store(poses, pose, TO_WORLD + 4 * axis, forward)
            store(poses, pose, TO_LOCAL + 4 * axis, back)
            poses[pose, TO_WORLD + 4 * axis + 3] = low = high = origin[axis]
            poses[pose, TO_LOCAL + 4 * axis + 3] = -dot(back, origin)
            for cell in range(3):
                one, other = (
                    forward[cell] * local_boxes[pose, cell],
                    forward[cell] * local_boxes[pose, cell + 3],
                )
                low, high = low + min(one, other), high + max(one, other)
            margin = 1e-9 * (abs(low) + abs(high)) + 1e-12
            poses[pose, WORLD_BOX + axis], poses[pose, WORLD_BOX + axis + 3] = low - margin, high + margin
