"""A mesh's primitives as parts, in the mesh's own space."""

from itertools import count, takewhile

import numpy as np

from irrpy.core._arrays import Array, Floats, Records
from irrpy.formats.models._gltf._accessors import Accessors
from irrpy.formats.models._gltf._entry import Entry
from irrpy.formats.models._gltf._materials import Materials
from irrpy.formats.models._gltf._vocabulary import COLOR_SHIFTS, MIRROR_VECTOR, rewound
from irrpy.scene._surfaces import face_normals, smooth_normals, units
from irrpy.scene.models._model import Part, Skin, Targets
from irrpy.video import _primitive_enums as kinds
from irrpy.video._material_state import WHITE
from irrpy.video._primitives import whole_plain_list
from irrpy.video._vertices import S3DVertex, S3DVertex2TCoords
from irrpy.video.backends._state import Primitive

_MODES = {
    0: kinds.EPT_POINTS,
    1: kinds.EPT_LINES,
    2: kinds.EPT_LINE_LOOP,
    3: kinds.EPT_LINE_STRIP,
    4: kinds.EPT_TRIANGLES,
    5: kinds.EPT_TRIANGLE_STRIP,
    6: kinds.EPT_TRIANGLE_FAN,
}


def read_mesh(mesh: Entry, document: Entry, accessors: Accessors, materials: Materials) -> list[Part]:
    """Return the parts of a mesh. A skin has only its vertices' bones and weights: a node gives the rest."""
    parts = []
    for entry in mesh["primitives"].each():
        if entry["attributes"]["POSITION"] and len((primitive := _Primitive(entry, accessors)).indices):
            index = entry["material"].index(document["materials"]) if entry["material"] else None
            vertices, material = primitive.vertices(materials.coordinate_sets(index)), materials.of(index)
            if primitive.kind != Primitive.TRIANGLES and not entry["attributes"]["NORMAL"]:
                material = material._replace(lighting=False)
            part = Part(
                vertices, primitive.indices, material, mesh["name"].text(""), primitive=primitive.kind
            )
            parts.append(part._replace(skin=primitive.skin(), targets=primitive.targets(mesh, vertices)))
    return parts


class _Primitive:
    """Keeps only the vertices that its indices use. For flat normals, it keeps one for each corner."""

    def __init__(self, entry: Entry, accessors: Accessors) -> None:
        self._entry, self._attributes, self._accessors = entry, entry["attributes"], accessors
        self._count = len(accessors.floats(self._attributes["POSITION"], "VEC3"))
        indices: Array
        self.kind, indices = whole_plain_list(entry["mode"].choice(_MODES, 4), self._listed())
        if self.kind == Primitive.TRIANGLES:
            indices = rewound(indices)
        self._is_flat = self.kind == Primitive.TRIANGLES and not self._attributes["NORMAL"]
        if self._is_flat:
            self._kept, indices = indices, np.arange(len(indices))
        else:
            used = np.zeros(self._count, bool)
            used[indices] = True
            self._kept, indices = np.flatnonzero(used), (np.cumsum(used) - 1)[indices]
        self.indices = indices.astype(np.uint32)

    def vertices(self, coordinate_sets: tuple[int, ...]) -> Records:
        dtype = (S3DVertex2TCoords if len(coordinate_sets) > 1 else S3DVertex).dtype
        self._accessors.spend(len(self._kept) * dtype.itemsize, self._entry)
        vertices = np.zeros(len(self._kept), dtype)
        vertices["Pos"] = positions = self._vectors(self._attributes["POSITION"])
        vertices["Normal"], vertices["Color"] = self._normals(positions), self._colors()
        for field, number in zip(("TCoords", "TCoords2"), coordinate_sets or (0,), strict=False):
            if coordinates := self._attributes[f"TEXCOORD_{number}"] or self._attributes["TEXCOORD_0"]:
                vertices[field] = self._floats(coordinates, "VEC2")
        return vertices

    def skin(self) -> Skin | None:
        sets = list(takewhile(lambda number: self._attributes[f"JOINTS_{number}"], count()))
        if not sets:
            return None
        self._accessors.spend(len(sets) * len(self._kept) * 32, self._attributes)
        bones = [self._accessors.indices(self._attributes[f"JOINTS_{n}"], "VEC4", self._count) for n in sets]
        weights = np.hstack([self._floats(self._attributes[f"WEIGHTS_{n}"], "VEC4") for n in sets]).clip(0)
        weighted = np.where(weights > 0, np.hstack(bones)[self._kept], 0)  # An unused slot may hold anything.
        return Skin(
            np.zeros(0, np.int32), np.zeros((0, 4, 4)), weighted.clip(0, 2**31 - 1).astype(np.int32), weights
        )

    def targets(self, mesh: Entry, vertices: Records) -> Targets | None:
        entries = self._entry["targets"].each()
        if not entries:
            return None
        self._accessors.spend(len(entries) * len(vertices) * 24, self._entry["targets"])
        positions, normals = np.stack([self._vectors(target["POSITION"]) for target in entries]), None
        if self._is_flat:
            normals = np.stack(
                [self._normals(vertices["Pos"] + each) - vertices["Normal"] for each in positions]
            )
        elif any(target["NORMAL"] for target in entries):
            normals = np.stack([self._vectors(target["NORMAL"]) for target in entries])
        weights = mesh["weights"].numbers((0,) * len(entries))
        return Targets(positions, normals, tuple(weights.tolist()), _target_names(mesh, len(entries)))

    def _listed(self) -> Array:
        if not (reference := self._entry["indices"]):
            return np.arange(self._count)
        indices = self._accessors.indices(reference, "SCALAR").ravel()
        if len(indices) and indices.max() >= self._count:
            raise reference.error(f"one is {indices.max()}, and there are {self._count} vertices")
        return indices

    def _floats(self, reference: Entry, *types: str) -> Floats:
        return self._accessors.floats(reference, *types, count=self._count)[self._kept]

    def _vectors(self, reference: Entry) -> Floats:
        if not reference:
            return np.zeros((len(self._kept), 3), np.float32)
        return self._floats(reference, "VEC3") * MIRROR_VECTOR

    def _normals(self, positions: Floats) -> Array:
        if self._is_flat:
            return (
                units(face_normals(positions.astype(float), self.indices))
                .astype(np.float32)
                .repeat(3, axis=0)
            )
        normals = units(self._vectors(self._attributes["NORMAL"]))
        if self.kind == Primitive.TRIANGLES and (lacking := ~normals.any(axis=1)).any():
            normals[lacking] = smooth_normals(positions.astype(float), self.indices)[lacking]
        return normals

    def _colors(self) -> Array | int:
        if not self._attributes["COLOR_0"]:
            return WHITE
        given = self._floats(self._attributes["COLOR_0"], "VEC3", "VEC4")
        channels = np.full((len(given), 4), 255, np.uint32)
        channels[:, : given.shape[1]] = np.rint(given.clip(0, 1) * 255)
        return np.asarray((channels << COLOR_SHIFTS).sum(axis=1))


def _target_names(mesh: Entry, count: int) -> tuple[str, ...]:
    """The names are a convention among exporters, in extras that may hold anything."""
    extras = mesh["extras"].value
    names = extras.get("targetNames") if isinstance(extras, dict) else None
    is_usable = (
        isinstance(names, list) and len(names) == count and all(isinstance(name, str) for name in names)
    )
    return tuple(names or ()) if is_usable else ()
