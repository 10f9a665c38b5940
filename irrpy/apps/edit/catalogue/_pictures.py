"""Textures that new nodes start with. Having no files, they are saved in the scene."""

import numpy as np
from numpy.typing import NDArray

from irrpy import video

_SKY = {
    -1.0: (70, 74, 82),
    -0.1: (150, 158, 168),
    0.0: (214, 226, 238),
    0.3: (128, 172, 226),
    1.0: (58, 108, 196),
}


def _texture(driver: video.IVideoDriver, name: str, pixels: NDArray[np.floating]) -> video.ITexture:
    return driver.findTexture(name) or driver.addTexture(
        name, video.IImage.fromArray(pixels.astype(np.uint8))
    )


def _square(side: int) -> NDArray[np.floating]:
    """Return the y, which falls, and the x of a square's texels, from -1 to 1."""
    steps = np.linspace(-1, 1, side)
    return np.array(np.meshgrid(-steps, steps, indexing="ij"))


def _sky_colors(sines: NDArray[np.floating]) -> NDArray[np.floating]:
    """Return the colours at some heights above the horizon."""
    return np.dstack([np.interp(sines, list(_SKY), channel) for channel in zip(*_SKY.values(), strict=True)])


def glow(driver: video.IVideoDriver) -> video.ITexture:
    """Return a soft white spot."""
    strength = np.clip(1 - np.hypot(*_square(32)), 0, 1) ** 1.5
    return _texture(driver, "glow", np.dstack([strength * 255] * 4))


def beam(driver: video.IVideoDriver) -> video.ITexture:
    """Return the cross-section of a shaft of light, which must be opaque."""
    strength = np.clip(1 - np.hypot(*_square(32)), 0, 1)
    return _texture(driver, "beam", np.dstack([strength * 255] * 3))


def panorama(driver: video.IVideoDriver) -> video.ITexture:
    """Return a clear sky for a whole sphere."""
    return _texture(driver, "sky", _sky_colors(np.sin(_square(128)[0, :, :4] * np.pi / 2)))


def sky_sides(driver: video.IVideoDriver) -> list[video.ITexture]:
    """Return a clear sky for a box: top, bottom, and the four sides."""
    y, x = _square(64)
    reach = np.sqrt(1 + x * x + y * y)
    top, bottom, side = (
        _texture(driver, f"sky {name}", _sky_colors(height / reach))
        for name, height in (("top", 1), ("bottom", -1), ("side", y))
    )
    return [top, bottom, *[side] * 4]


def hills() -> NDArray[np.floating]:
    """Return gentle heights on the scale of a picture's, from 0 to 255."""
    z, x = _square(65)
    waves = np.sin(5 * x + 1) * np.cos(4 * z) + 0.4 * np.sin(9 * z + 2) * np.sin(11 * x)
    heights: NDArray[np.floating] = np.round(128 + 90 * waves)
    return heights
