"""Which node each number in an `IdMap` belongs to."""

from __future__ import annotations

import bisect
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Ints
from irrpy.scene._store import NodeStore
from irrpy.video._renderer import Renderer
from irrpy.video.backends._ids import IdMap

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode


class Claims:
    """Runs of numbers, in the order that they were drawn: each with a row for each number, or one node."""

    def __init__(self, store: NodeStore, renderer: Renderer, ids: IdMap) -> None:
        self._store, self._renderer, self._ids = store, renderer, ids
        self._firsts = [0]
        self._runs: list[tuple[int, Ints | ISceneNode | None]] = [(0, None)]  # The length and the owners.

    def for_rows(self, rows: Ints) -> None:
        """Say whose the instances of the next draw are."""
        self._firsts.append(self._next_number())
        self._runs.append((len(rows), rows))

    @contextmanager
    def for_node(self, node: ISceneNode) -> Iterator[None]:
        """Give a node all that is drawn meanwhile."""
        first = self._next_number()
        yield
        self._firsts.append(first)
        self._runs.append((self._next_number() - first, node))

    def owner_of(self, number: int) -> ISceneNode | None:
        run = bisect.bisect_right(self._firsts, number) - 1
        offset, (length, owners) = number - self._firsts[run], self._runs[run]
        if offset >= length:
            return None
        node = self._store.node(int(owners[offset])) if isinstance(owners, np.ndarray) else owners
        return node if node is not None and node._references else None

    def _next_number(self) -> int:
        self._renderer.flush()
        return self._ids.last + 1
