"""How an element's edges follow the size of its parent."""

import math

from irrpy.gui._enums import EGUI_ALIGNMENT

Edges = tuple[int, int, int, int]
"""Left, top, right and bottom. The last two are just outside."""

Size = tuple[int, int]

CellAlignment = tuple[EGUI_ALIGNMENT | None, EGUI_ALIGNMENT | None]
"""Where a container's child stands in its room, horizontally and vertically. None leaves it open."""


def size_of(edges: Edges) -> Size:
    """Return the width and height."""
    return edges[2] - edges[0], edges[3] - edges[1]


def shifted(edges: Edges, x: int, y: int) -> Edges:
    """Return the rectangle moved by (x, y)."""
    return edges[0] + x, edges[1] + y, edges[2] + x, edges[3] + y


def inset(edges: Edges, x: int, y: int) -> Edges:
    """Return the rectangle less a margin of `x` at each side, and of `y` above and below."""
    return edges[0] + x, edges[1] + y, edges[2] - x, edges[3] - y


def overlap(a: Edges, b: Edges) -> Edges:
    """Return what two rectangles share: one without area if they are apart."""
    left, top = max(a[0], b[0]), max(a[1], b[1])
    return left, top, max(left, min(a[2], b[2])), max(top, min(a[3], b[3]))


def centre_of(edges: Edges) -> tuple[int, int]:
    """Return the middle of a rectangle."""
    return (edges[0] + edges[2]) // 2, (edges[1] + edges[3]) // 2


def contains(edges: Edges, x: float, y: float) -> bool:
    """Return whether a point is in a rectangle."""
    return edges[0] <= x < edges[2] and edges[1] <= y < edges[3]


def kept_within(edges: Edges, bounds: Edges) -> Edges:
    """Return a rectangle moved into some bounds. If it is too large, its upper left corner is."""
    x, y = (max(min(bounds[axis + 2] - edges[axis + 2], 0), bounds[axis] - edges[axis]) for axis in (0, 1))
    return shifted(edges, x, y)


def aligned_offset(alignment: EGUI_ALIGNMENT, spare: int) -> int:
    """Return how much of the spare room comes before something that is so aligned."""
    if alignment == EGUI_ALIGNMENT.EGUIA_LOWERRIGHT:
        return spare
    return spare // 2 if alignment == EGUI_ALIGNMENT.EGUIA_CENTER else 0


class Placement:
    """The rectangle that was asked for, and the size that the parent had then.

    Each layout starts from these two, so rounding and size limits leave no trace: a parent that
    returns to its old size finds its children as they were.
    """

    def __init__(self, wanted: Edges | None) -> None:
        self.wanted = wanted or (0, 0, 1, 1)
        self.asked_size = wanted and size_of(wanted)  # By the program. None leaves it to the element.
        self.wanted_in: Size | None = None
        self.alignment = (EGUI_ALIGNMENT.EGUIA_UPPERLEFT,) * 4
        self.min_size: Size = (1, 1)
        self.max_size: Size = (0, 0)
        # What a container goes by.
        self.stretch = 0.0
        self.span: Size = (1, 1)
        self.cell_alignment: CellAlignment = (None, None)
        self.split_length = 0  # To which the user has dragged a splitter beside it.

    def want(self, edges: Edges, parent: Size | None) -> None:
        """Ask for a rectangle in a parent of this size."""
        self.wanted, self.wanted_in = edges, parent

    def aligned(self, parent: Size | None) -> Edges:
        """Return where the alignment puts the edges in a parent of this size."""
        if parent is None or self.wanted_in is None or parent == self.wanted_in:
            return self.wanted
        left, top, right, bottom = map(_follow, self.wanted, self.alignment, self.wanted_in * 2, parent * 2)
        return left, top, right, bottom

    def resolve(self, parent: Size | None) -> Edges:
        """Return the aligned rectangle within its size limits, where a maximum of 0 is none."""
        edges = self.aligned(parent)
        width, height = (
            min(max(length, least), most) if most else max(length, least)
            for length, least, most in zip(size_of(edges), self.min_size, self.max_size, strict=True)
        )
        return edges[0], edges[1], edges[0] + width, edges[1] + height


def _follow(edge: int, alignment: EGUI_ALIGNMENT, before: int, now: int) -> int:
    """Return the place of one edge, after the parent's length went from `before` to `now`."""
    match alignment:
        case EGUI_ALIGNMENT.EGUIA_LOWERRIGHT:
            return edge + now - before
        case EGUI_ALIGNMENT.EGUIA_CENTER:
            return edge + (now - before) // 2
        case EGUI_ALIGNMENT.EGUIA_SCALE:
            return math.floor(edge * now / before + 0.5)
    return edge
