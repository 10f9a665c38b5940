"""What the rasteriser draws into, and what it samples."""

import numpy as np

from irrpy.core._arrays import Array, Bytes, Floats, Records
from irrpy.video.backends._resources import Texels
from irrpy.video.backends.software import _layout as layout


class Canvas:
    """Colour, depth and stencil, padded to whole blocks. Memory that is never drawn to is never touched."""

    def __init__(self, size: tuple[int, int], red_shift: int = 0) -> None:
        self.size, self.red_shift = size, red_shift
        shape = size[1] + size[1] % 2, size[0] + -size[0] % 4
        self.color, self.stencil = np.zeros(shape, np.uint32), np.zeros(shape, np.int32)
        self.depth = np.ones(shape, np.float32)
        self.addresses = self.color.ctypes.data, self.depth.ctypes.data, self.stencil.ctypes.data
        self.has_counts = False  # Whether the stencil has been drawn to since it was cleared.
        self.depth_as_texture = _levels([(self.depth.ctypes.data, shape[1], shape[0], shape[1])])

    @property
    def words(self) -> Array:
        return self.color[: self.size[1], : self.size[0]]

    def pixels(self) -> Bytes:
        """Return a copy of the colour as RGBA bytes."""
        words = self.words
        if self.red_shift:
            words = words & 0xFF00FF00 | words >> 16 & 0xFF | (words & 0xFF) << 16
        return np.array(words).view(np.uint8).reshape(*words.shape, 4)

    def depth_as_grey(self) -> Array:
        return (127.5 * self.depths() + 128).astype(np.uint32) * 0x010101 | 0xFF000000

    def depths(self) -> Floats:
        return self.depth[: self.size[1], : self.size[0]].copy()


class Texture:
    """The mip levels of some texels, and for a render target its canvas."""

    def __init__(self) -> None:
        self._version = self._canvas_version = -1
        self._canvas: Canvas | None = None
        self.is_drawn_to = False  # Since the levels were made.
        # The address of the levels' table, and all that must live while a draw names it.
        self.levels: tuple[int, object] = 0, None

    def is_stale(self, texels: Texels) -> bool:
        return self._version != texels.version or self.is_drawn_to

    def update(self, texels: Texels, words: Array | None) -> None:
        """Make new levels, of some words or else of the texels' own. Draws that wait keep the old."""
        level = _words(texels.pixels) if words is None else words
        padded = [_padded(level)]
        while texels.mip_maps and level.size > 1:
            level = _halved(_halved(level, 0), 1)
            padded.append(_padded(level))
        table = _levels(
            [(each.ctypes.data, each.shape[1] - 1, len(each) - 1, each.shape[1]) for each in padded]
        )
        # Only now, so that a failure or Ctrl+C leaves it stale, and not fresh with no levels.
        self.levels, self._version, self.is_drawn_to = (
            (table.ctypes.data, (table, padded)),
            texels.version,
            False,
        )

    def canvas(self, texels: Texels) -> Canvas:
        self._canvas = self._canvas or Canvas(texels.size)
        if self._canvas_version != texels.version:
            if any(texels.pixels.strides):  # Else it has no pixels to start from.
                self._canvas.words[:] = _words(texels.pixels)
            self._canvas_version = texels.version
        return self._canvas

    def delete(self) -> None:
        self._canvas, self.levels = None, (0, None)


def _levels(rows: list[tuple[int, int, int, int]]) -> Records:
    return np.array(rows + rows[-1:] * (layout.LEVELS - len(rows)), layout.LEVEL)


def _words(pixels: Array) -> Array:
    if pixels.dtype != np.uint8:  # Another device's render target, of which nothing is known here.
        return np.zeros(pixels.shape[:2], np.uint32)
    return np.ascontiguousarray(pixels).view(np.uint32)[..., 0]


def _padded(level: Array) -> Array:
    padded = np.empty((level.shape[0] + 1, level.shape[1] + 1), np.uint32)
    padded[:-1, :-1], padded[:-1, -1] = level, level[:, 0]
    padded[-1] = padded[0]
    return padded


def _halved(level: Array, axis: int) -> Array:
    """Return RGBA words with half as many along an axis. The two axes round opposite ways."""
    size, level = level.shape[axis], level.swapaxes(0, axis)
    if size % 2 == 0:
        a, b = level[0::2], level[1::2]
        half_apart = (a ^ b) >> 1 & 0x7F7F7F7F
        level = (a & b) + half_apart if axis else (a | b) - half_apart
    elif size > 1:  # Each new texel blends the two that its middle lies between.
        places = (np.arange(size // 2) + 0.5) * size / (size // 2) - 0.5
        first, share = places.astype(int), (places % 1 * 256).astype(np.uint32)[:, None]
        a, b = level[first], level[first + 1]
        even, odd = (
            ((a >> shift & 0xFF00FF) * (256 - share) + (b >> shift & 0xFF00FF) * share + 0x800080) >> 8
            & 0xFF00FF
            for shift in (0, 8)
        )
        level = even | odd << 8
    return level.swapaxes(0, axis)
