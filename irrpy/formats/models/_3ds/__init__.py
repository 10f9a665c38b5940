"""3D Studio's scenes, as one still mesh with a buffer for each material.

A file's points are already where the scene has them, so an object's own matrix moves nothing.
Faces are flat whatever their smoothing groups, as Irrlicht lights them.
"""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from irrpy.core._arrays import Array, Records
from irrpy.formats.models._3ds._chunks import Tag, chunks
from irrpy.formats.models._3ds._materials import read_material
from irrpy.formats.models._cursor import Cursor
from irrpy.formats.models._gathering import checked_indices, groups_of
from irrpy.formats.models._source import Broken, Source
from irrpy.scene._enums import EAMT_3DS
from irrpy.scene._surfaces import face_normals, units, vertices_of
from irrpy.scene.models._model import Model, Part
from irrpy.video._material_state import DEFAULT_MATERIAL, WHITE, MaterialState

_MIRRORED = [0, 2, 1]  # Z is up in the file. This swaps it with Y, and turns a triangle over to match.


def read(source: Source) -> Model:
    materials: dict[str | None, tuple[MaterialState, int]] = {}
    painted: dict[str | None, list[Records]] = defaultdict(list)
    for tag, content in _scene(source.data):
        if tag == Tag.MATERIAL:
            name, material, color = read_material(content, source)
            materials.setdefault(name, (material, color))
        elif tag == Tag.OBJECT:
            content.text("an object's name")
            if mesh := dict(chunks(content)).get(Tag.MESH):
                for group, corners in _read_mesh(mesh):
                    painted[group].append(corners)
    for group in painted:
        if group is not None and group not in materials:
            source.warn(f"there is no material '{group}', so it is white")
        materials.setdefault(group, (DEFAULT_MATERIAL, WHITE))
    parts = []
    for group, (material, color) in materials.items():
        if group in painted:
            vertices = np.concatenate(painted[group]).ravel()
            vertices["Color"] = color
            parts.append(Part(vertices, np.arange(len(vertices), dtype=np.uint32), material, group or ""))
    if not parts:
        raise Broken("it has no triangles")
    return Model(parts, EAMT_3DS)


def _scene(data: bytes) -> Iterator[tuple[int, Cursor]]:
    file = Cursor(data)
    tag, size = file.fields("HI", "the header")
    if tag != Tag.MAIN:
        raise Broken("it does not begin with MM, as a 3DS file does", "byte 0")
    for tag, content in chunks(Cursor(data, file.at, min(size, len(data)))):
        if tag == Tag.EDITOR:
            yield from chunks(content)
            return  # The rest is the keyframer's.


def _counted(chunk: Cursor | None, dtype: str, width: int, what: str) -> Array:
    if chunk is None:
        return np.empty((0, width), dtype)
    return chunk.array(dtype, (*chunk.fields("H", f"the count of {what}"), width), what)


def _read_mesh(mesh: Cursor) -> Iterator[tuple[str | None, Records]]:
    """Yield the name of each material, with the three vertices of each of its faces."""
    fields = dict(chunks(mesh))
    if (listing := fields.get(Tag.FACES)) is None:
        return
    place = f"byte {listing.at}"
    points = _counted(fields.get(Tag.POINTS), "<f4", 3, "points")[:, _MIRRORED]
    faces = checked_indices(_counted(listing, "<u2", 4, "faces")[:, _MIRRORED], len(points), "points", place)
    given = _counted(fields.get(Tag.COORDINATES), "<f4", 2, "texture coordinates")[: len(points)]
    coordinates = np.zeros((len(points), 2), np.float32)
    coordinates[: len(given)] = given * (1, -1) + (0, 1)
    normals = units(face_normals(points.astype(float), faces)).repeat(3, axis=0)
    corners = vertices_of(points[faces.ravel()], normals, coordinates[faces.ravel()]).reshape(-1, 3)
    names: list[str | None] = [None]
    groups = np.zeros(len(faces), np.intp)
    for tag, chunk in chunks(listing):
        if tag == Tag.MATERIAL_GROUP:
            names.append(chunk.text("a material's name"))
            members = _counted(chunk, "<u2", 1, "a material's faces")
            groups[checked_indices(members, len(faces), "faces", place)] = len(names) - 1
    for name, members in zip(names, groups_of(groups, len(names)), strict=True):
        if len(members):
            yield name, corners[members]
