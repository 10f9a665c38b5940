"""Reading binary files with every count and offset checked before anything is allocated."""

from __future__ import annotations

import math
import struct
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from irrpy.core._arrays import Array
from irrpy.formats.models._source import Broken


class Cursor:
    """A place in a stretch of a file. Numbers are little-endian. `what` names a thing for the error."""

    def __init__(self, data: bytes, start: int = 0, end: int | None = None) -> None:
        self._data, self._start, self._end = data, start, len(data) if end is None else end
        self.at = start

    @property
    def left(self) -> int:
        return self._end - self.at

    def error(self, cause: str) -> Broken:
        return Broken(cause, f"byte {self.at}")

    def seek(self, offset: int, what: str) -> Cursor:
        """Return a cursor at an offset from the start of this stretch, which ends where it does."""
        if not 0 <= offset <= self._end - self._start:
            raise self.error(f"the offset of {what}, {offset}, is not within {self._end - self._start} bytes")
        return Cursor(self._data, self._start + offset, self._end)

    def part(self, size: int, what: str) -> Cursor:
        """Step over some bytes, and return a cursor of only those."""
        return Cursor(self._data, self._take(size, what), self.at)

    def fields(self, format: str, what: str) -> tuple[Any, ...]:
        """Read what `struct` calls `format`."""
        return struct.unpack_from("<" + format, self._data, self._take(struct.calcsize("<" + format), what))

    def array(self, dtype: DTypeLike, shape: tuple[int, ...], what: str) -> Array:
        """Read a view, which cannot be written to."""
        if min(shape) < 0:
            raise self.error(f"the count of {what} is negative: {min(shape)}")
        count = math.prod(shape)
        start = self._take(count * np.dtype(dtype).itemsize, what)
        return np.frombuffer(self._data, dtype, count, start).reshape(shape)

    def text(self, what: str) -> str:
        """Read up to a NUL, and step over that."""
        end = self._data.find(0, self.at, self._end)
        if end < 0:
            raise self.error(f"{what} has no end")
        return name_of(self._data[self._take(end + 1 - self.at, what) : end])

    def _take(self, size: int, what: str) -> int:
        if not 0 <= size <= self.left:
            raise self.error(f"{what} would take {size} bytes, and {self.left} are left")
        self.at += size
        return self.at - size


def name_of(raw: bytes) -> str:
    """Return a name from a field of fixed size, without whatever follows its NUL."""
    raw = raw.partition(b"\0")[0]
    try:
        return raw.decode()
    except UnicodeDecodeError:
        return raw.decode("latin-1")
