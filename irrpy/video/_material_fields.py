"""Attributes that read and replace one field of their owner's immutable `_state`.

Nested values (a colour, a texture matrix) are handed out as views that write back to the owner. That
is how `node.getMaterial(0).DiffuseColor.setRed(9)` reaches the next frame with nothing polled.
"""

import math
from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar, overload

from irrpy.core._checks import as_finite, as_whole
from irrpy.core._matrix4 import IDENTITY, matrix4
from irrpy.video._color import ColorLike, SColor, as_argb

Value = TypeVar("Value")


def whole_within(low: int, high: int) -> Callable[[Any, str], int]:
    def check(value: Any, name: str) -> int:
        if not low <= as_whole(value, name) <= high:
            raise ValueError(f"{name} must be from {low} to {high}, not {value}")
        return int(value)

    return check


def number_within(low: float, high: float = math.inf) -> Callable[[Any, str], float]:
    def check(value: Any, name: str) -> float:
        if not low <= (number := as_finite(value, name)) <= high:
            allowed = f"at least {low}" if high == math.inf else f"from {low} to {high}"
            raise ValueError(f"{name} must be {allowed}, not {value}")
        return number

    return check


as_byte, as_share = whole_within(0, 255), number_within(0, 1)


def changed_fields(value: object, default: object) -> list[str]:
    """Return "name=value" for each field that differs from the default's."""
    fields = (name for name, member in vars(type(default)).items() if isinstance(member, Field))
    return [
        f"{name}={getattr(value, name)!r}"
        for name in fields
        if getattr(value, name) != getattr(default, name)
    ]


class Field(Generic[Value]):
    """An attribute whose values pass through `check(value, name)`."""

    def __init__(self, field: str, check: Callable[[Any, str], Value], doc: str) -> None:
        self._field, self._check, self.__doc__ = field, check, doc

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, owner: None, kind: type) -> Self: ...
    @overload
    def __get__(self, owner: object, kind: type) -> Value: ...
    def __get__(self, owner: Any, kind: type) -> Any:
        return self if owner is None else self._read(owner)

    def __set__(self, owner: Any, value: Value) -> None:
        owner._state = owner._state.with_field(self._field, self._check(value, self._name))

    def stored_in(self, state: Any) -> Any:
        return getattr(state, self._field)

    def _read(self, owner: Any) -> Any:
        return getattr(owner._state, self._field)


class PhysicalField(Field[float]):
    """A number of the metallic-roughness types."""

    def __set__(self, owner: Any, value: float) -> None:
        owner._state = owner._state.with_physical(**{self._field: self._check(value, self._name)})

    def stored_in(self, state: Any) -> Any:
        return getattr(state.physical, self._field)

    def _read(self, owner: Any) -> Any:
        return self.stored_in(owner._state)


class ColorField(Field[SColor]):
    """A colour, kept as 0xAARRGGBB and read as a live `SColor`."""

    def __init__(self, field: str, doc: str) -> None:
        super().__init__(field, as_argb, doc)  # type: ignore[arg-type]

    def __set__(self, owner: Any, value: ColorLike) -> None:
        owner._set_color(self._field, as_argb(value, self._name))

    def _read(self, owner: Any) -> SColor:
        return _LiveColor(owner, self._field)


class _LiveColor(SColor):
    __slots__ = ("_field", "_owner")

    def __init__(self, owner: Any, field: str) -> None:
        self._owner, self._field = owner, field

    @property
    def color(self) -> int:
        return int(getattr(self._owner._state, self._field))

    @color.setter
    def color(self, value: int) -> None:
        self._owner._set_color(self._field, as_argb(value, "color"))


class LiveTextureMatrix(matrix4):
    """The texture matrix of a layer."""

    __slots__ = ("_layer",)

    def __init__(self, layer: Any) -> None:
        self._layer = layer

    @property
    def _m(self) -> tuple[float, ...]:
        return tuple(self._layer._state.matrix)

    @_m.setter
    def _m(self, cells: tuple[float, ...]) -> None:
        self._layer._state = self._layer._state.with_field("moved_by", None if cells == IDENTITY else cells)
