"""The part of IGUIContextMenu that follows the mouse and the keys."""

from __future__ import annotations

import math

from irrpy.core._event_enums import EMIE_MOUSE_MOVED, EMIE_MOUSE_WHEEL
from irrpy.core._events import SEvent, SKeyInput
from irrpy.core._keys import EKEY_CODE as Key
from irrpy.gui._placement import Edges, contains
from irrpy.gui._presses import RELEASE_OF_PRESS
from irrpy.gui.elements.menus._session import MenuSession

Point = tuple[int, int]

_GRACE_MS = 250  # A pointer on its way to a submenu may rest so long on another item.
_LEAST_DRAG = 4  # Less than this, and the release of the press that opened a menu chooses nothing.
_ROWS_PER_NOTCH = 3


class MenuSteering(MenuSession):
    """All input goes to the root, which finds the open menu that it is for."""

    _pointer: Point = (0, 0)
    _release_counts = False
    _opened_at: Point = (0, 0)

    def _index_at(self, x: int, y: int) -> int:
        """Return the item at a point of the screen that is in the menu, or -1."""
        raise NotImplementedError

    def _scroll_by(self, rows: float) -> None:
        raise NotImplementedError

    def _reveal(self, index: int) -> None:
        raise NotImplementedError

    def _on_mouse(self, event: SEvent) -> bool:
        self._menus_upward()[-1]._follow_mouse(event)
        return True

    def _follow_mouse(self, event: SEvent) -> None:
        mouse = event.MouseInput
        before, self._pointer = self._pointer, (int(mouse.X), int(mouse.Y))
        menu, index = self._under_pointer()
        if mouse.Event in RELEASE_OF_PRESS:
            self._press(menu, index)
        elif mouse.Event in RELEASE_OF_PRESS.values():
            if self._in_use and self._release_counts and not event._forced:
                self._release(menu, index)
        elif mouse.Event == EMIE_MOUSE_WHEEL and menu is not None:
            menu._scroll_by(-mouse.Wheel * _ROWS_PER_NOTCH)
            self._hover()
        elif mouse.Event == EMIE_MOUSE_MOVED:
            self._release_counts |= math.dist(self._pointer, self._opened_at) > self._skin._px(_LEAST_DRAG)
            submenu = menu._open_submenu() if menu is not None and menu._is_overlay else None
            if submenu is not None and _heads_for(submenu._absolute, before, self._pointer):
                self._environment._alarms.set(self._hover, _GRACE_MS)
            else:
                self._hover()

    def _under_pointer(self) -> tuple[MenuSteering | None, int]:
        for menu in reversed(self._menus_downward()):
            if contains(menu._clip, *self._pointer):
                index = menu._index_at(*self._pointer)
                return menu, index if index >= 0 and menu._items[index].usable else -1
        return None, -1

    def _hover(self) -> None:
        self._environment._alarms.cancel(self._hover)
        menu, index = self._under_pointer()
        if menu is None:
            self._menus_downward()[-1]._highlight(-1)
        elif index >= 0 or menu._is_overlay or not self._in_use:  # The gaps of a bar close nothing.
            menu._highlight(index, opens=self._in_use)
            if menu._references and (submenu := menu._open_submenu()) is not None:
                submenu._highlight(-1)

    def _end(self, gives_focus_back: bool = True) -> None:
        self._environment._alarms.cancel(self._hover)
        super()._end(gives_focus_back)

    def _press(self, menu: MenuSteering | None, index: int) -> None:
        on_bar = menu is self and not self._is_overlay
        if on_bar and (index < 0 or (index == self._highlighted and self._open_submenu() is not None)):
            self._dismiss()
            return
        self._release_counts = True
        self._begin()
        if self._references:
            self._hover()

    def _release(self, menu: MenuSteering | None, index: int) -> None:
        if menu is None:
            self._dismiss()
        elif index >= 0 and menu._items[index].submenu is None:
            menu._choose(index)

    def _on_key(self, event: SEvent) -> bool:
        if self._in_use and event.KeyInput.PressedDown:
            self._environment._alarms.cancel(self._hover)
            self._follow_key(event.KeyInput)
            return True
        return False

    def _follow_key(self, key: SKeyInput) -> None:
        menus = self._menus_downward()
        menu, has_bar = menus[-1], not self._is_overlay
        item = menu._items[menu._highlighted] if menu._highlighted >= 0 else None
        on_bar, opens = has_bar and menu is self, item is not None and item.submenu is not None
        match key.Key:
            case Key.KEY_ESCAPE if len(menus) > 1 + has_bar:
                menus[-2]._highlight(menus[-2]._highlighted)
            case Key.KEY_ESCAPE | Key.KEY_F10 | Key.KEY_TAB if not key.AutoRepeat:
                self._dismiss()
            case Key.KEY_DOWN | Key.KEY_UP if on_bar:
                menu._enter(1 if key.Key == Key.KEY_DOWN else -1)
            case Key.KEY_DOWN | Key.KEY_UP:
                menu._step(menu._highlighted, 1 if key.Key == Key.KEY_DOWN else -1)
            case Key.KEY_HOME | Key.KEY_END:
                menu._step(-1, 1 if key.Key == Key.KEY_HOME else -1)
            case Key.KEY_RIGHT if opens and not on_bar:
                menu._enter()
            case Key.KEY_LEFT if len(menus) > 1 + has_bar:
                menus[-2]._highlight(menus[-2]._highlighted)
            case Key.KEY_LEFT | Key.KEY_RIGHT if has_bar:
                self._step(self._highlighted, 1 if key.Key == Key.KEY_RIGHT else -1)
                if not on_bar:
                    self._enter()
            case Key.KEY_RETURN | Key.KEY_SPACE if item is not None and not key.AutoRepeat:
                menu._enter() if opens else menu._choose(menu._highlighted)
            case _ if key.Char.strip() and not key.Control:
                menu._step(menu._highlighted, 1, key.Char)

    def _step(self, start: int, step: int, initial: str = "") -> None:
        """Light the next item that can be used and begins with `initial`, going round the ends."""
        count, start = len(self._items), start if start >= 0 or step > 0 else 0
        for distance in range(1, count + 1):
            item = self._items[index := (start + step * distance) % count]
            if item.usable and item.label.casefold().startswith(initial.casefold()):
                self._reveal(index)
                self._highlight(index)
                return

    def _enter(self, step: int = 1) -> None:
        """Open the lit item's submenu, if it has one, and light its first item or its last."""
        self._highlight(self._highlighted, opens=True)
        if (submenu := self._open_submenu()) is not None:
            submenu._step(-1, step)


def _heads_for(target: Edges, start: Point, end: Point) -> bool:
    """Return whether a move, carried on, would cross the near side of a rectangle."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    distance = (target[0] if x < target[0] else target[2]) - x
    return across * distance > 0 and target[1] <= y + down * distance / across <= target[3]
