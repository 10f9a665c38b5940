"""The middle of a frame: drawing each pass in its turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from irrpy.core._arrays import Bytes, Doubles
from irrpy.scene import _enums as enums, _layout as layout
from irrpy.scene._batching import Batched
from irrpy.scene._claims import Claims
from irrpy.scene._culling import EVERYWHERE, is_culled
from irrpy.scene._light_choice import chosen_lights
from irrpy.scene._queue import Queue
from irrpy.scene._sorting import Sorting
from irrpy.scene._store import NodeStore
from irrpy.scene._visiting import Visits
from irrpy.video._driver import IVideoDriver
from irrpy.video._light import SLight
from irrpy.video.backends._state import Xyz

if TYPE_CHECKING:
    from irrpy.scene._light_manager import ILightManager
    from irrpy.scene._node import ISceneNode
    from irrpy.scene.shadows._maps import ShadowMaps

USUAL_SHADOW_COLOR = 0x96000000


class Passes:
    """One picture of a scene: runs of batched instances, and the queue's nodes in their places among them."""

    claims: Claims | None = None  # While the scene is drawn for picking.
    light_manager: ILightManager | None = None
    extra_lights: Sequence[SLight] = ()
    shadow_color = USUAL_SHADOW_COLOR

    def __init__(self, store: NodeStore, driver: IVideoDriver, planes: Doubles, eye: Xyz) -> None:
        self._store, self._driver, self._planes, self._eye = store, driver, planes, eye
        self.queue = Queue(store, planes)
        self.current_pass = enums.ESNRP_NONE
        self._maps: ShadowMaps | None = None

    def draw(self, visits: Visits, batching: bool) -> None:
        """Ask the nodes that register themselves to do so, then draw every pass."""
        store = self._store
        if store.traits_in_use & layout.MAPS_SHADOWS and self.claims is None:
            from irrpy.scene.shadows._maps import ShadowMaps

            self._maps = self.queue.maps = ShadowMaps(store, self._driver, self._eye, batching)
        if store.traits_in_use & layout.PYTHON_REGISTERS:
            self.queue.gather(visits)
        store.update()
        state = self._states()
        sorting = Sorting(
            store, self._driver._renderer.environment, self._eye, self._planes is not EVERYWHERE
        )
        if self._driver._occlusion.watches:
            state = self._without_occluded(state)
        receiving = self._maps.set_aside(state, self._planes, sorting) if self._maps else state
        batched = Batched(store, self._driver, receiving, self._planes, sorting, self.claims)
        gatherer = self._driver._immediate.gatherer
        gathered, gatherer.is_enabled = gatherer.is_enabled, batching
        try:
            self._draw_passes(state, batched, sorting, batching)
        finally:
            self.current_pass, gatherer.is_enabled = enums.ESNRP_NONE, gathered

    def _states(self) -> Bytes:
        """Return which rows may be drawn."""
        return self.queue.states()

    def _without_occluded(self, state: Bytes) -> Bytes:
        """Leave out the nodes that follow their occlusion queries, and of which nothing showed."""
        state = state.copy()
        for node in self._driver._occlusion.hidden():
            if node._culling & enums.EAC_OCC_QUERY and node._store is self._store:
                state[node._row] = layout.HIDDEN
                self.queue.withdraw(node)
        return state

    def _draw_passes(self, state: Bytes, batched: Batched, sorting: Sorting, batching: bool) -> None:
        # Rows become nodes before any `render()` can free a row and lend it to another.
        queue, manager, maps = self.queue, self.light_manager, self._maps
        lights = chosen_lights(
            self._store, state, queue.take(enums.ESNRP_LIGHT), None if manager else self._eye
        )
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

        own = sorting.far_to_near(queue.take(enums.ESNRP_TRANSPARENT))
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
        for node, _ in sorting.far_to_near(queue.take(enums.ESNRP_TRANSPARENT_EFFECT)):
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
        darkens = self.queue.has(enums.ESNRP_SHADOW)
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
        if stock or self.queue.has(which) or self.light_manager:
            self._begin(which)
            for node in [*(stock or ()), *self.queue.take(which)]:
                self._render_one(node)

    def _render_one(self, node: ISceneNode) -> None:
        if self.queue.has_lost(node):  # To an earlier call.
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
