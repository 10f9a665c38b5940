"""A mesh as a GLB, with its joints, skins, morph targets and clips if it is a model."""

from collections import defaultdict

import numpy as np

from irrpy.core._errors import SaveError
from irrpy.formats.models._gltf._output import Json, Output
from irrpy.formats.models._gltf._vocabulary import MIRROR_MATRIX, MIRROR_ROTATION, MIRROR_VECTOR
from irrpy.formats.models._gltf._written_clips import write_clip
from irrpy.formats.models._gltf._written_meshes import MeshWriter
from irrpy.scene._mesh import IMesh
from irrpy.scene._surfaces import units
from irrpy.scene.models._model import NO_JOINT, Channel, Clip, Joint, Model, Part, Skin, Targets, Track
from irrpy.scene.models._rotations import unit_quaternions


def write(mesh: IMesh, name: str) -> dict[str, bytes]:
    """Return the one file of a mesh. If its name ends in .gltf, it is JSON with the data inside."""
    output = Output()
    try:
        _Writer(output, _with_poses_as_targets(_model_of(mesh))).write()
    except ValueError as error:
        raise SaveError(f"cannot write '{name}': {error}") from None
    materials = output.document.get("materials", ())
    if extensions := sorted(_extensions_in(materials)):
        output.document["extensionsUsed"] = extensions
    return {name: output.as_gltf() if name.lower().endswith(".gltf") else output.as_glb()}


def _model_of(mesh: IMesh) -> Model:
    """Return a mesh's model, with the changes that a program has made to its buffers."""
    model = mesh._model or Model(())
    rigs = mesh._rigging.rigs if mesh._rigging else ()
    given = {id(rig): part for rig, part in zip(rigs, model.parts, strict=True) if rig}
    parts = []
    for buffer, geometry in zip(mesh._buffers, mesh._geometries(posed=True), strict=True):
        part = given.get(id(geometry.rig)) or Part(geometry.vertices, geometry.indices)
        # The winding of a mirrored skin has been turned, and will be again when it is read.
        indices = (
            part.indices if part.skin and len(part.indices) == len(geometry.indices) else geometry.indices
        )
        parts.append(
            part._replace(
                vertices=geometry.vertices,
                indices=indices,
                material=buffer._material,
                primitive=buffer._primitive,
            )
        )
    return model._replace(parts=parts, clips=mesh._clips)


def _extensions_in(value: object) -> set[str]:
    if isinstance(value, dict):
        return set(value.get("extensions", ())) | _extensions_in(list(value.values()))
    return set().union(*map(_extensions_in, value)) if isinstance(value, list) else set()


def _with_poses_as_targets(model: Model) -> Model:
    """Quake's poses become morph targets, on a joint of their own whose track weighs them in turn."""
    joints, tracks, parts = list(model.joints), list(model.tracks), []
    holders: dict[tuple[int, int, int], int] = {}
    for part in model.parts:
        if (poses := part.poses) and (count := len(poses.positions)) > 1:
            if (key := (part.joint, count, poses.frames_apart)) not in holders:
                holders[key] = len(joints)
                frames = np.arange(count, dtype=float) * poses.frames_apart
                tracks.append(Track(len(joints), Channel.WEIGHTS, frames, np.eye(count)[:, 1:]))
                joints.append(Joint("poses", part.joint))
            vertices, normals = part.vertices.copy(), units(poses.normals)
            vertices["Pos"], vertices["Normal"] = poses.positions[0], normals[0]
            offsets = poses.positions[1:] - poses.positions[0], normals[1:] - normals[0]
            part = part._replace(
                vertices=vertices, joint=holders[key], targets=Targets(*offsets, [0] * (count - 1))
            )
        parts.append(part)
    return model._replace(parts=parts, joints=joints, tracks=tracks)


class _Writer:
    """Each joint becomes the node of the same number. Other nodes follow them."""

    def __init__(self, output: Output, model: Model) -> None:
        self._output, self._model = output, model
        self._nodes: list[Json] = []
        self._roots: list[int] = []
        self._skinned: list[int] = []
        self._skins: dict[tuple[bytes, bytes], int] = {}

    def write(self) -> None:
        model = self._model
        for joint in model.joints:
            self._add_node(_node_of(joint), joint.parent)
        morphed = self._add_meshes()
        whole = Clip("animation", 0, model.frame_count - 1, model.speed)
        for clip in model.clips or [whole]:
            write_clip(self._output, clip, model.tracks, morphed)
        roots = self._roots
        if self._skins and len(roots) > 1:  # The joints of a skin must have a common root.
            self._nodes.append({"name": "root", "children": roots})
            roots = [len(self._nodes) - 1]
        scene = {"nodes": roots + self._skinned} if self._nodes else {}
        self._output.document["scene"] = self._output.add("scenes", scene)
        for node in self._nodes:
            self._output.add("nodes", node)

    def _add_node(self, node: Json, parent: int) -> int:
        siblings = self._roots if parent == NO_JOINT else self._nodes[parent].setdefault("children", [])
        siblings.append(len(self._nodes))
        self._nodes.append(node)
        return len(self._nodes) - 1

    def _add_meshes(self) -> dict[int, list[int]]:
        """Give a node to each set of parts that can share one, and return each joint's morphed nodes."""
        groups = defaultdict[tuple[int, int | None, tuple[float, ...]], list[Part]](list)
        for part in self._model.parts:
            if len(part.indices):
                skin = part.skin and _weighted_throughout(part.skin, part.joint)
                weights = tuple(part.targets.weights) if part.targets else ()
                key = part.joint, self._skin(skin) if skin else None, weights
                groups[key].append(part._replace(skin=skin))
        meshes, morphed = MeshWriter(self._output), defaultdict(list)
        for (joint, skin_index, weights), parts in groups.items():
            if skin_index is not None:  # Only its bones move it, so it stands outside the hierarchy.
                self._skinned.append(node := len(self._nodes))
                self._nodes.append({"skin": skin_index})
            elif joint == NO_JOINT or "mesh" in self._nodes[joint]:
                node = self._add_node({}, joint)
            else:
                node = joint
            self._nodes[node]["mesh"] = meshes.mesh(parts)
            if weights:
                morphed[joint].append(node)
        return morphed

    def _skin(self, skin: Skin) -> int:
        key = skin.joints.tobytes(), skin.inverse_binds.tobytes()
        if key not in self._skins:
            nodes: dict[int, None] = {}
            for joint in skin.joints.tolist():  # A node can be only one bone of a skin.
                nodes[self._add_node({}, joint) if joint == NO_JOINT or joint in nodes else joint] = None
            matrices = skin.inverse_binds * MIRROR_MATRIX
            matrices[:, 3] = 0, 0, 0, 1
            binds = self._output.accessor(matrices.transpose(0, 2, 1))
            self._skins[key] = self._output.add(
                "skins", {"joints": list(nodes), "inverseBindMatrices": binds}
            )
        return self._skins[key]


def _node_of(joint: Joint) -> Json:
    transform = {
        "translation": (np.array(joint.translation, float) * MIRROR_VECTOR, (0, 0, 0)),
        "rotation": (unit_quaternions(np.array(joint.rotation, float)) * MIRROR_ROTATION, (0, 0, 0, 1)),
        "scale": (np.array(joint.scale, float), (1, 1, 1)),
    }
    changed = {key: value.tolist() for key, (value, usual) in transform.items() if (value != usual).any()}
    return {"name": joint.name, **changed}


def _weighted_throughout(skin: Skin, joint: int) -> Skin:
    """Give the vertices that have no weight a bone on their part's own joint."""
    loose = ~(skin.weights > 0).any(axis=1)
    if not loose.any():
        return skin
    return Skin(
        np.append(skin.joints, np.int32(joint)),
        np.concatenate([skin.inverse_binds, [np.eye(4)]]),
        np.column_stack([skin.bones, np.full(len(skin.bones), len(skin.joints), np.int32)]),
        np.column_stack([skin.weights, loose]),
    )
