"""The first stage of a frame: running the animators."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Bytes
from irrpy.scene import _layout as layout
from irrpy.scene._kernels import animate
from irrpy.scene._presence import _for_all
from irrpy.scene._store import NodeStore
from irrpy.scene._visiting import Visits
from irrpy.scene.animators._animator import KernelAnimator

if TYPE_CHECKING:
    from irrpy.scene._node import ISceneNode


class Animation:
    """Runs stock animators in kernels, and the rest in Python.

    The kernels go first, so that a program's animator sees this frame's positions. They come back for
    the nodes below an override of `OnAnimate`, which has by then shown whether it passes the call on.
    """

    def __init__(self, store: NodeStore) -> None:
        self._store = store
        self._visits = Visits(store, layout.PYTHON_ANIMATES)
        self._visited: ISceneNode | None = None
        self._now = 0
        self._edits_seen = KernelAnimator._edits

    def run(self, now: int) -> None:
        store = self._store
        if self._edits_seen != KernelAnimator._edits:
            self._follow_edits()
        if store.playing:
            self._play_characters(now)
        store.update_states()
        if not store.traits_in_use & layout.OF_ANIMATORS:
            return
        self._run_kernels(store.state, layout.SHOWN, now)
        if not store.traits_in_use & layout.PYTHON_ANIMATES:
            return
        guarded, closed = store.traits_in_use & layout.GUARDS, set[int]()
        for node in self._visits.nodes(closed):
            if not node._overrides_on_animate:
                node._run_animators(now)
                continue
            if not self._passes_on(node, now) and node._children and node._store is store:
                closed.add(node._row)
        if guarded:
            self._run_kernels(store.states_without_children_of(closed), layout.GUARDED, now)

    def takes_over(self, node: ISceneNode, time: int) -> bool:
        """Return whether a walk will animate a node's children: if it called the node, with that time."""
        if self._visited is not node or time != self._now:
            return False
        self._visited = None
        return True

    def animate_by_hand(self, nodes: list[ISceneNode], time: int) -> None:
        """Animate subtrees in Python, for a program that calls `OnAnimate` itself or changes its time."""
        waiting = nodes[::-1]
        while waiting:
            node = waiting.pop()
            if node._references and node._overrides_on_animate:
                if not self._passes_on(node, time):
                    continue
            elif node._references and node.isVisible():
                node._run_animators(time)
            else:
                continue
            waiting += reversed(node._children.values())

    def _passes_on(self, node: ISceneNode, time: int) -> bool:
        """Call an override of `OnAnimate`. Return whether it has left its children to the caller."""
        outer, self._visited, self._now = (self._visited, self._now), node, time
        try:
            node.OnAnimate(time)
            return self._visited is not node
        finally:
            self._visited, self._now = outer

    def _play_characters(self, now: int) -> None:
        """They go before the animators, which then see this frame's joints."""
        store = self._store
        ended = [row for troupe in list(store.playing.values()) for row in troupe.advance(now)]
        _for_all(lambda node: node._report_end(), store.nodes(ended))

    def _follow_edits(self) -> None:
        seen, self._edits_seen = self._edits_seen, KernelAnimator._edits
        for node in self._store.nodes(np.flatnonzero(self._store.traits & layout.OF_ANIMATORS).tolist()):
            if any(animator._edited_at > seen for animator in node._animators):
                node._set_animators(node._animators)

    def _run_kernels(self, state: Bytes, wanted: int, now: int) -> None:
        store = self._store
        in_use, when = store.traits_in_use, (state, wanted, float(now))
        if in_use & layout.SPINS:
            rows = store.rows_with(layout.SPINS)
            if animate.spin(rows, *when, store.spin, store.rotation, store.moved):
                store.note_moves()
        if in_use & layout.TRAVELS:
            rows = store.rows_with(layout.TRAVELS)
            if animate.travel(rows, *when, store.path, store.paths.array, store.position, store.moved):
                store.note_moves()
        if in_use & layout.SLEEPS:
            rows = store.rows_with(layout.SLEEPS)
            woken = np.empty_like(rows)
            for node in store.nodes(woken[: animate.wake(rows, *when, store.quiet, woken)].tolist()):
                self._wake(node, now)

    def _wake(self, node: ISceneNode, now: int) -> None:
        node._run_animators(now)
        if node._animators:
            starts, ends = zip(*(animator._quiet_period(now) for animator in node._animators), strict=True)
            node._store.quiet[node._row] = max(starts), min(ends)
