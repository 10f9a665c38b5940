"""The part of IGUIContextMenu that opens, chooses and closes."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from irrpy.core._checks import as_member
from irrpy.core._events import SGUIEvent
from irrpy.core._gui_event_enums import (
    EGET_ELEMENT_CLOSED,
    EGET_ELEMENT_FOCUS_LOST,
    EGET_ELEMENT_LEFT,
    EGET_MENU_ITEM_SELECTED,
    EGUI_EVENT_TYPE,
)
from irrpy.gui._element import IGUIElement
from irrpy.gui._messenger import kept_alive
from irrpy.gui.elements.menus._enums import ECMC_HIDE, ECMC_IGNORE, ECMC_REMOVE, ECONTEXT_MENU_CLOSE
from irrpy.gui.elements.menus._items import MenuItems
from irrpy.io._attributes import accessed, declare

if TYPE_CHECKING:
    from irrpy.gui.elements.menus._context_menu import IGUIContextMenu


class MenuSession(MenuItems):
    """The outermost menu, the root, borrows the focus while it is in use, and acts for its submenus."""

    _takes_focus = False
    _close_handling = ECMC_REMOVE
    _event_parent: IGUIElement | None = None
    _focus_before: IGUIElement | None = None
    _in_use = _is_closing = False
    _attributes = declare(accessed("closeHandling", ECMC_REMOVE))

    def getCloseHandling(self) -> ECONTEXT_MENU_CLOSE:
        """Return what becomes of the menu when the user has done with it."""
        return self._close_handling

    def setCloseHandling(self, onClose: ECONTEXT_MENU_CLOSE) -> None:
        """Remove a context menu after use, as at first, hide it or leave it. Bars and submenus all stay."""
        self._close_handling = as_member(onClose, ECONTEXT_MENU_CLOSE, "onClose")

    def setEventParent(self, parent: IGUIElement | None) -> None:
        """Let the reports of this menu and its submenus rise from another element than its parent."""
        self._event_parent = None if parent is None else self._relative_of_mine(parent, "parent")

    def _menus_upward(self) -> list[IGUIContextMenu]:
        menus = [cast("IGUIContextMenu", self)]
        while menus[-1]._sub_element and isinstance(menus[-1]._parent, MenuSession):
            menus.append(cast("IGUIContextMenu", menus[-1]._parent))
        return menus

    def _open_submenu(self) -> IGUIContextMenu | None:
        submenu = self._items[self._highlighted].submenu if self._highlighted >= 0 else None
        return submenu if submenu is not None and submenu._visible else None

    def _menus_downward(self) -> list[IGUIContextMenu]:
        menus = [cast("IGUIContextMenu", self)]
        while (submenu := menus[-1]._open_submenu()) is not None:
            menus.append(submenu)
        return menus

    def _announce(self, kind: EGUI_EVENT_TYPE) -> bool:
        stand_ins = (menu._event_parent for menu in self._menus_upward())
        start = next((each for each in stand_ins if each is not None and each._references), self._parent)
        return self._environment._input.messenger.announce(kind, self, start=start)

    def _begin(self) -> None:
        """For the root: come into use."""
        if not self._in_use and self._takes_input():
            input = self._environment._input
            self._in_use, self._chosen = True, -1
            input.overlays.dismiss(self)  # Another menu hands the focus back first.
            if input.attention.focus is not self:
                self._focus_before = input.attention.focus
                input.attention.move_focus(self)

    def _end(self, gives_focus_back: bool = True) -> None:
        """For the root: close the submenus, and go out of use."""
        attention = self._environment._input.attention
        before, self._focus_before, self._in_use = self._focus_before, None, False
        self._highlight(-1)
        if gives_focus_back and attention.focus in (self, None):
            attention.move_focus(before if before is not None and before._takes_input() else None)

    def _dismiss(self, gives_focus_back: bool = True, chosen_in: MenuSession | None = None) -> None:
        """For the root: go out of use, report a choice if there is one, and close."""
        if self._is_closing:
            return
        with kept_alive(self), kept_alive(chosen_in):
            self._is_closing = True
            try:
                self._end(gives_focus_back)
                if chosen_in is not None and chosen_in._chosen >= 0:
                    chosen_in._announce(EGET_MENU_ITEM_SELECTED)
            finally:
                try:
                    self._close()
                finally:
                    self._is_closing = False

    def _close(self) -> None:
        if not self._is_overlay or self._in_use or not self._is_shown():
            return
        if not self._announce(EGET_ELEMENT_CLOSED):
            if self._close_handling == ECMC_REMOVE:
                self.remove()
            elif self._close_handling == ECMC_HIDE:
                self.setVisible(False)

    def _choose(self, index: int) -> None:
        item = self._items[index]
        item.checked ^= item.auto_checking
        self._chosen = index
        self._repaint()
        self._menus_upward()[-1]._dismiss(chosen_in=self)

    def _on_press_outside(self, pressed: IGUIElement | None) -> None:
        root = self._menus_upward()[-1]
        if pressed is not None and root in pressed._lineage():
            return
        if root._in_use or root._close_handling != ECMC_IGNORE:
            root._dismiss()

    def _on_news(self, news: SGUIEvent) -> bool:
        if news.Caller is not self:
            return False
        if news.EventType == EGET_ELEMENT_FOCUS_LOST and self._in_use:
            # With no focus left, it was removed, hidden or disabled. Otherwise the focus has somewhere to go.
            self._dismiss(gives_focus_back=self._environment._input.attention.focus is None)
        elif news.EventType == EGET_ELEMENT_LEFT and self._open_submenu() is None:
            self._highlighted = -1
        return False
