"""The nodes of a scene as a structure of arrays. A node is a handle to one row, which never moves."""

from __future__ import annotations

import struct
import weakref
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Bytes, Doubles
from irrpy.scene._figure_table import FigureTable
from irrpy.scene._given_matrices import GivenMatrices
from irrpy.scene._identities import Identities
from irrpy.scene._kernels import hierarchy
from irrpy.scene._layout import NOWHERE, ROOT, SPINS, TRAVELS
from irrpy.scene._looks import Looks
from irrpy.scene._pool import Pool, grown

if TYPE_CHECKING:
    from irrpy.scene._mesh import IMesh
    from irrpy.scene._node import ISceneNode
    from irrpy.scene._sorting import GraphOrder
    from irrpy.scene.models._troupe import Troupe

_SPIN = struct.Struct("4d")
_IDENTITY = (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0)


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

        self.looks, self.figures = Looks(), FigureTable()
        self.troupes: weakref.WeakValueDictionary[IMesh | None, Troupe] = weakref.WeakValueDictionary()
        # Those that have anything to do in a frame: a static mesh's has not.
        self.playing: weakref.WeakValueDictionary[int, Troupe] = weakref.WeakValueDictionary()
        self.graph_order: GraphOrder | None = None
        self.identities = Identities()
        self.count = ROOT  # One past the highest row ever used.
        self.any_moved = self.reshaped = False
        self.shape = 0  # Counts the times that the graph or a trait has changed.
        self.removals = 0  # Counts the rows that have been given up.
        self.adoptions = 0  # Counts the times that a row has got or lost a parent.
        self.traits_in_use = 0  # Those of shown nodes.
        self._handles: list[_Handle | None] = [None]
        self._free: list[int] = []
        self._collected: list[_Handle] = []
        self._note_collected = self._collected.append
        self._reserve(256)

    def _reserve(self, rows: int) -> None:
        for name, column in list(vars(self).items()):
            if isinstance(column, np.ndarray):
                setattr(self, name, grown(column, rows))
        self.scale[self.count :] = 1.0
        # One item is set in half the time through a memoryview, and setters are what scripts call most.
        self.position_cells = self.position.data.cast("B").cast("d")
        self.rotation_cells = self.rotation.data.cast("B").cast("d")
        self.scale_cells = self.scale.data.cast("B").cast("d")
        self.moved_cells, self.parent_cells = self.moved.data, self.parent.data
        self.trait_cells, self.look_cells, self._spin_bytes = self.traits.data, self.look.data, self.spin.data

    def add(self, node: ISceneNode, traits: int) -> int:
        """Return a row for a node, at the origin, unturned and of scale 1."""
        if self._collected:
            self._reap()
        if self._free:
            row = self._free.pop()
            self.position[row], self.rotation[row], self.scale[row] = 0.0, 0.0, 1.0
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
        self.set_path(row, None)
        self.given.forget(row)
        self.parent[row] = NOWHERE
        self.traits[row] = self.look[row] = 0
        self._handles[row] = None
        self.identities.forget(row)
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
        self.moved_cells[row] = self.any_moved = self.reshaped = True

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

    def set_matrix(self, row: int, matrix: tuple[float, ...]) -> None:
        """Place a row by three rows of an affine matrix, whatever its position, rotation and scale are."""
        self.given.write(row, matrix)
        self.moved_cells[row] = self.any_moved = True

    def set_traits(self, row: int, traits: int, on: bool) -> None:
        old = self.trait_cells[row]
        new = old | traits if on else old & ~traits
        if new != old:
            self.trait_cells[row] = new
            self.reshaped = True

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

    def update(self) -> None:
        """Bring everything that is derived up to date."""
        self.update_states()
        if self.any_moved:
            hierarchy.propagate(
                self.count,
                self.order,
                self.parent,
                self.moved,
                self.position,
                self.rotation,
                self.scale,
                self.given.array,
                self.world,
            )
            self.any_moved = False

    def world_of(self, row: int) -> tuple[float, ...]:
        """Return a row's world matrix as it is now, whatever has moved since the last `update`."""
        if self.any_moved:
            place = self.position, self.rotation, self.scale, self.given.array
            return hierarchy.compose(row, self.parent, self.moved, *place, self.world)
        return tuple(self.world[row].tolist())

    def shown_with(self, trait: int) -> list[int]:
        """Return the shown rows that have a trait."""
        self.update_states()
        if not self.traits_in_use & trait:
            return []
        found = np.empty(self.count, np.int32)
        return found[: hierarchy.select(self.count, self.traits, self.state, trait, found)].tolist()  # type: ignore[no-any-return]

    def states_without_children_of(self, rows: set[int]) -> Bytes:
        """Return `state`, or a copy in which everything below some rows is hidden."""
        self.update_states()
        if not rows:
            return self.state
        state, closed = self.state.copy(), np.zeros(self.count, np.uint8)
        closed[list(rows)] = True
        hierarchy.hide_below(self.count, self.order, self.parent, closed, state)
        return state
