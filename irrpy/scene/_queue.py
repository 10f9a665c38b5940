"""The nodes that register for a frame, by pass."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.core._arrays import Bytes, Doubles
from irrpy.scene import _enums as enums
from irrpy.scene._culling import is_culled
from irrpy.scene._store import NodeStore
from irrpy.scene._visiting import Visits

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode
    from irrpy.scene.shadows._maps import ShadowMaps


class Queue:
    """The nodes that Python draws in one frame, beside those that the kernels batch."""

    maps: ShadowMaps | None = None  # They hear of every node, in view or not.

    def __init__(self, store: NodeStore, planes: Doubles) -> None:
        self._store, self._planes = store, planes
        self._passes: dict[int, dict[int, ISceneNode]] = {}
        self._asked: ISceneNode | None = None
        self._asked_by_hand: ISceneNode | None = None  # Until it calls its base.
        self._unadmitted: set[int] = set()  # The rows of asked nodes that have not called their base.
        self._parentless: set[int] = set()  # By id(): queued from outside the graph, so not removed since.

    def gather(self, visits: Visits) -> None:
        """Ask the nodes that register themselves to do so."""
        for node in visits.nodes(self._unadmitted):
            if node._children:
                self._unadmitted.add(node._row)
            self._asked = node
            node.OnRegisterSceneNode()
        self._asked = None

    def register(self, node: ISceneNode, which: enums.E_SCENE_NODE_RENDER_PASS) -> bool:
        """Queue a node, once however often it is asked for, unless it is out of view."""
        if which == enums.ESNRP_AUTOMATIC:
            which = enums.ESNRP_SOLID
            for index in range(node.getMaterialCount()):
                if node.getMaterial(index).isTransparent():
                    which = enums.ESNRP_TRANSPARENT
                    break
        if self.maps:
            self.maps.note(node, which)
        if which == enums.ESNRP_NONE or (which >= enums.ESNRP_SOLID and is_culled(node, self._planes)):
            return False
        self._passes.setdefault(which, {})[id(node)] = node
        if node._parent is None:
            self._parentless.add(id(node))
        return True

    def admit(self, node: ISceneNode) -> None:
        """Let a node and its children into the frame, as the base `OnRegisterSceneNode` does."""
        if node is self._asked:
            self._unadmitted.discard(node._row)
            for which in node._passes():
                self.register(node, which)
        elif node is self._asked_by_hand:
            self._asked_by_hand = None
        else:
            self._admit_by_hand(node)

    def states(self) -> Bytes:
        """Return which rows may be drawn."""
        return self._store.states_without_children_of(self._unadmitted)

    def has(self, which: enums.E_SCENE_NODE_RENDER_PASS) -> bool:
        return which in self._passes

    def take(self, which: enums.E_SCENE_NODE_RENDER_PASS) -> list[ISceneNode]:
        return [node for node in self._passes.pop(which, {}).values() if node._references]

    def withdraw(self, node: ISceneNode) -> None:
        for queued in self._passes.values():
            queued.pop(id(node), None)

    def has_lost(self, node: ISceneNode) -> bool:
        """Return whether a node has been removed since it was queued."""
        return not node._references or (node._parent is None and id(node) not in self._parentless)

    def _admit_by_hand(self, top: ISceneNode) -> None:
        """Queue a subtree in Python, for an override that picks among its children by calling them."""
        waiting = [top]
        while waiting:
            node = waiting.pop()
            if not node._references or not node.isVisible():
                continue
            if node is not top and node._overrides_registration:
                outer, self._asked_by_hand = self._asked_by_hand, node
                node.OnRegisterSceneNode()
                is_admitted, self._asked_by_hand = self._asked_by_hand is not node, outer
                if not (is_admitted and node._references):
                    continue
            for which in node._passes():
                self.register(node, which)
            waiting += reversed(node._children.values())
