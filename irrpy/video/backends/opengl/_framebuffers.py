"""What is drawn into: framebuffers, and the screen that is made of them."""

import numpy as np

from irrpy.core._arrays import Array, Bytes, Floats
from irrpy.core._errors import DeviceError
from irrpy.video.backends._protocol import Area
from irrpy.video.backends.opengl import _constants as GL
from irrpy.video.backends.opengl._api import Functions, delete, generate

WINDOW = 0  # The name of the default framebuffer.

_CHANNELS = {1: GL.RED, 2: GL.RG, 4: GL.RGBA}
_NUMBERS = {1: GL.UNSIGNED_BYTE, 2: GL.HALF_FLOAT, 4: GL.FLOAT}  # By their bytes.


def layout_of(pixels: Array) -> tuple[int, int]:
    """Return GL's names for the channels and the numbers of some texels."""
    return _CHANNELS[pixels.shape[2]], _NUMBERS[pixels.itemsize]


class Framebuffer:
    """Colour, in a given texture or in storage of its own, with depth and stencil. It is left bound."""

    def __init__(
        self, gl: Functions, size: tuple[int, int], samples: int = 0, texture: int | None = None
    ) -> None:
        self._gl = gl
        self.name = generate(gl.GenFramebuffers)
        gl.BindFramebuffer(GL.FRAMEBUFFER, self.name)
        self._storage = [self._attach(GL.DEPTH_STENCIL_ATTACHMENT, GL.DEPTH24_STENCIL8, size, samples)]
        if texture is None:
            self._storage.append(self._attach(GL.COLOR_ATTACHMENT0, GL.RGBA8, size, samples))
        else:
            gl.FramebufferTexture2D(GL.FRAMEBUFFER, GL.COLOR_ATTACHMENT0, GL.TEXTURE_2D, texture, 0)
        if gl.CheckFramebufferStatus(GL.FRAMEBUFFER) != GL.FRAMEBUFFER_COMPLETE:
            self.delete()
            raise DeviceError(
                f"OpenGL cannot make a picture of {size[0]}x{size[1]} pixels: try a smaller size"
            )

    def _attach(self, attachment: int, layout: int, size: tuple[int, int], samples: int) -> int:
        gl = self._gl
        storage = generate(gl.GenRenderbuffers)
        gl.BindRenderbuffer(GL.RENDERBUFFER, storage)
        gl.RenderbufferStorageMultisample(GL.RENDERBUFFER, samples, layout, *size)
        gl.FramebufferRenderbuffer(GL.FRAMEBUFFER, attachment, GL.RENDERBUFFER, storage)
        return storage

    def delete(self) -> None:
        delete(self._gl.DeleteFramebuffers, self.name)
        delete(self._gl.DeleteRenderbuffers, *self._storage)


def read(gl: Functions, framebuffer: int, pixels: Array) -> Array:
    """Fill an array with a framebuffer's colour, in GL's order of rows, and return it."""
    gl.BindFramebuffer(GL.READ_FRAMEBUFFER, framebuffer)
    gl.ReadPixels(0, 0, *pixels.shape[1::-1], *layout_of(pixels), pixels.ctypes.data)
    return pixels


def read_ids(gl: Functions, framebuffer: int, area: Area) -> Bytes:
    """Return the bytes of the numbers in part of a framebuffer, in GL's order of rows."""
    left, top, right, bottom = area
    ids = np.empty((bottom - top, right - left, 1), np.uint32)
    gl.BindFramebuffer(GL.READ_FRAMEBUFFER, framebuffer)
    gl.ReadPixels(left, top, right - left, bottom - top, GL.RED_INTEGER, GL.UNSIGNED_INT, ids.ctypes.data)
    return ids.astype("<u4", copy=False).view(np.uint8)


def read_depth(gl: Functions, framebuffer: int, size: tuple[int, int]) -> Floats:
    """Return a framebuffer's depth from -1 to 1, in GL's order of rows."""
    depth = np.empty(size[::-1], np.float32)
    gl.BindFramebuffer(GL.READ_FRAMEBUFFER, framebuffer)
    gl.ReadPixels(0, 0, *size, GL.DEPTH_COMPONENT, GL.FLOAT, depth.ctypes.data)
    depth *= 2
    depth -= 1
    return depth


def copy(gl: Functions, source: int, copy: int, size: tuple[int, int], depth: bool, upturned: bool) -> None:
    """Copy a framebuffer's colour or depth into a texture, and leave the bindings as they were."""
    bound, scissored = gl.integer(GL.FRAMEBUFFER_BINDING), gl.IsEnabled(GL.SCISSOR_TEST)
    destination, (width, height) = _around(gl, copy, depth), size
    gl.BindFramebuffer(GL.READ_FRAMEBUFFER, source)
    gl.Disable(GL.SCISSOR_TEST)
    area = (0, height, width, 0) if upturned else (0, 0, width, height)
    gl.BlitFramebuffer(0, 0, *size, *area, GL.DEPTH_BUFFER_BIT if depth else GL.COLOR_BUFFER_BIT, GL.NEAREST)
    if scissored:
        gl.Enable(GL.SCISSOR_TEST)
    gl.BindFramebuffer(GL.FRAMEBUFFER, bound)
    delete(gl.DeleteFramebuffers, destination)


def _around(gl: Functions, texture: int, is_depth: bool) -> int:
    """Return a new framebuffer that has only a texture. It is left bound."""
    name = generate(gl.GenFramebuffers)
    gl.BindFramebuffer(GL.FRAMEBUFFER, name)
    attachment = GL.DEPTH_STENCIL_ATTACHMENT if is_depth else GL.COLOR_ATTACHMENT0
    gl.FramebufferTexture2D(GL.FRAMEBUFFER, attachment, GL.TEXTURE_2D, texture, 0)
    if is_depth:
        gl.DrawBuffers(1, bytes(4))
        gl.ReadBuffer(GL.NONE)
    return name


class Screen:
    """The picture of a device, which must stay readable after it is shown.

    A swap leaves a window's back buffer undefined, so the picture is drawn off screen and copied. The
    exception is a window whose swap is itself a copy, as on Mesa's software renderers. There the
    second copy would be the larger part of a simple frame, and the picture is drawn in the window.
    """

    def __init__(self, gl: Functions, samples: int, *, window_keeps_picture: bool) -> None:
        self._gl, self.samples = gl, samples
        self._in_window = window_keeps_picture and not samples
        self._drawn: Framebuffer | None = None
        self._resolved: Framebuffer | None = None
        self.size = (0, 0)

    @property
    def name(self) -> int:
        return self._drawn.name if self._drawn else WINDOW

    def resize(self, size: tuple[int, int]) -> None:
        if not self._in_window:
            new = Framebuffer(self._gl, size, self.samples)
            for old in (self._drawn, self._resolved):
                if old:
                    old.delete()
            self._drawn, self._resolved = new, None
        self.size = size

    def copy_to_window(self) -> bool:
        """Put the picture in the window's back buffer. Return whether that changed the bindings."""
        if not self._in_window:
            self._blit(self._single_sampled(), WINDOW)
        return not self._in_window

    def read(self) -> Bytes:
        """Return the picture, top row first."""
        return read(self._gl, self._single_sampled(), np.empty((*self.size[::-1], 4), np.uint8))[::-1]

    def read_depth(self) -> Floats:
        """Return the depth, top row first: that of one sample in each pixel."""
        return read_depth(self._gl, self._single_sampled(GL.DEPTH_BUFFER_BIT), self.size)[::-1]

    def _single_sampled(self, buffer: int = GL.COLOR_BUFFER_BIT) -> int:
        if not self.samples:
            return self.name
        if self._resolved is None:
            self._resolved = Framebuffer(self._gl, self.size)
        self._blit(self.name, self._resolved.name, buffer)
        return self._resolved.name

    def _blit(self, source: int, destination: int, buffer: int = GL.COLOR_BUFFER_BIT) -> None:
        self._gl.BindFramebuffer(GL.READ_FRAMEBUFFER, source)
        self._gl.BindFramebuffer(GL.DRAW_FRAMEBUFFER, destination)
        self._gl.BlitFramebuffer(0, 0, *self.size, 0, 0, *self.size, buffer, GL.NEAREST)
