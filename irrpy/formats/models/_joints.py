"""Joints and their keys, from the matrices and quaternions that files keep."""

from collections.abc import Sequence

import numpy as np

from irrpy.core._arrays import Doubles
from irrpy.formats.models._source import Broken
from irrpy.scene.models._model import NO_JOINT, Channel, Joint, Track
from irrpy.scene.models._rotations import matrices_of, unit_quaternions

MOST_JOINTS = 65_536

_MOST_BONES_OF_PARTS = 1_000_000


def check_skin_size(bones: int, parts: int) -> None:
    """Each part of a mesh has all its bones, so a small file could ask for very many."""
    if bones * parts > _MOST_BONES_OF_PARTS:
        raise Broken(f"{parts} materials times {bones} bones pass the limit of {_MOST_BONES_OF_PARTS:,}")


def turns_from_wxyz(values: Doubles) -> Doubles:
    """Return rotations for the quaternions of Blitz3D and Direct3D's files, which turn the other way."""
    return unit_quaternions(values[..., [1, 2, 3, 0]] * (-1, -1, -1, 1))


def track_of(joint: int, channel: Channel, frames: Doubles, values: Doubles) -> Track:
    """Return a track of keys that come in any order."""
    order = np.argsort(frames, kind="stable")
    return Track(joint, channel, frames[order], values[order])


def decomposed(matrices: Doubles) -> tuple[Doubles, Doubles, Doubles]:
    """Return the translations, rotations and scales of matrices. A mirror goes to X, and a shear is lost."""
    linear = _finite(matrices)[:, :3, :3]
    scales = np.linalg.norm(linear, axis=1)
    scales[np.linalg.det(linear) < 0, 0] *= -1
    return matrices[:, :3, 3], nearest_rotations(linear / np.where(scales, scales, 1)[:, None]), scales


def nearest_rotations(turns: Doubles) -> Doubles:
    """Return the quaternions nearest to 3x3 matrices, which may be skewed: Bar-Itzhack's eigenvector."""
    traces = np.einsum("...ii", turns)
    form = np.zeros((*traces.shape, 4, 4))
    form[..., :3, :3] = turns + turns.mT - traces[..., None, None] * np.eye(3)
    form[..., 3, :3], form[..., 3, 3] = (turns - turns.mT)[..., (2, 0, 1), (1, 2, 0)], traces
    return np.linalg.eigh(form, "L").eigenvectors[..., 3]


def rest_matrices(joints: Sequence[Joint]) -> Doubles:
    """Return each joint's matrix at rest, in the model's space."""
    matrices = np.tile(np.eye(4), (len(joints), 1, 1))
    matrices[:, :3, :3] = matrices_of(np.reshape([joint.rotation for joint in joints], (-1, 4)))
    for matrix, joint in zip(matrices, joints, strict=True):
        matrix[:3, :3] *= joint.scale
        matrix[:3, 3] = joint.translation
        if joint.parent != NO_JOINT:
            matrix[:] = matrices[joint.parent] @ matrix
    return matrices


def inverted(matrices: Doubles) -> Doubles:
    """Return inverses, or the nearest thing for a matrix that flattens."""
    inverses = np.tile(np.eye(4), (len(matrices), 1, 1))
    inverses[:, :3, :3] = np.linalg.pinv(_finite(matrices)[:, :3, :3])
    inverses[:, :3, 3:] = -inverses[:, :3, :3] @ matrices[:, :3, 3:]
    return inverses


def _finite(matrices: Doubles) -> Doubles:
    if not (np.abs(matrices) <= np.finfo(np.float32).max).all():
        raise Broken("a matrix has a number that is not finite")
    return matrices
