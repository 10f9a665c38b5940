"""From a file's bytes to its JSON and its binary chunk, if it is glTF that can be read."""

import json
import re
from collections.abc import Collection

from irrpy.formats.models._cursor import Cursor
from irrpy.formats.models._gltf._entry import Entry
from irrpy.formats.models._gltf._vocabulary import BINARY_CHUNK, JSON_CHUNK, MAGIC
from irrpy.formats.models._source import Broken
from irrpy.io._text import decode_text

_ADVICE = {
    "KHR_draco_mesh_compression": "Export it without Draco compression",
    "EXT_meshopt_compression": "Export it without meshopt compression",
    "KHR_meshopt_compression": "Export it without meshopt compression",
    "KHR_texture_basisu": "Export it with PNG or JPEG textures",
    "EXT_texture_avif": "Export it with PNG or JPEG textures",
    "EXT_mesh_gpu_instancing": "Export it without GPU instances",
}


def unpack(data: bytes) -> tuple[Entry, memoryview | None]:
    """Return the document of a .gltf or a .glb, and the binary chunk if there is one."""
    text, binary = _chunks(data) if data.startswith(MAGIC) else (data, None)
    try:
        document = Entry(json.loads(decode_text(text).rstrip("\0 "), strict=False))
    except json.JSONDecodeError as error:
        raise Broken(f"it is not JSON: {error.msg}", f"line {error.lineno}, column {error.colno}") from None
    except RecursionError:
        raise Broken("its JSON is nested too deeply") from None
    if not isinstance(document.value, dict):
        raise Broken("it is not glTF: its JSON must be an object")
    version = document["asset"]["version"]
    if not version and isinstance(document["meshes"].value, dict):
        raise _other_version("1.0")
    if not re.match(
        r"2(\.|$)", str(version.value) if isinstance(version.value, int | float) else version.text()
    ):
        raise _other_version(f"{float(version.value):.1f}" if version.value in (1, "1") else version.value)
    return document, binary


def check_extensions(document: Entry, supported: Collection[str]) -> None:
    """Refuse a file that cannot be shown without an extension that is not supported."""
    for entry in document["extensionsRequired"].each():
        if (name := entry.text()) not in supported:
            advice = _ADVICE.get(name, "Export it without that extension")
            raise entry.error(f"it requires the extension {name}, which is not supported. {advice}")


def _chunks(data: bytes) -> tuple[bytes, memoryview | None]:
    header = Cursor(data)
    _, version, length = header.fields("4sII", "the header")
    if version != 2:
        raise _other_version(f"{version}.0")
    if length > len(data):
        raise Broken(f"it is cut short: it should have {length:,} bytes, and it has {len(data):,}", "byte 8")
    cursor, chunks = Cursor(data, header.at, length), dict[bytes, memoryview]()
    while cursor.left >= 8 and len(chunks) < 2:  # Any chunks of extensions come after these two.
        size, kind = cursor.fields("I4s", "a chunk's header")
        if kind in chunks:
            break
        chunks[kind] = memoryview(data)[cursor.part(size, "a chunk").at : cursor.at]
    if JSON_CHUNK not in chunks:
        raise Broken("it has no JSON chunk", "byte 12")
    return bytes(chunks[JSON_CHUNK]), chunks.get(BINARY_CHUNK)


def _other_version(version: object) -> Broken:
    return Broken(
        f"it is glTF {version!s:.20}, and only glTF 2 can be read. Export or convert it as glTF 2.0"
    )
