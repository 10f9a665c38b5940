"""The arrays that hold the texels of each format."""

import numpy as np

from irrpy.core._arrays import Array, Bytes
from irrpy.video._image_enums import ECF_A8R8G8B8, ECOLOR_FORMAT

_FLOATS: dict[ECOLOR_FORMAT, tuple[type[np.generic], int]] = {
    ECOLOR_FORMAT.ECF_R16F: (np.float16, 1),
    ECOLOR_FORMAT.ECF_G16R16F: (np.float16, 2),
    ECOLOR_FORMAT.ECF_A16B16G16R16F: (np.float16, 4),
    ECOLOR_FORMAT.ECF_R32F: (np.float32, 1),
    ECOLOR_FORMAT.ECF_G32R32F: (np.float32, 2),
    ECOLOR_FORMAT.ECF_A32B32G32R32F: (np.float32, 4),
}
_FORMATS = {layout: format for format, layout in _FLOATS.items()}


def layout_of(format: ECOLOR_FORMAT) -> tuple[type[np.generic], int]:
    """Return the type and the number of a texel's channels. All but the floating-point formats are RGBA."""
    return _FLOATS.get(format, (np.uint8, 4))


def format_of(pixels: Array) -> ECOLOR_FORMAT:
    return _FORMATS.get((pixels.dtype.type, pixels.shape[2]), ECF_A8R8G8B8)


def as_bytes(pixels: Array) -> Bytes:
    """Return texels as the RGBA bytes that the screen would show of them."""
    if pixels.dtype == np.uint8:
        return pixels
    rgba = np.full((*pixels.shape[:2], 4), (0, 0, 0, 255), np.uint8)
    rgba[..., : pixels.shape[2]] = np.nan_to_num(pixels.astype(np.float32)).clip(0, 1) * 255 + 0.5
    return rgba


def in_format_of(like: Array, pixels: Array) -> Array:
    """Return RGBA bytes, or floats, as the channels of an array of texels."""
    if like.dtype == np.uint8:
        return pixels
    values = pixels / np.float32(255) if pixels.dtype == np.uint8 else pixels
    with np.errstate(over="ignore"):
        return values[..., : like.shape[2]].astype(like.dtype)
