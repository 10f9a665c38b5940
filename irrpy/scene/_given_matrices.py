"""The matrices of the few nodes that are not placed by a position, a rotation and a scale."""

import numpy as np

from irrpy.scene._pool import grown

IS_GIVEN = 12  # The cell that follows three rows of an affine matrix.


class GivenMatrices:
    """By row of the store. The array ends after the last such node, so in most scenes it is empty."""

    def __init__(self) -> None:
        self.array = np.zeros((0, IS_GIVEN + 1))

    def write(self, row: int, matrix: tuple[float, ...]) -> None:
        self.array = grown(self.array, row + 1)
        self.array[row] = *matrix, True

    def forget(self, row: int) -> None:
        if row < len(self.array):
            self.array[row, IS_GIVEN] = False
