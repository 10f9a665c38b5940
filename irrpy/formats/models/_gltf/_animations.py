"""Animations as clips, laid end to end on one line of frames."""

import math
from collections.abc import Iterator, Mapping

import numpy as np

from irrpy.formats.models._gltf._accessors import Accessors
from irrpy.formats.models._gltf._entry import Entry, distinct_names
from irrpy.formats.models._gltf._hierarchy import Hierarchy
from irrpy.formats.models._gltf._vocabulary import INTERPOLATIONS, MIRROR_CHANNEL, PATHS, TIMELINE
from irrpy.scene.models._model import Channel, Clip, Interpolation, Track
from irrpy.scene.models._rotations import unit_quaternions

FRAMES_A_SECOND = 30.0
MAX_FRAMES = 10_000_000

_TYPES = {Channel.ROTATION: "VEC4", Channel.WEIGHTS: "SCALAR"}


def read_clips(
    document: Entry, hierarchy: Hierarchy, accessors: Accessors, target_counts: Mapping[int, int]
) -> list[Clip]:
    """Return a clip for each animation that moves the scene. It runs from its first key to its last."""
    animations, clips = document["animations"].each(), []
    free = 0.0
    for animation, name in zip(animations, distinct_names(animations, "animation"), strict=True):
        tracks = list(_timed_tracks(animation, hierarchy, accessors, target_counts))
        if not tracks:
            continue
        first, speed, loop = _timeline(animation, free)
        start = min(track.frames[0] for track in tracks)
        tracks = [_in_frames(track, start, first, speed) for track in tracks]
        last = float(max(track.frames[-1] for track in tracks))
        if last > MAX_FRAMES:
            raise animation.error(f"it ends at frame {last:,.0f}, and the limit is {MAX_FRAMES:,}")
        clips.append(Clip(name, first, last, speed, loop, tracks))
        free = max(free, math.ceil(last) + 1.0)
    return clips


def _timeline(animation: Entry, free: float) -> tuple[float, float, bool]:
    """Return the first frame, the speed and whether it loops. A model that irrpy wrote keeps its own."""
    if not isinstance(animation["extras"].value, dict) or not (kept := animation["extras"][TIMELINE]):
        return free, FRAMES_A_SECOND, True
    first, speed = kept["first"].number(), kept["speed"].number()
    if first < 0 or speed < 1e-6:
        raise kept.error(f"a clip cannot start at frame {first} and play {speed} frames a second")
    return first, speed, kept["loop"].flag()


def _in_frames(track: Track, start: float, first: float, speed: float) -> Track:
    frames, values = first + (track.frames - start) * speed, track.values
    whole = np.rint(frames)  # Seconds in 32 bits fall just beside the frames that they stand for.
    if track.interpolation == Interpolation.CUBIC:
        values = values / np.array((speed, 1, speed))[:, None]
    return track._replace(frames=np.where(np.abs(frames - whole) < 1e-3, whole, frames), values=values)


def _timed_tracks(
    animation: Entry, hierarchy: Hierarchy, accessors: Accessors, target_counts: Mapping[int, int]
) -> Iterator[Track]:
    """Yield tracks whose keys are still in seconds. Channels of extensions are passed over."""
    seen = set()
    for entry in animation["channels"].each():
        target = entry["target"]
        channel = PATHS.get(target["path"].text())
        if channel is None or not target["node"] or (joint := hierarchy.find(target["node"])) is None:
            continue
        width = target_counts.get(joint, 0) if channel == Channel.WEIGHTS else len(MIRROR_CHANNEL[channel])
        if width and (joint, channel) not in seen:
            seen.add((joint, channel))
            yield _track(entry["sampler"].item_of(animation["samplers"]), accessors, joint, channel, width)


def _track(sampler: Entry, accessors: Accessors, joint: int, channel: Channel, width: int) -> Track:
    interpolation = sampler["interpolation"].choice(INTERPOLATIONS, "LINEAR")
    times = accessors.floats(sampler["input"], "SCALAR").ravel().astype(float)
    if not len(times) or (np.diff(times) < 0).any():
        raise sampler["input"].error("there must be at least one key, and their times must not fall")
    shape = (len(times), 3, width) if interpolation == Interpolation.CUBIC else (len(times), width)
    count = math.prod(shape if channel == Channel.WEIGHTS else shape[:-1])
    values = accessors.floats(sampler["output"], _TYPES.get(channel, "VEC3"), count=count)
    keys = values.reshape(shape).astype(float) * MIRROR_CHANNEL[channel]
    if channel == Channel.ROTATION and interpolation != Interpolation.CUBIC:
        keys = unit_quaternions(keys)
    return Track(joint, channel, times, keys, interpolation)
