"""Values that note the arithmetic done on them, from which `_compiler.py` makes a program.

Shading is written with numbers, these values, and NumPy arrays of either, which serve as vectors and
matrices. It is traced once for each kind, so an `if` or a loop in it costs nothing when it runs.
"""

from __future__ import annotations

import itertools
from typing import Any, TypeAlias

import numpy as np

from irrpy.video.backends.software import _layout as layout
from irrpy.video.backends.software._layout import Op

Shaded: TypeAlias = Any  # A number, a `Value`, or an array of those.

_serials = itertools.count()


class Value:
    """The result of an instruction, or with no `op` a register that a program is given."""

    def __init__(self, op: Op | None, *operands: Value | float, table: int = 0, number: int = 0) -> None:
        self.op, self.operands, self.table, self.number = op, operands, table, number
        self.serial = next(_serials)
        self.is_uniform: bool = op is not None and op != Op.VARYING and all(map(is_uniform, operands))

    def __add__(self, other: Shaded) -> Shaded:
        if isinstance(other, np.ndarray):
            return NotImplemented
        if not isinstance(other, Value) and other == 0:
            return self
        # Always, and not only where that saves work: a position must round alike in every program.
        for product, rest in ((other, self), (self, other)):
            if isinstance(product, Value) and product.op == Op.MULTIPLY and not product.is_uniform:
                return Value(Op.MULTIPLY_ADD, *product.operands, rest)
        return Value(Op.ADD, self, other)

    def __mul__(self, other: Shaded) -> Shaded:
        if isinstance(other, np.ndarray):
            return NotImplemented
        if not isinstance(other, Value) and other in (0, 1):
            return self if other else 0.0
        return Value(Op.MULTIPLY, self, other)

    def __sub__(self, other: Shaded) -> Shaded:
        return Value(Op.SUBTRACT, self, other) if isinstance(other, Value) else self + -other

    def __rsub__(self, other: float) -> Shaded:
        return Value(Op.SUBTRACT, other, self)

    def __truediv__(self, other: Shaded) -> Shaded:
        if isinstance(other, np.ndarray):
            return NotImplemented
        return Value(Op.DIVIDE, self, other) if isinstance(other, Value) else self * (1 / other)

    def __rtruediv__(self, other: float) -> Shaded:
        return Value(Op.DIVIDE, other, self)

    def __neg__(self) -> Shaded:
        return self * -1

    def __abs__(self) -> Shaded:
        return Value(Op.MAXIMUM, self, -self)

    __radd__, __rmul__ = __add__, __mul__


def is_uniform(value: Value | float) -> bool:
    """Return whether a value is the same for a whole draw."""
    return not isinstance(value, Value) or value.is_uniform


def vector(*parts: Shaded) -> Shaded:
    """Return values, and the parts of vectors, as one vector."""
    return np.array([each for part in parts for each in np.ravel(part).tolist()], object)


def uniforms(table: int, first: int, count: int) -> Shaded:
    """Return some floats of one of a draw's tables."""
    return vector([Value(Op.UNIFORM, table=table, number=first + offset) for offset in range(count)])


def words(table: int, index: int, first: int, count: int) -> Shaded:
    """Return the words of a table that follow the place in a register."""
    op, place = Op.SHARED_WORD if index == layout.INSTANCE else Op.WORD, Value(None, number=index)
    return vector([Value(op, place, table=table, number=first + offset) for offset in range(count)])


def channels(word: Value, shifts: tuple[int, ...]) -> Shaded:
    """Return some bytes of a word, from 0 to 1."""
    return vector([Value(Op.CHANNEL, word, number=shift) for shift in shifts])


def _on_each(op: Op, count: int) -> Any:
    return np.frompyfunc(lambda *operands: Value(op, *operands), count, 1)


def _pick(condition: Value | float, above: Shaded, otherwise: Shaded) -> Shaded:
    if not isinstance(condition, Value):
        return above if condition > 0 else otherwise
    return above if above is otherwise else Value(Op.PICK, condition, above, otherwise)


def _varying(is_flat: bool) -> Any:
    def passed_on(value: Value | float) -> Value | float:
        return value if is_uniform(value) else Value(Op.VARYING, value, number=is_flat)

    return np.frompyfunc(passed_on, 1, 1)


minimum, maximum = _on_each(Op.MINIMUM, 2), _on_each(Op.MAXIMUM, 2)
floor, root = _on_each(Op.FLOOR, 1), _on_each(Op.ROOT, 1)
exponent, power_of_two = _on_each(Op.EXPONENT, 1), _on_each(Op.POWER_OF_TWO, 1)
across, down = _on_each(Op.ACROSS, 1), _on_each(Op.DOWN, 1)
pick = np.frompyfunc(_pick, 3, 1)  # The second argument where the first is above 0, and else the third.
# A vertex's value at a fragment: interpolated, or the first corner's.
smooth, flat = _varying(is_flat=False), _varying(is_flat=True)
