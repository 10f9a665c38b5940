"""The nodes of a tree that have a row, in order."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, chain, groupby, islice
from operator import attrgetter
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from irrpy.gui.elements.lists._tree_node import IGUITreeViewNode

_BLOCK_SIZE = 256


class Block:
    """Some neighbouring rows. It is compared by identity, as a list would not be."""

    __slots__ = ("nodes",)

    def __init__(self, nodes: list[IGUITreeViewNode]) -> None:
        self.nodes = nodes
        for node in nodes:
            node._block = self


class ShownNodes:
    """A list cut into blocks, where each node knows its block.

    Finding a node's row or a row's node, and changing a run of rows, so touch one block and the list of
    blocks, and never all the nodes.
    """

    def __init__(self) -> None:
        self._blocks = [Block([])]  # Only a lone one is ever empty.
        self._starts: list[int] | None = None
        self.count = 0

    def row_of(self, node: IGUITreeViewNode | None) -> int:
        """Return a node's row, or -1."""
        if node is None or node._block is None:
            return -1
        return self._block_starts()[self._blocks.index(node._block)] + node._block.nodes.index(node)

    def at(self, row: int) -> IGUITreeViewNode:
        return next(self.starting_at(row))

    def starting_at(self, row: int) -> Iterator[IGUITreeViewNode]:
        """Yield the nodes from a row to the end."""
        starts = self._block_starts()
        first = bisect_right(starts, row, hi=len(self._blocks)) - 1
        later = map(attrgetter("nodes"), islice(self._blocks, first + 1, None))
        return chain(self._blocks[first].nodes[row - starts[first] :], chain.from_iterable(later))

    def insert(self, after: IGUITreeViewNode, nodes: list[IGUITreeViewNode]) -> None:
        """Put rows after that of a node, or first if it has none, as the root does not."""
        if (block := after._block) is None:
            block, at = self._blocks[0], 0
        else:
            at = len(block.nodes) if block.nodes[-1] is after else block.nodes.index(after) + 1
        block.nodes[at:at] = nodes
        if len(block.nodes) <= 2 * _BLOCK_SIZE:
            for node in nodes:
                node._block = block
        else:
            place, starts = self._blocks.index(block), range(0, len(block.nodes), _BLOCK_SIZE)
            self._blocks[place : place + 1] = [Block(block.nodes[n : n + _BLOCK_SIZE]) for n in starts]
        self.count, self._starts = self.count + len(nodes), None

    def remove(self, nodes: list[IGUITreeViewNode]) -> None:
        """Take out rows that follow one another."""
        for block, members in groupby(nodes, attrgetter("_block")):
            run = list(members)
            at = block.nodes.index(run[0])
            del block.nodes[at : at + len(run)]
            if not block.nodes and len(self._blocks) > 1:
                self._blocks.remove(block)
        for node in nodes:
            node._block = None
        self.count, self._starts = self.count - len(nodes), None

    def _block_starts(self) -> list[int]:
        if self._starts is None:
            self._starts = list(accumulate(map(len, map(attrgetter("nodes"), self._blocks)), initial=0))
        return self._starts
