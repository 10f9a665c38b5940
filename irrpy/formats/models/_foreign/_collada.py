"""Collada: the triangles of its scene, where its nodes put them."""

import io
from typing import Any
from urllib.parse import unquote

import numpy as np
from PIL import Image, PngImagePlugin

from irrpy.core._arrays import Doubles
from irrpy.formats.models._foreign._collada_document import checked_document
from irrpy.formats.models._gathering import argb, used_by
from irrpy.formats.models._joints import inverted
from irrpy.formats.models._source import Source
from irrpy.scene._surfaces import face_normals, units, vertices_of
from irrpy.scene.models._model import Part
from irrpy.video._material_enums import EMT_SOLID, EMT_TRANSPARENT_VERTEX_ALPHA
from irrpy.video._material_state import DEFAULT_MATERIAL, MaterialState

# The axis that is up is swapped with Y, which also changes hands. Where Y is up already, Z is negated.
_ROWS_FOR_UP = {"X_UP": [1, 0, 2, 3], "Z_UP": [0, 2, 1, 3]}


class _Resolver:
    """Answers each image's name with one pixel that carries the name, so that only `Source` opens files."""

    def get(self, name: str) -> bytes:
        note, file = PngImagePlugin.PngInfo(), io.BytesIO()
        note.add_itxt("reference", name)
        Image.new("L", (1, 1)).save(file, "PNG", pnginfo=note)
        return file.getvalue()


def read_collada(source: Source) -> list[Part]:
    from trimesh.exchange.dae import load_collada

    document, up = checked_document(source.data)
    scene = load_collada(io.BytesIO(document), _Resolver(), ignore_broken=True)
    upright = np.eye(4)[_ROWS_FOR_UP[up]] if up in _ROWS_FOR_UP else np.diag([1.0, 1.0, -1.0, 1.0])
    placed = ((scene["geometry"][node["geometry"]], node) for node in scene["graph"])
    return [
        _part(mesh, upright @ node["matrix"], node["geometry"], source)
        for mesh, node in placed
        if len(mesh["vertices"])
    ]


def _part(mesh: dict[str, Any], matrix: Doubles, name: str, source: Source) -> Part:
    """trimesh gives three vertices for each triangle."""
    visual, linear = mesh["visual"], matrix[:3, :3]
    material = DEFAULT_MATERIAL if visual is None else _material(visual.material, source)
    positions = mesh["vertices"] @ linear.T + matrix[:3, 3]
    corners = (mesh["faces"][:, ::-1] if np.linalg.det(linear) < 0 else mesh["faces"]).ravel()
    if mesh["vertex_normals"] is None:
        normals = face_normals(positions, corners).repeat(3, axis=0)
    else:
        normals = np.nan_to_num(mesh["vertex_normals"]) @ inverted(matrix[None])[0, :3, :3]
    coordinates = 0.0 if visual is None or visual.uv is None else visual.uv * (1, -1) + (0, 1)
    colors = material.diffuse if mesh["vertex_colors"] is None else argb(mesh["vertex_colors"])
    vertices = vertices_of(positions, units(normals), coordinates, colors)
    _, firsts, alike = np.unique(vertices.view(f"V{vertices.itemsize}"), True, True)
    used, indices = used_by(firsts[alike][corners])
    return Part(vertices[used], indices, material, name)


def _material(given: Any, source: Source) -> MaterialState:
    *color, alpha = given.baseColorFactor / 255
    alpha = alpha or 1.0  # Exporters disagree on which end is opaque, and none means to hide a model.
    diffuse = int(argb([*color, alpha]))
    material = MaterialState(
        EMT_SOLID if alpha == 1 else EMT_TRANSPARENT_VERTEX_ALPHA,
        ambient=diffuse,
        diffuse=diffuse,
        emissive=int(argb(given.emissiveFactor)),
        depth_write=bool(alpha == 1),
        normalize=True,
    )
    if given.baseColorTexture is None:
        return material
    reference = unquote(given.baseColorTexture.info["reference"].strip()).removeprefix("file://")
    return material.with_texture(0, source.texture(reference))
