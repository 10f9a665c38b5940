"""Small MD2 and MD3 files. Places are in Quake's axes, where Z is up."""

import struct

import numpy as np

TRIANGLE = np.array([(0, 0, 0), (8, 0, 0), (0, 0, 16)])


def md2(names, skin=b""):
    """A triangle that moves one unit along X with each pose. Its normals point up."""
    texels, triangle = struct.pack("<6h", 0, 0, 7, 0, 0, 3), struct.pack("<6H", 0, 1, 2, 0, 1, 2)
    points = np.column_stack([TRIANGLE, [5] * 3]).astype("u1").tobytes()
    poses = [struct.pack("<6f16s", 1, 1, 1, x, 2, 0, name) + points for x, name in enumerate(names)]
    sections = [struct.pack("64s", skin), texels, triangle, b"".join(poses), b""]
    offsets = np.cumsum([68, *map(len, sections)])
    counts = bool(skin), 3, 3, 1, 0, len(poses)
    return struct.pack("<4s16i", b"IDP2", 8, 8, 4, len(poses[0]), *counts, *offsets) + b"".join(sections)


def md3(poses=(TRIANGLE,), tags=None, shader=b"", surface=b"body"):
    """One triangle. `tags` has for each name an origin and three axes in each frame."""
    tags = tags or {}
    records = b"".join(
        struct.pack("<64s12f", name, *np.ravel(places[frame]))
        for frame in range(len(poses))
        for name, places in tags.items()
    )
    points = np.zeros((len(poses), 3, 4), "<i2")
    points[..., :3] = np.multiply(poses, 64)
    sections = [struct.pack("<3i", 0, 1, 2), struct.pack("68s", shader), bytes(24), points.tobytes()]
    offsets = np.cumsum([108, *map(len, sections)])
    body = struct.pack("<4s64s10i", b"IDP3", surface, 0, len(poses), 1, 3, 1, *offsets) + b"".join(sections)
    offsets = np.cumsum([108, 56 * len(poses), len(records), len(body)])
    head = struct.pack("<4si64s9i", b"IDP3", 15, b"", 0, len(poses), len(tags), 1, 0, *offsets)
    return head + bytes(56 * len(poses)) + records + body


def tag(origin, degrees=0, scale=1):
    """A tag that is turned about the vertical."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return [origin, *np.multiply([(cos, sin, 0), (-sin, cos, 0), (0, 0, 1)], scale)]
