"""A large geometry in pieces, of which each frame draws those that can be seen."""

import numpy as np

from irrpy.core._arrays import Array, Bytes, Doubles, Ints, Records
from irrpy.scene import _layout as layout
from irrpy.scene._kernels import cull, occlusion
from irrpy.scene._queue import frustum_planes
from irrpy.video import _material_enums as enums
from irrpy.video._renderer import Renderer
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._state import Cells, Cull, Primitive, Raster

_NEAREST_WINS = (enums.ECFN_LESS, enums.ECFN_LESSEQUAL)
_SIDES = layout.STAYS_PUT | layout.CULLS_BACK | layout.CULLS_FRONT


def role_of(raster: Raster, has_holes: bool) -> int:
    """Return the part that triangles drawn like this can play in occlusion culling."""
    if raster.fill != Primitive.TRIANGLES:
        return 0
    role = layout.STAYS_PUT
    role |= layout.CULLS_BACK * (Cull.BACK in raster.cull) | layout.CULLS_FRONT * (Cull.FRONT in raster.cull)
    if raster.depth_test not in _NEAREST_WINS or raster.depth_offset:
        return role
    solid = raster.depth_write and not raster.blend and not has_holes
    return role | layout.DEPTH_TESTED | layout.OCCLUDES * solid


class Pieces:
    """Triangles in small runs with boxes. Each run is in a group, and a group is drawn in one call.

    `firsts` has the first triangle of each piece, and `groups` its group, in rising order. After `choose`,
    the indices of `geometry` are those of the triangles to draw.
    """

    def __init__(self, vertices: Records, triangles: Array, firsts: Array, groups: Array) -> None:
        self.geometry = Geometry(vertices, np.zeros(0, np.uint32))
        self._points = np.ascontiguousarray(vertices["Pos"])
        self._triangles = np.ascontiguousarray(triangles, np.uint32)
        ends = np.append(firsts[1:], len(triangles))[: len(firsts)]
        self._spans = np.column_stack([groups, firsts, ends]).astype(np.int32)
        self.boxes: Doubles = np.zeros((0, 6))
        if len(firsts):
            corners = self._points[triangles].astype(float)
            low, high = (
                np.fmin.reduceat(np.fmin.reduce(corners, 1), firsts),
                np.fmax.reduceat(np.fmax.reduce(corners, 1), firsts),
            )
            with np.errstate(invalid="ignore"):  # A box that is not finite is never culled.
                self.boxes = np.hstack([low + high, high - low]) / 2
        self.everything: Ints = np.arange(len(firsts), dtype=np.int32)
        self._shown = np.ones(len(triangles), np.uint8)
        self._kept = np.empty(3 * len(triangles), np.uint32)
        self.pieces_in_view = 0

    def choose(self, renderer: Renderer, world: Cells, candidates: Ints, roles: Bytes) -> list[int]:
        """Keep what may show of some pieces, given in rising order. `roles` has a `role_of` for each group.

        Return where each group's indices begin, and last where all end.
        """
        rows = np.array(world).reshape(4, 4).T.ravel()
        seen, depths = np.empty_like(candidates), np.empty(len(candidates))
        found = cull.pieces(frustum_planes(renderer.environment), rows, self.boxes, candidates, seen, depths)
        self.pieces_in_view, seen = found, seen[:found]
        if (
            renderer.backend.capabilities.on_cpu
        ):  # A GPU is through with a hidden triangle sooner than we are.
            self._mark(renderer, rows, seen[np.argsort(depths[:found])], roles)
        starts = np.zeros(len(roles) + 1, np.int32)
        kept = cull.gather(seen, self._spans, self._triangles, self._shown, self._kept, starts)
        self.geometry.set_indices(self._kept[:kept])
        return starts.tolist()

    def keep_all(self, groups: int) -> list[int]:
        """Keep every triangle, and return what `choose` would."""
        self.geometry.set_indices(self._triangles.ravel())
        firsts = np.append(self._spans[:, 1], len(self._triangles))
        return [3 * int(first) for first in firsts[np.searchsorted(self._spans[:, 0], np.arange(groups + 1))]]

    def _mark(self, renderer: Renderer, rows: Doubles, near_to_far: Ints, roles: Bytes) -> None:
        left, top, right, bottom = renderer.viewport
        width, height = right - left, bottom - top
        if renderer.backend.capabilities.samples and renderer.target is None:
            roles = roles & np.uint8(_SIDES)  # Coverage is known at pixel centres only.
        tiles = -(-width // layout.TILE) * -(-height // layout.TILE)
        tests = np.ones((tiles, 2)), np.zeros(tiles, np.int64), self._shown
        with np.errstate(all="ignore"):
            to_pixels = renderer.environment.to_pixels(width, height) @ rows.reshape(4, 4)
        occlusion.mark(
            near_to_far, self._spans, roles, self._triangles, self._points, to_pixels, width, height, *tests
        )
