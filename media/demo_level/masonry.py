"""Paint stone, brick, wood and metal."""

import numpy as np
from make_textures import mix

from demo_level import canvas as c
from demo_level.canvas import X, Y, inside, mottle, over, per_cell, relief, repeat, shaded, weathered


def paint():
    """Return the images by name."""
    return {
        "ashlar": _courses(1, 4, 8, (222, 180, 132), (246, 216, 172), (172, 140, 104)),
        "brick": _courses(2, 6, 16, (168, 128, 104), (222, 190, 156), (118, 108, 96)),
        "flagstone": _courses(3, 4, 4, (150, 150, 142), (196, 192, 178), (84, 86, 82)),
        "limestone": c.resized(_limestone(), 256, 256),
        "paving": _floor(4, (226, 202, 170), (250, 234, 206), (204, 132, 92)),
        "marble": _floor(5, (214, 200, 184), (250, 242, 226), (30, 96, 116)),
        "jade": c.resized(_jade(), 256, 256),
        "cornice": c.resized(_cornice(), 128, 64),
        "voussoirs": c.resized(_voussoirs(), 128, 64),
        "coffers": c.resized(_coffers(), 256, 256),
        "bronze": c.resized(mix((92, 62, 34), (176, 128, 62), mottle(6, 4, octaves=6)), 128, 128),
        "bark": c.resized(_bark(), 128, 128),
        "door": c.resized(_door(), 256, 256),
    }


def _courses(seed, across, down, dark, light, mortar):
    """Blocks in rows, each row shifted by half a block."""
    row = Y * down // 1
    along = X + row % 2 / (2 * across)
    edge = np.minimum((0.5 - abs(repeat(along, across))) / across, (0.5 - abs(repeat(Y, down))) / down)
    edge = edge - 0.005 * mottle(seed, 16) ** 2
    tone = 0.62 * per_cell(seed, along * across % across, row) + 0.45 * mottle(seed + 10, 6, 20, octaves=4)
    stone = over(mix(dark, light, tone), mortar, inside(edge - 0.0006))
    height = np.clip(edge / 0.007, 0, 1) + 0.7 * mottle(seed + 20, 20)
    return weathered(relief(stone, height, 0.3), seed + 30)


def _limestone():
    stone = mix((232, 210, 174), c.CREAM, mottle(7, 4, 7, octaves=6))
    return weathered(relief(stone, mottle(8, 20), 0.35), 9, 0.06)


def _jade():
    veins = np.exp(-abs(mottle(16, 3, 2, octaves=6) - 0.5) * 30)
    return over(mix((26, 104, 108), (74, 172, 160), mottle(17, 5, 3, octaves=6)), c.CREAM, 0.45 * veins)


def _floor(seed, dark, light, accent):
    """Octagons, with small diamonds between them."""
    x, y = abs(repeat(X, 4)), abs(repeat(Y, 4))
    corner = (x + y - 0.83) / 2**0.5
    edge = np.where(corner > 0, corner, np.minimum(-corner, 0.5 - np.maximum(x, y))) / 4
    veins = np.exp(-abs(mottle(seed, 3, octaves=6) - 0.5) * 40)
    stone = mix(dark, light, 0.6 * per_cell(seed, X * 4, Y * 4) + 0.5 * mottle(seed + 10, 8) - 0.18 * veins)
    stone = shaded(over(stone, accent, inside(-corner / 4)), 1 - 0.3 * inside(edge - 0.0014))
    return weathered(relief(stone, np.clip(edge / 0.006, 0, 1), 0.14), seed + 20)


def _cornice():
    """A fillet and a round moulding, over a row of teeth."""
    shade = np.interp(
        Y, [0, 0.2, 0.23, 0.3, 0.44, 0.5, 0.84, 0.87, 1], [1, 0.97, 0.62, 1.02, 0.8, 0.6, 0.7, 1, 0.86]
    )
    teeth = inside(np.maximum(abs(repeat(X, 4)) - 0.3, abs(Y - 0.66) - 0.16), 0.03)
    return shaded(_limestone(), shade * (1 - teeth) + teeth * (1.06 - 0.15 * Y))


def _voussoirs():
    edge = np.minimum((0.5 - abs(repeat(X, 2))) / 2, (0.5 - abs(Y - 0.5)) / 2)
    stone = over(_limestone(), c.TERRACOTTA, 0.92 * (X > 0.5))
    return weathered(shaded(stone, 0.7 + 0.3 * np.clip(edge / 0.022, 0, 1)), 11, 0.14)


def _coffers():
    x, y = X - 0.5, Y - 0.5
    reach = np.maximum(abs(x), abs(y))
    wood = mix((128, 78, 44), (188, 128, 76), np.where(abs(x) > abs(y), mottle(12, 30, 2), mottle(13, 2, 30)))
    wood = over(
        over(wood, (30, 92, 112), inside(reach - 0.27)), c.GILT, inside(abs(c.star(x, y, 0.12)) - 0.014)
    )
    return shaded(
        wood, np.interp(reach, [0.2, 0.27, 0.28, 0.33, 0.34, 0.39, 0.4], [1, 0.7, 0.9, 0.6, 0.95, 0.7, 1.1])
    )


def _bark():
    scale = (Y * 6 + 0.7 * abs(repeat(X, 5))) % 1
    return shaded(mix((128, 96, 66), (198, 164, 118), mottle(14, 24, 4)), 1.05 - 0.5 * scale**2)


def _door():
    wood = mix((96, 52, 30), (160, 100, 56), mottle(15, 40, 2))
    wood = shaded(wood, 1 - 0.5 * inside(0.47 - abs(repeat(X, 8)), 0.03))
    straps = inside(abs(repeat(Y, 4)) - 0.07, 0.01)
    studs = inside(np.hypot(repeat(X, 8) / 8, repeat(Y, 4) * 0.39) - 0.016)
    emblem = inside(abs(c.star(X - 0.5, (Y - 0.5) * 1.57, 0.11)) - 0.012)
    return relief(
        over(over(wood, (70, 62, 56), straps), c.GILT, studs + emblem), straps + studs + emblem, 0.5
    )
