"""A particle system's emitter and affectors, which a `.irr` file lists among the node's own attributes.

An attribute "Emitter" or "Affector" names a type, and those that follow it are that object's.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from irrpy.formats.irr._fields import Field, fields
from irrpy.formats.irr._memos import Memo
from irrpy.io._attributes import declared_by
from irrpy.io._codec import decode_float, encode_float
from irrpy.io._irrlicht_attributes import item, name_of, text_of
from irrpy.io._plain_data import Invalid, Table, as_list, as_table, brief
from irrpy.io._registry import getRegisteredClasses
from irrpy.io._xml import Element
from irrpy.scene.particles import IParticleBoxEmitter, IParticleSystemSceneNode

_EMITTER, _AFFECTOR = "Emitter", "Affector"
_SIDES = "Width", "Height"
_BOX = Field("Box", "vector3d", "box")  # Half its size. The file has no place for its centre.


class _Layout(NamedTuple):
    """A type, its class and its fields."""

    type: str
    cls: str
    fields: tuple[Field, ...] = ()
    sizes: tuple[tuple[str, str], ...] = ()  # What is before "Width" and "Height" in two names, and the key.


def _emitter(type_name: str, cls: str, *own: Field) -> _Layout:
    shared = (
        *fields("vector3d", "Direction"),
        *fields("color", "MinStartColor MaxStartColor"),
        *fields("int", "MinParticlesPerSecond MaxParticlesPerSecond MinLifeTime MaxLifeTime MaxAngleDegrees"),
    )
    sizes = ("MinStartSize", "minStartSize"), ("MaxStartSize", "maxStartSize")
    return _Layout(type_name, cls, (*own, *shared), sizes)


_ROUND = (*fields("vector3d", "Center"), *fields("float", "Radius"))
_SYSTEM = _Layout("", "particleSystem", (), (("Particle", "particleSize"),))
_EMITTERS = (
    _emitter("Point", "pointEmitter"),
    _emitter("Box", "boxEmitter", _BOX),
    _emitter("Sphere", "sphereEmitter", *_ROUND),
    _emitter("Ring", "ringEmitter", *_ROUND, *fields("float", "RingThickness")),
    _emitter(
        "Cylinder",
        "cylinderEmitter",
        *_ROUND,
        *fields("vector3d", "Normal"),
        *fields("float", "Length"),
        *fields("bool", "OutlineOnly"),
    ),
    _Layout("Mesh", "meshEmitter"),
    _Layout("AnimatedMesh", "animatedMeshEmitter"),
)
_AFFECTORS = (
    _Layout(
        "Attract",
        "attractionAffector",
        (
            *fields("vector3d", "Point"),
            *fields("float", "Speed"),
            *fields("bool", "AffectX AffectY AffectZ Attract"),
        ),
    ),
    _Layout("FadeOut", "fadeOutAffector", (*fields("color", "TargetColor"), *fields("float", "FadeOutTime"))),
    _Layout(
        "Gravity", "gravityAffector", (*fields("vector3d", "Gravity"), *fields("float", "TimeForceLost"))
    ),
    _Layout("Rotate", "rotationAffector", fields("vector3d", "PivotPoint Speed")),
    _Layout("Scale", "scaleAffector", (), (("ScaleTo", "scaleTo"),)),
)


def read_particles(items: list[Element], memo: Memo) -> list[Element]:
    """Put the news of a system's size, emitter and affectors into its entry. Return the other attributes."""
    groups: list[list[Element]] = [[]]
    for each in items:
        if name_of(each) in (_EMITTER, _AFFECTOR):
            groups.append([])
        groups[-1].append(each)
    entry, left = memo.entry, _fill(memo.entry, _SYSTEM, groups[0], memo)
    for head, *own in (group for group in groups[1:] if name_of(group[0]) == _EMITTER):
        layout, is_new = _named(head, _EMITTERS), memo.is_news(head) or "emitter" not in entry
        if is_new:
            entry.pop("emitter", None)
        if layout is None:
            left += own
            continue
        entry.setdefault("emitter", _new_entry(layout, head))
        left += _fill(entry.read("emitter", as_table), layout, own, None if is_new else memo)

    listed = [group for group in groups[1:] if name_of(group[0]) == _AFFECTOR]
    affectors = []
    for head, *own in listed:
        if layout := _named(head, _AFFECTORS):
            affectors.append(_new_entry(layout, head))
            own = _fill(affectors[-1], layout, own, None)
        left += own
    given = [each for group in listed for each in group if not any(each is other for other in left)]
    if memo.is_news(_summary_of(given)):
        entry["affectors"] = affectors
    return left


def write_particles(node: IParticleSystemSceneNode) -> tuple[list[Element], Element]:
    """Return a system's size, emitter and affectors, and a summary for the memo to have a checksum of."""
    emitter = node.getEmitter()
    layout = _nearest(emitter, _EMITTERS)
    items = [*_written(node, _SYSTEM), item("enum", _EMITTER, layout.type if layout else "")]
    items += _written(emitter, layout) if layout else []
    listed: list[Element] = []
    for affector in node.getAffectors():
        if affector.getEnabled() and (layout := _nearest(affector, _AFFECTORS)):
            listed += [item("enum", _AFFECTOR, layout.type), *_written(affector, layout)]
    return items + listed, _summary_of(listed)


def _summary_of(listed: Iterable[Element]) -> Element:
    """Affectors share names, and may be taken out or moved, so they are news all together or not at all."""
    return item("string", "Affectors", " ".join(f"{name_of(each)}={text_of(each)}" for each in listed))


def _named(head: Element, layouts: tuple[_Layout, ...]) -> _Layout | None:
    name = text_of(head).strip().lower()
    layout = next((each for each in layouts if each.type.lower() == name), None)
    if layout is None and name not in ("", "none"):
        known = ", ".join(each.type for each in layouts)
        raise Invalid(f"{name_of(head)}: {brief(text_of(head))} is none of {known}", head.line)
    return layout


def _nearest(owner: object, layouts: tuple[_Layout, ...]) -> _Layout | None:
    classes = getRegisteredClasses()
    rows = {classes[layout.cls]: layout for layout in layouts}
    return next((rows[base] for base in type(owner).__mro__ if base in rows), None)


def _new_entry(layout: _Layout, head: Element) -> Table:
    entry = Table(head.line)
    entry["class"] = layout.cls
    return entry


def _fill(entry: Table, layout: _Layout, items: list[Element], memo: Memo | None) -> list[Element]:
    """Put attributes into an entry, or with a memo only the news. Return those that have no key."""
    by_name, left = {field.name: field for field in layout.fields}, []
    sides = {stem + side: (key, at) for stem, key in layout.sizes for at, side in enumerate(_SIDES)}
    for each in items:
        field, name = by_name.get(name_of(each)), name_of(each)
        if field is None and name not in sides:
            left.append(each)
        elif memo is not None and not memo.is_news(each):
            continue
        elif field is None:
            key, at = sides[name]
            default = declared_by(getRegisteredClasses()[layout.cls])[key].default
            size = entry.read(key, as_list, list(map(encode_float, default)))
            entry[key], entry.lines[key] = [*size[:at], text_of(each).strip(), *size[at + 1 :]], each.line
        else:
            field.put(each, entry)
            if field is _BOX:
                half = entry.read(field.key, lambda data: list(map(decode_float, as_list(data))))
                entry[field.key] = [[encode_float(sign * abs(x)) for x in half] for sign in (-1, 1)]
    return left


def _written(owner: Any, layout: _Layout) -> list[Element]:
    declared = declared_by(type(owner))
    values = {
        Field(stem + side, "float", key): value
        for stem, key in layout.sizes
        for side, value in zip(_SIDES, declared[key].get(owner), strict=True)
    }
    values |= {field: declared[field.key].get(owner) for field in layout.fields}
    if isinstance(owner, IParticleBoxEmitter):
        values[_BOX] = owner.getBox().getExtent() / 2
    return [field.write(value) for field, value in values.items()]
