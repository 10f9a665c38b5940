"""The records of an IBSP version 46 file. Coordinates are Quake's: right-handed, with Z up."""

import enum

import numpy as np

MAGIC, VERSION = b"IBSP", 46
LIGHTMAP_SIZE = 128
SURFACE_NO_DRAW = 0x80  # in a shader entry's `surface_flags`


class FaceKind(enum.IntEnum):
    UNUSED = 0
    POLYGON = 1
    PATCH = 2
    TRIANGLES = 3
    FLARE = 4


BYTE = np.dtype("u1")
INDEX = np.dtype("<i4")
SPAN = np.dtype([("first", "<i4"), ("count", "<i4")])

SHADER = np.dtype([("name", "S64"), ("surface_flags", "<u4"), ("contents", "<u4")])
PLANE = np.dtype([("normal", "<f4", 3), ("distance", "<f4")])
# A negative child c is the leaf ~c.
NODE = np.dtype([("plane", "<i4"), ("children", "<i4", 2), ("box", "<i4", (2, 3))])
LEAF = np.dtype(
    [
        ("cluster", "<i4"),  # negative inside solid matter
        ("area", "<i4"),
        ("box", "<i4", (2, 3)),
        ("leaf_faces", SPAN),
        ("leaf_brushes", SPAN),
    ]
)
MODEL = np.dtype([("box", "<f4", (2, 3)), ("faces", SPAN), ("brushes", SPAN)])
BRUSH = np.dtype([("sides", SPAN), ("shader", "<i4")])
BRUSH_SIDE = np.dtype([("plane", "<i4"), ("shader", "<i4")])
VERTEX = np.dtype(
    [
        ("position", "<f4", 3),
        ("uv", "<f4", 2),
        ("lightmap_uv", "<f4", 2),
        ("normal", "<f4", 3),
        ("rgba", "u1", 4),
    ]
)
FOG = np.dtype([("name", "S64"), ("brush", "<i4"), ("visible_side", "<i4")])
FACE = np.dtype(
    [
        ("shader", "<i4"),
        ("fog", "<i4"),  # negative for none
        ("kind", "<i4"),
        ("vertices", SPAN),
        ("indices", SPAN),  # They count from the face's first vertex, and wind clockwise.
        ("lightmap", "<i4"),  # negative for none
        ("lightmap_rect", "<i4", 4),
        ("origin", "<f4", 3),
        ("lightmap_axes", "<f4", (2, 3)),
        ("normal", "<f4", 3),
        ("patch_size", "<i4", 2),  # columns and rows of control points
    ]
)
LIGHTMAP = np.dtype(("u1", (LIGHTMAP_SIZE, LIGHTMAP_SIZE, 3)))
LIGHT_CELL = np.dtype([("ambient", "u1", 3), ("directed", "u1", 3), ("direction", "u1", 2)])

# In the order of the file's directory.
LUMPS = {
    "entities": BYTE,
    "shaders": SHADER,
    "planes": PLANE,
    "nodes": NODE,
    "leaves": LEAF,
    "leaf_faces": INDEX,
    "leaf_brushes": INDEX,
    "models": MODEL,
    "brushes": BRUSH,
    "brush_sides": BRUSH_SIDE,
    "vertices": VERTEX,
    "indices": INDEX,
    "fogs": FOG,
    "faces": FACE,
    "lightmaps": LIGHTMAP,
    "light_grid": LIGHT_CELL,
    "visibility": BYTE,
}
