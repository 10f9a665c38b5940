"""Drawing into a shadow map: any draw at all, cut down to the depth that it leaves."""

import contextlib
from collections.abc import Callable, Iterator

from irrpy.video._material_enums import ECP_NONE
from irrpy.video._renderer import Renderer
from irrpy.video.backends._physical import MetallicRoughness
from irrpy.video.backends._protocol import Area
from irrpy.video.backends._shadows import DepthAtlas
from irrpy.video.backends._state import Classic, Cull, DrawState, Environment, Primitive, Raster

_BOTH_SIDES = Raster(cull=Cull.NONE, color_mask=ECP_NONE)
_PLAIN = DrawState(Classic(), _BOTH_SIDES)


def _as_caster(state: DrawState) -> DrawState | None:
    shading, raster = state.shading, state.raster
    if raster.blend or not raster.depth_write or not raster.depth_test or raster.fill != Primitive.TRIANGLES:
        return None
    if isinstance(shading, Classic | MetallicRoughness):
        if not (shading.alpha_test if isinstance(shading, Classic) else shading.masked):
            return _PLAIN
        shading = shading._replace(lit=False, fogged=False)
    return state._replace(shading=shading, raster=_BOTH_SIDES)  # Other shading may move its vertices.


@contextlib.contextmanager
def casting_into(renderer: Renderer, atlas: DepthAtlas) -> Iterator[Callable[[Environment, Area], None]]:
    """Clear an atlas and make all draws cast into it. Yield a function that picks a camera and a square."""

    def look_through(lens: Environment, square: Area) -> None:
        if renderer.target is not atlas or renderer.viewport != square:
            renderer.begin_pass(atlas, square)
        renderer.environment = lens

    environment, target, viewport = renderer.environment, renderer.target, renderer.viewport
    renderer.begin_pass(atlas, None, None, True)
    outer, renderer.as_caster = (
        renderer.as_caster,
        lambda state: _as_caster(state) if renderer.target is atlas else None,
    )
    try:
        yield look_through
    finally:
        renderer.begin_pass(target, viewport)
        renderer.environment, renderer.as_caster = environment, outer
