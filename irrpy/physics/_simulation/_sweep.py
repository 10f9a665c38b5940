"""Keeping fast bodies from passing through walls. pymunk looks for contacts only where a step ends.

A step first moves each body by its velocity, so its way is known beforehand. If that leads into a wall, the
body is drawn back so that it ends just inside, where pymunk finds the contact as it finds any other.
"""

from __future__ import annotations

from collections.abc import Iterator

import pymunk
from pymunk import Vec2d

from irrpy.physics._enums import DYNAMIC
from irrpy.physics._simulation._body import Body
from irrpy.physics._simulation._contacts import Contacts
from irrpy.physics._simulation._shapes import SKIN, Convex, Fixture
from irrpy.physics._simulation._table import Table

Probe = tuple[Vec2d, float]  # A circle.


class Sweeper:
    """Python runs only for the bodies that the table finds both fast and near a wall."""

    def __init__(
        self, space: pymunk.Space, table: Table, fixture_of: dict[pymunk.Shape, Fixture], contacts: Contacts
    ) -> None:
        self._space, self._table, self._fixture_of, self._contacts = space, table, fixture_of, contacts

    def run(self, step: float) -> None:
        slots, margin = self._table.find_fast(step)
        if slots:
            self._table.reindex(list(self._table.stale))
            for slot in slots:
                self._sweep(self._table.bodies[slot], step, margin)

    def _sweep(self, body: Body, step: float, margin: float) -> None:
        handle, stop, overshoot, crossings = body.handle, 1.0, Vec2d.zero(), []
        near = [
            (shape, convex, *found)
            for fixture in body.fixtures
            for shape, convex in fixture.shapes.items()
            for found in self._walls_near(body, shape, step, margin)
        ]
        turn = whole_turn = handle.angular_velocity * step
        for shape, convex, wall, _ in near:
            while not (shape.sensor or wall.sensor) and _swings_into(wall, handle, convex, turn):
                turn /= 2
        for shape, convex, wall, way in near:
            if (hit := _first_hit(_probes(convex, handle, turn), way, wall)) is None:
                continue
            if shape.sensor or wall.sensor:
                crossings.append((shape, wall, hit))
            elif hit.alpha < stop:
                stop, overshoot = hit.alpha, way * (1 - hit.alpha)
        if turn != whole_turn:
            handle.angle -= whole_turn - turn
        for shape, wall, hit in crossings:
            if hit.alpha <= stop:
                self._contacts.cross(shape, wall, hit.point, -hit.normal)
        if stop < 1:
            handle.position -= overshoot

    def _walls_near(
        self, body: Body, shape: pymunk.Shape, step: float, margin: float
    ) -> Iterator[tuple[pymunk.Shape, Vec2d]]:
        """Yield what a shape may meet, each with the way that the body goes as seen from there."""
        stride, velocity, box = self._table.stride[body.slot], body.handle.velocity, shape.bb
        swing = abs(body.handle.angular_velocity) * step * float(self._table.lever[body.slot])
        (x, y), margin = velocity * step, margin + swing
        swept = pymunk.BB(
            box.left + min(x, 0) - margin,
            box.bottom + min(y, 0) - margin,
            box.right + max(x, 0) + margin,
            box.top + max(y, 0) + margin,
        )
        for wall in self._space.bb_query(swept, shape.filter):
            other = self._fixture_of[wall].body
            if other is None or other is body or (other.kind == DYNAMIC and stride > 0):
                continue
            shared = (link.constraint for link in body.links if link in other.links)
            if not any(constraint and not constraint.collide_bodies for constraint in shared):
                way = (velocity - other.handle.velocity) * step
                if way.length + swing > abs(stride):
                    yield wall, way


def _swings_into(wall: pymunk.Shape, handle: pymunk.Body, convex: Convex, turn: float) -> bool:
    """Return whether a turn alone takes the middle of a shape into a wall, as it can in a compound."""
    arm = (convex.middle - handle.center_of_gravity).rotated(handle.angle)
    if arm.length * abs(turn) <= SKIN:
        return False
    middle = handle.local_to_world(convex.middle)
    hit = wall.segment_query(middle, middle - arm + arm.rotated(turn))
    return hit is not None and hit.alpha > 0


def _probes(convex: Convex, handle: pymunk.Body, turn: float) -> list[Probe]:
    """Return circles just inside a shape, its core first, as they would lie if the step only turned it."""
    pivot, angle = handle.center_of_gravity, handle.angle + turn
    origin, skin, middle = handle.local_to_world(pivot), min(SKIN, convex.core / 2), Vec2d(*convex.middle)
    circles = [(middle, convex.core - skin)]
    if len(convex.points) == 2:
        circles += [(Vec2d(*point), convex.radius - skin) for point in convex.points]
    elif len(convex.points) > 2:
        circles += [(middle.interpolate_to(point, 1 - skin / convex.core), 0.0) for point in convex.points]
    return [(origin + (point - pivot).rotated(angle), radius) for point, radius in circles]


def _first_hit(probes: list[Probe], way: Vec2d, wall: pymunk.Shape) -> pymunk.SegmentQueryInfo | None:
    (middle, core), first = probes[0], None
    if (room := wall.point_query(middle).distance) <= 0:
        return None
    if room <= core * 1.001:  # It is in the wall already, and its middle at least must stay on this side.
        probes = [(middle, room / 2)]
    for point, radius in probes:
        hit = wall.segment_query(point, point + way, radius)
        # A corner that pokes through a thin wall is free to come back.
        if hit and 0 < hit.alpha < (first.alpha if first else 1) and (middle - hit.point).dot(hit.normal) > 0:
            first = hit
    return first
