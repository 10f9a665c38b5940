"""The part of matrix4 that transforms texture coordinates."""

import math
from typing import Self

from irrpy.core._cells import IDENTITY, with_cells
from irrpy.core._coerce import Vector2Like, as_float, as_xy
from irrpy.core._value import Cells


class MatrixTextures(Cells):
    """Texture transforms, which act on (u, v, 1): cells 8 and 9 hold their translation.

    A setter changes only its own cells. All return self.
    """

    __slots__ = ()

    def _change(self, changes: dict[int, float]) -> Self:
        self._m = with_cells(self._m, changes)
        return self

    def buildTextureTransform(
        self, rotateRad: float, rotatecenter: Vector2Like, translate: Vector2Like, scale: Vector2Like
    ) -> Self:
        """Become the transform that rotates about (0, 0), scales, then adds `translate`.

        As in Irrlicht, `rotatecenter` is no pivot: it is turned and added too, with only its u scaled.
        `setTextureRotationCenter` turns a texture about its middle.
        """
        angle = as_float(rotateRad, "rotateRad")
        cos, sin = math.cos(angle), math.sin(angle)
        (cu, cv), (tu, tv) = as_xy(rotatecenter, "rotatecenter"), as_xy(translate, "translate")
        su, sv = as_xy(scale, "scale")
        linear = {0: cos * su, 1: sin * sv, 4: -sin * su, 5: cos * sv}
        shift = {8: cu * linear[0] - cv * sin + tu, 9: cu * linear[1] + cv * cos + tv}
        self._m = with_cells(IDENTITY, linear | shift)
        return self

    def setTextureRotationCenter(self, radAngle: float) -> Self:
        """Set a rotation about the middle of the texture."""
        angle = as_float(radAngle, "radAngle")
        cos, sin = math.cos(angle), math.sin(angle)
        return self._change({0: cos, 1: sin, 4: -sin, 5: cos, 8: (1 - cos + sin) / 2, 9: (1 - cos - sin) / 2})

    def setTextureTranslate(self, x: float, y: float) -> Self:
        """Set the translation."""
        return self._change({8: as_float(x, "x"), 9: as_float(y, "y")})

    def setTextureTranslateTransposed(self, x: float, y: float) -> Self:
        """Set the translation of a transposed texture matrix."""
        return self._change({2: as_float(x, "x"), 6: as_float(y, "y")})

    def setTextureScale(self, sx: float, sy: float) -> Self:
        """Set a scale about (0, 0): 2 repeats the texture twice."""
        return self._change({0: as_float(sx, "sx"), 5: as_float(sy, "sy")})

    def setTextureScaleCenter(self, sx: float, sy: float) -> Self:
        """Set a scale about the middle of the texture."""
        sx, sy = as_float(sx, "sx"), as_float(sy, "sy")
        return self._change({0: sx, 5: sy, 8: (1 - sx) / 2, 9: (1 - sy) / 2})
