"""The software rasteriser draws what OpenGL draws."""

from pathlib import Path

import numpy as np
import pytest

import irrpy as irr
from irrpy import quake3, scene, video
from tests.pictures import drawn, frame
from tests.video.surfaces import draw_quad, material, quad, texture_of

pytestmark = pytest.mark.opengl("the pictures to compare with")

MEDIA = Path(__file__).parents[3] / "media"


@pytest.fixture(scope="module")
def devices():
    with (
        irr.createDevice(video.EDT_OPENGL, (240, 160), headless=True) as opengl,
        irr.createDevice(video.EDT_SOFTWARE, (240, 160), headless=True) as software,
    ):
        yield opengl, software


def assert_alike(devices, build, within=12, but_for=0.02):
    """`build` fills a device's scene, and may return what to draw instead."""
    pictures = []
    for device in devices:
        device.getTimer().stop()
        device.getTimer().setTime(0)
        smgr = device.getSceneManager()
        smgr.clear()
        smgr.setAmbientLight((0.0, 0.0, 0.0))
        smgr.addCameraSceneNode(position=(8, 22, -30), lookat=(0, 2, 0))
        pictures.append(frame(device, build(device, smgr, device.getVideoDriver()), time=1234))
    shown = drawn(pictures[0])
    assert shown.mean() > 0.05
    assert (abs(pictures[0] - pictures[1]).max(axis=2) > within).sum() <= but_for * shown.sum()


def still_life(smgr, driver, tangents=False):
    """Return a ball and a floor, under a point light and a spot."""
    ball = smgr.getGeometryCreator().createSphereMesh(8, 16, 16)
    if tangents:
        ball = smgr.getMeshManipulator().createMeshWithTangents(ball)
    nodes = smgr.addMeshSceneNode(ball, position=(0, 9, 0)), smgr.addCubeSceneNode(40, position=(0, -20, 0))
    y, x = np.mgrid[:64, :64] * np.pi / 8
    waves = np.dstack([128 + 60 * np.sin(x), 128 + 60 * np.sin(y), 240 + 0 * x, 160 + 90 * np.cos(x)])
    bumps = texture_of(driver, waves)
    for node in nodes:
        node.setMaterialTexture(0, driver.getTexture(MEDIA / "planet.png"))
        node.setMaterialTexture(1, bumps)
        node.getMaterial(0).Shininess = 20
    smgr.setAmbientLight((0.2, 0.2, 0.3))
    lights = [smgr.addLightSceneNode(position=(x, 40, -15), radius=25) for x in (-25, 5, 30)]
    lights[1].setLightType(video.ELT_SPOT)
    lights[1].setRotation((70, 0, 0))
    return nodes, lights


@pytest.mark.parametrize("kind", [kind for kind in video.E_MATERIAL_TYPE if kind < 24 or kind >= 0x10000])
def test_each_material_type_under_lights_and_fog(devices, kind):
    def build(device, smgr, driver):
        driver.setFog((0, 90, 120, 90), video.E_FOG_TYPE(kind % 3), 20, 120, 0.01, False, bool(kind % 2))
        for node in still_life(smgr, driver, tangents=kind % 2)[0]:
            node.setMaterialType(kind)
            node.setMaterialFlag(video.EMF_FOG_ENABLE, True)
            node.setMaterialFlag(video.EMF_TRILINEAR_FILTER, True)
            if kind == video.EMT_ONETEXTURE_BLEND:
                blend = video.pack_textureBlendFunc(
                    video.EBF_DST_COLOR, video.EBF_ONE, video.EMFN_MODULATE_2X
                )
                node.getMaterial(0).MaterialTypeParam = blend

    assert_alike(devices, build)


@pytest.mark.parametrize("operation", list(video.E_BLEND_OPERATION)[1:])
def test_each_blend_factor_and_operation(devices, operation):
    factors = [video.EBF_SRC_ALPHA_SATURATE, *list(video.E_BLEND_FACTOR)[:-1]]

    def build(device, smgr, driver):
        def draw():
            for state in (video.ETS_VIEW, video.ETS_PROJECTION, video.ETS_WORLD):
                driver.setTransform(state, irr.core.matrix4())
            draw_quad(driver, material(ZWriteEnable=False), quad((150, 200, 90, 40)))
            for pair in zip(factors, [video.EBF_ONE, *factors[:0:-1]], strict=True):
                blend = video.pack_textureBlendFunc(*pair, video.EMFN_MODULATE_1X, video.EAS_VERTEX_COLOR)
                surface = material(MaterialType=video.EMT_ONETEXTURE_BLEND, MaterialTypeParam=blend)
                surface.BlendOperation = operation
                draw_quad(driver, surface, quad((180, 60, 130, 220), reach=0.05, at=np.array(pair) / 8 - 0.6))

        return draw

    assert_alike(devices, build, within=2, but_for=0)


@pytest.mark.parametrize("mapped", [False, True])
@pytest.mark.parametrize("kind", [video.EMT_SOLID, video.EMT_NORMAL_MAP_SOLID, video.EMT_METALLIC_ROUGHNESS])
def test_shadows(devices, kind, mapped):
    def build(device, smgr, driver):
        nodes, lights = still_life(smgr, driver)
        nodes[1].setMaterialType(kind)
        lights[2].setLightType(video.ELT_DIRECTIONAL)
        lights[2].setRotation((50, -40, 0))
        if not mapped:
            nodes[0].addShadowVolumeSceneNode()
        for light in lights:
            light.setShadowMapEnabled(mapped, 256)

    # It filters sRGB texels before it decodes them, which shows along the picture's sharp coasts.
    assert_alike(devices, build, within=32 if kind == video.EMT_METALLIC_ROUGHNESS else 12)


def test_a_level_with_its_shader_stages(devices):
    def build(device, smgr, driver):
        device.getFileSystem().addFileArchive(quake3.DEMO_ARCHIVE)
        smgr.addQuake3LevelSceneNode(smgr.getMesh("demo.bsp"))
        smgr.addCameraSceneNode(position=(-100, 90, -100), lookat=(100, 90, 100))

    assert_alike(devices, build, within=24, but_for=0.03)


def test_skinned_characters(devices):
    def build(device, smgr, driver):
        for x in (-14, 0, 14):
            robot = smgr.addAnimatedMeshSceneNode(smgr.getMesh(MEDIA / "robot.glb"), position=(x, -4, 0))
            robot.setScale((11, 11, 11))
            robot.setAnimationSpeed(0)
            robot.setCurrentFrame(20 + x)

    assert_alike(devices, build)


def test_sprites_rings_and_lines(devices):
    def build(device, smgr, driver):
        smgr.addCameraSceneNode2D(16)
        smgr.addSpriteSceneNode(
            driver.getTexture(MEDIA / "crate.png"), (9, 7), position=(-6, 3, 0)
        ).setTiling((2, 1.5))
        smgr.addSpriteSceneNode(
            driver.getTexture(MEDIA / "birds.png"), (8, 8), position=(2, -2, 0)
        ).setRotation((0, 0, 30))
        smgr.addRingSceneNode(4, 1, position=(6, 2, -1), color=(150, 255, 200, 0))
        smgr.addCubeSceneNode(4, position=(-6, -4, 0), rotation=(20, 30, 0)).setDebugDataVisible(
            scene.EDS_BBOX
        )

    assert_alike(devices, build, within=24)


def test_the_gui_and_a_render_target(devices):
    def build(device, smgr, driver):
        still_life(smgr, driver)
        target, guienv = driver.addRenderTargetTexture((101, 77)), device.getGUIEnvironment()
        window = guienv.addWindow((110, 10, 230, 150), text="Größe")
        guienv.addButton((10, 40, 100, 70), window, text="Press")

        def draw():
            driver.setRenderTarget(target, color=(255, 9, 99, 9))
            smgr.drawAll()
            driver.setRenderTarget(None, False, False)
            driver.draw2DImage(target, (3, 2))
            driver.draw2DImage(target.getDepthTexture(), (3, 80))
            guienv.drawAll()
            guienv.clear()

        return draw

    assert_alike(devices, build, within=24)


@pytest.mark.parametrize(
    "kind", [video.EMT_SOLID, video.EMT_PARALLAX_MAP_SOLID, video.EMT_METALLIC_ROUGHNESS]
)
def test_lights_of_mixed_kinds_keep_their_own_shadow_maps(devices, kind):
    def build(device, smgr, driver):
        nodes, lights = still_life(smgr, driver)
        for node in nodes:
            node.setMaterialType(kind)
        for light, color in zip(lights, np.eye(3), strict=True):
            light.getLightData().DiffuseColor = tuple(color)
        for light in lights[:2]:
            light.setShadowMapEnabled(True, 128, 0)

    assert_alike(devices, build)
