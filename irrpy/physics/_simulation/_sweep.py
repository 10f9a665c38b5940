"""Keeping fast bodies from passing through walls. pymunk looks for contacts only where a step ends.

A step first moves each body by its velocity, so its way is known beforehand. If that leads into a wall, the
body is drawn back so that it ends just inside, where pymunk finds the contact as it finds any other. Ways are
followed as the wall sees them, and a wall that moves or turns takes the body along for the rest of the step.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import pymunk
from pymunk import Vec2d

from irrpy.physics._enums import DYNAMIC, KINEMATIC
from irrpy.physics._limits import SMALLEST, clamped
from irrpy.physics._polygons import edges
from irrpy.physics._simulation._body import Body
from irrpy.physics._simulation._contacts import Contacts
from irrpy.physics._simulation._seams import Seams, reaches
from irrpy.physics._simulation._shapes import SKIN, Convex, Fixture
from irrpy.physics._simulation._table import Table

Probe = tuple[Vec2d, float]  # A circle.
Hit = pymunk.SegmentQueryInfo | None

_WIDEST_TURN = math.pi / 2  # In one step, near a wall.
_CHORD = 0.25  # The widest turn, in radians, that counts as a straight line.
_WALL_CHORD = 0.1  # The same for a wall, whose arm is longer.


class Approach(NamedTuple):
    """How a body and a wall move against one another in a step."""

    way: Vec2d  # The body's, less the wall's.
    axle: Vec2d  # The wall turns about this.
    turn: float

    def seen(self, point: Vec2d, time: float) -> Vec2d:
        """Return where a point lies that is to be met at some time, if the wall did not turn."""
        angle = clamped(self.turn, math.tau) * time  # A second revolution meets nothing new.
        return self.axle + (point - self.axle).rotated(-angle) if angle else point

    def chords(self) -> int:
        """Return how many straight lines stand for the wall's turn."""
        return max(math.ceil(min(abs(self.turn), math.tau) / _WALL_CHORD), 1)

    def tolerated(self, slack: float) -> float:
        """Return the slack of a chord. A turning wall closes in every step, and pymunk mends only a fifth."""
        return slack / (5 * self.chords()) if self.turn else slack

    def correction(self, pivot: Vec2d, time: float) -> tuple[Vec2d, float]:
        """Return the shift and the turn that leave a body as it was to the wall at some time."""
        arm, rest = pivot + self.way * time - self.axle, self.turn - clamped(self.turn, math.tau) * time
        return arm.rotated(rest) - arm - self.way * (1 - time), rest


class Sweeper:
    """Python runs only for the bodies that the table finds both fast and near a wall."""

    def __init__(
        self,
        space: pymunk.Space,
        table: Table,
        fixture_of: dict[pymunk.Shape, Fixture],
        seams: Seams,
        contacts: Contacts,
    ) -> None:
        self._space, self._table, self._fixture_of, self._contacts = space, table, fixture_of, contacts
        self._seams = seams

    def run(self, step: float) -> None:
        slots, margin = self._table.find_fast(step)
        if slots:
            self._table.reindex(list(self._table.stale))
            for slot in slots:
                self._sweep(self._table.bodies[slot], step, margin)

    def _sweep(self, body: Body, step: float, margin: float) -> None:
        handle, stop, stopper, crossings = body.handle, 1.0, None, []
        whole_turn = handle.angular_velocity * step if self._table.lever[body.slot] > SKIN else 0.0
        turn, is_near = clamped(whole_turn, _WIDEST_TURN), False
        slack = abs(float(self._table.stride[body.slot])) if abs(turn) <= _CHORD else 0.0
        for fixture in body.fixtures:
            for shape, convex in fixture.shapes.items():
                for wall, approach in self._walls_near(body, shape, step, margin):
                    is_solid = not (shape.sensor or wall.sensor)
                    is_near |= is_solid
                    cast = partial(self._cast, shape, wall, approach.tolerated(slack) * is_solid)
                    if (hit := _first_hit(handle, convex, approach, turn, wall, cast)) is None:
                        continue
                    if not is_solid:
                        crossings.append((shape, wall, hit))
                    elif hit.alpha < stop:
                        stop, stopper = hit.alpha, approach
        for shape, wall, hit in crossings:
            if hit.alpha <= stop:
                self._contacts.cross(shape, wall, hit.point, -hit.normal)
        if is_near and turn * stop != whole_turn:
            handle.angle -= whole_turn - turn * stop
        if stopper is not None:
            shift, carried = stopper.correction(handle.local_to_world(handle.center_of_gravity), stop)
            if carried and self._table.lever[body.slot] > SKIN and body.solid.moment < math.inf:
                handle.angle += carried
            handle.position += shift

    def _cast(
        self, shape: pymunk.Shape, wall: pymunk.Shape, slack: float, start: Vec2d, end: Vec2d, radius: float
    ) -> Hit:
        """Move a probe toward a wall. A graze, which closes by less than `slack`, is left to pymunk."""
        hit = wall.segment_query(start, end, radius)
        for cover in self._seams.covers(wall, shape, hit.normal) if hit else ():
            if hit and reaches(cover, hit.point):  # The probe is in the floor already, and may go on in it.
                room = cover.point_query(start).distance
                hit = wall.segment_query(start, end, min(radius, room / 2)) if room > 0 else None
                break
        return hit if hit and (start - end).dot(hit.normal) >= slack else None

    def _walls_near(
        self, body: Body, shape: pymunk.Shape, step: float, margin: float
    ) -> Iterator[tuple[pymunk.Shape, Approach]]:
        """Yield what a shape may meet, each with how the two move."""
        stride, velocity, box = self._table.stride[body.slot], body.handle.velocity, shape.bb
        swing = min(abs(body.handle.angular_velocity) * step, 2.0) * float(self._table.lever[body.slot])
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
                way, axle = (velocity - other.handle.velocity) * step, other.handle.position
                turn = other.handle.angular_velocity * step if other.kind == KINEMATIC else 0.0
                arm = turn and axle.get_distance(box.center()) + math.dist(box[:2], box[2:]) / 2
                if way.length + swing + abs(turn) * arm > abs(stride):
                    yield wall, Approach(way, axle, turn)


def _probes(convex: Convex) -> list[Probe]:
    """Return circles just inside a shape: its core, then its ends or corners."""
    skin, middle = min(SKIN, convex.core / 3), Vec2d(*convex.middle)
    probes = [(middle, convex.core - skin)]
    if len(convex.points) == 2:
        probes += [(Vec2d(*point), convex.radius - skin) for point in convex.points]
    elif len(convex.points) > 2:
        inward = [(Vec2d(*b) - a).perpendicular_normal() for a, b in edges(convex.points)]
        inward = [
            normal if normal.dot(middle - at) > 0 else -normal
            for normal, at in zip(inward, convex.points, strict=True)
        ]
        for at, point in enumerate(convex.points):
            before, after = inward[at - 1], inward[at]
            mitre = (before + after) * (2 * skin / max(1 + before.dot(after), SMALLEST))
            probes.append((point + mitre if mitre.length < middle.get_distance(point) else middle, skin))
    return probes


def _first_hit(
    handle: pymunk.Body,
    convex: Convex,
    approach: Approach,
    turn: float,
    wall: pymunk.Shape,
    cast: Callable[[Vec2d, Vec2d, float], Hit],
) -> Hit:
    """Follow each probe along the chords of its path. `alpha` is the fraction of the step."""
    middle, pivot = handle.local_to_world(convex.middle), handle.local_to_world(handle.center_of_gravity)
    if wall.point_query(middle).distance <= 0:
        return None
    arms = []
    for point, radius in _probes(convex):
        start = handle.local_to_world(point)
        room = wall.point_query(start).distance
        # A probe that is in the wall already must at least keep its own middle on this side.
        arms.append((start - pivot, radius if room > radius * 1.001 else max(room / 2, 0.0)))
    way, chords = approach.way, max(math.ceil(abs(turn) / _CHORD), approach.chords())
    for chord in range(chords):
        since, until, first = chord / chords, (chord + 1) / chords, None
        inside = approach.seen(pivot + way * since + (middle - pivot).rotated(turn * since), since)
        for arm, radius in arms:
            start, end = (approach.seen(pivot + way * t + arm.rotated(turn * t), t) for t in (since, until))
            hit = cast(start, end, radius)
            # A corner that pokes through a thin wall is free to come back.
            if (
                hit
                and 0 < hit.alpha < (first.alpha if first else 1)
                and (inside - hit.point).dot(hit.normal) > 0
            ):
                first = hit
        if first is not None:
            return first._replace(alpha=since + first.alpha / chords)
    return None
