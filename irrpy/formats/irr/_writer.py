"""A scene as a `.irr` file: Irrlicht's attributes from the objects, and memos from irrpy's own document."""

from typing import Any

from irrpy.formats._entries import IRRLICHT
from irrpy.formats.irr import _types as types
from irrpy.formats.irr._assets import Assets
from irrpy.formats.irr._fields import Field
from irrpy.formats.irr._fog import write_fog
from irrpy.formats.irr._leftovers import Leftovers
from irrpy.formats.irr._materials import TYPE, nearest_type, write_material
from irrpy.formats.irr._memos import MEMO, OWN, write_memo
from irrpy.formats.irr._particles import write_particles
from irrpy.formats.irr._reader import PLACE
from irrpy.formats.irr._types import Kind
from irrpy.formats.models._irrmesh_writer import encode_mesh, pieces_of
from irrpy.io._attributes import declared_by
from irrpy.io._irrlicht_attributes import item, name_of, text_of
from irrpy.io._links import ENTRY, FILE, Link, is_link
from irrpy.io._plain_data import Data
from irrpy.io._registry import class_named
from irrpy.io._xml import MOST_DEPTH, Element
from irrpy.io._xml_writer import element
from irrpy.scene._mesh import IMesh
from irrpy.scene._node import ISceneNode
from irrpy.scene.animators._animator import ISceneNodeAnimator
from irrpy.scene.nodes._camera import ICameraSceneNode
from irrpy.scene.particles import IParticleSystemSceneNode

_MESHES = tuple(f".{each}" for each in "irrmesh obj 3ds x b3d md2 md3 ms3d bsp lwo".split())  # noqa: SIM905
_FILES = types.MESH, types.HEIGHT_MAP  # Fields whose values are written as paths.
_STRUCTURE = "parent", "animators", IRRLICHT  # The XML holds these itself.


class IrrWriter:
    """`document` is what `SceneWriter` made of `top`. What cannot be written raises ValueError."""

    def __init__(self, top: ISceneNode, document: dict[str, Data], home: Link) -> None:
        self._top, self._smgr, self._document = top, top._manager, document
        nodes = [node for node in top._subtree() if node is not self._smgr._root]
        self._entries = {id(node): entry for node, entry in zip(nodes, document["nodes"], strict=True)}
        self._meshes: dict[IMesh, tuple[str, list[int]]] = {}
        # Irrlicht looks through the last camera of a file, so the way to the active one is written last.
        cameras = [node for node in nodes if isinstance(node, ICameraSceneNode)]
        self._active, self._last = self._smgr._camera, set[int]()
        node: ISceneNode | None = self._active if self._active in cameras[:-1] else None
        while node is not None:
            self._last.add(id(node))
            node = node._parent
        self.assets = Assets(home.path)

    def scene(self) -> Element:
        root, document = self._smgr._root, {k: v for k, v in self._document.items() if k != "nodes"}
        entry = document.get("scene", {}).get("root", {})
        if entry:
            document["scene"] = document["scene"] | {"root": _memo_part(entry)}
        left = Leftovers.decode(entry.get(IRRLICHT, {}))
        items = [*_written(root, types.ROOT), types.AMBIENT_LIGHT.write(self._smgr.getAmbientLight())]
        memo = write_memo(document, ((OWN, each) for each in items))
        is_whole = self._top is root
        block = [*items, *(write_fog(self._smgr._driver) if is_whole else ()), *left.attributes, memo]
        nodes = self._children(root, 1, False) if is_whole else [self._node(self._top, None, 1, False)]
        parts = self._parts(root, entry, left) if is_whole else []
        return element("irr_scene", [element("attributes", block), *parts, *nodes])

    def _children(self, node: ISceneNode, depth: int, hides_cameras: bool) -> list[Element]:
        if depth > MOST_DEPTH - 5 and node._children:
            raise ValueError(
                f"its nodes are nested more than {MOST_DEPTH - 5} deep. A YAML file takes any depth"
            )
        turns = sorted(enumerate(node.getChildren()), key=lambda turn: id(turn[1]) in self._last)
        return [
            self._node(child, at if id(child) in self._last else None, depth, hides_cameras)
            for at, child in turns
        ]

    def _node(self, node: ISceneNode, place: int | None, depth: int, hides_cameras: bool) -> Element:
        entry = self._entries[id(node)]
        left, kind = Leftovers.decode(entry.get(IRRLICHT, {})), _kind_of(node, types.NODES) or types.EMPTY
        if kind is types.CAMERA and hides_cameras:
            kind = types.EMPTY
        shown = declared_by(type(node)).get("mesh") if kind.has_materials else None
        mesh = shown.get(node) if shown else None
        if mesh is not None and types.MESH not in kind.fields:  # A cube or a sphere that was reshaped.
            kind = types.MESH_NODE
        if mesh is not None and any(name_of(each) == types.MESH.name for each in left.attributes):
            left = Leftovers("", [], [], left.user_data)  # What it had for a missing mesh.
        items = _written(node, (*types.EVERY_NODE, *(each for each in kind.fields if each not in _FILES)))
        buffers = list(range(node.getMaterialCount() if kind.has_materials else 0))
        if mesh is not None:
            path, buffers = self._mesh(mesh, entry.get("mesh"))
            items.append(item("string", types.MESH.name, path))
        if types.HEIGHT_MAP in kind.fields:
            heights = declared_by(type(node))[types.HEIGHT_MAP.key].get(node)
            items.append(types.HEIGHT_MAP.write(self.assets.height_map(heights) if heights else ""))
        items = _not_in(left.attributes, [*items, *kind.constants])
        written = [(OWN, each) for each in items] + [(OWN, types.type_item(left.type or kind.type))]
        if isinstance(node, IParticleSystemSceneNode):
            parts, summary = write_particles(node)
            items += parts
            written += [(OWN, each) for each in (*parts, summary)]
        materials = left.materials if not buffers else []
        for at, index in enumerate(buffers):
            material = node.getMaterial(index)
            kept = left.materials[at] if at < len(left.materials) else []
            kept = [
                k for k in kept if name_of(k) != TYPE or nearest_type(text_of(k)) == material.MaterialType
            ]
            own = _not_in(kept, write_material(material, self.assets.texture))
            written += [(at, each) for each in own]
            materials.append([*own, *kept])
        memo = write_memo(_memo_part(entry) | ({} if place is None else {PLACE: str(place)}), written)
        children = [
            element("attributes", [*items, *left.attributes, memo]),
            *_group("materials", materials),
            *self._parts(node, entry, left),
            *self._children(node, depth + 1, hides_cameras or node is self._active),
        ]
        return element("node", children, type=left.type or kind.type)

    def _parts(self, node: ISceneNode, entry: dict[str, Data], left: Leftovers) -> list[Element]:
        animators = list(map(self._animator, node._animators, entry.get("animators", ())))
        return _group("animators", animators) + _group("userData", [left.user_data] if left.user_data else [])

    def _animator(self, animator: ISceneNodeAnimator, entry: dict[str, Data]) -> list[Element]:
        left, kind = Leftovers.decode(entry.get(IRRLICHT, {})), _kind_of(animator, types.ANIMATORS)
        if (
            kind and kind.cls == "deletion" and "timeMs" in entry
        ):  # Irrlicht's files have no place for the time.
            kind = None
        items = _written(animator, kind.fields) if kind else []
        if kind and (series := kind.series):
            for number, value in enumerate(declared_by(type(animator))[series.key].get(animator), 1):
                shown = (self.assets.texture(value) if value else "") if series.tag == "texture" else value
                items.append(series._replace(name=f"{series.name}{number}").write(shown))
        if left.type:
            return [types.type_item(left.type), *left.attributes]
        items.insert(0, types.type_item(kind.type if kind else MEMO))  # Irrlicht skips a type that it lacks.
        return [*items, *left.attributes, write_memo(_memo_part(entry), ((OWN, each) for each in items))]

    def _mesh(self, mesh: IMesh, reference: Data) -> tuple[str, list[int]]:
        """Return a file that Irrlicht reads, and for each buffer there, the mesh's own that it comes from."""
        if mesh not in self._meshes:
            is_file = is_link(reference) and reference.get("frame", "0") == "0"
            path = reference.get(FILE, reference.get(ENTRY)) if is_file else ""
            if path.lower().endswith(_MESHES):
                self._meshes[mesh] = path, list(range(mesh.getMeshBufferCount()))
            else:
                pieces = pieces_of(mesh)
                name = self.assets.add(encode_mesh(pieces, self.assets), ".irrmesh")
                self._meshes[mesh] = name, [piece.buffer for piece in pieces]
        return self._meshes[mesh]


def _kind_of(owner: object, kinds: tuple[Kind, ...]) -> Kind | None:
    """Return the row of the nearest base class, if the object has all of its attributes."""
    rows, declared = {class_named(kind.cls, object): kind for kind in kinds}, declared_by(type(owner))  # type: ignore[type-var]
    kind = next((rows[base] for base in type(owner).__mro__ if base in rows), None)
    return kind if kind and all(field.key in declared for field in kind.fields) else None


def _written(owner: Any, fields: tuple[Field, ...]) -> list[Element]:
    declared = declared_by(type(owner))
    values = {field: declared[field.key].get(owner) for field in fields if not field.is_old}
    if isinstance(owner, ICameraSceneNode):  # Irrlicht's cannot follow the window.
        values |= {field: owner.getAspectRatio() for field in fields if field.key == "aspectRatio"}
    return [field.write(value) for field, value in values.items() if value is not None]


def _not_in(kept: list[Element], items: list[Element]) -> list[Element]:
    names = set(map(name_of, kept))
    return [each for each in items if name_of(each) not in names]


def _memo_part(entry: dict[str, Data]) -> dict[str, Data]:
    return {key: value for key, value in entry.items() if key not in _STRUCTURE}


def _group(tag: str, blocks: list[list[Element]]) -> list[Element]:
    return [element(tag, [element("attributes", block) for block in blocks])] if blocks else []
