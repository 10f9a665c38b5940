"""The colour dialog."""

from __future__ import annotations

import colorsys
import re
from typing import TYPE_CHECKING

from irrpy.core._coerce import RectLike
from irrpy.core._events import SGUIEvent
from irrpy.core._gui_event_enums import EGUI_EVENT_TYPE as News
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import EGUIET_COLOR_SELECT_DIALOG
from irrpy.gui._placement import Size
from irrpy.gui._skin_enums import EGDT_MSG_BOX_CANCEL, EGDT_MSG_BOX_OK
from irrpy.gui.elements.fields._color_pads import OPAQUE, AlphaBar, HueBar, ShadePad, Swatch, rgb_of
from irrpy.gui.elements.fields._edit_box import IGUIEditBox
from irrpy.gui.elements.fields._spin_box import IGUISpinBox
from irrpy.gui.elements.windows._content import UNPLACED
from irrpy.gui.elements.windows._dialog import Dialog
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock
from irrpy.video._color import ColorLike, SColor, as_argb

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment

_CHANNELS = {"R": 16, "G": 8, "B": 0, "A": 24}  # With the place of each in an ARGB integer.
_HEX = re.compile(r"\s*#?([0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})\s*", re.IGNORECASE)
_GAP, _BAR_WIDTH, _ROWS = 6, 22, 6


def _from_hex(text: str, alpha: int) -> int | None:
    """Return the colour written as RGB, RRGGBB or AARRGGBB."""
    if not (found := _HEX.fullmatch(text)):
        return None
    digits = "".join(digit * 2 for digit in found[1]) if len(found[1]) == 3 else found[1]
    return int(digits, 16) | (alpha << 24 if len(digits) == 6 else 0)


@stock("colorSelectDialog")
class IGUIColorSelectDialog(Dialog):
    """Lets the user choose a colour. Call `getColor` on the `Caller` of its report.

    As in Irrlicht, OK reports `EGET_FILE_SELECTED`, and Cancel `EGET_FILE_CHOOSE_DIALOG_CANCELLED`.
    """

    _kind = EGUIET_COLOR_SELECT_DIALOG
    _color = 0xFFFFFFFF
    _attributes = declare(accessed("color", SColor(_color)))

    def __init__(
        self,
        environment: IGUIEnvironment,
        parent: IGUIElement | None,
        id: int = -1,
        rectangle: RectLike | None = None,
    ) -> None:
        super().__init__(environment, parent, id, rectangle)
        as_part = environment, self, -1, UNPLACED
        self._shade, self._hue, self._alpha = self._pads = [
            self._keep(kind(*as_part)) for kind in (ShadePad, HueBar, AlphaBar)
        ]
        for pad in self._pads:
            pad._on_move = self._follow_pads
        self._swatch = self._keep(Swatch(*as_part))
        self._spins = [self._keep(IGUISpinBox(*as_part)) for _ in _CHANNELS]
        for spin in self._spins:
            spin.setRange(0, 255)
            spin.setDecimalPlaces(0)
        self._hex = self._keep(IGUIEditBox(*as_part))
        self._add_button(EGDT_MSG_BOX_OK, self._accept)
        self._add_button(EGDT_MSG_BOX_CANCEL, self._cancel)
        self.setColor(self._color)

    def getColor(self) -> SColor:
        """Return the chosen colour."""
        return SColor(self._color)

    def setColor(self, color: ColorLike) -> None:
        """Choose a colour, which is also the old one that the user compares with. At first it is white."""
        self._swatch._old_color = argb = as_argb(color, "color")
        self._follow(argb)

    def _accept(self) -> None:
        self._follow_spins()  # One may still have the focus, and a typed number.
        self._finish(News.EGET_FILE_SELECTED)

    def _cancel(self) -> None:
        self._finish(News.EGET_FILE_CHOOSE_DIALOG_CANCELLED)

    def _first_focus(self) -> IGUIElement:
        return self._shade

    def _on_news(self, news: SGUIEvent) -> bool:
        kind, caller = news.EventType, news.Caller
        if kind == News.EGET_SPINBOX_CHANGED and caller in self._spins:
            self._follow_spins()
        elif kind == News.EGET_EDITBOX_CHANGED and caller is self._hex:
            if (typed := _from_hex(self._hex.getText(), self._color >> 24)) is not None:
                self._follow(typed, rewrite_hex=False)
        elif kind == News.EGET_ELEMENT_FOCUS_LOST and caller is self._hex:
            self._show(self._color)
        return super()._on_news(news)

    def _follow_spins(self) -> None:
        places = zip(self._spins, _CHANNELS.values(), strict=True)
        self._follow(sum(int(spin.getValue()) << shift for spin, shift in places))

    def _follow_pads(self) -> None:
        alpha = round(255 * (1 - self._alpha._y))
        self._show(alpha << 24 | self._padded_rgb())

    def _padded_rgb(self) -> int:
        return rgb_of(self._hue._y, self._shade._x, 1 - self._shade._y)

    def _follow(self, color: int, rewrite_hex: bool = True) -> None:
        """Move the markers to a colour. Grey has no hue, and black no saturation: those then stay."""
        if color & ~OPAQUE != self._padded_rgb():
            hue, saturation, value = colorsys.rgb_to_hsv(*((color >> at & 255) / 255 for at in (16, 8, 0)))
            self._hue._y = hue if saturation else self._hue._y
            self._shade._x, self._shade._y = saturation if value else self._shade._x, 1 - value
        self._alpha._y = 1 - (color >> 24) / 255
        self._show(color, rewrite_hex)

    def _show(self, color: int, rewrite_hex: bool = True) -> None:
        self._color = self._swatch._color = self._alpha._color = color
        self._shade._color = OPAQUE | rgb_of(self._hue._y, 1, 1)
        for spin, shift in zip(self._spins, _CHANNELS.values(), strict=True):
            spin.setValue(color >> shift & 255)
        if rewrite_hex:
            self._hex.setText(f"{color & ~OPAQUE:06X}")

    def _fields(self) -> list[IGUIElement]:
        return [*self._spins, self._hex]

    def _label_width(self) -> int:
        return self._skin.getFont()._width("W") + self._skin._px(_GAP)

    def _measure_body(self) -> Size:
        skin, gap = self._skin, self._skin._px(_GAP)
        side = _ROWS * (skin._control_height(skin.getFont()) + gap) - gap
        bars = 2 * (gap + skin._px(_BAR_WIDTH))
        return side + bars + 2 * gap + self._label_width() + self._spins[0].getPreferredSize().Width, side

    def _lay_out(self) -> None:
        super()._lay_out()
        (left, top, right, bottom), gap, bar = self._body(), self._skin._px(_GAP), self._skin._px(_BAR_WIDTH)
        fields = right - self._spins[0].getPreferredSize().Width
        labels = fields - self._label_width()
        x = labels - 2 * gap
        for pad in self._alpha, self._hue:
            pad._put((x - bar, top, x, bottom))
            x -= bar + gap
        self._shade._put((left, top, x, bottom))
        step = (bottom - top + gap) // _ROWS
        for row, part in enumerate([self._swatch, *self._fields()]):
            y = top + row * step
            part._put((fields if row else labels, y, right, y + step - gap))

    def _paint(self, painter: Painter) -> None:
        super()._paint(painter)
        for label, field in zip([*_CHANNELS, "#"], self._fields(), strict=True):
            left, top, _, bottom = field._absolute
            box = left - self._label_width(), top, left, bottom
            painter.caption(self._skin.getFont(), label, box, self._text_color())
