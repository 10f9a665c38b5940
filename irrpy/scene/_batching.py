"""Drawing stock mesh nodes and figures straight from the store, with no Python for each node."""

from __future__ import annotations

import copy
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Bytes, Doubles, Floats, Ints
from irrpy.scene._billboards import Billboards
from irrpy.scene._claims import Claims
from irrpy.scene._kernels import figures
from irrpy.scene._layout import BILLBOARD, FIGURE
from irrpy.scene._shelves import MANY_RUNS, Draw, shelves_of
from irrpy.scene._sight import FEWEST_KEPT, Sight, kept_sight
from irrpy.scene._solid_parts import SolidParts
from irrpy.scene._sorting import Sorting
from irrpy.scene._store import NodeStore
from irrpy.scene._transparents import Transparents
from irrpy.scene.models._crowd import Crowd
from irrpy.video._driver import IVideoDriver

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
        store = self._store
        keeps = state is store.state and store.count >= FEWEST_KEPT and not self._claims
        sight = kept_sight(store, planes) if keeps else Sight(store, state, planes)
        self._seen, users = sight.rows, sight.users
        if store.playing:
            users = users.copy()
            self._crowd = Crowd(store, self._seen, users, planes)
            self._seen = self._crowd.seen
        sight.pack(store, self._seen, users, self._driver._renderer.backend.capabilities.reads_instances)
        if keeps:
            store.sight = sight
        self._solids = sight.draws = sight.draws or self._draws(sight.runs, sight.instances)
        if self._claims:
            self._solid_parts = SolidParts(store, self._seen)
        if sight.most_transparent or store.traits_in_use & BILLBOARD:
            self._collect_unsolid(sight, planes)

    def _draws(self, runs: Ints, instances: Floats) -> list[Draw]:
        looks = self._store.looks
        if len(runs) >= MANY_RUNS and not self._claims:
            return shelves_of(looks).merged(runs, instances)
        return [
            (batch, batch.geometry, instances[first:end], None)
            for batch, first, end in looks.batches.named(runs)
        ]

    def _collect_unsolid(self, sight: Sight, planes: Doubles) -> None:
        store, has_billboards = self._store, self._store.traits_in_use & BILLBOARD
        key = store.figures.revision, self._sorting.measure
        kept = sight.transparents[1] if sight.transparents and sight.transparents[0] == key else None
        if has_billboards or not kept:
            seen = sight.unsolid(store)
            if store.traits_in_use & FIGURE:
                seen = seen[
                    : figures.cull(seen, store.traits, store.world, store.figures.array, planes, np.zeros(6))
                ]
            if has_billboards:
                self._billboards = Billboards(store, self._driver, seen, planes, self._claims)
                seen = self._billboards.seen
            if not kept and sight.most_transparent:
                kept = Transparents(
                    store, self._driver, seen, sight.most_transparent, self._sorting, self._claims
                )
                sight.transparents = key, kept
        if kept:
            self._transparents = copy.copy(kept)  # Drawing uses it up.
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
