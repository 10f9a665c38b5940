"""The 4x4 matrix: its cells, its arithmetic and its inverse."""

from collections.abc import Callable
from itertools import combinations
from operator import add, index as as_index, mul, sub
from typing import TYPE_CHECKING, Any, Self, overload

from irrpy.core import _enums
from irrpy.core._cells import (
    IDENTITY as IDENTITY,
    Sixteen,
    affine,
    axes_of,
    invert,
    multiply as multiply,
    translation_of,
    transpose,
)
from irrpy.core._coerce import NOT_A_NUMBER, MatrixLike, as_cells, as_float, as_floats, as_out
from irrpy.core._components import blend
from irrpy.core._geometry import combine, scaled, transposed
from irrpy.core._math import ROUNDING_ERROR_f64, iszero
from irrpy.core._matrix_application import MatrixApplication
from irrpy.core._matrix_projections import MatrixProjections
from irrpy.core._matrix_textures import MatrixTextures
from irrpy.core._matrix_transforms import MatrixTransforms
from irrpy.core._value import all_close

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

_ZERO = (0.0,) * 16

_CONSTRUCTORS: dict[_enums.eConstructor, Callable[[Sixteen], Sixteen]] = {
    _enums.EM4CONST_NOTHING: lambda m: IDENTITY,
    _enums.EM4CONST_IDENTITY: lambda m: IDENTITY,
    _enums.EM4CONST_COPY: lambda m: m,
    _enums.EM4CONST_TRANSPOSED: transpose,
    _enums.EM4CONST_INVERSE: lambda m: invert(m) or _ZERO,
    _enums.EM4CONST_INVERSE_TRANSPOSED: lambda m: transpose(invert(m) or _ZERO),
}


def _cell_index(index: Any) -> Any:
    """Return the index among 16 for a (row, column) pair, and any other index unchanged."""
    if not isinstance(index, tuple):
        return index
    row, column = map(as_index, index)
    if not (-4 <= row < 4 and -4 <= column < 4):
        raise IndexError(f"a matrix4 has no cell at row {row}, column {column}")
    return row % 4 * 4 + column % 4


class matrix4(MatrixTransforms, MatrixApplication, MatrixProjections, MatrixTextures):
    """A 4x4 matrix: the identity, or a copy of a matrix, 16 numbers or four rows.

    `m[i]` is one of 16 cells, and `m[row, col]` or `m(row, col)` the same by row; row 3 holds the
    translation. `a * b` applies `b` first. `==` is exact. As an array it has the shape (4, 4).
    """

    __slots__ = ()
    _read = staticmethod(as_cells)
    _tolerance = 0.0

    EM4CONST_NOTHING = _enums.EM4CONST_NOTHING
    EM4CONST_COPY = _enums.EM4CONST_COPY
    EM4CONST_IDENTITY = _enums.EM4CONST_IDENTITY
    EM4CONST_TRANSPOSED = _enums.EM4CONST_TRANSPOSED
    EM4CONST_INVERSE = _enums.EM4CONST_INVERSE
    EM4CONST_INVERSE_TRANSPOSED = _enums.EM4CONST_INVERSE_TRANSPOSED

    def __init__(
        self,
        other: MatrixLike | _enums.eConstructor | None = None,
        constructor: _enums.eConstructor = _enums.EM4CONST_COPY,
    ) -> None:
        if other is None or isinstance(other, _enums.eConstructor):
            self._m = IDENTITY
        else:
            build = _CONSTRUCTORS.get(constructor)
            if build is None:
                raise ValueError(f"constructor must be one of the EM4CONST_* values, not {constructor!r}")
            self._m = build(as_cells(other, "other"))

    @staticmethod
    def _of(cells: Sixteen) -> "matrix4":
        """Wrap a tuple of 16 floats, unchecked."""
        result = object.__new__(matrix4)
        result._m = cells
        return result

    @overload
    def __getitem__(self, index: int | tuple[int, int]) -> float: ...
    @overload
    def __getitem__(self, index: slice) -> Sixteen: ...
    def __getitem__(self, index: int | tuple[int, int] | slice) -> Any:
        return self._m[_cell_index(index)]

    def __setitem__(self, index: int | tuple[int, int] | slice, value: Any) -> None:
        cells = list(self._m)
        cells[_cell_index(index)] = value
        self._m = as_floats(cells, 16, "the cells", "a matrix4")

    def __call__(self, row: int, col: int) -> float:
        """Return the cell in a row and column."""
        return self[row, col]

    def __array__(self, dtype: "DTypeLike | None" = None, copy: bool | None = None) -> "NDArray[Any]":
        return super().__array__(dtype, copy).reshape(4, 4)

    def __reduce__(self) -> tuple[Any, ...]:
        return matrix4, (self._m,)

    def __repr__(self) -> str:
        m = self._m
        return f"matrix4({[m[i : i + 4] for i in range(0, 16, 4)]})"

    def __add__(self, other: MatrixLike) -> "matrix4":
        return matrix4._of(tuple(map(add, self._m, as_cells(other, "what is added to a matrix4"))))

    def __sub__(self, other: MatrixLike) -> "matrix4":
        return matrix4._of(tuple(map(sub, self._m, as_cells(other, "what is taken from a matrix4"))))

    def __mul__(self, other: MatrixLike | float) -> "matrix4":
        if hasattr(other, "__len__"):
            return matrix4._of(multiply(self._m, as_cells(other, "the factor of a matrix4")))
        return self.__rmul__(other)

    def __rmul__(self, scalar: Any) -> "matrix4":
        try:
            factor = float(+scalar)
        except NOT_A_NUMBER:
            return NotImplemented
        return matrix4._of(tuple([cell * factor for cell in self._m]))

    def __iadd__(self, other: MatrixLike) -> Self:
        return self.setM(self + other)

    def __isub__(self, other: MatrixLike) -> Self:
        return self.setM(self - other)

    def __imul__(self, other: MatrixLike | float) -> Self:
        return self.setM(self * other)

    def pointer(self) -> Sixteen:
        """Return a copy of the 16 cells, in the order that a shader takes them."""
        return self._m

    def setM(self, data: MatrixLike) -> Self:
        """Take all 16 cells from a matrix, a sequence or an array. Return self."""
        self._m = as_cells(data, "data")
        return self

    def makeIdentity(self) -> Self:
        """Become the identity. Return self."""
        self._m = IDENTITY
        return self

    def setbyproduct(self, other_a: MatrixLike, other_b: MatrixLike) -> Self:
        """Become `other_a * other_b`, either of which may be this matrix. Return self."""
        self._m = multiply(as_cells(other_a, "other_a"), as_cells(other_b, "other_b"))
        return self

    setbyproduct_nocheck = setbyproduct

    def equals(self, other: MatrixLike, tolerance: float = ROUNDING_ERROR_f64) -> bool:
        """Return whether no cell differs from `other`'s by more than `tolerance`."""
        return all_close(self._m, as_cells(other, "other"), as_float(tolerance, "tolerance"))

    def isIdentity(self) -> bool:
        """Return whether this is the identity, but for rounding errors."""
        return all_close(self._m, IDENTITY)

    def isIdentity_integer_base(self) -> bool:
        """Return whether this is exactly the identity."""
        return self._m == IDENTITY

    getDefinitelyIdentityMatrix = isIdentity_integer_base

    def isOrthogonal(self) -> bool:
        """Return whether the four rows, whatever their lengths, are at right angles to each other."""
        m = self._m
        return all(
            iszero(sum(map(mul, m[i : i + 4], m[j : j + 4]))) for i, j in combinations((0, 4, 8, 12), 2)
        )

    def interpolate(self, b: MatrixLike, time: float) -> "matrix4":
        """Return a blend, cell by cell, that is this matrix at time 0 and `b` at time 1."""
        return matrix4._of(tuple(blend(self._m, as_cells(b, "b"), as_float(time, "time"))))

    def getTransposed(self, dest: "matrix4 | None" = None) -> "matrix4":
        """Return the transpose: in `dest` if that is given."""
        return (matrix4() if dest is None else as_out(dest, matrix4, "dest")).setM(transpose(self._m))

    def getInverse(self, out: "matrix4") -> bool:
        """Put the inverse into `out`. If there is none, leave `out` alone and return False."""
        as_out(out, matrix4, "out")
        inverse = invert(self._m)
        if inverse:
            out._m = inverse
        return inverse is not None

    def makeInverse(self) -> bool:
        """Become the inverse. If there is none, stay and return False."""
        return self.getInverse(self)

    def getInversePrimitive(self, out: "matrix4") -> bool:
        """Put the inverse of a matrix that only rotates and translates into `out`. Return True."""
        m = self._m
        axes = transposed(axes_of(m))
        as_out(out, matrix4, "out")._m = affine(axes, scaled(combine(axes, translation_of(m)), -1.0))
        return True
