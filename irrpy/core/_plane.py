"""Planes."""

import math
from collections.abc import Iterator
from typing import Any, Self, TypeAlias

from irrpy.core._coerce import Numbers, Vector3Like, as_float, as_floats, as_xyz, fill
from irrpy.core._enums import ISREL3D_BACK, ISREL3D_FRONT, ISREL3D_PLANAR, EIntersectionRelation3D
from irrpy.core._geometry import Triple, cross, dot, minus, plus, scaled, steps_to_plane, unit, within_segment
from irrpy.core._math import ROUNDING_ERROR_f32
from irrpy.core._value import Value, part
from irrpy.core._vector3d import vector3df


def as_plane(value: Any, name: str) -> tuple[Triple, float]:
    """Return the argument `name`, a plane or its four numbers, as its normal and its D."""
    x, y, z, d = _read(value, name)
    return (x, y, z), d


def _read(value: Any, name: str) -> tuple[float, ...]:
    return as_floats(tuple(value) if isinstance(value, plane3df) else value, 4, name, "a plane3df")


def _equation(arguments: tuple[Any, ...]) -> tuple[Triple, float]:
    """Return the normal and D for the constructor's arguments, in any of their forms."""
    match arguments:
        case ():
            return (0.0, 1.0, 0.0), 0.0
        case (plane,):
            return as_plane(plane, "a lone argument")
        case (normal, d) if not hasattr(d, "__len__"):
            return as_xyz(normal, "normal"), as_float(d, "d")
        case (point, normal):
            point, normal = as_xyz(point, "point"), as_xyz(normal, "normal")
            return normal, -dot(point, normal)
        case (_, _, _):
            a, b, c = (as_xyz(point, f"point{i}") for i, point in enumerate(arguments, 1))
            return _equation((a, unit(cross(minus(b, a), minus(c, a)))))
        case (_, _, _, _):
            return as_plane(arguments, "the plane")
        case (_, _, _, _, _, _):
            return _equation((arguments[:3], arguments[3:]))
    raise TypeError(f"a plane3df is made from 0 to 4 arguments, or 6, not {len(arguments)}")


class plane3df(Value[float]):
    """The points p where `Normal.dotProduct(p) + D` is 0. It iterates as the normal's X, Y, Z, then D.

    It is made from those four numbers, a normal and D, a point and a normal (also as six numbers),
    three points, or another plane; by default it is the ground, facing +Y. A normal is kept as given,
    and distances are in units of its length.
    """

    __slots__ = ("D", "_normal")
    _read = staticmethod(_read)
    Normal = part("_normal", vector3df, "The direction that the front faces.")

    def __init__(self, *definition: "float | Vector3Like | PlaneLike") -> None:
        normal, self.D = _equation(definition)
        self._normal = vector3df(*normal)

    def __iter__(self) -> Iterator[float]:
        return iter((*self._normal, self.D))

    def setPlane(self, *definition: "float | Vector3Like | PlaneLike") -> None:
        """Become the plane that the constructor makes of the same arguments."""
        normal, self.D = _equation(definition)
        self._normal.set(*normal)

    def _assign(self, *items: Any) -> Self:
        self.setPlane(*items)
        return self

    def _facing(self) -> Triple:
        return as_xyz(self._normal, "Normal")

    def recalculateD(self, MPoint: Vector3Like) -> None:
        """Slide along the normal to pass through a point."""
        self.D = -dot(self._facing(), as_xyz(MPoint, "MPoint"))

    def getMemberPoint(self) -> vector3df:
        """Return the point of the plane that is nearest to the origin."""
        normal = self._facing()
        return vector3df(*scaled(normal, -self.D / (dot(normal, normal) or 1.0)))

    def getDistanceTo(self, point: Vector3Like) -> float:
        """Return the distance to a point: positive in front, negative behind."""
        return dot(self._facing(), as_xyz(point, "point")) + self.D

    def classifyPointRelation(self, point: Vector3Like) -> EIntersectionRelation3D:
        """Return ISREL3D_FRONT, ISREL3D_BACK or ISREL3D_PLANAR."""
        distance = self.getDistanceTo(point)
        if abs(distance) > ROUNDING_ERROR_f32:
            return ISREL3D_FRONT if distance > 0 else ISREL3D_BACK
        return ISREL3D_PLANAR

    def isFrontFacing(self, lookDirection: Vector3Like) -> bool:
        """Return whether one who looks in a direction sees the front, or the plane edge on."""
        return dot(self._facing(), as_xyz(lookDirection, "lookDirection")) <= 0

    def _crossing(self, start: Triple, step: Triple) -> float | None:
        """Return how many steps from `start` the plane lies, or None if they run parallel to it."""
        normal = self._facing()
        return steps_to_plane(normal, dot(normal, start) + self.D, step)

    def getIntersectionWithLine(
        self, linePoint: Vector3Like, lineVect: Vector3Like, outIntersection: vector3df
    ) -> bool:
        """Put where an endless line meets the plane into `outIntersection`. Return whether it does."""
        start, step = as_xyz(linePoint, "linePoint"), as_xyz(lineVect, "lineVect")
        steps = self._crossing(start, step)
        if steps is not None:
            fill(outIntersection, plus(start, step, steps), "outIntersection")
        return steps is not None

    def getKnownIntersectionWithLine(self, linePoint1: Vector3Like, linePoint2: Vector3Like) -> float:
        """Return where a line meets the plane: 0 at its first point, 1 at its second, inf if nowhere."""
        start, end = as_xyz(linePoint1, "linePoint1"), as_xyz(linePoint2, "linePoint2")
        fraction = self._crossing(start, minus(end, start))
        return math.inf if fraction is None else fraction

    def getIntersectionWithLimitedLine(
        self, linePoint1: Vector3Like, linePoint2: Vector3Like, outIntersection: vector3df
    ) -> bool:
        """Do as `getIntersectionWithLine`, but return True only for a point between the two given."""
        start, end = as_xyz(linePoint1, "linePoint1"), as_xyz(linePoint2, "linePoint2")
        step = minus(end, start)
        meets_plane = self.getIntersectionWithLine(start, step, outIntersection)
        return meets_plane and within_segment(self._crossing(start, step))

    def _shared_line(self, other: "PlaneLike", name: str) -> tuple[Triple, Triple] | None:
        """Return the point nearest the origin and the direction of the line where two planes meet."""
        mine, (theirs, their_d) = self._facing(), as_plane(other, name)
        if math.hypot(*cross(unit(mine), unit(theirs))) <= ROUNDING_ERROR_f32:
            return None
        along = cross(mine, theirs)
        point = cross(minus(scaled(mine, their_d), scaled(theirs, self.D)), along)
        return scaled(point, 1 / dot(along, along)), along

    def existsIntersection(self, other: "PlaneLike") -> bool:
        """Return whether two planes meet in a line, which is when they are not parallel."""
        return self._shared_line(other, "other") is not None

    def getIntersectionWithPlane(
        self, other: "PlaneLike", outLinePoint: vector3df, outLineVect: vector3df
    ) -> bool:
        """Put the line where two planes meet into the out-parameters. Return whether there is one."""
        line = self._shared_line(other, "other")
        if line:
            fill(outLinePoint, line[0], "outLinePoint")
            fill(outLineVect, line[1], "outLineVect")
        return line is not None

    def getIntersectionWithPlanes(self, o1: "PlaneLike", o2: "PlaneLike", outPoint: vector3df) -> bool:
        """Put the point where three planes meet into `outPoint`. Return whether there is one."""
        line, third = self._shared_line(o1, "o1"), plane3df(*_read(o2, "o2"))
        steps = third._crossing(*line) if line else None
        if line and steps is not None:
            fill(outPoint, plus(*line, steps), "outPoint")
        return steps is not None


PlaneLike: TypeAlias = plane3df | Numbers
