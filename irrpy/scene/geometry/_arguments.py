"""Checks that the creator and the manipulator share."""

from typing import Any

from irrpy.core._checks import as_finite
from irrpy.core._coerce import as_xy, as_xyz


def as_finite_xy(value: Any, name: str) -> tuple[float, float]:
    x, y = (as_finite(each, name) for each in as_xy(value, name))
    return x, y


def as_finite_xyz(value: Any, name: str) -> tuple[float, float, float]:
    x, y, z = (as_finite(each, name) for each in as_xyz(value, name))
    return x, y, z
