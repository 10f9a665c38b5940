"""`ITexture`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Self

from irrpy.core._arrays import Bytes
from irrpy.core._checks import as_member
from irrpy.core._coerce import Vector2Like, as_point
from irrpy.core._dimension import dimension2du
from irrpy.core._reference import IReferenceCounted, live
from irrpy.video._enums import E_DRIVER_TYPE, E_TEXTURE_LOCK_MODE, ETLM_READ_ONLY, ETLM_READ_WRITE
from irrpy.video._image import IImage
from irrpy.video._image_enums import ECF_A8R8G8B8, ECOLOR_FORMAT
from irrpy.video._renderer import Renderer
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
        self._locked: Bytes | None = None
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
        """Return the format of the texels, which have 32 bits whatever the image had."""
        return ECF_A8R8G8B8

    def getPitch(self) -> int:
        """Return the bytes in a row of texels."""
        return 4 * self._texels.size[0]

    def getDriverType(self) -> E_DRIVER_TYPE:
        """Return the type of the driver that made the texture."""
        return self._renderer.backend.capabilities.kind

    def hasAlpha(self) -> bool:
        """Return whether any texel can be less than opaque."""
        return self._texels.is_target or bool(self._texels.pixels[..., 3].min() < 255)

    def hasMipMaps(self) -> bool:
        """Return whether smaller copies are kept for distant surfaces. They follow every change."""
        return self._texels.mip_maps

    def isRenderTarget(self) -> bool:
        """Return whether the texture can be given to `setRenderTarget`."""
        return self._texels.is_target

    def lock(self, mode: E_TEXTURE_LOCK_MODE = ETLM_READ_WRITE) -> Bytes:
        """Return the texels as (height, width, 4) RGBA bytes. Changes show after `unlock()`."""
        if as_member(mode, E_TEXTURE_LOCK_MODE, "mode") == ETLM_READ_ONLY:
            pixels = self._read()
            pixels.flags.writeable = False
            return pixels
        if self._locked is None:
            self._locked = self._read()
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
        pixels = self._read() if self._texels.is_target else self._texels.pixels
        pixels[top:bottom, left:right] = source
        self._write(pixels)

    def _read(self) -> Bytes:
        if self._texels.is_target:
            return self._renderer.read_pixels(self._texels)
        return self._texels.pixels.copy()

    def _write(self, pixels: Bytes) -> None:
        self._renderer.replace(self._texels, pixels)

    def _free(self) -> None:
        if self._on_free:
            self._on_free(self)
        self._renderer.forget(self._texels)
        self._texels.discard()
        self._locked = None

    def __repr__(self) -> str:
        return "<ITexture {!r} {}x{}>".format(self._name, *self._texels.size)
