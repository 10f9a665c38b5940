"""What a container knows of its children, so that it measures each only after it has changed."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

from irrpy.core._coerce import as_size
from irrpy.gui._element import IGUIElement
from irrpy.gui._enums import (
    EGUIET_BUTTON,
    EGUIET_CHECK_BOX,
    EGUIET_COMBO_BOX,
    EGUIET_EDIT_BOX,
    EGUIET_SCROLL_BAR,
    EGUIET_SPIN_BOX,
    EGUIET_STATIC_TEXT,
)
from irrpy.gui._placement import CellAlignment, Size

_LOW = frozenset({EGUIET_BUTTON, EGUIET_CHECK_BOX, EGUIET_COMBO_BOX, EGUIET_SPIN_BOX, EGUIET_STATIC_TEXT})
_WIDTHS_REMEMBERED = 4


class Wish(NamedTuple):
    """All that a child's place depends on, but for its height at each width."""

    least: Size
    wanted: Size
    most: tuple[float, float]
    stretch: float
    span: Size
    alignment: CellAlignment
    has_fixed_height: bool
    is_low: bool  # It looks wrong when it is made taller.


class Wishes:
    """The wishes of the children that show."""

    def __init__(self, split_axis: int) -> None:
        self._split_axis = split_axis
        self._wishes: dict[int, Wish] = {}  # All three are by id().
        self._heights: dict[int, dict[int, int]] = {}
        self._doubted: dict[int, IGUIElement] = {}

    def doubt(self, child: IGUIElement) -> None:
        self._doubted[id(child)] = child

    def doubt_all(self, children: list[IGUIElement]) -> None:
        self._doubted.update((id(child), child) for child in children)

    def review(self, container: IGUIElement) -> bool:
        """Measure the doubted children. Return whether any has come, gone, or needs other room."""
        changed = False
        for key, child in tuple(self._doubted.items()):
            shows = child._parent is container and child._is_arranged() and child._visible
            old, new = self._wishes.get(key), self._wish_of(child) if shows else None
            self._doubted.pop(key, None)  # Only now: a program's `getPreferredSize` may raise.
            heights = self._heights.pop(key, {})
            if new is None:
                self._wishes.pop(key, None)
            else:
                self._wishes[key] = new
            changed |= new != old or any(self.height(child, width) != was for width, was in heights.items())
        return changed

    def of(self, children: list[IGUIElement]) -> list[tuple[IGUIElement, Wish]]:
        return [(child, self._wishes[id(child)]) for child in children if id(child) in self._wishes]

    def height(self, child: IGUIElement, width: int) -> int:
        """Return the height that a child wants at a width."""
        wish, heights = self._wishes[id(child)], self._heights.setdefault(id(child), {})
        if width not in heights:
            needed = None if wish.has_fixed_height else child._height_for(width)
            if len(heights) >= _WIDTHS_REMEMBERED:
                del heights[min(heights, key=lambda old: old == wish.wanted[0])]
            heights[width] = wish.wanted[1] if needed is None else within(needed, wish, 1)
        return heights[width]

    def _wish_of(self, child: IGUIElement) -> Wish:
        placement = child._placement
        asked = [max(length, 0) for length in placement.asked_size or (0, 0)]
        if placement.split_length and self._split_axis >= 0 and not placement.stretch:
            asked[self._split_axis] = placement.split_length
        preferred = asked if all(asked) else as_size(child.getPreferredSize(), "the preferred size")
        most = placement.max_size[0] or math.inf, placement.max_size[1] or math.inf
        least_width, least_height = (int(min(pair)) for pair in zip(child._least_size(), most, strict=True))
        wish = Wish(
            (least_width, least_height),
            (0, 0),
            most,
            placement.stretch,
            placement.span,
            placement.cell_alignment,
            bool(asked[1]) or _has_own_measure(child),
            _is_low(child),
        )
        width, height = (within(asked[axis] or preferred[axis], wish, axis) for axis in (0, 1))
        return wish._replace(wanted=(width, height))


def within(length: int, wish: Wish, axis: int) -> int:
    """Return a length within a child's limits."""
    return int(min(max(length, wish.least[axis]), wish.most[axis]))


def _has_own_measure(child: IGUIElement) -> bool:
    return not type(child).getPreferredSize.__module__.startswith("irrpy.")


def _is_low(child: Any) -> bool:
    if child._type == EGUIET_EDIT_BOX and hasattr(child, "isMultiLineEnabled"):
        return not child.isMultiLineEnabled()
    if child._type == EGUIET_SCROLL_BAR:
        return bool(getattr(child, "_horizontal", False))
    return child._type in _LOW
