"""Geometry on arrays. Points are rows, as for `matrix4`: a point times a matrix is the moved point."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from irrpy import scene

Doubles = NDArray[np.float64]
Pixel = tuple[int, int]
Area = tuple[int, int, int, int]

FARTHEST = 1e12  # Nothing is shown for what lies beyond, or at NaN.


def as_array(numbers: Iterable[float]) -> Doubles:
    """Return the numbers of a vector or a matrix in a row."""
    return np.array(list(numbers), float)


def unit(vectors: Doubles) -> Doubles:
    """Return vectors of length 1. Those with no length stay so."""
    lengths: Doubles = np.sqrt((vectors * vectors).sum(-1, keepdims=True))
    return vectors / np.maximum(lengths, 1e-300)


def in_range(numbers: Doubles) -> Doubles:
    """Return numbers with 0 for each that is too large, or NaN."""
    return np.where(np.abs(numbers) < FARTHEST, numbers, 0.0)


def worlds_of(manager: scene.ISceneManager, nodes: Sequence[scene.ISceneNode]) -> Doubles:
    """Return the nodes' absolute transformations, with 0 for any number that is out of range."""
    return in_range(manager.getAbsoluteTransformations(nodes))


def circle(sides: int, start: float = 0.0, sweep: float = 2 * np.pi) -> Doubles:
    """Return the corners of an arc of radius 1, with both of its ends."""
    angles = start + np.arange(sides + 1) * (sweep / sides)
    return np.column_stack([np.cos(angles), np.sin(angles)])


def segments(path: Doubles) -> Doubles:
    """Return the two ends of each step of a path, one after the other."""
    return np.repeat(path, 2, axis=0)[1:-1]


def across(direction: Doubles) -> Doubles:
    """Return two unit vectors at right angles, whose cross product is a unit direction."""
    first = unit(np.cross(np.eye(3)[np.abs(direction).argmin()], direction))
    return np.array([first, np.cross(direction, first)])


def turn_about(axis: Doubles, degrees: float) -> Doubles:
    """Return the rotation about a unit axis."""
    (x, y, z), angle = axis, np.radians(degrees)
    skew = np.array([[0, z, -y], [-z, 0, x], [y, -x, 0]])
    return np.asarray(np.eye(3) + np.sin(angle) * skew + (1 - np.cos(angle)) * skew @ skew)


def without_scale(matrices: Doubles) -> Doubles:
    """Return the rotations, mirrored or not, that are nearest to some 3x3 matrices."""
    left, _, right = np.linalg.svd(matrices)
    return np.asarray(left @ right, float)


def turns_of(degrees: Doubles) -> Doubles:
    """Return the matrices of nodes' rotations."""
    (cx, cy, cz), (sx, sy, sz) = np.cos(np.radians(degrees.T)), np.sin(np.radians(degrees.T))
    rows = [
        [cy * cz, cy * sz, -sy],
        [sx * sy * cz - cx * sz, sx * sy * sz + cx * cz, sx * cy],
        [cx * sy * cz + sx * sz, cx * sy * sz - sx * cz, cx * cy],
    ]
    return np.array(rows).transpose(2, 0, 1)


def angles_of(turns: Doubles, near: Doubles) -> Doubles:
    """Return the rotations that give these matrices. Of all that do, each is the nearest to one of `near`."""
    level = np.hypot(turns[:, 0, 0], turns[:, 0, 1])
    y = np.arctan2(-turns[:, 0, 2], level)
    # Looking straight along Z's axis, X and Z turn alike. Z is then kept, and X does the rest.
    z = np.where(level < 1e-7, np.radians(near[:, 2]), np.arctan2(turns[:, 0, 1], turns[:, 0, 0]))
    sine, cosine = (
        turns[:, 2, 0] * np.sin(z) - turns[:, 2, 1] * np.cos(z),
        turns[:, 1, 1] * np.cos(z) - turns[:, 1, 0] * np.sin(z),
    )
    one = np.degrees(np.column_stack([np.arctan2(sine, cosine), y, z]))
    steps = (np.array([one, one * (1, -1, 1) + 180]) - near + 180) % 360 - 180
    return np.asarray(near + steps[np.abs(steps).sum(2).argmin(0), np.arange(len(near))])


def corners_of(low: Doubles, high: Doubles) -> Doubles:
    """Return the eight corners of a box, or of each of many."""
    is_high = np.arange(8)[:, None] & (1, 2, 4) > 0
    return np.where(is_high, high[..., None, :], low[..., None, :])


def round_step(length: float) -> float:
    """Return the greatest power of ten that is no more than a length."""
    return float(10.0 ** np.floor(np.log10(max(length, 1e-9))))
