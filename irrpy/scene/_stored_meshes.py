"""Meshes and their buffers in a file: a link to the model's own file, or else their arrays."""

from typing import Any, TypeVar

import numpy as np

from irrpy.core._aabbox import aabbox3df
from irrpy.core._checks import as_index
from irrpy.io._blobs import Blobs
from irrpy.io._codec import decode_float, decode_int, encode_float, encode_member
from irrpy.io._links import ENTRY, FILE, Links
from irrpy.io._plain_data import Block, Data, Table, as_list, as_table
from irrpy.io._shelves import ShelfReader, ShelfWriter
from irrpy.scene._enums import E_ANIMATED_MESH_TYPE, EAMT_UNKNOWN
from irrpy.scene._manager import ISceneManager
from irrpy.scene._mesh import IAnimatedMesh, IMesh
from irrpy.scene._mesh_buffer import PRIMITIVE_TYPES, IMeshBuffer, buffer_of
from irrpy.scene._origins import Origin, origins, unchanged_origin
from irrpy.video._enums import E_VERTEX_TYPE
from irrpy.video._material_state import DEFAULT_MATERIAL, MaterialState
from irrpy.video._plain_values import ValueDecoder, ValueEncoder
from irrpy.video._primitive_enums import E_PRIMITIVE_TYPE, EPT_TRIANGLES
from irrpy.video._vertices import VERTEX_TYPES
from irrpy.video.backends._state import Primitive

MESH = "$mesh"
Part = IMesh | IMeshBuffer
Boxed = TypeVar("Boxed", bound=Part)

_DTYPES = {kind: dtype for dtype, kind in VERTEX_TYPES.items()}
_PRIMITIVES = {kind: primitive for primitive, kind in PRIMITIVE_TYPES.items()}


class MeshWriter:
    """Refers to meshes and buffers, and gathers those that no file has in `embedded`."""

    def __init__(self, values: ValueEncoder, links: Links, blobs: Blobs, worn_as_is: set[IMesh]) -> None:
        """`worn_as_is` are drawn in their own materials, so no node's entry tells of a change to those."""
        self._values, self._links, self._blobs, self._worn_as_is = values, links, blobs, worn_as_is
        self._worn_as_is |= {mesh._frames[0] for mesh in worn_as_is if isinstance(mesh, IAnimatedMesh)}
        self._origins: dict[Part, Origin | None] = {}
        self.embedded = ShelfWriter(MESH, self._describe)

    def refer(self, part: Part, kind: type = IMesh) -> Data:
        if issubclass(kind, IAnimatedMesh) and kind is not IAnimatedMesh:  # More than arrays, as a level is.
            if part not in origins:
                raise ValueError(f"{part!r} was not read from a file or an archive, and cannot be embedded")
            return self.link(origins[part])
        origin = self._origin(part)
        if origin is None and isinstance(part, IMesh) and part._rigging and part._rigging.is_animated:
            raise ValueError(
                f"{part!r} was changed, or was not read from a file or an archive, and its animation cannot "
                "be embedded. Change the node's materials instead of the mesh's, or show one frame of it"
            )
        return self.link(origin) if origin else self.embedded.refer(part)

    def link(self, origin: Origin) -> Data:
        places = {"frame": origin.frame, "buffer": origin.buffer}
        return self._links.encode(origin.link) | {key: str(n) for key, n in places.items() if n is not None}

    def materials_of(self, mesh: IMesh) -> tuple[MaterialState, ...]:
        """Return the materials that a mesh will have when it is loaded."""
        origin = self._origin(mesh)
        return origin.materials if origin else mesh._materials()

    def _origin(self, part: Part) -> Origin | None:
        if part not in self._origins:
            origin = unchanged_origin(part)
            if origin and (isinstance(part, IMeshBuffer) or part in self._worn_as_is):
                materials = (part._material,) if isinstance(part, IMeshBuffer) else part._materials()
                origin = origin if materials == origin.materials else None
            self._origins[part] = origin
        return self._origins[part]

    def _describe(self, part: Part) -> dict[str, Data]:
        entry: dict[str, Data]
        if isinstance(part, IMeshBuffer):
            geometry = part._geometry
            entry = {
                "material": self._values.material(part._material),
                "vertexType": encode_member(part.getVertexType()),
                "vertexCount": str(len(geometry.vertices)),
                "indexCount": str(len(geometry.indices)),
                "vertices": self._blobs.encode(geometry.vertices),
                "indices": self._blobs.encode(geometry.indices),
            }
            if part.getPrimitiveType() != EPT_TRIANGLES:
                entry["primitiveType"] = encode_member(part.getPrimitiveType())
        elif isinstance(part, IAnimatedMesh):
            entry = {
                "meshType": encode_member(part._type),
                "animationSpeed": encode_float(part._speed),
                "frames": [self.refer(frame) for frame in part._frames],
            }
        else:
            entry = {"buffers": [Block(self._describe(each)) for each in part._buffers if each._references]}
        if part._given_box is not None:
            entry["boundingBox"] = self._values.of(aabbox3df)(aabbox3df(*part._given_box))
        return entry


class MeshReader:
    """Gives the meshes and buffers that a file refers to. It holds a reference to each embedded one."""

    def __init__(
        self, smgr: ISceneManager, values: ValueDecoder, links: Links, blobs: Blobs, embedded: Table
    ) -> None:
        self._cache, self._values, self._links, self._blobs = smgr._meshes, values, links, blobs
        self._earlier = {entry.mesh for entry in self._cache._entries}
        self._linked: dict[str, IAnimatedMesh] = {}
        self.embedded: ShelfReader[Part] = ShelfReader(MESH, embedded, self._make)

    def resolve(self, data: Data) -> Any:
        if isinstance(data, Table) and MESH in data:
            return self.embedded.resolve(data)
        path = self._links.decode(data).path
        if path not in self._linked:
            self._linked[path] = self._cache._load(path)
        mesh = self._linked[path]
        if not isinstance(data, Table):
            return mesh
        data.allow_only((FILE, ENTRY, "frame", "buffer"))
        frame = data.read("frame", lambda number: _item(mesh._frames, number), mesh)
        return data.read("buffer", lambda number: _item(frame._buffers, number), frame)

    def undo(self) -> None:
        """Remove every mesh that the cache has gained since this reader was made."""
        for mesh in [entry.mesh for entry in self._cache._entries if entry.mesh not in self._earlier]:
            self._cache.removeMesh(mesh)

    def _make(self, entry: Table) -> Part:
        if "frames" in entry:
            entry.allow_only(("meshType", "animationSpeed", "frames", "boundingBox"))
            kind = entry.read("meshType", self._values.of(E_ANIMATED_MESH_TYPE), EAMT_UNKNOWN)
            animated = IAnimatedMesh(map(self.resolve, entry.read("frames", as_list)), kind)
            animated.setAnimationSpeed(entry.read("animationSpeed", decode_float, animated._speed))
            return self._boxed(animated, entry)
        if "buffers" not in entry:
            return self._make_buffer(entry)
        entry.allow_only(("buffers", "boundingBox"))
        mesh = IMesh([self._make_buffer(as_table(each)) for each in entry.read("buffers", as_list)])
        for buffer in mesh._buffers:
            buffer.drop()
        return self._boxed(mesh, entry)

    def _make_buffer(self, entry: Table) -> IMeshBuffer:
        entry.allow_only(
            (
                "material",
                "vertexType",
                "vertexCount",
                "indexCount",
                "vertices",
                "indices",
                "boundingBox",
                "primitiveType",
            )
        )
        dtype = _DTYPES[entry.read("vertexType", self._values.of(E_VERTEX_TYPE))]
        vertex_count, index_count = (
            entry.read("vertexCount", decode_int),
            entry.read("indexCount", decode_int),
        )
        vertices = entry.read("vertices", lambda data: self._blobs.decode(data, dtype, vertex_count))
        indices = entry.read("indices", lambda data: self._blobs.decode(data, np.uint32, index_count))
        material = entry.read("material", self._values.material, None)
        primitive = entry.read("primitiveType", self._primitive, Primitive.TRIANGLES)
        state = DEFAULT_MATERIAL if material is None else material._state
        return self._boxed(buffer_of(vertices, indices, state, primitive), entry)

    def _primitive(self, data: Data) -> Primitive:
        kind = self._values.of(E_PRIMITIVE_TYPE)(data)
        if kind not in _PRIMITIVES:
            raise ValueError(f"a mesh buffer holds triangles, lines or points, not {kind.name}")
        return _PRIMITIVES[kind]

    def _boxed(self, part: Boxed, entry: Table) -> Boxed:
        if "boundingBox" in entry:
            part.setBoundingBox(entry.read("boundingBox", self._values.of(aabbox3df)))
        return part


def _item(items: list[Any], number: Data) -> Any:
    try:
        return items[as_index(decode_int(number), len(items), "number")]
    except IndexError as error:
        raise ValueError(*error.args) from None
