"""From the clock to frames, and from frames to stances. `models/_layout.py` has the records."""

import math
from typing import Any

from irrpy.core._arrays import Array, Doubles, Ints
from irrpy.core._kernel import inlined, kernel, unsigned
from irrpy.scene.models._layout import CUBIC, JOINT_FLOATS, ROTATION, STEP

_NEARLY_PARALLEL = 0.99999


@kernel
def advance(layers: Array, now: float, ended: Ints) -> int:
    """Move every character's frames and fade on. List those that have just ended, and return how many."""
    total = 0
    for place in range(len(layers)):
        current = layers[place, 0]
        seconds = (now - current.time) / 1000 if now > current.time else 0.0
        current.time = now
        old = current.weight
        current.weight = min(old + current.rise * seconds, 1.0)
        for depth in range(layers.shape[1]):
            layer = layers[place, depth]
            if depth:
                layer.weight *= (1 - current.weight) / (1 - old) if old < 1 else 0.0
            frame, end = layer.frame + layer.speed * seconds, layer.last + (layer.loops and layer.closes)
            if not layer.first <= frame <= end:
                # Not `isfinite`, which is always true once arithmetic may be reordered.
                if layer.loops and layer.first < end and abs(frame) < math.inf:
                    edge = layer.first if frame > end else end
                    frame = edge + (frame - edge) % math.copysign(end - layer.first, frame - edge)
                elif not (depth or layer.loops or layer.has_ended):
                    layer.has_ended, ended[total] = True, place
                    total += 1
            layer.frame = min(max(frame, layer.first), end)
    return total


@inlined
def _turn_between(out: Doubles, to: int, a: Doubles, i: int, b: Doubles, j: int, t: float) -> None:
    """Interpolate two unit quaternions along the shorter arc."""
    dot = a[i] * b[j] + a[i + 1] * b[j + 1] + a[i + 2] * b[j + 2] + a[i + 3] * b[j + 3]
    s, cosine = 1 - t, abs(dot)
    if cosine < _NEARLY_PARALLEL:
        sine, angle = math.sqrt(1 - cosine * cosine), t * math.acos(cosine)
        t = math.sin(angle) / sine
        s = math.cos(angle) - cosine * t
    t = math.copysign(t, dot)
    for cell in range(4):
        out[unsigned(to + cell)] = s * a[unsigned(i + cell)] + t * b[unsigned(j + cell)]


@inlined
def _apply(track: Any, frame: float, frames: Doubles, values: Doubles, stance: Doubles) -> None:
    key, left = track.key, track.keys
    while left > 1:
        half = left >> 1
        key, left = key + half * (frames[unsigned(key + half)] <= frame), left - half
    width, to, is_cubic = track.width, track.column, track.interpolation == CUBIC
    at = track.value + width * (3 * (key - track.key) + 1 if is_cubic else key - track.key)
    if track.interpolation == STEP or frame <= frames[key] or key == track.key + track.keys - 1:
        for cell in range(width):
            stance[unsigned(to + cell)] = values[unsigned(at + cell)]
        return
    span = frames[key + 1] - frames[key]
    t = (frame - frames[key]) / span
    if is_cubic:
        eased, length = t * t * (3 - 2 * t), 0.0
        for cell in range(width):
            here, leaving = values[at + cell], values[at + width + cell]
            arriving, there = values[at + 2 * width + cell], values[at + 3 * width + cell]
            value = here + (there - here) * eased + span * t * (1 - t) * ((1 - t) * leaving - t * arriving)
            stance[to + cell], length = value, length + value * value
        for cell in range(width if track.turns and length else 0):
            stance[to + cell] /= math.sqrt(length)
    elif track.turns:
        _turn_between(stance, to, values, at, values, at + 4, t)
    else:
        for cell in range(width):
            here = values[unsigned(at + cell)]
            stance[unsigned(to + cell)] = here + (values[unsigned(at + width + cell)] - here) * t


@inlined
def _reel_of(layer: Any, reels: Array) -> Any:
    """Between two clips the model's own tracks play. If it has none, the earlier clip holds its end."""
    if layer.clip >= 0:
        return reels[layer.clip]
    own = found = len(reels) - 1
    for clip in range(own):
        reel = reels[clip]
        reaches = layer.frame <= reel.last or reels[own].start == reels[own].end
        is_later = found == own or reel.first > reels[found].first
        if reel.start != reels[own].start and reel.first <= layer.frame and reaches and is_later:
            found = clip
    return reels[found]


@kernel
def sample(
    layers: Array,
    reels: Array,
    tracks: Array,
    frames: Doubles,
    values: Doubles,
    rest: Doubles,
    joints: int,
    stances: Doubles,
) -> None:
    """Write each character's stance, a blend of its layers. `stances` has a spare row at its end."""
    for place in range(len(layers)):
        stance, total = stances[place], 0.0
        for depth in range(layers.shape[1]):
            layer = layers[place, depth]
            if not layer.weight:
                continue
            played, reel = stances[len(layers) if total else place], _reel_of(layer, reels)
            for cell in range(len(rest)):
                played[cell] = rest[cell]
            for track in range(reel.start, reel.end):
                _apply(tracks[unsigned(track)], layer.frame, frames, values, played)
            share = layer.weight / (total + layer.weight)
            if total:
                # Rotations are blended first, and into both, so that the plain blend leaves them alone.
                for cell in range(ROTATION, JOINT_FLOATS * joints, JOINT_FLOATS):
                    _turn_between(stance, cell, stance, cell, played, cell, share)
                    for part in range(cell, cell + 4):
                        played[part] = stance[part]
                for cell in range(len(rest)):
                    stance[cell] += (played[cell] - stance[cell]) * share
            total += layer.weight
