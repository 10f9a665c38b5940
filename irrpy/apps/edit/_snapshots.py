"""An object's attributes at one moment.

A setter may change more than its own attribute: a mesh brings its materials, and a light's radius its
attenuation. So an edit keeps all of them, from before it and from after.
"""

import copy
import enum
from collections.abc import Iterator
from typing import Any

import irrpy as irr
from irrpy import io, scene, video

Owner = io.IAttributeExchangingObject

_PLACEMENT = "position", "rotation", "scale"
_MOST_ROUNDS = 4
_AS_THEY_ARE = irr.IReferenceCounted, Owner, int, str, enum.Enum, type(None)


class Snapshot:
    """It grabs the meshes, emitters and the like among its values, which their owner may drop."""

    def __init__(self, owner: Owner, changing: str) -> None:
        """Note all that setting the attribute called `changing` may affect."""
        self._owner = owner
        attributes = owner.getAttributes()
        self.is_whole = not (changing in _PLACEMENT and _is_plain_node(owner))
        self._attributes = [
            attribute
            for attribute in (attributes.values() if self.is_whole else map(attributes.get, _PLACEMENT))
            if attribute is not None and not attribute.isReadOnly()
        ]
        self.values = [_detached(attribute.get(owner)) for attribute in self._attributes]
        self.held = list(_counted_in(self.values)) if self.is_whole else []
        for held in self.held:
            held.grab()

    def equals(self, other: "Snapshot") -> bool:
        """Return whether a file would hold the same for both."""
        return bool(_exactly(self.values) == _exactly(other.values))

    def restore(self) -> None:
        """Give the owner these values again."""
        if self.is_whole and isinstance(self._owner, scene.ICameraSceneNode):
            self._owner.bindTargetAndRotation(False)  # Else each of the two would overwrite the other.
        # A value may be refused until a later one is back, as a near plane behind the present far plane is.
        for _ in range(_MOST_ROUNDS):
            if self._restore_once():
                return

    def release(self) -> None:
        """Drop what was grabbed."""
        while self.held:
            if (held := self.held.pop()).getReferenceCount():
                held.drop()

    def _restore_once(self) -> bool:
        """Set what differs, and return whether nothing did."""
        was_settled = True
        for attribute, value in zip(self._attributes, self.values, strict=True):
            if _exactly(attribute.get(self._owner)) != _exactly(value):
                was_settled = False
                try:
                    attribute.set(self._owner, value)
                except ValueError:
                    continue
        return was_settled


def _is_plain_node(owner: Owner) -> bool:
    """Return whether moving the owner changes nothing else, which makes dragging many nodes cheap."""
    is_stock = type(owner).__module__.startswith("irrpy.")
    return is_stock and isinstance(owner, scene.ISceneNode) and not isinstance(owner, scene.ICameraSceneNode)


def _detached(value: Any) -> Any:
    """Return a value that stays as it is when the original is changed in place."""
    if isinstance(value, list | tuple):
        return [_detached(item) for item in value]
    if isinstance(value, dict):
        return {key: _detached(item) for key, item in value.items()}
    if isinstance(value, irr.IReferenceCounted):
        return value if value.getReferenceCount() else None
    return copy.copy(value) if isinstance(value, video.SMaterial) or _has_parts(value) else value


def _exactly(value: Any) -> Any:
    """Return something to compare. Vectors count as equal within a tolerance, and -0.0 equals 0.0."""
    if isinstance(value, float):
        return value.hex()
    if isinstance(value, dict):
        return [(key, _exactly(item)) for key, item in value.items()]
    return [_exactly(item) for item in value] if _has_parts(value) else value


def _has_parts(value: Any) -> bool:
    return not isinstance(value, _AS_THEY_ARE) and hasattr(value, "__iter__")


def _counted_in(value: Any) -> Iterator[irr.IReferenceCounted]:
    """Nodes are left out: the edit that removes one keeps it."""
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _counted_in(item)
    elif isinstance(value, irr.IReferenceCounted) and not isinstance(value, scene.ISceneNode):
        yield value
