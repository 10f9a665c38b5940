"""The part of IGUIContextMenu that keeps the items."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from irrpy.core._checks import as_bool, as_index, as_whole
from irrpy.gui._arguments import as_caption
from irrpy.gui._element import IGUIElement
from irrpy.gui.elements._control import Control
from irrpy.io._attributes import Attribute, declare

if TYPE_CHECKING:
    from irrpy.gui.elements.menus._context_menu import IGUIContextMenu

_DEEPEST = 32

Row = tuple[int, str | None, int, bool, bool, bool, int | None]
"""Depth, text, command, enabled, checked, auto-checking, and the id of the submenu if there is one."""


@dataclass(slots=True)
class Item:
    text: str | None  # None makes it a separator.
    command: int
    enabled: bool
    checked: bool
    auto_checking: bool
    submenu: IGUIContextMenu | None = None

    @property
    def usable(self) -> bool:
        return self.enabled and self.text is not None

    @property
    def label(self) -> str:
        return (self.text or "").partition("\t")[0]

    @property
    def hint(self) -> str:
        return (self.text or "").partition("\t")[2]


def _check_depths(rows: list[Row]) -> None:
    allowed = 0
    for depth, text, *_, submenu in rows:
        if depth > _DEEPEST:
            raise ValueError(f"the menu item {text!r} is {depth} levels deep, and the limit is {_DEEPEST}")
        if not 0 <= depth <= allowed:
            raise ValueError(f"the menu item {text!r} is {depth} levels deep, where there is no submenu")
        allowed = depth + (submenu is not None)


class MenuItems(Control):
    """A submenu is an inner part of its menu, and its items are saved with those of the outermost."""

    _items: tuple[Item, ...] = ()
    _highlighted = _chosen = -1
    _attributes = declare(
        Attribute(
            [],
            list[Row],
            check=_check_depths,
            get=lambda menu: list(menu._rows()),
            set=lambda menu, rows: menu._set_rows(rows),
            name="items",
        )
    )

    def addItem(
        self,
        text: str | None,
        commandId: int = -1,
        enabled: bool = True,
        hasSubMenu: bool = False,
        checked: bool = False,
        autoChecking: bool = False,
    ) -> int:
        """Add an item and return its index. What follows a tab is shown at the right. None is a separator."""
        return self.insertItem(len(self._items), text, commandId, enabled, hasSubMenu, checked, autoChecking)

    def insertItem(
        self,
        idx: int,
        text: str | None,
        commandId: int = -1,
        enabled: bool = True,
        hasSubMenu: bool = False,
        checked: bool = False,
        autoChecking: bool = False,
    ) -> int:
        """Add an item before the one at `idx`, or last if there is none. Return its index."""
        idx = idx if 0 <= as_whole(idx, "idx") < len(self._items) else len(self._items)
        item = Item(
            None if text is None else as_caption(text, "text"),
            as_whole(commandId, "commandId"),
            as_bool(enabled, "enabled"),
            as_bool(checked, "checked"),
            as_bool(autoChecking, "autoChecking"),
        )
        if as_bool(hasSubMenu, "hasSubMenu"):
            item.submenu = self._new_submenu(item.command)
        self._set_items((*self._items[:idx], item, *self._items[idx:]))
        return int(idx)

    def addSeparator(self) -> None:
        """Add a line, which counts as an item."""
        self.addItem(None)

    def removeItem(self, idx: int) -> None:
        """Remove an item, with its submenu."""
        item = self._item(idx)
        self._set_items(tuple(each for each in self._items if each is not item))
        if item.submenu is not None:
            item.submenu.remove()

    def removeAllItems(self) -> None:
        """Remove every item and submenu."""
        items = self._items
        self._set_items(())
        for item in items:
            if item.submenu is not None:
                item.submenu.remove()

    def removeChild(self, child: IGUIElement) -> None:
        """Take a child out and drop it. If it is a submenu, its item stays as a plain one."""
        for item in self._items:
            if item.submenu is child:
                item.submenu = None
                self._item_changed()
        super().removeChild(child)

    def getItemCount(self) -> int:
        """Return the number of items and separators."""
        return len(self._items)

    def findItemWithCommandId(self, commandId: int, idxStartSearch: int = 0) -> int:
        """Return the index of the first item from `idxStartSearch` on that has a command, or -1."""
        wanted, start = as_whole(commandId, "commandId"), max(as_whole(idxStartSearch, "idxStartSearch"), 0)
        return next((at for at in range(start, len(self._items)) if self._items[at].command == wanted), -1)

    def getSelectedItem(self) -> int:
        """Return the index of the highlighted item, or else of the one just chosen, or else -1."""
        return self._highlighted if self._highlighted >= 0 else self._chosen

    def getSubMenu(self, idx: int) -> IGUIContextMenu | None:
        """Return the menu that an item opens, or None if it was added without `hasSubMenu`."""
        return self._item(idx).submenu

    def getItemText(self, idx: int) -> str:
        """Return an item's text."""
        return self._item(idx).text or ""

    def setItemText(self, idx: int, text: str) -> None:
        """Change an item's text."""
        self._item(idx).text = as_caption(text, "text")
        self._item_changed()

    def getItemCommandId(self, idx: int) -> int:
        """Return the number by which the program knows an item. For the index -1, that is -1."""
        return -1 if idx == -1 else self._item(idx).command

    def setItemCommandId(self, idx: int, id: int) -> None:
        """Set the number by which the program knows an item."""
        self._item(idx).command = as_whole(id, "id")

    def isItemEnabled(self, idx: int) -> bool:
        """Return whether an item can be chosen."""
        return self._item(idx).enabled

    def setItemEnabled(self, idx: int, enabled: bool) -> None:
        """Let an item be chosen, or grey it out."""
        self._item(idx).enabled = as_bool(enabled, "enabled")
        self._set_items(self._items)

    def isItemChecked(self, idx: int) -> bool:
        """Return whether an item has a tick."""
        return self._item(idx).checked

    def setItemChecked(self, idx: int, enabled: bool) -> None:
        """Give an item a tick, or take it away."""
        self._item(idx).checked = as_bool(enabled, "enabled")
        self._repaint()

    def getItemAutoChecking(self, idx: int) -> bool:
        """Return whether choosing an item switches its tick."""
        return self._item(idx).auto_checking

    def setItemAutoChecking(self, idx: int, autoChecking: bool) -> None:
        """Make choosing an item switch its tick, before the report."""
        self._item(idx).auto_checking = as_bool(autoChecking, "autoChecking")

    def _new_submenu(self, id: int) -> IGUIContextMenu:
        raise NotImplementedError

    def _highlight(self, index: int, opens: bool = False) -> None:
        """Light an item, or none. Close the submenus, but for its own if it `opens`."""
        self._highlighted = index
        for at, item in enumerate(self._items):
            if item.submenu is not None and self._references:
                item.submenu._show_as_submenu(opens and at == index)

    def _item(self, idx: int) -> Item:
        return self._items[as_index(idx, len(self._items), "idx")]

    def _set_items(self, items: tuple[Item, ...]) -> None:
        """Take other items. The highlight and the choice stay with theirs."""
        before, places = self._items, {id(item): at for at, item in enumerate(items)}
        lit, self._chosen = (
            places.get(id(before[at]), -1) if at >= 0 else -1 for at in (self._highlighted, self._chosen)
        )
        self._items, was_lit, self._highlighted = items, self._highlighted >= 0, lit
        self._item_changed()
        if was_lit and (lit < 0 or not items[lit].usable):
            self._highlight(-1)

    def _item_changed(self) -> None:
        self._repaint()
        self._content_changed()

    def _rows(self, depth: int = 0) -> Iterator[Row]:
        for item in self._items:
            submenu = item.submenu
            id = None if submenu is None else submenu._id
            yield depth, item.text, item.command, item.enabled, item.checked, item.auto_checking, id
            if submenu is not None:
                yield from submenu._rows(depth + 1)

    def _set_rows(self, rows: list[Row]) -> None:
        self.removeAllItems()
        menus = [cast("IGUIContextMenu", self)]
        for depth, text, command, enabled, checked, auto_checking, id in rows:
            del menus[depth + 1 :]
            index = menus[-1].addItem(text, command, enabled, id is not None, checked, auto_checking)
            if id is not None and (submenu := menus[-1].getSubMenu(index)) is not None:
                submenu.setID(id)
                menus.append(submenu)
