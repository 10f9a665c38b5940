"""3DS's materials."""

from irrpy.formats.models._3ds._chunks import Tag, chunks
from irrpy.formats.models._cursor import Cursor
from irrpy.formats.models._gathering import argb
from irrpy.formats.models._maps import with_bumps, with_reflection
from irrpy.formats.models._source import Source
from irrpy.video._material_enums import EMT_TRANSPARENT_ADD_COLOR, EMT_TRANSPARENT_VERTEX_ALPHA
from irrpy.video._material_state import WHITE, LayerState, MaterialState

_WIRE, _FLAT = 0, 1  # Of the kinds of shading.
_BUMP_AMPLITUDE = 10.0  # At a strength of 100%.


def read_material(content: Cursor, source: Source) -> tuple[str, MaterialState, int]:
    """Return the name, the material and the colour of its vertices."""
    fields = dict(chunks(content))
    shading = fields[Tag.SHADING].fields("H", "the shading")[0] if Tag.SHADING in fields else None
    material = MaterialState(
        ambient=_color(fields.get(Tag.AMBIENT)),
        diffuse=_color(fields.get(Tag.DIFFUSE)),
        specular=_color(fields.get(Tag.SPECULAR)),
        shininess=(1 - _share(fields[Tag.SHININESS])) * 128 if Tag.SHININESS in fields else 0.0,
        wireframe=Tag.WIRE in fields or shading == _WIRE,
        gouraud=shading != _FLAT,
        cull_back=Tag.TWO_SIDED not in fields,
    )
    color = material.diffuse
    if Tag.TRANSPARENCY in fields and (transparency := _share(fields[Tag.TRANSPARENCY])):
        material = material._replace(kind=EMT_TRANSPARENT_VERTEX_ALPHA, param=transparency)
        color = round(255 * (1 - transparency)) << 24 | color & 0xFFFFFF
    opacity, texture, reflection, bump = (
        _file(fields.get(tag)) for tag in (Tag.OPACITY_MAP, Tag.TEXTURE_MAP, Tag.REFLECTION_MAP, Tag.BUMP_MAP)
    )
    if opacity:
        material = material._replace(kind=EMT_TRANSPARENT_ADD_COLOR)
    if opacity or texture:
        material = material.with_texture(0, source.texture(opacity or texture))
    if bump:
        amplitude = _BUMP_AMPLITUDE * _share(fields[Tag.BUMP_MAP].seek(0, "a bump map"))
        material = with_bumps(material, LayerState(source.texture(bump)), amplitude, source)
    if reflection:
        material = with_reflection(material, LayerState(source.texture(reflection)))
    return fields[Tag.NAME].text("a material's name") if Tag.NAME in fields else "", material, color


def _color(content: Cursor | None) -> int:
    for tag, chunk in chunks(content) if content else ():
        if tag in (Tag.BYTE_COLOR, Tag.LINEAR_BYTE_COLOR):
            return int(argb(chunk.array("u1", (3,), "a colour") / 255))
        if tag in (Tag.FLOAT_COLOR, Tag.LINEAR_FLOAT_COLOR):
            return int(argb(chunk.fields("3f", "a colour")))
    return WHITE


def _share(content: Cursor) -> float:
    """Return a percentage, from 0 to 1."""
    share = 0.0
    for tag, chunk in chunks(content):
        if tag == Tag.WHOLE_PERCENTAGE:
            share = chunk.fields("h", "a percentage")[0] / 100
        elif tag == Tag.FLOAT_PERCENTAGE:
            (share,) = chunk.fields("f", "a percentage")
    return min(share, 1.0) if share > 0 else 0.0


def _file(content: Cursor | None) -> str:
    name = dict(chunks(content)).get(Tag.MAP_FILE) if content else None
    return name.text("a map's file").strip() if name else ""
