"""The loops of the light bake: shadow rays, gathering rays, and smoothing what they find."""

import math

import numpy as np
from numba import njit

from demo_level.rays import OPAQUE, SKY, cast, cross, dot, row

FAR = 1e5
SEES_SKY, SEES_DARK = -1, -2  # in place of the luxel that a ray meets
CREVICE = 28.0  # Surfaces nearer than this to each other are shaded a little more than is true.
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


@njit
def _spiral(axis, index, count, turn, spread):
    """Return one of some directions around an axis that, seen from above, evenly fill a disc."""
    side = cross(axis, (0.0, 0.0, 1.0) if abs(axis[2]) < 0.9 else (1.0, 0.0, 0.0))
    other = cross(axis, side)
    radius, angle = spread * math.sqrt((index + turn) / count), index * GOLDEN_ANGLE + 97 * turn
    scale, rise = radius / math.sqrt(dot(side, side)), math.sqrt(1 - radius * radius)
    a, b = scale * math.cos(angle), scale * math.sin(angle)
    return (
        a * side[0] + b * other[0] + rise * axis[0],
        a * side[1] + b * other[1] + rise * axis[1],
        a * side[2] + b * other[2] + rise * axis[2],
    )


@njit
def sunshine(scene, positions, normals, turns, sun, spread, rays):
    """Return how much of the sun's light falls on each point."""
    shares = np.zeros(len(positions))
    for at in range(len(positions)):
        slant = dot(row(normals, at), sun)
        for ray in range(rays if slant > 0 else 0):
            hit = cast(scene, row(positions, at), _spiral(sun, ray, rays, turns[at], spread), FAR)[0]
            if hit >= 0 and scene.kinds[hit] == SKY:
                shares[at] += slant / rays
    return shares


@njit
def lamplight(scene, positions, normals, turns, lamps, rays):
    """Return the light of the lamps on each point."""
    light = np.zeros((len(positions), 3))
    for at in range(len(positions)):
        x, y, z = row(positions, at)
        for lamp in range(len(lamps)):
            reach, radius = lamps[lamp, 6], lamps[lamp, 7]
            offset = lamps[lamp, 0] - x, lamps[lamp, 1] - y, lamps[lamp, 2] - z
            distance = math.sqrt(dot(offset, offset))
            slant = dot(row(normals, at), offset) / distance
            if distance >= reach or slant <= 0:
                continue
            axis, clear = (offset[0] / distance, offset[1] / distance, offset[2] / distance), 0
            for ray in range(rays):
                direction = _spiral(axis, ray, rays, turns[at], min(radius / distance, 0.5))
                clear += cast(scene, (x, y, z), direction, distance - radius)[0] < 0
            # The inverse square, softened near the lamp and brought to nothing at its reach.
            share = (distance / reach) ** 2
            for channel in range(3):
                light[at, channel] += (
                    lamps[lamp, 3 + channel] * slant * clear / rays * (1 - share) ** 2 / (0.2 + 5.3 * share)
                )
    return light


@njit
def look_around(scene, image, positions, normals, turns, rays):
    """Return what each point's rays meet, how open the point is, and whether it is inside something."""
    seen = np.full((len(positions), rays), SEES_DARK, np.int32)
    openness, is_buried = np.ones(len(positions)), np.zeros(len(positions), np.bool_)
    for at in range(len(positions)):
        backs = 0
        for ray in range(rays):
            direction = _spiral(row(normals, at), ray, rays, turns[at], 1.0)
            hit, distance, u, v, is_front = cast(scene, row(positions, at), direction, FAR)
            if hit < 0 or (scene.kinds[hit] == OPAQUE and not is_front):
                backs += 1
                if backs > rays // 8:
                    is_buried[at] = True
                    break
            elif scene.kinds[hit] == SKY:
                seen[at, ray] = SEES_SKY
            elif scene.kinds[hit] == OPAQUE and u >= 0:
                seen[at, ray] = image[int(v), int(u)]
                openness[at] -= max(0.0, 1 - distance / CREVICE) / rays
    return seen, openness, is_buried


@njit
def gather(seen, brightness):
    """Return the mean brightness of what each point sees."""
    light = np.zeros((len(seen), 3))
    for at in range(len(seen)):
        for ray in range(seen.shape[1]):
            for channel in range(3):
                light[at, channel] += brightness[seen[at, ray], channel]
    return light / seen.shape[1]


def smooth(light, positions, normals, radii):
    """Blur light along surfaces. It is done in space, not on the lightmaps, so it leaves no seams."""
    cells = ((positions - positions.min(axis=0)) // radii.max()).astype(np.int64) + 1
    keys = cells @ [1 << 32, 1 << 16, 1]
    order = keys.argsort(kind="stable")
    rows = np.add.outer(np.arange(-1, 2) << 32, np.arange(-1, 2) << 16).ravel()
    runs = np.searchsorted(keys[order], keys[order, None, None] + np.add.outer(rows, [-1, 2]))
    blurred = np.empty_like(light)
    blurred[order] = _blur(light[order], positions[order], normals[order], radii[order], runs)
    return blurred


@njit
def _blur(light, positions, normals, radii, runs):
    blurred = np.zeros(light.shape)
    for at in range(len(light)):
        (x, y, z), normal, total = row(positions, at), row(normals, at), 0.0
        for run in range(runs.shape[1]):
            for other in range(runs[at, run, 0], runs[at, run, 1]):
                offset = positions[other, 0] - x, positions[other, 1] - y, positions[other, 2] - z
                weight = 1 - dot(offset, offset) / radii[at] ** 2
                if weight > 0 and dot(normal, row(normals, other)) > 0.9 and abs(dot(normal, offset)) < 1.5:
                    total += weight * weight
                    for channel in range(3):
                        blurred[at, channel] += weight * weight * light[other, channel]
        for channel in range(3):
            blurred[at, channel] /= total
    return blurred
