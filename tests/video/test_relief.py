"""Normal and parallax maps."""

from pathlib import Path

import numpy as np
import pytest

from irrpy import video
from tests.pictures import BACKGROUND, centre, drawn, frame, solid_texture
from tests.video.surfaces import color_of, draw_quad, material, near, noise, quad, texture_of

ROBOT = Path(__file__).parents[2] / "media" / "robot.glb"
GREY, TILTED = 200, np.array([204, 89, 230])
BUMP = TILTED / 127.5 - 1
NORMAL = BUMP * (1, 1, -1)  # On a quad that faces the camera.


@pytest.fixture
def surface(driver):
    maps = solid_texture(driver, (GREY, GREY, GREY, 255)), solid_texture(driver, (*TILTED, 255))
    return material(*maps, MaterialType=video.EMT_NORMAL_MAP_SOLID, Lighting=True)


def shine(driver, way, color=(1.0, 1.0, 1.0), radius=None):
    """Add a light that lies that way from the quad: a far point if it has a radius, else directional."""
    light = video.SLight()
    light.DiffuseColor = color
    if radius:
        light.Position, light.Radius = np.multiply(way, 1000), radius
    else:
        light.Type, light.Direction = video.ELT_DIRECTIONAL, np.negative(way)
    driver.addDynamicLight(light)


def with_tangents(tangent, binormal):
    return [video.S3DVertexTangents(v.Pos, v.Normal, v.Color, v.TCoords, tangent, binormal) for v in quad()]


@pytest.mark.parametrize("way", [(0.6, 0, -0.8), (0, 0.6, -0.8), (-1, 0, 0)])
def test_red_points_right_and_green_up_with_tangents_or_without(device, driver, surface, way):
    shine(driver, way)
    for vertices in quad(), with_tangents((1, 0, 0), (0, 1, 0)), with_tangents((0, 0, 0), (0, 0, 0)):
        assert color_of(device, surface, vertices) == near([GREY * NORMAL @ way] * 3)


def test_a_meshs_own_tangents_count(device, driver, surface):
    shine(driver, (0, 1, 0))
    assert color_of(device, surface, with_tangents((0, 1, 0), (1, 0, 0))) == near([GREY * BUMP[0]] * 3)


def test_a_render_target_is_lit_alike(device, driver, surface):
    shine(driver, (0, -0.6, -0.8))
    target = driver.addRenderTargetTexture((8, 8))
    driver.setRenderTarget(target)
    draw_quad(driver, surface)
    driver.setRenderTarget(None)
    assert tuple(target.lock()[4, 4, :3]) == near([GREY * NORMAL @ (0, -0.6, -0.8)] * 3)


@pytest.mark.parametrize("vertices", [quad(), with_tangents((1, 0, 0), (0, 1, 0))])
def test_eight_lights_add_up_by_radius_over_distance(device, driver, surface, vertices):
    ways = [(0.6 * np.cos(turn), 0.6 * np.sin(turn), -0.8) for turn in range(8)]
    for way in ways:
        shine(driver, way, (1.0, 0.5, 0.0), radius=150)
    light = sum(0.15 * NORMAL @ way for way in ways)
    assert color_of(device, surface, vertices) == near(GREY * light * np.array([1, 0.5, 0]))


def test_without_a_light_it_is_lit_as_a_solid_is(device, driver, surface):
    driver.setAmbientLight((0.5, 0.5, 0.5))
    assert color_of(device, surface) == near([GREY / 2] * 3)
    surface.Lighting = False
    assert color_of(device, surface) == near([GREY] * 3)


@pytest.mark.parametrize("family", ["NORMAL", "PARALLAX"])
def test_the_transparent_types_blend(device, driver, surface, family):
    shine(driver, (0, 0, -1))
    lit, behind = GREY * BUMP[2], np.array(BACKGROUND)
    for ending, expected in (
        ("ADD_COLOR", lit + behind * (1 - lit / 255)),
        ("VERTEX_ALPHA", 0.4 * lit + 0.6 * behind),
    ):
        surface.MaterialType = video.E_MATERIAL_TYPE[f"EMT_{family}_MAP_TRANSPARENT_{ending}"]
        assert color_of(device, surface, quad(video.SColor(102, 255, 0, 0))) == near(expected)


@pytest.mark.parametrize(("height", "param", "shift"), [(255, 0.2, 0.2), (0, 0.2, -0.2), (255, 0, 0.02)])
def test_parallax_shifts_high_ground_toward_the_eye(make_device, height, param, shift):
    device = make_device(size=(33, 33))
    driver, smgr = device.getVideoDriver(), device.getSceneManager()
    y, x = np.mgrid[:256, :256]
    maps = texture_of(driver, np.dstack([x, y, 0 * x])), solid_texture(driver, (128, 128, 255, height))
    surface = material(
        *maps, MaterialType=video.EMT_PARALLAX_MAP_SOLID, MaterialTypeParam=param, UseMipMaps=False
    )
    smgr.addCameraSceneNode(None, (48, 60, -64), (0, 0, 0)).setFOV(0.02)
    picture = frame(device, lambda: (smgr.drawAll(), draw_quad(driver, surface, quad(z=0))))
    assert centre(picture)[:2] == near(127.5 + 256 * shift * np.array([0.48, -0.6]))


def test_a_height_map_becomes_normals_and_keeps_its_heights(driver):
    y, x = np.mgrid[:8, :8]
    heights = 20 * x + 10 * y
    texture = texture_of(driver, np.dstack([heights, 0 * x, 0 * x]))
    driver.makeNormalMapTexture(texture, 6)
    normal = np.array([-20 * 6, 10 * 6, 255])
    assert texture.lock()[3, 3, :3] == near(127.5 + 127.5 * normal / np.linalg.norm(normal), 1)
    assert texture.lock()[3, 0, 0] > 200  # It tiles, so the left edge lies under a cliff.
    assert np.array_equal(texture.lock()[..., 3], heights)
    with pytest.raises(ValueError, match="amplitude"):
        driver.makeNormalMapTexture(texture, float("nan"))


@pytest.mark.parametrize("kind", [video.EMT_SPHERE_MAP, video.EMT_NORMAL_MAP_SOLID])
def test_an_unlit_character_bends_its_normals(make_device, kind):
    device = make_device()
    driver, smgr = device.getVideoDriver(), device.getSceneManager()
    y, x = np.mgrid[:64, :64]
    maps = (
        texture_of(driver, np.dstack([4 * x, 4 * y, x * 0 + 255])),
        solid_texture(driver, (128, 128, 255, 0)),
    )
    mesh = smgr.getMesh(ROBOT)
    height, moment = mesh.getBoundingBox().getExtent().Y, mesh.getFrameCount() * 2 // 3
    smgr.addLightSceneNode(position=(0, 2 * height, -height), radius=2 * height)
    smgr.addCameraSceneNode(None, (height / 2, height / 2, -height), (0, height / 2, 0)).setNearValue(0.1)

    def picture(node):
        for index in range(node.getMaterialCount()):
            node.getMaterial(index).set(material(*maps, MaterialType=kind))
        taken = frame(device)
        node.remove()
        return taken

    character = smgr.addAnimatedMeshSceneNode(mesh)
    character.setFrameLoop(moment, moment)
    posed, still = picture(character), picture(smgr.addMeshSceneNode(mesh.getMesh(moment)))
    assert drawn(still).sum() > 500
    assert (abs(posed - still).max(axis=2) > 8).sum() < 20


def test_instances_with_tangents_draw_as_single_nodes_do(make_device):
    device = make_device()
    driver, smgr = device.getVideoDriver(), device.getSceneManager()
    mesh = smgr.getMeshManipulator().createMeshWithTangents(smgr.getGeometryCreator().createCubeMesh())
    bumps = texture_of(driver, noise())
    for place in range(20):
        node = smgr.addMeshSceneNode(
            mesh, None, -1, (place % 5 * 9 - 18, place // 5 * 9 - 13, 0), (20, 17 * place, 0)
        )
        node.getMaterial(0).set(material(None, bumps, MaterialType=video.EMT_PARALLAX_MAP_SOLID))
    smgr.addLightSceneNode(position=(20, 20, -30))
    smgr.addCameraSceneNode(None, (0, 0, -30), (0, 0, 0))
    batched = frame(device)
    smgr.setBatchingEnabled(False)
    assert len(np.unique(batched)) > 100
    assert np.array_equal(frame(device), batched)
