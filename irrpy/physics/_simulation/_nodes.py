"""The nodes' side of a simulation: where they stand in the plane, and which of them the program has moved."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np

from irrpy.physics._limits import FARTHEST, Pair
from irrpy.physics._simulation import _kernels as kernels
from irrpy.physics._simulation._table import Table
from irrpy.scene._node import ISceneNode
from irrpy.scene._pool import grown
from irrpy.scene._store import NodeStore

Pose = tuple[float, float, float]  # The angle in radians, X and Y.


class Frame(NamedTuple):
    """An affine map of the plane: two rows of three."""

    a: float = 1.0
    b: float = 0.0
    x: float = 0.0
    c: float = 0.0
    d: float = 1.0
    y: float = 0.0

    def of(self, x: float, y: float) -> Pair:
        """Return the image of a point."""
        return self.a * x + self.b * y + self.x, self.c * x + self.d * y + self.y

    def source_of(self, x: float, y: float) -> Pair:
        """Return the point that has an image, or the origin if the map flattens the plane."""
        area, x, y = self.a * self.d - self.b * self.c, x - self.x, y - self.y
        return ((self.d * x - self.b * y) / area, (self.a * y - self.c * x) / area) if area else (0.0, 0.0)

    def stretch(self) -> float:
        """Return the greater scale of the two axes."""
        return max(math.hypot(self.a, self.c), math.hypot(self.b, self.d))


def _placement(node: ISceneNode) -> tuple[float, Frame]:
    """Return a node's angle, and the map from its space to the world. Its own tilt plays no part."""
    store, at = node._store, 3 * node._row
    a, b, xz, x, c, d, yz, y = store.world_of(store.parent_cells[node._row])[:8]
    (px, py, z), turn = store.position_cells[at : at + 3], math.radians(store.rotation_cells[at + 2])
    sin, cos = (math.sin(turn), math.cos(turn)) if math.isfinite(turn) else (0.0, 1.0)
    wide, high = store.scale_cells[at : at + 2]
    return math.atan2(c, a) + (-turn if a * d < b * c else turn), Frame(
        (a * cos + b * sin) * wide, (b * cos - a * sin) * high, x + (xz and xz * z) + a * px + b * py,
        (c * cos + d * sin) * wide, (d * cos - c * sin) * high, y + (yz and yz * z) + c * px + d * py,
    )  # fmt: skip


def pose_of(node: ISceneNode) -> Pose | None:
    """Return where a node puts its body, or None if no body can be there."""
    angle, frame = _placement(node)
    pose = angle, frame.x, frame.y
    return pose if all(abs(number) <= FARTHEST for number in pose) else None


def frame_within(node: ISceneNode, holder: ISceneNode) -> Frame:
    """Return the map from a node's space to that of the body of `holder`, which has no scale."""
    angle, origin = _placement(holder)
    a, b, x, c, d, y = origin if node is holder else _placement(node)[1]
    x, y = (0.0, 0.0) if node is holder else (x - origin.x, y - origin.y)
    sin, cos = (math.sin(angle), math.cos(angle)) if math.isfinite(angle) else (0.0, 1.0)
    return Frame(
        cos * a + sin * c, cos * b + sin * d, cos * x + sin * y,
        cos * c - sin * a, cos * d - sin * b, cos * y - sin * x,
    )  # fmt: skip


class Watch:
    """Remembers how the rows that matter stood, so that a difference can only be the program's doing."""

    def __init__(self, store: NodeStore, table: Table) -> None:
        self._store, self._table = store, table
        self._wanted = np.zeros(0, np.int32)  # How many bodies, colliders and joints need each row.
        self._slot_of = np.zeros(0, np.int32)
        self._seen = np.zeros((0, 9))
        self._marks = np.zeros(0, np.uint8)
        self._found = np.zeros(0, np.int32)
        self._rows = np.zeros(0, np.int32)  # The wanted rows and their ancestors, parents first.
        self.is_outdated = False

    def want(self, row: int, count: int) -> None:
        self._keep_up()
        self._wanted[row] += count
        self.is_outdated = True

    def set_slot(self, row: int, slot: int) -> None:
        self._slot_of[row], self.is_outdated = slot, True

    def enlist(self) -> None:
        """Follow the rows that are wanted now, from how they stand now."""
        store = self._store
        store.update_states()
        self._keep_up()
        count = kernels.enlist(
            store.order[1 : store.count], store.parent, self._wanted, store.position, store.rotation,
            store.scale, self._seen, self._marks, self._found,
        )  # fmt: skip
        self._rows, self.is_outdated = self._found[:count].copy(), False

    def notice(self) -> tuple[list[int], list[int]]:
        """Move the table's bodies after their nodes. Return their slots, and the rows that changed shape."""
        table = self._table
        jumps, reshapes = kernels.notice(*self._columns_and(table.jump, table.found, self._found))
        return table.found[:jumps].tolist(), self._found[:reshapes].tolist()

    def show(self, back: float) -> None:
        """Put the nodes where their bodies were a fraction of a step ago."""
        if kernels.show(*self._columns_and(back)):
            self._store.note_moves()

    def _columns_and(self, *more: object) -> tuple[Any, ...]:
        self._keep_up()
        store, table = self._store, self._table
        return (
            self._rows, store.parent, store.moved, store.position, store.rotation, store.scale,
            store.given.array, store.world, self._seen, self._marks, self._slot_of, table.now, table.before,
            table.shown, *more,
        )  # fmt: skip

    def _keep_up(self) -> None:
        if len(self._marks) < self._store.count:
            for name in ("_wanted", "_slot_of", "_seen", "_marks", "_found"):
                setattr(self, name, grown(getattr(self, name), len(self._store.parent)))
