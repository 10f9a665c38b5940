"""The values of declared attributes as plain data, and back. Each type gets a function, made once."""

import contextlib
import enum
import functools
import operator
import typing
from collections.abc import Callable, Mapping
from typing import Any

from irrpy.core._value import Cells
from irrpy.io._attribute_types import is_reference, without_none
from irrpy.io._plain_data import NULL, Data, as_list, as_scalar, as_table, brief, is_null, text

Encode = Callable[[Any], Data]
Decode = Callable[[Data], Any]

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NOT_FINITE = {"inf": ".inf", "-inf": "-.inf", "nan": ".nan"}


def encode_bool(value: object) -> str:
    return "true" if value else "false"


def encode_float(value: float) -> str:
    """Return the shortest text that gives the same float, in a form that every version of YAML knows."""
    digits = repr(float(value))
    if "." in digits:
        return digits
    return _NOT_FINITE.get(digits) or digits.replace("e", ".0e")


def encode_int(value: int) -> str:
    return str(int(value))


def encode_member(member: enum.Enum) -> str:
    if member.name in type(member).__members__:
        return text(member.name)
    parts = list(member) if isinstance(member, enum.Flag) else []
    is_named = parts and functools.reduce(operator.or_, parts) == member
    return "|".join(str(part.name) for part in parts) if is_named else str(member.value)


def decode_bool(data: Data) -> bool:
    truth = _TRUTHS.get(data.lower()) if isinstance(data, str) else None
    if truth is None:
        raise ValueError(f"expected true or false, not {brief(data)}")
    return truth


def decode_float(data: Data) -> float:
    try:
        return float(data)
    except (TypeError, ValueError):
        if isinstance(data, str) and data.lower().lstrip("+") in _NOT_FINITE.values():
            return float(data.replace(".", ""))
    raise ValueError(f"expected a number such as 1.5, not {brief(data)}")


def decode_int(data: Data) -> int:
    with contextlib.suppress(TypeError, ValueError):
        return int(data, 16 if "x" in data else 10)
    raise ValueError(f"expected a whole number, not {brief(data)}")


def decode_member(kind: Any, data: Data) -> Any:
    members = []
    for name in as_scalar(data).split("|") if issubclass(kind, enum.Flag) else [as_scalar(data)]:
        try:
            members.append(kind[name.strip()] if name.strip() in kind.__members__ else kind(int(name)))
        except ValueError:
            known = ", ".join(list(kind.__members__)[:24])
            raise ValueError(f"{brief(name)} is no {kind.__name__}. These are: {known}") from None
    return functools.reduce(operator.or_, members)


def _item_types(kind: Any) -> list[type]:
    """Return the types in a row: a tuple's, or those that a vector, a box or the like is made of."""
    return list(typing.get_args(kind)) or [type(item) for item in kind()]


def _is_sequence(kind: Any) -> bool:
    return typing.get_origin(kind) is list or typing.get_args(kind)[1:] == (...,)


class Encoder:
    """`others` has the functions of the types that `io` does not know, and `refer` encodes references."""

    def __init__(self, others: Mapping[type, Encode], refer: Callable[[Any, type], Data]) -> None:
        self._refer = refer
        self._made: dict[Any, Encode] = {bool: encode_bool, int: encode_int, float: encode_float, str: text}
        self._made.update(others)

    def of(self, kind: Any) -> Encode:
        if kind not in self._made:
            self._made[kind] = self._make(kind)
        return self._made[kind]

    def _make(self, kind: Any) -> Encode:
        if without_none(kind) is not kind:
            encode = self.of(without_none(kind))
            return lambda value: NULL if value is None else encode(value)
        if is_reference(kind):
            return lambda value: NULL if value is None else self._refer(value, kind)
        if isinstance(kind, enum.EnumType):
            return functools.cache(lambda value: encode_member(kind(value)))
        if typing.get_origin(kind) is dict:
            encode = self.of(typing.get_args(kind)[1])
            return lambda table: {text(key): encode(item) for key, item in table.items()}
        types = _item_types(kind)
        if _is_sequence(kind) or len(set(types)) == 1:
            encode = self.of(types[0])
            return lambda items: list(map(encode, items))
        encoders = list(map(self.of, types))
        return lambda row: list(map(operator.call, encoders, row))


class Decoder:
    """The reverse of `Encoder`. Its functions refuse data with TypeError or ValueError."""

    def __init__(self, others: Mapping[type, Decode], resolve: Callable[[Data, type], Any]) -> None:
        self._resolve = resolve
        self._made: dict[Any, Decode] = {bool: decode_bool, int: decode_int, float: decode_float}
        self._made.update({str: as_scalar, **others})

    def of(self, kind: Any) -> Decode:
        if kind not in self._made:
            self._made[kind] = self._make(kind)
        return self._made[kind]

    def _make(self, kind: Any) -> Decode:
        origin = typing.get_origin(kind)
        if without_none(kind) is not kind:
            decode = self.of(without_none(kind))
            return lambda data: None if is_null(data) else decode(data)
        if is_reference(kind):
            return lambda data: None if is_null(data) else self._resolve(data, kind)
        if isinstance(kind, enum.EnumType):
            return functools.partial(decode_member, kind)
        if origin is dict:
            decode = self.of(typing.get_args(kind)[1])
            return lambda data: {key[:]: data.read(key, decode) for key in as_table(data)}
        if _is_sequence(kind):
            decode = self.of(typing.get_args(kind)[0])
            return lambda data: origin(map(decode, as_list(data)))
        decoders = list(map(self.of, _item_types(kind)))
        takes_one = origin is tuple or issubclass(kind, Cells)

        def decode_row(data: Data) -> Any:
            if type(data) is not list or len(data) != len(decoders):
                raise ValueError(f"expected a list of {len(decoders)}, not {brief(data)}")
            items = map(operator.call, decoders, data)
            return (origin or kind)(tuple(items)) if takes_one else kind(*items)

        return decode_row
