"""`SMaterial`: a mutable face on an immutable `MaterialState`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from irrpy.core._checks import as_bool, as_finite, as_member, member_of
from irrpy.core._coerce import MatrixLike
from irrpy.core._matrix4 import matrix4
from irrpy.video import _material_enums as enums
from irrpy.video._added_types import as_material_type
from irrpy.video._material_fields import (
    ColorField,
    Field,
    PhysicalField,
    as_byte,
    as_share,
    changed_fields,
    number_within,
)
from irrpy.video._material_layer import (
    Layers,
    MapField,
    SMaterialLayer as SMaterialLayer,
    as_layer_index as as_layer_index,
    as_texture as as_texture,
)
from irrpy.video._material_state import (
    DEFAULT_MATERIAL,
    MATERIAL_MAX_TEXTURES,
    OCCLUSION,
    LayerState,
    MaterialState,
)
from irrpy.video._texture import ITexture


def state_of(material: SMaterial) -> MaterialState:
    """Return the value of the argument `material`."""
    if not isinstance(material, SMaterial):
        raise TypeError(f"material must be an SMaterial, not {type(material).__name__}")
    return material._state


def _as_depth_test(value: Any, name: str) -> enums.E_COMPARISON_FUNC:
    return as_member(value, enums.E_COMPARISON_FUNC, name)  # True and False are on and off, as in Irrlicht.


class SMaterial:
    """How a surface is drawn. `SMaterial(other)` is a copy, and `material.set(other)` is C++'s assignment."""

    __slots__ = ("_state",)
    _is_value = True

    MaterialType = Field("kind", as_material_type, "How the textures combine and blend.")
    AmbientColor = ColorField("ambient", "How much ambient light is reflected.")
    DiffuseColor = ColorField(
        "diffuse", "How much direct light is reflected, unless `ColorMaterial` says so; or the base colour."
    )
    EmissiveColor = ColorField("emissive", "The light that the surface gives by itself.")
    SpecularColor = ColorField("specular", "The colour of highlights.")
    Shininess = Field("shininess", as_finite, "The tightness of highlights, up to 128; 0 for none.")
    MaterialTypeParam = Field("param", as_finite, "An alpha to exceed, a parallax depth or a blend.")
    MaterialTypeParam2 = Field("param2", as_finite, "A second number, free for the program's own use.")
    Thickness = Field("thickness", as_finite, "The width of lines and points, in pixels.")
    ZBuffer = Field("depth_test", _as_depth_test, "The depth test.")
    AntiAliasing = Field("anti_aliasing", member_of(enums.E_ANTI_ALIASING_MODE), "The use of multisampling.")
    ColorMask = Field("color_mask", member_of(enums.E_COLOR_PLANE), "The channels that are written.")
    ColorMaterial = Field("color_material", member_of(enums.E_COLOR_MATERIAL), "What vertex colours replace.")
    BlendOperation = Field("blend_operation", member_of(enums.E_BLEND_OPERATION), "How a blend is summed.")
    PolygonOffsetFactor = Field("offset_factor", as_byte, "A shift in depth, for decals; 0 for none.")
    PolygonOffsetDirection = Field("offset_direction", member_of(enums.E_POLYGON_OFFSET), "The shift's way.")
    Wireframe = Field("wireframe", as_bool, "Whether only edges are drawn.")
    PointCloud = Field("point_cloud", as_bool, "Whether only vertices are drawn.")
    GouraudShading = Field("gouraud", as_bool, "Whether colour varies across a triangle.")
    Lighting = Field("lighting", as_bool, "Whether lights apply. Without one, Irrlicht's types are black.")
    ZWriteEnable = Field("depth_write", as_bool, "Whether depth is written. Most transparent types do not.")
    BackfaceCulling = Field("cull_back", as_bool, "Whether faces that look away are left out.")
    FrontfaceCulling = Field("cull_front", as_bool, "Whether faces that look at the camera are left out.")
    FogEnable = Field("fog", as_bool, "Whether the driver's fog applies.")
    NormalizeNormals = Field("normalize", as_bool, "Whether light is made independent of a node's scale.")
    UseMipMaps = Field("mip_maps", as_bool, "Whether distant surfaces sample smaller copies of a texture.")

    # Of the metallic-roughness types, whose layers are the base colour, normal, metallic-roughness and
    # emissive maps.
    Metallic = PhysicalField("metallic", as_share, "1 for a metal, 0 for all else. It scales layer 2's blue.")
    Roughness = PhysicalField("roughness", as_share, "From 0, a mirror, to 1. It scales layer 2's green.")
    EmissiveStrength = PhysicalField("emissive_strength", number_within(0), "A factor of `EmissiveColor`.")
    NormalScale = PhysicalField("normal_scale", as_finite, "How steep the normal map, in layer 1, is.")
    OcclusionStrength = PhysicalField("occlusion_strength", as_share, "How far `OcclusionLayer` darkens.")
    AlphaCutoff = PhysicalField("alpha_cutoff", number_within(0), "The least alpha that the mask type draws.")
    OcclusionLayer = MapField(OCCLUSION, "A fifth layer, live, whose red is how much ambient light arrives.")

    def __init__(self, other: SMaterial | None = None) -> None:
        self._state: MaterialState = DEFAULT_MATERIAL if other is None else state_of(other)

    @property
    def TextureLayer(self) -> Layers:
        """The four `SMaterialLayer`s, live."""
        return Layers(self)

    def set(self, other: SMaterial) -> None:
        """Take every field of another material."""
        self._state = state_of(other)

    def getTexture(self, i: int) -> ITexture | None:
        """Return the texture of a layer."""
        return self._state.layers[as_layer_index(i)].texture

    def setTexture(self, i: int, tex: ITexture | None) -> None:
        """Set the texture of a layer."""
        self._state = self._state.with_texture(as_layer_index(i), as_texture(tex, "tex"))

    def getTextureMatrix(self, i: int) -> matrix4:
        """Return the texture matrix of a layer. Changing it changes the material."""
        return self.TextureLayer[i].getTextureMatrix()

    def setTextureMatrix(self, i: int, mat: MatrixLike) -> None:
        """Set the texture matrix of a layer."""
        self.TextureLayer[i].setTextureMatrix(mat)

    def getFlag(self, flag: enums.E_MATERIAL_FLAG) -> bool:
        """Return whether a switch is on."""
        return self._state.has_flag(as_member(flag, enums.E_MATERIAL_FLAG, "flag"))

    def setFlag(self, flag: enums.E_MATERIAL_FLAG, value: bool) -> None:
        """Turn a switch, or several joined by `|`, on or off."""
        flags = as_member(flag, enums.E_MATERIAL_FLAG, "flag")
        self._state = self._state.with_flags(flags, as_bool(value, "value"))

    def isTransparent(self) -> bool:
        """Return whether the material blends with what is behind it."""
        return self._state.is_transparent

    def _set_color(self, field: str, argb: int) -> None:
        self._state = self._state.with_field(field, argb)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SMaterial) and self._state == other._state

    def __copy__(self) -> SMaterial:
        return SMaterial(self)

    def __deepcopy__(self, memo: object) -> SMaterial:
        return SMaterial(self)

    def __reduce__(self) -> tuple[object, ...]:
        return material_of, (self._state,)  # A live one goes without its owner.

    def __repr__(self) -> str:
        layers = [f"TextureLayer[{i}]={self.TextureLayer[i]}" for i in range(MATERIAL_MAX_TEXTURES)]
        layers.append(f"OcclusionLayer={self.OcclusionLayer}")
        changed = [
            text for text, layer in zip(layers, self._state.maps, strict=True) if layer != LayerState()
        ]
        return f"SMaterial({', '.join(changed_fields(self, SMaterial()) + changed)})"


class LiveMaterial(SMaterial):
    """A material whose value is kept by a node or a mesh buffer."""

    __slots__ = ("_read", "_write")

    def __init__(self, read: Callable[[], MaterialState], write: Callable[[MaterialState], None]) -> None:
        self._read, self._write = read, write

    @property
    def _state(self) -> MaterialState:
        return self._read()

    @_state.setter
    def _state(self, state: MaterialState) -> None:
        self._write(state)


def material_of(state: MaterialState) -> SMaterial:
    """Return a material of its own with the given value."""
    material = SMaterial()
    material._state = state
    return material
