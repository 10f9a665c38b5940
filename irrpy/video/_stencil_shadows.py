"""The two draws of a stencil shadow: counting the faces of volumes, and darkening what is inside."""

import numpy as np

from irrpy.core._arrays import Array, Floats, Records
from irrpy.video import _material_enums as enums
from irrpy.video._renderer import UNMOVED, Renderer
from irrpy.video._shading import ALPHA_BLEND
from irrpy.video._vertices import S3DVertex
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._state import Classic, Cull, DrawState, Environment, Raster, Stencil

# A volume's near cap lies on its caster, and must count as behind it however the two were rounded.
# What is past the far plane is clamped to it, and must not count as behind the sky.
_COUNTING = Raster(
    None, enums.ECFN_LESSEQUAL, False, Cull.NONE, color_mask=enums.ECP_NONE, depth_offset=(0.01, 4)
)
_DARKENING = Raster(ALPHA_BLEND, enums.ECFN_NEVER, False, Cull.NONE, color_mask=enums.ECP_RGB)
_CORNERS = (-1, 1, 0), (1, 1, 0), (-1, -1, 0), (1, -1, 0)
_SCREEN = Environment()


def vertices_at(points: Array) -> Records:
    """Return vertices that have only positions."""
    vertices = np.zeros(len(points), S3DVertex.dtype)
    vertices["Pos"] = points
    return vertices


def count_volume(renderer: Renderer, volume: Geometry, placed: Floats, z_fail: bool) -> None:
    """Count a volume's faces into the stencil buffer."""
    raster = _COUNTING._replace(stencil=Stencil.COUNT_HIDDEN if z_fail else Stencil.COUNT_SEEN)
    environment = renderer.environment
    if environment.clip_planes:  # They would cut the volume open.
        environment = environment._replace(clip_planes=())
    renderer.draw(DrawState(Classic(), raster), volume, placed, environment=environment)


class Veil:
    """A rectangle over the viewport, which shows only where volumes were counted."""

    def __init__(self) -> None:
        self._geometry = Geometry(vertices_at(np.array(_CORNERS)), np.array([2, 0, 1, 2, 1, 3], np.uint32))

    def draw(self, renderer: Renderer, colors: list[int], clears: bool) -> None:
        """Blend ARGB colours in: those of the upper left and right corners, then of the lower."""
        vertices = self._geometry.vertices.copy()
        vertices["Color"] = colors
        self._geometry.set_vertices(vertices)
        raster = _DARKENING._replace(stencil=Stencil.INSIDE_AND_CLEAR if clears else Stencil.INSIDE)
        renderer.draw(DrawState(Classic(), raster), self._geometry, UNMOVED, environment=_SCREEN)
