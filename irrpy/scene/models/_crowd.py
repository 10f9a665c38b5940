"""The poses of the characters that one frame draws."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Doubles, Floats, Ints
from irrpy.scene._kernels import pose
from irrpy.scene._layout import CULLABLE
from irrpy.scene._solid_parts import SolidParts

if TYPE_CHECKING:
    from irrpy.scene._store import NodeStore


class Crowd:
    """Poses the characters among some rows, and takes those that are then out of view from `seen`."""

    def __init__(self, store: NodeStore, seen: Ints, users: Ints, planes: Doubles) -> None:
        self._tables: list[Floats] = []  # One for each troupe, in the order of the rows.
        self._table_of, self._place_of = np.empty((2, store.count), np.int32)
        is_seen, posed = np.zeros(store.count, bool), []
        is_seen[seen] = True
        for troupe in list(store.playing.values()):
            places = np.flatnonzero(troupe.is_posed & is_seen[troupe.rows])
            if troupe.rigging is None or not len(places):
                continue
            places = places[troupe.rows[places].argsort()]
            rows, poses, outside = troupe.rows[places], troupe.poses(places), np.zeros(len(places), bool)
            if troupe.mesh and not troupe.mesh._given_box:
                pose.cull(rows, store.world, troupe.rigging.bounds.around(poses), planes, outside)
            if outside.any():
                outside &= store.traits[rows] & CULLABLE != 0
                is_seen[rows[outside]] = False
                np.subtract.at(users, store.look[rows[outside]], 1)
                rows, poses = rows[~outside], poses[~outside]
            self._table_of[rows], self._place_of[rows] = len(self._tables), np.arange(len(rows))
            self._tables.append(poses)
            posed.append(rows)
        self.seen: Ints = seen[is_seen[seen]]
        self._solid_parts = SolidParts(store, np.concatenate([seen[:0], *posed]))

    def of_solid_batch(self, batch: int) -> Floats:
        """Return a pose for each instance of a batch."""
        rows = self._solid_parts.rows_of(batch)
        table = self._tables[self._table_of[rows[0]]]
        # The parts of a model share the one table, which a back end then uploads once.
        return table if len(rows) == len(table) else self.of_rows(rows)

    def of_rows(self, rows: Ints) -> Floats:
        """Return the poses of some characters of one troupe."""
        return self._tables[self._table_of[rows[0]]][self._place_of[rows]]  # type: ignore[no-any-return]
