"""Which node shows at a pixel."""

import random
from pathlib import Path

import numpy as np
import pytest

from irrpy import quake3, video
from tests.pictures import BACKGROUND, drawn, frame, solid_texture
from tests.scene.props import GREEN, RED, Call, Painted, adopt, attach, glowing_cube, quad, show

MIDDLE = (80, 60)


def scatter(smgr, count=60):
    """Add nodes of many kinds, whose red channel is their id."""
    rng = random.Random(5)
    for number in range(100, 100 + count):
        rgb, at = (number, 0, 0), (rng.uniform(-30, 30), rng.uniform(-20, 20), rng.uniform(0, 30))
        kind = number % 6
        if kind == 0:
            node = adopt(Painted, smgr.getRootSceneNode(), quad(rgb, half=3))
        elif kind == 1:
            node = show(smgr, quad(rgb, half=2), quad(rgb, half=2, at=(4, 0, 0)))
        elif kind == 2:
            node = smgr.addSpriteSceneNode(None, (5, 5), color=rgb)
        else:
            node = glowing_cube(smgr, rgb, 5)
        node.setPosition(at)
        node.setID(number)


@pytest.mark.parametrize("batching", [True, False])
def test_the_ids_are_those_of_the_nodes_whose_colours_show(device, smgr, camera, batching):
    scatter(smgr)
    smgr.setBatchingEnabled(batching)
    picture, ids = frame(device), smgr.renderIDs(byUUID=False)
    assert len(np.unique(ids)) > 45
    assert (ids == np.where(drawn(picture), picture[..., 0], -1)).mean() > 0.998  # Ties on edges aside.


def test_one_pixel_agrees_with_the_whole_frame_in_a_viewport(smgr, driver, camera):
    scatter(smgr)
    driver.setViewPort((40, 10, 150, 80))
    ids, rng = smgr.renderIDs(), random.Random(1)
    assert (ids.shape, ids.dtype) == ((120, 160), np.uint64)
    places = [(rng.randrange(30, 160), rng.randrange(0, 90)) for _ in range(80)]
    found = [smgr.getSceneNodeAtPixel(place) for place in places]
    assert found == [smgr.getSceneNodeFromUUID(ids[y, x]) for x, y in places]
    assert len(set(found)) > 10
    assert smgr.getSceneNodeAtPixel((-1, 500)) is None


@pytest.mark.opengl("multisampling")
def test_multisampling_mixes_no_ids(make_device):
    device = make_device(antiAlias=4)
    smgr = device.getSceneManager()
    smgr.addCameraSceneNode(position=(0, 0, -40), lookat=(0, 0, 0))
    cubes = [glowing_cube(smgr, RED, rotation=(10, 20, 30), position=(x, 0, x)) for x in (-3, 3)]
    assert len(np.unique(frame(device)[..., 0])) > 2
    assert set(np.unique(smgr.renderIDs()).tolist()) == {0, *(cube.getUUID() for cube in cubes)}


@pytest.mark.parametrize(
    ("kind", "rgba", "picked"),
    [
        (video.EMT_TRANSPARENT_ALPHA_CHANNEL, (255, 255, 255, 80), True),
        (video.EMT_TRANSPARENT_ALPHA_CHANNEL, (255, 255, 255, 10), False),
        (video.EMT_TRANSPARENT_ALPHA_CHANNEL_REF, (255, 255, 255, 80), False),
        (video.EMT_TRANSPARENT_ADD_COLOR, (0, 90, 0, 255), True),
        (video.EMT_TRANSPARENT_ADD_COLOR, (0, 0, 0, 255), False),
        (video.EMT_SOLID, (0, 0, 0, 0), True),
    ],
)
def test_a_click_goes_through_what_can_hardly_be_seen(smgr, driver, camera, kind, rgba, picked):
    behind, pane = glowing_cube(smgr, position=(0, 0, 20)), show(smgr, quad())
    pane.setMaterialType(kind)
    pane.setMaterialTexture(0, solid_texture(driver, rgba))
    assert smgr.getSceneNodeAtPixel(MIDDLE) is (pane if picked else behind)


def test_a_circle_is_picked_by_its_outline(smgr, camera_2d):
    ring = smgr.addRingSceneNode(40, 10)
    assert [smgr.getSceneNodeAtPixel((80 + x, 60 + y)) for x, y in ((35, 0), (0, 0), (35, 35))] == [
        ring,
        None,
        None,
    ]


def test_characters_are_picked_in_their_poses_and_a_level_as_one_node(device, smgr):
    mesh = smgr.getMesh(Path(__file__).parents[2] / "media/robot.glb")
    height = mesh.getBoundingBox().MaxEdge.Y
    smgr.addCameraSceneNode(position=(0, height / 2, -2 * height), lookat=(0, height / 2, 0)).setNearValue(
        0.1
    )
    for number in range(3):
        robot = smgr.addAnimatedMeshSceneNode(mesh, id=number, position=((number - 1) * height, 0, 0))
        robot.setCurrentFrame(7 * number)
    picture, ids = frame(device), smgr.renderIDs(False)
    assert ((ids >= 0) == drawn(picture)).mean() > 0.998
    assert [np.unique(third).tolist() for third in np.split(ids, [60, 100], 1)] == [[-1, n] for n in range(3)]

    smgr.clear()
    device.getFileSystem().addFileArchive(quake3.DEMO_ARCHIVE)
    level = smgr.addOctreeSceneNode(smgr.getMesh("demo.bsp"))
    smgr.addCameraSceneNode(position=(0, 60, 0), lookat=(100, 0, 0))
    assert smgr.getSceneNodeAtPixel(MIDDLE) is level


@pytest.mark.opengl("geometry in graphics memory")
def test_picking_costs_nothing_before_and_leaves_the_frame_as_it_was(device, smgr, driver, camera):
    times = []
    attach(glowing_cube(smgr, RED), Call(lambda _, time: times.append(time)))
    smgr.addLightSceneNode(position=(0, 0, -20))
    plain, stats = frame(device), driver.getFrameStats()
    resources = driver.getHardwareResourceCount()

    def interrupted():
        smgr.drawAll()
        driver.setTransform(video.ETS_VIEW, view := driver.getTransform(video.ETS_PROJECTION))
        assert smgr.getSceneNodeAtPixel(MIDDLE)
        assert (driver.getTransform(video.ETS_VIEW), driver.getDynamicLightCount()) == (view, 1)
        driver.draw2DRectangle(GREEN, (0, 0, 4, 4))

    picture = frame(device, interrupted)
    assert (picture[4:] == plain[4:]).all()
    assert tuple(picture[0, 0]) == GREEN != BACKGROUND
    assert driver.getFrameStats().drawCalls == stats.drawCalls + 1
    assert len(times) == 2
    assert driver.getHardwareResourceCount() == resources + 2  # The ids, and the rectangle.


def test_an_error_in_a_node_leaves_the_screen_as_the_target(device, smgr, root, camera):
    node = adopt(Painted, root, quad(RED))
    node.render = lambda: 1 / 0
    with pytest.raises(ZeroDivisionError):
        smgr.renderIDs()
    del node.render
    assert drawn(frame(device)).any()


def test_the_null_driver_shows_nothing(make_device):
    smgr = make_device(video.EDT_NULL).getSceneManager()
    smgr.addCubeSceneNode()
    assert smgr.getSceneNodeAtPixel(MIDDLE) is None
    assert not smgr.renderIDs().any()


def test_a_volume_light_is_not_picked_where_it_adds_nothing(device, smgr, driver):
    smgr.addCameraSceneNode(position=(0, 0, -30), lookat=(0, 0, 0))
    wall = smgr.addCubeSceneNode(position=(0, 0, 20))
    shaft = smgr.addVolumeLightSceneNode(foot=0x00FFFFFF, position=(0, -5, 0), scale=(10, 10, 10))
    for grey, seen in (255, shaft), (0, wall):
        shaft.setMaterialTexture(0, solid_texture(driver, (grey, grey, grey, 255)))
        assert smgr.getSceneNodeAtPixel(MIDDLE) is seen
