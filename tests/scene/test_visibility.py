"""Clip planes, occlusion queries and depth."""

import numpy as np
import pytest

from irrpy import core, scene, video
from tests.pictures import bounds, centre, drawn, frame
from tests.scene.props import BLUE, GREEN, RED, Painted, adopt, glowing_cube, mesh_of, quad, show, stats


@pytest.mark.parametrize("in_target", [False, True])
@pytest.mark.parametrize("orthographic", [False, True])
def test_clip_planes_lie_in_the_world_and_spare_2d(device, smgr, driver, camera, orthographic, in_target):
    if orthographic:
        camera.setProjectionMatrix(core.matrix4().buildProjectionMatrixOrthoLH(80, 60, 1, 100), True)
    for _ in range(20):  # Enough to be drawn together.
        show(smgr, quad(RED, half=10, at=(-7, 0, 0)), position=(7, 0, 0))
    target = driver.addRenderTargetTexture((160, 120)) if in_target else None

    def draw():
        if target:
            driver.setRenderTarget(target)
        smgr.drawAll()
        if target:
            driver.setRenderTarget(None, False, False)
            driver.draw2DImage(target, (0, 0), useAlphaChannelOfTexture=True)

    left, top, right, bottom = bounds(drawn(frame(device, draw)))
    assert driver.setClipPlane(0, core.plane3df((0, 0, 0), (1, 0, 0)), True)
    driver.setClipPlane(7, (0, 1, 0, 0))
    assert bounds(drawn(frame(device, draw))) == (80, top, right, bottom)
    driver.enableClipPlane(7, True)
    assert bounds(drawn(frame(device, draw))) == (80, top, right, 60)
    assert (frame(device, lambda: driver.draw2DRectangle(GREEN, (0, 0, 160, 120))) == GREEN).all()
    for index in (0, 7):
        driver.enableClipPlane(index, False)
    assert bounds(drawn(frame(device, draw))) == (left, top, right, bottom)


def test_a_clip_plane_is_sharp_far_from_a_close_near_plane(device, smgr, driver, camera):
    camera.setNearValue(0.01)
    show(smgr, quad(RED, half=900), position=(0, 0, 2000))
    driver.setClipPlane(0, (0, 0, -1, 2000.01), True)
    assert centre(frame(device)) == RED
    driver.setClipPlane(0, (0, 0, -1, 1999.99), True)
    assert not drawn(frame(device)).any()


def test_what_a_clip_plane_uncovers_in_an_octree_is_drawn(device, smgr, driver, camera):
    smgr.addOctreeSceneNode(mesh_of(quad(RED, half=100), quad(GREEN, at=(0, 0, 20))))
    assert centre(frame(device)) == RED
    driver.setClipPlane(1, (0, 0, 1, -10), True)
    assert centre(frame(device)) == GREEN


@pytest.mark.parametrize("samples", [0, 4])
def test_a_query_counts_the_pixels_that_show(make_device, samples):
    device = make_device(antiAlias=samples)
    smgr, driver = device.getSceneManager(), device.getVideoDriver()
    smgr.addCameraSceneNode2D(120)
    node, wall = show(smgr, quad(RED, half=10)), show(smgr, quad(GREEN, half=20), position=(-20, 0, -1))
    driver.addOcclusionQuery(node)
    node.setVisible(False)
    assert driver.queryFeature(video.EVDF_OCCLUSION_QUERY)
    assert driver.getOcclusionQueryResult(node) == 0xFFFFFFFF

    def measure(visible=False):
        picture = frame(device, lambda: (smgr.drawAll(), driver.runAllOcclusionQueries(visible)))
        driver.updateOcclusionQuery(node)
        return driver.getOcclusionQueryResult(node), (picture == RED).all(axis=2).sum()

    assert measure() == (200, 0)
    assert measure(visible=True) == (200, 200)
    wall.setPosition((0, 0, -1))
    assert measure() == (0, 0)


@pytest.mark.parametrize("own_render", [False, True])
def test_a_node_can_follow_its_query(device, smgr, driver, root, camera, own_render):
    node = adopt(Painted, root, quad(RED)) if own_render else show(smgr, quad(RED))
    wall = show(smgr, quad(GREEN, half=30), position=(0, 0, -5))
    node.setAutomaticCulling(scene.EAC_OCC_QUERY)
    driver.addOcclusionQuery(node, mesh_of(quad(BLUE)))

    def query():
        driver.runOcclusionQuery(node)
        driver.updateAllOcclusionQueries()

    assert stats(device).primitives == 4
    query()
    frame(device)
    assert stats(device).primitives == 2
    wall.setVisible(False)
    frame(device)
    query()
    assert centre(frame(device)) == RED


def test_a_query_holds_its_node_until_nothing_else_does(device, smgr, driver):
    kept, removed = smgr.addCubeSceneNode(), smgr.addCubeSceneNode()
    for node in (kept, kept, removed):
        driver.addOcclusionQuery(node)
    assert kept.getReferenceCount() == 2
    removed.remove()
    frame(device)
    assert removed.getReferenceCount() == 0
    driver.removeAllOcclusionQueries()
    assert kept.getReferenceCount() == 1
    with pytest.raises(ValueError, match="addOcclusionQuery"):
        driver.runOcclusionQuery(kept)
    with pytest.raises(ValueError, match="no mesh"):
        driver.addOcclusionQuery(smgr.addEmptySceneNode())
    with pytest.raises(TypeError, match="ISceneNode"):
        driver.addOcclusionQuery(None)


@pytest.mark.parametrize("samples", [0, 4])
@pytest.mark.parametrize("orthographic", [False, True])
def test_depth_is_the_distance_along_the_view(make_device, samples, orthographic):
    device = make_device(antiAlias=samples)
    smgr, driver = device.getSceneManager(), device.getVideoDriver()
    camera = smgr.addCameraSceneNode(position=(0, 0, -40), lookat=(0, 0, 0))
    if orthographic:
        camera.setProjectionMatrix(core.matrix4().buildProjectionMatrixOrthoLH(80, 60, 1, 100), True)
    glowing_cube(smgr, position=(0, 15, 0))
    picture, depth = frame(device), driver.readDepth()
    assert (depth.shape, depth.dtype) == ((120, 160), np.float32)
    assert (np.isfinite(depth) == drawn(picture)).mean() > 0.99
    assert depth[28, 80] == pytest.approx(35, abs=0.01)
    assert (frame(device) == picture).all()

    driver.setRenderTarget(driver.addRenderTargetTexture((80, 60)))
    smgr.drawAll()
    assert driver.readDepth()[[14, 45], 40].tolist() == [pytest.approx(35, abs=0.01), np.inf]
