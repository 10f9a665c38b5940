"""A document that is being written, with its binary chunk."""

import base64
import hashlib
import json
import struct
from typing import Any

import numpy as np

from irrpy._version import VERSION
from irrpy.core._arrays import Array
from irrpy.formats.models._gltf._vocabulary import BINARY_CHUNK, COMPONENT_TYPES, JSON_CHUNK, MAGIC, SHAPES

VERTICES, INDICES = 34962, 34963  # What a buffer view is for.

Json = dict[str, Any]

_CODES = {np.dtype(name): code for code, name in COMPONENT_TYPES.items()}
_TYPES = {columns * rows: name for name, (columns, rows) in SHAPES.items() if name != "MAT2"}


class Output:
    """Equal bytes are stored once. glTF allows no empty array, so each is made by its first item."""

    def __init__(self) -> None:
        self.document: Json = {"asset": {"version": "2.0", "generator": f"irrpy {VERSION}"}}
        self._data = bytearray()
        self._shared: dict[object, int] = {}

    def add(self, array: str, item: Json) -> int:
        """Append to an array of the document, and return the item's index."""
        self.document.setdefault(array, []).append(item)
        return len(self.document[array]) - 1

    def share(self, array: str, item: Json) -> int:
        """Do as `add`, unless an equal item is there."""
        if (key := (array, json.dumps(item))) not in self._shared:
            self._shared[key] = self.add(array, item)
        return self._shared[key]

    def view(self, data: bytes, target: int | None = None, layout: object = None) -> int:
        """Return the index of a view of bytes. Accessors of two layouts cannot share one."""
        if (key := (hashlib.blake2b(data).digest(), target, layout)) not in self._shared:
            view = {"buffer": 0, "byteOffset": len(self._data), "byteLength": len(data)}
            self._data += data + bytes(-len(data) % 4)
            self._shared[key] = self.add("bufferViews", view | ({"target": target} if target else {}))
        return self._shared[key]

    def accessor(
        self, values: Array, target: int | None = None, *, bounded: bool = False, **more: bool
    ) -> int:
        rows = values.reshape(len(values), -1)
        if rows.dtype.kind == "f":
            rows = rows.astype("<f4")
            if not np.isfinite(rows).all():
                raise ValueError("the mesh holds a number that is not finite, which glTF does not allow")
        accessor = {
            "bufferView": self.view(rows.tobytes(), target, (rows.dtype, rows.shape, bounded, *more)),
            "componentType": _CODES[rows.dtype],
            "count": len(rows),
            "type": _TYPES[rows.shape[1]],
        }
        bounds = {"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()} if bounded else {}
        return self.share("accessors", accessor | bounds | more)

    def as_glb(self) -> bytes:
        text = self._text({})
        chunks = [(JSON_CHUNK, text + b" " * (-len(text) % 4)), (BINARY_CHUNK, bytes(self._data))]
        body = b"".join(struct.pack("<I4s", len(data), kind) + data for kind, data in chunks if data)
        return struct.pack("<4sII", MAGIC, 2, 12 + len(body)) + body

    def as_gltf(self) -> bytes:
        return self._text(
            {"uri": "data:application/octet-stream;base64," + base64.b64encode(self._data).decode()}
        )

    def _text(self, buffer: Json) -> bytes:
        buffers = {"buffers": [{"byteLength": len(self._data), **buffer}]} if self._data else {}
        return json.dumps(self.document | buffers, separators=(",", ":"), allow_nan=False).encode()
