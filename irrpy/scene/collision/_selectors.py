"""`ITriangleSelector` and its kinds."""

from __future__ import annotations

import copy
import weakref
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, ClassVar, cast

import numpy as np

from irrpy.core._arrays import Array, Indices, Records
from irrpy.core._checks import as_index
from irrpy.core._coerce import BoxLike, MatrixLike, as_box
from irrpy.core._line import as_line, line3df
from irrpy.core._matrix4 import matrix4
from irrpy.core._reference import IReferenceCounted, live
from irrpy.core._triangle import triangle3df
from irrpy.scene._holding import release
from irrpy.scene._watching import Watched
from irrpy.scene.collision._forest import Forest
from irrpy.scene.collision._tree import NO_TREE, tree_of

if TYPE_CHECKING:
    from irrpy.scene._copying import Copier
    from irrpy.scene._node import ISceneNode
    from irrpy.scene._origins import Origin
    from irrpy.scene.nodes._animated import IAnimatedMeshSceneNode

_FAR = 1e150  # Beyond any triangle, yet safe to multiply.


class ITriangleSelector(IReferenceCounted, Watched):
    """Triangles to collide with, which move with their nodes. The scene manager's `create*` methods make one.

    A selector holds no reference to a node, and loses the triangles of a node that has been freed.
    """

    _is_polled: ClassVar[bool] = False
    _forest: Forest | None = None

    def getTriangleCount(self) -> int:
        """Return the number of triangles."""
        return len(self._current())

    def getTriangles(
        self, region: BoxLike | line3df | None = None, transform: MatrixLike | None = None
    ) -> list[triangle3df]:
        """Return the triangles where they are in the world, or moved on from there by `transform`.

        With a box or a `line3df`, return those that may touch it: all that do, and some that are near.
        """
        matrix = None if transform is None else matrix4(transform)
        if region is None:
            ends = np.array([[-_FAR] * 3, [_FAR] * 3])
        else:
            numbers = as_line(region, "region") if isinstance(region, line3df) else as_box(region, "region")
            ends = np.clip(np.reshape(numbers, (2, 3)), -_FAR, _FAR)
        if np.isnan(ends).any():
            raise ValueError(f"region must be made of numbers, not {region!r}")
        forest = self._current()
        middle, reach = (
            tuple(ends.mean(axis=0).tolist()),
            tuple((np.ptp(ends, axis=0) / 2 * (1 + 1e-12)).tolist()),
        )
        count = len(forest.gather(middle, reach, (1.0, 1.0, 1.0)))
        names = forest.names[:count]
        triangles = [
            forest.triangle(*name) for name in names[np.argsort(forest.indices(names[:, 1]))].tolist()
        ]
        if matrix is not None:
            for triangle in triangles:
                for corner in triangle:
                    matrix.transformVect(corner)
        return triangles

    def getSceneNodeForTriangle(self, triangleIndex: int) -> ISceneNode | None:
        """Return the node of a triangle, by its place in the list of all."""
        forest = self._current()
        return forest.member_with(as_index(triangleIndex, len(forest), "triangle"))._node()

    def getSelectorCount(self) -> int:
        """Return 1, or the number of selectors in a meta selector."""
        return 1

    def getSelector(self, index: int) -> ITriangleSelector:
        """Return this selector, or one of those in a meta selector."""
        as_index(index, 1, "selector")
        return self

    def _current(self) -> Forest:
        """Return the triangles as they are now."""
        forest = self._forest
        while forest is None or not forest.update():
            forest = self._forest = Forest(self)
        return forest

    def _parts(self) -> Iterator[ITriangleSelector]:
        """Yield this selector and all within it, depth first."""
        waiting = [self]
        while waiting:
            yield (part := waiting.pop())
            if isinstance(part, IMetaTriangleSelector):
                waiting += reversed(part._selectors)

    def _as_leaf(self) -> NodeSelector | None:
        """Return this selector if it has triangles of its own."""
        return None

    def _following_twins(self, copier: Copier) -> ITriangleSelector:
        """Return this selector as it should be in a copy of some nodes, and a reference to it."""
        self.grab()
        return self

    def _poll(self) -> None:
        """Look for a change of which no word comes."""

    def _free(self) -> None:
        self._forest = None
        self._changed()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self.getTriangleCount()} triangles>"


class IMetaTriangleSelector(ITriangleSelector):
    """Several selectors that act as one. It holds a reference to each."""

    def __init__(self) -> None:
        self._selectors: list[ITriangleSelector] = []

    def addTriangleSelector(self, toAdd: ITriangleSelector) -> None:
        """Add a selector, and grab it."""
        if any(part is self for part in live(toAdd, ITriangleSelector, "toAdd")._parts()):
            raise ValueError("a meta selector cannot hold itself, or a selector that holds it")
        toAdd.grab()
        self._selectors.append(toAdd)
        self._changed()

    def removeTriangleSelector(self, toRemove: ITriangleSelector) -> bool:
        """Remove a selector, and drop it. Return whether it was there."""
        if not isinstance(toRemove, ITriangleSelector):
            raise TypeError(f"toRemove must be an ITriangleSelector, not {type(toRemove).__name__}")
        if toRemove not in self._selectors:
            return False
        self._selectors.remove(toRemove)
        self._changed()
        release(toRemove)
        return True

    def removeAllTriangleSelectors(self) -> None:
        """Remove and drop every selector."""
        selectors, self._selectors = self._selectors, []
        self._changed()
        for selector in selectors:
            release(selector)

    def getSelectorCount(self) -> int:
        """Return the number of selectors that were added."""
        return len(self._selectors)

    def getSelector(self, index: int) -> ITriangleSelector:
        """Return one of the selectors that were added."""
        return self._selectors[as_index(index, len(self._selectors), "selector")]

    def _following_twins(self, copier: Copier) -> ITriangleSelector:
        if not copier.is_whole_scene and all(
            copier.twin(node := part._node()) is node
            for part in self._parts()
            if isinstance(part, NodeSelector)
        ):  # A clone goes on colliding with the same world, whatever is added to that.
            return super()._following_twins(copier)
        twin = IMetaTriangleSelector()
        twin._selectors = [copier.selector(each) for each in self._selectors if each._references]
        return twin

    def _free(self) -> None:
        self.removeAllTriangleSelectors()
        super()._free()


class NodeSelector(ITriangleSelector):
    """Triangles in the space of one node, or of the world."""

    # The mesh file that has these triangles, so that a scene file need not. For a level, also their model.
    _origin: Origin | None = None
    _model: int | None = None

    def __init__(self, triangles: Array, node: ISceneNode | None) -> None:
        self._follows = None if node is None else weakref.ref(node)
        self._tree = tree_of(triangles)

    def _node(self) -> ISceneNode | None:
        node = self._follows() if self._follows else None
        return node if node is not None and node._references else None

    def _as_leaf(self) -> NodeSelector | None:
        return self if len(self._tree.order) and (not self._follows or self._node() is not None) else None

    def _following_twins(self, copier: Copier) -> ITriangleSelector:
        node = copier.twin(self._node())
        if node is None or node is self._node():
            return super()._following_twins(copier)
        twin = copy.copy(self)  # The tree never changes, so the two share it.
        twin._references, twin._follows, twin._forest, twin._watchers = 1, weakref.ref(node), None, None
        return twin

    def _free(self) -> None:
        self._tree = NO_TREE
        super()._free()


class BoxSelector(NodeSelector):
    """The sides of a node's bounding box, whatever that is at the time."""

    _is_polled = True
    _box: tuple[float, ...] | None = None
    # The bits of a corner's number choose the high edge in X, Y and Z.
    _SIDES = np.array([(0, 4, 6, 2), (1, 3, 7, 5), (0, 1, 5, 4), (2, 6, 7, 3), (0, 2, 3, 1), (4, 5, 7, 6)])
    _IS_HIGH = _SIDES[:, [0, 1, 2, 0, 2, 3]].reshape(12, 3, 1) & (1, 2, 4)

    def __init__(self, node: ISceneNode) -> None:
        super().__init__(NO_TREE.corners, node)

    def _poll(self) -> None:
        node = self._node()
        if node is None or not self._references:
            return
        box = tuple(
            [edge if edge == edge else 0.0 for edge in as_box(node.getBoundingBox(), "the bounding box")]
        )
        if box != self._box:
            self._box, self._tree = box, tree_of(np.where(self._IS_HIGH, box[3:], box[:3]))
            self._changed()


class PoseSelector(NodeSelector):
    """The triangles of an animated node, as it is posed whenever they are searched."""

    _is_polled = True
    _shape: object = None

    def __init__(self, node: IAnimatedMeshSceneNode) -> None:
        super().__init__(NO_TREE.corners, node)

    def _poll(self) -> None:
        node = cast("IAnimatedMeshSceneNode | None", self._node())
        if node is not None and self._references and (shape := node._shape()) != self._shape:
            self._shape, self._tree = shape, tree_of(node._triangles())
            self._changed()


def triangles_of(buffers: Iterable[tuple[Records, Indices]]) -> Array:
    """Return the (n, 3, 3) corners of some vertices and their indices."""
    corners = [vertices["Pos"][indices] for vertices, indices in buffers]
    return np.concatenate([np.zeros((0, 3), np.float32), *corners]).reshape(-1, 3, 3)


def selector_of(
    triangles: Array, node: ISceneNode | None, origin: Origin | None = None, model: int | None = None
) -> ITriangleSelector:
    """Return a selector, with one reference, of an (n, 3, 3) array of triangles in a node's space."""
    selector = NodeSelector(triangles, node)
    selector._origin, selector._model = origin, model
    return selector
