"""`SMaterial` and its layers: mutable faces on an immutable `MaterialState`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from irrpy.core._checks import as_bool, as_finite, as_index, as_member, as_whole, member_of
from irrpy.core._coerce import MatrixLike, as_cells
from irrpy.core._matrix4 import matrix4
from irrpy.core._reference import live
from irrpy.video import _material_enums as enums
from irrpy.video._material_fields import ColorField, Field, LiveTextureMatrix
from irrpy.video._material_state import DEFAULT_MATERIAL, MATERIAL_MAX_TEXTURES, LayerState, MaterialState
from irrpy.video._texture import ITexture


def as_texture(value: Any, name: str) -> ITexture | None:
    """Accept a live texture, or None."""
    return None if value is None else live(value, ITexture, name)


def as_layer_index(value: Any) -> int:
    """Accept the number of a texture layer."""
    return as_index(value, MATERIAL_MAX_TEXTURES, "texture layer")


def state_of(material: SMaterial) -> MaterialState:
    """Return the value of the argument `material`."""
    if not isinstance(material, SMaterial):
        raise TypeError(f"material must be an SMaterial, not {type(material).__name__}")
    return material._state


def _as_depth_test(value: Any, name: str) -> enums.E_COMPARISON_FUNC:
    return as_member(value, enums.E_COMPARISON_FUNC, name)  # True and False are on and off, as in Irrlicht.


def _whole_within(low: int, high: int) -> Callable[[Any, str], int]:
    def check(value: Any, name: str) -> int:
        if not low <= as_whole(value, name) <= high:
            raise ValueError(f"{name} must be from {low} to {high}, not {value}")
        return int(value)

    return check


_as_byte, _as_signed_byte = _whole_within(0, 255), _whole_within(-128, 127)


def _layer_state_of(layer: SMaterialLayer) -> LayerState:
    if not isinstance(layer, SMaterialLayer):
        raise TypeError(f"a texture layer must be an SMaterialLayer, not {type(layer).__name__}")
    return layer._state


def _describe(value: SMaterial | SMaterialLayer, default: object) -> list[str]:
    fields = (name for name, member in vars(type(default)).items() if isinstance(member, Field))
    return [
        f"{name}={getattr(value, name)!r}"
        for name in fields
        if getattr(value, name) != getattr(default, name)
    ]


class SMaterialLayer:
    """A texture, and how it is sampled. `SMaterialLayer(other)` is a copy."""

    __slots__ = ("_state",)

    Texture = Field("texture", as_texture, "The texture, or None. A material holds no reference to it.")
    TextureWrapU = Field("wrap_u", member_of(enums.E_TEXTURE_CLAMP), "What lies beyond the left and right.")
    TextureWrapV = Field("wrap_v", member_of(enums.E_TEXTURE_CLAMP), "What lies beyond the top and bottom.")
    BilinearFilter = Field("bilinear", as_bool, "Whether neighbouring texels are blended.")
    TrilinearFilter = Field("trilinear", as_bool, "Whether neighbouring mip maps are blended too.")
    AnisotropicFilter = Field("anisotropy", _as_byte, "The most samples for a slanting surface; 0 is off.")
    LODBias = Field("lod_bias", _as_signed_byte, "A shift toward smaller mip maps, in eighths of a level.")

    def __init__(self, other: SMaterialLayer | None = None) -> None:
        self._state: LayerState = LayerState() if other is None else _layer_state_of(other)

    def getTextureMatrix(self) -> matrix4:
        """Return the matrix that moves the texture coordinates. Changing it changes the layer."""
        return LiveTextureMatrix(self)

    def setTextureMatrix(self, mat: MatrixLike) -> None:
        """Set the matrix that moves the texture coordinates."""
        LiveTextureMatrix(self)._m = as_cells(mat, "mat")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SMaterialLayer) and self._state == other._state

    def __copy__(self) -> SMaterialLayer:
        return SMaterialLayer(self)

    def __deepcopy__(self, memo: object) -> SMaterialLayer:
        return SMaterialLayer(self)

    def __repr__(self) -> str:
        return f"SMaterialLayer({', '.join(_describe(self, SMaterialLayer()))})"


class _LiveLayer(SMaterialLayer):
    __slots__ = ("_index", "_material")

    def __init__(self, material: SMaterial, index: int) -> None:
        self._material, self._index = material, index

    @property
    def _state(self) -> LayerState:
        return self._material._state.layers[self._index]

    @_state.setter
    def _state(self, layer: LayerState) -> None:
        self._material._state = self._material._state.with_layer(self._index, layer)


class _Layers:
    """A material's layers, as a list of fixed length."""

    def __init__(self, material: SMaterial) -> None:
        self._material = material

    def __len__(self) -> int:
        return MATERIAL_MAX_TEXTURES

    def __getitem__(self, index: int) -> SMaterialLayer:
        return _LiveLayer(self._material, as_layer_index(index))

    def __setitem__(self, index: int, layer: SMaterialLayer) -> None:
        self[index]._state = _layer_state_of(layer)


class SMaterial:
    """How a surface is drawn. `SMaterial(other)` is a copy, and `material.set(other)` is C++'s assignment."""

    __slots__ = ("_state",)
    _is_value = True

    MaterialType = Field("kind", member_of(enums.E_MATERIAL_TYPE), "How the textures combine and blend.")
    AmbientColor = ColorField("ambient", "How much ambient light is reflected.")
    DiffuseColor = ColorField(
        "diffuse", "How much direct light is reflected, unless `ColorMaterial` says so."
    )
    EmissiveColor = ColorField("emissive", "The light that the surface gives by itself.")
    SpecularColor = ColorField("specular", "The colour of highlights.")
    Shininess = Field("shininess", as_finite, "The tightness of highlights, up to 128; 0 for none.")
    MaterialTypeParam = Field("param", as_finite, "For the alpha channel type, the alpha to exceed.")
    MaterialTypeParam2 = Field("param2", as_finite, "A second number, free for the program's own use.")
    Thickness = Field("thickness", as_finite, "The width of lines and points, in pixels.")
    ZBuffer = Field("depth_test", _as_depth_test, "The depth test.")
    AntiAliasing = Field("anti_aliasing", member_of(enums.E_ANTI_ALIASING_MODE), "The use of multisampling.")
    ColorMask = Field("color_mask", member_of(enums.E_COLOR_PLANE), "The channels that are written.")
    ColorMaterial = Field("color_material", member_of(enums.E_COLOR_MATERIAL), "What vertex colours replace.")
    BlendOperation = Field("blend_operation", member_of(enums.E_BLEND_OPERATION), "How a blend is summed.")
    PolygonOffsetFactor = Field("offset_factor", _as_byte, "A shift in depth, for decals; 0 for none.")
    PolygonOffsetDirection = Field("offset_direction", member_of(enums.E_POLYGON_OFFSET), "The shift's way.")
    Wireframe = Field("wireframe", as_bool, "Whether only edges are drawn.")
    PointCloud = Field("point_cloud", as_bool, "Whether only vertices are drawn.")
    GouraudShading = Field("gouraud", as_bool, "Whether colour varies across a triangle.")
    Lighting = Field("lighting", as_bool, "Whether lights apply. With this on and no light, all is black.")
    ZWriteEnable = Field("depth_write", as_bool, "Whether depth is written. Transparent types do not.")
    BackfaceCulling = Field("cull_back", as_bool, "Whether faces that look away are left out.")
    FrontfaceCulling = Field("cull_front", as_bool, "Whether faces that look at the camera are left out.")
    FogEnable = Field("fog", as_bool, "Whether the driver's fog applies.")
    NormalizeNormals = Field("normalize", as_bool, "Whether light is made independent of a node's scale.")
    UseMipMaps = Field("mip_maps", as_bool, "Whether distant surfaces sample smaller copies of a texture.")

    def __init__(self, other: SMaterial | None = None) -> None:
        self._state: MaterialState = DEFAULT_MATERIAL if other is None else state_of(other)

    @property
    def TextureLayer(self) -> _Layers:
        """The four `SMaterialLayer`s, live."""
        return _Layers(self)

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

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SMaterial) and self._state == other._state

    def __copy__(self) -> SMaterial:
        return SMaterial(self)

    def __deepcopy__(self, memo: object) -> SMaterial:
        return SMaterial(self)

    def __repr__(self) -> str:
        layers = [f"TextureLayer[{i}]={self.TextureLayer[i]}" for i in range(MATERIAL_MAX_TEXTURES)]
        changed = [
            text for text, layer in zip(layers, self._state.layers, strict=True) if layer != LayerState()
        ]
        return f"SMaterial({', '.join(_describe(self, SMaterial()) + changed)})"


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
