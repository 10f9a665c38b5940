"""`IArchiveLoader`, and the archives that it makes."""

import abc
from collections.abc import Sequence
from typing import Protocol

from irrpy.core._reference import IReferenceCounted, live
from irrpy.io._enums import EFAT_UNKNOWN
from irrpy.io._file_list import IFileList
from irrpy.io._loaders import Loader, drop_all, loaders_for
from irrpy.io._read_file import IReadFile
from irrpy.io._sources import Source
from irrpy.io._storage import MAX_ENTRIES, TOO_MANY_ENTRIES, Damaged, Entry


class ArchiveLike(Protocol):
    """An archive in a program's own format."""

    def getFileList(self) -> IFileList:
        """Return the entries."""

    def createAndOpenFile(self, filename: str, /) -> IReadFile:
        """Open an entry by its full name in that list."""


class IArchiveLoader(Loader):
    """The base of a reader for an archive format. `IFileSystem.addArchiveLoader` puts one to work."""

    @abc.abstractmethod
    def createArchive(self, file: IReadFile, ignoreCase: bool, ignorePaths: bool) -> ArchiveLike | None:
        """Return any object with `getFileList()` and `createAndOpenFile(name)`, or None to let others try.

        The file stays open for as long as the archive is in use.
        """


class ForeignStorage:
    """A program's archive, as a `Storage`. So its names are looked up, and kept inside it, like a zip's."""

    kind = EFAT_UNKNOWN

    def __init__(self, archive: ArchiveLike) -> None:
        self._archive, listed = archive, live(archive.getFileList(), IFileList, "what getFileList returns")
        if listed.getFileCount() > MAX_ENTRIES:
            raise Damaged(TOO_MANY_ENTRIES)
        self._offsets = [item.offset for item in listed._items]
        self.entries = [Entry(item.path, item.size, item.is_folder) for item in listed._items]

    def open(self, index: int) -> Source:
        opened = self._archive.createAndOpenFile(self.entries[index].path)
        with live(opened, IReadFile, "what createAndOpenFile returns") as file:
            return file._source

    def offset(self, index: int) -> int:
        return self._offsets[index]

    def disk_path(self, index: int) -> None:
        """Return None: the entries are no files of their own."""

    def close(self) -> None:
        drop_all([self._archive] if isinstance(self._archive, IReferenceCounted) else [])


def foreign_storage(
    file: IReadFile, loaders: Sequence[IArchiveLoader], ignore_case: bool, ignore_paths: bool
) -> ForeignStorage | None:
    """Return what the first reader that takes a file makes of it."""
    for loader in loaders_for(file, file.getFileName(), loaders):
        if (archive := loader.createArchive(file, ignore_case, ignore_paths)) is not None:
            return ForeignStorage(archive)
    return None
