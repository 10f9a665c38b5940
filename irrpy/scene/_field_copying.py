"""Deep copies of whatever a program keeps in the fields of its nodes, animators and components."""

from __future__ import annotations

import copy
import dataclasses
import enum
import types
from collections import deque
from typing import Any, TypeVar

from irrpy.core._reference import IReferenceCounted
from irrpy.io._attribute_types import Referable, is_engine_value
from irrpy.io._registry import is_stock
from irrpy.scene._callbacks import REBINDERS

T = TypeVar("T")

_UNCHANGING = {type(None), bool, int, float, complex, str, bytes, range}
_SHARED = (IReferenceCounted, Referable, enum.Enum, type, types.ModuleType)
_NOT_BY_VALUE: tuple[object, ...] = None, object.__hash__  # Hashes that no change of a field can alter.


class FieldCopier:
    """Like `copy.deepcopy`, but it stops at the engine's objects and at the program that runs the scene."""

    def __init__(self, twins: dict[int, Any]) -> None:
        self._twins = twins  # By the id() of each original.
        self._unfilled: deque[tuple[Any, Any]] = deque()  # Originals with twins that are still shallow.

    def twin(self, original: T) -> T:
        """Return the twin of a node or a component, or the original if it is not among those copied."""
        return self._twins.get(id(original), original)  # type: ignore[no-any-return]

    def value(self, original: T) -> T:
        """Return a deep copy of what a program keeps in a field. It is complete after `_fill`."""
        if type(original) in _UNCHANGING:
            return original
        if id(original) not in self._twins:
            self._twins[id(original)] = self._new_value(original)
            self._twins.setdefault(id(self._twins), []).append(original)  # As deepcopy does, to keep its id.
        return self._twins[id(original)]  # type: ignore[no-any-return]

    def _fill(self) -> None:
        """Finish the copies, breadth first: a grid of linked cells is far deeper than Python's stack."""
        while self._unfilled:
            self._refill(*self._unfilled.popleft())

    def _copy_fields(self, original: object, twin: object) -> None:
        """Copy each field that the twin still shares with its original."""
        fields = getattr(original, "__dict__", {}).items()
        for name, value in sorted(fields, key=lambda field: callable(field[1])):  # After what they call.
            if twin.__dict__.get(name) is value:
                twin.__dict__[name] = self.value(value)
        for slot in _slots_of(type(original)):
            if hasattr(original, slot):
                object.__setattr__(twin, slot, self.value(getattr(original, slot)))

    def _new_value(self, original: Any) -> Any:
        kind = type(original)
        if isinstance(original, _SHARED) or _belongs_to_program(original):
            return original
        if kind in REBINDERS:
            self._twins[id(original)] = original  # A function may hold itself.
            return REBINDERS[kind](original, self._followed)
        if is_stock(kind):
            is_data = is_engine_value(kind) or dataclasses.is_dataclass(kind) or hasattr(kind, "dtype")
            return copy.deepcopy(original, self._twins) if is_data else original
        if kind in (tuple, frozenset) or (isinstance(original, tuple) and hasattr(kind, "_make")):
            return getattr(kind, "_make", kind)(map(self.value, original))
        try:
            # A shallow copy of a NumPy generator would draw from the original's stream.
            if hasattr(kind, "__deepcopy__") or kind.__module__.startswith("numpy.random"):
                return copy.deepcopy(original, self._twins)
            twin = self._twins[id(original)] = copy.copy(original)
        except (TypeError, copy.Error):  # A file, a lock or a generator.
            return original
        if twin is original:
            return original
        if type(twin).__hash__ in _NOT_BY_VALUE:
            self._unfilled.append((original, twin))
        else:  # Its hash must be final before it becomes a key.
            self._refill(original, twin)
        return twin

    def _followed(self, held: object) -> object:
        """What a callback holds is not copied for its sake, since it is often the program's."""
        return self.value(held) if type(held) in REBINDERS else self.twin(held)

    def _refill(self, original: Any, twin: Any) -> None:
        if isinstance(original, dict):
            twin.clear()
            for key, item in original.items():
                twin[self.value(key)] = self.value(item)
        elif isinstance(original, list | set | deque):
            twin.clear()
            (twin.update if isinstance(twin, set) else twin.extend)(map(self.value, original))
        self._copy_fields(original, twin)


def _slots_of(kind: type) -> list[str]:
    return [
        name
        for base in kind.__mro__
        if "__slots__" in vars(base)
        for name, member in vars(base).items()
        if isinstance(member, types.MemberDescriptorType)
    ]


def _belongs_to_program(value: object) -> bool:
    """Return whether an object is or holds a device, an app or the like, and so is no part of a scene."""
    fields = getattr(value, "__dict__", {}).values()
    return any(hasattr(type(each), "_is_program") for each in (value, *fields))
