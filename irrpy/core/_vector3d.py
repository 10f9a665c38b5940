"""Points and directions in space."""

import math
from operator import add, mul, sub, truediv
from typing import Any, Self

from irrpy.core._coerce import NOT_A_NUMBER, Vector3Like, as_float, as_xyz, fill
from irrpy.core._components import Operand, Vector, full_circle, turn
from irrpy.core._geometry import combine, euler_axes
from irrpy.core._math import round32
from irrpy.core._value import XYZ, N


class Vector3(XYZ[N], Vector[N]):
    """What `vector3df` and `vector3di` share."""

    __slots__ = ()
    _read = staticmethod(as_xyz)

    # The commonest operations are spelt out, which makes them several times faster.

    def __add__(self, other: Operand) -> Self:
        if isinstance(other, XYZ):
            return self._plain(self.X + other.X, self.Y + other.Y, self.Z + other.Z)
        return self._new(add, other)

    def __sub__(self, other: Operand) -> Self:
        if isinstance(other, XYZ):
            return self._plain(self.X - other.X, self.Y - other.Y, self.Z - other.Z)
        return self._new(sub, other)

    def __mul__(self, other: Operand) -> Self:
        if isinstance(other, (float, int)):
            return self._plain(self.X * other, self.Y * other, self.Z * other)
        return self._new(mul, other)

    def __truediv__(self, other: Operand) -> Self:
        if isinstance(other, (float, int)):
            return self._plain(self.X / other, self.Y / other, self.Z / other)
        return self._new(truediv, other)

    def __iadd__(self, other: Operand) -> Self:
        if isinstance(other, self._plain):
            self.X, self.Y, self.Z = self.X + other.X, self.Y + other.Y, self.Z + other.Z
            return self
        return self._update(add, other)

    def __isub__(self, other: Operand) -> Self:
        if isinstance(other, self._plain):
            self.X, self.Y, self.Z = self.X - other.X, self.Y - other.Y, self.Z - other.Z
            return self
        return self._update(sub, other)

    def __imul__(self, other: Operand) -> Self:
        if isinstance(other, (float, int)):
            return self._assign(self.X * other, self.Y * other, self.Z * other)
        return self._update(mul, other)

    def __neg__(self) -> Self:
        return self._plain(-self.X, -self.Y, -self.Z)

    def set(self, x: float | Vector3Like, y: float | None = None, z: float | None = None) -> Self:
        """Take three numbers, or those of another vector. Return self."""
        return self._assign(x, y, z)

    def getLength(self) -> N:
        """Return the length."""
        return self._number(math.hypot(self.X, self.Y, self.Z))

    def getLengthSQ(self) -> N:
        """Return the square of the length."""
        return self.X * self.X + self.Y * self.Y + self.Z * self.Z

    def dotProduct(self, other: Vector3Like) -> N:
        """Return the dot product."""
        x, y, z = as_xyz(other, "other")
        return self._number(self.X * x + self.Y * y + self.Z * z)

    def getDistanceFromSQ(self, other: Vector3Like) -> N:
        """Return the square of the distance to another point."""
        x, y, z = as_xyz(other, "other")
        x, y, z = x - self.X, y - self.Y, z - self.Z
        return self._number(x * x + y * y + z * z)

    def crossProduct(self, p: Vector3Like) -> Self:
        """Return the cross product: X crossed with Y is Z."""
        x, y, z = as_xyz(p, "p")
        return self._plain(self.Y * z - self.Z * y, self.Z * x - self.X * z, self.X * y - self.Y * x)

    def isBetweenPoints(self, begin: Vector3Like, end: Vector3Like) -> bool:
        """Return whether this point, taken to be on the line through the two, lies between them."""
        here, a, b = tuple(self), as_xyz(begin, "begin"), as_xyz(end, "end")
        return max(math.dist(here, a), math.dist(here, b)) <= math.dist(a, b)

    def normalize(self) -> Self:
        """Scale to length 1. The zero vector stays as it is. Return self."""
        length = math.hypot(self.X, self.Y, self.Z) or 1.0
        return self._assign(self.X / length, self.Y / length, self.Z / length)

    def setLength(self, newlength: float) -> Self:
        """Scale to the given length. The zero vector stays as it is. Return self."""
        wanted, length = as_float(newlength, "newlength"), math.hypot(self.X, self.Y, self.Z) or 1.0
        return self._assign(self.X * wanted / length, self.Y * wanted / length, self.Z * wanted / length)

    def invert(self) -> Self:
        """Point the other way. Return self."""
        return self._assign(-self.X, -self.Y, -self.Z)

    def _turned(self, u: float, v: float, degrees: float, pivot_u: float, pivot_v: float) -> tuple[N, N]:
        u, v = turn(u - pivot_u, v - pivot_v, degrees)
        number = self._number
        return number(number(u) + pivot_u), number(number(v) + pivot_v)

    def rotateXZBy(self, degrees: float, center: Vector3Like = (0, 0, 0)) -> None:
        """Rotate about the Y axis through `center`, taking X toward Z."""
        x, _, z = as_xyz(center, "center")
        self.X, self.Z = self._turned(self.X, self.Z, degrees, x, z)

    def rotateXYBy(self, degrees: float, center: Vector3Like = (0, 0, 0)) -> None:
        """Rotate about the Z axis through `center`, taking X toward Y."""
        x, y, _ = as_xyz(center, "center")
        self.X, self.Y = self._turned(self.X, self.Y, degrees, x, y)

    def rotateYZBy(self, degrees: float, center: Vector3Like = (0, 0, 0)) -> None:
        """Rotate about the X axis through `center`, taking Y toward Z."""
        _, y, z = as_xyz(center, "center")
        self.Y, self.Z = self._turned(self.Y, self.Z, degrees, y, z)

    def getHorizontalAngle(self) -> Self:
        """Return the rotation, in degrees from 0 to 360 and with no roll, that aims +Z along this vector."""
        x, y, z = as_xyz(self, "self")
        angles = math.atan2(math.hypot(x, z), y) - math.pi / 2, math.atan2(x, z)
        return self._plain(*(full_circle(self._number(math.degrees(angle))) for angle in angles), 0)

    def getSphericalCoordinateAngles(self) -> Self:
        """Return, in degrees, the angle down from +Y as X, and the angle from +X toward +Z as Y."""
        x, y, z = as_xyz(self, "self")
        angles = math.degrees(math.atan2(math.hypot(x, z), y)), math.degrees(math.atan2(z, x))
        return self._plain(*(map(round32, angles) if self._number is int else angles), 0)

    def rotationToDirection(self, forwards: Vector3Like = (0, 0, 1)) -> Self:
        """Take this vector as a rotation in degrees, and return `forwards` turned by it."""
        axes = euler_axes(math.radians(self.X), math.radians(self.Y), math.radians(self.Z))
        return self._plain(*combine(axes, as_xyz(forwards, "forwards")))

    def getAs3Values(self, array: Any = None) -> tuple[N, ...]:
        """Return (X, Y, Z), and write them into `array` if one is given."""
        if array is not None:
            fill(array, tuple(self), "array")
        return tuple(self)

    def getAs4Values(self, array: Any = None) -> tuple[N, ...]:
        """Return (X, Y, Z, 0), and write them into `array` if one is given."""
        values = (*self, self._number(0))
        if array is not None:
            fill(array, values, "array")
        return values


class vector3df(Vector3[float]):
    """Three floats X, Y, Z, made from three numbers, one number for all, or anything like a vector."""

    __slots__ = ()
    _number = float

    def __init__(self, x: float | Vector3Like = 0.0, y: float | None = None, z: float | None = None) -> None:
        if type(x) is float and type(y) is float and type(z) is float:
            self.X = x
            self.Y = y
            self.Z = z
        elif y is None and z is None:
            self.X, self.Y, self.Z = self._lone(x)
        else:
            try:
                self.X, self.Y, self.Z = float(+x), float(+y), float(+z)  # type: ignore[operator]
            except NOT_A_NUMBER:
                self.X, self.Y, self.Z = self._spread({"x": x, "y": y, "z": z})


class vector3di(Vector3[int]):
    """Three ints X, Y, Z, made as a `vector3df` is. Fractions are cut off toward zero."""

    __slots__ = ()
    _number = int

    def __init__(self, x: float | Vector3Like = 0, y: float | None = None, z: float | None = None) -> None:
        if type(x) is int and type(y) is int and type(z) is int:
            self.X, self.Y, self.Z = x, y, z
        else:
            self.X, self.Y, self.Z = self._spread({"x": x, "y": y, "z": z})
