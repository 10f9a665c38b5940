"""The part of IGUITabControl that places and paints the row of tabs."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from itertools import accumulate
from typing import TYPE_CHECKING

from irrpy.core._checks import as_member, as_whole
from irrpy.core._coerce import RectLike
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUI_ALIGNMENT, EGUIA_CENTER, EGUIA_LOWERRIGHT, EGUIA_UPPERLEFT
from irrpy.gui._placement import Edges, contains, inset, shifted, size_of
from irrpy.gui._skin_enums import (
    EGDC_GRAY_TEXT,
    EGDI_CURSOR_LEFT,
    EGDI_CURSOR_RIGHT,
    EGDS_BUTTON_HEIGHT,
    EGDS_WINDOW_BUTTON_WIDTH,
)
from irrpy.gui.elements._control import Control
from irrpy.gui.elements.windows._content import UNPLACED
from irrpy.gui.elements.windows._icon_button import IconButton
from irrpy.gui.elements.windows._tab import IGUITab
from irrpy.io._attributes import accessed, declare
from irrpy.video._color import as_argb

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment

_EXTRA_WIDTH, _GAP = 20, 2


class TabRow(Control):
    """Tabs that do not all fit are scrolled by two buttons at the right."""

    _has_parts = True
    _tab_height: int | None = None
    _extra_width: int | None = None
    _max_width = _first = 0
    _side = EGUIA_UPPERLEFT
    _starts: tuple[int, ...] = (0,)  # Where each tab begins, and the last ends, as of the last layout.
    _hot = -1
    _attributes = declare(
        accessed("tabHeight", None, int | None, get="_tab_height"),
        accessed("tabExtraWidth", None, int | None, get="_extra_width"),
        accessed("tabMaxWidth", 0),
        accessed("tabVerticalAlignment", EGUIA_UPPERLEFT),
    )

    def __init__(
        self,
        environment: IGUIEnvironment,
        parent: IGUIElement | None,
        id: int = -1,
        rectangle: RectLike | None = None,
    ) -> None:
        super().__init__(environment, parent, id, rectangle)
        self._arrows = tuple(self._keep(IconButton(environment, self, -1, UNPLACED)) for _ in range(2))
        for arrow, icon in zip(self._arrows, (EGDI_CURSOR_LEFT, EGDI_CURSOR_RIGHT), strict=True):
            arrow._icon, arrow._visible = icon, False

    def getTabHeight(self) -> int:
        """Return the height of the row of tabs."""
        if self._tab_height is not None:
            return self._tab_height
        return max(self._skin.getSize(EGDS_BUTTON_HEIGHT), self._skin._control_height(self._font())) + _GAP

    def setTabHeight(self, height: int | None) -> None:
        """Set the height of the row of tabs. None leaves it to the skin."""
        self._tab_height = None if height is None else max(as_whole(height, "height"), 0)
        self._content_changed()

    def getTabExtraWidth(self) -> int:
        """Return how much wider a tab is than its caption."""
        return self._skin._px(_EXTRA_WIDTH) if self._extra_width is None else self._extra_width

    def setTabExtraWidth(self, extraWidth: int | None) -> None:
        """Set how much wider a tab is than its caption. None is 20, at the skin's scale."""
        self._extra_width = None if extraWidth is None else max(as_whole(extraWidth, "extraWidth"), 0)
        self._content_changed()

    def getTabMaxWidth(self) -> int:
        """Return the greatest width of a tab, where 0 is no limit."""
        return self._max_width

    def setTabMaxWidth(self, width: int) -> None:
        """Set the greatest width of a tab, where 0 is no limit. A longer caption ends in an ellipsis."""
        self._max_width = max(as_whole(width, "width"), 0)
        self._content_changed()

    def getTabVerticalAlignment(self) -> EGUI_ALIGNMENT:
        """Return `EGUIA_UPPERLEFT` if the tabs are above the pages, and `EGUIA_LOWERRIGHT` if below."""
        return self._side

    def setTabVerticalAlignment(self, alignment: EGUI_ALIGNMENT) -> None:
        """Put the tabs above the pages with `EGUIA_UPPERLEFT`, or below them with `EGUIA_LOWERRIGHT`."""
        if (side := as_member(alignment, EGUI_ALIGNMENT, "alignment")) > EGUIA_LOWERRIGHT:
            raise ValueError(f"alignment must be EGUIA_UPPERLEFT or EGUIA_LOWERRIGHT, not {side.name}")
        self._side = side
        self._content_changed()

    def getTabAt(self, xpos: int, ypos: int) -> int:
        """Return the index of the tab at a point of the screen, or -1."""
        self._environment._settle()
        view = self._view()
        if not contains(view, as_whole(xpos, "xpos"), as_whole(ypos, "ypos")):
            return -1
        index = bisect_right(self._starts, xpos - view[0] + self._starts[self._first]) - 1
        return index if index < len(self._starts) - 1 else -1

    def _pages(self) -> list[IGUITab]:
        return [each for each in self._children if isinstance(each, IGUITab)]

    def _widths(self) -> list[int]:
        font, extra = self._font(), self.getTabExtraWidth()
        widths = (font._width(page._text) + extra for page in self._pages())
        return [min(width, self._max_width or width) for width in widths]

    def _row(self) -> Edges:
        (left, top, right, bottom), height = self._absolute, self.getTabHeight()
        return (
            (left, top, right, top + height)
            if self._side == EGUIA_UPPERLEFT
            else (left, bottom - height, right, bottom)
        )

    def _overflows(self) -> bool:
        return len(self._starts) > 2 and self._starts[-1] > size_of(self._absolute)[0]

    def _arrow_size(self) -> int:
        return self._skin.getSize(EGDS_WINDOW_BUTTON_WIDTH) + self._skin._px(_GAP)

    def _view(self) -> Edges:
        """Return the part of the row that the arrows leave."""
        left, top, right, bottom = self._row()
        return left, top, right - 2 * self._arrow_size() * self._overflows(), bottom

    def _first_that_shows(self, index: int) -> int:
        """Return the least `_first` with which all of a tab is in view."""
        return max(
            min(bisect_left(self._starts, self._starts[index + 1] - size_of(self._view())[0]), index), 0
        )

    def _scroll_to(self, first: int) -> None:
        self._first = max(first, 0)
        self._request_layout()

    def _lay_out(self) -> None:
        self._starts = (0, *accumulate(self._widths()))
        most = self._first_that_shows(len(self._starts) - 2)
        self._first = min(self._first, most)
        _, top, x, bottom = shifted(self._view(), -self._absolute[0], -self._absolute[1])
        side = self._arrow_size()
        y = (top + bottom - side) // 2
        for arrow, enabled in zip(self._arrows, (self._first > 0, self._first < most), strict=True):
            arrow._put((x, y, x + side, y + side))
            arrow._visible, arrow._enabled, x = self._overflows(), enabled, x + side
        self._restack()

    def _paint(self, painter: Painter) -> None:
        skin, view = self._skin, self._view()
        left, gap = view[0] - self._starts[self._first], skin._px(_GAP)
        tabs = zip(self._pages(), self._starts, self._starts[1:], strict=False)
        with painter.clipped(view):
            # The active tab comes last, since some styles let it overlap the others.
            for index, (page, start, end) in sorted(enumerate(tabs), key=lambda tab: tab[1][0]._visible):
                if index >= self._first and left + start < view[2]:
                    right = min(left + end, view[2]) if index == self._first else left + end
                    edges = left + start, view[1], right, view[3]
                    box, enabled = inset(edges, gap, 2 * gap), page._is_active()
                    skin.draw3DTabButton(self, page._visible, edges, painter.clip, self._side)
                    skin._style.flat_button(box, index == self._hot and enabled and not page._visible, False)
                    ink = as_argb(page.getTextColor(), "ink") if enabled else skin._color(EGDC_GRAY_TEXT)
                    painter.caption(self._font(), page._text, box, ink, EGUIA_CENTER)
                    if page._visible and self._has_focus_within():
                        skin._style.focus_mark(box)
