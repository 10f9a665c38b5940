"""Normal maps from height maps."""

import numpy as np

from irrpy.core._arrays import Bytes


def normal_map(heights: Bytes, amplitude: float) -> Bytes:
    """Return RGBA bytes: the normals of some heights that tile, and in alpha the heights themselves."""
    rows, columns = heights.shape
    levels = heights * (amplitude / 255)
    rightward, downward = ((np.roll(levels, -1, axis) - np.roll(levels, 1, axis)) / 2 for axis in (1, 0))
    aspect = columns / rows  # As in Irrlicht, a texel is so wide, and its inverse high.
    normals = np.dstack([-rightward / aspect, downward * aspect, np.ones_like(levels)])
    normals /= np.hypot.reduce(normals, axis=2, keepdims=True)
    return np.dstack([(normals + 1) * 127.5, heights]).astype(np.uint8)
