"""Sprites: tints, regions, tiling and filtering."""

import numpy as np
import pytest

from irrpy import core, scene, video
from tests.pictures import BACKGROUND, bounds, centre, drawn, frame, solid_texture
from tests.scene.flat import BLUE, GREEN, RED, WHITE, at, texture_of

pytestmark = pytest.mark.usefixtures("camera_2d")
QUARTERS = [[RED, GREEN], [BLUE, WHITE]]


def crisp(node):
    node.setMaterialFlag(video.EMF_BILINEAR_FILTER, False)
    return node


def quarters(picture):
    return [[at(picture, x, y) for x in (-10, 10)] for y in (10, -10)]


def test_a_sprite_without_a_texture_is_a_rectangle_of_its_colour(device, smgr):
    sprite = smgr.addSpriteSceneNode(None, (40, 20), position=(10, 20, 0), color=RED)
    picture = frame(device)
    assert bounds(drawn(picture)) == (70, 30, 110, 50)
    assert (picture[30:50, 70:110] == RED).all()
    assert (sprite.getType(), sprite.getTexture(), sprite.getRegion()) == (scene.ESNT_SPRITE, None, None)
    assert sprite.getBoundingBox() == core.aabbox3df(-20, -10, 0, 20, 10, 0)
    sprite.setSize((2, 4))
    assert bounds(drawn(frame(device))) == (89, 38, 91, 42)


def test_the_tint_multiplies_the_texture_and_fades_it(device, driver, smgr):
    sprite = smgr.addSpriteSceneNode(solid_texture(driver, (200, 100, 255, 128)), (40, 40))
    sprite.setColor((128, 255, 128, 0))
    assert centre(frame(device)) == pytest.approx(np.array(BACKGROUND) * 0.75 + (50, 12.5, 0), abs=1.5)
    sprite.setMaterialType(video.EMT_TRANSPARENT_ADD_COLOR)
    assert centre(frame(device)) == pytest.approx(np.add(BACKGROUND, (50, 12.5, 0)), abs=1.5)


def test_a_texture_is_upright_and_a_negative_scale_mirrors_it(device, driver, smgr):
    sprite = crisp(smgr.addSpriteSceneNode(texture_of(driver, QUARTERS), (40, 40)))
    picture = frame(device)
    assert quarters(picture) == QUARTERS
    assert len(np.unique(picture.reshape(-1, 3), axis=0)) == 5
    sprite.setScale((-1, 1, 1))
    assert quarters(frame(device)) == [row[::-1] for row in QUARTERS]


@pytest.mark.parametrize("atlas", [(128, 128), (100, 75)])
@pytest.mark.parametrize("region", [(32, 32, 64, 64), (13, 7, 58, 44), (0, 0, 5, 70), (9, 9, 10, 10)])
@pytest.mark.parametrize("filter_", ["BilinearFilter", "TrilinearFilter", None])
def test_no_neighbour_bleeds_into_a_region(device, driver, smgr, atlas, region, filter_):
    pixels = np.full((*atlas[::-1], 3), RED)
    pixels[region[1] : region[3], region[0] : region[2]] = GREEN
    texture = texture_of(driver, pixels)
    for place, (size, tiles) in enumerate([(35, 1), (35, 2.5), (35, 30), (9, 1), (4, 1), (2, 1), (20, 1.9)]):
        position = (place % 4 * 40 - 60, place // 4 * 50 - 25, 0)
        sprite = crisp(smgr.addSpriteSceneNode(texture, (size, size), position=position))
        sprite.setRegion(region)
        sprite.setTiling((tiles, tiles))
        sprite.setRotation((0, 0, 7 * place))
        if filter_:
            setattr(sprite.getMaterial(0).TextureLayer[0], filter_, True)
    picture = frame(device)
    assert drawn(picture).sum() > 4000
    assert np.abs(picture[drawn(picture)] - GREEN).max() <= 1


@pytest.mark.parametrize("size", [(120, 90), (24, 12), (12, 10)])
def test_a_tiled_region_looks_like_a_texture_of_those_tiles(device, driver, smgr, size):
    random = np.random.default_rng(0)
    atlas = random.integers(0, 256, (64, 64, 3))
    tiled = smgr.addSpriteSceneNode(texture_of(driver, atlas), size)
    tiled.setRegion((16, 32, 32, 48))
    tiled.setTiling((2, 2))
    picture = frame(device)
    tiled.remove()
    smgr.addSpriteSceneNode(texture_of(driver, np.tile(atlas[32:48, 16:32], (2, 2, 1))), size)
    assert picture[drawn(picture)].std() > 10
    assert np.abs(frame(device) - picture).max() <= 3


def test_a_part_of_a_tile_is_cut_off_at_the_right_and_the_bottom(device, driver, smgr):
    crisp(smgr.addSpriteSceneNode(texture_of(driver, QUARTERS), (60, 20))).setTiling((1.5, 0.5))
    picture = frame(device)
    assert [at(picture, x, -9) for x in (-20, 0, 20)] == [RED, GREEN, RED]


def test_small_sprites_use_mip_maps_unless_told_not_to(device, driver, smgr):
    checks = np.indices((64, 64, 3))[:2].sum(axis=0) % 2 * 255
    sprite = crisp(smgr.addSpriteSceneNode(texture_of(driver, checks), (13, 13)))
    assert centre(frame(device)) == pytest.approx((128,) * 3, abs=2)
    sprite.setMaterialFlag(video.EMF_USE_MIP_MAPS, False)
    assert centre(frame(device)) in ((0, 0, 0), WHITE)


@pytest.mark.parametrize("size", [100, 5])
def test_clear_black_texels_leave_no_dark_fringe(device, driver, smgr, size):
    pixels = np.zeros((16, 16, 4))
    pixels[5:11, 5:11] = 255
    smgr.addSpriteSceneNode(texture_of(driver, pixels), (size, size))
    assert drawn(frame(device)).any()
    smgr.addSpriteSceneNode(None, (200, 200), position=(0, 0, 1))
    assert frame(device).min() >= 254


def test_a_sprite_follows_its_texture_and_its_material(device, driver, smgr):
    red, green = (solid_texture(driver, (*color, 255)) for color in (RED, GREEN))
    sprite = smgr.addSpriteSceneNode(red, (9, 9))
    assert centre(frame(device)) == RED
    for rgba, shown in (((0, 0, 255, 0), BACKGROUND), ((*BLUE, 255), BLUE)):
        red.lock()[...] = rgba
        red.unlock()
        assert centre(frame(device)) == shown
    sprite.getMaterial(0).setTexture(0, green)
    assert (centre(frame(device)), sprite.getTexture()) == (GREEN, green)
    animator = smgr.createTextureAnimator([red, green], 100)
    sprite.addAnimator(animator)
    animator.drop()
    assert [centre(frame(device, time=time)) for time in (50, 150)] == [BLUE, GREEN]
    sprite.removeAnimators()
    driver.removeTexture(green)
    assert (centre(frame(device)), sprite.getTexture()) == (WHITE, None)


def test_sprites_are_drawn_into_a_render_target_and_show_one(device, driver, smgr):
    target = driver.addRenderTargetTexture((160, 120))
    sprite = crisp(smgr.addSpriteSceneNode(texture_of(driver, QUARTERS), (40, 40)))
    ring = smgr.addRingSceneNode(50, 3, color=(150, 255, 255, 0))
    direct = frame(device)
    driver.beginScene()
    driver.setRenderTarget(target, True, True, video.SColor(0, 0, 0, 0))
    smgr.drawAll()
    driver.setRenderTarget(None)
    driver.endScene()
    sprite.remove()
    ring.remove()
    smgr.addSpriteSceneNode(target, (160, 120))
    assert quarters(direct) == QUARTERS
    assert np.abs(frame(device) - direct).max() <= 2


@pytest.mark.parametrize(
    ("method", "value", "error"),
    [
        ("setSize", (-1, 1), ValueError),
        ("setSize", (1, np.nan), ValueError),
        ("setSize", 3, TypeError),
        ("setTiling", (0, 1), ValueError),
        ("setTiling", (1, np.inf), ValueError),
        ("setRegion", (4, 4, 4, 8), ValueError),
        ("setRegion", (-1, 0, 4, 8), ValueError),
        ("setRegion", (0, 0, 70000, 8), ValueError),
        ("setColor", "red", TypeError),
        ("setTexture", "crate.png", TypeError),
    ],
)
def test_a_bad_value_changes_nothing(device, smgr, method, value, error):
    sprite = smgr.addSpriteSceneNode(None, (9, 9), color=RED)
    with pytest.raises(error):
        getattr(sprite, method)(value)
    assert (sprite.getSize(), sprite.getTiling(), sprite.getRegion()) == ((9, 9), (1, 1), None)
    assert centre(frame(device)) == RED


def test_a_refused_node_is_not_added(smgr):
    for add in (
        lambda: smgr.addSpriteSceneNode("crate.png"),
        lambda: smgr.addSpriteSceneNode(position=(1, 2)),
        lambda: smgr.addCircleSceneNode(-1),
        lambda: smgr.addRingSceneNode(1, np.nan),
        lambda: smgr.addCameraSceneNode2D(0),
    ):
        with pytest.raises((TypeError, ValueError)):
            add()
    assert smgr.getRootSceneNode().getChildren() == [smgr.getActiveCamera()]
