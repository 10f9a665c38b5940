"""The triangle selector of a terrain."""

from typing import cast

import numpy as np

from irrpy.core._arrays import Ints
from irrpy.scene.collision._selectors import NodeSelector
from irrpy.scene.collision._tree import NO_TREE, tree_of
from irrpy.scene.terrain._node import ITerrainSceneNode
from irrpy.scene.terrain._relief import Relief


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
            self._tree = tree_of(relief.points().take(relief.indices(levels), axis=0).reshape(-1, 3, 3))
            self._changed()
        self._relief, self._levels = relief, levels

    def _free(self) -> None:
        self._relief = None
        super()._free()
