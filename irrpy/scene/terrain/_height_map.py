"""Heights from pictures, raw files and arrays."""

from __future__ import annotations

import contextlib
import math
import os
from typing import Any, NamedTuple

import numpy as np

from irrpy.core._arrays import Array, Floats
from irrpy.core._checks import as_bool, as_whole
from irrpy.core._errors import LoadError
from irrpy.core._reference import live
from irrpy.io._attribute_types import Referable
from irrpy.io._file_system import IFileSystem
from irrpy.io._links import Link, link_to
from irrpy.io._paths import PathLike
from irrpy.io._read_file import IReadFile
from irrpy.video._image import IImage
from irrpy.video._image_files import read_samples

MOST_HEIGHTS = 4097**2
RAW_TYPES = "uint8", "int8", "uint16", "int16", "uint32", "int32", "float32"

HeightMapLike = PathLike | IReadFile | IImage | Array


class Raw(NamedTuple):
    """What a raw file holds: one of `RAW_TYPES`, and how many rows of how many. 0 is for not known."""

    type: str
    rows: int
    width: int


class HeightMap(Referable):
    """Heights by x and z, which never change, and the file that has them, if one does."""

    def __init__(self, heights: Floats, link: Link | None = None, raw: Raw | None = None) -> None:
        self.heights, self.link, self.raw = heights, link, raw

    def __repr__(self) -> str:
        return f"<height map of {self.heights.shape[0]}x{self.heights.shape[1]}>"


NO_HEIGHTS = np.zeros((0, 0), np.float32)


def as_picture(heights: Array) -> Array:
    """Return heights as a picture has them: rows go along Z, and columns against X."""
    return heights.T[:, ::-1]


def check_size(first: int, second: int) -> None:
    if min(first, second) < 2:
        raise ValueError(f"a height map needs at least 2 by 2 heights, and this one has {first} by {second}")
    if first * second > MOST_HEIGHTS:
        raise ValueError(f"{first} by {second} heights are past the limit of {MOST_HEIGHTS:,} in one terrain")


def checked_heights(heights: Array) -> Floats:
    """Return a copy of heights, if a terrain can have them."""
    check_size(*heights.shape)
    with np.errstate(over="ignore", invalid="ignore"):
        copy = np.array(heights, np.float32, order="C")
    if not np.isfinite(copy).all():
        raise ValueError("heights must be finite as 32-bit floats, and some of these are not")
    return copy


def _of_picture(picture: Array) -> Floats:
    return checked_heights(picture[:, ::-1].T)


def _lightness(samples: Array) -> Array:
    check_size(*samples.shape[:2])
    if samples.ndim == 2:
        return samples
    red, green, blue = (samples[..., channel].astype(np.float32) for channel in range(3))
    return (np.maximum(np.maximum(red, green), blue) + np.minimum(np.minimum(red, green), blue)) / 2  # type: ignore[no-any-return]


def _opened(source: PathLike | IReadFile, files: IFileSystem) -> contextlib.AbstractContextManager[IReadFile]:
    if isinstance(source, IReadFile):
        return contextlib.nullcontext(live(source, IReadFile, "file"))
    return files.createAndOpenFile(source)


def _refusal(file: IReadFile, error: ValueError) -> LoadError:
    return LoadError(f"cannot load the height map '{file.getFileName()}': {error}")


def height_map_of(source: Any, files: IFileSystem) -> HeightMap:
    """Return the heights of an image file, an image or an array of rows."""
    if isinstance(source, IImage):
        return HeightMap(_of_picture(_lightness(live(source, IImage, "the height map")._rgba())))
    if isinstance(source, str | os.PathLike | IReadFile):
        with _opened(source, files) as file:
            try:
                heights = _of_picture(_lightness(read_samples(file, check_size)))
                return HeightMap(heights, link_to(file._name, file._key))
            except ValueError as error:
                raise _refusal(file, error) from None
    rows = np.asarray(source)
    if rows.dtype.kind not in "buif":
        raise TypeError(
            f"a height map must be a path, a file, an IImage or an array of numbers, not {source!r:.40}"
        )
    if rows.ndim != 2:
        raise ValueError(f"an array of heights must have rows and columns, not the shape {rows.shape}")
    return HeightMap(_of_picture(rows))


def raw_type(bits: int, is_signed: bool, is_float: bool) -> str:
    """Return the one of `RAW_TYPES` that the arguments of `loadHeightMapRAW` mean."""
    whole = "int" if as_bool(is_signed, "signedData") else "uint"
    name = f"{'float' if as_bool(is_float, 'floatVals') else whole}{as_whole(bits, 'bitsPerPixel')}"
    if name not in RAW_TYPES:
        raise ValueError(f"bitsPerPixel must be 8, 16 or 32, and 32 for floats, not {bits}")
    return name


def raw_height_map(source: PathLike | IReadFile, files: IFileSystem, raw: Raw) -> HeightMap:
    """Return the little-endian heights that follow a file's position. Each row there runs along Z."""
    kind = np.dtype(raw.type).newbyteorder("<")
    with _opened(source, files) as file:
        start = file.getPos()
        count = (file.getSize() - start) // kind.itemsize
        width = raw.width or (count // raw.rows if raw.rows else math.isqrt(count))
        rows = raw.rows or width
        try:
            if rows * width > count or (rows * width < count and not raw.width):
                raise ValueError(
                    f"it has {count:,} heights of {8 * kind.itemsize} bits, which are not {rows} rows of "
                    f"{width}: check bitsPerPixel, width and rows"
                )
            check_size(rows, width)
            values = np.frombuffer(file.read(rows * width * kind.itemsize), kind).reshape(rows, width)
            # Whole numbers of any width span the same 256 units.
            heights = checked_heights(values if kind.kind == "f" else values / 256 ** (kind.itemsize - 1))
        except ValueError as error:
            raise _refusal(file, error) from None
        return HeightMap(
            heights, None if start else link_to(file._name, file._key), Raw(raw.type, rows, width)
        )
