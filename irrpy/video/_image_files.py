"""Image files to images and back. Pillow is imported on first use."""

import functools
import io
import os
from collections.abc import Callable
from typing import TypeVar

from irrpy.core._arrays import Array
from irrpy.core._coerce import as_int
from irrpy.core._errors import LoadError, SaveError
from irrpy.io._paths import PathLike, as_path
from irrpy.io._read_file import IReadFile
from irrpy.video._image import IImage

T = TypeVar("T")

_MOST_BYTES = 2 << 30  # The largest picture has half of this at 16 bits a channel.

FORMATS_BY_EXTENSION = {
    ".bmp": "BMP",
    ".dds": "DDS",
    ".gif": "GIF",
    ".jpeg": "JPEG",
    ".jpg": "JPEG",
    ".pcx": "PCX",
    ".png": "PNG",
    ".ppm": "PPM",
    ".tga": "TGA",
    ".tif": "TIFF",
    ".tiff": "TIFF",
    ".webp": "WEBP",
}
_WITHOUT_ALPHA = {"JPEG", "PCX", "PPM"}


def read_image(file: IReadFile) -> IImage:
    """Return the image in a file, wherever its position stands."""
    return decode_image(_contents(file), file.getFileName())


def read_samples(file: IReadFile, check_size: Callable[[int, int], None]) -> Array:
    """Return the grey or the channels of an image file from 0 to 255, with fractions if it is deeper."""
    from irrpy.video._image_decoding import decode_samples

    return _decoded(functools.partial(decode_samples, check=check_size), _contents(file), file.getFileName())


def _contents(file: IReadFile) -> bytes:
    if file.getSize() > _MOST_BYTES:
        name = file.getFileName()
        raise LoadError(f"cannot load the image '{name}': it is past the limit of {_MOST_BYTES >> 30} GiB")
    file.seek(0)
    return file.read()


def decode_image(data: bytes, name: str) -> IImage:
    """Return the image in a file's bytes, whatever its name says. Safe to call from several threads."""
    from irrpy.video._image_decoding import decode

    return _decoded(decode, data, name)


def _decoded(decode: Callable[[bytes, str], T], data: bytes, name: str) -> T:
    from irrpy.video._image_decoding import identify

    format = identify(data)
    if format is None:
        raise LoadError(f"cannot load the image '{name}': {_why_unknown(data)}")
    try:
        return decode(data, format)
    except Exception as error:  # given a damaged file, Pillow's readers raise errors of every kind
        raise LoadError(f"cannot load the {format} image '{name}': {error}") from error


def encode_image(image: IImage, name: PathLike, quality: int = 0) -> bytes:
    """Return `image` as a file of the format that the extension of `name` stands for.

    `quality`, from 1 to 100, is for JPEG and WebP. At 0, JPEG gets 75 and WebP is lossless.
    """
    from PIL import Image

    path, quality = as_path(name, "filename"), as_int(quality, "quality")
    format = FORMATS_BY_EXTENSION.get(os.path.splitext(path)[1].lower())
    if format is None:
        known = ", ".join(FORMATS_BY_EXTENSION)
        raise ValueError(f"cannot tell an image format from the name '{path}': end it in one of {known}")
    if not 0 <= quality <= 100:
        raise ValueError(f"quality must be from 0 to 100, not {quality}")
    picture = Image.fromarray(image._rgba())
    if format in _WITHOUT_ALPHA or not image._has_alpha():
        picture = picture.convert("RGB")
    options: dict[str, object] = {}
    if format == "JPEG" or (format == "WEBP" and quality):
        options = {"quality": quality or 75}
    elif format == "WEBP":
        options = {"lossless": True, "exact": True}
    file = io.BytesIO()
    try:
        picture.save(file, format, **options)
    except Exception as error:  # each format has its own largest size, and its own error past it
        size = f"{picture.width}x{picture.height}"
        raise SaveError(f"cannot write '{path}', of {size} pixels, as {format}: {error}") from error
    return file.getvalue()


def _why_unknown(data: bytes) -> str:
    if not data:
        return "the file is empty"
    known = "PNG, JPEG, TGA, BMP, PCX, GIF, WebP, DDS, PPM, PSD or TIFF"
    return f"it begins with {data[:8]!r}, which is not the header of a {known} file"
