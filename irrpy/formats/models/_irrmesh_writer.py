"""A mesh as an `.irrmesh` file."""

import logging
from typing import NamedTuple

import numpy as np

from irrpy.core._arrays import Array, Indices, Records
from irrpy.formats.irr._assets import Assets
from irrpy.formats.irr._materials import write_material
from irrpy.formats.models._irrmesh import COLOR, DTYPES
from irrpy.io._paths import base_name
from irrpy.io._xml import Element
from irrpy.io._xml_writer import element, write_xml
from irrpy.scene._mesh import IMesh
from irrpy.video._material import SMaterial
from irrpy.video.backends._state import Primitive

_NAMESPACE = "http://irrlicht.sourceforge.net/IRRMESH_09_2007"
_MOST_VERTICES = 0xFFFF  # Irrlicht reads 16-bit indices. It is a multiple of three.
_TYPES = {dtype: name for name, dtype in DTYPES.items()}


class Piece(NamedTuple):
    """As much of a buffer as Irrlicht takes in one."""

    buffer: int
    vertices: Records
    indices: Indices
    material: SMaterial


def write(mesh: IMesh, name: str) -> dict[str, bytes]:
    """Return the file, and those of the textures that have none, by their names beside `name`."""
    assets = Assets(name)
    data = encode_mesh(pieces_of(mesh), assets)
    return {**assets.files, base_name(name): data}


def pieces_of(mesh: IMesh) -> list[Piece]:
    """Return a piece for each buffer, in order, and then the rest of those that are too large."""
    firsts, others = [], []
    for at in range(mesh.getMeshBufferCount()):
        buffer = mesh.getMeshBuffer(at)
        vertices, indices = buffer._geometry.vertices, buffer._geometry.indices
        whole = Piece(at, vertices, indices[: len(indices) // 3 * 3], buffer.getMaterial())
        if buffer._primitive != Primitive.TRIANGLES:
            logging.getLogger("irrpy").warning(
                "An .irrmesh holds only triangles: buffer %d is left empty.", at
            )
            whole = whole._replace(indices=whole.indices[:0])
        first, *rest = _split(whole) if len(whole.vertices) > _MOST_VERTICES else [whole]
        firsts.append(first)
        others += rest
    return firsts + others


def _split(whole: Piece) -> list[Piece]:
    pieces = []
    for start in range(0, max(len(whole.indices), 1), _MOST_VERTICES):
        used, indices = np.unique(whole.indices[start : start + _MOST_VERTICES], return_inverse=True)
        pieces.append(whole._replace(vertices=whole.vertices[used], indices=indices.astype(np.uint32)))
    return pieces


def encode_mesh(pieces: list[Piece], assets: Assets) -> bytes:
    """Raise ValueError for a file that would not load."""
    box = _box(np.concatenate([np.empty((0, 3)), *(piece.vertices["Pos"] for piece in pieces)]))
    buffers = [_buffer(piece, assets) for piece in pieces]
    return write_xml(element("mesh", [box, *buffers], xmlns=_NAMESPACE, version="1.0"))


def _buffer(piece: Piece, assets: Assets) -> Element:
    vertices, indices = np.ascontiguousarray(piece.vertices), piece.indices
    width = vertices.dtype.itemsize // 4
    with np.errstate(invalid="ignore"):  # A colour may have the bits of a NaN.
        numbers = vertices.view(np.float32).reshape(-1, width).astype(object)
    numbers[:, COLOR] = 0.0
    if not np.isfinite(numbers.astype(np.float32)).all():
        raise ValueError(f"buffer {piece.buffer} has a vertex that is infinite or NaN")
    numbers[:, COLOR] = vertices["Color"].tolist()
    row = " ".join("%08x" if at == COLOR else "%.9g" for at in range(width)) + "\n"
    rows = row * len(vertices) % tuple(numbers.flat)
    triangles = "%d %d %d\n" * (len(indices) // 3) % tuple(indices.tolist())
    children = [
        _box(vertices["Pos"]),
        element("material", write_material(piece.material, assets.texture)),
        element("vertices", [], rows, type=_TYPES[vertices.dtype], vertexCount=str(len(vertices))),
        element("indices", [], triangles, indexCount=str(len(indices))),
    ]
    return element("buffer", children)


def _box(positions: Array) -> Element:
    corners = (positions.min(axis=0), positions.max(axis=0)) if len(positions) else np.zeros((2, 3))
    low, high = (" ".join(f"{each:.9g}" for each in corner) for corner in corners)
    return element("boundingBox", [], minEdge=low, maxEdge=high)
