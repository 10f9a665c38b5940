"""The triangle selector of a terrain."""

from typing import cast

import numpy as np

from irrpy.core._arrays import Array, Ints
from irrpy.scene.collision._selectors import NodeSelector
from irrpy.scene.collision._tree import NO_TREE, Tree, tree_by_halves
from irrpy.scene.terrain._node import ITerrainSceneNode
from irrpy.scene.terrain._relief import Relief


def _tree_of(relief: Relief, levels: Ints | int) -> Tree:
    """Sort the triangles along a Z curve, whose runs are compact."""
    triangles = relief.indices(levels).reshape(-1, 3)
    across, along = relief.heights.shape
    keys = (_spread_bits(across)[:, None] << 1 | _spread_bits(along)).take(triangles[:, 1])
    order = keys.argsort(kind="stable").astype(np.int32)
    return tree_by_halves(relief.points().take(triangles.take(order, 0), 0).reshape(-1, 9), order)


def _spread_bits(count: int) -> Array:
    """Return the numbers below `count`, with a 0 between each two of their bits."""
    numbers, spread = np.arange(count), np.zeros(count, np.int64)
    for bit in range(count.bit_length()):
        spread |= (numbers & 1 << bit) << bit
    return spread


class TerrainSelector(NodeSelector):
    """A terrain's triangles at one level of detail, whatever its heights are at the time."""

    _is_polled = True
    _relief: Relief | None = None
    _levels: Ints | int = 0

    def __init__(self, node: ITerrainSceneNode, level: int) -> None:
        super().__init__(NO_TREE.corners, node)
        self._level = level

    def _poll(self) -> None:
        node = cast("ITerrainSceneNode | None", self._node())
        if node is None or not self._references:
            return
        relief = node._relief()
        levels = (
            node._detail().levels if node._updates_selector else min(self._level, node._level_count() - 1)
        )
        if relief is not self._relief or not (levels is self._levels or np.array_equal(levels, self._levels)):
            self._tree = _tree_of(relief, levels)
            self._changed()
        self._relief, self._levels = relief, levels

    def _free(self) -> None:
        self._relief = None
        super()._free()
