"""The part of a window that the mouse moves and resizes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from irrpy.core._checks import as_bool
from irrpy.core._event_enums import EMIE_LMOUSE_LEFT_UP, EMIE_LMOUSE_PRESSED_DOWN, EMIE_MOUSE_MOVED
from irrpy.core._events import SEvent
from irrpy.core._vector2d import vector2di
from irrpy.gui._cursor_enums import ECI_SIZENESW, ECI_SIZENS, ECI_SIZENWSE, ECI_SIZEWE, ECURSOR_ICON
from irrpy.gui._element import IGUIElement
from irrpy.gui._placement import Edges, Size, contains, inset, shifted, size_of
from irrpy.gui.elements._control import Control

_EDGE, CORNER = 4, 14  # How far in the pointer takes hold of an edge, and of a corner.
_HANDHOLD = 60  # So much of the width stays within reach.

Sides = tuple[int, int]
"""For each axis, -1 is the upper or left edge, 1 the opposite one, and 0 neither."""


class _Grip(NamedTuple):
    sides: Sides | None  # None moves the whole window.
    pointer: tuple[int, int]
    edges: Edges


class Frame(Control):
    """A drag that no child absorbs moves it. If it is resizable, one on an edge or a corner resizes it."""

    _draggable = True
    _resizable = False
    _grip: _Grip | None = None
    _dragged_in: Size | None = None  # The size of the parent when the user last moved it.

    def isDraggable(self) -> bool:
        """Return whether the mouse can move the window."""
        return self._draggable

    def setDraggable(self, draggable: bool) -> None:
        """Let the mouse move the window, as at first, or fix it in place."""
        self._draggable, self._grip = as_bool(draggable, "draggable"), None

    def isResizable(self) -> bool:
        """Return whether the mouse can resize the window."""
        return self._resizable

    def setResizable(self, resizable: bool = True) -> None:
        """Let the mouse drag the edges and corners, within `setMinSize` and `setMaxSize`."""
        self._resizable, self._grip = as_bool(resizable, "resizable"), None

    def _title_size(self) -> Size:
        """Return the size of the title bar with only its buttons."""
        raise NotImplementedError

    def _smallest(self) -> Size:
        """Return the size below which the mouse cannot shrink the window."""
        return self._title_size()

    def _can_move(self) -> bool:
        return self._draggable

    def _can_resize(self) -> bool:
        return self._resizable

    def _reach(self) -> Edges:
        """Return where in its parent the window can be seen."""
        x, y = (0, 0) if self._parent is None else self._parent._absolute[:2]
        return shifted(self._outer_clip(), -x, -y)

    def _within_reach(self, edges: Edges) -> Edges:
        """Return a rectangle moved so that some of the title bar can be seen."""
        left, top, right, bottom = self._reach()
        hold = min(self._skin._px(_HANDHOLD) + self._title_size()[0], size_of(edges)[0])
        x = max(min(0, right - hold - edges[0]), left + hold - edges[2])
        y = max(min(0, bottom - self._title_size()[1] - edges[1]), top - edges[1])
        return shifted(edges, x, y)

    def _place(self) -> None:
        if self._dragged_in is not None and self._parent_size() not in (None, self._dragged_in):
            self._dragged_in = self._parent_size()
            self._put(self._within_reach(self._placement.aligned(self._dragged_in)))
        super()._place()

    def _sides_at(self, x: int, y: int) -> Sides | None:
        if not self._can_resize() or not contains(self._clip, x, y):
            return None
        edge, corner = self._skin._px(_EDGE), self._skin._px(CORNER)
        left, top, right, bottom = inset(self._absolute, corner, corner)
        sides = (x >= right) - (x < left), (y >= bottom) - (y < top)
        return sides if sides == (1, 1) or not contains(inset(self._absolute, edge, edge), x, y) else None

    def _elements_at(self, point: vector2di) -> Iterator[IGUIElement]:
        if self.isVisible() and self._sides_at(point.X, point.Y):
            yield self  # Even where a child reaches the edge.
        else:
            yield from super()._elements_at(point)

    def _pointer_icon(self, x: int, y: int) -> ECURSOR_ICON | None:
        if (sides := self._sides_at(x, y)) is None:
            return None
        if all(sides):
            return ECI_SIZENWSE if sides[0] == sides[1] else ECI_SIZENESW
        return ECI_SIZEWE if sides[0] else ECI_SIZENS

    def _on_mouse(self, event: SEvent) -> bool:
        mouse = event.MouseInput
        x, y = int(mouse.X), int(mouse.Y)
        if mouse.Event == EMIE_LMOUSE_PRESSED_DOWN:
            if (sides := self._sides_at(x, y)) or self._can_move():
                self._grip = _Grip(sides, (x, y), self._relative)
        elif mouse.Event == EMIE_LMOUSE_LEFT_UP:
            self._grip = None
        elif mouse.Event == EMIE_MOUSE_MOVED and (grip := self._grip) is not None:
            motion = x - grip.pointer[0], y - grip.pointer[1]
            self._dragged_in = self._parent_size()
            if grip.sides is None:
                self.setRelativePosition(self._within_reach(shifted(grip.edges, *motion))[:2])
            else:
                self.setRelativePosition(self._resized(grip.edges, grip.sides, motion))
        return True

    def _resized(self, before: Edges, sides: Sides, motion: tuple[int, int]) -> list[int]:
        edges, reach, limits = list(before), self._reach(), self._placement
        for axis, side in enumerate(sides):
            if side:
                moving, fixed = (axis, axis + 2)[::-side]
                room = max(side * (reach[moving] - before[fixed]), size_of(before)[axis])
                length = min(size_of(before)[axis] + side * motion[axis], room, limits.max_size[axis] or room)
                length = max(length, limits.min_size[axis], self._smallest()[axis])
                edges[moving] = before[fixed] + side * length
        return edges
