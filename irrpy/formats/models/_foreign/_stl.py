"""STL: loose triangles, as text or binary."""

import io
import re
from typing import Any

import numpy as np

from irrpy.core._arrays import Array
from irrpy.formats.models._catalogue import is_binary_stl
from irrpy.formats.models._cursor import Cursor
from irrpy.formats.models._gathering import argb
from irrpy.formats.models._source import Source
from irrpy.io._text import decode_text
from irrpy.scene._surfaces import face_normals, units, vertices_of
from irrpy.scene.models._model import Part
from irrpy.video._material_state import WHITE

_TITLE_BYTES, _TRIANGLE_BYTES = 80, 50
_HAS_COLOR = 0x8000
_MIRROR = -1, 1, 1
_SOLID_NAME = re.compile(r"(?<=solid)[ \t].*")  # trimesh would take a keyword in it for data.


def read_stl(source: Source) -> list[Part]:
    from trimesh.exchange import stl

    head = decode_text(source.data[:1024]).lstrip().lower()
    is_binary = is_binary_stl(source.data, len(source.data))  # Its title may well begin with "solid".
    if not is_binary and head.startswith("solid") and "\0" not in head:
        loaded = stl.load_stl_ascii(
            io.BytesIO(_SOLID_NAME.sub("", decode_text(source.data).lower()).encode())
        )
    else:
        file = Cursor(source.data)
        (count,) = file.fields(f"{_TITLE_BYTES}xI", "the header")
        file.part(count * _TRIANGLE_BYTES, f"{count} triangles")
        loaded = stl.load_stl_binary(io.BytesIO(source.data[: file.at]))
    solids = loaded["geometry"].values() if "geometry" in loaded else [loaded]
    if not solids:
        return []
    vertices = np.concatenate([_vertices(solid) for solid in solids])
    return [Part(vertices, np.arange(len(vertices), dtype=np.uint32))]


def _vertices(solid: dict[str, Any]) -> Array:
    corners = solid["faces"][:, ::-1].ravel()
    positions = solid["vertices"][corners] * _MIRROR
    normals = face_normals(positions, np.arange(len(positions)))
    if solid["face_normals"] is not None:
        stated = np.nan_to_num(solid["face_normals"], posinf=0, neginf=0) * _MIRROR
        normals = np.where(stated.any(axis=1, keepdims=True), stated, normals)
    words = solid.get("face_attributes", {}).get("stl", np.zeros(len(normals), np.uint16))
    colors = np.where(words & _HAS_COLOR, argb((words[:, None] >> (10, 5, 0) & 31) / 31), WHITE)
    return vertices_of(positions, units(normals).repeat(3, axis=0), 0.0, colors.repeat(3))
