"""The button of a tool bar."""

from irrpy.gui._drawing._painter import Painter
from irrpy.gui._placement import Size, shifted, size_of
from irrpy.gui.elements._button import DIMMED, IGUIButton
from irrpy.io._registry import stock

_MARGIN = 5


@stock("toolBarButton")
class ToolButton(IGUIButton):
    """Has its caption beside its image, where a plain button has it on top."""

    def _measure(self) -> Size:
        width, height = super()._measure()
        if self._image is not None and self._text:
            width = (
                size_of(self._image.source)[0] + self._font()._width(self._text) + 3 * self._skin._px(_MARGIN)
            )
        return width, height

    def _paint(self, painter: Painter) -> None:
        if self._image is None or not self._text:
            super()._paint(painter)
            return
        skin, (left, top, right, bottom) = self._skin, self._absolute
        down, margin = self._pressed or self._would_click, skin._px(_MARGIN)
        skin._style.flat_button(self._absolute, self._is_hot(), down)
        if self._has_focus_within():
            skin._style.focus_mark(self._absolute)
        picture = self._pressed_image if down and self._pressed_image else self._image
        width, height = size_of(picture.source)
        target = shifted((0, 0, width, height), left + margin, (top + bottom - height) // 2)
        tint = 0xFFFFFFFF if self._is_active() else DIMMED
        painter.image(picture.texture, target, picture.source, tint, self._use_alpha)
        painter.caption(
            self._font(), self._text, (target[2] + margin, top, right, bottom), self._text_color()
        )
