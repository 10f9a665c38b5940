"""The base of stock nodes that have materials but no mesh."""

from collections.abc import Iterable

from irrpy.core._checks import as_index
from irrpy.core._reference import live
from irrpy.io._attributes import Attribute
from irrpy.scene._enums import E_SCENE_NODE_RENDER_PASS, ESNRP_SOLID, ESNRP_TRANSPARENT
from irrpy.scene._layout import PYTHON_REGISTERS, VISIBLE
from irrpy.scene._looks import Materials
from irrpy.scene._node import ISceneNode
from irrpy.video._material import LiveMaterial, SMaterial, material_of
from irrpy.video._material_state import MaterialState


def materials_attribute(defaults: Materials) -> Attribute[list[SMaterial]]:
    """Declare the materials of a class whose nodes start with `defaults`."""

    def wear(node: ISceneNode, materials: list[SMaterial]) -> None:
        for index, material in enumerate(materials[: node.getMaterialCount()]):
            node.getMaterial(index)._state = material._state

    return Attribute(
        list(map(material_of, defaults)),
        list[SMaterial],
        get=lambda node: [SMaterial(node.getMaterial(at)) for at in range(node.getMaterialCount())],
        set=wear,
        name="materials",
    )


class DressedSceneNode(ISceneNode):
    """A node that Python draws, with a fixed number of materials."""

    _stock_traits = VISIBLE | PYTHON_REGISTERS
    _draws = _has_box = True
    _materials: Materials

    def getMaterialCount(self) -> int:
        return len(self._materials)

    def getMaterial(self, num: int) -> SMaterial:
        index = as_index(num, len(self._materials), "material")
        return LiveMaterial(
            lambda: live(self, DressedSceneNode, "node")._materials[index],
            lambda material: live(self, DressedSceneNode, "node")._set_material(index, material),
        )

    def _set_material(self, index: int, material: MaterialState) -> None:
        self._materials = (*self._materials[:index], material, *self._materials[index + 1 :])

    def _passes(self) -> Iterable[E_SCENE_NODE_RENDER_PASS]:
        for material in self._materials:
            if material.is_transparent:
                return (ESNRP_TRANSPARENT,)
        return (ESNRP_SOLID,)
