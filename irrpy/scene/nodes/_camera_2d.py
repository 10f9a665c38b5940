"""`ICameraSceneNode2D`."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from irrpy.core._checks import as_finite
from irrpy.core._coerce import Vector2Like, Vector3Like, as_xy, as_xy_or_xyz
from irrpy.core._dimension import dimension2df
from irrpy.core._matrix4 import matrix4, multiply
from irrpy.core._vector2d import vector2df, vector2di
from irrpy.core._vector3d import vector3df
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock
from irrpy.scene._enums import ESNT_CAMERA_2D
from irrpy.scene._node import ISceneNode
from irrpy.scene.nodes._camera import ICameraSceneNode, orthogonality
from irrpy.scene.nodes._figure import LARGEST, as_length

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager

_REACH = 1000.0
_FARTHEST_PIXEL = 1e9


def _as_height(value: float) -> float:
    height = as_finite(value, "height")
    if not 1 / LARGEST <= height <= LARGEST:
        raise ValueError(f"height must be from {1 / LARGEST:g} to {LARGEST}, not {height}")
    return height


@stock("camera2D")
class ICameraSceneNode2D(ICameraSceneNode):
    """An orthographic camera that always looks along +Z, and rolls as the node turns about Z.

    It shows a fixed height of the world, and as much of its width as fits the window. It sees 1,000 units
    ahead and as far behind, until `setNearValue` or `setFarValue` is called.
    """

    _type = ESNT_CAMERA_2D
    _is_parallel = True
    _minimum_width = 0.0
    _attributes = declare(
        accessed("position", (0.0, 0.0, -10.0), vector3df),
        accessed("nearValue", -_REACH),
        accessed("farValue", _REACH),
        orthogonality(True),
        accessed("height", 10.0, minimum=0),
        accessed("minimumWidth", 0.0, minimum=0),
    )
    # They follow from the node's transformation, or have no effect.
    _undeclared = ("target", "upVector", "bindTargetAndRotation", "fov")

    def __init__(
        self,
        parent: ISceneNode | None,
        mgr: ISceneManager,
        id: int = -1,
        position: Vector3Like = (0.0, 0.0, -10.0),
        height: float = 10.0,
    ) -> None:
        self._height = _as_height(height)
        super().__init__(parent, mgr, id, position)
        self._set_lens(self._fov, self._aspect, -_REACH, _REACH)

    def getHeight(self) -> float:
        """Return how many units are shown from bottom to top, unless the minimum width needs more."""
        return self._height

    def setHeight(self, height: float) -> None:
        """Show so many units from bottom to top. Fewer zoom in."""
        self._height = _as_height(height)
        self._set_projection(None)

    def getMinimumWidth(self) -> float:
        """Return the width that is shown in any window, which is 0 until one is set."""
        return self._minimum_width

    def setMinimumWidth(self, width: float) -> None:
        """Zoom out in a window that is too narrow to show so many units."""
        self._minimum_width = as_length(width, "width")
        self._set_projection(None)

    def getViewSize(self) -> dimension2df:
        """Return the width and the height of the world that are shown now."""
        return dimension2df(*self._view_size(self.getAspectRatio()))

    def getWorldPosition(self, screenPoint: Vector2Like) -> vector2df:
        """Return the X and Y in the world of a point of the viewport, such as the mouse's."""
        point = as_xy(screenPoint, "screenPoint")
        start = self._manager.getSceneCollisionManager().getRayFromScreenCoordinates(point, self).start
        return vector2df(start.X, start.Y)

    def getScreenPosition(self, worldPoint: Vector2Like | Vector3Like) -> vector2di:
        """Return where in the viewport a point of the world shows. It may be a 2D or a 3D point."""
        point = as_xy_or_xyz(worldPoint, "worldPoint")
        right, up, *_ = (self.getProjectionMatrix() * self.getViewMatrix()).multiplyWith1x4Matrix(
            (*point, 1.0)
        )
        left, top, width, height = self._manager._pixel_frame()
        x, y = (
            round(min(max(as_finite(pixel, "worldPoint"), -_FARTHEST_PIXEL), _FARTHEST_PIXEL))
            for pixel in (left + (1 + right) * width / 2, top + (1 - up) * height / 2)
        )
        return vector2di(x, y)

    def getTarget(self) -> vector3df:
        """Return the point one unit ahead of the camera."""
        return self.getAbsolutePosition() + vector3df(0.0, 0.0, 1.0)

    def setTarget(self, pos: Vector2Like | Vector3Like) -> None:
        """Move the camera in X and Y, so that a point in the world is in the middle of the picture."""
        x, y, _ = as_xy_or_xyz(pos, "pos")
        self.setPosition(
            self._to_parent().multiplyWith1x4Matrix((x, y, self.getAbsolutePosition().Z, 1.0))[:3]
        )

    def getUpVector(self) -> vector3df:
        """Return the direction in the world that is up in the picture: that of the node's own Y axis."""
        x, y = self._store.world_of(self._row)[1:6:4]
        length = math.hypot(x, y)
        return vector3df(x / length, y / length, 0.0) if length else vector3df(0.0, 1.0, 0.0)

    def setUpVector(self, pos: Vector2Like | Vector3Like) -> None:
        """Turn the node about Z, so that a direction in the world is up in the picture."""
        x, y, *_ = self._to_parent().multiplyWith1x4Matrix((*as_xy_or_xyz(pos, "pos"), 0.0))
        self.setRotation((0.0, 0.0, math.degrees(math.atan2(-x, y))))

    def getViewMatrix(self) -> matrix4:
        """Return the matrix from the world to the camera."""
        (x, y, z), (sine, cosine, _) = self.getAbsolutePosition(), self.getUpVector()
        view = (
            *(cosine, sine, 0.0, 0.0),
            *(-sine, cosine, 0.0, 0.0),
            *(0.0, 0.0, 1.0, 0.0),
            *(y * sine - x * cosine, -x * sine - y * cosine, -z, 1.0),
        )
        return matrix4._of(multiply(view, self._affector))

    def _to_parent(self) -> matrix4:
        """Return the matrix from the world to the parent's space, or the identity if there is none."""
        matrix = matrix4() if self._parent is None else self._parent.getAbsoluteTransformation()
        return matrix if matrix.makeInverse() else matrix4()

    def _view_size(self, aspect: float) -> tuple[float, float]:
        height = max(self._height, self._minimum_width / abs(aspect)) if aspect else self._height
        return height * aspect, height

    def _lens(self, fov: float, aspect: float, near: float, far: float) -> matrix4:
        return matrix4().buildProjectionMatrixOrthoLH(*self._view_size(aspect), near, far)
