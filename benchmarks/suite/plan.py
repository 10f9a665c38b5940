"""A scene as plain data, which every engine builds in its own way.

The world is Irrlicht's: left-handed with Y up, and front faces clockwise. Nothing is lit.
"""

from dataclasses import dataclass, field

import numpy as np

WIDTH, HEIGHT = 640, 360
FOV, NEAR, FAR = 72.0, 1.0, 10_000.0  # The field of view is vertical, in degrees.
FRAME_MS = 16  # The scene's clock moves this far in a frame, however long the frame takes.
LAP = 30  # Frames until the camera is back where it began.
WAVES, LIVING_WAVES = 5, 2  # Churn: the nodes come in waves, and each frame replaces the oldest.

NODE = np.dtype(
    [
        ("parent", "i4"),  # An earlier node, or -1
        ("mesh", "i4"),
        ("texture", "i4"),
        ("position", "f4", 3),
        ("rotation", "f4", 2),  # Degrees about X, then about Y
        ("spin", "f4", 2),  # The same, in a second
    ]
)
VERTEX = np.dtype([("position", "f4", 3), ("uv", "f4", 2)])


@dataclass
class Plan:
    """What to build, and what to do with it in each frame.

    `kind` is one of:

    - `nodes`: they stand, or spin.
    - `transparent`: the same, blended by their textures' alpha.
    - `custom`: the same, as instances of a node class that draws itself.
    - `scripted`: in frame f, a call puts each node at its position plus (0, 0, f % LAP).
    - `materials`: in frame f, node n gets texture and tint number n + f, counted round and round.
    - `churn`: frame f adds wave f % WAVES of the nodes, and removes the wave of frame f - LIVING_WAVES.
    - `sprites`: 8x8 images, with the nodes' X and Y plus (f % LAP, 0) as their corners on the screen.
    - `characters`: `files` are an MD2 and its skin, and node n begins at key frame n * 7 % 190.
    - `level`: `files` are archives, and last the name of a Quake III map in them.
    """

    kind: str
    nodes: np.ndarray
    camera: np.ndarray  # (LAP, 2, 3): the eye and its target in each frame
    textures: np.ndarray  # (count, side, side, 4) RGBA bytes
    meshes: list[tuple[np.ndarray, np.ndarray]]  # Vertices, and three indices to a triangle
    tints: np.ndarray = field(default_factory=lambda: np.zeros((0, 3), np.uint8))
    files: list[str] = field(default_factory=list)
    driver: str = "opengl"  # Or "software", or "null"
