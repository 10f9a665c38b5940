"""Drawing a frame's shadow maps: the scene's solids once more for each view of each light."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Bytes, Doubles
from irrpy.core._matrix4 import IDENTITY
from irrpy.scene._batching import Batched
from irrpy.scene._layout import CASTS_NO_SHADOW, HIDDEN
from irrpy.scene._queue import frustum_planes, is_culled
from irrpy.scene._sorting import Sorting
from irrpy.scene._store import NodeStore
from irrpy.scene.nodes._light import ILightSceneNode
from irrpy.scene.shadows._boxes import within, world_boxes
from irrpy.scene.shadows._lenses import Fit, depth_range, fit
from irrpy.video._casting import casting_into
from irrpy.video._driver import IVideoDriver
from irrpy.video._material_state import DEFAULT_MATERIAL
from irrpy.video.backends._protocol import Area
from irrpy.video.backends._shadows import (
    MAX_SHADOW_MAPS,
    MAX_VIEWS,
    DepthAtlas,
    ShadowMap,
    Shadows,
    ShadowView,
)
from irrpy.video.backends._state import Cells, Environment, Xyz

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode

_MOST_COLUMNS = math.ceil(math.sqrt(MAX_SHADOW_MAPS * MAX_VIEWS))


class ShadowMaps:
    """One frame's maps. `state` says which rows are shown."""

    def __init__(self, store: NodeStore, driver: IVideoDriver, state: Bytes, sorting: Sorting) -> None:
        self._store, self._driver, self._state, self._sorting = store, driver, state, sorting
        self._squares: list[tuple[Environment, Area]] = []

    def draw(
        self,
        lights: list[ISceneNode],
        solids: list[ISceneNode],
        others: list[ISceneNode],
        eye: Xyz,
        batching: bool,
    ) -> None:
        """Draw the maps of some lights, and hand them to the driver.

        `solids` and `others` are all the nodes that Python draws, whether they are in view or not.
        """
        mapped = [
            (node, index)
            for node in lights
            if isinstance(node, ILightSceneNode)
            and node._references
            and (index := node._mapped_index()) is not None
        ][:MAX_SHADOW_MAPS]
        with np.errstate(all="ignore"):
            fits = self._fit(mapped, solids + others, eye) if mapped else []
        if not fits:
            return
        maps, size = self._lay_out(fits)
        atlas = _atlas_for([node for node, _ in mapped], size)
        self._cast(atlas, [node for node in solids if node._can_cast and node.isShadowCaster()], batching)
        self._driver._lighting.set_shadows(Shadows(atlas, maps))

    def _fit(
        self, mapped: list[tuple[ILightSceneNode, int]], nodes: list[ISceneNode], eye: Xyz
    ) -> list[tuple[ShadowMap, Fit]]:
        """Return maps that have no views yet, with their cameras."""
        renderer, store = self._driver._renderer, self._store
        camera, largest = (
            renderer.environment,
            renderer.backend.capabilities.max_texture_size // _MOST_COLUMNS,
        )
        if not np.isfinite(camera.view + camera.projection).all():
            return []
        store.looks.update()
        all_around = np.array([*eye, *[depth_range(camera)[1]] * 3])
        boxes = world_boxes(store, self._state[: store.count] != HIDDEN, nodes, all_around)
        seen, fits = within(boxes, frustum_planes(camera)), []
        for node, index in mapped if len(seen) else ():
            side, softness = min(node._map_size, largest), node._map_softness
            fitted = fit(self._driver._lighting.lights[index], side, softness, camera, boxes, seen)
            if fitted.lenses and np.isfinite(fitted.lenses).all():
                fits.append((ShadowMap(index, (), side, softness, fitted.reach, fitted.fade), fitted))
        return fits

    def _lay_out(self, fits: list[tuple[ShadowMap, Fit]]) -> tuple[tuple[ShadowMap, ...], tuple[int, int]]:
        """Put the squares on shelves, the largest first. Return the maps, and the size that they need."""
        fits.sort(key=lambda pair: -pair[0].side)
        shelf = fits[0][0].side
        area = sum(len(fitted.lenses) * map_.side**2 for map_, fitted in fits)
        width, left, top, maps = shelf * math.ceil(math.sqrt(area) / shelf), 0, 0, []
        for map_, fitted in fits:
            side, views = map_.side, []
            for view, projection in fitted.lenses:
                if left + side > width:
                    left, top, shelf = 0, top + shelf, side
                views.append(ShadowView(_cells(projection @ view), left, top, 2 / (side * projection[0, 0])))
                lens = Environment(_cells(view), _cells(projection))
                self._squares.append((lens, (left, top, left + side, top + side)))
                left += side
            maps.append(map_._replace(views=tuple(views)))
        return tuple(maps), (width, top + shelf)

    def _cast(self, atlas: DepthAtlas, nodes: list[ISceneNode], batching: bool) -> None:
        store, driver = self._store, self._driver
        spans = store.looks.spans[store.look[: store.count]]
        casts = (store.traits[: store.count] & CASTS_NO_SHADOW == 0) & (spans[:, 0] < spans[:, 1])
        state, views = self._state[: store.count] * casts, []
        for lens, square in self._squares:  # All is read from the store before any render() can change it.
            planes = frustum_planes(lens)
            batched = Batched(store, driver, state, planes, self._sorting)
            views.append((lens, square, planes, batched, [] if batching else batched.nodes()[0]))
        with casting_into(driver._renderer, atlas) as look_through:
            for lens, square, planes, batched, unbatched in views:
                look_through(lens, square)
                if batching:
                    batched.draw_solids()
                for node in unbatched + nodes:
                    if node._references and not is_culled(node, planes):
                        node.render()
                        look_through(lens, square)
        driver._immediate.world, driver._immediate.material = IDENTITY, DEFAULT_MATERIAL


def _cells(matrix: Doubles) -> Cells:
    return tuple(matrix.T.ravel().tolist())


def _atlas_for(lights: list[ILightSceneNode], size: tuple[int, int]) -> DepthAtlas:
    """Return an atlas of at least a size. The lights hold it, so that it goes when the last of them does."""
    atlas = next((light._atlas for light in lights if light._atlas), None)
    if atlas is None or any(
        not needed <= has <= 3 * needed for needed, has in zip(size, atlas.size, strict=True)
    ):
        if atlas:
            atlas.release()
        atlas = DepthAtlas(size)
    for light in lights:
        light._atlas = atlas
    return atlas
