"""Quake II's models: one surface, whose vertices are stored whole for each pose."""

import posixpath

import numpy as np

from irrpy.core._arrays import Array
from irrpy.formats.models._cursor import Cursor, name_of
from irrpy.formats.models._md2._clips import clips_of
from irrpy.formats.models._md2._normals import NORMALS
from irrpy.formats.models._source import Broken, Source
from irrpy.scene._enums import EAMT_MD2
from irrpy.scene._surfaces import vertices_of
from irrpy.scene.models._md2_animations import FRAMES_A_POSE
from irrpy.scene.models._model import Model, Part, Poses
from irrpy.video._material_state import DEFAULT_MATERIAL, MaterialState

MOST_POSED_VERTICES = 8_000_000  # Over all poses. Quake II's own limits allow 6.3 million.

_VERSION = 8
_SPEED = 9.0 * FRAMES_A_POSE
_MOST_SKINS = 32
_POSE_HEAD = np.dtype([("scale", "<f4", 3), ("shift", "<f4", 3), ("name", "V16")])
_Y_UP = [0, 2, 1]


def read(source: Source) -> Model:
    """Return the model in an MD2 file."""
    file = Cursor(source.data)
    magic, version, width, height, pose_size = file.fields("4s4i", "the header")
    if (magic, version) != (b"IDP2", _VERSION):
        raise Broken(f"it is no MD2 of version {_VERSION}: it begins with {magic!r} and {version}", "byte 0")
    skin_count, point_count, texel_count, triangle_count, _, pose_count = file.fields("6i", "the header")
    skins_at, texels_at, triangles_at, poses_at = file.fields("4i", "the header")
    if pose_count < 1 or point_count < 0 or pose_size < _POSE_HEAD.itemsize + 4 * point_count:
        raise Broken(
            f"it cannot have {pose_count} frames of {point_count} vertices in {pose_size} bytes each"
        )

    skins = file.seek(skins_at, "the skins").array("V64", (skin_count,), "skins")
    texels = file.seek(texels_at, "the coordinates").array("<i2", (texel_count, 2), "texture coordinates")
    triangles = file.seek(triangles_at, "the triangles").array("<u2", (triangle_count, 2, 3), "triangles")
    poses = file.seek(poses_at, "the frames").array("u1", (pose_count, pose_size), "frames")
    if not texel_count:
        texels = np.zeros((1 << 16, 2))
    if (triangles >= [[point_count], [len(texels)]]).any():
        raise Broken("a triangle has a vertex or coordinates that do not exist", f"byte {triangles_at}")

    # Corners that are alike share a vertex, which leaves about a quarter as many to pose.
    corners, indices = np.unique(triangles[:, 0].astype(int) << 16 | triangles[:, 1], return_inverse=True)
    if len(corners) * pose_count > MOST_POSED_VERTICES:
        raise Broken(f"its frames have more than {MOST_POSED_VERTICES:,} vertices in all")
    heads = poses[:, : _POSE_HEAD.itemsize].copy().view(_POSE_HEAD)
    points = poses[:, _POSE_HEAD.itemsize :][:, : 4 * point_count].reshape(pose_count, point_count, 4)
    unpacked = _unpacked(heads, points[:, corners >> 16])
    coordinates = (texels[corners & 0xFFFF] + 0.5) / (max(width, 1), max(height, 1))
    part = Part(
        vertices_of(unpacked.positions[0], unpacked.normals[0], coordinates),
        indices.ravel().astype(np.uint32),
        _material(source, [name_of(bytes(skin)) for skin in skins[:_MOST_SKINS]]),
        poses=unpacked,
    )
    clips = clips_of([name_of(bytes(name)) for name in heads["name"].ravel()])
    return Model([part], EAMT_MD2, clips=clips, frame_count=pose_count * FRAMES_A_POSE, speed=_SPEED)


def _unpacked(heads: Array, points: Array) -> Poses:
    positions = points[..., :3] * heads["scale"] + heads["shift"]
    normals = NORMALS[:, _Y_UP].take(points[..., 3], axis=0, mode="clip")
    return Poses(positions.take(_Y_UP, axis=2), normals, FRAMES_A_POSE)


def _material(source: Source, skins: list[str]) -> MaterialState:
    """Take the first skin that can be found, or else an image with the model's own name."""
    namesake = posixpath.splitext(posixpath.basename(source.name))[0] + ".png"
    for skin in (*skins, namesake):
        if source.find_image(skin):
            return DEFAULT_MATERIAL.with_texture(0, source.texture(skin))
    if any(skins):
        source.warn(f"cannot find the skin '{max(skins, key=bool)}' beside it or in an archive")
    return DEFAULT_MATERIAL
