"""Converters from what a caller may pass (a value type, tuple, list or array) to plain numbers.

Each tries the usual forms first, and leaves the rest, and the wording of errors, to `as_floats`.
`float(+x)` takes any real number but, unlike `float(x)`, no text.
"""

from collections.abc import Callable, Sequence, Sized
from typing import Any, Protocol, TypeAlias, TypeVar

from irrpy.core._value import XY, XYZ, Cells, Corners, Edges, WidthHeight


class Array(Protocol):
    """A NumPy array, or anything else with `tolist`."""

    def tolist(self) -> Any:
        """Return the items as nested lists."""


Numbers: TypeAlias = Sequence[float] | Array
Vector3Like: TypeAlias = XYZ[Any] | Numbers
Vector2Like: TypeAlias = XY[Any] | WidthHeight[Any] | Numbers
SizeLike: TypeAlias = Vector2Like
RectLike: TypeAlias = Corners[Any] | Numbers | Sequence[Vector2Like]
MatrixLike: TypeAlias = Cells | Numbers | Sequence[Numbers]
BoxLike: TypeAlias = Edges[Any] | Numbers | Sequence[Vector3Like]

NOT_A_NUMBER = (TypeError, ValueError, OverflowError)
"""What `float(+x)` and `int(+x)` raise when they fail."""

T = TypeVar("T")


def as_float(value: Any, name: str) -> float:
    """Return the argument `name` as a float."""
    try:
        return float(+value)
    except TypeError:
        raise TypeError(f"{name} must be a number, not {type(value).__name__}") from None
    except OverflowError:
        raise ValueError(f"{name} is too large for a float") from None


def as_int(value: Any, name: str) -> int:
    """Return the argument `name` as an int. A fraction is cut off toward zero, as in C++."""
    try:
        return int(+value)
    except TypeError:
        raise TypeError(f"{name} must be a number, not {type(value).__name__}") from None
    except (ValueError, OverflowError):
        raise ValueError(f"{name} must be finite, not {value}") from None


def as_items(value: Any, counts: tuple[int, ...], name: str, wanted: str) -> Sequence[Any]:
    """Return the items of a sequence or array whose length is among `counts`."""
    items = value.tolist() if hasattr(value, "tolist") else value
    if not isinstance(items, (tuple, list, Sequence)) or isinstance(items, (str, bytes, bytearray)):
        raise TypeError(f"{name} must be {wanted}, not {type(value).__name__}")
    if len(items) not in counts:
        raise ValueError(f"{name} must be {wanted}, not a sequence of {len(items)}")
    return items


def as_floats(value: Any, count: int, name: str, kind: str = "a sequence") -> tuple[float, ...]:
    """Return a sequence or array of `count` numbers. `kind` is the value type that errors suggest."""
    items = as_items(value, (count,), name, f"{kind} or {count} numbers")
    try:
        return tuple([float(+item) for item in items])
    except NOT_A_NUMBER:
        return tuple(as_float(item, f"{name}[{i}]") for i, item in enumerate(items))


def as_rows(
    value: Any, shape: tuple[int, int], read_row: Callable[[Any, str], Sequence[float]], name: str, kind: str
) -> tuple[float, ...]:
    """Return the numbers of a shape made of points or rows, which may also be given flat."""
    rows, count = shape[0], shape[0] * shape[1]
    items = as_items(value, (rows, count), name, f"{kind}, {count} numbers or {rows} rows of {shape[1]}")
    if len(items) == count:
        return as_floats(items, count, name)
    if not hasattr(items[0], "__len__"):
        raise ValueError(f"{name} must be {kind} or {count} numbers, not a sequence of {rows}")
    return tuple([number for i, row in enumerate(items) for number in read_row(row, f"{name}[{i}]")])


def as_xyz(value: Any, name: str) -> tuple[float, float, float]:
    """Return the argument `name`, a 3D vector, as three floats."""
    try:
        if isinstance(value, XYZ):
            return value.X * 1.0, value.Y * 1.0, value.Z * 1.0
        if type(value) is tuple or type(value) is list:
            x, y, z = value
            return float(+x), float(+y), float(+z)
    except NOT_A_NUMBER:
        value = tuple(value)
    x, y, z = as_floats(value, 3, name, "a vector3df")
    return x, y, z


def as_xy(value: Any, name: str) -> tuple[float, float]:
    """Return the argument `name`, a 2D vector or a dimension, as two floats."""
    try:
        if isinstance(value, XY):
            return value.X * 1.0, value.Y * 1.0
        if type(value) is tuple or isinstance(value, WidthHeight):
            x, y = value
            return float(+x), float(+y)
    except NOT_A_NUMBER:
        value = tuple(value)
    x, y = as_floats(value, 2, name, "a 2D vector, a dimension")
    return x, y


def as_xy_or_xyz(value: Any, name: str) -> tuple[float, float, float]:
    """Return the argument `name`, a 2D or a 3D vector, as three floats. A missing Z is 0."""
    has_depth = isinstance(value, Sized) and len(value) == 3
    return as_xyz(value, name) if has_depth else (*as_xy(value, name), 0.0)


def as_point(value: Any, name: str) -> tuple[int, int]:
    """Return the argument `name`, a 2D vector or a dimension, as two ints."""
    try:
        if isinstance(value, XY):
            x, y = value.X, value.Y
        elif type(value) is tuple or isinstance(value, WidthHeight):
            x, y = value
        else:
            x = y = None
        if type(x) is int and type(y) is int:
            return x, y
    except ValueError:
        pass
    x, y = as_xy(value, name)
    return as_int(x, name), as_int(y, name)


def as_size(value: Any, name: str) -> tuple[int, int]:
    """Return the argument `name`, a dimension, as two ints that are not negative."""
    width, height = size = as_point(value, name)
    if width < 0 or height < 0:
        raise ValueError(f"{name} cannot be negative: {width} x {height}")
    return size


def as_corners(value: Any, name: str) -> tuple[float, ...]:
    """Return the argument `name`, a rectangle, as the floats x1, y1, x2, y2."""
    if isinstance(value, Corners):
        return as_xy(value._upper_left, name) + as_xy(value._lower_right, name)
    return as_rows(value, (2, 2), as_xy, name, "a recti")


def as_rect(value: Any, name: str) -> tuple[int, int, int, int]:
    """Return the argument `name`, a rectangle, as the ints x1, y1, x2, y2."""
    if isinstance(value, Corners):
        low, high = value._upper_left, value._lower_right
        x1, y1, x2, y2 = low.X, low.Y, high.X, high.Y
    elif type(value) is tuple and len(value) == 4:
        x1, y1, x2, y2 = value
    else:
        x1, y1, x2, y2 = as_corners(value, name)
    if type(x1) is int and type(y1) is int and type(x2) is int and type(y2) is int:
        return x1, y1, x2, y2
    x1, y1, x2, y2 = [as_int(number, f"{name}[{i}]") for i, number in enumerate((x1, y1, x2, y2))]
    return x1, y1, x2, y2


def as_cells(value: Any, name: str) -> tuple[float, ...]:
    """Return the argument `name`, a matrix, as 16 floats in Irrlicht's order."""
    if isinstance(value, Cells):
        return value._m
    return as_rows(value, (4, 4), lambda row, label: as_floats(row, 4, label, "a row"), name, "a matrix4")


def as_box(value: Any, name: str) -> tuple[float, float, float, float, float, float]:
    """Return the argument `name`, a box, as six floats: the low corner, then the high one."""
    if isinstance(value, Edges):
        return as_xyz(value._min, name) + as_xyz(value._max, name)
    x1, y1, z1, x2, y2, z2 = as_rows(value, (2, 3), as_xyz, name, "an aabbox3df")
    return x1, y1, z1, x2, y2, z2


def as_out(value: object, kind: type[T], name: str) -> T:
    """Return the out-parameter `name`, after checking that it is a `kind`."""
    if not isinstance(value, kind):
        raise TypeError(
            f"{name} is changed in place, so it must be of type {kind.__name__}, not {type(value).__name__}"
        )
    return value


def fill(out: Any, values: Sequence[Any], name: str) -> None:
    """Write `values` over the start of the out-parameter `name`: a vector, a list or an array."""
    if isinstance(out, (XYZ, XY)) and len(out) == len(values):
        out._assign(*values)
    elif not isinstance(out, list) and not (hasattr(out, "tolist") and hasattr(out, "__setitem__")):
        raise TypeError(
            f"{name} is changed in place, so it must be a vector, list or array "
            f"with room for {len(values)} items, not {type(out).__name__}"
        )
    elif len(out) < len(values):
        raise ValueError(f"{name} needs room for {len(values)} items, and has {len(out)}")
    else:
        for i, value in enumerate(values):
            out[i] = value
