"""Constants and functions of single numbers."""

import math as _math
from typing import Any as _Any, TypeVar as _TypeVar

_T = _TypeVar("_T", bound=_Any)

PI = PI64 = _math.pi
HALF_PI = PI / 2
RECIPROCAL_PI = RECIPROCAL_PI64 = 1 / PI
DEGTORAD = DEGTORAD64 = PI / 180
RADTODEG = RADTODEG64 = 180 / PI
ROUNDING_ERROR_f32 = 1e-6
ROUNDING_ERROR_f64 = 1e-8


def degToRad(degrees: float) -> float:
    """Return the angle in radians."""
    return _math.radians(degrees)


def radToDeg(radians: float) -> float:
    """Return the angle in degrees."""
    return _math.degrees(radians)


def clamp(value: float, low: float, high: float) -> float:
    """Return the number from `low` to `high` that is nearest to `value`."""
    return min(max(value, low), high)


def lerp(a: _T, b: _T, t: float) -> _T:
    """Blend two numbers or vectors: `a` at t = 0, `b` at t = 1."""
    blend: _T = a * (1 - t) + b * t
    return blend


def equals(a: float, b: float, tolerance: float = ROUNDING_ERROR_f32) -> bool:
    """Return whether two numbers differ by at most `tolerance`."""
    return bool(a == b or _math.fabs(a - b) <= tolerance)


def iszero(a: float, tolerance: float = ROUNDING_ERROR_f32) -> bool:
    """Return whether a number is within `tolerance` of zero."""
    return _math.fabs(a) <= tolerance


def isnotzero(a: float, tolerance: float = ROUNDING_ERROR_f32) -> bool:
    """Return whether a number is further than `tolerance` from zero."""
    return _math.fabs(a) > tolerance


def floor32(x: float) -> int:
    """Round down."""
    return _math.floor(x)


def ceil32(x: float) -> int:
    """Round up."""
    return _math.ceil(x)


def round32(x: float) -> int:
    """Round to the nearest integer. Halves go up, where Python's `round` takes them to even."""
    return _math.floor(x + 0.5)


def round_(x: float) -> float:
    """Round as `round32` does, to a float."""
    return float(round32(x))


def fract(x: float) -> float:
    """Return how far a number lies above its floor."""
    return x % 1.0


def squareroot(f: float) -> float:
    """Return the square root."""
    return _math.sqrt(f)


def reciprocal(f: float) -> float:
    """Return 1 / f."""
    return 1 / f


def reciprocal_squareroot(f: float) -> float:
    """Return 1 over the square root."""
    return 1 / _math.sqrt(f)
