"""Where the nodes of a list are, in the form that kernels read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Doubles
from irrpy.scene._store import NodeStore
from irrpy.scene.collision._kernels import pose
from irrpy.scene.collision._layout import HANDEDNESS, POSE_SIZE, TO_LOCAL, TO_WORLD, WORLD_BOX

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode


class Poses:
    """A pose for each of some nodes, with a box of its own. None stands for the world. It holds no node."""

    def __init__(self, nodes: Sequence[ISceneNode | None], boxes: Doubles) -> None:
        self.array = np.zeros((len(nodes), POSE_SIZE))
        self._boxes = boxes
        by_store: dict[NodeStore, list[tuple[int, int]]] = {}
        for number, node in enumerate(nodes):
            if node is None:
                row = self.array[number]
                row[TO_WORLD : TO_WORLD + 12] = row[TO_LOCAL : TO_LOCAL + 12] = np.eye(3, 4).ravel()
                row[WORLD_BOX : WORLD_BOX + 6], row[HANDEDNESS] = boxes[number], 1
            else:
                by_store.setdefault(node._store, []).append((number, node._row))
        self._groups = [(store, store.removals, np.array(rows, np.int32)) for store, rows in by_store.items()]

    def update(self) -> bool:
        """Follow the nodes. Return False instead if any may have left its row."""
        for store, removals, members in self._groups:
            if store._collected:
                store._reap()
            if store.removals != removals:
                return False
            pose.follow(
                members,
                self._boxes,
                self.array,
                store.parent,
                store.moved,
                store.position,
                store.rotation,
                store.scale,
                store.given.array,
                store.world,
            )
        return True
