"""The context menu, which is also what drops from a menu bar."""

from __future__ import annotations

from bisect import bisect_right
from functools import partial
from itertools import accumulate

from irrpy.core._events import SEvent, SGUIEvent
from irrpy.core._gui_event_enums import EGET_ELEMENT_FOCUSED
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._enums import EGUIA_LOWERRIGHT, EGUIET_CONTEXT_MENU
from irrpy.gui._placement import Edges, Size, centre_of, contains, inset, kept_within, shifted, size_of
from irrpy.gui._skin_enums import (
    EGDC_GRAY_TEXT,
    EGDF_MENU,
    EGDI_CHECK_BOX_CHECKED,
    EGDI_CURSOR_DOWN,
    EGDI_CURSOR_UP,
    EGDI_MENU_MORE,
)
from irrpy.gui.elements.menus._items import Item
from irrpy.gui.elements.menus._steering import MenuSteering
from irrpy.io._registry import stock

_PADDING, _SEPARATOR, _ARROW, _LEAST_WIDTH, _ROW_MARGIN = 3, 7, 14, 100, 4
_SCROLL_MS = 50


@stock("contextMenu")
class IGUIContextMenu(MenuSteering):
    """A choice reports `EGET_MENU_ITEM_SELECTED` from the menu or submenu that holds the item.

    A context menu then reports `EGET_ELEMENT_CLOSED`, as it does when it is dismissed, and stays if that is
    absorbed. It has the size of its items, and is moved as far as it must be to stay on the screen.
    """

    _kind = EGUIET_CONTEXT_MENU
    _skin_font = EGDF_MENU
    _is_overlay = _paints_outside = _has_parts = True
    _starts: tuple[int, ...] = (0,)  # Where each item begins, and the last ends, as of the last layout.
    _scroll = 0

    def setVisible(self, visible: bool) -> None:
        """Show or hide the menu. A context menu that is shown takes the keys until it closes."""
        was_visible = self._visible
        super().setVisible(visible)
        if self._references and self._visible and not was_visible:
            self._request_layout()
            if self._is_overlay and not self._sub_element:
                self._pop_up()

    def _pop_up(self) -> None:
        input = self._environment._input
        self._opened_at, self._release_counts, self._scroll = input._pointer or (0, 0), False, 0
        input.messenger.postpone(partial(input.hand_drag_to, self))
        self._begin()
        input.messenger.run_postponed()

    def _on_news(self, news: SGUIEvent) -> bool:
        is_focused = news.EventType == EGET_ELEMENT_FOCUSED and news.Caller is self
        if is_focused and self._is_overlay and not (self._in_use or self._sub_element):
            self._in_use, self._focus_before = True, news.Element
        return super()._on_news(news)

    def _new_submenu(self, id: int) -> IGUIContextMenu:
        submenu = self._keep(IGUIContextMenu(self._environment, self, id), for_good=False)
        submenu._visible = False
        return submenu

    def _show_as_submenu(self, shown: bool) -> None:
        if shown == self._visible:
            return
        if shown:
            self._scroll, self._chosen = 0, -1
        else:
            self._highlight(-1)
        if self._references:
            self.setVisible(shown)
            self._environment._settle()

    def _row_height(self) -> int:
        return self._skin._row_height(self._font()) + self._skin._px(_ROW_MARGIN)

    def _margin(self) -> int:
        return self._skin._style.border + self._skin._px(_PADDING)

    def _lengths(self) -> list[int]:
        """Return the room that each item takes, in the direction in which they follow one another."""
        row, line = self._row_height(), self._skin._px(_SEPARATOR)
        return [line if item.text is None else row for item in self._items]

    def _measure(self) -> Size:
        font, gutter, margins = self._font(), self._row_height(), 2 * self._margin()
        labels = max((font._width(item.label) for item in self._items), default=0)
        hints = max((font._width(item.hint) + gutter for item in self._items if item.hint), default=0)
        width = max(labels + hints + 2 * gutter + margins, self._skin._px(_LEAST_WIDTH))
        return width, (sum(self._lengths()) or gutter) + margins

    def _fit_content(self) -> None:
        """A menu has the size of its items whatever its rectangle, so `_place` sees to that."""

    def _place(self) -> None:
        if self._is_overlay and self._visible and (parent := self._parent) is not None:
            screen, (x, y) = self._outer_clip(), parent._absolute[:2]
            width, height = map(min, self._measure(), size_of(screen))
            if self._sub_element and isinstance(parent, IGUIContextMenu) and parent._open_submenu() is self:
                edges = parent._submenu_edges((width, height), screen)
            else:
                left, top, _, _ = self._placement.aligned(self._parent_size())
                edges = shifted((0, 0, width, height), x + left, y + top)
            self._put(shifted(kept_within(edges, screen), -x, -y))
        super()._place()

    def _submenu_edges(self, size: Size, screen: Edges) -> Edges:
        """Return where on the screen the lit item's submenu would like to be."""
        (left, top, right, _), (width, height) = self._item_edges(self._highlighted), size
        fits_right, fits_left = right + width <= screen[2], left - width >= screen[0]
        goes_on_left = self._parent is not None and self._sub_element and left < self._parent._absolute[0]
        x = left - width if fits_left and (goes_on_left or not fits_right) else right
        return shifted((0, 0, width, height), x, top - self._margin())

    def _lay_out(self) -> None:
        self._starts = (0, *accumulate(self._lengths()))
        self._scroll = min(self._scroll, self._most_scroll())

    def _view(self) -> Edges:
        """Return where the items show. If they do not all fit, there is an arrow above and below that."""
        view = inset(self._absolute, self._margin(), self._margin())
        return inset(view, 0, self._skin._px(_ARROW)) if self._starts[-1] > size_of(view)[1] else view

    def _most_scroll(self) -> int:
        return max(self._starts[-1] - size_of(self._view())[1], 0)

    def _item_edges(self, index: int) -> Edges:
        (left, top, right, _), (start, end) = self._view(), self._starts[index : index + 2]
        return left, top + start - self._scroll, right, top + end - self._scroll

    def _index_at(self, x: int, y: int) -> int:
        self._environment._settle()
        _, top, _, bottom = self._view()
        index = bisect_right(self._starts, y - top + self._scroll) - 1
        return index if top <= y < bottom and index < len(self._items) else -1

    def _scroll_by(self, rows: float) -> None:
        before = self._scroll
        self._scroll = min(max(before + round(rows * self._row_height()), 0), self._most_scroll())
        if self._scroll != before:
            self._highlight(-1)

    def _reveal(self, index: int) -> None:
        self._environment._settle()
        start, end = self._starts[index : index + 2]
        self._scroll = min(max(self._scroll, end - size_of(self._view())[1]), start, self._most_scroll())

    def _follow_mouse(self, event: SEvent) -> None:
        self._environment._alarms.set(self._scroll_under_pointer, _SCROLL_MS)
        super()._follow_mouse(event)

    def _scroll_under_pointer(self) -> None:
        """Scroll for as long as the pointer rests on an arrow."""
        x, y = self._environment._input._pointer or (0, 0)
        menu = next((each for each in self._menus_downward()[::-1] if contains(each._clip, x, y)), None)
        if menu is not None and menu._is_overlay and menu._is_shown() and menu._most_scroll():
            _, top, _, bottom = menu._view()
            if not top <= y < bottom:
                self._environment._alarms.set(self._scroll_under_pointer, _SCROLL_MS)
                menu._scroll_by(-1 if y < top else 1)

    def _paint(self, painter: Painter) -> None:
        skin, view = self._skin, self._view()
        with painter.clipped(self._outer_clip(), widen=True):
            skin._style.shadow(self._absolute)
        skin.draw3DMenuPane(self, self._absolute, self._clip)
        first, last = (bisect_right(self._starts, self._scroll + y) for y in (0, size_of(view)[1]))
        with painter.clipped(view):
            for index, item in enumerate(self._items[first - 1 : last], first - 1):
                self._paint_item(painter, item, self._item_edges(index), index == self._highlighted)
        if most := self._most_scroll():
            x, half = centre_of(view)[0], skin._px(_ARROW) // 2
            for icon, y, end in (EGDI_CURSOR_UP, view[1] - half, 0), (EGDI_CURSOR_DOWN, view[3] + half, most):
                color = skin._color(EGDC_GRAY_TEXT) if self._scroll == end else self._text_color()
                skin._paint_icon(icon, (x, y), color)

    def _paint_item(self, painter: Painter, item: Item, edges: Edges, lit: bool) -> None:
        skin, font, gutter = self._skin, self._font(), self._row_height()
        if item.text is None:
            skin._style.separator(inset(edges, skin._px(_PADDING), 0))
            return
        grey, ink = skin._color(EGDC_GRAY_TEXT), skin._style.row(edges, lit)
        ink = ink if item.enabled and self._is_active() else grey
        box, y = inset(edges, gutter, 0), centre_of(edges)[1]
        painter.caption(font, item.hint, box, ink if lit else grey, EGUIA_LOWERRIGHT)
        painter.caption(font, item.label, (*box[:2], box[2] - font._width(item.hint), box[3]), ink)
        if item.checked:
            skin._paint_icon(EGDI_CHECK_BOX_CHECKED, (edges[0] + gutter // 2, y), ink)
        if item.submenu is not None:
            skin._paint_icon(EGDI_MENU_MORE, (edges[2] - gutter // 2, y), ink)
