"""A folder on disk, seen as an archive."""

import logging
import os
from collections import deque

from irrpy.io._enums import EFAT_FOLDER
from irrpy.io._sources import DiskSource, Source
from irrpy.io._storage import MAX_ENTRIES, TOO_MANY_ENTRIES, Damaged, Entry

_log = logging.getLogger("irrpy")


class FolderStorage:
    """The files under a folder, as they were when it was added. Links that lead out of it are not."""

    kind = EFAT_FOLDER

    def __init__(self, root: str) -> None:
        self._root = os.path.join(os.path.realpath(root), "")
        self.entries: list[Entry] = []
        links_out: list[str] = []
        # Each folder goes with the real paths of those that led to it, so that a loop of links ends.
        folders = deque([("", [self._root])])
        while folders:
            prefix, trail = folders.popleft()
            for item in self._list(prefix):
                path = prefix + item.name
                real = os.path.realpath(item.path) if item.is_symlink() else trail[-1] + item.name
                if not self._holds(real):
                    links_out.append(path)
                elif os.path.isfile(real):
                    self.entries.append(Entry(path, os.path.getsize(real)))
                elif os.path.isdir(real) and (folder := os.path.join(real, "")) not in trail:
                    self.entries.append(Entry(path, 0, is_folder=True))
                    folders.append((f"{path}/", [*trail, folder]))
            if len(self.entries) > MAX_ENTRIES:
                raise Damaged(TOO_MANY_ENTRIES)
        if links_out:
            _log.warning(
                "'%s': left out %d links that lead outside it, such as '%s'",
                root,
                len(links_out),
                links_out[0],
            )

    def open(self, index: int) -> Source:
        """Open an entry, if it is still a file and still inside the folder."""
        path = self.disk_path(index)
        if not self._holds(path):
            raise Damaged("it has become a link that leads outside the folder")
        if not os.path.isfile(path):
            raise Damaged("it is no longer there")
        return DiskSource(path)

    def offset(self, index: int) -> int:
        """Return 0: each entry is a file of its own."""
        return 0

    def disk_path(self, index: int) -> str:
        """Return the real path of an entry."""
        return os.path.realpath(self._root + self.entries[index].path)

    def _holds(self, real_path: str) -> bool:
        return (real_path + os.sep).startswith(self._root)

    def _list(self, prefix: str) -> list[os.DirEntry[str]]:
        try:
            with os.scandir(self._root + prefix) as items:
                return sorted(items, key=lambda item: item.name)
        except OSError as error:
            if not prefix:
                raise Damaged(error.strerror) from error
            _log.warning("'%s': left out '%s': %s", self._root, prefix, error.strerror)
            return []
