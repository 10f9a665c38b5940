"""Quake III's models: surfaces whose vertices are stored whole for each frame, and tags to attach to."""

import posixpath
import re

import numpy as np

from irrpy.core._arrays import Array
from irrpy.formats.models._cursor import Cursor, name_of
from irrpy.formats.models._md3._skins import Finish, Scripted, finish_of, name_in, read_skin
from irrpy.formats.models._md3._tags import TAG, Y_UP, joints_of
from irrpy.formats.models._player_clips import clips_of
from irrpy.formats.models._source import Broken, Source
from irrpy.io._text import decode_text
from irrpy.scene._enums import EAMT_MD3
from irrpy.scene._surfaces import vertices_of
from irrpy.scene.models._model import Model, Part, Poses

MOST_FRAMES, MOST_TAGS, MOST_SURFACES = 65536, 1024, 1024  # The game's own limits are 1024, 16 and 32.

_VERSION = 15
_SKINS = "default", "blue", "red"  # Some players have only those of the teams.
_POINT = np.dtype([("position", "<i2", 3), ("from_up", "u1"), ("around", "u1")])
_UNIT = np.float32(1 / 64)
_ANGLES = np.arange(256) * (2 * np.pi / 255)
_SINES, _COSINES = np.sin(_ANGLES).astype(np.float32), np.cos(_ANGLES).astype(np.float32)


def read(source: Source, scripted: Scripted | None = None) -> Model:
    """Return the model in an MD3 file, in the default skin and with the clips that lie beside it."""
    file = Cursor(source.data)
    magic, version, _, _, frame_count, tag_count, surface_count = file.fields("4si64s4i", "the header")
    if (magic, version) != (b"IDP3", _VERSION):
        raise Broken(f"it is no MD3 of version {_VERSION}: it begins with {magic!r} and {version}", "byte 0")
    _, _, tags_at, surfaces_at = file.fields("4i", "the header")
    if not (
        0 < frame_count <= MOST_FRAMES and tag_count <= MOST_TAGS and 0 <= surface_count <= MOST_SURFACES
    ):
        raise Broken(
            f"it has {frame_count} frames, {tag_count} tags and {surface_count} surfaces, "
            f"and the limits are 1 to {MOST_FRAMES}, {MOST_TAGS} and {MOST_SURFACES}",
            "byte 76",
        )
    tags = file.seek(tags_at if tag_count else 0, "the tags").array(TAG, (frame_count, tag_count), "tags")
    joints, tracks = joints_of(tags)

    stem = re.sub(r"_\d$", "", posixpath.splitext(posixpath.basename(source.name))[0].lower())
    skin = read_skin(next(filter(None, (_beside(source, f"{stem}_{each}.skin") for each in _SKINS)), b""))
    surfaces, parts = file.seek(surfaces_at if surface_count else 0, "the surfaces"), []
    for _ in range(surface_count):
        *_, size = Cursor(source.data, surfaces.at).fields("104xi", "a surface's header")
        part, shader = _surface(surfaces.part(size, "a surface"), frame_count)
        if len(part.indices):
            parts.append(_finished(part, finish_of(source, name_in(skin, part.name) or shader, scripted)))
    rows = decode_text(_beside(source, "animation.cfg")) if stem in ("lower", "upper") else ""
    return Model(parts, EAMT_MD3, joints, tracks, clips_of(rows, stem == "lower", frame_count), frame_count)


def _beside(source: Source, name: str) -> bytes:
    path = source.find_exactly(posixpath.join(posixpath.dirname(source.name), name))
    return source.read(path) if path else b""


def _surface(surface: Cursor, frame_count: int) -> tuple[Part, str]:
    """Return a surface, and its first shader's name."""
    name, pose_count, shader_count, point_count, triangle_count = surface.fields("4x64s4x4i", "a surface")
    triangles_at, shaders_at, coordinates_at, points_at = surface.fields("4i", "a surface")
    if pose_count != frame_count and point_count:
        raise surface.error(f"a surface has {pose_count} frames, and the model {frame_count}")
    shaders = surface.seek(shaders_at, "the shaders").array("V68", (shader_count,), "shaders")
    triangles = surface.seek(triangles_at, "the triangles").array("<u4", (triangle_count, 3), "triangles")
    coordinates = surface.seek(coordinates_at, "the coordinates").array(
        "<f4", (point_count, 2), "coordinates"
    )
    points = surface.seek(points_at, "the vertices").array(_POINT, (frame_count, point_count), "vertices")
    if (triangles >= point_count).any():
        raise surface.error(f"a triangle names a vertex past the {point_count} of its surface")
    poses = _unpacked(points)
    vertices = vertices_of(
        poses.positions[0], poses.normals[0], np.nan_to_num(coordinates, posinf=0, neginf=0)
    )
    part = Part(vertices, triangles.flatten(), name=name_of(name), poses=poses if frame_count > 1 else None)
    return part, name_of(bytes(shaders[0])[:64]) if shader_count else ""


def _unpacked(points: Array) -> Poses:
    level, around = _SINES[points["from_up"]], points["around"]
    normals = np.stack(
        [_COSINES[around] * level, _COSINES[points["from_up"]], _SINES[around] * level], axis=-1
    )
    return Poses(points["position"].take(Y_UP, axis=2) * _UNIT, normals)


def _finished(part: Part, finish: Finish) -> Part:
    part.vertices["Color"] = finish.color
    if finish.reflects:
        part.vertices["TCoords"] = 0.5 - 0.5 * part.vertices["Normal"][:, [2, 1]]
    return part._replace(material=finish.material)
