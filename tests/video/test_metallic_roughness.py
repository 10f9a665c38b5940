"""The metallic-roughness types, against the formulas of the glTF specification."""

import numpy as np
import pytest

from irrpy import core, video
from tests.pictures import BACKGROUND, centre, drawn, frame, solid_texture
from tests.video.surfaces import color_of, draw_quad, material, near, picture_of, quad, texture_of

BASE = (170, 110, 40)
TOWARD_EYE = np.array((0.0, 0.0, -1.0))


@pytest.fixture
def device(make_device):
    return make_device()


def linear(color):
    share = np.asarray(color) / 255
    return np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)


def shown(light):
    return 255 * np.where(light <= 0.0031308, 12.92 * light, 1.055 * np.abs(light) ** (1 / 2.4) - 0.055)


def unit(vector):
    return np.asarray(vector, float) / np.linalg.norm(vector)


def surface(*textures, **fields):
    return material(*textures, **{"MaterialType": video.EMT_METALLIC_ROUGHNESS, "Lighting": True, **fields})


def shine(driver, way=TOWARD_EYE, **fields):
    driver.deleteAllDynamicLights()
    driver.addDynamicLight(video.SLight(**{"Type": video.ELT_DIRECTIONAL, "Direction": -unit(way), **fields}))


def brdf(base, metallic, roughness, to_light, normal=TOWARD_EYE):
    """The specification's appendix B, times the irradiance of a white light."""
    half, a2 = unit(to_light + TOWARD_EYE), roughness**4
    n_l, n_v, n_h = normal @ to_light, normal @ TOWARD_EYE, normal @ half
    head_on = 0.04 * (1 - metallic) + base * metallic
    fresnel = head_on + (1 - head_on) * (1 - abs(half @ TOWARD_EYE)) ** 5
    spread = a2 / (np.pi * (n_h**2 * (a2 - 1) + 1) ** 2)
    seen = np.prod([1 / (each + np.sqrt(a2 + (1 - a2) * each**2)) for each in (n_l, n_v)])
    return np.pi * n_l * ((1 - fresnel) * base * (1 - metallic) / np.pi + fresnel * spread * seen)


def shut_in(driver, made):
    """Occlusion takes away all but the direct light."""
    made.OcclusionLayer.Texture = solid_texture(driver, (0, 0, 0, 255))
    return made


@pytest.mark.parametrize(("metallic", "roughness"), [(0, 1), (0, 0.4), (1, 0.8), (1, 0.3), (0.5, 0.6)])
def test_direct_light_follows_the_brdf(device, driver, metallic, roughness):
    made = shut_in(driver, surface(DiffuseColor=BASE, Metallic=metallic, Roughness=roughness))
    for way, normal in (((1, 0, -1), (0, 0, -1)), ((0, 3, -1), (0, 0, -1)), ((-1, 1, -2), (0.5, 0.3, -1))):
        shine(driver, way)
        expected = brdf(linear(BASE), metallic, roughness, unit(way), unit(normal))
        assert color_of(device, made, quad(normal=normal)) == near(shown(expected))


def test_maps_multiply_their_factors(device, driver):
    texel, finish, glow = (220, 200, 250), (9, 200, 100), (60, 120, 30)
    maps = [each and solid_texture(driver, (*each, 255)) for each in (texel, None, finish, glow)]
    fields = {"Metallic": 0.9, "Roughness": 0.8, "EmissiveColor": (128, 128, 255), "EmissiveStrength": 3}
    shine(driver, (1, 0, -1))
    base = linear(BASE) * linear(texel) * (1, 128 / 255, 1)  # A vertex's colour is linear.
    expected = brdf(base, 0.9 * 100 / 255, 0.8 * 200 / 255, unit((1, 0, -1)))
    expected += 3 * linear((128, 128, 255)) * linear(glow)
    made = shut_in(driver, surface(*maps, DiffuseColor=BASE, **fields))
    assert color_of(device, made, quad((255, 128, 255))) == near(shown(expected))


def test_occlusion_scales_ambient_light_by_its_strength(device, driver):
    driver.setAmbientLight((0.8, 0.8, 0.8))
    made = surface(DiffuseColor=BASE, OcclusionStrength=0.5)
    free = linear(color_of(device, made))
    made.OcclusionLayer.Texture = solid_texture(driver, (51, 255, 255, 255))
    assert color_of(device, made) == near(shown(free * 0.6))


def test_an_unlit_texel_comes_out_as_it_is_and_follows_changes(make_device):
    device = make_device(size=(256, 2))
    ramp = np.arange(256)
    pixels = np.dstack([ramp, ramp[::-1], ramp // 2])
    texture = texture_of(device.getVideoDriver(), pixels)
    made = surface(texture, Lighting=False)
    made.setFlag(video.EMF_BILINEAR_FILTER, False)
    assert (picture_of(device, made) == pixels).all()
    texture.lock()[..., :3] = BASE
    texture.unlock()
    assert color_of(device, made) == BASE
    device.getVideoDriver().removeTexture(texture)
    assert color_of(device, made) == (255, 255, 255)
    assert device.getVideoDriver().getTextureCount() == 0


@pytest.mark.parametrize("repeats", [0, 2000], ids=["magnified", "mip maps"])
@pytest.mark.opengl("sRGB filtering")
def test_colours_are_filtered_as_light(device, driver, repeats):
    made = surface(texture_of(driver, [[(0, 0, 0), (255, 255, 255)]]), Lighting=False)
    assert color_of(device, made, quad(uv=(0.5 - repeats, 0.5 + repeats))) == near([188] * 3)


def test_a_render_target_is_decoded_too(device, driver):
    target = driver.addRenderTargetTexture((8, 8))
    driver.setRenderTarget(target, True, True, video.SColor(255, *BASE))
    driver.setRenderTarget(None)
    assert color_of(device, surface(target, Lighting=False)) == near(BASE, 0.5)


def test_each_map_has_its_own_coordinates_and_matrix(device, driver):
    texture = texture_of(driver, [[(255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)]])
    made = surface(None, None, None, texture, DiffuseColor=(0, 0, 0), EmissiveColor=(128, 128, 128))
    vertices = [video.S3DVertex2TCoords(v.Pos, v.Normal, v.Color, (0.125, 0), (0.375, 0)) for v in quad()]
    shine(driver, (0, 0, 1), DiffuseColor=(0.0, 0.0, 0.0))
    assert color_of(device, made, vertices) == near((128, 0, 0))
    made.TextureLayer[3].CoordinateSet = 1
    assert color_of(device, made, vertices) == near((0, 128, 0))
    made.getTextureMatrix(3).setTextureTranslate(0.25, 0)
    assert color_of(device, made, vertices) == near((0, 0, 128))


def test_the_three_alpha_modes(device, driver):
    made = surface(solid_texture(driver, (*BASE, 102)), Lighting=False)
    assert color_of(device, made) == BASE
    made.MaterialType = video.EMT_METALLIC_ROUGHNESS_MASK
    assert color_of(device, made) == BACKGROUND
    made.AlphaCutoff = 0.39
    assert color_of(device, made) == BASE
    made.MaterialType, made.DiffuseColor = video.EMT_METALLIC_ROUGHNESS_BLEND, (128, 255, 255, 255)
    assert color_of(device, made) == near(0.2 * np.array(BASE) + 0.8 * np.array(BACKGROUND))


@pytest.mark.parametrize("into_target", [False, True])
@pytest.mark.parametrize(
    ("mirror_uv", "scale", "signs"),
    [(False, (1, 1, 1), (1, 1)), (True, (1, 1, 1), (-1, 1)), (False, (-1, 1, 1), (-1, 1)),
     (True, (1, -1, 1), (-1, -1)), (False, (1, 1, -1), (-1, -1))],
)  # fmt: skip
def test_a_normal_map_leans_right_and_up(device, driver, into_target, mirror_uv, scale, signs):
    texel, way = np.array((200, 170, 230)), unit((2, 1, -3))
    made = surface(None, solid_texture(driver, (*texel, 255)), DiffuseColor=BASE, BackfaceCulling=False)
    shut_in(driver, made).NormalScale = 0.7
    vertices = quad(z=0.0)
    for vertex in vertices * mirror_uv:
        vertex.TCoords.X = 1 - vertex.TCoords.X
    target = driver.addRenderTargetTexture((16, 16)) if into_target else None
    world = core.matrix4()
    world.setScale(scale)
    shine(driver, way)

    def draw():
        driver.setRenderTarget(target, True, True)
        driver.setTransform(video.ETS_WORLD, world)
        draw_quad(driver, made, vertices)
        driver.setRenderTarget(None, False, False)

    picture = frame(device, draw)
    normal = unit((texel / 127.5 - 1) * (0.7 * signs[0], 0.7 * signs[1], -1))
    color = centre(target.lock(video.ETLM_READ_ONLY))[:3] if target else centre(picture)
    assert color == near(shown(brdf(linear(BASE), 0, 0.5, way, normal)))


def test_backs_and_faces_without_normals_are_lit_as_fronts(device, driver):
    shine(driver, (1, 0, -1))
    made = surface(DiffuseColor=BASE, BackfaceCulling=False)
    front = color_of(device, made)
    assert front[0] > 120
    assert color_of(device, made, quad(normal=(0, 0, 1))[::-1]) == front
    assert color_of(device, made, quad(normal=(0, 0, 0))) == front
    assert (
        color_of(device, surface(DiffuseColor=BASE, GouraudShading=False), quad(normal=(1, 0, -1))) == front
    )


@pytest.mark.parametrize(
    "fields",
    [
        {"DiffuseColor": (0.6, 0.7, 0.8)},
        {"Type": video.ELT_POINT, "Position": (0, 0, -99), "Attenuation": (0, 0.02, 0)},
        {"Type": video.ELT_POINT, "Position": (0, 0, -9), "Attenuation": (0, 0.01, 0)},
        {"Type": video.ELT_SPOT, "Position": (0, 0, -99)},
        {"Type": video.ELT_SPOT, "Position": (150, 0, -99)},
        {"DiffuseColor": (0.0, 0.0, 0.0), "AmbientColor": (0.5, 0.5, 0.5)},
    ],
)
def test_lights_are_about_as_bright_as_on_a_classic_material(device, driver, fields):
    shine(driver, **fields)
    texture = solid_texture(driver, (200, 150, 100, 255))
    classic = color_of(device, material(texture, Lighting=True))
    assert color_of(device, surface(texture, Roughness=1)) == near(classic, 9)


def test_highlights_are_squeezed_and_keep_their_order(device, driver):
    shine(driver, DiffuseColor=(0.0, 0.0, 0.0))
    colors = [
        color_of(device, surface(EmissiveColor=(255, 128, 0), EmissiveStrength=s)) for s in (0.7, 1, 2, 50)
    ]
    assert colors[0] == near(shown(0.7 * linear((255, 128, 0))))
    assert colors[1][0] == pytest.approx(shown(np.array(0.88)), abs=1)
    assert colors[1][0] < colors[2][0] < colors[3][0]
    assert colors[3][2] > 220


def spheres(smgr, *finishes):
    smgr.addCameraSceneNode(None, (0, 0, -20), (0, 0, 0))
    nodes = [smgr.addSphereSceneNode(5, 10, position=(11 * at, 0, 0)) for at in range(len(finishes))]
    for node, (metallic, roughness) in zip(nodes, finishes, strict=True):
        node.getMaterial(0).set(surface(Metallic=metallic, Roughness=roughness))
    return nodes


@pytest.mark.parametrize("finish", [(1, 0), (1, 1), (0, 0.5)])
def test_the_studio_lights_a_scene_until_it_has_light_of_its_own(device, smgr, finish):
    spheres(smgr, finish)
    picture = frame(device)
    ball = drawn(picture)
    assert (picture[ball].min() > 50, picture[ball].max() > 210, np.ptp(picture[ball]) > 70) == (True,) * 3
    smgr.setAmbientLight((0.05, 0.05, 0.05))
    assert 0 < frame(device)[ball].max() < 30


def test_a_mirror_under_one_light_is_not_black(device, smgr):
    spheres(smgr, (1, 0))
    smgr.addLightSceneNode(None, (0, 30, -30))
    picture = frame(device)
    assert 40 < np.median(picture[drawn(picture)]) < 160


def test_colours_metallic_and_roughness_split_no_batch(device, driver, smgr):
    _, second = spheres(smgr, (1, 0.1), (0, 0.9))
    second.getMaterial(0).DiffuseColor = (0, 255, 0)
    picture = frame(device)
    assert driver.getFrameStats().drawCalls == 1
    assert picture[60, 125, 1] > 150 > picture[60, 125, 0]
    assert np.ptp(picture[60, 80]) < 12


def test_fog_and_wireframe(device, driver, smgr):
    (node,) = spheres(smgr, (0, 0.5))
    clear = frame(device)
    driver.setFog(video.SColor(255, 255, 0, 0), video.EFT_FOG_LINEAR, 0, 30)
    node.setMaterialFlag(video.EMF_FOG_ENABLE, True)
    assert centre(frame(device)) == near(np.mean([centre(clear), (255, 0, 0)], axis=0), 3)
    node.setMaterialFlag(video.EMF_FOG_ENABLE, False)
    node.setMaterialFlag(video.EMF_WIREFRAME, True)
    wires = frame(device)
    assert 0.1 < drawn(wires).sum() / drawn(clear).sum() < 0.8
    assert wires[drawn(wires)].min() > 50


def test_it_is_saved_in_a_scene_file(device, driver, smgr, tmp_path):
    (node,) = spheres(smgr, (0.25, 0.75))
    made = node.getMaterial(0)
    made.NormalScale, made.EmissiveStrength, made.AlphaCutoff, made.OcclusionStrength = -1, 4, 0.125, 0.5
    shut_in(driver, made).OcclusionLayer.CoordinateSet = 1
    made.OcclusionLayer.getTextureMatrix().setTextureScale(2, 3)
    node.setName("ball")
    before, picture = video.SMaterial(made), frame(device)
    smgr.saveScene(tmp_path / "scene.yaml")
    smgr.clear()
    smgr.loadScene(tmp_path / "scene.yaml")
    assert smgr.getSceneNodeFromName("ball").getMaterial(0) == before
    assert (frame(device) == picture).all()


def test_its_fields_are_values_like_the_others(driver):
    made = video.SMaterial()
    made.Metallic, made.OcclusionLayer.LODBias = 1, 2
    assert repr(made) == "SMaterial(Metallic=1.0, OcclusionLayer=SMaterialLayer(LODBias=2))"
    made.Metallic, made.OcclusionLayer = 0, video.SMaterialLayer()
    assert made == video.SMaterial()
    shut_in(driver, made).setFlag(video.EMF_TRILINEAR_FILTER, True)
    assert made.OcclusionLayer.TrilinearFilter
    for field, value in (
        ("Metallic", 1.5),
        ("Roughness", -0.1),
        ("EmissiveStrength", -1),
        ("NormalScale", np.nan),
    ):
        with pytest.raises(ValueError, match=field):
            setattr(made, field, value)
    with pytest.raises(ValueError, match="CoordinateSet"):
        made.TextureLayer[0].CoordinateSet = 2
