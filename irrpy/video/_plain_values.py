"""Colours and materials as plain data. A material is written as what differs from another."""

import functools
import re
from collections.abc import Callable
from typing import Any

from irrpy.core._matrix4 import matrix4
from irrpy.io._codec import Decode, Decoder, Encode, Encoder, decode_float, encode_float
from irrpy.io._plain_data import Data, Quoted, Table, as_list, as_scalar, as_table, brief, text
from irrpy.video._added_types import STOCK_TYPES, added_type, type_named
from irrpy.video._color import SColor, SColorf, rgba_bytes
from irrpy.video._material import SMaterial, SMaterialLayer, material_of
from irrpy.video._material_fields import Field
from irrpy.video._material_state import DEFAULT_MATERIAL, MATERIAL_MAX_TEXTURES, MaterialState
from irrpy.video._texture import ITexture

_HEX = re.compile(r"#([0-9a-f]{6})([0-9a-f]{2})?", re.IGNORECASE)
_LAYERS, _OCCLUSION, _MATRIX = "TextureLayer", "OcclusionLayer", "TextureMatrix"
SHADER = "Shader"  # The name of a program's own material type. `MaterialType` is then its base.


def encode_color(color: SColor) -> Data:
    """Return "#rrggbb", with two more digits for an alpha that is not full."""
    rgba = bytes(rgba_bytes(color.color))
    return Quoted("#" + rgba[: 3 if rgba[3] == 255 else 4].hex())


def decode_color(data: Data) -> SColor:
    found = _HEX.fullmatch(data) if isinstance(data, str) else None
    if found is None:
        raise ValueError(f'expected a colour in quotes, "#rrggbb" or "#rrggbbaa", not {brief(data)}')
    return SColor(int((found[2] or "ff") + found[1], 16))


def _encode_colorf(color: SColorf) -> Data:
    channels = list(map(encode_float, color))
    if all(0 <= channel <= 1 for channel in color):
        r, g, b, a = (round(channel * 255) for channel in color)
        if list(map(encode_float, SColorf(SColor(a, r, g, b)))) == channels:
            return encode_color(SColor(a, r, g, b))
    return channels


def _decode_colorf(data: Data) -> SColorf:
    if type(data) is list and len(data) in (3, 4):
        return SColorf(list(map(decode_float, data)))
    return SColorf(decode_color(data))


@functools.cache
def _fields_of(cls: type) -> dict[str, type]:
    """Return the types of the fields of a material or a layer."""
    types = {name: type(getattr(cls(), name)) for name, each in vars(cls).items() if isinstance(each, Field)}
    return {
        name: ITexture if name == "Texture" else SColor if issubclass(kind, SColor) else kind
        for name, kind in types.items()
    }


class ValueEncoder(Encoder):
    """An encoder that knows colours and materials."""

    def __init__(self, refer: Callable[[Any, type], Data]) -> None:
        others: dict[type, Encode] = {
            SColor: encode_color,
            SColorf: _encode_colorf,
            SMaterial: lambda material: self.material(material._state),
        }
        super().__init__(others, refer)
        self._materials: dict[tuple[MaterialState, MaterialState], Data] = {}

    def material(self, state: MaterialState, base: MaterialState = DEFAULT_MATERIAL) -> Data:
        data = self._materials.get((state, base))
        if data is None:
            new, old = material_of(state), material_of(base)
            data = self._materials[state, base] = self._changes(new, old, SMaterial)
            if state.kind != base.kind and state.kind not in STOCK_TYPES:
                added = added_type(state.kind)
                data |= {"MaterialType": added.base.name, SHADER: text(added.name)}
            layers = [
                {} if layer == base.layers[at] else self._layer(new.TextureLayer[at], old.TextureLayer[at])
                for at, layer in enumerate(state.layers)
            ]
            while layers and not layers[-1]:
                layers.pop()
            if layers:
                data[_LAYERS] = layers
            if occlusion := self._layer(new.OcclusionLayer, old.OcclusionLayer):
                data[_OCCLUSION] = occlusion
        return data

    def _layer(self, new: SMaterialLayer, old: SMaterialLayer) -> dict[str, Data]:
        data = self._changes(new, old, SMaterialLayer)
        if data.get("Texture") == "null" and old.Texture is None:  # It was removed from the driver.
            del data["Texture"]
        if new._state.matrix != old._state.matrix:
            data[_MATRIX] = self.of(matrix4)(new._state.matrix)
        return data

    def _changes(self, new: Any, old: Any, cls: type) -> dict[str, Data]:
        fields, new_state, old_state = vars(cls), new._state, old._state
        return {
            name: self.of(kind)(getattr(new, name))
            for name, kind in _fields_of(cls).items()
            if fields[name].stored_in(new_state) != fields[name].stored_in(old_state)
        }


class ValueDecoder(Decoder):
    """A decoder that knows colours and materials."""

    def __init__(self, resolve: Callable[[Data, type], Any]) -> None:
        others: dict[type, Decode] = {SColor: decode_color, SColorf: _decode_colorf, SMaterial: self.material}
        super().__init__(others, resolve)
        self._materials: dict[tuple[str, MaterialState], MaterialState] = {}

    def material(self, data: Data, base: MaterialState = DEFAULT_MATERIAL) -> SMaterial:
        key = repr(data), base
        state = self._materials.get(key)
        if state is None:
            material, table = material_of(base), as_table(data)
            self._assign(material, SMaterial, table, _LAYERS, _OCCLUSION, SHADER)
            if SHADER in table:
                material.MaterialType = type_named(table.read(SHADER, as_scalar), material.MaterialType)
            table.read(_LAYERS, functools.partial(self._assign_layers, material), None)
            table.read(_OCCLUSION, functools.partial(self._assign_layer, material.OcclusionLayer), None)
            state = self._materials[key] = material._state
        return material_of(state)

    def _assign_layers(self, material: SMaterial, data: Data) -> None:
        if len(as_list(data)) > MATERIAL_MAX_TEXTURES:
            raise ValueError(f"a material has {MATERIAL_MAX_TEXTURES} layers, not {len(data)}")
        for index, layer in enumerate(as_list(data)):
            self._assign_layer(material.TextureLayer[index], layer)

    def _assign_layer(self, layer: SMaterialLayer, data: Data) -> None:
        table = as_table(data)
        self._assign(layer, SMaterialLayer, table, _MATRIX)
        if _MATRIX in table:
            layer.setTextureMatrix(table.read(_MATRIX, self.of(matrix4)))

    def _assign(self, owner: object, cls: type, table: Table, *other_keys: str) -> None:
        fields = _fields_of(cls)

        def assign(name: str, data: Data) -> None:
            setattr(owner, name, self.of(fields[name])(data))

        table.allow_only([*fields, *other_keys])
        for name in table:
            if name not in other_keys:
                table.read(name, functools.partial(assign, name))
