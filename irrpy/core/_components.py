"""Arithmetic, component by component, for vectors and dimensions of any length."""

import math
from collections.abc import Callable, Iterable
from operator import add, mul, sub, truediv
from typing import Any, Self, TypeAlias

from irrpy.core._coerce import NOT_A_NUMBER, Numbers, as_float
from irrpy.core._math import ROUNDING_ERROR_f32, equals
from irrpy.core._value import N, Value, all_close

Like: TypeAlias = Value[Any] | Numbers
Operand: TypeAlias = Like | float


class Components(Value[N]):
    """A few numbers that add, subtract, multiply and divide with their like or with one number.

    An integer type works a result out in full, then cuts off its fraction.
    """

    __slots__ = ()
    _number: type[N]

    def _lone(self, argument: Any) -> tuple[float, ...]:
        """Return the components for a constructor's only argument: a sequence, or one number for all."""
        if isinstance(argument, (float, int)) or not hasattr(argument, "__len__"):
            return (as_float(argument, "a lone argument"),) * len(self)
        return self._read(argument, "a lone argument")

    def _spread(self, arguments: dict[str, Any]) -> list[Any]:
        """Return the components that the constructor's arguments stand for, in any of their forms."""
        (_, first), *others = arguments.items()
        missing = [name for name, value in others if value is None]
        if len(missing) == len(others):
            numbers = self._lone(first)
        elif missing:
            raise TypeError(f"{missing[0]} is missing: a {self._plain.__name__} has {len(self)} components")
        else:
            numbers = tuple([as_float(value, name) for name, value in arguments.items()])
        if self._number is int and not all(map(math.isfinite, numbers)):
            raise ValueError(f"a {self._plain.__name__} must be finite, not {numbers}")
        return [self._number(number) for number in numbers]

    def _combine(
        self, operation: Callable[[float, float], float], other: Any, make: Callable[..., Any]
    ) -> Any:
        try:
            theirs = self._read(other, "other") if hasattr(other, "__len__") else (float(+other),) * len(self)
        except NOT_A_NUMBER:
            return NotImplemented
        return make(*map(operation, self, theirs))

    def _new(self, operation: Callable[[float, float], float], other: Operand) -> Self:
        result: Self = self._combine(operation, other, self._plain)
        return result

    def _update(self, operation: Callable[[float, float], float], other: Operand) -> Self:
        result: Self = self._combine(operation, other, self._assign)
        return result

    def __add__(self, other: Operand) -> Self:
        return self._new(add, other)

    def __sub__(self, other: Operand) -> Self:
        return self._new(sub, other)

    def __mul__(self, other: Operand) -> Self:
        return self._new(mul, other)

    def __truediv__(self, other: Operand) -> Self:
        return self._new(truediv, other)

    def __radd__(self, other: Operand) -> Self:
        return self.__add__(other)

    def __rmul__(self, other: Operand) -> Self:
        return self.__mul__(other)

    def __rsub__(self, other: Operand) -> Self:
        return self._new(lambda mine, theirs: theirs - mine, other)

    def __rtruediv__(self, other: Operand) -> Self:
        return self._new(lambda mine, theirs: theirs / mine, other)

    def __iadd__(self, other: Operand) -> Self:
        return self._update(add, other)

    def __isub__(self, other: Operand) -> Self:
        return self._update(sub, other)

    def __imul__(self, other: Operand) -> Self:
        return self._update(mul, other)

    def __itruediv__(self, other: Operand) -> Self:
        return self._update(truediv, other)

    def getInterpolated(self, other: Like, d: float) -> Self:
        """Return a blend that is `other` at d = 0 and this value at d = 1."""
        return self._plain(*blend(self._read(other, "other"), self, as_float(d, "d")))


class Vector(Components[N]):
    """What 2D and 3D vectors share. They sort by X, then Y, then Z, with the tolerance of `==`."""

    __slots__ = ()

    def _order(self, other: Like) -> float:
        pairs = zip(self, self._read(other, "other"), strict=True)
        return next((mine - theirs for mine, theirs in pairs if not equals(mine, theirs)), 0.0)

    def __lt__(self, other: Like) -> bool:
        return self._order(other) < 0

    def __le__(self, other: Like) -> bool:
        return self._order(other) <= 0

    def __gt__(self, other: Like) -> bool:
        return self._order(other) > 0

    def __ge__(self, other: Like) -> bool:
        return self._order(other) >= 0

    def equals(self, other: Like, tolerance: float = ROUNDING_ERROR_f32) -> bool:
        """Return whether no component differs from `other`'s by more than `tolerance`."""
        return all_close(self, self._read(other, "other"), as_float(tolerance, "tolerance"))

    def getDistanceFrom(self, other: Like) -> N:
        """Return the distance to another point."""
        return self._number(math.dist(self._read(self, "self"), self._read(other, "other")))

    def getInterpolated_quadratic(self, v2: Like, v3: Like, d: float) -> Self:
        """Return a point of the Bezier curve from here (d = 0) to `v3` (d = 1), pulled toward `v2`."""
        control, end, d = self._read(v2, "v2"), self._read(v3, "v3"), as_float(d, "d")
        return self._plain(*blend(blend(self, control, d), blend(control, end, d), d))

    def interpolate(self, a: Like, b: Like, d: float) -> Self:
        """Become a blend that is `b` at d = 0 and `a` at d = 1. Return self."""
        return self._assign(*blend(self._read(b, "b"), self._read(a, "a"), as_float(d, "d")))


def blend(start: Iterable[float], end: Iterable[float], t: float) -> list[float]:
    """Return the numbers that lie the fraction `t` of the way from `start` to `end`."""
    return [a + (b - a) * t for a, b in zip(start, end, strict=True)]


def turn(u: float, v: float, degrees: float) -> tuple[float, float]:
    """Return the point (u, v) after a rotation about the origin that takes the u axis toward v."""
    angle = math.radians(as_float(degrees, "degrees"))
    cos, sin = math.cos(angle), math.sin(angle)
    return u * cos - v * sin, u * sin + v * cos


def full_circle(degrees: float) -> float:
    """Return the same angle, from 0 up to but not including 360."""
    degrees %= 360.0
    # Rounding noise just below zero must not come out as a whole turn.
    return 0.0 if degrees > 360.0 - 1e-9 else degrees
