"""What every back end must do, whether or not it makes fragments."""

import numpy as np
import pytest

import irrpy as irr
from irrpy import core, video
from tests.pictures import BACKGROUND, frame, solid_texture
from tests.video.surfaces import BLUE, GREEN, RED, SIDE, draw_quad, material, noise, screenshot, texture_of


def test_it_describes_itself(any_driver, kind):
    assert any_driver.getDriverType() == solid_texture(any_driver, (1, 2, 3, 4)).getDriverType() == kind
    assert any_driver.getName()
    assert any_driver.getVendorInfo()
    assert min(any_driver.getMaxTextureSize()) >= 1024
    assert any_driver.getColorFormat() == video.ECF_A8R8G8B8
    assert any_driver.queryFeature(video.EVDF_MIP_MAP) == (kind != video.EDT_NULL)
    assert not any_driver.queryFeature(video.EVDF_HLSL)


def test_the_screen_starts_black(any_driver):
    shot = any_driver.createScreenShot().toArray()
    assert shot.shape == (SIDE, SIDE, 4)
    assert (shot == (0, 0, 0, 255)).all()


def test_a_screenshot_is_opaque_and_the_same_before_and_after_the_end_of_the_frame(any_driver):
    assert any_driver.beginScene(color=(0, 10, 20, 30))
    before = any_driver.createScreenShot().toArray()
    assert any_driver.endScene()
    assert (before == (10, 20, 30, 255)).all()
    assert (any_driver.createScreenShot().toArray() == before).all()


def test_a_frame_that_does_not_clear_keeps_the_picture(any_driver):
    for clears, color in ((True, RED), (False, GREEN)):
        any_driver.beginScene(clears, True, color)
        any_driver.endScene()
    assert (screenshot(any_driver) == RED).all()


def test_resizing(any_device, any_driver):
    any_driver.setViewPort((1, 2, 3, 4))
    for size in ((50, 20), (50, 0), (0, 0)):
        any_driver.OnResize(size)
    assert any_driver.getScreenSize() == any_driver.getCurrentRenderTargetSize() == core.dimension2du(50, 20)
    assert any_driver.getViewPort() == core.recti(0, 0, 50, 20)
    assert (screenshot(any_driver) == 0).all()
    picture = frame(any_device)
    assert picture.shape == (20, 50, 3)
    assert (picture == BACKGROUND).all()


def test_a_viewport_is_cut_to_the_screen_and_one_that_misses_is_ignored(any_driver):
    for area in ((-5, 4, 20, 500), (100, 100, 120, 120), (9, 9, 3, 3)):
        any_driver.setViewPort(area)
        assert any_driver.getViewPort() == core.recti(0, 4, 20, SIDE)


def test_a_render_target_is_cleared_apart_from_the_screen(any_driver):
    target = any_driver.addRenderTargetTexture((8, 6), "mirror", video.ECF_A8R8G8B8)
    assert (target.isRenderTarget(), target.hasMipMaps(), target.hasAlpha()) == (True, False, True)
    assert (target.lock(video.ETLM_READ_ONLY) == 0).all()
    any_driver.beginScene(color=BLUE)
    assert any_driver.setRenderTarget(target, color=(40, 10, 20, 30))
    assert any_driver.getCurrentRenderTargetSize() == core.dimension2du(8, 6)
    assert any_driver.getViewPort() == core.recti(0, 0, 8, 6)
    assert (screenshot(any_driver) == BLUE).all()
    any_driver.setRenderTarget(None, False, False)
    assert any_driver.getViewPort() == core.recti(0, 0, SIDE, SIDE)
    assert (target.lock(video.ETLM_READ_ONLY) == (10, 20, 30, 40)).all()


def test_removing_the_current_target_returns_to_the_screen(any_driver):
    target = any_driver.addRenderTargetTexture((8, 6))
    any_driver.setRenderTarget(target)
    any_driver.draw2DRectangle(GREEN, (0, 0, 8, 6))
    any_driver.removeTexture(target)
    assert any_driver.getCurrentRenderTargetSize() == any_driver.getScreenSize()
    assert (screenshot(any_driver) == 0).all()
    any_driver.beginScene(color=RED)
    assert (screenshot(any_driver) == RED).all()


def test_texels_are_read_and_written(any_driver):
    pixels = noise(5, 3, 4)
    texture = texture_of(any_driver, pixels)
    texture.lock()[0, 0] = pixels[0, 0] = 1, 2, 3, 4
    texture.unlock()
    texture.update(video.IImage.fromArray([[RED, RED]]), (3, 2))
    pixels[2, 3:] = *RED, 255
    assert (texture.lock(video.ETLM_READ_ONLY) == pixels).all()
    assert (any_driver.createImage(texture, (1, 1), (4, 2)).toArray() == pixels[1:, 1:]).all()


def test_statistics_are_those_of_the_last_finished_frame(any_device, any_driver):
    def draw():
        draw_quad(any_driver, material())
        any_driver.draw3DBox((0, 0, 0, 1, 1, 1))
        any_driver.draw2DRectangle(RED, (0, 0, 4, 4))

    assert (any_driver.getFPS(), any_driver.getFrameStats()) == (0, (0, 0, 0))
    frame(any_device, draw)
    frame(any_device, draw)
    draw()
    assert any_driver.getFrameStats() == video.SFrameStats(drawCalls=3, primitives=16, instances=3)
    assert (any_driver.getPrimitiveCountDrawn(), any_driver.getPrimitiveCountDrawn(2)) == (16, 32)
    assert min(any_driver.getFPS(), any_driver.getPrimitiveCountDrawn(1)) > 0


def test_equal_nodes_are_one_draw(any_device, any_driver):
    smgr = any_device.getSceneManager()
    smgr.addCameraSceneNode()
    for step in range(5):
        smgr.addCubeSceneNode(position=(0, 0, 50 + step))
    frame(any_device)
    assert any_driver.getFrameStats() == (1, 60, 5)


def test_matrices_are_kept_as_copies(any_driver):
    matrices = {state: np.arange(16.0) + state for state in video.E_TRANSFORMATION_STATE}
    for state, cells in matrices.items():
        any_driver.setTransform(state, cells)
        any_driver.getTransform(state).makeIdentity()
    assert all(list(any_driver.getTransform(state)) == list(cells) for state, cells in matrices.items())


def test_nothing_works_after_the_last_drop(any_device, any_driver):
    texture = solid_texture(any_driver, (*RED, 255))
    any_driver.draw2DImage(texture, (0, 0))
    any_device.drop()
    for use in (any_driver.beginScene, texture.getSize):
        with pytest.raises(irr.DroppedError):
            use()
