"""Geometry that each instance bends its own way: by shapes first, and then by bones.

A `Geometry` with a `Rig` is drawn with `poses`: a C-ordered float32 table that has a row for each instance,
and a multiple of four columns. A rig says in which columns its numbers are, so the parts of a model can be
drawn with one table, which is then uploaded once. Drawn with no table, a geometry is its plain vertices.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from irrpy.core._arrays import Floats, Ints, Records

MAX_INFLUENCES = 8  # Bones on one vertex.
BONE_FLOATS = 12  # Three rows of an affine matrix, from the space of the vertices to the instance's.
BLENDED_POSES = 8  # A row names this many whole poses by number, and then gives as many weights.


class Posing(NamedTuple):
    """What kind of rig one is. Rigs of one kind can share a program."""

    whole_poses: bool = False  # Shapes that replace the vertices. Their weights sum to 1.
    targets: bool = False  # Shapes that are added to the vertices. A row has a weight for each.
    influences: int = 0  # 0 for no bones, 1 where all vertices follow one bone, or else 4 or 8.


UNPOSED = Posing()


class Rig:
    """How vertices can be bent. It never changes, and whoever supplies it has checked its bone numbers.

    `positions` and `normals` are (shapes, vertices, 3): whole poses if `whole`, or else morph targets.
    `bones` and `weights` are (vertices, any number): the heaviest eight are kept and scaled to a sum of 1,
    and a vertex with no weight follows its first bone. If `rigid`, all vertices follow bone 0.
    `shapes_at` and `bones_at` are the first columns of each in a row of poses, and multiples of four.
    A rigid rig that `keeps_front` turns its winding in the instances whose bone is a mirror.
    """

    def __init__(
        self,
        *,
        positions: Floats | None = None,
        normals: Floats | None = None,
        whole: bool = False,
        shapes_at: int = 0,
        bones: Ints | None = None,
        weights: Floats | None = None,
        rigid: bool = False,
        bones_at: int = 0,
        keeps_front: bool = False,
    ) -> None:
        self.shapes_at, self.bones_at, self.keeps_front = shapes_at, bones_at, keeps_front and rigid
        # (shapes, 6, vertices): each coordinate of the positions and normals lies in a row of its own.
        self.shapes = np.zeros((0, 6, 0), np.float32)
        if positions is not None:
            self.shapes = np.zeros((len(positions), 6, positions.shape[1]), np.float32)
            self.shapes[:, :3] = positions.transpose(0, 2, 1)
            if normals is not None:
                self.shapes[:, 3:] = normals.transpose(0, 2, 1)
        # (vertices, 4 or 8), the heaviest first.
        self.bones, self.weights = np.zeros((0, 0), np.int32), np.zeros((0, 0), np.float32)
        if bones is not None and weights is not None:
            self.bones, self.weights = _heaviest(bones, weights)
        has_shapes = len(self.shapes) > 0
        self.posing = Posing(
            has_shapes and whole, has_shapes and not whole, self.bones.shape[1] or int(rigid)
        )

    def runs(self, poses: Floats) -> Iterator[tuple[slice, bool]]:
        """Yield the runs of rows in which bone 0 is a mirror or is not, and which of the two."""
        bones = poses[:, self.bones_at : self.bones_at + BONE_FLOATS].reshape(-1, 3, 4)
        with np.errstate(all="ignore"):
            mirrors = (np.linalg.det(bones[..., :3]) < 0).tolist()
        start = 0
        for mirrored, run in itertools.groupby(mirrors):
            rows = slice(start, start := start + len(list(run)))
            yield rows, mirrored


def _heaviest(bones: Ints, weights: Floats) -> tuple[Ints, Floats]:
    order = np.argsort(-weights, axis=1, kind="stable")[:, :MAX_INFLUENCES]
    kept = np.take_along_axis(weights, order, 1).clip(0).astype(np.float64)
    kept[kept[:, 0] == 0, 0] = 1
    named = np.take_along_axis(bones, order, 1)
    named = np.where(kept > 0, named, named[:, :1])
    width = MAX_INFLUENCES if kept[:, 4:].any() else 4
    padding = (0, 0), (0, max(width - kept.shape[1], 0))
    return (
        np.ascontiguousarray(np.pad(named[:, :width], padding, "edge"), np.int32),
        np.ascontiguousarray(np.pad((kept / kept.sum(1, keepdims=True))[:, :width], padding), np.float32),
    )


def posed(vertices: Records, rig: Rig, pose: Floats) -> Records:
    """Return a copy of vertices as a back end places them for one row of poses.

    Bones turn a normal as they turn its surface, and keep its length.
    """
    result, (whole_poses, targets, influences) = vertices.copy(), rig.posing
    position, normal, numbers = result["Pos"], result["Normal"], pose[rig.shapes_at :]
    with np.errstate(all="ignore"):
        if whole_poses:
            named = rig.shapes[numbers[:BLENDED_POSES].astype(np.intp).clip(0, len(rig.shapes) - 1)]
            blend = np.tensordot(numbers[BLENDED_POSES : 2 * BLENDED_POSES], named, 1)
            position[:], normal[:] = blend[:3].T, blend[3:].T
        elif targets:
            offsets = np.tensordot(numbers[: len(rig.shapes)], rig.shapes, 1)
            position += offsets[:3].T
            normal += offsets[3:].T
        if influences:
            count = int(rig.bones.max(initial=0)) + 1
            matrices = pose[rig.bones_at : rig.bones_at + count * BONE_FLOATS].reshape(count, 3, 4)
            if influences > 1:
                matrices = np.einsum("vi,virc->vrc", rig.weights, matrices[rig.bones])
            linear = matrices[..., :3]
            cofactors = np.cross(linear[:, [1, 2, 0]], linear[:, [2, 0, 1]])
            turned = (cofactors @ normal[..., None])[..., 0]
            side = np.where((linear[:, 0] * cofactors[:, 0]).sum(1) < 0, -1, 1)
            lengths = np.linalg.norm(normal, axis=1) / np.linalg.norm(turned, axis=1).clip(1e-18)
            position[:] = (linear @ position[..., None])[..., 0] + matrices[..., 3]
            normal[:] = turned * (side * lengths)[:, None]
    return result
