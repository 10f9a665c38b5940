"""What a model must be before kernels, which check nothing, are given its numbers."""

import itertools

import numpy as np
from numpy.typing import ArrayLike

from irrpy.scene.models._model import NO_JOINT, Channel, Interpolation, Model, Part, Track

MAX_FRAMES = 1 << 30
_WIDTHS = {Channel.TRANSLATION: 3, Channel.ROTATION: 4, Channel.SCALE: 3}


def check(model: Model) -> None:
    """Raise ValueError unless all indices are in range, all shapes agree and all numbers are finite."""
    joints = len(model.joints)
    if not 1 <= model.frame_count <= MAX_FRAMES:
        raise ValueError(f"it has {model.frame_count} frames, and must have from 1 to {MAX_FRAMES}")
    check_numbers(model.speed, (), "its speed")
    for number, joint in enumerate(model.joints):
        if not NO_JOINT <= joint.parent < number:
            raise ValueError(f"the parent of the joint {joint.name!r} does not come before it")
        check_numbers([*joint.translation, *joint.rotation, *joint.scale], (10,), f"the joint {joint.name!r}")
    for number, part in enumerate(model.parts):
        _check_part(part, joints, f"part {number}")
    for clip in model.clips:
        check_numbers([clip.first, clip.last, clip.speed], (3,), f"the clip {clip.name!r}")
        if clip.first > clip.last:
            raise ValueError(f"the clip {clip.name!r} ends before it begins")
    for track in itertools.chain(model.tracks, *(clip.tracks for clip in model.clips)):
        _check_track(track, joints)
    _check_range(
        [fitting.joint for fitting in model.fittings], NO_JOINT, joints, "a camera's or light's joint"
    )


def check_numbers(numbers: ArrayLike, shape: tuple[int, ...], what: str) -> None:
    """Raise ValueError unless an array has a shape, and is finite."""
    if np.shape(numbers) != shape:
        raise ValueError(f"{what} should have numbers of the shape {shape}, not {np.shape(numbers)}")
    if not np.isfinite(numbers).all():
        raise ValueError(f"there is a number that is not finite in {what}")


def _check_range(indices: ArrayLike, low: int, end: int, what: str) -> None:
    for extreme in (np.min(indices), np.max(indices)) if np.size(indices) else ():
        if not low <= extreme < end:
            raise ValueError(f"{what} is {extreme}, and the count is {end}")


def _check_part(part: Part, joints: int, name: str) -> None:
    count = len(part.vertices)
    _check_range(part.joint, NO_JOINT, joints, f"the joint of {name}")
    check_numbers(part.vertices["Pos"], (count, 3), f"the positions of {name}")
    if part.poses and part.targets:
        raise ValueError(f"{name} has both whole poses and morph targets")
    if shapes := part.poses or part.targets:
        for vectors in (shapes.positions, shapes.normals):
            if vectors is not None:
                check_numbers(vectors, (len(shapes.positions), count, 3), f"the shapes of {name}")
    if part.poses and (part.poses.frames_apart < 1 or not len(part.poses.positions)):
        raise ValueError(f"{name} needs at least one pose, and a frame or more between poses")
    if part.targets:
        check_numbers(part.targets.weights, (len(part.targets.positions),), f"the morph weights of {name}")
    if skin := part.skin:
        check_numbers(skin.inverse_binds, (len(skin.joints), 4, 4), f"the bind matrices of {name}")
        check_numbers(skin.weights, (count, skin.bones.shape[-1]), f"the weights of {name}")
        check_numbers(skin.bones, skin.weights.shape, f"the bones of {name}")
        _check_range(skin.joints, NO_JOINT, joints, f"a joint of the skin of {name}")
        _check_range(skin.bones[skin.weights > 0], 0, len(skin.joints), f"a bone of {name}")


def _check_track(track: Track, joints: int) -> None:
    _check_range(track.joint, 0, joints, "the joint of a track")
    what, keys = f"the {track.channel.name.lower()} keys of joint {track.joint}", len(track.frames)
    check_numbers(track.frames, (keys,), what)
    if keys:
        width = _WIDTHS.get(track.channel) or int(track.values.shape[-1])
        is_cubic = track.interpolation == Interpolation.CUBIC
        check_numbers(track.values, (keys, 3, width) if is_cubic else (keys, width), what)
    if (track.frames[1:] < track.frames[:-1]).any():
        raise ValueError(f"{what} are out of order")
