"""A body in play."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

import pymunk

from irrpy.physics._enums import DYNAMIC, KINEMATIC, STATIC
from irrpy.physics._limits import LARGEST, SMALLEST, STRONGEST, Pair, clamped
from irrpy.physics._rigid_body import RigidBody2D
from irrpy.physics._simulation._nodes import Pose, pose_of
from irrpy.physics._simulation._shapes import Convex, Fixture
from irrpy.physics._simulation._table import Table
from irrpy.scene._node import ISceneNode

if TYPE_CHECKING:
    from irrpy.physics._simulation._links import Link

_TYPES = {STATIC: pymunk.Body.STATIC, DYNAMIC: pymunk.Body.DYNAMIC, KINEMATIC: pymunk.Body.KINEMATIC}
_FASTEST_SPIN = math.radians(LARGEST)


class Solid(NamedTuple):
    """How a body resists being moved."""

    mass: float = math.inf
    moment: float = math.inf
    middle: Pair = (0.0, 0.0)


class Body:
    """That of a `RigidBody2D`, or else a static one that holds the colliders and joints of a plain node."""

    handle: pymunk.Body  # While `is_made`.

    def __init__(self, table: Table, node: ISceneNode, component: RigidBody2D | None) -> None:
        self.node, self.row, self.component, self._table = node, node._row, component, table
        self.slot = table.take_slot(self)
        self.fixtures: dict[Fixture, None] = {}
        self.links: dict[Link, None] = {}
        self.kind, self.solid, self.is_made = STATIC, Solid(), False
        x, y, spin = component._motion if component else (0.0, 0.0, 0.0)
        self._motion = x, y, math.radians(spin)  # While it is not made, or is static.
        self._pose: Pose | None = None  # Between two handles.

    def make(self) -> None:
        """Enter the space, where the last handle was or else where the node is."""
        table, slot = self._table, self.slot
        self.kind = table.kind[slot] = self.component.type if self.component else STATIC
        self.handle, self.is_made = pymunk.Body(1.0, 1.0, _TYPES[self.kind]), True
        if self._pose is None:
            pose = pose_of(self.node)
            self._pose = pose or (0.0, 0.0, 0.0)
            table.shown[slot] = pose or math.nan
        angle, x, y = table.before[slot] = self._pose
        table.now[slot] = angle, x, y, 0.0, 0.0, 0.0
        self.handle.angle, self.handle.position = angle, (x, y)
        table.enter(slot, self.handle)
        if any(self._motion):
            self.set_motion(*self._motion)

    def unmake(self, stays_put: bool) -> None:
        """Leave the space. Its fixtures and links must have left."""
        if self.is_made:
            self._motion, self._pose = self.get_motion(), tuple(self._table.now[self.slot, :3].tolist())
            self._table.leave(self.slot, self.handle)
            self._table.stale.pop(self.slot, None)
            self.is_made = False
            del self.handle
        if not stays_put:
            self._pose = None

    def get_motion(self) -> tuple[float, float, float]:
        if self.is_made and self.kind != STATIC:
            return *self.handle.velocity, self.handle.angular_velocity
        return self._motion

    def set_motion(self, x: float, y: float, spin: float) -> None:
        x, y, spin = self._motion = clamped(x, LARGEST), clamped(y, LARGEST), clamped(spin, _FASTEST_SPIN)
        if self.is_made and self.kind != STATIC and self.component is not None:
            if self.kind == DYNAMIC and self.component.fixedRotation:
                spin = 0.0
            self.handle.velocity, self.handle.angular_velocity = (x, y), spin
            self._table.now[self.slot, 3:] = x, y, spin

    def weigh(self) -> None:
        """Work out all that follows from the shapes and the component's settings."""
        table, slot, settings = self._table, self.slot, self.component
        convexes = [convex for fixture in self.fixtures for convex in fixture.shapes.values()]
        table.box[slot] = _box_around(convexes)
        if self.kind != DYNAMIC or settings is None:
            self.solid, table.drag[slot] = Solid(), 0.0
            table.dragged.discard(slot)
            return

        mass, moment, middle = self._distribution(settings.mass)
        self.solid = Solid(mass, math.inf if settings.fixedRotation else moment, middle)
        handle = self.handle
        handle.mass, handle.moment = self.solid[:2]
        if middle != handle.center_of_gravity:
            position = handle.position
            handle.center_of_gravity, handle.position = middle, position
        if settings.fixedRotation:
            self.set_motion(*self.get_motion())

        # While a step is under half of the thinnest shape's core, no wall gets past its middle unseen.
        stride = max(min([convex.core for convex in convexes], default=0.0) / 2, SMALLEST)
        table.stride[slot] = -stride if settings.bullet else stride
        table.lever[slot] = max(
            [math.dist(at, middle) for each in convexes for at in each.points], default=0.0
        )
        drag = mass * (settings.gravityScale - 1), settings.linearDamping, settings.angularDamping
        table.drag[slot] = drag[0], mass, moment, *drag[1:]
        (table.dragged.add if any(drag) else table.dragged.discard)(slot)

    def _distribution(self, given_mass: float | None) -> Solid:
        """Return the mass, 1 if nothing has any, and how the shapes spread it."""
        parts = [
            (0.0 if fixture.collider.sensor else fixture.collider.density * convex.area, convex)
            for fixture in self.fixtures
            for convex in fixture.shapes.values()
        ]
        total = sum([weight for weight, _ in parts])
        mass = given_mass or (min(max(total, SMALLEST), STRONGEST) if total else 1.0)
        if not parts:
            return Solid(mass, mass / 6)  # As a square of side 1.
        shares = [(weight / total if total else 1 / len(parts), convex) for weight, convex in parts]
        x, y = (sum([share * convex.middle[axis] for share, convex in shares]) for axis in (0, 1))
        gyration = sum(
            [share * (each.gyration + math.dist(each.middle, (x, y)) ** 2) for share, each in shares]
        )
        return Solid(mass, mass * max(gyration, SMALLEST * SMALLEST), (x, y))


def _box_around(convexes: list[Convex]) -> tuple[float, float, float, float]:
    """Return the middle and the half sizes, which are negative if there is nothing."""
    if not convexes:
        return 0.0, 0.0, -1.0, -1.0
    xs, ys = zip(*[point for convex in convexes for point in convex.points], strict=True)
    left, right, low, high, rim = min(xs), max(xs), min(ys), max(ys), max([each.radius for each in convexes])
    return (left + right) / 2, (low + high) / 2, (right - left) / 2 + rim, (high - low) / 2 + rim
