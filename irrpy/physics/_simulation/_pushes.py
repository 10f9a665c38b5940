"""What the program does to bodies between steps: forces, velocities, and moves of kinematic bodies."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager

import pymunk

from irrpy.physics._enums import DYNAMIC, KINEMATIC
from irrpy.physics._limits import Pair
from irrpy.physics._simulation._body import Body
from irrpy.physics._simulation._table import Table

Triples = dict[Body, tuple[float, float, float]]

_LONGEST_GLIDE = 2.0  # A kinematic body that is moved farther between two steps is teleported.
_WIDEST_GLIDE = math.pi / 2
_CREEP = 0.01  # A speed toward a contact that does no harm.


def _add(sums: Triples, body: Body, a: float, b: float, c: float) -> None:
    old = sums.get(body, (0.0, 0.0, 0.0))
    sums[body] = old[0] + a, old[1] + b, old[2] + c


def _share(sums: Triples, remaining: int) -> Triples:
    """Take out and return one step's part of what is to be spread over the remaining steps."""
    shares = {body: (a / remaining, b / remaining, c / remaining) for body, (a, b, c) in sums.items()}
    if remaining == 1:
        sums.clear()
    else:
        for body, (a, b, c) in shares.items():
            _add(sums, body, -a, -b, -c)
    return shares


class Pushes:
    """What is done once a frame is spread over that frame's steps, so the frame rate does not show."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.is_stepping = False
        self._frame_forces: Triples = {}  # X, Y and torque.
        self._impulses: Triples = {}  # Of those, for as long as their frames took.
        self._step_forces: Triples = {}
        self._frame_glides: Triples = {}  # Angle, X and Y.
        self._step_glides: Triples = {}
        # A step takes in the moves of two frames, then of three. Their speed is by the time that they took.
        self._unstepped, self._pace = 0.0, 1.0
        self._old_velocities: dict[Body, pymunk.Vec2d] = {}

    def add_force(self, body: Body, force: Pair, torque: float) -> None:
        _add(self._step_forces if self.is_stepping else self._frame_forces, body, *force, torque)

    def set_motion(self, body: Body, x: float, y: float, spin: float) -> None:
        if body.is_made and body.kind == DYNAMIC and body not in self._old_velocities:
            self._old_velocities[body] = body.handle.velocity
        body.set_motion(x, y, spin)

    def note_jump(self, body: Body) -> None:
        """Let a kinematic body that the program has moved a little sweep that way, pushing and carrying."""
        glides = self._step_glides if self.is_stepping else self._frame_glides
        angle, x, y = self._table.jump[body.slot].tolist()
        angle = math.remainder(angle, math.tau)
        if math.hypot(x, y) <= _LONGEST_GLIDE and abs(angle) <= _WIDEST_GLIDE:
            _add(glides, body, angle, x, y)
        else:
            self._frame_glides.pop(body, None)
            self._step_glides.pop(body, None)

    def begin_frame(self, seconds: float, simulated: float) -> None:
        self._unstepped += seconds
        for body, (x, y, torque) in self._frame_forces.items():
            _add(self._impulses, body, x * seconds, y * seconds, torque * seconds)
        self._frame_forces.clear()
        if simulated:
            # The steps feel the mean force of the frames that they take in, however many those are.
            scale = simulated / self._unstepped if self._unstepped else 1.0
            self._impulses = {
                body: (x * scale, y * scale, torque * scale)
                for body, (x, y, torque) in self._impulses.items()
            }
            self._pace, self._unstepped = min(scale, 2.0), 0.0
        self.is_stepping = True

    def load(self, gravity: Pair, step: float, remaining: int) -> None:
        """Give pymunk the forces of the coming step."""
        forces = self._step_forces
        for body, old in self._old_velocities.items():
            if body.is_made and body.kind == DYNAMIC:
                self._ease(body, old, step)
        self._old_velocities.clear()
        self._table.write_drag(gravity, step)
        for body, (x, y, torque) in _share(self._impulses, remaining).items():
            _add(forces, body, x / step, y / step, torque / step)
        for body, (x, y, torque) in forces.items():
            if body.is_made and body.kind == DYNAMIC:
                body.handle.force += (x, y)
                body.handle.torque += torque
        forces.clear()

    @contextmanager
    def gliding(self, step: float, remaining: int) -> Iterator[None]:
        """For one step, take kinematic bodies back the way that they were moved, and give them speed."""
        table, strides = self._table, self._step_glides
        for body, way in _share(self._frame_glides, remaining).items():
            _add(strides, body, *[part * self._pace for part in way])
        states = {
            body: table.now[body.slot].tolist() for body in strides if body.is_made and body.kind == KINEMATIC
        }
        for body, (angle, x, y, vx, vy, spin) in states.items():
            (turn, dx, dy), later = strides[body], self._frame_glides.get(body, (0.0, 0.0, 0.0))
            table.now[body.slot, :3] = angle - turn - later[0], x - dx - later[1], y - dy - later[2]
            body.set_motion(vx + dx / step, vy + dy / step, spin + turn / step)
        strides.clear()
        table.write_poses([body.slot for body in states])
        yield
        for body, (angle, x, y, vx, vy, spin) in states.items():
            table.now[body.slot, :3] = angle, x, y
            body.set_motion(vx, vy, spin)
            body.handle.angle, body.handle.position = angle + spin * step, (x + vx * step, y + vy * step)
            table.stale[body.slot] = None

    def _ease(self, body: Body, old: pymunk.Vec2d, step: float) -> None:
        """Turn a new velocity into a force if it leads into something that the body touches.

        A step moves bodies before it solves contacts, so a body that was given a velocity in each frame would
        otherwise sink into the wall that it walks against.
        """
        new, walls = body.handle.velocity, list[tuple[pymunk.Vec2d, pymunk.Vec2d]]()
        body.handle.each_arbiter(lambda arbiter: walls.append((arbiter.normal, arbiter.bodies[1].velocity)))
        if any(min((new - old).dot(normal), (new - theirs).dot(normal)) > _CREEP for normal, theirs in walls):
            body.set_motion(*old, body.handle.angular_velocity)
            _add(self._step_forces, body, *(new - old) * (body.solid.mass / step), 0.0)
