"""Joining vertices that are equal, or nearly so."""

import numpy as np

from irrpy.core._arrays import Array, Indices, Records

_ROUNDING = 1e-6
_GRIDS = 4  # Each axis parts a close pair in at most one of them, so one more than three keeps it together.


def in_order_of_use(vertices: Records, indices: Array) -> tuple[Records, Array]:
    """Return the vertices that are used, in the order that the indices first name them."""
    used, first_uses, renumbered = np.unique(indices.ravel(), return_index=True, return_inverse=True)
    order = np.argsort(first_uses)
    return vertices[used[order]], np.argsort(order)[renumbered]


def distinct(vertices: Records, indices: Array) -> tuple[Records, Array]:
    """Return the vertices in order of use, with those that are exactly equal joined."""
    unsigned = vertices.copy()
    for field in _float_fields(vertices):
        unsigned[field] += 0.0  # Turns -0 into 0.
    _, firsts, kinds = np.unique(
        unsigned.view(f"V{vertices.itemsize}"), return_index=True, return_inverse=True
    )
    return in_order_of_use(vertices, firsts[kinds][indices])


def welded(vertices: Records, indices: Indices, tolerance: float) -> tuple[Records, Array]:
    """Join each vertex to the first that it is like. Colours and texture coordinates get no tolerance."""
    fields = _float_fields(vertices)
    numbers = np.column_stack([*(vertices[field] for field in fields), vertices["Color"]]).astype(np.float64)
    limits = [
        _ROUNDING if field.startswith("TCoords") else tolerance
        for field in fields
        for _ in range(vertices[field].shape[1])
    ]
    everyone = np.arange(len(vertices))
    like = everyone.copy()
    for grid in range(_GRIDS):
        cells = np.floor(numbers[:, :3] / (_GRIDS * 1.001 * max(tolerance, 1e-12)) + (grid + 0.5) / _GRIDS)
        _look_in_cells(cells, numbers, np.array([*limits, 0]), like)
    while (like[like] != like).any():
        like = like[like]
    kept = like == everyone
    return vertices[kept], (np.cumsum(kept) - 1)[like][indices]


def _look_in_cells(cells: Array, numbers: Array, limits: Array, like: Array) -> None:
    """Lower `like` to the first match in each vertex's cell. All the vertices search in step."""
    order = np.lexsort(cells.T)
    begins = np.ones(len(order), bool)
    begins[1:] = (cells[order[1:]] != cells[order[:-1]]).any(1)
    places = np.maximum.accumulate(np.arange(len(order)) * begins)
    seekers = order
    while len(seekers):
        earlier = order[places] < like[seekers]
        seekers, places = seekers[earlier], places[earlier]
        found = (abs(numbers[seekers] - numbers[order[places]]) <= limits).all(1)
        like[seekers[found]] = order[places[found]]
        seekers, places = seekers[~found], places[~found] + 1


def _float_fields(vertices: Records) -> list[str]:
    return [field for field in vertices.dtype.names or () if field != "Color"]
