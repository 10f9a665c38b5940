"""Parents and children. Nothing here recurses, so depth has no limit."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from irrpy.core._reference import IReferenceCounted, dropped_error
from irrpy.core._threads import this_thread
from irrpy.scene._layout import NOWHERE, ROOT
from irrpy.scene._lineage import ROOTED
from irrpy.scene._node._base import NO_CHILDREN, NodeBase, uninitialised_error

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode

_births = itertools.count(1)


def as_node(value: object, name: str) -> ISceneNode:
    """Accept a live scene node."""
    if not isinstance(value, NodeFamily):
        raise TypeError(f"{name} must be an ISceneNode, not {type(value).__name__}")
    if not value._references:
        raise dropped_error(value.getDebugName())
    if not value._row:
        raise uninitialised_error(value.getDebugName())
    return value  # type: ignore[return-value]


class NodeFamily(NodeBase):
    """A parent holds one reference to each of its children."""

    _usable_when_dropped = IReferenceCounted._usable_when_dropped | {"remove"}

    def getParent(self) -> ISceneNode | None:
        """Return the parent, or None for the root and for a node outside the graph."""
        return self._parent

    def getChildren(self) -> list[ISceneNode]:
        """Return a list of the children, in the order that they were added."""
        return list(self._children.values())

    def addChild(self, child: ISceneNode) -> None:
        """Take a node from its parent, even in another scene. It keeps its relative transformation."""
        if as_node(child, "child") is as_node(self, "self") or (child._children and self._is_below(child)):
            raise ValueError(f"{child!r} cannot become a child of itself or of its own descendant")
        if child._row == ROOT:
            raise ValueError("the root of a scene cannot become a child")
        self._manager._owner.check()
        if child._store is not self._store:
            child._manager._owner.check()
        child._references += 1
        if child._parent is not None:
            child._leave_for(self)
        if child._store is not self._store:
            for node in list(child._subtree()):
                node._move_to(self._manager)
        self._adopt(child)
        if self._manager._presence is not None:
            self._manager._presence.arrived(child)

    def removeChild(self, child: ISceneNode) -> bool:
        """Detach a child and drop it. Return whether it was a child."""
        if id(child) not in self._children:
            if not isinstance(child, NodeFamily):
                raise TypeError(f"child must be an ISceneNode, not {type(child).__name__}")
            return False
        if self._manager._owner.token is not this_thread.token:
            self._manager._owner.check()
        try:
            if self._manager._presence is not None:
                self._manager._presence.leaving(child)
        finally:
            if self._children.pop(id(child), None) is not None:  # Else a script was quicker.
                child._parent = None
                if child._references:
                    self._store.set_parent(child._row, NOWHERE)
                    child.drop()
        return True

    def removeAll(self) -> None:
        """Detach and drop every child."""
        for child in self.getChildren():
            self.removeChild(child)

    def remove(self) -> None:
        """Leave the parent. That frees the node and its children, unless grabbed. Safe to repeat."""
        if self._parent is not None:
            self._parent.removeChild(self)  # type: ignore[arg-type]

    def setParent(self, newParent: ISceneNode | None) -> None:
        """Become a child of another node. None is the same as `remove()`."""
        if newParent is None:
            self.remove()
        else:
            as_node(newParent, "newParent").addChild(cast("ISceneNode", self))

    def _leave_for(self, new_parent: NodeFamily) -> None:
        """Leave the parent. Within one scene, the node's components stay in play."""
        assert self._parent is not None
        node, presence = cast("ISceneNode", self), self._manager._presence
        if presence is None or new_parent._store is not self._store:
            self._parent.removeChild(node)
            return
        outer, presence.moving = presence.moving, node
        try:
            self._parent.removeChild(node)
        finally:
            presence.moving = outer

    def _is_in_graph(self) -> bool:
        if not self._references or not self._manager._root._references:
            return False
        return bool(self._store.lineage.of(self._row, self._store) & ROOTED)

    def _is_below(self, top: ISceneNode) -> bool:
        """The shortest of three walks tells: up from here, up from `top`, and through its subtree."""
        over_top = itertools.chain(top._ancestors(), itertools.repeat(None))
        for above, over, _ in zip(self._ancestors(), over_top, top._subtree(), strict=False):
            if above is top or over is self:
                return above is top
        return False

    def _adopt(self, child: ISceneNode) -> None:
        if self._children is NO_CHILDREN:
            self._children = {}
        self._children[id(child)] = child
        child._parent, child._birth_order = self, next(_births)  # type: ignore[assignment]
        self._store.set_parent(child._row, self._row)

    def _ancestors(self) -> Iterator[ISceneNode]:
        node = self._parent
        while node is not None:
            yield node
            node = node._parent

    def _subtree(self) -> Iterator[ISceneNode]:
        """Yield the node and its descendants, depth first."""
        waiting = [cast("ISceneNode", self)]
        while waiting:
            node = waiting.pop()
            yield node
            if node._children:
                waiting += reversed(node._children.values())

    def _drop_descendants(self) -> None:
        """Free the subtree from the leaves up, so that no drop() calls another."""
        doomed = [self]
        for node in doomed:
            doomed += [
                child for child in node._children.values() if child._references == 1 and child._children
            ]
        for node in reversed(doomed):
            for child in list(node._children.values()):
                NodeFamily.removeChild(node, child)
