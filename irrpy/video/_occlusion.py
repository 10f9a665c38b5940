"""The occlusion queries of a driver."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from irrpy.video._immediate import Immediate
from irrpy.video._material_enums import ECP_NONE
from irrpy.video._material_state import MaterialState
from irrpy.video._renderer import Renderer
from irrpy.video.backends._resources import Query

if TYPE_CHECKING:
    from irrpy.scene._mesh import IMesh
    from irrpy.scene._node import ISceneNode

UNKNOWN = 0xFFFFFFFF

_UNSEEN = MaterialState(lighting=False, color_mask=ECP_NONE, depth_write=False)


@dataclass
class Watch:
    """A node's query, and its last answer."""

    node: ISceneNode
    mesh: IMesh
    query: Query = field(default_factory=Query)
    pixels: int = UNKNOWN
    is_pending: bool = False


class Occlusion:
    """Runs queries, and holds a reference to the node and the mesh of each."""

    def __init__(self, renderer: Renderer, immediate: Immediate) -> None:
        self._renderer, self._immediate = renderer, immediate
        self.watches: dict[int, Watch] = {}  # By the id() of the node.

    def add(self, node: ISceneNode, mesh: IMesh) -> None:
        node.grab()
        mesh.grab()
        self.remove(node)
        self.watches[id(node)] = Watch(node, mesh)

    def remove(self, node: ISceneNode) -> None:
        if watch := self.watches.pop(id(node), None):
            watch.query.release()
            for held in (watch.mesh, node):
                if held._references:
                    held.drop()

    def clear(self) -> None:
        for watch in list(self.watches.values()):
            self.remove(watch.node)

    def alive(self) -> list[Watch]:
        """Return the watches, after ending those of nodes that nothing else holds."""
        for watch in list(self.watches.values()):
            if watch.node._references <= 1 or not watch.mesh._references:
                self.remove(watch.node)
        return list(self.watches.values())

    def run(self, watch: Watch, visible: bool) -> None:
        immediate, renderer = self._immediate, self._renderer
        before = immediate.material, immediate.world
        immediate.world = watch.node.getAbsoluteTransformation()._m
        renderer.count_into(watch.query)
        try:
            for buffer, own in watch.mesh._dressed_in(()):
                unseen = _UNSEEN._replace(cull_back=own.cull_back, cull_front=own.cull_front)
                immediate.material = own if visible else unseen
                immediate.draw(buffer._geometry, buffer._primitive)
        finally:
            renderer.count_into(None)
            immediate.material, immediate.world = before
        watch.is_pending = True

    def update(self, watch: Watch, wait: bool) -> None:
        if watch.is_pending and (pixels := self._renderer.backend.counted(watch.query, wait)) is not None:
            watch.pixels, watch.is_pending = pixels, False

    def update_all(self, wait: bool) -> None:
        for watch in self.alive():
            self.update(watch, wait)

    def hidden(self) -> list[ISceneNode]:
        """Return the nodes of which no pixel showed."""
        return [watch.node for watch in self.watches.values() if not watch.pixels and watch.node._references]
