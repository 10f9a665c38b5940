"""Seams: the sides at which static polygons abut, such as the tiles of a floor.

A resting body lies a little within the floor, so it would run into the side of the next tile. Such a contact
is passed over, and the neighbour that covers that side bears the body alone.
"""

from __future__ import annotations

from collections.abc import Container, Iterable

import pymunk
from pymunk import Vec2d

from irrpy.physics._polygons import edges
from irrpy.physics._simulation._shapes import QUERY, SEAMED, WALL

Seam = tuple[float, float, pymunk.Shape]  # The outward normal of a side, and the wall that covers it.

_GAP = 1e-3  # Walls that are nearer than this abut.
_LEAST_COVER = 0.1  # Of a side, from a corner. The ground under a post has no seam, and so costs no calls.
_LEAST_LEAN = 1e-3  # The cosine from which a contact's normal counts as pointing out of a side.
_EVERYTHING = pymunk.ShapeFilter(0, QUERY)


def reaches(cover: pymunk.Shape, point: Vec2d) -> bool:
    """Return whether a point of one wall is a point of its neighbour too."""
    return cover.point_query(point).distance <= _GAP


class Seams:
    """A wall's seams are found when something first touches it, so a large map costs nothing to enter."""

    def __init__(self, space: pymunk.Space, present: Container[pymunk.Shape]) -> None:
        self._space, self._present = space, present
        self._of: dict[pymunk.Shape, list[Seam]] = {}

    def forget(self, shape: pymunk.Shape) -> None:
        self._of.pop(shape, None)

    def forget_around(self, shapes: Iterable[pymunk.Shape]) -> None:
        """Note that shapes have entered or moved. Those that have gone away are noticed at each use."""
        for shape in shapes:
            if self._of and shape.collision_type & WALL:
                left, bottom, right, top = shape.bb
                reach = pymunk.BB(left - _GAP, bottom - _GAP, right + _GAP, top + _GAP)
                for near in self._space.bb_query(reach, _EVERYTHING):
                    self.forget(near)

    def hide(self, arbiter: pymunk.Arbiter) -> bool:
        """Return whether a contact with a wall lies wholly within one of its seams."""
        wall, shape = arbiter.shapes  # Handlers are registered with the wall first.
        for cover in self.covers(wall, shape, arbiter.normal):
            points = arbiter.contact_point_set.points
            if all(reaches(cover, point.point_a) for point in points):
                return True
        return False

    def covers(self, wall: pymunk.Shape, shape: pymunk.Shape, normal: Vec2d) -> list[pymunk.Shape]:
        """Return the neighbours that keep a shape from the sides of a wall that a normal points out of."""
        if (seams := self._of.get(wall)) is None:
            seams = self._of[wall] = self._find(wall) if wall.collision_type & WALL else []
            if seams:
                wall.collision_type |= SEAMED
        x, y = normal
        return [cover for a, b, cover in seams if a * x + b * y > _LEAST_LEAN and self._bears(cover, shape)]

    def _bears(self, cover: pymunk.Shape, shape: pymunk.Shape) -> bool:
        """Return whether a wall can stand in for its neighbour. A shape that is buried needs both."""
        if cover not in self._present or shape.sensor or shape.filter.rejects_collision(cover.filter):
            return False
        return cover.point_query(shape.bb.center()).distance > 0

    def _find(self, wall: pymunk.Shape) -> list[Seam]:
        assert isinstance(wall, pymunk.Poly)
        assert wall.body is not None
        seams: dict[Seam, None] = {}
        for first, second in edges([wall.body.local_to_world(corner) for corner in wall.get_vertices()]):
            a, b = Vec2d(*first), Vec2d(*second)
            out = (a - b).perpendicular_normal()
            for corner, far in ((a, b), (b, a)):
                probe = corner.interpolate_to(far, _LEAST_COVER) + out * _GAP
                for found in self._space.point_query(probe, 0.0, _EVERYTHING):
                    cover = found.shape
                    if cover.collision_type & WALL and reaches(cover, corner):
                        seams[out.x, out.y, cover] = None
        return list(seams)
