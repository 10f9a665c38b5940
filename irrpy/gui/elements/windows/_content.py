"""The room in a window or a tab, and how much of it the children need."""

from irrpy.gui._element import IGUIElement
from irrpy.gui._element._geometry import BARS
from irrpy.gui._enums import EGUIET_MENU
from irrpy.gui._placement import Edges, Size

UNPLACED = 0, 0, 1, 1
"""The rectangle of a new part. With None, it would take its own size and not the one that its owner gives."""

_MARGIN = 8


def docked_bars(owner: IGUIElement) -> list[IGUIElement]:
    """Return the menu bars and tool bars that stack at the top of an element, from the top down."""
    bars = [each for each in owner._children if each._type in BARS and each._visible]
    docked = (bar for bar in bars if bar._placement.asked_size is None)
    return sorted(docked, key=lambda bar: bar._type != EGUIET_MENU)


def edges_below_bars(owner: IGUIElement) -> Edges:
    """Return what the bars leave of an element's client area."""
    left, top, right, bottom = owner._client_edges()
    return left, top + sum(bar.getPreferredSize().Height for bar in docked_bars(owner)), right, bottom


def content_size(owner: IGUIElement) -> Size:
    """Return how far an element's children reach from its corner, when each has the size that it prefers."""
    right, bottom = left, top = edges_below_bars(owner)[:2]
    margin, bars = owner._environment._skin._px(_MARGIN), docked_bars(owner)
    for child in owner._children:
        if child._visible and not child._sub_element and not child._is_overlay:
            width, height = child._placement.asked_size or child.getPreferredSize()
            if child in bars:
                x, y = left + width, top
            elif child._placement.asked_size is None and getattr(child, "_fills_parent", False):
                x, y = left + width, top + height
            else:
                x, y = (
                    child._placement.wanted[0] + width + margin,
                    child._placement.wanted[1] + height + margin,
                )
            right, bottom = max(right, x), max(bottom, y)
    return right, bottom
