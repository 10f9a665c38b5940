"""The plain camera and its frustum."""

import math

import pytest

from irrpy import core, scene, video
from tests.pictures import bounds, centre, drawn, frame
from tests.scene.props import GREEN, RED, attach, glowing_cube, quad, show
from tests.values import assert_close


def extent(device):
    left, top, right, bottom = bounds(drawn(frame(device)))
    return right - left, bottom - top


def test_the_active_camera_gives_the_view(device, smgr, driver, camera):
    glowing_cube(smgr, RED)
    glowing_cube(smgr, GREEN, position=(100, 0, -40))
    side = smgr.addCameraSceneNode(None, (0, 0, -40), (100, 0, -40), makeActive=False)
    assert centre(frame(device)) == RED
    smgr.setActiveCamera(side)
    assert centre(frame(device)) == GREEN
    assert driver.getTransform(video.ETS_VIEW) == side.getViewMatrix()
    assert driver.getTransform(video.ETS_PROJECTION) == side.getProjectionMatrix()


def test_a_camera_rides_on_its_parent_in_the_same_frame(device, smgr):
    car = attach(smgr.addEmptySceneNode(), smgr.createFlyStraightAnimator((0, 0, -900), (0, 0, -40), 10))
    smgr.addCameraSceneNode(car, lookat=(0, 0, 0)).setFOV(math.pi / 2)
    show(smgr, quad(half=20))
    device.getTimer().setTime(10)
    assert extent(device) == (60, 60)


def test_the_aspect_follows_the_screen_until_it_is_set(device, smgr, driver, camera):
    show(smgr, quad(half=20))
    camera.setFOV(math.pi / 2)
    driver.OnResize((200, 80))
    assert extent(device) == (40, 40)
    for empty in ((640, 0), (0, 0)):
        driver.OnResize(empty)
        assert (camera.getAspectRatio(), extent(device)) == (2.5, (40, 40))
    camera.setAspectRatio(1)
    driver.OnResize((240, 80))
    assert (camera.getAspectRatio(), extent(device)) == (1, (120, 40))


def test_a_projection_of_the_programs_own_stays_until_the_lens_is_set(device, smgr, camera):
    show(smgr, quad(half=20), position=(0, 0, 40))
    camera.setProjectionMatrix(core.matrix4().buildProjectionMatrixOrthoLH(160, 120, 1, 500), True)
    assert (extent(device), camera.isOrthogonal()) == ((40, 40), True)
    camera.setFOV(math.pi / 2)
    assert (extent(device), camera.isOrthogonal()) == ((30, 30), False)


def test_the_planes_may_cross_on_their_way(device, smgr, camera):
    glowing_cube(smgr, RED, 900, position=(0, 0, 4000))
    assert not drawn(frame(device)).any()
    camera.setNearValue(camera.getFarValue())
    camera.setFarValue(9000)
    assert centre(frame(device)) == RED


@pytest.mark.parametrize("axis", [(0, 1, 0), (0, -1, 0), (1, 0, 0)])
def test_a_camera_may_look_along_its_up_vector(device, smgr, axis):
    glowing_cube(smgr, RED)
    smgr.addCameraSceneNode(None, core.vector3df(*axis) * 40, (0, 0, 0)).setUpVector([abs(x) for x in axis])
    assert centre(frame(device)) == RED


def test_target_and_rotation_follow_each_other_once_bound(camera):
    camera.setRotation((0, 90, 0))
    assert tuple(camera.getTarget()) == (0, 0, 0)
    camera.bindTargetAndRotation(True)
    camera.setRotation((0, 90, 0))
    assert_close(camera.getTarget(), (1, 0, -40))
    camera.setTarget((0, -10, -30))
    assert_close(camera.getRotation(), (45, 0, 0))


def test_the_affector_moves_the_world_and_culling_follows(device, smgr, camera):
    glowing_cube(smgr, RED, position=(500, 0, 0))
    camera.setViewMatrixAffector(core.matrix4().setTranslation((-500, 0, 0)))
    assert centre(frame(device)) == RED


@pytest.fixture
def frustum(camera):
    camera.setFOV(math.pi / 2)
    camera.setAspectRatio(2)
    camera.setFarValue(100)
    return camera.getViewFrustum()


def test_the_corners_of_the_frustum(frustum):
    for name, depth in (("Near", 1), ("Far", 100)):
        for corner, x, y in (
            ("LeftUp", -2, 1),
            ("LeftDown", -2, -1),
            ("RightUp", 2, 1),
            ("RightDown", 2, -1),
        ):
            assert_close(getattr(frustum, f"get{name}{corner}")(), (x * depth, y * depth, depth - 40))
    box = frustum.getBoundingBox()
    assert_close([box.MinEdge, box.MaxEdge], [(-200, -100, -40), (200, 100, 60)])


def test_the_planes_of_the_frustum_face_outward_and_move_with_it(frustum):
    assert all(plane.getDistanceTo((0, 0, 0)) < 0 for plane in frustum.planes)
    assert_close(frustum.planes[scene.SViewFrustum.VF_FAR_PLANE].getDistanceTo((0, 0, 70)), 10)
    frustum.transform(core.matrix4().setTranslation((5, 0, 0)))
    assert_close([frustum.cameraPosition, frustum.getFarLeftUp()], [(5, 0, -40), (-195, 100, 60)])


def test_the_frustum_clips_a_line(frustum):
    line = core.line3df((0, 0, -90), (0, 0, 900))
    assert frustum.clipLine(line)
    assert_close([line.start, line.end], [(0, 0, -39), (0, 0, 60)])
    assert not frustum.clipLine(core.line3df((0, 0, 0), (1, 1, 1)))
