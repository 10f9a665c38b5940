"""Grids with heights: hills from a formula, and terrain from a picture."""

from collections.abc import Iterator

import numpy as np

from irrpy.core._arrays import Array, Bytes
from irrpy.scene._surfaces import vertices_of
from irrpy.scene.geometry._directions import set_normals
from irrpy.scene.geometry._solids import Surface

Pair = tuple[float, float]


def _grid(positions: Array, uvs: Array, corners: tuple[int, ...]) -> Surface:
    """`corners` makes two triangles of a cell, whose corners are numbered row by row."""
    numbers = np.arange(positions[..., 0].size, dtype=np.uint32).reshape(positions.shape[:2])
    cells = np.dstack([numbers[:-1, :-1], numbers[:-1, 1:], numbers[1:, :-1], numbers[1:, 1:]])
    vertices, indices = (
        vertices_of(positions.reshape(-1, 3), 0.0, uvs.reshape(-1, 2)),
        cells[..., corners].ravel(),
    )
    set_normals(vertices, indices)
    return vertices, indices


def hills(tile: Pair, tiles: tuple[int, int], height: float, waves: Pair, repeats: Pair) -> Surface:
    """Return a plane around the origin, raised by a sine along X times a cosine along Z."""
    shares = np.moveaxis(np.indices((tiles[0] + 1, tiles[1] + 1)), 0, -1) / tiles
    x, z = np.moveaxis((shares - 0.5) * tiles * tile, -1, 0)
    angles = 2 * np.pi * (shares - 0.5) * [count if count >= 0.01 else 1 for count in waves]
    y = height * np.sin(angles[..., 0]) * np.cos(angles[..., 1])
    return _grid(np.dstack([x, y, z]), shares * repeats * (1, -1) + (0, 1), (0, 1, 2, 1, 3, 2))


def terrain_blocks(
    texture: Bytes, heightmap: Bytes, stretch: Pair, height: float, block: tuple[int, int], gaps: bool
) -> Iterator[tuple[Surface, Bytes]]:
    """Yield each block of a terrain with its part of the texture. Neighbours share an edge unless `gaps`."""
    heights = heightmap[..., :3].sum(-1) // 3 * (height / 255)
    rows, columns = heights.shape
    for top in range(0, rows - 1, block[1] - (not gaps)):
        for left in range(0, columns - 1, block[0] - (not gaps)):
            y = heights[top : top + block[1], left : left + block[0]]
            down, across = np.indices(y.shape)
            positions = np.dstack([(left + across) * stretch[0], y, (top + down) * stretch[1]])
            uvs = (np.dstack([across, down]) + 0.5) / y.shape[::-1]
            spans = (
                slice(start := first * pixels // whole, start + max(count * pixels // whole, 1))
                for first, count, whole, pixels in zip(
                    (top, left), y.shape, heights.shape, texture.shape[:2], strict=True
                )
            )
            yield _grid(positions, uvs, (0, 2, 1, 1, 2, 3)), texture[tuple(spans)]
