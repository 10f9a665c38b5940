"""What a scene file said of an object that the program has no class or attribute for."""

from typing import Any, NamedTuple

from irrpy.io._attributes import IAttributeExchangingObject


class SUnknownData(NamedTuple):
    """`className` is empty unless the object is a placeholder. `values` holds texts, lists and dicts."""

    className: str
    values: dict[str, Any]


def getUnknownData(owner: IAttributeExchangingObject) -> SUnknownData | None:
    """Return a copy of what is kept for a node, animator, component, emitter or affector, or None."""
    if not isinstance(owner, IAttributeExchangingObject):
        raise TypeError(f"owner must be a node, animator or component, not {type(owner).__name__}")
    kept = vars(owner).get("_unknown")
    return kept.described() if kept is not None and hasattr(kept, "described") else None
