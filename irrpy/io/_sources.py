"""Runs of bytes that are read by slicing, so that their readers share no position."""

import os
import threading
import weakref
from typing import Protocol

from irrpy.core._errors import LoadError


class Source(Protocol):
    """What `bytes` can do as well: tell its length, and give a slice."""

    def __len__(self) -> int: ...
    def __getitem__(self, span: slice, /) -> bytes: ...


class DiskSource:
    """A file on disk. It stays open for as long as anything refers to it."""

    def __init__(self, path: str) -> None:
        try:
            self._file = open(path, "rb")  # noqa: SIM115
        except OSError as error:
            raise LoadError(f"cannot open '{path}': {error.strerror}") from error
        weakref.finalize(self, self._file.close)
        self._path = path
        self._size = os.fstat(self._file.fileno()).st_size
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, span: slice, /) -> bytes:
        start, stop, _ = span.indices(self._size)
        try:
            with self._lock:
                self._file.seek(start)
                return self._file.read(max(stop - start, 0))
        except OSError as error:
            raise LoadError(f"cannot read '{self._path}': {error.strerror}") from error


class Window:
    """A part of another source, cut off where that one ends."""

    def __init__(self, source: Source, start: int, size: int) -> None:
        self._source = source
        self._start = start
        self._size = max(min(size, len(source) - start), 0)

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, span: slice, /) -> bytes:
        start, stop, _ = span.indices(self._size)
        return self._source[self._start + start : self._start + stop]
