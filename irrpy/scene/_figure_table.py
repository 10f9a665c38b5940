"""What differs from one sprite, circle or ring to the next, by row of the store."""

import struct

import numpy as np

from irrpy.scene._layout import FIGURE_FLOATS, FIGURE_WORDS
from irrpy.scene._pool import grown

_ROW = struct.Struct(f"{FIGURE_FLOATS}f{FIGURE_WORDS}I")


class FigureTable:
    """It grows with the figures and not with the store, so that a scene without any pays nothing."""

    def __init__(self) -> None:
        self.array = np.zeros((0, FIGURE_FLOATS + FIGURE_WORDS), np.float32)
        self._bytes = self.array.data
        self.revision = 0

    def write(self, row: int, *values: float) -> None:
        """Set a row's floats and words, which `_layout` lists."""
        if row >= len(self.array):
            self.array = grown(self.array, row + 1)
            self._bytes = self.array.data
        _ROW.pack_into(self._bytes, _ROW.size * row, *values)
        self.revision += 1
