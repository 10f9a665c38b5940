"""Cutting the faces of convex brushes out of their planes, compiled."""

from irrpy.core._arrays import Doubles, Ints
from irrpy.core._kernel import inlined, kernel

_ON_PLANE = 1e-6


@inlined
def _height(points: Doubles, point: int, planes: Doubles, plane: int) -> float:
    height: float = -planes[plane, 3]
    for axis in range(3):
        height += points[point, axis] * planes[plane, axis]
    return height


@kernel
def cut(planes: Doubles, squares: Doubles, peers: Ints, work: Doubles, triangles: Doubles) -> int:
    """Trim each side's square by the other planes of its brush, and make a fan of what is left.

    A row of `peers` is the first side of the brush and the one past its last. Each half of `work` has room
    for a polygon. Return the number of triangles, even if `triangles` is too short for them.
    """
    total, room = 0, len(work) // 2
    for side in range(len(planes)):
        source, count = 0, 4
        for corner in range(4):
            for axis in range(3):
                work[corner, axis] = squares[side, corner, axis]
        for plane in range(peers[side, 0], peers[side, 1]):
            if plane == side or count < 3:
                continue
            target, kept, before = room - source, 0, source + count - 1
            was = _height(work, before, planes, plane)
            for point in range(source, source + count):
                now = _height(work, point, planes, plane)
                if min(was, now) < -_ON_PLANE and max(was, now) > _ON_PLANE and kept < room:
                    for axis in range(3):
                        start = work[before, axis]
                        work[target + kept, axis] = start + (work[point, axis] - start) * (was / (was - now))
                    kept += 1
                if now <= _ON_PLANE and kept < room:
                    for axis in range(3):
                        work[target + kept, axis] = work[point, axis]
                    kept += 1
                before, was = point, now
            source, count = target, kept
        for point in range(source + 1, source + count - 1):
            if total < len(triangles):
                for axis in range(3):
                    triangles[total, 0, axis] = work[source, axis]
                    triangles[total, 1, axis] = work[point, axis]
                    triangles[total, 2, axis] = work[point + 1, axis]
            total += 1
    return total
