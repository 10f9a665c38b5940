"""The part of IGUITreeViewNode that ties it to its relatives, and to its row."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from irrpy.gui.elements.lists._node_content import NodeContent
from irrpy.gui.elements.lists._shown_nodes import Block

if TYPE_CHECKING:
    from irrpy.gui.elements.lists._tree_node import IGUITreeViewNode


class NodeLinks(NodeContent):
    """Siblings are a linked list, so that no change depends on their number. Nothing here recurses."""

    _parent: IGUITreeViewNode | None = None
    _previous: IGUITreeViewNode | None = None
    _next: IGUITreeViewNode | None = None
    _first: IGUITreeViewNode | None = None
    _last: IGUITreeViewNode | None = None
    _block: Block | None = None  # It has one while it has a row.
    _child_count = _level = 0
    _is_expanded = False

    def getParent(self) -> IGUITreeViewNode | None:
        """Return the parent: None for the root, and for a deleted node."""
        return self._parent

    def getChildren(self) -> list[IGUITreeViewNode]:
        """Return a new list of the children."""
        children, child = [], self._first
        while child is not None:
            children.append(child)
            child = child._next
        return children

    def getChildCount(self) -> int:
        """Return the number of children."""
        return self._child_count

    def hasChildren(self) -> bool:
        """Return whether the node has children."""
        return self._first is not None

    def getFirstChild(self) -> IGUITreeViewNode | None:
        """Return the first child, or None."""
        return self._first

    def getLastChild(self) -> IGUITreeViewNode | None:
        """Return the last child, or None."""
        return self._last

    def getPrevSibling(self) -> IGUITreeViewNode | None:
        """Return the parent's child before this one, or None."""
        return self._previous

    def getNextSibling(self) -> IGUITreeViewNode | None:
        """Return the parent's child after this one, or None."""
        return self._next

    def getNextVisible(self) -> IGUITreeViewNode | None:
        """Return the node in the next row, whether or not that is scrolled into view, or None."""
        if self._is_expanded and self._first is not None:
            return self._first
        return next((node._next for node in self._lineage() if node._next is not None), None)

    def getLevel(self) -> int:
        """Return 0 for the root, 1 for its children, and so on."""
        return self._level

    def isRoot(self) -> bool:
        """Return whether this is the tree's root, which has no row."""
        return self is self._owner._root

    def isVisible(self) -> bool:
        """Return whether all the nodes above it are expanded."""
        return self._block is not None or self is self._owner._root

    def _lineage(self) -> Iterator[IGUITreeViewNode]:
        """Yield this node, its parent, and so on up."""
        node = cast("IGUITreeViewNode | None", self)
        while node is not None:
            yield node
            node = node._parent

    def _is_in_tree(self) -> bool:
        return self._block is not None or self._owner._root in self._lineage()

    def _descendants(self, only_shown: bool) -> list[IGUITreeViewNode]:
        """Return the nodes below this one in the order of rows: all, or those that show if it is expanded."""
        found, waiting, node = [], [], self._first
        while node is not None:
            found.append(node)
            if node._first is not None and (node._is_expanded or not only_shown):
                if node._next is not None:
                    waiting.append(node._next)
                node = node._first
            else:
                node = node._next or (waiting.pop() if waiting else None)
        return found

    def _with_rows_below(self) -> list[IGUITreeViewNode]:
        return [cast("IGUITreeViewNode", self), *(self._descendants(True) if self._is_expanded else ())]

    def _adopt(self, children: list[IGUITreeViewNode], after: IGUITreeViewNode | None) -> None:
        """Link nodes in after a child, or first, and give them rows if they show."""
        this = cast("IGUITreeViewNode", self)
        previous, following = after, self._first if after is None else after._next
        for child in children:
            child._parent, child._level = this, self._level + 1
            self._join(previous, child)
            previous = child
        self._join(previous, following)
        self._child_count += len(children)
        if self._is_expanded and self.isVisible():
            while after is not None and after._is_expanded and after._last is not None:
                after = after._last
            rows = [row for child in children for row in child._with_rows_below()]
            self._owner._shown.insert(after or this, rows)
        self._owner._rows_changed()

    def _detach(self, child: IGUITreeViewNode) -> None:
        if child._block is not None:
            self._owner._hide(child._with_rows_below())
        self._join(child._previous, child._next)
        self._child_count -= 1
        child._parent = child._previous = child._next = None
        self._owner._rows_changed()

    def _join(self, before: IGUITreeViewNode | None, after: IGUITreeViewNode | None) -> None:
        """Make two children neighbours, where None is the start or the end."""
        if before is None:
            self._first = after
        else:
            before._next = after
        if after is None:
            self._last = before
        else:
            after._previous = before

    def _disown_children(self) -> list[IGUITreeViewNode]:
        """Unlink all children, which have no rows, and return them with their references still counted."""
        children = self.getChildren()
        for child in children:
            child._parent = child._previous = child._next = None
        self._first, self._last, self._child_count = None, None, 0
        return children

    def _free(self) -> None:
        if self._parent is not None:  # The program dropped the parent's reference.
            self._parent._detach(cast("IGUITreeViewNode", self))
            self._owner._forget_deleted()
        if self._data2 is not None:
            self.setData2(None)
        self._data = None
        drop_all(self._disown_children())


def drop_all(nodes: list[IGUITreeViewNode]) -> None:
    """Drop unlinked nodes, and in one loop all below them. One that is grabbed keeps its children."""
    while nodes:
        node = nodes.pop()
        if node._references == 1 and node._first is not None:
            nodes += node._disown_children()
        node.drop()
