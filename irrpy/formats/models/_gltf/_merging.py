"""Joining the still parts of a large scene, so that it is drawn with a call for each material."""

from collections import defaultdict

import numpy as np

from irrpy.core._arrays import Doubles
from irrpy.formats.models._gltf._vocabulary import rewound
from irrpy.formats.models._joints import rest_matrices
from irrpy.scene._surfaces import units
from irrpy.scene.models._model import NO_JOINT, Clip, Joint, Part
from irrpy.video.backends._state import Primitive

# Up to here every part stays on its joint, so that a program can open a door or turn a turret.
MAX_SEPARATE_PARTS = 256


def merged(parts: list[Part], joints: list[Joint], clips: list[Clip]) -> list[Part]:
    """Return the parts. If they are many, those that nothing moves are joined by material."""
    if len(parts) <= MAX_SEPARATE_PARTS:
        return parts
    moving = {track.joint for clip in clips for track in clip.tracks}
    for index, joint in enumerate(joints):
        if joint.parent in moving:
            moving.add(index)
    groups = defaultdict[object, list[Part]](list)
    for index, part in enumerate(parts):
        is_still = part.joint not in moving and part.skin is None and part.targets is None
        groups[(part.material, part.vertices.dtype, part.primitive) if is_still else index].append(part)
    worlds = rest_matrices(joints)
    return [group[0] if len(group) == 1 else _joined(group, worlds) for group in groups.values()]


def _joined(parts: list[Part], worlds: Doubles) -> Part:
    placed = [part if part.joint == NO_JOINT else _moved(part, worlds[part.joint]) for part in parts]
    starts = np.cumsum([0, *(len(part.vertices) for part in placed[:-1])], dtype=np.uint32)
    return parts[0]._replace(
        vertices=np.concatenate([part.vertices for part in placed]),
        indices=np.concatenate([part.indices + start for part, start in zip(placed, starts, strict=True)]),
        joint=NO_JOINT,
    )


def _moved(part: Part, world: Doubles) -> Part:
    vertices, axes = part.vertices.copy(), world[:3, :3].T
    cofactors = np.cross(axes[[1, 2, 0]], axes[[2, 0, 1]])  # Unlike an inverse, they always exist.
    is_mirrored = axes[0] @ cofactors[0] < 0
    vertices["Pos"] = vertices["Pos"] @ axes + world[:3, 3]
    vertices["Normal"] = units(vertices["Normal"] @ (-cofactors if is_mirrored else cofactors))
    turns = is_mirrored and part.primitive == Primitive.TRIANGLES
    return part._replace(vertices=vertices, indices=rewound(part.indices) if turns else part.indices)
