"""Texels in GL textures, and the samplers that read them."""

import numpy as np

from irrpy.video import _material_enums as enums
from irrpy.video.backends._ids import IdMap
from irrpy.video.backends._resources import Snapshot, Texels
from irrpy.video.backends._state import Sampler
from irrpy.video.backends.opengl import _constants as GL, _framebuffers
from irrpy.video.backends.opengl._api import Functions, delete, generate
from irrpy.video.backends.opengl._framebuffers import Framebuffer

_KEPT = {  # By the bytes of a number, and the channels.
    (1, 4): GL.RGBA8,
    (2, 1): GL.R16F,
    (2, 2): GL.RG16F,
    (2, 4): GL.RGBA16F,
    (4, 1): GL.R32F,
    (4, 2): GL.RG32F,
    (4, 4): GL.RGBA32F,
}


class GLTexture:
    """A texture, and for a render target its framebuffer. Row 0 is the top of the picture."""

    def __init__(self, gl: Functions) -> None:
        self._gl = gl
        self.name = generate(gl.GenTextures)
        self.version = -1
        self.framebuffer: Framebuffer | None = None

    def bind(self, texels: Texels) -> None:
        """Bind the texture to the active unit, and bring it up to date."""
        gl = self._gl
        gl.BindTexture(GL.TEXTURE_2D, self.name)
        if self.version != texels.version:
            self.version = texels.version
            self._fill(texels)

    def copy(self, source: "GLTexture", snapshot: Snapshot) -> None:
        """Bring a snapshot up to date from the texture of its target. It may bind to the active unit."""
        gl, drawn = self._gl, source.framebuffer
        if self.version < 0 or drawn is None:
            gl.BindTexture(GL.TEXTURE_2D, self.name)
            self._fill(snapshot)
        if drawn:
            _framebuffers.copy(
                gl, drawn.name, self.name, snapshot.size, snapshot.of_depth, snapshot.is_upturned
            )
        self.version = snapshot.version

    def _fill(self, texels: Texels) -> None:
        gl = self._gl
        gl.TexParameteri(GL.TEXTURE_2D, GL.TEXTURE_MAX_LEVEL, 1000 if texels.mip_maps else 0)
        if isinstance(texels, IdMap):
            gl.TexImage2D(GL.TEXTURE_2D, 0, GL.R32UI, *texels.size, 0, GL.RED_INTEGER, GL.UNSIGNED_INT, None)
            return
        if isinstance(texels, Snapshot) and texels.of_depth:
            self._fill_with_far_depth(texels.size)
            return
        upturned = isinstance(texels, Snapshot) and texels.is_upturned
        pixels = np.ascontiguousarray(texels.pixels[::-1] if upturned else texels.pixels)
        kept = GL.SRGB8_ALPHA8 if texels.decodes_srgb else _KEPT[pixels.itemsize, pixels.shape[2]]
        layout = _framebuffers.layout_of(pixels)
        gl.TexImage2D(GL.TEXTURE_2D, 0, kept, *texels.size, 0, *layout, pixels.ctypes.data)
        if texels.mip_maps:
            gl.GenerateMipmap(GL.TEXTURE_2D)

    def _fill_with_far_depth(self, size: tuple[int, int]) -> None:
        gl, far = self._gl, np.full(size, 0xFFFFFF00, np.uint32)
        layout = GL.DEPTH_STENCIL, GL.UNSIGNED_INT_24_8
        gl.TexImage2D(GL.TEXTURE_2D, 0, GL.DEPTH24_STENCIL8, *size, 0, *layout, far.ctypes.data)
        for channel in (GL.TEXTURE_SWIZZLE_G, GL.TEXTURE_SWIZZLE_B):
            gl.TexParameteri(GL.TEXTURE_2D, channel, GL.RED)

    def delete(self) -> None:
        if self.framebuffer:
            self.framebuffer.delete()
        delete(self._gl.DeleteTextures, self.name)


class Samplers(dict[Sampler, int]):
    """The name of the GL sampler for each description, made when first asked for."""

    def __init__(self, gl: Functions) -> None:
        self._gl = gl
        extensions = gl.extensions()
        anisotropic = "GL_EXT_texture_filter_anisotropic" in extensions
        self._max_anisotropy = gl.integer(GL.MAX_TEXTURE_MAX_ANISOTROPY) if anisotropic else 1
        mirrors_once = "GL_EXT_texture_mirror_clamp" in extensions
        self._wraps = {
            enums.ETC_REPEAT: GL.REPEAT,
            enums.ETC_CLAMP_TO_EDGE: GL.CLAMP_TO_EDGE,
            enums.ETC_CLAMP_TO_BORDER: GL.CLAMP_TO_BORDER,
            enums.ETC_MIRROR: GL.MIRRORED_REPEAT,
            enums.ETC_MIRROR_CLAMP_TO_EDGE: GL.MIRROR_CLAMP_TO_EDGE if mirrors_once else GL.MIRRORED_REPEAT,
            enums.ETC_MIRROR_CLAMP_TO_BORDER: GL.MIRROR_CLAMP_TO_BORDER
            if mirrors_once
            else GL.MIRRORED_REPEAT,
        }

    def __missing__(self, sampler: Sampler) -> int:
        gl = self._gl
        name = self[sampler] = generate(gl.GenSamplers)
        minify = magnify = GL.LINEAR if sampler.linear else GL.NEAREST
        if sampler.blend_mip_maps:
            minify = GL.LINEAR_MIPMAP_LINEAR
        elif sampler.mip_maps:
            minify = GL.LINEAR_MIPMAP_NEAREST if sampler.linear else GL.NEAREST_MIPMAP_NEAREST
        gl.SamplerParameteri(name, GL.TEXTURE_MAG_FILTER, magnify)
        gl.SamplerParameteri(name, GL.TEXTURE_MIN_FILTER, minify)
        gl.SamplerParameteri(name, GL.TEXTURE_WRAP_S, self._wraps[sampler.wrap_u])
        gl.SamplerParameteri(name, GL.TEXTURE_WRAP_T, self._wraps[sampler.wrap_v])
        gl.SamplerParameterf(name, GL.TEXTURE_LOD_BIAS, sampler.lod_bias)
        if min(sampler.anisotropy, self._max_anisotropy) > 1:
            gl.SamplerParameterf(
                name, GL.TEXTURE_MAX_ANISOTROPY, min(sampler.anisotropy, self._max_anisotropy)
            )
        return name
