"""Paint the samples' textures: `python media/make_textures.py`."""

from pathlib import Path

import numpy as np
from PIL import Image

HERE = Path(__file__).parent
SIZE = 256
Y, X = (np.mgrid[:SIZE, :SIZE] + 0.5) / SIZE


def noise(seed, across, down=None, octaves=4, size=SIZE):
    """Return smooth noise from 0 to 1 that tiles, with about so many bumps each way."""
    random, total = np.random.default_rng(seed), 0.0
    for octave in range(octaves):
        knots = random.random(((down or across) << octave, across << octave)).astype(np.float32)
        (rows, columns), tiled = knots.shape, Image.fromarray(np.tile(knots, (3, 3)))
        middle = tiled.resize((size, size), Image.Resampling.BICUBIC, (columns, rows, 2 * columns, 2 * rows))
        total += np.asarray(middle) / 2**octave
    return (total - total.min()) / np.ptp(total)


def mix(dark, light, amount):
    """Return a picture that goes from one colour to another."""
    return np.array(dark) + np.clip(amount, 0, 1)[..., None] * (np.array(light) - np.array(dark))


def crate():
    """Planks, in a frame with a brace."""
    edge = np.minimum(np.minimum(X, 1 - X), np.minimum(Y, 1 - Y))
    inside_frame, inside_brace = 0.11 - edge, 0.065 - abs(X + Y - 1) / 2**0.5
    raised = np.maximum(inside_frame, inside_brace)
    upright = (inside_frame > 0) & (np.minimum(X, 1 - X) == edge)
    grain = np.where(upright | (raised < 0), noise(1, 40, 2), noise(2, 2, 40))
    wood = mix((140, 92, 46), (214, 164, 100), grain * 0.7 + 0.3 * (raised > 0))
    gaps = np.clip(abs(X * 6 % 1 - 0.5) * 45 - 21, 0, 1) * (raised < 0)
    shadow = np.where(raised < 0, 0.55 + 0.45 * np.clip(-raised * 25, 0, 1), 1.0)
    joint = 1 - 0.4 * (abs(inside_frame) < 0.004)
    nails = np.hypot(abs(X - 0.5) - 0.445, abs(Y - 0.5) - 0.445) < 0.014
    return np.where(nails[..., None], (70, 66, 64), wood * ((1 - 0.6 * gaps) * shadow * joint)[..., None])


def planet():
    """Seas, continents and ice, to wrap around a sphere."""
    height = noise(7, 4, 3, octaves=6)
    sea = mix((12, 44, 112), (44, 132, 190), height / 0.52)
    land = mix((58, 128, 62), (190, 172, 116), (height - 0.52) * 3)
    ice = abs(Y - 0.5) + 0.12 * height > 0.46
    return np.where(ice[..., None], (238, 244, 250), np.where((height < 0.52)[..., None], sea, land))


def tiles():
    """A floor of four slabs."""
    seam = np.minimum(abs((X * 2 + 0.5) % 1 - 0.5), abs((Y * 2 + 0.5) % 1 - 0.5))
    shade = 0.35 * noise(3, 4, octaves=6) + 0.3 * ((X < 0.5) ^ (Y < 0.5))
    return mix((104, 110, 120), (190, 194, 200), shade) * np.clip(0.5 + seam * 30, 0, 1)[..., None]


def birds():
    """Four 64-pixel frames of a bird above a strip of hills, on magenta, which a colour key takes out."""
    picture = np.full((SIZE, SIZE, 3), (255.0, 0.0, 255.0))
    for frame, lift in enumerate((1.0, 0.3, -0.8, 0.3)):
        x, y = X * SIZE - 64 * frame - 32, Y * SIZE - 32
        reach = (1 - y) / (24 * lift)
        for shape, color in (
            ((x < -10) & (x > -29) & (abs(y - 2 + (x + 10) * -0.2) < (-x - 6) * 0.28), (36, 82, 170)),
            ((x > 20) & (abs(y + 4) < (31 - x) * 0.35), (255, 176, 48)),
            ((np.hypot(x / 18, (y - 3) / 11) < 1) | (np.hypot(x - 14, y + 4) < 9), (62, 132, 236)),
            (np.hypot((x - 3) / 13, (y - 9) / 5) < 1, (255, 226, 180)),
            ((reach > 0) & (abs(x + 3 + 7 * reach) < 11 * (1 - np.clip(reach, 0, 1) ** 2)), (36, 82, 170)),
            (np.hypot(x - 17, y + 6) < 1.9, (20, 24, 40)),
        ):
            picture[shape & (abs(x) < 32) & (abs(y) < 32)] = color
    for seed, top, color in ((4, 0.5, (126, 178, 160)), (5, 0.64, (84, 156, 104)), (6, 0.8, (52, 124, 70))):
        picture[top + 0.13 * noise(seed, 2, octaves=2)[0] < Y] = color
    return picture


def _cobbles():
    """Return how far each pixel is inside its stone, and a number from 0 to 1 for that stone."""
    random = np.random.default_rng(8)
    rows, columns = np.indices((6, 4)).reshape(2, -1)
    across, down = (
        (columns + rows % 2 / 2 + 0.5 * random.random(24)) / 4,
        (rows + 0.5 * random.random(24)) / 6,
    )
    reach = np.hypot((X[..., None] - across + 0.5) % 1 - 0.5, 1.4 * ((Y[..., None] - down + 0.5) % 1 - 0.5))
    nearest = np.sort(reach)
    to_edges = nearest[..., 1:4] - nearest[..., :1]
    return -np.log(np.exp(-70 * to_edges).sum(axis=2)) / 70, random.random(24)[reach.argmin(axis=2)]


def stones():
    """A wall of rounded stones in mortar."""
    inside, each = _cobbles()
    stone = mix((150, 140, 132), (226, 204, 174), 0.6 * each + 0.6 * noise(9, 12, octaves=5) - 0.1)
    return mix((72, 66, 62), stone, inside * 50)


def stones_heights():
    """The same wall's relief, to make a normal map from."""
    return 215 * (1 - np.exp(-28 * _cobbles()[0].clip(0))) + 40 * noise(10, 10, octaves=5)


def planet_heights():
    """The relief of the planet's land."""
    return 500 * (noise(7, 4, 3, octaves=6) - 0.52).clip(0)


def rock():
    """Weathered granite, with lichen."""
    granite = mix(
        (120, 116, 116), (216, 206, 194), 0.7 * noise(11, 5, 3, octaves=6) + 0.3 * noise(12, 64, 64, 2)
    )
    return mix(granite, (150, 156, 92), 0.6 * (noise(13, 6, octaves=6) * 7 - 4.4).clip(0, 1))


def grain():
    """A detail map: it lies about middle grey, which changes nothing."""
    return 128 + 44 * (noise(14, 10) + noise(15, 64, octaves=2) - 1)


def water():
    """A net of ripples."""
    net = sum(np.exp(-11 * abs(noise(seed, 5, octaves=2) - 0.5)) for seed in (16, 17)) / 2
    return mix(mix((18, 96, 150), (36, 142, 182), noise(18, 3)), (190, 236, 244), 0.7 * net**3)


def glow():
    """A spot of light that fades to black, for lamps and particles."""
    return 255 * (1.1 * (1 - 2 * np.hypot(X - 0.5, Y - 0.5)).clip(0)) ** 2


def rays():
    """The cross-section of a shaft of light."""
    return glow() ** 0.5 * 16 * noise(19, 12, octaves=2) ** 2


def save(picture, name):
    """Write a grey or coloured picture into this folder."""
    (HERE / name).parent.mkdir(exist_ok=True)
    Image.fromarray(picture.clip(0, 255).round().astype(np.uint8)).save(
        HERE / name, optimize=True, quality=88
    )


if __name__ == "__main__":
    for paint in (crate, planet, tiles, birds, planet_heights, stones_heights, glow, rays):
        save(paint(), f"{paint.__name__}.png")
    for paint in (stones, rock, grain, water):
        save(paint(), f"{paint.__name__}.jpg")
