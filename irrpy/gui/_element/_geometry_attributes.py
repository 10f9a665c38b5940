"""What is saved of an element's place and size."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from irrpy.core._rect import recti
from irrpy.gui._arguments import MOST_PIXELS
from irrpy.gui._element._geometry import BARS
from irrpy.gui._enums import EGUI_ALIGNMENT, EGUIA_UPPERLEFT, EGUIET_TOOL_BAR
from irrpy.gui._placement import Size
from irrpy.io._attributes import Attribute, accessed, declare

if TYPE_CHECKING:
    from irrpy.gui._element import IGUIElement

_FIXED = (EGUIA_UPPERLEFT,) * 4


def _rectangle(element: IGUIElement) -> recti | None:
    placement = element._placement
    if placement.asked_size is None:
        return None
    if element._is_arranged():
        return recti(0, 0, *placement.asked_size)
    return recti(*placement.aligned(element._parent_size()))


def _set_rectangle(element: IGUIElement, rectangle: recti | None) -> None:
    if rectangle is not None:
        element.setRelativePosition(rectangle)
    elif element._placement.asked_size is not None:
        element._placement.asked_size = None
        element._content_changed()


def _position(element: IGUIElement) -> Size | None:
    if element._placement.asked_size is not None or element._is_arranged():
        return None
    if element._fills_parent or element._centres_itself:
        return None
    if element._type in BARS or (element._parent and element._parent._type == EGUIET_TOOL_BAR):
        return None
    corner = element._placement.aligned(element._parent_size())[:2]
    return corner if any(corner) or type(element)._fills_parent or type(element)._centres_itself else None


def _set_position(element: IGUIElement, position: Size | None) -> None:
    if position is not None:
        element.setRelativePosition(position)


def _alignment(element: IGUIElement) -> tuple[EGUI_ALIGNMENT, ...]:
    left, top, right, bottom = element._placement.alignment
    return left, right, top, bottom


def _parent_size(element: IGUIElement) -> Size | None:
    return (
        None if element._placement.alignment == _FIXED or element._is_arranged() else element._parent_size()
    )


def _set_parent_size(element: IGUIElement, size: Size | None) -> None:
    if size is not None:
        element._placement.want(element._placement.aligned(element._parent_size()), size)
        element._request_layout()


def _set_split_length(element: IGUIElement, length: int) -> None:
    element._placement.split_length = length
    element._size_changed()


def _setting(
    name: str,
    default: Any,
    kind: Any,
    get: Callable[[Any], Any],
    set: Callable[[Any, Any], object],
    **limits: Any,
) -> Attribute[Any]:
    return Attribute(default, kind, get=get, set=set, name=name, **limits)


_COORDINATES: dict[str, Any] = {"minimum": -MOST_PIXELS, "maximum": MOST_PIXELS}
_LENGTHS: dict[str, Any] = {"minimum": 0, "maximum": MOST_PIXELS}

GEOMETRY = declare(
    _setting("rectangle", None, recti | None, _rectangle, _set_rectangle, **_COORDINATES),
    _setting("position", None, Size | None, _position, _set_position, **_COORDINATES),
    _setting(
        "alignment",
        _FIXED,
        tuple[EGUI_ALIGNMENT, EGUI_ALIGNMENT, EGUI_ALIGNMENT, EGUI_ALIGNMENT],
        _alignment,
        lambda element, sides: element.setAlignment(*sides),
    ),
    # The size of the parent in which the rectangle holds, so that aligned edges suit another screen too.
    _setting("parentSize", None, Size | None, _parent_size, _set_parent_size, minimum=1, maximum=MOST_PIXELS),
    accessed("minSize", (1, 1), Size, get="_placement.min_size", **_LENGTHS),
    accessed("maxSize", (0, 0), Size, get="_placement.max_size", **_LENGTHS),
    accessed("notClipped", False, get="_not_clipped"),
    accessed("stretch", 0.0),
    _setting("gridSpan", (1, 1), Size, lambda e: e._placement.span, lambda e, span: e.setGridSpan(*span)),
    _setting(
        "cellAlignment",
        (None, None),
        tuple[EGUI_ALIGNMENT | None, EGUI_ALIGNMENT | None],
        lambda element: element._placement.cell_alignment,
        lambda element, pair: element.setCellAlignment(*pair),
    ),
    _setting("splitLength", 0, int, lambda e: e._placement.split_length, _set_split_length, **_LENGTHS),
)
