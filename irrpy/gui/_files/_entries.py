"""What the writer and the readers of GUI files agree on about the entry of an element."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING, Any

from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUIET_ELEMENT
from irrpy.gui.elements._control import Control
from irrpy.io._attributes import Attribute, declared_by
from irrpy.io._registry import factory_of

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment

FORMAT, VERSION = "irrpy gui", 1
STRUCTURE = frozenset({"class", "children"})
MOST_DEPTH = 28  # Each level of elements is two of YAML, and an element's values need some more.
ELEMENT = "$element"  # Marks a reference to an element, by its number in the file.


class Placeholder(IGUIElement):
    """Stands for an element of a class that is not registered. It shows only its children."""

    _passive = True
    _class_name = ""


@functools.lru_cache(maxsize=512)
def saved_attributes(cls: type) -> dict[str, Attribute[Any]]:
    """Return a class's attributes by their keys."""
    return {
        f".{name}" if name in STRUCTURE else name: attribute
        for name, attribute in declared_by(cls).items()
        if not attribute.isReadOnly()
    }


def new_element(
    cls: type[IGUIElement], environment: IGUIEnvironment, parent: IGUIElement | None
) -> IGUIElement:
    """Make a blank element. The caller gets a reference, and a parent another."""
    if (factory := factory_of(cls)) is not None:
        element = factory(environment, parent)
        if not isinstance(element, cls):
            raise TypeError(f"the factory of {cls.__name__} must return one, not {element!r}")
        if parent is not None and element._parent is not parent:
            parent.addChild(element)
        return element
    if issubclass(cls, Control):
        return cls(environment, parent)
    return cls(EGUIET_ELEMENT, environment, parent, -1, None)
