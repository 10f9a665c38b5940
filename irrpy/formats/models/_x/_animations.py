"""X's animation sets, as clips that follow each other. A frame is a tick."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from irrpy.core._arrays import Doubles
from irrpy.formats.models._joints import decomposed, track_of, turns_from_wxyz
from irrpy.formats.models._x._objects import REFERENCE, Numbers, Object
from irrpy.scene.models._model import Channel, Clip, Track

_ROTATION, _SCALE, _POSITION = 0, 1, 2
_WIDTH_OF_KIND = {_ROTATION: 4, _SCALE: 3, _POSITION: 3, 3: 16, 4: 16}  # Both numbers are used for matrices.
_MOST_TICKS = 1 << 32

# A file that states no rate counts in either of these. Keys that are far apart mean Direct3D's.
_FRAMES_A_SECOND, _TICKS_A_SECOND, _LEAST_TICKS_APART = 25.0, 4800.0, 80


def read_clips(top: Object, joint_of: Callable[[Object], int]) -> list[Clip]:
    """`joint_of` is given the frame that an animation moves, or a reference to it."""
    clips: list[Clip] = []
    rates = {each: float(Numbers(each).take("a rate")) for each in top.all("animtickspersecond")}
    rate = next(iter(rates.values()), 0.0)
    for child in top.children:
        rate = rates.get(child, rate)
        if child.kind != "animationset" or not (tracks := list(_tracks(child, joint_of))):
            continue
        start = math.floor(clips[-1].last) + 1 if clips else 0
        tracks = [track._replace(frames=track.frames + start) for track in tracks]
        last = max(float(track.frames[-1]) for track in tracks)
        speed = rate if 0 < rate < math.inf else _likely_rate(tracks)
        clips.append(Clip(child.name or f"animation{len(clips)}", start, last, speed, tracks=tracks))
    return clips


def _likely_rate(tracks: list[Track]) -> float:
    steps = np.concatenate([np.diff(track.frames) for track in tracks])
    in_ticks = len(steps) > len(tracks) and np.median(steps) >= _LEAST_TICKS_APART
    return _TICKS_A_SECOND if in_ticks else _FRAMES_A_SECOND


def _tracks(animation_set: Object, joint_of: Callable[[Object], int]) -> Iterator[Track]:
    for animation in animation_set.all("animation"):
        if (target := animation.first(REFERENCE) or animation.first("frame")) is not None:
            joint = joint_of(target)
            for keys in animation.all("animationkey"):
                for channel, ticks, values in _channels(keys):
                    yield track_of(joint, channel, ticks, values)


def _channels(keys: Object) -> Iterator[tuple[Channel, Doubles, Doubles]]:
    numbers = Numbers(keys)
    kind = numbers.count("the type of keys")
    if kind not in _WIDTH_OF_KIND:
        raise keys.error(f"{kind} is no type of keys")
    rows = numbers.rows("keys", 2 + _WIDTH_OF_KIND[kind])
    if not len(rows):
        return
    ticks, values = rows[:, 0], rows[:, 2:]
    if (rows[:, 1] != _WIDTH_OF_KIND[kind]).any() or not ((ticks >= 0) & (ticks < _MOST_TICKS)).all():
        raise keys.error(f"a key of type {kind} must have a time and {_WIDTH_OF_KIND[kind]} values")
    if kind == _ROTATION:
        yield Channel.ROTATION, ticks, turns_from_wxyz(values)
    elif kind in (_SCALE, _POSITION):
        yield Channel.SCALE if kind == _SCALE else Channel.TRANSLATION, ticks, values
    else:
        translations, rotations, scales = decomposed(values.reshape(-1, 4, 4).mT)
        yield Channel.TRANSLATION, ticks, translations
        yield Channel.ROTATION, ticks, rotations
        yield Channel.SCALE, ticks, scales
