"""The part of IGUITreeView that makes rows of its nodes, and follows the mouse and the keys."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, cast

from irrpy.core._event_enums import EMIE_LMOUSE_DOUBLE_CLICK
from irrpy.core._events import SEvent, SKeyInput
from irrpy.core._gui_event_enums import EGUI_EVENT_TYPE as News
from irrpy.core._keys import KEY_ADD, KEY_LEFT, KEY_MULTIPLY, KEY_RIGHT, KEY_SUBTRACT
from irrpy.core._reference import live
from irrpy.gui.elements.lists._rows import NONE, RowView
from irrpy.gui.elements.lists._shown_nodes import ShownNodes
from irrpy.gui.elements.lists._tree_node import IGUITreeViewNode

if TYPE_CHECKING:
    from irrpy.gui.elements.lists._tree_view import IGUITreeView


class TreeRows(RowView):
    """The selection is a node, which keeps it while it moves or is hidden."""

    _selected: IGUITreeViewNode | None = None
    _event_node: IGUITreeViewNode | None = None
    _widest = 0  # Of the rows that have been in view: to measure all would cost too much.

    @cached_property
    def _root(self) -> IGUITreeViewNode:
        root = IGUITreeViewNode(cast("IGUITreeView", self))
        root._is_expanded = True
        return root

    @cached_property
    def _shown(self) -> ShownNodes:
        return ShownNodes()

    def getRoot(self) -> IGUITreeViewNode:
        """Return the node that has no row, and whose children are the top level."""
        return self._root

    def getSelected(self) -> IGUITreeViewNode | None:
        """Return the selected node, or None."""
        return self._selected

    def getLastEventNode(self) -> IGUITreeViewNode | None:
        """Return the node that the latest event is about, unless it has been freed since."""
        return self._event_node if self._event_node and self._event_node._references else None

    def getNodeAt(self, xpos: int, ypos: int) -> IGUITreeViewNode | None:
        """Return the node whose row shows at a point of the screen, or None."""
        row = self._row_at(xpos, ypos)
        return None if row == NONE else self._shown.at(row)

    def scrollToNode(self, node: IGUITreeViewNode) -> None:
        """Expand the nodes above a node, and scroll no more than it takes to show it."""
        if self._own_node(node, "node")._block is None:
            for ancestor in list(node._lineage())[1:]:  # The highest comes last, and makes all the rows.
                ancestor.setExpanded(True)
        self._scroll_to(lambda: self._shown.row_of(node))

    def _own_node(self, node: IGUITreeViewNode, name: str) -> IGUITreeViewNode:
        if live(node, IGUITreeViewNode, name)._owner is not self or not node._is_in_tree():
            raise ValueError(f"{name} is not in this tree view")
        return node

    def _hide(self, nodes: list[IGUITreeViewNode]) -> None:
        self._shown.remove(nodes)
        self._widest = 0

    def _forget_deleted(self) -> None:
        if self._selected is not None and not self._selected._is_in_tree():
            self._selected = None

    def _indent(self) -> int:
        return self._line_length()

    def _left_of(self, level: int) -> int:
        """Return where on the screen the arrows of a level's nodes start."""
        return self._origin()[0] + (level - 1) * self._indent()

    def _row_count(self) -> int:
        return self._shown.count

    def _selected_row(self) -> int:
        return self._shown.row_of(self._selected)

    def _texts_from(self, row: int) -> Iterable[str]:
        return map(attrgetter("_text"), self._shown.starting_at(row))

    def _tell(self, kind: News, node: IGUITreeViewNode) -> None:
        if self._references:
            self._event_node = node
            self._report(kind)

    def _pick(self, row: int) -> None:
        self._choose(self._shown.at(row))

    _click = _pick

    def _choose(self, node: IGUITreeViewNode) -> None:
        before, self._selected = self._selected, node
        if before is not node:
            if before is not None:
                self._tell(News.EGET_TREEVIEW_NODE_DESELECT, before)
            if self._selected is node:
                self._tell(News.EGET_TREEVIEW_NODE_SELECT, node)

    def _activate(self, row: int) -> bool:
        node = self._shown.at(row)
        has_children = node.hasChildren()
        self._unfold(node, not node._is_expanded)
        return has_children

    def _unfold(self, node: IGUITreeViewNode, expanded: bool) -> None:
        """Expand or collapse for the user. A node that hides the selected one takes the selection."""
        if node._first is None or node._is_expanded == expanded:
            return
        node.setExpanded(expanded)
        self._tell(News.EGET_TREEVIEW_NODE_EXPAND if expanded else News.EGET_TREEVIEW_NODE_COLLAPSE, node)
        if not expanded and self._selected is not None and node in self._selected._lineage():
            self._choose(node)

    def _is_on_arrow(self, node: IGUITreeViewNode, x: int) -> bool:
        return node._first is not None and 0 <= x - self._left_of(node._level) < self._indent()

    def _press(self, row: int, x: int, y: int) -> None:
        if row != NONE and self._is_on_arrow(node := self._shown.at(row), x):
            self._unfold(node, not node._is_expanded)
        else:
            super()._press(row, x, y)

    def _on_mouse(self, event: SEvent) -> bool:
        if event.MouseInput.Event == EMIE_LMOUSE_DOUBLE_CLICK and 0 <= self._pressed_row < self._row_count():
            self._activate(self._pressed_row)
            return True
        return super()._on_mouse(event)

    def _key_down(self, key: SKeyInput) -> bool:
        node, typing = self._selected, self._type_ahead.is_underway()
        is_sign = key.Key in (KEY_ADD, KEY_SUBTRACT, KEY_MULTIPLY) and not typing
        if node is None or node._block is None or not (is_sign or key.Key in (KEY_LEFT, KEY_RIGHT)):
            return super()._key_down(key)
        self._type_ahead.end()
        is_open = node._is_expanded and node._first is not None
        if key.Key == KEY_MULTIPLY:
            for each in [node, *node._descendants(only_shown=False)]:
                if each._references:
                    self._unfold(each, True)
        elif key.Key == KEY_RIGHT and is_open:
            self._go_to(self._selected_row() + 1)
        elif key.Key == KEY_LEFT and not is_open:
            self._go_to(self._shown.row_of(node._parent if node._level > 1 else node))
        else:
            self._unfold(node, key.Key in (KEY_RIGHT, KEY_ADD))
        return True

    def _free(self) -> None:
        self._root.clearChildren()
        self._root.drop()
        super()._free()
