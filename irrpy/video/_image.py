"""A picture in main memory."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from irrpy.core._coerce import RectLike, SizeLike, Vector2Like, as_int, as_point, as_rect, as_size
from irrpy.core._dimension import dimension2du
from irrpy.core._reference import IReferenceCounted, live
from irrpy.video._color import ColorLike, SColor, as_argb, rgba_bytes
from irrpy.video._image_enums import ECOLOR_FORMAT
from irrpy.video._image_layouts import FLOAT_FORMAT_BITS, LAYOUTS, as_image_format
from irrpy.video._image_pixels import Pixels, box_filtered, check_size, composited, quantized, resampled


class IImage(IReferenceCounted):
    """A picture in main memory, with its origin at the top left.

    `IImage(format, size)` is black, and transparent if the format has alpha. Whatever the format,
    the pixels are held as RGBA bytes; writing to them loses what the format could not keep.
    """

    _locked: Pixels | None = None

    def __init__(self, format: ECOLOR_FORMAT, size: SizeLike) -> None:
        self._format = as_image_format(format, "format")
        width, height = as_size(size, "size")
        check_size(width, height)
        self._pixels: Pixels = np.zeros((height, width, 4), np.uint8)
        if not self._has_alpha():
            self._pixels[..., 3] = 255

    @staticmethod
    def fromArray(array: ArrayLike) -> IImage:
        """Return a new image with a copy of an array of integers from 0 to 255.

        The shape is (height, width, 4) for RGBA, (height, width, 3) for RGB or (height, width) for grey.
        """
        source = np.asarray(array)
        if source.dtype.kind not in "iu":
            raise TypeError(f"array must hold integers from 0 to 255, not {source.dtype}")
        if source.ndim < 2 or source.shape[2:] not in ((), (3,), (4,)):
            raise ValueError(f"array must have the shape (height, width[, 3 or 4]), not {source.shape}")
        check_size(source.shape[1], source.shape[0])
        if source.dtype != np.uint8 and not 0 <= source.min() <= source.max() <= 255:
            raise ValueError(f"array must hold values from 0 to 255, not {source.min()} to {source.max()}")
        if source.shape[2:] == (4,):
            return IImage._of(source.astype(np.uint8, order="C"), has_alpha=True)
        image = IImage(ECOLOR_FORMAT.ECF_R8G8B8, source.shape[1::-1])
        image._pixels[..., :3] = np.atleast_3d(source)
        return image

    def toArray(self) -> NDArray[np.uint8]:
        """Return a copy of the pixels as (height, width, 4) RGBA bytes."""
        return self._pixels.copy()

    def lock(self) -> NDArray[np.uint8]:
        """Return the pixels as (height, width, 4) RGBA bytes. Changes count after `unlock()`."""
        if self._locked is None:
            self._locked = self.toArray()
        return self._locked

    def unlock(self) -> None:
        """Apply what was written since `lock()`."""
        if self._locked is not None:
            self._write(self._pixels, self._locked, blend=False)
            self._locked = None

    def getDimension(self) -> dimension2du:
        """Return the width and height."""
        return dimension2du(*self._size())

    def getColorFormat(self) -> ECOLOR_FORMAT:
        """Return the format of the pixels."""
        return self._format

    def getBitsPerPixel(self) -> int:
        """Return the bits that a pixel takes in the image's format."""
        return LAYOUTS[self._format].bits

    def getBytesPerPixel(self) -> int:
        """Return the bytes that a pixel takes in the image's format."""
        return self.getBitsPerPixel() // 8

    def getPitch(self) -> int:
        """Return the bytes that a row takes in the image's format."""
        return self._size()[0] * self.getBytesPerPixel()

    def getImageDataSizeInPixels(self) -> int:
        """Return width times height."""
        return self._pixels.size // 4

    def getImageDataSizeInBytes(self) -> int:
        """Return the bytes that all pixels take in the image's format."""
        return self.getImageDataSizeInPixels() * self.getBytesPerPixel()

    def getRedMask(self) -> int:
        """Return the bits of a pixel that hold red."""
        return LAYOUTS[self._format].masks[0]

    def getGreenMask(self) -> int:
        """Return the bits of a pixel that hold green."""
        return LAYOUTS[self._format].masks[1]

    def getBlueMask(self) -> int:
        """Return the bits of a pixel that hold blue."""
        return LAYOUTS[self._format].masks[2]

    def getAlphaMask(self) -> int:
        """Return the bits of a pixel that hold alpha: 0 if the format has none."""
        return LAYOUTS[self._format].masks[3]

    @staticmethod
    def getBitsPerPixelFromFormat(format: ECOLOR_FORMAT) -> int:
        """Return the bits that a pixel takes in `format`: 0 for `ECF_UNKNOWN`."""
        format = ECOLOR_FORMAT(format)
        return LAYOUTS[format].bits if format in LAYOUTS else FLOAT_FORMAT_BITS.get(format, 0)

    @staticmethod
    def isRenderTargetOnlyFormat(format: ECOLOR_FORMAT) -> bool:
        """Return whether `format` is one that no image can have."""
        return ECOLOR_FORMAT(format) not in LAYOUTS

    def getPixel(self, x: int, y: int) -> SColor:
        """Return the colour of a pixel: transparent black outside the image."""
        x, y = as_int(x, "x"), as_int(y, "y")
        if not self._contains(x, y):
            return SColor()
        r, g, b, a = self._pixels[y, x].tolist()
        return SColor(a, r, g, b)

    def setPixel(self, x: int, y: int, color: ColorLike, blend: bool = False) -> None:
        """Replace a pixel or, with `blend`, lay `color` over it. Outside the image this does nothing."""
        x, y, pixel = as_int(x, "x"), as_int(y, "y"), _as_pixel(color)
        if self._contains(x, y):
            self._write(self._pixels[y, x], pixel, blend)

    def fill(self, color: ColorLike) -> None:
        """Set every pixel to `color`."""
        self._pixels.view(np.uint32).fill(
            quantized(_as_pixel(color), LAYOUTS[self._format]).view(np.uint32)[0]
        )

    def copyTo(
        self,
        target: IImage,
        pos: Vector2Like = (0, 0),
        sourceRect: RectLike | None = None,
        clipRect: RectLike | None = None,
    ) -> None:
        """Copy the image, or its part `sourceRect`, to `pos` in `target`, and only within `clipRect`."""
        source, region = self._overlap(target, pos, sourceRect, clipRect)
        target._write(region, source, blend=False)

    def copyToWithAlpha(
        self,
        target: IImage,
        pos: Vector2Like,
        sourceRect: RectLike | None,
        color: ColorLike,
        clipRect: RectLike | None = None,
    ) -> None:
        """Lay the part `sourceRect`, multiplied by `color`, over `target` at `pos`, within `clipRect`."""
        source, region = self._overlap(target, pos, sourceRect, clipRect)
        target._write(region, source * (_as_pixel(color) / np.float32(255)), blend=True)

    def copyToScaling(self, target: IImage) -> None:
        """Stretch the image over the whole of `target`, without filtering."""
        size = live(target, IImage, "target")._size()
        target._write(target._pixels, resampled(self._pixels, *size), blend=False)

    def copyToScalingBoxFilter(self, target: IImage, bias: int = 0, blend: bool = False) -> None:
        """Stretch the image over `target`, averaging pixels and adding `bias` to all four channels."""
        means = box_filtered(self._pixels, *live(target, IImage, "target")._size())
        biased = (means.astype(np.int32) + as_int(bias, "bias")).clip(0, 255).astype(np.uint8)
        target._write(target._pixels, biased, blend)

    def __repr__(self) -> str:
        width, height = self._size()
        return f"<IImage {width}x{height} {self._format.name}>"

    def _repr_png_(self) -> bytes | None:
        """Show in a notebook. A dropped image has only its `repr`."""
        from irrpy.video._image_files import encode_image

        return encode_image(self, "inline.png") if self._references else None

    @staticmethod
    def _of(pixels: Pixels, has_alpha: bool) -> IImage:
        """Wrap a contiguous, writable RGBA array, unchecked. Without `has_alpha` it must be opaque."""
        image = IImage.__new__(IImage)
        image._format = ECOLOR_FORMAT.ECF_A8R8G8B8 if has_alpha else ECOLOR_FORMAT.ECF_R8G8B8
        image._pixels = pixels
        return image

    def _rgba(self) -> Pixels:
        """Return the image's own contiguous RGBA array, for reading."""
        return self._pixels

    def _has_alpha(self) -> bool:
        return self.getAlphaMask() != 0

    def _free(self) -> None:
        del self._pixels

    def _size(self) -> tuple[int, int]:
        return self._pixels.shape[1], self._pixels.shape[0]

    def _contains(self, x: int, y: int) -> bool:
        width, height = self._size()
        return 0 <= x < width and 0 <= y < height

    def _write(self, region: Pixels, source: NDArray[Any], blend: bool) -> None:
        region[...] = quantized(composited(source, region) if blend else source, LAYOUTS[self._format])

    def _overlap(
        self, target: IImage, pos: Vector2Like, source_rect: RectLike | None, clip_rect: RectLike | None
    ) -> tuple[Pixels, Pixels]:
        """Return the equally large views of this image and of `target` that a copy involves."""
        bounds = [(0, 0, *live(target, IImage, "target")._size())]
        if clip_rect is not None:
            bounds.append(as_rect(clip_rect, "clipRect"))
        whole = (0, 0, *self._size())
        part = whole if source_rect is None else as_rect(source_rect, "sourceRect")
        x, y = as_point(pos, "pos")
        dx, dy = x - part[0], y - part[1]
        bounds += [(x1 + dx, y1 + dy, x2 + dx, y2 + dy) for x1, y1, x2, y2 in (whole, part)]
        lefts, tops, rights, bottoms = zip(*bounds, strict=True)
        left, top = max(lefts), max(tops)
        right, bottom = max(left, min(rights)), max(top, min(bottoms))
        return (
            self._pixels[top - dy : bottom - dy, left - dx : right - dx],
            target._pixels[top:bottom, left:right],
        )


def _as_pixel(color: ColorLike) -> Pixels:
    return np.array(rgba_bytes(as_argb(color, "color")), np.uint8)
