"""Quaternions, matrices and a node's angles, many at a time."""

import numpy as np

from irrpy.core._arrays import Doubles
from irrpy.scene._kernels import pose
from irrpy.scene._surfaces import units

UNTURNED = (0.0, 0.0, 0.0, 1.0)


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
    matrices: Doubles = 2 * np.array(halves).transpose(2, 0, 1)
    return matrices


@np.errstate(all="ignore")  # A node that drives a joint may hold any numbers.
def taken_apart(matrices: Doubles) -> tuple[Doubles, Doubles, Doubles]:
    """Return the positions, angles and scales of 3x4 matrices. Shear is lost."""
    linear = matrices[..., :3]
    scales = np.linalg.norm(linear, axis=1)
    scales[np.linalg.det(linear) < 0, 0] *= -1
    unscaled, degrees = matrices.copy(), np.empty((len(matrices), 3))
    unscaled[..., :3] /= np.where(scales, scales, 1)[:, None]
    pose.angles(unscaled.reshape(-1, 12), degrees)
    return matrices[..., 3], degrees, scales
