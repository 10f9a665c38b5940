"""Water and volume lights."""

import math

import numpy as np
import pytest

from irrpy import core, scene, video
from tests.pictures import BACKGROUND, drawn, frame, solid_texture
from tests.scene.props import mesh_of, stats


@pytest.fixture
def wall(smgr):
    """A white strip, 160 wide and 40 high, under a camera for which a pixel is a unit."""
    camera = smgr.addCameraSceneNode(position=(0, 0, -50), lookat=(0, 0, 0))
    camera.setProjectionMatrix(core.matrix4().buildProjectionMatrixOrthoLH(160, 120, 1, 100), True)
    vertices = [video.S3DVertex((x, y, 0)) for x in range(-80, 81) for y in (-40, 0)]
    buffer = scene.SMeshBuffer(vertices, np.arange(0, 320, 2)[:, None] + (0, 1, 3, 0, 3, 2))
    buffer.getMaterial().Lighting = False
    return mesh_of(buffer)


def skyline(picture):
    return 60 - drawn(picture).argmax(axis=0)


def test_water_follows_irrlicht_s_formula_and_the_scene_s_clock(device, smgr, wall):
    water, x = smgr.addWaterSurfaceSceneNode(wall, 9, 200, 11), np.arange(160) - 79.5
    assert skyline(frame(device, time=500)) == pytest.approx(
        9 * (np.sin(x / 11 + 2.5) + math.cos(2.5)), abs=0.6
    )
    smgr.getClock().freeze()
    water.setWaveHeight(5)
    water.setWaveLength(20)
    water.setWaveSpeed(500)
    assert skyline(frame(device, time=900)) == pytest.approx(5 * (np.sin(x / 20 + 1) + math.cos(1)), abs=0.6)
    assert (water.getWaveHeight(), water.getWaveLength(), water.getWaveSpeed()) == (5, 20, 500)
    assert water.getBoundingBox() == core.aabbox3df(-80, -40, 0, 80, 0, 0)


def test_a_crest_shows_though_the_water_s_box_is_out_of_view(device, smgr, wall):
    smgr.addWaterSurfaceSceneNode(wall, 9, 200, 11, position=(0, -65, 0))
    assert drawn(frame(device)).sum() > 300


def test_water_leaves_its_mesh_still_and_follows_changes_to_it(device, smgr, wall):
    water, buffer = smgr.addWaterSurfaceSceneNode(wall), wall.getMeshBuffer(0)
    before = skyline(frame(device))
    buffer.getVertices()["Pos"][:, 1] += 10
    buffer.setDirty()
    assert np.ptp(before) >= 3
    assert (skyline(frame(device)) == before + 10).all()
    water.remove()
    smgr.addMeshSceneNode(wall)
    assert (skyline(frame(device)) == 10).all()


def test_light_shows_the_waves(device, smgr):
    water = smgr.addWaterSurfaceSceneNode(smgr.addHillPlaneMesh("lake", (5, 5), (30, 30)), 0)
    smgr.addLightSceneNode(position=(0, 1e5, 0), radius=1e5)
    smgr.addCameraSceneNode(position=(0, 50, -1), lookat=(0, 0, 0))
    assert frame(device).min() > 250
    water.setWaveHeight(8)
    assert frame(device)[40:80, 60:100].std() > 10
    with pytest.raises(ValueError, match="waveLength"):
        water.setWaveLength(0)


def test_a_volume_light_adds_its_foot_s_colour_and_fades_to_its_tail_s(device, smgr, camera):
    light = smgr.addVolumeLightSceneNode(None, -1, 4, 4, 0xFF400000, 0, (0, -15, 0), scale=(20, 25, 20))
    light.setMaterialTexture(0, solid_texture(device.getVideoDriver(), (255, 255, 255, 255)))
    added = frame(device) - BACKGROUND
    assert added[80, 80, 0] > added[50, 80, 0] + 20 > 20
    assert not added[..., 1:].any()
    light.setFootColor(video.SColor(255, 0, 64, 0))
    light.setTailColor(video.SColor(255, 0, 0, 64))
    added = frame(device) - BACKGROUND
    assert added[80, 80, 1] > 20
    assert added[40, 80, 2] > 20
    assert not added[..., 0].any()
    assert (light.getFootColor().color, light.getTailColor().color) == (0xFF004000, 0xFF000040)


def test_volume_lights_that_look_alike_are_one_draw(device, smgr, camera):
    first, second = smgr.addVolumeLightSceneNode(), smgr.addVolumeLightSceneNode()
    assert stats(device).drawCalls == 1
    second.setSubDivideU(3)
    second.setSubDivideV(5)
    with pytest.raises(ValueError, match="subdivideU"):
        second.setSubDivideU(0)
    assert [first.getSubDivideU(), second.getSubDivideU(), second.getSubDivideV()] == [32, 3, 5]
    first.remove()
    frame(device)
    assert device.getVideoDriver().getPrimitiveCountDrawn() == 2 + 4 * (4 + 6)
