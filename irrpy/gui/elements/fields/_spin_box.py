"""The spin box."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from irrpy.core._checks import as_finite, as_whole
from irrpy.core._coerce import RectLike, as_float
from irrpy.core._event_enums import EMOUSE_INPUT_EVENT as Mouse
from irrpy.core._events import SEvent, SGUIEvent
from irrpy.core._gui_event_enums import EGUI_EVENT_TYPE as News
from irrpy.core._keys import KEY_DOWN, KEY_ESCAPE, KEY_NEXT, KEY_PRIOR, KEY_UP
from irrpy.gui._arguments import as_caption
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUIET_SPIN_BOX
from irrpy.gui._placement import Edges, Size, contains, inset, size_of
from irrpy.gui._skin_enums import (
    EGDC_GRAY_WINDOW_SYMBOL,
    EGDC_WINDOW_SYMBOL,
    EGDI_SMALL_CURSOR_DOWN,
    EGDI_SMALL_CURSOR_UP,
    EGDS_SCROLLBAR_SIZE,
    EGDS_TEXT_DISTANCE_X,
)
from irrpy.gui.elements._control import Control
from irrpy.gui.elements.fields._edit_box import IGUIEditBox
from irrpy.gui.elements.fields._numbers import parsed, stepped, written
from irrpy.gui.elements.fields._text_view import paint_field
from irrpy.gui.elements.windows._content import UNPLACED
from irrpy.io._attributes import accessed, declare, stored
from irrpy.io._registry import stock

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment

_FLOAT32_MAX = 3.4028234663852886e38
_STEPS_OF_KEY = {KEY_UP: 1, KEY_DOWN: -1, KEY_PRIOR: 10, KEY_NEXT: -10}
_EDIT_NEWS = News.EGET_EDITBOX_ENTER, News.EGET_EDITBOX_CHANGED, News.EGET_EDITBOX_MARKING_CHANGED
_FIRST_REPEAT_MS, _REPEAT_MS = 400, 50
_MOST_PLACES = 20
_PREFERRED_DIGITS = 7


@stock("spinBox")
class IGUISpinBox(Control):
    """A number to type or to step. When the user changes its value, it reports `EGET_SPINBOX_CHANGED`.

    Typed text counts on Enter and when the focus leaves. Text that is no number gives way to the old value.
    """

    _kind = EGUIET_SPIN_BOX
    _has_parts = _is_tab_stop = _border = True
    _value, _step, _places = 0.0, 1.0, -1
    _min, _max = -_FLOAT32_MAX, _FLOAT32_MAX
    _hot_arrow = _held_arrow = 0  # 1 is the upper, and -1 the lower.
    _wheel = 0.0  # A touchpad turns it by parts of a notch.
    _attributes = declare(
        stored("drawBorder", "_border", True),
        accessed("decimalPlaces", -1, get="_places"),
        accessed("min", _min, set="_set_min"),
        accessed("max", _max, set="_set_max"),
        accessed("stepSize", 1.0),
        accessed("value", 0.0),
    )

    def __init__(
        self,
        environment: IGUIEnvironment,
        parent: IGUIElement | None,
        id: int = -1,
        rectangle: RectLike | None = None,
    ) -> None:
        super().__init__(environment, parent, id, rectangle)
        self._edit = edit = self._keep(IGUIEditBox(environment, self, -1, UNPLACED))
        edit._takes_focus = edit._is_tab_stop = edit._border = edit._background = False
        self.setValue(0)

    def getEditBox(self) -> IGUIEditBox:
        """Return the inner edit box, to set its font, colour or alignment."""
        return self._edit

    def getValue(self) -> float:
        """Return the value. While the user types a number, it is that number, within the range."""
        typed = None if self.getText() == self._text else parsed(self.getText())
        return self._value if typed is None else self._allowed(typed)

    def setValue(self, val: float) -> None:
        """Set the value, rounded to the decimal places and kept within the range."""
        self._value = self._allowed(as_finite(val, "val"))
        self._text = written(self._value, self._places)
        self._edit.setText(self._text)

    def getText(self) -> str:
        """Return the text in the box."""
        return self._edit.getText()

    def setText(self, text: str) -> None:
        """Set the value from a text. One that is no number gives 0."""
        self.setValue(parsed(as_caption(text, "text")) or 0)

    def setRange(self, min: float, max: float) -> None:
        """Set the least and the greatest value, in either order. An infinite one is no limit."""
        limits = as_float(min, "min"), as_float(max, "max")
        if any(map(math.isnan, limits)):
            raise ValueError(f"min and max must be numbers, not {min} and {max}")
        value = self.getValue()
        self._min, self._max = sorted(math.copysign(_FLOAT32_MAX, n) if math.isinf(n) else n for n in limits)
        self.setValue(value)

    def getMin(self) -> float:
        """Return the least value."""
        return self._min

    def getMax(self) -> float:
        """Return the greatest value."""
        return self._max

    def setStepSize(self, step: float = 1.0) -> None:
        """Set what an arrow or a notch of the wheel adds. Page Up and Page Down take ten steps."""
        self._step = as_finite(step, "step")

    def getStepSize(self) -> float:
        """Return what an arrow adds."""
        return self._step

    def setDecimalPlaces(self, places: int) -> None:
        """Round the value to so many places, or with -1, as at first, show as many as it needs."""
        if not -1 <= as_whole(places, "places") <= _MOST_PLACES:
            raise ValueError(f"places must be from 0 to {_MOST_PLACES}, or -1, not {places}")
        value, self._places = self.getValue(), int(places)
        self.setValue(value)

    def _set_min(self, least: float) -> None:
        self.setRange(least, max(least, self._max))

    def _set_max(self, most: float) -> None:
        self.setRange(min(most, self._min), most)

    def _allowed(self, value: float) -> float:
        value = min(max(value, self._min), self._max)
        if self._places >= 0:
            value = round(value, self._places)
            if not self._min <= value <= self._max:  # The limit has more places: take the next value inside.
                value = round(value + math.copysign(10**-self._places, self._min - value), self._places)
        return min(max(value, self._min), self._max) + 0.0  # which makes -0.0 plain

    def _commit(self, steps: int = 0) -> None:
        """Take the typed text, and step from there."""
        if steps and self._edit.isReadOnly():
            return
        before, value = self._value, stepped(self.getValue(), self._step, steps)
        self.setValue(min(max(value, self._min), self._max))
        if steps:
            self._edit.setSelection(0, len(self._text))
        if self._value != before:
            self._report(News.EGET_SPINBOX_CHANGED)

    def _on_tabbed_to(self) -> None:
        self._edit._on_tabbed_to()

    def _on_news(self, news: SGUIEvent) -> bool:
        kind = news.EventType
        if news.Caller is not self and news.Caller is not self._edit:
            return False
        if kind == News.EGET_ELEMENT_LEFT:
            self._hot_arrow = 0
        elif kind in (News.EGET_ELEMENT_FOCUSED, News.EGET_ELEMENT_FOCUS_LOST):
            self._edit._wake_caret()
        if kind in (News.EGET_EDITBOX_ENTER, News.EGET_ELEMENT_FOCUS_LOST):
            self._commit()
        return kind in _EDIT_NEWS

    def _on_key(self, event: SEvent) -> bool:
        key = event.KeyInput
        if key.PressedDown and key.Key in _STEPS_OF_KEY and not key.Control:
            self._commit(_STEPS_OF_KEY[key.Key])
            return True
        if key.PressedDown and key.Key == KEY_ESCAPE:
            self.setValue(self._value)
        return self._environment.hasFocus(self) and self._edit._on_key(event)

    def _on_mouse(self, event: SEvent) -> bool:
        mouse = event.MouseInput
        self._hot_arrow = next((way for way in (1, -1) if contains(self._arrow(way), mouse.X, mouse.Y)), 0)
        if mouse.Event == Mouse.EMIE_MOUSE_WHEEL and self._has_focus_within():
            self._wheel, notches = math.modf(self._wheel + mouse.Wheel)
            if notches:
                self._commit(int(notches))
            return True
        if mouse.Event == Mouse.EMIE_LMOUSE_PRESSED_DOWN:
            self._held_arrow = self._hot_arrow
            self._repeat(_FIRST_REPEAT_MS)
            return True
        if mouse.Event == Mouse.EMIE_LMOUSE_LEFT_UP:
            self._held_arrow = 0
        return mouse.Event in (Mouse.EMIE_LMOUSE_DOUBLE_CLICK, Mouse.EMIE_LMOUSE_TRIPLE_CLICK)

    def _repeat(self, delay: int = _REPEAT_MS) -> None:
        if self._held_arrow:
            self._environment._alarms.set(self._repeat, delay)
            if self._held_arrow == self._hot_arrow:
                self._commit(self._held_arrow)

    def _arrow(self, way: int) -> Edges:
        border = self._skin._style.border * self._border
        left, top, right, bottom = inset(self._absolute, border, border)
        left, middle = max(right - self._skin.getSize(EGDS_SCROLLBAR_SIZE), left), (top + bottom) // 2
        return (left, top, right, middle) if way > 0 else (left, middle, right, bottom)

    def _indent(self) -> int:
        """Return where the text starts, which is where it does in an edit box."""
        padding = (
            self._skin._style.border
            + self._edit._line_length() // 6
            + self._skin.getSize(EGDS_TEXT_DISTANCE_X)
        )
        return padding * self._border

    def _measure(self) -> Size:
        font, skin = self._edit.getActiveFont(), self._skin
        width = font._width("0") * _PREFERRED_DIGITS + 2 * self._indent() + skin.getSize(EGDS_SCROLLBAR_SIZE)
        return width, skin._control_height(font)

    def _lay_out(self) -> None:
        border, height = self._skin._style.border * self._border, size_of(self._absolute)[1]
        self._edit._put((self._indent(), border, self._arrow(1)[0] - self._absolute[0], height - border))

    def _paint(self, painter: Painter) -> None:
        skin = self._skin
        paint_field(self, True, self._border)
        for way, icon, limit in (1, EGDI_SMALL_CURSOR_UP, self._max), (-1, EGDI_SMALL_CURSOR_DOWN, self._min):
            usable = self._is_active() and self._value != limit
            color = skin._color(EGDC_WINDOW_SYMBOL if usable else EGDC_GRAY_WINDOW_SYMBOL)
            hot = usable and self._hot_arrow == way
            skin._style.inner_button(self._arrow(way), icon, color, hot, hot and self._held_arrow == way)
