"""Irrlicht's materials, to and from irrpy's."""

from collections.abc import Callable, Iterable

from irrpy.formats.irr._fields import Field, fields
from irrpy.io._irrlicht_attributes import item, name_of, text_of, value_of
from irrpy.io._plain_data import NULL, Data, Table, as_list, as_table, is_null
from irrpy.io._xml import Element
from irrpy.video._added_types import STOCK_TYPES, added_type, stock_type
from irrpy.video._material import SMaterial
from irrpy.video._material_enums import E_MATERIAL_TYPE, EMT_SOLID
from irrpy.video._material_names import TYPE_NAMES
from irrpy.video._material_state import MATERIAL_MAX_TEXTURES, MaterialState
from irrpy.video._plain_values import SHADER
from irrpy.video._texture import ITexture

TYPE = "Type"

_KNOWN_TYPES = {TYPE_NAMES[kind]: kind for kind in E_MATERIAL_TYPE if kind < len(TYPE_NAMES)}
_WRAPS = tuple(
    f"texture_clamp_{name}"
    for name in (
        *("repeat", "clamp", "clamp_to_edge", "clamp_to_border"),
        *("mirror", "mirror_clamp", "mirror_clamp_to_edge", "mirror_clamp_to_border"),
    )
)


def _alike(tag: str, names: str) -> tuple[Field, ...]:
    return tuple(Field(name, tag, name) for name in names.split())


FIELDS = {
    field.name: field
    for field in (
        *(Field(name, "color", f"{name}Color") for name in ("Ambient", "Diffuse", "Emissive", "Specular")),
        *fields("float", Shininess="Shininess", Param1="MaterialTypeParam", Param2="MaterialTypeParam2"),
        *_alike("bool", "Wireframe GouraudShading Lighting ZWriteEnable BackfaceCulling FrontfaceCulling"),
        *_alike("bool", "FogEnable NormalizeNormals UseMipMaps"),
        *_alike("int", "ZBuffer AntiAliasing ColorMask ColorMaterial PolygonOffsetFactor"),
        Field("PolygonOffsetDirection", "enum", "PolygonOffsetDirection", ("Back", "Front")),
    )
}
OF_LAYERS = (
    *_alike("bool", "BilinearFilter TrilinearFilter"),
    *_alike("int", "AnisotropicFilter LODBias"),
    *(Field(name, "enum", name, _WRAPS) for name in ("TextureWrapU", "TextureWrapV")),
)
LAYERS = range(MATERIAL_MAX_TEXTURES)
# Older files have one filter for all the layers, and one wrap for both axes.
_LAYER_FIELDS = {
    **{field.name: ([field], list(LAYERS)) for field in OF_LAYERS},
    **{f"{field.name}{at + 1}": ([field], [at]) for field in OF_LAYERS for at in LAYERS},
    **{f"TextureWrap{at + 1}": (list(OF_LAYERS[-2:]), [at]) for at in LAYERS},
}
_TEXTURES = {f"Texture{at + 1}": at for at in LAYERS}


def nearest_type(name: str) -> E_MATERIAL_TYPE:
    """Return the type of a name. One of a program's own shaders is taken as solid."""
    return _KNOWN_TYPES.get(name.lower(), EMT_SOLID)


def read_material(items: Iterable[Element], material: Table, locate: Callable[[str], Data]) -> list[Element]:
    """Put attributes into the table of a material. Return those that it has no place for."""
    left = []
    for given in items:
        name = name_of(given)
        if name in FIELDS:
            FIELDS[name].put(given, material)
        elif name in _LAYER_FIELDS:
            its_fields, layers = _LAYER_FIELDS[name]
            for field in its_fields:
                for at in layers:
                    field.put(given, table_at(material, "TextureLayer", at))
        elif name == SHADER:
            material[SHADER] = text_of(given)
        elif name in _TEXTURES:
            layer = table_at(material, "TextureLayer", _TEXTURES[name])
            layer["Texture"] = NULL if is_null(value_of(given)) else locate(text_of(given))
            layer.lines["Texture"] = given.line
        else:
            if name == TYPE:
                material["MaterialType"] = nearest_type(text_of(given)).name
            if name != TYPE or text_of(given).lower() not in _KNOWN_TYPES:
                left.append(given)
    return left


def table_at(owner: Table, key: str, index: int) -> Table:
    """Return a table from a list of them, which grows to have it."""
    tables = owner[key] = owner.read(key, as_list, list[Data]())
    tables += [Table(owner.line) for _ in range(len(tables), index + 1)]
    table = tables[index] = owner.read(key, lambda _: as_table(tables[index]))
    return table


def _type_name(state: MaterialState) -> str:
    """One of irrpy's own types becomes the plain one that treats alpha alike."""
    if (kind := stock_type(state.kind)) < len(TYPE_NAMES):
        return TYPE_NAMES[kind]
    return "trans_alphach" if state.is_transparent else "trans_alphach_ref" if state.has_holes else "solid"


def write_material(material: SMaterial, path_of: Callable[[ITexture], str]) -> list[Element]:
    """Return every attribute, for Irrlicht takes one that is absent as 0."""
    layers, kind = [material.TextureLayer[at] for at in LAYERS], material.MaterialType
    return [
        item("enum", TYPE, _type_name(material._state)),
        *([] if kind in STOCK_TYPES else [item("string", SHADER, added_type(kind).name)]),
        *(field.write(getattr(material, field.key)) for field in FIELDS.values()),
        *(
            item("texture", name, path_of(texture) if (texture := layers[at].Texture) else "")
            for name, at in _TEXTURES.items()
        ),
        *(
            field._replace(name=f"{field.name}{at + 1}").write(getattr(layers[at], field.key))
            for field in OF_LAYERS
            for at in LAYERS
        ),
    ]
