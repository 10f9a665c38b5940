"""Make the height map of an island, and paint it in the afternoon's light: `python media/make_island.py`."""

import numpy as np
from demo_level.polygons import unit
from demo_level.sky import SUN
from make_textures import HERE, mix, noise, save
from PIL import Image

SIZE, SEA_LEVEL = 1024, 30
PIXEL = 2.5  # A pixel's width, in units of height, as the samples scale the land.
Y, X = np.mgrid[-1 : 1 : SIZE * 1j, -1 : 1 : SIZE * 1j]


def raise_land():
    """Return heights from 0 to 255: ridges that sink toward a ragged coast, and one level meadow."""
    ridges = sum((1 - abs(2 * noise(40 + n, 6 << n, octaves=1, size=SIZE) - 1)) / 2.1**n for n in range(6))
    inland = np.clip(1.05 - np.hypot(X, Y) * (1.05 + 0.35 * noise(50, 6, size=SIZE)), 0, 1)
    heights = 75 * inland**0.7 + 52 * np.minimum(inland, 0.6) ** 1.4 * ridges**3.4
    meadow = (2.2 * np.exp(-((np.hypot(X - 0.375, Y + 0.375) / 0.1) ** 2))).clip(0, 1)
    return heights * 255 / heights.max() * (1 - meadow) + 52 * meadow


def sunlight(heights, normals):
    """Return how much of the sun each place gets, past its own slope and the ridges on the way."""
    toward = unit(np.array([-SUN[0], 0.4, SUN[1]]))  # Columns go along -X.
    overtopped = np.full_like(heights, -9)
    for step in range(3, 240, 3):
        ahead = np.roll(heights, (-round(step * toward[2]), -round(step * toward[0])), (0, 1))
        overtopped = np.maximum(overtopped, ahead - heights - step * PIXEL * toward[1])
    return np.clip(normals @ toward * 1.6, 0, 1) * np.clip(-overtopped / 3 + 0.4, 0, 1)


def paint(heights):
    """Return sea bed, sand, grass, woods, rock and snow, by height and slope."""
    down, across = np.gradient(heights, PIXEL)
    normals = unit(np.dstack([-across, np.ones_like(heights), -down]))
    patches, specks = noise(51, 14, octaves=5, size=SIZE), noise(52, 130, octaves=2, size=SIZE)
    above, steep = heights - SEA_LEVEL, np.hypot(across, down)
    ground = mix((10, 70, 120), (60, 210, 200), heights / SEA_LEVEL)
    for cover, amount in (
        ((240, 220, 170), above / 4 + 1),
        (mix((92, 140, 52), (156, 168, 72), patches), above / 3 - 1 - patches),
        (mix((30, 72, 40), (66, 112, 50), specks), np.minimum(patches * 14 + specks * 4 - 9, above / 5 - 2)),
        (mix((112, 100, 96), (170, 152, 134), specks), steep * 5 + above / 40 + patches * 2 - 5.5),
        ((250, 250, 255), above / 9 + patches * 5 - steep * 3 - 17),
    ):
        ground = mix(ground, cover, amount)
    return ground * mix((0.42, 0.5, 0.68), (1.2, 1.08, 0.9), sunlight(heights, normals))


if __name__ == "__main__":
    heights = raise_land()
    save(paint(heights), "island.jpg")
    small = np.asarray(Image.fromarray(heights.astype(np.float32)).resize((257, 257)))
    Image.fromarray((small.clip(0, 255) * 8).astype(np.uint16) * 32).save(HERE / "island_heights.png")
