"""Setting all of a node's materials at once."""

from collections.abc import Callable
from typing import Any

from irrpy.core._checks import as_bool, as_member
from irrpy.scene._node._base import NodeBase
from irrpy.video._added_types import as_material_type
from irrpy.video._material import SMaterial, as_layer_index, as_texture
from irrpy.video._material_enums import E_MATERIAL_FLAG, E_MATERIAL_TYPE
from irrpy.video._material_state import MaterialState
from irrpy.video._texture import ITexture

Edit = Callable[[MaterialState, Any, Any], MaterialState]  # It takes what to change, and the new value.


class NodeMaterials(NodeBase):
    """A subclass that has materials overrides `getMaterial` and `getMaterialCount`, and gets the rest."""

    def getMaterialCount(self) -> int:
        """Return the number of materials."""
        return 0

    def getMaterial(self, num: int) -> SMaterial:
        """Return a live material: a change to it shows in the next frame."""
        raise IndexError(f"material {num} is out of range: {self!r} has none")

    def setMaterialFlag(self, flag: E_MATERIAL_FLAG, newvalue: bool) -> None:
        """Set a flag in every material."""
        flags, value = as_member(flag, E_MATERIAL_FLAG, "flag"), as_bool(newvalue, "newvalue")
        self._edit_materials(MaterialState.with_flags, flags, value)

    def setMaterialTexture(self, textureLayer: int, texture: ITexture | None) -> None:
        """Set the texture of a layer in every material."""
        layer, texture = as_layer_index(textureLayer), as_texture(texture, "texture")
        self._edit_materials(MaterialState.with_texture, layer, texture)

    def setMaterialType(self, newType: E_MATERIAL_TYPE) -> None:
        """Set the type of every material."""
        self._edit_materials(MaterialState.with_field, "kind", as_material_type(newType, "newType"))

    def _edit_materials(self, edit: Edit, which: object, value: object) -> None:
        for material in map(self.getMaterial, range(self.getMaterialCount())):
            material._state = edit(material._state, which, value)
