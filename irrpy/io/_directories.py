"""The part of the file system that deals in folders: working directory, listings and path helpers."""

import os
import posixpath

from irrpy.core._errors import LoadError
from irrpy.io._archive import IFileArchive
from irrpy.io._enums import FILESYSTEM_NATIVE, FILESYSTEM_VIRTUAL, EFileSystemType
from irrpy.io._file_list import IFileList
from irrpy.io._paths import PathLike, as_path, base_name, inside, slashed, tidy
from irrpy.io._storage import Entry


class Directories:
    """`IFileSystem`'s methods for browsing and for taking paths apart."""

    _archives: list[IFileArchive]
    _browsed = FILESYSTEM_NATIVE
    _disk_folder = ""  # the process's own, until it is changed
    _archive_folder = ""

    def setFileListSystem(self, listType: EFileSystemType) -> EFileSystemType:
        """Choose what the working directory and `createFileList` refer to. Return the former choice.

        Opening and writing files is not affected.
        """
        former, self._browsed = self._browsed, EFileSystemType(listType)
        return former

    def getWorkingDirectory(self) -> str:
        """Return the folder that relative paths start from."""
        if self._browsed == FILESYSTEM_VIRTUAL:
            return self._archive_folder
        return self._disk_folder or os.getcwd()

    def changeWorkingDirectoryTo(self, newDirectory: PathLike) -> bool:
        """Change this file system's working directory, never the process's. Return whether it exists."""
        path = as_path(newDirectory, "newDirectory")
        if self._browsed == FILESYSTEM_VIRTUAL:
            folder = inside(posixpath.join(self._archive_folder, slashed(path)))
            if folder is None or (folder and not self._archived_in(f"{folder}/")):
                return False
            self._archive_folder = folder and f"{folder}/"
        elif os.path.isdir(folder := self._on_disk(path)):
            self._disk_folder = os.path.realpath(folder)
        else:
            return False
        return True

    def createFileList(self) -> IFileList:
        """List the working directory, with ".." wherever it has a parent. Raise LoadError."""
        folder = self.getWorkingDirectory()
        if self._browsed == FILESYSTEM_VIRTUAL:
            entries, is_root = self._archived_in(folder), not folder
        else:
            entries, is_root = _on_disk_in(folder), os.path.dirname(folder) == folder
            folder = os.path.join(folder, "")
        listing = IFileList(folder, ignoreCase=False, ignorePaths=True)
        for entry in entries if is_root else [Entry("..", 0, is_folder=True), *entries]:
            listing.addItem(folder + entry.path, 0, entry.size, entry.is_folder)
        listing.sort()
        return listing

    def createEmptyFileList(self, path: PathLike, ignoreCase: bool, ignorePaths: bool) -> IFileList:
        """Return a list to be filled with `addItem`."""
        return IFileList(path, ignoreCase, ignorePaths)

    def getAbsolutePath(self, filename: PathLike) -> str:
        """Return the real path on disk, whether or not the file exists. A trailing slash is kept."""
        path = as_path(filename, "filename")
        absolute = os.path.realpath(self._on_disk(path))
        return os.path.join(absolute, "") if path.endswith(("/", "\\")) else absolute

    def getFileDir(self, filename: PathLike) -> str:
        """Return what precedes the last slash, or "." if there is none."""
        path = as_path(filename, "filename")
        end = slashed(path).rfind("/")
        return "." if end < 0 else path[:end]

    def getFileBasename(self, filename: PathLike, keepExtension: bool = True) -> str:
        """Return what follows the last slash, with or without its last extension."""
        name = base_name(as_path(filename, "filename"))
        return name if keepExtension else posixpath.splitext(name)[0]

    def flattenFilename(self, directory: PathLike, root: PathLike = "/") -> str:
        """Return a folder's path with "." and ".." worked out, ending in a slash.

        `root` takes the place of a leading slash.
        """
        path = tidy(as_path(directory, "directory"))
        if path.startswith("/"):
            path = posixpath.join(slashed(as_path(root, "root")), path.lstrip("/"))
        return posixpath.join(path, "")

    def getRelativeFilename(self, filename: PathLike, directory: PathLike) -> str:
        """Return the path that leads from `directory` to `filename`."""
        start = self.getAbsolutePath(as_path(directory, "directory"))
        return slashed(os.path.relpath(self.getAbsolutePath(filename), start))

    def _on_disk(self, path: str) -> str:
        """Return `path` as the operating system should get it. Backslashes count as slashes."""
        literal = os.path.join(self._disk_folder, path)
        if "\\" not in path or os.path.exists(literal):
            return literal
        return os.path.join(self._disk_folder, slashed(path))

    def _archived_in(self, folder: str) -> list[Entry]:
        """Return what the archives hold directly in `folder`, which ends in a slash unless it is ""."""
        found: dict[str, Entry] = {}
        for archive in self._archives:
            for item in archive._items.values():
                if archive._fold(item.path[: len(folder)]) == archive._fold(folder):
                    name, slash, _ = item.path[len(folder) :].partition("/")
                    entry = Entry(name, 0, is_folder=True) if slash else item._replace(path=name)
                    found.setdefault(archive._fold(name), entry)
        return list(found.values())


def _on_disk_in(folder: str) -> list[Entry]:
    try:
        paths = {name: os.path.join(folder, name) for name in os.listdir(folder)}
        return [
            Entry(name, os.path.getsize(path) if os.path.isfile(path) else 0, os.path.isdir(path))
            for name, path in paths.items()
        ]
    except OSError as error:
        raise LoadError(f"cannot list '{folder}': {error.strerror}") from error
