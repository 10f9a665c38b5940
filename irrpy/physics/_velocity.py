"""What reading a body's `velocity` gives."""

from operator import add, sub
from typing import Any, NoReturn, Self

from irrpy.core._components import Operand
from irrpy.core._vector2d import vector2df


class Velocity(vector2df):
    """A copy to calculate with. It refuses `body.velocity.X = 3`, which the body would not hear of."""

    __slots__ = ()

    def __init__(self, x: float, y: float) -> None:
        object.__setattr__(self, "X", x)
        object.__setattr__(self, "Y", y)

    def _assign(self, *items: Any) -> Self:
        Velocity.__init__(self, *vector2df(*items))
        return self

    def __iadd__(self, other: Operand) -> Self:
        return self._update(add, other)

    def __isub__(self, other: Operand) -> Self:
        return self._update(sub, other)

    def _refuse(self, *arguments: Any, **keywords: Any) -> NoReturn:
        raise AttributeError("a body's velocity is a copy: assign a whole one, as in body.velocity = x, y")

    __setattr__ = __setitem__ = set = _refuse
