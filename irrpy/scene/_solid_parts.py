"""Whose the instances of each solid batch are."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Ints

if TYPE_CHECKING:
    from irrpy.scene._store import NodeStore


class SolidParts:
    """The solid parts of some rows, sorted by batch, and within one as `pack.solids` does: as they come."""

    def __init__(self, store: NodeStore, rows: Ints) -> None:
        spans = store.looks.spans[store.look[rows]]
        counts = spans[:, 1] - spans[:, 0]
        parts = (spans[:, 1] - counts.cumsum()).repeat(counts) + np.arange(counts.sum())
        batches = store.looks.parts.array[parts, 0].astype(np.intp)
        order = batches.argsort(kind="stable")
        self._batches, self._rows = batches[order], rows.repeat(counts)[order]

    def rows_of(self, batch: int) -> Ints:
        first, end = self._batches.searchsorted((batch, batch + 1))
        rows: Ints = self._rows[first:end]
        return rows
