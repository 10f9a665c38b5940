"""Drawing stock billboards straight from the store, with no Python for each node."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Doubles, Floats, Indices, Ints
from irrpy.scene._cards import draw_cards, facing, room_for
from irrpy.scene._kernels import billboards
from irrpy.scene._layout import BILLBOARD, BILLBOARD_NOTES
from irrpy.video._driver import IVideoDriver

if TYPE_CHECKING:
    from irrpy.scene._claims import Claims
    from irrpy.scene._store import NodeStore

_TILES = 96, 128  # Down and across the screen.
_FEWEST_ARRANGED = 4


def cards_of(driver: IVideoDriver, notes: Floats, rows: Ints) -> tuple[Floats, Indices]:
    """Return the vertices and indices of some rows of notes."""
    cards, indices = room_for(len(rows))
    billboards.write(rows, notes, facing(driver), cards, indices)
    return cards, indices


class Billboards:
    """Those of one frame. `seen` is what is left of the frame's rows without the billboards out of view."""

    def __init__(
        self, store: NodeStore, driver: IVideoDriver, seen: Ints, planes: Doubles, claims: Claims | None
    ) -> None:
        self._driver, self._claims, self._look_count = driver, claims, store.looks.count
        self._materials = {look.index: look.materials[0] for look in store.looks.billboards.values()}
        notes = self._notes = np.empty((store.count, BILLBOARD_NOTES), np.float32)
        self._looks = notes.view(np.int32)[:, -1]
        seen = self.seen = seen[
            : billboards.cull(seen, store.traits, store.world, store.figures.array, planes, notes)
        ]
        rows = seen[store.traits[seen] & BILLBOARD != 0]
        spans = store.looks.spans
        self.solids: Ints = rows[(spans[:, 0] == spans[:, 2])[self._looks[rows]]]

    def draw_solids(self) -> None:
        if len(self.solids):
            self._draw(self.solids, self._looks[self.solids])

    def draw_transparent(self, rows: Ints) -> None:
        """Draw rows that are in order from far to near. The picture is as if they went one by one."""
        looks = self._looks[rows]
        runs = np.zeros(len(rows), np.int32)
        runs[1:] = (looks[1:] != looks[:-1]).cumsum()
        if runs[-1] >= _FEWEST_ARRANGED:
            tiles, newest = np.zeros(_TILES, np.int32), np.zeros(self._look_count, np.int32)
            earlier = np.empty(len(rows) + 1, np.int32)
            billboards.arrange(rows, self._notes, facing(self._driver), tiles, newest, earlier, runs)
        self._draw(rows, runs)

    def _draw(self, rows: Ints, runs: Ints) -> None:
        """Draw rows by the numbers of their runs. Those of one run have one look."""
        order = runs.argsort(kind="stable")
        rows, runs = rows[order], runs[order]
        cards, indices = cards_of(self._driver, self._notes, rows)
        # For picking each is a draw, and so an instance with a number of its own.
        starts = np.arange(1, len(rows)) if self._claims else np.flatnonzero(runs[1:] != runs[:-1]) + 1
        for first, end in pairwise([0, *starts.tolist(), len(rows)]):
            if self._claims:
                self._claims.for_rows(rows[first:end])
            material = self._materials[self._looks.item(rows.item(first))]
            draw_cards(self._driver, material, cards[first:end], indices[: 6 * (end - first)])
