"""The nodes of a scene as a structure of arrays. A node is a handle to one row, which never moves."""

from __future__ import annotations

import struct
import weakref
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Bytes, Doubles, Ints
from irrpy.scene._figure_table import FigureTable
from irrpy.scene._given_matrices import GivenMatrices
from irrpy.scene._identities import Identities
from irrpy.scene._kernels import hierarchy
from irrpy.scene._layout import NOWHERE, ROOT, SPINS, TRAVELS, VISIBLE
from irrpy.scene._lineage import Lineage
from irrpy.scene._looks import Looks
from irrpy.scene._pool import Pool, grown

if TYPE_CHECKING:
    from irrpy.scene._mesh import IMesh
    from irrpy.scene._node import ISceneNode
    from irrpy.scene._sight import Sight
    from irrpy.scene._sorting import GraphOrder
    from irrpy.scene.models._troupe import Troupe

_SPIN, _AFFINE = struct.Struct("4d"), struct.Struct("12d")
_IDENTITY = (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0)
_ZEROS, _ONES = np.zeros(3).data, np.ones(3).data
_BLOCK = 64  # Rows whose angles are worked on together.
_COLUMNS = (
    "parent", "traits", "look", "position", "rotation", "scale", "moved", "touched", "spin", "path", "quiet",
    "order", "state", "world", "_placed", "_place_of",
)  # fmt: skip


class _Handle(weakref.ref["ISceneNode"]):
    __slots__ = ("row",)
    row: int


class NodeStore:
    """The columns of a scene. The bits and values in them are named in `_layout`.

    Nodes own one another, and the store only refers to them weakly. So the rows of a subtree that
    nobody dropped are freed once Python collects it.
    """

    def __init__(self) -> None:
        self.parent = np.zeros(1, np.int32)
        self.traits = np.zeros(1, np.uint32)
        self.look = np.zeros(1, np.int32)  # 0 for nothing to draw.
        # Doubles, so that a getter gives back exactly what the setter was given.
        self.position, self.rotation, self.scale = (np.zeros((1, 3)) for _ in range(3))
        self.moved = np.zeros(1, np.uint8)
        self.touched = np.zeros(1, np.uint8)  # Placed or coloured anew, since `sight` was kept.
        self.given = GivenMatrices()
        # Animators.
        self.spin = np.zeros((1, 4))  # Degrees a millisecond, and when the node was last turned.
        self.path = np.zeros(1, np.int32)
        self.quiet = np.zeros((1, 2))
        self.paths = Pool(np.zeros(0))
        # Derived by `update`.
        self.order = np.zeros(1, np.int32)  # Every row, parents before their children.
        self.state = np.zeros(1, np.uint8)
        self.world = np.array([_IDENTITY], float)  # Three rows of an affine matrix.
        # The first `settled` of these rows were placed for a read, each after its ancestors, and are current.
        self._placed, self._place_of = np.zeros(1, np.int32), np.zeros(1, np.int32)

        self.settled = 0
        self.lineage = Lineage()
        self.looks, self.figures = Looks(), FigureTable()
        self.troupes: weakref.WeakValueDictionary[IMesh | None, Troupe] = weakref.WeakValueDictionary()
        # Those that have anything to do in a frame: a static mesh's has not.
        self.playing: weakref.WeakValueDictionary[int, Troupe] = weakref.WeakValueDictionary()
        self.graph_order: GraphOrder | None = None
        self.sight: Sight | None = None
        self.identities = Identities()
        self.count = ROOT  # One past the highest row ever used.
        self.any_moved = self.any_touched = self.reshaped = False
        self.shape = 0  # Counts the times that the graph or a trait has changed.
        self.removals = 0  # Counts the rows that have been given up.
        self.adoptions = 0  # Counts the times that a row has got or lost a parent.
        self.traits_in_use = 0  # Those of shown nodes.
        self._shown: dict[int, Ints] = {}  # By trait.
        self._handles: list[_Handle | None] = [None]
        self._free: list[int] = []
        self._collected: list[_Handle] = []
        self._note_collected = self._collected.append
        self._turns = np.zeros((2, 3 * _BLOCK))
        self._reserve(256)

    def _reserve(self, rows: int) -> None:
        for name in _COLUMNS:
            setattr(self, name, grown(getattr(self, name), rows))
        self.scale[self.count :] = 1.0
        # One item is set in half the time through a memoryview, and setters are what scripts call most.
        self.position_cells = self.position.data.cast("B").cast("d")
        self.rotation_cells = self.rotation.data.cast("B").cast("d")
        self.scale_cells = self.scale.data.cast("B").cast("d")
        self.moved_cells, self.parent_cells = self.moved.data, self.parent.data
        self.trait_cells, self.look_cells, self._spin_bytes = self.traits.data, self.look.data, self.spin.data
        self.touched_cells, self._world_bytes = self.touched.data, self.world.data
        self._placed_cells, self._place_cells = self._placed.data, self._place_of.data

    def add(self, node: ISceneNode, traits: int) -> int:
        """Return a row for a node, at the origin, unturned and of scale 1."""
        if self._collected:
            self._reap()
        if self._free:
            row = self._free.pop()
            cells = slice(3 * row, 3 * row + 3)
            self.position_cells[cells] = self.rotation_cells[cells] = _ZEROS
            self.scale_cells[cells] = _ONES
        else:
            row = self.count
            if row == len(self.parent_cells):
                self._reserve(row + 1)
            self.count += 1
            self._handles.append(None)
        handle = self._handles[row] = _Handle(node, self._note_collected)
        handle.row = row
        self.trait_cells[row] = traits
        self.moved_cells[row] = self.any_moved = self.reshaped = True
        return row

    def remove(self, row: int) -> None:
        if self.trait_cells[row] & TRAVELS:
            self.set_path(row, None)
        if row in self.lineage:
            self.lineage.forget(row)
        if self.settled:
            self.unsettle(row)
        if row in self.identities.uuids:
            self.identities.forget(row)
        self.given.forget(row)
        self.parent_cells[row], self._handles[row] = NOWHERE, None
        self.trait_cells[row] = self.look_cells[row] = 0
        self._free.append(row)
        self.removals += 1
        self.reshaped = True

    def copy_row(self, row: int, traits: int, source: NodeStore, source_row: int) -> None:
        """Give a row some traits, and the transformation of a row of any store."""
        to, of = slice(3 * row, 3 * row + 3), slice(3 * source_row, 3 * source_row + 3)
        self.position_cells[to], self.rotation_cells[to] = (
            source.position_cells[of],
            source.rotation_cells[of],
        )
        self.scale_cells[to], self.trait_cells[row] = source.scale_cells[of], traits
        self.moved_cells[row] = self.reshaped = True
        self.note_moves()
        if row in self.lineage:
            self.lineage.forget(row)

    def _reap(self) -> None:
        while self._collected:
            handle = self._collected.pop()
            if self._handles[handle.row] is handle:  # Else a finaliser dropped the node as it went.
                self.remove(handle.row)

    def node(self, row: int) -> ISceneNode | None:
        handle = self._handles[row]
        return handle() if handle else None

    def nodes(self, rows: list[int]) -> list[ISceneNode]:
        return [node for node in map(self.node, rows) if node is not None]

    def set_parent(self, row: int, parent: int) -> None:
        self.parent_cells[row] = parent
        self.adoptions += 1
        if self.graph_order is not None:
            self.graph_order.adopted.add(row)
        self.moved_cells[row] = self.any_moved = self.reshaped = True
        if row in self.lineage:
            self.lineage.forget(row)
        if self.settled:
            self.unsettle(row)

    def set_look(self, row: int, index: int) -> None:
        self.look_cells[row] = index
        self.looks.revision += 1

    def note_moves(self) -> None:
        """Follow a kernel or an array operation that has marked rows as moved."""
        self.any_moved, self.settled = True, 0

    def unsettle(self, row: int) -> None:
        """Follow one row's move. Its settled descendants all came after it."""
        place = self._place_cells[row]
        if place < self.settled and self._placed_cells[place] == row:
            self.settled = place

    def set_matrix(self, row: int, matrix: tuple[float, ...]) -> None:
        """Place a row by three rows of an affine matrix, whatever its position, rotation and scale are."""
        self.given.write(row, matrix)
        self.moved_cells[row] = self.any_moved = True
        self.unsettle(row)

    def set_traits(self, row: int, traits: int, on: bool) -> None:
        old = self.trait_cells[row]
        new = old | traits if on else old & ~traits
        if new != old:
            self.trait_cells[row] = new
            self.reshaped = True
            if traits & VISIBLE and row in self.lineage:
                self.lineage.forget(row)

    def set_spin(self, row: int, speed: tuple[float, float, float], turned_at: float) -> None:
        _SPIN.pack_into(self._spin_bytes, _SPIN.size * row, *speed, turned_at)
        self.trait_cells[row] |= SPINS
        self.reshaped = True

    def set_path(self, row: int, path: Doubles | None) -> None:
        if self.trait_cells[row] & TRAVELS:
            start = int(self.path[row])
            self.paths.give_back(start, int(self.paths.array[start]))
        if path is not None:
            start = self.path[row] = self.paths.take(len(path))
            self.paths.array[start : start + len(path)] = path
        self.set_traits(row, TRAVELS, path is not None)

    def update_states(self) -> None:
        """Bring `order`, `state` and `traits_in_use` up to date."""
        if self._collected:
            self._reap()
        if self.reshaped:
            self.traits_in_use = hierarchy.sort(self.count, self.parent, self.traits, self.order, self.state)
            self.reshaped, self.shape = False, self.shape + 1
            self._shown, self.sight = {}, None

    def update(self) -> None:
        """Bring everything that is derived up to date."""
        if self.reshaped or self._collected:
            self.update_states()
        if self.any_moved:
            self.settled, rows = 0, self._placed
            end = hierarchy.stale(self.count, self.order, self.parent, self.moved, self.touched, rows)
            local = self.position, self.rotation, self.scale, self.given.array
            hierarchy.place(rows, 0, end, self.parent, *local, self.world, self._turns)
            self.any_touched = True
            self.moved.fill(False)
            self.any_moved = False

    def world_of(self, row: int) -> tuple[float, ...]:
        """Return a row's world matrix as it is now, whatever has moved since the last `update`."""
        if self.any_moved:
            self.settled = hierarchy.settle(
                row, self._place_of, self._placed, self.settled, self.parent,
                self.position, self.rotation, self.scale, self.given.array, self.world, self._turns,
            )  # fmt: skip
        return _AFFINE.unpack_from(self._world_bytes, _AFFINE.size * row)

    def rows_with(self, trait: int) -> Ints:
        """Return the shown rows that have a trait. The array is shared."""
        if self.reshaped or self._collected:
            self.update_states()
        rows = self._shown.get(trait)
        if rows is None:
            rows = np.empty(self.count if self.traits_in_use & trait else 0, np.int32)
            if len(rows):
                rows = rows[: hierarchy.select(self.count, self.traits, self.state, trait, rows)]
            self._shown[trait] = rows
        return rows

    def shown_with(self, trait: int) -> list[int]:
        """Return `rows_with` as a list."""
        return self.rows_with(trait).tolist()  # type: ignore[no-any-return]

    def states_without_children_of(self, rows: set[int]) -> Bytes:
        """Return `state`, or a copy in which everything below some rows is hidden."""
        if self.reshaped or self._collected:
            self.update_states()
        if not rows:
            return self.state
        state, closed = self.state.copy(), np.zeros(self.count, np.uint8)
        closed[list(rows)] = True
        hierarchy.hide_below(self.count, self.order, self.parent, closed, state)
        return state
