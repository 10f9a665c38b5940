"""How one file names another: by a path from its own folder, or by the name of an archive's entry."""

import os
import posixpath
from typing import NamedTuple

from irrpy.io._paths import slashed, tidy
from irrpy.io._plain_data import Data, as_scalar, as_table, text

FILE, ENTRY = "$file", "$entry"


class Link(NamedTuple):
    """An absolute path on disk, or the full path of an entry in whichever archive has it."""

    path: str
    is_entry: bool


def link_to(name: str, key: str) -> Link | None:
    """Return the link to an `IReadFile` with this name and key, or None for one in memory."""
    return None if key.startswith("<memory ") else Link(name, not os.path.isabs(name))


def is_link(data: Data) -> bool:
    return isinstance(data, dict) and (FILE in data or ENTRY in data)


class Links:
    """Encodes and decodes the links in the file at `home`."""

    def __init__(self, home: Link) -> None:
        self._is_entry = home.is_entry
        folder = os.path.dirname(home.path)
        self._folder = folder if home.is_entry else os.path.realpath(folder)

    def encode(self, link: Link) -> dict[str, Data]:
        if link.is_entry:
            return {ENTRY: text(link.path)}
        try:
            # Of the ways with and without symbolic links, the one that climbs least survives the most moves.
            ways = [os.path.relpath(path, self._folder) for path in (link.path, os.path.realpath(link.path))]
        except ValueError:  # It is on another drive.
            ways = [link.path]
        return {FILE: text(slashed(min(ways, key=lambda way: way.split(os.sep).count(".."))))}

    def with_others(self, data: dict[str, Data]) -> tuple[Link, dict[str, Data]] | None:
        """Return the link and the other keys of a table of no known type, if it looks like a link."""
        if FILE not in data or not all(isinstance(item, str) for item in data.values()):
            return None
        return self.decode(data), {key: item for key, item in data.items() if key != FILE}

    def decode(self, data: Data) -> Link:
        """A bare path stands for a file."""
        if not isinstance(data, str) and ENTRY in as_table(data):
            return Link(tidy(data.read(ENTRY, as_scalar)), True)
        path = slashed(as_scalar(data) if isinstance(data, str) else data.read(FILE, as_scalar))
        if "\0" in path:
            raise ValueError("a path cannot hold a NUL character")
        if self._is_entry and not os.path.isabs(path):
            return Link(tidy(posixpath.join(self._folder, path)), True)
        return Link(os.path.normpath(os.path.join(self._folder, path)), False)
