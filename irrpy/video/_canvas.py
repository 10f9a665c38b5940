"""2D drawing, gathered so that a run of calls with one texture is one draw."""

import functools
import struct

import numpy as np

from irrpy.core._arrays import Array, Floats, Indices, Records
from irrpy.core._rect import recti
from irrpy.core._vector2d import vector2di
from irrpy.video._material import SMaterial
from irrpy.video._material_enums import (
    ECFN_NEVER,
    EMT_TRANSPARENT_ALPHA_CHANNEL,
    EMT_TRANSPARENT_VERTEX_ALPHA,
)
from irrpy.video._material_state import DEFAULT_MATERIAL, WHITE, MaterialState
from irrpy.video._renderer import UNMOVED, Renderer
from irrpy.video._shading import ALPHA_BLEND, sampler
from irrpy.video._texture import ITexture
from irrpy.video._vertices import S3DVertex
from irrpy.video.backends._protocol import Area
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._state import AlphaSource, Classic, Cull, DrawState, Environment, Primitive, Raster

Corners = tuple[int, int, int, int]  # Colours: upper left, upper right, lower left, lower right.

# A quad is 13 words: its area, its source area in texels, four colours, and a zero. The area is
# gathered as integers, so that packing it also checks it.
_QUAD = struct.Struct("4i4f4I4x")
_pack_sprite = struct.Struct("6i").pack  # A position, and a source area.
_UNTINTED_QUAD = np.frombuffer(_QUAD.pack(*[0] * 8, *[WHITE] * 4), np.int32)
_NO_TEXTURE = object()
_LEFT, _TOP, _RIGHT, _BOTTOM, _U0, _V0, _U1, _V1, _COLOR, _ZERO = 0, 1, 2, 3, 4, 5, 6, 7, 8, 12

# The word of a quad that each word of its four vertices takes, so that one gather makes the vertices.
_VERTEX_WORDS = np.array(
    [
        (x, y, _ZERO, _ZERO, _ZERO, _ZERO, _COLOR + corner, u, v)
        for corner, (x, y, u, v) in enumerate(
            [
                (_LEFT, _TOP, _U0, _V0),
                (_RIGHT, _TOP, _U1, _V0),
                (_LEFT, _BOTTOM, _U0, _V1),
                (_RIGHT, _BOTTOM, _U1, _V1),
            ]
        )
    ]
).ravel()
_QUAD_INDICES = np.array([0, 1, 2, 1, 3, 2], np.uint32)

# A line is a quad's diagonal, and so is gathered in the same words.
_LINE_INDICES = np.array([0, 3], np.uint32)

# Irrlicht's shift, which keeps line ends and texel edges off pixel centres. It would blur a filtered image.
_NUDGE = 0.375

# A rasteriser leaves out a line's last pixel. This much of a step passes it, and stops short of the next.
_OVERSHOOT = 0.75

# Beyond any screen. A rectangle that is meant to be endless is cut to this, where floats still tell pixels.
_REACH = -(1 << 16), -(1 << 16), 1 << 16, 1 << 16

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


def _mix(corners: Corners, across: float, down: float) -> int:
    weights = ((1 - across) * (1 - down), across * (1 - down), (1 - across) * down, across * down)
    return sum(
        round(sum((color >> shift & 255) * weight for color, weight in zip(corners, weights, strict=True)))
        << shift
        for shift in (0, 8, 16, 24)
    )


def _overshoot(lines: Floats) -> None:
    starts, ends = lines[:, _LEFT:_RIGHT], lines[:, _RIGHT:_U0]
    along = ends - starts
    ends += _OVERSHOOT * along / np.abs(along).max(axis=1, keepdims=True).clip(1)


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
        run = texture, use_alpha, primitive, self._material_in_use()
        if run != self._run:
            self._renderer.flush()
            self._run, self._renderer.waiting = run, self._draw
            if texture is not None and run[3] is MATERIAL_2D:
                self._sprite_texture, self._sprite_alpha = texture, use_alpha
        elif self._sprites:
            self._spell_out_sprites()
        try:
            if clip is None or (
                clip[0] <= area[0] <= area[2] <= clip[2] and clip[1] <= area[1] <= area[3] <= clip[3]
            ):
                self._words += _QUAD.pack(*area, *source, *colors)
            else:
                self._add_clipped(area, source, colors, clip)
        except (struct.error, OverflowError):
            raise ValueError("a 2D coordinate is too large: each must fit in 32 bits") from None

    def add_sprite(self, texture: ITexture, use_alpha: bool, at: vector2di, source: recti) -> bool:
        """Add an untinted, unclipped image if it continues the run. This is a 2D game's inner loop."""
        if (
            texture is not self._sprite_texture
            or use_alpha is not self._sprite_alpha
            or self.material_enabled
        ):
            return False
        low, high = source._upper_left, source._lower_right
        x, y, left, top, right, bottom = at.X, at.Y, low.X, low.Y, high.X, high.Y
        try:
            if left < right and top < bottom:
                self._sprites += _pack_sprite(x, y, left, top, right, bottom)
        except (struct.error, TypeError):  # The slow way converts it, or says what is wrong.
            return False
        return True

    def add_rectangle(self, area: Area, colors: Corners) -> None:
        if area[0] < area[2] and area[1] < area[3]:
            self.add_quad(None, False, area, (0, 0, 0, 0), colors, _REACH)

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
        self._submit(surface.layers[0].texture, alpha, primitive, self._material_in_use())

    def _material_in_use(self) -> MaterialState:
        return self.material._state if self.material_enabled else MATERIAL_2D

    def _add_clipped(self, area: Area, source: Area, colors: Corners, clip: Area) -> None:
        """Clip here and not by scissor, which would end the batch. A mirrored area stays mirrored."""
        x0, x1 = (min(max(x, clip[0]), clip[2]) for x in area[0::2])
        y0, y1 = (min(max(y, clip[1]), clip[3]) for y in area[1::2])
        if x0 == x1 or y0 == y1:
            return
        left, right = ((x - area[0]) / (area[2] - area[0]) for x in (x0, x1))
        top, bottom = ((y - area[1]) / (area[3] - area[1]) for y in (y0, y1))
        u0, u1 = (source[0] + part * (source[2] - source[0]) for part in (left, right))
        v0, v1 = (source[1] + part * (source[3] - source[1]) for part in (top, bottom))
        kept: tuple[int, ...] = colors
        if len(set(colors)) > 1:
            kept = tuple(_mix(colors, across, down) for down in (top, bottom) for across in (left, right))
        self._words += _QUAD.pack(x0, y0, x1, y1, u0, v0, u1, v1, *kept)

    def _spell_out_sprites(self) -> None:
        sprites, self._sprites, self._sprite_texture = self._sprites, bytearray(), _NO_TEXTURE
        at, source = np.hsplit(np.frombuffer(sprites, np.int32).reshape(-1, 6), [2])
        quads = np.tile(_UNTINTED_QUAD, (len(at), 1))
        far = at.astype(np.int64) + source[:, 2:] - source[:, :2]
        quads[:, :_RIGHT], quads[:, _RIGHT:_U0] = at, far.clip(-(2**31), 2**31 - 1)
        quads[:, _U0:_COLOR].view(np.float32)[:] = source
        self._words += quads.data

    def _draw(self) -> None:
        assert self._run is not None
        if self._sprites:
            self._spell_out_sprites()
        self._sprite_texture = _NO_TEXTURE
        (texture, use_alpha, primitive, material), self._run = self._run, None
        quads, self._words = np.frombuffer(self._words, np.float32).reshape(-1, _QUAD.size // 4), bytearray()
        if not len(quads):
            return
        quads[:, :_U0] = quads[:, :_U0].view(np.int32)
        if texture is not None:
            quads[:, _U0:_COLOR] /= texture._original_size * 2
        if primitive == Primitive.LINES:
            _overshoot(quads)
        pattern = _LINE_INDICES if primitive == Primitive.LINES else _QUAD_INDICES
        words: Array = quads.view(np.uint32).take(_VERTEX_WORDS, axis=1)
        self._geometry.set_vertices(words.reshape(-1).view(S3DVertex.dtype))
        self._geometry.set_indices(
            (np.arange(0, 4 * len(quads), 4, dtype=np.uint32)[:, None] + pattern).ravel()
        )
        lowest = int(quads[:, _COLOR:_ZERO].view(np.uint32).min())
        alpha = AlphaSource(
            AlphaSource.TEXTURE * bool(use_alpha) + AlphaSource.VERTEX * (lowest < 0xFF000000)
        )
        self._submit(texture, alpha, primitive, material, tinted=lowest != WHITE)

    def _submit(
        self,
        texture: ITexture | None,
        blends_by: AlphaSource,
        primitive: Primitive,
        material: MaterialState,
        tinted: bool = True,
    ) -> None:
        raster = _BLENDED if blends_by else _OPAQUE
        if material.thickness > 1:
            raster = raster._replace(thickness=material.thickness)
        if texture is None:
            state, nudge = DrawState(Classic(), raster), _NUDGE
        else:
            sampled = sampler(material.layers[0], texture._texels, material.mip_maps)
            shading = Classic(textured=True, tinted=tinted, alpha=blends_by)
            state = DrawState(shading, raster, ((texture._texels, sampled),))
            nudge = 0.0 if sampled.linear else _NUDGE
        environment = _pixel_space(*self._renderer.target_size, nudge)
        self._renderer.draw(state, self._geometry, UNMOVED, primitive, environment=environment)
