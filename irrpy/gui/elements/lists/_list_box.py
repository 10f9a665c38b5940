"""The list box."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from operator import attrgetter

from irrpy.core._checks import as_bool, as_whole
from irrpy.core._gui_event_enums import EGET_LISTBOX_CHANGED, EGET_LISTBOX_SELECTED_AGAIN
from irrpy.core._rect import recti
from irrpy.gui._arguments import as_caption, as_key, exchange
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._enums import EGUIET_LIST_BOX
from irrpy.gui._placement import centre_of, inset
from irrpy.gui._skin_enums import EGDI_COUNT, EGUI_DEFAULT_COLOR as Color, EGUI_DEFAULT_ICON
from irrpy.gui._skins._sprites import SKIN_BANK_NAME
from irrpy.gui._sprite_bank import IGUISpriteBank
from irrpy.gui.elements.lists._enums import EGUI_LISTBOX_COLOR
from irrpy.gui.elements.lists._numbered_rows import NumberedRows, as_captions, is_given, is_in
from irrpy.gui.elements.lists._rows import NONE
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock
from irrpy.video._color import ColorLike, SColor, as_argb

_AGAIN_MS = 500
_SKIN_COLORS = Color.EGDC_BUTTON_TEXT, Color.EGDC_HIGH_LIGHT_TEXT, Color.EGDC_ICON, Color.EGDC_ICON_HIGH_LIGHT

Colors = tuple[int | None, int | None, int | None, int | None]
"""By `EGUI_LISTBOX_COLOR`. None leaves one to the skin."""

_NO_COLORS: Colors = None, None, None, None


@dataclass(slots=True)
class _Item:
    text: str
    icon: int = NONE
    colors: Colors = _NO_COLORS
    stock_icon: EGUI_DEFAULT_ICON | None = None


@stock("listBox")
class IGUIListBox(NumberedRows):
    """Lines of text, of which one may be selected.

    A click or a key reports `EGET_LISTBOX_CHANGED`. A double click, Enter or Space reports
    `EGET_LISTBOX_SELECTED_AGAIN`.
    """

    _kind = EGUIET_LIST_BOX
    _changed_event, _again_event = EGET_LISTBOX_CHANGED, EGET_LISTBOX_SELECTED_AGAIN
    _auto_scrolls = True
    _item_height = 0
    _bank: IGUISpriteBank | None = None
    _has_icons = False
    _click_time: int | None = None
    _attributes = declare(
        accessed("autoScroll", True, get="isAutoScrollEnabled", set="setAutoScrollEnabled"),
        accessed("itemHeight", 0, get="_item_height"),
        accessed("spriteBank", None, IGUISpriteBank, get="_bank"),
        accessed("items", [], list[tuple[str, int, Colors]], get="_saved_items", set="_load_items"),
        accessed("selected", NONE),
    )

    @cached_property
    def _items(self) -> list[_Item]:
        return []

    def getItemCount(self) -> int:
        """Return the number of items."""
        return len(self._items)

    def getListItem(self, id: int) -> str | None:
        """Return an item's text, or None if there is no such item."""
        return self._items[id].text if is_in(self._items, id, "id") else None

    def getIcon(self, index: int) -> int:
        """Return the number of an item's sprite, or -1."""
        return self._items[index].icon if is_in(self._items, index, "index") else NONE

    def addItem(self, text: str, icon: int = -1) -> int:
        """Add an item at the end, with a sprite of the sprite bank, and return its number."""
        return self.insertItem(len(self._items), text, icon)

    def addItems(self, texts: Iterable[str]) -> None:
        """Add many items at the end, in much less time than one by one."""
        self._items.extend(map(_Item, as_captions(texts, "texts")))
        self._rows_changed()

    def insertItem(self, index: int, text: str, icon: int = -1) -> int:
        """Add an item before another, or at the end if there is no such item. Return its number."""
        index = as_whole(index, "index") if is_in(self._items, index, "index") else len(self._items)
        self._items.insert(index, _Item(as_caption(text, "text"), self._noted_icon(icon)))
        self._row_inserted(index)
        return index

    def setItem(self, index: int, text: str, icon: int = -1) -> None:
        """Change an item's text and sprite."""
        if is_given(self._items, index, "index"):
            item = self._items[index]
            item.text, item.icon = as_caption(text, "text"), self._noted_icon(icon)
            self._repaint()

    def removeItem(self, index: int) -> None:
        """Take an item out."""
        if is_given(self._items, index, "index"):
            del self._items[index]
            self._row_removed(index)

    def swapItems(self, index1: int, index2: int) -> None:
        """Let two items change places."""
        items = self._items
        if is_given(items, index1, "index1") and is_given(items, index2, "index2"):
            items[index1], items[index2] = items[index2], items[index1]
            self._rows_swapped(int(index1), int(index2))

    def clear(self) -> None:
        """Take all items out."""
        self._items.clear()
        self._has_icons = False
        self._rows_cleared()

    def setSelected(self, index: int | str | None) -> None:
        """Select an item by its number or its text, without a report. With no such item, select none."""
        if index is None or isinstance(index, str):
            index = next((row for row, item in enumerate(self._items) if item.text == index), NONE)
        self._select(index)
        self._click_time = None
        if self._auto_scrolls:
            self._scroll_to(self._selected_row)

    def getItemAt(self, xpos: int, ypos: int) -> int:
        """Return the item that shows at a point of the screen, or -1."""
        return self._row_at(xpos, ypos)

    def getItemRect(self, index: int) -> recti | None:
        """Return where an item is on the screen, even if that is out of view."""
        self._environment._settle()
        return recti(*self._row_edges(index)) if is_in(self._items, index, "index") else None

    def scrollToItem(self, index: int) -> None:
        """Scroll no more than it takes to show an item."""
        if is_given(self._items, index, "index"):
            self._scroll_to(lambda: int(index))

    def isAutoScrollEnabled(self) -> bool:
        """Return whether `setSelected` scrolls to the item."""
        return self._auto_scrolls

    def setAutoScrollEnabled(self, scroll: bool) -> None:
        """Let `setSelected` scroll to the item, as it does at first, or not."""
        self._auto_scrolls = as_bool(scroll, "scroll")

    def setItemHeight(self, height: int) -> None:
        """Set the height of all items in pixels. With 0 it follows the font."""
        self._item_height = max(as_whole(height, "height"), 0)
        self._content_changed()

    def setSpriteBank(self, bank: IGUISpriteBank | None) -> None:
        """Set where the items' icons come from. None, as at first, stands for the skin's bank."""
        self._bank = exchange(self._bank, bank, IGUISpriteBank, "bank")

    def getItemDefaultColor(self, colorType: EGUI_LISTBOX_COLOR) -> SColor:
        """Return the skin's colour for a part of the items."""
        return self._skin.getColor(_SKIN_COLORS[as_key(colorType, EGUI_LISTBOX_COLOR, "colorType")])

    def setItemOverrideColor(
        self,
        index: int,
        colorType: EGUI_LISTBOX_COLOR | ColorLike | None = None,
        color: ColorLike | None = None,
    ) -> None:
        """Give an item its own colour: `(index, color)` for all parts, or `(index, colorType, color)`."""
        part, color = (None, colorType) if color is None else (colorType, color)
        if isinstance(color, EGUI_LISTBOX_COLOR):
            raise TypeError(f"a color must follow {color.name}")
        self._override(index, part, as_argb(color, "color"))

    def clearItemOverrideColor(self, index: int, colorType: EGUI_LISTBOX_COLOR | None = None) -> None:
        """Leave one of an item's colours to the skin again, or all of them."""
        self._override(index, colorType, None)

    def hasItemOverrideColor(self, index: int, colorType: EGUI_LISTBOX_COLOR) -> bool:
        """Return whether a part of an item has a colour of its own."""
        return self._override_of(index, colorType) is not None

    def getItemOverrideColor(self, index: int, colorType: EGUI_LISTBOX_COLOR) -> SColor:
        """Return the colour given by `setItemOverrideColor`, or else transparent black."""
        return SColor(self._override_of(index, colorType) or 0)

    def _override_of(self, index: int, color_type: EGUI_LISTBOX_COLOR) -> int | None:
        part = as_key(color_type, EGUI_LISTBOX_COLOR, "colorType")
        return self._items[index].colors[part] if is_in(self._items, index, "index") else None

    def _override(self, index: int, color_type: object, color: int | None) -> None:
        part = None if color_type is None else as_key(color_type, EGUI_LISTBOX_COLOR, "colorType")
        if is_given(self._items, index, "index"):
            item = self._items[index]
            a, b, c, d = (color if part in (None, at) else old for at, old in enumerate(item.colors))
            item.colors = a, b, c, d
            self._repaint()

    def _noted_icon(self, icon: int) -> int:
        if (icon := max(as_whole(icon, "icon"), NONE)) != NONE:
            self._has_icons = True
        return icon

    def _set_stock_icon(self, index: int, icon: EGUI_DEFAULT_ICON) -> None:
        self._items[index].stock_icon, self._has_icons = icon, True
        self._repaint()

    @property
    def _saved_items(self) -> list[tuple[str, int, Colors]]:
        return [(item.text, item.icon, item.colors) for item in self._items]

    def _load_items(self, items: list[tuple[str, int, Colors]]) -> None:
        self.clear()
        self._items.extend(_Item(text, self._noted_icon(icon), colors) for text, icon, colors in items)

    def _line_length(self) -> int:
        return self._item_height or super()._line_length()

    def _row_count(self) -> int:
        return len(self._items)

    def _texts_from(self, row: int) -> Iterable[str]:
        return map(attrgetter("text"), islice(self._items, row, None))

    def _click(self, row: int) -> None:
        now, before = self._environment._alarms.now(), self._click_time
        again = row == self._selected and before is not None and 0 <= now - before < _AGAIN_MS
        self._click_time = None if again else now
        self._activate(row) if again else self._pick(row)

    def _paint_rows(self, painter: Painter, rows: range) -> None:
        font, padding, active = self._font(), self._padding(), self._is_active()
        for row in rows:
            item, edges, marked = self._items[row], self._row_edges(row), row == self._marked_row()
            ink = self._paint_ground(row, edges, marked)
            lit = marked and self._looks_focused()
            icon_ink = ink if self._has_skin_icon(item) else self._skin._color(_SKIN_COLORS[2 + lit])
            text_color, icon_color = item.colors[marked::2] if active else (None, None)
            left, top, right, bottom = inset(edges, padding, 0)
            if self._has_icons:
                box = left, top, left + self._line_length(), bottom
                self._paint_icon(
                    painter, item, centre_of(box), icon_ink if icon_color is None else icon_color
                )
                left = box[2] + padding // 2
            painter.caption(
                font, item.text, (left, top, right, bottom), ink if text_color is None else text_color
            )

    def _has_skin_icon(self, item: _Item) -> bool:
        """A skin's own icons are masks, which take the colour of the text. Other sprites have their own."""
        bank = self._bank or self._skin._bank
        return item.stock_icon is not None or (
            item.icon < EGDI_COUNT and (not bank or bank._name == SKIN_BANK_NAME)
        )

    def _paint_icon(self, painter: Painter, item: _Item, centre: tuple[int, int], color: int) -> None:
        if item.stock_icon is not None:
            self._skin._paint_icon(item.stock_icon, centre, color)
        elif item.icon != NONE and (bank := self._bank or self._skin.getSpriteBank()) is not None:
            bank._paint(painter, item.icon, centre, color)

    def _free(self) -> None:
        self.setSpriteBank(None)
        super()._free()
