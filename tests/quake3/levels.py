"""Writing small Quake III levels and archives. Everything here is in Quake's axes, with Z up."""

import io
import struct
import zipfile

import numpy as np
from PIL import Image

PLANAR, PATCH, SOUP, FLARE = 1, 2, 3, 4
NO_DRAW = 0x80
LUMPS = [
    "entities",
    "shaders",
    "planes",
    "nodes",
    "leaves",
    "leaf faces",
    "leaf brushes",
    "models",
    "brushes",
    "brush sides",
    "vertices",
    "indices",
    "fogs",
    "faces",
    "lightmaps",
    "light grid",
    "visibility",
]


def ints(*values):
    return struct.pack(f"<{len(values)}i", *values)


def vertex(position, uv=(0, 0), lightmap_uv=(0.5, 0.5), normal=(0, -1, 0), rgba=(255, 255, 255, 255)):
    return struct.pack("<10f4B", *position, *uv, *lightmap_uv, *normal, *rgba)


class Level:
    """A level of one node, one leaf and one brush, to which faces are added."""

    def __init__(self, entities='{\n"classname" "worldspawn"\n}\n'):
        self.entities = entities
        self.shaders, self.vertices, self.indices, self.faces = [], [], [], []
        self.lightmaps, self.fogs = [], []
        self.world_faces = None

    def shader(self, name, flags=0):
        entry = struct.pack("<64s2i", name.encode("latin-1"), flags, 1)
        if entry not in self.shaders:
            self.shaders.append(entry)
        return self.shaders.index(entry)

    def lightmap(self, rgb):
        self.lightmaps.append(np.full((128, 128, 3), rgb, np.uint8).tobytes())
        return len(self.lightmaps) - 1

    def fog(self, name):
        self.fogs.append(struct.pack("<64s2i", name.encode(), 0, -1))
        return len(self.fogs) - 1

    def face(self, name, kind, vertices, indices=(), size=(0, 0), lightmap=-1, fog=-1, flags=0):
        ranges = len(self.vertices), len(vertices), len(self.indices), len(indices)
        self.faces.append(ints(self.shader(name, flags), fog, kind, *ranges, lightmap, *[0] * 16, *size))
        self.vertices += vertices
        self.indices += indices

    def wall(self, name, x=0, y=20, half=10, kind=PLANAR, lightmap=-1, fog=-1, flags=0, **fields):
        """Add a square that faces -Y, with the whole of its image upright on it."""
        corners = [(0, 0), (1, 0), (1, 1), (0, 1)]
        vertices = [
            vertex((x + (2 * u - 1) * half, y, (1 - 2 * v) * half), **{"uv": (u, v), **fields})
            for u, v in corners
        ]
        self.face(name, kind, vertices, [0, 1, 2, 0, 2, 3], lightmap=lightmap, fog=fog, flags=flags)

    def patch(self, name, points, lightmap=-1, flags=0):
        """Add a patch from rows of control points."""
        height, width = np.shape(points)[:2]
        vertices = [
            vertex(point, (column / (width - 1), row / (height - 1)), rgba=(10 * column % 256, 0, 0, 255))
            for row, line in enumerate(points)
            for column, point in enumerate(line)
        ]
        self.face(name, PATCH, vertices, size=(width, height), lightmap=lightmap, flags=flags)

    def begin_sub_model(self):
        self.world_faces = len(self.faces)

    def lumps(self):
        count = len(self.faces)
        world = count if self.world_faces is None else self.world_faces
        box = (-999,) * 3 + (999,) * 3
        spans = [(0, world)] + [(world, count - world)] * (world < count)
        contents = [
            self.entities.encode("latin-1") + b"\0",
            b"".join(self.shaders) or struct.pack("<64s2i", b"noshader", 0, 1),
            struct.pack("<4f", 0, 0, 1, 0),
            ints(0, -1, -1, *box),
            ints(0, 0, *box, 0, world, 0, 1),
            ints(*range(world)),
            ints(0),
            b"".join(struct.pack("<6f4i", *box, *span, 0, 1) for span in spans),
            ints(0, 1, 0),
            ints(0, 0),
            b"".join(self.vertices),
            ints(*self.indices),
            b"".join(self.fogs),
            b"".join(self.faces),
            b"".join(self.lightmaps),
            b"",
            ints(1, 4, 1),
        ]
        return dict(zip(LUMPS, contents, strict=True))

    def bsp(self):
        return pack(self.lumps())


def pack(lumps):
    directory, body = b"", b""
    for name in LUMPS:
        body += bytes(-len(body) % 4)
        directory += ints(8 + 8 * len(LUMPS) + len(body), len(lumps[name]))
        body += lumps[name]
    return b"IBSP" + ints(46) + directory + body


def image(color, format="TGA"):
    """An image file of one colour, or of an array's."""
    pixels = np.asarray(color, np.uint8)
    if pixels.ndim == 1:
        pixels = np.tile(pixels, (8, 8, 1))
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, format)
    return file.getvalue()


def write_pk3(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path
