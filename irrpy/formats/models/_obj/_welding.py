"""Finding the corners that are alike."""

import numpy as np

from irrpy.core._arrays import Array


def distinct(positions: Array, *others: Array) -> tuple[Array, Array]:
    """Return the first of each distinct row of these columns, in order, and which of those each row is.

    Most corners equal the first at their position, which a table finds. Only the rest need sorting.
    """
    rows = np.arange(len(positions), dtype=np.int32)
    table = np.empty(positions.max() + 1, np.int32)
    table[positions[::-1]] = rows[::-1]
    twins = table[positions]
    varying = [column for column in others if column.min() < column.max()]
    differs = np.zeros(len(rows), bool)
    for column in varying:
        differs |= column[twins] != column
    if len(rest := np.flatnonzero(differs)):
        twins[rest] = rest[_first_twins([column[rest] for column in (positions, *varying)])]
    is_first = twins == rows
    return np.flatnonzero(is_first), (is_first.cumsum(dtype=np.int32) - 1)[twins]


def _first_twins(columns: list[Array]) -> Array:
    keys = np.zeros(len(columns[0]), np.int64)
    for column in columns:
        least, span = int(column.min()), int(column.max()) - int(column.min()) + 1
        if (int(keys.max()) + 1) * span >> 63:
            keys = np.unique(keys, return_inverse=True)[1]
        keys *= span
        keys += column - least
    order = keys.argsort(kind="stable")  # The keys are nearly in order, of which this sort makes use.
    keys = keys[order]
    starts = np.flatnonzero(np.concatenate([[True], keys[1:] != keys[:-1]]))
    keys[order] = order[starts].repeat(np.diff(starts, append=len(keys)))
    return keys
