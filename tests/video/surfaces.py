"""Flat surfaces whose pixels can be worked out by hand."""

import numpy as np
import pytest

from irrpy import video
from tests.pictures import centre, frame

SIDE = 32
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
QUAD_INDICES = (0, 1, 2, 0, 2, 3)


def near(color, within=1.5):
    """Equal to a colour that is clamped to bytes, but for rounding."""
    return pytest.approx(np.clip(color, 0, 255), abs=within)


def material(*textures, **fields):
    """An unlit material, unless the fields say otherwise."""
    made = video.SMaterial()
    for name, value in {"Lighting": False, **fields}.items():
        setattr(made, name, value)
    for layer, texture in enumerate(textures):
        made.setTexture(layer, texture)
    return made


def quad(color=WHITE, z=0.5, reach=1.0, uv=(0.0, 1.0), at=(0.0, 0.0), normal=(0, 0, -1)):
    """Four vertices, clockwise from the upper left. Under identity matrices they fill the screen."""
    return [
        video.S3DVertex((at[0] + x * reach, at[1] + y * reach, z), normal, color, (uv[x > 0], uv[y < 0]))
        for x, y in ((-1, 1), (1, 1), (1, -1), (-1, -1))
    ]


def draw_quad(driver, surface, vertices=None):
    driver.setMaterial(surface)
    driver.drawIndexedTriangleList(quad() if vertices is None else vertices, 4, QUAD_INDICES, 2)


def picture_of(device, surface, vertices=None):
    return frame(device, lambda: draw_quad(device.getVideoDriver(), surface, vertices))


def color_of(device, surface, vertices=None):
    return centre(picture_of(device, surface, vertices))


def texture_of(driver, rows, name="texture"):
    return driver.addTexture(name, video.IImage.fromArray(np.array(rows, np.uint8)))


def noise(width=8, height=8, channels=3):
    return np.random.default_rng(1).integers(0, 256, (height, width, channels), np.uint8)


def screenshot(driver):
    return driver.createScreenShot().toArray()[..., :3].astype(int)
