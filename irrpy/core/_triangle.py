"""Triangles in space."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, Self, TypeAlias

from irrpy.core._aabbox import aabbox3df
from irrpy.core._coerce import BoxLike, Numbers, Vector3Like, as_box, as_rows, as_xyz, fill
from irrpy.core._geometry import Triple, cross, dot, minus, plus, steps_to_plane, within_segment
from irrpy.core._line import LineLike, as_line, line3df
from irrpy.core._math import ROUNDING_ERROR_f32
from irrpy.core._plane import plane3df
from irrpy.core._value import Value, part
from irrpy.core._vector3d import vector3df


def as_triangle(value: Any, name: str) -> tuple[float, ...]:
    """Return the argument `name`, a triangle, as nine floats."""
    points = tuple(value) if isinstance(value, triangle3df) else value
    return as_rows(points, (3, 3), as_xyz, name, "a triangle3df")


class triangle3df(Value[vector3df]):
    """A triangle, which iterates as pointA, pointB, pointC: clockwise, seen from the front.

    It is made from three points or another triangle; by default all three are the origin.
    """

    __slots__ = ("_a", "_b", "_c")
    _read = staticmethod(as_triangle)
    pointA = part("_a", vector3df, "The first corner.")
    pointB = part("_b", vector3df, "The second corner.")
    pointC = part("_c", vector3df, "The third corner.")

    def __init__(
        self,
        v1: "Vector3Like | TriangleLike" = (0,) * 9,
        v2: Vector3Like | None = None,
        v3: Vector3Like | None = None,
    ) -> None:
        if v2 is None and v3 is None:
            numbers = as_triangle(v1, "a lone argument")
        else:
            numbers = as_xyz(v1, "v1") + as_xyz(v2, "v2") + as_xyz(v3, "v3")
        self._a, self._b, self._c = vector3df(*numbers[:3]), vector3df(*numbers[3:6]), vector3df(*numbers[6:])

    def __iter__(self) -> Iterator[vector3df]:
        return iter((self._a, self._b, self._c))

    def _assign(self, *items: Any) -> Self:
        for corner, point in zip(self, triangle3df(*items), strict=True):
            corner.set(point)
        return self

    def set(self, a: Vector3Like, b: Vector3Like, c: Vector3Like) -> None:
        """Take three new corners."""
        self._assign(as_xyz(a, "a"), as_xyz(b, "b"), as_xyz(c, "c"))

    def _frame(self) -> tuple[Triple, Triple, Triple]:
        """Return corner A, and the edges from it to B and to C."""
        a = as_xyz(self._a, "pointA")
        return a, minus(as_xyz(self._b, "pointB"), a), minus(as_xyz(self._c, "pointC"), a)

    def _normal(self) -> Triple:
        return cross(*self._frame()[1:])

    def getNormal(self) -> vector3df:
        """Return the normal. It is not normalised: its length is twice the area."""
        return vector3df(*self._normal())

    def getArea(self) -> float:
        """Return the area."""
        return math.hypot(*self._normal()) / 2

    def getPlane(self) -> plane3df:
        """Return the plane that the triangle lies in."""
        return plane3df(*self)

    def isFrontFacing(self, lookDirection: Vector3Like) -> bool:
        """Return whether one who looks in a direction sees the front, or the triangle edge on."""
        return dot(self._normal(), as_xyz(lookDirection, "lookDirection")) <= 0

    def isTotalInsideBox(self, box: BoxLike) -> bool:
        """Return whether all three corners are in a box."""
        return all(map(aabbox3df(as_box(box, "box")).isPointInside, self))

    def isTotalOutsideBox(self, box: BoxLike) -> bool:
        """Return whether all three corners lie beyond one face of a box."""
        bounds = aabbox3df(self._a)
        bounds.addInternalBox((self._b, self._c))
        return not bounds.intersectsWithBox(as_box(box, "box"))

    def closestPointOnTriangle(self, p: Vector3Like) -> vector3df:
        """Return the point of the three edges that is nearest to `p`."""
        point, (a, b, c) = as_xyz(p, "p"), self
        nearest = (line3df(*edge).getClosestPoint(point) for edge in ((c, a), (b, c), (a, b)))
        return min(nearest, key=vector3df(*point).getDistanceFromSQ)

    def isPointInside(self, p: Vector3Like) -> bool:
        """Return whether a point, taken to be in the triangle's plane, is inside or on an edge."""
        a, to_b, to_c = self._frame()
        point, normal = as_xyz(p, "p"), cross(to_b, to_c)
        whole, offset = dot(normal, normal), minus(point, a)
        if not whole:
            return self.closestPointOnTriangle(point).equals(point)
        weight_b, weight_c = (
            dot(cross(offset, to_c), normal) / whole,
            dot(cross(to_b, offset), normal) / whole,
        )
        return min(weight_b, weight_c, 1 - weight_b - weight_c) >= -ROUNDING_ERROR_f32

    isPointInsideFast = isPointInside

    def _plane_crossing(self, start: Triple, step: Triple) -> float | None:
        """Return how many steps from `start` the plane lies, or None if they run parallel to it."""
        normal = self._normal()
        return steps_to_plane(normal, dot(normal, minus(start, as_xyz(self._a, "pointA"))), step)

    def getIntersectionOfPlaneWithLine(
        self, linePoint: Vector3Like, lineVect: Vector3Like, outIntersection: vector3df
    ) -> bool:
        """Put where an endless line meets the plane into `outIntersection`. Return whether it does."""
        start, step = as_xyz(linePoint, "linePoint"), as_xyz(lineVect, "lineVect")
        steps = self._plane_crossing(start, step)
        if steps is not None:
            fill(outIntersection, plus(start, step, steps), "outIntersection")
        return steps is not None

    def getIntersectionWithLine(
        self, linePoint: Vector3Like, lineVect: Vector3Like, outIntersection: vector3df
    ) -> bool:
        """Put where an endless line meets the plane into `outIntersection`. Return whether it is inside."""
        meets_plane = self.getIntersectionOfPlaneWithLine(linePoint, lineVect, outIntersection)
        return meets_plane and self.isPointInside(outIntersection)

    def getIntersectionWithLimitedLine(self, line: LineLike, outIntersection: vector3df) -> bool:
        """Do as `getIntersectionWithLine`, but return True only for a point between the line's ends."""
        x1, y1, z1, x2, y2, z2 = as_line(line, "line")
        start, step = (x1, y1, z1), (x2 - x1, y2 - y1, z2 - z1)
        hit = self.getIntersectionWithLine(start, step, outIntersection)
        return hit and within_segment(self._plane_crossing(start, step))


TriangleLike: TypeAlias = triangle3df | Numbers | Sequence[Vector3Like]
