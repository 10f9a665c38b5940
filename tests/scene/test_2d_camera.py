"""The 2D camera, and picking with it."""

import pytest

from irrpy import core, scene
from tests.pictures import bounds, drawn, frame


def test_the_width_follows_the_window(device, driver, smgr):
    camera = smgr.addCameraSceneNode2D()
    smgr.addSpriteSceneNode(None, (5, 5))
    assert (camera.getType(), camera.isOrthogonal()) == (scene.ESNT_CAMERA_2D, True)
    assert bounds(drawn(frame(device))) == (50, 30, 110, 90)
    driver.OnResize((640, 0))
    assert bounds(drawn(frame(device))) == (50, 30, 110, 90)
    device.setWindowSize((100, 200))
    assert bounds(drawn(frame(device))) == (0, 50, 100, 150)
    assert camera.getViewSize() == (5, 10)
    camera.setHeight(20)
    assert bounds(drawn(frame(device))) == (25, 75, 75, 125)


def test_a_minimum_width_zooms_out_only_in_a_narrow_window(device, smgr):
    camera = smgr.addCameraSceneNode2D(12)
    camera.setMinimumWidth(10)
    smgr.addSpriteSceneNode(None, (10, 12))
    assert bounds(drawn(frame(device))) == (30, 0, 130, 120)
    device.setWindowSize((50, 120))
    assert bounds(drawn(frame(device))) == (0, 30, 50, 90)
    assert (camera.getViewSize(), camera.getHeight()) == ((10, 24), 12)


def test_it_looks_along_z_wherever_its_parent_takes_it(device, smgr, camera_2d):
    smgr.addSpriteSceneNode(None, (20, 10), position=(530, 200, 0))
    player = smgr.addEmptySceneNode()
    camera_2d.setParent(player)
    player.setPosition((500, 200, 0))
    assert bounds(drawn(frame(device))) == (100, 55, 120, 65)
    player.setScale((-2, 2, 1))  # A player who turns around does not mirror the view.
    player.setRotation((0, 180, 0))
    assert bounds(drawn(frame(device))) == (100, 55, 120, 65)
    player.setRotation((0, 0, 90))
    assert bounds(drawn(frame(device))) == (75, 80, 85, 100)
    camera_2d.setUpVector((0, 1, 0))
    camera_2d.setTarget((530, 200, 0))
    assert bounds(drawn(frame(device))) == (70, 55, 90, 65)


def test_points_go_between_the_screen_and_the_world(device, camera_2d):
    camera_2d.setPosition((100, 50, -10))
    assert tuple(camera_2d.getWorldPosition((0, 0))) == pytest.approx((20, 110))
    assert camera_2d.getScreenPosition((110, 40)) == core.vector2di(90, 70)
    assert camera_2d.getScreenPosition(core.vector3df(110, 40, 7)) == core.vector2di(90, 70)
    camera_2d.setRotation((0, 0, 33))
    device.setWindowSize((161, 77))
    for pixel in ((0, 0), (160, 76), (31, 5)):
        assert camera_2d.getScreenPosition(camera_2d.getWorldPosition(pixel)) == pixel


def test_picking_finds_what_shows(smgr, camera_2d):
    collisions = smgr.getSceneCollisionManager()
    backdrop = smgr.addSpriteSceneNode(None, (150, 100), position=(0, 0, 5))
    below, above = (smgr.addSpriteSceneNode(None, (20, 20), position=(x, 0, 0)) for x in (0, 10))
    above.setScale((1, 1, 3))
    behind_the_camera = smgr.addCircleSceneNode(5, position=(-50, 30, -20))
    ray = collisions.getRayFromScreenCoordinates((90, 50))
    assert (*ray.start, *ray.end) == pytest.approx((10, 10, -1010, 10, 10, 990))
    pixels = (75, 60), (85, 60), (120, 60), (30, 30), (1, 1)
    picked = [collisions.getSceneNodeFromScreenCoordinatesBB(pixel) for pixel in pixels]
    assert picked == [below, above, backdrop, behind_the_camera, None]
    camera_2d.setPosition((-50, 0, -10))
    assert collisions.getSceneNodeFromCameraBB(camera_2d) is backdrop


@pytest.mark.parametrize("batching", [True, False])
def test_a_node_is_culled_by_its_own_size(device, driver, smgr, camera_2d, batching):
    smgr.setBatchingEnabled(batching)
    near, far = (smgr.addSpriteSceneNode(None, (size, 10), position=(100, 0, 0)) for size in (50, 30))
    assert bounds(drawn(frame(device))) == (155, 55, 160, 65)
    assert (driver.getFrameStats().instances, smgr.isCulled(near), smgr.isCulled(far)) == (1, False, True)
    far.setAutomaticCulling(scene.EAC_OFF)
    frame(device)
    assert driver.getFrameStats().instances == 2


def test_a_target_and_an_up_vector_may_be_2d(smgr):
    camera = smgr.addCameraSceneNode2D()
    camera.setTarget((1, 2))
    camera.setUpVector((-1, 0))
    assert tuple(camera.getPosition()) == (1, 2, -10)
    assert tuple(camera.getRotation()) == (0, 0, 90)
