"""Small B3D and 3DS files, built chunk by chunk."""

import struct

import numpy as np

# Clockwise from -Z, with no symmetry.
TRIANGLE = [(0, 0, 0), (0, 2, 0), (1, 0, 0)]


def floats(*values):
    return np.asarray(values, "<f4").tobytes()


def ints(*values):
    return np.asarray(values, "<i4").tobytes()


def name(text):
    return text.encode() + b"\0"


def b3d_chunk(tag, *contents):
    return tag.encode() + ints(sum(map(len, contents))) + b"".join(contents)


def b3d_file(*contents):
    return b3d_chunk("BB3D", ints(1), *contents)


def b3d_node(text, *contents, position=(0, 0, 0), scale=(1, 1, 1), rotation=(1, 0, 0, 0)):
    return b3d_chunk("NODE", name(text), floats(*position, *scale, *rotation), *contents)


def b3d_texture(file, flags=1, blend=2, scale=(1, 1)):
    return name(file) + ints(flags, blend) + floats(0, 0, *scale, 0)


def b3d_brushes(color=(1, 1, 1, 1), shininess=0, blend=1, effects=0, textures=()):
    return b3d_chunk(
        "BRUS", ints(len(textures)), name("brush"), floats(*color, shininess), ints(blend, effects, *textures)
    )


def b3d_mesh(brush=-1, color=(), triangle=(0, 1, 2), mesh_brush=-1):
    """The triangle, whose two sets of texture coordinates are (x, y) + 0.25 and (y, x)."""
    rows = [floats(x, y, z, *color, x + 0.25, y + 0.25, y, x) for x, y, z in TRIANGLE]
    vertices = b3d_chunk("VRTS", ints(2 if color else 0, 2, 2), *rows)
    return b3d_chunk("MESH", ints(mesh_brush), vertices, b3d_chunk("TRIS", ints(brush, *triangle)))


def shorts(*values):
    return np.asarray(values, "<u2").tobytes()


def chunk_3ds(tag, *contents):
    return struct.pack("<HI", tag, 6 + sum(map(len, contents))) + b"".join(contents)


def file_3ds(*contents):
    return chunk_3ds(0x4D4D, chunk_3ds(2, ints(3)), chunk_3ds(0x3D3D, *contents))


def material_3ds(text, *contents):
    return chunk_3ds(0xAFFF, chunk_3ds(0xA000, name(text)), *contents)


def percentage_3ds(tag, value):
    return chunk_3ds(tag, chunk_3ds(0x30, shorts(value)))


def map_3ds(tag, file, *contents):
    return chunk_3ds(tag, chunk_3ds(0x30, shorts(100)), chunk_3ds(0xA300, name(file)), *contents)


def object_3ds(points=TRIANGLE, faces=((0, 1, 2),), of_faces=(), of_mesh=()):
    """An object whose texture coordinates are (x, y) + 0.25."""
    mesh = chunk_3ds(
        0x4100,
        chunk_3ds(0x4110, shorts(len(points)), floats(*points)),
        chunk_3ds(0x4140, shorts(len(points)), floats(*[(x + 0.25, y + 0.25) for x, y, _ in points])),
        *of_mesh,
        chunk_3ds(0x4120, shorts(len(faces)), shorts(*[(*face, 7) for face in faces]), *of_faces),
    )
    return chunk_3ds(0x4000, name("thing"), mesh)


def group_3ds(material, *faces):
    return chunk_3ds(0x4130, name(material), shorts(len(faces), *faces))
