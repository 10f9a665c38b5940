"""Moving the unit sphere among triangles, as `gather` lists them. Only their fronts stop it."""

import math

from irrpy.core._arrays import Doubles
from irrpy.core._kernel import inlined, kernel
from irrpy.scene.collision._kernels._vectors import (
    ZERO,
    Vector,
    along,
    cross,
    dot,
    flattened,
    length,
    load,
    minus,
    scaled,
    unit,
)

NORMAL = 9  # The column after a triangle's corners.
_SLIDES = 6


@inlined
def _corner(triangles: Doubles, row: int, number: int) -> Vector:
    return load(triangles, row, 3 * (number % 3))


@inlined
def _is_over(triangles: Doubles, row: int, point: Vector) -> bool:
    normal = load(triangles, row, NORMAL)
    for edge in range(3):
        start = _corner(triangles, row, edge)
        if dot(cross(minus(_corner(triangles, row, edge + 1), start), minus(point, start)), normal) < 0.0:
            return False
    return True


@inlined
def _arrival(offset: Vector, move: Vector, least: float) -> float:
    """Return when a moving offset shrinks to length 1: 0 if it has already, infinity if it never does."""
    closing, excess = -dot(offset, move), dot(offset, offset) - 1.0
    square = closing * closing - dot(move, move) * excess
    if closing <= least or square < 0.0:
        return math.inf
    return max(excess / (closing + math.sqrt(square)), 0.0)


@kernel
def first_touch(triangles: Doubles, centre: Vector, move: Vector) -> tuple[float, int, Vector]:
    """Return the fraction of a move that is free, the triangle that ends it or -1, and the point touched.

    A sphere that overlaps a triangle already may move along it or away, and no deeper.
    """
    best, best_row, best_point = 1.0, -1, ZERO
    least = 1e-9 * length(move)  # Any slower approach is rounding.
    for row in range(len(triangles)):
        normal = load(triangles, row, NORMAL)
        height, rate = dot(minus(centre, load(triangles, row, 0)), normal), dot(move, normal)
        if rate > least or height < -1.0 or height + rate * best > 1.0 or not dot(normal, normal):
            continue
        when = (1.0 - height) / rate if height > 1.0 else 0.0
        point = along(along(centre, move, when), normal, -min(height, 1.0))
        if _is_over(triangles, row, point):
            if height >= 0.0 and rate < -least and when < best:
                best, best_row, best_point = when, row, point
            continue
        for edge in range(3):
            start = _corner(triangles, row, edge)
            offset, span = minus(centre, start), minus(_corner(triangles, row, edge + 1), start)
            when = _arrival(offset, move, least)
            if when < best:
                best, best_row, best_point = when, row, start
            way = unit(span)
            when = _arrival(flattened(offset, way), flattened(move, way), least)
            if when < best:
                reached = dot(along(offset, move, when), way)
                if 0.0 <= reached <= dot(span, way):
                    best, best_row, best_point = when, row, along(start, way, reached)
    return best, best_row, best_point


@kernel
def deepest_overlap(triangles: Doubles, centre: Vector) -> tuple[float, Vector]:
    """Return how deep the sphere is in a triangle that faces its centre, or 0, and the way out."""
    nearest, way_out = 1.0, ZERO
    for row in range(len(triangles)):
        normal = load(triangles, row, NORMAL)
        height = dot(minus(centre, load(triangles, row, 0)), normal)
        if not -1e-9 <= height < nearest or not dot(normal, normal):
            continue
        if _is_over(triangles, row, centre):
            nearest, way_out = height, normal
            continue
        for edge in range(3):
            start = _corner(triangles, row, edge)
            offset, span = minus(centre, start), minus(_corner(triangles, row, edge + 1), start)
            offset = along(offset, span, -min(max(dot(offset, span) / dot(span, span), 0.0), 1.0))
            if length(offset) < nearest:
                nearest, way_out = length(offset), unit(offset)
    return 1.0 - nearest, way_out


@kernel
def glide(triangles: Doubles, centre: Vector, move: Vector, gap: float) -> tuple[Vector, int, Vector]:
    """Move, stop `gap` short of each touch, and spend the rest of the move along the surface touched.

    Return the new centre, the last triangle touched or -1, and the point on it.
    """
    last_row, last_point = -1, ZERO
    for _ in range(_SLIDES):
        free, row, point = first_touch(triangles, centre, move)
        if row < 0:
            return along(centre, move, 1.0), last_row, last_point
        last_row, last_point = row, point
        normal = unit(minus(along(centre, move, free), point))
        free = max(free - gap / length(move), 0.0)
        centre, move = along(centre, move, free), flattened(scaled(move, 1.0 - free), normal)
        if length(move) <= gap:
            break
    return centre, last_row, last_point
