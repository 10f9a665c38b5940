"""The modal screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._coerce import RectLike, Vector2Like, as_point
from irrpy.core._event_enums import EMIE_LMOUSE_PRESSED_DOWN
from irrpy.core._events import SEvent
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._element import IGUIElement
from irrpy.gui._element._geometry import ElementGeometry
from irrpy.gui._enums import EGUIET_MODAL_SCREEN
from irrpy.gui._placement import Edges, contains, inset
from irrpy.gui._skin_enums import EGDC_HIGH_LIGHT
from irrpy.gui.elements._control import Control
from irrpy.io._registry import stock

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment

_SHADE = 0x50000000
_FLASHES, _FLASH_TIME, _FLASH_WIDTH = 3, 80, 3


@stock("modalScreen")
class ModalScreen(Control):
    """Dims the screen and keeps all input for its children. It hides with them, and goes with the last."""

    _kind = EGUIET_MODAL_SCREEN
    _is_overlay = _is_modal = _is_tab_group = _paints_outside = True
    _takes_focus = False
    _in_force = _had_children = False
    _focus_before: IGUIElement | None = None
    _flash_steps = 0  # The frames are lit while it is odd.

    def __init__(
        self,
        environment: IGUIEnvironment,
        parent: IGUIElement | None,
        id: int = -1,
        rectangle: RectLike | None = None,
    ) -> None:
        super().__init__(environment, parent, id, rectangle)
        environment._input.messenger.postpone(environment._input.tree_changed)

    def isVisible(self) -> bool:
        """Return whether the screen is visible itself, and is empty or has a visible child."""
        return self._visible and (not self._children or any(each.isVisible() for each in self._children))

    def isPointInside(self, point: Vector2Like) -> bool:
        """Return whether a point is on the screen at all."""
        return contains(self._outer_clip(), *as_point(point, "point"))

    def _clip_for(self, child: ElementGeometry) -> Edges:
        return self._outer_clip()

    def _place(self) -> None:
        self._put((0, 0, *(self._parent_size() or (1, 1))))  # So that rectangles mean the same in both.
        super()._place()

    def _adopt(self, child: IGUIElement) -> None:
        super()._adopt(child)
        self._had_children = True

    def _on_tree_changed(self) -> None:
        if self._had_children and not self._children and self._parent is not None:
            self.remove()
            return
        input = self._environment._input
        was_in_force, self._in_force = self._in_force, self._is_shown()
        if was_in_force and not self._in_force:
            self._give_focus_back()
        elif self._in_force and not was_in_force:
            self._focus_before = input.attention.focus
            input.overlays.lift(self)
            input.messenger.postpone(input.release_everything)
        focus = input.attention.focus
        if input.overlays.modal() is self and (focus is None or not focus._takes_input()):
            front = next((each for each in self._children[::-1] if each._takes_input()), None)
            if front is not None:
                input.attention.move_focus(front)

    def _give_focus_back(self) -> None:
        input = self._environment._input
        before, self._focus_before, heir = self._focus_before, None, input.overlays.modal()
        if before is None or not before._is_shown():
            return
        if before._takes_input():
            input.attention.move_focus(before)
        elif isinstance(heir, ModalScreen) and not (heir._focus_before and heir._focus_before._is_shown()):
            heir._focus_before = before  # It was opened from this one, and outlasts it.

    def _on_mouse(self, event: SEvent) -> bool:
        if (
            event.MouseInput.Event == EMIE_LMOUSE_PRESSED_DOWN
            and self._environment._input.attention.hovered is self
        ):
            self._flash_steps = 2 * _FLASHES
            self._flash()
        return True

    def _flash(self) -> None:
        self._flash_steps -= 1
        if self._flash_steps:
            self._environment._alarms.set(self._flash, _FLASH_TIME)

    def _paint(self, painter: Painter) -> None:
        with painter.clipped(self._outer_clip(), widen=True):
            painter.fill(painter.clip, _SHADE)
            width, color = self._skin._px(_FLASH_WIDTH), self._skin._color(EGDC_HIGH_LIGHT)
            for child in self._children if self._flash_steps % 2 else ():
                if child.isVisible():
                    painter.rounded(inset(child._absolute, -width, -width), 3 * width, color, 2 * width)
