"""A model's clips as glTF's animations."""

from collections.abc import Mapping, Sequence

import numpy as np

from irrpy.core._arrays import Doubles, Floats
from irrpy.formats.models._gltf._output import Json, Output
from irrpy.formats.models._gltf._vocabulary import INTERPOLATIONS, MIRROR_CHANNEL, TIMELINE
from irrpy.scene.models._model import Channel, Clip, Interpolation, Track
from irrpy.scene.models._rotations import unit_quaternions

_NAMES = {interpolation: name for name, interpolation in INTERPOLATIONS.items()}


def write_clip(output: Output, clip: Clip, common: Sequence[Track], morphed: Mapping[int, list[int]]) -> None:
    """Add an animation. A joint is the node of its number, and `morphed` has the nodes that it morphs."""
    tracks = {(track.joint, track.channel): track for track in (*common, *clip.tracks)}
    speed = abs(clip.speed) or 1.0
    samplers: list[Json] = []
    channels: list[Json] = []
    for track in tracks.values():
        nodes = morphed.get(track.joint) if track.channel == Channel.WEIGHTS else [track.joint]
        if not nodes or not len(track.frames):
            continue
        frames, values = _keys_within(track, clip.first, clip.last)
        times, values = _rising((frames - clip.first) / speed), values * MIRROR_CHANNEL[track.channel]
        if track.interpolation == Interpolation.CUBIC:
            values = values * np.array((speed, 1, speed))[:, None]
        rows = values.reshape(-1, 1 if track.channel == Channel.WEIGHTS else values.shape[-1])
        path = track.channel.name.lower()
        channels += [{"sampler": len(samplers), "target": {"node": node, "path": path}} for node in nodes]
        sampler = {"input": output.accessor(times, bounded=True), "output": output.accessor(rows)}
        samplers.append(sampler | {"interpolation": _NAMES[track.interpolation]})
    if channels:
        extras = {TIMELINE: {"first": float(clip.first), "speed": float(speed), "loop": bool(clip.loop)}}
        output.add(
            "animations", {"name": clip.name, "channels": channels, "samplers": samplers, "extras": extras}
        )


def _keys_within(track: Track, first: float, last: float) -> tuple[Doubles, Doubles]:
    """Cut a track at a clip's ends. Cubic keys come only from glTF, and so lie within their clip."""
    if track.interpolation == Interpolation.CUBIC:
        times = 2 if len(track.frames) == 1 else 1  # A spline must have two keys.
        return track.frames.repeat(times), track.values.repeat(times, axis=0)
    if track.channel == Channel.ROTATION:
        track = track._replace(values=unit_quaternions(track.values))
    if last <= first:
        return np.array([first], float), _value_at(track, first)[None]
    inner = (track.frames > first) & (track.frames < last)
    values = np.vstack([_value_at(track, first), track.values[inner], _value_at(track, last)])
    return np.hstack([first, track.frames[inner], last]), values


def _value_at(track: Track, frame: float) -> Doubles:
    after = int(np.searchsorted(track.frames, frame, "right"))
    before = max(after - 1, 0)
    start: Doubles = track.values[before]
    if after in (0, len(track.frames)) or track.interpolation == Interpolation.STEP:
        return start
    end: Doubles = track.values[after]
    share = float((frame - track.frames[before]) / (track.frames[after] - track.frames[before]))
    if track.channel != Channel.ROTATION:
        return start + (end - start) * share
    half_turns = np.arccos(np.abs(start @ end).clip(0, 1)) / np.pi
    shares = np.array((1 - share, share))
    return unit_quaternions(
        shares * np.sinc(shares * half_turns) @ (start, end * np.copysign(1, start @ end))
    )


def _rising(times: Doubles) -> Floats:
    """Part equal times by the least step of a float: the bits of positive floats count up as they do."""
    steps = np.arange(len(times), dtype=np.int32)
    bits = np.abs(times).astype(np.float32).view(np.int32)
    return (np.maximum.accumulate(bits - steps) + steps).view(np.float32)
