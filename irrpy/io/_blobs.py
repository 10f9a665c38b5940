"""Arrays inside a text file: their bytes, deflated, in base64."""

import base64
import binascii
import zlib
from typing import Any

import numpy as np

from irrpy.core._arrays import Array
from irrpy.io._plain_data import Data, Lines, as_scalar

MAX_EMBEDDED_BYTES = 256 << 20


class Blobs:
    """The arrays of one file, which together stay within a limit."""

    def __init__(self) -> None:
        self._room = MAX_EMBEDDED_BYTES

    def encode(self, array: Array) -> Data:
        self._take(array.nbytes)
        return Lines(base64.b64encode(zlib.compress(array.tobytes())).decode())

    def decode(self, data: Data, dtype: Any, count: int) -> Array:
        """Return a new flat array of `count` items. No more than those is ever inflated."""
        if count < 0:
            raise ValueError(f"a count cannot be negative, and it is {count}")
        size, inflater = count * np.dtype(dtype).itemsize, zlib.decompressobj()
        self._take(size)
        try:
            raw = inflater.decompress(base64.b64decode(as_scalar(data)), size + 1)
        except (binascii.Error, zlib.error) as error:
            raise ValueError(f"the embedded data is damaged: {error}") from None
        if len(raw) != size or not inflater.eof:
            raise ValueError(f"the embedded data does not have the {size} bytes that its size calls for")
        return np.frombuffer(raw, dtype).copy()

    def _take(self, size: int) -> None:
        self._room -= size
        if self._room < 0:
            raise ValueError(f"the embedded data is past the limit of {MAX_EMBEDDED_BYTES >> 20} MiB")
