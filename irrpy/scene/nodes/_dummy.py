"""`IDummyTransformationSceneNode`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from irrpy.core._aabbox import aabbox3df
from irrpy.core._cells import IDENTITY, transpose
from irrpy.core._coerce import Vector3Like, as_xyz
from irrpy.core._matrix4 import matrix4
from irrpy.core._reference import live
from irrpy.io._attributes import Attribute, declare
from irrpy.io._registry import stock
from irrpy.scene._copying import Copier
from irrpy.scene._enums import ESNT_DUMMY_TRANSFORMATION
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._transform import ZERO
from irrpy.scene.nodes._empty import EmptySceneNode
from irrpy.video.backends._state import Cells

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager


class _LiveMatrix(matrix4):
    __slots__ = ("_node",)

    def __init__(self, node: IDummyTransformationSceneNode) -> None:
        self._node = node

    @property
    def _m(self) -> Cells:
        return live(self._node, IDummyTransformationSceneNode, "node")._matrix

    @_m.setter
    def _m(self, cells: Cells) -> None:
        live(self._node, IDummyTransformationSceneNode, "node")._set_matrix(cells)


@stock("dummyTransformation")
class IDummyTransformationSceneNode(EmptySceneNode):
    """Places its children by any affine matrix, with shear too.

    The position, rotation and scale are read from the matrix. As in Irrlicht, setting them does nothing.
    """

    _type = ESNT_DUMMY_TRANSFORMATION
    _overrides_setters = True  # So that no kernel animates the row.
    _matrix: Cells = IDENTITY
    _attributes = declare(
        Attribute(
            matrix4(),
            get=lambda node: matrix4._of(node._matrix),
            set=lambda node, matrix: node._set_matrix(matrix._m),
            name="matrix",
        )
    )

    def __init__(self, parent: ISceneNode | None, mgr: ISceneManager, id: int = -1) -> None:
        super().__init__(parent, mgr, id)
        self._set_matrix(IDENTITY)

    def getRelativeTransformationMatrix(self) -> matrix4:
        """Return the live matrix: the children follow each change to it. `m[:] = other` replaces it."""
        return _LiveMatrix(self)

    def getRelativeTransformation(self) -> matrix4:
        """Return a copy of the matrix."""
        return matrix4._of(self._matrix)

    def setPosition(self, newpos: Vector3Like) -> None:
        """Has no effect: change the matrix."""
        as_xyz(newpos, "newpos")

    def setRotation(self, rotation: Vector3Like) -> None:
        """Has no effect: change the matrix."""
        as_xyz(rotation, "rotation")

    def setScale(self, scale: Vector3Like) -> None:
        """Has no effect: change the matrix."""
        as_xyz(scale, "scale")

    def getBoundingBox(self) -> aabbox3df:
        return aabbox3df(ZERO, ZERO)

    def _set_matrix(self, cells: Cells) -> None:
        self._matrix = cells
        w = cells[15] if cells[15] and not any(cells[3:12:4]) else 1.0  # As in a parallel light's shadow.
        affine = matrix4._of((*(cell / w for cell in cells[:15]), 1.0))
        self._store.set_matrix(self._row, transpose(affine._m)[:12])
        # No transform is composed from these, but getters read them, and physics watches them for a change.
        self._place(affine.getTranslation(), affine.getRotationDegrees(), affine.getScale())

    def _move_to(self, manager: ISceneManager) -> None:
        super()._move_to(manager)
        self._set_matrix(self._matrix)

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        self._set_matrix(self._matrix)
