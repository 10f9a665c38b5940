"""What buttons and check boxes have in common."""

from typing import ClassVar

from irrpy.core._event_enums import (
    EMIE_LMOUSE_DOUBLE_CLICK,
    EMIE_LMOUSE_LEFT_UP,
    EMIE_LMOUSE_PRESSED_DOWN,
    EMIE_LMOUSE_TRIPLE_CLICK,
    EMIE_MOUSE_MOVED,
)
from irrpy.core._events import SEvent, SGUIEvent
from irrpy.core._gui_event_enums import EGET_ELEMENT_FOCUS_LOST
from irrpy.core._keys import EKEY_CODE, KEY_ESCAPE, KEY_LBUTTON, KEY_RETURN, KEY_SPACE
from irrpy.core._vector2d import vector2di
from irrpy.gui.elements._captioned import CaptionedElement


class Clickable(CaptionedElement):
    """Calls `_click` when the left mouse button or one of its keys comes up on it.

    Moving the pointer off it, pressing Escape or losing the focus calls a click off.
    """

    _keys: ClassVar[tuple[EKEY_CODE, ...]] = KEY_SPACE, KEY_RETURN
    _is_tab_stop = True
    _held_by: EKEY_CODE | None = None  # KEY_LBUTTON stands for the mouse.
    _would_click = False

    def _click(self) -> None:
        raise NotImplementedError

    def _on_news(self, news: SGUIEvent) -> bool:
        if news.EventType == EGET_ELEMENT_FOCUS_LOST and news.Caller is self:
            self._let_go(click=False)
        return False

    def _on_mouse(self, event: SEvent) -> bool:
        mouse = event.MouseInput
        if mouse.Event == EMIE_LMOUSE_PRESSED_DOWN:
            self._held_by, self._would_click = KEY_LBUTTON, True
            return True
        if self._held_by == KEY_LBUTTON and mouse.Event in (EMIE_MOUSE_MOVED, EMIE_LMOUSE_LEFT_UP):
            self._would_click = self.isPointInside(vector2di(int(mouse.X), int(mouse.Y)))
            if mouse.Event == EMIE_LMOUSE_LEFT_UP:
                self._let_go(click=self._would_click and not event._forced)
            return True
        return mouse.Event in (EMIE_LMOUSE_DOUBLE_CLICK, EMIE_LMOUSE_TRIPLE_CLICK)

    def _on_key(self, event: SEvent) -> bool:
        key = event.KeyInput
        if key.Key == KEY_ESCAPE and key.PressedDown and self._held_by is not None:
            self._let_go(click=False)
            return True
        if key.Key not in self._keys:
            return False
        if key.PressedDown and not key.AutoRepeat and self._held_by is None:
            self._held_by, self._would_click = key.Key, True
        elif not key.PressedDown and self._held_by == key.Key:
            self._let_go(click=not event._forced)
        return True

    def _let_go(self, click: bool) -> None:
        self._held_by, self._would_click = None, False
        if click:
            self._click()
