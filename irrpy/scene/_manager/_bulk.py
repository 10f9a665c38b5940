"""Moving many nodes with one array."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from irrpy.core._arrays import Doubles, Ints
from irrpy.scene._manager._base import ManagerBase
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._family import as_node


class Bulk(ManagerBase):
    """Arrays have a row (x, y, z) for each node. A setter also takes one row for all of them.

    These calls go past any override of a node's own setters.
    """

    def getPositions(self, nodes: Sequence[ISceneNode]) -> Doubles:
        """Return the relative positions."""
        return self._store.position[self._rows(nodes)]

    def setPositions(self, nodes: Sequence[ISceneNode], positions: ArrayLike) -> None:
        """Set the relative positions."""
        self._set(self._store.position, nodes, positions, "positions")

    def getRotations(self, nodes: Sequence[ISceneNode]) -> Doubles:
        """Return the relative rotations, in degrees."""
        return self._store.rotation[self._rows(nodes)]

    def setRotations(self, nodes: Sequence[ISceneNode], rotations: ArrayLike) -> None:
        """Set the relative rotations, in degrees."""
        self._set(self._store.rotation, nodes, rotations, "rotations")

    def getScales(self, nodes: Sequence[ISceneNode]) -> Doubles:
        """Return the relative scales."""
        return self._store.scale[self._rows(nodes)]

    def setScales(self, nodes: Sequence[ISceneNode], scales: ArrayLike) -> None:
        """Set the relative scales."""
        self._set(self._store.scale, nodes, scales, "scales")

    def getAbsolutePositions(self, nodes: Sequence[ISceneNode]) -> Doubles:
        """Return the positions in the world."""
        rows = self._rows(nodes)
        self._store.update()
        return self._store.world[rows, 3::4]

    def getAbsoluteTransformations(self, nodes: Sequence[ISceneNode]) -> Doubles:
        """Return the matrices to the world, as (nodes, 4, 4). As in `matrix4`, the last row translates."""
        rows = self._rows(nodes)
        self._store.update()
        matrices = np.zeros((len(rows), 4, 4))
        matrices[..., :3], matrices[:, 3, 3] = self._store.world[rows].reshape(-1, 3, 4).transpose(0, 2, 1), 1
        return matrices

    def _rows(self, nodes: Sequence[ISceneNode]) -> Ints:
        store = self._store
        rows = [node._row for node in nodes if getattr(node, "_store", None) is store]
        if len(rows) != len(nodes):
            stranger = next(node for node in nodes if as_node(node, "each node")._store is not store)
            raise ValueError(f"{stranger!r} belongs to another scene")
        return np.array(rows, np.int32)

    def _set(self, column: Doubles, nodes: Sequence[ISceneNode], values: ArrayLike, name: str) -> None:
        rows, array = self._rows(nodes), np.asarray(values)
        if array.dtype.kind not in "fiu":
            raise TypeError(f"{name} must be numbers, not {array.dtype}")
        if array.shape not in ((len(rows), 3), (3,)) and (array.size or len(rows)):
            raise ValueError(
                f"{name} must have the shape ({len(rows)}, 3), a row for each node, not {array.shape}"
            )
        if len(rows):
            column[rows] = array
            self._store.moved[rows] = True
            self._store.note_moves()
