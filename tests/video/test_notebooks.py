"""Images and textures show themselves through the method that Jupyter asks for."""

import io

import numpy as np
import pytest
from PIL import Image

from irrpy import video

PIXELS = np.random.default_rng(0).integers(0, 256, (3, 5, 4), np.uint8)


def shown(thing):
    return np.asarray(Image.open(io.BytesIO(thing._repr_png_()), formats=["PNG"]))


def test_an_image_and_a_texture_show_their_pixels_until_they_are_dropped(driver):
    image = video.IImage.fromArray(PIXELS)
    texture = driver.addTexture("noise", image)
    assert np.array_equal(shown(image), PIXELS)
    assert np.array_equal(shown(texture), PIXELS)
    image.drop()
    driver.removeTexture(texture)
    assert (image._repr_png_(), texture._repr_png_()) == (None, None)


@pytest.mark.parametrize(
    "format", [video.ECF_A8R8G8B8, pytest.param(video.ECF_A16B16G16R16F, marks=pytest.mark.opengl("floats"))]
)
def test_a_render_target_shows_what_was_drawn_and_its_depth_is_grey(driver, format):
    target = driver.addRenderTargetTexture((4, 4), "target", format)
    driver.beginScene()
    driver.setRenderTarget(target, color=(255, 0, 0, 255))
    driver.draw2DRectangle((255, 255, 0, 0), (0, 0, 4, 1))
    assert shown(target)[:2, 0].tolist() == [[255, 0, 0, 255], [0, 0, 255, 255]]
    assert shown(target.getDepthTexture())[3, 0].tolist() == [255, 255, 255]
