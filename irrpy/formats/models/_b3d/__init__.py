"""Blitz3D's models: a tree of nodes, each of which may be a mesh or a bone, and have keys."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from irrpy.core._arrays import Array
from irrpy.formats.models._b3d._brushes import Brushes
from irrpy.formats.models._b3d._meshes import Mesh
from irrpy.formats.models._cursor import Cursor
from irrpy.formats.models._joints import MOST_JOINTS, inverted, rest_matrices, track_of, turns_from_wxyz
from irrpy.formats.models._source import Broken, Source
from irrpy.scene._enums import EAMT_SKINNED
from irrpy.scene.models._model import NO_JOINT, Channel, Clip, Joint, Model, Track

_MOST_DEPTH = 256
_KEY_FIELDS = {1: (Channel.TRANSLATION, 3), 2: (Channel.SCALE, 3), 4: (Channel.ROTATION, 4)}  # By flag.
_PULL = np.dtype([("vertex", "<i4"), ("weight", "<f4")])


def read(source: Source) -> Model:
    if not source.data.startswith(b"BB3D"):
        raise Broken("it does not begin with BB3D, as a B3D file does", "byte 0")
    _, content = next(_chunks(Cursor(source.data)))
    (version,) = content.fields("i", "the version")
    if version // 100:
        raise content.error(f"its version is {version}, and only those below 100 are known")
    return _Reader(source).model(content)


def _chunks(within: Cursor) -> Iterator[tuple[bytes, Cursor]]:
    while within.left:
        tag, size = within.fields("4si", "a chunk's header")
        yield tag, within.part(size, f"the chunk {tag.decode('latin-1')!r}")


class _Reader:
    def __init__(self, source: Source) -> None:
        self._brushes = Brushes(source)
        self._joints: list[Joint] = []
        self._meshes: list[Mesh] = []
        self._keys: dict[tuple[int, Channel], list[tuple[Array, Array]]] = defaultdict(list)
        self._sequences: list[tuple[str, int, int]] = []
        self._speed = 25.0

    def model(self, content: Cursor) -> Model:
        for tag, chunk in _chunks(content):
            if tag == b"TEXS":
                self._brushes.read_textures(chunk)
            elif tag == b"BRUS":
                self._brushes.read_brushes(chunk)
            elif tag == b"NODE":
                self._read_node(chunk, NO_JOINT, None, 0)
        if not self._joints:
            raise content.error("it has no NODE")
        rests = rest_matrices(self._joints)
        inverse_rests = inverted(rests)
        parts = [part for mesh in self._meshes for part in mesh.parts(rests, inverse_rests)]
        tracks = self._tracks()
        clips = [Clip(name, first, last, self._speed) for name, first, last in self._sequences]
        ends = [1, *(int(track.frames[-1]) for track in tracks), *(last + 1 for *_, last in self._sequences)]
        return Model(parts, EAMT_SKINNED, self._joints, tracks, clips, max(ends), self._speed)

    def _read_node(self, node: Cursor, parent: int, mesh: Mesh | None, depth: int) -> None:
        """`mesh` is that of the nearest node above, whose vertices a bone pulls."""
        joint = len(self._joints)
        if depth >= _MOST_DEPTH or joint >= MOST_JOINTS:
            raise node.error(f"the limits are {MOST_JOINTS:,} nodes, nested {_MOST_DEPTH} deep")
        name, place = node.text("a node's name"), node.array("<f4", (10,), "a node's place").astype(float)
        self._joints.append(
            Joint(name, parent, *map(tuple, (place[:3], turns_from_wxyz(place[6:]), place[3:6])))
        )
        for tag, chunk in _chunks(node):
            if tag == b"NODE":
                self._read_node(chunk, joint, mesh, depth + 1)
            elif tag == b"MESH":
                (brush,) = chunk.fields("i", "a mesh's brush")
                self._meshes.append(mesh := Mesh(name, joint, brush, _chunks(chunk), self._brushes))
            elif tag == b"BONE" and chunk.left:
                if not self._meshes:
                    raise chunk.error(f"the bone '{name}' has weights, and no mesh comes before it")
                pulls = chunk.array(_PULL, (math.ceil(chunk.left / _PULL.itemsize),), "a bone's weights")
                (mesh or self._meshes[-1]).add_bone(joint, pulls["vertex"], pulls["weight"], chunk)
            elif tag == b"KEYS":
                self._read_keys(chunk, joint)
            elif tag == b"ANIM":
                speed = chunk.fields("iif", "ANIM")[2]
                self._speed = speed if 0 < speed < math.inf else self._speed
            elif tag == b"SEQS":
                self._read_sequence(chunk)

    def _read_keys(self, chunk: Cursor, joint: int) -> None:
        (flags,) = chunk.fields("i", "the flags of keys")
        fields = [field for flag, field in _KEY_FIELDS.items() if flags & flag]
        key = np.dtype([("frame", "<i4"), *((channel.name, "<f4", width) for channel, width in fields)])
        keys = chunk.array(key, (math.ceil(chunk.left / key.itemsize),), "keys")
        for channel, _ in fields if len(keys) else ():
            self._keys[joint, channel].append((keys["frame"] - 1.0, keys[channel.name].astype(float)))

    def _read_sequence(self, chunk: Cursor) -> None:
        name = chunk.text("a sequence's name")
        first, last = (max(frame - 1, 0) for frame in chunk.fields("ii", "a sequence's frames"))
        self._sequences.append((name, first, max(first, last)))

    def _tracks(self) -> list[Track]:
        tracks = []
        for (joint, channel), runs in self._keys.items():
            frames, values = (np.concatenate(column) for column in zip(*runs, strict=True))
            values = turns_from_wxyz(values) if channel == Channel.ROTATION else values
            tracks.append(track_of(joint, channel, frames, values))
        return tracks
