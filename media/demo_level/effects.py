"""Paint the layers that the shader script moves and blends: water, fire, glows and reflections."""

import numpy as np
from make_textures import mix

from demo_level import canvas as c
from demo_level.canvas import ANGLE, RADIUS, X, Y, inside, mottle, over, resized, shaded

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
FLAME_FRAMES = 8


def paint():
    """Return the images by name."""
    flames = {f"flame{frame or ''}": resized(_flame(frame), 64, 128) for frame in range(FLAME_FRAMES)}
    small = {
        "halo": mix(BLACK, (255, 150, 60), np.exp(-4.5 * RADIUS**2) * np.clip(1 - RADIUS, 0, 1)),
        "cold_halo": mix(BLACK, (50, 200, 255), np.exp(-4.5 * RADIUS**2) * np.clip(1 - RADIUS, 0, 1)),
        "crystal": mix((40, 170, 240), (226, 255, 255), 0.6 * (X * 2 % 1) + 0.5 * np.sin(np.pi * Y) - 0.1),
        "sunbeam": _sunbeam(),
        "cascade": mix(BLACK, (170, 200, 210), 2 * mottle(1, 20, 2, octaves=3) - 0.85),
        "sheen": _sheen(),
    }
    large = {
        "water": mix((6, 80, 128), (36, 156, 182), mottle(2, 5)),
        "caustics": _caustics(),
        "gold": _gold(),
        "pad": _pad(),
        "ripple": mix(BLACK, (90, 230, 255), np.exp(-(((RADIUS - 0.8) / 0.07) ** 2))),
        "portal": _portal(),
        "disc": c.with_alpha(WHITE, inside(RADIUS - 0.99, 0.01)),
    }
    images = {name: resized(image, 128, 128) for name, image in small.items()}
    return flames | images | {name: resized(image, 256, 256) for name, image in large.items()}


def _flame(frame):
    """One frame of a loop in which noise rises through a teardrop."""
    sway, licks = (np.roll(mottle(seed, 4, 3, 3), -frame * c.SIZE // FLAME_FRAMES, axis=0) for seed in (3, 4))
    up = 1 - Y
    x = X - 0.5 + 0.36 * (sway - 0.5) * up
    width = 0.36 * np.sin(np.pi * up**0.55) ** 1.2 + 0.01
    heat = np.clip((1 - (x / width) ** 2) * (1.15 - up) - (1 - licks) * up * 0.9, 0, 1) * np.clip(
        up * 12, 0, 1
    )
    return 255 * np.clip(heat[..., None] * (3.6, 1.5, 1.3) - (0, 0.12, 0.65), 0, 1)


def _caustics():
    """The bright borders between the cells around scattered points."""
    x, y = X + 0.09 * mottle(5, 4, octaves=2), Y + 0.09 * mottle(6, 4, octaves=2)
    points = (np.mgrid[:5, :5].reshape(2, -1).T + np.random.default_rng(7).random((25, 2))) / 5
    reach = np.sort([np.hypot(c.repeat(x - a, 1), c.repeat(y - b, 1)) for a, b in points], axis=0)
    return mix(BLACK, (200, 250, 240), (reach[0] / reach[1]) ** 7 * (0.35 + 0.8 * mottle(8, 3)))


def _sheen():
    """The sky in water, for `tcGen environment`: it is brightest at the glancing angles in the middle."""
    glancing = np.exp(-(((Y - 0.5) / 0.2) ** 2))
    return mix(BLACK, (190, 176, 160), glancing * (0.25 + 0.75 * mottle(9, 6, 14, octaves=2)))


def _gold():
    """Sky over a horizon over sand, as gold mirrors them."""
    height = Y + 0.16 * (mottle(10, 4, octaves=3) - 0.5)
    shine = np.interp(height, [0, 0.25, 0.46, 0.54, 0.72, 1], [0.55, 0.7, 1, 0.08, 0.5, 0.3])
    gold = over(mix((84, 44, 10), (250, 190, 60), shine * 1.4), (255, 248, 206), (shine - 0.7) * 3)
    return over(gold, WHITE, 1.5 * np.exp(-((X - 0.25) ** 2 + (Y - 0.24) ** 2) * 90))


def _sunbeam():
    streaks = 0.4 + 0.6 * mottle(11, 7, 1, octaves=2)
    return mix(
        BLACK, (255, 206, 140), np.sin(np.pi * X) ** 2 * streaks * np.clip(Y * 12, 0, 1) * (1 - Y) ** 1.3
    )


def _pad():
    outlines = [c.star(2 * X - 1, 2 * Y - 1, 0.42), RADIUS - 0.86, RADIUS - 0.2]
    glow = sum(np.exp(-abs(outline) * 26) for outline in outlines)
    return shaded(
        over(mix(BLACK, (30, 190, 255), glow * 1.4), WHITE, glow * 2 - 1.3), inside(RADIUS - 0.96, 0.08)
    )


def _portal():
    arms = (0.5 + 0.5 * np.sin(3 * ANGLE + 11 * RADIUS + 4 * mottle(12, 5))) ** 2
    swirl = over(mix((30, 6, 70), (170, 90, 255), arms), (255, 236, 255), np.exp(-9 * RADIUS**2))
    return shaded(swirl, inside(RADIUS - 0.96, 0.06))
