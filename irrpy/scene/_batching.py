"""Drawing stock mesh nodes and figures straight from the store, with no Python for each node."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Bytes, Doubles, Ints
from irrpy.scene._billboards import Billboards
from irrpy.scene._claims import Claims
from irrpy.scene._kernels import cull, figures, pack
from irrpy.scene._layout import BILLBOARD, FIGURE
from irrpy.scene._shelves import MANY_RUNS, Draw, shelves_of
from irrpy.scene._solid_parts import SolidParts
from irrpy.scene._sorting import Sorting
from irrpy.scene._store import NodeStore
from irrpy.scene._transparents import Transparents
from irrpy.scene.models._crowd import Crowd
from irrpy.video._driver import IVideoDriver
from irrpy.video.backends._state import INSTANCE_FLOATS

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode

_NO_ROWS: Ints = np.zeros(0, np.int32)


class Batched:
    """The nodes of one frame that have a look and are in view.

    All is copied out of the store at the start, so that a `render()` may change the scene meanwhile.
    """

    _billboards: Billboards | None = None
    _crowd: Crowd | None = None
    _transparents: Transparents | None = None

    def __init__(
        self,
        store: NodeStore,
        driver: IVideoDriver,
        state: Bytes,
        planes: Doubles,
        sorting: Sorting,
        claims: Claims | None = None,
    ) -> None:
        self._store, self._driver, self._sorting, self._claims = store, driver, sorting, claims
        looks = store.looks
        looks.update()
        if looks.shelves and not looks.shelves.sweep():
            looks.shelves = None
        self._seen = _NO_ROWS
        self._solids: list[Draw] = []
        # A scene that never had a look, such as a level alone, need not load these kernels.
        if looks.count > 1:
            self._collect(state, planes)

    def _collect(self, state: Bytes, planes: Doubles) -> None:
        store, looks = self._store, self._store.looks
        seen, users = np.empty(store.count, np.int32), np.zeros(looks.count, np.int32)
        found = cull.nodes(
            store.count, store.traits, state, store.look, store.world, looks.boxes, planes, seen, users
        )
        if store.traits_in_use & FIGURE:
            found = figures.cull(
                seen[:found], store.traits, store.world, store.figures.array, planes, np.zeros(6)
            )
        self._seen = seen[:found]
        if store.traits_in_use & BILLBOARD:
            self._billboards = Billboards(store, self._driver, self._seen, planes, self._claims)
            self._seen = self._billboards.seen
        if store.playing:
            self._crowd = Crowd(store, self._seen, users, planes)
            self._seen = self._crowd.seen

        order = looks.batches.order()
        cursors, runs = np.zeros(len(order), np.int32), np.empty((len(order), 3), np.int32)
        tables = looks.spans, looks.parts.array
        run_count, solid, transparent = pack.plan(users, *tables, order, cursors, runs)
        instances = np.empty((solid, INSTANCE_FLOATS), np.float32)
        pack.solids(self._seen, store.look, store.world, *tables, cursors, instances)
        if run_count >= MANY_RUNS and not self._claims:
            self._solids = shelves_of(looks).merged(runs[:run_count], instances)
        else:
            named = looks.batches.named(runs[:run_count])
            self._solids = [
                (batch, batch.geometry, instances[first:end], None) for batch, first, end in named
            ]
        if self._claims:
            self._solid_parts = SolidParts(store, self._seen)
        if transparent:
            self._transparents = Transparents(
                store, self._driver, self._seen, transparent, self._sorting, self._claims
            )
            self._transparents.billboards, self._transparents.crowd = self._billboards, self._crowd

    def nodes(self) -> tuple[list[ISceneNode], list[tuple[ISceneNode, float]]]:
        """Return the nodes with solid parts, and with their keys those with transparent ones."""
        store = self._store
        spans = store.looks.spans[store.look[self._seen]]
        solids = store.nodes(self._seen[spans[:, 0] < spans[:, 1]].tolist())
        solids += store.nodes(self._billboards.solids.tolist()) if self._billboards else []
        if self._transparents is None:
            return solids, []
        transparents = store.nodes(self._transparents.rows.tolist())
        return solids, list(zip(transparents, self._transparents.keys.tolist(), strict=True))

    def draw_solids(self) -> None:
        renderer, immediate, crowd = self._driver._renderer, self._driver._immediate, self._crowd
        for batch, geometry, instances, ranges in self._solids:
            if ranges is not None:
                renderer.draw_each(batch.state_in(immediate), geometry, ranges, instances)
                continue
            poses = crowd.of_solid_batch(batch.index) if crowd and geometry.rig else None
            if self._claims:
                self._claims.for_rows(self._solid_parts.rows_of(batch.index))
            renderer.draw(batch.state_in(immediate), geometry, instances, batch.primitive, poses=poses)
        if self._billboards:
            self._billboards.draw_solids()

    def draw_transparent(self, up_to: float | None = None) -> None:
        """Draw, far to near, what is left of the transparent nodes, or of those up to a key."""
        if self._transparents:
            self._transparents.draw(up_to)
