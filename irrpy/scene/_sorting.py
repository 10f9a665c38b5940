"""The order of transparent nodes. Each gets a key, and they are drawn from the lowest key up."""

from __future__ import annotations

import math
from operator import itemgetter
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Array, Doubles, Ints
from irrpy.core._coerce import as_box
from irrpy.scene._kernels import figures
from irrpy.scene._layout import FIGURE
from irrpy.scene._pool import grown
from irrpy.video.backends._state import Environment, Xyz

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode
    from irrpy.scene._store import NodeStore


class GraphOrder:
    """Each row's place in a depth-first walk of the graph. A store has one only once it is asked for."""

    def __init__(self, store: NodeStore) -> None:
        self.adopted = set(range(store.count))  # The rows that have changed parents since `ranks`.
        self._births = np.zeros(0, np.int64)
        self._ranks: Ints = np.zeros(0, np.int32)
        self._shape = -1

    def ranks(self, store: NodeStore) -> Ints:
        store.update_states()
        if self._shape != store.shape:
            count, self._shape = store.count, store.shape
            births = self._births = grown(self._births, count)
            for node in store.nodes(list(self.adopted)):
                births[node._row] = node._birth_order
            self.adopted.clear()
            sizes, filled, self._ranks = np.zeros((3, count), np.int32)
            by_birth = births[:count].argsort(kind="stable")
            figures.rank(store.order[:count], by_birth, store.parent, sizes, filled, self._ranks)
        return self._ranks


class Sorting:
    """One frame's rule: by distance from the eye, or by depth along the view and then as in the graph.

    Depth is for an orthographic camera, which has no eye, and for a scene with figures, which lie in layers:
    by distance, a backdrop would cover what is in front of it and off to one side.
    """

    def __init__(self, store: NodeStore, environment: Environment, eye: Xyz, has_camera: bool) -> None:
        self._store, self._eye = store, eye
        view, lens = environment.view, environment.projection
        is_parallel = has_camera and lens[3] == lens[7] == lens[11] == 0
        self._ranks: Ints | None = None
        if is_parallel or store.traits_in_use & FIGURE:
            sign = math.copysign(1.0, lens[10])  # A right-handed projection looks along -Z.
            self._forward = sign * view[2], sign * view[6], sign * view[10]
            store.graph_order = store.graph_order or GraphOrder(store)
            self._ranks = store.graph_order.ranks(store)

    @property
    def measure(self) -> tuple[Xyz, bool]:
        """The eye and False, or the direction of the view and True."""
        return (self._eye, False) if self._ranks is None else (self._forward, True)

    def keys(self, distances: Doubles, rows: Ints) -> Array:
        """Return the keys of rows whose distances are by `measure`."""
        if self._ranks is None:
            return -distances
        # Single precision makes depths equal that differ only by rounding, and leaves room for the rank.
        with np.errstate(over="ignore"):
            bits = (np.float32(0) - distances.astype(np.float32)).view(np.int32)
        rising = bits ^ (bits >> 31 & 0x7FFFFFFF)
        return rising.astype(np.int64) << 32 | self._ranks.take(rows, mode="clip")

    def far_to_near(self, nodes: list[ISceneNode]) -> list[tuple[ISceneNode, float]]:
        """Return nodes in order, with their keys: those of their boxes' centres, not their origins."""
        if not nodes:
            return []
        rows = np.array([node._row for node in nodes], np.int32)
        keys = self.keys(np.array([self._distance(node) for node in nodes]), rows).tolist()
        return sorted(zip(nodes, keys, strict=True), key=itemgetter(1))

    def _distance(self, node: ISceneNode) -> float:
        if node._is_backdrop:
            return math.inf
        a, b, c, x, d, e, f, y, g, h, i, z = node._store.world_of(node._row)
        if not node._sorts_by_origin:
            x0, y0, z0, x1, y1, z1 = as_box(node.getBoundingBox(), "what getBoundingBox returns")
            u, v, w = (x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2
            x, y, z = a * u + b * v + c * w + x, d * u + e * v + f * w + y, g * u + h * v + i * w + z
        if self._ranks is None:
            return math.dist((x, y, z), self._eye)
        right, up, ahead = self._forward
        return x * right + y * up + z * ahead
