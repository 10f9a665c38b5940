"""The nodes that need a Python call in a stage of the frame, in the order of a walk of the graph."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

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
        waiting += sorted(branches.get(id(node), ()), key=lambda child: -child._birth_order)
    return ordered


class Visits:
    """One stage's calls. The list is fixed at the start, so a call may change the graph in any way."""

    def __init__(self, store: NodeStore, trait: int) -> None:
        self._store, self._trait = store, trait
        self._rows: list[int] = []
        self._sorted_at = -1

    def nodes(self, closed: set[int]) -> Iterator[ISceneNode]:
        """Yield each node that is still shown when its turn comes, and is not below a row in `closed`."""
        store = self._store
        store.update_states()
        if self._sorted_at != store.shape:
            self._sorted_at, rows = store.shape, store.shown_with(self._trait)
            self._rows = [node._row for node in _depth_first(store.nodes(rows))] if len(rows) > 1 else rows
        for node in store.nodes(self._rows):
            shown = node._store is store and node._is_shown()
            if shown and not (closed and any(ancestor._row in closed for ancestor in node._ancestors())):
                yield node
