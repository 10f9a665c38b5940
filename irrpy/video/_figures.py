"""From materials to draws of figures. `backends/_figures.py` says what an instance holds."""

from collections.abc import Sequence

import numpy as np

from irrpy.core._arrays import Floats
from irrpy.video import _material_enums as enums
from irrpy.video._material_state import MaterialState
from irrpy.video._renderer import Renderer
from irrpy.video._shading import raster, sampler
from irrpy.video._vertices import S3DVertex
from irrpy.video.backends._figures import ADDS, Figures, Filter
from irrpy.video.backends._resources import Geometry, Texels
from irrpy.video.backends._state import Blend, DrawState, Sampler

FIGURE_MATERIAL = MaterialState(
    enums.EMT_TRANSPARENT_ALPHA_CHANNEL, lighting=False, depth_write=False, cull_back=False
)


def _square() -> Geometry:
    vertices = np.zeros(4, S3DVertex.dtype)
    vertices["Pos"] = (-1, -1, 0), (-1, 1, 0), (1, 1, 0), (1, -1, 0)
    return Geometry(vertices, np.array([0, 1, 2, 0, 2, 3], np.uint32))


SQUARE = _square()


def figure_state(material: MaterialState) -> DrawState:
    """Return a material's share in `draw_figures`: its raster, and its texture if it has one."""
    operation = max(material.blend_operation, enums.EBO_ADD)
    blend = Blend(enums.EBF_ONE, enums.EBF_ONE_MINUS_SRC_ALPHA, operation)
    state = DrawState(Figures(), raster(material, False)._replace(blend=blend, depth_write=False))
    layer = material.layers[0]
    if layer.texture is None:
        return state
    texels, edge = layer.texture._texels, enums.ETC_CLAMP_TO_EDGE
    plain = layer._replace(wrap_u=edge, wrap_v=edge, anisotropy=0, lod_bias=0)
    return state._replace(textures=((texels, sampler(plain, texels, material.mip_maps)),))


def blending_bits(material: MaterialState) -> int:
    """Return a material's bits of an instance's last word."""
    return ADDS * (material.kind == enums.EMT_TRANSPARENT_ADD_COLOR)


def draw_figures(renderer: Renderer, states: Sequence[DrawState], instances: Floats) -> None:
    """Draw instances that choose among the textures of some states, which have one raster."""
    textures = tuple([(texels.premultiplied(), how) for state in states for texels, how in state.textures])
    constants = tuple([number for texture in textures for number in _constants(*texture)])
    slots = len(textures) and 1 << (len(textures) - 1).bit_length()  # A power of two: fewer programs.
    renderer.draw(DrawState(Figures(slots), states[0].raster, textures, constants), SQUARE, instances)


def _constants(texels: Texels, how: Sampler) -> tuple[float, ...]:
    last_level = max(texels.size).bit_length() - 1 if how.mip_maps else 0
    return *texels.size, last_level, Filter.TRILINEAR if how.blend_mip_maps else Filter(how.linear)
