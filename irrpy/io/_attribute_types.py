"""The types that an attribute can have, and the check of each."""

import enum
import functools
import math
import types
import typing
from collections.abc import Callable, Mapping
from typing import Any

from irrpy.core._checks import as_bool, as_finite, as_text, as_whole, member_of
from irrpy.core._reference import IReferenceCounted, dropped_error
from irrpy.core._value import Value

Check = Callable[[Any, str], Any]  # Takes a value and its name, and returns the value as the type has it.

_PLAIN: dict[type, Check] = {bool: as_bool, int: as_whole, float: as_finite, str: as_text}


class Referable:
    """What an attribute refers to and does not copy, although it counts no references."""

    __slots__ = ()


def is_reference(kind: Any) -> bool:
    """Return whether values of a type are shared objects, such as nodes and textures."""
    return isinstance(kind, type) and issubclass(kind, IReferenceCounted | Referable)


def is_engine_value(kind: Any) -> bool:
    """Return whether a type is a vector, a colour, a material or the like, whose constructor copies one."""
    return isinstance(kind, type) and (issubclass(kind, Value) or hasattr(kind, "_is_value"))


def without_none(kind: Any) -> Any:
    """Return X for `X | None`, and any other type as it is."""
    if typing.get_origin(kind) in (types.UnionType, typing.Union):
        options = [each for each in typing.get_args(kind) if each is not types.NoneType]
        if len(options) == 1:
            return options[0]
    return kind


def type_of(default: object) -> Any:
    """Return the type that a default value implies."""
    if isinstance(default, tuple) and default:
        return types.GenericAlias(tuple, tuple(float if type(x) is int else type_of(x) for x in default))
    if default is None or isinstance(default, list | dict | tuple):
        raise TypeError(f"a default of {default!r} does not tell the attribute's type: pass that too")
    return type(default)


@functools.cache
def check_of(kind: Any) -> Check:
    """Return the check of a type, or raise TypeError if no attribute can have it."""
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if kind in _PLAIN:
        return _PLAIN[kind]
    if without_none(kind) is not kind:
        check = check_of(without_none(kind))
        return lambda value, name: None if value is None else check(value, name)
    if origin is list or (origin is tuple and parts[1:] == (...,)):
        check = check_of(parts[0])
        return lambda value, name: origin([check(item, f"each of {name}") for item in _items(value, name)])
    if origin is tuple:
        return functools.partial(_as_row, [check_of(part) for part in parts])
    if origin is dict and parts[0] is str:
        return functools.partial(_as_table, check_of(parts[1]))
    if isinstance(kind, enum.EnumType):
        return member_of(kind)
    if is_reference(kind):
        return functools.partial(_as_reference, kind)
    if is_engine_value(kind):
        return functools.partial(_as_engine_value, kind)
    raise TypeError(
        f"an attribute cannot be of type {kind!r}. It can be a bool, number, str or enum; a vector, colour, "
        "matrix or material; a node, component, texture or mesh; or a list[X], tuple[X, ...] or dict[str, X]"
    )


def _items(value: Any, name: str) -> list[Any]:
    if isinstance(value, str | bytes | Mapping) or not hasattr(value, "__iter__"):
        raise TypeError(f"{name} must be a sequence, not {type(value).__name__}")
    return list(value)


def _as_row(checks: list[Check], value: Any, name: str) -> tuple[Any, ...]:
    items = _items(value, name)
    if len(items) != len(checks):
        raise ValueError(f"{name} must have {len(checks)} items, not {len(items)}")
    return tuple([check(item, name) for check, item in zip(checks, items, strict=True)])


def _as_table(check: Check, value: Any, name: str) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        raise TypeError(f"{name} must be a dict, not {type(value).__name__}")
    return {
        as_text(key, f"each key of {name}"): check(item, f"{name}[{key!r}]") for key, item in value.items()
    }


def _as_reference(kind: type, value: Any, name: str) -> Any:
    if value is not None and not isinstance(value, kind):
        raise TypeError(f"{name} must be a {kind.__name__} or None, not {type(value).__name__}")
    if isinstance(value, IReferenceCounted) and not value._references:
        raise dropped_error(value.getDebugName())
    return value


def _as_engine_value(kind: Any, value: Any, name: str) -> Any:
    try:
        copy = kind(value)
    except (TypeError, ValueError) as error:
        raise type(error)(f"{name} must be a {kind.__name__}: {error}") from None
    if hasattr(copy, "__iter__") and any(type(part) is float and not math.isfinite(part) for part in copy):
        raise ValueError(f"{name} must be made of finite numbers, not {copy!r}")
    return copy
