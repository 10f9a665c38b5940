"""The texture units, and what is bound to them."""

from irrpy.video.backends._mirrors import Mirrors
from irrpy.video.backends._resources import Snapshot, Texels
from irrpy.video.backends._staged import MAX_STAGES
from irrpy.video.backends._state import Sampler
from irrpy.video.backends.opengl import _constants as GL
from irrpy.video.backends.opengl._api import Functions
from irrpy.video.backends.opengl._textures import GLTexture, Samplers


class Units:
    """Binds texels and samplers, touching only what differs."""

    def __init__(self, gl: Functions, textures: Mirrors[GLTexture]) -> None:
        self._gl, self._mirrors, self._sampler_names = gl, textures, Samplers(gl)
        self._textures: list[GLTexture | None] = [None] * MAX_STAGES
        self._samplers: list[Sampler | None] = [None] * MAX_STAGES

    def bind(self, unit: int, texels: Texels, sampler: Sampler) -> GLTexture:
        """Bind texels, brought up to date."""
        texture = self._mirrors.of(texels)
        if self._textures[unit] is not texture or texture.version != texels.version:
            self._gl.ActiveTexture(GL.TEXTURE0 + unit)
            if isinstance(texels, Snapshot) and texels.is_target and texture.version != texels.version:
                texture.copy(self.bind(unit, texels.source, sampler), texels)
            self._textures[unit] = texture
            texture.bind(texels)
        if self._samplers[unit] != sampler:
            self._samplers[unit] = sampler
            self._gl.BindSampler(unit, self._sampler_names[sampler])
        return texture
