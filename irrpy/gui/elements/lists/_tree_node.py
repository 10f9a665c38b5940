"""A node of a tree view."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from irrpy.core._checks import as_bool, as_member
from irrpy.core._reference import IReferenceCounted, live
from irrpy.gui.elements.lists._enums import EGDP_AFTER, EGDP_BEFORE, EGDP_INTO, EGUI_DROP_PLACE
from irrpy.gui.elements.lists._node_links import NodeLinks, drop_all
from irrpy.gui.elements.lists._numbered_rows import as_captions


class IGUITreeViewNode(NodeLinks):
    """A row of a tree view, made by its parent, which holds the only reference. No method here reports."""

    def addChildBack(
        self,
        text: str,
        icon: str | None = None,
        imageIndex: int = -1,
        selectedImageIndex: int = -1,
        data: Any = None,
        data2: IReferenceCounted | None = None,
    ) -> IGUITreeViewNode:
        """Add a last child, and return it."""
        return self._add(self._last, text, icon, imageIndex, selectedImageIndex, data, data2)

    def addChildFront(
        self,
        text: str,
        icon: str | None = None,
        imageIndex: int = -1,
        selectedImageIndex: int = -1,
        data: Any = None,
        data2: IReferenceCounted | None = None,
    ) -> IGUITreeViewNode:
        """Add a first child, and return it."""
        return self._add(None, text, icon, imageIndex, selectedImageIndex, data, data2)

    def insertChildAfter(
        self,
        other: IGUITreeViewNode,
        text: str,
        icon: str | None = None,
        imageIndex: int = -1,
        selectedImageIndex: int = -1,
        data: Any = None,
        data2: IReferenceCounted | None = None,
    ) -> IGUITreeViewNode | None:
        """Add a child after another, and return it. Return None if `other` is no child."""
        if not self._is_parent_of(other, "other"):
            return None
        return self._add(other, text, icon, imageIndex, selectedImageIndex, data, data2)

    def insertChildBefore(
        self,
        other: IGUITreeViewNode,
        text: str,
        icon: str | None = None,
        imageIndex: int = -1,
        selectedImageIndex: int = -1,
        data: Any = None,
        data2: IReferenceCounted | None = None,
    ) -> IGUITreeViewNode | None:
        """Add a child before another, and return it. Return None if `other` is no child."""
        if not self._is_parent_of(other, "other"):
            return None
        return self._add(other._previous, text, icon, imageIndex, selectedImageIndex, data, data2)

    def addChildren(self, texts: Iterable[str]) -> list[IGUITreeViewNode]:
        """Add many last children, in less time than one by one, and return them."""
        children = [IGUITreeViewNode(self._owner, text) for text in as_captions(texts, "texts")]
        self._adopt(children, self._last)
        return children

    def deleteChild(self, child: IGUITreeViewNode) -> bool:
        """Take a child out and drop it, with all below it. Return whether it was a child."""
        if not self._is_parent_of(child, "child"):
            return False
        self._detach(child)
        self._owner._forget_deleted()
        child.drop()
        return True

    def clearChildren(self) -> None:
        """Take all children out and drop them."""
        if self._is_expanded and self.isVisible():
            self._owner._hide(self._descendants(only_shown=True))
        children = self._disown_children()
        self._owner._forget_deleted()
        self._owner._rows_changed()
        drop_all(children)

    clearChilds, hasChilds = clearChildren, NodeLinks.hasChildren  # Irrlicht 1.7's names, which 1.8 keeps.

    def moveChildUp(self, child: IGUITreeViewNode) -> bool:
        """Put a child before the one before it. Return whether it moved."""
        other = child._previous if self._is_parent_of(child, "child") else None
        if other is not None:
            child.moveTo(other, EGDP_BEFORE)
        return other is not None

    def moveChildDown(self, child: IGUITreeViewNode) -> bool:
        """Put a child after the one after it. Return whether it moved."""
        other = child._next if self._is_parent_of(child, "child") else None
        if other is not None:
            child.moveTo(other, EGDP_AFTER)
        return other is not None

    def moveTo(self, target: IGUITreeViewNode, place: EGUI_DROP_PLACE = EGDP_INTO) -> None:
        """Move the node, with all below it, before, into or after another node of its tree."""
        place, target = as_member(place, EGUI_DROP_PLACE, "place"), self._owner._own_node(target, "target")
        parent = target if place == EGDP_INTO else target._parent
        if self._parent is None or parent is None:
            raise ValueError("the root and deleted nodes cannot move, and nothing can stand beside the root")
        if self in target._lineage():
            raise ValueError("target must not be this node or one below it")
        self._parent._detach(self)
        shift = parent._level + 1 - self._level
        for node in self._descendants(only_shown=False) if shift else ():
            node._level += shift
        parent._adopt(
            [self], {EGDP_BEFORE: target._previous, EGDP_INTO: target._last, EGDP_AFTER: target}[place]
        )

    def getExpanded(self) -> bool:
        """Return whether the children show when this node does."""
        return self._is_expanded

    def setExpanded(self, expanded: bool) -> None:
        """Show or hide the children. The root's always show."""
        if as_bool(expanded, "expanded") != self._is_expanded and not self.isRoot():
            self._is_expanded = not self._is_expanded
            if self._block is not None and self._first is not None:
                rows = self._descendants(only_shown=True)
                self._owner._shown.insert(self, rows) if self._is_expanded else self._owner._hide(rows)
                self._owner._rows_changed()

    def getSelected(self) -> bool:
        """Return whether this is the tree's selected node."""
        return self._owner._selected is self

    def setSelected(self, selected: bool) -> None:
        """Make this the tree's selected node, or if it is that, leave none selected."""
        if as_bool(selected, "selected"):
            if self._parent is not None and self._is_in_tree():
                self._owner._selected = self
        elif self.getSelected():
            self._owner._selected = None

    def _is_parent_of(self, node: IGUITreeViewNode | None, name: str) -> bool:
        return node is not None and live(node, IGUITreeViewNode, name)._parent is self

    def _add(self, after: IGUITreeViewNode | None, *content: Any) -> IGUITreeViewNode:
        child = IGUITreeViewNode(self._owner, *content)
        self._adopt([child], after)
        return child
