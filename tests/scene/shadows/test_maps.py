import numpy as np
import pytest

from irrpy import core, scene, video
from tests.pictures import frame, solid_texture
from tests.scene.shadows.yard import HANGING, KINDS, OPEN, ROBOT, SHADED, Yard, darker

SQUARE = [(-4, 0, -4), (-4, 0, 4), (4, 0, 4), (-4, 0, -4), (4, 0, 4), (4, 0, -4)]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("scale", [1e-3, 1e4])
def test_a_shadow_leaves_the_ambient_light_and_a_bare_floor_is_unchanged(device, kind, scale):
    yard = Yard(device, scale)
    light = yard.light(kind)
    plain = yard.picture()
    light.setShadowMapEnabled(True, softness=3)
    assert np.abs(yard.picture() - plain).max() <= 1
    light.setShadowMapEnabled(True, softness=1)
    yard.cube()
    assert yard.has_shadow()
    assert yard.color(SHADED) == pytest.approx([51] * 3, abs=1)


@pytest.mark.parametrize("kind", KINDS)
def test_a_shadow_touches_the_foot_of_its_caster(yard, kind):
    yard.light(kind, True).setShadowMapSize(1024)
    yard.cube((-4, 4, 0))
    assert yard.color((1.2, 0, 0)) == pytest.approx([51] * 3, abs=1)


@pytest.mark.parametrize(
    "material", ["EMT_METALLIC_ROUGHNESS", "EMT_NORMAL_MAP_SOLID", "EMT_PARALLAX_MAP_SOLID"]
)
def test_other_materials_receive(yard, driver, material):
    yard.floor.setMaterialType(getattr(video, material))
    if material != "EMT_METALLIC_ROUGHNESS":
        yard.floor.setMaterialTexture(0, solid_texture(driver, (255, 255, 255, 255)))
        yard.floor.setMaterialTexture(1, solid_texture(driver, (128, 128, 255, 128)))
    light = yard.light(video.ELT_DIRECTIONAL)
    yard.cube()
    assert not yard.has_shadow()
    light.setShadowMapEnabled(True)
    assert yard.has_shadow()


def test_each_light_loses_only_its_own_share(yard):
    yard.smgr.setAmbientLight((0, 0, 0))
    yard.light(video.ELT_POINT, False, (0, 60, 0), (0, 0, 0.5))
    red = yard.light(video.ELT_DIRECTIONAL, True, color=(3, 0, 0))
    yard.light(video.ELT_SPOT, True, (50, 50, 0), (0, 1, 0))
    plain, cube = yard.color(SHADED), yard.cube()
    assert plain.all()
    assert yard.color(SHADED) == pytest.approx(plain * (0, 1, 1), abs=1)
    red.enableCastShadow(False)
    assert yard.color(SHADED) == pytest.approx(plain, abs=1)
    cube.setPosition((20, 20, 0))
    assert yard.color(SHADED) == pytest.approx(plain * (1, 0, 1), abs=1)


class Slab(scene.ISceneNode):
    def getBoundingBox(self):
        return core.aabbox3df(-4, 0, -4, 4, 0, 4)

    def render(self):
        driver = self.getSceneManager().getVideoDriver()
        driver.setMaterial(video.SMaterial())
        driver.setTransform(video.ETS_WORLD, self.getAbsoluteTransformation())
        for at in (0, 3):
            driver.draw3DTriangle(core.triangle3df(*SQUARE[at : at + 3]))


CASTERS = {
    "cube": Yard.cube,
    "back of a face": lambda yard: yard.show(SQUARE[::-1]),
    "octree": lambda yard: yard.show(SQUARE[::-1], yard.smgr.addOctreeSceneNode),
    "own": lambda yard: Slab(yard.smgr.getRootSceneNode(), yard.smgr),
    "animated": lambda yard: yard.smgr.addAnimatedMeshSceneNode(yard.smgr.getMesh(ROBOT), scale=(20, 20, 20)),
}


@pytest.mark.parametrize("name", CASTERS)
def test_nodes_cast_from_out_of_view_unless_told_not_to(yard, name):
    yard.light(video.ELT_DIRECTIONAL, True).setShadowMapSize(512)
    node = CASTERS[name](yard)
    node.setPosition((-120, 100 if name == "animated" else 120, 0))
    assert yard.smgr.isCulled(node)
    assert yard.has_shadow()
    picture = yard.picture()
    yard.smgr.setBatchingEnabled(False)
    assert np.abs(yard.picture() - picture).max() <= 1
    node.setShadowCaster(False)
    assert not node.isShadowCaster()
    assert not yard.has_shadow()


@pytest.mark.parametrize("kind", ["EMT_TRANSPARENT_ALPHA_CHANNEL_REF", "EMT_METALLIC_ROUGHNESS_MASK"])
def test_holes_let_light_through(yard, driver, kind):
    yard.light(video.ELT_SPOT, True)
    cube = yard.cube()
    cube.setMaterialType(getattr(video, kind))
    for alpha in (0, 255):
        cube.setMaterialTexture(0, solid_texture(driver, (255, 255, 255, alpha)))
        assert yard.has_shadow() == bool(alpha)


@pytest.mark.parametrize("batching", [True, False])
@pytest.mark.parametrize("kind", [video.EMT_SOLID, video.EMT_TRANSPARENT_VERTEX_ALPHA])
def test_a_node_can_refuse_shadows(yard, batching, kind):
    yard.smgr.setBatchingEnabled(batching)
    yard.light(video.ELT_SPOT, True)
    yard.cube()
    yard.floor.setMaterialType(kind)
    assert yard.has_shadow()
    yard.floor.setShadowReceiver(False)
    assert not yard.floor.isShadowReceiver()
    assert not yard.has_shadow()


def test_edges_stay_put_as_the_camera_slides(yard):
    yard.floor.setScale((20, 1, 20))
    yard.light(video.ELT_DIRECTIONAL, True).setShadowMapEnabled(True, 128, 0)
    yard.cube()
    lens = core.matrix4().buildProjectionMatrixOrthoLH(80, 60, 1, 200)
    yard.camera.setProjectionMatrix(lens, True)
    yard.camera.setUpVector((0, 0, 1))
    pictures = []
    for pixels in (0, 3, 7):
        yard.camera.setPosition((pixels / 2, 50, 0))
        yard.camera.setTarget((pixels / 2, 0, 0))
        pictures.append(yard.picture()[:, 60 - pixels : 110 - pixels])
    assert darker(pictures[0], pictures[0][0, -1]).sum() > 200
    assert np.ptp(pictures, axis=0).max() <= 2


def test_a_small_thing_on_a_vast_floor_has_a_crisp_shadow_that_softness_blurs(yard):
    yard.floor.setScale((50, 1, 50))
    yard.floor.setMaterialFlag(video.EMF_NORMALIZE_NORMALS, True)
    light, rims = yard.light(video.ELT_DIRECTIONAL, True), []
    yard.cube()
    for softness in (0, 4):
        light.setShadowMapEnabled(True, 1024, softness)
        floor = yard.picture()[40:80, 64:100, 0]
        assert floor.min() == 51
        rims.append(((floor > 55) & (floor < floor.max() - 4)).sum())
    assert rims[0] < 60 < rims[1] - 40


def test_targets_and_picking_are_left_as_they_were(yard, driver):
    light = yard.light(video.ELT_POINT, True)
    cube, picture = yard.cube(), yard.picture()
    target = driver.addRenderTargetTexture((160, 120))

    def through_target():
        driver.setRenderTarget(target, color=0xFF141E3C)
        yard.smgr.drawAll()
        driver.setRenderTarget(None)
        driver.draw2DImage(target, (0, 0))

    assert darker(frame(yard.device, through_target), picture).sum() < 20
    assert yard.color(SHADED, frame(yard.device, through_target))[0] == 51
    at = yard.smgr.getSceneCollisionManager().getScreenCoordinatesFrom3DPosition(HANGING)
    assert yard.smgr.getSceneNodeAtPixel(at) is cube
    yard.picture()
    held = driver.getHardwareResourceCount()
    light.setShadowMapEnabled(False)
    assert not yard.has_shadow()
    assert driver.getFrameStats().drawCalls == 2
    assert driver.getHardwareResourceCount() == held - 1


def test_a_caster_that_raises_leaves_the_driver_usable(yard):
    yard.light(video.ELT_SPOT, True)
    yard.cube()
    slab = Slab(yard.smgr.getRootSceneNode(), yard.smgr)
    slab.render = lambda: 1 / 0
    with pytest.raises(ZeroDivisionError):
        yard.picture()
    slab.remove()
    assert yard.has_shadow()


def test_settings_are_checked_and_odd_scenes_draw(yard):
    light = yard.light(video.ELT_DIRECTIONAL)
    for bad in ({"size": 8}, {"size": 512, "softness": 9}, {"softness": float("nan")}):
        with pytest.raises(ValueError, match=r"size|softness"):
            light.setShadowMapEnabled(True, **bad)
    assert (light.isShadowMapEnabled(), light.getShadowMapSize(), light.getShadowMapSoftness()) == (0, 256, 1)
    yard.cube()
    for kind in KINDS * 2:  # More than can have maps.
        yard.light(kind, True, color=(0.1, 0.1, 0.1))
    assert yard.color(SHADED)[0] < yard.color(OPEN)[0]
    light.setScale((0, 0, 0))
    light.setShadowMapEnabled(True)
    yard.smgr.setActiveCamera(None)
    yard.picture()
    yard.floor.remove()
    yard.picture()


def test_a_terrain_shades_itself(yard):
    heights = np.zeros((33, 33, 4), np.uint8)
    heights[..., 3], heights[:, 10:12, :3], heights[:, 21:23, :3] = 255, 40, 40
    heights[..., :3] = np.maximum(heights[..., :3], heights[..., :3].swapaxes(0, 1))  # A walled court.
    yard.floor.remove()
    yard.smgr.addTerrainSceneNode(video.IImage.fromArray(heights), position=(-96, 0, -96), scale=(6, 1, 6))
    yard.camera.setPosition((0, 90, -1))
    light = yard.light(video.ELT_DIRECTIONAL)
    assert not yard.has_shadow()
    light.setShadowMapEnabled(True)
    assert yard.has_shadow()
