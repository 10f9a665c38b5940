"""From stances to joint nodes, to what a back end draws, and to boxes around that."""

import math

from irrpy.core._arrays import Array, Bytes, Doubles, Floats, Ints
from irrpy.core._kernel import inlined, kernel, unsigned
from irrpy.scene._kernels._cull import _along, is_outside
from irrpy.scene._kernels._hierarchy import Affine, _load, _times
from irrpy.scene.models._layout import JOINT_FLOATS, NO_BONE, ROTATION, SCALE
from irrpy.video.backends._posing import BLENDED_POSES, BONE_FLOATS

_GIMBAL_LOCK = 1e-7


@inlined
def _matrix(n: Doubles, sx: float, sy: float, sz: float) -> Affine:
    """Scale, and then turn and move by the numbers of a joint."""
    x, y, z, w = n[ROTATION], n[ROTATION + 1], n[ROTATION + 2], n[ROTATION + 3]
    return (
        sx * (1 - 2 * (y * y + z * z)), sy * 2 * (x * y - z * w), sz * 2 * (x * z + y * w), n[0],
        sx * 2 * (x * y + z * w), sy * (1 - 2 * (x * x + z * z)), sz * 2 * (y * z - x * w), n[1],
        sx * 2 * (x * z - y * w), sy * 2 * (y * z + x * w), sz * (1 - 2 * (x * x + y * y)), n[2],
    )  # fmt: skip


@kernel
def compose(
    stances: Doubles, parents: Ints, bones: Ints, inverse_binds: Doubles, joints: Doubles, poses: Floats
) -> None:
    """Write each character's joints in the model's space, and from those the bones of its pose.

    Where `parents` or `joints` has one row, all use it. A row of `joints` ends with the identity: joint -1.
    """
    bones_at = poses.shape[1] - BONE_FLOATS * len(bones)
    for place in range(len(poses)):
        above, placed = parents[min(place, len(parents) - 1)], joints[min(place, len(joints) - 1)]
        for joint in range(len(above)):
            n = stances[place, JOINT_FLOATS * joint :]
            matrix = _times(_load(placed, above[joint]), _matrix(n, n[SCALE], n[SCALE + 1], n[SCALE + 2]))
            for cell in range(12):
                placed[joint, cell] = matrix[cell]
        for bone in range(len(bones)):
            matrix = _times(_load(placed, bones[bone]), _load(inverse_binds, bone))
            for cell in range(12):
                poses[place, unsigned(bones_at + BONE_FLOATS * bone + cell)] = matrix[cell]


@inlined
def _write_angles(m: Affine, degrees: Doubles) -> None:
    """Write the turns about X, then Y, then Z of a rotation matrix."""
    level = math.sqrt(m[0] * m[0] + m[4] * m[4])
    is_locked = level < _GIMBAL_LOCK
    degrees[0] = math.degrees(math.atan2(-m[6], m[5]) if is_locked else math.atan2(m[9], m[10]))
    degrees[1] = math.degrees(math.atan2(-m[8], level))
    degrees[2] = 0.0 if is_locked else math.degrees(math.atan2(m[4], m[0]))


@kernel
def angles(matrices: Doubles, degrees: Doubles) -> None:
    """Write the angles of some affine matrices that do not scale."""
    for each in range(len(matrices)):
        _write_angles(_load(matrices, each), degrees[each])


@kernel
def follow(
    stances: Doubles, rows: Ints, position: Doubles, rotation: Doubles, scale: Doubles, moved: Bytes
) -> None:
    """Place nodes as the joints of some stances are. `rows` has the node of each joint, or `NOWHERE`."""
    for place in range(len(rows)):
        for joint in range(rows.shape[1]):
            row = rows[place, joint]
            if row:
                numbers, moved[row] = stances[place, JOINT_FLOATS * joint :], True
                for axis in range(3):
                    position[row, axis], scale[row, axis] = numbers[axis], numbers[SCALE + axis]
                _write_angles(_matrix(numbers, 1.0, 1.0, 1.0), rotation[row])


@kernel
def bound(poses: Floats, lumps: Array, shapes: Doubles, boxes: Doubles) -> None:
    """Write a box (centre, half size) around each pose. `boxes` has a spare row at its end."""
    box = boxes[len(poses)]
    for place in range(len(poses)):
        pose, ends = poses[place], boxes[place]
        for axis in range(3):
            ends[axis], ends[3 + axis] = math.inf, -math.inf
        for lump in lumps:
            for cell in range(6):
                box[cell] = lump.box[cell]
            weights_at = lump.column + BLENDED_POSES * lump.whole
            for each in range(BLENDED_POSES if lump.whole else lump.shapes):
                weight = pose[weights_at + each]
                shape = lump.shape + (int(pose[lump.column + each]) if lump.whole else each)
                for axis in range(3 if weight else 0):
                    box[axis] += weight * shapes[shape, axis]
                    box[3 + axis] += abs(weight) * shapes[shape, 3 + axis]
            for axis in range(3):
                centre, reach = box[axis], box[3 + axis]
                if lump.bone != NO_BONE:
                    centre, reach = _along(pose, unsigned(lump.bone + 4 * axis), box)
                ends[axis], ends[3 + axis] = (
                    min(ends[axis], centre - reach),
                    max(ends[3 + axis], centre + reach),
                )
        for axis in range(3):
            ends[axis], ends[3 + axis] = (ends[axis] + ends[3 + axis]) / 2, (ends[3 + axis] - ends[axis]) / 2


@kernel
def cull(rows: Ints, world: Doubles, boxes: Doubles, planes: Doubles, outside: Array) -> None:
    """Mark the rows whose own boxes are out of view."""
    for place in range(len(rows)):
        outside[place] = is_outside(planes, world[rows[place]], boxes[place])
