"""Everything in a selector, as arrays that one call of a kernel can search."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Doubles, Ints
from irrpy.core._geometry import Triple
from irrpy.core._triangle import triangle3df
from irrpy.core._vector3d import vector3df
from irrpy.scene.collision._kernels import search
from irrpy.scene.collision._layout import MAX_DEPTH
from irrpy.scene.collision._poses import Poses
from irrpy.scene.collision._tree import NO_TREE, Tree

if TYPE_CHECKING:
    from irrpy.scene.collision._selectors import ITriangleSelector, NodeSelector


def as_triangle3df(corners: tuple[Triple, Triple, Triple]) -> triangle3df:
    """Wrap what a kernel returned, which needs none of the constructor's checks."""
    made = triangle3df.__new__(triangle3df)
    made._a, made._b, made._c = vector3df(*corners[0]), vector3df(*corners[1]), vector3df(*corners[2])
    return made


class Forest:
    """The trees of a selector's members, end to end. Call `update` before a search."""

    def __init__(self, selector: ITriangleSelector) -> None:
        self.is_stale = False
        parts = list(selector._parts())
        self._polled = [part for part in parts if part._is_polled]
        for part in self._polled:
            part._poll()
        for part in parts:
            part._watch(self)
        self.members: list[NodeSelector] = [leaf for part in parts if (leaf := part._as_leaf())]
        trees = [member._tree for member in self.members]
        self._trees = (
            trees[0] if len(trees) == 1 else Tree(*map(np.concatenate, zip(NO_TREE, *trees, strict=True)))
        )
        sizes = np.array([(len(tree.links), len(tree.order)) for tree in trees], np.int32).reshape(-1, 2)
        self._starts = np.cumsum(sizes, axis=0, dtype=np.int32) - sizes
        self._stack = np.empty(MAX_DEPTH + 2, np.int32)
        self._found, self.names = np.empty((0, 12)), np.empty((0, 2), np.int32)
        self._bind()

    def invalidate(self) -> None:
        self.is_stale = True

    def update(self) -> bool:
        """Follow the nodes. Return False instead if the members have changed, and a new forest is due."""
        for part in self._polled:
            part._poll()
        while not self.is_stale and not self._poses.update():
            self._bind()
        return not self.is_stale

    def _bind(self) -> None:
        boxes, links, corners, _ = self._trees
        nodes = [member._node() for member in self.members]
        self.is_stale |= not all(member._as_leaf() for member in self.members)
        self._poses = Poses(nodes, boxes[self._starts[:, 0]].astype(float))
        self.arrays = boxes, links, corners, self._starts, self._poses.array, self._stack

    def triangle(self, member: int, slot: int) -> triangle3df:
        return as_triangle3df(search.triangle(self._trees.corners, self._poses.array, member, slot))

    def gather(self, middle: Triple, reach: Triple, radius: Triple) -> Doubles:
        """Return the triangles near a box as `search.gather` does. `names` tells which they are."""
        while (count := search.gather(self.arrays, middle, reach, radius, self._found, self.names)) > len(
            self.names
        ):
            self._found, self.names = np.empty((2 * count, 12)), np.empty((2 * count, 2), np.int32)
        return self._found[:count]

    def indices(self, slots: Ints) -> Ints:
        """Return the numbers that triangles have in the selector."""
        firsts = self._starts[:, 1]
        numbers: Ints = firsts[np.searchsorted(firsts, slots, "right") - 1] + self._trees.order[slots]
        return numbers

    def member_with(self, index: int) -> NodeSelector:
        """Return the member that the selector's triangle of a number belongs to."""
        return self.members[np.searchsorted(self._starts[:, 1], index, "right") - 1]

    def __len__(self) -> int:
        return len(self._trees.order)
