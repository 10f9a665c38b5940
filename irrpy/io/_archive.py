"""An archive that has been added to a file system, and how names find its entries."""

import logging
import os

from irrpy.core._checks import as_whole
from irrpy.core._errors import LoadError
from irrpy.core._reference import IReferenceCounted, Uncopyable
from irrpy.io._archive_loader import ForeignStorage
from irrpy.io._enums import E_FILE_ARCHIVE_TYPE
from irrpy.io._file_list import IFileList
from irrpy.io._paths import PathLike, as_path, base_name, inside, tidy
from irrpy.io._read_file import IReadFile
from irrpy.io._storage import Damaged, Entry, Storage

_log = logging.getLogger("irrpy")


class IFileArchive(Uncopyable, IReferenceCounted):
    """A zip, a pak or a folder, made by `IFileSystem.addFileArchive`."""

    def __init__(
        self,
        storage: Storage,
        name: str,
        key: str,
        ignoreCase: bool,
        ignorePaths: bool,
        file: IReadFile | None = None,
    ) -> None:
        self._storage = storage
        self._name = name
        self._key = key
        self._ignore_case = ignoreCase
        self._ignore_paths = ignorePaths
        self._list: IFileList | None = None
        # An entry is known by its index in the storage. Of two with one path, the later counts.
        self._items = _entries_inside(storage.entries, name)
        self._by_path = {item.path: index for index, item in self._items.items() if not item.is_folder}
        self._by_lower_path = {path.lower(): index for path, index in self._by_path.items()}
        self._by_base_name = {
            self._fold(path.rpartition("/")[2]): index for path, index in reversed(self._by_path.items())
        }
        self._file = file
        if file:
            file.grab()

    def createAndOpenFile(self, filename: PathLike | int) -> IReadFile:
        """Open an entry by its name, or by its index in `getFileList()`. Raise LoadError."""
        if not isinstance(filename, str | os.PathLike):
            filename, listing = as_whole(filename, "filename, unless it is a path,"), self.getFileList()
            if listing.isDirectory(filename):
                raise LoadError(f"'{listing.getFullFileName(filename)}' in '{self._name}' is a folder")
            return self._open(list(self._items)[listing.getID(filename)])
        path = as_path(filename, "filename")
        index = self._find(tidy(path))
        if index is None:
            index = self._find_by_base_name(path)
        if index is None:
            raise LoadError(f"cannot find '{path}' in '{self._name}'")
        return self._open(index)

    def getFileList(self) -> IFileList:
        """Return the sorted list of the entries."""
        if self._list is None:
            self._list = IFileList(self._name, self._ignore_case, self._ignore_paths)
            for index, item in self._items.items():
                self._list.addItem(item.path, self._storage.offset(index), item.size, item.is_folder)
            self._list.sort()
        return self._list

    def getType(self) -> E_FILE_ARCHIVE_TYPE:
        """Return the kind of archive."""
        return self._storage.kind

    def __repr__(self) -> str:
        return f"<IFileArchive {self._name!r}>"

    def _fold(self, name: str) -> str:
        return name.lower() if self._ignore_case else name

    def _find(self, tidy_path: str, ignore_case: bool = False) -> int | None:
        """Return the entry with this full path. One spelt exactly so wins over one in another case."""
        index = self._by_path.get(tidy_path)
        if index is None and (ignore_case or self._ignore_case):
            return self._by_lower_path.get(tidy_path.lower())
        return index

    def _find_by_base_name(self, path: str) -> int | None:
        return self._by_base_name.get(self._fold(base_name(path))) if self._ignore_paths else None

    def _key_of(self, index: int) -> str:
        return self._storage.disk_path(index) or f"{self._key}/{self._items[index].path}"

    def _open(self, index: int) -> IReadFile:
        path = self._items[index].path
        try:
            source = self._storage.open(index)
        except Damaged as cause:
            raise LoadError(f"cannot read '{path}' in '{self._name}': {cause}") from None
        return IReadFile(source, self._storage.disk_path(index) or path, self._key_of(index))

    def _read(self, entry_path: str) -> bytes:
        """Return the contents of the entry with this full path."""
        index = self._find(tidy(entry_path), ignore_case=True)
        if index is None:
            raise LoadError(f"cannot find '{entry_path}' in '{self._name}'")
        with self._open(index) as file:
            return file.read()

    def _free(self) -> None:
        if isinstance(self._storage, ForeignStorage):
            self._storage.close()
        del self._storage
        for held in (self._list, self._file):
            if held:
                held.drop()


def _entries_inside(entries: list[Entry], archive_name: str) -> dict[int, Entry]:
    """Return the entries by index and under tidy paths, less those whose names climb out."""
    kept, outside = {}, []
    for index, entry in enumerate(entries):
        path = inside(entry.path)
        if path is None:
            outside.append(entry.path)
        elif path:
            kept[index] = entry if path == entry.path else entry._replace(path=path)
    if outside:
        _log.warning(
            "'%s': left out %d entries that lie outside it, such as '%s'",
            archive_name,
            len(outside),
            outside[0],
        )
    return kept
