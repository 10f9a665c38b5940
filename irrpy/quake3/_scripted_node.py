"""What the nodes that run shader scripts share."""

from typing import Any

from irrpy.core._arrays import Floats
from irrpy.core._checks import as_index
from irrpy.core._reference import live
from irrpy.io._attributes import Attribute, declare
from irrpy.scene._enums import E_SCENE_NODE_RENDER_PASS, ESNRP_SOLID, ESNRP_TRANSPARENT
from irrpy.scene._layout import PYTHON_REGISTERS
from irrpy.scene._node import ISceneNode
from irrpy.video._material import LiveMaterial, SMaterial, material_of
from irrpy.video._material_state import DEFAULT_MATERIAL, MaterialState
from irrpy.video._renderer import instance
from irrpy.video.backends._state import Environment

_UNLIT = DEFAULT_MATERIAL._replace(lighting=False)


def placement(node: ISceneNode) -> Floats:
    """Return the instance that draws at a node."""
    return instance(node.getAbsoluteTransformation()._m, DEFAULT_MATERIAL.colors)


def needed(fixed: dict[str, object], name: str) -> Any:
    """Return a read-only attribute without which a node cannot be made."""
    if fixed.get(name) is None:
        raise ValueError(f"this node is part of a Quake III level, and cannot be made without its {name}")
    return fixed[name]


class ScriptedNode(ISceneNode):
    """A node whose looks come from scripts, which run by the scene's clock."""

    _stock_traits = ISceneNode._stock_traits | PYTHON_REGISTERS
    _draws = _has_box = True
    _material = _UNLIT
    _can_cast = False  # Its shadows are in its lightmaps, and its sky would shut the sun out.
    _attributes = declare(
        Attribute(
            material_of(_UNLIT),
            get=lambda node: material_of(node._material),
            set=lambda node, material: node._set_material(material._state),
            name="material",
        )
    )

    def getMaterialCount(self) -> int:
        """Return 1."""
        return 1

    def getMaterial(self, num: int) -> SMaterial:
        """Return a live material of which only `Wireframe` and `PointCloud` count. Scripts say the rest."""
        as_index(num, 1, "material")
        return LiveMaterial(lambda: live(self, ScriptedNode, "node")._material, self._set_material)

    def _set_material(self, material: MaterialState) -> None:
        live(self, ScriptedNode, "node")._material = material
        self._restyle()

    def _restyle(self) -> None:
        """Make the painters anew."""

    def _environment(self) -> Environment:
        environment = self._manager.getVideoDriver()._renderer.environment
        return environment._replace(seconds=self._manager.getClock().getTime() / 1000)

    def _passes_now(self) -> tuple[E_SCENE_NODE_RENDER_PASS, ...]:
        """Return the current pass, or outside the two that draw surfaces, both."""
        current, both = self._manager.getSceneNodeRenderPass(), (ESNRP_SOLID, ESNRP_TRANSPARENT)
        return (current,) if current in both else both
