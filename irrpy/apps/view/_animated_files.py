"""Animated GIF and WebP files, written a frame at a time.

Pillow compresses each frame. The containers are written here, since Pillow's hold all frames until the end.
"""

import io
import struct
from collections.abc import Callable, Iterable
from typing import BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

Picture = NDArray[np.uint8]  # (height, width, 3)
Painter = Callable[[float], Picture]  # Given how much of the whole has passed, from 0 to 1.

_UNCHANGED = 255  # The palette's last entry is transparent: the frame before shows through.
_KEEP_FRAME = 1
_PALETTE_FRAMES, _PALETTE_SAMPLE = 8, (128, 96)
_PALETTE_SLACK = 500  # Refining ends once fewer pixels than this change their colour.
# Unlike diffused error, an ordered dither stays put from frame to frame, so what is still does not shimmer.
_DITHER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]], np.int16) // 2 - 3

_WEBP_QUALITY, _WEBP_EFFORT = 85, 2
_RIFF_HEADER, _LARGEST_RIFF = 12, 2**32 - 10
_IS_ANIMATED, _NO_BLENDING = 2, 2


class TooLarge(Exception):
    """The format cannot hold so much."""


def write_gif(file: BinaryIO, paint: Painter, size: tuple[int, int], count: int, seconds: float) -> None:
    """Write a loop whose frames share one palette, and hold only the pixels that change."""
    width, height = size
    palette = _palette_of(paint(at / _PALETTE_FRAMES) for at in range(_PALETTE_FRAMES))
    file.write(b"GIF89a" + struct.pack("<HHBxx", width, height, 0xF7))  # A table of 256 colours follows.
    file.write(bytes(palette.getpalette() or ()).ljust(3 * 256, b"\0"))
    file.write(b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0")  # Repeat for ever.
    dither = np.tile(_DITHER, (height // 4 + 1, width // 4 + 1))[:height, :width, None]
    shown = np.full((height, width), _UNCHANGED, np.uint8)
    for at, hundredths in enumerate(_delays(count, seconds * 100)):
        dithered = Image.fromarray((paint(at / count) + dither).clip(0, 255).astype(np.uint8))
        indices = np.asarray(dithered.quantize(palette=palette, dither=Image.Dither.NONE))
        changes = Image.fromarray(np.where(indices == shown, np.uint8(_UNCHANGED), indices))
        timing = {"duration": 10 * hundredths, "disposal": _KEEP_FRAME, "transparency": _UNCHANGED}
        pieces = GifImagePlugin.getdata(changes, (0, 0), **timing)
        file.writelines(pieces)
        pieces.clear()  # A class of Pillow's holds the list, until Python's collector next runs.
        shown = indices
    file.write(b";")


def write_webp(file: BinaryIO, paint: Painter, size: tuple[int, int], count: int, seconds: float) -> None:
    """Write a loop of whole, lossy frames."""
    extent = _three_bytes(size[0] - 1, size[1] - 1)
    file.write(b"RIFF....WEBP" + _chunk(b"VP8X", struct.pack("<I", _IS_ANIMATED) + extent))
    file.write(_chunk(b"ANIM", bytes(6)))  # No background, and no end to the repeats.
    for at, milliseconds in enumerate(_delays(count, seconds * 1000)):
        still = io.BytesIO()
        Image.fromarray(paint(at / count)).save(still, "WEBP", quality=_WEBP_QUALITY, method=_WEBP_EFFORT)
        place = _three_bytes(0, 0) + extent + _three_bytes(milliseconds) + bytes([_NO_BLENDING])
        file.write(_chunk(b"ANMF", place + still.getvalue()[_RIFF_HEADER:]))
        if (length := file.tell() - 8) > _LARGEST_RIFF:
            raise TooLarge("a WebP file cannot be larger than 4 GiB")
    file.seek(4)
    file.write(struct.pack("<I", length))


def _palette_of(pictures: Iterable[Picture]) -> Image.Image:
    samples = [Image.fromarray(each).resize(_PALETTE_SAMPLE, Image.Resampling.NEAREST) for each in pictures]
    sheet = Image.fromarray(np.concatenate([np.asarray(sample) for sample in samples]))
    return sheet.quantize(_UNCHANGED, Image.Quantize.MAXCOVERAGE, kmeans=_PALETTE_SLACK)


def _delays(count: int, ticks: float) -> list[int]:
    """Share out a time in whole ticks, so that rounding does not add up."""
    return [round(ticks * (at + 1) / count) - round(ticks * at / count) for at in range(count)]


def _chunk(name: bytes, data: bytes) -> bytes:
    return name + struct.pack("<I", len(data)) + data


def _three_bytes(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)
