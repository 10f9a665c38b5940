"""The combo box."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from irrpy.core._checks import as_member, as_whole
from irrpy.core._coerce import RectLike
from irrpy.core._event_enums import EMOUSE_INPUT_EVENT as Mouse
from irrpy.core._events import SEvent, SGUIEvent, SKeyInput
from irrpy.core._gui_event_enums import EGET_COMBO_BOX_CHANGED, EGET_ELEMENT_FOCUS_LOST
from irrpy.core._keys import KEY_ESCAPE, KEY_F4, KEY_RETURN, KEY_TAB
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUI_ALIGNMENT, EGUIA_CENTER, EGUIA_UPPERLEFT, EGUIET_COMBO_BOX
from irrpy.gui._placement import Size, inset, shifted
from irrpy.gui._skin_enums import EGDI_DROP_DOWN, EGUI_DEFAULT_COLOR as Color
from irrpy.gui.elements._captioned import CaptionedElement
from irrpy.gui.elements.lists._drop_list import DropList
from irrpy.gui.elements.lists._numbered_rows import as_captions, is_given, is_in
from irrpy.gui.elements.lists._rows import NONE
from irrpy.gui.elements.lists._saved_data import data_from_text, data_to_text
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment

_LEAST_TEXT_WIDTH, _MOST_ROWS = 40, 5


@stock("comboBox")
class IGUIComboBox(CaptionedElement):
    """One item out of a list that opens. A choice of another item reports `EGET_COMBO_BOX_CHANGED`."""

    _kind = EGUIET_COMBO_BOX
    _has_parts = _is_tab_stop = True
    _selected = NONE
    _most_rows = _MOST_ROWS
    _alignment = EGUIA_UPPERLEFT, EGUIA_CENTER
    _is_held = False  # The press that opened the list, which may go on to an item.
    _undeclared = ("text",)
    _attributes = declare(
        accessed("items", [], list[tuple[str, str]], get="_saved_items", set="_load_items"),
        accessed("selected", NONE),
        accessed("maxSelectionRows", _MOST_ROWS),
        accessed(
            "textAlignment", _alignment, tuple[EGUI_ALIGNMENT, EGUI_ALIGNMENT], get="_alignment", set="_align"
        ),
    )

    def __init__(
        self,
        environment: IGUIEnvironment,
        parent: IGUIElement | None,
        id: int = -1,
        rectangle: RectLike | None = None,
    ) -> None:
        super().__init__(environment, parent, id, rectangle)
        self._list = self._keep(DropList(environment, self, -1, (0, 0, 1, 1)))
        self._list._box = self
        self._data: list[Any] = []

    def getItemCount(self) -> int:
        """Return the number of items."""
        return len(self._data)

    def getItem(self, idx: int) -> str | None:
        """Return an item's text, or None if there is no such item."""
        return self._list.getListItem(as_whole(idx, "idx"))

    def getItemData(self, idx: int) -> Any:
        """Return the data that an item was added with, or 0 if there is no such item."""
        return self._data[idx] if is_in(self._data, idx, "idx") else 0

    def getIndexForItemData(self, data: Any) -> int:
        """Return the first item whose data is equal to this, or -1."""
        return self._data.index(data) if data in self._data else NONE

    def getText(self) -> str:
        """Return the text of the selected item. With none, return what `setText` gave to show instead."""
        return self._text if (text := self.getItem(self._selected)) is None else text

    def addItem(self, text: str, data: Any = 0) -> int:
        """Add an item with any data, and return its number. If none is selected, the first now is."""
        index = self._list.addItem(text)
        self._data.append(data)
        self._items_added()
        return index

    def addItems(self, texts: Iterable[str]) -> None:
        """Add many items, whose data is 0, in much less time than one by one."""
        if captions := as_captions(texts, "texts"):
            self._list.addItems(captions)
            self._data += [0] * len(captions)
            self._items_added()

    def removeItem(self, idx: int) -> None:
        """Take an item out."""
        if is_given(self._data, idx, "idx"):
            self._list._selected = self._selected
            self._list.removeItem(idx)
            del self._data[idx]
            self._selected = self._list._selected
            self._items_changed()

    def clear(self) -> None:
        """Take all items out."""
        self._list.clear()
        self._data, self._selected = [], NONE
        self._items_changed()

    def getSelected(self) -> int:
        """Return the number of the selected item, or -1."""
        return self._selected

    def setSelected(self, idx: int) -> None:
        """Select an item, or with -1 none, without a report. Any other number changes nothing."""
        if is_in(self._data, idx, "idx") or idx == NONE:
            self._selected = int(idx)
            self._list.setSelected(self._selected)

    def getMaxSelectionRows(self) -> int:
        """Return how many items the open list shows before it scrolls."""
        return self._most_rows

    def setMaxSelectionRows(self, max: int) -> None:
        """Set how many items the open list shows before it scrolls."""
        if as_whole(max, "max") < 0:
            raise ValueError(f"max must not be negative, and is {max}")
        self._most_rows = int(max)
        self._request_layout()

    def setTextAlignment(self, horizontal: EGUI_ALIGNMENT, vertical: EGUI_ALIGNMENT) -> None:
        """Say where the selected item's text stands in the box."""
        across = as_member(horizontal, EGUI_ALIGNMENT, "horizontal")
        self._alignment = across, as_member(vertical, EGUI_ALIGNMENT, "vertical")

    def _align(self, alignment: tuple[EGUI_ALIGNMENT, EGUI_ALIGNMENT]) -> None:
        self.setTextAlignment(*alignment)

    @property
    def _saved_items(self) -> list[tuple[str, str]]:
        return list(zip(self._list._texts_from(0), map(data_to_text, self._data), strict=True))

    def _load_items(self, items: list[tuple[str, str]]) -> None:
        data = [data_from_text(each) for _, each in items]
        self.clear()
        self.addItems(text for text, _ in items)
        self._data, self._selected = data, NONE

    def _items_added(self) -> None:
        self._selected = max(self._selected, 0)
        self._items_changed()

    def _items_changed(self) -> None:
        self._repaint()
        self._content_changed()
        if not self._data:
            self._list.setVisible(False)

    def _measure(self) -> Size:
        skin, font = self._skin, self._font()
        text = max(self._list._widest_text(), font._width(self._text), skin._px(_LEAST_TEXT_WIDTH))
        rim = 2 * (self._list._rim() + self._list._padding())
        return text + rim + skin._row_height(font), skin._control_height(font)

    def _lay_out(self) -> None:
        if self._list._visible:
            place = self._list._place_beside(self._absolute, self._most_rows)
            self._list._put(shifted(place, -self._absolute[0], -self._absolute[1]))
            self._list._repaint()  # It has this box's font.

    def _paint(self, painter: Painter) -> None:
        skin, active, is_open = self._skin, self._is_active(), self._list._visible
        ground = skin._color(Color.EGDC_EDITABLE if active else Color.EGDC_GRAY_EDITABLE)
        skin.draw3DSunkenPane(self, ground, False, True, self._absolute)
        left, top, right, bottom = inset(self._absolute, skin._style.border, skin._style.border)
        arrow = max(right - skin._row_height(self._font()), left), top, right, bottom
        symbol = skin._color(Color.EGDC_WINDOW_SYMBOL if active else Color.EGDC_GRAY_WINDOW_SYMBOL)
        skin._style.inner_button(arrow, EGDI_DROP_DOWN, symbol, False, is_open and self._is_held)
        box = self._absolute[0] + self._list._rim() + self._list._padding(), top, arrow[0], bottom
        ink = skin._color(Color.EGDC_GRAY_TEXT) if self._selected == NONE else self._text_color()
        painter.caption(self._font(), self.getText(), box, ink, *self._alignment)

    def _toggle(self) -> None:
        self._list.setSelected(self._selected)
        self._request_layout()
        self._list.setVisible(bool(self._data) and not self._list._visible)

    def _choose(self, row: int) -> None:
        self._list.setVisible(False)
        if row != self._selected and 0 <= row < len(self._data) and self._references:
            self._selected = row
            self._report(EGET_COMBO_BOX_CHANGED)

    def _on_news(self, news: SGUIEvent) -> bool:
        if news.EventType == EGET_ELEMENT_FOCUS_LOST and news.Caller is self:
            self._list.setVisible(False)
        return False

    def _on_mouse(self, event: SEvent) -> bool:
        mouse, is_open = event.MouseInput, self._list._visible
        row = self._list._row_at(int(mouse.X), int(mouse.Y)) if is_open else NONE
        match mouse.Event:
            case Mouse.EMIE_LMOUSE_PRESSED_DOWN:
                self._is_held = True
                self._toggle()
            case Mouse.EMIE_MOUSE_MOVED if self._is_held:
                if row != NONE:
                    self._list._pick(row)
            case Mouse.EMIE_LMOUSE_LEFT_UP:
                self._is_held = False
                if row != NONE and not event._forced:
                    self._choose(row)
            case Mouse.EMIE_MOUSE_WHEEL if is_open:
                self._list._on_mouse(event)
            case Mouse.EMIE_MOUSE_WHEEL if self._has_focus_within() and mouse.Wheel:
                self._choose(self._selected + (1 if mouse.Wheel < 0 else -1))
            case other:
                return other in (Mouse.EMIE_LMOUSE_DOUBLE_CLICK, Mouse.EMIE_LMOUSE_TRIPLE_CLICK)
        return True

    def _on_key(self, event: SEvent) -> bool:
        key = event.KeyInput
        return key.PressedDown and (self._key_while_open if self._list._visible else self._key_while_closed)(
            key
        )

    def _key_while_open(self, key: SKeyInput) -> bool:
        if key.Key == KEY_ESCAPE:
            self._list.setVisible(False)
        elif key.Key in (KEY_TAB, KEY_F4) or self._list._activates(key):
            if not key.AutoRepeat:
                self._choose(self._list._selected)
            return key.Key != KEY_TAB
        else:
            return self._list._key_down(key)
        return True

    def _key_while_closed(self, key: SKeyInput) -> bool:
        if key.Key == KEY_F4 or (self._list._activates(key) and key.Key != KEY_RETURN):
            if not key.AutoRepeat:
                self._toggle()
            return True
        row = self._list._row_for_key(key, self._selected, max(self._most_rows - 1, 1))
        if row is not None:
            self._choose(row)
        return row is not None
