"""`SViewFrustum`."""

from __future__ import annotations

import functools
import itertools

from irrpy.core._aabbox import aabbox3df
from irrpy.core._checks import as_member
from irrpy.core._coerce import MatrixLike, as_cells, as_out
from irrpy.core._geometry import unit
from irrpy.core._line import line3df
from irrpy.core._matrix4 import matrix4
from irrpy.core._plane import plane3df
from irrpy.core._vector3d import vector3df
from irrpy.video._enums import E_TRANSFORMATION_STATE, ETS_PROJECTION, ETS_VIEW


class SViewFrustum:
    """The volume that a camera sees: six `planes`, whose normals point out, and the `cameraPosition`.

    `SViewFrustum(projection * view)` makes one of a matrix.
    """

    VF_FAR_PLANE, VF_NEAR_PLANE, VF_LEFT_PLANE, VF_RIGHT_PLANE, VF_BOTTOM_PLANE, VF_TOP_PLANE = range(6)
    VF_PLANE_COUNT = 6

    def __init__(self, mat: MatrixLike | None = None) -> None:
        self.cameraPosition = vector3df()
        self.planes: list[plane3df] = []
        self._matrices = {ETS_VIEW: matrix4(), ETS_PROJECTION: matrix4()}
        self.setFrom(matrix4() if mat is None else mat)

    @classmethod
    def _of_camera(cls, position: vector3df, view: matrix4, projection: matrix4) -> SViewFrustum:
        frustum = cls(projection * view)
        frustum.cameraPosition, frustum._matrices = position, {ETS_VIEW: view, ETS_PROJECTION: projection}
        return frustum

    def setFrom(self, mat: MatrixLike) -> None:
        """Set the planes from the product of a projection and a view."""
        cells = as_cells(mat, "mat")
        x, y, z, w = (cells[axis::4] for axis in range(4))
        self.planes = []
        for axis, sign, reach in ((z, 1, 1), (z, -1, 0), (x, -1, 1), (x, 1, 1), (y, -1, 1), (y, 1, 1)):
            a, b, c, d = (sign * along - reach * limit for along, limit in zip(axis, w, strict=True))
            self.planes.append(plane3df(unit((a, b, c)), d / (vector3df(a, b, c).getLength() or 1.0)))
        self.recalculateBoundingBox()

    def transform(self, mat: MatrixLike) -> None:
        """Move the frustum by a matrix."""
        matrix = matrix4(mat)
        for plane in self.planes:
            matrix.transformPlane(plane)
        matrix.transformVect(self.cameraPosition)
        self.recalculateBoundingBox()

    def getTransform(self, state: E_TRANSFORMATION_STATE) -> matrix4:
        """Return the camera's `ETS_VIEW` or `ETS_PROJECTION` matrix."""
        if as_member(state, E_TRANSFORMATION_STATE, "state") not in self._matrices:
            raise ValueError("a frustum has only ETS_VIEW and ETS_PROJECTION")
        return self._matrices[state]

    def getFarLeftUp(self) -> vector3df:
        """Return a corner."""
        return self._corner(self.VF_FAR_PLANE, self.VF_LEFT_PLANE, self.VF_TOP_PLANE)

    def getFarLeftDown(self) -> vector3df:
        """Return a corner."""
        return self._corner(self.VF_FAR_PLANE, self.VF_LEFT_PLANE, self.VF_BOTTOM_PLANE)

    def getFarRightUp(self) -> vector3df:
        """Return a corner."""
        return self._corner(self.VF_FAR_PLANE, self.VF_RIGHT_PLANE, self.VF_TOP_PLANE)

    def getFarRightDown(self) -> vector3df:
        """Return a corner."""
        return self._corner(self.VF_FAR_PLANE, self.VF_RIGHT_PLANE, self.VF_BOTTOM_PLANE)

    def getNearLeftUp(self) -> vector3df:
        """Return a corner."""
        return self._corner(self.VF_NEAR_PLANE, self.VF_LEFT_PLANE, self.VF_TOP_PLANE)

    def getNearLeftDown(self) -> vector3df:
        """Return a corner."""
        return self._corner(self.VF_NEAR_PLANE, self.VF_LEFT_PLANE, self.VF_BOTTOM_PLANE)

    def getNearRightUp(self) -> vector3df:
        """Return a corner."""
        return self._corner(self.VF_NEAR_PLANE, self.VF_RIGHT_PLANE, self.VF_TOP_PLANE)

    def getNearRightDown(self) -> vector3df:
        """Return a corner."""
        return self._corner(self.VF_NEAR_PLANE, self.VF_RIGHT_PLANE, self.VF_BOTTOM_PLANE)

    def getBoundingBox(self) -> aabbox3df:
        """Return the box around the camera's position and the eight corners."""
        box = aabbox3df(self.cameraPosition, self.cameraPosition)
        for planes in itertools.product((0, 1), (2, 3), (4, 5)):
            box.addInternalPoint(self._corner(*planes))
        return box

    @functools.cached_property
    def boundingBox(self) -> aabbox3df:
        """The box, kept from its first use. After changing `planes`, call `recalculateBoundingBox`."""
        return self.getBoundingBox()

    def recalculateBoundingBox(self) -> None:
        """Fit `boundingBox` to the planes, as `setFrom` and `transform` do."""
        vars(self).pop("boundingBox", None)

    def clipLine(self, line: line3df) -> bool:
        """Cut off the ends of a line that stick out through a plane. Return whether any did."""
        as_out(line, line3df, "line")
        clipped = False
        for plane in self.planes:
            start, end = plane.getDistanceTo(line.start), plane.getDistanceTo(line.end)
            if (start > 0) != (end > 0):
                crossing = line.start + line.getVector() * (start / (start - end))
                (line.start if start > 0 else line.end).set(crossing)
                clipped = True
        return clipped

    def _corner(self, first: int, second: int, third: int) -> vector3df:
        corner = vector3df()
        self.planes[first].getIntersectionWithPlanes(self.planes[second], self.planes[third], corner)
        return corner
