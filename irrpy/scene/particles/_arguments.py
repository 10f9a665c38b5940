"""Checks of the settings of emitters and affectors."""

import functools
from typing import Any

from irrpy.core._coerce import as_float, as_xy, as_xyz
from irrpy.scene.nodes._figure import as_extent

_MOST = 2**32 - 1  # What Irrlicht's rates and times can be.


def as_amount(value: Any, name: str) -> float:
    """Accept a rate or a time."""
    amount = as_float(value, name)
    if not 0 <= amount <= _MOST:
        raise ValueError(f"{name} must be from 0 to {_MOST}, not {amount}")
    return amount


def as_vector(value: Any, name: str) -> tuple[float, float, float]:
    """Accept three numbers that are not too large to draw."""
    x, y, z = as_xyz(value, name)
    return as_extent(x, name), as_extent(y, name), as_extent(z, name)


def as_extents(value: Any, name: str) -> tuple[float, float]:
    """Accept a width and a height that are not too large to draw."""
    width, height = as_xy(value, name)
    return as_extent(width, name), as_extent(height, name)


@functools.lru_cache(256)
def channels_of(argb: int) -> tuple[float, ...]:
    """Return alpha, red, green and blue as the kernels take them."""
    return tuple(map(float, argb.to_bytes(4)))
