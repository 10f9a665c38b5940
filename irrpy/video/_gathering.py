"""Gathering small immediate draws, as many nodes of a program's own make them, into a few."""

from __future__ import annotations

import struct
from collections.abc import Hashable
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Floats, Indices, Ints, Records
from irrpy.core._cells import IDENTITY
from irrpy.video._added_types import STOCK_TYPES
from irrpy.video._material_state import MaterialState
from irrpy.video._regrouping import Regrouping
from irrpy.video._renderer import Renderer
from irrpy.video._vertices import S3DVertex
from irrpy.video.backends._resources import Geometry
from irrpy.video.backends._state import DrawState

if TYPE_CHECKING:
    from irrpy.video._immediate import Immediate

# Of one draw. Its arrays are copied, which for more would cost as much as the call that it saves.
_MOST_VERTICES = 512
_MOST_INDICES = 6 * _MOST_VERTICES
# Gathering a few draws costs more than it saves. So it begins only after so many with nothing between them,
# or at once if it paid the last time.
_STREAK = 16
_MOST_BYTES = 1 << 22  # Of all that waits.

# A draw's note is its world matrix, its material's colours and kind, and its range.
_WORLD, _LOOK, _RANGE = struct.Struct("16f"), struct.Struct("5I"), struct.Struct("4i")
_INSTANCE_WORDS = 0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 16, 17, 18, 19
_KIND, _NOTE_WORDS = 20, 25
_AFFINE = IDENTITY[3::4]


class Gatherer:
    """Keeps triangles back until something else is drawn. The picture is as if they went one by one."""

    is_enabled = True

    def __init__(self, renderer: Renderer) -> None:
        self._renderer, self._environment, self._layout = renderer, renderer.environment, S3DVertex.dtype
        self._geometry = Geometry(np.zeros(0, S3DVertex.dtype), np.zeros(0, np.uint32))
        self._streak = self._calls = 0
        self._has_paid = False
        self._empty()

    def takes(self, immediate: Immediate, vertices: Records, indices: Indices, name: Hashable) -> bool:
        """Keep some triangles, with the current material and matrix. If not, the caller draws them at once.

        The indices have been checked. Arrays that come again under one name, but None, are copied once.
        """
        renderer, material, world = self._renderer, immediate.material, immediate.world
        if not (
            len(vertices) <= _MOST_VERTICES
            and 0 < len(indices) <= _MOST_INDICES
            and material.kind in STOCK_TYPES
            and world[3::4] == _AFFINE
        ):
            return False
        is_alike = renderer.environment is self._environment and vertices.dtype == self._layout
        goes_on = is_alike and renderer.waiting is self and len(self._notes) < self._room
        if not (goes_on or self._begins(is_alike, vertices.dtype)):
            return False
        look = self._looks.get(material) or self._new_look(material, immediate)
        taken = self._ranges.get(name) or self._new_range(vertices, indices, name)
        self._notes += _WORLD.pack(*world) + look + taken
        renderer.waiting = self
        return True

    def __call__(self) -> None:
        renderer, geometry, states = self._renderer, self._geometry, self._states
        notes = np.frombuffer(self._notes, np.int32).reshape(-1, _NOTE_WORDS)
        geometry.set_vertices(np.frombuffer(self._vertices, self._layout))
        geometry.set_indices(np.frombuffer(self._indices, np.uint32))
        self._has_paid = len(notes) >= _STREAK
        self._empty()
        instances: Floats = notes.take(_INSTANCE_WORDS, axis=1).view(np.float32)
        kinds: Ints = notes[:, _KIND].copy()
        ranges: Ints = notes[:, _KIND + 1 :].copy()
        edges = [0, len(notes)]
        if len(states) > 1:
            regrouping = Regrouping(renderer, self._environment)
            order, edges = regrouping.groups(regrouping.boxes(geometry, ranges, instances, states), kinds)
            instances, kinds, ranges = instances.take(order, 0), kinds[order], ranges.take(order, 0)
        for first, end in pairwise(edges):
            state = states[kinds[first]]
            renderer.draw_each(state, geometry, ranges[first:end], instances[first:end], self._environment)

    def _begins(self, is_alike: bool, layout: np.dtype[np.void]) -> bool:
        """Count a draw that cannot join any that wait, and return whether to begin gathering with it."""
        renderer = self._renderer
        renderer.flush()
        calls = renderer.statistics.draw_calls
        self._streak = self._streak + 1 if is_alike and calls == self._calls + 1 else 0
        self._calls, self._environment, self._layout = calls, renderer.environment, layout
        if not (self.is_enabled and (self._has_paid or self._streak >= _STREAK)):
            return False
        self._streak = 0
        self._empty()  # Ctrl+C may have left some.
        return True

    def _new_look(self, material: MaterialState, immediate: Immediate) -> bytes:
        plain = material.without_colors()
        kind = self._kinds.setdefault(plain, len(self._states))
        if kind == len(self._states):
            self._states.append(immediate.state_for(plain))
        look = self._looks[material] = _LOOK.pack(*material.colors, kind)
        return look

    def _new_range(self, vertices: Records, indices: Indices, name: Hashable) -> bytes:
        first_index, first_vertex = len(self._indices) // 4, len(self._vertices) // vertices.itemsize
        self._vertices += vertices.tobytes()
        self._indices += indices.tobytes()
        self._room -= vertices.nbytes + indices.nbytes
        taken = _RANGE.pack(first_index, len(indices), first_vertex, len(vertices))
        if name is not None:
            self._ranges[name] = taken
        return taken

    def _empty(self) -> None:
        self._vertices, self._indices, self._notes = bytearray(), bytearray(), bytearray()
        self._room = _MOST_BYTES  # For notes.
        self._ranges: dict[Hashable, bytes] = {}
        self._looks: dict[MaterialState, bytes] = {}
        self._kinds: dict[MaterialState, int] = {}
        self._states: list[DrawState] = []
