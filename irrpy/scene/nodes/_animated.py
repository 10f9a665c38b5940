"""`IAnimatedMeshSceneNode`, put together from its topics."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from irrpy.core._aabbox import aabbox3df
from irrpy.core._arrays import Floats, Indices, Records
from irrpy.core._checks import as_bool, as_finite, as_index
from irrpy.core._matrix4 import IDENTITY
from irrpy.io._attributes import Attribute, accessed, declare
from irrpy.io._registry import stock
from irrpy.scene._copying import Copier
from irrpy.scene._enums import ESNRP_SOLID, ESNRP_TRANSPARENT, ESNT_ANIMATED_MESH
from irrpy.scene._layout import PYTHON_REGISTERS
from irrpy.scene._looks import Look
from irrpy.scene._mesh import IAnimatedMesh, IMesh, find_name
from irrpy.scene._model_enums import EJUOR_CONTROL, EJUOR_READ
from irrpy.scene.nodes._playback import IAnimationEndCallBack
from irrpy.scene.nodes._skeleton import Skeleton
from irrpy.video._renderer import instance

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager
    from irrpy.scene.models._mesh import ModelMesh
    from irrpy.scene.models._troupe import Seat


def _number(name: str, get: str, set: str) -> Attribute[float | None]:
    """Declare a number that is always saved, since what a node starts with depends on its mesh."""
    return Attribute(
        None,
        float | None,
        get=lambda node: float(getattr(node, get)()),
        set=lambda node, value: value is None or getattr(node, set)(value),
        name=name,
    )


@stock("animatedMesh")
class IAnimatedMeshSceneNode(Skeleton):
    """Plays a mesh's animation. Nodes that look alike are drawn in one call, each in its own pose."""

    _type = ESNT_ANIMATED_MESH
    _from_identity = False
    _given_weights: dict[str, float] = {}  # noqa: RUF012 - It is replaced, and never written to.
    _frame_looks: tuple[Look, ...] = ()
    _measured: tuple[object, tuple[float, ...]] = None, ()  # The box of the last pose that was asked about.
    _attributes = declare(
        accessed("animation", "", set="_set_saved_animation"),
        accessed("startFrame", 0.0, set="_set_start_frame"),
        _number("endFrame", "getEndFrame", "_set_end_frame"),
        _number("animationSpeed", "getAnimationSpeed", "setAnimationSpeed"),
        accessed("loop", True, get="getLoopMode", set="setLoopMode"),
        _number("currentFrame", "getFrameNr", "_go_to"),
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

    def getMorphWeight(self, target: str | int) -> float:
        """Return the weight that a morph target has now. The mesh's `getMorphTargetNames` lists them."""
        column, seat = self._targets[self._target_named(target)][0], self._seat
        return float(seat.troupe.poses(seat.places)[0, column])

    def setMorphWeight(self, target: str | int, weight: float | None) -> None:
        """Set the weight of a morph target, given by name or number. None gives it back to the animation."""
        name = self._target_named(target)
        given = {} if weight is None else {name: as_finite(weight, "weight")}
        was_posed = self._is_posed()
        self._given_weights = {key: old for key, old in self._given_weights.items() if key != name} | given
        self._seat.set_weights(self._targets[name], given.get(name, math.nan))
        if self._is_posed() != was_posed:
            self._restyle()

    def setRenderFromIdentity(self, On: bool) -> None:
        """Draw the mesh in the world's space, wherever the node is, as a rag doll's joints may need."""
        self._from_identity = as_bool(On, "On")
        in_python = self._from_identity or bool(self._hook_traits & PYTHON_REGISTERS)
        self._store.set_traits(self._row, PYTHON_REGISTERS, in_python)
        self._restyle()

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
        for (buffer, material), geometry in parts:
            if material.is_transparent != left_out:
                immediate.material = material
                state, placed = immediate.state_for(material), instance(immediate.world, material.colors)
                driver._renderer.draw(
                    state, geometry, placed, buffer._primitive, poses=poses if geometry.rig else None
                )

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

    def _culling_box(self) -> tuple[float, ...] | None:
        if self._from_identity:
            return None
        rigging = self._mesh._rigging if self._mesh and not self._mesh._given_box else None
        is_stock = type(self).getBoundingBox is IAnimatedMeshSceneNode.getBoundingBox
        if rigging and is_stock and (poses := self._pose()) is not None:
            return tuple(rigging.bounds.around(poses)[0].tolist())
        return super()._culling_box()

    @property
    def _targets(self) -> dict[str, list[int]]:
        return self._mesh._rigging.channels.weights_named if self._mesh and self._mesh._rigging else {}

    def _target_named(self, target: str | int) -> str:
        names = list(self._targets)
        if not isinstance(target, str):
            return names[as_index(target, len(names), "morph target")]
        if (number := find_name(target, names)) is None:
            raise ValueError(f"the mesh has no morph target {target!r}. It has: {', '.join(names) or 'none'}")
        return names[number]

    def _set_saved_animation(self, name: str) -> None:
        """What a file names may be gone from a model that was edited since."""
        number, self._animation = find_name(name, (clip.name for clip in self._clips)), ""
        if number is not None:
            self._play(number, 0.0, self.getLoopMode())

    def _set_saved_weights(self, weights: dict[str, float]) -> None:
        for name in (self._given_weights | weights).keys() & self._targets.keys():
            self.setMorphWeight(name, weights.get(name))

    def _set_start_frame(self, frame: float) -> None:
        self._set_loop(frame, max(frame, self.getEndFrame()))
        self._go_to(self.getFrameNr())

    def _set_end_frame(self, frame: float) -> None:
        self._set_loop(min(frame, self.getStartFrame()), frame)
        self._go_to(self.getFrameNr())

    def _show(self, mesh: IMesh | None) -> None:
        """Another mesh plays all its frames, at its own speed, in the loop mode that the node has."""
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
            self.setLoopMode(loops)
            self.setAnimationEndCallback(self._end_callback)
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
        seat.troupe.listens[seat.place] = self._end_callback is not None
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
