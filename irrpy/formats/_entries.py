"""What the writer and the reader of scene files agree on about the entry of an object."""

import functools
from typing import Any

from irrpy.io._attributes import Attribute, declared_by
from irrpy.io._registry import is_stock
from irrpy.scene._node import ISceneNode

FORMAT, VERSION = "irrpy scene", 1
STRUCTURE = frozenset({"uuid", "class", "parent", "animators", "components"})
# How a reference names a part of a node, and the node's field that holds those.
PARTS = {"$animator": "_animators", "$component": "_components"}
NODE = "$node"
IRRLICHT = "$irrlicht"  # What a `.irr` file said of an object that irrpy has no place for.


@functools.lru_cache(maxsize=512)
def saved_attributes(cls: type) -> dict[str, Attribute[Any]]:
    """Return a class's attributes by their keys. Only a node can be made with read-only ones."""
    return {
        f".{name}" if name in STRUCTURE else name: attribute
        for name, attribute in declared_by(cls).items()
        if not attribute.isReadOnly() or checks_itself(cls, attribute)
    }


def checks_itself(cls: type, attribute: Attribute[Any]) -> bool:
    """Return whether a stock node's own methods guard an attribute. Some take infinity and NaN."""
    return issubclass(cls, ISceneNode) and any(
        attribute in vars(base).get("_attributes", ()) and attribute._read is not None
        for base in cls.__mro__
        if is_stock(base)
    )
