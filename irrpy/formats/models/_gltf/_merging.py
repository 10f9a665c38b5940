"""Joining the still parts of a large scene, so that it is drawn with a call for each material."""

from collections import defaultdict

import numpy as np

from irrpy.core._arrays import Doubles
from irrpy.formats.models._gltf._hierarchy import Hierarchy
from irrpy.scene._surfaces import units
from irrpy.scene.models._model import NO_JOINT, Clip, Part

# Up to here every part stays on its joint, so that a program can open a door or turn a turret.
MAX_SEPARATE_PARTS = 256


def merged(parts: list[Part], hierarchy: Hierarchy, clips: list[Clip]) -> list[Part]:
    """Return the parts. If they are many, those that nothing moves are joined by material."""
    if len(parts) <= MAX_SEPARATE_PARTS:
        return parts
    moving = {track.joint for clip in clips for track in clip.tracks}
    for index, joint in enumerate(hierarchy.joints):
        if joint.parent in moving:
            moving.add(index)
    groups = defaultdict[object, list[Part]](list)
    for index, part in enumerate(parts):
        is_still = part.joint not in moving and part.skin is None and part.targets is None
        groups[(part.material, part.vertices.dtype, part.primitive) if is_still else index].append(part)
    return [group[0] if len(group) == 1 else _joined(group, hierarchy.worlds) for group in groups.values()]


def _joined(parts: list[Part], worlds: list[Doubles]) -> Part:
    vertices, indices = np.concatenate([part.vertices for part in parts]), []
    start = 0
    for part in parts:
        if part.joint != NO_JOINT:
            own, world = vertices[start : start + len(part.vertices)], worlds[part.joint]
            axes = world[:3, :3].T
            cofactors = np.cross(axes[[1, 2, 0]], axes[[2, 0, 1]])  # Unlike an inverse, they always exist.
            own["Pos"] = own["Pos"] @ axes + world[:3, 3]
            own["Normal"] = units(own["Normal"] @ cofactors) * np.copysign(1, axes[0] @ cofactors[0])
        indices.append(part.indices + np.uint32(start))
        start += len(part.vertices)
    return parts[0]._replace(vertices=vertices, indices=np.concatenate(indices), joint=NO_JOINT)
