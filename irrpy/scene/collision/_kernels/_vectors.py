"""Vectors as tuples, which stay in registers."""

import math

from irrpy.core import _geometry
from irrpy.core._arrays import Array
from irrpy.core._kernel import inlined

Vector = tuple[float, float, float]
ZERO = (0.0, 0.0, 0.0)

dot, cross = inlined(_geometry.dot), inlined(_geometry.cross)


@inlined
def load(rows: Array, row: int, column: int) -> Vector:
    return rows[row, column] + 0.0, rows[row, column + 1] + 0.0, rows[row, column + 2] + 0.0


@inlined
def store(rows: Array, row: int, column: int, a: Vector) -> None:
    rows[row, column], rows[row, column + 1], rows[row, column + 2] = a


@inlined
def along(a: Vector, b: Vector, times: float) -> Vector:
    return a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times


@inlined
def minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


@inlined
def scaled(a: Vector, factor: float) -> Vector:
    return a[0] * factor, a[1] * factor, a[2] * factor


@inlined
def stretched(a: Vector, b: Vector) -> Vector:
    return a[0] * b[0], a[1] * b[1], a[2] * b[2]


@inlined
def shrunk(a: Vector, b: Vector) -> Vector:
    return a[0] / b[0], a[1] / b[1], a[2] / b[2]


@inlined
def length(a: Vector) -> float:
    return math.sqrt(dot(a, a))


@inlined
def unit(a: Vector) -> Vector:
    """Return a direction, or zero for zero."""
    size = length(a)
    return scaled(a, 1.0 / size) if size > 0.0 else ZERO


@inlined
def flattened(a: Vector, normal: Vector) -> Vector:
    """Return what is left of a vector in the plane with a unit normal."""
    return along(a, normal, -dot(a, normal))


@inlined
def pierce(start: Vector, way: Vector, a: Vector, b: Vector, c: Vector) -> float:
    """Return the multiple of `way` at which a line meets a triangle, from either side. -1 if it does not."""
    ab, ac, offset = minus(b, a), minus(c, a), minus(start, a)
    normal, moment = cross(ab, ac), cross(way, offset)
    rate = 1.0 / dot(way, normal)
    u, v = dot(ac, moment) * rate, -dot(ab, moment) * rate
    if u >= -1e-9 and v >= -1e-9 and u + v <= 1.0 + 1e-9:  # The slack seals the seams between triangles.
        return -dot(offset, normal) * rate
    return -1.0
