"""The ranges within which the solver's arithmetic is sound, and the checks of arguments against them."""

from irrpy.core._checks import as_finite, as_whole
from irrpy.core._coerce import Vector2Like, Vector3Like, as_xy, as_xy_or_xyz

Pair = tuple[float, float]

ALL_LAYERS = 0x7FFFFFFF  # Every layer. The last of pymunk's 32 bits is kept for queries.
SMALLEST = 1e-6  # Of a length or a mass.
LARGEST = 1e6  # Of a length, a speed or an acceleration.
FARTHEST = 1e9  # From the origin.
STRONGEST = 1e15  # Of a mass, a force or a stiffness.


def as_within(value: float, limit: float, name: str) -> float:
    """Accept a number from `-limit` to `limit`."""
    number = as_finite(value, name)
    if abs(number) > limit:
        raise ValueError(f"{name} must be between {-limit:g} and {limit:g}, not {number:g}")
    return number


def as_pair(value: Vector2Like, limit: float, name: str) -> Pair:
    """Accept a 2D vector of such numbers."""
    x, y = as_xy(value, name)
    return as_within(x, limit, name), as_within(y, limit, name)


def as_place(value: Vector2Like | Vector3Like, name: str) -> Pair:
    """Accept a point of the plane, or a node's position, whose Z plays no part."""
    return as_pair(as_xy_or_xyz(value, name)[:2], FARTHEST, name)


def as_layers(value: int, name: str) -> int:
    """Accept a set of layers."""
    if not 0 <= (bits := as_whole(value, name)) <= ALL_LAYERS:
        raise ValueError(f"{name} must be between 0 and physics.ALL_LAYERS, not {bits}")
    return bits


def clamped(number: float, limit: float) -> float:
    """Return the nearest number from `-limit` to `limit`."""
    return max(-limit, min(number, limit))
