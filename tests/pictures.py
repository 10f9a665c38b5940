"""Drawing a frame and asking about its pixels."""

import numpy as np

from irrpy import video

BACKGROUND = (20, 30, 60)


def frame(device, draw=None, time=None):
    """Run one turn of the loop and return its picture, (height, width, 3) as ints."""
    driver = device.getVideoDriver()
    if time is not None:
        device.getTimer().setTime(time)
    device.run()
    driver.beginScene(True, True, video.SColor(255, *BACKGROUND))
    (draw or device.getSceneManager().drawAll)()
    driver.endScene()
    return driver.createScreenShot().toArray()[..., :3].astype(int)


def drawn(picture):
    """Which pixels are not the background."""
    return (picture != BACKGROUND).any(axis=2)


def bounds(mask):
    """The rectangle (left, top, right, bottom) around the true pixels; right and bottom are outside."""
    ys, xs = np.nonzero(mask)
    return xs.min(), ys.min(), xs.max() + 1, ys.max() + 1


def centre(picture):
    """The colour of the middle pixel."""
    return tuple(picture[picture.shape[0] // 2, picture.shape[1] // 2])


def solid_texture(driver, rgba, size=(4, 4)):
    """A texture of one colour."""
    return driver.addTexture(
        f"solid{rgba}", video.IImage.fromArray(np.full((*size[::-1], 4), rgba, np.uint8))
    )
