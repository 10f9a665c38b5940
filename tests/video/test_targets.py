"""Viewports, render targets, multisampling and resizing."""

import numpy as np
import pytest

from irrpy import core, video
from tests.pictures import BACKGROUND, bounds, centre, drawn, frame
from tests.video.surfaces import (
    BLUE,
    GREEN,
    RED,
    SIDE,
    draw_quad,
    material,
    noise,
    picture_of,
    quad,
    screenshot,
    texture_of,
)


@pytest.fixture
def target(driver):
    return driver.addRenderTargetTexture((SIDE, SIDE))


@pytest.fixture
def smooth(make_device):
    return make_device(size=(SIDE, SIDE), antiAlias=4)


def texels(texture):
    return texture.lock(video.ETLM_READ_ONLY)[..., :3]


def lopsided(driver):
    """Draw a picture that needs orientation, culling, depth and viewports to be right."""
    draw_quad(driver, material(), quad(RED, 0.2, 0.3, at=(-0.4, 0.5)))
    draw_quad(driver, material(), quad(GREEN, 0.6, 0.5, at=(0, 0.3)))
    draw_quad(driver, material(), quad(BLUE, 0.1)[::-1])
    driver.draw2DImage(texture_of(driver, noise()), (1, 22))
    driver.setViewPort((20, 2, 30, 6))
    draw_quad(driver, material(), quad(BLUE, 0))
    driver.setViewPort((0, 0, SIDE, SIDE))


def test_a_viewport_counts_from_the_top_and_lasts_but_does_not_limit_a_clear(device, driver):
    picture_of(device, material())
    driver.setViewPort((4, 2, 20, 10))
    assert bounds(drawn(picture_of(device, material()))) == (4, 2, 20, 10)


def test_2d_is_squeezed_into_the_viewport_that_it_was_drawn_under(device, driver):
    def draw():
        driver.setViewPort((16, 0, 32, 16))
        driver.draw2DRectangle(RED, (8, 8, 16, 24))
        driver.setViewPort((0, 0, SIDE, SIDE))

    assert bounds(drawn(frame(device, draw))) == (20, 4, 24, 12)


def test_clearing_depth_lets_what_follows_in_front(device, driver):
    def draw():
        draw_quad(driver, material(), quad(RED, 0.1))
        driver.clearZBuffer()
        draw_quad(driver, material(), quad(GREEN, 0.9, 0.5))

    picture = frame(device, draw)
    assert (centre(picture), tuple(picture[0, 0])) == (GREEN, RED)


def test_a_target_holds_the_picture_that_the_screen_would(device, driver, target):
    expected = frame(device, lambda: lopsided(driver))
    assert [tuple(expected[y, x]) for x, y in ((10, 8), (16, 16), (25, 3))] == [RED, GREEN, BLUE]
    driver.setRenderTarget(target, color=BACKGROUND)
    lopsided(driver)
    driver.setRenderTarget(None)
    assert (texels(target) == expected).all()
    assert (frame(device, lambda: driver.draw2DImage(target, (0, 0))) == expected).all()
    assert (picture_of(device, material(target)) == expected).all()


def test_a_target_keeps_its_own_colour_and_depth_between_passes(driver, target):
    for color, z, reach in ((RED, 0.2, 0.5), (GREEN, 0.6, 1)):
        driver.setRenderTarget(target, False, False)
        draw_quad(driver, material(), quad(color, z, reach))
        driver.setRenderTarget(None)
    assert (centre(texels(target)), tuple(texels(target)[0, 0])) == (RED, GREEN)


def test_writing_to_the_current_target_keeps_its_place_among_the_draws(driver, target):
    driver.setRenderTarget(target)
    driver.draw2DRectangle(RED, (0, 0, 4, 1))
    target.lock()[0, 1:4, :3] = GREEN
    target.unlock()
    driver.draw2DRectangle(BLUE, (2, 0, 4, 1))
    target.update(video.IImage.fromArray([[RED, RED]]), (3, 0))
    driver.drawPixel(4, 0, GREEN)
    target.regenerateMipMapLevels()
    assert list(map(tuple, texels(target)[0, :5])) == [RED, GREEN, BLUE, RED, GREEN]


def test_reading_one_picture_does_not_redirect_drawing(driver, target):
    texels(target)
    driver.draw2DRectangle(RED, (0, 0, SIDE, SIDE))
    driver.setRenderTarget(target)
    screenshot(driver)
    driver.draw2DRectangle(GREEN, (0, 0, SIDE, SIDE))
    assert (centre(screenshot(driver)), centre(texels(target))) == (RED, GREEN)


def test_resizing_the_screen_leaves_the_current_target_alone(driver, target):
    driver.setRenderTarget(target)
    driver.setViewPort((0, 0, 4, 4))
    driver.OnResize((50, 20))
    draw_quad(driver, material())
    assert bounds(texels(target).any(axis=2)) == (0, 0, 4, 4)


@pytest.mark.parametrize("samples", [0, 4])
def test_drawing_fills_a_resized_screen(make_device, samples):
    device = make_device(antiAlias=samples)
    driver = device.getVideoDriver()
    for width, height in ((200, 30), (1, 1), (7, 300)):
        driver.OnResize((width, height))
        assert bounds(drawn(picture_of(device, material()))) == (0, 0, width, height)
        picture = frame(device, lambda: driver.drawPixel(*(side - 1 for side in driver.getScreenSize()), RED))
        assert bounds(drawn(picture)) == (width - 1, height - 1, width, height)


def shades(picture):
    return len(np.unique(picture.reshape(-1, 3), axis=0))


@pytest.mark.opengl("multisampling")
def test_multisampling_softens_edges_unless_the_material_refuses(device, smooth):
    for one in (device, smooth):
        tilt = core.matrix4().setRotationDegrees((0, 0, 20))
        one.getVideoDriver().setTransform(video.ETS_WORLD, tilt)
    assert shades(picture_of(device, material())) == 2
    assert shades(picture_of(smooth, material())) >= 4
    assert shades(picture_of(smooth, material(AntiAliasing=video.EAAM_OFF))) == 2


@pytest.mark.opengl("multisampling")
def test_alpha_to_coverage(smooth):
    surface = material(AntiAliasing=video.EAAM_SIMPLE | video.EAAM_ALPHA_TO_COVERAGE)
    assert picture_of(smooth, surface, quad((127, *RED)))[..., 0].mean() == pytest.approx(137, abs=35)


def test_2d_stays_crisp_under_multisampling(device, smooth):
    def draw(driver):
        driver.draw2DImage(texture_of(driver, noise()), (3, 4))
        driver.draw2DRectangle(RED, (15, 2, 20, 9))
        driver.draw2DLine((2, 20), (29, 27))

    plain, multisampled = (frame(one, lambda one=one: draw(one.getVideoDriver())) for one in (device, smooth))
    assert drawn(plain).sum() == 64 + 35 + 28
    assert (multisampled == plain).all()


@pytest.mark.parametrize("samples", [0, 4])
def test_a_screenshot_in_mid_frame_shows_what_is_drawn_so_far(make_device, samples):
    driver = make_device(antiAlias=samples).getVideoDriver()
    driver.beginScene(color=BACKGROUND)
    driver.drawPixel(1, 1, RED)
    early = screenshot(driver)
    driver.drawPixel(5, 5, RED)
    driver.endScene()
    assert (bounds(drawn(early)), bounds(drawn(screenshot(driver)))) == ((1, 1, 2, 2), (1, 1, 6, 6))
