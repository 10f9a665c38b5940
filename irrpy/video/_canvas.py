"""2D drawing, gathered so that a run of calls with one texture is one draw."""

import functools
import math
import struct
from typing import Any

import numpy as np

from irrpy.core._arrays import Indices, Records
from irrpy.core._rect import recti
from irrpy.core._vector2d import vector2df, vector2di
from irrpy.video._color import SColor
from irrpy.video._material import SMaterial
from irrpy.video._material_blend import unpack_textureBlendFunc
from irrpy.video._material_enums import (
    ECFN_NEVER,
    EMT_ONETEXTURE_BLEND,
    EMT_TRANSPARENT_ALPHA_CHANNEL,
    EMT_TRANSPARENT_VERTEX_ALPHA,
)
from irrpy.video._material_state import DEFAULT_MATERIAL, WHITE, MaterialState
from irrpy.video._quads import (
    QUAD_BYTES,
    REACH,
    Corners,
    Sheet,
    alpha_source,
    pack_quad,
    quads_of,
    shape_geometry,
    shape_points,
)
from irrpy.video._renderer import UNMOVED, Renderer
from irrpy.video._shading import ALPHA_BLEND, sampler
from irrpy.video._texture import ITexture
from irrpy.video._vertices import S3DVertex
from irrpy.video.backends._protocol import Area
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._state import (
    AlphaSource,
    Classic,
    Cull,
    DrawState,
    Environment,
    Primitive,
    Raster,
    Sprite,
)

_pack_sprite = struct.Struct("6iI").pack  # A position, a source area and a colour.
_NO_TEXTURE = object()
_FEWEST_POINTS = 200  # In a shorter run, the test for squares costs more than points can save.

# Irrlicht's shift, which keeps line ends and texel edges off pixel centres. It would blur a filtered image.
_NUDGE = 0.375

_OPAQUE = Raster(None, ECFN_NEVER, depth_write=False, cull=Cull.NONE, multisample=False)
_BLENDED = _OPAQUE._replace(blend=ALPHA_BLEND)
_BLENDS_BY = {
    EMT_TRANSPARENT_VERTEX_ALPHA: AlphaSource.VERTEX,
    EMT_TRANSPARENT_ALPHA_CHANNEL: AlphaSource.TEXTURE,
}

MATERIAL_2D = DEFAULT_MATERIAL._replace(
    layers=tuple(layer._replace(bilinear=False) for layer in DEFAULT_MATERIAL.layers),
    lighting=False,
    depth_test=ECFN_NEVER,
    depth_write=False,
    mip_maps=False,
)


@functools.lru_cache(maxsize=8)
def _pixel_space(width: int, height: int, nudge: float) -> Environment:
    x, y = 2 / width, -2 / height
    return Environment(projection=(x, 0, 0, 0, 0, y, 0, 0, 0, 0, 0, 0, nudge * x - 1, nudge * y + 1, 0, 1))


def _draw_state(
    texture: ITexture | None, blends_by: AlphaSource, material: MaterialState, tinted: bool, sprite: Sprite
) -> DrawState:
    raster = _BLENDED if blends_by else _OPAQUE
    if material.thickness > 1:
        raster = raster._replace(thickness=material.thickness)
    if texture is None:
        return DrawState(Classic(), raster)
    sampled = sampler(material.layers[0], texture._texels, material.mip_maps)
    shading = Classic(textured=True, tinted=tinted, alpha=blends_by, sprite=sprite)
    return DrawState(shading, raster, ((texture._texels, sampled),))


class Canvas:
    """Gathers quads and lines, in pixels of the render target."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._words = bytearray()
        # Plain images at the end of a run are noted in fewer words. Only the first stretch of them is: a run
        # that mixes them with others would spend more on spelling them out.
        self._sprites = bytearray()
        self._sprite_texture: object = _NO_TEXTURE
        self._sprite_alpha = False
        self._run: tuple[ITexture | None, bool, Primitive, MaterialState] | None = None
        self._geometry = Geometry(np.zeros(0, S3DVertex.dtype), np.zeros(0, np.uint32))
        self.material = SMaterial()
        self.material._state = MATERIAL_2D
        self.material_enabled = False

    def add_quad(
        self,
        texture: ITexture | None,
        use_alpha: bool,
        area: Area,
        source: Area,
        colors: Corners,
        clip: Area | None = None,
        primitive: Primitive = Primitive.TRIANGLES,
    ) -> None:
        self._continue_run(texture, use_alpha, primitive)
        self._words += pack_quad(area, source, colors, clip)

    def add_quads(self, texture: ITexture, use_alpha: bool, words: bytes) -> None:
        """Add quads that are packed already."""
        self._continue_run(texture, use_alpha, Primitive.TRIANGLES)
        self._words += words

    def draw_sheet(self, sheet: Sheet) -> None:
        """Draw quads that are kept from frame to frame."""
        self._renderer.flush()
        self._submit(sheet.geometry, sheet.texture, sheet.alpha, Primitive.TRIANGLES, self._material_in_use())

    def add_sprite(self, texture: ITexture, use_alpha: bool, at: Any, source: Any, color: Any) -> bool:
        """Add an unclipped image if it continues the run, and its arguments have their usual forms.

        This is a 2D game's inner loop. Where it returns False, the slow way converts or says what is wrong.
        """
        if (
            texture is not self._sprite_texture
            or use_alpha is not self._sprite_alpha
            or self.material_enabled
        ):
            return False
        if type(at) is vector2di or type(at) is vector2df:
            x, y = at.X, at.Y
        elif type(at) is tuple and len(at) == 2:
            x, y = at
        else:
            return False
        if type(source) is recti:
            low, high = source._upper_left, source._lower_right
            left, top, right, bottom = low.X, low.Y, high.X, high.Y
        elif source is None:
            left, top, (right, bottom) = 0, 0, texture._original_size
        elif type(source) is tuple and len(source) == 4:
            left, top, right, bottom = source
        else:
            return False
        argb = WHITE if color is None else color.color if type(color) is SColor else color
        try:
            if type(x) is float or type(y) is float:
                x, y = math.trunc(x), math.trunc(y)
            packed = _pack_sprite(x, y, left, top, right, bottom, argb)
        except (struct.error, TypeError, ValueError, OverflowError):
            return False
        if left < right and top < bottom:
            self._sprites += packed
        return True

    def add_rectangle(self, area: Area, colors: Corners) -> None:
        if area[0] < area[2] and area[1] < area[3]:
            self.add_quad(None, False, area, (0, 0, 0, 0), colors, REACH)

    def add_line(self, x0: int, y0: int, x1: int, y1: int, color: int) -> None:
        """Add the pixels from one end to the other, both included."""
        colors = (color,) * 4
        slants, is_pixel = x0 != x1 and y0 != y1, x0 == x1 and y0 == y1
        if slants or (self._material_in_use().thickness > 1 and not is_pixel):
            self.add_quad(None, False, (x0, y0, x1, y1), (0, 0, 0, 0), colors, None, Primitive.LINES)
        else:  # As a thin rectangle, it joins the rectangles around it.
            self.add_rectangle((min(x0, x1), min(y0, y1), max(x0, x1) + 1, max(y0, y1) + 1), colors)

    def draw_loose(
        self, vertices: Records, indices: Indices, primitive: Primitive, surface: MaterialState
    ) -> None:
        """Draw geometry at once, with the texture of `surface` and the alpha that its type blends by."""
        self._renderer.flush()
        self._geometry.set_vertices(vertices)
        self._geometry.set_indices(indices)
        alpha = _BLENDS_BY.get(surface.kind, AlphaSource.NONE)
        if surface.kind == EMT_ONETEXTURE_BLEND:
            alpha = AlphaSource(unpack_textureBlendFunc(surface.param).alphaSource)
        self._submit(self._geometry, surface.layers[0].texture, alpha, primitive, self._material_in_use())

    def _continue_run(self, texture: ITexture | None, use_alpha: bool, primitive: Primitive) -> None:
        run = texture, use_alpha, primitive, self._material_in_use()
        if run != self._run:
            self._renderer.flush()
            self._run, self._renderer.waiting = run, self._draw
            if texture is not None and run[3] is MATERIAL_2D:
                self._sprite_texture, self._sprite_alpha = texture, use_alpha
        elif self._sprites:
            self._spell_out_sprites()

    def _material_in_use(self) -> MaterialState:
        return self.material._state if self.material_enabled else MATERIAL_2D

    def _spell_out_sprites(self) -> None:
        sprites, self._sprites, self._sprite_texture = self._sprites, bytearray(), _NO_TEXTURE
        at, source, colors = np.hsplit(np.frombuffer(sprites, np.int32).reshape(-1, 7), [2, 6])
        self._words += quads_of(at, source, colors).data

    def _draw(self) -> None:
        assert self._run is not None
        if self._sprites:
            self._spell_out_sprites()
        self._sprite_texture = _NO_TEXTURE
        (texture, use_alpha, primitive, material), self._run = self._run, None
        words, self._words = self._words, bytearray()
        if texture is not None and material is MATERIAL_2D and self._drew_points(words, texture, use_alpha):
            return
        if words:
            lowest = shape_geometry(self._geometry, words, texture, primitive)
            alpha = alpha_source(use_alpha, lowest)
            self._submit(self._geometry, texture, alpha, primitive, material, tinted=lowest != WHITE)

    def _drew_points(self, words: bytearray, texture: ITexture, use_alpha: bool) -> bool:
        """Draw a long run of squares as points, where that is quicker and gives the same pixels."""
        renderer = self._renderer
        if len(words) < _FEWEST_POINTS * QUAD_BYTES or texture._texels.size != texture._original_size:
            return False
        margin = renderer.room_for_sprites()
        if not margin or (lowest := shape_points(self._geometry, words, texture, margin)) is None:
            return False
        alpha, (width, height) = alpha_source(use_alpha, lowest), renderer.screen_size
        state = _draw_state(texture, alpha, MATERIAL_2D, lowest != WHITE, Sprite.REGION)
        space = _pixel_space(width + 2 * margin, height + 2 * margin, margin)
        with renderer.widened(margin):  # A point is clipped by its centre.
            renderer.draw(state, self._geometry, UNMOVED, Primitive.POINTS, environment=space)
        return True

    def _submit(
        self,
        geometry: Geometry,
        texture: ITexture | None,
        blends_by: AlphaSource,
        primitive: Primitive,
        material: MaterialState,
        tinted: bool = True,
    ) -> None:
        state = _draw_state(texture, blends_by, material, tinted, Sprite.NONE)
        is_filtered = texture is not None and state.textures[0][1].linear
        environment = _pixel_space(*self._renderer.target_size, 0.0 if is_filtered else _NUDGE)
        self._renderer.draw(state, geometry, UNMOVED, primitive, environment=environment)
