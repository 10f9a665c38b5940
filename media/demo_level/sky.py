"""The sky of a late afternoon: its light, its box and its clouds."""

import numpy as np
from make_textures import mix

from demo_level import canvas as c
from demo_level.polygons import unit

SUN = unit(np.array([-0.66, -0.41, 0.6]))  # toward it
SUN_SPREAD = 0.01
SUNLIGHT, SKYLIGHT = np.array([2.5, 1.85, 1.1]), np.array([0.17, 0.27, 0.56])

# Where each side of the box lies, and the directions of its image's right and top.
SIDES = {
    "rt": [(1, 0, 0), (0, -1, 0), (0, 0, 1)],
    "lf": [(-1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "bk": [(0, 1, 0), (1, 0, 0), (0, 0, 1)],
    "ft": [(0, -1, 0), (-1, 0, 0), (0, 0, 1)],
    "up": [(0, 0, 1), (0, -1, 0), (-1, 0, 0)],
    "dn": [(0, 0, -1), (0, -1, 0), (1, 0, 0)],
}
HEIGHTS = [-0.3, 0, 0.16, 0.34, 0.6, 1]
COLOURS = [(196, 160, 136), (255, 208, 160), (226, 200, 190), (132, 168, 212), (66, 116, 190), (38, 78, 156)]


def paint():
    """Return the images by name."""
    cover = c.mottle(21, 4, octaves=7)
    screen = np.dstack([np.ones_like(c.X), 2 * c.X - 1, 1 - 2 * c.Y])
    images = {f"sky_{name}": colours(unit(screen @ np.array(axes)), cover) for name, axes in SIDES.items()}
    wisps = np.clip(c.mottle(22, 3, 6, octaves=6) * 2 - 1.05, 0, 1) ** 1.5
    return images | {"clouds": c.resized(mix((0, 0, 0), (130, 100, 70), wisps), 256, 256)}


def colours(directions, cover):
    """Return the sky in these directions, with Z up, under a tiling image of its clouds."""
    height, to_sun = directions[..., 2], np.clip(directions @ SUN, 0, 1)
    air = np.dstack([np.interp(height, HEIGHTS, channel) for channel in np.transpose(COLOURS)])
    air = c.over(air, (255, 226, 170), 0.75 * to_sun**10)
    # The clouds lie on a ceiling, and are lit where they thin out toward the sun.
    places = directions[..., :2] / (np.maximum(height, 0) + 0.22)[..., None] * 0.24
    density, sunward = _lookup(cover, places), _lookup(cover, places + 0.012 * SUN[:2])
    clouds = mix((176, 160, 186), (255, 232, 204), 0.95 + 7 * (density - sunward) - 2.2 * (density - 0.55))
    sky = c.over(air, clouds, np.clip((density - 0.55) * 6, 0, 0.95) * np.clip(height * 6, 0, 1))
    return c.over(sky, (255, 252, 236), 1.6 * to_sun**700 + 0.5 * to_sun**90)


def _lookup(image, places):
    """Return a tiling image's values between its pixels."""
    whole, part = np.divmod(places * len(image), 1)
    total = 0
    for corner in np.ndindex(2, 2):
        column, row = np.moveaxis((whole.astype(int) + corner) % len(image), -1, 0)
        total += image[row, column] * np.where(corner, part, 1 - part).prod(axis=-1)
    return total
