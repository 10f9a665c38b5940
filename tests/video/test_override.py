"""The override material."""

import numpy as np
import pytest

from irrpy import quake3, scene, video
from tests.pictures import centre, drawn, frame
from tests.video.surfaces import color_of, material

ALL_PASSES = scene.ESNRP_SOLID | scene.ESNRP_TRANSPARENT


@pytest.fixture
def device(make_device):
    device = make_device()
    device.getSceneManager().addCameraSceneNode(None, (5, 12, -25), (0, 0, 0))
    return device


def wires(driver, passes=ALL_PASSES):
    override = driver.getOverrideMaterial()
    override.Material.Wireframe = True
    override.EnableFlags, override.EnablePasses = video.EMF_WIREFRAME, passes
    return override


@pytest.mark.parametrize("batching", [True, False])
def test_it_draws_what_setting_every_node_does(device, driver, smgr, batching):
    smgr.setBatchingEnabled(batching)
    nodes = [smgr.addCubeSceneNode(1, position=(x - 10, 8, 0)) for x in range(20)]
    nodes += [smgr.addOctreeSceneNode(smgr.getGeometryCreator().createSphereMesh(5, 12, 12))]
    nodes += [smgr.addCubeSceneNode(position=(12, 0, 0))]
    nodes[-1].setMaterialType(video.EMT_TRANSPARENT_VERTEX_ALPHA)
    before, override = frame(device), wires(driver)
    override.Material.Lighting = False
    override.EnableFlags |= video.EMF_LIGHTING
    overridden = frame(device)
    override.EnablePasses = 0
    assert np.array_equal(frame(device), before)
    for node in nodes:
        node.setMaterialFlag(video.EMF_WIREFRAME, True)
        node.setMaterialFlag(video.EMF_LIGHTING, False)
    assert np.array_equal(frame(device), overridden)
    assert 0 < drawn(overridden).sum() < drawn(before).sum()


def test_it_applies_only_in_its_passes(device, driver, smgr):
    smgr.addCubeSceneNode(position=(-12, 0, 0))
    smgr.addCubeSceneNode(position=(12, 0, 0)).setMaterialType(video.EMT_TRANSPARENT_VERTEX_ALPHA)
    before = np.hsplit(drawn(frame(device)), 2)
    for which, side in (scene.ESNRP_SOLID, 0), (scene.ESNRP_TRANSPARENT, 1):
        override = wires(driver, which)
        halves = np.hsplit(drawn(frame(device)), 2)
        assert 0 < halves[side].sum() < before[side].sum() / 2
        assert np.array_equal(halves[1 - side], before[1 - side])
        assert not override.Enabled


def test_it_reaches_sprites(device, driver, smgr):
    smgr.addSpriteSceneNode(size=(10, 10))
    assert centre(frame(device)) == (255, 255, 255)
    override = wires(driver)
    override.EnableFlags, override.Material.ColorMask = video.EMF_COLOR_MASK, video.ECP_RED
    assert centre(frame(device)) == (255, 30, 60)


def test_it_reaches_a_level(device, driver, smgr):
    device.getFileSystem().addFileArchive(quake3.DEMO_ARCHIVE)
    level = smgr.getMesh("demo.bsp")
    smgr.addQuake3LevelSceneNode(level)
    smgr.addCameraSceneNode(None, *level.getSpawnPoints()[0])
    before = frame(device)
    wires(driver)
    assert (frame(device) != before).any(axis=2).mean() > 0.3


def test_enabled_by_hand_it_reaches_immediate_draws_from_then_on(device, driver):
    override = driver.getOverrideMaterial()
    override.Material, override.EnableFlags = material(ColorMask=video.ECP_GREEN), video.EMF_COLOR_MASK

    def lines():
        driver.setMaterial(material(Thickness=3))
        for height in 0.5, -0.5:
            driver.draw3DLine((-1, height, 0.5), (1, height, 0.5))
            override.Enabled = True

    assert frame(device, lines)[[30, 90], 80].tolist() == [[255, 255, 255], [20, 255, 60]]
    assert color_of(device, material()) == (20, 255, 60)


def test_apply_copies_the_chosen_fields_and_only_the_first_layers():
    override, surface = video.SOverrideMaterial(), video.SMaterial()
    override.Material.setFlag(video.EMF_TRILINEAR_FILTER | video.EMF_FOG_ENABLE | video.EMF_WIREFRAME, True)
    override.EnableFlags = video.EMF_TRILINEAR_FILTER | video.EMF_FOG_ENABLE
    override.apply(surface)
    assert surface == video.SMaterial()
    override.Enabled = True
    override.apply(surface)
    expected = material(Lighting=True, FogEnable=True)
    expected.TextureLayer[0].TrilinearFilter = True
    assert surface == expected
    with pytest.raises(TypeError, match="EnableFlags"):
        override.EnableFlags = scene.ESNRP_SOLID
