"""Arithmetic on pictures held as (height, width, 4) arrays of RGBA bytes."""

from collections.abc import Sequence
from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from irrpy.video._image_layouts import Layout, shift_of, widen

Pixels: TypeAlias = NDArray[np.uint8]

MAX_PIXELS = 16384 * 8192


def check_size(width: int, height: int) -> None:
    """Raise ValueError if no image may have this size."""
    if width < 1 or height < 1:
        raise ValueError(f"an image needs at least one pixel, and {width}x{height} has none")
    if width * height > MAX_PIXELS:
        raise ValueError(f"{width}x{height} is past the limit of {MAX_PIXELS:,} pixels in one image")


def quantized(pixels: Pixels, layout: Layout) -> Pixels:
    """Return `pixels` as they read back from a format with this layout."""
    if layout.bits == 32:
        return pixels
    result: Pixels = _round_trips(layout)[pixels, np.arange(4)]
    return result


@cache
def _round_trips(layout: Layout) -> Pixels:
    return np.array([layout.unpack(layout.pack((level,) * 4)) for level in range(256)], np.uint8)


def unpacked(words: NDArray[Any], masks: Sequence[int]) -> Pixels:
    """Return the pixels that `words` hold under the masks of red, green, blue and alpha."""
    pixels = np.zeros((*words.shape, 4), np.uint8)
    pixels[..., 3] = 255
    for channel, mask in enumerate(masks):
        if bits := min(mask.bit_count(), 8):
            levels = np.array([widen(level, bits) for level in range(1 << bits)], np.uint8)
            top_bits = words >> shift_of(mask) + mask.bit_count() - bits
            pixels[..., channel] = levels[top_bits & (1 << bits) - 1]
    return pixels


def composited(over: NDArray[Any], under: Pixels) -> Pixels:
    """Return `over` laid on `under`, neither of them premultiplied."""
    front = over[..., 3:] / np.float32(255)
    behind = under[..., 3:] / np.float32(255) * (1 - front)
    coverage = front + behind
    share = np.divide(front, coverage, out=np.zeros_like(front), where=coverage > 0)
    mixed = over * share + under * (1 - share)
    mixed[..., 3:] = coverage * 255
    result: Pixels = (mixed + 0.5).astype(np.uint8)
    return result


def resampled(pixels: Pixels, width: int, height: int) -> Pixels:
    """Return `pixels` at another size, each result being one source pixel."""
    return pixels[_starts(pixels.shape[0], height)][:, _starts(pixels.shape[1], width)]


def box_filtered(pixels: Pixels, width: int, height: int) -> Pixels:
    """Return `pixels` at another size, each result being the mean of the pixels that it covers."""
    rows, columns = _starts(pixels.shape[0], height), _starts(pixels.shape[1], width)
    sums = np.add.reduceat(np.add.reduceat(pixels, rows, 0, np.int64), columns, 1)
    heights = np.diff(rows, append=pixels.shape[0]).clip(1)
    widths = np.diff(columns, append=pixels.shape[1]).clip(1)
    areas = np.outer(heights, widths)[..., None]
    result: Pixels = ((sums + areas // 2) // areas).astype(np.uint8)
    return result


def _starts(old: int, new: int) -> NDArray[np.int64]:
    return np.arange(new, dtype=np.int64) * old // new
