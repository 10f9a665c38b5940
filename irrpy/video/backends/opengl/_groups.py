"""A pass into several targets."""

from collections.abc import Collection, Sequence
from ctypes import c_uint

from irrpy.video._material_enums import ECP_ALL
from irrpy.video.backends._targets import TargetGroup
from irrpy.video.backends.opengl import _constants as GL
from irrpy.video.backends.opengl._api import Functions
from irrpy.video.backends.opengl._raster import RasterState


class GroupPass:
    """Lends the other targets' textures to the framebuffer of the first, which is bound throughout."""

    def __init__(
        self, gl: Functions, raster: RasterState, group: TargetGroup, textures: Sequence[int]
    ) -> None:
        self._gl, self._raster, self._count = gl, raster, len(textures)
        self._special = [
            (index, mask, blend)
            for index, (_, mask, blend) in enumerate(group.outputs)
            if blend or mask != ECP_ALL
        ]
        self._written: Collection[int] = ()
        self._attach(textures[1:])
        self._write(range(self._count))

    def prepare(self, written: Collection[int]) -> None:
        """Get ready for a draw whose raster is set, and that has a colour for some of the targets."""
        if written != self._written:
            self._write(written)
        current = self._raster.current
        for index, mask, blend in self._special:
            self._raster.set_output(index, mask & current.color_mask, blend or current.blend)

    def end(self) -> None:
        current = self._raster.current
        for index, _, _ in self._special:
            self._raster.set_output(index, current.color_mask, current.blend)
        self._attach([0] * (self._count - 1))
        self._write((0,))

    def _attach(self, textures: Sequence[int]) -> None:
        for attachment, texture in enumerate(textures, GL.COLOR_ATTACHMENT0 + 1):
            self._gl.FramebufferTexture2D(GL.FRAMEBUFFER, attachment, GL.TEXTURE_2D, texture, 0)

    def _write(self, written: Collection[int]) -> None:
        self._written = written
        buffers = [GL.COLOR_ATTACHMENT0 + at if at in written else GL.NONE for at in range(self._count)]
        self._gl.DrawBuffers(self._count, (c_uint * self._count)(*buffers))
