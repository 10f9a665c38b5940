"""A BSP file as arrays."""

import struct
from dataclasses import dataclass

import numpy as np

from irrpy.core._arrays import Array, Bytes, Ints, Records
from irrpy.core._errors import LoadError
from irrpy.quake3._lumps import LUMPS, MAGIC, VERSION
from irrpy.quake3._text import decode_field
from irrpy.quake3._validation import BadLevel, validate

_HEADER = struct.Struct(f"<4si{2 * len(LUMPS)}i")


@dataclass(frozen=True, eq=False)
class BSP:
    """The lumps of a level, read-only and laid out as `_lumps` says.

    Every index and span is in range, the nodes form a tree, and every number in a vertex is finite.
    """

    entities: str
    shaders: Records
    planes: Records
    nodes: Records
    leaves: Records
    leaf_faces: Ints
    leaf_brushes: Ints
    models: Records  # The first is the world; entities refer to the others.
    brushes: Records
    brush_sides: Records
    vertices: Records
    indices: Ints
    fogs: Records
    faces: Records
    lightmaps: Bytes  # (count, 128, 128, RGB)
    light_grid: Records
    visibility: Bytes  # For each cluster, a bit for each that it may see. No rows if it was not computed.

    def shader_name(self, index: int) -> str:
        """Return the name in a shader entry. Several entries may have one name."""
        return decode_field(self.shaders["name"][index])

    def faces_of(self, model: int) -> Array:
        """Return the numbers of a model's faces."""
        first, count = self.models["faces"][model].item()
        return np.arange(first, first + count)


def read_bsp(data: bytes, name: str) -> BSP:
    """Return the level in a file's bytes, or raise LoadError."""
    try:
        lumps = _split(data)
        entities = decode_field(lumps.pop("entities").tobytes())
        lumps["visibility"] = _visibility_rows(lumps["visibility"])
        lumps["vertices"] = _mended_vertices(lumps["vertices"])
        lumps["faces"] = _mended_faces(lumps["faces"], len(lumps["lightmaps"]), len(lumps["fogs"]))
        bsp = BSP(entities, **lumps)
        validate(bsp)
    except BadLevel as cause:
        raise LoadError(f"cannot load the Quake III level '{name}': {cause}") from None
    return bsp


def _split(data: bytes) -> dict[str, Array]:
    if not data:
        raise BadLevel("the file is empty")
    if not MAGIC.startswith(data[:4]):
        raise BadLevel(f"it begins with {data[:4]!r}, and a level begins with {MAGIC!r}")
    if len(data) < _HEADER.size:
        raise BadLevel(f"the file is truncated: it ends within its header, after {len(data)} bytes")
    _, version, *directory = _HEADER.unpack_from(data)
    if version != VERSION:
        raise BadLevel(f"it is BSP version {version}, and only version {VERSION} can be read")
    lumps = {}
    for (name, record), start, size in zip(LUMPS.items(), directory[::2], directory[1::2], strict=True):
        lump = f"its {name.replace('_', ' ')} lump"
        if size and not 0 <= start <= start + size <= len(data):
            raise BadLevel(
                f"{lump} takes bytes {start} to {start + size} of {len(data)}: "
                "the file is truncated or damaged"
            )
        if size % record.itemsize:
            raise BadLevel(f"{lump} has {size} bytes, which is no multiple of a record's {record.itemsize}")
        lumps[name] = np.frombuffer(data, record, size // record.itemsize, start if size else 0)
    return lumps


def _visibility_rows(lump: Bytes) -> Bytes:
    if not len(lump):
        return lump.reshape(0, 0)
    if len(lump) < 8:
        raise BadLevel("its visibility lump ends within its header")
    clusters, row_size = struct.unpack("<2i", lump[:8].tobytes())  # Rows are padded.
    if not 0 <= clusters <= 8 * row_size or 8 + clusters * row_size > len(lump):
        raise BadLevel(
            f"its visibility lump of {len(lump)} bytes cannot hold {clusters} clusters in rows of {row_size}"
        )
    return lump[8 : 8 + clusters * row_size].reshape(clusters, row_size)


def _mended_vertices(stored: Records) -> Records:
    """Zero the NaNs that compilers leave in what a face does not use."""
    vertices = stored.copy()
    for field in ("uv", "lightmap_uv", "normal"):
        values = vertices[field]
        values[~np.isfinite(values)] = 0
    vertices.flags.writeable = False
    return vertices


def _mended_faces(stored: Records, lightmap_count: int, fog_count: int) -> Records:
    """Clear references to lightmaps that are kept outside the file, and the fog 0 of flares without fog."""
    faces = stored.copy()
    if not lightmap_count:
        faces["lightmap"] = -1
    if not fog_count:
        faces["fog"][faces["fog"] == 0] = -1
    faces.flags.writeable = False
    return faces
