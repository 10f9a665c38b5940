"""The handle in a gap of a row or a column."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from irrpy.core._event_enums import EMIE_LMOUSE_LEFT_UP, EMIE_LMOUSE_PRESSED_DOWN, EMIE_MOUSE_MOVED
from irrpy.core._events import SEvent
from irrpy.core._keys import KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_UP
from irrpy.gui._cursor_enums import ECI_SIZENS, ECI_SIZEWE, ECURSOR_ICON
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._enums import EGUIET_ELEMENT
from irrpy.gui._placement import inset, size_of
from irrpy.gui._skin_enums import EGDC_HIGH_LIGHT
from irrpy.gui.elements._control import Control

if TYPE_CHECKING:
    from irrpy.gui.elements.containers._lines import Line

_KEY_STEP = 10
_DIRECTIONS = {KEY_LEFT: -1, KEY_RIGHT: 1}, {KEY_UP: -1, KEY_DOWN: 1}


class Splitter(Control):
    """A click leaves the focus where it is, but Tab stops here."""

    _kind = EGUIET_ELEMENT
    _sub_element = _is_tab_stop = True
    _takes_focus = False
    _grip: int | None = None  # How far into the handle the pointer holds it.

    @property
    def _line(self) -> Line:
        return cast("Line", self._parent)

    def _on_mouse(self, event: SEvent) -> bool:
        mouse = event.MouseInput
        if mouse.Event == EMIE_LMOUSE_LEFT_UP or event._forced:  # It may have been removed.
            was_held, self._grip = self._grip is not None, None
            return was_held
        axis = self._line._axis
        depth = int(mouse.Y if axis else mouse.X) - self._absolute[axis]
        if mouse.Event == EMIE_LMOUSE_PRESSED_DOWN:
            self._grip = depth
        elif mouse.Event == EMIE_MOUSE_MOVED and self._grip is not None:
            self._line._move_splitter(self, depth - self._grip)
        return self._grip is not None

    def _on_key(self, event: SEvent) -> bool:
        key = event.KeyInput
        direction = _DIRECTIONS[self._line._axis].get(key.Key) if key.PressedDown else None
        if direction:
            self._line._move_splitter(self, direction * self._skin._px(_KEY_STEP))
        return bool(direction)

    def _pointer_icon(self, x: int, y: int) -> ECURSOR_ICON:
        return ECI_SIZENS if self._line._axis else ECI_SIZEWE

    def _paint(self, painter: Painter) -> None:
        axis, skin = self._line._axis, self._skin
        if self._grip is not None or self._is_hot() or self._has_focus_within():
            margin = (size_of(self._absolute)[axis] - skin._px(2)) // 2
            bar = inset(self._absolute, 0, margin) if axis else inset(self._absolute, margin, 0)
            painter.fill(bar, skin._color(EGDC_HIGH_LIGHT))
        else:
            skin._style.separator(self._absolute)
