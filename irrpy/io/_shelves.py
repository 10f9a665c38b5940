"""Shared objects that a file holds once each, in a table, and refers to by their keys there."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from irrpy.io._plain_data import Block, Data, Table, as_scalar, as_table, brief

T = TypeVar("T")

_MAX_DEPTH = 64


class ShelfWriter(Generic[T]):
    """Numbers objects in the order of their first use. `{marker: number}` refers to one."""

    def __init__(self, marker: str, describe: Callable[[T], dict[str, Data]]) -> None:
        self._marker, self._describe = marker, describe
        self._keys: dict[T, str] = {}
        self._depth = 0
        self.table = Block()

    def refer(self, shared: T) -> Data:
        if shared not in self._keys:
            self._depth += 1
            if self._depth > _MAX_DEPTH:
                raise ValueError(f"{shared!r} lies more than {_MAX_DEPTH} deep in others of its kind")
            entry = Block(self._describe(shared))
            self._depth -= 1
            self._keys[shared] = str(len(self._keys) + 1)
            self.table[self._keys[shared]] = entry
        return {self._marker: self._keys[shared]}


class ShelfReader(Generic[T]):
    """Makes each object of a table when it is first referred to."""

    def __init__(self, marker: str, table: Table, make: Callable[[Table], T]) -> None:
        self.marker, self._table, self._make = marker, table, make
        self._depth = 0
        self.made: dict[str, T] = {}

    def resolve(self, data: Data) -> T:
        key = as_table(data).read(self.marker, as_scalar)
        if key not in self.made:
            if key not in self._table:
                raise ValueError(f"the file has no {self.marker[1:]} {brief(key)}")
            self._depth += 1
            if self._depth > _MAX_DEPTH:
                raise ValueError(f"{self.marker[1:]} {key} holds itself, or lies more than {_MAX_DEPTH} deep")
            self.made[key] = self._table.read(key, self._make_entry)
            self._depth -= 1
        return self.made[key]

    def _make_entry(self, data: Data) -> Any:
        return self._make(as_table(data))
