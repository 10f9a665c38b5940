"""Declared attributes, to and from an `IAttributes`."""

import dataclasses
import enum
from collections.abc import Iterable
from typing import Any

from irrpy.core._reference import live
from irrpy.io._attribute_types import without_none
from irrpy.io._attributes import Attribute, declared_by
from irrpy.io._exchange._enums import EAT_TEXTURE
from irrpy.io._exchange._kinds import ARRAY, ENUM, INT, POINTER, STRING, kind_of_class, kind_of_tag
from irrpy.io._exchange._list import IAttributes, place_among


@dataclasses.dataclass(frozen=True)
class Binding:
    """How a value of a Python type stands in an `IAttributes`."""

    name: str
    type: Any
    tag: str = ""  # Of the type that it has there, where that is not the one for `type`.
    literals: tuple[str, ...] = ()  # The texts of an enum's values, from 0. By default, its members' names.
    unit: float = 1.0  # What 1 in the list is in the value.

    def put(self, out: IAttributes, value: Any, owner: Any) -> None:
        """Append a value. One that the list has no type for becomes a user pointer."""
        cls = without_none(self.type)
        kind = kind_of_tag(self.tag) or (ARRAY if cls == list[str] else kind_of_class(cls)) or POINTER
        if value is None and kind.type != EAT_TEXTURE:
            return
        if self.literals and self.tag == "enum" and 0 <= value < len(self.literals):
            out.addEnum(self.name, int(value), self.literals)
        elif isinstance(value, enum.Enum) and not isinstance(value, enum.Flag) and self.tag != "int":
            names = [*self.literals, *type(value).__members__]
            if value.name in names:
                out.addEnum(self.name, value.name, names)
            else:  # The material type of a shader.
                out.addInt(self.name, value.value)
        else:
            out._add(self.name, INT if kind is ENUM else kind, value if self.unit == 1 else value / self.unit)

    def take(self, given: IAttributes, old: Any, owner: Any) -> Any:
        """Return the value that an attribute stands for."""
        cls, entry = without_none(self.type), given._find(self.name)
        assert entry is not None
        if isinstance(cls, enum.EnumType):
            is_text = entry.kind in (ENUM, STRING) and not entry.value.isdecimal()
            return self._member(cls, entry.value) if is_text else given._get(self.name, INT)
        value = given._get(self.name, kind_of_class(cls) or POINTER)
        return value if self.unit == 1 else value * self.unit

    def says_news(self, given: IAttributes, old: Any, owner: Any) -> bool:
        """Return whether a list has anything other than what `put` would give it."""
        if not any(map(self.owns, (entry.name for entry in given._entries))):
            return False
        self.put(present := IAttributes(), old, owner)
        return self._said_by(given) != self._said_by(present)

    def owns(self, name: str) -> bool:
        return name == self.name

    def _said_by(self, attributes: IAttributes) -> list[object]:
        """Vectors that differ by a little are equal, and their numbers are not."""
        own = (entry for entry in attributes._entries if self.owns(entry.name))
        return [entry.kind.numbers(entry.value) if entry.kind.numbers else entry.value for entry in own]

    def _member(self, cls: Any, text: str) -> Any:
        if (place := place_among(text, self.literals)) >= 0:
            return place
        if text not in cls.__members__:
            raise ValueError(f"{self.name} cannot be {text!r}: it is one of {self.literals or list(cls)}")
        return cls[text]


def serialize(owner: Any, out: IAttributes) -> None:
    """Append all of an object's attributes."""
    live(out, IAttributes, "out")
    for attribute, bindings in _bindings_of(type(owner)):
        for binding in bindings:
            binding.put(out, attribute.get(owner), owner)


def deserialize(owner: Any, given: IAttributes) -> None:
    """Set the attributes that a list has other values for. All are checked before the first is set."""
    live(given, IAttributes, "in_")
    writable = [pair for pair in _bindings_of(type(owner)) if not pair[0].isReadOnly()]
    for attribute, bindings in writable:
        for value in changes(bindings, given, attribute.get(owner), owner):
            attribute._checked(value)
    for attribute, bindings in writable:  # Compared anew, since one setter may undo another.
        for value in changes(bindings, given, attribute.get(owner), owner)[-1:]:
            attribute.set(owner, value)


def changes(bindings: Iterable[Binding], given: IAttributes, old: Any, owner: Any) -> list[Any]:
    """Return a value as it is after each of its bindings that has news."""
    values = [old]
    for binding in bindings:
        if binding.says_news(given, old, owner):
            values.append(binding.take(given, values[-1], owner))
    return values[1:]


def _bindings_of(cls: Any) -> list[tuple[Attribute[Any], list[Binding]]]:
    named = cls._irrlicht_bindings()
    return [
        (attribute, named.get(key, [Binding(key, attribute.type)]))
        for key, attribute in declared_by(cls).items()
    ]
