"""Writing cards. `facing` has the rows that `_cards.facing` gives, and pixel centres are at whole numbers."""

import numpy as np

from irrpy.core._arrays import Floats, Indices
from irrpy.core._kernel import inlined, single, unsigned

RIGHT, UP, BACK, TO_X, TO_Y, TO_W, LAST_PIXEL = range(7)

Point = tuple[float, float, float]
Row = tuple[float, float, float, float]
Facing = tuple[Row, ...]


@inlined
def _row(rows: Floats, at: int) -> Row:
    return rows[at, 0], rows[at, 1], rows[at, 2], rows[at, 3]


@inlined
def loaded(rows: Floats) -> Facing:
    """Return the rows as values. Those of an array would be read again after each vertex is written."""
    return (
        _row(rows, 0),
        _row(rows, 1),
        _row(rows, 2),
        _row(rows, 3),
        _row(rows, 4),
        _row(rows, 5),
        _row(rows, 6),
    )


@inlined
def _along(row: Row, vector: Row) -> float:
    return row[0] * vector[0] + row[1] * vector[1] + row[2] * vector[2]


@inlined
def _projected(facing: Facing, to: Row, centre: Point, across: float, up: float) -> Point:
    """Return one coordinate of a card's centre, and the ways from there to its right and upper edges."""
    middle = to[0] * centre[0] + to[1] * centre[1] + to[2] * centre[2] + to[3]
    return middle, across * _along(to, facing[RIGHT]), up * _along(to, facing[UP])


@inlined
def bounds(facing: Facing, centre: Point, across: float, up: float) -> tuple[float, float, float, float]:
    """Return the low x and y and the high x and y of a card on the screen. NaN stands for "anywhere"."""
    x, x_across, x_up = _projected(facing, facing[TO_X], centre, across, up)
    y, y_across, y_up = _projected(facing, facing[TO_Y], centre, across, up)
    w, w_across, w_up = _projected(facing, facing[TO_W], centre, across, up)
    # With any usual lens a card is at one depth, but for rounding.
    scale = single(1) / w if abs(w_across) + abs(w_up) < single(1e-5) * abs(w) else single(np.nan)
    x_reach, y_reach = abs(x_across) + abs(x_up), abs(y_across) + abs(y_up)
    return (x - x_reach) * scale, (y - y_reach) * scale, (x + x_reach) * scale, (y + y_reach) * scale


@inlined
def put_corner(
    card: Floats, corner: int, facing: Facing, centre: Point, way: tuple[float, float], color: int
) -> None:
    """Write a vertex but for its texture coordinates, so far to the right of a centre and so far up."""
    at = 9 * corner
    for axis in range(3):
        card[at + axis] = centre[axis] + way[0] * facing[RIGHT][axis] + way[1] * facing[UP][axis]
        card[at + 3 + axis] = facing[BACK][axis]
    card.view(np.uint32)[at + 6] = color


@inlined
def put_card(
    card: Floats, facing: Facing, centre: Point, halves: Point, colors: tuple[int, int], lower_right: float
) -> None:
    """Write a card. `halves` are of its lower edge, its height and its upper edge; `colors` go top, bottom.

    `lower_right` is both texture coordinates at that corner: 1, or 0 for a picture that stands on its head.
    """
    bottom, up, top = halves
    put_corner(card, 0, facing, centre, (bottom, -up), colors[1])
    put_corner(card, 1, facing, centre, (top, up), colors[0])
    put_corner(card, 2, facing, centre, (-top, up), colors[0])
    put_corner(card, 3, facing, centre, (-bottom, -up), colors[1])
    card[7] = card[8] = card[16] = card[35] = lower_right
    card[17] = card[25] = card[26] = card[34] = 1 - lower_right


@inlined
def put_triangle(indices: Indices, at: int, card: int, which: int) -> None:
    """Write the indices of a card's upper right triangle (0), or of its lower left one (1)."""
    indices[unsigned(at)] = 4 * card
    indices[unsigned(at + 1)] = 4 * card + 2 + which
    indices[unsigned(at + 2)] = 4 * card + 1 + which
