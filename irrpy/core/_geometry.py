"""Vector algebra on plain tuples, for the insides of the value types."""

import math
from collections.abc import Sequence
from typing import TypeAlias

from irrpy.core._math import ROUNDING_ERROR_f64

Triple: TypeAlias = tuple[float, float, float]
Axes: TypeAlias = tuple[Triple, Triple, Triple]
"""A linear map, as the images of X, Y and Z: the rows of a matrix4's upper 3x3."""


def plus(a: Triple, b: Triple, times: float = 1.0) -> Triple:
    """Return a + b * times."""
    return a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times


def minus(a: Triple, b: Triple) -> Triple:
    """Return a - b."""
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def scaled(a: Triple, factor: float) -> Triple:
    """Return a * factor."""
    return a[0] * factor, a[1] * factor, a[2] * factor


def dot(a: Triple, b: Triple) -> float:
    """Return the dot product."""
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def cross(a: Triple, b: Triple) -> Triple:
    """Return the cross product."""
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def unit(a: Triple) -> Triple:
    """Return `a` at length 1, or the zero vector for the zero vector."""
    length = math.hypot(*a) or 1.0
    return a[0] / length, a[1] / length, a[2] / length


def combine(axes: Axes, weights: Triple) -> Triple:
    """Return the image of the vector `weights` under a linear map."""
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = axes
    x, y, z = weights
    return x * xx + y * yx + z * zx, x * xy + y * yy + z * zy, x * xz + y * yz + z * zz


def transposed(axes: Axes) -> Axes:
    """Return the transpose, which for a rotation is its inverse."""
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = axes
    return (xx, yx, zx), (xy, yy, zy), (xz, yz, zz)


def euler_axes(x: float, y: float, z: float) -> Axes:
    """Return the rotation about X, then Y, then Z, by angles in radians."""
    cx, sx, cy, sy, cz, sz = math.cos(x), math.sin(x), math.cos(y), math.sin(y), math.cos(z), math.sin(z)
    # The turn about X comes first, so it only mixes the images of Y and Z under the other two.
    up, ahead = (-sz, cz, 0.0), (sy * cz, sy * sz, cy)
    return (cy * cz, cy * sz, -sy), plus(scaled(up, cx), ahead, sx), plus(scaled(ahead, cx), up, -sx)


def euler_angles(axes: Axes) -> Triple:
    """Undo `euler_axes`, with Y within a quarter turn. In gimbal lock, X is 0 and Z does its work."""
    (xx, xy, xz), (yx, yy, yz), (_, _, zz) = axes
    level = math.hypot(xx, xy)
    y = math.atan2(-xz, level)
    if level < 1e-6:
        return 0.0, y, math.atan2(-yx, yy)
    return math.atan2(yz, zz), y, math.atan2(xy, xx)


def quaternion_axes(x: float, y: float, z: float, w: float) -> Axes:
    """Return the rotation that a unit quaternion stands for."""
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)),
        (2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)),
        (2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)),
    )


def shortest_arc(start: Triple, end: Triple) -> tuple[float, float, float, float]:
    """Return the unit quaternion of the least rotation from one direction to another."""
    start, end = unit(start), unit(end)
    axis, cos = cross(start, end), dot(start, end)
    sin = math.hypot(*axis)
    if sin < 1e-12 and cos < 0:
        # Opposite directions: half a turn about any axis at right angles to them.
        axis = cross((1.0, 0.0, 0.0), start)
        return (*unit(axis if math.hypot(*axis) > 1e-6 else cross((0.0, 1.0, 0.0), start)), 0.0)
    half = math.atan2(sin, cos + 0.0) / 2
    return (*scaled(unit(axis), math.sin(half)), math.cos(half))


def nearest_fraction(start: Sequence[float], end: Sequence[float], point: Sequence[float]) -> float:
    """Return where the line from `start` (0) to `end` (1) passes nearest to `point`."""
    along = sum((b - a) * (p - a) for a, b, p in zip(start, end, point, strict=True))
    length_squared = sum((b - a) * (b - a) for a, b in zip(start, end, strict=True))
    return along / length_squared if length_squared else 0.0


def steps_to_plane(normal: Triple, height: float, step: Triple) -> float | None:
    """Return how many steps lead to a plane from a `height` above it, or None if they run parallel."""
    climb = dot(normal, step)
    return None if abs(climb) <= 1e-12 * math.hypot(*normal) * math.hypot(*step) else -height / climb


def within_segment(fraction: float | None) -> bool:
    """Return whether a place along a line is from its start (0) to its end (1), but for rounding."""
    return fraction is not None and -ROUNDING_ERROR_f64 <= fraction <= 1 + ROUNDING_ERROR_f64
