"""Menus that show commands, and follow their states."""

from collections.abc import Callable, Mapping

import irrpy as irr
from irrpy import gui
from irrpy.apps.edit._commands import Menu
from irrpy.apps.edit._shortcuts import Command


class MenuBar:
    """Fills the bar, and pop-up menus too. `perform` gets the command that is chosen."""

    def __init__(
        self, bar: gui.IGUIContextMenu, menus: Mapping[str, Menu], perform: Callable[[Command], None]
    ) -> None:
        self._bar, self._perform = bar, perform
        self._contents: dict[gui.IGUIElement, Menu] = {}
        self._shown: dict[Command, tuple[str, bool, bool]] = {}
        self._menus = {title: _add_submenu(bar, title) for title in menus}
        for title, items in menus.items():
            self.refill(title, items)

    def refill(self, title: str, items: Menu) -> None:
        """Give one of the bar's menus other items."""
        self._menus[title].removeAllItems()
        self._fill(self._menus[title], items)

    def pop_up(self, items: Menu, below: gui.IGUIElement | None = None) -> None:
        """Open a menu at the pointer, or below an element."""
        area = None
        if below is not None:
            left, _, _, bottom = below.getAbsolutePosition()
            area = left, bottom, left + 1, bottom + 1
        self._fill(self._bar.Environment.addContextMenu(area), items)

    def update(self) -> None:
        """Bring the menu that is open up to date."""
        for menu in self._menus.values():
            if menu.isVisible():
                for index, item in enumerate(self._contents[menu]):
                    if isinstance(item, Command) and (state := item.state()) != self._shown.get(item):
                        self._shown[item] = state
                        _show(menu, index, item)

    def on_event(self, event: irr.SEvent) -> bool:
        """Perform a chosen item."""
        menu = event.GUIEvent.Caller
        if event.EventType != irr.EET_GUI_EVENT or event.GUIEvent.EventType != gui.EGET_MENU_ITEM_SELECTED:
            return False
        if not isinstance(menu, gui.IGUIContextMenu) or menu not in self._contents:
            return False
        if isinstance(item := self._contents[menu][menu.getSelectedItem()], Command):
            self._perform(item)
        return True

    def _fill(self, menu: gui.IGUIContextMenu, items: Menu) -> None:
        self._contents = {each: old for each, old in self._contents.items() if each.getReferenceCount()}
        self._contents[menu] = items
        for item in items:
            if item is None:
                menu.addSeparator()
            elif isinstance(item, Command):
                menu.addItem(_text(item.name, item))
            else:
                self._fill(_add_submenu(menu, item[0]), item[1])


def _add_submenu(menu: gui.IGUIContextMenu, title: str) -> gui.IGUIContextMenu:
    submenu = menu.getSubMenu(menu.addItem(title, hasSubMenu=True))
    assert submenu is not None
    return submenu


def _text(name: str, command: Command) -> str:
    return f"{name}\t{command.keys.partition(' or ')[0]}".rstrip()


def _show(menu: gui.IGUIContextMenu, index: int, command: Command) -> None:
    name, is_enabled, is_on = command.state()
    menu.setItemText(index, _text(name, command))
    menu.setItemEnabled(index, is_enabled)
    menu.setItemChecked(index, is_on)
