"""A document's scene as a model."""

import math
from collections.abc import Iterator

import numpy as np

from irrpy.core._arrays import Doubles, Ints
from irrpy.formats.models._gltf._accessors import Accessors
from irrpy.formats.models._gltf._animations import FRAMES_A_SECOND, read_clips
from irrpy.formats.models._gltf._buffers import Buffers
from irrpy.formats.models._gltf._container import check_extensions, unpack
from irrpy.formats.models._gltf._entry import Entry
from irrpy.formats.models._gltf._fittings import camera_fitting, light_fitting
from irrpy.formats.models._gltf._hierarchy import Hierarchy
from irrpy.formats.models._gltf._materials import EXTENSIONS, Materials
from irrpy.formats.models._gltf._merging import merged
from irrpy.formats.models._gltf._meshes import read_mesh
from irrpy.formats.models._gltf._vocabulary import MIRROR_MATRIX
from irrpy.formats.models._source import Source
from irrpy.scene._enums import EAMT_SKINNED
from irrpy.scene.models._model import Fitting, Model, Part, Skin

_LIGHTS = "KHR_lights_punctual"
_PART_BYTES = 4096  # About what a part costs beside its arrays.


def read(source: Source) -> Model:
    """Read a .gltf or a .glb."""
    document, binary = unpack(source.data)
    check_extensions(document, {*EXTENSIONS, _LIGHTS, "KHR_mesh_quantization"})
    return _Reader(document, Buffers(document, binary, source), source).model()


class _Reader:
    def __init__(self, document: Entry, buffers: Buffers, source: Source) -> None:
        self._document, self._hierarchy = document, Hierarchy(document)
        self._accessors = Accessors(document, buffers)
        self._materials = Materials(document.value, source, buffers.image)
        self._meshes: dict[str, list[Part]] = {}
        self._skins: dict[str, tuple[Ints, Doubles]] = {}

    def model(self) -> Model:
        hierarchy = self._hierarchy
        parts = [
            part for node, joint in hierarchy.shown if node["mesh"] for part in self._placed(node, joint)
        ]
        if not self._document["nodes"].each():  # A library of meshes.
            meshes = self._document["meshes"].each()
            parts = [part._replace(skin=None) for mesh in meshes for part in self._parts_of(mesh)]
        target_counts = {part.joint: len(part.targets.weights) for part in parts if part.targets}
        clips = read_clips(self._document, hierarchy, self._accessors, target_counts)
        return Model(
            merged(parts, hierarchy.joints, clips),
            EAMT_SKINNED,
            hierarchy.joints,
            clips=clips,
            frame_count=math.ceil(max((clip.last for clip in clips), default=0)) + 1,
            speed=clips[0].speed if clips else FRAMES_A_SECOND,
            fittings=list(self._fittings()),
        )

    def _parts_of(self, mesh: Entry) -> list[Part]:
        if mesh.place not in self._meshes:
            parts = read_mesh(mesh, self._document, self._accessors, self._materials)
            if len({len(part.targets.weights) for part in parts if part.targets}) > 1:
                raise mesh["primitives"].error("they must all have the same number of morph targets")
            self._meshes[mesh.place] = parts
        return self._meshes[mesh.place]

    def _placed(self, node: Entry, joint: int) -> Iterator[Part]:
        for part in self._parts_of(node["mesh"].item_of(self._document["meshes"])):
            skin = self._bound(part.skin, node["skin"]) if part.skin and node["skin"] else None
            targets = part.targets
            arrays = [part.vertices, part.indices, *(skin or ()), *((targets.positions,) if targets else ())]
            self._accessors.spend(_PART_BYTES + sum(array.nbytes for array in arrays), node["mesh"])
            if targets:
                targets = targets._replace(
                    weights=tuple(node["weights"].numbers(tuple(targets.weights)).tolist())
                )
            name = part.name or self._hierarchy.joints[joint].name
            yield part._replace(name=name, joint=joint, skin=skin, targets=targets)

    def _bound(self, influences: Skin, reference: Entry) -> Skin:
        skin = reference.item_of(self._document["skins"])
        if skin.place not in self._skins:
            joints = np.array([self._hierarchy.joint(each) for each in skin["joints"].each()], np.int32)
            self._skins[skin.place] = joints, self._inverse_binds(skin["inverseBindMatrices"], len(joints))
        joints, inverse_binds = self._skins[skin.place]
        if (highest := influences.bones.max()) >= len(joints):
            raise skin["joints"].error(f"there are {len(joints)}, and a vertex follows number {highest}")
        return influences._replace(joints=joints, inverse_binds=inverse_binds)

    def _inverse_binds(self, reference: Entry, count: int) -> Doubles:
        if not reference:
            return np.tile(np.eye(4), (count, 1, 1))
        matrices = self._accessors.floats(reference, "MAT4")
        if len(matrices) < count:
            raise reference.error(f"there are {len(matrices)} for {count} joints")
        return np.asarray(matrices[:count].reshape(-1, 4, 4).transpose(0, 2, 1) * MIRROR_MATRIX, float)

    def _fittings(self) -> Iterator[Fitting]:
        document = self._document
        for node, joint in self._hierarchy.shown:
            if node["camera"]:
                yield camera_fitting(document.value, node["camera"].index(document["cameras"]), joint)
            if light := node["extensions"][_LIGHTS]["light"]:
                yield light_fitting(
                    document.value, light.index(document["extensions"][_LIGHTS]["lights"]), joint
                )
