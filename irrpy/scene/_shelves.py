"""For scenes with many batches: those of one material, whatever their geometry, are drawn by one call."""

from __future__ import annotations

import itertools
import weakref
from collections.abc import Hashable
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Array, Floats, Ints
from irrpy.scene._pool import grown
from irrpy.video._added_types import STOCK_TYPES
from irrpy.video._figures import SQUARE
from irrpy.video.backends._arena import FIRST_INDEX, MOST_INDICES, MOST_VERTICES, Arena
from irrpy.video.backends._resources import Geometry, Texels
from irrpy.video.backends._state import Primitive

if TYPE_CHECKING:
    from irrpy.scene._looks import Batch, Batches, Looks

MANY_RUNS = 32  # Fewer are drawn one by one, from their own geometries.
_MANY_INSTANCES = 64  # A run of so many has earned its call.

# A batch's entry. Batches of one kind can share a draw. Kind 0 is of those that lie in no arena.
KIND, ARENA, _TEXTURE, _RANGE = range(4)

# A draw of solids: a batch for its state, a geometry, instances, and in an arena their ranges.
Draw = tuple["Batch", Geometry, Floats, Ints | None]


def ranges_in(entries: Array) -> Ints:
    return entries[:, _RANGE:].astype(np.int32)


def _fits(batch: Batch) -> bool:
    geometry = batch.geometry
    return (
        batch.material.kind in STOCK_TYPES  # A program's shader may count vertices, or move them.
        and batch.primitive == Primitive.TRIANGLES
        and geometry is not SQUARE
        and geometry.rig is None
        and len(geometry.vertices) <= MOST_VERTICES
        and 0 < len(geometry.indices) <= MOST_INDICES
    )


class _Kind:
    """A material with a layout of vertices. It lives for as long as any of its batches."""

    def __init__(self, number: int) -> None:
        self.number = number


class Shelves:
    """Copies of a scene's small geometries, in an arena for each layout. Each goes there when first seen."""

    def __init__(self, batches: Batches) -> None:
        self.arenas: list[Arena] = []
        self._batches = batches
        self._entries = np.zeros((0, _RANGE + 4), np.int64)
        self._owners = np.zeros(0, np.int64)  # One more than the serial number of each entry's batch.
        self._layouts: dict[np.dtype[np.void], int] = {}
        self._kinds: weakref.WeakValueDictionary[Hashable, _Kind] = weakref.WeakValueDictionary()
        self._kind_of: weakref.WeakKeyDictionary[Batch, _Kind] = weakref.WeakKeyDictionary()
        self._textures: weakref.WeakKeyDictionary[Texels, int] = weakref.WeakKeyDictionary()
        self._numbers = itertools.count(1)

    def sweep(self) -> bool:
        """Forget the geometries that have changed or gone. Return whether the arenas are worth keeping."""
        for arena in self.arenas:
            if firsts := arena.sweep():
                self._owners[np.isin(self._entries[:, _RANGE + FIRST_INDEX], firsts)] = 0
        return not any(arena.is_mostly_waste for arena in self.arenas)

    def entries(self, indices: Ints) -> Array:
        """Return the entries of some batches."""
        keys = self._batches.keys
        self._entries, self._owners = grown(self._entries, len(keys)), grown(self._owners, len(keys))
        unknown = indices[self._owners[indices] != keys[indices, 0] + 1]
        for batch in self._batches.at(list(dict.fromkeys(unknown.tolist()))):
            self._entries[batch.index] = self._entry(batch)
            self._owners[batch.index] = keys[batch.index, 0] + 1
        return self._entries.take(indices, axis=0)

    def merged(self, runs: Ints, instances: Floats) -> list[Draw]:
        """Return the draws for runs of solids, by their place in their mesh, their shader and texture."""
        entries, sizes = self.entries(runs[:, 0]), runs[:, 2] - runs[:, 1]
        kinds = entries[:, KIND] * (sizes < _MANY_INSTANCES)
        order = np.lexsort((kinds, entries[:, _TEXTURE], *self._batches.keys[runs[:, 0], 1:].T))
        runs, entries, kinds = runs.take(order, axis=0), entries.take(order, axis=0), kinds[order]
        leads = np.ones(len(runs) + 1, bool)
        leads[1:-1] = (kinds[1:] != kinds[:-1]) | (kinds[1:] == 0)
        sizes = sizes[order] * ~(leads[:-1] & leads[1:])  # A run that is alone stays where it is.
        starts = np.concatenate([[0], sizes.cumsum()])
        shared = instances.take(np.arange(starts[-1]) + (runs[:, 1] - starts[:-1]).repeat(sizes), axis=0)
        ranges, leaders = ranges_in(entries).repeat(sizes, axis=0), leads[:-1]
        draws: list[Draw] = []
        for (batch, first, end), arena, (low, high) in zip(
            self._batches.named(runs[leaders]),
            entries[leaders, ARENA].tolist(),
            itertools.pairwise(starts[leads].tolist()),
            strict=True,
        ):
            if low == high:
                draws.append((batch, batch.geometry, instances[first:end], None))
            else:
                draws.append((batch, self.arenas[arena], shared[low:high], ranges[low:high]))
        return draws

    def _entry(self, batch: Batch) -> tuple[int, ...]:
        textures, layout = batch.state.textures, batch.geometry.vertices.dtype
        texture = self._textures.setdefault(textures[0][0], next(self._numbers)) if textures else 0
        if not _fits(batch):
            return 0, -1, texture, -1, 0, 0, 0
        arena = self._layouts.setdefault(layout, len(self.arenas))
        if arena == len(self.arenas):
            self.arenas.append(Arena(layout))
        kind = self._kinds.setdefault((batch.material, arena), _Kind(next(self._numbers)))
        self._kind_of[batch] = kind
        return kind.number, arena, texture, *self.arenas[arena].range_of(batch.geometry)


def shelves_of(looks: Looks) -> Shelves:
    looks.shelves = looks.shelves or Shelves(looks.batches)
    return looks.shelves
