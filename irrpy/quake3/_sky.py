"""Skies: a box of six images with layers of cloud before it, infinitely far away."""

import dataclasses

import numpy as np

from irrpy.core._arrays import Floats
from irrpy.quake3._effects import Effect, Layer
from irrpy.quake3._passes import FindTexels, Pass, build_pass
from irrpy.quake3._patches import grid_triangles
from irrpy.quake3._steps import Step
from irrpy.quake3._triangles import to_engine_axes
from irrpy.video._material_state import WHITE
from irrpy.video._renderer import Renderer
from irrpy.video._vertices import S3DVertex2TCoords
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._staged import MAX_STAGES, Coordinates
from irrpy.video.backends._state import Cull, Environment, Raster

# The ending of each image's name, and in Quake's axes where its middle, its right and its top lie.
SIDES = {
    "rt": ((1, 0, 0), (0, -1, 0), (0, 0, 1)),
    "lf": ((-1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "bk": ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
    "ft": ((0, -1, 0), (-1, 0, 0), (0, 0, 1)),
    "up": ((0, 0, 1), (0, -1, 0), (-1, 0, 0)),
    "dn": ((0, 0, -1), (0, -1, 0), (1, 0, 0)),
}
_STEPS = 8  # Along a side. Cloud coordinates are interpolated between them, as in the game.
_SIDE_INDICES = 6 * _STEPS**2
_PLANET_RADIUS = 4096.0
_BEHIND_ALL = Raster(depth_write=False, cull=Cull.NONE)
_ON_BOX = (Step.of(Coordinates.SECOND_PAIR),)


def _dome(cloud_height: float) -> Geometry:
    """Return a cube whose first coordinates are on the clouds, and whose second are on the box's images."""
    v, u = np.mgrid[: _STEPS + 1, : _STEPS + 1] / _STEPS
    rays = np.dstack([np.ones_like(u), 2 * u - 1, 1 - 2 * v]) @ np.array(list(SIDES.values()))[:, None]
    # The eye stands on a planet, and the clouds are a shell around it.
    way, shell = rays / np.linalg.norm(rays, axis=-1, keepdims=True), _PLANET_RADIUS + cloud_height
    rise = way[..., 2:] * _PLANET_RADIUS
    reach = np.sqrt(rise**2 + shell**2 - _PLANET_RADIUS**2) - rise

    vertices = np.zeros(rays.shape[:3], S3DVertex2TCoords.dtype)
    vertices["Pos"], vertices["Color"] = 1024 * to_engine_axes(rays), WHITE
    vertices["TCoords"] = np.arccos(np.clip(way[..., :2] * reach / shell, -1, 1))
    vertices["TCoords2"] = np.dstack([u, v])
    return Geometry(vertices.ravel(), grid_triangles(*vertices.shape).astype(np.uint32).ravel())


class SkyDome:
    """Draws a sky wherever the picture is still empty. Its surfaces in a level only say when to do so."""

    def __init__(self, effect: Effect, find: FindTexels) -> None:
        assert effect.sky is not None
        self.geometry = _dome(effect.sky.cloud_height)
        still = dataclasses.replace(effect, deforms=())
        self._sides: list[Pass] = []
        for ending in SIDES:
            layers = [] if ending == "dn" else list(effect.layers)  # There are no clouds below.
            if effect.sky.box:
                layers.insert(0, Layer((f"{effect.sky.box}_{ending}",), clamped=True, coordinates=_ON_BOX))
            self._sides.append(build_pass(still, layers[:MAX_STAGES], _BEHIND_ALL, find))

    def draw(self, renderer: Renderer, environment: Environment, placed: Floats) -> None:
        for side, each in enumerate(self._sides):
            state = each.at(environment.seconds)
            renderer.draw(
                state,
                self.geometry,
                placed,
                first=side * _SIDE_INDICES,
                count=_SIDE_INDICES,
                environment=environment,
            )
