"""The part of IGUIElement that knows its rectangles."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

from irrpy.core._checks import as_bool, as_finite, as_member
from irrpy.core._coerce import RectLike, SizeLike, Vector2Like, as_corners, as_point, as_size
from irrpy.core._dimension import dimension2du
from irrpy.core._rect import recti
from irrpy.gui._arguments import as_edges, as_extent, as_pixels
from irrpy.gui._element._drawing import ElementDrawing
from irrpy.gui._enums import EGUI_ALIGNMENT, EGUIET_MENU, EGUIET_TOOL_BAR
from irrpy.gui._placement import Edges, Placement, Size, contains, overlap, shifted, size_of

if TYPE_CHECKING:
    from irrpy.gui._element import IGUIElement

BARS = EGUIET_MENU, EGUIET_TOOL_BAR  # A container that fills its parent keeps below these.


class ElementGeometry(ElementDrawing):
    """An element's place in its parent and on the screen. All of it is current at all times."""

    _placement: Placement
    _has_parts = False  # It has a `_lay_out`.
    _arranges_children = False  # It is a container: its children's sizes matter to it.
    _fills_parent = False  # With no rectangle it takes all the room, and so has no position of its own.
    _centres_itself = False  # With no rectangle it stays in the middle, until something moves it.
    _not_clipped = False
    _sub_element: bool

    def getRelativePosition(self) -> recti:
        """Return the element's rectangle, measured from its parent's top left corner."""
        self._environment._settle()
        return recti(*self._relative)

    def setRelativePosition(self, r: RectLike | Vector2Like) -> None:
        """Set the rectangle in the parent. Given only a point, move there and keep the size.

        In a container, the rectangle only tells the size that the element wants.
        """
        if _is_point(r):
            self._environment._settle()
            edges = shifted((0, 0, *size_of(self._relative)), *as_point(r, "r"))
            self._check_move(edges, "r")
        else:
            edges = as_edges(r, "r")
            if size_of(edges) != self._placement.asked_size:
                self._placement.asked_size = size_of(edges)
                self._size_changed()
        self._go_to_edges(edges)

    def setRelativePositionProportional(self, r: RectLike) -> None:
        """Set the rectangle in fractions of the parent's size. Without a parent, do nothing."""
        fractions = [as_finite(edge, "r") for edge in as_corners(r, "r")]
        if (size := self._parent_size()) is not None:
            self.setRelativePosition([math.floor(f * n) for f, n in zip(fractions, size * 2, strict=True)])

    def move(self, absoluteMovement: Vector2Like) -> None:
        """Move the element by so many pixels."""
        self._environment._settle()
        edges = self._placement.aligned(self._parent_size())
        edges = shifted(edges, *as_point(absoluteMovement, "absoluteMovement"))
        self._check_move(edges, "absoluteMovement")
        self._go_to_edges(edges)

    def getAbsolutePosition(self) -> recti:
        """Return the element's rectangle on the screen."""
        self._environment._settle()
        return recti(*self._absolute)

    def getAbsoluteClippingRect(self) -> recti:
        """Return the part of the element's rectangle on the screen that its parents let show."""
        self._environment._settle()
        return recti(*self._clip)

    def isPointInside(self, point: Vector2Like) -> bool:
        """Return whether a point of the screen is on the element. Override it for another shape."""
        return contains(self._clip, *as_point(point, "point"))

    def isNotClipped(self) -> bool:
        """Return whether the element may reach outside its parent."""
        return self._not_clipped

    def setNotClipped(self, noClip: bool) -> None:
        """Let the element reach outside its parent, as far as the edge of the screen."""
        self._not_clipped = as_bool(noClip, "noClip")
        self.updateAbsolutePosition()

    def setMinSize(self, size: SizeLike) -> None:
        """Set the least width and height. An element is never smaller than one pixel."""
        width, height = as_extent(size, "size")
        self._lasting_placement().min_size = max(width, 1), max(height, 1)
        self._size_changed()
        self.updateAbsolutePosition()

    def setMaxSize(self, size: SizeLike) -> None:
        """Set the greatest width and height, where 0 is no limit."""
        self._lasting_placement().max_size = as_extent(size, "size")
        self._size_changed()
        self.updateAbsolutePosition()

    def setAlignment(
        self, left: EGUI_ALIGNMENT, right: EGUI_ALIGNMENT, top: EGUI_ALIGNMENT, bottom: EGUI_ALIGNMENT
    ) -> None:
        """Say what each edge follows from now on, when the parent changes its size."""
        sides = {"left": left, "top": top, "right": right, "bottom": bottom}
        left, top, right, bottom = (as_member(side, EGUI_ALIGNMENT, name) for name, side in sides.items())
        self._environment._settle()
        size, placement = self._parent_size(), self._lasting_placement()
        placement.want(placement.aligned(size), size)
        placement.alignment = left, top, right, bottom

    def updateAbsolutePosition(self) -> None:
        """Lay out the element and all below it. The engine calls this; override it to follow along."""
        if self._placement.asked_size is None and not self._is_arranged():
            self._fit_content()
        self._place()
        self._lay_out()
        self._environment._unsettled.pop(id(self), None)
        for child in self._children_to_update():
            if child._parent is self:
                child.updateAbsolutePosition()

    def getPreferredSize(self) -> dimension2du:
        """Return the size that suits what the element shows. Containers ask; a subclass may answer."""
        return dimension2du(*self._measure())

    def updatePreferredSize(self) -> None:
        """Say that `getPreferredSize` has another answer. The stock elements do so themselves."""
        self._content_changed()

    def _measure(self) -> Size:
        return self._placement.asked_size or (1, 1)

    def _height_for(self, width: int) -> int | None:
        """Return the height that suits a width, or None if the width makes no difference."""
        return None

    def _least_size(self) -> Size:
        """Return the size below which a container must not press the element."""
        return self._placement.min_size

    def _is_arranged(self) -> bool:
        """Return whether a container places the element."""
        parent = self._parent
        return (
            parent is not None and parent._arranges_children and not (self._is_overlay or self._sub_element)
        )

    def _children_to_update(self) -> Iterable[IGUIElement]:
        return tuple(self._children)

    def _lasting_placement(self) -> Placement:
        """Return the placement that takes settings. A window has another while it is folded."""
        return self._placement

    def _check_move(self, edges: Edges, name: str) -> None:
        """Raise if a move goes too far. A size that the content gives is no fault of the call's."""
        for edge in edges[:2] if self._placement.asked_size is None else edges:
            as_pixels(edge, name)

    def _go_to_edges(self, edges: Edges) -> None:
        if not self._is_arranged():
            self._put(edges)
            self.updateAbsolutePosition()

    def _fit_content(self) -> None:
        """Take the size of an element that was given no rectangle, and that no container places."""
        left, top, _, _ = self._placement.aligned(self._parent_size())
        self._put(shifted((0, 0, *as_size(self.getPreferredSize(), "the preferred size")), left, top))

    def _lay_out(self) -> None:
        """`_put` the inner parts, now that the element's own rectangles are known."""

    def _put(self, edges: Edges) -> None:
        """Ask for a rectangle in the parent. `updateAbsolutePosition` must follow."""
        self._placement.want(edges, self._parent_size())

    def _request_layout(self) -> None:
        """Have `updateAbsolutePosition` called before the next frame, event or question about a rectangle."""
        if self._references:
            self._environment._unsettled[id(self)] = cast("IGUIElement", self)

    def _content_changed(self) -> None:
        """Note that `_measure` or `_lay_out` may give another result."""
        if self._has_parts or self._arranges_children or self._placement.asked_size is None:
            self._request_layout()
        self._size_changed()

    def _size_changed(self) -> None:
        """Tell a container that this child has come, gone, or needs other room."""
        element, parent = cast("IGUIElement", self), self._parent
        if parent is None or self._is_overlay:
            return
        parent._child_changed(element)
        if not parent._arranges_children and (element._type in BARS or self._arranges_children):
            if element._type in BARS:
                parent._request_layout()
            if parent._placement.asked_size is None:  # It may be a window that fits what it holds.
                parent._content_changed()

    def _child_changed(self, child: IGUIElement) -> None:
        """Hear of a child's `_size_changed`."""

    def _client_edges(self) -> Edges:
        """Return the part of the element that is free for children, from its own upper left corner."""
        return 0, 0, *size_of(self._absolute)

    def _clip_for(self, child: ElementGeometry) -> Edges:
        """Return what a child is clipped to."""
        return self._clip

    def _outer_clip(self) -> Edges:
        """Return what the element is clipped to, which bounds its shadow too."""
        if self._parent is None:
            return self._absolute
        return (
            self._lineage()[-1]._clip
            if self._not_clipped or self._is_overlay
            else self._parent._clip_for(self)
        )

    def _parent_size(self) -> Size | None:
        return None if self._parent is None else size_of(self._parent._absolute)

    def _place(self) -> None:
        """Work out this element's own rectangles from its parent's."""
        self._relative = relative = self._placement.resolve(self._parent_size())
        self._absolute = relative if self._parent is None else shifted(relative, *self._parent._absolute[:2])
        self._clip = overlap(self._absolute, self._outer_clip())
        if self._paints_outside:  # Its shadow may be clipped otherwise, though its rectangles are the same.
            self._repaint()
        self._environment._input.hover_is_stale = True


def _is_point(value: object) -> bool:
    """Tell a point from a rectangle, which may come as two points."""
    items = tuple(value) if isinstance(value, Iterable) else ()
    return len(items) == 2 and not isinstance(items[0], Iterable)
