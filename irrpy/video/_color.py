"""Colours as four bytes and as four floats, and the arguments that stand for them."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, overload

from irrpy.core._coerce import as_float, as_int
from irrpy.video._image_enums import ECOLOR_FORMAT
from irrpy.video._image_layouts import LAYOUTS, as_image_format

if TYPE_CHECKING:
    from numpy.typing import NDArray

ColorLike: TypeAlias = "SColor | SColorf | int | Sequence[float] | NDArray[Any]"


class SColor:
    """A colour of four bytes: `SColor(a, r, g, b)`, `SColor(0xAARRGGBB)` or a copy of another.

    It iterates as alpha, red, green, blue. `color` is the packed value.
    """

    __slots__ = ("color",)
    _is_value = True
    color: int

    @overload
    def __init__(self, a: ColorLike = 0) -> None: ...
    @overload
    def __init__(self, a: int, r: int, g: int, b: int) -> None: ...
    def __init__(self, a: Any = 0, r: Any = None, g: Any = None, b: Any = None) -> None:
        self.color = as_argb(a, "SColor") if r is g is b is None else _pack(a, r, g, b)

    @overload
    def set(self, a: ColorLike) -> None: ...
    @overload
    def set(self, a: int, r: int, g: int, b: int) -> None: ...
    def set(self, a: Any, r: Any = None, g: Any = None, b: Any = None) -> None:
        """Replace the colour, given as the constructor takes it."""
        self.color = as_argb(a, "SColor") if r is g is b is None else _pack(a, r, g, b)

    def getAlpha(self) -> int:
        """Return the opacity, from 0 (invisible) to 255."""
        return self.color >> 24

    def getRed(self) -> int:
        """Return the red channel, from 0 to 255."""
        return self.color >> 16 & 255

    def getGreen(self) -> int:
        """Return the green channel, from 0 to 255."""
        return self.color >> 8 & 255

    def getBlue(self) -> int:
        """Return the blue channel, from 0 to 255."""
        return self.color & 255

    def setAlpha(self, a: int) -> None:
        """Set the opacity, from 0 (invisible) to 255."""
        self.color = self.color & 0x00FFFFFF | _as_byte(a, "a") << 24

    def setRed(self, r: int) -> None:
        """Set the red channel, from 0 to 255."""
        self.color = self.color & 0xFF00FFFF | _as_byte(r, "r") << 16

    def setGreen(self, g: int) -> None:
        """Set the green channel, from 0 to 255."""
        self.color = self.color & 0xFFFF00FF | _as_byte(g, "g") << 8

    def setBlue(self, b: int) -> None:
        """Set the blue channel, from 0 to 255."""
        self.color = self.color & 0xFFFFFF00 | _as_byte(b, "b")

    def getAverage(self) -> int:
        """Return the mean of red, green and blue, rounded down."""
        return sum(rgba_bytes(self.color)[:3]) // 3

    def getLightness(self) -> float:
        """Return the point halfway between the brightest and the darkest of red, green and blue."""
        rgb = rgba_bytes(self.color)[:3]
        return (max(rgb) + min(rgb)) / 2

    def getLuminance(self) -> float:
        """Return the brightness as the eye weighs it, from 0 to 255."""
        r, g, b, _ = rgba_bytes(self.color)
        return 0.3 * r + 0.59 * g + 0.11 * b

    def getInterpolated(self, other: ColorLike, d: float) -> SColor:
        """Return the mix that is `other` at `d` = 0 and this colour at `d` = 1."""
        return SColor([_nearest(channel) for channel in _linear(SColor(other), self, d)])

    def getInterpolated_quadratic(self, c1: ColorLike, c2: ColorLike, d: float) -> SColor:
        """Return a point on the curve from this colour (`d` = 0) past `c1` to `c2` (`d` = 1)."""
        # The slack keeps a channel that is equal in all three from rounding down.
        return SColor([int(channel + 1e-9) for channel in _quadratic(self, SColor(c1), SColor(c2), d)])

    def toA1R5G5B5(self) -> int:
        """Return the colour in 16 bits."""
        return LAYOUTS[ECOLOR_FORMAT.ECF_A1R5G5B5].pack(rgba_bytes(self.color))

    def toOpenGLColor(self) -> bytes:
        """Return the bytes red, green, blue, alpha."""
        return bytes(rgba_bytes(self.color))

    def getData(self, format: ECOLOR_FORMAT) -> bytes:
        """Return the bytes of one pixel of this colour in `format`."""
        layout = LAYOUTS[as_image_format(format, "format")]
        return layout.pack(rgba_bytes(self.color)).to_bytes(layout.bits // 8, _byte_order(format))

    def setData(self, data: bytes, format: ECOLOR_FORMAT) -> None:
        """Take the colour of the pixel in `format` that `data` begins with."""
        layout = LAYOUTS[as_image_format(format, "format")]
        size = layout.bits // 8
        if len(data) < size:
            raise ValueError(f"data holds {len(data)} bytes, and a pixel in this format takes {size}")
        r, g, b, a = layout.unpack(int.from_bytes(data[:size], _byte_order(format)))
        self.set(a, r, g, b)

    def __add__(self, other: ColorLike) -> SColor:
        return SColor([min(mine + theirs, 255) for mine, theirs in zip(self, SColor(other), strict=True)])

    def __eq__(self, other: object) -> bool:
        return self.color == other.color if isinstance(other, SColor) else NotImplemented

    def __lt__(self, other: SColor) -> bool:
        return self.color < other.color if isinstance(other, SColor) else NotImplemented

    def __iter__(self) -> Iterator[int]:
        return iter(self.color.to_bytes(4))

    def __reduce__(self) -> tuple[type[SColor], tuple[int]]:
        return SColor, (self.color,)

    def __repr__(self) -> str:
        return f"SColor{tuple(self)}"


class SColorf:
    """A colour of four floats, 1 being full: `SColorf(r, g, b, a=1)`, or made from another colour.

    It iterates as red, green, blue, alpha. `SColorf()` is opaque black.
    """

    __slots__ = ("a", "b", "g", "r")
    _is_value = True
    r: float
    g: float
    b: float
    a: float

    @overload
    def __init__(self, r: ColorLike = ...) -> None: ...
    @overload
    def __init__(self, r: float, g: float, b: float, a: float = 1.0) -> None: ...
    def __init__(self, r: Any = (0.0, 0.0, 0.0), g: Any = None, b: Any = None, a: float = 1.0) -> None:
        self.r, self.g, self.b, self.a = as_rgba_floats(r if g is b is None else (r, g, b, a), "SColorf")

    @overload
    def set(self, rr: float, gg: float, bb: float, /) -> None: ...
    @overload
    def set(self, aa: float, rr: float, gg: float, bb: float, /) -> None: ...
    def set(self, *channels: float) -> None:
        """Set red, green and blue; or, given four values, alpha first and then those."""
        if len(channels) not in (3, 4):
            raise TypeError(f"set() takes (r, g, b) or (a, r, g, b), not {len(channels)} values")
        a, r, g, b = (self.a, *channels)[-4:]
        self.r, self.g, self.b, self.a = as_rgba_floats((r, g, b, a), "SColorf")

    def getAlpha(self) -> float:
        """Return the opacity."""
        return self.a

    def getRed(self) -> float:
        """Return the red channel."""
        return self.r

    def getGreen(self) -> float:
        """Return the green channel."""
        return self.g

    def getBlue(self) -> float:
        """Return the blue channel."""
        return self.b

    def setColorComponentValue(self, index: int, value: float) -> None:
        """Set red (`index` 0), green (1), blue (2) or alpha (3)."""
        if not 0 <= as_int(index, "index") <= 3:
            raise ValueError(f"index must be from 0 (red) to 3 (alpha), not {index}")
        setattr(self, "rgba"[index], as_float(value, "value"))

    def getInterpolated(self, other: ColorLike, d: float) -> SColorf:
        """Return the mix that is `other` at `d` = 0 and this colour at `d` = 1."""
        return SColorf(_linear(SColorf(other), self, d))

    def getInterpolated_quadratic(self, c1: ColorLike, c2: ColorLike, d: float) -> SColorf:
        """Return a point on the curve from this colour (`d` = 0) past `c1` to `c2` (`d` = 1)."""
        return SColorf(_quadratic(self, SColorf(c1), SColorf(c2), d))

    def toSColor(self) -> SColor:
        """Return the nearest colour of four bytes. Channels beyond 0 and 1 are clamped."""
        return SColor([_nearest(_unit(channel) * 255) for channel in (self.a, self.r, self.g, self.b)])

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, SColorf) else NotImplemented

    def __iter__(self) -> Iterator[float]:
        return iter((self.r, self.g, self.b, self.a))

    def __reduce__(self) -> tuple[type[SColorf], tuple[float, ...]]:
        return SColorf, tuple(self)

    def __repr__(self) -> str:
        return f"SColorf{tuple(self)}"


def as_argb(value: Any, name: str) -> int:
    """Return the argument `name` as 0xAARRGGBB. A sequence is (a, r, g, b), or an opaque (r, g, b)."""
    if isinstance(value, SColor):
        return value.color
    if type(value) is int and 0 <= value <= 0xFFFFFFFF:
        return value
    if type(value) is tuple:
        try:  # from_bytes checks every channel's type and range at C speed
            if len(value) == 4:
                return int.from_bytes(value)
            if len(value) == 3:
                return int.from_bytes(value) | 0xFF000000
        except (TypeError, ValueError):
            pass
    elif isinstance(value, SColorf):
        return value.toSColor().color
    elif _is_packed(value):
        if not -(2**31) <= value < 2**32:
            raise ValueError(f"{name} must fit in 32 bits, as 0xAARRGGBB, and {value:#x} does not")
        return int(value) & 0xFFFFFFFF
    channels = _channels(value, name, "an SColor, 0xAARRGGBB, (a, r, g, b) or (r, g, b)")
    if not all(hasattr(channel, "__index__") for channel in channels):
        raise TypeError(
            f"{name} must hold integers from 0 to 255, not {value!r}. For 0 to 1, pass an SColorf"
        )
    return int.from_bytes([_as_byte(channel, f"each channel of {name}") for channel in (255, *channels)[-4:]])


def as_rgba_floats(value: Any, name: str) -> tuple[float, float, float, float]:
    """Return the argument `name` as red, green, blue and alpha. A sequence is (r, g, b[, a])."""
    if isinstance(value, SColorf):
        return value.r, value.g, value.b, value.a
    if isinstance(value, SColor) or _is_packed(value):
        r, g, b, a = rgba_bytes(as_argb(value, name))
        return r / 255, g / 255, b / 255, a / 255
    red, green, blue, alpha, *_ = *_channels(value, name, "an SColorf, an SColor or (r, g, b[, a])"), 1.0
    each = f"each channel of {name}"
    return as_float(red, each), as_float(green, each), as_float(blue, each), as_float(alpha, each)


def rgba_bytes(argb: int) -> tuple[int, int, int, int]:
    """Return the red, green, blue and alpha of a packed colour."""
    return argb >> 16 & 255, argb >> 8 & 255, argb & 255, argb >> 24


def _is_packed(value: object) -> bool:
    return hasattr(value, "__index__") and not hasattr(value, "__len__") and not isinstance(value, bool)


def _channels(value: Any, name: str, forms: str) -> tuple[Any, ...]:
    if not (isinstance(value, tuple | list) or getattr(value, "ndim", None) == 1):
        raise TypeError(f"{name} must be {forms}, not {type(value).__name__}")
    if len(value) not in (3, 4):
        raise ValueError(f"{name} must be {forms}, not {len(value)} values")
    return tuple(value)


def _as_byte(value: Any, name: str) -> int:
    byte = as_int(value, name)
    if not 0 <= byte <= 255:
        raise ValueError(f"{name} must be from 0 to 255, not {value}")
    return byte


def _pack(a: Any, r: Any, g: Any, b: Any) -> int:
    try:
        return int.from_bytes((a, r, g, b))
    except (TypeError, ValueError):
        if b is None:
            raise TypeError("SColor takes all four of a, r, g and b, or else one colour") from None
    return int.from_bytes((_as_byte(a, "a"), _as_byte(r, "r"), _as_byte(g, "g"), _as_byte(b, "b")))


def _byte_order(format: ECOLOR_FORMAT) -> Literal["big", "little"]:
    return "big" if format == ECOLOR_FORMAT.ECF_R8G8B8 else "little"


def _nearest(value: float) -> int:
    return math.floor(value + 0.5)


def _unit(value: float) -> float:
    return min(1.0, max(0.0, value))


def _linear(start: SColor | SColorf, end: SColor | SColorf, d: float) -> list[float]:
    t = _unit(as_float(d, "d"))
    return [p * (1 - t) + q * t for p, q in zip(start, end, strict=True)]


def _quadratic(
    start: SColor | SColorf, control: SColor | SColorf, end: SColor | SColorf, d: float
) -> list[float]:
    t = _unit(as_float(d, "d"))
    pairs = zip(_linear(start, control, t), _linear(control, end, t), strict=True)
    return [p * (1 - t) + q * t for p, q in pairs]
