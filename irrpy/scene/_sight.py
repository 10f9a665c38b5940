"""What a view has of a scene. A large scene keeps this from frame to frame, while its camera is still."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Array, Bytes, Doubles, Floats, Ints
from irrpy.scene._kernels import cull, pack, patch
from irrpy.scene._layout import BILLBOARD, UNPACKED, UNSEEN
from irrpy.video.backends._state import INSTANCE_FLOATS

if TYPE_CHECKING:
    from irrpy.scene._shelves import Draw
    from irrpy.scene._store import NodeStore
    from irrpy.scene._transparents import Transparents

FEWEST_KEPT = 500  # Rows. Fewer are culled and packed in about the time that it takes to compare.
_MOST_PATCHED = 1 / 4  # Of the rows.


class Sight:
    """The rows whose looks' boxes are in view, how many use each look, and their solid instances."""

    key: object = None  # All that it depends on, but for the places and colours of single rows.
    _is_reused = False
    _packed: Ints | None = None
    _slots: tuple[Ints, Ints] | None = None
    _unsolid: Ints | None = None
    # What `Batched` has made of it. A change to an instance discards them.
    draws: list[Draw] | None = None
    transparents: tuple[object, Transparents] | None = None

    def __init__(self, store: NodeStore, state: Bytes, planes: Doubles) -> None:
        looks = store.looks
        rows, self.users = np.empty(store.count, np.int32), np.zeros(looks.count, np.int32)
        found = cull.nodes(
            store.count, store.traits, state, store.look, store.world, looks.boxes, planes, rows, self.users
        )
        self.rows: Ints = rows[:found]

    def pack(self, store: NodeStore, rows: Ints, users: Ints, fills: bool) -> None:
        """Have the solid instances of `rows`, which are all of the sight's or some, in `runs`.

        Without `fills` they are only counted.
        """
        if self._packed is not None and (rows is self._packed or np.array_equal(rows, self._packed)):
            return
        order, tables = store.looks.batches.order(), (store.looks.spans, store.looks.parts.array)
        cursors, runs = np.zeros(len(order), np.int32), np.empty((len(order), 3), np.int32)
        run_count, solid, self.most_transparent = pack.plan(users, *tables, order, cursors, runs)
        self.instances: Floats = np.empty((solid, INSTANCE_FLOATS), np.float32)
        if fills:
            pack.solids(rows, store.look, store.world, *tables, cursors, self.instances)
        self.runs: Ints = runs[:run_count]
        self._packed, self._slots, self._unsolid, self.draws, self.transparents = rows, None, None, None, None

    def unsolid(self, store: NodeStore) -> Ints:
        """Return a new array with the packed rows that are billboards or have transparent parts, at least."""
        assert self._packed is not None
        if not self._is_reused:  # To pick them out would take longer than to pass over the rest once.
            return self._packed.copy()
        if self._unsolid is None:
            spans, rows = store.looks.spans, self._packed
            is_transparent = (spans[:, 1] < spans[:, 2])[store.look[rows]]
            self._unsolid = rows[is_transparent | (store.traits[rows] & BILLBOARD != 0)]
        return self._unsolid.copy()

    def follow(self, store: NodeStore, planes: Doubles) -> bool:
        """Take in the rows that have been touched. Return False if it is better to start anew."""
        self._is_reused = True
        if not store.any_touched:
            return True
        rows = np.flatnonzero(store.touched.view(bool))
        if len(rows) > _MOST_PATCHED * store.count:
            return False
        if not store.look[rows].any():
            return True
        looks, self.draws = store.looks, None
        if self.transparents and self._has_transparent(store, rows):
            self.transparents = None
        self._slots = self._slots or self._locate(store)
        columns = store.traits, store.state, store.look, store.world
        tables = looks.boxes, looks.spans, looks.parts.array
        return patch.rewrite(rows, *columns, *tables, planes, *self._slots, self.instances)

    def _has_transparent(self, store: NodeStore, rows: Array) -> bool:
        spans = store.looks.spans[store.look[rows]]
        return bool((spans[:, 1] < spans[:, 2]).any())

    def _locate(self, store: NodeStore) -> tuple[Ints, Ints]:
        assert self._packed is not None
        firsts, slots = np.full(store.count, UNSEEN, np.int32), np.empty(len(self.instances), np.int32)
        if self._packed is not self.rows:
            firsts[self.rows] = UNPACKED
        cursors = np.zeros(len(store.looks.batches.order()), np.int32)
        cursors[self.runs[:, 0]] = self.runs[:, 1]
        tables = store.looks.spans, store.looks.parts.array
        patch.locate(self._packed, store.look, *tables, cursors, firsts, slots)
        return firsts, slots


def kept_sight(store: NodeStore, planes: Doubles) -> Sight:
    """Return the sight of all that is shown: the last one, if it can be brought up to date.

    The caller puts it back in the store once it is packed, so an interruption leaves none half done.
    """
    key = store.shape, store.looks.revision, store.looks.shelves, planes.tobytes()
    sight, store.sight = store.sight, None
    if sight is None or sight.key != key or not sight.follow(store, planes):
        del sight  # The new one then gets the same memory, which is in the cache.
        sight = Sight(store, store.state, planes)
        sight.key = key
    if store.any_touched:
        store.touched.fill(False)
        store.any_touched = False
    return sight
