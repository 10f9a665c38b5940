"""A `.irr` file, put into the terms of irrpy's own."""

import os
from collections.abc import Iterable

from irrpy.formats._entries import FORMAT, IRRLICHT, NODE, VERSION
from irrpy.formats._uuids import encode_uuid
from irrpy.formats.irr import _types as types
from irrpy.formats.irr._fields import Field
from irrpy.formats.irr._finder import Finder
from irrpy.formats.irr._fog import FOG
from irrpy.formats.irr._leftovers import Leftovers
from irrpy.formats.irr._materials import TYPE, read_material, table_at
from irrpy.formats.irr._memos import Memo
from irrpy.formats.irr._particles import read_particles
from irrpy.formats.irr._types import Kind, kind_named
from irrpy.formats.models._source import Source
from irrpy.io._codec import decode_float, decode_int
from irrpy.io._irrlicht_attributes import blocks_in, items_in, name_of, text_of, value_of
from irrpy.io._links import Links, is_link
from irrpy.io._plain_data import Invalid, Table, as_table, brief, is_null, text
from irrpy.io._xml import Element
from irrpy.scene._manager import ISceneManager
from irrpy.scene.geometry._creator import GLOW

PLACE = "$place"  # Among its siblings, of a node that was written out of turn.


class Translation:
    """Makes the `document` of one file, and loads its meshes. What is wrong raises `Invalid`."""

    def __init__(self, top: Element, source: Source, smgr: ISceneManager, links: Links) -> None:
        if top.tag != "irr_scene":
            cause = f"it is no scene, which would begin with <irr_scene>, but with <{top.tag[:30]}>"
            raise Invalid(cause + (". getMesh() reads a mesh" if top.tag == "mesh" else ""), top.line)
        self._source, self._finder = source, Finder(source, smgr, links)
        self._warned: set[str] = set()
        self._uuids: set[str] = set()
        self._camera: str | None = None  # The last that another program put there.
        self._nodes: list[Table] = []
        self.fog = Table(top.line)
        self.document = self._document(top)

    def _document(self, top: Element) -> Table:
        items = items_in(top)
        memo = Memo(items, top.line)
        document = memo.entry
        if not memo.exists:
            document.update(format=FORMAT, version=str(VERSION))
        self._add_nodes(top, None)
        document["nodes"] = self._nodes
        scene = document.read("scene", as_table, Table(top.line))
        root = scene.read("root", as_table, Table(top.line))
        if items and not memo.exists:
            scene["ambientLight"] = ["0"] * 4  # As in Irrlicht, for a file that is older than the attribute.
        left = _apply(_apply(items, FOG, self.fog, memo), (types.AMBIENT_LIGHT,), scene, memo)
        # Older files give the root a place, which Irrlicht ignores.
        left = _apply(_apply(left, types.ROOT, root, memo), types.EVERY_NODE, Table(top.line), memo)
        self._keep(root, Leftovers("", left, [], _user_data(top)), "the scene")
        self._add_animators(top, root)
        if root:
            scene["root"] = root
        if self._camera:
            scene["activeCamera"] = self._camera
        if scene:
            document["scene"] = scene
        return document

    def _add_nodes(self, owner: Element, parent: str | None) -> None:
        siblings: list[Table] = []
        for tag in owner.children:
            if tag.tag == "node":
                entry = self._node(tag)
                if parent:
                    entry["parent"] = parent
                siblings.insert(entry.read(PLACE, decode_int, len(siblings)), entry)
                entry.pop(PLACE, None)
                self._add_nodes(tag, entry["uuid"])
        self._nodes += siblings

    def _node(self, tag: Element) -> Table:
        items, type_name = items_in(tag), tag.attributes.get("type", "empty")
        memo, kind = Memo(items, tag.line), kind_named(type_name, types.NODES)
        entry = memo.entry
        is_new = memo.is_news(types.type_item(type_name))
        if is_new:
            memo.forget(entry.keys() - {"uuid", "components", PLACE})
            entry["class"] = kind.cls if kind else text(type_name)
        if not isinstance(entry.get("uuid"), str) or entry["uuid"] in self._uuids:  # It was pasted twice.
            entry["uuid"] = encode_uuid(int.from_bytes(os.urandom(8)) or 1)
        self._uuids.add(entry["uuid"])
        if is_new and kind is types.CAMERA:
            self._camera = entry["uuid"]
        blocks = [block for each in tag.children if each.tag == "materials" for block in blocks_in(each)]
        if kind is None or (types.MESH in kind.fields and not self._find_mesh(kind, items, memo)):
            left = _apply(items, types.EVERY_NODE, entry, memo)
            unknown = Leftovers("" if kind else type_name, left, blocks, _user_data(tag))
            self._keep(entry, unknown, None)
        else:
            items = read_particles(items, memo) if kind is types.PARTICLES else items
            others = (
                each for each in items if types.MESH not in kind.fields or name_of(each) != types.MESH.name
            )
            left = _apply(others, (*types.EVERY_NODE, *kind.fields), entry, memo)
            if types.HEIGHT_MAP in kind.fields and isinstance(path := entry.get(types.HEIGHT_MAP.key), str):
                entry[types.HEIGHT_MAP.key] = path if is_null(path) else self._finder.image(path)
            materials = self._add_materials(blocks, memo) if kind.has_materials else blocks
            if kind.type == "volumeLight" and blocks and not memo.exists:
                _restore_glow(table_at(entry, "materials", 0))
            self._keep(entry, Leftovers("", left, materials, _user_data(tag)), f"the type {kind.type!r}")
        self._add_animators(tag, entry)
        return entry

    def _find_mesh(self, kind: Kind, items: list[Element], memo: Memo) -> bool:
        """Give an entry its mesh. If that cannot be read, leave it only what every node has."""
        entry = memo.entry
        given = next((each for each in items if name_of(each) == types.MESH.name), None)
        if given is None or not text_of(given):
            return True
        is_lost = is_link(entry.get("mesh")) and entry.read("mesh", self._finder.load_mesh)
        if not memo.is_news(given) and not is_lost:
            return True
        common = {field.name for field in types.EVERY_NODE}
        keys = ["materials", "animation", "currentFrame", *(field.key for field in kind.fields)]
        memo.forget(keys, but=(each for each in items if name_of(each) in common))
        link = self._finder.mesh(text_of(given))
        if failure := self._finder.load_mesh(link):
            self._warn(given.line, f"{failure}, so its node shows nothing")
            return False
        entry["mesh"], entry.lines["mesh"] = link, given.line
        return True

    def _add_materials(self, blocks: list[list[Element]], memo: Memo) -> list[list[Element]]:
        """Return what each material has no place for."""
        left: list[list[Element]] = []
        for at, block in enumerate(blocks):
            news = [each for each in block if memo.is_news(each, at)]
            material = table_at(memo.entry, "materials", at) if news else Table(memo.entry.line)
            left.append(read_material(news, material, self._finder.image))
            for each in left[-1]:
                is_type = name_of(each) == TYPE
                lack = f"type {brief(text_of(each))}" if is_type else f"attribute {brief(name_of(each))}"
                self._warn(each.line, f"irrpy has no material {lack}")
        return left

    def _add_animators(self, tag: Element, entry: Table) -> None:
        owners = (each for each in tag.children if each.tag == "animators")
        if animators := [self._animator(block) for owner in owners for block in blocks_in(owner) if block]:
            entry["animators"] = animators

    def _animator(self, items: list[Element]) -> Table:
        memo = Memo(items, items[0].line)
        entry, given = memo.entry, next((each for each in items if name_of(each) == TYPE), None)
        if given is None:
            raise Invalid(f"an animator has no attribute {TYPE!r}", items[0].line)
        kind = kind_named(text_of(given), types.ANIMATORS)
        if memo.is_news(given) or (NODE in entry and any(map(memo.is_news, items))):
            memo.forget(entry)
            entry["class"] = kind.cls if kind else text(text_of(given))
        items = [each for each in items if each is not given]
        if kind and kind.series:
            items = self._add_series(kind.series, items, memo)
        left = _apply(items, kind.fields if kind else (), entry, memo)
        if kind or not memo.is_news(given):
            self._keep(entry, Leftovers("", left, [], []), f"the type {brief(text_of(given))}")
        else:
            self._keep(entry, Leftovers(text_of(given), left, [], []), None)
        return entry

    def _add_series(self, field: Field, items: list[Element], memo: Memo) -> list[Element]:
        """Return the other attributes."""
        by_name, series = {name_of(each): each for each in items}, list[Element]()
        while (name := f"{field.name}{len(series) + 1}") in by_name:
            series.append(by_name.pop(name))
        is_cut = field.key in memo.entry and len(series) < len(memo.entry[field.key])
        if series and (is_cut or any(map(memo.is_news, series))):
            if field.tag == "texture":
                values = [self._finder.image(text_of(each)) for each in series if not is_null(value_of(each))]
            else:
                values = list(map(field.read, series))
            memo.entry[field.key], memo.entry.lines[field.key] = values, series[0].line
        return list(by_name.values())

    def _keep(self, entry: Table, left: Leftovers, owner: str | None) -> None:
        """With no `owner`, there is one warning for all that an object lacks."""
        attributes = [
            each for each in left.attributes if text_of(each) not in types.IDLE.get(name_of(each), ())
        ]
        if owner:
            for each in attributes:
                self._warn(each.line, f"irrpy has no use for the attribute {brief(name_of(each))} of {owner}")
        if data := left._replace(attributes=attributes).encode(self._finder.image):
            entry[IRRLICHT] = data

    def _warn(self, line: int, lack: str) -> None:
        if lack not in self._warned:
            self._warned.add(lack)
            self._source.warn(f"line {line}: {lack}. Its data is kept, to be saved again.")


def _apply(items: Iterable[Element], fields: tuple[Field, ...], entry: Table, memo: Memo) -> list[Element]:
    """Put the news into an entry. Return the attributes that have no key, or contradict an earlier one."""
    by_name, left, given = {field.name: field for field in fields}, [], dict[str, str]()
    for each in items:
        field = by_name.get(name_of(each))
        if field and given.setdefault(field.key, text_of(each)) != text_of(each):
            left.append(each)
        elif field and memo.is_news(each):
            field.put(each, entry)
        elif memo.is_news(each):
            left.append(each)
    return left


def _restore_glow(material: Table) -> None:
    """Irrlicht writes every packed blend as 0, which draws black. A volume light's is known."""
    is_blend = material.get("MaterialType") == GLOW.kind.name
    if is_blend and not material.read("MaterialTypeParam", decode_float, 0.0):
        material["MaterialTypeParam"] = repr(GLOW.param)


def _user_data(tag: Element) -> list[Element]:
    return [item for each in tag.children if each.tag == "userData" for item in items_in(each)]
