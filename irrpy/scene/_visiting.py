"""The nodes that need a Python call in a stage of the frame, in the order of a walk of the graph."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from irrpy.scene._layout import NOWHERE
from irrpy.scene._store import NodeStore

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode


def _depth_first(nodes: list[ISceneNode]) -> list[ISceneNode]:
    """Sort by walking only the branches that lead to these nodes."""
    branches: dict[int, list[ISceneNode]] = {}
    known: set[int] = set()
    for node in nodes:
        climber: ISceneNode | None = node
        while climber is not None and id(climber) not in known:
            known.add(id(climber))
            branches.setdefault(id(climber._parent), []).append(climber)
            climber = climber._parent
    wanted, ordered, waiting = set(map(id, nodes)), [], branches.get(id(None), [])
    while waiting:
        node = waiting.pop()
        if id(node) in wanted:
            ordered.append(node)
        below = branches.get(id(node), ())
        waiting += sorted(below, key=lambda child: -child._birth_order) if len(below) > 1 else below
    return ordered


class Visits:
    """One stage's calls. The list is fixed at the start, so a call may change the graph in any way."""

    def __init__(self, store: NodeStore, trait: int) -> None:
        self._store, self._trait = store, trait
        self._rows: list[int] = []
        self._listed_at = -1
        self._sorted_for: object = None

    def nodes(self, closed: set[int]) -> Iterator[ISceneNode]:
        """Yield each node that is still shown when its turn comes, and is not below a row in `closed`."""
        store = self._store
        store.update_states()
        if self._listed_at != store.shape:
            self._list()
        shut: dict[int, bool] = {}
        losses = store.lineage.losses
        for node in store.nodes(self._rows):
            if node._store is not store or not node._is_shown():
                continue
            if closed and losses != store.lineage.losses:
                shut, losses = {}, store.lineage.losses
            if not (closed and self._is_shut(store.parent_cells[node._row], closed, shut)):
                yield node

    def _list(self) -> None:
        """Sort again only if these nodes or their ancestors have changed, whatever else comes and goes."""
        store = self._store
        self._listed_at, rows = store.shape, store.shown_with(self._trait)
        if len(rows) < 2:
            self._rows, self._sorted_for = rows, None
        elif self._sorted_for != (rows, store.lineage.losses):
            self._rows = [node._row for node in _depth_first(store.nodes(rows))]
            self._sorted_for = rows, store.lineage.losses
            for row in self._rows:
                store.lineage.of(row, store)

    def _is_shut(self, row: int, closed: set[int], shut: dict[int, bool]) -> bool:
        """Return whether a row or an ancestor is closed. All have had their turns, so `shut` keeps that."""
        unknown, parents = [], self._store.parent_cells
        while row != NOWHERE and row not in shut and row not in closed:
            unknown.append(row)
            row = parents[row]
        verdict = row in closed or shut.get(row, False)
        shut.update(dict.fromkeys(unknown, verdict))
        return verdict
