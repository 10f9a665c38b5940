"""The part of matrix4 that applies it to vectors, planes and boxes, in place."""

from operator import mul
from typing import Any

from irrpy.core._aabbox import aabbox3df
from irrpy.core._cells import axes_of, invert, transform_point, translation_of
from irrpy.core._coerce import Numbers, Vector3Like, as_floats, as_out, as_xyz, fill
from irrpy.core._geometry import combine, minus, plus, scaled, transposed
from irrpy.core._plane import PlaneLike, as_plane, plane3df
from irrpy.core._value import XYZ, Cells
from irrpy.core._vector3d import vector3df


class MatrixApplication(Cells):
    """Transforming things. A list or an array may stand in for a vector that is changed in place."""

    __slots__ = ()

    def _times(self, row: tuple[float, ...]) -> tuple[float, ...]:
        m = self._m
        return tuple([sum(map(mul, row, m[column::4])) for column in range(4)])

    def transformVect(self, vect: Any, in_: Vector3Like | None = None) -> None:
        """Transform the point `vect`, or put the transformed `in_` into it.

        With `in_`, a list or array of four also gets w. Nothing is divided by w.
        """
        point = as_xyz(vect, "vect") if in_ is None else as_xyz(in_, "in_")
        if isinstance(vect, XYZ):
            vect._assign(*transform_point(self._m, point))
        else:
            wants_w = in_ is not None and hasattr(vect, "__len__") and len(vect) > 3
            fill(vect, self._times((*point, 1.0))[: 4 if wants_w else 3], "vect")

    def transformVec3(self, out: Any, in_: Vector3Like) -> None:
        """Put the transformed point `in_` into `out`."""
        fill(out, transform_point(self._m, as_xyz(in_, "in_")), "out")

    def multiplyWith1x4Matrix(self, matrix: Numbers) -> tuple[float, ...]:
        """Return the transformed (x, y, z, w). A list or an array is also changed in place."""
        result = self._times(as_floats(matrix, 4, "matrix"))
        if not isinstance(matrix, tuple):
            fill(matrix, result, "matrix")
        return result

    def rotateVect(self, vect: Any, in_: Vector3Like | None = None) -> None:
        """Apply the upper 3x3 to the direction `vect`, or put the result for `in_` into it."""
        direction = as_xyz(vect, "vect") if in_ is None else as_xyz(in_, "in_")
        fill(vect, combine(axes_of(self._m), direction), "vect")

    def inverseRotateVect(self, vect: vector3df) -> None:
        """Apply the transposed upper 3x3 to `vect`, which undoes a rotation that has no scale."""
        fill(vect, combine(transposed(axes_of(self._m)), as_xyz(vect, "vect")), "vect")

    def translateVect(self, vect: vector3df) -> None:
        """Add the translation to `vect`."""
        fill(vect, plus(as_xyz(vect, "vect"), translation_of(self._m)), "vect")

    def inverseTranslateVect(self, vect: vector3df) -> None:
        """Subtract the translation from `vect`."""
        fill(vect, minus(as_xyz(vect, "vect"), translation_of(self._m)), "vect")

    def transformPlane(self, plane: PlaneLike, out: plane3df | None = None) -> None:
        """Transform `plane`, or put the result into `out`. A scale changes the length of the normal."""
        target = as_out(plane, plane3df, "plane") if out is None else as_out(out, plane3df, "out")
        normal, d = as_plane(plane, "plane")
        inverse = invert(self._m)
        if inverse is None:
            raise ValueError("a singular matrix cannot transform a plane")
        member = transform_point(self._m, as_xyz(plane3df(normal, d).getMemberPoint(), "plane"))
        target.setPlane(member, combine(transposed(axes_of(inverse)), normal))

    def transformBox(self, box: aabbox3df) -> None:
        """Transform the two corners that define a box. Under a rotation, use `transformBoxEx`."""
        low, high = as_out(box, aabbox3df, "box")._corners()
        box._assign(transform_point(self._m, low), transform_point(self._m, high))
        box.repair()

    def transformBoxEx(self, box: aabbox3df) -> None:
        """Make `box` the least box that holds all eight of its transformed corners."""
        low, high = as_out(box, aabbox3df, "box")._corners()
        m = self._m
        x_axis, y_axis, z_axis = axes_of(m)
        middle = transform_point(m, scaled(plus(low, high), 0.5))
        x, y, z = scaled(minus(high, low), 0.5)
        dx, dy, dz = [
            abs(x * a) + abs(y * b) + abs(z * c) for a, b, c in zip(x_axis, y_axis, z_axis, strict=True)
        ]
        box._assign(minus(middle, (dx, dy, dz)), plus(middle, (dx, dy, dz)))
