"""Points and directions in the plane."""

import math
from operator import add, mul, sub
from typing import Self

from irrpy.core._coerce import NOT_A_NUMBER, Vector2Like, as_point, as_xy
from irrpy.core._components import Operand, Vector, full_circle, turn
from irrpy.core._value import XY, N


class Vector2(XY[N], Vector[N]):
    """What `vector2df` and `vector2di` share."""

    __slots__ = ()
    _read = staticmethod(as_xy)

    # The commonest operations are spelt out, which makes them several times faster.

    def __add__(self, other: Operand) -> Self:
        if isinstance(other, XY):
            return self._plain(self.X + other.X, self.Y + other.Y)
        return self._new(add, other)

    def __sub__(self, other: Operand) -> Self:
        if isinstance(other, XY):
            return self._plain(self.X - other.X, self.Y - other.Y)
        return self._new(sub, other)

    def __mul__(self, other: Operand) -> Self:
        if isinstance(other, (float, int)):
            return self._plain(self.X * other, self.Y * other)
        return self._new(mul, other)

    def __iadd__(self, other: Operand) -> Self:
        if isinstance(other, self._plain):
            self.X, self.Y = self.X + other.X, self.Y + other.Y
            return self
        return self._update(add, other)

    def __isub__(self, other: Operand) -> Self:
        if isinstance(other, self._plain):
            self.X, self.Y = self.X - other.X, self.Y - other.Y
            return self
        return self._update(sub, other)

    def __neg__(self) -> Self:
        return self._plain(-self.X, -self.Y)

    def set(self, x: float | Vector2Like, y: float | None = None) -> Self:
        """Take two numbers, or those of another vector. Return self."""
        return self._assign(x, y)

    def getLength(self) -> N:
        """Return the length."""
        return self._number(math.hypot(self.X, self.Y))

    def getLengthSQ(self) -> N:
        """Return the square of the length."""
        return self.X * self.X + self.Y * self.Y

    def dotProduct(self, other: Vector2Like) -> N:
        """Return the dot product."""
        x, y = as_xy(other, "other")
        return self._number(self.X * x + self.Y * y)

    def getDistanceFromSQ(self, other: Vector2Like) -> N:
        """Return the square of the distance to another point."""
        x, y = as_xy(other, "other")
        x, y = x - self.X, y - self.Y
        return self._number(x * x + y * y)

    def normalize(self) -> Self:
        """Scale to length 1. The zero vector stays as it is. Return self."""
        length = math.hypot(self.X, self.Y) or 1.0
        return self._assign(self.X / length, self.Y / length)

    def rotateBy(self, degrees: float, center: Vector2Like = (0, 0)) -> Self:
        """Rotate about `center`, taking X toward Y. Return self."""
        pivot_x, pivot_y = as_xy(center, "center")
        x, y = turn(self.X - pivot_x, self.Y - pivot_y, degrees)
        return self._assign(self._number(x) + pivot_x, self._number(y) + pivot_y)

    def getAngleTrig(self) -> float:
        """Return the angle from +X toward +Y, in degrees from 0 to 360."""
        x, y = as_xy(self, "self")
        return full_circle(math.degrees(math.atan2(y, x)))

    def getAngle(self) -> float:
        """Return the angle from +X toward -Y (anticlockwise on a screen), in degrees from 0 to 360."""
        return full_circle(-self.getAngleTrig())

    def getAngleWith(self, b: Vector2Like) -> float:
        """Return the angle between the lines along the two vectors, in degrees from 0 to 90."""
        x, y = as_xy(b, "b")
        along, across = abs(self.X * x + self.Y * y), abs(self.X * y - self.Y * x)
        return math.degrees(math.atan2(across, along)) if along else 90.0

    def isBetweenPoints(self, begin: Vector2Like, end: Vector2Like) -> bool:
        """Return whether this point, taken to be on the line through the two, lies between them."""
        a, b = as_xy(begin, "begin"), as_xy(end, "end")
        axis = 1 if a[0] == b[0] else 0
        return min(a[axis], b[axis]) <= self[axis] <= max(a[axis], b[axis])


class vector2df(Vector2[float]):
    """Two floats X, Y, made from two numbers, one number for both, a vector or a dimension."""

    __slots__ = ()
    _number = float

    def __init__(self, x: float | Vector2Like = 0.0, y: float | None = None) -> None:
        if y is None:
            self.X, self.Y = self._lone(x)
            return
        try:
            self.X, self.Y = float(+x), float(+y)  # type: ignore[operator]
        except NOT_A_NUMBER:
            self.X, self.Y = self._spread({"x": x, "y": y})


class vector2di(Vector2[int]):
    """Two ints X, Y, made as a `vector2df` is. Fractions are cut off toward zero."""

    __slots__ = ()
    _number = int

    def __init__(self, x: float | Vector2Like = 0, y: float | None = None) -> None:
        if type(x) is int and type(y) is int:
            self.X = x
            self.Y = y
        elif y is None and isinstance(x, (XY, tuple)):
            self.X, self.Y = as_point(x, "a lone argument")
        else:
            try:
                self.X, self.Y = int(+x), int(+(x if y is None else y))  # type: ignore[operator]
            except NOT_A_NUMBER:
                self.X, self.Y = self._spread({"x": x, "y": y})


position2df = vector2df
position2di = vector2di
