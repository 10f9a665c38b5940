"""The uncompressed pak archives of Quake and Quake II."""

import struct

from irrpy.io._enums import EFAT_PAK
from irrpy.io._sources import Source, Window
from irrpy.io._storage import MAX_ENTRIES, TOO_MANY_ENTRIES, Damaged, Entry

PAK_MAGIC = b"PACK"

_HEADER = struct.Struct("<4sII")  # magic, offset and size of the directory
_RECORD = struct.Struct("<56sII")  # name, offset, size


class PakStorage:
    """A pak archive."""

    kind = EFAT_PAK

    def __init__(self, source: Source) -> None:
        if source[:4] != PAK_MAGIC or len(source) < _HEADER.size:
            raise Damaged("it has no pak header")
        _, start, size = _HEADER.unpack(source[: _HEADER.size])
        if size % _RECORD.size or start + size > len(source):
            raise Damaged("its directory is truncated or corrupt")
        if size // _RECORD.size > MAX_ENTRIES:
            raise Damaged(TOO_MANY_ENTRIES)
        records = list(_RECORD.iter_unpack(source[start : start + size]))
        if any(offset + length > len(source) for _, offset, length in records):
            raise Damaged("an entry lies beyond its end, so it is truncated or corrupt")
        self._source = source
        self._offsets: list[int] = [offset for _, offset, _ in records]
        self.entries = [Entry(name.split(b"\0")[0].decode("latin-1"), length) for name, _, length in records]

    def open(self, index: int) -> Source:
        """Return the contents of an entry."""
        return Window(self._source, self._offsets[index], self.entries[index].size)

    def offset(self, index: int) -> int:
        """Return where an entry's data begins."""
        return self._offsets[index]

    def disk_path(self, index: int) -> None:
        """Return None: the entries are no files of their own."""
