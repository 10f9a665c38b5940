"""Word of a change, for whatever was worked out from a mesh."""

import weakref
from typing import Protocol


class Watcher(Protocol):
    """Something derived from meshes."""

    def invalidate(self) -> None:
        """Note that it must be worked out again before it is used."""


class Watched:
    """Tells its watchers of its next change, once. They watch again when they have caught up."""

    _watchers: weakref.WeakSet[Watcher] | None = None

    def _watch(self, watcher: Watcher) -> None:
        if self._watchers is None:
            self._watchers = weakref.WeakSet()
        self._watchers.add(watcher)

    def _changed(self) -> None:
        watchers, self._watchers = self._watchers, None
        for watcher in watchers or ():
            watcher.invalidate()
