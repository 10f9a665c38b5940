"""A large geometry in pieces, of which each frame draws those that can be seen."""

import math

import numpy as np

from irrpy.core._arrays import Array, Bytes, Doubles, Ints, Records
from irrpy.core._cells import multiply, transpose
from irrpy.scene import _layout as layout
from irrpy.scene._culling import frustum_planes
from irrpy.scene._kernels import cull, occlusion
from irrpy.video import _material_enums as enums
from irrpy.video._renderer import Renderer
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._state import Cells, Cull, Primitive, Raster

_NEAREST_WINS = (enums.ECFN_LESS, enums.ECFN_LESSEQUAL)

Run = tuple[int, int, int]  # A group, its first index and its number of indices.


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


def _runs(sizes: Array) -> list[Run]:
    groups = np.flatnonzero(sizes)
    return list(
        zip(groups.tolist(), (sizes.cumsum() - sizes)[groups].tolist(), sizes[groups].tolist(), strict=True)
    )


class Pieces:
    """Triangles in small pieces with boxes. Each piece is in a group, and a group is drawn in one call.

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
        self._groups: Ints = np.repeat(self._spans[:, 0], ends - firsts)
        self._kept = np.empty(3 * len(triangles), np.uint32)
        self.pieces_in_view = 0

    def outside(self, groups: list[int]) -> Ints:
        """Return the pieces that are in none of some groups."""
        return self.everything[~np.isin(self._spans[:, 0], groups)] if groups else self.everything

    def keep_all(self) -> list[Run]:
        """Keep every triangle, and return the runs."""
        self.geometry.set_indices(self._triangles.ravel())
        return _runs(3 * np.bincount(self._groups))

    def choose(self, renderer: Renderer, world: Cells, candidates: Ints, roles: Bytes) -> list[Run]:
        """Keep what may show of some pieces, given in rising order. `roles` has a `role_of` for each group.

        Return the runs in the order to draw them: that of their groups, but perhaps occluders first.
        """
        planes, seen = frustum_planes(renderer.environment), np.empty_like(candidates)
        self.pieces_in_view = cull.pieces(planes, np.array(transpose(world)), self.boxes, candidates, seen)
        seen = seen[: self.pieces_in_view]
        # A GPU is through with a hidden triangle sooner than a kernel could find it.
        # And both sides of a triangle cast a shadow.
        if renderer.backend.capabilities.on_cpu and renderer.as_caster is None:
            return self._choose_triangles(renderer, world, seen, roles)
        sizes = np.zeros(len(roles), np.int32)
        count = cull.gather(seen, self._spans, self._triangles.ravel(), self._kept, sizes)
        self.geometry.set_indices(self._kept[:count])
        return _runs(sizes)

    def _choose_triangles(self, renderer: Renderer, world: Cells, seen: Ints, roles: Bytes) -> list[Run]:
        left, top, right, bottom = renderer.viewport
        width, height = right - left, bottom - top
        to_pixels = transpose(multiply(renderer.environment.to_pixels(width, height), world))
        view = self._triangles, self._points, to_pixels, width, height
        found, reaches = np.empty(len(self._triangles), np.int32), np.empty(len(self._triangles), np.float32)
        order = reaches[: occlusion.facing(seen, self._spans, roles, *view, found, reaches)].argsort()
        weights = np.ones(len(order), np.int32)
        # Coverage is known at pixel centres only, which says too little of a pixel with several samples.
        at_centres = renderer.target or not renderer.backend.capabilities.samples
        if at_centres and not renderer.environment.clip_planes:  # A plane may cut an occluder open.
            count = -(-width // layout.TILE) * -(-height // layout.TILE)
            tiles = np.ones((count, 2)), np.zeros(count, np.int64)
            occlusion.unhidden(order, found, self._groups, roles, *view, *tiles, weights)

        tally = np.zeros((len(roles), 3))
        occlusion.arrange(order, found, weights, self._groups, roles, self._triangles, self._kept, tally)
        runs, first = [], 0
        for group, ((end, weight, ranks), role) in enumerate(
            zip(tally.tolist(), roles.tolist(), strict=True)
        ):
            if weight:  # Near occluders go first, so that the depth test spares the shading of the rest.
                runs.append(
                    (ranks / weight if role & layout.OCCLUDES else math.inf, (group, first, int(end) - first))
                )
                first = int(end)
        self.geometry.set_indices(self._kept[:first])
        return [run for _, run in sorted(runs)]
