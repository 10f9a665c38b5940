import numpy as np
import pytest

import irrpy as irr
from irrpy import scene, video
from tests.pictures import frame
from tests.scene.shadows.yard import HANGING, KINDS, OPEN, ROBOT, SHADED, darker

SQUARE = [(-4, 0, -4), (-4, 0, 4), (4, 0, 4), (-4, 0, -4), (4, 0, 4), (4, 0, -4)]
FIN = [(-4, 0, -4), (4, 0, 4), (0, 3, 0)]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("z_fail", [True, False])
def test_a_cube_darkens_the_floor_by_the_shadow_color(yard, kind, z_fail):
    yard.light(kind)
    cube, plain = yard.cube(), yard.picture()
    shadow = cube.addShadowVolumeSceneNode(None, 7, z_fail)
    assert (shadow.getParent(), shadow.getID(), shadow.getType()) == (cube, 7, scene.ESNT_SHADOW_VOLUME)
    assert yard.color(SHADED) == pytest.approx(yard.color(SHADED, plain) * 105 / 255, abs=1)
    assert (yard.color(OPEN) == yard.color(OPEN, plain)).all()
    yard.smgr.setShadowColor(video.SColor(255, 0, 9, 0))
    assert tuple(yard.color(SHADED)) == (0, 9, 0)
    assert yard.smgr.getShadowColor() == video.SColor(255, 0, 9, 0)


@pytest.mark.parametrize("triangles", [SQUARE, SQUARE[::-1], SQUARE + SQUARE[::-1], SQUARE + FIN, SQUARE * 3])
@pytest.mark.parametrize("scale", [(1, 1, 1), (-1, 1, 1)])
def test_any_triangles_cast_just_their_own_outline(yard, triangles, scale):
    yard.light(video.ELT_DIRECTIONAL)
    node = yard.show(triangles)
    node.setScale(scale)
    node.setMaterialFlag(video.EMF_BACK_FACE_CULLING, False)
    plain = yard.picture()
    node.addShadowVolumeSceneNode()
    ys, xs = np.nonzero(darker(yard.picture(), plain)[:, 60:])
    assert 50 < len(xs) < 140
    assert np.ptp(xs) < 15
    assert np.ptp(ys) < 12


def test_mirrored_and_octree_nodes_cast_as_a_cube_does(yard):
    yard.light()
    cube = yard.cube()
    cube.addShadowVolumeSceneNode()
    usual = yard.picture()[:, 62:]
    cube.setScale((1, 1, -1))
    assert yard.has_shadow()
    assert darker(usual, yard.picture()[:, 62:]).sum() < 5
    octree = yard.smgr.addOctreeSceneNode(cube.getMesh())
    octree.setPosition(HANGING)
    octree.addShadowVolumeSceneNode()
    cube.remove()
    assert (yard.picture()[:, 62:] == usual).all()


def test_the_camera_may_be_in_the_shadow(yard):
    yard.light()
    yard.cube().addShadowVolumeSceneNode()
    yard.smgr.setShadowColor(0xFF000000)
    yard.camera.setPosition((-8, 8, 0))
    yard.picture()
    assert not yard.color(SHADED).any()
    assert yard.color((14, 0, 12)).all()


@pytest.mark.parametrize("z_fail", [True, False])
def test_a_volume_that_passes_the_far_plane_leaves_the_sky_alone(yard, z_fail):
    yard.light(place=(0, 0, -30))
    yard.floor.remove()
    yard.camera.setPosition((40, 0, -40))
    yard.camera.setFarValue(100)
    cube = yard.cube((0, 0, 0))
    yard.smgr.setShadowColor(0xFFFF0000)
    cube.addShadowVolumeSceneNode(zfailmethod=z_fail)
    is_shaded = (yard.picture() == (255, 0, 0)).all(2)
    assert not is_shaded[~yard.smgr.renderMask([cube])].any()


def test_a_volume_follows_pose_place_mesh_and_light(yard):
    light = yard.light(video.ELT_DIRECTIONAL)
    yard.smgr.setShadowColor(0xFFFF0000)
    robot = yard.smgr.addAnimatedMeshSceneNode(yard.smgr.getMesh(ROBOT), scale=(12, 12, 12))
    shadow, seen = robot.addShadowVolumeSceneNode(), []
    for change in (
        lambda: None,
        lambda: robot.setCurrentFrame(robot.getEndFrame() * 0.6),
        lambda: robot.setPosition((0, 0, 9)),
        lambda: light.setRotation((45, 70, 0)),
        lambda: shadow.setShadowMesh(yard.smgr.getGeometryCreator().createCubeMesh((1, 1, 1))),
    ):
        change()
        seen.append((yard.picture() == (255, 0, 0)).all(2)[:, 92:])
        assert seen[-1].sum() > 10
    assert len({each.tobytes() for each in seen}) == len(seen)


def test_which_lights_cast(yard):
    light = yard.light()
    yard.floor.setMaterialFlag(video.EMF_LIGHTING, False)
    cube = yard.cube()
    cube.addShadowVolumeSceneNode()
    assert yard.has_shadow()
    light.enableCastShadow(False)
    assert not light.getCastShadow()
    assert not yard.has_shadow()
    light.enableCastShadow()
    light.setRadius(20)
    assert not yard.has_shadow()
    light.setRadius(22)
    assert yard.has_shadow()
    short = cube.addShadowVolumeSceneNode(infinity=10)
    assert cube.getChildren() == [short]
    assert not yard.has_shadow()


@pytest.mark.parametrize("name", ["yard.yaml", "yard.irr"])
def test_shadows_are_saved_copied_and_freed(yard, tmp_path, name):
    yard.light()
    yard.light(video.ELT_SPOT, True, (50, 50, 0)).setShadowMapSoftness(2.5)
    yard.cube().addShadowVolumeSceneNode(
        yard.smgr.getGeometryCreator().createCubeMesh((5, 5, 5)), -1, False, 90
    )
    yard.cube((20, 20, 0)).setShadowReceiver(False)
    yard.cube((20, 20, 10)).setShadowCaster(False)
    picture, driver = yard.picture(), yard.device.getVideoDriver()
    held, copy = driver.getHardwareResourceCount(), yard.smgr.createNewSceneManager(True)
    assert (frame(yard.device, copy.drawAll) == picture).all()
    copy.drop()
    assert (yard.picture() == picture).all()
    assert driver.getHardwareResourceCount() <= held
    yard.smgr.saveScene(tmp_path / name)
    yard.smgr.clear()
    yard.smgr.loadScene(tmp_path / name)
    assert yard.has_shadow()
    assert np.abs(yard.picture() - picture).max() < 3


def test_the_drivers_own_calls(yard, driver):
    box = yard.smgr.getGeometryCreator().createCubeMesh((10, 10, 10)).getMeshBuffer(0)
    points = [box.getPosition(int(index)) for index in box.getIndices()]

    def draw():
        yard.smgr.drawAll()
        driver.setTransform(video.ETS_WORLD, irr.core.matrix4())
        driver.drawStencilShadowVolume(points)
        driver.drawStencilShadow(True, 0xFFFF0000, 0xFF0000FF, 0xFFFF0000, 0xFF0000FF)
        driver.drawStencilShadow()

    picture = frame(yard.device, draw)
    assert yard.color(SHADED, picture) == pytest.approx((127, 0, 127), abs=4)
    assert (yard.color(OPEN, picture) == yard.color(OPEN)).all()
    driver.drawStencilShadowVolume([])
    with pytest.raises(ValueError, match="three for each"):
        driver.drawStencilShadowVolume(points[:4])


def test_bad_arguments_and_empty_meshes(yard):
    yard.light()
    cube = yard.cube()
    with pytest.raises(TypeError, match="shadowMesh"):
        cube.addShadowVolumeSceneNode("cube")
    with pytest.raises(ValueError, match="negative"):
        cube.addShadowVolumeSceneNode(infinity=-1)
    assert not cube.getChildren()
    cube.addShadowVolumeSceneNode(scene.SMesh())
    assert not yard.has_shadow()
    cube.addShadowVolumeSceneNode().setParent(yard.smgr.getRootSceneNode())
    assert not yard.has_shadow()


@pytest.mark.parametrize("name", ["yard.yaml", "yard.irr"])
def test_the_shadow_color_is_saved_with_the_scene(yard, tmp_path, name):
    smgr = yard.smgr
    smgr.setShadowColor(0x7B102030)
    smgr.saveScene(tmp_path / name)
    smgr.setShadowColor(0xFF000000)
    smgr.loadScene(tmp_path / name, smgr.addEmptySceneNode())
    assert smgr.getShadowColor() == video.SColor(0xFF000000)
    smgr.loadScene(tmp_path / name)
    assert smgr.getShadowColor() == video.SColor(0x7B102030)
