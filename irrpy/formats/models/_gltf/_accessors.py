"""Accessors as arrays."""

import numpy as np

from irrpy.core._arrays import Array, Floats
from irrpy.formats.models._gltf._buffers import Buffers
from irrpy.formats.models._gltf._entry import Entry
from irrpy.formats.models._gltf._vocabulary import COMPONENT_TYPES, SHAPES

_INDEX_TYPES = {code: name for code, name in COMPONENT_TYPES.items() if "u" in name}


class Accessors:
    """Gives arrays of (count, width), which are shared and must not be written to.

    `reference` is the index of an accessor, `types` those that it may have, and `count` the one it must have.
    """

    def __init__(self, document: Entry, buffers: Buffers) -> None:
        self._document, self._buffers = document, buffers
        self._decoded: dict[str, Array] = {}
        self.spend = buffers.spend

    def floats(self, reference: Entry, *types: str, count: int | None = None) -> Floats:
        return self._read(reference, types, count).astype(np.float32, copy=False)

    def indices(self, reference: Entry, type: str, count: int | None = None) -> Array:
        values = self._read(reference, (type,), count)
        if values.dtype.kind != "u":
            raise reference.error(f"accessors[{reference.value}] must hold unsigned integers")
        return values

    def _read(self, reference: Entry, types: tuple[str, ...], count: int | None) -> Array:
        accessor = reference.item_of(self._document["accessors"])
        if (type := accessor["type"].text()) not in types:
            raise reference.error(f"{accessor.place} must be {' or '.join(types)}, and it is {type!r:.20}")
        if accessor.place not in self._decoded:
            self._decoded[accessor.place] = self._decode(accessor)
        values = self._decoded[accessor.place]
        if count is not None and len(values) != count:
            raise accessor["count"].error(f"it is {len(values):,}, and {reference.place} needs {count:,}")
        self.spend(4 * values.size, reference)
        return values

    def _decode(self, accessor: Entry) -> Array:
        dtype, shape = (
            np.dtype(accessor["componentType"].choice(COMPONENT_TYPES)),
            accessor["type"].choice(SHAPES),
        )
        if accessor["bufferView"]:
            values = self._stored(accessor, accessor["count"], dtype, shape)
        else:
            count, width = accessor["count"].whole(), shape[0] * shape[1]
            self.spend(4 * count * width, accessor["count"])
            values = np.zeros((count, width), dtype)
        if sparse := accessor["sparse"]:
            index_type = np.dtype(sparse["indices"]["componentType"].choice(_INDEX_TYPES))
            rows = self._stored(sparse["indices"], sparse["count"], index_type, SHAPES["SCALAR"]).ravel()
            if len(rows) and rows.max() >= len(values):
                raise sparse["indices"].error(f"one is {rows.max()}, and there are {len(values)} elements")
            values = values.copy()
            values[rows] = self._stored(sparse["values"], sparse["count"], dtype, shape)
        if dtype.kind == "f":
            if not np.isfinite(values).all():
                raise accessor.error(
                    f"element {np.isfinite(values).all(axis=1).argmin()} is not a finite number"
                )
        elif accessor["normalized"].flag():
            return np.maximum(values.astype(np.float32) / np.iinfo(dtype).max, -1)
        return values

    def _stored(
        self, holder: Entry, counted: Entry, dtype: np.dtype[np.generic], shape: tuple[int, int]
    ) -> Array:
        view = holder["bufferView"].item_of(self._document["bufferViews"])
        data, start, count = self._buffers.view(view), holder["byteOffset"].whole(0), counted.whole()
        columns, rows = shape
        column = rows * dtype.itemsize
        padded = column if columns == 1 else column + -column % 4  # A matrix's columns start on 4 bytes.
        stride = view["byteStride"].whole(0) or columns * padded
        if not columns * padded <= stride <= 0xFFFF:
            raise view["byteStride"].error(f"it is {stride}, for elements of {columns * padded} bytes")
        if not count:
            return np.zeros((0, columns * rows), dtype)
        end = start + (count - 1) * stride + (columns - 1) * padded + column
        if end > len(data):
            raise counted.error(f"{count:,} elements end at byte {end:,}, and {view.place} has {len(data):,}")
        strides = (stride, padded, dtype.itemsize)
        return np.ndarray((count, *shape), dtype, data, start, strides).reshape(count, -1)
