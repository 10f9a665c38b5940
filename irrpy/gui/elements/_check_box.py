"""The check box."""

from irrpy.core._checks import as_bool
from irrpy.core._gui_event_enums import EGET_CHECKBOX_CHANGED
from irrpy.core._keys import KEY_SPACE
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._enums import EGUIET_CHECK_BOX
from irrpy.gui._placement import Size
from irrpy.gui._skin_enums import EGDS_CHECK_BOX_WIDTH
from irrpy.gui.elements._clickable import Clickable
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock

_GAP = 5


@stock("checkBox")
class IGUICheckBox(Clickable):
    """A box beside a caption. A click or Space switches it, and reports `EGET_CHECKBOX_CHANGED`."""

    _kind = EGUIET_CHECK_BOX
    _keys = (KEY_SPACE,)
    _checked = False
    _attributes = declare(accessed("checked", False, get="isChecked"))

    def isChecked(self) -> bool:
        """Return whether the box is ticked."""
        return self._checked

    def setChecked(self, checked: bool) -> None:
        """Tick or clear the box, without a report."""
        self._checked = as_bool(checked, "checked")

    def _click(self) -> None:
        self._checked = not self._checked
        self._report(EGET_CHECKBOX_CHANGED)

    def _measure(self) -> Size:
        side, font = self._skin.getSize(EGDS_CHECK_BOX_WIDTH), self._font()
        caption = self._skin._px(_GAP) + font._width(self.getText()) if self.getText() else 0
        return side + caption, max(side, font._line_step())

    def _paint(self, painter: Painter) -> None:
        skin, (left, top, right, bottom) = self._skin, self._absolute
        side = min(skin.getSize(EGDS_CHECK_BOX_WIDTH), bottom - top)
        y = (top + bottom - side) // 2
        skin._style.check_box(self, (left, y, left + side, y + side), self._checked, self._would_click)
        box = left + side + skin._px(_GAP), top, right, bottom
        painter.caption(self._font(), self.getText(), box, self._text_color())
