"""Adding menus and tool bars."""

from __future__ import annotations

from irrpy.core._coerce import RectLike
from irrpy.gui._element import IGUIElement
from irrpy.gui._environment._base import EnvironmentBase
from irrpy.gui.elements.menus._context_menu import IGUIContextMenu
from irrpy.gui.elements.menus._menu_bar import MenuBar
from irrpy.gui.elements.menus._tool_bar import IGUIToolBar


class Menus(EnvironmentBase):
    """Bars stack at the top of their parent and follow its width, unless a container places them."""

    def addMenu(self, parent: IGUIElement | None = None, id: int = -1) -> IGUIContextMenu:
        """Add a menu bar."""
        return self._add(MenuBar, parent, id, None)

    def addToolBar(self, parent: IGUIElement | None = None, id: int = -1) -> IGUIToolBar:
        """Add a tool bar, below any menu bar and the tool bars that are there."""
        return self._add(IGUIToolBar, parent, id, None)

    def addContextMenu(
        self, rectangle: RectLike | None = None, parent: IGUIElement | None = None, id: int = -1
    ) -> IGUIContextMenu:
        """Open a menu at the upper left corner of a rectangle, or with None at the pointer."""
        menu = self._add(IGUIContextMenu, parent, id, rectangle)
        if rectangle is None:
            (x, y), (left, top, _, _) = self._input._pointer or (0, 0), menu._lineage()[1]._absolute
            menu.setRelativePosition((x - left, y - top))
        menu._pop_up()
        return menu
