"""Columns, arches, vaults and stairs. Each is built at the frame's origin; a wall is to the frame's north."""

import numpy as np

from demo_level import materials as m


def pointed(half_span, rise, y=0.0, z=0.0):
    """Return the control points of a pointed arch that springs from a height and spans the X axis."""
    shape = [(-1, 0), (-1, 0.62), (0, 1), (1, 0.62), (1, 0)]
    return np.array([(across * half_span, y, z + up * rise) for across, up in shape])


def circle(pieces):
    """Return the control points of a closed curve close to the unit circle, as rows of x and y."""
    angles = np.arange(2 * pieces + 1) * np.pi / pieces
    reach = np.where(np.arange(len(angles)) % 2, 1 / np.cos(np.pi / pieces), 1)
    return np.column_stack([reach * np.cos(angles), reach * np.sin(angles)])


def lathe(level, profile, material, pieces=6):
    """Turn a curve of radii and heights about the Z axis. Its outside is to the right as it runs."""
    outline = circle(pieces)
    rows = [np.column_stack([outline * radius, np.full(len(outline), z)]) for radius, z in profile]
    (start_radius, start), (end_radius, end) = profile[0], profile[min(2, len(profile) - 1)]
    level.patch(rows, material, (*(outline[1] * (end - start)), start_radius - end_radius))


def column(level, height, radius=11, shaft=m.LIMESTONE, stone=m.LIMESTONE):
    """A round shaft, with a plinth and a flared capital."""
    wide = radius + 7
    level.block(wide, wide, 0, 14, stone)
    level.prism(8, [(wide - 1, 14), (radius + 1, 24)], stone)
    lathe(level, [(radius, 24), (radius - 1.5, height - 30)], shaft, pieces=5)
    level.prism(8, [(radius + 1, height - 30), (radius + 1, height - 25)], m.BRONZE)
    level.prism(8, [(radius - 1, height - 25), (wide, height - 7)], stone)
    level.block(wide + 1, wide + 1, height - 7, height, stone)
    level.block(radius, radius, 24, height - 30, m.CLIP)


def arch(level, half_span, rise, band, top, depth, wall, trim=m.VOUSSOIRS, soffit=m.LIMESTONE, sides=(-1, 1)):
    """An arch that springs from the origin's height, with a band around it and the wall up to `top`."""
    level.patch([pointed(half_span, rise, y) for y in (-depth, depth)], soffit, (1, 0, -1))
    for side in sides:
        inner = pointed(half_span, rise, side * depth)
        outer = pointed(half_span + band, rise + band * 1.15, side * depth)
        level.patch([outer, inner], trim, (0, side, 0))
        level.patch([outer * (1, 1, 0) + (0, 0, top), outer], wall, (0, side, 0))


def doorway(level, half_width, height, depth, wall=m.STARS, stone=m.LIMESTONE):
    """A framed arch for an opening of that size, in a wall from Y -depth to depth."""
    span, reach = half_width - 12, depth + 6
    spring = height - span * 1.1 - 20
    with level.at(z=spring):
        arch(level, span, span * 1.1, 12, height - spring, reach, wall, soffit=stone)
    for side in (-1, 1):
        with level.at(x=side * (half_width - 6)):
            level.block(6, reach, 0, spring, stone)
        with level.at(x=side * (half_width + 6)):
            level.block(6, reach + 3, 0, height, stone)
    level.box(
        (-half_width - 16, -reach - 6, height), (half_width + 16, reach + 6, height + 14), m.CORNICE, stone
    )


def rib(level, half_span, rise, soffit, edge):
    """A band that stands out under a vault of that size."""
    inner = {side: pointed(half_span - 10, rise - 12, side * 10) for side in (-1, 1)}
    level.patch([inner[-1], inner[1]], soffit, (1, 0, -1))
    for side in inner:
        level.patch([pointed(half_span + 2, rise + 2, side * 10), inner[side]], edge, (0, side, 0))


def groin_vault(level, half_bay, rise, material):
    """Two pointed vaults that cross over a square bay."""
    edge = pointed(half_bay, rise, -half_bay)
    groin = edge.copy()
    groin[:, 1] = -abs(edge[:, 0])
    for yaw in range(0, 360, 90):
        with level.at(yaw=yaw):
            level.patch([edge, groin], material, (1, 0, -1))


def stairs(level, half_width, steps, rise, run, material=m.LIMESTONE, tread=None):
    """A flight that climbs to the north."""
    for step in range(steps):
        low, high = (-half_width, step * run, 0), (half_width, (step + 1) * run, (step + 1) * rise)
        level.box(low, high, material, tread)


def balustrade(level, half_length):
    """A pierced screen under a rail, along the X axis."""
    level.block(half_length, 5, 0, 4, m.LIMESTONE)
    level.card((0, 0, 20), 2 * half_length, 32, m.LATTICE, (round(half_length / 16), 1))
    level.block(half_length, 5, 36, 41, m.LIMESTONE)
    level.block(half_length, 4, 4, 36, m.CLIP)


def post(level):
    """What a balustrade ends in."""
    level.block(8, 8, 0, 46, m.LIMESTONE)
    level.prism(4, [(10, 46), (10, 50), (1, 60)], m.LIMESTONE)


def panel(level, half_width, bottom, top, material=m.NICHE):
    """A picture in tiles, standing out from a wall."""
    level.box((-half_width, -3, bottom), (half_width, 0, top), m.LIMESTONE, front=material)


def tiled_bay(level, half_width=68):
    """A picture over a dado."""
    dado(level, half_width)
    panel(level, 36, 84, 204)


def dado(level, half_width, height=56):
    """Tiles along the foot of a wall, under a rail."""
    level.box((-half_width, -2, 0), (half_width, 0, height), m.STARS)
    level.box((-half_width, -5, height), (half_width, 0, height + 6), m.LIMESTONE)
