"""A frame's shadow maps: the scene's solids, drawn once more for each view of each light."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Bytes, Doubles
from irrpy.core._matrix4 import IDENTITY
from irrpy.scene._batching import Batched
from irrpy.scene._culling import frustum_planes, is_culled
from irrpy.scene._enums import E_SCENE_NODE_RENDER_PASS, ESNRP_SHADOW, ESNRP_SOLID
from irrpy.scene._layout import CASTS_NO_SHADOW, HIDDEN, TAKES_NO_SHADOW
from irrpy.scene._sorting import Sorting
from irrpy.scene._store import NodeStore
from irrpy.scene.nodes._light import ILightSceneNode
from irrpy.scene.shadows._atlas import MOST_COLUMNS, Request, Square, lay_out
from irrpy.scene.shadows._boxes import within, world_boxes
from irrpy.scene.shadows._lenses import depth_range, fit
from irrpy.video._casting import casting_into
from irrpy.video._driver import IVideoDriver
from irrpy.video._material_state import DEFAULT_MATERIAL
from irrpy.video.backends._shadows import MAX_SHADOW_MAPS, DepthAtlas
from irrpy.video.backends._state import Xyz

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode


class ShadowMaps:
    """What the passes do more while any light has a shadow map."""

    unshadowed: Batched | None = None  # The batched nodes in view that receive no shadow.

    def __init__(self, store: NodeStore, driver: IVideoDriver, eye: Xyz, batching: bool) -> None:
        self._store, self._driver, self._eye, self._batching = store, driver, eye, batching
        # By id(): the nodes that Python draws, whether they are in view or not.
        self._nodes: dict[int, ISceneNode] = {}
        self._casters: dict[int, ISceneNode] = {}

    def note(self, node: ISceneNode, which: E_SCENE_NODE_RENDER_PASS) -> None:
        """Hear of a node that registers for a pass."""
        if which >= ESNRP_SOLID and which != ESNRP_SHADOW:
            self._nodes[id(node)] = node
        if which == ESNRP_SOLID and node._can_cast and node.isShadowCaster():
            self._casters[id(node)] = node

    def set_aside(self, state: Bytes, planes: Doubles, sorting: Sorting) -> Bytes:
        """Put the rows that receive no shadow in `unshadowed`, and return the states without them."""
        if not self._store.traits_in_use & TAKES_NO_SHADOW:
            return state
        receiving: Bytes = state * (self._store.traits & TAKES_NO_SHADOW == 0)
        self.unshadowed = Batched(self._store, self._driver, state - receiving, planes, sorting)
        return receiving

    def without(self, draw: Callable[[], None]) -> None:
        """Draw something as if there were no maps."""
        lighting = self._driver._lighting
        shadows = lighting.shadows
        lighting.set_shadows(None)
        try:
            draw()
        finally:
            lighting.set_shadows(shadows)

    def draw(self, lights: list[ISceneNode], state: Bytes, sorting: Sorting) -> None:
        """Draw the maps of the lights that ask, and hand them to the driver."""
        state = state[: self._store.count]
        with np.errstate(all="ignore"):
            requests = self._requests(lights, state)
        if requests:
            shadows, squares = lay_out(requests)
            self._cast(shadows.atlas, squares, state, sorting)
            self._driver._lighting.set_shadows(shadows)

    def _requests(self, lights: list[ISceneNode], state: Bytes) -> list[Request]:
        driver, camera = self._driver, self._driver._renderer.environment
        stock = (node for node in lights if isinstance(node, ILightSceneNode) and node._references)
        mapped = [(node, index) for node in stock if (index := node._mapped_index()) is not None]
        if not mapped or not np.isfinite(camera.view + camera.projection).all():
            return []
        self._store.looks.update()
        nodes = [node for node in self._nodes.values() if node._references]
        all_around = np.array([*self._eye, *[depth_range(camera)[1]] * 3])
        boxes = world_boxes(self._store, state != HIDDEN, nodes, all_around)
        seen, requests = within(boxes, frustum_planes(camera)), []
        for node, index in mapped[:MAX_SHADOW_MAPS] if len(seen) else ():
            side = min(node._map_size, driver._renderer.backend.capabilities.max_texture_size // MOST_COLUMNS)
            fitted = fit(driver._lighting.lights[index], side, node._map_softness, camera, boxes, seen)
            if fitted.lenses and np.isfinite(fitted.lenses).all():
                requests.append(Request(node, index, side, fitted))
        return requests

    def _cast(self, atlas: DepthAtlas, squares: list[Square], state: Bytes, sorting: Sorting) -> None:
        store, driver, views = self._store, self._driver, []
        spans = store.looks.spans[store.look[: len(state)]]
        state = state * (store.traits[: len(state)] & CASTS_NO_SHADOW == 0) * (spans[:, 0] < spans[:, 1])
        for lens, square in squares:  # All is read from the store before any render() can change it.
            planes = frustum_planes(lens)
            batched = Batched(store, driver, state, planes, sorting)
            views.append((lens, square, planes, batched, [] if self._batching else batched.nodes()[0]))
        with casting_into(driver._renderer, atlas) as look_through:
            for lens, square, planes, batched, unbatched in views:
                look_through(lens, square)
                if self._batching:
                    batched.draw_solids()
                for node in [*unbatched, *self._casters.values()]:
                    if node._references and not is_culled(node, planes):
                        node.render()
                        look_through(lens, square)  # It may have changed either.
        driver._immediate.world, driver._immediate.material = IDENTITY, DEFAULT_MATERIAL
