"""The atlas of shadow maps, as a texture of depth that compares as it is read."""

from irrpy.core._errors import DeviceError
from irrpy.video.backends._shadows import DepthAtlas
from irrpy.video.backends.opengl import _constants as GL
from irrpy.video.backends.opengl._api import Functions, delete, generate
from irrpy.video.backends.opengl._shadow_source import ATLAS_UNIT

_READING = {
    GL.TEXTURE_MIN_FILTER: GL.LINEAR,
    GL.TEXTURE_MAG_FILTER: GL.LINEAR,
    GL.TEXTURE_WRAP_S: GL.CLAMP_TO_EDGE,
    GL.TEXTURE_WRAP_T: GL.CLAMP_TO_EDGE,
    GL.TEXTURE_COMPARE_MODE: GL.COMPARE_REF_TO_TEXTURE,
}


class GLAtlas:
    """A texture on a unit of its own, and a framebuffer that has nothing else."""

    def __init__(self, gl: Functions) -> None:
        self._gl, self._texture, self._framebuffer = gl, generate(gl.GenTextures), 0

    def bind(self) -> None:
        self._gl.ActiveTexture(GL.TEXTURE0 + ATLAS_UNIT)
        self._gl.BindTexture(GL.TEXTURE_2D, self._texture)

    def framebuffer(self, atlas: DepthAtlas) -> int:
        """Return the framebuffer's name. The first call makes it, and leaves it bound."""
        if not self._framebuffer:
            gl, (width, height) = self._gl, atlas.size
            self.bind()
            layout = GL.DEPTH_COMPONENT, GL.UNSIGNED_INT
            gl.TexImage2D(GL.TEXTURE_2D, 0, GL.DEPTH_COMPONENT24, width, height, 0, *layout, None)
            for setting in _READING.items():
                gl.TexParameteri(GL.TEXTURE_2D, *setting)
            self._framebuffer = generate(gl.GenFramebuffers)
            gl.BindFramebuffer(GL.FRAMEBUFFER, self._framebuffer)
            gl.FramebufferTexture2D(GL.FRAMEBUFFER, GL.DEPTH_ATTACHMENT, GL.TEXTURE_2D, self._texture, 0)
            gl.DrawBuffers(1, bytes(4))
            gl.ReadBuffer(GL.NONE)
            if gl.CheckFramebufferStatus(GL.FRAMEBUFFER) != GL.FRAMEBUFFER_COMPLETE:
                raise DeviceError(
                    f"OpenGL cannot make {width}x{height} texels of shadow maps: try smaller ones"
                )
        return self._framebuffer

    def delete(self) -> None:
        delete(self._gl.DeleteFramebuffers, self._framebuffer)
        delete(self._gl.DeleteTextures, self._texture)
