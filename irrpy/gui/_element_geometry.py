"""The part of IGUIElement that knows its rectangles."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING

from irrpy.core._checks import as_bool, as_finite, as_member
from irrpy.core._coerce import RectLike, SizeLike, Vector2Like, as_corners, as_point, as_rect, as_size
from irrpy.core._rect import recti
from irrpy.core._reference import IReferenceCounted
from irrpy.gui._enums import EGUI_ALIGNMENT
from irrpy.gui._placement import Edges, Placement, Size, overlap, shifted, size_of

if TYPE_CHECKING:
    from irrpy.gui._element import IGUIElement
    from irrpy.gui._environment import IGUIEnvironment


class ElementGeometry(IReferenceCounted):
    """An element's place in its parent and on the screen. All of it is current at all times."""

    _environment: IGUIEnvironment
    _parent: IGUIElement | None
    _children: list[IGUIElement]
    _placement: Placement
    _relative: Edges
    _absolute: Edges
    _clip: Edges
    _not_clipped = False

    def getRelativePosition(self) -> recti:
        """Return the element's rectangle, measured from its parent's top left corner."""
        return recti(*self._relative)

    def setRelativePosition(self, r: RectLike | Vector2Like) -> None:
        """Set the rectangle in the parent. Given only a point, move there and keep the size."""
        if _is_point(r):
            edges = shifted((0, 0, *size_of(self._relative)), *as_point(r, "r"))
        else:
            edges = as_rect(r, "r")
        self._placement.want(edges, self._parent_size())
        self.updateAbsolutePosition()

    def setRelativePositionProportional(self, r: RectLike) -> None:
        """Set the rectangle in fractions of the parent's size. Without a parent, do nothing."""
        fractions = [as_finite(edge, "r") for edge in as_corners(r, "r")]
        if (size := self._parent_size()) is not None:
            self.setRelativePosition([math.floor(f * n) for f, n in zip(fractions, size * 2, strict=True)])

    def move(self, absoluteMovement: Vector2Like) -> None:
        """Move the element by so many pixels."""
        edges = self._placement.aligned(self._parent_size())
        self.setRelativePosition(shifted(edges, *as_point(absoluteMovement, "absoluteMovement")))

    def getAbsolutePosition(self) -> recti:
        """Return the element's rectangle on the screen."""
        return recti(*self._absolute)

    def getAbsoluteClippingRect(self) -> recti:
        """Return the part of the element's rectangle on the screen that its parents let show."""
        return recti(*self._clip)

    def isPointInside(self, point: Vector2Like) -> bool:
        """Return whether a point of the screen is on the element. Override it for another shape."""
        x, y = as_point(point, "point")
        left, top, right, bottom = self._clip
        return left <= x < right and top <= y < bottom

    def isNotClipped(self) -> bool:
        """Return whether the element may reach outside its parent."""
        return self._not_clipped

    def setNotClipped(self, noClip: bool) -> None:
        """Let the element reach outside its parent, as far as the edge of the screen."""
        self._not_clipped = as_bool(noClip, "noClip")
        self.updateAbsolutePosition()

    def setMinSize(self, size: SizeLike) -> None:
        """Set the least width and height. An element is never smaller than one pixel."""
        width, height = as_size(size, "size")
        self._placement.min_size = max(width, 1), max(height, 1)
        self.updateAbsolutePosition()

    def setMaxSize(self, size: SizeLike) -> None:
        """Set the greatest width and height, where 0 is no limit."""
        self._placement.max_size = as_size(size, "size")
        self.updateAbsolutePosition()

    def setAlignment(
        self, left: EGUI_ALIGNMENT, right: EGUI_ALIGNMENT, top: EGUI_ALIGNMENT, bottom: EGUI_ALIGNMENT
    ) -> None:
        """Say what each edge follows from now on, when the parent changes its size."""
        sides = {"left": left, "top": top, "right": right, "bottom": bottom}
        left, top, right, bottom = (as_member(side, EGUI_ALIGNMENT, name) for name, side in sides.items())
        size = self._parent_size()
        self._placement.want(self._placement.aligned(size), size)
        self._placement.alignment = left, top, right, bottom

    def updateAbsolutePosition(self) -> None:
        """Lay out the element and all below it. The engine calls this; override it to follow along."""
        self._place()
        for child in tuple(self._children):
            if child._parent is self:
                child.updateAbsolutePosition()

    def _parent_size(self) -> Size | None:
        return None if self._parent is None else size_of(self._parent._absolute)

    def _place(self) -> None:
        """Work out this element's own rectangles from its parent's."""
        self._relative = self._absolute = self._clip = self._placement.resolve(self._parent_size())
        if (frame := self._parent) is not None:
            self._absolute = shifted(self._relative, *frame._absolute[:2])
            while self._not_clipped and frame._parent is not None:
                frame = frame._parent
            self._clip = overlap(self._absolute, frame._clip)
        self._environment._input.hover_is_stale = True


def _is_point(value: object) -> bool:
    """Tell a point from a rectangle, which may come as two points."""
    items = tuple(value) if isinstance(value, Iterable) else ()
    return len(items) == 2 and not isinstance(items[0], Iterable)
