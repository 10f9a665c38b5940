"""Quaternions, matrices and a node's angles, many at a time."""

import numpy as np

from irrpy.core._arrays import Doubles
from irrpy.scene._surfaces import units

UNTURNED = (0.0, 0.0, 0.0, 1.0)
_GIMBAL_LOCK = 1e-7


def unit_quaternions(quaternions: Doubles) -> Doubles:
    """Return quaternions at length 1. One of length 0 becomes no turn."""
    scaled = units(quaternions)
    return np.where(scaled.any(axis=-1, keepdims=True), scaled, UNTURNED)


def product(outer: Doubles, inner: Doubles) -> Doubles:
    """Return the quaternions that turn by `inner`, and then by `outer`."""
    (x, y, z, w), (a, b, c, d) = outer.T, inner.T
    return np.column_stack(
        [
            w * a + x * d + y * c - z * b,
            w * b - x * c + y * d + z * a,
            w * c + x * b - y * a + z * d,
            w * d - x * a - y * b - z * c,
        ]
    )


def quaternions_of(degrees: Doubles) -> Doubles:
    """Return the quaternions of turns about X, then Y, then Z."""
    halves = np.radians(degrees.T) / 2
    (sx, sy, sz), (cx, cy, cz) = np.sin(halves), np.cos(halves)
    return np.column_stack(
        [
            sx * cy * cz - cx * sy * sz,
            cx * sy * cz + sx * cy * sz,
            cx * cy * sz - sx * sy * cz,
            cx * cy * cz + sx * sy * sz,
        ]
    )


def matrices_of(quaternions: Doubles) -> Doubles:
    """Return the 3x3 matrices of unit quaternions."""
    x, y, z, w = quaternions.T
    halves = [
        [0.5 - y * y - z * z, x * y - z * w, x * z + y * w],
        [x * y + z * w, 0.5 - x * x - z * z, y * z - x * w],
        [x * z - y * w, y * z + x * w, 0.5 - x * x - y * y],
    ]
    return 2 * np.array(halves).transpose(2, 0, 1)


def degrees_of(matrices: Doubles) -> Doubles:
    """Return the turns about X, then Y, then Z of 3x3 rotation matrices."""
    m = matrices.transpose(1, 2, 0)
    level = np.hypot(m[0, 0], m[1, 0])
    is_locked = level < _GIMBAL_LOCK
    x = np.where(is_locked, np.arctan2(-m[1, 2], m[1, 1]), np.arctan2(m[2, 1], m[2, 2]))
    z = np.where(is_locked, 0.0, np.arctan2(m[1, 0], m[0, 0]))
    degrees: Doubles = np.degrees(np.column_stack([x, np.arctan2(-m[2, 0], level), z]))
    return degrees


def taken_apart(matrices: Doubles) -> tuple[Doubles, Doubles, Doubles]:
    """Return the positions, angles and scales of 3x4 matrices. Shear is lost."""
    linear = matrices[..., :3]
    scales = np.linalg.norm(linear, axis=1)
    scales[np.linalg.det(linear) < 0, 0] *= -1
    return matrices[..., 3], degrees_of(linear / np.where(scales, scales, 1)[:, None]), scales
