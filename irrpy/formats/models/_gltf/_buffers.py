"""The bytes that a document refers to: its buffers, their views and its images."""

import base64
from urllib.parse import unquote, unquote_to_bytes

from irrpy.formats.models._gltf._entry import Entry
from irrpy.formats.models._source import Source

# Sparse accessors, flat normals and meshes used by many nodes all unfold to more than the file holds.
BASE_ALLOWANCE = 256 << 20
ALLOWANCE_PER_BYTE = 32


class Buffers:
    """Reads each buffer at its first use, and bounds the memory that is made of them."""

    def __init__(self, document: Entry, binary: memoryview | None, source: Source) -> None:
        self._document, self._binary, self._source = document, binary, source
        self._buffers: dict[str, memoryview] = {}
        self._files: dict[str, bytes] = {}
        self._spent = 0
        self._allowance = BASE_ALLOWANCE + ALLOWANCE_PER_BYTE * len(source.data)

    def spend(self, size: int, cause: Entry) -> None:
        """Account for bytes that are about to be allocated."""
        self._spent += size
        if self._spent > self._allowance:
            limit = f"{self._allowance >> 20:,} MiB, the limit for a file of its size"
            raise cause.error(f"the model would unfold to more than {limit}")

    def view(self, view: Entry) -> memoryview:
        """Return the bytes of a buffer view."""
        buffer = view["buffer"].item_of(self._document["buffers"])
        if buffer.place not in self._buffers:
            self._buffers[buffer.place] = memoryview(self._contents(buffer))
        data, start = self._buffers[buffer.place], view["byteOffset"].whole(0)
        end = start + view["byteLength"].whole()
        if end > len(data):
            raise view["byteLength"].error(f"it ends at byte {end:,}, and {buffer.place} has {len(data):,}")
        return data[start:end]

    def image(self, index: int) -> bytes | str:
        """Return an embedded image's bytes, or the reference to its file."""
        image = Entry(index, "a texture's source").item_of(self._document["images"])
        if image["bufferView"]:
            return bytes(self.view(image["bufferView"].item_of(self._document["bufferViews"])))
        return self._resolved(image["uri"])

    def _contents(self, buffer: Entry) -> bytes | memoryview:
        uri = buffer["uri"]
        if not uri and self._binary is not None:
            return self._binary
        if isinstance(reference := self._resolved(uri), bytes):
            return reference
        if (name := self._source.find(reference)) is None:
            raise uri.error(f"cannot find '{reference}' beside it or in an archive")
        if name not in self._files:
            self._files[name] = self._source.read(name)
            self._allowance += ALLOWANCE_PER_BYTE * len(self._files[name])
        return self._files[name]

    def _resolved(self, entry: Entry) -> bytes | str:
        uri = entry.text()
        if uri[:5].lower() != "data:":
            # Not every exporter escapes a percent sign in a file's name.
            return uri if "%" in uri and self._source.find(uri) else unquote(uri)
        header, _, payload = uri.partition(",")
        try:
            data = unquote_to_bytes(payload)
            return base64.b64decode(data + b"==") if header.lower().endswith(";base64") else data
        except ValueError:
            raise entry.error("its data is not valid base64") from None
