"""The kernels with which the sieve poses vertices. They do what `posing.vert.glsl` does.

`points` is (instances, rows, vertices). Its rows are x, y and z, and then the normal's if there are six.
"""

import numpy as np

from irrpy.core._arrays import Floats, Ints
from irrpy.core._geometry import cross, dot
from irrpy.core._kernel import inlined, kernel, single, unsigned
from irrpy.video.backends._posing import BLENDED_POSES, BONE_FLOATS

Row = tuple[float, float, float, float]

_dot, _cross = inlined(dot), inlined(cross)


@kernel
def add_shapes(shapes: Floats, whole: bool, poses: Floats, column: int, points: Floats) -> None:
    """Add each instance's shapes to its points, by their weights."""
    _, rows, vertices = points.shape
    slots = BLENDED_POSES if whole else len(shapes)
    for instance in range(len(points)):
        for slot in range(slots):
            shape, weight = slot, poses[instance, column + slot]
            if whole:
                shape = min(max(int(weight), 0), len(shapes) - 1)
                weight = poses[instance, column + slot + BLENDED_POSES]
            if weight != 0:
                for row in range(rows):
                    for vertex in range(vertices):
                        points[instance, row, vertex] += weight * shapes[unsigned(shape), row, vertex]


@inlined
def _plus(total: Row, weight: float, pose: Floats, at: int) -> Row:
    return (
        total[0] + weight * pose[unsigned(at)],
        total[1] + weight * pose[unsigned(at + 1)],
        total[2] + weight * pose[unsigned(at + 2)],
        total[3] + weight * pose[unsigned(at + 3)],
    )


@kernel
def follow_bones(bones: Ints, weights: Floats, poses: Floats, column: int, points: Floats) -> None:
    """Move each instance's points by its bones. A skin of one row is that of every vertex."""
    _, rows, vertices = points.shape
    zero, step = single(0), int(len(bones) > 1)
    for instance in range(len(points)):
        pose, own = poses[instance], points[instance]
        for vertex in range(vertices):
            x = y = z = (zero, zero, zero, zero)
            skin = unsigned(vertex * step)
            for influence in range(bones.shape[1]):
                weight, at = weights[skin, influence], column + BONE_FLOATS * bones[skin, influence]
                if weight == 0:
                    break
                x, y, z = (
                    _plus(x, weight, pose, at),
                    _plus(y, weight, pose, at + 4),
                    _plus(z, weight, pose, at + 8),
                )
            point = own[0, vertex], own[1, vertex], own[2, vertex]
            a, b, c = x[:3], y[:3], z[:3]  # The rows, without the translation.
            own[0, vertex] = _dot(a, point) + x[3]
            own[1, vertex] = _dot(b, point) + y[3]
            own[2, vertex] = _dot(c, point) + z[3]
            if rows > 3:
                normal, across = (own[3, vertex], own[4, vertex], own[5, vertex]), _cross(b, c)
                turned = _dot(across, normal), _dot(_cross(c, a), normal), _dot(_cross(a, b), normal)
                scale = np.sqrt(_dot(normal, normal) / max(_dot(turned, turned), single(1e-36)))
                scale = -scale if _dot(a, across) < 0 else scale
                own[3, vertex] = scale * turned[0]
                own[4, vertex] = scale * turned[1]
                own[5, vertex] = scale * turned[2]
