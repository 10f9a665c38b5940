"""The image, the fader and the mesh viewer."""

import numpy as np
import pytest

from irrpy import video
from tests.gui.inputs import Desk
from tests.pictures import BACKGROUND, bounds, drawn, frame, solid_texture


def test_an_image_is_placed_scaled_tinted_and_blended(device, guienv, driver):
    texture = solid_texture(driver, (255, 255, 255, 0), (8, 6))
    image = guienv.addImage(texture, (10, 20))
    assert not drawn(frame(device, guienv.drawAll)).any()
    image.setUseAlphaChannel(False)
    image.setColor((255, 255, 0, 0))
    image.setRelativePosition((10, 20, 50, 60))
    assert bounds((frame(device, guienv.drawAll) == (255, 0, 0)).all(axis=2)) == (10, 20, 18, 26)
    image.setScaleImage(True)
    assert bounds(drawn(frame(device, guienv.drawAll))) == (10, 20, 50, 60)
    image.remove()
    assert texture.getReferenceCount() == 1


def test_an_image_shows_a_part_of_its_texture(device, guienv, driver):
    pixels = np.full((8, 8, 4), 255, np.uint8)
    pixels[2:5, 4:8, 1:3] = 0
    image = guienv.addImage(driver.addTexture("sheet", video.IImage.fromArray(pixels)), (10, 20))
    image.setSourceRect((4, 2, 8, 5))
    picture = frame(device, guienv.drawAll)
    assert bounds(drawn(picture)) == bounds((picture == (255, 0, 0)).all(axis=2)) == (10, 20, 14, 23)
    assert (tuple(image.getSourceRect()), tuple(image.getPreferredSize())) == ((4, 2, 8, 5), (4, 3))
    image.setSourceRect((0, 0, 0, 0))
    assert bounds(drawn(frame(device, guienv.drawAll))) == (10, 20, 18, 28)


def test_each_form_of_add_image(guienv, driver):
    texture, parent = solid_texture(driver, (1, 2, 3, 4), (8, 6)), guienv.getRootGUIElement()
    assert tuple(guienv.addImage(texture).getAbsolutePosition().getSize()) == (8, 6)
    assert guienv.addImage(image=texture, pos=(1, 2), id=4).getImage() is texture
    empty = guienv.addImage((0, 0, 5, 5), parent, 7, "text", False)
    assert (empty.getImage(), empty.getID(), empty.isAlphaChannelUsed()) == (None, 7, False)


def test_an_image_of_a_render_target_stays_live_and_upright(device, guienv, driver):
    target = driver.addRenderTargetTexture((16, 16))
    guienv.addImage(target, (0, 0), False)

    def draw(red):
        driver.setRenderTarget(target)
        driver.draw2DRectangle((255, red, 0, 0), (0, 0, 16, 4))
        driver.setRenderTarget(None, False, False)
        guienv.drawAll()

    assert [frame(device, lambda red=red: draw(red))[1, 1, 0] for red in (90, 200)] == [90, 200]


def test_a_fader_follows_irrlichts_colour_rules(device):
    desk = Desk(device)
    device.getTimer().stop()
    fader = desk.gui.addInOutFader()

    def after(*waits):
        return np.array([(desk.wait(each), desk.picture()[-1, -1])[1] for each in waits])

    assert not drawn(desk.picture()).any()
    fader.setColor((100, 220, 30, 60))
    fader.fadeOut(1000)
    assert not fader.isReady()
    assert after(0, 500, 900) == pytest.approx(np.array([BACKGROUND, (120, 30, 60), (220, 30, 60)]), abs=2)
    assert fader.isReady()
    fader.setColor((255, 200, 0, 0), (255, 0, 200, 0))
    fader.fadeIn(1000)
    assert after(0, 250, 900) == pytest.approx(np.array([(200, 0, 0), (150, 50, 0), BACKGROUND]), abs=1)


def test_clicks_go_through_all_three(desk):
    desk.gui.addButton((0, 0, 50, 50), id=1)
    desk.gui.addImage((0, 0, 50, 50))
    desk.gui.addMeshViewer((0, 0, 50, 50))
    desk.gui.addInOutFader().fadeOut(0)
    desk.click(9, 9)
    assert desk.receiver.clicks() == [1]


def test_a_mesh_viewer_frames_its_mesh_and_is_clipped(device, guienv, driver):
    viewer = guienv.addMeshViewer((20, 10, 120, 110))
    empty = frame(device, guienv.drawAll)
    viewer.setMesh(device.getSceneManager().addCubeSceneNode(500).getMesh())
    whole = frame(device, guienv.drawAll)
    left, top, right, bottom = bounds(mesh := (whole != empty).any(axis=2))
    assert (20 < left < 40, 10 < top < 30, 100 < right < 120, 90 < bottom < 110) == (True,) * 4
    assert len(np.unique(whole[mesh], axis=0)) >= 3  # It is lit.
    viewer.move((-60, -40))
    assert (frame(device, guienv.drawAll)[:70, :60] != whole[40:110, 60:120]).any(axis=2).mean() < 0.005
    material = video.SMaterial()
    material.Lighting = False
    material.setTexture(0, solid_texture(driver, (0, 255, 0, 255)))
    viewer.setMaterial(material)
    assert tuple(frame(device, guienv.drawAll)[20, 10]) == (0, 255, 0)


def test_a_mesh_viewer_leaves_the_driver_as_it_was(device, guienv, driver):
    smgr = device.getSceneManager()
    smgr.addCameraSceneNode(None, (0, 0, -30))
    guienv.addMeshViewer((20, 10, 120, 110)).setMesh(smgr.addCubeSceneNode().getMesh())
    states = []

    def draw():
        for step in smgr.drawAll, guienv.drawAll:
            step()
            states.append([driver.getViewPort(), *map(driver.getTransform, range(3))])

    assert drawn(frame(device, draw)).any()
    assert states[0] == states[1]
