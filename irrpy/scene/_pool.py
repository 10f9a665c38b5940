"""Growing arrays, and runs of their rows that are lent and given back."""

import numpy as np

from irrpy.core._arrays import Array


def grown(array: Array, rows: int) -> Array:
    """Return the array if it has that many rows, or else a copy with at least twice as many, zeroed."""
    if rows <= len(array):
        return array
    larger = np.zeros((max(rows, 2 * len(array)), *array.shape[1:]), array.dtype)
    larger[: len(array)] = array
    return larger


class Pool:
    """An array of runs. A run that is given back is lent again to the next of its length."""

    def __init__(self, empty: Array) -> None:
        self.array = empty
        self._used = 0
        self._free: dict[int, list[int]] = {}

    def take(self, length: int) -> int:
        """Return where a run starts."""
        if free := self._free.get(length):
            return free.pop()
        self._used += length
        self.array = grown(self.array, self._used)
        return self._used - length

    def give_back(self, start: int, length: int) -> None:
        self._free.setdefault(length, []).append(start)
