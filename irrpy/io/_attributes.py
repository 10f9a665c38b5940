"""Declared attributes: what is saved of an object, and what an inspector shows."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator
from operator import attrgetter, methodcaller
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar, overload

from irrpy.io._attribute_types import Referable, check_of, is_reference, type_of, without_none

if TYPE_CHECKING:
    from irrpy.io._exchange._bindings import Binding
    from irrpy.io._exchange._list import IAttributes

T = TypeVar("T")


class Attribute(Generic[T]):
    """One setting of a node, animator or component. Assign it in a class: `speed = io.Attribute(5.0)`.

    Instances then have it like any other attribute, but each value is checked, and it is saved and loaded.
    `type` is needed where the default does not tell it. `minimum` and `maximum` limit every number in a
    value, and `check` may refuse a value by raising `ValueError`. With `get(owner)` and `set(owner, value)`
    the class keeps the value itself; with `get` alone the attribute is read-only.

    An attribute holds no reference to a node, texture or mesh, and is None once that has been freed.
    """

    _is_always_saved = False

    def __init__(
        self,
        default: T,
        type: Any = None,
        *,
        minimum: float | None = None,
        maximum: float | None = None,
        doc: str = "",
        check: Callable[[T], object] | None = None,
        get: Callable[[Any], Any] | None = None,
        set: Callable[[Any, Any], object] | None = None,
        name: str = "",
    ) -> None:
        if set is not None and get is None:
            raise TypeError("an attribute with `set` needs `get` too")
        self.name, self.type = name, type_of(default) if type is None else type
        self.minimum, self.maximum, self.doc = minimum, maximum, doc
        self.__doc__ = doc or None
        self._convert, self._refuse, self._read, self._write = check_of(self.type), check, get, set
        self._refers = is_reference(without_none(self.type))
        self._default: T = self._checked(default)

    @property
    def default(self) -> T:
        """A copy of the value that a new object has."""
        return self._convert(self._default, self.name)  # type: ignore[no-any-return]

    def isReadOnly(self) -> bool:
        """Return whether the value is fixed when the object is made."""
        return self._read is not None and self._write is None

    def get(self, owner: IAttributeExchangingObject) -> T:
        """Return an object's value."""
        if self._read is not None:
            return self._read(owner)  # type: ignore[no-any-return]
        try:
            value: Any = owner.__dict__[self.name]
        except KeyError:
            value = owner.__dict__[self.name] = self.default  # Its own, since it may be changed in place.
        return None if self._refers and not getattr(value, "_references", 1) else value  # type: ignore[return-value]

    def set(self, owner: IAttributeExchangingObject, value: object) -> None:
        """Change an object's value, or raise `TypeError` or `ValueError` and change nothing."""
        if self.isReadOnly():
            raise AttributeError(f"the {self.name} of a {type(owner).__name__} is fixed when it is made")
        if self._write is not None:
            self._write(owner, self._checked(value))
        else:
            owner.__dict__[self.name] = self._checked(value)
        owner.OnAttributeChanged(self.name)

    def __set_name__(self, owner: type, name: str) -> None:
        if not issubclass(owner, IAttributeExchangingObject):
            raise TypeError(
                f"{owner.__name__} is no node, animator or component, so it cannot declare {name}"
            )
        self.name = self.name or name

    @overload
    def __get__(self, owner: None, kind: type) -> Self: ...
    @overload
    def __get__(self, owner: IAttributeExchangingObject, kind: type) -> T: ...
    def __get__(self, owner: IAttributeExchangingObject | None, kind: type) -> Self | T:
        return self if owner is None else self.get(owner)

    def __set__(self, owner: IAttributeExchangingObject, value: object) -> None:
        if value is not self:  # A dataclass's constructor passes the attribute itself for its default.
            self.set(owner, value)

    def __repr__(self) -> str:
        kind = self.type.__name__ if isinstance(self.type, type) else self.type
        return f"<Attribute {self.name}: {kind} = {self._default!r}>"

    def _with_default(self, default: object) -> Attribute[T]:
        attribute = copy.copy(self)
        attribute._default = self._checked(default)
        return attribute

    def _checked(self, value: object) -> T:
        name = self.name or "the default"
        checked: T = self._convert(value, name)
        if self.minimum is not None or self.maximum is not None:
            for number in _numbers_in(checked):
                if self.minimum is not None and number < self.minimum:
                    raise ValueError(f"{name} must be at least {self.minimum}, not {number}")
                if self.maximum is not None and number > self.maximum:
                    raise ValueError(f"{name} must be at most {self.maximum}, not {number}")
        if self._refuse is not None:
            self._refuse(checked)
        return checked


def _numbers_in(value: Any) -> Iterator[float]:
    if isinstance(value, int | float):
        yield value
    elif not isinstance(value, str) and hasattr(value, "__iter__"):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _numbers_in(item)


def accessed(
    name: str,
    default: T,
    type: Any = None,
    *,
    get: str = "",
    set: str = "",
    minimum: float | None = None,
    maximum: float | None = None,
) -> Attribute[T]:
    """Declare a setting of a stock class that has methods for it: `getName` and `setName`, unless named.

    A `get` that begins with an underscore names a field.
    """
    stem = name[0].upper() + name[1:]
    getter, setter = get or f"get{stem}", set or f"set{stem}"
    return Attribute(
        default,
        type,
        minimum=minimum,
        maximum=maximum,
        get=attrgetter(getter) if getter.startswith("_") else methodcaller(getter),
        set=lambda owner, value: getattr(owner, setter)(value),
        name=name,
    )


def stored(
    name: str,
    field: str,
    default: T,
    type: Any = None,
    *,
    minimum: float | None = None,
    check: Callable[[T], object] | None = None,
) -> Attribute[T]:
    """Declare a setting of a stock class that has no methods for it, and keeps it in a private field."""
    convert = check_of(type_of(default) if type is None else type)

    def read(owner: object) -> object:
        return convert(getattr(owner, field), name)

    def write(owner: object, value: object) -> None:
        setattr(owner, field, value)

    return Attribute(default, type, minimum=minimum, check=check, get=read, set=write, name=name)


def always_saved(attribute: Attribute[T]) -> Attribute[T]:
    """Have files hold even the default of a setting, since what an object starts with may be another."""
    attribute._is_always_saved = True
    return attribute


def declare(*attributes: Attribute[Any]) -> tuple[Attribute[Any], ...]:
    """Return the `_attributes` of a stock class. One that a base class has too keeps its place."""
    return attributes


class IAttributeExchangingObject(Referable):
    """The base of what can declare an `Attribute`."""

    _attributes: ClassVar[tuple[Attribute[Any], ...]] = ()  # Those that are no members: see `accessed`.
    _undeclared: ClassVar[tuple[str, ...]] = ()  # Inherited ones that mean nothing in this class.
    _made_with: ClassVar[tuple[str, ...]] = ()  # What a loader passes to the constructor.

    def __init_subclass__(cls, **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        for name, member in list(vars(cls).items()):
            if isinstance(member, Attribute):
                _refuse_taken_name(cls, member.name)
            elif not hasattr(type(member), "__get__"):
                # `speed = 9.0` would hide the inherited attribute, which is the one that gets saved.
                inherited = getattr(super(cls, cls), name, None)
                if isinstance(inherited, Attribute) and inherited._read is None:
                    setattr(cls, name, inherited._with_default(member))

    @classmethod
    def getAttributes(cls) -> dict[str, Attribute[Any]]:
        """Return the declared attributes by name, those of base classes first."""
        return dict(declared_by(cls))

    def OnAttributeChanged(self, name: str) -> None:
        """Called after an attribute was assigned, by the program, a file or an inspector."""

    def serializeAttributes(self, out: IAttributes, options: object = None) -> None:
        """Append the declared attributes to a list, under Irrlicht's names. `options` is not used."""
        from irrpy.io._exchange._bindings import serialize

        serialize(self, out)

    def deserializeAttributes(self, in_: IAttributes, options: object = None) -> None:
        """Take the values that a list has, and keep the others. `options` is not used."""
        from irrpy.io._exchange._bindings import deserialize

        deserialize(self, in_)

    @classmethod
    def _irrlicht_bindings(cls) -> dict[str, list[Binding]]:
        """Return, by their own names, the attributes that stand otherwise in an `IAttributes`."""
        return {}


def _refuse_taken_name(cls: type, name: str) -> None:
    """A member named like a setting of a stock class would take its place in files, and lose its value."""
    for base in cls.__mro__[1:]:
        if any(each.name == name for each in vars(base).get("_attributes", ())):
            raise TypeError(f"{cls.__name__} cannot declare {name!r}, which {base.__name__} has: rename it")


def declared_by(cls: type) -> dict[str, Attribute[Any]]:
    """Return a class's attributes, in the order in which a loader sets them. Do not change the result."""
    declared: dict[str, Attribute[Any]] | None = cls.__dict__.get("_declared")
    if declared is None:
        declared = {}
        for members in map(vars, reversed(cls.__mro__)):
            for name in members.get("_undeclared", ()):
                del declared[name]
            for member in (*members.get("_attributes", ()), *members.values()):
                if isinstance(member, Attribute):
                    declared[member.name] = member
        cls._declared = declared  # type: ignore[attr-defined]
    return declared
