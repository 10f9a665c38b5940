"""A file open for writing: on disk, where it appears whole or not at all, or in memory."""

import logging
import sys
import weakref
from typing import Self

from irrpy.core._coerce import as_int
from irrpy.core._errors import SaveError
from irrpy.core._reference import IReferenceCounted, Uncopyable
from irrpy.io._atomic import check_writable, write_atomically

_log = logging.getLogger("irrpy")


class IWriteFile(Uncopyable, IReferenceCounted):
    """A file open for writing, made by `IFileSystem`.

    A file on disk takes its new contents in one step, at the last `drop()`. A `with` block drops it
    at its end, and leaves the old contents if the block raised. A file that is never dropped is
    saved once it is unreachable or the program ends, unless an uncaught exception ended it.
    """

    def __init__(self, name: str, contents: bytearray | memoryview) -> None:
        self._name = name
        self._contents = contents
        self._position = 0
        self._pending_save: weakref.finalize[..., IWriteFile] | None = None

    @staticmethod
    def _on_disk(path: str, append: bool) -> "IWriteFile":
        check_writable(path)
        contents = bytearray(_old_contents(path) if append else b"")
        file = IWriteFile(path, contents)
        file._position = len(contents)
        file._pending_save = weakref.finalize(file, _save_forgotten, path, contents, _last_crash())
        return file

    def write(self, buffer: bytes | bytearray | memoryview, sizeToWrite: int | None = None) -> int:
        """Write `buffer`, or its first `sizeToWrite` bytes. Return how many bytes found room."""
        data = first_bytes(buffer, sizeToWrite, "buffer", "sizeToWrite")
        if isinstance(self._contents, memoryview):
            data = data[: len(self._contents) - self._position]
        self._contents[self._position : self._position + len(data)] = data
        self._position += len(data)
        return len(data)

    def seek(self, finalPos: int, relativeMovement: bool = False) -> bool:
        """Move to a position. Return False, and stay, if it lies outside the file."""
        position = as_int(finalPos, "finalPos") + (self._position if relativeMovement else 0)
        if not 0 <= position <= len(self._contents):
            return False
        self._position = position
        return True

    def getPos(self) -> int:
        """Return the position of the next byte to be written."""
        return self._position

    def getFileName(self) -> str:
        """Return the name of the file: on disk, its absolute path."""
        return self._name

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        if kind and self._pending_save:
            self._pending_save.detach()
        if self._references:
            self.drop()

    def __repr__(self) -> str:
        return f"<IWriteFile {self._name!r}>"

    def _free(self) -> None:
        contents, self._contents = self._contents, bytearray()
        if self._pending_save and self._pending_save.detach():
            write_atomically(self._name, contents)


def first_bytes(
    buffer: bytes | bytearray | memoryview, size: int | None, buffer_name: str, size_name: str
) -> memoryview:
    """Return a view of the first `size` bytes of any buffer, or of all of them."""
    try:
        view = memoryview(buffer)
    except TypeError:
        raise TypeError(f"{buffer_name} must be bytes or a buffer, not {type(buffer).__name__}") from None
    view = view.cast("B") if view.c_contiguous and view.nbytes else memoryview(view.tobytes())
    size = len(view) if size is None else as_int(size, size_name)
    if not 0 <= size <= len(view):
        raise ValueError(f"{size_name} must be from 0 to {len(view)}, the size of {buffer_name}, not {size}")
    return view[:size]


def _old_contents(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except FileNotFoundError:
        return b""
    except OSError as error:
        raise SaveError(f"cannot append to '{path}': {error.strerror}") from error


def _last_crash() -> BaseException | None:
    """Return the latest uncaught exception. At a prompt there is none: the program lives on."""
    return None if hasattr(sys, "ps1") else getattr(sys, "last_value", None)


def _save_forgotten(path: str, contents: bytearray, earlier_crash: BaseException | None) -> None:
    if _last_crash() not in (None, earlier_crash):
        _log.warning("'%s' was left as it was: the program failed before it dropped the file", path)
        return
    try:
        write_atomically(path, contents)
    except SaveError as error:
        _log.error("%s", error)
