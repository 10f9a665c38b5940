"""`ILightManager`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._reference import IReferenceCounted
from irrpy.scene._enums import E_SCENE_NODE_RENDER_PASS
from irrpy.scene._node._family import as_node

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode


class ILightManager(IReferenceCounted):
    """Chooses the lights of a frame, a pass or a node, in place of the eight nearest the camera.

    Override what you need. While a hook for nodes is overridden, nodes are drawn one by one.
    """

    def OnPreRender(self, lightList: list[ISceneNode]) -> None:
        """Called with every visible light. The driver gets what is left in the list, in its order."""

    def OnPostRender(self) -> None:
        """Called when the scene has been drawn."""

    def OnRenderPassPreRender(self, renderPass: E_SCENE_NODE_RENDER_PASS) -> None:
        """Called before each pass."""

    def OnRenderPassPostRender(self, renderPass: E_SCENE_NODE_RENDER_PASS) -> None:
        """Called after each pass."""

    def OnNodePreRender(self, node: ISceneNode) -> None:
        """Called before a node is drawn. Switch lights with their `setVisible`, or `driver.turnLightOn`."""

    def OnNodePostRender(self, node: ISceneNode) -> None:
        """Called after a node is drawn."""

    def _choose(self, lights: list[ISceneNode]) -> list[ISceneNode]:
        self.OnPreRender(lights)
        return [as_node(light, "what OnPreRender leaves in lightList") for light in lights]

    def _watches_nodes(self) -> bool:
        return any(
            getattr(getattr(self, name), "__func__", None) is not getattr(ILightManager, name)
            for name in ("OnNodePreRender", "OnNodePostRender")
        )
