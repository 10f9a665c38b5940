"""The part of IGUIEditBox that places, scrolls and paints its text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._coerce import RectLike
from irrpy.core._events import SGUIEvent
from irrpy.core._gui_event_enums import EGET_ELEMENT_FOCUSED
from irrpy.gui._cursor_enums import ECI_IBEAM, ECURSOR_ICON
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUI_ALIGNMENT, EGUIA_CENTER, EGUIA_UPPERLEFT
from irrpy.gui._placement import Edges, Size, aligned_offset, inset, size_of
from irrpy.gui._skin_enums import (
    EGDC_EDITABLE,
    EGDC_FOCUSED_EDITABLE,
    EGDC_GRAY_EDITABLE,
    EGDC_GRAY_TEXT,
    EGDC_HIGH_LIGHT,
    EGDC_HIGH_LIGHT_TEXT,
    EGDS_SCROLLBAR_SIZE,
    EGDS_TEXT_DISTANCE_X,
    EGDS_TEXT_DISTANCE_Y,
)
from irrpy.gui._skins._style import faded
from irrpy.gui.elements._colored_text import ColoredText
from irrpy.gui.elements.fields._boundaries import character_step
from irrpy.gui.elements.fields._text_layout import TextLayout
from irrpy.gui.elements.fields._text_model import TextModel
from irrpy.gui.elements.lists._scrolling import ScrollingView

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment

_BLINK_MS = 530
_PREFERRED_COLUMNS, _PREFERRED_ROWS = 20, 5


def paint_field(element: IGUIElement, background: bool, border: bool, editable: bool = True) -> None:
    """Paint the ground and the edge of an edit box or a spin box."""
    skin = element._environment._skin
    lively = EGDC_FOCUSED_EDITABLE if editable and element._has_focus_within() else EGDC_EDITABLE
    color = skin._color(lively if element._is_active() else EGDC_GRAY_EDITABLE)
    if border:
        skin.draw3DSunkenPane(element, color, False, background, element._absolute, element._clip)
    elif background:
        skin.draw2DRectangle(element, color, element._absolute, element._clip)


class TextView(ScrollingView, ColoredText):
    """Shows a `TextModel`. Its geometry is current after `environment._settle()`."""

    _border = _background = _auto_scroll = True
    _multi_line = _word_wrap = _read_only = False
    _password_char = _placeholder = ""
    _horizontal = EGUIA_UPPERLEFT
    _vertical: EGUI_ALIGNMENT | None = None
    _caret_is_lit = True
    _caret_clings = False  # To the end of a wrapped row, which is the same index as the start of the next.
    _seeks_caret = _seeks_end = False  # The next layout scrolls there.
    _layout_style = -1

    def __init__(
        self,
        environment: IGUIEnvironment,
        parent: IGUIElement | None,
        id: int = -1,
        rectangle: RectLike | None = None,
    ) -> None:
        self._model = TextModel()
        super().__init__(environment, parent, id, rectangle)
        self._layout = TextLayout(self._font())

    def _on_news(self, news: SGUIEvent) -> bool:
        if news.EventType == EGET_ELEMENT_FOCUSED and news.Caller is self:
            self._wake_caret()
        return super()._on_news(news)

    def _pointer_icon(self, x: int, y: int) -> ECURSOR_ICON | None:
        return ECI_IBEAM

    def _is_focused(self) -> bool:
        """A spin box keeps the focus for its edit box."""
        focus = self._environment._input.attention.focus
        return focus is self or (focus is not None and focus is self._parent and not self._takes_focus)

    def _wake_caret(self) -> None:
        self._caret_is_lit = True
        self._environment._alarms.set(self._blink, _BLINK_MS)
        self._repaint()

    def _blink(self) -> None:
        if self._is_focused():
            self._caret_is_lit = not self._caret_is_lit
            self._environment._alarms.set(self._blink, _BLINK_MS)

    def _has_rows(self) -> bool:
        return (self._multi_line or self._word_wrap) and not self._password_char

    def _wraps(self) -> bool:
        return self._word_wrap and self._has_rows()

    def _shown_text(self) -> str:
        if self._password_char:
            return self._password_char * len(self._text)
        return self._text if self._has_rows() else self._text.replace("\n", " ").replace("\r", " ")

    def _line_length(self) -> int:
        return max(self._font()._line_step(), 1)

    def _measure(self) -> Size:
        font, rows = self._font(), _PREFERRED_ROWS if self._has_rows() else 1
        width = font._width("0") * _PREFERRED_COLUMNS + 2 * (self._margins()[0] + self._skin._style.border)
        return width, self._skin._control_height(font) + (rows - 1) * self._line_length()

    def _margins(self) -> Size:
        """Return the space between the border and the text."""
        skin, air = self._skin, self._line_length() // 6
        x, y = air + skin.getSize(EGDS_TEXT_DISTANCE_X), air + skin.getSize(EGDS_TEXT_DISTANCE_Y)
        return x * self._border, y * (self._border and self._has_rows())

    def _room(self) -> Edges:
        return super()._room() if self._border else self._absolute

    def _text_box(self, view: Edges | None = None) -> Edges:
        """Return the view less its margins, and less the room for a caret after the last character."""
        left, top, right, bottom = inset(view or self._view, *self._margins())
        return left, top, right - self._skin._px(1), bottom

    def _overflow(self, view: Edges | None = None) -> Size:
        """Return by how much the text is wider and higher than its box. Less than 0 is spare room."""
        width, height = size_of(self._text_box(view))
        return self._layout.width - width, self._layout.row_count * self._line_length() - height

    def _content_size(self, view: Size) -> Size:
        extra_x, extra_y = self._overflow((0, 0, *view))
        return view[0] + extra_x, view[1] + extra_y * (self._layout.row_count > 1)

    def _lay_out(self) -> None:
        if self._layout.font is not self._font() or self._layout_style != self._environment._style:
            self._layout, self._layout_style = TextLayout(self._font()), self._environment._style
        bar, thickness = self._bars[1], self._skin.getSize(EGDS_SCROLLBAR_SIZE)
        is_tall = self._has_rows() and size_of(self._absolute)[1] >= 2 * thickness
        self._allows_bars = is_tall and not self._wraps(), is_tall
        # The text is wrapped as if the bar stayed as it is, so that a long one is not wrapped twice.
        for had_bar in bar._visible, not bar._visible:
            room = max(size_of(self._text_box(self._room()))[0] - thickness * had_bar, 1)
            self._layout.update(self._shown_text(), room if self._wraps() else None)
            super()._lay_out()
            if bar._visible == had_bar:
                break
        if self._seeks_end:
            bar.setPos(bar._max)
        if self._seeks_caret:
            self._reveal_caret()
        self._seeks_caret = self._seeks_end = False
        self._repaint()

    def _reveal_caret(self) -> None:
        caret = inset(self._caret_edges(), *(-margin for margin in self._margins()))
        for axis, origin in enumerate(self._origin()):
            self._reveal(axis, caret[axis] - origin, caret[axis + 2] - origin)

    def _row_origin(self, row: int) -> tuple[int, int]:
        """Return the point of the screen at which a row begins."""
        (left, top, right, _), (extra_x, extra_y) = self._text_box(), self._overflow()
        spare_x = right - left + max(extra_x, 0) - self._layout.row_width(row)
        spare_y = -extra_y if self._layout.row_count == 1 else max(-extra_y, 0)
        vertical = self._vertical
        if vertical is None:
            vertical = EGUIA_UPPERLEFT if self._has_rows() else EGUIA_CENTER
        x = left + aligned_offset(self._horizontal, spare_x) - self._bars[0]._pos
        return x, top + aligned_offset(vertical, spare_y) + row * self._line_length() - self._bars[1]._pos

    def _row_at(self, y: int) -> int:
        return min(max((y - self._row_origin(0)[1]) // self._line_length(), 0), self._layout.row_count - 1)

    def _caret_row(self) -> int:
        return self._layout.row_of(self._model.caret, self._caret_clings)

    def _caret_edges(self) -> Edges:
        x, y = self._row_origin(row := self._caret_row())
        x += self._layout.x_of(row, self._model.caret)
        if self._wraps():  # Blanks may hang over the edge.
            x = min(x, self._text_box()[2])
        return x, y, x + self._skin._px(1), y + self._line_length()

    def _paint(self, painter: Painter) -> None:
        paint_field(self, self._background, self._border, not self._read_only)
        color = self._text_color()
        left, _, right, _ = self._text_box()
        with painter.clipped(self._view):
            if not self._text:
                y, grey = self._row_origin(0)[1], self._skin._color(EGDC_GRAY_TEXT)
                box = left, y, right, y + self._line_length()
                painter.caption(self._font(), self._placeholder, box, grey, self._horizontal)
            for row in range(self._row_at(painter.clip[1]), self._row_at(painter.clip[3]) + 1):
                self._paint_row(painter, row, color)
            if self._caret_is_lit and self._is_focused():
                painter.fill(self._caret_edges(), color)

    def _paint_row(self, painter: Painter, row: int, color: int) -> None:
        layout, skin, (x, y) = self._layout, self._skin, self._row_origin(row)
        left, top, right, bottom = painter.clip
        first = layout.index_before(row, left - x)
        last = min(character_step(layout.text, layout.index_before(row, right - x), 1), layout.span(row)[1])
        stretches = [(left, right, color)]
        if marked := self._marked_stretch(row):
            start, end = (min(max(x + edge, left), right) for edge in marked)
            mark, accent = (start, y, end, y + self._line_length()), skin._color(EGDC_HIGH_LIGHT)
            if self._is_focused():
                painter.fill(mark, accent)
                ink = skin._color(EGDC_HIGH_LIGHT_TEXT)
                stretches = [(left, start, color), (start, end, ink), (end, right, color)]
            elif self._has_rows():  # A form that was tabbed through would have a mark in every field.
                painter.fill(mark, faded(accent, 0.3))
        for start, end, ink in stretches:
            with painter.clipped((start, top, end, bottom)):
                layout.font._paint(painter, layout.text[first:last], x + layout.x_of(row, first), y, ink)

    def _marked_stretch(self, row: int) -> tuple[int, int] | None:
        """Return from which x to which a row is selected. A line end looks like a space."""
        layout, (start, end), (low, high) = self._layout, self._layout.span(row), self._model.selection
        if low == high or low > end or high <= start:
            return None
        line_end = layout.font._width(" ") if high > end and layout.row_of(end) == row else 0
        return layout.x_of(row, max(low, start)), layout.x_of(row, min(high, end)) + line_end
