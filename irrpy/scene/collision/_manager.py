"""`ISceneCollisionManager`."""

from __future__ import annotations

import math
import weakref
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from irrpy.core._checks import as_bool, as_whole
from irrpy.core._coerce import Vector2Like, Vector3Like, as_out, as_xy, as_xyz
from irrpy.core._geometry import Triple, minus, plus, scaled, unit
from irrpy.core._line import LineLike, as_line, line3df
from irrpy.core._math import round32
from irrpy.core._reference import IReferenceCounted, dropped_error, live
from irrpy.core._triangle import triangle3df
from irrpy.core._vector2d import vector2di
from irrpy.core._vector3d import vector3df
from irrpy.scene._node import ISceneNode
from irrpy.scene._node._family import as_node
from irrpy.scene.collision._bulk import SCollisionHits, trace_all
from irrpy.scene.collision._kernels import search
from irrpy.scene.collision._picking import candidates, nearest_box
from irrpy.scene.collision._selectors import ITriangleSelector
from irrpy.scene.collision._sliding import SCollisionHit, as_gap, as_place, as_radius, slide
from irrpy.scene.nodes._camera import ICameraSceneNode

if TYPE_CHECKING:
    from irrpy.scene._manager import ISceneManager


class SCollisionResult(NamedTuple):
    """Where an ellipsoid's move ended. The triangle, point and node are of its last touch, or None."""

    position: vector3df
    triangle: triangle3df | None
    point: vector3df | None
    falling: bool
    node: ISceneNode | None


def _check_outs(point: vector3df | None, triangle: triangle3df | None) -> None:
    if point is not None:
        as_out(point, vector3df, "outCollisionPoint")
    if triangle is not None:
        as_out(triangle, triangle3df, "outTriangle")


def _fill_outs(hit: SCollisionHit, point: vector3df | None, triangle: triangle3df | None) -> None:
    if point is not None:
        point.set(hit.point)
    if triangle is not None:
        triangle.set(*hit.triangle)


def _as_ray(value: Any) -> tuple[Triple, Triple]:
    """Return a segment's start, and the way to its end."""
    ends = (value._start, value._end) if type(value) is line3df else value
    if type(ends) is not tuple or len(ends) != 2:
        numbers = as_line(value, "ray")
        ends = numbers[:3], numbers[3:]
    start = as_place(ends[0], "the ray's start")
    return start, minus(as_place(ends[1], "the ray's end"), start)


def _trace(selector: ITriangleSelector, start: Triple, way: Triple) -> tuple[float, SCollisionHit | None]:
    forest = selector._current()
    fraction, member, slot = search.trace(forest.arrays, start, way)
    if member < 0:
        return fraction, None
    point = vector3df(*plus(start, way, fraction))
    return fraction, SCollisionHit(point, forest.triangle(member, slot), forest.members[member]._node())


class ISceneCollisionManager(IReferenceCounted):
    """Rays, picking and sliding in one scene. `ISceneManager.getSceneCollisionManager` gives it.

    A ray is a segment: a `line3df`, or a pair of points.
    """

    def __init__(self, smgr: ISceneManager) -> None:
        self._scene = weakref.ref(smgr)

    def getCollisionPoint(
        self,
        ray: LineLike,
        selector: ITriangleSelector,
        outCollisionPoint: vector3df | None = None,
        outTriangle: triangle3df | None = None,
    ) -> SCollisionHit | None:
        """Return the first triangle that a ray meets, from either side, or None. A hit fills in the two."""
        start, way = _as_ray(ray)
        _check_outs(outCollisionPoint, outTriangle)
        hit = _trace(live(selector, ITriangleSelector, "selector"), start, way)[1]
        if hit is not None:
            _fill_outs(hit, outCollisionPoint, outTriangle)
        return hit

    def getCollisionPoints(
        self, starts: ArrayLike, ends: ArrayLike, selector: ITriangleSelector
    ) -> SCollisionHits:
        """Trace many rays at once. `starts` and `ends` are (n, 3) arrays, or one point for all."""
        return trace_all(live(selector, ITriangleSelector, "selector")._current(), starts, ends)

    def getCollisionResultPosition(
        self,
        selector: ITriangleSelector,
        ellipsoidPosition: Vector3Like,
        ellipsoidRadius: Vector3Like,
        ellipsoidDirectionAndSpeed: Vector3Like,
        slidingSpeed: float = 0.0005,
        gravityDirectionAndSpeed: Vector3Like = (0.0, 0.0, 0.0),
    ) -> SCollisionResult:
        """Move an ellipsoid, sliding along the fronts of the triangles that it meets, and then by gravity.

        It stops `slidingSpeed` radii short of each. It is falling if gravity's move met nothing.
        """
        centre, radius = (
            as_place(ellipsoidPosition, "ellipsoidPosition"),
            as_radius(ellipsoidRadius, "ellipsoidRadius"),
        )
        move, gap = (
            as_place(ellipsoidDirectionAndSpeed, "ellipsoidDirectionAndSpeed"),
            as_gap(slidingSpeed, "slidingSpeed"),
        )
        fall = as_place(gravityDirectionAndSpeed, "gravityDirectionAndSpeed")
        forest = live(selector, ITriangleSelector, "selector")._current()
        centre, hit = slide(forest, centre, radius, move, gap)
        centre, landing = slide(forest, centre, radius, fall, gap) if any(fall) else (centre, None)
        point, triangle, node = landing or hit or (None, None, None)
        return SCollisionResult(vector3df(*centre), triangle, point, any(fall) and landing is None, node)

    def getRayFromScreenCoordinates(
        self, pos: Vector2Like, camera: ICameraSceneNode | None = None
    ) -> line3df:
        """Return the ray from a camera to its far plane, through a point of the viewport.

        `pos` is in framebuffer pixels from the viewport's corner. With no camera, the ray has no length.
        """
        x, y = as_xy(pos, "pos")
        if (camera := self._or_active(camera)) is None:
            return line3df(0, 0, 0, 0, 0, 0)
        left, top, width, height = self._smgr()._pixel_frame()
        x, y = x - left, y - top
        lens, view = (
            np.reshape(matrix._m, (4, 4)) for matrix in (camera.getProjectionMatrix(), camera.getViewMatrix())
        )
        try:
            far = np.linalg.solve(lens.T, (2 * x / max(width, 1) - 1, 1 - 2 * y / max(height, 1), 1, 1))
            to_world = np.linalg.inv(view)
        except np.linalg.LinAlgError:  # Such as a camera that is at its own target.
            return line3df(camera.getAbsolutePosition(), camera.getAbsolutePosition())
        far = far / far[3] if far[3] > 0 else np.append(far[:3] / abs(far[2]) * camera.getFarValue(), 1)
        # A parallel ray starts beside the camera, or at the near plane if that is behind it.
        eye = (0, 0, 0, 1) if lens[:3, 3].any() else (*far[:2], min(camera.getNearValue(), 0), 1)
        return line3df((eye @ to_world)[:3], (far @ to_world)[:3])

    def getScreenCoordinatesFrom3DPosition(
        self, pos: Vector3Like, camera: ICameraSceneNode | None = None, useViewPort: bool = False
    ) -> vector2di:
        """Return the pixel at which a point shows: of the render target, or else of the viewport.

        That is (-10000, -10000) for a point behind the camera, and (-1000, -1000) with no camera.
        """
        point, in_viewport = as_place(pos, "pos"), as_bool(useViewPort, "useViewPort")
        if (camera := self._or_active(camera)) is None:
            return vector2di(-1000, -1000)
        left, top, width, height = self._smgr()._pixel_frame(in_viewport)
        m = (camera.getProjectionMatrix() * camera.getViewMatrix())._m
        x, y, w = (
            point[0] * m[at] + point[1] * m[at + 4] + point[2] * m[at + 8] + m[at + 12] for at in (0, 1, 3)
        )
        if not w >= 0:
            return vector2di(-10000, -10000)
        right, up = (
            max(min(half * along / (w or 1), 1e9), -1e9)
            for half, along in ((width // 2, x), (height // 2, y))
        )
        return vector2di(left + width // 2 + round32(right), top + height // 2 - round32(up))

    def getSceneNodeFromRayBB(
        self, ray: LineLike, idBitMask: int = 0, bNoDebugObjects: bool = False, root: ISceneNode | None = None
    ) -> ISceneNode | None:
        """Return the visible node below `root` whose bounding box a ray meets first, or None.

        With an `idBitMask`, only nodes whose id shares a bit with it count. Cameras and lights never do.
        """
        return nearest_box(self._candidates(root, idBitMask, bNoDebugObjects), *_as_ray(ray))

    def getSceneNodeFromScreenCoordinatesBB(
        self,
        pos: Vector2Like,
        idBitMask: int = 0,
        bNoDebugObjects: bool = False,
        root: ISceneNode | None = None,
    ) -> ISceneNode | None:
        """Return the node under a point of the viewport, as `getSceneNodeFromRayBB` finds it."""
        ray = self.getRayFromScreenCoordinates(pos)
        return self.getSceneNodeFromRayBB(ray, idBitMask, bNoDebugObjects, root) if ray.getLength() else None

    def getSceneNodeFromCameraBB(
        self, camera: ICameraSceneNode, idBitMask: int = 0, bNoDebugObjects: bool = False
    ) -> ISceneNode | None:
        """Return the node that a camera looks at, as `getSceneNodeFromRayBB` finds it."""
        eye = as_xyz(live(camera, ICameraSceneNode, "camera").getAbsolutePosition(), "position")
        way = scaled(unit(minus(as_xyz(camera.getTarget(), "target"), eye)), camera.getFarValue())
        return nearest_box(self._candidates(None, idBitMask, bNoDebugObjects), eye, way)

    def getSceneNodeAndCollisionPointFromRay(
        self,
        ray: LineLike,
        outCollisionPoint: vector3df | None = None,
        outTriangle: triangle3df | None = None,
        idBitMask: int = 0,
        collisionRootNode: ISceneNode | None = None,
        noDebugObjects: bool = False,
    ) -> ISceneNode | None:
        """Return the visible node whose own selector a ray meets first, and fill in the point and triangle.

        Only nodes below the root that were given a selector by `setTriangleSelector` count.
        """
        start, way = _as_ray(ray)
        _check_outs(outCollisionPoint, outTriangle)
        nearest, picked = math.inf, None
        for node in self._candidates(collisionRootNode, idBitMask, noDebugObjects):
            if node._selector is not None and node._selector._references:
                fraction, hit = _trace(node._selector, start, way)
                if hit is not None and fraction < nearest:
                    nearest, picked = fraction, node
                    _fill_outs(hit, outCollisionPoint, outTriangle)
        return picked

    def _smgr(self) -> ISceneManager:
        if (smgr := self._scene()) is None or not smgr._references:
            raise dropped_error("ISceneManager")
        return smgr

    def _or_active(self, camera: ICameraSceneNode | None) -> ICameraSceneNode | None:
        return self._smgr().getActiveCamera() if camera is None else live(camera, ICameraSceneNode, "camera")

    def _candidates(self, root: ISceneNode | None, mask: int, skips_debug: bool) -> Iterator[ISceneNode]:
        top = self._smgr().getRootSceneNode() if root is None else as_node(root, "the root")
        return candidates(top, as_whole(mask, "idBitMask"), as_bool(skips_debug, "noDebugObjects"))
