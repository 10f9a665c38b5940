"""The column that scrolls."""

from irrpy.core._events import SEvent, SGUIEvent
from irrpy.core._gui_event_enums import EGET_ELEMENT_FOCUSED
from irrpy.core._reference import live
from irrpy.gui._element import IGUIElement
from irrpy.gui._element._geometry import ElementGeometry
from irrpy.gui._enums import EGUIET_SCROLL_AREA
from irrpy.gui._placement import Edges, Size, inset, overlap, shifted, size_of
from irrpy.gui._skin_enums import EGDS_SCROLLBAR_SIZE
from irrpy.gui.elements.containers._lines import IGUIColumn
from irrpy.gui.elements.lists._scrolling import ScrollingView
from irrpy.io._registry import stock

_MOST_ROWS_WANTED = 16


@stock("scrollArea")
class IGUIScrollArea(ScrollingView, IGUIColumn):
    """A column that scrolls when its children need more height, or their least width is more than it has.

    It follows the wheel, and shows the element that gets the focus.
    """

    _kind = EGUIET_SCROLL_AREA

    def scrollTo(self, element: IGUIElement) -> None:
        """Scroll no more than it takes to show an element that is anywhere in the area."""
        if not self.isMyChild(live(element, IGUIElement, "element")):
            raise ValueError("element must be in this scroll area")
        self._environment._settle()
        edges = inset(element._absolute, -self._margin(), -self._margin())
        for axis, origin in enumerate(self._origin()):
            self._reveal(axis, edges[axis] - origin, edges[axis + 2] - origin)

    def _room(self) -> Edges:
        return self._absolute

    def _content_size(self, view: Size) -> Size:
        width = max(view[0], self._plan().least_size[0] + 2 * self._margin())
        return width, max(view[1], super()._height_for(width))

    def _inside(self) -> Edges:
        (x, y), size = self._origin(), self._content_size(size_of(self._view))
        content = shifted((0, 0, *size), x - self._absolute[0], y - self._absolute[1])
        return inset(content, self._margin(), self._margin())

    def _lay_out(self) -> None:
        for bar in self._bars:
            if bar._parent is None:  # The program has emptied the area by removing every child.
                self._adopt(bar)
        ScrollingView._lay_out(self)
        IGUIColumn._lay_out(self)
        self._memory.moved.update((id(bar), bar) for bar in self._bars)

    def _scrolled(self) -> None:
        self._request_layout()

    def _clip_for(self, child: ElementGeometry) -> Edges:
        return self._clip if child._sub_element else overlap(self._clip, self._view)

    def _measure(self) -> Size:
        width = super()._measure()[0]
        return width + self._skin.getSize(EGDS_SCROLLBAR_SIZE), self._height_for(width)

    def _height_for(self, width: int) -> int:
        return min(super()._height_for(width), _MOST_ROWS_WANTED * self._line_length())

    def _least_size(self) -> Size:
        return self._placement.min_size

    def _on_mouse(self, event: SEvent) -> bool:
        return ScrollingView._on_mouse(self, event) or IGUIColumn._on_mouse(self, event)

    def _on_news(self, news: SGUIEvent) -> bool:
        caller, is_clicked = news.Caller, bool(self._environment._input._awaited_releases)
        # What is being clicked must stay under the pointer.
        if news.EventType == EGET_ELEMENT_FOCUSED and caller and self.isMyChild(caller) and not is_clicked:
            self.scrollTo(caller)
        return super()._on_news(news)
