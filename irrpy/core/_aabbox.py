"""Boxes aligned with the axes."""

from typing import Any, Self

from irrpy.core._coerce import BoxLike, Vector3Like, as_box, as_float, as_xyz, fill
from irrpy.core._components import blend
from irrpy.core._enums import ISREL3D_BACK, ISREL3D_CLIPPED, ISREL3D_FRONT, EIntersectionRelation3D
from irrpy.core._geometry import Triple, dot, minus, plus
from irrpy.core._line import LineLike, as_line
from irrpy.core._plane import PlaneLike, as_plane
from irrpy.core._value import Edges, part
from irrpy.core._vector3d import vector3df


def _bounds(arguments: tuple[Any, ...]) -> tuple[float, ...]:
    """Return the two corners for the constructor's arguments, in any of their forms."""
    if len(arguments) == 6:
        return as_xyz(arguments[:3], "the box") + as_xyz(arguments[3:], "the box")
    if len(arguments) == 2:
        return as_xyz(arguments[0], "min") + as_xyz(arguments[1], "max")
    given = arguments[0] if len(arguments) == 1 else arguments
    if hasattr(given, "__len__") and len(given) == 3:
        return as_xyz(given, "the point") * 2
    return as_box(given, "the box")


class aabbox3df(Edges[vector3df]):
    """A box aligned with the axes, which iterates as MinEdge, MaxEdge.

    It is made from two corners, six numbers, one point or another box; by default from -1 to 1.
    """

    __slots__ = ()
    _read = staticmethod(as_box)
    MinEdge = part("_min", vector3df, "The corner with the least X, Y and Z.")
    MaxEdge = part("_max", vector3df, "The corner with the greatest X, Y and Z.")

    def __init__(
        self,
        min: float | Vector3Like | BoxLike = (-1, -1, -1, 1, 1, 1),
        max: float | Vector3Like | None = None,
        *more: float,
    ) -> None:
        x1, y1, z1, x2, y2, z2 = _bounds((min,) if max is None else (min, max, *more))
        self._min, self._max = vector3df(x1, y1, z1), vector3df(x2, y2, z2)

    def _assign(self, *items: Any) -> Self:
        bounds = _bounds(items)
        self._min.set(*bounds[:3])
        self._max.set(*bounds[3:])
        return self

    def __contains__(self, p: Vector3Like) -> bool:
        return self.isPointInside(p)  # Python's own answer would be true of the two corners alone.

    def _corners(self) -> tuple[Triple, Triple]:
        return as_xyz(self._min, "MinEdge"), as_xyz(self._max, "MaxEdge")

    def reset(self, x: float | Vector3Like | BoxLike, y: float | None = None, z: float | None = None) -> None:
        """Become one point, given as a vector or as three numbers, or a copy of another box."""
        self._assign(x if y is None and z is None else (x, y, z))

    def addInternalPoint(
        self, x: float | Vector3Like, y: float | None = None, z: float | None = None
    ) -> None:
        """Grow to hold a point, given as a vector or as three numbers."""
        x, y, z = as_xyz(x if y is None and z is None else (x, y, z), "the point")
        low, high = self._min, self._max
        low.X, low.Y, low.Z = min(low.X, x), min(low.Y, y), min(low.Z, z)
        high.X, high.Y, high.Z = max(high.X, x), max(high.Y, y), max(high.Z, z)

    def addInternalBox(self, b: BoxLike) -> None:
        """Grow to hold another box."""
        bounds = as_box(b, "b")
        self.addInternalPoint(bounds[:3])
        self.addInternalPoint(bounds[3:])

    def repair(self) -> None:
        """Swap the coordinates that are the wrong way round."""
        low, high = self._corners()
        self._assign(*map(min, low, high), *map(max, low, high))

    def getCenter(self) -> vector3df:
        """Return the middle."""
        return (self._min + self._max) * 0.5

    def getExtent(self) -> vector3df:
        """Return the size along each axis."""
        return self._max - self._min

    def getVolume(self) -> float:
        """Return the volume."""
        x, y, z = self.getExtent()
        return x * y * z

    def getArea(self) -> float:
        """Return the area of the six faces."""
        x, y, z = self.getExtent()
        return 2 * (x * y + y * z + z * x)

    def isEmpty(self) -> bool:
        """Return whether the box is a single point."""
        return self._min == self._max

    def getEdges(self, edges: Any = None) -> list[vector3df]:
        """Return the eight corners, and write them into `edges` if that is given.

        Bits 0, 1 and 2 of a corner's index are set where it has the greater Y, Z and X.
        """
        xs, ys, zs = zip(*self._corners(), strict=True)
        corners = [vector3df(x, y, z) for x in xs for z in zs for y in ys]
        if edges is not None:
            fill(edges, corners, "edges")
        return corners

    def getInterpolated(self, other: BoxLike, d: float) -> "aabbox3df":
        """Return a blend that is `other` at d = 0 and this box at d = 1."""
        return aabbox3df(blend(as_box(other, "other"), as_box(self, "self"), as_float(d, "d")))

    def isPointInside(self, p: Vector3Like) -> bool:
        """Return whether a point is inside or on a face."""
        (x, y, z), low, high = as_xyz(p, "p"), self._min, self._max
        return low.X <= x <= high.X and low.Y <= y <= high.Y and low.Z <= z <= high.Z

    def isPointTotalInside(self, p: Vector3Like) -> bool:
        """Return whether a point is inside, and not on a face."""
        (x, y, z), low, high = as_xyz(p, "p"), self._min, self._max
        return low.X < x < high.X and low.Y < y < high.Y and low.Z < z < high.Z

    def isFullInside(self, other: BoxLike) -> bool:
        """Return whether all of this box lies in `other`."""
        (x1, y1, z1, x2, y2, z2), low, high = as_box(other, "other"), self._min, self._max
        return x1 <= low.X and y1 <= low.Y and z1 <= low.Z and x2 >= high.X and y2 >= high.Y and z2 >= high.Z

    def intersectsWithBox(self, other: BoxLike) -> bool:
        """Return whether two boxes overlap or touch."""
        (x1, y1, z1, x2, y2, z2), low, high = as_box(other, "other"), self._min, self._max
        return x2 >= low.X and y2 >= low.Y and z2 >= low.Z and x1 <= high.X and y1 <= high.Y and z1 <= high.Z

    def intersectsWithLine(
        self,
        line: LineLike | Vector3Like,
        linevect: Vector3Like | None = None,
        halflength: float | None = None,
    ) -> bool:
        """Return whether a segment touches the box: a line3df, or a middle, direction and half length."""
        if linevect is None and halflength is None:
            x1, y1, z1, x2, y2, z2 = as_line(line, "line")
            start, end = (x1, y1, z1), (x2, y2, z2)
        else:
            middle, direction = as_xyz(line, "the middle of the line"), as_xyz(linevect, "linevect")
            half = as_float(halflength, "halflength")
            start, end = plus(middle, direction, -half), plus(middle, direction, half)
        enter, leave = 0.0, 1.0
        for low, high, origin, step in zip(*self._corners(), start, minus(end, start), strict=True):
            if step:
                near, far = sorted(((low - origin) / step, (high - origin) / step))
                enter, leave = max(enter, near), min(leave, far)
            elif not low <= origin <= high:
                return False
        return enter <= leave

    def classifyPlaneRelation(self, plane: PlaneLike) -> EIntersectionRelation3D:
        """Return ISREL3D_FRONT or ISREL3D_BACK, or ISREL3D_CLIPPED if the plane cuts the box."""
        (x, y, z), d = as_plane(plane, "plane")
        distance = dot((x, y, z), as_xyz(self.getCenter(), "self")) + d
        reach = dot((abs(x), abs(y), abs(z)), as_xyz(self.getExtent(), "self")) / 2
        if distance > reach:
            return ISREL3D_FRONT
        return ISREL3D_CLIPPED if distance > -reach else ISREL3D_BACK
