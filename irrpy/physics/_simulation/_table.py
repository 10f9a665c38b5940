"""The bodies as a structure of arrays, which is exchanged with pymunk in bulk."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
import pymunk
from pymunk import batch

from irrpy.core._arrays import Doubles, Ints
from irrpy.physics._enums import KINEMATIC
from irrpy.physics._simulation import _kernels as kernels
from irrpy.scene._pool import grown

if TYPE_CHECKING:
    from irrpy.physics._simulation._body import Body

_FIELDS = batch.BodyFields
_POSE = _FIELDS.ANGLE | _FIELDS.POSITION
_STATE = _POSE | _FIELDS.VELOCITY | _FIELDS.ANGULAR_VELOCITY
_LOAD = _FIELDS.FORCE | _FIELDS.TORQUE

GROUND = 0  # The slot of the shapeless body that joints to the world hold on to. It also stands for no body.


class Table:
    """A slot for each body. Poses and states are as `_kernels` describes them."""

    def __init__(self, space: pymunk.Space) -> None:
        self.kind = np.zeros(1, np.uint8)
        self.now = np.zeros((1, 6))
        self.before = np.zeros((1, 3))  # The pose a step ago.
        self.shown = np.zeros((1, 3))  # The pose of the node.
        self.jump = np.zeros((1, 3))  # How far the program has just moved it.
        self.box, self.stride, self.lever = np.zeros((1, 4)), np.zeros(1), np.zeros(1)
        self.drag = np.zeros((1, 5))  # The mass that feels extra gravity, mass, moment, and the two dampings.
        self.found = np.zeros(1, np.int32)  # Where kernels list slots.
        self._walls = np.zeros((1, 9))
        self._ids = np.zeros(1, np.uintp)

        self.bodies: dict[int, Body] = {}
        self.dragged: set[int] = set()
        self.kinematic: set[int] = set()
        self.stale: dict[int, None] = {}  # Moved since pymunk last indexed their shapes.
        self.ground = pymunk.Body(body_type=pymunk.Body.STATIC)
        self._space, self._free = space, list[int]()
        self._read, self._written = batch.Buffer(), batch.Buffer()
        self._slots: Ints | None = None
        self.enter(GROUND, self.ground)

    def take_slot(self, body: Body) -> int:
        slot = self._free.pop() if self._free else len(self.bodies) + 1
        if slot == len(self.kind):
            for name, column in list(vars(self).items()):
                if isinstance(column, np.ndarray) and name != "_slots":
                    setattr(self, name, grown(column, slot + 1))
        self.bodies[slot] = body
        return slot

    def free_slot(self, slot: int) -> None:
        del self.bodies[slot]
        self.dragged.discard(slot)
        self.stale.pop(slot, None)
        self._free.append(slot)

    def enter(self, slot: int, handle: pymunk.Body) -> None:
        self._space.add(handle)
        self._ids[slot], self._slots = handle.id, None
        if self.kind[slot] == KINEMATIC.value:
            self.kinematic.add(slot)

    def leave(self, slot: int, handle: pymunk.Body) -> None:
        self._space.remove(handle)
        self._ids[slot], self._slots = 0, None
        self.kinematic.discard(slot)

    def slots(self) -> Ints:
        """Return the slots in pymunk's order, which changes as bodies come and go."""
        if self._slots is None:
            self._fetch(_FIELDS.BODY_ID)
            ids, ours = np.frombuffer(self._read.int_buf(), np.uintp), np.flatnonzero(self._ids)
            self._slots = np.empty(len(ids), np.int32)
            self._slots[ids.argsort()] = ours[self._ids[ours].argsort()]
        return self._slots

    def read_states(self) -> list[int]:
        """Take in the result of a step, and return the slots that it has put out of range."""
        slots = self.slots()
        self._fetch(_STATE)
        states = np.frombuffer(self._read.float_buf()).reshape(-1, 6)
        return self._listed(kernels.absorb(states, slots, self.kind, self.now, self.before, self.found))

    def write_poses(self, slots: list[int]) -> None:
        """Move pymunk's bodies to where `now` has them."""
        if len(slots) * 30 > len(self.bodies) > 100:
            self._send(_POSE, self.now[self.slots(), :3])
        else:
            for slot in slots:
                handle, (angle, x, y) = self.bodies[slot].handle, self.now[slot, :3].tolist()
                handle.angle, handle.position = angle, (x, y)
        self.stale.update(dict.fromkeys(slots))

    def write_drag(self, gravity: tuple[float, float], step: float) -> None:
        """Set the forces that stand for damping and for scaled gravity, in place of any others."""
        if self.dragged:
            slots = self.slots()
            drag = self.drag.take(slots, 0)
            decay = np.expm1(drag[:, 3:] * -step) * drag[:, 1:3] / step
            loads = self.now.take(slots, 0)[:, 3:] * decay.take((0, 0, 1), 1)
            loads[:, 0] += drag[:, 0] * gravity[0]
            loads[:, 1] += drag[:, 0] * gravity[1]
            self._send(_LOAD, loads)

    def reindex(self, slots: list[int]) -> None:
        """Let queries find some of the stale bodies where they are now."""
        for slot in slots:
            del self.stale[slot]
            self._space.reindex_shapes_for_body(self.bodies[slot].handle)

    def find_fast(self, step: float) -> tuple[list[int], float]:
        """Return the slots to sweep, and how far the fastest part of a kinematic body goes."""
        count, travel = kernels.find_fast(
            self.slots(),
            self.kind,
            self.now,
            self.box,
            self.stride,
            self.lever,
            step,
            self._walls,
            self.found,
        )
        return self._listed(count), travel

    def _listed(self, count: int) -> list[int]:
        return self.found[:count].tolist()  # type: ignore[no-any-return]

    def _fetch(self, fields: batch.BodyFields) -> None:
        self._read.clear()
        batch.get_space_bodies(self._space, fields, self._read)

    def _send(self, fields: batch.BodyFields, rows: Doubles) -> None:
        self._written.set_float_buf(np.ascontiguousarray(rows))
        batch.set_space_bodies(self._space, fields, self._written)
