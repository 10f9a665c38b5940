"""Drawing stock mesh nodes straight from the store, with no Python for each node."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Bytes, Doubles, Floats, Ints
from irrpy.scene._kernels import cull, pack
from irrpy.scene._looks import Batch
from irrpy.scene._store import NodeStore
from irrpy.video._driver import IVideoDriver
from irrpy.video.backends._state import INSTANCE_FLOATS, Xyz

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode

_NO_ROWS: Ints = np.zeros(0, np.int32)
_NO_INSTANCES: Floats = np.zeros((0, INSTANCE_FLOATS), np.float32)


class Batched:
    """The nodes of one frame that have a look and are in view.

    All is copied out of the store at the start, so that a `render()` may change the scene meanwhile.
    """

    def __init__(
        self, store: NodeStore, driver: IVideoDriver, state: Bytes, planes: Doubles, eye: Xyz
    ) -> None:
        self._store, self._driver = store, driver
        looks = store.looks
        looks.update()
        self._seen = self._transparent_rows = _NO_ROWS
        self._distances, self._solids = np.zeros(0), _NO_INSTANCES
        self._solid_runs: list[tuple[Batch, int, int]] = []
        self._transparent_runs: list[tuple[Batch, int, int]] = []
        self._drawn = 0
        if (
            looks.count > 1
        ):  # A scene that never had a look, such as a level alone, need not load these kernels.
            self._collect(state, planes, eye)

    def _collect(self, state: Bytes, planes: Doubles, eye: Xyz) -> None:
        store, looks = self._store, self._store.looks
        seen, users = np.empty(store.count, np.int32), np.zeros(looks.count, np.int32)
        found = cull.nodes(
            store.count, store.traits, state, store.look, store.world, looks.boxes, planes, seen, users
        )
        self._seen = seen[:found]

        order = looks.batches.order()
        cursors, runs = np.zeros(len(order), np.int32), np.empty((len(order), 3), np.int32)
        tables = looks.spans, looks.parts.array
        run_count, solid, transparent = pack.plan(users, *tables, order, cursors, runs)
        self._solids = np.empty((solid, INSTANCE_FLOATS), np.float32)
        pack.solids(self._seen, store.look, store.world, *tables, cursors, self._solids)
        self._solid_runs = looks.batches.named(runs[:run_count])
        if transparent:
            self._sort_transparent(transparent, eye)

    def nodes(self) -> tuple[list[ISceneNode], list[tuple[ISceneNode, float]]]:
        """Return the nodes with solid parts, and with their distances those with transparent ones."""
        store = self._store
        spans = store.looks.spans[store.look[self._seen]]
        solids = store.nodes(self._seen[spans[:, 0] < spans[:, 1]].tolist())
        transparents = store.nodes(self._transparent_rows.tolist())
        return solids, list(zip(transparents, self._distances.tolist(), strict=True))

    def draw_solids(self) -> None:
        draw, instances = self._driver._renderer.draw, self._solids
        for batch, first, end in self._solid_runs:
            draw(batch.state, batch.geometry, instances[first:end])

    def draw_transparent(self, beyond: float | None = None) -> None:
        """Draw, far to near, what is left of the transparent nodes, or of those at least so far away."""
        runs = self._transparent_runs
        if not runs:
            return
        limit = len(self._transparents)
        if beyond is not None:
            limit = int(self._firsts[np.searchsorted(-self._distances, -beyond, side="right")])
        immediate, draw = self._driver._immediate, self._driver._renderer.draw
        while runs and self._drawn < limit:
            batch, _, end = runs[-1]
            if end <= limit:
                runs.pop()
            state = immediate.state_for(batch.material) if immediate.transparent_writes_depth else batch.state
            first, self._drawn = self._drawn, min(end, limit)
            draw(state, batch.geometry, self._transparents[first : self._drawn])

    def _sort_transparent(self, total: int, eye: Xyz) -> None:
        store, looks = self._store, self._store.looks
        rows, distances = np.empty_like(self._seen), np.empty(len(self._seen))
        found = pack.measure(
            self._seen, store.look, store.world, looks.spans, looks.boxes, eye, rows, distances
        )
        order = np.argsort(-distances[:found], kind="stable")
        self._transparent_rows, self._distances = rows[order], distances[order]

        self._transparents: Floats = np.empty((total, INSTANCE_FLOATS), np.float32)
        self._firsts, runs = np.empty(found + 1, np.int32), np.empty((total, 3), np.int32)
        tables = looks.spans, looks.parts.array
        count = pack.in_order(
            self._transparent_rows, store.look, store.world, *tables, self._transparents, self._firsts, runs
        )
        self._transparent_runs = looks.batches.named(runs[:count][::-1])
