"""The part of matrix4 that sets and reads translation, rotation and scale."""

import math
from typing import Self

from irrpy.core._cells import Sixteen, affine, axes_of, translation_of, with_axes, with_cells
from irrpy.core._coerce import Vector3Like, as_float, as_xyz
from irrpy.core._components import full_circle
from irrpy.core._geometry import (
    Axes,
    Triple,
    combine,
    cross,
    dot,
    euler_angles,
    euler_axes,
    minus,
    plus,
    quaternion_axes,
    scaled,
    shortest_arc,
    transposed,
    unit,
)
from irrpy.core._math import DEGTORAD, iszero
from irrpy.core._value import Cells
from irrpy.core._vector3d import vector3df


def _about(axis: Triple, angle: float) -> Axes:
    return quaternion_axes(*scaled(unit(axis), math.sin(angle / 2)), math.cos(angle / 2))


def _pivoted(m: Sixteen, pivot: Triple, less: Triple) -> Sixteen:
    return (*m[:12], *minus(minus(pivot, less), combine(axes_of(m), pivot)), 1.0)


class MatrixTransforms(Cells):
    """Translation, rotation and scale. A setter changes only its own cells, and returns self."""

    __slots__ = ()

    def setTranslation(self, translation: Vector3Like) -> Self:
        """Set the translation."""
        m = self._m
        self._m = (*m[:12], *as_xyz(translation, "translation"), m[15])
        return self

    def setInverseTranslation(self, translation: Vector3Like) -> Self:
        """Set the translation that undoes the given one."""
        return self.setTranslation(scaled(as_xyz(translation, "translation"), -1.0))

    def getTranslation(self) -> vector3df:
        """Return the translation."""
        return vector3df(*translation_of(self._m))

    def _set_axes(self, axes: Axes) -> Self:
        self._m = with_axes(self._m, axes)
        return self

    def setRotationRadians(self, rotation: Vector3Like) -> Self:
        """Set the upper 3x3, scale and all, to a rotation about X, then Y, then Z."""
        return self._set_axes(euler_axes(*as_xyz(rotation, "rotation")))

    def setRotationDegrees(self, rotation: Vector3Like) -> Self:
        """Do as `setRotationRadians`, in degrees."""
        return self._set_axes(euler_axes(*scaled(as_xyz(rotation, "rotation"), DEGTORAD)))

    def setInverseRotationRadians(self, rotation: Vector3Like) -> Self:
        """Set the upper 3x3 to the rotation that undoes the given one."""
        return self._set_axes(transposed(euler_axes(*as_xyz(rotation, "rotation"))))

    def setInverseRotationDegrees(self, rotation: Vector3Like) -> Self:
        """Do as `setInverseRotationRadians`, in degrees."""
        return self.setInverseRotationRadians(scaled(as_xyz(rotation, "rotation"), DEGTORAD))

    def setRotationAxisRadians(self, angle: float, axis: Vector3Like) -> Self:
        """Set the upper 3x3 to a rotation about an axis."""
        return self._set_axes(_about(as_xyz(axis, "axis"), as_float(angle, "angle")))

    def getRotationDegrees(self) -> vector3df:
        """Return Euler angles, from 0 to 360, that give this matrix's rotation."""
        scale = list(self.getScale())
        mirrored = [i for i in range(3) if scale[i] < 0]
        if len(mirrored) >= 2:  # two mirrorings are half a turn
            for i in mirrored[-2:]:
                scale[i] = -scale[i]
        x, y, z = (scaled(axis, 1 / (k or 1.0)) for axis, k in zip(axes_of(self._m), scale, strict=True))
        return vector3df(*(full_circle(math.degrees(angle)) for angle in euler_angles((x, y, z))))

    def setScale(self, scale: float | Vector3Like) -> Self:
        """Set the diagonal of the upper 3x3. To scale a rotation, multiply two matrices instead."""
        x, y, z = as_xyz(scale, "scale") if hasattr(scale, "__len__") else (as_float(scale, "scale"),) * 3
        self._m = with_cells(self._m, {0: x, 5: y, 10: z})
        return self

    def getScale(self) -> vector3df:
        """Return the length of each axis, or the diagonal, with its signs, if there is nothing off it."""
        m = self._m
        if all(iszero(m[i]) for i in (1, 2, 4, 6, 8, 9)):
            return vector3df(m[0], m[5], m[10])
        return vector3df(*(math.hypot(*axis) for axis in axes_of(m)))

    def setRotationCenter(self, center: Vector3Like, translate: Vector3Like) -> None:
        """Set the translation so that the rotation is about `center`, and `translate` is then subtracted."""
        self._m = _pivoted(self._m, as_xyz(center, "center"), as_xyz(translate, "translate"))

    def buildRotateFromTo(self, from_: Vector3Like, to: Vector3Like) -> Self:
        """Become the least rotation that takes one direction to another."""
        self._m = affine(quaternion_axes(*shortest_arc(as_xyz(from_, "from_"), as_xyz(to, "to"))))
        return self

    def buildAxisAlignedBillboard(
        self,
        camPos: Vector3Like,
        center: Vector3Like,
        translation: Vector3Like,
        axis: Vector3Like,
        from_: Vector3Like,
    ) -> None:
        """Become the rotation about `axis` that turns `from_` toward the camera.

        `center` and `translation` place it as in `setRotationCenter`.
        """
        up, facing, pivot = unit(as_xyz(axis, "axis")), as_xyz(from_, "from_"), as_xyz(center, "center")
        to_camera = minus(as_xyz(camPos, "camPos"), pivot)
        level = plus(to_camera, up, -dot(to_camera, up))
        angle = math.atan2(dot(cross(facing, level), up), dot(facing, level))
        self._m = _pivoted(affine(_about(up, angle)), pivot, as_xyz(translation, "translation"))
