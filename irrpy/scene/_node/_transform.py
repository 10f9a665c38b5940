"""Where a node is."""

from irrpy.core._aabbox import aabbox3df
from irrpy.core._coerce import Vector3Like, as_xyz
from irrpy.core._matrix4 import matrix4
from irrpy.core._vector3d import vector3df
from irrpy.scene._node._base import NodeBase

ZERO = (0.0, 0.0, 0.0)
ONE = (1.0, 1.0, 1.0)


class NodeTransform(NodeBase):
    """Position, rotation and scale are relative to the parent. Absolute values are always current."""

    def getPosition(self) -> vector3df:
        """Return the position."""
        cells, at = self._store.position_cells, 3 * self._row
        return vector3df(cells[at], cells[at + 1], cells[at + 2])

    def setPosition(self, newpos: Vector3Like) -> None:
        """Set the position."""
        store, row = self._store, self._row
        cells, at = store.position_cells, 3 * row
        cells[at], cells[at + 1], cells[at + 2] = as_xyz(newpos, "newpos")
        store.moved_cells[row] = store.any_moved = True
        if store.settled:
            store.unsettle(row)

    def getRotation(self) -> vector3df:
        """Return the rotation in degrees: about X first, then Y, then Z."""
        cells, at = self._store.rotation_cells, 3 * self._row
        return vector3df(cells[at], cells[at + 1], cells[at + 2])

    def setRotation(self, rotation: Vector3Like) -> None:
        """Set the rotation in degrees: about X first, then Y, then Z."""
        store, row = self._store, self._row
        cells, at = store.rotation_cells, 3 * row
        cells[at], cells[at + 1], cells[at + 2] = as_xyz(rotation, "rotation")
        store.moved_cells[row] = store.any_moved = True
        if store.settled:
            store.unsettle(row)

    def getScale(self) -> vector3df:
        """Return the scale."""
        cells, at = self._store.scale_cells, 3 * self._row
        return vector3df(cells[at], cells[at + 1], cells[at + 2])

    def setScale(self, scale: Vector3Like) -> None:
        """Set the scale."""
        store, row = self._store, self._row
        cells, at = store.scale_cells, 3 * row
        cells[at], cells[at + 1], cells[at + 2] = as_xyz(scale, "scale")
        store.moved_cells[row] = store.any_moved = True
        if store.settled:
            store.unsettle(row)

    def getRelativeTransformation(self) -> matrix4:
        """Return the matrix from the node's space to its parent's."""
        turned = matrix4().setRotationDegrees(self.getRotation()).setTranslation(self.getPosition())
        return turned * matrix4().setScale(self.getScale())

    def getAbsoluteTransformation(self) -> matrix4:
        """Return the matrix from the node's space to the world's."""
        a, b, c, x, d, e, f, y, g, h, i, z = self._store.world_of(self._row)
        return matrix4._of((a, d, g, 0.0, b, e, h, 0.0, c, f, i, 0.0, x, y, z, 1.0))

    def getAbsolutePosition(self) -> vector3df:
        """Return the position in the world."""
        return vector3df(*self._store.world_of(self._row)[3::4])

    def updateAbsolutePosition(self) -> None:
        """Exists for programs from Irrlicht. Here absolute values are current without it."""

    def getBoundingBox(self) -> aabbox3df:
        """Return the box around what the node draws, in its own space. Override it to be culled."""
        return aabbox3df(-1.0, -1.0, -1.0, 1.0, 1.0, 1.0)

    def getTransformedBoundingBox(self) -> aabbox3df:
        """Return a box around the bounding box, along the world's axes."""
        box = aabbox3df(self.getBoundingBox())
        self.getAbsoluteTransformation().transformBoxEx(box)
        return box

    def _place(self, position: Vector3Like, rotation: Vector3Like, scale: Vector3Like) -> None:
        """Set all three, past any override."""
        store, at = self._store, 3 * self._row
        cells = store.position_cells
        cells[at], cells[at + 1], cells[at + 2] = ZERO if position is ZERO else as_xyz(position, "position")
        cells = store.rotation_cells
        cells[at], cells[at + 1], cells[at + 2] = ZERO if rotation is ZERO else as_xyz(rotation, "rotation")
        cells = store.scale_cells
        cells[at], cells[at + 1], cells[at + 2] = ONE if scale is ONE else as_xyz(scale, "scale")
        store.moved_cells[self._row] = store.any_moved = True
        store.unsettle(self._row)
