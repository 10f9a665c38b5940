"""A document's JSON, which is not trusted: each value is checked as it is taken, and knows its place."""

from __future__ import annotations

import reprlib
from collections.abc import Mapping
from typing import Any, TypeVar

import numpy as np

from irrpy.core._arrays import Doubles
from irrpy.formats.models._source import Broken

_T = TypeVar("_T")
_LARGEST = float(np.finfo(np.float32).max)


class Entry:
    """A value at a place such as `accessors[3].count`. It is false if it is absent or null."""

    __slots__ = ("place", "value")

    def __init__(self, value: Any, place: str = "") -> None:
        self.value, self.place = value, place

    def __bool__(self) -> bool:
        return self.value is not None

    def __getitem__(self, key: str) -> Entry:
        members = self._as(dict, "an object", {})
        return Entry(members.get(key), f"{self.place}.{key}" if self.place else key)

    def error(self, cause: str) -> Broken:
        return Broken(cause, self.place)

    def each(self) -> list[Entry]:
        """Return the items of an array. An absent one has none."""
        return [Entry(item, f"{self.place}[{index}]") for index, item in enumerate(self._items())]

    def text(self, default: str | None = None) -> str:
        return self._as(str, "a string", default)

    def flag(self) -> bool:
        return self._as(bool, "true or false", False)

    def whole(self, default: int | None = None) -> int:
        """Return a count or an offset. JSON does not tell 3 from 3.0."""
        value: Any = default if self.value is None else self.value
        if not _is_number(value) or value < 0 or value != int(value):
            raise self._unlike("a whole number, 0 or more")
        return int(value)

    def number(self) -> float:
        if not _is_number(self.value):
            raise self._unlike("a finite number")
        return float(self.value)

    def numbers(self, default: tuple[float, ...]) -> Doubles:
        """Return as many numbers as the default has."""
        items = self._items() if self else default
        if self and (len(items) != len(default) or not all(map(_is_number, items))):
            raise self._unlike(f"{len(default)} finite numbers")
        return np.array(items, float)

    def choice(self, options: Mapping[Any, _T], default: object = None) -> _T:
        """Return what this value stands for."""
        value = default if self.value is None else self.value
        if type(value) not in (int, float, str) or value not in options:
            raise self._unlike(f"one of {', '.join(map(str, options))}")
        return options[value]

    def index(self, array: Entry) -> int:
        """Return this value as an index into an array."""
        index, count = self.whole(), len(array._items())
        if index >= count:
            raise self.error(f"there is no {array.place}[{index}]: the file has {count}")
        return index

    def item_of(self, array: Entry) -> Entry:
        """Return the item of an array that this value is the index of."""
        index = self.index(array)
        return Entry(array.value[index], f"{array.place}[{index}]")

    def _items(self) -> list[Any]:
        return self._as(list, "an array", [])

    def _as(self, kind: type[_T], wanted: str, default: _T | None) -> _T:
        value = default if self.value is None else self.value
        if not isinstance(value, kind):
            raise self._unlike(wanted)
        return value

    def _unlike(self, wanted: str) -> Broken:
        return self.error(f"it must be {wanted}, and it is {reprlib.repr(self.value) if self else 'missing'}")


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and bool(-_LARGEST <= value <= _LARGEST)


def distinct_names(entries: list[Entry], stem: str) -> list[str]:
    """Return a name for each entry: `stem3` for the fourth if it has none, `Arm.1` for the second `Arm`."""
    given = [entry["name"].text("") or f"{stem}{index}" for index, entry in enumerate(entries)]
    taken, repeats, names = set(given), dict[str, int](), []
    for first_choice in given:
        name = first_choice
        while first_choice in repeats and name in taken:
            repeats[first_choice] += 1
            name = f"{first_choice}.{repeats[first_choice]}"
        repeats.setdefault(first_choice, 0)
        taken.add(name)
        names.append(name)
    return names
