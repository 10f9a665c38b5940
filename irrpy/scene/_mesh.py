"""`IMesh` and `IAnimatedMesh`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from irrpy.core._aabbox import aabbox3df
from irrpy.core._checks import as_bool, as_finite, as_index, as_member, as_text, as_whole
from irrpy.core._coerce import BoxLike, as_box
from irrpy.core._reference import IReferenceCounted, live
from irrpy.scene._enums import (
    E_ANIMATED_MESH_TYPE,
    E_BUFFER_TYPE,
    E_HARDWARE_MAPPING,
    EAMT_MD2,
    EAMT_UNKNOWN,
    EBT_VERTEX_AND_INDEX,
)
from irrpy.scene._holding import release
from irrpy.scene._mesh_buffer import Box, IMeshBuffer
from irrpy.scene._model_enums import EMD2_ANIMATION_TYPE
from irrpy.scene._watching import Watched, Watcher
from irrpy.scene.models._md2_animations import standard_loop
from irrpy.video._material import SMaterial, state_of
from irrpy.video._material_enums import E_MATERIAL_FLAG
from irrpy.video._material_state import MaterialState
from irrpy.video.backends._resources import Geometry

if TYPE_CHECKING:
    from irrpy.scene.models._model import Clip, Joint, Model
    from irrpy.scene.models._rigging import Rigging


def find_name(name: str, names: Iterable[str]) -> int | None:
    """Return where a name is in a list: spelt just so, or else in another letter case."""
    listed = list(names)
    if name in listed:
        return listed.index(name)
    return next((at for at, each in enumerate(listed) if each.casefold() == name.casefold()), None)


class IMesh(IReferenceCounted, Watched):
    """A list of mesh buffers, of which it holds a reference to each. Nodes follow its changes."""

    # What the mesh of a model has besides.
    _model: Model | None = None
    _rigging: Rigging | None = None
    _clips: Sequence[Clip] = ()
    _joints: Sequence[Joint] = ()

    def __init__(self, buffers: Iterable[IMeshBuffer] = ()) -> None:
        self._buffers = [live(buffer, IMeshBuffer, "each buffer") for buffer in buffers]
        self._given_box: Box | None = None
        for buffer in self._buffers:
            buffer.grab()

    def addMeshBuffer(self, buf: IMeshBuffer) -> None:
        """Add a buffer, and grab it."""
        live(buf, IMeshBuffer, "buf").grab()
        self._buffers.append(buf)
        self._changed()

    def clear(self) -> None:
        """Drop every buffer."""
        buffers, self._buffers[:] = list(self._buffers), ()
        self._changed()
        for buffer in buffers:
            release(buffer)

    def getMeshBufferCount(self) -> int:
        """Return the number of buffers."""
        return len(self._buffers)

    def getMeshBuffer(self, nr: int | SMaterial) -> IMeshBuffer:
        """Return a buffer by its number, or the last that has a material. Raises `LookupError` for none."""
        if not isinstance(nr, SMaterial):
            return self._buffers[as_index(nr, len(self._buffers), "mesh buffer")]
        for buffer in reversed(self._buffers):
            if buffer._material == state_of(nr):
                return buffer
        raise LookupError(f"no buffer of this mesh has the material {nr!r}")

    def getBoundingBox(self) -> aabbox3df:
        """Return the box around the buffers' boxes, or the one given to `setBoundingBox`."""
        return aabbox3df(*self._box())

    def setBoundingBox(self, box: BoxLike) -> None:
        """Use a box of the program's own, until `recalculateBoundingBox()`."""
        self._given_box = as_box(box, "box")
        self._changed()

    def recalculateBoundingBox(self) -> None:
        """Let the box follow the buffers again."""
        self._given_box = None
        self._changed()

    def setMaterialFlag(self, flag: E_MATERIAL_FLAG, newvalue: bool) -> None:
        """Set a flag in the material of every buffer."""
        flags, value = as_member(flag, E_MATERIAL_FLAG, "flag"), as_bool(newvalue, "newvalue")
        for buffer in self._buffers:
            buffer._set_material(buffer._material.with_flags(flags, value))

    def setHardwareMappingHint(
        self, newMappingHint: E_HARDWARE_MAPPING, buffer: E_BUFFER_TYPE = EBT_VERTEX_AND_INDEX
    ) -> None:
        """Give every buffer a hint."""
        for each in self._buffers:
            each.setHardwareMappingHint(newMappingHint, buffer)

    def setDirty(self, buffer: E_BUFFER_TYPE = EBT_VERTEX_AND_INDEX) -> None:
        """Apply what was written to the arrays of every buffer."""
        for each in self._buffers:
            each.setDirty(buffer)

    def _materials(self) -> tuple[MaterialState, ...]:
        return tuple([buffer._material for buffer in self._buffers])

    def _dressed_in(
        self, materials: tuple[MaterialState, ...]
    ) -> Iterable[tuple[IMeshBuffer, MaterialState]]:
        """Pair the buffers with a node's materials, and those past the last with their own."""
        return zip(self._buffers, materials + self._materials()[len(materials) :], strict=False)

    def _geometries(self, posed: bool) -> list[Geometry]:
        """Return what to draw for each buffer: as it is, or in the pose of an animated node."""
        return [buffer._geometry for buffer in self._buffers]

    def _box(self) -> Box:
        boxes = [buffer._box() for buffer in self._buffers if len(buffer._geometry.vertices)] or [(0.0,) * 6]
        edges = list(zip(*boxes, strict=True))
        return self._given_box or (*map(min, edges[:3]), *map(max, edges[3:]))

    def _watch_all(self, watcher: Watcher) -> None:
        self._watch(watcher)
        for buffer in self._buffers:
            buffer._watch(watcher)

    def _free(self) -> None:
        self.clear()

    def __repr__(self) -> str:
        triangles = sum(len(buffer._triangles()) for buffer in self._buffers) // 3
        return f"<{type(self).__name__} of {len(self._buffers)} buffers, {triangles} triangles>"


class SFrameLoop(NamedTuple):
    """An animation's first frame, its last, and its frames a second."""

    begin: float
    end: float
    fps: float


class IAnimatedMesh(IMesh):
    """A list of meshes, with a reference to each. Used as an `IMesh`, it is the first of them."""

    def __init__(self, frames: Iterable[IMesh], meshType: E_ANIMATED_MESH_TYPE = EAMT_UNKNOWN) -> None:
        self._frames = [live(frame, IMesh, "each frame") for frame in frames]
        self._type = as_member(meshType, E_ANIMATED_MESH_TYPE, "meshType")
        self._speed = 25.0
        if not self._frames:
            raise ValueError("an animated mesh needs at least one frame")
        super().__init__()
        self._buffers = self._frames[0]._buffers
        for frame in self._frames:
            frame.grab()

    def getMesh(
        self, frame: int, detailLevel: int = 255, startFrameLoop: int = -1, endFrameLoop: int = -1
    ) -> IMesh:
        """Return the mesh of a frame. Past frame 0, that of an animated model is a new copy each time.

        Given a loop, an MD2's frames after its last pose lead back to its first. `detailLevel` has no effect.
        """
        as_whole(detailLevel, "detailLevel")
        loop = as_whole(startFrameLoop, "startFrameLoop"), as_whole(endFrameLoop, "endFrameLoop")
        frame = as_whole(frame, "frame")
        return self._mesh_at(frame, loop if 0 <= loop[0] <= frame <= loop[1] else None)

    def getFrameCount(self) -> int:
        """Return the number of frames."""
        return len(self._frames)

    def getMeshType(self) -> E_ANIMATED_MESH_TYPE:
        """Return the format that the mesh was read from."""
        return self._type

    def getAnimationSpeed(self) -> float:
        """Return the frames a second that the mesh is meant to be played at."""
        return self._speed

    def setAnimationSpeed(self, fps: float) -> None:
        """Set the frames a second that the mesh is meant to be played at."""
        self._speed = as_finite(fps, "fps")

    def getAnimationNames(self) -> list[str]:
        """Return the names of the clips, for an animated node's `setAnimation`."""
        return [clip.name for clip in self._clips]

    def getAnimationCount(self) -> int:
        """Return the number of clips."""
        return len(self._clips)

    def getAnimationName(self, nr: int) -> str:
        """Return the name of a clip."""
        return self._clips[as_index(nr, len(self._clips), "clip")].name

    def getFrameLoop(self, animation: EMD2_ANIMATION_TYPE | str) -> SFrameLoop | None:
        """Return the frames of a named clip, or of one of an MD2's usual animations, or None."""
        if not isinstance(animation, str):
            usual = standard_loop(as_member(animation, EMD2_ANIMATION_TYPE, "animation"))
            return SFrameLoop(*usual) if self._type == EAMT_MD2 else None
        number = find_name(animation, (clip.name for clip in self._clips))
        if number is None:
            return None
        clip = self._clips[number]
        return SFrameLoop(clip.first, clip.last, clip.speed)

    def getMorphTargetNames(self) -> list[str]:
        """Return the names of the morph targets, for an animated node's `setMorphWeight`."""
        return list(self._rigging.channels.weights_named) if self._rigging else []

    def getJointCount(self) -> int:
        """Return the number of joints: bones, tags and the nodes of the model's file."""
        return len(self._joints)

    def getJointName(self, number: int) -> str:
        """Return the name of a joint."""
        return self._joints[as_index(number, len(self._joints), "joint")].name

    def getJointNumber(self, name: str) -> int:
        """Return the number of the first joint with a name, or -1."""
        number = find_name(as_text(name, "name"), (joint.name for joint in self._joints))
        return -1 if number is None else number

    def _mesh_at(self, frame: int, loop: tuple[int, int] | None) -> IMesh:
        return self._frames[as_index(frame, len(self._frames), "frame")]

    def _box(self) -> Box:
        return self._given_box or self._frames[0]._box()

    def _watch_all(self, watcher: Watcher) -> None:
        self._watch(watcher)
        self._frames[0]._watch_all(watcher)

    def _changed(self) -> None:
        super()._changed()
        self._frames[0]._changed()  # The two share one list of buffers.

    def _free(self) -> None:
        self._buffers = []
        for frame in self._frames:
            release(frame)
