"""Smooth shapes as arrays of coverage, worked out from distances at whatever size is asked for."""

import itertools
from collections.abc import Sequence

import numpy as np

from irrpy.core._arrays import Bytes, Doubles

Outline = Sequence[tuple[float, float]]  # In a square from (0, 0) to (1, 1).


def _centres(size: int) -> tuple[Doubles, Doubles]:
    y, x = np.mgrid[:size, :size] + 0.5
    return x, y


def _bytes(coverage: Doubles) -> Bytes:
    return np.asarray(coverage.clip(0, 1) * 255 + 0.5, np.uint8)


def disc(radius: int, thickness: int | None = None) -> Bytes:
    """Return a disc, or a ring inside its edge. Its quarters are the corners of a rounded rectangle."""
    x, y = _centres(2 * radius)
    inside = radius + 0.5 - np.hypot(x - radius, y - radius)
    return _bytes(inside.clip(0, 1) - (0 if thickness is None else (inside - thickness).clip(0, 1)))


def bar(height: int, radius: int, thickness: int | None) -> Bytes:
    """Return the narrowest rounded rectangle of a height, or its outline. Its middle column stretches."""
    corners = disc(radius, thickness)
    middle = np.full(height, 255, np.uint8)
    mask = np.full((height, 2 * radius), 255, np.uint8)
    if thickness is not None:
        middle[thickness:-thickness] = mask[:, thickness:-thickness] = 0
    mask[:radius], mask[-radius:] = corners[:radius], corners[radius:]
    return np.insert(mask, radius, middle, axis=1)


def glow(reach: int) -> Bytes:
    """Return a soft spot around its middle texel, whose slices are the edges of a shadow."""
    x, y = _centres(2 * reach + 1)
    return _bytes((1 - np.hypot(x - reach - 0.5, y - reach - 0.5) / (reach + 0.5)).clip(0) ** 2.5)


def strokes(outlines: Sequence[Outline], size: int, thickness: float) -> Bytes:
    """Return lines through points, with round ends."""
    x, y = _centres(size)
    nearest = np.full((size, size), np.inf)
    for outline in outlines:
        for (x0, y0), (x1, y1) in itertools.pairwise(np.array(outline) * size):
            dx, dy = x1 - x0, y1 - y0
            along = (((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy or 1)).clip(0, 1)
            nearest = np.minimum(nearest, np.hypot(x - x0 - along * dx, y - y0 - along * dy))
    return _bytes(thickness / 2 + 0.5 - nearest)


def polygons(outlines: Sequence[Outline], size: int) -> Bytes:
    """Return filled convex shapes, whose corners go clockwise."""
    x, y = _centres(size)
    coverage = np.zeros((size, size))
    for outline in outlines:
        corners, inside = np.array(outline) * size, np.full((size, size), np.inf)
        for (x0, y0), (x1, y1) in zip(corners, np.roll(corners, -1, axis=0), strict=True):
            inside = np.minimum(
                inside, ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / np.hypot(x1 - x0, y1 - y0)
            )
        coverage = np.maximum(coverage, inside + 0.5)
    return _bytes(coverage)
