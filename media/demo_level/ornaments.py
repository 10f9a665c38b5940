"""Paint glazed tiles, cloth, screens, glass and leaves."""

import numpy as np
from make_textures import mix

from demo_level import canvas as c
from demo_level.canvas import (
    ANGLE,
    RADIUS,
    X,
    Y,
    inside,
    mottle,
    over,
    repeat,
    resized,
    shaded,
    star,
    weathered,
)


def paint():
    """Return the images by name."""
    return {
        "stars": _stars(),
        "night": _night(),
        "glaze": _glaze(),
        "pool": resized(_pool(), 256, 256),
        "frieze": resized(_frieze(), 256, 128),
        "niche": resized(_niche(), 256, 512),
        "carpet": resized(_carpet(), 256, 256),
        "banner": resized(_banner(), 128, 256),
        "lattice": resized(_screen(0.05, c.CREAM, (206, 178, 140)), 128, 128),
        "grille": resized(_screen(0.032, (132, 86, 48), (74, 46, 26)), 128, 128),
        "frond": resized(_frond(), 128, 256),
        "rose": _rose(),
        "lantern": resized(_lantern(), 64, 64),
    }


def _line(distance, width, scale=1):
    return inside(abs(distance) - width, 1.5 * scale / c.SIZE)


def _star_and_cross(x, y, scale):
    """The pattern in which stars touch at their points, and leave crosses between them."""
    x, y = repeat(x, 1), repeat(y, 1)
    outline, soft = star(x, y, 0.3536), 1.5 * scale / c.SIZE
    tiles = mix(c.TURQUOISE, c.LAPIS, inside(outline, soft))
    tiles = over(tiles, (40, 110, 180), inside(star(x, y, 0.21), soft))
    tiles = over(tiles, c.GILT, inside(star(x, y, 0.1), soft))
    tiles = over(tiles, c.LAPIS, inside(1 - abs(x) - abs(y) - 0.09, soft))
    return over(tiles, c.CREAM, _line(outline, 0.02, scale) + 0.7 * _line(star(x, y, 0.21), 0.007, scale))


def _stars():
    return weathered(_star_and_cross(2 * X, 2 * Y, 2), 1, 0.2)


def _night():
    """Gilt stars on blue, for vaults."""
    ground = mix((30, 62, 140), (52, 108, 186), mottle(2, 4, octaves=6))
    x, y = repeat(X, 4), repeat(Y, 4)
    net = _line(abs(x) + abs(y) - 0.5, 0.012, 4)
    stars = inside(np.minimum(star(x, y, 0.1), star(0.5 - abs(x), 0.5 - abs(y), 0.045)), 0.012)
    return over(over(ground, c.TURQUOISE, 0.6 * net), c.GILT, stars)


def _glaze():
    """Small turquoise bricks, with a net of diamonds."""
    column, row = X * 32 // 1, Y * 32 // 1
    diamond = abs(column % 16 - 8) + abs(row % 16 - 8)
    tiles = mix((36, 164, 178), (84, 210, 208), 0.6 * c.per_cell(3, column, row) + 0.4 * mottle(3, 3))
    tiles = over(over(tiles, c.LAPIS, 0.85 * (diamond == 8)), c.CREAM, (diamond <= 1) * 0.9)
    tiles = over(tiles, c.GILT, 1.0 * (diamond >= 15))
    return shaded(tiles, 1 - 0.14 * (np.maximum(abs(repeat(X, 32)), abs(repeat(Y, 32))) > 0.44))


def _pool():
    tiles = mix((40, 150, 176), (108, 212, 208), 0.6 * c.per_cell(4, X * 16, Y * 16) + 0.4 * mottle(4, 3))
    return shaded(tiles, 1 - 0.2 * (np.maximum(abs(repeat(X, 16)), abs(repeat(Y, 16))) > 0.45))


def _frieze():
    """Two vines that cross between rosettes."""
    y, wave = Y - 0.5, 0.27 * np.sin(2 * np.pi * X)
    band = over(mix(c.LAPIS, (36, 84, 164), mottle(5, 4)), c.CREAM, _line(abs(y) - abs(wave), 0.028, 4))
    band = over(band, c.GILT, inside(star(repeat(X, 2), y, 0.1), 0.01))
    band = over(band, c.TURQUOISE, inside(np.hypot(0.5 - abs(repeat(X, 2)), abs(y) - 0.24) - 0.055, 0.01))
    return weathered(over(over(band, c.TURQUOISE, inside(0.38 - abs(y))), c.CREAM, inside(0.45 - abs(y))), 6)


def _niche():
    """A pointed arch, filled with stars."""
    x, y = X - 0.5, Y * 1.65
    arch = np.maximum(np.hypot(abs(x) + 0.16, np.minimum(y - 0.62, 0)) - 0.5, y - 1.53)
    border = np.maximum(abs(x) - 0.44, abs(y - 0.825) - 0.765)
    tiles = mix(c.TERRACOTTA, (212, 130, 84), mottle(7, 5))
    tiles = over(tiles, c.GILT, inside(star(abs(x) - 0.32, y - 0.18, 0.04)))
    field = shaded(_star_and_cross(x * 3 + 0.5, y * 3, 3), 1 - 0.45 * np.exp(np.minimum(arch, 0) * 16))
    tiles = over(over(tiles, field, inside(arch)), c.CREAM, _line(arch, 0.022) + inside(-border))
    return weathered(shaded(tiles, 1 - 0.35 * _line(border, 0.006)), 8)


def _carpet():
    x, y = X - 0.5, Y - 0.5
    cloth = over(mix((136, 22, 36), c.CRIMSON, mottle(9, 5)), c.LAPIS, inside(star(x, y, 0.17)))
    cloth = over(cloth, (28, 40, 84), inside(0.34 - abs(y)) * inside(abs(y) - 0.46))
    diamonds = inside(abs(repeat(X, 8)) / 8 + abs(abs(y) - 0.4) - 0.03) + inside(0.5 - abs(x) + abs(y) - 0.09)
    lines = _line(star(x, y, 0.17), 0.008) + _line(abs(abs(y) - 0.4) - 0.06, 0.006) + inside(star(x, y, 0.06))
    return weathered(over(cloth, c.GILT, 0.85 * np.clip(diamonds + lines, 0, 1)), 10, 0.25)


def _banner():
    """A sun on crimson, with a swallow's tail."""
    x, y = X - 0.5, Y * 3.2
    outline = np.maximum(abs(x) - 0.5, (y - 2.75 - 0.9 * abs(x)) * 0.74)
    radius, angle = np.hypot(x, y - 0.95), np.arctan2(y - 0.95, x)
    rays = inside(radius - 0.34 + 0.26 * abs(repeat(angle / (2 * np.pi), 12)), 0.01) * (radius > 0.17)
    diamonds = inside(abs(x) + abs(repeat(y, 3.2)) / 3.2 - 0.08, 0.01) * (abs(y - 2.03) < 0.45)
    gilt = rays + inside(radius - 0.135, 0.01) + diamonds + _line(outline + 0.08, 0.018, 3)
    folds = 0.92 + 0.14 * np.sin(X * 17 + 2 * np.sin(Y * 4)) * (0.3 + Y)
    return c.with_alpha(shaded(mix((196, 36, 48), c.GILT, gilt), folds), inside(outline - 0.004, 0.01))


def _screen(bar, face, edge):
    x, y = X - 0.5, Y - 0.5
    bars = np.minimum(abs(star(x, y, 0.3536)), abs(np.hypot(x, y) - 0.15) + 0.01)
    bars = np.minimum(bars, np.where(np.hypot(x, y) > 0.15, np.minimum(abs(x), abs(y)) + 0.02, 1))
    return c.with_alpha(mix(face, edge, (bars / bar) ** 2), inside(bars - bar, 0.01))


def _frond():
    """Leaflets on both sides of a rib, with the tip at the top."""
    out = 2 * abs(X - 0.5)
    root = Y + 0.13 * out
    reach = np.sin(np.pi * np.clip((root - 0.02) / 0.92, 0, 1) ** 0.8) ** 0.6 + 1e-6
    leaf = inside(abs(repeat(root, 24)) - 0.44 * (1 - (out / reach) ** 2.5), 0.08)
    green = mix(
        (52, 104, 44), (150, 184, 72), 0.45 * out + 0.4 * c.per_cell(11, X * 2, root * 24) + 0.2 * (1 - Y)
    )
    rib = inside(out - 0.015 - 0.04 * Y, 0.01) * (Y > 0.03)
    return c.with_alpha(over(green, (176, 180, 96), rib), np.maximum(leaf, rib))


def _rose():
    """A round window of twelve petals. Its script cuts it out with the image `disc`."""
    turn = repeat(ANGLE / (2 * np.pi), 12) * 2 * np.pi / 12
    x, y = RADIUS * np.cos(turn), RADIUS * np.sin(turn)
    between = RADIUS * np.cos(np.pi / 12 - abs(turn)), RADIUS * np.sin(np.pi / 12 - abs(turn))
    panes = [
        (np.hypot((x - 0.46) * 0.46, y) - 0.1, (70, 220, 230)),
        (np.hypot((x - 0.5) * 0.5, y) - 0.04, (250, 250, 220)),
        (np.hypot(between[0] - 0.76, between[1]) - 0.115, (236, 60, 70)),
        (star(between[0] - 0.76, between[1], 0.04), (255, 214, 100)),
        (np.hypot(x - 0.83, y) - 0.045, (255, 214, 100)),
        (RADIUS - 0.23, (240, 110, 50)),
        (star(2 * X - 1, 2 * Y - 1, 0.125), (255, 232, 140)),
    ]
    glass = mix((30, 56, 190), (70, 130, 250), mottle(12, 12))
    for distance, colour in panes:
        glass = over(over(glass, colour, inside(distance, 0.006)), (34, 26, 30), _line(distance, 0.011, 2))
    glass = over(shaded(glass, 0.8 + 0.3 * mottle(13, 24)), (34, 26, 30), inside(0.89 - RADIUS, 0.006))
    return over(
        glass, mix((190, 158, 116), (120, 92, 62), abs(RADIUS - 0.95) * 20), inside(0.91 - RADIUS, 0.006)
    )


def _lantern():
    frame = inside(0.42 - np.maximum(abs(X - 0.5), abs(Y - 0.5))) + _line(star(X - 0.5, Y - 0.5, 0.26), 0.02)
    return over(mix((255, 246, 200), (255, 164, 56), RADIUS), (70, 42, 20), frame)
