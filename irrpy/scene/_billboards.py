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
from irrpy.video._regrouping import Regrouping

if TYPE_CHECKING:
    from irrpy.scene._claims import Claims
    from irrpy.scene._store import NodeStore

_MOST_LEFT_IN_ORDER = 4  # Runs.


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
        self._driver, self._claims = driver, claims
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
            rows = self.solids[self._looks[self.solids].argsort(kind="stable")]
            self._draw(rows, self._edges(rows))

    def draw_transparent(self, rows: Ints) -> None:
        """Draw rows that are in order from far to near. The picture is as if they went one by one."""
        edges, renderer = self._edges(rows), self._driver._renderer
        if len(edges) > _MOST_LEFT_IN_ORDER + 1:
            order, edges = Regrouping(renderer, renderer.environment).groups(
                self.boxes(rows), self._looks[rows]
            )
            rows = rows[order]
        self._draw(rows, edges)

    def boxes(self, rows: Ints) -> Floats:
        """Return where some rows are on the screen."""
        boxes = np.empty((len(rows), 4), np.float32)
        billboards.measure(rows, self._notes, facing(self._driver), boxes)
        return boxes

    def _edges(self, rows: Ints) -> list[int]:
        """Return the edges of the runs of one look."""
        looks = self._looks[rows]
        return [0, *(np.flatnonzero(looks[1:] != looks[:-1]) + 1).tolist(), len(rows)]

    def _draw(self, rows: Ints, edges: list[int]) -> None:
        cards, indices = cards_of(self._driver, self._notes, rows)
        # For picking each is a draw, and so an instance with a number of its own.
        for first, end in pairwise(range(len(rows) + 1) if self._claims else edges):
            if self._claims:
                self._claims.for_rows(rows[first:end])
            material = self._materials[self._looks.item(rows.item(first))]
            draw_cards(self._driver, material, cards[first:end], indices[: 6 * (end - first)])
