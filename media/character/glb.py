"""The container of a binary glTF file."""

import json
import struct


class Glb:
    """Gathers the binary chunk, and the views and accessors into it."""

    def __init__(self):
        self.data, self.views, self.accessors = bytearray(), [], []

    def view(self, data, **more):
        """Append bytes, and return the index of their view."""
        self.views.append({"buffer": 0, "byteOffset": len(self.data), "byteLength": len(data), **more})
        self.data += data + bytes(-len(data) % 4)
        return len(self.views) - 1

    def accessor(self, array, target=None, bounded=False, normalized=False):
        """Append an array, and return the index of its accessor."""
        rows = array.reshape(len(array), -1)
        self.accessors.append(
            {
                "bufferView": self.view(rows.tobytes(), **({"target": target} if target else {})),
                "componentType": {"B": 5121, "h": 5122, "H": 5123, "f": 5126}[array.dtype.char],
                "count": len(rows),
                "type": {1: "SCALAR", 16: "MAT4"}.get(rows.shape[1], f"VEC{rows.shape[1]}"),
            }
            | ({"min": rows.min(axis=0).tolist(), "max": rows.max(axis=0).tolist()} if bounded else {})
            | ({"normalized": True} if normalized else {})
        )
        return len(self.accessors) - 1

    def attributes(self, arrays):
        """Append arrays that have a row for each vertex."""
        return {
            name: self.accessor(a, 34962, name == "POSITION", name in ("TEXCOORD_0", "WEIGHTS_0"))
            for name, a in arrays.items()
        }

    def primitive(self, attributes, indices, material):
        """Return the JSON of triangles with one material."""
        indices = self.accessor(indices.astype("u2"), 34963)
        return {"attributes": self.attributes(attributes), "indices": indices, "material": material}

    def packed(self, document):
        """Return the whole file."""
        arrays = {"accessors": self.accessors, "bufferViews": self.views}
        text = json.dumps(document | arrays | {"buffers": [{"byteLength": len(self.data)}]}, separators=",:")
        text = (text + " " * (-len(text) % 4)).encode()
        header = struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(self.data), len(text), b"JSON")
        return header + text + struct.pack("<I4s", len(self.data), b"BIN\0") + self.data
