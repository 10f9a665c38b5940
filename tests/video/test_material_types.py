"""Two-layer, reflecting and freely blended materials."""

import itertools
import struct

import numpy as np
import pytest

from irrpy import video
from tests.pictures import BACKGROUND, centre, frame, solid_texture
from tests.video.surfaces import QUAD_INDICES, color_of, draw_quad, material, near, quad, texture_of

FIRST, SECOND, TINT = np.array([200, 100, 40]), np.array([60, 120, 240]), np.array([255, 128, 200])
TINTED, TEXTURE_ALPHA, VERTEX_ALPHA = FIRST * TINT / 255, 0.8, 0.4
BEHIND = np.array(BACKGROUND)


@pytest.fixture
def textures(driver):
    return solid_texture(driver, (*FIRST, 204)), solid_texture(driver, (*SECOND, 255))


def tinted_quad(**options):
    return quad(video.SColor(102, *TINT.tolist()), **options)


def blended(*textures, how, **fields):
    param = video.pack_textureBlendFunc(*how)
    return material(*textures, MaterialType=video.EMT_ONETEXTURE_BLEND, MaterialTypeParam=param, **fields)


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        (video.EMT_SOLID_2_LAYER, TINTED * 0.6 + SECOND * 0.4),
        (video.EMT_DETAIL_MAP, TINTED + SECOND - 127.5),
        (video.EMT_SPHERE_MAP, TINTED),
        (video.EMT_REFLECTION_2_LAYER, TINTED * SECOND / 255),
        (video.EMT_TRANSPARENT_REFLECTION_2_LAYER, TINTED * SECOND / 255 * 0.4 + BEHIND * 0.6),
    ],
)
def test_two_textures_combine(device, textures, kind, expected):
    assert color_of(device, material(*textures, MaterialType=kind), tinted_quad()) == near(expected)


@pytest.mark.parametrize("kind", [video.EMT_SOLID_2_LAYER, video.EMT_DETAIL_MAP, video.EMT_NORMAL_MAP_SOLID])
def test_an_absent_second_texture_is_left_out(device, textures, kind):
    assert color_of(device, material(textures[0], MaterialType=kind), tinted_quad()) == near(TINTED)


@pytest.mark.parametrize(("kind", "layer"), [(video.EMT_SPHERE_MAP, 0), (video.EMT_REFLECTION_2_LAYER, 1)])
def test_a_sphere_map_is_read_where_the_view_bounces_to(device, driver, kind, layer):
    y, x = np.mgrid[:256, :256]
    surface = material(MaterialType=kind)
    surface.setTexture(layer, texture_of(driver, np.dstack([x, y, x * 0])))
    normal = np.array([0.48, -0.6, -0.64])
    bounced = (0, 0, 1) - 2 * normal[2] * normal
    uv = bounced[:2] / (2 * np.linalg.norm(np.add(bounced, (0, 0, 1)))) + 0.5
    assert color_of(device, surface, quad(z=0.9, reach=0.05, normal=normal))[:2] == near(uv * 255, 4)


@pytest.mark.parametrize(
    ("source", "alpha"),
    [
        (video.EAS_TEXTURE, TEXTURE_ALPHA),
        (video.EAS_VERTEX_COLOR, VERTEX_ALPHA),
        (video.EAS_TEXTURE | video.EAS_VERTEX_COLOR, TEXTURE_ALPHA * VERTEX_ALPHA),
        (video.EAS_NONE, TEXTURE_ALPHA * VERTEX_ALPHA),
    ],
)
def test_a_blend_reads_the_alpha_that_it_names(device, textures, source, alpha):
    surface = blended(textures[0], how=(video.EBF_SRC_ALPHA, video.EBF_ONE, video.EMFN_MODULATE_2X, source))
    expected = np.minimum(2 * TINTED, 255) * alpha + BEHIND
    assert color_of(device, surface, tinted_quad()) == near(expected)


def test_a_blend_multiplies_and_leaves_out_clear_texels(device, driver, textures):
    how = video.EBF_DST_COLOR, video.EBF_ZERO
    assert color_of(device, blended(textures[0], how=how)) == near(FIRST * BEHIND / 255)
    assert color_of(device, blended(solid_texture(driver, (9, 9, 9, 0)), how=how)) == BACKGROUND


@pytest.mark.parametrize(("writes", "layers"), [(True, 1), (False, 2)])
def test_a_blend_writes_depth_if_asked_to(device, driver, textures, writes, layers):
    surface = blended(textures[1], how=(video.EBF_ONE, video.EBF_ONE), ZWriteEnable=writes)
    picture = frame(device, lambda: [draw_quad(driver, surface, quad(z=z)) for z in (0.2, 0.6)])
    assert centre(picture) == near(BEHIND + layers * SECOND)


def test_a_blend_gives_2d_its_alpha(device, driver, textures):
    def draw():
        driver.setMaterial(blended(textures[0], how=(video.EBF_SRC_ALPHA, video.EBF_ONE_MINUS_SRC_ALPHA)))
        driver.draw2DVertexPrimitiveList(quad(reach=99), 4, QUAD_INDICES, 2)

    assert centre(frame(device, draw)) == near(FIRST * 0.8 + BEHIND * 0.2)


def test_packing_gives_irrlichts_bits_and_is_undone():
    packed = video.pack_textureBlendFunc(video.EBF_SRC_ALPHA, video.EBF_ONE_MINUS_SRC_ALPHA)
    assert struct.pack(">f", packed).hex() == "00002167"
    for how in itertools.product(video.E_BLEND_FACTOR, video.E_BLEND_FACTOR, video.E_MODULATE_FUNC, range(4)):
        assert video.unpack_textureBlendFunc(video.pack_textureBlendFunc(*how)) == how
    assert [each for each in video.E_BLEND_FACTOR if video.textureBlendFunc_hasAlpha(each)] == [
        6,
        7,
        8,
        9,
        10,
    ]
    assert video.unpack_textureBlendFunc(1e300).modulate == video.EMFN_MODULATE_1X
    with pytest.raises(ValueError, match="modulate"):
        video.pack_textureBlendFunc(video.EBF_ONE, video.EBF_ONE, 3)


@pytest.mark.parametrize("param", [0.02, -1.0, 7])
def test_any_number_is_some_blend(device, textures, param):
    surface = material(textures[0], MaterialType=video.EMT_ONETEXTURE_BLEND, MaterialTypeParam=param)
    repacked = blended(textures[0], how=video.unpack_textureBlendFunc(param))
    assert color_of(device, surface) == color_of(device, repacked) != BACKGROUND


@pytest.mark.parametrize("name", ["scene.yaml", "scene.irr"])
def test_every_type_and_a_packed_blend_are_saved(make_device, tmp_path, caplog, name):
    smgr, kinds = make_device(video.EDT_NULL).getSceneManager(), list(map(video.E_MATERIAL_TYPE, range(24)))
    how = video.EBF_SRC_ALPHA_SATURATE, video.EBF_DST_ALPHA, video.EMFN_MODULATE_4X, 3
    for kind in kinds:
        surface = smgr.addCubeSceneNode().getMaterial(0)
        surface.MaterialType, surface.MaterialTypeParam = kind, video.pack_textureBlendFunc(*how)
    smgr.saveScene(tmp_path / name)
    smgr.clear()
    loaded = [node.getMaterial(0) for node in smgr.loadScene(tmp_path / name)]
    assert [each.MaterialType for each in loaded] == kinds
    assert video.unpack_textureBlendFunc(loaded[-1].MaterialTypeParam) == how
    assert not caplog.messages
