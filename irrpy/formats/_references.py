"""From the references in a scene file to the objects that they mean."""

from collections.abc import Callable
from typing import Any

from irrpy.core._reference import IReferenceCounted
from irrpy.formats._entries import NODE, PARTS
from irrpy.formats._stored_height_maps import decode_height_map
from irrpy.formats._stored_selectors import SELECTOR, SelectorReader
from irrpy.formats._unknown import Placeholder, node_link
from irrpy.formats._uuids import ROOT, UUID, decode_uuid
from irrpy.gui._files._fonts import FontReader
from irrpy.gui._files._shared import SharedObjects
from irrpy.io._blobs import Blobs
from irrpy.io._codec import decode_int
from irrpy.io._links import Links, is_link
from irrpy.io._plain_data import Data, Table, as_table, brief, is_null
from irrpy.scene._font import Font
from irrpy.scene._manager import ISceneManager
from irrpy.scene._mesh import IMesh
from irrpy.scene._mesh_buffer import IMeshBuffer
from irrpy.scene._node import ISceneNode
from irrpy.scene._stored_meshes import MESH, MeshReader
from irrpy.scene.particles._part import ParticlePart
from irrpy.scene.terrain._height_map import HeightMap
from irrpy.video._plain_values import ValueDecoder
from irrpy.video._stored_textures import TEXTURE, TextureReader
from irrpy.video._texture import ITexture


class UnknownTarget(Exception):
    """A reference leads to a placeholder, which the attribute's type does not allow."""

    def __init__(self, placeholder: Placeholder) -> None:
        self.placeholder = placeholder


class References(SharedObjects):
    """The reader of a scene fills `nodes` and `parts` before it decodes any value."""

    make_inline: Callable[[Table, type], Any]  # The reader's too: it makes an emitter or an affector.

    def __init__(self, smgr: ISceneManager, document: Table, links: Links, name: str) -> None:
        self._smgr, self._links, self._name = smgr, links, name
        self.nodes: dict[int, ISceneNode] = {}  # By the UUIDs that the file gives them.
        self.parts: dict[tuple[int, str], list[Any]] = {}  # By id() of their node and marker, as in the file.
        self.values = ValueDecoder(self._resolve)
        blobs = self._blobs = Blobs()
        textures, meshes, selectors = (
            document.read(key, as_table, Table(1)) for key in ("textures", "meshes", "selectors")
        )
        self._textures = TextureReader(smgr._driver, links, blobs, textures, name)
        self._meshes = MeshReader(smgr, self.values, links, blobs, meshes)
        self._selectors = SelectorReader(smgr, self._meshes, blobs, selectors, self.node)
        self._fonts = FontReader(smgr._guienv, links)
        self._shelves = {
            TEXTURE: self._textures,
            MESH: self._meshes,
            SELECTOR: self._selectors,
        }

    def node(self, data: Data) -> ISceneNode | None:
        """Return a node of the file, or else the one of the scene that has the UUID, or None."""
        if data == ROOT or is_null(data):
            return self._smgr._root if data == ROOT else None
        uuid = decode_uuid(data)
        return self.nodes[uuid] if uuid in self.nodes else self._smgr.getSceneNodeFromUUID(uuid)

    def part(self, data: Table) -> Any:
        """Return the component or the animator that a reference names, or None."""
        data.allow_only((NODE, *PARTS))
        marker = "$animator" if "$animator" in data else "$component"
        node, index = data.read(NODE, self.node), data.read(marker, decode_int)
        parts = self.parts.get((id(node), marker), getattr(node, PARTS[marker], ()))
        return parts[index] if 0 <= index < len(parts) else None

    def kept(self, data: Data) -> Any:
        """A UUID is a reference too."""
        if isinstance(data, str) and UUID.fullmatch(data):
            node = self.nodes.get(int(data.replace("-", ""), 16))
            return data if node is None else node_link(node)
        return super().kept(data)

    def _made(self) -> list[IReferenceCounted]:
        return [*self._selectors.made.values(), *self._meshes.embedded.made.values()]

    def _resolve(self, data: Data, kind: type) -> Any:
        target = self._target(data, kind)
        if target is None or isinstance(target, kind):
            return target
        if isinstance(target, Placeholder):
            raise UnknownTarget(target)
        raise TypeError(f"expected a {kind.__name__}, and this is {target!r}")

    def _target(self, data: Data, kind: type) -> Any:
        if issubclass(kind, ParticlePart):
            return self.make_inline(as_table(data), kind)
        if issubclass(kind, Font):
            return self._fonts.resolve(data)
        if kind is HeightMap:
            return decode_height_map(data, self._links, self._blobs, self._smgr._file_system, self._name)
        if isinstance(data, str) or is_link(data):
            if issubclass(kind, ITexture):
                return self._textures.resolve(data)
            if issubclass(kind, IMesh | IMeshBuffer):
                return self._meshes.resolve(data)
            return self.node(data)
        if NODE in as_table(data):
            return self.part(data)
        for marker, shelf in self._shelves.items():
            if marker in data:
                return shelf.resolve(data)
        raise ValueError(f"expected a reference to a {kind.__name__}, not {brief(data)}")
