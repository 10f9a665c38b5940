"""What every topic of a scene node works with."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NoReturn

from irrpy.core._reference import IReferenceCounted, Uncopyable, dropped_error
from irrpy.io._attributes import IAttributeExchangingObject

if TYPE_CHECKING:
    from irrpy.scene._component import Component
    from irrpy.scene._manager import ISceneManager
    from irrpy.scene._node import ISceneNode
    from irrpy.scene._store import NodeStore
    from irrpy.scene.animators._animator import ISceneNodeAnimator
    from irrpy.scene.collision._selectors import ITriangleSelector


def uninitialised_error(name: str) -> TypeError:
    """Return the error for a use of a node whose class has not called the base constructor."""
    return TypeError(f"this {name} was used before its __init__ called super().__init__(parent, mgr)")


class _NoStore:
    """The store of a node that has no row: it stops a stale method from writing to another node's."""

    def __init__(self, error: Callable[[str], Exception]) -> None:
        self._error = error

    def __getattr__(self, name: str) -> NoReturn:
        raise self._error("scene node")


NO_STORE_YET: Any = _NoStore(uninitialised_error)
NO_STORE: Any = _NoStore(dropped_error)
NO_CHILDREN: dict[int, ISceneNode] = {}  # Shared by all childless nodes, and never written to.


class NodeBase(IReferenceCounted, Uncopyable, IAttributeExchangingObject):
    """A node's state outside its row. Defaults stay on the class, so that 100,000 nodes are quick to make."""

    _manager: ISceneManager
    _store: NodeStore = NO_STORE_YET
    _row = 0
    _parent: ISceneNode | None = None
    _children = NO_CHILDREN  # By id(), in the order added.
    _birth_order = 0  # Among its siblings.
    _animators: tuple[ISceneNodeAnimator, ...] = ()
    _selector: ITriangleSelector | None = None
    _components: tuple[Component, ...] = ()
