"""What `getMaterial` of a mesh node returns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._reference import dropped_error
from irrpy.scene._looks import OwnLook
from irrpy.video._material import SMaterial
from irrpy.video._material_state import MaterialState

if TYPE_CHECKING:
    from irrpy.scene.nodes._mesh import IMeshSceneNode


class WornMaterial(SMaterial):
    """The live material of one buffer of a node."""

    __slots__ = ("_index", "_node")

    def __init__(self, node: IMeshSceneNode, index: int) -> None:
        self._node, self._index = node, index

    @property
    def _state(self) -> MaterialState:
        if not self._node._references:
            raise dropped_error(self._node.getDebugName())
        return self._node._shown_materials()[self._index]

    @_state.setter
    def _state(self, state: MaterialState) -> None:
        if not self._node._references:
            raise dropped_error(self._node.getDebugName())
        self._node._set_material(self._index, state)

    def _set_color(self, field: str, argb: int) -> None:
        node, index = self._node, self._index
        look = node._look
        if type(look) is OwnLook and index < len(look.materials) and not node._frame_looks:
            node._recolor(look, index, look.materials[index].with_field(field, argb))
        else:
            super()._set_color(field, argb)
