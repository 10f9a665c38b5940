"""`ITexture`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Self

import numpy as np

from irrpy.core._arrays import Array, Bytes
from irrpy.core._checks import as_member
from irrpy.core._coerce import Vector2Like, as_point
from irrpy.core._dimension import dimension2du
from irrpy.core._reference import IReferenceCounted, live
from irrpy.video._enums import E_DRIVER_TYPE, E_TEXTURE_LOCK_MODE, ETLM_READ_ONLY, ETLM_READ_WRITE
from irrpy.video._image import IImage
from irrpy.video._image_enums import ECF_R32F, ECOLOR_FORMAT
from irrpy.video._image_layouts import FLOAT_FORMAT_BITS
from irrpy.video._renderer import Renderer
from irrpy.video._texture_formats import as_bytes, format_of, in_format_of
from irrpy.video.backends._resources import Texels


class ITexture(IReferenceCounted):
    """An image that can be drawn. The driver makes textures, and holds them until `removeTexture`."""

    def __new__(cls, renderer: object = None, *others: object) -> Self:
        """Refuse all but the driver."""
        if not isinstance(renderer, Renderer):
            raise TypeError(
                "only a driver makes an ITexture: call its getTexture, addTexture or addRenderTargetTexture"
            )
        return super().__new__(cls)

    def __init__(self, renderer: Renderer, name: str, texels: Texels, originalSize: tuple[int, int]) -> None:
        self._renderer, self._name, self._texels = renderer, name, texels
        self._original_size = originalSize
        self._file: str | None = None  # The key of the file that its cache read it from.
        self._locked: Array | None = None
        self._depth: DepthTexture | None = None
        self._on_free: Callable[[ITexture], None] | None = None

    def getName(self) -> str:
        """Return the name of the file, or the name that the texture was added under."""
        return self._name

    def getSize(self) -> dimension2du:
        """Return the size in texels."""
        return dimension2du(*self._texels.size)

    def getOriginalSize(self) -> dimension2du:
        """Return the size of the image, which is larger only if it was past the driver's limit."""
        return dimension2du(*self._original_size)

    def getColorFormat(self) -> ECOLOR_FORMAT:
        """Return the format of the texels, which is `ECF_A8R8G8B8` unless they are floats."""
        return format_of(self._texels.pixels)

    def getPitch(self) -> int:
        """Return the bytes in a row of texels."""
        return FLOAT_FORMAT_BITS.get(self.getColorFormat(), 32) // 8 * self._texels.size[0]

    def getDriverType(self) -> E_DRIVER_TYPE:
        """Return the type of the driver that made the texture."""
        return self._renderer.backend.capabilities.kind

    def hasAlpha(self) -> bool:
        """Return whether any texel can be less than opaque."""
        pixels = self._texels.pixels
        return pixels.shape[2] == 4 and (self._texels.is_target or bool(pixels[..., 3].min() < 255))

    def hasMipMaps(self) -> bool:
        """Return whether smaller copies are kept for distant surfaces. They follow every change."""
        return self._texels.mip_maps

    def isRenderTarget(self) -> bool:
        """Return whether the texture can be given to `setRenderTarget`."""
        return self._texels.is_target

    def getDepthTexture(self) -> ITexture:
        """Return a render target's depth buffer, as a texture that follows it and goes with it."""
        if not self.isRenderTarget():
            raise ValueError(f"{self!r} has no depth: only a texture from addRenderTargetTexture() does")
        if self._depth is None or not self._depth._references:
            self._depth = DepthTexture(self._renderer, self)
        return self._depth

    def lock(self, mode: E_TEXTURE_LOCK_MODE = ETLM_READ_WRITE) -> Array:
        """Return the texels as (height, width, 4) RGBA bytes. Changes show after `unlock()`.

        A floating-point format gives float32, with as many channels as it has, red first.
        """
        if as_member(mode, E_TEXTURE_LOCK_MODE, "mode") == ETLM_READ_ONLY:
            pixels = self._values()
            pixels.flags.writeable = False
            return pixels
        if self._locked is None:
            self._locked = self._values()
        return self._locked

    def unlock(self) -> None:
        """Apply what was written since `lock()`."""
        if self._locked is not None:
            pixels, self._locked = self._locked, None
            self._write(pixels.copy())

    def regenerateMipMapLevels(self) -> None:
        """Make the smaller copies anew, as `unlock()` and `update()` do by themselves."""
        if self._texels.mip_maps:
            self._write(self._texels.pixels)

    def update(self, image: IImage, position: Vector2Like = (0, 0)) -> None:
        """Replace the texels under an image whose upper left corner is at `position`."""
        source = live(image, IImage, "image")._rgba()
        (left, top), (width, height) = as_point(position, "position"), self._texels.size
        bottom, right = top + source.shape[0], left + source.shape[1]
        if left < 0 or top < 0 or right > width or bottom > height:
            raise ValueError(
                f"the image covers {(left, top, right, bottom)}, and the texture is {width}x{height}"
            )
        self._renderer.flush()  # What is waiting to be drawn was meant with the old texels.
        pixels = self._values() if self._texels.is_target else self._texels.pixels
        pixels[top:bottom, left:right] = in_format_of(pixels, source)
        self._write(pixels)

    def drop(self) -> bool:
        """Give up one reference. Return whether it was the last, which only the device's thread may drop."""
        if self._references == 1:
            self._renderer.owner.check()
        return super().drop()

    def _values(self) -> Array:
        if not self._texels.is_target:
            return self._texels.pixels.copy()
        pixels = self._renderer.read_pixels(self._texels)
        return pixels if pixels.dtype == np.uint8 else pixels.astype(np.float32, copy=False)

    def _read(self) -> Bytes:
        return as_bytes(self._values())

    def _write(self, pixels: Array) -> None:
        self._renderer.replace(self._texels, in_format_of(self._texels.pixels, pixels))

    def _free(self) -> None:
        if self._on_free:
            self._on_free(self)
        if self._depth and self._depth._references:
            self._depth.drop()
        self._renderer.forget(self._texels)
        self._texels.discard()
        self._locked = None

    def __repr__(self) -> str:
        return "<ITexture {!r} {}x{}>".format(self._name, *self._texels.size)

    def _repr_png_(self) -> bytes | None:
        """Show in a notebook. A single channel, such as depth, is grey."""
        if not self._references:
            return None
        values = self._values()
        pixels = as_bytes(values)
        return IImage.fromArray(pixels[..., 0] if values.shape[2] == 1 else pixels)._repr_png_()


class DepthTexture(ITexture):
    """The depth of a render target, which can only be read."""

    def __init__(self, renderer: Renderer, target: ITexture) -> None:
        texels = target._texels
        super().__init__(renderer, f"{target._name} depth", texels.snapshot(of_depth=True), texels.size)
        self._target = target

    def getColorFormat(self) -> ECOLOR_FORMAT:
        return ECF_R32F

    def hasAlpha(self) -> bool:
        return False

    def isRenderTarget(self) -> bool:
        return False

    def lock(self, mode: E_TEXTURE_LOCK_MODE = ETLM_READ_WRITE) -> Array:
        return super().lock(ETLM_READ_ONLY)

    def _values(self) -> Array:
        self._renderer.flush()
        return (self._renderer.backend.read_depth(self._target._texels)[..., None] + 1) / 2

    def _write(self, pixels: Array) -> None:
        raise ValueError(f"{self!r} can only be read: depth is written by drawing into its render target")

    def _free(self) -> None:
        """Leave the texels to the target, whose they are."""
