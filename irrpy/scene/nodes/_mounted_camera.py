"""The camera of a model's file."""

from __future__ import annotations

from irrpy.core._checks import as_finite
from irrpy.core._geometry import unit
from irrpy.core._matrix4 import matrix4
from irrpy.core._vector3d import vector3df
from irrpy.io._attributes import accessed, declare
from irrpy.io._registry import stock
from irrpy.scene.nodes._camera import ICameraSceneNode


@stock("mountedCamera")
class MountedCamera(ICameraSceneNode):
    """A camera that looks along its own +Z with its +Y up, and so turns with the joint that carries it."""

    _height = 0.0
    _attributes = declare(
        accessed("height", 0.0, get="_height", set="_set_height", minimum=0),
    )
    _undeclared = ("target", "upVector", "bindTargetAndRotation")  # They follow from the transformation.

    def getTarget(self) -> vector3df:
        """Return a point straight ahead."""
        self._aim()
        return super().getTarget()

    def getUpVector(self) -> vector3df:
        """Return the node's +Y in the world."""
        self._aim()
        return super().getUpVector()

    def getViewMatrix(self) -> matrix4:
        """Return the matrix from the world to the camera."""
        self._aim()
        return super().getViewMatrix()

    def _aim(self) -> None:
        m = self.getAbsoluteTransformation()._m
        x, y, z = unit((m[8], m[9], m[10]))
        self._target, self._up = (m[12] + x, m[13] + y, m[14] + z), unit((m[4], m[5], m[6]))

    def _set_height(self, height: float) -> None:
        """Show a fixed height of the world in parallel projection, or for 0 the field of view."""
        self._height = as_finite(height, "height")
        self._is_parallel = self._height > 0
        self._set_lens(self._fov, self.getAspectRatio(), self._near, self._far)

    def _lens(self, fov: float, aspect: float, near: float, far: float) -> matrix4:
        if self._is_parallel:
            return matrix4().buildProjectionMatrixOrthoLH(self._height * aspect, self._height, near, far)
        return super()._lens(fov, aspect, near, far)
