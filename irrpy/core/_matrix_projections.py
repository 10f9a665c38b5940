"""The part of matrix4 that builds views and projections."""

import math
from typing import Self

from irrpy.core._cells import IDENTITY, Sixteen, affine, with_cells
from irrpy.core._coerce import RectLike, Vector3Like, as_float, as_rect, as_xyz
from irrpy.core._geometry import Triple, combine, cross, dot, minus, scaled, transposed, unit
from irrpy.core._plane import PlaneLike, as_plane
from irrpy.core._value import Cells

# The sign of Z in front of the camera.
_LEFT_HANDED, _RIGHT_HANDED = 1.0, -1.0


def _divisor(value: float, name: str) -> float:
    value = as_float(value, name)
    if not value:
        raise ValueError(f"{name} cannot be 0 in a projection")
    return value


def _depth_range(z_near: float, z_far: float) -> tuple[float, float]:
    near, far = as_float(z_near, "zNear"), as_float(z_far, "zFar")
    if near == far:
        raise ValueError(f"zNear and zFar must differ, but both are {near}")
    return near, far


def _zoom_of_angle(field_of_view: float, aspect_ratio: float) -> tuple[float, float]:
    vertical = 1 / math.tan(_divisor(field_of_view, "fieldOfViewRadians") / 2)
    return vertical / _divisor(aspect_ratio, "aspectRatio"), vertical


def _zoom_of_window(width: float, height: float, distance: float = 1.0) -> tuple[float, float]:
    twice = 2 * as_float(distance, "zNear")
    return twice / _divisor(width, "widthOfViewVolume"), twice / _divisor(height, "heightOfViewVolume")


def _perspective(zoom: tuple[float, float], z_near: float, z_far: float, ahead: float) -> Sixteen:
    near, far = _depth_range(z_near, z_far)
    depth = 1.0 if far == math.inf else far / (far - near)
    return with_cells(
        IDENTITY, {0: zoom[0], 5: zoom[1], 10: ahead * depth, 11: ahead, 14: -near * depth, 15: 0.0}
    )


def _orthographic(zoom: tuple[float, float], z_near: float, z_far: float, ahead: float) -> Sixteen:
    near, far = _depth_range(z_near, z_far)
    return with_cells(IDENTITY, {0: zoom[0], 5: zoom[1], 10: ahead / (far - near), 14: -near / (far - near)})


def _look_at(position: Vector3Like, target: Vector3Like, up: Vector3Like, ahead: float) -> Sixteen:
    eye = as_xyz(position, "position")
    return view_along(eye, scaled(unit(minus(as_xyz(target, "target"), eye)), ahead), as_xyz(up, "upVector"))


def view_along(eye: Triple, z: Triple, up: Triple) -> Sixteen:
    """Return the view from a point, whose Z axis is a unit vector."""
    x = unit(cross(up, z))
    axes = transposed((x, cross(z, x), z))
    return affine(axes, combine(axes, (-eye[0], -eye[1], -eye[2])))


class MatrixProjections(Cells):
    """Views and projections. Each replaces the whole matrix and returns self.

    As in Irrlicht, depth runs from 0 at `zNear` to 1 at `zFar`, and a field of view is vertical.
    """

    __slots__ = ()

    def buildProjectionMatrixPerspectiveFovLH(
        self, fieldOfViewRadians: float, aspectRatio: float, zNear: float, zFar: float
    ) -> Self:
        """Become a perspective projection that looks along +Z."""
        self._m = _perspective(_zoom_of_angle(fieldOfViewRadians, aspectRatio), zNear, zFar, _LEFT_HANDED)
        return self

    def buildProjectionMatrixPerspectiveFovRH(
        self, fieldOfViewRadians: float, aspectRatio: float, zNear: float, zFar: float
    ) -> Self:
        """Become a perspective projection that looks along -Z."""
        self._m = _perspective(_zoom_of_angle(fieldOfViewRadians, aspectRatio), zNear, zFar, _RIGHT_HANDED)
        return self

    def buildProjectionMatrixPerspectiveFovInfinityLH(
        self, fieldOfViewRadians: float, aspectRatio: float, zNear: float, epsilon: float = 0.0
    ) -> Self:
        """Become a perspective projection along +Z with no far plane: depth tends to 1 - `epsilon`."""
        m = _perspective(_zoom_of_angle(fieldOfViewRadians, aspectRatio), zNear, math.inf, _LEFT_HANDED)
        depth = 1 - as_float(epsilon, "epsilon")
        self._m = with_cells(m, {10: depth, 14: m[14] * depth})
        return self

    def buildProjectionMatrixPerspectiveLH(
        self, widthOfViewVolume: float, heightOfViewVolume: float, zNear: float, zFar: float
    ) -> Self:
        """Become a perspective projection along +Z, through a window of that size at `zNear`."""
        zoom = _zoom_of_window(widthOfViewVolume, heightOfViewVolume, zNear)
        self._m = _perspective(zoom, zNear, zFar, _LEFT_HANDED)
        return self

    def buildProjectionMatrixPerspectiveRH(
        self, widthOfViewVolume: float, heightOfViewVolume: float, zNear: float, zFar: float
    ) -> Self:
        """Become a perspective projection along -Z, through a window of that size at `zNear`."""
        zoom = _zoom_of_window(widthOfViewVolume, heightOfViewVolume, zNear)
        self._m = _perspective(zoom, zNear, zFar, _RIGHT_HANDED)
        return self

    def buildProjectionMatrixOrthoLH(
        self, widthOfViewVolume: float, heightOfViewVolume: float, zNear: float, zFar: float
    ) -> Self:
        """Become a parallel projection that looks along +Z."""
        zoom = _zoom_of_window(widthOfViewVolume, heightOfViewVolume)
        self._m = _orthographic(zoom, zNear, zFar, _LEFT_HANDED)
        return self

    def buildProjectionMatrixOrthoRH(
        self, widthOfViewVolume: float, heightOfViewVolume: float, zNear: float, zFar: float
    ) -> Self:
        """Become a parallel projection that looks along -Z."""
        zoom = _zoom_of_window(widthOfViewVolume, heightOfViewVolume)
        self._m = _orthographic(zoom, zNear, zFar, _RIGHT_HANDED)
        return self

    def buildCameraLookAtMatrixLH(
        self, position: Vector3Like, target: Vector3Like, upVector: Vector3Like
    ) -> Self:
        """Become the view that puts `position` at the origin and `target` on +Z."""
        self._m = _look_at(position, target, upVector, _LEFT_HANDED)
        return self

    def buildCameraLookAtMatrixRH(
        self, position: Vector3Like, target: Vector3Like, upVector: Vector3Like
    ) -> Self:
        """Become the view that puts `position` at the origin and `target` on -Z."""
        self._m = _look_at(position, target, upVector, _RIGHT_HANDED)
        return self

    def buildShadowMatrix(self, light: Vector3Like, plane: PlaneLike, point: float = 1.0) -> Self:
        """Become the projection that flattens things onto a plane, as seen from a light.

        `light` is a position when `point` is 1, and the direction toward the light when it is 0.
        """
        normal, d = as_plane(plane, "plane")
        position, w = as_xyz(light, "light"), as_float(point, "point")
        normal, d = unit(normal), d / (math.hypot(*normal) or 1.0)
        height = dot(normal, position) + d * w
        outer = (a * b for a in (*normal, d) for b in (*position, w))
        self._m = tuple(height * one - cell for one, cell in zip(IDENTITY, outer, strict=True))
        return self

    def buildNDCToDCMatrix(self, area: RectLike, zScale: float) -> Self:
        """Become the map from normalised device coordinates to the pixels of a viewport."""
        left, top, right, bottom = as_rect(area, "area")
        # Irrlicht's figures: centred on pixel centres, and three quarters of a pixel short.
        x, y = (right - left - 0.75) / 2, (top - bottom + 0.75) / 2
        middle = (left + right - 1) / 2, (top + bottom - 1) / 2
        self._m = with_cells(
            IDENTITY, {0: x, 5: y, 10: as_float(zScale, "zScale"), 12: middle[0], 13: middle[1]}
        )
        return self
