"""Finding and opening files, on disk and in archives."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from irrpy.core._checks import as_index
from irrpy.core._coerce import as_int
from irrpy.core._errors import LoadError
from irrpy.core._reference import IReferenceCounted, Uncopyable, live
from irrpy.io._archive import IFileArchive
from irrpy.io._archive_loader import IArchiveLoader, foreign_storage
from irrpy.io._directories import Directories
from irrpy.io._enums import E_FILE_ARCHIVE_TYPE, EFAT_FOLDER, EFAT_PAK, EFAT_UNKNOWN, EFAT_ZIP
from irrpy.io._exchange._list import IAttributes
from irrpy.io._folder import FolderStorage
from irrpy.io._loaders import drop_all
from irrpy.io._pak import PAK_MAGIC, PakStorage
from irrpy.io._paths import PathLike, as_path, base_name, inside, tidy
from irrpy.io._read_file import IReadFile
from irrpy.io._sources import DiskSource, Source, Window
from irrpy.io._storage import Damaged, Storage
from irrpy.io._write_file import IWriteFile, first_bytes
from irrpy.io._zip import ZipStorage

if TYPE_CHECKING:
    from irrpy.video._driver import IVideoDriver


class IFileSystem(Directories, Uncopyable, IReferenceCounted):
    """Opens files by name, from the disk and from the archives that were added.

    A name means the first of these that exists, with archives searched in the order they were added:

    1. an archive's entry with that full path;
    2. the file on disk, if the name includes a folder;
    3. an entry with that base name, in an archive added with `ignorePaths`;
    4. the file on disk.
    """

    def __init__(self) -> None:
        self._archives = []
        self._loaders: list[IArchiveLoader] = []

    def existFile(self, filename: PathLike) -> bool:
        """Return whether there is a file of this name. A folder is not a file."""
        return self._locate(as_path(filename, "filename")) is not None

    def createAndOpenFile(self, filename: PathLike) -> IReadFile:
        """Open a file for reading. Raise LoadError if it is missing or damaged."""
        path = as_path(filename, "filename")
        place = self._locate(path)
        if place is None:
            raise self._not_found(path)
        if isinstance(place, str):
            return IReadFile(DiskSource(place), os.path.abspath(place), os.path.realpath(place))
        archive, index = place
        return archive._open(index)

    def createMemoryReadFile(
        self,
        memory: bytes | bytearray | memoryview,
        len: int | PathLike | None = None,
        fileName: PathLike = "",
        deleteMemoryWhenDropped: bool = False,
    ) -> IReadFile:
        """Return a file that reads a copy of the first `len` bytes of `memory`.

        `len` may be left out: `createMemoryReadFile(data, "name")`. Python frees the memory, whatever
        `deleteMemoryWhenDropped` says.
        """
        view, name = _memory_arguments(memory, len, fileName)
        return IReadFile(view.tobytes(), name)

    def createLimitReadFile(
        self, fileName: PathLike, alreadyOpenedFile: IReadFile, pos: int, areaSize: int
    ) -> IReadFile:
        """Return a file of the `areaSize` bytes at `pos` in another, with a position of its own."""
        parent = live(alreadyOpenedFile, IReadFile, "alreadyOpenedFile")
        start, size = as_int(pos, "pos"), as_int(areaSize, "areaSize")
        if start < 0 or size < 0:
            raise ValueError(f"pos and areaSize cannot be negative, and they are {start} and {size}")
        return IReadFile(Window(parent._source, start, size), as_path(fileName, "fileName"), parent=parent)

    def createAndWriteFile(self, filename: PathLike, append: bool = False) -> IWriteFile:
        """Begin to write a file on disk, which takes the new contents when dropped. Raise SaveError."""
        path = os.path.abspath(self._on_disk(as_path(filename, "filename")))
        return IWriteFile._on_disk(path, append)

    def createMemoryWriteFile(
        self,
        memory: bytearray | memoryview,
        len: int | PathLike | None = None,
        fileName: PathLike = "",
        deleteMemoryWhenDropped: bool = False,
    ) -> IWriteFile:
        """Return a file that writes into the first `len` bytes of `memory`, and never beyond.

        The arguments are those of `createMemoryReadFile`.
        """
        view, name = _memory_arguments(memory, len, fileName)
        if view.readonly and view.nbytes:
            raise TypeError("memory must be writable and contiguous, such as a bytearray")
        return IWriteFile(name, view if view.nbytes else memoryview(bytearray()))

    def createEmptyAttributes(self, driver: IVideoDriver | None = None) -> IAttributes:
        """Return an empty list of attributes. With a driver, it can load textures by their names."""
        return IAttributes(driver)

    def addFileArchive(
        self,
        filename: PathLike | IReadFile | IFileArchive,
        ignoreCase: bool = True,
        ignorePaths: bool = True,
        archiveType: E_FILE_ARCHIVE_TYPE = EFAT_UNKNOWN,
    ) -> bool:
        """Search a zip, pk3, pak or folder after those already added. Return True, or raise LoadError.

        The kind is known by content, and an archive may lie inside another. Adding one again changes
        nothing.
        """
        kind = E_FILE_ARCHIVE_TYPE(archiveType)
        if isinstance(filename, IFileArchive):
            if not self._has_archive(live(filename, IFileArchive, "filename")._key):
                filename.grab()
                self._archives.append(filename)
        elif isinstance(filename, IReadFile):
            self._add(live(filename, IReadFile, "filename"), kind, ignoreCase, ignorePaths)
        elif kind in (EFAT_FOLDER, EFAT_UNKNOWN) and (folder := self._folder(as_path(filename, "filename"))):
            self._add(folder, kind, ignoreCase, ignorePaths)
        else:
            with self.createAndOpenFile(filename) as file:
                self._add(file, kind, ignoreCase, ignorePaths)
        return True

    def addZipFileArchive(
        self, filename: PathLike, ignoreCase: bool = True, ignorePaths: bool = True
    ) -> bool:
        """Call `addFileArchive` for a zip or pk3."""
        return self.addFileArchive(filename, ignoreCase, ignorePaths, EFAT_ZIP)

    def addPakFileArchive(
        self, filename: PathLike, ignoreCase: bool = True, ignorePaths: bool = True
    ) -> bool:
        """Call `addFileArchive` for a pak."""
        return self.addFileArchive(filename, ignoreCase, ignorePaths, EFAT_PAK)

    def addFolderFileArchive(
        self, filename: PathLike, ignoreCase: bool = True, ignorePaths: bool = True
    ) -> bool:
        """Call `addFileArchive` for a folder."""
        return self.addFileArchive(filename, ignoreCase, ignorePaths, EFAT_FOLDER)

    def addArchiveLoader(self, loader: IArchiveLoader) -> None:
        """Add a reader for an archive format, and grab it. The last one added is asked first."""
        live(loader, IArchiveLoader, "loader").grab()  # type: ignore[type-abstract]
        self._loaders.append(loader)

    def getArchiveLoaderCount(self) -> int:
        """Return the number of archive readers that were added."""
        return len(self._loaders)

    def getArchiveLoader(self, index: int) -> IArchiveLoader:
        """Return an archive reader that was added."""
        return self._loaders[as_index(index, len(self._loaders), "index")]

    def getFileArchiveCount(self) -> int:
        """Return the number of archives."""
        return len(self._archives)

    def getFileArchive(self, index: int) -> IFileArchive | None:
        """Return the archive at a place in the search order, or None."""
        index = as_int(index, "index")
        return self._archives[index] if 0 <= index < len(self._archives) else None

    def moveFileArchive(self, sourceIndex: int, relative: int) -> bool:
        """Move an archive later, or if negative earlier, in the search order. Return whether it moved."""
        source, last = as_int(sourceIndex, "sourceIndex"), len(self._archives) - 1
        target = max(0, min(source + as_int(relative, "relative"), last))
        if not 0 <= source <= last or target == source:
            return False
        self._archives.insert(target, self._archives.pop(source))
        return True

    def removeFileArchive(self, index: int | PathLike | IFileArchive) -> bool:
        """Stop searching an archive, given by index, by name or itself. Return whether it was there.

        Files that were opened from it stay readable.
        """
        archive: IFileArchive | None
        if isinstance(index, str | os.PathLike):
            path = as_path(index, "index")
            keys = (self._resolve(path), os.path.realpath(self._on_disk(path)))
            archive = next((a for a in self._archives if a._key in keys or a._name == path), None)
        else:
            archive = index if isinstance(index, IFileArchive) else self.getFileArchive(index)
        if archive is None or archive not in self._archives:
            return False
        self._archives.remove(archive)
        archive.drop()
        return True

    def _free(self) -> None:
        while self._archives:
            self._archives.pop().drop()
        drop_all(self._loaders)

    def _has_archive(self, key: str) -> bool:
        return any(archive._key == key for archive in self._archives)

    def _add(
        self, origin: IReadFile | str, kind: E_FILE_ARCHIVE_TYPE, ignore_case: bool, ignore_paths: bool
    ) -> None:
        """Add the archive in an open file, or the folder with this real path."""
        if isinstance(origin, str):
            name, key, file = os.path.join(origin, ""), origin, None
        else:
            name, key, file = origin._name, origin._key, origin
        if self._has_archive(key):
            return
        try:
            if file is None:
                storage: Storage = FolderStorage(key)
            else:
                loaders = self._loaders if kind == EFAT_UNKNOWN else ()
                storage = foreign_storage(file, loaders, ignore_case, ignore_paths) or _storage_of(
                    file._source, kind
                )
        except Damaged as cause:
            raise LoadError(f"cannot add the archive '{name}': {cause}") from None
        self._archives.append(IFileArchive(storage, name, key, ignore_case, ignore_paths, file))

    def _folder(self, path: str) -> str | None:
        folder = self._on_disk(path)
        return os.path.realpath(folder) if path and os.path.isdir(folder) else None

    def _locate(self, path: str) -> tuple[IFileArchive, int] | str | None:
        """Return the archive and entry that `path` means, or its path on disk, or None."""
        tidy_path = tidy(path)
        for archive in self._archives:
            if (index := archive._find(tidy_path)) is not None:
                return archive, index
        disk_path = self._on_disk(path)
        on_disk = os.path.isfile(disk_path)
        if not on_disk or base_name(path) == path:
            for archive in self._archives:
                if (index := archive._find_by_base_name(path)) is not None:
                    return archive, index
        return disk_path if on_disk else None

    def _not_found(self, path: str) -> LoadError:
        disk_path = os.path.abspath(self._on_disk(path))
        if os.path.exists(disk_path):
            return LoadError(f"cannot open '{path}': '{disk_path}' is a folder or a device, not a file")
        names = ", ".join(f"'{archive._name}'" for archive in self._archives)
        elsewhere = f"and it is in none of the archives {names}" if names else "and no archive was added"
        return LoadError(f"cannot find '{path}': there is no '{disk_path}', {elsewhere}")

    def _resolve(self, path: PathLike) -> str | None:
        """Return a key that all names of one file share and no other file has; None if there is none."""
        place = self._locate(as_path(path, "filename"))
        if isinstance(place, tuple):
            archive, index = place
            return archive._key_of(index)
        return place and os.path.realpath(place)

    def _find_exact(self, path: str) -> str | None:
        """Return the name that opens the entry with this full path in any case, if an archive has one."""
        wanted = inside(path) or ""
        for archive in self._archives:
            if (index := archive._find(wanted, ignore_case=True)) is not None:
                return archive._items[index].path
        return None

    def _entries(self, folder: str, suffix: str) -> list[tuple[IFileArchive, str]]:
        """Return the files under `folder` that end in `suffix`, in any case, in search and stored order."""
        folder, suffix = folder.lower(), suffix.lower()
        return [
            (archive, path)
            for archive in self._archives
            for path in archive._by_path
            if (lower := path.lower()).startswith(folder) and lower.endswith(suffix)
        ]


def _storage_of(source: Source, kind: E_FILE_ARCHIVE_TYPE) -> Storage:
    if kind == EFAT_FOLDER:
        raise Damaged("it is a file, not a folder")
    is_pak = kind == EFAT_PAK or (kind == EFAT_UNKNOWN and source[:4] == PAK_MAGIC)
    return PakStorage(source) if is_pak else ZipStorage(source)


def _memory_arguments(
    memory: bytes | bytearray | memoryview, size: int | PathLike | None, name: PathLike
) -> tuple[memoryview, str]:
    if isinstance(size, str | os.PathLike):
        return first_bytes(memory, None, "memory", "len"), as_path(size, "fileName")
    return first_bytes(memory, size, "memory", "len"), as_path(name, "fileName")
