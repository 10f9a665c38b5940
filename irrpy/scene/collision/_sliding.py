"""Sliding an ellipsoid through a forest, with no notion of floors or time."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, NamedTuple

from irrpy.core._coerce import as_float, as_xyz
from irrpy.core._geometry import Triple, plus
from irrpy.core._triangle import triangle3df
from irrpy.core._vector3d import vector3df
from irrpy.scene.collision._forest import Forest
from irrpy.scene.collision._kernels import sweep

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode


class SCollisionHit(NamedTuple):
    """Where something met a triangle. The node is None if the selector was made without one."""

    point: vector3df
    triangle: triangle3df
    node: ISceneNode | None


def as_place(value: Any, name: str) -> Triple:
    """Accept a vector with no infinity or NaN in it."""
    x, y, z = as_xyz(value, name)
    if not math.isfinite(x + y + z):
        raise ValueError(f"{name} must be finite, not {(x, y, z)}")
    return x, y, z


def as_radius(value: Any, name: str) -> Triple:
    """Accept the three radii of an ellipsoid."""
    radius = as_place(value, name)
    if min(radius) <= 0:
        raise ValueError(f"{name} must be above 0 along each axis, not {radius}")
    return radius


def as_gap(value: Any, name: str) -> float:
    """Accept the fraction of a radius that is kept from surfaces."""
    if not 0 <= (gap := as_float(value, name)) < 1:
        raise ValueError(f"{name} is a fraction of the radius, from 0 up to 1, and cannot be {gap}")
    return max(gap, 1e-6)


def gathered_hit(forest: Forest, row: int, point: Triple) -> SCollisionHit:
    """Describe a touch of one of the triangles that were gathered last."""
    member, slot = forest.names[row].tolist()
    return SCollisionHit(vector3df(*point), forest.triangle(member, slot), forest.members[member]._node())


def slide(
    forest: Forest, centre: Triple, radius: Triple, move: Triple, gap: float
) -> tuple[Triple, SCollisionHit | None]:
    """Return where a move ends, and the last thing that it touched."""
    x, y, z = radius
    way = move[0] / x, move[1] / y, move[2] / z
    reach = 1.001 + math.hypot(*way)
    near = forest.gather(centre, (reach * x, reach * y, reach * z), radius)
    end, row, point = sweep.glide(near, (centre[0] / x, centre[1] / y, centre[2] / z), way, gap)
    if row < 0:
        return plus(centre, move), None
    return (end[0] * x, end[1] * y, end[2] * z), gathered_hit(
        forest, row, (point[0] * x, point[1] * y, point[2] * z)
    )
