"""The middle of a frame: deciding what is drawn in each pass, and drawing it."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Bytes, Doubles
from irrpy.core._coerce import as_box
from irrpy.scene import _enums as enums, _layout as layout
from irrpy.scene._batching import Batched
from irrpy.scene._kernels import cull
from irrpy.scene._looks import centre_and_half_size
from irrpy.scene._store import NodeStore
from irrpy.scene._visiting import Visits
from irrpy.video._driver import IVideoDriver
from irrpy.video.backends._state import MAX_LIGHTS, Environment, Xyz

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode

EVERYWHERE = np.zeros((6, 4))  # Planes that nothing is outside of.


def frustum_planes(environment: Environment) -> Doubles:
    """Return the planes around what an environment's camera sees."""
    planes = np.empty((6, 4))
    cull.frustum(environment.view, environment.projection, planes)
    return planes


def is_culled(node: ISceneNode, planes: Doubles) -> bool:
    """Return whether a node is out of view. One that never said how large it is, is not."""
    if not node._culling or not node._has_box:
        return False
    box = centre_and_half_size(as_box(node.getBoundingBox(), "what getBoundingBox returns"))
    return cull.is_outside(planes, np.array(node._store.world_of(node._row)), np.array(box))


class Queue:
    """The nodes that Python draws in one frame, by pass, beside those that the kernels batch."""

    def __init__(self, store: NodeStore, driver: IVideoDriver, planes: Doubles, eye: Xyz) -> None:
        self._store, self._driver, self._planes, self._eye = store, driver, planes, eye
        self._passes: dict[int, dict[int, ISceneNode]] = {}
        self._unadmitted: set[int] = set()
        self.current_pass = enums.ESNRP_NONE

    def register(self, node: ISceneNode, which: enums.E_SCENE_NODE_RENDER_PASS) -> bool:
        """Queue a node, once however often it is asked for, unless it is out of view."""
        if which == enums.ESNRP_AUTOMATIC:
            transparent = any(node.getMaterial(i).isTransparent() for i in range(node.getMaterialCount()))
            which = enums.ESNRP_TRANSPARENT if transparent else enums.ESNRP_SOLID
        if which == enums.ESNRP_NONE or (which >= enums.ESNRP_SOLID and is_culled(node, self._planes)):
            return False
        self._passes.setdefault(which, {})[id(node)] = node
        return True

    def admit_children_of(self, node: ISceneNode) -> None:
        self._unadmitted.discard(node._row)

    def draw(self, visits: Visits, batching: bool) -> None:
        """Ask the nodes that register themselves to do so, then draw every pass."""
        store = self._store
        if store.traits_in_use & layout.PYTHON_REGISTERS:
            for node in visits.nodes(self._unadmitted):
                if node._children:
                    self._unadmitted.add(node._row)
                node.OnRegisterSceneNode()
        store.update()
        state = store.states_without_children_of(self._unadmitted)
        batched = Batched(store, self._driver, state, self._planes, self._eye)
        try:
            self._draw_passes(state, batched, batching)
        finally:
            self.current_pass = enums.ESNRP_NONE

    def _draw_passes(self, state: Bytes, batched: Batched, batching: bool) -> None:
        lights = self._nearest_lights(state)
        self._render(enums.ESNRP_CAMERA)
        self._driver.deleteAllDynamicLights()
        self._render(enums.ESNRP_LIGHT, lights)
        self._render(enums.ESNRP_SKY_BOX)

        if batching:
            batched.draw_solids()
        self._render(enums.ESNRP_SOLID, [] if batching else self._store.nodes(batched.solid_rows().tolist()))
        self._render(enums.ESNRP_SHADOW)

        own = self._far_to_near(enums.ESNRP_TRANSPARENT)
        self.current_pass = enums.ESNRP_TRANSPARENT
        if batching:
            for node, distance in own:
                batched.draw_transparent(beyond=distance)
                self._render_one(node)
            batched.draw_transparent()
        else:
            found = zip(
                map(self._store.node, batched.transparent_rows.tolist()), batched.distances, strict=True
            )
            stock = [(node, distance) for node, distance in found if node is not None]
            for node, _ in sorted(stock + own, key=lambda entry: -entry[1]):
                self._render_one(node)

        self.current_pass = enums.ESNRP_TRANSPARENT_EFFECT
        for node, _ in self._far_to_near(enums.ESNRP_TRANSPARENT_EFFECT):
            self._render_one(node)

    def _render(self, which: enums.E_SCENE_NODE_RENDER_PASS, stock: list[ISceneNode] | None = None) -> None:
        if stock or which in self._passes:
            self.current_pass = which
            for node in [*(stock or ()), *self._passes.pop(which, {}).values()]:
                self._render_one(node)

    def _render_one(self, node: ISceneNode) -> None:
        if node._references and node._parent is not None:  # An earlier call may have removed it.
            node.render()

    def _far_to_near(self, which: enums.E_SCENE_NODE_RENDER_PASS) -> list[tuple[ISceneNode, float]]:
        """Return a pass's nodes with their distances: those of their boxes' centres, not their origins."""
        nodes = [node for node in self._passes.pop(which, {}).values() if node._references]
        distances = (math.dist(node.getTransformedBoundingBox().getCenter(), self._eye) for node in nodes)
        return sorted(zip(nodes, distances, strict=True), key=lambda entry: -entry[1])

    def _nearest_lights(self, state: Bytes) -> list[ISceneNode]:
        store = self._store
        rows = [row for row in store.shown_with(layout.LIGHT) if state[row]]
        if len(rows) > MAX_LIGHTS:
            distances = np.linalg.norm(store.world[rows, 3::4] - self._eye, axis=1)
            rows = [rows[index] for index in distances.argsort(kind="stable")[:MAX_LIGHTS]]
        return store.nodes(rows)
