"""Finding room for every view in one atlas."""

import math
from typing import NamedTuple

from irrpy.core._arrays import Doubles
from irrpy.scene.nodes._light import ILightSceneNode
from irrpy.scene.shadows._lenses import Fit
from irrpy.video.backends._protocol import Area
from irrpy.video.backends._shadows import (
    MAX_SHADOW_MAPS,
    MAX_VIEWS,
    DepthAtlas,
    ShadowMap,
    Shadows,
    ShadowView,
)
from irrpy.video.backends._state import Cells, Environment

MOST_COLUMNS = math.ceil(math.sqrt(MAX_SHADOW_MAPS * MAX_VIEWS))

Square = tuple[Environment, Area]  # A light's camera, and the part of the atlas that it draws.


class Request(NamedTuple):
    """A light that wants room."""

    node: ILightSceneNode
    light: int  # Of the driver's.
    side: int
    fit: Fit


def lay_out(requests: list[Request]) -> tuple[Shadows, list[Square]]:
    """Put the views on shelves, the largest first."""
    shelf = max(each.side for each in requests)
    area = sum(len(each.fit.lenses) * each.side**2 for each in requests)
    width, left, top = shelf * math.ceil(math.sqrt(area) / shelf), 0, 0
    maps, squares = [], []
    for node, light, side, (lenses, reach, fade) in sorted(requests, key=lambda each: -each.side):
        views = []
        for view, projection in lenses:
            if left + side > width:
                left, top, shelf = 0, top + shelf, side
            views.append(ShadowView(_cells(projection @ view), left, top, 2 / (side * projection[0, 0])))
            squares.append(
                (Environment(_cells(view), _cells(projection)), (left, top, left + side, top + side))
            )
            left += side
        maps.append(ShadowMap(light, tuple(views), side, node._map_softness, reach, fade))
    return Shadows(_atlas_for([each.node for each in requests], (width, top + shelf)), tuple(maps)), squares


def _cells(matrix: Doubles) -> Cells:
    return tuple(matrix.T.ravel().tolist())


def _atlas_for(lights: list[ILightSceneNode], size: tuple[int, int]) -> DepthAtlas:
    """Return an atlas of at least a size. The lights hold it, so that it goes when they do."""
    atlas = next((light._atlas for light in lights if light._atlas), None)
    if atlas and not all(needed <= has <= 3 * needed for needed, has in zip(size, atlas.size, strict=True)):
        atlas.release()
        atlas = None
    atlas = atlas or DepthAtlas(size)
    for light in lights:
        light._atlas = atlas
    return atlas
