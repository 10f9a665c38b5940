"""A scene as plain data."""

from collections.abc import Iterable
from itertools import chain, repeat
from typing import Any, NamedTuple

from irrpy.formats._entries import FORMAT, NODE, PARTS, VERSION, checks_itself, saved_attributes
from irrpy.formats._stored_height_maps import encode_height_map
from irrpy.formats._stored_selectors import SelectorWriter
from irrpy.formats._unknown import NodeLink, Placeholder, Unknown, UnknownSceneNode
from irrpy.formats._uuids import ROOT, encode_uuid
from irrpy.gui._files._fonts import encode_font
from irrpy.gui._fonts._font import IGUIFont
from irrpy.io._attributes import Attribute, declared_by
from irrpy.io._blobs import Blobs
from irrpy.io._codec import Encode
from irrpy.io._documents import checked_for_saving, mapped
from irrpy.io._links import Links
from irrpy.io._plain_data import NULL, Block, Data, text
from irrpy.io._registry import is_stock, name_of, rival_of
from irrpy.scene._component import Component
from irrpy.scene._mesh import IMesh
from irrpy.scene._mesh_buffer import IMeshBuffer
from irrpy.scene._node import ISceneNode
from irrpy.scene._origins import origins
from irrpy.scene._passes import USUAL_SHADOW_COLOR
from irrpy.scene._stored_meshes import MeshWriter
from irrpy.scene.animators._animator import ISceneNodeAnimator
from irrpy.scene.collision._selectors import ITriangleSelector
from irrpy.scene.nodes._mesh import MATERIALS, IMeshSceneNode
from irrpy.scene.particles._part import ParticlePart
from irrpy.scene.terrain._height_map import HeightMap
from irrpy.video._color import SColor, SColorf
from irrpy.video._material_state import DEFAULT_MATERIAL
from irrpy.video._plain_values import ValueEncoder
from irrpy.video._stored_textures import TextureWriter
from irrpy.video._texture import ITexture


class _Column(NamedTuple):
    """How one attribute of a class is written."""

    key: str
    attribute: Attribute[Any]
    encode: Encode
    default: Data
    needs_check: bool  # A list or a vector may have been changed in place, to what no file could give it.


class SceneWriter:
    """Writes one file. What cannot be written raises ValueError."""

    def __init__(self, top: ISceneNode, links: Links) -> None:
        self._top, self._smgr, self._links = top, top._manager, links
        self._nodes = list(top._subtree())
        self._uuids = {id(node): self._name_of(node) for node in self._nodes}
        self._holders = {id(each): node for node in reversed(self._nodes) for each in node._animators}
        self._written: set[int] = set()  # Animators.
        self._columns: dict[type, list[_Column]] = {}
        blobs = self._blobs = Blobs()
        self._values = ValueEncoder(self._refer)
        worn_as_is = {
            n._mesh for n in self._nodes if isinstance(n, IMeshSceneNode) and n._read_only and n._mesh
        }
        self._textures = TextureWriter(links, blobs)
        self._meshes = MeshWriter(self._values, links, blobs, worn_as_is)
        self._selectors = SelectorWriter(self._meshes, blobs, self._refer_to_node)

    def document(self) -> dict[str, Data]:
        document, nodes = Block(format=FORMAT, version=str(VERSION)), self._nodes
        if self._top is self._smgr._root:
            document["scene"], nodes = self._scene(), nodes[1:]
        document["nodes"] = [self._node(node) for node in nodes]
        shelves = self._selectors.table, self._meshes.embedded.table, self._textures.embedded.table
        names = "selectors", "meshes", "textures"
        document.update({name: shelf for name, shelf in zip(names, shelves, strict=True) if shelf})
        return document

    def _scene(self) -> Data:
        scene = Block(ambientLight=self._values.of(SColorf)(self._smgr.getAmbientLight()))
        if self._smgr._shadow_color != USUAL_SHADOW_COLOR:
            scene["shadowColor"] = self._values.of(SColor)(self._smgr.getShadowColor())
        stand_ins = (
            n for n in self._nodes if isinstance(n, UnknownSceneNode) and n._stands_for_active_camera
        )
        for camera in chain([self._smgr._camera], stand_ins):
            if id(camera) in self._uuids:
                scene["activeCamera"] = self._uuids[id(camera)]
                break
        if root := self._filled(Block(), self._top):
            scene["root"] = root
        return scene

    def _node(self, node: ISceneNode) -> Data:
        entry = Block({"uuid": self._uuids[id(node)], "class": _class_name(node)})
        if node is not self._top and node._parent is not self._smgr._root:
            entry["parent"] = self._uuids[id(node._parent)]
        return self._filled(entry, node)

    def _filled(self, entry: Block, node: ISceneNode) -> Block:
        self._add_attributes(entry, node)
        if node._animators:
            entry["animators"] = [self._animator(each) for each in node._animators]
        if node._components:
            entry["components"] = [self._part(each) for each in node._components]
        return entry

    def _animator(self, animator: ISceneNodeAnimator) -> Data:
        if id(animator) in self._written:
            return self._refer(animator, ISceneNodeAnimator)
        self._written.add(id(animator))
        return self._part(animator)

    def _part(self, part: ISceneNodeAnimator | Component | ParticlePart) -> Data:
        entry = Block({"class": _class_name(part)})
        self._add_attributes(entry, part)
        return entry

    def _add_attributes(self, entry: Block, owner: Any) -> None:
        cls, unknown = type(owner), owner.__dict__.get("_unknown", _NOTHING)
        kept, writes_all = unknown.values, not is_stock(cls)
        for key, attribute, encode, default, needs_check in self._columns.get(cls) or self._columns_of(cls):
            try:
                if attribute is MATERIALS:
                    data = self._materials(owner, writes_all)
                else:
                    value = attribute.get(owner)
                    data = encode(checked_for_saving(attribute, value) if needs_check else value)
            except (TypeError, ValueError) as error:
                raise ValueError(f"the {attribute.name} of {_describe(owner)}: {error}") from error
            if data != default or writes_all or attribute._is_always_saved or key in unknown.keys:
                entry[key] = data
            if kept and key in kept and data == default:  # It refers to a placeholder, of the wrong type.
                entry[key] = mapped(kept[key], self._known_again)
        for key in kept:
            if key not in entry:
                entry[key] = mapped(kept[key], self._known_again)

    def _columns_of(self, cls: type) -> list[_Column]:
        if rival := rival_of(cls):
            raise ValueError(f"{cls!r} would be loaded as {rival!r}: register it under another name")
        self._columns[cls] = [
            _Column(
                key,
                attribute,
                self._values.of(attribute.type),
                self._values.of(attribute.type)(attribute._default),
                not checks_itself(cls, attribute) and not isinstance(attribute._default, int),
            )
            for key, attribute in saved_attributes(cls).items()
        ]
        return self._columns[cls]

    def _materials(self, node: IMeshSceneNode, writes_all: bool) -> Data:
        """A node's materials are written as what differs from its mesh's."""
        mesh = declared_by(type(node))["mesh"].get(node)
        bases: Iterable[Any] = chain(
            self._meshes.materials_of(mesh) if mesh else (), repeat(DEFAULT_MATERIAL)
        )
        changes = list(map(self._values.material, node._shown_materials(), bases))
        while changes and not changes[-1] and not writes_all:
            changes.pop()
        return changes

    def _known_again(self, item: Any) -> Data:
        if isinstance(item, NodeLink):
            return item.uuid
        if isinstance(item, tuple):
            link, others = item
            return self._links.encode(link) | others
        return self._refer(item, object)

    def _refer(self, target: Any, kind: type) -> Data:
        if isinstance(target, ISceneNode):
            return self._refer_to_node(target)
        if isinstance(target, Component):
            return self._refer_to_part(target, target._node, "$component")
        if isinstance(target, ISceneNodeAnimator):
            return self._refer_to_part(target, self._holders.get(id(target)), "$animator")
        if not getattr(target, "_references", 1):
            return self._meshes.link(origins[target]) if target in origins else NULL
        if isinstance(target, ITexture):
            return self._textures.refer(target)
        if isinstance(target, IMesh | IMeshBuffer):
            return self._meshes.refer(target, kind)
        if isinstance(target, ITriangleSelector):
            return self._selectors.refer(target)
        if isinstance(target, ParticlePart):
            return self._part(target)
        if isinstance(target, IGUIFont):
            return encode_font(target, self._links)
        if isinstance(target, HeightMap):
            return encode_height_map(target, self._links, self._blobs)
        raise ValueError(f"a scene file cannot hold an {type(target).__name__}")

    def _refer_to_node(self, node: ISceneNode | None) -> Data:
        """One that is elsewhere in the scene is named too, since it may be there when the file is loaded."""
        if id(node) in self._uuids:
            return self._uuids[id(node)]
        is_here = (
            node is not None and node._references and node._manager is self._smgr and node._is_in_graph()
        )
        return self._name_of(node) if node is not None and is_here else NULL

    def _refer_to_part(self, part: object, node: ISceneNode | None, marker: str) -> Data:
        name = self._refer_to_node(node)
        if name == NULL:
            return NULL
        index = next(at for at, each in enumerate(getattr(node, PARTS[marker])) if each is part)
        return {NODE: name, marker: str(index)}

    def _name_of(self, node: ISceneNode) -> str:
        return ROOT if node is self._smgr._root else encode_uuid(node.getUUID())


_NOTHING = Unknown({})


def _class_name(owner: object) -> str:
    return text(owner._unknown.class_name if isinstance(owner, Placeholder) else name_of(type(owner)))


def _describe(owner: object) -> str:
    return repr(owner) if isinstance(owner, ISceneNode) else f"a {type(owner).__name__}"
