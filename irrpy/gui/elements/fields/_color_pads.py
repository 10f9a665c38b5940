"""The parts of the colour dialog that are painted in colours."""

from __future__ import annotations

import colorsys
from collections.abc import Callable
from itertools import pairwise

import numpy as np

from irrpy.core._arrays import Bytes
from irrpy.core._event_enums import EMOUSE_INPUT_EVENT as Mouse
from irrpy.core._events import SEvent
from irrpy.core._keys import EKEY_CODE as Key
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._enums import EGUIET_ELEMENT
from irrpy.gui._placement import Edges, inset, size_of
from irrpy.gui.elements._control import Control

OPAQUE = 0xFF000000
# These show colours, so they are the same in every skin.
_BLACK, _WHITE, _CHEQUER = OPAQUE, 0xFFFFFFFF, 0xFFBFBFBF
_CHEQUER_SIDE, _CHEQUERS_A_TILE, _MARKER = 5, 8, 5
_STEP, _LARGE_STEP = 0.01, 0.1
_WAYS = {Key.KEY_LEFT: (-1, 0), Key.KEY_RIGHT: (1, 0), Key.KEY_UP: (0, -1), Key.KEY_DOWN: (0, 1)}
_LEAPS = {Key.KEY_PRIOR: -_LARGE_STEP, Key.KEY_NEXT: _LARGE_STEP, Key.KEY_HOME: -1.0, Key.KEY_END: 1.0}


def rgb_of(hue: float, saturation: float, value: float) -> int:
    """Return a colour without its alpha."""
    red, green, blue = (round(255 * part) for part in colorsys.hsv_to_rgb(hue, saturation, value))
    return red << 16 | green << 8 | blue


def _chequers(side: int) -> Bytes:
    cells = np.arange(side * _CHEQUERS_A_TILE) // side
    return ((cells[:, None] + cells) % 2 * 255).astype(np.uint8)


class _Pane(Control):
    """A framed picture of a colour."""

    _kind = EGUIET_ELEMENT
    _color = _WHITE

    def _picture(self) -> Edges:
        margin = self._skin._style.border + self._skin._px(2)
        return inset(self._absolute, margin, margin)

    def _paint(self, painter: Painter) -> None:
        self._skin.draw3DSunkenPane(self, 0, False, False, self._absolute, self._clip)

    def _paint_chequers(self, painter: Painter) -> None:
        left, top, right, bottom = picture = self._picture()
        texture, source = painter.mask(_chequers, self._skin._px(_CHEQUER_SIDE))
        tile = size_of(source)[0]
        painter.fill(picture, _WHITE)
        with painter.clipped(picture):
            for y in range(top, bottom, tile):
                for x in range(left, right, tile):
                    painter.image(texture, (x, y, x + tile, y + tile), source, _CHEQUER)


class Swatch(_Pane):
    """The old colour, and to its right the new."""

    _takes_focus = False
    _old_color = _WHITE

    def _paint(self, painter: Painter) -> None:
        super()._paint(painter)
        self._paint_chequers(painter)
        left, top, right, bottom = self._picture()
        painter.fill((left, top, (left + right) // 2, bottom), self._old_color)
        painter.fill(((left + right) // 2, top, right, bottom), self._color)


class Pad(_Pane):
    """A marker that the mouse and the cursor keys move. `_x` and `_y` are from 0 to 1, from the top left."""

    _is_tab_stop = True
    _is_bar = True  # Only `_y` counts.
    _is_held = False
    _x = _y = 0.0
    _on_move: Callable[[], None]

    def _paint_scale(self, painter: Painter, picture: Edges) -> None:
        raise NotImplementedError

    def _paint(self, painter: Painter) -> None:
        super()._paint(painter)
        left, top, right, bottom = picture = self._picture()
        self._paint_scale(painter, picture)
        x, y = left + round(self._x * (right - left - 1)), top + round(self._y * (bottom - top - 1))
        line, reach = self._skin._px(1), self._skin._px(_MARKER)
        marker = x - reach, y - reach, x + reach + 1, y + reach + 1
        if self._is_bar:
            reach = self._skin._px(_MARKER - 2)
            marker = left - line, y - reach, right + line, y + reach + 1
        painter.rounded(marker, reach, _BLACK, line)
        painter.rounded(inset(marker, line, line), reach - line, _WHITE, line)

    def _on_mouse(self, event: SEvent) -> bool:
        mouse = event.MouseInput
        if mouse.Event in (Mouse.EMIE_LMOUSE_PRESSED_DOWN, Mouse.EMIE_LMOUSE_LEFT_UP):
            self._is_held = mouse.Event == Mouse.EMIE_LMOUSE_PRESSED_DOWN
        if self._is_held:
            left, top, right, bottom = self._picture()
            self._set_marker(
                (mouse.X - left) / max(right - left - 1, 1), (mouse.Y - top) / max(bottom - top - 1, 1)
            )
        return self._is_held

    def _on_key(self, event: SEvent) -> bool:
        key = event.KeyInput
        if key.PressedDown and key.Key in _WAYS:
            (x, y), step = _WAYS[key.Key], _LARGE_STEP if key.Shift else _STEP
            self._set_marker(self._x + x * step, self._y + (x + y if self._is_bar else y) * step)
        elif key.PressedDown and key.Key in _LEAPS:
            self._set_marker(self._x, self._y + _LEAPS[key.Key])
        return key.Key in _WAYS or key.Key in _LEAPS

    def _set_marker(self, x: float, y: float) -> None:
        self._x, self._y = (min(max(part, 0.0), 1.0) for part in (x, y))
        self._on_move()


class ShadePad(Pad):
    """Saturation to the right and value upwards, for the pure hue `_color`."""

    _is_bar = False

    def _paint_scale(self, painter: Painter, picture: Edges) -> None:
        # One quad is two triangles, which cannot blend four corners evenly. Two layers can.
        painter.gradient(picture, (_WHITE, self._color, _WHITE, self._color))
        painter.gradient(picture, (0, 0, _BLACK, _BLACK))


class HueBar(Pad):
    """The hues, from red down to red."""

    def _paint_scale(self, painter: Painter, picture: Edges) -> None:
        left, top, right, bottom = picture
        stops = [(top + (bottom - top) * n // 6, OPAQUE | rgb_of(n / 6, 1, 1)) for n in range(7)]
        for (start, upper), (end, lower) in pairwise(stops):
            painter.gradient((left, start, right, end), (upper, upper, lower, lower))


class AlphaBar(Pad):
    """`_color`, from opaque down to clear."""

    def _paint_scale(self, painter: Painter, picture: Edges) -> None:
        self._paint_chequers(painter)
        solid, clear = self._color | OPAQUE, self._color & ~OPAQUE
        painter.gradient(picture, (solid, solid, clear, clear))
