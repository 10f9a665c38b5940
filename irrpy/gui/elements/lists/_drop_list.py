"""The list that a combo box opens."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._event_enums import EMIE_MOUSE_MOVED, EMIE_MOUSE_WHEEL, EMIE_RMOUSE_PRESSED_DOWN
from irrpy.core._events import SEvent
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._element import IGUIElement
from irrpy.gui._fonts._font import IGUIFont
from irrpy.gui._placement import Edges, inset, kept_within, size_of
from irrpy.gui._skin_enums import EGDS_SCROLLBAR_SIZE
from irrpy.gui.elements.lists._list_box import IGUIListBox
from irrpy.gui.elements.lists._rows import NONE

if TYPE_CHECKING:
    from irrpy.gui.elements.lists._combo_box import IGUIComboBox

_MARGIN = 2
_MOST_MEASURED = 200  # Items, so that a long list opens as quickly as a short one.


class DropList(IGUIListBox):
    """It holds the box's items. Its selection is only a mark, which follows the pointer and the keys."""

    _is_overlay = _paints_outside = True
    _visible = _takes_focus = _is_tab_stop = False
    _box: IGUIComboBox  # Its parent, unless the program has removed it.

    def _widest_text(self) -> int:
        return max((self._font()._width(item.text) for item in self._items[:_MOST_MEASURED]), default=0)

    def _place_beside(self, box: Edges, most_rows: int) -> Edges:
        """Return the list's place on the screen: below a box, or above it if more of it fits there."""
        screen, rim, line = self._outer_clip(), 2 * self._rim(), self._line_length()
        rows = min(self._row_count(), most_rows)
        below, above = (screen[3] - box[3] - rim) // line, (box[1] - screen[1] - rim) // line
        flips = below < rows and above > below
        rows = max(min(rows, above if flips else below), 1)
        bar = self._skin.getSize(EGDS_SCROLLBAR_SIZE) if rows < self._row_count() else 0
        needed = self._widest_text() + 2 * self._padding() + bar + rim
        width, height = max(size_of(box)[0], min(needed, size_of(screen)[0])), rows * line + rim
        top = box[1] - height if flips else box[3]
        return kept_within((box[0], top, box[0] + width, top + height), screen)

    def _rim(self) -> int:
        return self._skin._style.border + self._skin._px(_MARGIN)

    def _room(self) -> Edges:
        return inset(self._absolute, self._rim(), self._rim())

    def _font(self) -> IGUIFont:
        return self._box._font()

    def _looks_focused(self) -> bool:
        return True

    def _paint_frame(self, painter: Painter) -> None:
        with painter.clipped(self._outer_clip(), widen=True):
            self._skin._style.shadow(self._absolute)
        self._skin.draw3DMenuPane(self, self._absolute)

    def _on_mouse(self, event: SEvent) -> bool:
        kind = event.MouseInput.Event
        absorbed = kind == EMIE_RMOUSE_PRESSED_DOWN or super()._on_mouse(event)
        if kind in (EMIE_MOUSE_MOVED, EMIE_MOUSE_WHEEL) and self._hot_row != NONE:
            self._selected = self._hot_row
        return absorbed

    def _on_press_outside(self, pressed: IGUIElement | None) -> None:
        if pressed is not self._parent:  # The box itself closes the list, and would else open it again.
            self.setVisible(False)

    def _pick(self, row: int) -> None:
        self._selected = row

    def _click(self, row: int) -> None:
        self._box._choose(row)
