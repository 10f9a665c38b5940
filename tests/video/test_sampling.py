"""Filters, mip maps, wrap modes and texture matrices."""

import numpy as np
import pytest

from irrpy import core, video
from tests.pictures import frame
from tests.video.surfaces import (
    QUAD_INDICES,
    SIDE,
    WHITE,
    color_of,
    material,
    near,
    noise,
    picture_of,
    quad,
    texture_of,
)


def unfiltered(*textures, **fields):
    surface = material(*textures, **fields)
    surface.setFlag(video.EMF_BILINEAR_FILTER, False)
    return surface


def test_texel_rows_start_at_the_top(device, driver):
    picture = picture_of(device, unfiltered(texture_of(driver, noise())))
    assert (picture == noise().repeat(4, 0).repeat(4, 1)).all()


WRAPS = {  # Of the texels A and B, from -2 to 3. A dot is the border.
    video.ETC_REPEAT: "ABABABABAB",
    video.ETC_CLAMP: "AAAAABBBBB",
    video.ETC_CLAMP_TO_EDGE: "AAAAABBBBB",
    video.ETC_CLAMP_TO_BORDER: "....AB....",
    video.ETC_MIRROR: "ABBAABBAAB",
    video.ETC_MIRROR_CLAMP: "BBBAABBBBB",
    video.ETC_MIRROR_CLAMP_TO_EDGE: "BBBAABBBBB",
    video.ETC_MIRROR_CLAMP_TO_BORDER: "..BAAB....",
}


@pytest.mark.parametrize("wrap", video.E_TEXTURE_CLAMP, ids=lambda wrap: wrap.name)
def test_each_wrap_mode_on_each_axis(device, driver, wrap):
    driver.OnResize((10, 10))
    wide, tall = unfiltered(texture_of(driver, [[100, 200]])), unfiltered(texture_of(driver, [[100], [200]]))
    wide.TextureLayer[0].TextureWrapU = tall.TextureLayer[0].TextureWrapV = wrap
    expected = [{"A": 100, "B": 200, ".": 0}[letter] for letter in WRAPS[wrap]]
    assert (picture_of(device, wide, quad(uv=(-2, 3)))[..., 0] == expected).all()
    assert (expected == picture_of(device, tall, quad(uv=(-2, 3)))[..., 0].T).all()


def test_bilinear_filtering_is_a_ramp_between_texel_centres(device, driver):
    surface = material(texture_of(driver, [[40, 200]]))
    surface.TextureLayer[0].TextureWrapU = video.ETC_CLAMP_TO_EDGE
    ramp = np.interp((np.arange(SIDE) + 0.5) / SIDE, (0.25, 0.75), (40, 200))
    assert picture_of(device, surface)[5, :, 0] == near(ramp)


def test_plain_clamping_filters_in_half_of_the_border(device, driver):
    surface = material(texture_of(driver, [[40, 200]]))
    surface.TextureLayer[0].TextureWrapU = video.ETC_CLAMP
    assert picture_of(device, surface, quad(uv=(-2, 3)))[5, [0, -1], 0] == near((20, 100))


def stripes(driver):
    """Black and grey columns, so that each smaller mip map is a flat 100."""
    return texture_of(driver, np.tile([0, 200], (SIDE, SIDE // 2)))


def contrast(device, surface, shrink=(1, 1)):
    surface.getTextureMatrix(0).setTextureScale(*shrink)
    picture = picture_of(device, surface)
    assert picture.mean() == near(100, 3)
    return np.ptp(picture)


def test_distant_surfaces_sample_mip_maps_unless_told_not_to(device, driver):
    assert contrast(device, material(stripes(driver))) == 200
    assert contrast(device, material(stripes(driver)), (3, 3)) == 0
    assert contrast(device, material(stripes(driver), UseMipMaps=False), (3, 3)) == 200
    driver.setTextureCreationFlag(video.ETCF_CREATE_MIP_MAPS, False)
    assert contrast(device, material(stripes(driver)), (3, 3)) == 200


def test_the_bias_picks_a_level_and_trilinear_blends_two(device, driver):
    surface = material(stripes(driver))
    layer = surface.TextureLayer[0]
    for layer.LODBias, layer.TrilinearFilter, expected in ((8, False, 0), (3, False, 200), (4, True, 100)):
        assert contrast(device, surface) == near(expected, 4)


def test_anisotropy_keeps_detail_across_a_slant(device, driver):
    surface = material(stripes(driver))
    surface.setFlag(video.EMF_TRILINEAR_FILTER, True)
    assert contrast(device, surface, (1, 4)) == 0
    surface.setFlag(video.EMF_ANISOTROPIC_FILTER, True)
    assert contrast(device, surface, (1, 4)) > 20


def test_mip_maps_follow_a_change(device, driver):
    texture, far = stripes(driver), quad(uv=(0, 8))
    assert color_of(device, material(texture), far) == (100, 100, 100)
    texture.lock()[:, ::2, 0] = 200
    texture.unlock()
    assert color_of(device, material(texture), far) == (200, 100, 100)
    texture.regenerateMipMapLevels()
    assert color_of(device, material(texture), far) == (200, 100, 100)


def test_texture_matrices_move_scale_and_turn(device, driver):
    driver.OnResize((8, 8))
    surface = unfiltered(texture_of(driver, noise()))
    surface.getTextureMatrix(0).setTextureTranslate(1 / 8, 3 / 8)
    assert (picture_of(device, surface) == np.roll(noise(), (-3, -1), (0, 1))).all()
    surface.setTextureMatrix(0, core.matrix4().setTextureScale(0.5, -1))
    assert (picture_of(device, surface) == noise()[::-1, :4].repeat(2, 1)).all()
    surface.setTextureMatrix(0, core.matrix4().setTextureRotationCenter(np.pi / 2))
    assert (picture_of(device, surface) == np.rot90(noise())).all()


def test_the_driver_sets_the_texture_matrix_of_its_own_copy(device, driver):
    surface = unfiltered(texture_of(driver, noise(SIDE, SIDE)))
    driver.setMaterial(surface)
    driver.setTransform(video.ETS_TEXTURE_0, core.matrix4().setTextureScale(-1, 1))
    picture = frame(device, lambda: driver.drawIndexedTriangleList(quad(), 4, QUAD_INDICES, 2))
    assert (picture == noise(SIDE, SIDE)[:, ::-1]).all()
    assert surface.getTextureMatrix(0).isIdentity()


def test_a_lightmap_has_its_own_coordinates_and_matrix(device, driver):
    layers = texture_of(driver, [[255]]), texture_of(driver, [[50, 150]])
    surface = unfiltered(*layers, MaterialType=video.EMT_LIGHTMAP)
    vertices = [video.S3DVertex2TCoords(v.Pos, v.Normal, WHITE, v.TCoords, (0.75, 0)) for v in quad()]
    assert (picture_of(device, surface, vertices) == 150).all()
    assert picture_of(device, surface)[0, [0, -1], 0].tolist() == [50, 150]  # One pair serves both.
    surface.getTextureMatrix(1).setTextureTranslate(-0.5, 0)
    assert (picture_of(device, surface, vertices) == 50).all()
