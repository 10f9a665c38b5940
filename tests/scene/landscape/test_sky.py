"""Sky boxes and sky domes."""

import numpy as np
import pytest

from irrpy import core, video
from tests.pictures import BACKGROUND, centre, drawn, frame, solid_texture
from tests.scene.props import glowing_cube

# In the order of the arguments: the way to each side, and its colour.
SIDES = {
    (0, 1, 0.01): (255, 0, 0),
    (0, -1, 0.01): (0, 255, 0),
    (1, 0, 0): (0, 0, 255),
    (-1, 0, 0): (255, 255, 0),
    (0, 0, -1): (0, 255, 255),
    (0, 0, 1): (255, 0, 255),
}


def ramp(driver):
    """Red rises with u, and green with v."""
    v, u = np.indices((64, 64)) * 4
    return driver.addTexture("ramp", video.IImage.fromArray(np.dstack([u, v, 0 * u]).astype(np.uint8)))


@pytest.fixture(params=["box", "dome"])
def sky(request, smgr, driver):
    texture = ramp(driver)
    return (
        smgr.addSkyBoxSceneNode(*[texture] * 6)
        if request.param == "box"
        else smgr.addSkyDomeSceneNode(texture)
    )


def test_each_side_of_a_box_is_where_irrlicht_has_it(device, smgr, driver):
    box = smgr.addSkyBoxSceneNode(*(solid_texture(driver, (*rgb, 255)) for rgb in SIDES.values()))
    camera = smgr.addCameraSceneNode()
    for way, rgb in SIDES.items():
        camera.setTarget(way)
        assert centre(frame(device)) == rgb
    box.setRotation((0, 90, 0))
    assert centre(frame(device)) == SIDES[-1, 0, 0]


def test_a_dome_s_texture_goes_round_from_z_to_x_and_down_from_the_zenith(device, smgr, driver):
    smgr.addSkyDomeSceneNode(ramp(driver), 16, 8, 0.5, 1.0)
    smgr.addCameraSceneNode(lookat=(1, 0, 0))
    picture = frame(device)
    assert picture[58, 80] == pytest.approx((64, 126, 0), abs=5)
    assert drawn(picture)[:59].all()
    assert not drawn(picture)[61:].any()


def test_it_is_the_same_from_anywhere_and_between_any_planes(device, smgr, sky):
    camera = smgr.addCameraSceneNode(lookat=(3, 2, 4))
    usual = frame(device)
    assert drawn(usual).all()
    assert usual.std(axis=(0, 1))[:2].min() > 10
    sky.setPosition((50, 50, 50))
    for place, near, far in ((0, 0.001, 0.01), (0, 5000, 5001), (1e6, 0.01, 1), (-300, 1, 1e9)):
        camera.setPosition((place, place, place))
        camera.setTarget((place + 3, place + 2, place + 4))
        camera.setNearValue(near)
        camera.setFarValue(far)
        assert (abs(frame(device) - usual) > 8).mean() < 0.002


def test_it_is_behind_the_farthest_node_and_cannot_be_picked(device, smgr, sky):
    smgr.addCameraSceneNode()
    cube = glowing_cube(smgr, size=200, position=(0, 0, 2890))
    assert centre(frame(device)) == (255, 255, 255)
    assert smgr.getSceneNodeAtPixel((80, 60)) is cube
    assert smgr.getSceneNodeAtPixel((5, 5)) is None


def test_an_orthographic_camera_sees_a_quarter_turn_of_it(device, smgr, sky):
    camera = smgr.addCameraSceneNode(lookat=(1, 0, 0))
    camera.setFOV(np.pi / 2)
    camera.setAspectRatio(1)
    square = frame(device)
    camera.setProjectionMatrix(core.matrix4().buildProjectionMatrixOrthoLH(4, 3, 1, 10), True)
    assert drawn(square).all()
    assert abs(frame(device) - square).max() <= 2


def test_it_shows_in_a_render_target(device, smgr, driver, sky):
    smgr.addCameraSceneNode(lookat=(1, 0.3, 0))
    target = driver.addRenderTargetTexture((160, 120))

    def through_target():
        driver.setRenderTarget(target)
        smgr.drawAll()
        driver.setRenderTarget(None, False, False)
        driver.draw2DImage(target, (0, 0))

    assert drawn(picture := frame(device, through_target)).all()
    assert abs(picture - frame(device)).max() <= 2


def test_fog_covers_it_only_when_its_material_asks(device, smgr, driver, sky):
    smgr.addCameraSceneNode(lookat=(1, 0, 0)).setFarValue(1999)  # The box is as far as the dome.
    driver.setFog(video.SColor(0, 0, 0, 255), video.EFT_FOG_LINEAR, 0, 2000)
    assert centre(frame(device))[2] == 0
    sky.setMaterialFlag(video.EMF_FOG_ENABLE, True)
    assert centre(frame(device))[2] == pytest.approx(127, abs=3)


def test_with_no_camera_there_is_none(device, sky):
    assert centre(frame(device)) == BACKGROUND


def test_bad_arguments_add_no_node(null):
    with pytest.raises(TypeError, match="left"):
        null.addSkyBoxSceneNode(None, None, "left.png", None, None, None)
    with pytest.raises(ValueError, match="horiRes"):
        null.addSkyDomeSceneNode(None, 0)
    assert not null.getRootSceneNode().getChildren()
