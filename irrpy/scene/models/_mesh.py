"""The mesh of a model."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from irrpy.core._arrays import Floats, Indices, Records
from irrpy.core._checks import as_index
from irrpy.scene._mesh import IAnimatedMesh, IMesh
from irrpy.scene._mesh_buffer import IMeshBuffer, buffer_of
from irrpy.scene.models._layout import ANY_CLIP, LAYER
from irrpy.scene.models._model import Model, Part
from irrpy.scene.models._rigging import Rigging
from irrpy.video.backends._posing import BONE_FLOATS, Rig, posed
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._state import Primitive


class ModelMesh(IAnimatedMesh):
    """Its buffers hold frame 0. Nodes that pose it draw other geometries, which have rigs."""

    _model: Model
    _rigging: Rigging

    def __init__(self, model: Model) -> None:
        self._model, self._rigging = model, Rigging(model)
        self._joints = model.joints
        end = model.frame_count - 1
        self._clips = [
            clip._replace(first=min(max(clip.first, 0), end), last=min(max(clip.last, 0), end))
            for clip in model.clips
        ]
        pose = self._pose_at(0)
        self._rigged: dict[IMeshBuffer, _Rigged] = {}
        buffers = []
        for part, rig in zip(model.parts, self._rigging.rigs, strict=True):
            buffers.append(buffer_of(part.vertices, part.indices, part.material, part.primitive))
            if rig:
                self._rigged[buffers[-1]] = _Rigged(part, rig, buffers[-1], pose)
        super().__init__([still := _mesh_of(buffers)], model.kind)
        still.drop()
        self._speed = float(model.speed)

    def getFrameCount(self) -> int:
        return int(self._model.frame_count)

    def _mesh_at(self, frame: int, loop: tuple[int, int] | None) -> IMesh:
        if not as_index(frame, self.getFrameCount(), "frame") or not self._rigging.is_animated:
            return self._frames[0]
        pose = self._pose_at(frame, loop)
        return _mesh_of(
            [
                buffer_of(*arrays, buffer._material, buffer._primitive)
                for buffer, arrays in zip(self._buffers, self._arrays_in(pose), strict=True)
            ]
        )

    def _arrays_in(self, pose: Floats) -> Iterator[tuple[Records, Indices]]:
        """Yield the vertices and indices that each buffer has in a pose."""
        for buffer, geometry in zip(self._buffers, self._geometries(posed=True), strict=True):
            yield _baked(geometry, buffer._primitive, pose)

    def _geometries(self, posed: bool) -> list[Geometry]:
        rigged = self._rigged if posed else {}
        return [rigged[each].like(each) if each in rigged else each._geometry for each in self._buffers]

    def _pose_at(self, frame: int, loop: tuple[int, int] | None = None) -> Floats:
        layers, rigging, end = np.zeros((1, 1), LAYER), self._rigging, self.getFrameCount() - 1
        layers[["frame", "last", "weight", "clip"]] = frame, end, 1, ANY_CLIP
        if loop:
            layers[["first", "last", "loops"]] = loop[0], min(loop[1], end), True
        pose: Floats = rigging.poses(layers, rigging.channels.sample(layers), rigging.parents)[0]
        return pose

    def _free(self) -> None:
        for rigged in self._rigged.values():
            rigged.geometry.release()
        self._rigged.clear()
        super()._free()


class _Rigged:
    """The geometry that bends for a buffer. It follows a program's edits to all but positions and normals."""

    def __init__(self, part: Part, rig: Rig, buffer: IMeshBuffer, pose: Floats) -> None:
        """Put the buffer, which holds the part as it was given, in a pose."""
        indices, self._primitive = buffer._geometry.indices, part.primitive
        # A back end turns the winding of a rigid part. That of a skin is settled here.
        is_mirrored = part.primitive == Primitive.TRIANGLES and _is_mirrored(rig, pose)
        self._is_turned = is_mirrored and rig.keeps_front
        indices = _turned(indices) if is_mirrored and not rig.keeps_front else indices
        self.geometry = Geometry(buffer._geometry.vertices, indices, rig)
        vertices, indices = _baked(self.geometry, part.primitive, pose)
        np.nan_to_num(vertices["Normal"], copy=False, posinf=0, neginf=0)  # A huge one overflows in a pose.
        buffer._apply(vertices, indices)
        self._vertices, self._indices = buffer._geometry.vertices, buffer._geometry.indices

    def like(self, buffer: IMeshBuffer) -> Geometry:
        """Return the geometry, up to date, or the buffer's own if that has been rebuilt."""
        edited, geometry = buffer._geometry, self.geometry
        if len(edited.vertices) != len(geometry.vertices):
            return edited
        if edited.vertices is not self._vertices:
            self._vertices, vertices = edited.vertices, edited.vertices.copy()
            vertices[["Pos", "Normal"]] = geometry.vertices[["Pos", "Normal"]]
            geometry.set_vertices(vertices)
        if edited.indices is not self._indices:
            self._indices = edited.indices
            geometry.set_indices(_turned(edited.indices) if self._is_turned else edited.indices)
        return geometry


def _baked(geometry: Geometry, primitive: Primitive, pose: Floats) -> tuple[Records, Indices]:
    rig, indices = geometry.rig, geometry.indices
    if rig is None:
        return geometry.vertices, indices
    turns = primitive == Primitive.TRIANGLES and rig.keeps_front and _is_mirrored(rig, pose)
    return posed(geometry.vertices, rig, pose), _turned(indices) if turns else indices


def _is_mirrored(rig: Rig, pose: Floats) -> bool:
    """Return whether most vertices follow a bone that is a mirror."""
    if not rig.posing.influences:
        return False
    followers = np.bincount(rig.bones[:, 0]) if rig.bones.size else np.ones(1)
    bones = pose[rig.bones_at : rig.bones_at + BONE_FLOATS * len(followers)].reshape(-1, 3, 4)
    with np.errstate(all="ignore"):
        return bool(followers @ np.sign(np.linalg.det(bones[..., :3].astype(float))) < 0)


def _turned(indices: Indices) -> Indices:
    return indices.reshape(-1, 3)[:, [0, 2, 1]].ravel()


def _mesh_of(buffers: list[IMeshBuffer]) -> IMesh:
    mesh = IMesh(buffers)
    for buffer in buffers:
        buffer.drop()
    return mesh
