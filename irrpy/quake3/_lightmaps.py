"""Baked light: the game's rule for brightening it, and all of a level's lightmaps in one texture."""

import math

import numpy as np

from irrpy.core._arrays import Array, Bytes
from irrpy.quake3._lumps import LIGHTMAP_SIZE
from irrpy.video.backends._resources import Texels

OVERBRIGHT = 4  # Baked light is stored at a quarter of its brightness.


def brightened(rgb: Bytes) -> Bytes:
    """Return stored light as it is shown. What would overflow is scaled down whole, and so keeps its hue."""
    wide = rgb.astype(np.uint16)
    largest = np.maximum(np.maximum(wide[..., :1], wide[..., 1:2]), wide[..., 2:])
    return np.where(
        largest * OVERBRIGHT > 255, wide * 255 // np.maximum(largest, 1), wide * OVERBRIGHT
    ).astype(np.uint8)


def lightmap_texels(rgb: Bytes) -> Texels:
    """Return a picture of stored light, brightened. Mip maps would mix the light of unrelated faces."""
    pixels = np.full((*rgb.shape[:2], 4), 255, np.uint8)
    pixels[..., :3] = brightened(rgb)
    return Texels(pixels, mip_maps=False)


class Atlas:
    """Lightmaps side by side, so that the faces of one shader are one draw call."""

    def __init__(self, lightmaps: Bytes) -> None:
        bits = math.ceil(math.log2(max(len(lightmaps), 1)))
        self._columns, self._rows = 1 << (bits + 1) // 2, 1 << bits // 2
        tiles = np.zeros((self._rows * self._columns, *lightmaps.shape[1:]), np.uint8)
        tiles[: len(lightmaps)] = lightmaps
        tiles = tiles.reshape(self._rows, self._columns, LIGHTMAP_SIZE, LIGHTMAP_SIZE, 3).swapaxes(1, 2)
        self.texels = lightmap_texels(tiles.reshape(self._rows * LIGHTMAP_SIZE, -1, 3))

    def coordinates(self, lightmaps: Array, uv: Array) -> Array:
        """Return where coordinates in some lightmaps lie in the atlas."""
        rows, columns = np.divmod(lightmaps, self._columns)
        moved: Array = (np.clip(uv, 0, 1) + np.column_stack([columns, rows])) / (self._columns, self._rows)
        return moved
