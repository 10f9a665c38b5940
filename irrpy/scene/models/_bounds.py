"""Boxes that are sure to hold a pose, and take no work for each vertex."""

import functools
from collections.abc import Sequence

import numpy as np

from irrpy.core._arrays import Array, Doubles, Floats
from irrpy.scene._kernels import pose
from irrpy.scene.models._layout import LUMP, NO_BONE
from irrpy.scene.models._model import Part
from irrpy.video.backends._posing import BONE_FLOATS, Rig


class Bounds:
    """A vertex lies among the places that its bones alone would take it to, and so within their boxes."""

    def __init__(self, parts: Sequence[Part], rigs: Sequence[Rig | None]) -> None:
        self._parts, self._rigs = parts, rigs

    def around(self, poses: Floats) -> Doubles:
        """Return a box (centre, half size) for each pose."""
        boxes = np.empty((len(poses) + 1, 6))
        pose.bound(poses, *self._tables, boxes)
        return boxes[:-1]

    @functools.cached_property
    def _tables(self) -> tuple[Array, Doubles]:
        lumps, shapes, shape = [np.zeros(0, LUMP)], [np.zeros((0, 6))], 0
        for part, rig in zip(self._parts, self._rigs, strict=True):
            if len(part.vertices):
                lumps.append(made := _lumps_of(part.vertices["Pos"], rig))
                if rig and len(rig.shapes):
                    made["column"], made["shape"], made["shapes"] = rig.shapes_at, shape, len(rig.shapes)
                    if rig.posing.whole_poses:
                        made["whole"], made["box"] = True, 0
                    shapes.append(_boxes(rig.shapes[:, :3].min(axis=2), rig.shapes[:, :3].max(axis=2)))
                    shape += len(rig.shapes)
        return np.concatenate(lumps), np.concatenate(shapes)


def _boxes(low: Array, high: Array) -> Doubles:
    low, high = low.astype(float) / 2, high.astype(float) / 2
    return np.hstack([high + low, high - low])


def _lumps_of(points: Floats, rig: Rig | None) -> Array:
    bones, starts = np.zeros(1, int), np.zeros(1, int)
    if rig and rig.bones.size:
        vertices, influences = np.nonzero(rig.weights)
        named = rig.bones[vertices, influences]
        order = named.argsort()
        points, (bones, starts) = points[vertices[order]], np.unique(named[order], return_index=True)
    lumps = np.zeros(len(bones), LUMP)
    lumps["box"] = _boxes(np.minimum.reduceat(points, starts), np.maximum.reduceat(points, starts))
    lumps["bone"] = rig.bones_at + BONE_FLOATS * bones if rig and rig.posing.influences else NO_BONE
    return lumps
