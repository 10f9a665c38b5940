"""Drawing and picking through a camera that is not the scene's, in a part of the screen."""

import numpy as np
import pytest

from irrpy import game, scene, video
from tests.pictures import bounds, drawn, frame

AREA = 80, 20, 160, 60


@pytest.fixture
def outsider(smgr):
    return scene.ICameraSceneNode(None, smgr, position=(0, 0, -30), lookat=(0, 0, 0))


def test_a_view_is_drawn_through_any_camera_with_extra_lights_and_animates_nothing(device, smgr, outsider):
    cube, active = smgr.addCubeSceneNode(), smgr.addCameraSceneNode(position=(0, 0, 50))
    cube.addAnimator(smgr.createFlyStraightAnimator((50, 0, 0), (60, 0, 0), 100))
    lamp = video.SLight(Position=(0, 0, -30))

    assert frame(device, lambda: smgr.drawView(outsider, [lamp]), time=50)[60, 80].min() > 100
    assert frame(device, lambda: smgr.drawView(outsider))[60, 80].max() == 0
    assert smgr.getSceneNodeAtPixel((80, 60), outsider) is cube
    assert smgr.renderIDs(camera=outsider)[60, 80] == cube.getUUID()
    assert smgr.getSceneNodeAtPixel((80, 60)) is None
    assert tuple(cube.getPosition()) == (0, 0, 0)
    assert smgr.getActiveCamera() is active
    assert (active.getReferenceCount(), outsider.getReferenceCount()) == (2, 1)


def test_a_mask_has_the_chosen_subtrees_even_behind_other_nodes(smgr, outsider):
    class Drawn(scene.ISceneNode):
        def render(self):
            wall.render()

    top = smgr.addCubeSceneNode(4, position=(-8, 0, 0))
    child = smgr.addCubeSceneNode(4, top, position=(16, 0, 0))
    expected = smgr.renderIDs(camera=outsider)
    wall = smgr.addCubeSceneNode(20, position=(0, 0, -15))
    Drawn(smgr.getRootSceneNode(), smgr).drop()

    assert np.array_equal(smgr.renderMask([top], outsider), expected != 0)
    assert np.array_equal(smgr.renderMask([child], outsider), expected == child.getUUID())
    assert smgr.renderMask([child], outsider).any()
    assert not smgr.renderMask([], outsider).any()


def test_a_game_in_a_screen_area_keeps_its_shape_and_finds_the_mouse(device, driver, smgr):
    smgr.addCameraSceneNode2D(height=10)
    smgr.addSpriteSceneNode(size=(2, 2), position=(5, 0, 0))
    smgr.setScreenArea(AREA)
    with game.Scene(smgr) as level:
        level.begin()
        copy = level.getSceneManager()
        camera, finder = copy.getActiveCamera(), copy.getSceneCollisionManager()

        rows, columns = drawn(frame(device, level.drawAll)).nonzero()
        assert (columns.min(), rows.min(), columns.max(), rows.max()) == (136, 36, 143, 43)
        assert tuple(driver.getViewPort()) == (0, 0, 160, 120)
        assert tuple(camera.getViewSize()) == (20, 10)
        assert tuple(camera.getWorldPosition((140, 40))) == pytest.approx((5, 0))
        assert tuple(camera.getScreenPosition((5, 0))) == (140, 40)
        assert tuple(finder.getScreenCoordinatesFrom3DPosition((5, 0, 0))) == (140, 40)
        assert copy.getSceneNodeAtPixel((140, 40)).getType() == scene.ESNT_SPRITE


def test_text_keeps_its_size_in_a_screen_area(device, smgr):
    smgr.addCameraSceneNode2D()
    smgr.addTextSceneNode(None, "Hello", 0xFFFFFFFF)
    whole = bounds(drawn(frame(device)))
    smgr.setScreenArea(AREA)
    assert np.subtract(bounds(drawn(frame(device))), whole).tolist() == [40, -20, 40, -20]


def test_an_empty_area_is_refused(smgr):
    with pytest.raises(ValueError, match="a width and a height"):
        smgr.setScreenArea((10, 10, 10, 50))
    assert smgr.getScreenArea() is None
