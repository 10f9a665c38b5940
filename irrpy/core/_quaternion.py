"""Rotations as quaternions."""

import math
from collections.abc import Iterator
from operator import add, mul, sub
from typing import Any, NamedTuple, Self, TypeAlias, overload

from irrpy.core._cells import affine, axes_of, transpose
from irrpy.core._coerce import (
    NOT_A_NUMBER,
    MatrixLike,
    Numbers,
    Vector3Like,
    as_cells,
    as_float,
    as_floats,
    as_out,
    as_xyz,
    fill,
)
from irrpy.core._components import blend
from irrpy.core._geometry import Axes, combine, euler_angles, quaternion_axes, scaled, shortest_arc, unit
from irrpy.core._math import ROUNDING_ERROR_f32
from irrpy.core._matrix4 import matrix4
from irrpy.core._value import XYZ, Value, all_close
from irrpy.core._vector3d import vector3df

Four: TypeAlias = tuple[float, ...]


def as_quaternion(value: Any, name: str) -> Four:
    """Return the argument `name`, a quaternion, as the floats X, Y, Z, W."""
    if isinstance(value, quaternion):
        return value.X, value.Y, value.Z, value.W
    return as_floats(value, 4, name, "a quaternion")


def _then(first: Four, second: Four) -> Four:
    """Return one rotation followed by another: Hamilton's product of `second` and `first`."""
    (x, y, z, w), (i, j, k, r) = first, second
    return (
        r * x + w * i + (j * z - k * y),
        r * y + w * j + (k * x - i * z),
        r * z + w * k + (i * y - j * x),
        r * w - (i * x + j * y + k * z),
    )


def _normalized(q: Four) -> Four:
    length = math.hypot(*q) or 1.0
    return tuple([component / length for component in q])


def _from_euler(x: float, y: float, z: float) -> Four:
    about_x = math.sin(x / 2), 0.0, 0.0, math.cos(x / 2)
    about_y = 0.0, math.sin(y / 2), 0.0, math.cos(y / 2)
    about_z = 0.0, 0.0, math.sin(z / 2), math.cos(z / 2)
    return _then(_then(about_x, about_y), about_z)


def _from_axes(axes: Axes) -> Four:
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = map(unit, axes)
    # Each row is the quaternion times four of its own X, Y, Z or W. A long one loses no precision.
    rows = (
        (1 + xx - yy - zz, xy + yx, zx + xz, yz - zy),
        (xy + yx, 1 - xx + yy - zz, yz + zy, zx - xz),
        (zx + xz, yz + zy, 1 - xx - yy + zz, xy - yx),
        (yz - zy, zx - xz, xy - yx, 1 + xx + yy + zz),
    )
    x, y, z, w = _normalized(rows[max(range(4), key=lambda i: rows[i][i])])
    return (-x, -y, -z, -w) if w < -ROUNDING_ERROR_f32 else (x, y, z, w)


def _components(x: Any, y: Any, z: Any, w: Any) -> Four:
    """Return X, Y, Z, W for the constructor's arguments, in any of their forms."""
    if y is not None or z is not None or w is not None:
        x, y, z = as_float(x, "x"), as_float(y, "y"), as_float(z, "z")
        return _from_euler(x, y, z) if w is None else (x, y, z, as_float(w, "w"))
    length = len(x) if hasattr(x, "__len__") else 0
    if length == 3:
        return _from_euler(*as_xyz(x, "the Euler angles"))
    if length == 16 or (length == 4 and all(hasattr(row, "__len__") for row in x)):
        return _from_axes(axes_of(as_cells(x, "the matrix")))
    return as_quaternion(x, "a lone argument")


class AngleAxis(NamedTuple):
    """A rotation as an angle in radians about an axis of length 1."""

    angle: float
    axis: vector3df


class quaternion(Value[float]):
    """A rotation as the floats X, Y, Z, W; by default no rotation.

    It is made from four numbers, Euler angles in radians (three numbers or a vector), a matrix or
    another quaternion. `q * v` rotates a vector. `a * b` applies `a` first, unlike a product of
    matrices, and as in Irrlicht `a *= b` makes `a` into `b * a`. `==` is exact.
    """

    __slots__ = ("W", "X", "Y", "Z")
    _read = staticmethod(as_quaternion)
    _tolerance = 0.0

    def __init__(
        self,
        x: "float | QuaternionLike | Vector3Like | MatrixLike" = (0, 0, 0, 1),
        y: float | None = None,
        z: float | None = None,
        w: float | None = None,
    ) -> None:
        self.X, self.Y, self.Z, self.W = _components(x, y, z, w)

    def __iter__(self) -> Iterator[float]:
        return iter((self.X, self.Y, self.Z, self.W))

    def __len__(self) -> int:
        return 4

    def __add__(self, other: "QuaternionLike") -> "quaternion":
        return quaternion(*map(add, self, as_quaternion(other, "what is added to a quaternion")))

    def __sub__(self, other: "QuaternionLike") -> "quaternion":
        return quaternion(*map(sub, self, as_quaternion(other, "what is taken from a quaternion")))

    def __neg__(self) -> "quaternion":
        return self * -1

    @overload
    def __mul__(self, other: "quaternion | float | tuple[float, float, float, float]") -> "quaternion": ...
    @overload
    def __mul__(self, other: XYZ[Any] | tuple[float, float, float]) -> vector3df: ...
    @overload
    def __mul__(self, other: Numbers) -> Any: ...
    def __mul__(self, other: Any) -> Any:
        if not hasattr(other, "__len__"):
            return self.__rmul__(other)
        if len(other) == 3:
            return vector3df(*combine(quaternion_axes(*self), as_xyz(other, "the vector")))
        return quaternion(*_then(tuple(self), as_quaternion(other, "the factor of a quaternion")))

    def __rmul__(self, scalar: Any) -> "quaternion":
        try:
            factor = float(+scalar)
        except NOT_A_NUMBER:
            return NotImplemented
        return quaternion(self.X * factor, self.Y * factor, self.Z * factor, self.W * factor)

    def __iadd__(self, other: "QuaternionLike") -> Self:
        return self._assign(self + other)

    def __isub__(self, other: "QuaternionLike") -> Self:
        return self._assign(self - other)

    def __imul__(self, other: "QuaternionLike | float") -> Self:  # type: ignore[misc]
        if hasattr(other, "__len__"):
            return self._assign(*_then(as_quaternion(other, "the factor of a quaternion"), tuple(self)))
        return self._assign(self * as_float(other, "the factor of a quaternion"))

    def set(
        self,
        x: "float | QuaternionLike | Vector3Like | MatrixLike",
        y: float | None = None,
        z: float | None = None,
        w: float | None = None,
    ) -> Self:
        """Become the quaternion that the constructor makes of the same arguments. Return self."""
        return self._assign(x, y, z, w)

    def equals(self, other: "QuaternionLike", tolerance: float = ROUNDING_ERROR_f32) -> bool:
        """Return whether no component differs from `other`'s by more than `tolerance`."""
        return all_close(self, as_quaternion(other, "other"), as_float(tolerance, "tolerance"))

    def dotProduct(self, other: "QuaternionLike") -> float:
        """Return the dot product."""
        return float(sum(map(mul, self, as_quaternion(other, "other"))))

    def normalize(self) -> Self:
        """Scale to length 1. The zero quaternion stays as it is. Return self."""
        return self._assign(*_normalized(tuple(self)))

    def makeIdentity(self) -> Self:
        """Become no rotation. Return self."""
        return self._assign(0, 0, 0, 1)

    def makeInverse(self) -> Self:
        """Become the opposite rotation (the conjugate). Return self."""
        return self._assign(-self.X, -self.Y, -self.Z, self.W)

    def lerp(self, q1: "QuaternionLike", q2: "QuaternionLike", time: float) -> Self:
        """Become a straight blend, not normalised: `q1` at time 0, `q2` at time 1. Return self."""
        return self._assign(*blend(as_quaternion(q1, "q1"), as_quaternion(q2, "q2"), as_float(time, "time")))

    def slerp(self, q1: "QuaternionLike", q2: "QuaternionLike", time: float, threshold: float = 0.05) -> Self:
        """Become a rotation on the shorter arc from `q1` (time 0) to `q2` (time 1). Return self.

        Where their dot product is within `threshold` of 1, a normalised `lerp` stands in for the arc.
        """
        start, end, time = as_quaternion(q1, "q1"), as_quaternion(q2, "q2"), as_float(time, "time")
        cos = sum(map(mul, start, end))
        if cos < 0:
            start, cos = tuple([-component for component in start]), -cos
        if cos > 1 - as_float(threshold, "threshold") or cos >= 1:
            return self.lerp(start, end, time).normalize()
        arc = math.acos(cos)
        early, late = (math.sin(arc * share) / math.sin(arc) for share in (1 - time, time))
        return self._assign(*(a * early + b * late for a, b in zip(start, end, strict=True)))

    def fromAngleAxis(self, angle: float, axis: Vector3Like) -> Self:
        """Become a rotation by `angle` radians about `axis`. Return self."""
        half = as_float(angle, "angle") / 2
        return self._assign(*scaled(unit(as_xyz(axis, "axis")), math.sin(half)), math.cos(half))

    def toAngleAxis(self) -> AngleAxis:
        """Return the `angle`, from 0 to 2 pi, and the `axis`. No rotation gives 0 about +Y."""
        sin = math.hypot(self.X, self.Y, self.Z)
        if sin <= ROUNDING_ERROR_f32:
            return AngleAxis(0.0, vector3df(0, 1, 0))
        return AngleAxis(2 * math.atan2(sin, self.W), vector3df(self.X, self.Y, self.Z) / sin)

    def toEuler(self, euler: vector3df | None = None) -> vector3df:
        """Return the Euler angles in radians, and put them into `euler` if that is given."""
        angles = euler_angles(quaternion_axes(*_normalized(tuple(self))))
        if euler is not None:
            fill(euler, angles, "euler")
        return vector3df(*angles)

    def rotationFromTo(self, from_: Vector3Like, to: Vector3Like) -> Self:
        """Become the least rotation that takes one direction to another. Return self."""
        return self._assign(*shortest_arc(as_xyz(from_, "from_"), as_xyz(to, "to")))

    def getMatrix(self, dest: matrix4 | None = None, translation: Vector3Like = (0, 0, 0)) -> matrix4:
        """Return the matrix that rotates, then translates: in `dest` if that is given."""
        result = matrix4() if dest is None else as_out(dest, matrix4, "dest")
        result._m = affine(quaternion_axes(*self), as_xyz(translation, "translation"))
        return result

    def getMatrixCenter(self, dest: matrix4, center: Vector3Like, translation: Vector3Like) -> None:
        """Make `dest` this rotation about `center`, as `matrix4.setRotationCenter` places it."""
        result = self.getMatrix()
        result.setRotationCenter(center, as_xyz(translation, "translation"))
        as_out(dest, matrix4, "dest")._m = result._m

    def getMatrix_transposed(self, dest: matrix4) -> None:
        """Make `dest` the transpose of `getMatrix()`."""
        as_out(dest, matrix4, "dest")._m = transpose(self.getMatrix()._m)


QuaternionLike: TypeAlias = quaternion | Numbers
