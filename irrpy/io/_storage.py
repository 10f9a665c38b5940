"""What every kind of archive provides."""

from typing import NamedTuple, Protocol

from irrpy.io._enums import E_FILE_ARCHIVE_TYPE
from irrpy.io._sources import Source

MAX_ENTRIES = 1_000_000
TOO_MANY_ENTRIES = f"it holds more than the limit of {MAX_ENTRIES:,} entries"


class Damaged(Exception):
    """Why an archive or an entry cannot be read. Whoever knows its name makes a LoadError of it."""


class Entry(NamedTuple):
    """A file or folder in an archive."""

    path: str
    size: int
    is_folder: bool = False


class Storage(Protocol):
    """The entries of one archive, in stored order and under their stored names."""

    kind: E_FILE_ARCHIVE_TYPE
    entries: list[Entry]

    def open(self, index: int) -> Source:
        """Return the contents of an entry."""

    def offset(self, index: int) -> int:
        """Return where an entry's data begins in the archive."""

    def disk_path(self, index: int) -> str | None:
        """Return the real path of an entry that is a file of its own."""
