"""From the screen to rays and nodes, and back."""

import gc
import weakref

import numpy as np
import pytest

from irrpy import core
from tests.pictures import drawn, frame
from tests.scene.props import glowing_cube
from tests.values import V, assert_close

AHEAD = core.line3df(0, 0, -200, 0, 0, 200)


@pytest.fixture
def camera(smgr):
    return smgr.addCameraSceneNode(position=(0, 0, -200), lookat=(0, 0, 0))


def test_a_ray_runs_from_the_camera_to_its_far_plane(manager, camera):
    assert_close(
        tuple(manager.getRayFromScreenCoordinates((0, 0))), [(0, 0, -200), (-2906.2, 2179.6, 2800)], 1e-4
    )
    assert manager.getScreenCoordinatesFrom3DPosition((10, 10, 0)) == core.vector2di(168, 112)
    assert manager.getScreenCoordinatesFrom3DPosition((0, 0, -300)) == core.vector2di(-10000, -10000)


def test_an_orthographic_camera_s_rays_are_parallel(manager, camera):
    camera.setProjectionMatrix(core.matrix4().buildProjectionMatrixOrthoLH(100, 60, 5, 500), True)
    assert_close(tuple(manager.getRayFromScreenCoordinates((0, 0))), [(-50, 30, -200), (-50, 30, 300)])


def test_without_a_camera_or_a_direction_nothing_is_picked(smgr, manager):
    smgr.addCubeSceneNode()
    assert manager.getScreenCoordinatesFrom3DPosition((0, 0, 0)) == core.vector2di(-1000, -1000)
    assert manager.getSceneNodeFromScreenCoordinatesBB((160, 120)) is None
    smgr.addCameraSceneNode(lookat=(0, 0, 0))
    assert manager.getRayFromScreenCoordinates((5, 5)).getLength() == 0


@pytest.mark.parametrize("orthographic", [False, True])
@pytest.mark.parametrize("view", ["whole", "resized", "viewport"])
def test_a_node_is_picked_at_the_framebuffer_pixels_that_show_it(make_device, orthographic, view):
    device = make_device(size=(80, 60))
    smgr, driver = device.getSceneManager(), device.getVideoDriver()
    manager, camera = smgr.getSceneCollisionManager(), smgr.addCameraSceneNode(None, (9, 20, -40), (0, 0, 0))
    cube, corner = glowing_cube(smgr, size=16, position=(9, 4, 0), rotation=(20, 30, 40)), (0, 0)
    if orthographic:
        camera.setProjectionMatrix(core.matrix4().buildProjectionMatrixOrthoLH(80, 60, 1, 500), True)
    if view == "resized":
        for size in ((80, 0), (0, 0), (160, 100)):
            driver.OnResize(size)
            assert np.isfinite(tuple(manager.getRayFromScreenCoordinates((1, 1)).end)).all()
    if view == "viewport":
        driver.setViewPort((*(corner := (20, 10)), 80, 60))
    shown = drawn(frame(device))[corner[1] :, corner[0] :]
    rows, columns = np.mgrid[: shown.shape[0] : 3, : shown.shape[1] : 3].reshape(2, -1)
    picked = [
        manager.getSceneNodeFromScreenCoordinatesBB((x + 0.5, y + 0.5)) is cube
        for x, y in zip(columns, rows, strict=True)
    ]
    assert sum(picked) > 10
    assert (picked != shown[rows, columns]).sum() <= 1
    ray = manager.getRayFromScreenCoordinates((13, 37))
    assert manager.getScreenCoordinatesFrom3DPosition(
        ray.getMiddle(), None, view == "viewport"
    ) == core.vector2di(13, 37)


def test_the_nearest_visible_box_that_fits_the_mask_is_picked(smgr, manager, camera):
    smgr.addLightSceneNode()
    far = smgr.addCubeSceneNode(10, None, 2, (0, 0, 50))
    near = smgr.addCubeSceneNode(1, None, 4, (0, 0, 55), scale=(1, 1, -40))
    child = smgr.addCubeSceneNode(1, near, 8, (0, 0, 2))
    pick = manager.getSceneNodeFromRayBB
    assert [pick(AHEAD, mask) for mask in (0, 6, 2, 1)] == [child, near, far, None]
    assert (pick(AHEAD, 6, root=near), manager.getSceneNodeFromCameraBB(camera, 6)) == (None, near)
    child.setIsDebugObject(True)
    assert (child.isDebugObject(), pick(AHEAD), pick(AHEAD, 0, True)) == (True, child, near)
    near.setVisible(False)
    assert (pick(AHEAD), pick(((0, 0, 0), (0, 0, 44)))) == (far, None)


def test_a_box_around_the_ray_s_start_gives_way_to_what_is_in_it(smgr, manager):
    room, chair = smgr.addCubeSceneNode(100), smgr.addCubeSceneNode(4, position=(0, 0, 20))
    assert [manager.getSceneNodeFromRayBB(((0, 0, z), (0, 0, 30))) for z in (0, 25, -60)] == [
        chair,
        room,
        room,
    ]


def test_picking_by_triangles_sees_past_the_corner_of_a_box(smgr, manager):
    ball, wall = (
        smgr.addSphereSceneNode(10, position=(9, 9, 0)),
        smgr.addCubeSceneNode(10, None, 2, (0, 0, 50)),
    )
    smgr.addCubeSceneNode(10, position=(0, 0, 30))  # It has no selector.
    for node in (ball, wall):
        node.setTriangleSelector(smgr.createTriangleSelector(node.getMesh(), node))
    point, triangle = V(), core.triangle3df()
    assert manager.getSceneNodeFromRayBB(AHEAD) is ball
    assert manager.getSceneNodeAndCollisionPointFromRay(AHEAD, point, triangle) is wall
    assert (point, [corner.Z for corner in triangle]) == (V(0, 0, 45), [45] * 3)
    ball.setPosition((0, 0, 0))
    assert manager.getSceneNodeAndCollisionPointFromRay(AHEAD) is ball
    ball.setID(1)
    assert manager.getSceneNodeAndCollisionPointFromRay(AHEAD, idBitMask=2) is wall


def test_a_picked_node_is_freed_when_it_is_removed(smgr, manager, camera):
    node = smgr.addCubeSceneNode()
    node.setTriangleSelector(selector := smgr.createTriangleSelectorFromBoundingBox(node))
    assert manager.getSceneNodeFromScreenCoordinatesBB((160, 120)) is node
    assert manager.getSceneNodeAndCollisionPointFromRay(AHEAD) is node
    node.remove()
    handle = weakref.ref(node)
    del node
    gc.collect()
    assert (handle(), selector.getReferenceCount(), selector.getTriangleCount()) == (None, 1, 0)
    assert manager.getSceneNodeFromScreenCoordinatesBB((160, 120)) is None
