"""A node's components."""

from __future__ import annotations

from typing import TypeVar

from irrpy.scene._component import Component
from irrpy.scene._node._base import NodeBase
from irrpy.scene._node._family import as_node

Kind = TypeVar("Kind", bound=Component)


class NodeComponents(NodeBase):
    """A component belongs to one node at a time, and goes when the node is freed."""

    def addComponent(self, component: Kind) -> Kind:
        """Add a component, and return it."""
        node = as_node(self, "self")
        if not isinstance(component, Component):
            hint = f": write {component.__name__}()" if isinstance(component, type) else ""
            raise TypeError(f"component must be a Component, not {type(component).__name__}{hint}")
        if component._node is not None:
            raise ValueError(f"this {type(component).__name__} already belongs to {component._node!r}")
        if component._is_unique and self.getComponent(unique_class(component)):
            raise ValueError(f"{self!r} can have only one {unique_class(component).__name__}")
        self._components, component._node = (*self._components, component), node
        if self._manager._presence is not None:
            self._manager._presence.update(component)
        return component

    def getComponent(self, cls: type[Kind]) -> Kind | None:
        """Return the first component of a class or of a subclass, or None."""
        return next(iter(self.getComponents(cls)), None)

    def getComponents(self, cls: type[Kind] = Component) -> list[Kind]:  # type: ignore[assignment]
        """Return all the components, or those of a class, in the order that they were added."""
        if not isinstance(cls, type):
            raise TypeError(f"cls must be a class of component, not an instance of {type(cls).__name__}")
        return [each for each in self._components if isinstance(each, cls)]

    def removeComponent(self, component: Component | type[Component]) -> bool:
        """Remove a component, or the first of a class. Return whether there was one."""
        found = self.getComponent(component) if isinstance(component, type) else component
        if found is not None and not isinstance(found, Component):
            raise TypeError(f"component must be a Component or its class, not {type(found).__name__}")
        if found is None or found._node is not self:
            return False
        try:
            if self._manager._presence is not None:
                self._manager._presence.forget(found)
        finally:
            if found._node is self:  # Else a handler was quicker.
                self._components = tuple(each for each in self._components if each is not found)
                found._node = None
        return True


def unique_class(component: Component) -> type[Component]:
    """Return the class of which a node with this component can have no other."""
    return next(base for base in type(component).__mro__ if vars(base).get("_is_unique"))
