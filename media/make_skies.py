"""Paint a box of afternoon sky and a panorama of the night: `python media/make_skies.py`."""

import numpy as np
from demo_level import sky
from demo_level.polygons import unit
from make_textures import mix, noise, save

# Where each side of the box lies, and the directions of its image's right and top.
SIDES = {
    "top": [(0, 1, 0), (0, 0, 1), (1, 0, 0)],
    "bottom": [(0, -1, 0), (0, 0, 1), (-1, 0, 0)],
    "left": [(1, 0, 0), (0, 0, -1), (0, 1, 0)],
    "right": [(-1, 0, 0), (0, 0, 1), (0, 1, 0)],
    "front": [(0, 0, -1), (-1, 0, 0), (0, 1, 0)],
    "back": [(0, 0, 1), (1, 0, 0), (0, 1, 0)],
}


def afternoon(axes):
    """One side of the demo level's sky."""
    down, right = np.mgrid[-1:1:512j, -1:1:512j]
    directions = unit(np.dstack([np.ones_like(right), right, -down]) @ np.array(axes))
    return sky.colours(directions[..., [0, 2, 1]], noise(21, 4, octaves=7, size=512))


def night():
    """Stars and an aurora, from overhead down to a little below the horizon."""
    down = np.linspace(0, 1, 768)[:, None] * np.ones(2048)
    folds, rays, patches = (noise(31, across, 1, 2, 2048)[0] for across in (7, 130, 11))
    above_hem = 0.79 + 0.07 * folds - down
    curtain = np.exp(-abs(above_hem) * np.where(above_hem > 0, 16 - 5 * rays, 70))
    aurora = mix((30, 210, 140), (130, 70, 230), above_hem * 7) * (curtain * (0.2 + 0.6 * patches))[..., None]
    random = np.random.default_rng(32)
    stars = (random.random(down.shape) < 0.004 * np.sin(down * 1.7)) * random.random(down.shape) ** 4
    return (
        mix((4, 6, 22), (24, 40, 76), (down / 0.9) ** 4) + aurora + 230 * (stars * (down < 0.87))[..., None]
    )


if __name__ == "__main__":
    for side, axes in SIDES.items():
        save(afternoon(axes), f"sky/{side}.jpg")
    save(night(), "sky/night.jpg")
