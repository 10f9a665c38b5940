"""The window."""

from __future__ import annotations

from irrpy.core._event_enums import EMIE_LMOUSE_DOUBLE_CLICK
from irrpy.core._events import SEvent, SGUIEvent
from irrpy.core._gui_event_enums import EGET_BUTTON_CLICKED, EGET_ELEMENT_CLOSED, EGET_ELEMENT_FOCUSED
from irrpy.core._keys import KEY_F4
from irrpy.core._rect import recti
from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUIET_WINDOW
from irrpy.gui._placement import Edges, Size, centre_of, contains, kept_within, shifted, size_of
from irrpy.gui.elements.windows._content import content_size
from irrpy.gui.elements.windows._title_bar import TitleBar, TitleButton
from irrpy.io._registry import stock


@stock("window")
class IGUIWindow(TitleBar):
    """A panel with a title bar. Its children's rectangles count from its corner, not from the client area.

    The close button, or Ctrl+F4, reports `EGET_ELEMENT_CLOSED`, and removes it unless that is absorbed.
    """

    _kind = EGUIET_WINDOW
    _is_tab_group = _is_own_stop = _centres_itself = True
    _last_focus: IGUIElement | None = None

    def getClientRect(self) -> recti:
        """Return the area inside the frame and below the title bar, measured from the window's corner."""
        self._environment._settle()
        return recti(*self._client_edges())

    def _measure(self) -> Size:
        (width, height), border = self._measure_content(), self._skin._style.border
        title = self._font()._width(self.getText()) + 2 * self._title_indent() + self._title_size()[0]
        return max(width + border, title * self._title_bar), height + border

    def _measure_content(self) -> Size:
        """Return how far the content reaches from the window's corner."""
        return content_size(self)

    def _child_changed(self, child: IGUIElement) -> None:
        if self._placement.asked_size is None or child in self._buttons:
            self._content_changed()

    def _go_to_edges(self, edges: Edges) -> None:
        self._centres_itself &= self._is_arranged()
        super()._go_to_edges(edges)

    def _fit_content(self) -> None:
        super()._fit_content()
        if self._centres_itself and self._parent is not None:
            (x, y), (width, height) = centre_of((0, 0, *size_of(self._parent._absolute))), self._size()
            edges = shifted((0, 0, width, height), x - width // 2, y - height // 2)
            self._put(kept_within(edges, self._reach()))

    def _can_close(self) -> bool:
        return self._close._takes_input()

    def _ask_to_close(self) -> None:
        if not self._environment._input.messenger.announce(EGET_ELEMENT_CLOSED, self, start=self._parent):
            self.remove()

    def _on_press_within(self) -> None:
        parent = self._parent
        if parent is not None and not self._is_arranged() and parent._children[-1] is not self:
            parent.bringToFront(self)

    def _on_focus_within(self, focus: IGUIElement) -> None:
        # A menu only borrows the focus, and so does the window while it is rolled up.
        if focus._takes_focus and self._folded_by is not self._minimize:
            self._last_focus = focus

    def _focus_for_press(self, x: int, y: int) -> IGUIElement:
        """A press on the ground of the current window leaves a field. Any other goes back to it."""
        on_ground = contains(shifted(self._client_edges(), *self._absolute[:2]), x, y)
        return (
            self
            if self._is_current() and on_ground and not self._sides_at(x, y)
            else self._focus_to_restore()
        )

    def _focus_to_restore(self) -> IGUIElement:
        last = self._last_focus
        if last is None or self._folded_by is self._minimize:
            return self
        return last if last._takes_input() and self in last._lineage() else self

    def _on_news(self, news: SGUIEvent) -> bool:
        caller = news.Caller
        if news.EventType == EGET_ELEMENT_FOCUSED:
            self._on_press_within()
            if self._folded_by is self._minimize and caller is not self:
                self._fold(None)
        elif news.EventType == EGET_BUTTON_CLICKED and caller is self._close:
            self._ask_to_close()
            return True
        elif news.EventType == EGET_BUTTON_CLICKED and caller in self._buttons:
            assert isinstance(caller, TitleButton)
            self._fold(None if caller is self._folded_by else caller)
            if self._references and self._environment._input.attention.focus is self:
                self._environment._input.attention.move_focus(self._focus_to_restore())
        return False

    def _on_mouse(self, event: SEvent) -> bool:
        mouse = event.MouseInput
        on_title = self._title_bar and self._absolute[1] + self._title_size()[1] > mouse.Y
        if mouse.Event == EMIE_LMOUSE_DOUBLE_CLICK and on_title and self._maximize._takes_input():
            self._grip = None
            self._maximize._click()
            return True
        return super()._on_mouse(event)

    def _on_key(self, event: SEvent) -> bool:
        key = event.KeyInput
        if closes := key.Key == KEY_F4 and key.Control and key.PressedDown and self._can_close():
            self._ask_to_close()
        return closes
