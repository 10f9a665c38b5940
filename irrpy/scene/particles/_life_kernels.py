"""A particle's life: its birth, the stock affectors, and its flight. The records are of `PARTICLE`."""

import math

import numpy as np

from irrpy.core._arrays import Doubles, Floats, Records
from irrpy.core._kernel import inlined, kernel, unsigned

Numbers = tuple[float, ...]
Point = tuple[float, float, float]


@inlined
def _mix(low: float, high: float, share: float) -> float:
    return low + (high - low) * share


@inlined
def _turned(a: float, b: float, radians: float) -> tuple[float, float]:
    cosine, sine = math.cos(radians), math.sin(radians)
    return a * cosine - b * sine, a * sine + b * cosine


@inlined
def _fanned(x: float, y: float, z: float, angle: float, dice: Doubles) -> Point:
    """Turn a vector by up to an angle in each of the three planes, always the same way round."""
    x, y = _turned(x, y, angle * dice[0])
    y, z = _turned(y, z, angle * dice[1])
    x, z = _turned(x, z, angle * dice[2])
    return x, y, z


@inlined
def _within_cone(x: float, y: float, z: float, angle: float, dice: Doubles) -> Point:
    """Turn a vector to anywhere within an angle of it, evenly."""
    cosine = _mix(1.0, math.cos(min(abs(angle), math.pi)), dice[0])
    length = math.sqrt(x * x + y * y + z * z)
    a, b = _turned(length * math.sqrt(1 - cosine * cosine), 0.0, math.tau * dice[1])
    c, azimuth = length * cosine, math.atan2(y, x)
    c, a = _turned(c, a, math.atan2(math.hypot(x, y), z))
    a, b = _turned(a, b, azimuth)
    return a, b, c


@kernel
def dress(
    born: Records, dice: Doubles, times: Numbers, lows: Numbers, highs: Numbers, angle: float, uniform: bool
) -> None:
    """Give new particles all but their places, and scatter their vectors. `dice` has six for each.

    `times` has the first birth, and the time from one to the next. `lows` and `highs` are the limits of the
    lifetime, the width and height, and the four channels of the colour.
    """
    for index in range(len(born)):
        new, own = born[index], dice[index]
        new["startTime"] = times[0] + index * times[1]
        new["endTime"] = new["startTime"] + _mix(lows[0], highs[0], own[3])
        for side in range(2):
            new["size"][side] = _mix(lows[1 + side], highs[1 + side], own[4])
        for channel in range(4):
            new["color"][channel] = _mix(lows[3 + channel], highs[3 + channel], own[5]) + 0.5
        if angle:
            vector = new["vector"]
            x, y, z = np.float64(vector[0]), np.float64(vector[1]), np.float64(vector[2])
            vector[0], vector[1], vector[2] = (
                _within_cone(x, y, z, angle, own) if uniform else _fanned(x, y, z, angle, own)
            )


@inlined
def _transform(vector: Floats, world: Numbers, w: float) -> None:
    x, y, z = vector[0], vector[1], vector[2]
    for axis in range(3):
        at = 4 * axis
        vector[axis] = world[at] * x + world[at + 1] * y + world[at + 2] * z + world[at + 3] * w


@kernel
def adopt(born: Records, room: Records, world: Numbers, is_global: bool, turns: bool) -> None:
    """Copy new particles into a system's free records, and note how they start."""
    for index in range(len(born)):
        room[index] = born[index]
        new = room[index]
        if is_global:
            _transform(new["pos"], world, 1.0)
            if turns:
                _transform(new["vector"], world, 0.0)
        for axis in range(3):
            new["startVector"][axis] = new["vector"][axis]
        if not turns:  # Irrlicht turns this one only, and so the node's rotation shows only under gravity.
            _transform(new["startVector"], world, 0.0)
        for side in range(2):
            new["startSize"][side] = new["size"][side]
        for channel in range(4):
            new["startColor"][channel] = new["color"][channel]


@inlined
def _lived(particle: np.void, now: float, elapsed: float) -> float:
    """Return how much of the last step a particle was there for."""
    return max(min(elapsed, now - particle["startTime"]), 0.0)


@kernel
def fly(records: Records, now: float, elapsed: float, extents: Floats) -> int:
    """Move the particles, close up over the dead ones, and return how many are left.

    `extents` gets the low and the high corner of their places, and the longest side that any has.
    """
    count, low, high, longest = 0, (np.inf, np.inf, np.inf), (-np.inf, -np.inf, -np.inf), 0.0
    for index in range(len(records)):
        if not records[index]["endTime"] > now:
            continue
        if count != index:
            records[unsigned(count)] = records[index]
        particle = records[unsigned(count)]
        pos, size, time = particle["pos"], particle["size"], _lived(particle, now, elapsed)
        for axis in range(3):
            pos[axis] += particle["vector"][axis] * time
        x, y, z, side = pos[0], pos[1], pos[2], max(abs(size[0]), abs(size[1]))
        if abs(x) + abs(y) + abs(z) + side < np.inf:
            low = min(low[0], x), min(low[1], y), min(low[2], z)
            high = max(high[0], x), max(high[1], y), max(high[2], z)
            longest = max(longest, side)
        count += 1
    for axis in range(3):
        extents[axis], extents[3 + axis] = low[axis], high[axis]
    extents[6] = longest
    return count


@kernel
def attract(records: Records, now: float, elapsed: float, point: Point, speeds: Point) -> None:
    """Move each toward a point, at a speed in units a millisecond along each axis."""
    for index in range(len(records)):
        pos = records[index]["pos"]
        way = point[0] - pos[0], point[1] - pos[1], point[2] - pos[2]
        distance = math.sqrt(way[0] * way[0] + way[1] * way[1] + way[2] * way[2])
        if distance > 0:
            share = _lived(records[index], now, elapsed) / distance
            for axis in range(3):
                pos[axis] += way[axis] * min(speeds[axis] * share, 1.0)


@kernel
def fade(records: Records, now: float, duration: float, target: Numbers) -> None:
    """Blend each toward a colour, over the last part of its life."""
    for index in range(len(records)):
        particle = records[index]
        left = particle["endTime"] - now
        if 0 < left < duration:
            for channel in range(4):
                start = particle["startColor"][channel]
                particle["color"][channel] = _mix(target[channel], start, left / duration) + 0.5


@kernel
def fall(records: Records, now: float, duration: float, gravity: Point) -> None:
    """Blend each one's vector into another, over the first part of its life."""
    for index in range(len(records)):
        particle = records[index]
        age = max(now - particle["startTime"], 0.0)
        share = age / duration if age < duration else 1.0
        for axis in range(3):
            particle["vector"][axis] = _mix(particle["startVector"][axis], gravity[axis], share)


@kernel
def orbit(records: Records, now: float, elapsed: float, pivot: Point, speeds: Point) -> None:
    """Turn each around a point, by radians a millisecond about X, then Y, then Z."""
    timed, cosines, sines = 0.0, (1.0, 1.0, 1.0), (0.0, 0.0, 0.0)
    for index in range(len(records)):
        pos, time = records[index]["pos"], _lived(records[index], now, elapsed)
        if time != timed:  # Only for the newborn.
            timed, a, b, c = time, speeds[0] * time, speeds[1] * time, speeds[2] * time
            cosines, sines = (math.cos(a), math.cos(b), math.cos(c)), (math.sin(a), math.sin(b), math.sin(c))
        x, y, z = pos[0] - pivot[0], pos[1] - pivot[1], pos[2] - pivot[2]
        y, z = y * cosines[0] - z * sines[0], y * sines[0] + z * cosines[0]
        x, z = x * cosines[1] - z * sines[1], x * sines[1] + z * cosines[1]
        x, y = x * cosines[2] - y * sines[2], x * sines[2] + y * cosines[2]
        pos[0], pos[1], pos[2] = x + pivot[0], y + pivot[1], z + pivot[2]


@kernel
def grow(records: Records, now: float, gain: tuple[float, float]) -> None:
    """Add to each one's size, evenly over its life."""
    for index in range(len(records)):
        particle = records[index]
        share = (now - particle["startTime"]) / (particle["endTime"] - particle["startTime"])
        for side in range(2):
            particle["size"][side] = particle["startSize"][side] + gain[side] * max(share, 0.0)
