"""The stock animators that turn and move nodes."""

import math

import numpy as np

from irrpy.core._arrays import Bytes, Doubles, Ints
from irrpy.core._kernel import inlined, kernel, unsigned
from irrpy.scene._layout import CIRCLE, PATH_HEADER, STRAIGHT

Xyz = tuple[float, float, float]


@kernel
def turned(angle: float, speed: float, elapsed: float) -> float:
    """Return an angle after a time. As in Irrlicht, it wraps on the way up only."""
    angle += speed * elapsed
    return angle - 360 * np.floor(angle / 360) if angle > 360 else angle


@inlined
def _weighted(paths: Doubles, at: int, weight: float, to: Xyz) -> Xyz:
    return to[0] + weight * paths[at], to[1] + weight * paths[at + 1], to[2] + weight * paths[at + 2]


@inlined
def _on_circle(paths: Doubles, at: int, time: float) -> Xyz:
    angle, centre = time * paths[at + 9], _weighted(paths, at, 1.0, (0.0, 0.0, 0.0))
    return _weighted(paths, at + 6, math.sin(angle), _weighted(paths, at + 3, math.cos(angle), centre))


@inlined
def _on_straight(paths: Doubles, at: int, time: float) -> Xyz:
    duration, loop, ping_pong = paths[at + 6], paths[at + 7], paths[at + 8]
    legs = 1 + ping_pong
    progress = max(time, 0.0) / duration if duration else legs
    progress = progress % legs if loop and duration else min(progress, legs)
    along = 1 - abs(1 - progress)
    return _weighted(paths, at + 3, along, _weighted(paths, at, 1 - along, (0.0, 0.0, 0.0)))


@inlined
def _on_spline(paths: Doubles, at: int, points: int, time: float) -> Xyz:
    speed, tightness, loop, ping_pong = paths[at], paths[at + 1], paths[at + 2], paths[at + 3]
    last = float(points - 1)
    progress = max(time, 0.0) * speed
    if not loop or points == 1:
        progress = min(max(progress, 0.0), last)
    elif ping_pong:
        progress = last - abs(last - progress % (2 * last))
    else:
        progress %= points
    segment = int(progress) if 0 <= progress <= points else 0
    u = progress - segment
    # A cardinal spline: Hermite's basis, with each tangent shared out to the two points that it comes from.
    ease, leave, arrive = u * u * (3 - 2 * u), tightness * u * (1 - u) ** 2, tightness * u * u * (u - 1)
    weights = (-leave, 1 - ease - arrive, ease + leave, arrive)
    point = (0.0, 0.0, 0.0)
    for neighbour in range(4):
        point = _weighted(paths, at + 4 + 3 * ((segment + neighbour - 1) % points), weights[neighbour], point)
    return point


@kernel
def on_path(paths: Doubles, start: int, now: float) -> Xyz:
    """Return where the path that begins at `start` is at a time."""
    kind, time, at = paths[start + 1], now - paths[start + 2], start + PATH_HEADER
    if kind == CIRCLE:
        return _on_circle(paths, at, time)
    if kind == STRAIGHT:
        return _on_straight(paths, at, time)
    return _on_spline(paths, at, (int(paths[start]) - PATH_HEADER - 4) // 3, time)


@kernel
def spin(
    rows: Ints, state: Bytes, wanted: int, now: float, spins: Doubles, rotation: Doubles, moved: Bytes
) -> bool:
    """Turn those rows that are in the wanted state. Return whether any turned."""
    any_moved = False
    for at in range(len(rows)):
        row = unsigned(rows[at])
        if state[row] == wanted and spins[row, 3] != now:
            elapsed, spins[row, 3] = now - spins[row, 3], now
            moved[row] = any_moved = True
            for axis in range(3):
                rotation[row, axis] = turned(rotation[row, axis], spins[row, axis], elapsed)
    return any_moved


@kernel
def travel(
    rows: Ints,
    state: Bytes,
    wanted: int,
    now: float,
    path: Ints,
    paths: Doubles,
    position: Doubles,
    moved: Bytes,
) -> bool:
    """Put those rows that are in the wanted state on their paths. Return whether any was elsewhere."""
    any_moved = False
    for row in rows:
        if state[row] == wanted:
            x, y, z = on_path(paths, int(path[row]), now)
            if (x != position[row, 0]) | (y != position[row, 1]) | (z != position[row, 2]):
                position[row, 0], position[row, 1], position[row, 2] = x, y, z
                moved[row] = any_moved = True
    return any_moved


@kernel
def wake(rows: Ints, state: Bytes, wanted: int, now: float, quiet: Doubles, woken: Ints) -> int:
    """List the rows in the wanted state whose quiet period does not hold `now`, and return how many."""
    total = 0
    for row in rows:
        if state[row] == wanted and not quiet[row, 0] <= now < quiet[row, 1]:
            woken[total] = row
            total += 1
    return total
