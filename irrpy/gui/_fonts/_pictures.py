"""Text as one image, for a billboard."""

import numpy as np

from irrpy.core._arrays import Bytes, Ints
from irrpy.video._texture import ITexture


def picture_of(lines: list[list[tuple[ITexture, Ints]]], step: int, size: tuple[int, int]) -> Bytes:
    """Return the RGBA pixels of each line's quads. It is larger than `size` where ink overhangs that."""
    glyphs = [
        (page._texels.pixels[top:bottom, left:right], x, y + row * step)
        for row, runs in enumerate(lines)
        for page, quads in runs
        for (x, y), (left, top, right, bottom) in zip(
            quads[:, :2].tolist(), quads[:, 4:8].view(np.float32).astype(int).tolist(), strict=True
        )
    ]
    edges = [(0, 0, max(size[0], 1), max(size[1], 1))]
    edges += [(x, y, x + ink.shape[1], y + ink.shape[0]) for ink, x, y in glyphs]
    (left, top, _, _), (_, _, right, bottom) = np.min(edges, axis=0), np.max(edges, axis=0)
    # Clear texels are white, or filtering would give the letters dark edges.
    picture = np.full((bottom - top, right - left), 0x00FFFFFF, "<u4")
    for ink, x, y in glyphs:
        beneath = picture[y - top : y - top + ink.shape[0], x - left : x - left + ink.shape[1]]
        np.copyto(beneath, ink.view("<u4")[..., 0], where=ink[..., 3] > beneath >> 24)
    return picture.view(np.uint8).reshape(*picture.shape, 4)
