"""The classes that a file may name. Nothing else is ever made from a file."""

import functools
import inspect
import logging
from collections.abc import Callable
from typing import Any, TypeVar

from irrpy.core._checks import as_text
from irrpy.core._late import import_now
from irrpy.io._attributes import IAttributeExchangingObject

Class = TypeVar("Class", bound=type[IAttributeExchangingObject])

_classes: dict[str, type[Any]] = {}
_factories: dict[type, Callable[..., Any]] = {}


@functools.cache
def _known() -> dict[str, type[Any]]:
    """Return all classes. The engine's register themselves, in namespaces that may not be imported yet."""
    for home in "irrpy.device._device", "irrpy.physics":
        import_now(home)
    return _classes


def registerClass(cls: Class, name: str | None = None, factory: Callable[..., Any] | None = None) -> Class:
    """Let files make a class of node, animator, component, emitter, affector or GUI element.

    It is also a decorator. `name` is what files call it: by default, the class's own. A node is made as
    `cls(parent, mgr)`, an element as `cls(environment, parent)`, and the others as `cls()`. For another
    constructor, give a `factory` that takes those arguments.
    """
    if not isinstance(cls, type) or not issubclass(cls, IAttributeExchangingObject):
        raise TypeError(f"cls must be a class of node, animator, component or GUI element, not {cls!r}")
    if factory is not None and not callable(factory):
        raise TypeError(f"factory must be a function or None, not {type(factory).__name__}")
    name = cls.__name__ if name is None else as_text(name, "name")
    old = (_classes if is_stock(cls) else _known()).get(name, cls)
    if not name or (old is not cls and is_stock(old)):
        raise ValueError(f"{name!r} is empty or names a class of the engine: pass another name")
    if factory is None and cls not in _factories and _has_own_constructor(cls):
        _check_constructor(cls)
    if not _is_same_source(old, cls):
        logging.getLogger("irrpy").warning("The name %r now means %r, and no longer %r.", name, cls, old)
    _classes[name] = cls
    if "_file_name" not in vars(cls):  # Later names are old spellings, which are only read.
        cls._file_name = name  # type: ignore[attr-defined]
    if factory is not None:
        _factories[cls] = factory
    return cls


def _has_own_constructor(cls: type) -> bool:
    owner = next(base for base in cls.__mro__ if "__init__" in vars(base))
    return owner is not object and not is_stock(owner)


def _check_constructor(cls: type[IAttributeExchangingObject]) -> None:
    """Say now that a class cannot be made, and not when a file that holds one is loaded."""
    try:
        inspect.signature(cls.__init__).bind("self", *cls._made_with)
    except TypeError as error:
        call = f"{cls.__name__}({', '.join(cls._made_with)})"
        raise TypeError(
            f"a file would make this class as {call}, which its constructor refuses ({error}): "
            "give the other parameters defaults, or pass a factory"
        ) from None


def _is_same_source(one: type, other: type) -> bool:
    """A class that is defined again, as when its module is reloaded, still counts as itself."""
    return (one.__module__, one.__qualname__) == (other.__module__, other.__qualname__)


def getRegisteredClasses(base: type = object) -> dict[str, type]:
    """Return by name the engine's classes and the program's, or only the subclasses of `base`."""
    return {name: cls for name, cls in _known().items() if issubclass(cls, base)}


def createObject(name: str) -> Any:
    """Make a component, emitter or affector of a registered class as a file would, with its defaults."""
    cls = _known().get(as_text(name, "name"))
    if cls is None:
        raise ValueError(f"no class is registered as {name!r}: getRegisteredClasses() lists the names")
    if cls._made_with or hasattr(cls, "animateNode"):
        raise TypeError(
            f"{name!r} needs a scene or a GUI: use addSceneNode, createSceneNodeAnimator or addGUIElement"
        )
    return (factory_of(cls) or cls)()


def stock(name: str) -> Callable[[Class], Class]:
    """Return a decorator that registers one of the engine's own classes."""
    return lambda cls: registerClass(cls, name)


def is_stock(cls: type) -> bool:
    """Return whether a class is the engine's."""
    return cls.__module__.startswith("irrpy.")


def name_of(cls: type) -> str:
    """Return what files call a class, registered or not."""
    return str(vars(cls).get("_file_name", cls.__name__))


def rival_of(cls: type) -> type | None:
    """Return the other class that a file would make in place of this one, or None."""
    named = _known().get(name_of(cls), cls)
    return None if _is_same_source(named, cls) else named


def class_named(name: str, base: Class) -> Class | None:
    """Return the registered subclass of `base` with a name, or None."""
    cls = _known().get(name)
    return cls if cls is not None and issubclass(cls, base) else None  # type: ignore[return-value]


def factory_of(cls: type) -> Callable[..., Any] | None:
    """Return the program's own way to make a class: its factory, or else its constructor."""
    return _factories.get(cls) or (cls if _has_own_constructor(cls) else None)
