"""Where draws land, and reading that back."""

import logging

import numpy as np

from irrpy.core._arrays import Array, Floats
from irrpy.video.backends._ids import IdMap
from irrpy.video.backends._mirrors import Mirrors
from irrpy.video.backends._protocol import Area
from irrpy.video.backends._resources import Texels
from irrpy.video.backends._shadows import DepthAtlas
from irrpy.video.backends._state import Sampler
from irrpy.video.backends._targets import TargetGroup
from irrpy.video.backends.opengl import _constants as GL, _framebuffers
from irrpy.video.backends.opengl._api import Functions
from irrpy.video.backends.opengl._atlases import GLAtlas
from irrpy.video.backends.opengl._framebuffers import Framebuffer, Screen
from irrpy.video.backends.opengl._groups import GroupPass
from irrpy.video.backends.opengl._raster import RasterState
from irrpy.video.backends.opengl._units import Units


class Passes:
    """The framebuffer that is bound, and what a draw must know of it."""

    def __init__(
        self, gl: Functions, screen: Screen, raster: RasterState, units: Units, atlases: Mirrors[GLAtlas]
    ) -> None:
        self._gl, self._screen, self._raster, self._units, self._atlases = gl, screen, raster, units, atlases
        self._framebuffer = 0
        self.ids: IdMap | None = None
        self.group: GroupPass | None = None
        self.upside_down = self.mirrored = False
        self.viewport_size, self.target_height = (0, 0), 0

    def begin(self, target: Texels | None, viewport: Area, color: int | None, clear_depth: bool) -> None:
        gl, (left, top, right, bottom) = self._gl, viewport
        self._end_group()
        # GL fills a texture from the bottom row, and ours start at the top: targets are drawn upside down.
        self.upside_down = target is not None
        self._framebuffer = self._screen.name if target is None else self._framebuffer_of(target.parts[0])
        self.rebind()
        if isinstance(target, TargetGroup):
            self._begin_group(target)
        self.viewport_size = right - left, bottom - top
        self.target_height = (target or self._screen).size[1]
        self.wind(False)
        gl.Viewport(left, top if self.upside_down else self.target_height - bottom, *self.viewport_size)
        buffers = GL.DEPTH_BUFFER_BIT | GL.STENCIL_BUFFER_BIT if clear_depth else 0
        if self.ids:
            self.ids = None
            gl.Disable(GL.SCISSOR_TEST)
        if isinstance(target, IdMap):
            self._begin_ids(target, clear=color is not None)
        elif color is not None:
            alpha, red, green, blue = color.to_bytes(4, "big")
            gl.ClearColor(red / 255, green / 255, blue / 255, alpha / 255)
            buffers |= GL.COLOR_BUFFER_BIT
        if buffers:
            self._raster.unmask()
            gl.Clear(buffers)

    def wind(self, mirrored: bool) -> None:
        self.mirrored = mirrored
        self._gl.FrontFace(GL.CCW if self.upside_down != mirrored else GL.CW)

    def read_pixels(self, target: Texels | None) -> Array:
        gl = self._gl
        if target is None:
            pixels = self._screen.read()
        elif isinstance(target, IdMap):
            pixels = _framebuffers.read_ids(gl, self._framebuffer_of(target), target.area)
        else:
            pixels = _framebuffers.read(
                gl, self._framebuffer_of(target), np.empty_like(target.pixels, order="C")
            )
        self.rebind()
        if error := gl.GetError():  # Asking can stall a GPU, and here it has just been stalled.
            logging.getLogger("irrpy").error("OpenGL reported error %#06x while drawing this picture", error)
        return pixels

    def read_depth(self, target: Texels | None) -> Floats:
        if target is None:
            depth = self._screen.read_depth()
        else:
            depth = _framebuffers.read_depth(self._gl, self._framebuffer_of(target.parts[0]), target.size)
        self.rebind()
        return depth

    def rebind(self) -> None:
        """Bind the pass's framebuffer again."""
        self._gl.BindFramebuffer(GL.FRAMEBUFFER, self._framebuffer)

    def _begin_ids(self, ids: IdMap, clear: bool) -> None:
        self.ids, gl, (left, top, right, bottom) = ids, self._gl, ids.area
        gl.Enable(GL.SCISSOR_TEST)
        gl.Scissor(left, top, right - left, bottom - top)
        if clear:
            self._raster.unmask()
            gl.ClearBufferuiv(GL.COLOR, 0, bytes(16))

    def _begin_group(self, group: TargetGroup) -> None:
        for part in group.parts:  # A snapshot is copied from its target's own framebuffer.
            self._framebuffer_of(part)
        self.rebind()
        textures = [self._units.bind(0, part, Sampler(mip_maps=False)).name for part in group.parts]
        self.group = GroupPass(self._gl, self._raster, group, textures)

    def _end_group(self) -> None:
        if self.group:
            self.rebind()
            self.group.end()
            self.group = None

    def _framebuffer_of(self, target: Texels) -> int:
        if isinstance(target, DepthAtlas):
            return self._atlases.of(target).framebuffer(target)
        texture = self._units.bind(0, target, Sampler(mip_maps=False))
        if texture.framebuffer is None:
            texture.framebuffer = Framebuffer(self._gl, target.size, texture=texture.name)
            self._raster.unmask()
            self._gl.Clear(GL.DEPTH_BUFFER_BIT | GL.STENCIL_BUFFER_BIT)
        return texture.framebuffer.name
