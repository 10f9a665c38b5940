"""Irrlicht's `.irrmesh`: buffers of vertices and indices as text, in XML."""

import numpy as np

from irrpy.core._arrays import Indices, Records
from irrpy.core._errors import LoadError
from irrpy.formats.irr._materials import TYPE, read_material
from irrpy.formats.models._source import Broken, Source
from irrpy.io._irrlicht_attributes import name_of, named_items, text_of
from irrpy.io._plain_data import Invalid, Quoted, Table, brief
from irrpy.io._xml import Element, parse_xml
from irrpy.scene._enums import EAMT_UNKNOWN
from irrpy.scene.models._model import Model, Part
from irrpy.video._material_state import MaterialState
from irrpy.video._plain_values import ValueDecoder
from irrpy.video._vertices import S3DVertex, S3DVertex2TCoords, S3DVertexTangents

DTYPES = {
    "standard": S3DVertex.dtype,
    "2tcoords": S3DVertex2TCoords.dtype,
    "tangents": S3DVertexTangents.dtype,
}
COLOR = 6  # The column that is hexadecimal. Each of a vertex's numbers takes four bytes.


def read(source: Source) -> Model:
    top = parse_xml(source.data, f"cannot load the model '{source.name}'")
    if top.tag != "mesh":
        raise LoadError(f"cannot load the model '{source.name}': it begins with <{top.tag[:30]}>, not <mesh>")
    values = ValueDecoder(lambda path, kind: source.texture(path))
    try:
        parts = [_part(each, source, values) for each in top.children if each.tag == "buffer"]
    except Invalid as error:
        raise Broken(str(error), f"line {error.line}") from None
    return Model(parts, EAMT_UNKNOWN)


def _part(buffer: Element, source: Source, values: ValueDecoder) -> Part:
    tags = {each.tag: each for each in buffer.children}
    if not {"vertices", "indices"} <= tags.keys():
        raise Invalid("a buffer needs <vertices> and <indices>", buffer.line)
    vertices = _vertices(tags["vertices"])
    material = _material(tags["material"], source, values) if "material" in tags else MaterialState()
    return Part(vertices, _indices(tags["indices"], len(vertices)), material)


def _material(tag: Element, source: Source, values: ValueDecoder) -> MaterialState:
    table = Table(tag.line)
    for left in read_material(named_items(tag), table, Quoted):
        if name_of(left) == TYPE:
            source.warn(f"irrpy has no material type {brief(text_of(left))}, so it is solid")
    return values.material(table)._state


def _words(tag: Element, key: str, each: int) -> list[str]:
    words, count = tag.text.split(), tag.attributes.get(key, "").strip()
    if not count.isdecimal() or len(count) > 12 or int(count) * each != len(words):
        cause = f"{key} is {brief(count)}, and there are {len(words):,} numbers, {each} for each"
        raise Invalid(cause, tag.line)
    return words


def _vertices(tag: Element) -> Records:
    kind = tag.attributes.get("type", "standard")
    if (dtype := DTYPES.get(kind.lower())) is None:
        raise Invalid(f"the vertex type {brief(kind)} is none of {', '.join(DTYPES)}", tag.line)
    width = dtype.itemsize // 4
    words = _words(tag, "vertexCount", width)
    colors, words[COLOR::width] = words[COLOR::width], ["0"] * (len(words) // width)
    try:
        numbers = np.fromiter(map(float, words), np.float32, len(words))
        vertices = numbers.view(dtype)
        if not np.isfinite(numbers).all():
            raise ValueError("one is infinite or NaN")
        vertices["Color"] = np.array([int(color, 16) for color in colors], np.uint32)
    except (ValueError, OverflowError) as error:
        raise Invalid(f"the vertices have a bad number: {str(error)[:80]}", tag.line) from None
    return vertices


def _indices(tag: Element, vertex_count: int) -> Indices:
    words = _words(tag, "indexCount", 1)
    try:
        indices = np.fromiter(map(int, words), np.int64, len(words))
    except (ValueError, OverflowError) as error:
        raise Invalid(f"the indices have a bad number: {str(error)[:80]}", tag.line) from None
    if len(indices) % 3 or ((indices < 0) | (indices >= vertex_count)).any():
        raise Invalid(f"the indices must come in threes, and be below {vertex_count:,}", tag.line)
    return indices.astype(np.uint32)
