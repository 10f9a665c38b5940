"""The scroll bar, which alone is a slider."""

from __future__ import annotations

import enum
from collections.abc import Callable

from irrpy.core._checks import as_bool, as_whole
from irrpy.core._event_enums import EMOUSE_INPUT_EVENT as Mouse
from irrpy.core._events import SEvent
from irrpy.core._gui_event_enums import EGET_SCROLL_BAR_CHANGED
from irrpy.core._keys import EKEY_CODE as Key
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._enums import EGUIET_SCROLL_BAR
from irrpy.gui._placement import Edges, Size, contains, size_of
from irrpy.gui._skin_enums import (
    EGDC_GRAY_WINDOW_SYMBOL,
    EGDC_WINDOW_SYMBOL,
    EGDS_SCROLLBAR_SIZE,
    EGUI_DEFAULT_ICON as Icon,
)
from irrpy.gui.elements._control import Control
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock

_SMALL_STEP, _LARGE_STEP, _PREFERRED_LENGTH = 10, 50, 140
_FIRST_REPEAT_MS, _REPEAT_MS = 350, 50


class _Part(enum.IntEnum):
    """In their order along the bar."""

    BACK_ARROW, BACK_TRACK, THUMB, FORWARD_TRACK, FORWARD_ARROW = range(5)


@stock("scrollBar")
class IGUIScrollBar(Control):
    """A position from a minimum to a maximum. The user's changes report `EGET_SCROLL_BAR_CHANGED`."""

    _kind = EGUIET_SCROLL_BAR
    _is_tab_stop = True
    _horizontal = True
    _min, _max, _pos = 0, 100, 0
    _small_step, _large_step = _SMALL_STEP, _LARGE_STEP
    _page: int | None = None  # How much its owner shows at once. A slider has no owner.
    _on_move: Callable[[], None] | None = None  # For an owner that must follow `setPos` too.
    _hot: _Part | None = None
    _held: _Part | None = None
    _held_at = 0, 0  # The pointer, while a part is held.
    _grip = 0, 0  # The pointer's place along the bar, and the position, when the thumb was taken.
    _wheel_rest = 0.0  # A touch pad sends fractions of a notch.
    _attributes = declare(
        accessed("horizontal", True, get="_horizontal", set="_set_horizontal"),
        accessed("min", 0),
        accessed("max", 100),
        accessed("pos", 0),
        accessed("smallStep", _SMALL_STEP),
        accessed("largeStep", _LARGE_STEP),
        accessed("pageSize", 0),
    )

    def getPos(self) -> int:
        """Return the position."""
        return self._pos

    def setPos(self, pos: int) -> None:
        """Set the position, which is kept from the minimum to the maximum, without a report."""
        before, self._pos = self._pos, min(max(as_whole(pos, "pos"), self._min), self._max)
        if self._pos != before and self._on_move is not None:
            self._on_move()

    def getMin(self) -> int:
        """Return the position at the left or top end."""
        return self._min

    def setMin(self, min: int) -> None:
        """Set the position at the left or top end. A lower maximum rises to it."""
        self._min = as_whole(min, "min")
        self._max = max(self._min, self._max)
        self.setPos(self._pos)

    def getMax(self) -> int:
        """Return the position at the right or bottom end."""
        return self._max

    def setMax(self, max: int) -> None:
        """Set the position at the right or bottom end. A higher minimum falls to it."""
        self._max = as_whole(max, "max")
        self._min = min(self._min, self._max)
        self.setPos(self._pos)

    def getSmallStep(self) -> int:
        """Return how far an arrow, a cursor key or a notch of the wheel moves."""
        return self._small_step

    def setSmallStep(self, step: int) -> None:
        """Set how far an arrow, a cursor key or a notch of the wheel moves. Less than 1 restores 10."""
        self._small_step = max(as_whole(step, "step"), 0) or _SMALL_STEP

    def getLargeStep(self) -> int:
        """Return how far a click on the track or a page key moves."""
        return self._large_step

    def setLargeStep(self, step: int) -> None:
        """Set how far a click on the track or a page key moves. Less than 1 restores 50."""
        self._large_step = max(as_whole(step, "step"), 0) or _LARGE_STEP

    def getPageSize(self) -> int:
        """Return what `setPageSize` said."""
        return self._page or 0

    def setPageSize(self, size: int) -> None:
        """Say how much the parent shows at once. The thumb gets that share, and the parent the wheel.

        With 0, as at first, the bar is a slider.
        """
        self._page = max(as_whole(size, "size"), 0) or None

    def _set_horizontal(self, horizontal: bool) -> None:
        self._horizontal = as_bool(horizontal, "horizontal")
        self._content_changed()

    def _show(self, content: int, page: int, position: int) -> None:
        """For an owner: stand for a page at a position in some content. The wheel is then the owner's."""
        self._page = self._large_step = max(page, 1)
        self._min, self._max = 0, max(content - self._page, 0)
        self.setPos(position)

    def _measure(self) -> Size:
        length, thickness = self._skin._px(_PREFERRED_LENGTH), self._skin.getSize(EGDS_SCROLLBAR_SIZE)
        return (length, thickness) if self._horizontal else (thickness, length)

    def _cuts(self) -> tuple[int, ...]:
        """Return where each part starts along the bar, and where the last ends."""
        axis = int(not self._horizontal)
        start, end = self._absolute[axis::2]
        thickness, span = size_of(self._absolute)[1 - axis], self._max - self._min
        arrow = min(thickness, (end - start) // 3)
        track = end - start - 2 * arrow
        share = track * self._page // (span + self._page) if self._page else 0
        thumb = max(share, min(thickness * 3 // 2 if self._page else thickness, track * 2 // 3))
        at = start + arrow + _scaled(self._pos - self._min, track - thumb, span)
        return start, start + arrow, at, at + thumb, end - arrow, end

    def _edges_of(self, part: _Part) -> Edges:
        (left, top, right, bottom), (start, end) = self._absolute, self._cuts()[part : part + 2]
        return (start, top, end, bottom) if self._horizontal else (left, start, right, end)

    def _part_at(self, x: int, y: int) -> _Part | None:
        return next((part for part in _Part if contains(self._edges_of(part), x, y)), None)

    def _paint(self, painter: Painter) -> None:
        skin, movable = self._skin, self._min < self._max
        hot = self._hot if movable and self._is_hot() else None
        color = skin._color(EGDC_WINDOW_SYMBOL if movable and self._is_active() else EGDC_GRAY_WINDOW_SYMBOL)
        across = Icon.EGDI_CURSOR_LEFT, Icon.EGDI_CURSOR_RIGHT
        icons = across if self._horizontal else (Icon.EGDI_CURSOR_UP, Icon.EGDI_CURSOR_DOWN)
        skin._style.scroll_track(self, self._absolute)
        for part, icon in zip((_Part.BACK_ARROW, _Part.FORWARD_ARROW), icons, strict=True):
            skin._style.inner_button(
                self._edges_of(part), icon, color, hot is part, hot is part is self._held
            )
        if movable:
            thumb = _Part.THUMB
            skin._style.scroll_thumb(self, self._edges_of(thumb), hot is thumb, self._held is thumb)

    def _on_mouse(self, event: SEvent) -> bool:
        mouse = event.MouseInput
        point = int(mouse.X), int(mouse.Y)
        self._hot, along = self._part_at(*point), point[not self._horizontal]
        match mouse.Event:
            case Mouse.EMIE_LMOUSE_PRESSED_DOWN:
                self._held, self._held_at, self._grip = self._hot, point, (along, self._pos)
                if self._held not in (_Part.THUMB, None):
                    self._repeat(_FIRST_REPEAT_MS)
            case Mouse.EMIE_MOUSE_MOVED if self._held is not None:
                self._held_at = point
                if self._held is _Part.THUMB:
                    self._drag_to(along)
            case Mouse.EMIE_LMOUSE_LEFT_UP:
                self._held = None
                self._environment._alarms.cancel(self._repeat)
            case Mouse.EMIE_MOUSE_WHEEL if self._page is None:
                notches = mouse.Wheel if self._horizontal else -mouse.Wheel  # Up turns a slider up.
                turn = self._wheel_rest + notches * self._small_step
                self._wheel_rest = turn - int(turn)
                self._slide_to(self._pos + int(turn))
            case other:
                return other in (Mouse.EMIE_LMOUSE_DOUBLE_CLICK, Mouse.EMIE_LMOUSE_TRIPLE_CLICK)
        return True

    def _on_key(self, event: SEvent) -> bool:
        targets = {
            **dict.fromkeys((Key.KEY_LEFT, Key.KEY_UP), self._pos - self._small_step),
            **dict.fromkeys((Key.KEY_RIGHT, Key.KEY_DOWN), self._pos + self._small_step),
            Key.KEY_PRIOR: self._pos - self._large_step,
            Key.KEY_NEXT: self._pos + self._large_step,
            Key.KEY_HOME: self._min,
            Key.KEY_END: self._max,
        }
        target = targets.get(event.KeyInput.Key)
        if target is not None and event.KeyInput.PressedDown:
            self._slide_to(target)
        return target is not None

    def _repeat(self, delay: int = _REPEAT_MS) -> None:
        """Step while the pointer is on the held part. A track so stops when the thumb gets there."""
        self._environment._alarms.set(self._repeat, delay)
        if self._held is not None and self._part_at(*self._held_at) is self._held:
            on_arrow = self._held in (_Part.BACK_ARROW, _Part.FORWARD_ARROW)
            step = self._small_step if on_arrow else self._large_step
            self._slide_to(self._pos + (step if self._held > _Part.THUMB else -step))

    def _drag_to(self, along: int) -> None:
        _, track_start, thumb_start, thumb_end, track_end, _ = self._cuts()
        travel = track_end - track_start - (thumb_end - thumb_start)
        self._slide_to(self._grip[1] + _scaled(along - self._grip[0], self._max - self._min, travel))

    def _slide_to(self, pos: int) -> None:
        before = self._pos
        self.setPos(pos)
        if self._pos != before:
            self._report(EGET_SCROLL_BAR_CHANGED)


def _scaled(value: int, to: int, of: int) -> int:
    """Return value * to / of, rounded, or 0 if there is nothing to divide by."""
    return (2 * value * to + of) // (2 * of) if of > 0 else 0
