"""Vectors whose components live in a row of an array."""

from typing import Any

from irrpy.core._arrays import Floats
from irrpy.core._coerce import as_float
from irrpy.core._vector2d import vector2df
from irrpy.core._vector3d import vector3df


def _component(axis: int) -> Any:
    def write(vector: Any, value: float) -> None:
        vector._row[axis] = as_float(value, "a component")

    return property(lambda vector: float(vector._row[axis]), write)


class LiveVector2(vector2df):
    """A view of two floats."""

    __slots__ = ("_row",)
    X, Y = _component(0), _component(1)

    def __init__(self, row: Floats) -> None:
        self._row = row


class LiveVector3(vector3df):
    """A view of three floats."""

    __slots__ = ("_row",)
    X, Y, Z = _component(0), _component(1), _component(2)

    def __init__(self, row: Floats) -> None:
        self._row = row
