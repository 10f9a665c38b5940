"""A material as an immutable value, which nodes can share and batches can be keyed by."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from irrpy.core._matrix4 import IDENTITY
from irrpy.video import _material_enums as enums
from irrpy.video._added_types import stock_type
from irrpy.video._material_enums import E_MATERIAL_FLAG, E_MATERIAL_TYPE

if TYPE_CHECKING:
    from irrpy.video._texture import ITexture

Values = TypeVar("Values", bound=tuple[Any, ...])

MATERIAL_MAX_TEXTURES = 4
WHITE = 0xFFFFFFFF

# The layers of a metallic-roughness material. The last is past `MaterialState.layers`.
BASE_COLOR, NORMAL, METALLIC_ROUGHNESS, EMISSIVE, OCCLUSION = range(5)

PHYSICAL_TYPES = {
    E_MATERIAL_TYPE.EMT_METALLIC_ROUGHNESS,
    E_MATERIAL_TYPE.EMT_METALLIC_ROUGHNESS_MASK,
    E_MATERIAL_TYPE.EMT_METALLIC_ROUGHNESS_BLEND,
}
# The transparent types that write no depth. As in Irrlicht, the others go by `ZWriteEnable`.
SPARING_DEPTH = {
    E_MATERIAL_TYPE.EMT_TRANSPARENT_ADD_COLOR,
    E_MATERIAL_TYPE.EMT_TRANSPARENT_ALPHA_CHANNEL,
    E_MATERIAL_TYPE.EMT_TRANSPARENT_VERTEX_ALPHA,
    E_MATERIAL_TYPE.EMT_TRANSPARENT_REFLECTION_2_LAYER,
    E_MATERIAL_TYPE.EMT_METALLIC_ROUGHNESS_BLEND,
}
_TRANSPARENT = SPARING_DEPTH | {
    E_MATERIAL_TYPE.EMT_NORMAL_MAP_TRANSPARENT_ADD_COLOR,
    E_MATERIAL_TYPE.EMT_NORMAL_MAP_TRANSPARENT_VERTEX_ALPHA,
    E_MATERIAL_TYPE.EMT_PARALLAX_MAP_TRANSPARENT_ADD_COLOR,
    E_MATERIAL_TYPE.EMT_PARALLAX_MAP_TRANSPARENT_VERTEX_ALPHA,
    E_MATERIAL_TYPE.EMT_ONETEXTURE_BLEND,
}
_HOLED = E_MATERIAL_TYPE.EMT_TRANSPARENT_ALPHA_CHANNEL_REF, E_MATERIAL_TYPE.EMT_METALLIC_ROUGHNESS_MASK


class LayerState(NamedTuple):
    """The value of an `SMaterialLayer`."""

    texture: ITexture | None = None
    wrap_u: enums.E_TEXTURE_CLAMP = enums.ETC_REPEAT
    wrap_v: enums.E_TEXTURE_CLAMP = enums.ETC_REPEAT
    bilinear: bool = True
    trilinear: bool = False
    anisotropy: int = 0
    lod_bias: int = 0
    moved_by: tuple[float, ...] | None = None  # None for the identity, which is then free to hash.
    coordinate_set: int = 0

    @property
    def matrix(self) -> tuple[float, ...]:
        return self.moved_by or IDENTITY

    def with_field(self, name: str, value: object) -> LayerState:
        return _replaced(self, _PLACES[name], value)


class Physical(NamedTuple):
    """What only the metallic-roughness types read."""

    metallic: float = 0.0
    roughness: float = 0.5
    emissive_strength: float = 1.0
    normal_scale: float = 1.0
    occlusion_strength: float = 1.0
    alpha_cutoff: float = 0.5
    occlusion: LayerState = LayerState()


_USUAL = Physical()


class MaterialState(NamedTuple):
    """The value of an `SMaterial`."""

    kind: E_MATERIAL_TYPE = enums.EMT_SOLID
    layers: tuple[LayerState, ...] = (LayerState(),) * MATERIAL_MAX_TEXTURES
    ambient: int = WHITE
    diffuse: int = WHITE
    emissive: int = 0
    specular: int = WHITE
    shininess: float = 0.0
    param: float = 0.0
    param2: float = 0.0
    thickness: float = 1.0
    depth_test: enums.E_COMPARISON_FUNC = enums.ECFN_LESSEQUAL
    anti_aliasing: enums.E_ANTI_ALIASING_MODE = enums.EAAM_SIMPLE
    color_mask: enums.E_COLOR_PLANE = enums.ECP_ALL
    color_material: enums.E_COLOR_MATERIAL = enums.ECM_DIFFUSE
    blend_operation: enums.E_BLEND_OPERATION = enums.EBO_NONE
    offset_factor: int = 0
    offset_direction: enums.E_POLYGON_OFFSET = enums.EPO_FRONT
    wireframe: bool = False
    point_cloud: bool = False
    gouraud: bool = True
    lighting: bool = True
    depth_write: bool = True
    cull_back: bool = True
    cull_front: bool = False
    fog: bool = False
    normalize: bool = False
    mip_maps: bool = True
    unusual: Physical | None = None  # None for the defaults, which are then free to hash.

    @property
    def physical(self) -> Physical:
        return self.unusual or _USUAL

    @property
    def maps(self) -> tuple[LayerState, ...]:
        """The layers, and then the occlusion map."""
        return *self.layers, self.physical.occlusion

    @property
    def is_transparent(self) -> bool:
        return stock_type(self.kind) in _TRANSPARENT

    @property
    def has_holes(self) -> bool:
        """Whether it is drawn as a solid, yet drops some of its fragments."""
        return stock_type(self.kind) in _HOLED

    @property
    def normal_map(self) -> LayerState:
        """The second layer of a normal or a parallax type, and of any other an empty one."""
        has_one = enums.EMT_NORMAL_MAP_SOLID <= self.kind <= enums.EMT_PARALLAX_MAP_TRANSPARENT_VERTEX_ALPHA
        return self.layers[1] if has_one else LayerState()

    @property
    def colors(self) -> tuple[int, int, int, int]:
        """The part that travels with each instance."""
        if self.kind in PHYSICAL_TYPES:
            metallic, roughness = (round(0xFFFF * share) for share in self.physical[:2])
            return metallic << 16 | roughness, self.diffuse, self.emissive, 0
        return self.ambient, self.diffuse, self.emissive, self.specular

    def without_colors(self) -> MaterialState:
        """Return what is left for a batch to share."""
        state = tuple.__new__(MaterialState, (self.kind, self.layers, 0, 0, 0, 0, *self[6:]))
        if self.unusual:
            return state.with_physical(metallic=_USUAL.metallic, roughness=_USUAL.roughness)
        return state

    def is_recolored(self, other: MaterialState) -> bool:
        """Return whether it differs from another in nothing that a batch shares."""
        if self.unusual or other.unusual:
            return self.without_colors() == other.without_colors()
        return self[:2] == other[:2] and self[6:] == other[6:]

    def with_field(self, name: str, value: object) -> MaterialState:
        return _replaced(self, _PLACES[name], value)

    def with_physical(self, **changes: Any) -> MaterialState:
        physical = self.physical._replace(**changes)
        return self._replace(unusual=None if physical == _USUAL else physical)

    def with_layer(self, index: int, layer: LayerState) -> MaterialState:
        if index == OCCLUSION:
            return self.with_physical(occlusion=layer)
        return _replaced(self, _LAYERS, _replaced(self.layers, index, layer))

    def with_texture(self, index: int, texture: ITexture | None) -> MaterialState:
        return self.with_layer(index, self.layers[index].with_field("texture", texture))

    def with_flags(self, flags: E_MATERIAL_FLAG, value: bool) -> MaterialState:
        state = self
        for flag in (flags,) if flags in _SWITCHES else flags:
            changes = {field: on if value else off for field, (off, on) in _SWITCHES[flag].items()}
            if flag in _OF_LAYERS:
                state = state._replace(layers=tuple(layer._replace(**changes) for layer in state.layers))
                if state.physical.occlusion.texture:
                    state = state.with_layer(OCCLUSION, state.physical.occlusion._replace(**changes))
            else:
                for field, setting in changes.items():
                    state = state.with_field(field, setting)
        return state

    def with_fields_of(self, other: MaterialState, flags: E_MATERIAL_FLAG) -> MaterialState:
        """Return it with another's fields behind some flags. Of the layers, only the first changes."""
        state, layer = self, self.layers[0]
        for flag in flags:
            if flag in _OF_LAYERS:
                layer = layer._replace(
                    **{field: getattr(other.layers[0], field) for field in _SWITCHES[flag]}
                )
            else:
                state = state._replace(**{field: getattr(other, field) for field in _SWITCHES[flag]})
        return state.with_layer(0, layer)

    def has_flag(self, flag: E_MATERIAL_FLAG) -> bool:
        if flag not in _SWITCHES:
            raise ValueError(f"flag must be a single material flag, not {flag!r}")
        field, (off, _) = next(iter(_SWITCHES[flag].items()))
        if flag == enums.EMF_TEXTURE_WRAP:  # Irrlicht sets this flag to clamp, and reads it as "repeats".
            return not any(layer.wrap_u or layer.wrap_v for layer in self.layers)
        return bool(getattr(self.layers[0] if flag in _OF_LAYERS else self, field) != off)


def _replaced(values: Values, place: int, value: object) -> Values:
    """Several times as fast as `_replace`."""
    items = [*values]
    items[place] = value
    return tuple.__new__(type(values), items)


DEFAULT_MATERIAL = MaterialState()
_PLACES = {name: place for kind in (MaterialState, LayerState) for place, name in enumerate(kind._fields)}
_LAYERS = _PLACES["layers"]

_BOOL = (False, True)
_WRAP = (enums.ETC_REPEAT, enums.ETC_CLAMP)

# The fields behind each flag, with their values for off and for on.
_SWITCHES: dict[E_MATERIAL_FLAG, dict[str, tuple[Any, Any]]] = {
    enums.EMF_WIREFRAME: {"wireframe": _BOOL},
    enums.EMF_POINTCLOUD: {"point_cloud": _BOOL},
    enums.EMF_GOURAUD_SHADING: {"gouraud": _BOOL},
    enums.EMF_LIGHTING: {"lighting": _BOOL},
    enums.EMF_ZBUFFER: {"depth_test": (enums.ECFN_NEVER, enums.ECFN_LESSEQUAL)},
    enums.EMF_ZWRITE_ENABLE: {"depth_write": _BOOL},
    enums.EMF_BACK_FACE_CULLING: {"cull_back": _BOOL},
    enums.EMF_FRONT_FACE_CULLING: {"cull_front": _BOOL},
    enums.EMF_BILINEAR_FILTER: {"bilinear": _BOOL},
    enums.EMF_TRILINEAR_FILTER: {"trilinear": _BOOL},
    enums.EMF_ANISOTROPIC_FILTER: {"anisotropy": (0, 255)},
    enums.EMF_FOG_ENABLE: {"fog": _BOOL},
    enums.EMF_NORMALIZE_NORMALS: {"normalize": _BOOL},
    enums.EMF_TEXTURE_WRAP: {"wrap_u": _WRAP, "wrap_v": _WRAP},
    enums.EMF_ANTI_ALIASING: {"anti_aliasing": (enums.EAAM_OFF, enums.EAAM_SIMPLE)},
    enums.EMF_COLOR_MASK: {"color_mask": (enums.ECP_NONE, enums.ECP_ALL)},
    enums.EMF_COLOR_MATERIAL: {"color_material": (enums.ECM_NONE, enums.ECM_DIFFUSE)},
    enums.EMF_USE_MIP_MAPS: {"mip_maps": _BOOL},
    enums.EMF_BLEND_OPERATION: {"blend_operation": (enums.EBO_NONE, enums.EBO_ADD)},
    enums.EMF_POLYGON_OFFSET: {"offset_factor": (0, 1), "offset_direction": (enums.EPO_BACK, enums.EPO_BACK)},
}
_OF_LAYERS = {flag for flag, fields in _SWITCHES.items() if fields.keys() <= set(LayerState._fields)}
