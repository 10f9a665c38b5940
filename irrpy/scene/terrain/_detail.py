"""Choosing the level of detail of each patch."""

import math

import numpy as np

from irrpy.core._arrays import Ints
from irrpy.core._cells import axes_of, transpose
from irrpy.scene._culling import EVERYWHERE, frustum_planes
from irrpy.scene._kernels import cull
from irrpy.scene.terrain._relief import Relief
from irrpy.video.backends._state import Cells, Environment, Xyz

# In sides of a patch, the distances at which Irrlicht begins each level.
_REACHES = 0, 2, 4, 5, 7, 8, 10
MOST_LEVELS = len(_REACHES)
HIDDEN = -1  # The level of a patch that is not drawn.

Viewpoint = tuple[Xyz, Xyz]  # Where a camera is, and a unit vector of the way it looks.


class Detail:
    """The levels of a terrain's patches, from where a camera stood. With no camera they are all 0.

    `distances` has for each level the distance at which it begins, or None for the usual one.
    """

    def __init__(
        self, relief: Relief, world: Cells, distances: tuple[float | None, ...], viewpoint: Viewpoint | None
    ) -> None:
        self.basis, self._viewpoint = (relief, world, distances), viewpoint
        self.levels: Ints = np.zeros(relief.shape, np.int32)
        self._near_to_far = relief.patches
        if viewpoint is None:
            return
        matrix, (x_axis, _, z_axis) = np.reshape(world, (4, 4)), axes_of(world)
        side = (relief.cells + 1) * math.sqrt(math.hypot(*x_axis) * math.hypot(*z_axis))
        with np.errstate(all="ignore"):
            offsets = relief.boxes[:, :3] @ matrix[:3, :3] + (matrix[3, :3] - viewpoint[0])
            away = np.sqrt(np.einsum("ij,ij->i", offsets, offsets))
        for level, distance in enumerate(distances):
            self.levels.ravel()[away >= (side * _REACHES[level] if distance is None else distance)] = level
        self._near_to_far = away.argsort().astype(np.int32)

    def patches_in(self, view: Environment | None) -> Ints:
        """Return the patches that may show in a view, from near the camera to far."""
        (relief, world, _), seen = self.basis, np.empty_like(self._near_to_far)
        planes = frustum_planes(view) if view else EVERYWHERE
        seen = seen[: cull.pieces(planes, np.array(transpose(world)), relief.boxes, self._near_to_far, seen)]
        return seen.compress(self.levels.take(seen) != HIDDEN)

    def set_level(self, patch: int, level: int) -> None:
        """Replace the array, since whoever has worked from the old one knows it by its identity."""
        self.levels = self.levels.copy()
        self.levels.flat[patch] = level

    def suits(self, viewpoint: Viewpoint | None, distance: float, degrees: float) -> bool:
        """Return whether a camera has moved and turned no more than some amounts since the choice."""
        if viewpoint is None or self._viewpoint is None:
            return viewpoint == self._viewpoint
        moved, chord = map(math.dist, viewpoint, self._viewpoint)
        return moved <= distance and chord <= 2 * math.sin(math.radians(min(degrees, 180)) / 2)
