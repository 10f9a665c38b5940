"""3DS's chunks: a tag, a size, and data that may end in more chunks."""

import enum
from collections.abc import Iterator

from irrpy.formats.models._cursor import Cursor

_HEADER_BYTES = 6


class Tag(enum.IntEnum):
    """The chunks that are read."""

    FLOAT_COLOR = 0x0010
    BYTE_COLOR = 0x0011
    LINEAR_BYTE_COLOR = 0x0012
    LINEAR_FLOAT_COLOR = 0x0013
    WHOLE_PERCENTAGE = 0x0030
    FLOAT_PERCENTAGE = 0x0031
    EDITOR = 0x3D3D
    OBJECT = 0x4000
    MESH = 0x4100
    POINTS = 0x4110
    FACES = 0x4120
    MATERIAL_GROUP = 0x4130
    COORDINATES = 0x4140
    MAIN = 0x4D4D
    NAME = 0xA000
    AMBIENT = 0xA010
    DIFFUSE = 0xA020
    SPECULAR = 0xA030
    SHININESS = 0xA040
    TRANSPARENCY = 0xA050
    TWO_SIDED = 0xA081
    WIRE = 0xA085
    SHADING = 0xA100
    TEXTURE_MAP = 0xA200
    OPACITY_MAP = 0xA210
    REFLECTION_MAP = 0xA220
    BUMP_MAP = 0xA230
    MAP_FILE = 0xA300
    MATERIAL = 0xAFFF


def chunks(within: Cursor) -> Iterator[tuple[int, Cursor]]:
    """Yield the tag and the content of each chunk in what is left."""
    while within.left >= _HEADER_BYTES:
        tag, size = within.fields("HI", "a chunk's header")
        yield tag, within.part(size - _HEADER_BYTES, f"the chunk {tag:#06x}")
