"""What the reader and the writer share: glTF's constants, and the mirror between its space and the engine's.

The mirror negates X. It is its own inverse, so the same factors lead both ways.
"""

import numpy as np

from irrpy.core._arrays import Array
from irrpy.scene.models._model import Channel, Interpolation

MAGIC, JSON_CHUNK, BINARY_CHUNK = b"glTF", b"JSON", b"BIN\0"
COMPONENT_TYPES = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
SHAPES = {  # Columns, rows.
    "SCALAR": (1, 1),
    "VEC2": (1, 2),
    "VEC3": (1, 3),
    "VEC4": (1, 4),
    "MAT2": (2, 2),
    "MAT3": (3, 3),
    "MAT4": (4, 4),
}
INTERPOLATIONS = {
    "STEP": Interpolation.STEP,
    "LINEAR": Interpolation.LINEAR,
    "CUBICSPLINE": Interpolation.CUBIC,
}
PATHS = {channel.name.lower(): channel for channel in Channel}
COLOR_SHIFTS = np.array((16, 8, 0, 24), np.uint32)  # Where red, green, blue and alpha lie in ARGB.
TIMELINE = "irrpyTimeline"  # In an animation's extras: where it lay among a written model's frames.

MIRROR_VECTOR = np.array((-1, 1, 1), np.float32)
MIRROR_ROTATION = np.array((1, -1, -1, 1), np.float32)
MIRROR_MATRIX = np.outer((-1, 1, 1, 1), (-1, 1, 1, 1))
MIRROR_CHANNEL: dict[Channel, Array] = {
    Channel.TRANSLATION: MIRROR_VECTOR,
    Channel.ROTATION: MIRROR_ROTATION,
    Channel.SCALE: np.ones(3),
    Channel.WEIGHTS: np.ones(1),
}


def rewound(indices: Array) -> Array:
    """Return triangles that face the other way."""
    return indices.reshape(-1, 3)[:, (0, 2, 1)].ravel()
