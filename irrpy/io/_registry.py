"""The classes that a file may name. Nothing else is ever made from a file."""

import logging
from collections.abc import Callable
from typing import Any, TypeVar

from irrpy.core._checks import as_text
from irrpy.io._attributes import IAttributeExchangingObject

Class = TypeVar("Class", bound=type[IAttributeExchangingObject])

_classes: dict[str, type[Any]] = {}
_factories: dict[type, Callable[..., Any]] = {}


def registerClass(cls: Class, name: str | None = None, factory: Callable[..., Any] | None = None) -> Class:
    """Let scene files and editors make a node, animator or component class. It serves as a decorator too.

    `name` is what files call it: by default, the class's own. A node is made as `cls(parent, mgr)`, and the
    others as `cls()`. For another constructor, give a `factory` that takes those arguments.
    """
    if not isinstance(cls, type) or not issubclass(cls, IAttributeExchangingObject):
        raise TypeError(f"cls must be a class of node, animator or component, not {cls!r}")
    if factory is not None and not callable(factory):
        raise TypeError(f"factory must be a function or None, not {type(factory).__name__}")
    name = cls.__name__ if name is None else as_text(name, "name")
    old = _classes.get(name, cls)
    if not name or (old is not cls and is_stock(old)):
        raise ValueError(f"{name!r} is empty or names a class of the engine: pass another name")
    if (old.__module__, old.__qualname__) != (cls.__module__, cls.__qualname__):
        logging.getLogger("irrpy").warning("The name %r now means %r, and no longer %r.", name, cls, old)
    _factories.pop(old, None)
    _classes[name] = cls
    if "_file_name" not in vars(cls):  # Later names are old spellings, which are only read.
        cls._file_name = name  # type: ignore[attr-defined]
    if factory is not None:
        _factories[cls] = factory
    return cls


def getRegisteredClasses(base: type = object) -> dict[str, type]:
    """Return by name the engine's classes and the program's, or only the subclasses of `base`."""
    return {name: cls for name, cls in _classes.items() if issubclass(cls, base)}


def stock(name: str) -> Callable[[Class], Class]:
    """Return a decorator that registers one of the engine's own classes."""
    return lambda cls: registerClass(cls, name)


def is_stock(cls: type) -> bool:
    """Return whether a class is the engine's."""
    return cls.__module__.startswith("irrpy.")


def name_of(cls: type) -> str:
    """Return what files call a class, registered or not."""
    return str(vars(cls).get("_file_name", cls.__name__))


def class_named(name: str, base: Class) -> Class | None:
    """Return the registered subclass of `base` with a name, or None."""
    cls = _classes.get(name)
    return cls if cls is not None and issubclass(cls, base) else None  # type: ignore[return-value]


def factory_of(cls: type) -> Callable[..., Any] | None:
    """Return what the program gave to make a class with."""
    return _factories.get(cls)
