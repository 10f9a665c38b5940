"""From the clock to frames, from frames to stances, and from stances to what a back end draws.

`models/_layout.py` has the records.
"""

import math
from typing import Any

from irrpy.core._arrays import Array, Doubles, Floats, Ints
from irrpy.core._kernel import inlined, kernel, unsigned
from irrpy.scene._kernels._cull import _along, is_outside
from irrpy.scene._kernels._hierarchy import Affine, _load, _times
from irrpy.scene.models._layout import CUBIC, JOINT_FLOATS, NO_BONE, ROTATION, STEP
from irrpy.video.backends._posing import BLENDED_POSES, BONE_FLOATS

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
                if layer.loops and layer.first < end and math.isfinite(frame):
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
def _play(track: Any, frame: float, frames: Doubles, values: Doubles, stance: Doubles) -> None:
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
                _play(tracks[unsigned(track)], layer.frame, frames, values, played)
            share = layer.weight / (total + layer.weight)
            for cell in range(len(rest) if total else 0):
                within = cell % JOINT_FLOATS - ROTATION if cell < JOINT_FLOATS * joints else -1
                if within == 0:
                    _turn_between(stance, cell, stance, cell, played, cell, share)
                elif not 0 < within < 4:
                    stance[cell] += (played[cell] - stance[cell]) * share
            total += layer.weight


@inlined
def _matrix(n: Doubles) -> Affine:
    """Scale, turn and move by the ten numbers of a joint."""
    x, y, z, w, sx, sy, sz = n[3], n[4], n[5], n[6], n[7], n[8], n[9]
    return (
        sx * (1 - 2 * (y * y + z * z)), sy * 2 * (x * y - z * w), sz * 2 * (x * z + y * w), n[0],
        sx * 2 * (x * y + z * w), sy * (1 - 2 * (x * x + z * z)), sz * 2 * (y * z - x * w), n[1],
        sx * 2 * (x * z - y * w), sy * 2 * (y * z + x * w), sz * (1 - 2 * (x * x + y * y)), n[2],
    )  # fmt: skip


@kernel
def compose(
    stances: Doubles, parents: Ints, bones: Ints, inverse_binds: Doubles, joints: Doubles, poses: Floats
) -> None:
    """Write each character's joints in the model's space, and from those the bones of its pose.

    Where `parents` or `joints` has one row, all use it. A row of `joints` ends with the identity: joint -1.
    """
    bones_at = poses.shape[1] - BONE_FLOATS * len(bones)
    for place in range(len(poses)):
        above, placed = parents[min(place, len(parents) - 1)], joints[min(place, len(joints) - 1)]
        for joint in range(len(above)):
            matrix = _times(_load(placed, above[joint]), _matrix(stances[place, JOINT_FLOATS * joint :]))
            for cell in range(12):
                placed[joint, cell] = matrix[cell]
        for bone in range(len(bones)):
            matrix = _times(_load(placed, bones[bone]), _load(inverse_binds, bone))
            for cell in range(12):
                poses[place, unsigned(bones_at + BONE_FLOATS * bone + cell)] = matrix[cell]


@kernel
def bound(poses: Floats, lumps: Array, shapes: Doubles, boxes: Doubles) -> None:
    """Write a box (centre, half size) around each pose. `boxes` has a spare row at its end."""
    box = boxes[len(poses)]
    for place in range(len(poses)):
        pose, ends = poses[place], boxes[place]
        for axis in range(3):
            ends[axis], ends[3 + axis] = math.inf, -math.inf
        for lump in lumps:
            for cell in range(6):
                box[cell] = lump.box[cell]
            for each in range(BLENDED_POSES if lump.whole else lump.shapes):
                weight = pose[lump.column + each + BLENDED_POSES * lump.whole]
                shape = lump.shape + (int(pose[lump.column + each]) if lump.whole else each)
                for axis in range(3 if weight else 0):
                    box[axis] += weight * shapes[shape, axis]
                    box[3 + axis] += abs(weight) * shapes[shape, 3 + axis]
            for axis in range(3):
                centre, reach = box[axis], box[3 + axis]
                if lump.bone != NO_BONE:
                    centre, reach = _along(pose, unsigned(lump.bone + 4 * axis), box)
                ends[axis], ends[3 + axis] = (
                    min(ends[axis], centre - reach),
                    max(ends[3 + axis], centre + reach),
                )
        for axis in range(3):
            ends[axis], ends[3 + axis] = (ends[axis] + ends[3 + axis]) / 2, (ends[3 + axis] - ends[axis]) / 2


@kernel
def cull(rows: Ints, world: Doubles, boxes: Doubles, planes: Doubles, outside: Array) -> None:
    """Mark the rows whose own boxes are out of view."""
    for place in range(len(rows)):
        outside[place] = is_outside(planes, world[rows[place]], boxes[place])
