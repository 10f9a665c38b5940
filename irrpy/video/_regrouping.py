"""Fewer changes of state for draws whose order matters: it does so only where they meet on the screen."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Array, Floats, Ints
from irrpy.core._late import LateModule
from irrpy.video._renderer import Renderer
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._state import DrawState, Environment, Primitive

if TYPE_CHECKING:
    from irrpy.video import _regrouping_kernel as compiled
else:
    compiled = LateModule(f"{__name__}_kernel")

_DOUBT = 1 / 8  # In pixels: how far rounding may move a vertex.
_TILES_FOR_EACH = 128  # On average. Tiles are as small as this allows, so time grows only with the count.


class Regrouping:
    """Works for one view of the current target."""

    def __init__(self, renderer: Renderer, environment: Environment) -> None:
        left, top, right, bottom = renderer.viewport
        self._size, self._environment = (right - left, bottom - top), environment
        self._margin = _DOUBT + 0.5 * bool(renderer.backend.capabilities.samples)

    def boxes(
        self, geometry: Geometry, ranges: Ints, instances: Floats, states: Iterable[DrawState]
    ) -> Floats:
        """Return a box around the pixels that each range can touch, if drawn in any of some stock states."""
        strokes = (state.raster.thickness for state in states if state.raster.fill != Primitive.TRIANGLES)
        margin, boxes = self._margin + max(strokes, default=0.0), np.empty((len(ranges), 4), np.float32)
        vertices = geometry.vertices.view(np.float32).reshape(len(geometry.vertices), -1)
        compiled.measure(
            vertices, ranges, instances, self._environment.pixel_rows(*self._size), margin, boxes
        )
        return boxes

    def groups(self, boxes: Floats, kinds: Ints) -> tuple[Array, list[int]]:
        """Return an order that draws the same picture, and the edges in it of groups that are of one kind.

        Kinds are numbers from 0, and a box of NaN keeps its place among all the others.
        """
        (width, height), count, shift = self._size, len(boxes), 0
        work = compiled.area(boxes, width, height) + width * height // 8  # Zeroing is that much quicker.
        while work >> 2 * shift > _TILES_FOR_EACH * count:
            shift += 1
        tiles = np.zeros(((height >> shift) + 1, (width >> shift) + 1), np.int32)
        newest, earlier = np.zeros(kinds.max() + 1, np.int32), np.empty(count + 1, np.int32)
        groups = np.empty(count, np.int32)
        compiled.arrange(boxes, kinds, width, height, shift, tiles, newest, earlier, groups)
        # NumPy sorts 16 bits by radix.
        order = groups.astype(np.uint16 if count < 1 << 16 else np.int32).argsort(kind="stable")
        return order, np.bincount(groups).cumsum().tolist()
