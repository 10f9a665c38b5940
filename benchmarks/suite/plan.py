"""A scene as plain data, which every engine builds in its own way.

The world is Irrlicht's: left-handed with Y up, and front faces clockwise. Nothing is lit.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

WIDTH, HEIGHT = 640, 360
FOV, NEAR, FAR = 72.0, 1.0, 10_000.0  # The field of view is vertical, in degrees.
FRAME_MS = 16  # The scene's clock moves this far in a frame, however long the frame takes.
LAP = 30  # Frames until the camera is back where it began.
# The frame that is compared: late enough for a missing animation to show, and on a whole frame of an MD2,
# between which Irrlicht does not interpolate.
CHECKED_FRAME = 97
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
    - `sprites`: a call draws each as an 8x8 image, with its X and Y plus (f % LAP, 0) as the top left corner.
    - `characters`: `files` are an MD2 and its skin, and node n begins at key frame n * 7 % 180.
      They play ten key frames a second.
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

    @property
    def stride(self) -> int:
        """Timed frames are a multiple of this. In a level, a frame's cost depends on the view."""
        return LAP if self.kind == "level" else 1

    @property
    def opening(self) -> list[int]:
        """The numbers of the untimed frames with which a run begins. The last is the checked one."""
        return [0, *range(CHECKED_FRAME - max(self.stride, LIVING_WAVES) + 1, CHECKED_FRAME + 1)]

    @property
    def probes(self) -> list[int]:
        """The nodes whose places are compared where there is no picture."""
        return np.linspace(0, len(self.nodes) - 1, 64, dtype=int).tolist() if self.driver == "null" else []

    def rows(self, *columns: str) -> Iterator[tuple]:
        """Yield some of each node's fields as Python values, holding few at a time."""
        for first in range(0, len(self.nodes), 1024):
            yield from zip(
                *(self.nodes[name][first : first + 1024].tolist() for name in columns), strict=True
            )


class Unavailable(Exception):
    """A scene or an engine cannot run here. The text says why."""
