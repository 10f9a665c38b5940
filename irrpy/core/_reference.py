"""Intrusive reference counts, and what becomes of an object after its last drop()."""

from typing import ClassVar, NoReturn, TypeVar

from irrpy.core._errors import DroppedError


class IReferenceCounted:
    """An object that frees what it holds when its last reference is dropped.

    Constructors and `create*` methods give the caller one reference; `add*` and `get*` give none.
    After the last `drop()`, the engine's methods on the object raise `DroppedError`. An object that
    is never dropped is freed once Python can no longer reach it.
    """

    _references = 1
    _debug_name: str | None = None
    _usable_when_dropped: ClassVar[frozenset[str]] = frozenset({"getDebugName", "getReferenceCount"})

    def grab(self) -> None:
        """Take one more reference."""
        if not self._references:  # Through a method that was bound before the last drop().
            raise dropped_error(self.getDebugName())
        self._references += 1

    def drop(self) -> bool:
        """Give up one reference. Return whether it was the last."""
        if not self._references:
            raise dropped_error(self.getDebugName())
        self._references -= 1
        if self._references:
            return False
        try:
            self._free()
        finally:
            self.__class__ = _dropped_twin(type(self))
        return True

    def getReferenceCount(self) -> int:
        """Return the number of references: 0 after the last `drop()`."""
        return self._references

    def getDebugName(self) -> str:
        """Return the name given by `setDebugName`, or else the name of the class."""
        return self._debug_name or type(self).__name__

    def setDebugName(self, name: str) -> None:
        """Name the object for error messages."""
        self._debug_name = name

    def _free(self) -> None:
        """Let go of everything that the object holds. Its methods still work during this call."""


class Uncopyable:
    """Refuses `copy` and `pickle`, whose twin would share the object's parts and free them a second time."""

    __slots__ = ()

    def __reduce_ex__(self, protocol: object) -> NoReturn:
        raise TypeError(
            f"this {type(self).__name__} cannot be copied or pickled. "
            "Share the object itself, or make another. Each process must make its own."
        )


def dropped_error(name: str) -> DroppedError:
    """Return the error for a use of the dropped object called `name`."""
    return DroppedError(
        f"this {name} was used after its last drop(). "
        "To keep an object beyond remove() or its owner's drop(), grab() it first."
    )


def _refuse(self: IReferenceCounted, *args: object, **kwargs: object) -> NoReturn:
    raise dropped_error(self.getDebugName())


def _describe_dropped(self: IReferenceCounted) -> str:
    return f"<dropped {self.getDebugName()}>"


def _dropped_twin(cls: type[IReferenceCounted]) -> type[IReferenceCounted]:
    """Return the subclass of `cls` in which the engine's public members raise.

    Changing an object's class at its last drop() spares every live call a check. What a user's
    subclass adds stays readable.
    """
    twin: type[IReferenceCounted] | None = vars(cls).get("_dropped_class")
    if twin is None:
        members: dict[str, object] = {
            name: property(_refuse, _refuse) if isinstance(member, property) else _refuse
            for base in cls.__mro__
            if base.__module__.startswith("irrpy.")
            for name, member in vars(base).copy().items()  # Another thread may be adding its twin.
            if not name.startswith("_") and name not in cls._usable_when_dropped
        }
        members.update(__slots__=(), __module__=cls.__module__, __repr__=_describe_dropped)
        twin = type(cls)(cls.__name__, (cls,), members)  # type: ignore[misc]
        cls._dropped_class = twin  # type: ignore[attr-defined]
    return twin


Counted = TypeVar("Counted", bound=IReferenceCounted)


def live(value: object, kind: type[Counted], name: str) -> Counted:
    """Return the argument `name`, after checking that it is a `kind` and has not been dropped."""
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be an {kind.__name__}, not {type(value).__name__}")
    if not value._references:
        raise dropped_error(value.getDebugName())
    return value
