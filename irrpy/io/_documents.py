"""What scene files and GUI files have in common: their place, their first lines, and their entries."""

import os
from collections.abc import Callable
from typing import Any

from irrpy.core._errors import SaveError
from irrpy.core._reference import live
from irrpy.io._atomic import check_writable, write_atomically
from irrpy.io._attributes import Attribute
from irrpy.io._codec import decode_int
from irrpy.io._file_system import IFileSystem
from irrpy.io._links import Link, link_to
from irrpy.io._paths import PathLike, as_path
from irrpy.io._plain_data import Data, Invalid, Table, as_list, brief
from irrpy.io._read_file import IReadFile
from irrpy.io._registry import name_of
from irrpy.io._write_file import IWriteFile


def save_document(
    files: IFileSystem, filename: PathLike | IWriteFile, kind: str, write: Callable[[Link], bytes]
) -> None:
    """Store what `write` makes for a file at some place. A file on disk takes it in one step."""
    if isinstance(filename, IWriteFile):
        name = live(filename, IWriteFile, "filename").getFileName()
        data = write(_on_disk(files, name))
        if filename.write(data) < len(data):
            raise SaveError(f"cannot write '{name}': it has no room for the {kind}'s {len(data)} bytes")
    else:
        home = _on_disk(files, as_path(filename, "filename"))
        check_writable(home.path)
        write_atomically(home.path, write(home))


def home_of(files: IFileSystem, file: IReadFile) -> Link:
    """Return the place that the paths in a file start from."""
    name = live(file, IReadFile, "filename").getFileName()
    return link_to(name, file._key) or _on_disk(files, name)


def _on_disk(files: IFileSystem, name: str) -> Link:
    return Link(os.path.abspath(files._on_disk(name or "document")), False)


def as_document(data: Data, kind: str, format: str, version: int, keys: tuple[str, ...]) -> Table:
    """Return what a file holds, after checking its format, its version and its other keys."""
    if not isinstance(data, Table) or data.get("format") != format:
        raise Invalid(f"it is no {kind} file, which would have the line 'format: {format}'", 1)
    if (found := data.read("version", decode_int)) != version:
        cause = f"this irrpy reads version {version} of the format, and the file has version {found}"
        raise Invalid(cause, data.lines["version"])
    data.allow_only(("format", "version", *keys))
    return data


def as_entries(data: Data) -> list[Table]:
    """Accept a list of the entries of objects."""
    for entry in as_list(data):
        if not isinstance(entry, Table):
            raise TypeError(f"each must be a table with a class, not {brief(entry)}")
    return as_list(data)


def claim(spare: list[Any], entry: Table) -> Any:
    """Take the first of a constructor's objects that has an entry's class, so as not to make it twice."""
    for at, each in enumerate(spare):
        if name_of(type(each)) == entry.get("class"):
            return spare.pop(at)
    return None


def mapped(data: Any, change: Callable[[Any], Any]) -> Any:
    """Return a copy of unknown data in which all that is not plain has gone through `change`."""
    if type(data) is list:
        return [mapped(item, change) for item in data]
    if type(data) is dict:
        return {key: mapped(item, change) for key, item in data.items()}
    return data if isinstance(data, str) else change(data)


def checked_for_saving(attribute: Attribute[Any], value: Any) -> Any:
    """Return a value that may have been changed in place, or refuse it if no file could give it."""
    return attribute._checked(_without_freed(value))


def _without_freed(value: Any) -> Any:
    if type(value) in (list, tuple):
        return list(map(_without_freed, value))
    if type(value) is dict:
        return {key: _without_freed(item) for key, item in value.items()}
    return value if getattr(value, "_references", 1) else None
