"""The transparent parts of a frame's batched nodes, from far to near."""

from __future__ import annotations

from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Array, Floats, Ints
from irrpy.scene._cards import CARDS
from irrpy.scene._kernels import figures, pack
from irrpy.scene._layout import FIGURE
from irrpy.scene._shelves import ARENA, KIND, MANY_RUNS, ranges_in, shelves_of
from irrpy.video._figures import SQUARE, draw_figures
from irrpy.video._regrouping import Regrouping
from irrpy.video.backends._arena import Arena
from irrpy.video.backends._figures import MAX_TEXTURES
from irrpy.video.backends._state import INSTANCE_FLOATS

if TYPE_CHECKING:
    from irrpy.scene._billboards import Billboards
    from irrpy.scene._claims import Claims
    from irrpy.scene._looks import Batch
    from irrpy.scene._sorting import Sorting
    from irrpy.scene._store import NodeStore
    from irrpy.scene.models._crowd import Crowd
    from irrpy.video._driver import IVideoDriver


class Transparents:
    """Instances in order, in *runs* of one batch. Many runs are regrouped by what they have in common.

    `rows` are the nodes in order, and `keys` say where other nodes belong among them.
    """

    billboards: Billboards | None = None
    crowd: Crowd | None = None

    def __init__(
        self,
        store: NodeStore,
        driver: IVideoDriver,
        seen: Ints,
        instances: int,
        sorting: Sorting,
        claims: Claims | None,
    ) -> None:
        self._driver, self._claims, self._drawn = driver, claims, 0
        self._sort(store, seen, sorting)
        self._instances: Floats = np.empty((instances, INSTANCE_FLOATS), np.float32)
        self._firsts, runs = np.empty(len(self.rows) + 1, np.int32), np.empty((instances, 3), np.int32)
        tables = store.look, store.world, store.looks.spans, store.looks.parts.array
        runs = runs[: pack.in_order(self.rows, *tables, self._instances, self._firsts, runs)]
        self._palettes: dict[int, list[Batch]] = {}  # Of the runs of figures.
        if store.traits_in_use & FIGURE:
            runs = self._join_figures(store, runs)
        self._runs, self._ends = runs, runs[:, 2].copy()
        self._batches = {each.index: each for each in store.looks.batches.at(list(set(runs[:, 0].tolist())))}
        self._arenas: list[Arena] = []
        if len(runs) >= MANY_RUNS and claims is None:
            self._look_up(store)

    def draw(self, up_to: float | None = None) -> None:
        """Draw what is left, or what is left up to a key."""
        first = self._drawn
        end = self._firsts.item(-1 if up_to is None else self.keys.searchsorted(up_to, side="right"))
        if first >= end:
            return
        self._drawn = end
        low, high = self._ends.searchsorted(np.array((first, end - 1), np.int32), side="right").tolist()
        if self._arenas and high + 1 - low >= MANY_RUNS:
            self._draw_regrouped(first, end)
            return
        for run, (index, start, stop) in enumerate(self._runs[low : high + 1].tolist(), low):
            self._draw_run(run, self._batches[index], slice(max(start, first), min(stop, end)))

    @cached_property
    def _owners(self) -> Ints:
        """The row of each instance."""
        return self.rows.repeat(self._firsts[1:] - self._firsts[:-1])

    def _draw_run(self, run: int, batch: Batch, which: slice | Array) -> None:
        immediate, renderer = self._driver._immediate, self._driver._renderer
        if self.billboards and batch.geometry is CARDS:
            self.billboards.draw_transparent(self._owners[which])
            return
        instances = self._instances[which]
        if self._claims:
            self._claims.for_rows(self._owners[which])
        if batch.geometry is SQUARE:
            states = [each.state_in(immediate) for each in self._palettes.get(run) or [batch]]
            draw_figures(renderer, states, instances)
            return
        poses = self.crowd.of_rows(self._owners[which]) if self.crowd and batch.geometry.rig else None
        renderer.draw(batch.state_in(immediate), batch.geometry, instances, batch.primitive, poses=poses)

    def _draw_regrouped(self, first: int, end: int) -> None:
        immediate, renderer = self._driver._immediate, self._driver._renderer
        regrouping, runs = Regrouping(renderer, renderer.environment), self._run_of[first:end]
        order, edges = regrouping.groups(self._boxes(regrouping, runs, first, end), self._kinds[runs])
        runs, order = runs[order], order + first
        ranges, instances = self._ranges.take(runs, axis=0), self._instances.take(order, axis=0)
        leaders = runs[edges[:-1]]
        indices, arenas = self._runs[leaders, 0].tolist(), self._arena_of[leaders].tolist()
        for run, index, arena, span in zip(leaders.tolist(), indices, arenas, pairwise(edges), strict=True):
            batch, group = self._batches[index], slice(*span)
            if arena < 0:
                self._draw_run(run, batch, order[group])
            else:
                renderer.draw_each(
                    batch.state_in(immediate), self._arenas[arena], ranges[group], instances[group]
                )

    def _boxes(self, regrouping: Regrouping, runs: Ints, first: int, end: int) -> Floats:
        """Return where some instances are on the screen. What is in no arena and no card may be anywhere."""
        boxes, arenas = np.full((end - first, 4), np.nan, np.float32), self._arena_of[runs]
        states = [batch.state_in(self._driver._immediate) for batch in self._one_of_each_kind]
        for number, arena in enumerate(self._arenas):
            if len(at := np.flatnonzero(arenas == number)):
                ranges, instances = self._ranges.take(runs[at], axis=0), self._instances.take(first + at, 0)
                boxes[at] = regrouping.boxes(arena, ranges, instances, states)
        if self.billboards and len(at := np.flatnonzero(self._is_cards[runs])):
            boxes[at] = self.billboards.boxes(self._owners[first + at])
        return boxes

    def _sort(self, store: NodeStore, seen: Ints, sorting: Sorting) -> None:
        rows, distances, looks = np.empty_like(seen), np.empty(len(seen)), store.looks
        tables = store.look, store.world, looks.spans, looks.boxes
        found = pack.measure(seen, *tables, *sorting.measure, rows, distances)
        keys = sorting.keys(distances[:found], rows[:found])
        order = keys.argsort()
        self.keys = keys[order]
        if not (self.keys[:-1] < self.keys[1:]).all():  # Only ties need the slower sort.
            order = keys.argsort(kind="stable")
        self.rows: Ints = rows[order]

    def _join_figures(self, store: NodeStore, runs: Ints) -> Ints:
        """Finish the instances of figures, and join their runs. Return the runs that are left."""
        batches, instances = store.looks.batches, self._instances
        figures.shape_all(self.rows, self._firsts, store.traits, store.world, store.figures.array, instances)
        palettes = np.empty((len(runs), 1 + MAX_TEXTURES), np.int32)
        count = figures.join(runs, batches.families, instances, palettes)
        for run, (size, *members) in enumerate(palettes[:count].tolist()):
            if size:
                self._palettes[run] = batches.at(members[:size])
        return runs[:count]

    def _look_up(self, store: NodeStore) -> None:
        """Note each run's kind, arena and range. All cards are of one kind, and other runs of their own."""
        shelves, indices = shelves_of(store.looks), self._runs[:, 0]
        entries, numbers = shelves.entries(indices), np.arange(len(indices), dtype=np.int32)
        if not entries[:, KIND].any():
            return
        cards = [index for index, batch in self._batches.items() if batch.geometry is CARDS]
        self._is_cards = indices == (cards[0] if cards else -1)
        kinds = np.where((entries[:, KIND] > 0) | self._is_cards, entries[:, KIND], -1 - numbers)
        distinct, firsts, compact = np.unique(kinds, return_index=True, return_inverse=True)
        self._kinds: Ints = compact.astype(np.int32)
        self._one_of_each_kind = [self._batches[index] for index in indices[firsts[distinct > 0]].tolist()]
        self._run_of: Ints = numbers.repeat(self._ends - self._runs[:, 1])
        self._arenas, self._arena_of, self._ranges = shelves.arenas, entries[:, ARENA], ranges_in(entries)
