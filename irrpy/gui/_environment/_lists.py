"""Adding scroll bars, lists, tables and trees."""

from __future__ import annotations

from irrpy.core._checks import as_bool
from irrpy.core._coerce import RectLike
from irrpy.gui._element import IGUIElement
from irrpy.gui._environment._base import EnvironmentBase
from irrpy.gui.elements.lists._combo_box import IGUIComboBox
from irrpy.gui.elements.lists._list_box import IGUIListBox
from irrpy.gui.elements.lists._scroll_bar import IGUIScrollBar
from irrpy.gui.elements.lists._table import IGUITable
from irrpy.gui.elements.lists._tree_view import IGUITreeView


class Lists(EnvironmentBase):
    """Adding scroll bars, lists, tables and trees."""

    def addScrollBar(
        self,
        horizontal: bool,
        rectangle: RectLike | None = None,
        parent: IGUIElement | None = None,
        id: int = -1,
    ) -> IGUIScrollBar:
        """Add a scroll bar or slider, with a position from 0 to 100."""
        horizontal = as_bool(horizontal, "horizontal")
        bar = self._add(IGUIScrollBar, parent, id, rectangle)
        bar._set_horizontal(horizontal)
        return bar

    def addListBox(
        self,
        rectangle: RectLike | None = None,
        parent: IGUIElement | None = None,
        id: int = -1,
        drawBackground: bool = False,
    ) -> IGUIListBox:
        """Add an empty list box."""
        filled = as_bool(drawBackground, "drawBackground")
        box = self._add(IGUIListBox, parent, id, rectangle)
        box.setDrawBackground(filled)
        return box

    def addComboBox(
        self, rectangle: RectLike | None = None, parent: IGUIElement | None = None, id: int = -1
    ) -> IGUIComboBox:
        """Add an empty combo box."""
        return self._add(IGUIComboBox, parent, id, rectangle)

    def addTable(
        self,
        rectangle: RectLike | None = None,
        parent: IGUIElement | None = None,
        id: int = -1,
        drawBackground: bool = False,
    ) -> IGUITable:
        """Add a table without columns or rows."""
        filled = as_bool(drawBackground, "drawBackground")
        table = self._add(IGUITable, parent, id, rectangle)
        table.setDrawBackground(filled)
        return table

    def addTreeView(
        self,
        rectangle: RectLike | None = None,
        parent: IGUIElement | None = None,
        id: int = -1,
        drawBackground: bool = False,
        scrollBarVertical: bool = True,
        scrollBarHorizontal: bool = False,
    ) -> IGUITreeView:
        """Add a tree view that has only its root. A scroll bar that is allowed shows when it is needed."""
        filled = as_bool(drawBackground, "drawBackground")
        bars = (
            as_bool(scrollBarHorizontal, "scrollBarHorizontal"),
            as_bool(scrollBarVertical, "scrollBarVertical"),
        )
        tree = self._add(IGUITreeView, parent, id, rectangle)
        tree.setDrawBackground(filled)
        tree._allow_bars(bars)
        return tree
