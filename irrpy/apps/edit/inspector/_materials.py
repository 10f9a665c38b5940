"""The lines of a material: the fields that matter for its type first, and the rest folded away."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from irrpy import core, video
from irrpy.apps.edit.inspector import _slots as slots
from irrpy.apps.edit.inspector._lines import Line
from irrpy.apps.edit.inspector._slots import Lens, Slot
from irrpy.apps.edit.inspector._tips import field_tip

if TYPE_CHECKING:
    from irrpy.apps.edit.inspector._fields import Fields

_PHYSICAL_TYPES = (
    video.EMT_METALLIC_ROUGHNESS,
    video.EMT_METALLIC_ROUGHNESS_MASK,
    video.EMT_METALLIC_ROUGHNESS_BLEND,
)
_PHYSICAL_FIRST = "Metallic", "Roughness", "EmissiveColor"
_CLASSIC_FIRST = "Lighting", "ColorMaterial", "EmissiveColor", "Shininess"
_PHYSICAL_LAYERS = "Base colour", "Normal map", "Metal, rough", "Emissive map"
_LABELS = {
    "MaterialType": "Type",
    "MaterialTypeParam": "Type param",
    "MaterialTypeParam2": "Type param 2",
    "ColorMaterial": "Vertex colors",
    "TextureWrapU": "Wrap U",
    "TextureWrapV": "Wrap V",
    "PolygonOffsetFactor": "Offset factor",
    "PolygonOffsetDirection": "Offset direction",
}
_LIMITS: dict[str, tuple[float, float | None]] = {
    **dict.fromkeys(("Metallic", "Roughness", "OcclusionStrength", "AlphaCutoff"), (0, 1)),
    **dict.fromkeys(("PolygonOffsetFactor", "AnisotropicFilter"), (0, 255)),
    **dict.fromkeys(("EmissiveStrength", "Thickness"), (0, None)),
    "Shininess": (0, 128),
    "LODBias": (-128, 127),
    "CoordinateSet": (0, 1),
}


def _kinds_of(blank: object, *, but: tuple[str, ...]) -> dict[str, Any]:
    """Return the types of the fields, in the order of their declaration."""
    names = [name for name in vars(type(blank)) if name[0].isupper() and name not in but]
    values = {name: getattr(blank, name) for name in names}
    return {name: video.SColor if isinstance(v, video.SColor) else type(v) for name, v in values.items()}


def _layer(index: int) -> Lens:
    return slots.member(
        index,
        lambda material: material.TextureLayer[index],
        lambda material, layer: material.TextureLayer.__setitem__(index, layer),
    )


_MATERIAL = _kinds_of(video.SMaterial(), but=("TextureLayer", "OcclusionLayer"))
_SAMPLING = _kinds_of(video.SMaterialLayer(), but=("Texture",))
_LAYERS = [_layer(index) for index in range(len(video.SMaterial().TextureLayer))]
_MATRIX = slots.member("matrix", video.SMaterialLayer.getTextureMatrix, video.SMaterialLayer.setTextureMatrix)
_BLANK = video.SMaterial()


def material_lines(fields: Fields, slot: Slot, depth: int) -> Iterator[Line]:
    """Yield the lines of a material's fields."""
    if slot.default is slots.NO_DEFAULT or slot.default is None:
        slot = slot.seen_as(slot.kind)
        slot.default = _BLANK
    is_physical = all(material.MaterialType in _PHYSICAL_TYPES for material in slot.values)
    first = "MaterialType", "DiffuseColor", *(_PHYSICAL_FIRST if is_physical else _CLASSIC_FIRST)
    yield from _lines(fields, slot, _MATERIAL, first[:2], depth)
    yield from _layer_lines(fields, slot.part(_LAYERS[0], video.SMaterialLayer), "Texture", depth)
    yield from _lines(fields, slot, _MATERIAL, first[2:], depth)
    yield (heading := _heading(fields, slot, "More textures", depth))
    if heading.is_open:
        for index, lens in enumerate(_LAYERS[1:], 1):
            label = _PHYSICAL_LAYERS[index] if is_physical else f"Layer {index}"
            yield from _layer_lines(fields, slot.part(lens, video.SMaterialLayer), label, depth + 1)
        occlusion = slot.part(slots.field("OcclusionLayer"), video.SMaterialLayer)
        yield from _layer_lines(fields, occlusion, "Occlusion", depth + 1)
    yield (heading := _heading(fields, slot, "More settings", depth))
    if heading.is_open:
        yield from _lines(
            fields, slot, _MATERIAL, (name for name in _MATERIAL if name not in first), depth + 1
        )


def _heading(fields: Fields, slot: Slot, label: str, depth: int) -> Line:
    key = *slot.key, label
    return Line(key, label, depth, is_open=fields.tools.is_open(key, False))


def _lines(
    fields: Fields, slot: Slot, kinds: dict[str, Any], names: Iterable[str], depth: int
) -> Iterator[Line]:
    for name in names:
        part = slot.part(slots.field(name), kinds[name])
        part.title = _LABELS.get(name) or slots.label_of(name)
        part.minimum, part.maximum = _LIMITS.get(name, (None, None))
        yield from fields.of(part, part.title, depth, field_tip(slot.kind, name))


def _layer_lines(fields: Fields, layer: Slot, label: str, depth: int) -> Iterator[Line]:
    """The texture's line folds open to how it is sampled."""
    texture = layer.part(slots.field("Texture"), video.ITexture)
    texture.title = "Texture"
    (line,) = fields.of(texture, label, depth, f"{label}. The arrow shows how it is sampled.")
    line.is_open = fields.tools.is_open(line.key, False)
    yield line
    if line.is_open:
        yield from _lines(fields, layer, _SAMPLING, _SAMPLING, depth + 1)
        tip = "It moves, turns and tiles the texture."
        yield from fields.of(layer.part(_MATRIX, core.matrix4), "Matrix", depth + 1, tip)
