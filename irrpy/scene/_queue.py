"""The middle of a frame: deciding what is drawn in each pass, and drawing it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Bytes, Doubles
from irrpy.scene import _enums as enums, _layout as layout
from irrpy.scene._batching import Batched
from irrpy.scene._claims import Claims
from irrpy.scene._kernels import cull
from irrpy.scene._sorting import Sorting
from irrpy.scene._store import NodeStore
from irrpy.scene._visiting import Visits
from irrpy.video._driver import IVideoDriver
from irrpy.video._light import SLight
from irrpy.video.backends._state import MAX_LIGHTS, Environment, Xyz

if TYPE_CHECKING:
    from irrpy.scene._light_manager import ILightManager
    from irrpy.scene._node import ISceneNode
    from irrpy.scene.shadows._maps import ShadowMaps

EVERYWHERE = np.zeros((6, 4))  # Planes that nothing is outside of.
USUAL_SHADOW_COLOR = 0x96000000


def frustum_planes(environment: Environment) -> Doubles:
    """Return the planes around what an environment's camera sees."""
    planes = np.empty((6, 4))
    cull.frustum(environment.view, environment.projection, planes)
    return planes


def is_culled(node: ISceneNode, planes: Doubles) -> bool:
    """Return whether a node is out of view. One that never said how large it is, is not."""
    box = node._culling_box() if node._culling else None
    if box is None:
        return False
    return cull.is_outside(planes, np.array(node._store.world_of(node._row)), np.array(box))


class Queue:
    """The nodes that Python draws in one frame, by pass, beside those that the kernels batch."""

    claims: Claims | None = None  # While the scene is drawn for picking.
    light_manager: ILightManager | None = None
    extra_lights: Sequence[SLight] = ()
    shadow_color = USUAL_SHADOW_COLOR

    def __init__(self, store: NodeStore, driver: IVideoDriver, planes: Doubles, eye: Xyz) -> None:
        self._store, self._driver, self._planes, self._eye = store, driver, planes, eye
        self._passes: dict[int, dict[int, ISceneNode]] = {}
        self._asked: ISceneNode | None = None
        self._unadmitted: set[int] = set()  # The rows of asked nodes that have not called their base.
        self._parentless: set[int] = set()  # By id(): queued from outside the graph, so not removed since.
        self.current_pass = enums.ESNRP_NONE
        self._maps: ShadowMaps | None = None

    def register(self, node: ISceneNode, which: enums.E_SCENE_NODE_RENDER_PASS) -> bool:
        """Queue a node, once however often it is asked for, unless it is out of view."""
        if which == enums.ESNRP_AUTOMATIC:
            transparent = any(node.getMaterial(i).isTransparent() for i in range(node.getMaterialCount()))
            which = enums.ESNRP_TRANSPARENT if transparent else enums.ESNRP_SOLID
        if self._maps:
            self._maps.note(node, which)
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
        else:
            self._admit_by_hand(node)

    def draw(self, visits: Visits, batching: bool) -> None:
        """Ask the nodes that register themselves to do so, then draw every pass."""
        store = self._store
        if store.traits_in_use & layout.MAPS_SHADOWS and self.claims is None:
            from irrpy.scene.shadows._maps import ShadowMaps

            self._maps = ShadowMaps(store, self._driver, self._eye, batching)
        if store.traits_in_use & layout.PYTHON_REGISTERS:
            for node in visits.nodes(self._unadmitted):
                if node._children:
                    self._unadmitted.add(node._row)
                self._asked = node
                node.OnRegisterSceneNode()
            self._asked = None
        store.update()
        state = self._states()
        sorting = Sorting(
            store, self._driver._renderer.environment, self._eye, self._planes is not EVERYWHERE
        )
        if self._driver._occlusion.watches:
            state = self._without_occluded(state)
        receiving = self._maps.set_aside(state, self._planes, sorting) if self._maps else state
        batched = Batched(store, self._driver, receiving, self._planes, sorting, self.claims)
        try:
            self._draw_passes(state, batched, sorting, batching)
        finally:
            self.current_pass = enums.ESNRP_NONE

    def _states(self) -> Bytes:
        """Return which rows may be drawn."""
        return self._store.states_without_children_of(self._unadmitted)

    def _without_occluded(self, state: Bytes) -> Bytes:
        """Leave out the nodes that follow their occlusion queries, and of which nothing showed."""
        state = state.copy()
        for node in self._driver._occlusion.hidden():
            if node._culling & enums.EAC_OCC_QUERY and node._store is self._store:
                state[node._row] = layout.HIDDEN
                for queued in self._passes.values():
                    queued.pop(id(node), None)
        return state

    def _admit_by_hand(self, top: ISceneNode) -> None:
        """Queue a subtree in Python, for an override that picks among its children by calling them."""
        waiting = [top]
        while waiting:
            node = waiting.pop()
            if not node._references or not node.isVisible():
                continue
            if node is not top and node._overrides_registration:
                node.OnRegisterSceneNode()
                continue
            for which in node._passes():
                self.register(node, which)
            waiting += reversed(node._children.values())

    def _draw_passes(self, state: Bytes, batched: Batched, sorting: Sorting, batching: bool) -> None:
        # Rows become nodes before any `render()` can free a row and lend it to another.
        lights, manager, maps = self._nearest_lights(state), self.light_manager, self._maps
        batching = batching and not (manager and manager._watches_nodes())
        solids, transparents = ([], []) if batching else batched.nodes()
        if maps and maps.unshadowed:
            more_solids, more_transparents = maps.unshadowed.nodes()
            solids, transparents = [] if batching else solids + more_solids, transparents + more_transparents
        debugged = self._debugged(state) if self._store.traits_in_use & layout.DEBUGGED else None
        if manager:
            lights = manager._choose(lights)
        self._render(enums.ESNRP_CAMERA)
        self._driver.deleteAllDynamicLights()
        self._render(enums.ESNRP_LIGHT, lights)
        for light in self.extra_lights:
            self._driver.addDynamicLight(light)
        if maps:
            self._draw_shadow_maps(maps, lights, sorting)
        self._render(enums.ESNRP_SKY_BOX)

        self._begin(enums.ESNRP_SOLID)
        if batching:
            batched.draw_solids()
            if maps and maps.unshadowed:
                maps.without(maps.unshadowed.draw_solids)
        self._render(enums.ESNRP_SOLID, solids)
        self._draw_stencil_shadows()
        if debugged:
            self._draw_debug_data(debugged)

        own = sorting.far_to_near(self._take(enums.ESNRP_TRANSPARENT))
        if transparents:
            own = sorted(transparents + own, key=lambda entry: entry[1])
        self._begin(enums.ESNRP_TRANSPARENT)
        if batching:
            for node, key in own:
                batched.draw_transparent(up_to=key)
                self._render_one(node)
            batched.draw_transparent()
        else:
            for node, _ in own:
                self._render_one(node)

        self._begin(enums.ESNRP_TRANSPARENT_EFFECT)
        for node, _ in sorting.far_to_near(self._take(enums.ESNRP_TRANSPARENT_EFFECT)):
            self._render_one(node)
        if manager:
            self._begin(enums.ESNRP_NONE)
            manager.OnPostRender()

    def _draw_shadow_maps(self, maps: ShadowMaps, lights: list[ISceneNode], sorting: Sorting) -> None:
        self._begin(enums.ESNRP_NONE)
        self._store.update()
        self.current_pass = enums.ESNRP_SOLID  # Only the casters hear of this, and no hook or override.
        maps.draw(lights, self._states(), sorting)
        self.current_pass = enums.ESNRP_NONE

    def _draw_stencil_shadows(self) -> None:
        darkens = enums.ESNRP_SHADOW in self._passes
        self._render(enums.ESNRP_SHADOW)
        if darkens:
            self._driver.drawStencilShadow(True, *[self.shadow_color] * 4)

    def _begin(self, which: enums.E_SCENE_NODE_RENDER_PASS) -> None:
        manager = self.light_manager if which != self.current_pass else None
        if manager and self.current_pass:
            manager.OnRenderPassPostRender(self.current_pass)
        self.current_pass = which
        self._driver._immediate.begin_scene_pass(which)
        if manager and which:
            manager.OnRenderPassPreRender(which)

    def _render(self, which: enums.E_SCENE_NODE_RENDER_PASS, stock: list[ISceneNode] | None = None) -> None:
        if stock or which in self._passes or self.light_manager:
            self._begin(which)
            for node in [*(stock or ()), *self._passes.pop(which, {}).values()]:
                self._render_one(node)

    def _render_one(self, node: ISceneNode) -> None:
        # An earlier call may have removed it.
        if not node._references or (node._parent is None and id(node) not in self._parentless):
            return
        manager = self.light_manager if self.light_manager and self.current_pass > enums.ESNRP_LIGHT else None
        if manager:
            manager.OnNodePreRender(node)
            if not node._references:
                return
        if self._maps and self.current_pass > enums.ESNRP_LIGHT and not node.isShadowReceiver():
            self._maps.without(node.render)
        else:
            node.render()
        if manager and node._references:
            manager.OnNodePostRender(node)

    def _debugged(self, state: Bytes) -> list[ISceneNode]:
        """Return the nodes that ask for debug data. Its lines belong to no node, so picking has none."""
        rows = self._store.shown_with(layout.DEBUGGED) if self.claims is None else []
        return self._store.nodes([row for row in rows if state[row]])

    def _draw_debug_data(self, nodes: list[ISceneNode]) -> None:
        from irrpy.scene._debugging import draw_debug_data

        if seen := [node for node in nodes if node._is_shown() and not is_culled(node, self._planes)]:
            draw_debug_data(seen, self._driver)

    def _take(self, which: enums.E_SCENE_NODE_RENDER_PASS) -> list[ISceneNode]:
        return [node for node in self._passes.pop(which, {}).values() if node._references]

    def _nearest_lights(self, state: Bytes) -> list[ISceneNode]:
        """Choose among the stock lights and the nodes that were queued as lights."""
        store, traits = self._store, self._store.trait_cells
        shown = store.shown_with(layout.LIGHT)
        rows = [row for row in shown if state[row] and not traits[row] & layout.PYTHON_REGISTERS]
        if len(rows) > MAX_LIGHTS and not self.light_manager:
            rows = [rows[index] for index in self._nearest(store.world[rows, 3::4])]
        lights = store.nodes(rows)
        if queued := self._passes.pop(enums.ESNRP_LIGHT, None):
            joined = {id(light): light for light in lights} | queued
            lights = [light for light in joined.values() if light._references]
        if len(lights) > MAX_LIGHTS and not self.light_manager:
            points = np.array([tuple(light.getAbsolutePosition()) for light in lights])
            lights = [lights[index] for index in self._nearest(points)]
        return lights

    def _nearest(self, points: Doubles) -> list[int]:
        with np.errstate(over="ignore", invalid="ignore"):
            distances = np.linalg.norm(points - self._eye, axis=1)
        return distances.argsort(kind="stable")[:MAX_LIGHTS].tolist()  # type: ignore[no-any-return]
