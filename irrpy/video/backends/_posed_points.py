"""Posing on the CPU, where a vertex shader's texture fetches cost more than all else that it does."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Floats, Indices
from irrpy.core._late import LateModule
from irrpy.video.backends._posing import Rig

if TYPE_CHECKING:
    from irrpy.video.backends import _posing_kernel as compiled
else:
    compiled = LateModule(f"{__package__}._posing_kernel")

_AT_ONCE = 1 << 15  # Vertices, which are then still in the cache when they are sifted.
_RIGID = np.zeros((1, 1), np.int32), np.ones((1, 1), np.float32)


def posed_points(words: Indices, rig: Rig, poses: Floats, normals: bool) -> Iterator[tuple[slice, Floats]]:
    """Yield runs of instances with their points, in the layout that the kernels describe."""
    rows, (whole_poses, targets, influences) = 6 if normals else 3, rig.posing
    rest = 0 if whole_poses else np.ascontiguousarray(words[:, :rows].view(np.float32).T)
    step = max(_AT_ONCE // len(words), 1)
    for first in range(0, len(poses), step):
        run = slice(first, first + step)
        points = np.empty((len(poses[run]), rows, len(words)), np.float32)
        points[:] = rest
        if whole_poses or targets:
            compiled.add_shapes(rig.shapes, whole_poses, poses[run], rig.shapes_at, points)
        if influences:
            bones, weights = (rig.bones, rig.weights) if influences > 1 else _RIGID
            compiled.follow_bones(bones, weights, poses[run], rig.bones_at, points)
        yield run, points
