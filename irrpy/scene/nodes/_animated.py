"""`IAnimatedMeshSceneNode`, put together from its topics."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from irrpy.core._aabbox import aabbox3df
from irrpy.core._arrays import Array, Floats, Indices, Records
from irrpy.core._checks import as_bool
from irrpy.core._matrix4 import IDENTITY
from irrpy.io._attributes import Attribute, accessed, always_saved, declare
from irrpy.io._registry import stock
from irrpy.scene._copying import Copier
from irrpy.scene._enums import ESNRP_SOLID, ESNRP_TRANSPARENT, ESNT_ANIMATED_MESH
from irrpy.scene._mesh import IAnimatedMesh, IMesh
from irrpy.scene._model_enums import EJUOR_CONTROL, EJUOR_READ
from irrpy.scene.collision._selectors import triangles_of
from irrpy.scene.nodes._morphing import Morphing
from irrpy.scene.nodes._playback import USUAL_SPEED, IAnimationEndCallBack
from irrpy.scene.nodes._skeleton import Skeleton
from irrpy.video._renderer import instance

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager
    from irrpy.scene.models._mesh import ModelMesh
    from irrpy.scene.models._troupe import Seat


@stock("animatedMesh")
class IAnimatedMeshSceneNode(Skeleton, Morphing):
    """Plays a mesh's animation. Nodes that look alike are drawn in one call, each in its own pose."""

    _type = ESNT_ANIMATED_MESH
    _from_identity = False
    _measured: tuple[object, tuple[float, ...]] = None, ()  # The box of the last pose that was asked about.
    _attributes = declare(
        accessed("animation", "", set="_set_saved_animation"),
        accessed("startFrame", 0.0, set="_set_start_frame"),
        always_saved(accessed("endFrame", 0.0, set="_set_end_frame")),
        always_saved(accessed("animationSpeed", USUAL_SPEED)),
        accessed("loop", True, get="getLoopMode", set="setLoopMode"),
        always_saved(accessed("currentFrame", 0.0, get="getFrameNr", set="_go_to")),
        accessed("transitionTime", 0.0, minimum=0.0),
        accessed("jointMode", EJUOR_READ),
        accessed("renderFromIdentity", False, get="_from_identity"),
        Attribute(
            {},
            dict[str, float],
            get=lambda node: dict(node._given_weights),
            set=lambda node, weights: node._set_saved_weights(weights),
            name="morphWeights",
        ),
    )

    def setRenderFromIdentity(self, On: bool) -> None:
        """Draw the mesh in the world's space, wherever the node is, as a rag doll's joints may need."""
        self._from_identity = as_bool(On, "On")
        self._choose_who_draws()

    def getBoundingBox(self) -> aabbox3df:
        """Return the box around the mesh as it is posed now, or the one given to its `setBoundingBox`."""
        mesh = self._frame_mesh()
        if mesh is None or not self._is_posed() or mesh._given_box:
            return mesh.getBoundingBox() if mesh else super().getBoundingBox()
        if self._measured[0] != (shape := self._shape()):
            points = np.concatenate([vertices["Pos"] for vertices, _ in self._arrays()] or [np.zeros((0, 3))])
            ends = (np.fmin.reduce(points), np.fmax.reduce(points)) if len(points) else np.zeros((2, 3))
            self._measured = shape, tuple(np.ravel(ends).tolist())
        return aabbox3df(*self._measured[1])

    def render(self) -> None:
        """Draw the buffers that belong in the current pass, or outside those two passes all of them."""
        mesh, driver = self._frame_mesh(), self._manager.getVideoDriver()
        if mesh is None:
            return
        immediate, poses = driver._immediate, self._pose()
        immediate.world = IDENTITY if self._from_identity else self.getAbsoluteTransformation()._m
        left_out = {ESNRP_SOLID: True, ESNRP_TRANSPARENT: False}.get(self._manager.getSceneNodeRenderPass())
        parts = zip(mesh._dressed_in(self._own_materials()), mesh._geometries(poses is not None), strict=True)
        for (buffer, worn), geometry in parts:
            material = self._as_drawn(worn)
            if material.is_transparent != left_out:
                immediate.material = material
                state, placed = immediate.state_for(material), instance(immediate.world, material.colors)
                driver._renderer.draw(
                    state, geometry, placed, buffer._primitive, poses=poses if geometry.rig else None
                )

    def _needs_python(self) -> bool:
        return self._from_identity or super()._needs_python()

    def _drawn_world(self) -> tuple[float, ...]:
        return IDENTITY[:12] if self._from_identity else super()._drawn_world()

    def _is_posed(self) -> bool:
        rigging = self._mesh._rigging if self._mesh else None
        return rigging is not None and (rigging.is_animated or self._is_steered or bool(self._given_weights))

    def _is_flipbook(self) -> bool:
        return self._mesh is not None and self._mesh._rigging is None and self._frame_count() > 1

    def _frame_mesh(self) -> IMesh | None:
        if self._is_flipbook():
            return cast(IAnimatedMesh, self._mesh).getMesh(int(self.getFrameNr()))
        return self._mesh

    def _pose(self) -> Floats | None:
        """Return a table of the one pose, if the node has any."""
        return self._seat.troupe.poses(self._seat.places) if self._is_posed() else None

    def _shape(self) -> object:
        """Return a value that changes whenever `_arrays` would."""
        mesh, poses = self._frame_mesh(), self._pose()
        versions = (
            [(each, each.getChangedID_Vertex(), each.getChangedID_Index()) for each in mesh._buffers]
            if mesh
            else ()
        )
        return versions, None if poses is None else poses.tobytes()

    def _arrays(self) -> Iterable[tuple[Records, Indices]]:
        """Return the vertices and indices of each buffer, as the node shows them now."""
        mesh, poses = self._frame_mesh(), self._pose()
        if poses is not None:
            return cast("ModelMesh", mesh)._arrays_in(poses[0])
        return [(each.vertices, each.indices) for each in mesh._geometries(False)] if mesh else ()

    def _shown_buffers(self) -> Iterable[tuple[Records, Indices]]:
        mesh = self._frame_mesh()
        pairs = zip(mesh._buffers if mesh else (), self._arrays(), strict=True)
        return [(vertices, indices[: len(buffer._triangles())]) for buffer, (vertices, indices) in pairs]

    def _triangles(self) -> Array:
        return triangles_of(arrays for arrays in self._shown_buffers() if len(arrays[1]))

    def _culling_box(self) -> tuple[float, ...] | None:
        return None if self._from_identity else self._loose_box() or super()._culling_box()

    def _loose_box(self) -> tuple[float, ...] | None:
        """Return a box (centre, half size) around `getBoundingBox()`, where one is quicker to find."""
        rigging = self._mesh._rigging if self._mesh and not self._mesh._given_box else None
        is_stock = type(self).getBoundingBox is IAnimatedMeshSceneNode.getBoundingBox
        if rigging and is_stock and (poses := self._pose()) is not None:
            return tuple(rigging.bounds.around(poses)[0].tolist())
        return None

    def _show(self, mesh: IMesh | None) -> None:
        """Another mesh plays all its frames, with the loop mode and any speed that the program has set."""
        bones, loops = [*self._bones.values(), *self._waiting_bones], not self._seated or self.getLoopMode()
        for bone in bones:
            bone._owner = None
        if self._seated:
            self._seated.leave()
            self._seated, self._bones, self._given_weights, self._animation = None, {}, {}, ""
            self._is_steered = False
        super()._show(mesh)
        if not self._references:
            return
        if not loops or self._end_callback is not None:
            self._layer["loops"] = loops
            self._listen()
        if self._given_speed is not None:
            self._layer["speed"] = self._given_speed
        if bones:
            self._take_bones(bones)
            self._waiting_bones = ()
        if self._joint_mode == EJUOR_CONTROL:
            self.setJointMode(EJUOR_CONTROL)

    def _restyle(self) -> None:
        mesh, store = self._mesh, self._store
        super()._restyle()
        if self._seated or self._frame_count() > 1 or self._is_posed():
            seat, is_batched = self._seat, self._look is not None
            seat.troupe.is_posed[seat.place] = is_batched and self._is_posed()
            if self._is_posed():
                seat.troupe.wake()
            self._frame_looks = ()
            if isinstance(mesh, IAnimatedMesh) and self._is_flipbook():
                frames = range(seat.troupe.frame_count if is_batched else 0)
                self._frame_looks = tuple(
                    store.looks.get(mesh.getMesh(n), self._own_materials()) for n in frames
                )
                seat.set_frame_looks([look.index for look in self._frame_looks])

    def _sit_like(self, old: Seat, keeps_time: bool) -> None:
        """Take a new seat, and play in it what another plays."""
        self._seated = None
        seat = self._seat
        seat.make_room(len(old.layers))
        seat.layers[: len(old.layers)] = old.layers
        self._listen()
        if not keeps_time:
            self._layer["time"] = math.nan
        for name, weight in self._given_weights.items():
            seat.set_weights(self._targets[name], weight)
        self._tie(self._bones.values())

    def _move_to(self, manager: ISceneManager) -> None:
        old, self._seated = self._seated, None
        super()._move_to(manager)
        if old:
            self._sit_like(old, keeps_time=False)
            old.leave()
            self._restyle()
        inside = set(map(id, self._subtree())) if self._bones else ()
        for bone in [bone for bone in self._bones.values() if id(bone) not in inside]:
            self._untie(bone)

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        super()._finish_copy(original, copier)
        self._waiting_bones = ()
        twins = {joint: copier.twin(bone) for joint, bone in self._bones.items()}
        self._bones = {joint: twin for joint, twin in twins.items() if twin is not self._bones[joint]}
        if isinstance(self._end_callback, IAnimationEndCallBack):
            self._end_callback._references += bool(self._end_callback._references)
        else:
            self._end_callback = copier.value(self._end_callback)
        if original._seated:
            self._sit_like(original._seated, copier.is_whole_scene or self._store is original._store)
            self._restyle()

    def _free(self) -> None:
        self.setAnimationEndCallback(None)
        super()._free()
