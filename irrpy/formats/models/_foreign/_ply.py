"""PLY: polygons, or a cloud of points."""

import io
import re
from typing import Any

import numpy as np

from irrpy.core._arrays import Array
from irrpy.formats.models._gathering import argb, checked_indices
from irrpy.formats.models._polygons import triangulate
from irrpy.formats.models._source import Broken, Source
from irrpy.io._text import decode_text, wide_encoding
from irrpy.scene._surfaces import smooth_normals, vertices_of
from irrpy.scene.models._model import Part
from irrpy.video._material_state import DEFAULT_MATERIAL, WHITE
from irrpy.video.backends._state import Primitive

_MOST_HEADER_BYTES = 1 << 16
_HEADER_END = re.compile(rb"end_header[ \t]*(\r\n|\n|\r)", re.IGNORECASE)
_TEXTURE = re.compile(r"texturefile[ \t]+(\S.*)", re.IGNORECASE)
_KEYWORDS = "format", "element", "property"
_MIRRORED = [0, 2, 1]  # Y and Z change places.
_BYTES_OF_TYPE = {
    **dict.fromkeys(("short", "ushort", "int16", "uint16"), 2),
    **dict.fromkeys(("int", "uint", "int32", "uint32", "float", "float32"), 4),
    **dict.fromkeys(("double", "float64"), 8),
}


def read_ply(source: Source) -> list[Part]:
    from trimesh.exchange.ply import load_ply

    header, data = _checked(source.data)
    loaded = load_ply(io.BytesIO(data), fix_texture=False, skip_materials=True)
    if "vertices" not in loaded:
        return []
    positions, stated = loaded["vertices"][:, _MIRRORED], loaded.get("vertex_normals")
    normals = None if stated is None else stated[:, _MIRRORED]
    vertices = vertices_of(
        positions, 0.0 if normals is None else normals, 0.0, _colors(loaded["vertex_colors"])
    )
    if "faces" not in loaded:
        material = DEFAULT_MATERIAL._replace(lighting=normals is not None)
        return [
            Part(vertices, np.arange(len(vertices), dtype=np.uint32), material, primitive=Primitive.POINTS)
        ]
    faces = _faces(loaded)
    if faces.shape[1] < 3:
        return []
    cuts = triangulate(positions, faces.ravel(), np.full(len(faces), faces.shape[1]), source.warn).ravel()
    if normals is None:
        vertices["Normal"] = smooth_normals(positions.astype(float), faces.ravel()[cuts])
    if "visual" in loaded:
        vertices["TCoords"] = loaded["visual"].uv * (1, -1) + (0, 1)
    by_corner, face_colors = "visual" in loaded and "texcoord" in header.lower(), loaded.get("face_colors")
    by_face = face_colors is not None and len(face_colors) == len(faces)
    if by_corner or by_face:
        vertices, faces = vertices[faces.ravel()], np.arange(faces.size).reshape(faces.shape)
    if by_corner:
        split = load_ply(io.BytesIO(data), fix_texture=True, skip_materials=True)
        vertices["TCoords"] = split["visual"].uv[_faces(split).ravel()] * (1, -1) + (0, 1)
    if by_face:
        vertices["Color"] = _colors(face_colors).repeat(faces.shape[1])
    texture = _TEXTURE.search(header)
    material = DEFAULT_MATERIAL.with_texture(0, source.texture(texture[1].strip()) if texture else None)
    return [Part(vertices, faces.ravel()[cuts].astype(np.uint32), material)]


def _checked(data: bytes) -> tuple[str, bytes]:
    """Return the header, and the file with nothing stray in it, if there is room for all that it counts."""
    data = decode_text(data).encode() if wide_encoding(data) else data
    if (end := _HEADER_END.search(data, 0, _MOST_HEADER_BYTES)) is None:
        raise Broken(f"no PLY header ends within its first {_MOST_HEADER_BYTES:,} bytes")
    header, body = decode_text(data[: end.start()]), data[end.end() :]
    lines = [words for words in map(str.split, header.lower().split("\n")) if words and words[0] in _KEYWORDS]
    is_text = any(words[:2] == ["format", "ascii"] for words in lines)
    rows = least_bytes = count = 0
    for words in lines:
        if words[0] == "element":
            if len(words) != 3 or not words[2].isdecimal():
                raise Broken(f"'{' '.join(words)[:60]}' gives no name and count", "the header")
            count = int(words[2])
            rows += count
            words[1] = words[1].replace("edge", "unread")  # trimesh would want SciPy for these.
        elif words[0] == "property" and len(words) > 2:
            least_bytes += count * _BYTES_OF_TYPE.get(words[2 if words[1] == "list" else 1], 1)
    if is_text:
        filled = [line for line in body.splitlines() if line.strip()]
        if rows > len(filled):
            raise Broken(f"it counts {rows} elements, and {len(filled)} lines follow", "the header")
        body = b"\n".join(filled[:rows])
    elif max(least_bytes, rows) > len(body):
        raise Broken(f"its {rows} elements need {least_bytes} bytes, and {len(body)} follow", "the header")
    return header, "\n".join(["ply", *map(" ".join, lines), "end_header\n"]).encode() + body


def _faces(loaded: dict[str, Any]) -> Array:
    return checked_indices(np.atleast_2d(loaded["faces"]), len(loaded["vertices"]), "vertices", "face")


def _colors(colors: Array | None) -> Array:
    if colors is None:
        return np.asarray(WHITE)
    if colors.dtype.kind == "f" and colors.max(initial=0) <= 1:
        return argb(colors)
    return argb(colors / (65535 if colors.dtype.itemsize == 2 and colors.max(initial=0) > 255 else 255))
