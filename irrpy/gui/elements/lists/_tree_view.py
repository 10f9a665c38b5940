"""The tree view."""

from __future__ import annotations

from itertools import pairwise

from irrpy.gui._enums import EGUIET_TREE_VIEW
from irrpy.gui.elements.lists._saved_data import data_from_text, data_to_text
from irrpy.gui.elements.lists._tree_looks import TreeLooks
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock

SavedNodes = list[tuple[int, str, str, int, int, bool, bool, str]]
"""In the order of rows: level, text, icon, image, selected image, expanded, selected, and data."""


@stock("treeview")
class IGUITreeView(TreeLooks):
    """Nodes that fold away under their parents, of which one may be selected.

    What the user does reports `EGET_TREEVIEW_NODE_SELECT`, `_DESELECT`, `_EXPAND`, `_COLLAPSE` and `_DROP`.
    """

    _kind = EGUIET_TREE_VIEW
    _allows_bars = False, True
    _attributes = declare(
        accessed("scrollBars", _allows_bars, tuple[bool, bool], get="_allows_bars", set="_allow_bars"),
        accessed("nodes", [], SavedNodes, get="_saved_nodes", set="_load_nodes"),
    )

    def _allow_bars(self, horizontal_and_vertical: tuple[bool, bool]) -> None:
        self._allows_bars, self._widest = horizontal_and_vertical, 0
        self._request_layout()

    @property
    def _saved_nodes(self) -> SavedNodes:
        return [
            (
                *(node._level, node._text, node._icon, node._image, node._selected_image),
                *(node._is_expanded, node is self._selected, data_to_text(node._data)),
            )
            for node in self._root._descendants(only_shown=False)
        ]

    def _load_nodes(self, nodes: SavedNodes) -> None:
        if any(not 1 <= level <= above + 1 for above, level in pairwise([0, *(node[0] for node in nodes)])):
            raise ValueError("a node's level must be from 1 to one more than that of the node before it")
        data = [data_from_text(node[-1]) for node in nodes]
        self._root.clearChildren()
        lineage = [self._root]
        for (level, text, icon, image, selected_image, expanded, selected, _), value in zip(
            nodes, data, strict=True
        ):
            lineage[level:] = [
                node := lineage[level - 1].addChildBack(text, icon, image, selected_image, value)
            ]
            node.setExpanded(expanded)
            node.setSelected(selected)
