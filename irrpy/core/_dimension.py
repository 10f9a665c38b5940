"""Widths and heights."""

import math
from typing import Self

from irrpy.core._coerce import SizeLike, as_int, as_size, as_xy
from irrpy.core._components import Components
from irrpy.core._value import N, WidthHeight


class Dimension(WidthHeight[N], Components[N]):
    """What the three dimension types share."""

    __slots__ = ()
    _read = staticmethod(as_xy)

    def __init__(self, width: float | SizeLike = 0, height: float | None = None) -> None:
        if isinstance(width, (int, self._number)) and isinstance(height, (int, self._number)):
            self.Width, self.Height = self._number(width), self._number(height)
        else:
            self.Width, self.Height = self._spread({"width": width, "height": height})

    def set(self, width: float | SizeLike, height: float | None = None) -> Self:
        """Take two numbers, or those of another dimension. Return self."""
        return self._assign(width, height)

    def getArea(self) -> N:
        """Return width times height."""
        return self.Width * self.Height

    def getOptimalSize(
        self,
        requirePowerOfTwo: bool = True,
        requireSquare: bool = False,
        larger: bool = True,
        maxValue: int = 0,
    ) -> Self:
        """Return the nearest size that a texture may have: the next `larger` one, or the next smaller.

        Neither side exceeds `maxValue`, unless that is 0.
        """
        sides, limit = list(as_size(self, "the size")), as_int(maxValue, "maxValue")
        if requirePowerOfTwo:
            sides = [_power_of_two(side, larger) for side in sides]
        if requireSquare:
            sides = [max(sides) if larger else min(sides)] * 2
        return self._plain(*(min(side, limit if limit > 0 else math.inf) for side in sides))


def _power_of_two(side: int, larger: bool) -> int:
    if side <= 1:
        return 1
    return 1 << ((side - 1).bit_length() if larger else side.bit_length() - 1)


class dimension2df(Dimension[float]):
    """The floats Width and Height, made from two numbers, another dimension or a 2D vector."""

    __slots__ = ()
    _number = float


class dimension2di(Dimension[int]):
    """The ints Width and Height. Fractions are cut off toward zero."""

    __slots__ = ()
    _number = int


class dimension2du(Dimension[int]):
    """The ints Width and Height, which cannot be negative. Fractions are cut off."""

    __slots__ = ()
    _number = int

    def __init__(self, width: float | SizeLike = 0, height: float | None = None) -> None:
        if type(width) is not int or type(height) is not int:
            width, height = map(int, self._spread({"width": width, "height": height}))
        if width < 0 or height < 0:
            raise ValueError(f"a dimension2du cannot be negative: {width} x {height}")
        self.Width, self.Height = width, height
