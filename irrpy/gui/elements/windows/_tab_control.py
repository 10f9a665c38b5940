"""The tab control."""

from __future__ import annotations

from irrpy.core._checks import as_bool, as_index, as_whole
from irrpy.core._event_enums import EMIE_LMOUSE_PRESSED_DOWN, EMIE_MOUSE_WHEEL
from irrpy.core._events import SEvent, SGUIEvent
from irrpy.core._gui_event_enums import (
    EGET_BUTTON_CLICKED,
    EGET_ELEMENT_FOCUSED,
    EGET_ELEMENT_LEFT,
    EGET_TAB_CHANGED,
)
from irrpy.core._keys import KEY_END, KEY_HOME, KEY_LEFT, KEY_NEXT, KEY_PRIOR, KEY_RIGHT
from irrpy.core._reference import live
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUIA_UPPERLEFT, EGUIET_TAB_CONTROL
from irrpy.gui._placement import Edges, Size, contains, inset, size_of
from irrpy.gui.elements.windows._tab import IGUITab
from irrpy.gui.elements.windows._tab_row import TabRow
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock


@stock("tabControl")
class IGUITabControl(TabRow):
    """Pages, of which one shows. Another page, by the user or `setActiveTab`, reports `EGET_TAB_CHANGED`.

    The cursor keys turn the pages while it has the focus, and Ctrl with a page key does so from within.
    """

    _kind = EGUIET_TAB_CONTROL
    _is_tab_stop = _arranges_children = _border = True
    _background = False
    _revealed: IGUITab | None = None  # The page whose tab was last scrolled into view.
    _attributes = declare(
        accessed("drawBackground", False, get="_background"), accessed("drawBorder", True, get="_border")
    )

    def addTab(self, caption: str, id: int = -1) -> IGUITab:
        """Add a page after the others. The first is the active one."""
        return self._environment._add(IGUITab, self, id, None, caption)

    def insertTab(self, idx: int, caption: str, id: int = -1) -> IGUITab:
        """Add a page at an index, from 0 to the number of pages. The active page stays the same."""
        later = self._pages()[as_index(idx, self.getTabCount() + 1, "idx") :]
        page = self.addTab(caption, id)
        if later:
            self._reorder(page, self._children.index(later[0]))
        return page

    def removeTab(self, idx: int) -> None:
        """Remove a page. If it was the active one, its neighbour takes over, without a report."""
        self._pages()[as_index(idx, self.getTabCount(), "idx")].remove()

    def clear(self) -> None:
        """Remove every page."""
        for page in sorted(self._pages(), key=lambda page: page._visible):
            page.remove()

    def getTabCount(self) -> int:
        """Return the number of pages."""
        return len(self._pages())

    def getTab(self, idx: int) -> IGUITab | None:
        """Return the page at an index, or None if there is none."""
        pages = self._pages()
        return pages[idx] if 0 <= as_whole(idx, "idx") < len(pages) else None

    def getActiveTab(self) -> int:
        """Return the index of the page that shows, or -1."""
        return next((index for index, page in enumerate(self._pages()) if page._visible), -1)

    def setActiveTab(self, idx: int | IGUITab) -> bool:
        """Show a page, given as its index or as itself. Return whether there is such a page."""
        page = live(idx, IGUITab, "idx") if isinstance(idx, IGUIElement) else self.getTab(idx)
        if page is None or page._parent is not self:
            return False
        if not page._visible:
            attention = self._environment._input.attention
            had_focus = attention.focus is not None and self in attention.focus._lineage()
            page.setVisible(True)
            if had_focus and attention.focus is None:
                attention.move_focus(self)
            if self._references:
                self._report(EGET_TAB_CHANGED)
        return True

    def setDrawBackground(self, draw: bool) -> None:
        """Fill the ground of the pages, or leave it clear."""
        self._background = as_bool(draw, "draw")

    def setDrawBorder(self, draw: bool) -> None:
        """Draw a frame around the pages, or only a line by the tabs."""
        self._border = as_bool(draw, "draw")
        self._content_changed()

    def removeChild(self, child: IGUIElement) -> None:
        """Take a child out and drop it. If it is the active page, its neighbour takes over."""
        pages = self._pages()
        if child in pages[:-1] and child._visible:
            pages[pages.index(child) + 1]._visible = True
        elif child in pages[1:] and child._visible:
            pages[-2]._visible = True
        super().removeChild(child)

    def _adopt(self, child: IGUIElement) -> None:
        if isinstance(child, IGUITab) and any(page._visible and page is not child for page in self._pages()):
            child._visible = False
        super()._adopt(child)

    def _child_changed(self, child: IGUIElement) -> None:
        self._repaint()
        self._content_changed()

    def _page_edges(self) -> Edges:
        (width, height), tabs = size_of(self._absolute), self.getTabHeight()
        page = (0, tabs, width, height) if self._side == EGUIA_UPPERLEFT else (0, 0, width, height - tabs)
        return inset(page, self._frame(), self._frame())

    def _frame(self) -> int:
        return self._skin._style.border * self._border

    def _measure(self) -> Size:
        sizes, frames = [page.getPreferredSize() for page in self._pages()], 2 * self._frame()
        width = max([sum(self._widths()), *(size.Width + frames for size in sizes)])
        return width, max((size.Height for size in sizes), default=0) + frames + self.getTabHeight()

    def _lay_out(self) -> None:
        super()._lay_out()
        pages, edges, active = self._pages(), self._page_edges(), self.getActiveTab()
        for page in pages:
            page._put(edges)
        if active >= 0 and pages[active] is not self._revealed:
            self._revealed = pages[active]
            self._first = min(max(self._first, self._first_that_shows(active)), active)
            super()._lay_out()

    def _paint(self, painter: Painter) -> None:
        self._skin.draw3DTabBody(
            self, self._border, self._background, self._absolute, self._clip, self.getTabHeight(), self._side
        )
        super()._paint(painter)

    def _on_news(self, news: SGUIEvent) -> bool:
        if news.EventType == EGET_ELEMENT_LEFT and news.Caller is self:
            self._hot = -1
        elif news.EventType == EGET_BUTTON_CLICKED and news.Caller in self._arrows:
            self._scroll_to(self._first + (-1 if news.Caller is self._arrows[0] else 1))
        return news.Caller in self._arrows and news.EventType > EGET_ELEMENT_FOCUSED

    def _on_mouse(self, event: SEvent) -> bool:
        mouse = event.MouseInput
        self._hot = self.getTabAt(int(mouse.X), int(mouse.Y))
        on_row = contains(self._row(), mouse.X, mouse.Y)
        if mouse.Event == EMIE_MOUSE_WHEEL and on_row and self._overflows():
            self._scroll_to(self._first - round(mouse.Wheel))
        elif mouse.Event == EMIE_LMOUSE_PRESSED_DOWN and self._hot >= 0:
            if self._pages()[self._hot]._enabled:
                self.setActiveTab(self._hot)
        else:
            # What else is on it is the window's, and must not reach the scene through a filled page.
            is_alone = all(each._passive for each in self._lineage()[1:])
            return is_alone and (self._hot >= 0 if on_row else self._background)
        return True

    def _on_key(self, event: SEvent) -> bool:
        key, active = event.KeyInput, self.getActiveTab()
        if key.Control:
            moves = {KEY_NEXT: (active, 1), KEY_PRIOR: (active, -1)}
        elif self._has_focus_within():
            moves = {KEY_RIGHT: (active, 1), KEY_LEFT: (active, -1), KEY_HOME: (-1, 1), KEY_END: (0, -1)}
        else:
            return False
        if key.Key not in moves or not key.PressedDown:
            return False
        (start, step), pages = moves[key.Key], self._pages()
        turn = (pages[(start + step * distance) % len(pages)] for distance in range(1, len(pages) + 1))
        if (page := next((page for page in turn if page._enabled), None)) is not None:
            self.setActiveTab(page)
        return True
