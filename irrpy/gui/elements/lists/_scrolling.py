"""The base of elements that show a part of something larger."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._coerce import RectLike
from irrpy.core._event_enums import EMIE_MOUSE_WHEEL
from irrpy.core._events import SEvent, SGUIEvent
from irrpy.core._gui_event_enums import EGET_SCROLL_BAR_CHANGED
from irrpy.gui._element import IGUIElement
from irrpy.gui._placement import Edges, Size, inset, shifted, size_of
from irrpy.gui._skin_enums import EGDS_SCROLLBAR_SIZE
from irrpy.gui.elements._captioned import CaptionedElement
from irrpy.gui.elements.lists._scroll_bar import IGUIScrollBar

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment

_LINES_A_NOTCH = 3


class ScrollingView(CaptionedElement):
    """A view with the wheel, and with scroll bars that come when they are needed.

    A subclass gives `_content_size`, and paints from `_origin()`, clipped to `_view`. The bars hold the
    position, in pixels.
    """

    _has_parts = True
    _allows_bars = True, True  # The horizontal one, and the vertical one.
    _view: Edges = (0, 0, 0, 0)  # On the screen: `_room()` less the bars.

    def __init__(
        self,
        environment: IGUIEnvironment,
        parent: IGUIElement | None,
        id: int = -1,
        rectangle: RectLike | None = None,
    ) -> None:
        super().__init__(environment, parent, id, rectangle)
        self._bars = self._new_bar(horizontal=True), self._new_bar(horizontal=False)

    def getHorizontalScrollBar(self) -> IGUIScrollBar:
        """Return the bar whose position is how many pixels the view is scrolled to the right."""
        self._environment._settle()
        return self._bars[0]

    def getVerticalScrollBar(self) -> IGUIScrollBar:
        """Return the bar whose position is how many pixels the view is scrolled down."""
        self._environment._settle()
        return self._bars[1]

    def _content_size(self, view: Size) -> Size:
        """Return the size of all that there is to show in a view of this size."""
        raise NotImplementedError

    def _room(self) -> Edges:
        """Return the part of the screen that the view and its bars share."""
        return inset(self._absolute, self._skin._style.border, self._skin._style.border)

    def _line_length(self) -> int:
        """Return how far an arrow of a bar scrolls."""
        return self._skin._row_height(self._font())

    def _scrolled(self) -> None:
        """Hear that the position has changed."""
        self._repaint()

    def _origin(self) -> tuple[int, int]:
        """Return where on the screen the content's upper left corner is."""
        return self._view[0] - self._bars[0]._pos, self._view[1] - self._bars[1]._pos

    def _scroll_by(self, x: int, y: int) -> None:
        for bar, distance in zip(self._bars, (x, y), strict=True):
            bar.setPos(bar._pos + distance)

    def _reveal(self, axis: int, start: int, end: int) -> None:
        """Scroll no more than it takes to show a stretch of the content, or else its start."""
        bar = self._bars[axis]
        bar.setPos(min(max(bar._pos, end - size_of(self._view)[axis]), start))

    def _new_bar(self, horizontal: bool) -> IGUIScrollBar:
        bar = self._keep(IGUIScrollBar(self._environment, self, -1, (0, 0, 1, 1)))
        bar._horizontal, bar._on_move = horizontal, self._scrolled
        bar._visible = bar._takes_focus = bar._is_tab_stop = False
        return bar

    def _lay_out(self) -> None:
        left, top, right, bottom = room = self._room()
        thickness = self._skin.getSize(EGDS_SCROLLBAR_SIZE)
        shown = [False, False]
        while True:  # One bar may take the room that makes the other necessary.
            x, y = max(right - thickness * shown[1], left), max(bottom - thickness * shown[0], top)
            page = x - left, y - top
            content = self._content_size(page)
            needed = [shown[n] or (self._allows_bars[n] and content[n] > page[n]) for n in (0, 1)]
            if needed == shown:
                break
            shown = needed
        self._view = *room[:2], x, y
        places = (left, y, x, bottom), (x, top, right, y)
        for axis, bar in enumerate(self._bars):
            bar._put(shifted(places[axis], -self._absolute[0], -self._absolute[1]))
            bar._show(content[axis], page[axis], bar._pos)
            bar.setSmallStep(self._line_length())
            bar.setVisible(shown[axis])

    def _on_mouse(self, event: SEvent) -> bool:
        mouse, (across, down) = event.MouseInput, self._bars
        if mouse.Event != EMIE_MOUSE_WHEEL:
            return False
        bar = across if mouse.Shift or across._is_hot() or not down._max else down
        bar.setPos(bar._pos - round(mouse.Wheel * _LINES_A_NOTCH * self._line_length()))
        # With nothing to scroll, it leaves the wheel to a view around it, but never to the camera.
        return bar._max > 0 or not any(isinstance(each, ScrollingView) for each in self._lineage()[1:])

    def _on_news(self, news: SGUIEvent) -> bool:
        return news.EventType == EGET_SCROLL_BAR_CHANGED and news.Caller in self._bars
