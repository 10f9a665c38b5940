"""What the painters share. An image is an array of floats from 0 to 255, and coordinates run from 0 to 1."""

import numpy as np
from make_textures import mix, noise

SIZE = 512
Y, X = (np.mgrid[:SIZE, :SIZE] + 0.5) / SIZE
RADIUS, ANGLE = 2 * np.hypot(X - 0.5, Y - 0.5), np.arctan2(Y - 0.5, X - 0.5)

CREAM, TERRACOTTA = (250, 238, 214), (192, 102, 68)
LAPIS, TURQUOISE, GILT, CRIMSON = (26, 58, 134), (48, 184, 192), (244, 192, 84), (168, 30, 44)


def mottle(seed, across, down=None, octaves=4):
    """Return noise that tiles, at the canvas's size."""
    return noise(seed, across, down, octaves, SIZE)


def inside(distance, softness=1.5 / SIZE):
    """Return how much of each pixel lies where a distance is negative."""
    return np.clip(0.5 - distance / softness, 0, 1)


def over(image, colour, amount):
    """Return an image with a colour, or another image, laid over it."""
    return mix(image, colour, amount)


def repeat(coordinate, count):
    """Return the offset from the middle of the nearest of so many cells, in cells."""
    return coordinate * count % 1 - 0.5


def star(x, y, radius):
    """Return the distance from an eight-pointed star: two squares, one turned by 45 degrees."""
    return np.minimum(np.maximum(abs(x), abs(y)), (abs(x) + abs(y)) / 2**0.5) - radius


def per_cell(seed, column, row):
    """Return a random number from 0 to 1 that is the same all over each cell."""
    return np.random.default_rng(seed).random((64, 64))[np.int_(row) % 64, np.int_(column) % 64]


def shaded(image, amount):
    """Return an image with each pixel scaled."""
    return image * amount[..., None]


def relief(image, height, depth):
    """Return an image as if carved to a height from 0 to 1, and lit from the upper left."""
    slope = sum(
        share * (np.roll(height, -1, axis) - np.roll(height, 1, axis)) for axis, share in [(0, 1), (1, 0.5)]
    )
    return shaded(image, 1 + np.clip(depth * slope, -0.45, 0.2))


def weathered(image, seed, amount=0.1):
    """Return an image with stains and grain."""
    return shaded(
        image, 1 + amount * (mottle(seed, 3, octaves=6) + 0.6 * mottle(seed + 1, 64, octaves=2) - 1)
    )


def resized(image, width, height):
    """Return an image shrunk by whole factors."""
    return image.reshape(height, len(image) // height, width, -1, image.shape[2]).mean(axis=(1, 3))


def with_alpha(image, alpha):
    """Return an image with an alpha channel, given from 0 to 1."""
    return np.dstack([np.broadcast_to(image, (*alpha.shape, 3)), 255 * alpha])
