"""Colours, textures and pixels for the 2D tests, whose stage is what `camera_2d` sees."""

import numpy as np

from irrpy import video

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def texture_of(driver, pixels):
    """A texture of some RGB or RGBA rows."""
    image = video.IImage.fromArray(np.array(pixels, np.uint8))
    return driver.addTexture(f"texture {driver.getTextureCount()}", image)


def at(picture, x, y):
    """The colour of the pixel to the right of a point of the stage and below it."""
    return tuple(picture[60 - y, 80 + x])
