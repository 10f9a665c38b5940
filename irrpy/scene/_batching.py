"""Drawing stock mesh nodes and figures straight from the store, with no Python for each node."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Array, Bytes, Doubles, Floats, Ints
from irrpy.scene._billboards import Billboards
from irrpy.scene._cards import CARDS
from irrpy.scene._claims import Claims
from irrpy.scene._kernels import cull, figures, pack
from irrpy.scene._layout import BILLBOARD, FIGURE
from irrpy.scene._looks import Batch
from irrpy.scene._solid_parts import SolidParts
from irrpy.scene._sorting import Sorting
from irrpy.scene._store import NodeStore
from irrpy.scene.models._crowd import Crowd
from irrpy.video._driver import IVideoDriver
from irrpy.video._figures import SQUARE, draw_figures
from irrpy.video.backends._figures import MAX_TEXTURES
from irrpy.video.backends._state import INSTANCE_FLOATS

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode

_NO_ROWS: Ints = np.zeros(0, np.int32)
_NO_INSTANCES: Floats = np.zeros((0, INSTANCE_FLOATS), np.float32)


class Batched:
    """The nodes of one frame that have a look and are in view.

    All is copied out of the store at the start, so that a `render()` may change the scene meanwhile.
    """

    _billboards: Billboards | None = None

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
        self._seen = self._transparent_rows = _NO_ROWS
        self._keys: Array = np.zeros(0)
        self._solids = _NO_INSTANCES
        self._palettes: dict[int, list[Batch]] = {}  # Of the runs of figures, by their first instances.
        self._solid_runs: list[tuple[Batch, int, int]] = []
        self._transparent_runs: list[tuple[Batch, int, int]] = []
        self._drawn = 0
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
        self._solids = np.empty((solid, INSTANCE_FLOATS), np.float32)
        pack.solids(self._seen, store.look, store.world, *tables, cursors, self._solids)
        self._solid_runs = looks.batches.named(runs[:run_count])
        if self._claims:
            self._solid_parts = SolidParts(store, self._seen)
        if transparent:
            self._sort_transparent(transparent)

    def nodes(self) -> tuple[list[ISceneNode], list[tuple[ISceneNode, float]]]:
        """Return the nodes with solid parts, and with their keys those with transparent ones."""
        store = self._store
        spans = store.looks.spans[store.look[self._seen]]
        solids = store.nodes(self._seen[spans[:, 0] < spans[:, 1]].tolist())
        solids += store.nodes(self._billboards.solids.tolist()) if self._billboards else []
        transparents = store.nodes(self._transparent_rows.tolist())
        return solids, list(zip(transparents, self._keys.tolist(), strict=True))

    def draw_solids(self) -> None:
        draw, immediate, instances = self._driver._renderer.draw, self._driver._immediate, self._solids
        for batch, first, end in self._solid_runs:
            poses = self._crowd.of_solid_batch(batch.index) if batch.geometry.rig else None
            if self._claims:
                self._claims.for_rows(self._solid_parts.rows_of(batch.index))
            draw(
                batch.state_in(immediate), batch.geometry, instances[first:end], batch.primitive, poses=poses
            )
        if self._billboards:
            self._billboards.draw_solids()

    def draw_transparent(self, up_to: float | None = None) -> None:
        """Draw, far to near, what is left of the transparent nodes, or of those up to a key."""
        runs = self._transparent_runs
        if not runs:
            return
        limit = int(self._firsts[-1 if up_to is None else self._keys.searchsorted(up_to, side="right")])
        immediate, renderer = self._driver._immediate, self._driver._renderer
        while runs and self._drawn < limit:
            batch, start, end = runs[-1]
            if end <= limit:
                runs.pop()
            first, self._drawn = self._drawn, min(end, limit)
            if self._billboards and batch.geometry is CARDS:
                self._billboards.draw_transparent(self._owners(first, self._drawn))
                continue
            instances = self._transparents[first : self._drawn]
            if self._claims:
                self._claims.for_rows(self._owners(first, self._drawn))
            if batch.geometry is SQUARE:
                states = [each.state_in(immediate) for each in self._palettes.get(start) or [batch]]
                draw_figures(renderer, states, instances)
                continue
            poses = self._crowd.of_rows(self._owners(first, self._drawn)) if batch.geometry.rig else None
            renderer.draw(batch.state_in(immediate), batch.geometry, instances, batch.primitive, poses=poses)

    def _owners(self, first: int, end: int) -> Ints:
        """Return the rows of some transparent instances."""
        places = self._firsts.searchsorted(np.arange(first, end, dtype=np.int32), side="right") - 1
        return self._transparent_rows[places]

    def _sort_transparent(self, most: int) -> None:
        store, looks = self._store, self._store.looks
        rows, distances = np.empty_like(self._seen), np.empty(len(self._seen))
        found = pack.measure(
            self._seen,
            store.look,
            store.world,
            looks.spans,
            looks.boxes,
            *self._sorting.measure,
            rows,
            distances,
        )
        keys = self._sorting.keys(distances[:found], rows[:found])
        order = keys.argsort(kind="stable" if keys.dtype.kind == "f" else None)  # Whole keys never tie.
        self._transparent_rows, self._keys = rows[order], keys[order]

        self._transparents: Floats = np.empty((most, INSTANCE_FLOATS), np.float32)
        self._firsts, runs = np.empty(found + 1, np.int32), np.empty((most, 3), np.int32)
        tables = looks.spans, looks.parts.array
        count = pack.in_order(
            self._transparent_rows, store.look, store.world, *tables, self._transparents, self._firsts, runs
        )
        if store.traits_in_use & FIGURE:
            count = self._join_figures(runs[:count])
        self._transparent_runs = looks.batches.named(runs[:count][::-1])

    def _join_figures(self, runs: Ints) -> int:
        """Finish the instances of figures, and join their runs. Return how many runs are left."""
        store, batches, instances = self._store, self._store.looks.batches, self._transparents
        figures.shape_all(
            self._transparent_rows, self._firsts, store.traits, store.world, store.figures.array, instances
        )
        palettes = np.empty((len(runs), 1 + MAX_TEXTURES), np.int32)
        count = figures.join(runs, batches.families, instances, palettes)
        for first, (size, *members) in zip(runs[:count, 1].tolist(), palettes[:count].tolist(), strict=True):
            if size:
                self._palettes[first] = batches.at(members[:size])
        return count
