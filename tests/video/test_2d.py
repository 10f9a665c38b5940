"""Images, rectangles and lines in pixels."""

import numpy as np
import pytest

from irrpy import core, scene, video
from tests.pictures import BACKGROUND, bounds, centre, drawn, frame, solid_texture
from tests.video.surfaces import (
    BLUE,
    GREEN,
    QUAD_INDICES,
    RED,
    SIDE,
    WHITE,
    draw_quad,
    material,
    near,
    noise,
    quad,
    texture_of,
)

PIXELS = noise()
WHOLE, SCREEN = (0, 0, 8, 8), (0, 0, SIDE, SIDE)


@pytest.fixture
def image(driver):
    return texture_of(driver, PIXELS)


@pytest.fixture
def show(device):
    """The picture that one call makes."""
    return lambda method, *args, **named: frame(device, lambda: method(*args, **named))


def pasted(*patches):
    picture = np.full((SIDE, SIDE, 3), BACKGROUND)
    for x, y, patch in patches:
        picture[y : y + patch.shape[0], x : x + patch.shape[1]] = patch
    return picture


def test_an_image_lands_texel_for_pixel_however_its_place_is_given(show, driver, image):
    for place in ((3, 5), [3, 5], (3.9, 5.9), np.array([3, 5]), core.position2di(3, 5), core.vector2df(3, 5)):
        assert (show(driver.draw2DImage, image, place) == pasted((3, 5, PIXELS))).all()
    assert (show(driver.draw2DImage, image, (-2, -3)) == pasted((0, 0, PIXELS[3:, 2:]))).all()


def test_part_of_an_image_clipped(show, driver, image):
    picture = show(
        driver.draw2DImage, image, destPos=(10, 10), sourceRect=(2, 1, 8, 7), clipRect=(11, 0, 14, 13)
    )
    assert (picture == pasted((11, 10, PIXELS[1:4, 3:6]))).all()
    for source, clip in ((WHOLE, (20, 20, 30, 30)), (WHOLE, (6, 6, 2, 2)), ((5, 5, 2, 2), None)):
        assert not drawn(show(driver.draw2DImage, image, (0, 0), source, clip)).any()


def test_an_image_stretched_mirrored_and_clipped(show, driver, image):
    large, area = PIXELS.repeat(2, 0).repeat(3, 1), (1, 2, 25, 18)
    for form in (area, np.array(area), core.recti(*area), ((1, 2), (25, 18))):
        assert (show(driver.draw2DImage, image, form, WHOLE) == pasted((1, 2, large))).all()
    assert (show(driver.draw2DImage, image, area, (8, 0, 0, 8)) == pasted((1, 2, large[:, ::-1]))).all()
    assert (
        show(driver.draw2DImage, image, area, None, (5, 5, 21, 30)) == pasted((5, 5, large[3:, 4:20]))
    ).all()


def test_tint_and_the_two_alphas(show, driver):
    texture, behind = solid_texture(driver, (200, 100, 50, 102), (SIDE, SIDE)), np.array(BACKGROUND)
    for alpha, use_alpha, share in ((255, False, 1), (255, True, 0.4), (51, False, 0.2), (51, True, 0.08)):
        tint = alpha, 255, 51, 0
        picture = show(driver.draw2DImage, texture, (0, 0), color=tint, useAlphaChannelOfTexture=use_alpha)
        assert centre(picture) == near(behind + ((200, 20, 0) - behind) * share)


def test_corner_colours_go_anticlockwise(show, driver):
    white, colors = texture_of(driver, [[255]]), [RED, GREEN, BLUE, WHITE]
    packed = [video.SColor(255, *color).color for color in colors]
    for form in (colors, np.array(colors), packed, np.array(packed), [video.SColor(one) for one in packed]):
        picture = show(driver.draw2DImage, white, SCREEN, None, None, form)
        assert picture[[0, -1, -1, 0], [0, 0, -1, -1]] == near(colors, 16)


def test_clipping_leaves_a_gradient_where_it_was(show, driver):
    arguments = texture_of(driver, [[255]]), SCREEN, None
    whole = show(driver.draw2DImage, *arguments, None, [RED, RED, BLUE, BLUE])
    clipped = show(driver.draw2DImage, *arguments, (8, 4, 20, 30), [RED, RED, BLUE, BLUE])
    assert clipped == near(pasted((8, 4, whole[4:30, 8:20])))


def test_a_run_of_sprites_is_placed_as_single_ones_are(device, driver, image):
    def draw():
        for x in (0, 10.9, 20):
            place = core.position2di(0, 4)
            place.X += x
            driver.draw2DImage(image, place, core.recti(1, 2, 6, 8))

    assert (frame(device, draw) == pasted(*((x, 4, PIXELS[2:, 1:6]) for x in (0, 10, 20)))).all()
    assert driver.getFrameStats().drawCalls == 1


def test_a_batch_at_positions(show, driver, image):
    places, parts = [(0, 0), (20, 9)], [(0, 0, 4, 4), (4, 4, 8, 8)]
    expected = pasted((0, 0, PIXELS[:4, :4] * (1, 0, 0)), (20, 9, PIXELS[4:, 4:6] * (1, 0, 0)))
    clip = 0, 0, 22, 30
    assert (show(driver.draw2DImageBatch, image, places, parts, clip, RED, True) == expected).all()
    picture = show(
        driver.draw2DImageBatch, image, np.array(places), np.array(parts), color=RED, clipRect=clip
    )
    assert (picture == expected).all()


def test_a_batch_in_a_row(show, driver, image):
    start = image, (1, 2), [(0, 0, 3, 8), (3, 0, 8, 8)]
    expected = pasted((1, 2, PIXELS[:, 3:]), (8, 2, PIXELS[:, :3]), (13, 2, PIXELS[:, 3:]))
    assert (show(driver.draw2DImageBatch, *start, [1, 0, 1], 2, None, WHITE, False) == expected).all()
    assert (show(driver.draw2DImageBatch, *start, indices=[1, 0, 1], kerningWidth=2) == expected).all()


def test_the_2d_material_filters_only_while_it_is_enabled(show, driver, image):
    ramp = texture_of(driver, [[0, 200]])
    driver.getMaterial2D().TextureLayer[0].BilinearFilter = True
    driver.enableMaterial2D()
    assert show(driver.draw2DImage, ramp, SCREEN)[0, 12, 0] == near(200 * 4.5 / 16)
    assert (show(driver.draw2DImage, image, (3, 5)) == pasted((3, 5, PIXELS))).all()
    driver.enableMaterial2D(False)
    assert set(show(driver.draw2DImage, ramp, SCREEN).flat) == {0, 200}


def test_a_rectangle(show, driver):
    fill = driver.draw2DRectangle
    assert (show(fill, RED, (2, 3, 10, 7)) == pasted((2, 3, np.full((4, 8, 3), RED)))).all()
    assert bounds(drawn(show(fill, RED, (2, 3, 10, 7), (4, 0, 30, 5)))) == (4, 3, 10, 5)
    assert bounds(drawn(show(fill, color=RED, pos=(2, 3, 10, 7), clip=(4, 0, 30, 5)))) == (4, 3, 10, 5)
    assert not drawn(show(fill, RED, (10, 7, 2, 3))).any()
    assert centre(show(fill, (51, *WHITE), SCREEN)) == near(51 + 0.8 * np.array(BACKGROUND))
    assert (show(fill, RED, (-(2**31), -(2**31), 2**31 - 1, 2**31 - 1)) == RED).all()


def test_a_gradient(show, driver):
    fill, colors = driver.draw2DRectangle, (RED, GREEN, BLUE, WHITE)
    assert show(fill, SCREEN, *colors)[[0, 0, -1, -1], [0, -1, 0, -1]] == near(colors, 16)
    for picture in (show(fill, SCREEN, *colors, WHOLE), show(fill, SCREEN, *colors, clip=WHOLE)):
        assert bounds(drawn(picture)) == WHOLE


def test_an_outline_covers_each_pixel_once(show, driver):
    picture = show(driver.draw2DRectangleOutline, (2, 3, 10, 7), (128, *WHITE))
    assert (bounds(drawn(picture)), drawn(picture).sum()) == ((2, 3, 11, 8), 24)
    assert len(np.unique(picture[drawn(picture)], axis=0)) == 1


def test_a_line_has_both_ends_and_one_pixel_for_each_step(show, driver):
    reaches = (-11, -7, -1, 0, 1, 4, 11)
    for dx, dy in ((dx, dy) for dx in reaches for dy in reaches):
        line = drawn(show(driver.draw2DLine, (16, 16), (16 + dx, 16 + dy)))
        assert (line[16, 16], line[16 + dy, 16 + dx]) == (True, True), (dx, dy)
        assert line.sum() == max(abs(dx), abs(dy)) + 1, (dx, dy)


def test_the_2d_material_thickens_lines_of_any_slope(show, driver):
    driver.getMaterial2D().Thickness = 3
    driver.enableMaterial2D()
    for end in ((30, 10), (30, 14)):
        assert drawn(show(driver.draw2DLine, (2, 10), end))[:, 16].sum() == 3


def test_a_pixel_and_a_polygon(show, driver):
    assert (show(driver.drawPixel, 4, 9, RED) == pasted((4, 9, np.array([[RED]])))).all()
    diamond = np.argwhere(drawn(show(driver.draw2DPolygon, (16, 16), 10.5, WHITE, 4)))
    assert np.abs(diamond - 16).sum(axis=1).tolist() == [10] * 40


def test_primitives_in_pixels_take_the_texture_and_alpha_of_the_material(show, driver, image):
    corners = (0, 0), (1, 0), (1, 1), (0, 1)
    vertices = [
        video.S3DVertex((2 + 8 * u, 4 + 8 * v, 50), (0, 0, 0), (51, *WHITE), (u, v)) for u, v in corners
    ]
    driver.setMaterial(material(image, Lighting=True))
    assert (
        show(driver.draw2DVertexPrimitiveList, vertices, 4, QUAD_INDICES, 2) == pasted((2, 4, PIXELS))
    ).all()
    driver.setMaterial(material(MaterialType=video.EMT_TRANSPARENT_VERTEX_ALPHA))
    picture = show(driver.draw2DVertexPrimitiveList, vertices, 4, range(4), 1, pType=scene.EPT_QUADS)
    assert picture[6, 6] == near(51 + 0.8 * np.array(BACKGROUND))


def test_images_rectangles_triangles_and_3d_lines_keep_their_order(device, driver):
    flat, white = material(ZBuffer=False, Thickness=3), texture_of(driver, [[255]])
    driver.setMaterial(flat)
    ways = (
        lambda color: driver.draw2DImage(white, SCREEN, color=color),
        lambda color: driver.draw2DRectangle(color, SCREEN),
        lambda color: driver.draw2DLine((0, 0), (31, 31), color),
        lambda color: draw_quad(driver, flat, quad(color)),
        lambda color: driver.draw3DLine((-1, 0, 0), (1, 0, 0), color),
    )
    for first, second in ((first, second) for first in ways for second in ways):
        assert centre(frame(device, lambda a=first, b=second: (a(RED), b(GREEN)))) == GREEN


def test_2d_neither_reads_nor_writes_depth(device, driver):
    def draw():
        draw_quad(driver, material(), quad(RED, -0.9, 0.5))
        driver.draw2DRectangle(GREEN, SCREEN)
        draw_quad(driver, material(), quad(BLUE, 0.9))

    picture = frame(device, draw)
    assert (centre(picture), tuple(picture[0, 0])) == (GREEN, BLUE)


def test_only_a_change_of_texture_ends_a_batch(any_device, any_driver):
    def draw():
        for texture in textures:
            for step in range(20):
                any_driver.draw2DImage(texture, (step, 0), None, (0, 0, 30, step + 1), (step, 9, 9, 9))
        for step in range(20):
            any_driver.draw2DRectangle(RED, (step, 0, 30, 30))
            any_driver.draw2DRectangleOutline((step, 0, 30, 30))

    textures = [texture_of(any_driver, PIXELS) for _ in range(2)]
    frame(any_device, draw)
    assert any_driver.getFrameStats().drawCalls == 3


@pytest.mark.parametrize("use_alpha", [False, True])
@pytest.mark.parametrize(
    "odd_one", [None, "many", "oblong", "stretched", "large", "shaded", "clipped", "viewport"]
)
def test_a_long_run_of_squares_gives_the_pixels_of_single_draws(device, driver, use_alpha, odd_one):
    random = np.random.default_rng(0)
    atlas = driver.addTexture("atlas", video.IImage.fromArray(random.integers(0, 256, (75, 130, 4))))
    calls = []
    for side in random.choice([1, 2, 3, 8, 15, 64], 300, p=[0.2, 0.2, 0.2, 0.2, 0.19, 0.01]).tolist():
        x, y, left, top = (
            *random.integers(-side - 3, SIDE + 3, 2).tolist(),
            *random.integers(-9, 99, 2).tolist(),
        )
        color = 0xFFFFFFFF if side < 3 else int(random.integers(0x40000000, 2**32))
        calls.append(((x, y), (left, top, left + side, top + side), None, color))
    calls += {
        "many": calls * 10,
        "oblong": [((5, 5), (0, 0, 9, 20), None, None)],
        "stretched": [((5, 5, 25, 25), (0, 0, 9, 9), None, None)],
        "large": [((-290, -280), (0, 0, 300, 300), None, None)],
        "shaded": [((5, 5), (0, 0, 20, 20), None, [0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF])],
        "clipped": [((5, 5), (0, 0, 20, 20), (9, 0, 99, 99), None)],
    }.get(odd_one, [])

    def draw(apart):
        driver.setViewPort((8, 8, 40, 40) if odd_one == "viewport" else SCREEN)
        for call in calls:
            driver.draw2DImage(atlas, *call, use_alpha)
            if apart:
                driver.clearZBuffer()
        driver.draw2DRectangle(0xFFFF0000, (1, 2, 7, 5))

    together = frame(device, lambda: draw(False))
    as_points = driver.getPrimitiveCountDrawn() < 2 * len(calls)
    assert drawn(together).mean() > 0.15
    assert (together == frame(device, lambda: draw(True))).all()
    assert as_points == (odd_one in (None, "many") and "llvmpipe" in driver.getVendorInfo())


@pytest.mark.parametrize(
    "arguments",
    [
        ((20, 9),),
        ((20.7, 9.2), (1, 2, 7, 6)),
        (core.vector2df(-1.7, 20.6),),
        (((20, 9), (40, 30)), ((1, 2), (7, 6))),
        (core.position2di(20, 9), core.recti(1, 2, 7, 6), None, video.SColor(128, 255, 0, 255)),
        (tuple(np.array([20, 9])), None, None, 0x80FF00FF),
        ((20, 9), None, None, (255, 0, 255)),
        ((20, 9), None, None, np.array([128, 255, 0, 255])),
        ((20, 9), (7, 6, 1, 2)),
    ],
    ids=str,
)
def test_an_image_is_the_same_after_another_of_its_texture(show, driver, image, arguments):
    def draw(between):
        driver.draw2DImage(image, (2, 2))
        between()
        driver.draw2DImage(image, *arguments)

    assert drawn(together := show(draw, lambda: None)).any()
    assert (together == show(draw, driver.clearZBuffer)).all()
