"""Nodes, animators and materials in an `IAttributes`, under the names that `.irr` files have for them."""

from typing import Any

from irrpy.core._reference import live
from irrpy.formats.irr import _materials as materials, _types as types
from irrpy.formats.irr._fields import Field
from irrpy.io._attributes import declared_by
from irrpy.io._exchange._bindings import Binding, changes
from irrpy.io._exchange._kinds import STRING
from irrpy.io._exchange._list import IAttributes
from irrpy.io._registry import getRegisteredClasses
from irrpy.scene._node import ISceneNode
from irrpy.scene.terrain._height_map import height_map_of
from irrpy.video._material import SMaterial
from irrpy.video._material_enums import E_MATERIAL_TYPE
from irrpy.video._material_names import TYPE_NAMES
from irrpy.video._texture import ITexture

# A material has a list of its own, and a selector belongs to one node.
_LEFT_OUT = "materials", "triangleSelector"


class _Mesh(Binding):
    """Its name in the cache. One that is not there is a user pointer."""

    def put(self, out: IAttributes, value: Any, owner: Any) -> None:
        cache = owner._manager.getMeshCache()
        if value is None or cache.getMeshIndex(value) >= 0:
            out.addString(self.name, "" if value is None else cache.getMeshName(value))
        else:
            out.addUserPointer(self.name, value)

    def take(self, given: IAttributes, old: Any, owner: Any) -> Any:
        mesh = given.getAttributeAsUserPointer(self.name)
        if given.getAttributeType(self.name) != STRING.type:
            return mesh
        return owner._manager.getMesh(mesh) if mesh else None


class _HeightMap(Binding):
    """The path of its image. One that has none is a user pointer."""

    def put(self, out: IAttributes, value: Any, owner: Any) -> None:
        if value is None or (value.link and not value.raw):
            out.addString(self.name, "" if value is None else value.link.path)
        else:
            out.addUserPointer(self.name, value)

    def take(self, given: IAttributes, old: Any, owner: Any) -> Any:
        source = given.getAttributeAsUserPointer(self.name)
        if given.getAttributeType(self.name) != STRING.type:
            return source
        return height_map_of(source, owner._manager.getFileSystem()) if source else None


class _Aspect(Binding):
    """A camera that follows the window has none of its own."""

    def put(self, out: IAttributes, value: Any, owner: Any) -> None:
        super().put(out, owner.getAspectRatio(), owner)


class _Series(Binding):
    """A list, whose items are numbered from 1."""

    def put(self, out: IAttributes, value: Any, owner: Any) -> None:
        for number, item in enumerate(value, 1):
            self._item(number).put(out, item, owner)

    def take(self, given: IAttributes, old: Any, owner: Any) -> Any:
        items: list[Any] = []
        while given.existsAttribute((binding := self._item(len(items) + 1)).name):
            items.append(binding.take(given, None, owner))
        return items

    def owns(self, name: str) -> bool:
        return name.startswith(self.name) and name[len(self.name) :].isdecimal()

    def _item(self, number: int) -> Binding:
        return Binding(f"{self.name}{number}", self.type.__args__[0], self.tag)


_SPECIAL: dict[str, type[Binding]] = {"mesh": _Mesh, "heightMap": _HeightMap, "aspectRatio": _Aspect}


def _bound(field: Field, kind: Any, cls: type[Binding] = Binding) -> Binding:
    return cls(field.name, kind, field.tag, field.literals, field.unit)


def irrlicht_bindings(cls: type) -> dict[str, list[Binding]]:
    """Return, by its attributes, the names that Irrlicht has for the nearest base of a node or animator."""
    is_node, declared, classes = issubclass(cls, ISceneNode), declared_by(cls), getRegisteredClasses()
    rows = {classes[kind.cls]: kind for kind in (types.NODES if is_node else types.ANIMATORS)}
    kind = next((rows[base] for base in cls.__mro__ if base in rows), types.EMPTY)
    named: dict[str, list[Binding]] = {key: [] for key in _LEFT_OUT if is_node}
    for field in (*(types.EVERY_NODE if is_node else ()), *kind.fields):
        if field.key in declared and not field.is_old:
            binding = _bound(field, declared[field.key].type, _SPECIAL.get(field.key, Binding))
            named.setdefault(field.key, []).append(binding)
    if kind.series and kind.series.key in declared:
        named[kind.series.key] = [_bound(kind.series, declared[kind.series.key].type, _Series)]
    return named


def _parts_of(material: SMaterial) -> list[tuple[Binding, object, str]]:
    """Return each binding, with the object that has its field, and the name of that."""
    layers = list(enumerate(material.TextureLayer[at] for at in materials.LAYERS))
    fields: list[tuple[Field, object]] = [(field, material) for field in materials.FIELDS.values()]
    for field in materials.OF_LAYERS:
        fields += [(field._replace(name=f"{field.name}{at + 1}"), layer) for at, layer in layers]
    return [
        (Binding(materials.TYPE, E_MATERIAL_TYPE, "enum", tuple(TYPE_NAMES)), material, "MaterialType"),
        *((Binding(f"Texture{at + 1}", ITexture), layer, "Texture") for at, layer in layers),
        *((_bound(field, type(getattr(owner, field.key))), owner, field.key) for field, owner in fields),
    ]


def put_material(material: SMaterial, out: IAttributes) -> None:
    """Append the attributes of a material."""
    for binding, owner, key in _parts_of(material):
        binding.put(out, getattr(owner, key), owner)


def take_material(material: SMaterial, given: IAttributes) -> None:
    """Give a material what a list has. A refused value changes nothing."""
    live(given, IAttributes, "attributes")
    changed = SMaterial(material)
    for binding, owner, key in _parts_of(changed):
        for value in changes([binding], given, getattr(owner, key), owner):
            setattr(owner, key, value)
    material.set(changed)
