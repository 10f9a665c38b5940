"""`SMaterialLayer`, and the live layers of a material."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Self, overload

from irrpy.core._checks import as_bool, as_index, member_of
from irrpy.core._coerce import MatrixLike, as_cells
from irrpy.core._matrix4 import matrix4
from irrpy.core._reference import live
from irrpy.video import _material_enums as enums
from irrpy.video._material_fields import Field, LiveTextureMatrix, as_byte, changed_fields, whole_within
from irrpy.video._material_state import MATERIAL_MAX_TEXTURES, LayerState
from irrpy.video._texture import ITexture

if TYPE_CHECKING:
    from irrpy.video._material import SMaterial


def as_texture(value: Any, name: str) -> ITexture | None:
    """Accept a live texture, or None."""
    is_fine = value is None or type(value) is ITexture  # A dropped one has another class.
    return value if is_fine else live(value, ITexture, name)


def as_layer_index(value: Any) -> int:
    """Accept the number of a texture layer."""
    return as_index(value, MATERIAL_MAX_TEXTURES, "texture layer")


def _layer_state_of(layer: SMaterialLayer) -> LayerState:
    if not isinstance(layer, SMaterialLayer):
        raise TypeError(f"a texture layer must be an SMaterialLayer, not {type(layer).__name__}")
    return layer._state


class SMaterialLayer:
    """A texture, and how it is sampled. `SMaterialLayer(other)` is a copy."""

    __slots__ = ("_state",)

    Texture = Field("texture", as_texture, "The texture, or None. A material holds no reference to it.")
    TextureWrapU = Field("wrap_u", member_of(enums.E_TEXTURE_CLAMP), "What lies beyond the left and right.")
    TextureWrapV = Field("wrap_v", member_of(enums.E_TEXTURE_CLAMP), "What lies beyond the top and bottom.")
    BilinearFilter = Field("bilinear", as_bool, "Whether neighbouring texels are blended.")
    TrilinearFilter = Field("trilinear", as_bool, "Whether neighbouring mip maps are blended too.")
    AnisotropicFilter = Field("anisotropy", as_byte, "The most samples for a slanting surface; 0 is off.")
    LODBias = Field(
        "lod_bias", whole_within(-128, 127), "A shift toward smaller mip maps, in eighths of a level."
    )
    CoordinateSet = Field(
        "coordinate_set", whole_within(0, 1), "For metallic-roughness types: 0 reads TCoords, 1 TCoords2."
    )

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
        return f"SMaterialLayer({', '.join(changed_fields(self, SMaterialLayer()))})"


class _LiveLayer(SMaterialLayer):
    __slots__ = ("_index", "_material")

    def __init__(self, material: SMaterial, index: int) -> None:
        self._material, self._index = material, index

    @property
    def _state(self) -> LayerState:
        material, index = self._material._state, self._index
        return material.layers[index] if index < MATERIAL_MAX_TEXTURES else material.maps[index]

    @_state.setter
    def _state(self, layer: LayerState) -> None:
        self._material._state = self._material._state.with_layer(self._index, layer)


class Layers:
    """A material's layers, as a list of fixed length."""

    def __init__(self, material: SMaterial) -> None:
        self._material = material

    def __len__(self) -> int:
        return MATERIAL_MAX_TEXTURES

    def __getitem__(self, index: int) -> SMaterialLayer:
        return _LiveLayer(self._material, as_layer_index(index))

    def __setitem__(self, index: int, layer: SMaterialLayer) -> None:
        self[index]._state = _layer_state_of(layer)


class MapField:
    """One layer of a material, live, under the name of its use."""

    def __init__(self, index: int, doc: str) -> None:
        self._index, self.__doc__ = index, doc

    @overload
    def __get__(self, material: None, kind: type) -> Self: ...
    @overload
    def __get__(self, material: SMaterial, kind: type) -> SMaterialLayer: ...
    def __get__(self, material: SMaterial | None, kind: type) -> Self | SMaterialLayer:
        return self if material is None else _LiveLayer(material, self._index)

    def __set__(self, material: SMaterial, layer: SMaterialLayer) -> None:
        material._state = material._state.with_layer(self._index, _layer_state_of(layer))
