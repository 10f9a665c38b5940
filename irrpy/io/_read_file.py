"""A file open for reading, wherever its bytes are."""

import itertools
from typing import Self

from irrpy.core._coerce import as_int
from irrpy.core._reference import IReferenceCounted, Uncopyable
from irrpy.io._sources import Source

_serials = itertools.count()


class IReadFile(Uncopyable, IReferenceCounted):
    """A file open for reading, made by `IFileSystem`. A `with` block drops it at its end."""

    def __init__(
        self, source: Source, name: str, key: str | None = None, parent: IReferenceCounted | None = None
    ) -> None:
        self._source = source
        self._name = name
        # As `IFileSystem._resolve` gives it. Files in memory differ even where their names agree.
        self._key = key or f"<memory {next(_serials)}>"
        self._parent = parent
        self._position = 0
        if parent:
            parent.grab()

    def read(self, sizeToRead: int = -1) -> bytes:
        """Return up to `sizeToRead` bytes: all that remain, if it is left out."""
        size = as_int(sizeToRead, "sizeToRead")
        data = self._source[self._position : None if size < 0 else self._position + size]
        self._position += len(data)
        return data

    def seek(self, finalPos: int, relativeMovement: bool = False) -> bool:
        """Move to a position. Return False, and stay, if it lies outside the file."""
        position = as_int(finalPos, "finalPos") + (self._position if relativeMovement else 0)
        if not 0 <= position <= len(self._source):
            return False
        self._position = position
        return True

    def getPos(self) -> int:
        """Return the position of the next byte to be read."""
        return self._position

    def getSize(self) -> int:
        """Return the size in bytes."""
        return len(self._source)

    def getFileName(self) -> str:
        """Return the absolute path of a file on disk, or the full path of an entry in its archive."""
        return self._name

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._references:
            self.drop()

    def __repr__(self) -> str:
        return f"<IReadFile {self._name!r}>"

    def _free(self) -> None:
        self._source = b""
        if self._parent:
            self._parent.drop()
