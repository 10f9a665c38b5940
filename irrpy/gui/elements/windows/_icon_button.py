"""The small buttons of title bars and of rows of tabs."""

from irrpy.gui._drawing._painter import Painter
from irrpy.gui._skin_enums import EGDC_GRAY_WINDOW_SYMBOL, EGDC_WINDOW_SYMBOL, EGDI_WINDOW_CLOSE
from irrpy.gui.elements._button import IGUIButton


class IconButton(IGUIButton):
    """Shows one of the skin's icons, unless the program gives it an image or a caption."""

    _is_tab_stop = _takes_focus = False
    _icon = EGDI_WINDOW_CLOSE

    def _ink(self) -> int:
        return self._skin._color(EGDC_WINDOW_SYMBOL if self._is_active() else EGDC_GRAY_WINDOW_SYMBOL)

    def _paint(self, painter: Painter) -> None:
        if self.getText() or self._image:
            super()._paint(painter)
        else:
            self._skin._style.inner_button(
                self._absolute, self._icon, self._ink(), self._is_hot(), self._would_click
            )
