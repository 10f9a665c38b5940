"""Line segments in space and in the plane."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, NamedTuple, Self, TypeAlias, TypeVar

from irrpy.core._coerce import Numbers, Vector2Like, Vector3Like, as_float, as_rows, as_xy, as_xyz, fill
from irrpy.core._components import Like, blend
from irrpy.core._geometry import dot, minus, nearest_fraction, plus, unit, within_segment
from irrpy.core._math import ROUNDING_ERROR_f32, clamp
from irrpy.core._value import Value, part
from irrpy.core._vector2d import vector2df
from irrpy.core._vector3d import vector3df

Point = TypeVar("Point", vector2df, vector3df)


def as_line(value: Any, name: str) -> tuple[float, ...]:
    """Return the argument `name`, a 3D segment, as six floats: the start, then the end."""
    return as_rows(tuple(value) if isinstance(value, line3df) else value, (2, 3), as_xyz, name, "a line3df")


def _as_line2d(value: Any, name: str) -> tuple[float, ...]:
    return as_rows(tuple(value) if isinstance(value, line2df) else value, (2, 2), as_xy, name, "a line2df")


class Line(Value[Point]):
    """What `line3df` and `line2df` share. Adding a vector moves a line; `==` ignores its direction."""

    __slots__ = ("_end", "_start")
    _start: Point
    _end: Point
    _point: ClassVar[Any]

    def __init__(self, start: Any = None, end: Any = None, *more: float) -> None:
        if start is None and end is None:
            self._start, self._end = self._point(0), self._point(1)
        elif end is not None and not more:
            read = self._point._read
            self._start, self._end = self._point(*read(start, "start")), self._point(*read(end, "end"))
        else:
            numbers = self._read(start if end is None else (start, end, *more), "the line")
            half = len(numbers) // 2
            self._start, self._end = self._point(*numbers[:half]), self._point(*numbers[half:])

    def _assign(self, *items: Any) -> Self:
        result = self._plain(*items)
        self._start.set(result._start)
        self._end.set(result._end)
        return self

    def __iter__(self) -> Iterator[Point]:
        return iter((self._start, self._end))

    def __eq__(self, other: object) -> bool:
        same_way = super().__eq__(other)
        return Value.__eq__(self._plain(self._end, self._start), other) if same_way is False else same_way

    def __add__(self, point: Like) -> Self:
        return self._plain(self._start + point, self._end + point)

    __radd__ = __add__

    def __sub__(self, point: Like) -> Self:
        return self._plain(self._start - point, self._end - point)

    def __iadd__(self, point: Like) -> Self:
        return self._assign(self + point)

    def __isub__(self, point: Like) -> Self:
        return self._assign(self - point)

    def setLine(self, start: Any, end: Any = None, *more: float) -> None:
        """Become the line that the constructor makes of the same arguments."""
        self._assign(start, end, *more)

    def getLength(self) -> float:
        """Return the length."""
        return self._start.getDistanceFrom(self._end)

    def getLengthSQ(self) -> float:
        """Return the square of the length."""
        return self._start.getDistanceFromSQ(self._end)

    def getMiddle(self) -> Point:
        """Return the point halfway along."""
        return (self._start + self._end) * 0.5

    def getVector(self) -> Point:
        """Return the vector from the start to the end."""
        return self._end - self._start

    def isPointBetweenStartAndEnd(self, point: Like) -> bool:
        """Return whether a point, taken to be on the line, lies between its ends."""
        return self._start._plain(*self._start._read(point, "point")).isBetweenPoints(self._start, self._end)

    def _nearest(self, point: Like, limited: bool) -> Point:
        start, end = tuple(self._start), tuple(self._end)
        fraction = nearest_fraction(start, end, self._start._read(point, "point"))
        return self._start._plain(*blend(start, end, clamp(fraction, 0.0, 1.0) if limited else fraction))


class SphereIntersection(NamedTuple):
    """Where a line enters a sphere."""

    distance: float
    """From the start of the line, along it. Negative if the start is already past that point."""


class line3df(Line[vector3df]):
    """A segment in space, which iterates as start, end.

    It is made from two points, six numbers or another line; by default (0, 0, 0) to (1, 1, 1).
    """

    __slots__ = ()
    _read = staticmethod(as_line)
    _point = vector3df
    start = part("_start", vector3df, "The first point.")
    end = part("_end", vector3df, "The last point.")

    def getClosestPoint(self, point: Vector3Like) -> vector3df:
        """Return the point of the segment that is nearest to `point`."""
        return self._nearest(point, limited=True)

    def getIntersectionWithSphere(self, sorigin: Vector3Like, sradius: float) -> SphereIntersection | None:
        """Return the `distance` at which the line, taken as endless, enters a sphere. None if it misses."""
        to_centre = minus(as_xyz(sorigin, "sorigin"), as_xyz(self._start, "start"))
        direction, radius = unit(as_xyz(self.getVector(), "end")), as_float(sradius, "sradius")
        along = dot(to_centre, direction)
        aside = plus(to_centre, direction, -along)
        half_chord_squared = radius * radius - dot(aside, aside)
        return SphereIntersection(along - math.sqrt(half_chord_squared)) if half_chord_squared >= 0 else None


class line2df(Line[vector2df]):
    """A segment in the plane, which iterates as start, end.

    It is made from two points, four numbers or another line; by default (0, 0) to (1, 1).
    """

    __slots__ = ()
    _read = staticmethod(_as_line2d)
    _point = vector2df
    start = part("_start", vector2df, "The first point.")
    end = part("_end", vector2df, "The last point.")

    def getClosestPoint(self, point: Vector2Like, checkOnlySegments: bool = True) -> vector2df:
        """Return the point of the segment, or else of the endless line, that is nearest to `point`."""
        return self._nearest(point, checkOnlySegments)

    def getUnitVector(self) -> vector2df:
        """Return the direction, at length 1."""
        return self.getVector().normalize()

    def getAngleWith(self, l: "Line2Like") -> float:  # noqa: E741 - Irrlicht's name
        """Return the angle between two lines, in degrees from 0 to 90."""
        return self.getVector().getAngleWith(line2df(_as_line2d(l, "l")).getVector())

    def getPointOrientation(self, point: Vector2Like) -> float:
        """Return twice the signed area of start, end, `point`: positive on the +Y side of a line along +X."""
        return _wedge(self.getVector(), vector2df(*as_xy(point, "point")) - self._start)

    def isPointOnLine(self, point: Vector2Like) -> bool:
        """Return whether a point lies on the segment."""
        return self.getClosestPoint(point).equals(point)

    def intersectWith(self, l: "Line2Like", out: vector2df, checkOnlySegments: bool = True) -> bool:  # noqa: E741
        """Put where two segments, or else endless lines, meet into `out`. Return whether they do.

        Segments that overlap along one line meet at an end that they share, or else mid-overlap.
        """
        other = line2df(_as_line2d(l, "l"))
        mine, theirs, gap = self.getVector(), other.getVector(), other._start - self._start
        spread = _wedge(mine, theirs)
        if abs(spread) <= ROUNDING_ERROR_f32 * mine.getLength() * theirs.getLength():
            shared = [end for end in self if end in tuple(other)][:1] or [
                end for a, b in ((self, other), (other, self)) for end in a if b.isPointOnLine(end)
            ]
            if shared:
                fill(out, tuple((min(shared) + max(shared)) * 0.5), "out")
            return bool(shared)
        fractions = _wedge(gap, theirs) / spread, _wedge(gap, mine) / spread
        if checkOnlySegments and not all(map(within_segment, fractions)):
            return False
        fill(out, blend(self._start, self._end, fractions[0]), "out")
        return True


def _wedge(a: vector2df, b: vector2df) -> float:
    return a.X * b.Y - a.Y * b.X


LineLike: TypeAlias = line3df | Numbers | Sequence[Vector3Like]
Line2Like: TypeAlias = line2df | Numbers | Sequence[Vector2Like]
