"""What follows from a row's ancestors, between two sorts of the store."""

from __future__ import annotations

from typing import TYPE_CHECKING

from irrpy.scene._layout import NOWHERE, ROOT, VISIBLE

if TYPE_CHECKING:
    from irrpy.scene._store import NodeStore

ROOTED = 1 << 31  # The top of the row's line is the root.
SHOWS = ROOTED | VISIBLE


class Lineage(dict[int, int]):
    """`ROOTED` and `VISIBLE`, for the rows that have been asked about: a walk stops at the first known one.

    A row is entered after its ancestors. So to forget what came since a row is to forget its descendants,
    and asking along a chain takes linear time, even while the chain is being changed.
    """

    losses = 0  # Counts the times that a known row has changed.

    def of(self, row: int, store: NodeStore) -> int:
        unknown, parents, traits = [], store.parent_cells, store.trait_cells
        while row != NOWHERE and row not in self:
            unknown.append(row)
            row = parents[row]
        bits = self.get(row, VISIBLE)
        for row in reversed(unknown):
            bits = self[row] = (SHOWS if row == ROOT else bits) & (ROOTED | traits[row])
        return bits

    def forget(self, row: int) -> None:
        """Forget a known row."""
        self.losses += 1
        while self.popitem()[0] != row:
            pass
