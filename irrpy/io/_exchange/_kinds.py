"""The types that an `IAttributes` holds, and how a value of one is read as another."""

import contextlib
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from irrpy.core._aabbox import aabbox3df
from irrpy.core._checks import as_bool, as_finite, as_text, as_whole
from irrpy.core._coerce import as_float
from irrpy.core._dimension import dimension2du
from irrpy.core._line import line2df, line3df
from irrpy.core._matrix4 import matrix4
from irrpy.core._plane import plane3df
from irrpy.core._quaternion import quaternion
from irrpy.core._rect import recti
from irrpy.core._triangle import triangle3df
from irrpy.core._vector2d import vector2df, vector2di
from irrpy.core._vector3d import vector3df
from irrpy.io._attribute_types import Check, check_of
from irrpy.io._codec import decode_bool, decode_float, encode_bool
from irrpy.io._exchange import _enums as enums

Numbers = list[float]


class Kind(NamedTuple):
    """A type. Values change type by way of their numbers, or else of their text."""

    type: enums.E_ATTRIBUTE_TYPE
    tag: str  # In XML.
    cls: Any  # What a value of this type is an instance of, or None if nothing tells it.
    copy: Check
    blank: Any  # What an absent attribute reads as.
    write: Callable[[Any], str]
    parse: Callable[[str], Any] | None
    numbers: Callable[[Any], Numbers] | None = None
    of_numbers: Callable[[Numbers], Any] | None = None


KINDS: dict[enums.E_ATTRIBUTE_TYPE, Kind] = {}  # `video` adds its colours and textures.


def add_kind(kind: Kind) -> Kind:
    KINDS[kind.type] = kind
    return kind


def kind_of_class(cls: object) -> Kind | None:
    """Return the kind for the values of a class."""
    fitting = (kind for kind in KINDS.values() if kind.cls and issubclass(cls, kind.cls))  # type: ignore[arg-type]
    return next(fitting, None) if isinstance(cls, type) else None


def kind_of_tag(tag: str) -> Kind | None:
    return next((kind for kind in KINDS.values() if kind.tag == tag), None)


def converted(value: Any, source: Kind, target: Kind, name: str) -> Any:
    """Return a copy of a value, of another kind. Raise TypeError or ValueError if that means nothing."""
    if source is target or target is POINTER:
        return target.copy(value, name)
    if target.parse is str:
        return source.write(value)
    if source.parse is str and target.parse:
        try:
            return target.parse(value)
        except (TypeError, ValueError) as error:
            raise ValueError(f"{name} cannot be read as {target.tag}: {error}") from None
    if not (isinstance(value, int | float) and target.of_numbers):  # A vector would repeat one number.
        with contextlib.suppress(TypeError, ValueError):
            return target.copy(value, name)
    if source.numbers and target.of_numbers:
        return target.of_numbers(source.numbers(value))
    raise TypeError(f"{name} cannot be changed from {source.tag} to {target.tag}")


def _flat(value: Any) -> Numbers:
    return (
        [number for part in value for number in _flat(part)] if hasattr(value, "__iter__") else [float(value)]
    )


def _listed(numbers: Iterable[float]) -> str:
    """Nine digits give any 32-bit float, and Irrlicht misreads many more."""
    return ", ".join(f"{number:.0f}" if number.is_integer() else f"{number:.9g}" for number in numbers)


def numeric(
    type: enums.E_ATTRIBUTE_TYPE, tag: str, cls: Any, count: int, make: Callable[..., Any], copy: Check
) -> Kind:
    """Add a kind whose values are `make(*numbers)`. Numbers that are lacking count as 0."""

    def of_numbers(numbers: Numbers) -> Any:
        return make(*(numbers + [0.0] * count)[:count])

    def parse(text: str) -> Any:
        return of_numbers(list(map(decode_float, text.replace(",", " ").split())))

    blank = cls() if cls in (matrix4, quaternion, plane3df) else of_numbers([])
    return add_kind(Kind(type, tag, cls, copy, blank, lambda v: _listed(_flat(v)), parse, _flat, of_numbers))


def _whole(cls: Any) -> Callable[..., Any]:
    return lambda *numbers: cls(*(int(as_finite(number, "a whole number")) for number in numbers))


def _parse_bool(text: str) -> bool:
    return bool(int(text)) if text.strip().isdecimal() else decode_bool(text.strip())


def _as_bytes(value: Any, name: str) -> bytes:
    try:
        return memoryview(value).tobytes()
    except TypeError:
        raise TypeError(f"{name} must be bytes, not {type(value).__name__}") from None


def _as_it_is(value: Any, name: str) -> Any:
    return value


# A bool is an int too, so it comes first.
add_kind(Kind(enums.EAT_BOOL, "bool", bool, as_bool, False, encode_bool, _parse_bool, _flat, any))
INT = numeric(enums.EAT_INT, "int", int, 1, _whole(int), as_whole)
numeric(enums.EAT_FLOAT, "float", float, 1, float, as_float)
STRING = add_kind(Kind(enums.EAT_STRING, "string", str, as_text, "", str, str))
ENUM = add_kind(Kind(enums.EAT_ENUM, "enum", None, as_text, "", str, str))
ARRAY = add_kind(Kind(enums.EAT_STRINGWARRAY, "stringwarray", None, check_of(list[str]), [], ", ".join, None))
POINTER = add_kind(Kind(enums.EAT_USER_POINTER, "userPointer", None, _as_it_is, None, repr, None))
add_kind(Kind(enums.EAT_BINARY, "binary", bytes, _as_bytes, b"", bytes.hex, bytes.fromhex))

_VALUES: tuple[tuple[enums.E_ATTRIBUTE_TYPE, str, type, int, Callable[..., Any]], ...] = (
    (enums.EAT_VECTOR3D, "vector3d", vector3df, 3, vector3df),
    (enums.EAT_VECTOR2D, "vector2d", vector2df, 2, vector2df),
    (enums.EAT_POSITION2D, "position", vector2di, 2, _whole(vector2di)),
    (enums.EAT_DIMENSION2D, "dimension2d", dimension2du, 2, _whole(dimension2du)),
    (enums.EAT_RECT, "rect", recti, 4, _whole(recti)),
    (enums.EAT_MATRIX, "matrix", matrix4, 16, lambda *cells: matrix4(cells)),
    (enums.EAT_QUATERNION, "quaternion", quaternion, 4, quaternion),
    (enums.EAT_BBOX, "box3d", aabbox3df, 6, aabbox3df),
    (enums.EAT_PLANE, "plane", plane3df, 4, lambda *n: plane3df(n[:3], n[3])),
    (enums.EAT_TRIANGLE3D, "triangle", triangle3df, 9, lambda *n: triangle3df(n[:3], n[3:6], n[6:])),
    (enums.EAT_LINE2D, "line2d", line2df, 4, line2df),
    (enums.EAT_LINE3D, "line3d", line3df, 6, line3df),
)
for _row in _VALUES:
    numeric(*_row, check_of(_row[2]))
