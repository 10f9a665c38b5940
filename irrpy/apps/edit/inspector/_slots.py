"""Places that hold a value in each of the selected nodes: an attribute, or a part of one."""

import copy
import functools
import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from irrpy import io
from irrpy.apps.edit._aims import carrying_targets
from irrpy.apps.edit._document import Document
from irrpy.apps.edit.widgets._wording import sentence

Key = tuple[Hashable, ...]  # The way to a line. It stays the same from one selection to the next.
Change = Callable[[Any], Any]  # From an old value to the new.

NO_DEFAULT: Any = object()


class Lens(NamedTuple):
    """A part of a value. `write(whole, part)` returns a new whole, and leaves the old one alone."""

    name: Hashable
    read: Callable[[Any], Any]
    write: Callable[[Any, Any], Any]


@dataclass(slots=True)
class Slot:
    """`values` are for showing. `reach` and `apply` find the owners anew, so they are safe to keep."""

    key: Key
    title: str  # Of the attribute, for the history.
    kind: Any
    values: list[Any]
    reach: Callable[[], Iterable[Any]]
    apply: Callable[[Change], object]
    default: Any = NO_DEFAULT
    minimum: float | None = None
    maximum: float | None = None
    step: float | None = None  # For each pixel of a drag, if the value does not tell.

    @property
    def value(self) -> Any:
        """That of the first owner."""
        return self.values[0]

    @property
    def is_mixed(self) -> bool:
        """Whether the owners differ."""
        return len(self.values) > 1 and any(value != self.values[0] for value in self.values)

    @property
    def can_reset(self) -> bool:
        """Whether there is a default, and an owner that has something else."""
        return self.default is not NO_DEFAULT and any(value != self.default for value in self.values)

    def part(self, lens: Lens, kind: Any, *, has_default: bool = True) -> "Slot":
        """Return the slot of a part. A change to it leaves each owner its other parts."""
        has_default = has_default and self.default is not NO_DEFAULT and self.default is not None
        return Slot(
            (*self.key, lens.name),
            self.title,
            kind,
            [lens.read(value) for value in self.values],
            lambda: map(lens.read, self.reach()),
            lambda change: self.apply(lambda whole: lens.write(whole, change(lens.read(whole)))),
            lens.read(self.default) if has_default else NO_DEFAULT,
            self.minimum,
            self.maximum,
            self.step,
        )

    def seen_as(self, kind: Any) -> "Slot":
        """Return the same place with another type."""
        return replace(self, kind=kind)


class Subject(NamedTuple):
    """Objects that are edited as one: the selected nodes, or the same component of each."""

    document: Document
    key: Key
    samples: Sequence[Any]
    reach: Callable[[], Iterable[Any]]
    classes: tuple[type, ...]

    def slot(self, name: str) -> Slot:
        """Return the slot of an attribute that all have."""
        attribute = attributes_of(self.classes[0])[name]

        def read(owner: object) -> Any:
            cls: type = type(owner)
            return attributes_of(cls)[name].get(owner)

        def apply(change: Change) -> None:
            owners = list(self.reach())
            with carrying_targets(self.document, owners, name):
                for owner in owners:
                    self.document.set(owner, name, change(read(owner)))

        return Slot(
            (*self.key, name),
            label_of(name),
            attribute.type,
            [read(owner) for owner in self.samples],
            lambda: map(read, self.reach()),
            apply,
            _common_default(self.classes, name),
            attribute.minimum,
            attribute.maximum,
        )


label_of = functools.lru_cache(maxsize=4096)(sentence)


@functools.lru_cache(maxsize=512)
def attributes_of(cls: Any) -> dict[str, Any]:
    """Return a class's attributes. Do not change the result."""
    declared: dict[str, io.Attribute[Any]] = cls.getAttributes()
    return declared


@functools.lru_cache(maxsize=512)
def common_attributes(classes: tuple[type, ...]) -> dict[str, io.Attribute[Any]]:
    """Return the attributes that all these classes have, with the same type."""
    first, *others = map(attributes_of, classes)
    return {
        name: attribute
        for name, attribute in first.items()
        if all(name in other and other[name].type == attribute.type for other in others)
    }


@functools.lru_cache(maxsize=4096)
def _common_default(classes: tuple[type, ...], name: str) -> Any:
    first, *others = (attributes_of(cls)[name].default for cls in classes)
    return first if all(other == first for other in others) else NO_DEFAULT


def item(index: int) -> Lens:
    """Return the lens of an item of a list, a tuple or a vector. The attribute converts the list back."""

    def read(whole: Any) -> Any:
        return (whole if isinstance(whole, list | tuple) else list(whole))[index]

    def write(whole: Any, part: Any) -> list[Any]:
        items = list(whole)
        items[index] = part
        return items

    return Lens(index, read, write)


def matrix_row(index: int) -> Lens:
    """Return the lens of four cells of a matrix."""
    start, end = 4 * index, 4 * index + 4
    return Lens(
        index,
        lambda whole: tuple(whole)[start:end],
        lambda whole, part: [*tuple(whole)[:start], *part, *tuple(whole)[end:]],
    )


def entry(place: int, key: str) -> Lens:
    """Return the lens of a dict's value."""
    return Lens(place, lambda whole: whole[key], lambda whole, part: {**whole, key: part})


def entry_name(place: int, key: str) -> Lens:
    """Return the lens of a dict's key."""

    def write(whole: dict[str, Any], name: str) -> dict[str, Any]:
        if name != key and name in whole:
            raise ValueError(f"there is an entry called {name!r} already")
        return {name if old == key else old: value for old, value in whole.items()}

    return Lens(place, lambda whole: key, write)


def member(name: Hashable, read: Callable[[Any], Any], put: Callable[[Any, Any], object]) -> Lens:
    """Return the lens of what `put` changes in place, in a material or a layer."""

    def write(whole: Any, part: Any) -> Any:
        put(whole := copy.copy(whole), part)
        return whole

    return Lens(name, read, write)


@functools.cache
def field(name: str) -> Lens:
    """Return the lens of a field of a material or a layer."""
    return member(name, lambda whole: getattr(whole, name), lambda whole, part: setattr(whole, name, part))


DEGREES = Lens("degrees", lambda angle: round(math.degrees(angle), 9), lambda _, angle: math.radians(angle))
