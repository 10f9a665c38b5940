"""A node's part in being copied."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Self, cast

from irrpy.core._reference import live
from irrpy.scene._copying import Copier
from irrpy.scene._layout import OF_ANIMATORS, PYTHON_ANIMATES, ROOT
from irrpy.scene._node._animation import NodeAnimation
from irrpy.scene._node._base import NO_CHILDREN
from irrpy.scene._node._family import as_node

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager
    from irrpy.scene._node import ISceneNode


class NodeCopying(NodeAnimation):
    """Meshes and textures are shared. All else is copied, the fields of a program's subclass too."""

    def clone(self, newParent: ISceneNode | None = None, newManager: ISceneManager | None = None) -> Self:
        """Copy the node with its descendants, animators and components. Each copy has a new UUID.

        It goes under `newParent`, or the root of `newManager`, or the node's own parent, which holds its one
        reference. With no parent to go to, the caller does.
        """
        node = as_node(self, "self")
        node._manager._owner.check()
        if node._row == ROOT:
            raise ValueError("the root cannot be cloned: createNewSceneManager(True) copies a whole scene")
        parent = node._parent if newParent is None else as_node(newParent, "newParent")
        if newParent is None and newManager not in (None, node._manager):
            parent = live(newManager, type(node._manager), "newManager")._root
        twin = Copier(node._manager, (parent or node)._manager).copy_subtree(node, keep_uuids=False)
        if parent is not None:
            try:
                parent.addChild(twin)
            finally:
                twin.drop()
        return cast("Self", twin)

    def _take_row_like(
        self, original: ISceneNode, manager: ISceneManager, keep_uuid: bool, is_new: bool
    ) -> None:
        """Stand where the original does. A new node, which is a shallow copy of it, first becomes its own."""
        old, old_row, store = original._store, original._row, manager._store
        traits = old.trait_cells[old_row] & ~OF_ANIMATORS | PYTHON_ANIMATES * self._overrides_on_animate
        if is_new:
            self._manager, self._store, self._references = manager, store, 1
            self._parent, self._children, self._animators = None, NO_CHILDREN, ()
            self._row = store.add(cast("ISceneNode", self), traits)
        store.copy_row(self._row, traits, old, old_row)
        if keep_uuid:
            store.identities.give(self._row, old.identities.of(old_row))

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        """Take references to, or copies of, what a shallow copy shares with its original."""
        if self._selector is not None:
            self._selector = copier.selector(self._selector) if self._selector._references else None
