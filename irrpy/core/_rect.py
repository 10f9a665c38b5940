"""Rectangles, with Y growing downward as on a screen."""

from typing import Any, Self

from irrpy.core._coerce import RectLike, Vector2Like, as_corners, as_float, as_xy
from irrpy.core._dimension import dimension2df, dimension2di
from irrpy.core._value import Corners, N, WidthHeight, part
from irrpy.core._vector2d import vector2df, vector2di

_new = object.__new__


def _corners(x: Any, y: Any, x2: Any, y2: Any) -> tuple[float, ...]:
    """Return x1, y1, x2, y2 for the constructor's arguments, in any of their forms."""
    if x2 is not None or y2 is not None:
        return as_float(x, "x"), as_float(y, "y"), as_float(x2, "x2"), as_float(y2, "y2")
    if y is None:
        return as_corners(x, "a lone argument")
    left, top = as_xy(x, "the upper left corner")
    if isinstance(y, WidthHeight):
        return left, top, left + y.Width, top + y.Height
    return left, top, *as_xy(y, "the lower right corner")


class Rect(Corners[N]):
    """What `recti` and `rectf` share. Adding a vector moves a rectangle; `<` compares areas."""

    __slots__ = ()
    _read = staticmethod(as_corners)

    def _moved(self, offset: Vector2Like, sign: int) -> tuple[float, ...]:
        x, y = as_xy(offset, "the offset of a rectangle")
        left, top, right, bottom = self
        return left + sign * x, top + sign * y, right + sign * x, bottom + sign * y

    def _assign(self, *items: Any) -> Self:
        # The corners keep their identity, so that a caller who holds one sees the change.
        x1, y1, x2, y2 = self._plain(*items)
        low, high = self._upper_left, self._lower_right
        low.X, low.Y, high.X, high.Y = x1, y1, x2, y2
        return self

    def __add__(self, pos: Vector2Like) -> Self:
        return self._plain(*self._moved(pos, 1))

    __radd__ = __add__

    def __sub__(self, pos: Vector2Like) -> Self:
        return self._plain(*self._moved(pos, -1))

    def __iadd__(self, pos: Vector2Like) -> Self:
        return self._assign(*self._moved(pos, 1))

    def __isub__(self, pos: Vector2Like) -> Self:
        return self._assign(*self._moved(pos, -1))

    def __lt__(self, other: RectLike) -> bool:
        return self.getArea() < rectf(other).getArea()

    def __contains__(self, pos: Vector2Like) -> bool:
        return self.isPointInside(pos)  # Python's own answer, from the four numbers, is always False.

    def getWidth(self) -> N:
        """Return the width."""
        return self._lower_right.X - self._upper_left.X

    def getHeight(self) -> N:
        """Return the height."""
        return self._lower_right.Y - self._upper_left.Y

    def getArea(self) -> N:
        """Return width times height."""
        return self.getWidth() * self.getHeight()

    def isValid(self) -> bool:
        """Return whether neither the width nor the height is negative."""
        return self.getWidth() >= 0 and self.getHeight() >= 0

    def isPointInside(self, pos: Vector2Like) -> bool:
        """Return whether a point is inside or on any of the four edges."""
        x, y = as_xy(pos, "pos")
        low, high = self._upper_left, self._lower_right
        return low.X <= x <= high.X and low.Y <= y <= high.Y

    def isRectCollided(self, other: RectLike) -> bool:
        """Return whether two rectangles overlap. Touching is not enough."""
        left, top, right, bottom = as_corners(other, "other")
        low, high = self._upper_left, self._lower_right
        return left < high.X and right > low.X and top < high.Y and bottom > low.Y

    def clipAgainst(self, other: RectLike) -> None:
        """Shrink to the part that lies in `other`. Where there is none, no area is left."""
        x1, y1, x2, y2 = self
        left, top, right, bottom = as_corners(other, "other")
        right, bottom = min(x2, right), min(y2, bottom)
        self._assign(min(max(x1, left), right), min(max(y1, top), bottom), right, bottom)

    def constrainTo(self, other: RectLike) -> bool:
        """Move the least way that puts this inside `other`. If it is too large, stay and return False."""
        x1, y1, x2, y2 = self
        left, top, right, bottom = as_corners(other, "other")
        if x2 - x1 > right - left or y2 - y1 > bottom - top:
            return False
        self._assign(
            *self._moved((max(left - x1, min(right - x2, 0)), max(top - y1, min(bottom - y2, 0))), 1)
        )
        return True

    def repair(self) -> None:
        """Swap the coordinates that are the wrong way round."""
        x1, y1, x2, y2 = self
        self._assign(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))

    def addInternalPoint(self, x: float | Vector2Like, y: float | None = None) -> None:
        """Grow to hold a point, given as a vector or as two numbers."""
        x1, y1, x2, y2 = self
        x, y = as_xy(x if y is None else (x, y), "the point")
        self._assign(min(x1, x), min(y1, y), max(x2, x), max(y2, y))


class recti(Rect[int]):
    """A rectangle of ints, which iterates as x1, y1, x2, y2.

    It is made from those four numbers, two corners, a corner and a dimension, or another rectangle.
    """

    __slots__ = ()
    UpperLeftCorner = part("_upper_left", vector2di, "The corner with the least X and Y.")
    LowerRightCorner = part("_lower_right", vector2di, "The corner with the greatest X and Y.")

    def __init__(
        self,
        x: float | Vector2Like | RectLike = (0, 0, 0, 0),
        y: float | Vector2Like | None = None,
        x2: float | None = None,
        y2: float | None = None,
    ) -> None:
        if type(x) is int and type(y) is int and type(x2) is int and type(y2) is int:
            self._upper_left = low = _new(vector2di)
            self._lower_right = high = _new(vector2di)
            low.X, low.Y, high.X, high.Y = x, y, x2, y2
        else:
            x, y, x2, y2 = _corners(x, y, x2, y2)
            self._upper_left, self._lower_right = vector2di(x, y), vector2di(x2, y2)

    def getCenter(self) -> vector2di:
        """Return the middle, cut off toward zero."""
        x1, y1, x2, y2 = self
        return vector2di((x1 + x2) / 2, (y1 + y2) / 2)

    def getSize(self) -> dimension2di:
        """Return the width and the height."""
        return dimension2di(self.getWidth(), self.getHeight())


class rectf(Rect[float]):
    """A rectangle of floats, made as a `recti` is."""

    __slots__ = ()
    UpperLeftCorner = part("_upper_left", vector2df, "The corner with the least X and Y.")
    LowerRightCorner = part("_lower_right", vector2df, "The corner with the greatest X and Y.")

    def __init__(
        self,
        x: float | Vector2Like | RectLike = (0, 0, 0, 0),
        y: float | Vector2Like | None = None,
        x2: float | None = None,
        y2: float | None = None,
    ) -> None:
        x, y, x2, y2 = _corners(x, y, x2, y2)
        self._upper_left, self._lower_right = vector2df(x, y), vector2df(x2, y2)

    def getCenter(self) -> vector2df:
        """Return the middle."""
        x1, y1, x2, y2 = self
        return vector2df((x1 + x2) / 2, (y1 + y2) / 2)

    def getSize(self) -> dimension2df:
        """Return the width and the height."""
        return dimension2df(self.getWidth(), self.getHeight())
