"""Cutting polygons into triangles. Corners are known by their place in a list of all polygons' corners."""

from collections.abc import Callable

import numpy as np

from irrpy.core._arrays import Array

_MOST_EAR_TESTS = 5_000_000  # For a file: a few seconds.
_SLIVER = 1e-6  # Of a polygon's area: a triangle that is turned over but no larger is only rounding.


def ranges(starts: Array, lengths: Array) -> Array:
    """Return the ranges with these starts and lengths, end to end."""
    shifts: Array = (starts - (lengths.cumsum() - lengths)).astype(np.int32)
    return np.arange(lengths.sum(), dtype=np.int32) + shifts.repeat(lengths)


def triangle_normals(points: Array, corners: Array, triangles: Array) -> Array:
    """Return each triangle's normal as a column, whose length is twice its area."""
    first, second, third = corners[triangles.T]
    (ax, bx), (ay, by), (az, bz) = (
        (axis[second] - axis[first], axis[third] - axis[first]) for axis in np.ascontiguousarray(points.T)
    )
    return np.array([ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx])


def triangulate(points: Array, corners: Array, sizes: Array, warn: Callable[[str], None]) -> Array:
    """Return `size - 2` triangles for each polygon, wound the other way. Where a fan is right, it is one."""
    starts, counts = (sizes.cumsum() - sizes).astype(np.int32), sizes - 2
    middles = ranges(starts + 1, counts)
    triangles = np.column_stack([middles + 1, middles, starts.repeat(counts)])
    if len(triangles) == len(sizes):
        return triangles

    firsts = counts.cumsum() - counts
    normals = triangle_normals(points, corners, triangles)
    planes = np.add.reduceat(normals, firsts, axis=1)
    of_triangles = planes.repeat(counts, axis=1)
    is_turned = np.einsum("ij,ij->j", normals + _SLIVER * of_triangles, of_triangles) < 0
    is_concave = np.logical_or.reduceat(is_turned, firsts)

    quads = np.flatnonzero(is_concave & (sizes == 4))  # Their other diagonal is the right one.
    triangles[firsts[quads, None] + (0, 1)] = starts[quads, None, None] + ((3, 2, 1), (0, 3, 1))
    clipper = _EarClipper()
    for at in np.flatnonzero(is_concave & (sizes > 4)).tolist():
        outline = _flattened(points[corners[starts[at] : starts[at] + sizes[at]]], -planes[:, at])
        if (ears := clipper.cut(outline)) is None:
            warn("it has too many concave polygons to cut, so some are fans: export it as triangles")
            break
        triangles[firsts[at] : firsts[at] + counts[at]] = starts[at] + np.array(ears)
    return triangles


def _flattened(points: Array, normal: Array) -> list[complex]:
    """Return a polygon's shadow on the nearest plane of two axes, running counter-clockwise."""
    axis = int(np.abs(normal).argmax())
    side = 1 if normal[axis] > 0 else -1
    return [complex(point[axis - 2], point[axis - 1] * side) for point in points.tolist()]


def _turn(a: complex, b: complex, c: complex) -> float:
    return ((b - a).conjugate() * (c - a)).imag


class _EarClipper:
    """Cuts off one corner after another, until a budget of work is spent."""

    def __init__(self) -> None:
        self._tests_left = _MOST_EAR_TESTS

    def cut(self, points: list[complex]) -> list[tuple[int, int, int]] | None:
        count = len(points)
        after, before = [*range(1, count), 0], [count - 1, *range(count - 1)]

        def is_dent(at: int) -> bool:
            return _turn(points[before[at]], points[at], points[after[at]]) <= 0

        dents = set(filter(is_dent, range(count)))  # Only these can lie within an ear.
        ears, at, misses = [], 0, 0
        while count > 2:
            self._tests_left -= len(dents) + 1
            if self._tests_left < 0:
                return None
            last, following = before[at], after[at]
            a, b, c = points[last], points[at], points[following]
            # After a whole round with no ear, the outline crosses itself or has no area: any cut will do.
            is_ear = misses > count or (
                at not in dents
                and not any(
                    _turn(a, b, p) >= 0 and _turn(b, c, p) >= 0 and _turn(c, a, p) >= 0 and p not in (a, b, c)
                    for p in map(points.__getitem__, dents)
                )
            )
            misses += 1
            if is_ear:
                ears.append((following, at, last))
                after[last], before[following] = following, last
                dents -= {last, at, following}
                dents.update(filter(is_dent, (last, following)))
                count, misses = count - 1, 0
            at = following
        return ears
