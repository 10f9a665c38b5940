"""A listing of the files in a folder or an archive."""

from typing import NamedTuple

from irrpy.core._coerce import as_int
from irrpy.core._reference import IReferenceCounted
from irrpy.io._paths import PathLike, as_path, base_name, slashed


class _Item(NamedTuple):
    path: str
    offset: int
    size: int
    is_folder: bool
    id: int


class IFileList(IReferenceCounted):
    """A listing of files and folders.

    With `ignoreCase` its names are in lower case. With `ignorePaths` it sorts by base name, and
    `findFile` falls back on it.
    """

    def __init__(self, path: PathLike, ignoreCase: bool, ignorePaths: bool) -> None:
        self._path = slashed(as_path(path, "path"))
        self._ignore_case = ignoreCase
        self._ignore_paths = ignorePaths
        self._items: list[_Item] = []

    def getPath(self) -> str:
        """Return the folder or archive that is listed."""
        return self._path

    def getFileCount(self) -> int:
        """Return the number of items, folders included."""
        return len(self._items)

    def getFileName(self, index: int) -> str:
        """Return an item's name, without its folder."""
        return base_name(self._item(index).path)

    def getFullFileName(self, index: int) -> str:
        """Return an item's name, with its folder."""
        return self._item(index).path

    def getFileSize(self, index: int) -> int:
        """Return an item's size in bytes, uncompressed."""
        return self._item(index).size

    def getFileOffset(self, index: int) -> int:
        """Return where an item's data begins in its archive."""
        return self._item(index).offset

    def getID(self, index: int) -> int:
        """Return the number that an item keeps through sorting."""
        return self._item(index).id

    def isDirectory(self, index: int) -> bool:
        """Return whether an item is a folder."""
        return self._item(index).is_folder

    def findFile(self, filename: PathLike, isFolder: bool = False) -> int:
        """Return the index of a file or folder, or -1. A trailing slash asks for a folder."""
        asked = as_path(filename, "filename")
        is_folder, path = isFolder or asked.endswith(("/", "\\")), self._spell(asked)
        paths = {i: item.path for i, item in enumerate(self._items) if item.is_folder == is_folder}
        found = [i for i in paths if paths[i] == path]
        if not found and self._ignore_paths:
            found = [i for i in paths if base_name(paths[i]) == base_name(path)]
        return found[0] if found else -1

    def addItem(self, fullPath: PathLike, offset: int, size: int, isDirectory: bool, id: int = 0) -> int:
        """Append an item and return its index, which is also its id if `id` is 0."""
        index, path = len(self._items), self._spell(as_path(fullPath, "fullPath"))
        offset, size, id = as_int(offset, "offset"), as_int(size, "size"), as_int(id, "id")
        self._items.append(_Item(path, offset, size, bool(isDirectory), id or index))
        return index

    def sort(self) -> None:
        """Put folders before files, each in alphabetical order."""
        name = base_name if self._ignore_paths else str
        self._items.sort(key=lambda item: (not item.is_folder, name(item.path).lower(), item.path))

    def __repr__(self) -> str:
        return f"<IFileList {self._path!r} of {len(self._items)}>"

    def _spell(self, path: str) -> str:
        path = slashed(path).removesuffix("/")
        return path.lower() if self._ignore_case else path

    def _item(self, index: int) -> _Item:
        index = as_int(index, "index")
        if not 0 <= index < len(self._items):
            raise IndexError(f"there is no item {index} in a file list of {len(self._items)}")
        return self._items[index]
