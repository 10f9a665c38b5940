"""Which format a file is in, and reading it with Pillow, mending what Pillow gets wrong."""

import importlib
import io
import re
from collections.abc import Callable

import numpy as np
from PIL import Image, ImageFile, UnidentifiedImageError

from irrpy.core._arrays import Array
from irrpy.video._image import IImage
from irrpy.video._image_pillow import rgba_of, without_warnings
from irrpy.video._image_pixels import MAX_PIXELS, Pixels, check_size, unpacked
from irrpy.video._image_tga import decode_tga, is_tga

# Only these of Pillow's readers ever see a file. Some of the others run programs.
_READERS = {
    "PNG": ("PngImagePlugin", rb"\x89PNG"),
    "JPEG": ("JpegImagePlugin", rb"\xff\xd8\xff"),
    "BMP": ("BmpImagePlugin", rb"BM"),
    "PCX": ("PcxImagePlugin", rb"\x0a[\x00\x02\x03\x05]\x01"),
    "GIF": ("GifImagePlugin", rb"GIF8[79]a"),
    "WebP": ("WebPImagePlugin", rb"(?s)RIFF....WEBP"),
    "DDS": ("DdsImagePlugin", rb"DDS "),
    "PPM": ("PpmImagePlugin", rb"P[1-6f]\s"),
    "PSD": ("PsdImagePlugin", rb"8BPS"),
    "TIFF": ("TiffImagePlugin", rb"II[*+]\x00|MM\x00[*+]"),
}

# PNG gives its transparent colour at the file's depth, and Pillow compares it with 8-bit pixels.
_KEY_SCALES = {"L;2": 85, "L;4": 17, "RGB;16B": 1 / 256}
# Pillow keeps the high bytes of these. Read with another layout, some channels hold the low ones.
_LOW_BYTES = {"RGB;16B": ("RGB;16L", [0, 1, 2]), "RGBA;16B": ("RGBA;16L", [0, 1, 2]), "LA;16B": ("RGBA", [1])}


def identify(data: bytes) -> str | None:
    """Return the name of the format that `data` is in, or None."""
    for format, (_, signature) in _READERS.items():
        if re.match(signature, data):
            return format
    return "TGA" if is_tga(data) else None


def decode(data: bytes, format: str) -> IImage:
    """Return the first picture in a file of this format."""
    if format == "TGA":
        return decode_tga(data)
    with without_warnings(), _open(data, format) as picture:
        check_size(*picture.size)
        decoder, _, _, arguments = picture.tile[0] if picture.tile else (None,) * 4
        if decoder == "dds_rgb":
            return _uncompressed_dds(picture, data)
        if format == "BMP" and isinstance(arguments, tuple) and arguments[0] == "BGRX":
            return _bmp_of_32_bits(picture, data, row_step=arguments[2])
        if format == "PNG" and arguments in _KEY_SCALES and "transparency" in picture.info:
            key = (np.array(picture.info["transparency"]) * _KEY_SCALES[str(arguments)]).astype(int)
            picture.info["transparency"] = tuple(key.tolist()) if key.ndim else int(key)
        try:
            picture.load()
        except (OSError, SyntaxError, ValueError) as error:
            raise ValueError(f"it is truncated or corrupt ({error})") from error
        has_alpha = picture.has_transparency_data
        return IImage._of(rgba_of(picture), has_alpha)


def decode_samples(data: bytes, format: str, check: Callable[[int, int], None]) -> Array:
    """Return a picture's grey or its channels, with all their bits. Whole numbers are scaled to below 256.

    `check` may refuse the width and the height, before a compressed picture is decoded.
    """
    if format != "TGA":
        with without_warnings(), _open(data, format) as picture:
            check_size(*picture.size)
            check(*picture.size)
            if picture.mode == "F":
                return np.asarray(picture)
            if picture.mode.startswith("I"):
                values = np.asarray(picture)
                return np.asarray(values / (1 << (8 if values.max() <= 0xFFFF else 23)))
            if format == "PNG" and picture.tile and picture.tile[0].args in _LOW_BYTES:
                layout, channels = _LOW_BYTES[str(picture.tile[0].args)]
                picture.tile = [picture.tile[0]._replace(args=layout)]
                fractions: Array = np.asarray(picture)[..., channels] / 256
                return decode(data, format)._rgba()[..., :3] + fractions
    return decode(data, format)._rgba()


def _open(data: bytes, format: str) -> ImageFile.ImageFile:
    importlib.import_module(f"PIL.{_READERS[format][0]}")  # or Pillow would import all that it has
    try:
        return Image.open(io.BytesIO(data), formats=[format])
    except UnidentifiedImageError:
        raise ValueError("its header is truncated or corrupt") from None
    except OSError as error:
        raise ValueError(f"it is truncated, corrupt or of a kind that is not supported ({error})") from error
    except Image.DecompressionBombError:
        raise ValueError(f"it is past the limit of {MAX_PIXELS:,} pixels in one image") from None


def _uncompressed_dds(picture: ImageFile.ImageFile, data: bytes) -> IImage:
    """Read with NumPy what Pillow would read in Python, pixel by pixel."""
    depth, *masks = np.frombuffer(data, "<u4", 5, offset=88).tolist()
    if depth not in (8, 16, 24, 32):
        raise ValueError(f"its header is corrupt: it gives {depth} bits a pixel")
    words = np.zeros((picture.height, picture.width, 4), np.uint8)
    words[..., : depth // 8] = _stored_rows(picture, data, 128, depth // 8)
    has_alpha = picture.mode == "RGBA"
    return IImage._of(unpacked(words.view("<u4")[..., 0], masks[: 4 if has_alpha else 3]), has_alpha)


def _bmp_of_32_bits(picture: ImageFile.ImageFile, data: bytes, row_step: int) -> IImage:
    """Take the fourth byte, which Pillow ignores, as alpha, unless it is zero throughout."""
    rows = _stored_rows(picture, data, picture.tile[0].offset, 4)[::row_step]
    pixels = rows.take([2, 1, 0, 3], axis=2)
    has_alpha = bool(pixels[..., 3].any())
    if not has_alpha:
        pixels[..., 3] = 255
    return IImage._of(pixels, has_alpha)


def _stored_rows(picture: ImageFile.ImageFile, data: bytes, offset: int, pixel_size: int) -> Pixels:
    size = picture.height * picture.width * pixel_size
    if offset + size > len(data):
        raise ValueError(f"it is truncated: it has {len(data):,} of its {offset + size:,} bytes")
    return np.frombuffer(data, np.uint8, size, offset).reshape(picture.height, picture.width, pixel_size)
