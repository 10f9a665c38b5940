"""Drawing a scene again, to learn which node shows at each pixel."""

from __future__ import annotations

import copy
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Bytes, Doubles, Ints
from irrpy.core._cells import IDENTITY, multiply, with_cells
from irrpy.scene import _enums as enums, _layout as layout
from irrpy.scene._claims import Claims
from irrpy.scene._culling import frustum_planes
from irrpy.scene._passes import Passes
from irrpy.video._driver import IVideoDriver
from irrpy.video.backends._ids import IdMap
from irrpy.video.backends._protocol import Area
from irrpy.video.backends._state import Environment

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode

_MARGIN = 8  # Pixels by which a thick line or a round figure may reach past its node's box.


class IdPasses(Passes):
    """Draws neither sky nor shadows, and notes whose each draw is."""

    claims: Claims

    def _render_one(self, node: ISceneNode) -> None:
        if self.current_pass not in (enums.ESNRP_SKY_BOX, enums.ESNRP_SHADOW):
            with self.claims.for_node(node):
                super()._render_one(node)


class MaskPasses(IdPasses):
    """Draws only some nodes, and those below them."""

    tops: Ints

    def _states(self) -> Bytes:
        store, state = self._store, super()._states()
        self._chosen = store.states_without_children_of(set(self.tops.tolist())) != store.state
        self._chosen[self.tops] = True
        return np.where(self._chosen | (store.traits & layout.LIGHT > 0), state, np.uint8(layout.HIDDEN))

    def _render_one(self, node: ISceneNode) -> None:
        if self.current_pass <= enums.ESNRP_LIGHT or self._chosen[node._row : node._row + 1].any():
            super()._render_one(node)


@contextmanager
def drawing_ids(driver: IVideoDriver, area: Area) -> Iterator[IdMap]:
    """Direct draws to part of a clear `IdMap`, which stands in for the target. Then put the driver back."""
    renderer, immediate, lighting = driver._renderer, driver._immediate, driver._lighting
    renderer.flush()
    if renderer.ids is None or renderer.ids.size != renderer.target_size:
        renderer.ids = IdMap(renderer.target_size)
    ids, target, viewport = renderer.ids, renderer.target, renderer.viewport
    if ids is target:
        raise RuntimeError("a node cannot pick by pixel while it is being drawn for picking")
    ids.area, ids.last = area, 0
    before = renderer.environment, renderer.statistics, immediate.material, immediate.world
    lights, renderer.statistics = copy.copy(vars(lighting)), copy.deepcopy(renderer.statistics)
    lighting.lights = list(lighting.lights)
    renderer.begin_pass(ids, viewport, 0, True)
    try:
        yield ids
    finally:
        renderer.begin_pass(target, viewport)
        renderer.environment, renderer.statistics, immediate.material, immediate.world = before
        vars(lighting).update(lights)


def planes_around(area: Area, viewport: Area, environment: Environment) -> Doubles:
    """Return the planes around what can show in an area. It and the viewport are in the target's pixels."""
    (left, top, right, bottom), (x0, y0, x1, y1) = area, viewport
    left, top = max(left - _MARGIN, x0), max(top - _MARGIN, y0)
    right, bottom = min(right + _MARGIN, x1), min(bottom + _MARGIN, y1)
    width, height = max(right - left, 1), max(bottom - top, 1)
    shift = (x0 + x1 - left - right) / width, (top + bottom - y0 - y1) / height
    zoom = with_cells(IDENTITY, {0: (x1 - x0) / width, 5: (y1 - y0) / height, 12: shift[0], 13: shift[1]})
    return frustum_planes(environment._replace(projection=multiply(zoom, environment.projection)))
