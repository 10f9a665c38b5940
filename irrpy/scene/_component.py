"""`Component`."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from irrpy.io._attributes import IAttributeExchangingObject, declared_by

if TYPE_CHECKING:
    from irrpy.scene._copying import Copier
    from irrpy.scene._node import ISceneNode


class Component(IAttributeExchangingObject):
    """Data or behaviour that belongs to one node, and is copied and saved with it. It needs no `drop()`.

    A subclass declares its settings with `io.Attribute`, and this constructor takes them as keywords.
    """

    _is_unique: ClassVar[bool] = False  # A node can have only one of this class.
    _node: ISceneNode | None = None

    def __init__(self, **attributes: object) -> None:
        declared = declared_by(type(self))
        for name, value in attributes.items():
            if name not in declared:
                known = ", ".join(declared) or "none"
                raise TypeError(f"{type(self).__name__} has no attribute {name!r}. It declares: {known}")
            declared[name].set(self, value)

    def getSceneNode(self) -> ISceneNode | None:
        """Return the node that the component was added to, or None."""
        return self._node

    def remove(self) -> None:
        """Leave the node. Safe to repeat."""
        if self._node is not None:
            self._node.removeComponent(self)

    def _finish_copy(self, original: Component, copier: Copier) -> None:
        """Called on a shallow copy, to forget what belongs to the original, such as its state in play."""

    def __repr__(self) -> str:
        values = ((name, each.get(self), each.default) for name, each in declared_by(type(self)).items())
        # Components may refer to one another in a ring, so these are named and not described.
        changed = (
            f"{name}={f'<{type(value).__name__}>' if isinstance(value, Component) else repr(value)}"
            for name, value, default in values
            if value != default
        )
        return f"{type(self).__name__}({', '.join(changed)})"
