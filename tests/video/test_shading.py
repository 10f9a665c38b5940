"""The pixels of each material type and flag."""

import numpy as np
import pytest

from irrpy import video
from tests.pictures import BACKGROUND, bounds, centre, drawn, frame, solid_texture
from tests.video.surfaces import (
    BLUE,
    GREEN,
    RED,
    WHITE,
    color_of,
    draw_quad,
    material,
    near,
    picture_of,
    quad,
)

TEXEL, LIGHTMAP, VERTEX, BEHIND = map(np.array, ((200, 100, 50), (40, 120, 200), (255, 128, 200), BACKGROUND))
TEXEL_ALPHA, VERTEX_ALPHA = 204, 170
TINTED = TEXEL * VERTEX / 255


def over(color, alpha):
    return BEHIND + (color - BEHIND) * alpha / 255


FORMULAS = {
    video.EMT_SOLID: TINTED,
    video.EMT_LIGHTMAP: TEXEL * LIGHTMAP / 255,
    video.EMT_LIGHTMAP_ADD: TEXEL + LIGHTMAP,
    video.EMT_LIGHTMAP_M2: 2 * TEXEL * LIGHTMAP / 255,
    video.EMT_LIGHTMAP_M4: 4 * TEXEL * LIGHTMAP / 255,
    video.EMT_LIGHTMAP_LIGHTING: TINTED * LIGHTMAP / 255,
    video.EMT_LIGHTMAP_LIGHTING_M2: 2 * TINTED * LIGHTMAP / 255,
    video.EMT_LIGHTMAP_LIGHTING_M4: 4 * TINTED * LIGHTMAP / 255,
    video.EMT_TRANSPARENT_ADD_COLOR: TINTED + BEHIND * (1 - TINTED / 255),
    video.EMT_TRANSPARENT_ALPHA_CHANNEL: over(TINTED, TEXEL_ALPHA),
    video.EMT_TRANSPARENT_ALPHA_CHANNEL_REF: TINTED,
    video.EMT_TRANSPARENT_VERTEX_ALPHA: over(TINTED, VERTEX_ALPHA),
}


@pytest.mark.parametrize("type_", FORMULAS, ids=lambda kind: kind.name)
def test_each_type_follows_its_formula(device, driver, type_):
    layers = solid_texture(driver, (*TEXEL, TEXEL_ALPHA)), solid_texture(driver, (*LIGHTMAP, 255))
    surface = material(*layers, MaterialType=type_)
    assert color_of(device, surface, quad((VERTEX_ALPHA, *VERTEX))) == near(FORMULAS[type_])


def test_a_missing_layer_drops_out_of_the_formula(device, driver):
    texture, vertices = solid_texture(driver, (*TEXEL, 255)), quad(tuple(VERTEX))
    for layers, expected in (((texture,), TEXEL), ((None, texture), 2 * TINTED), ((), VERTEX)):
        surface = material(*layers, MaterialType=video.EMT_LIGHTMAP_M2)
        assert color_of(device, surface, vertices) == near(expected)


@pytest.mark.parametrize(
    ("type_", "param", "highest_hidden"),
    [(video.EMT_TRANSPARENT_ALPHA_CHANNEL_REF, 0, 127), (video.EMT_TRANSPARENT_ALPHA_CHANNEL, 0.3, 76)],
)
def test_alpha_must_exceed_the_reference(device, driver, type_, param, highest_hidden):
    for alpha in (highest_hidden, highest_hidden + 1):
        surface = material(solid_texture(driver, (*RED, alpha)), MaterialType=type_, MaterialTypeParam=param)
        assert drawn(picture_of(device, surface)).all() == (alpha > highest_hidden)


def second_over_first(device, first, second, z):
    """The colour left by a red quad at depth 0.5, then a green one at `z`."""

    def draw():
        draw_quad(device.getVideoDriver(), first, quad(RED))
        draw_quad(device.getVideoDriver(), second, quad(GREEN, z))

    return centre(frame(device, draw))


def test_each_depth_test(device):
    passes_when_nearer_equal_farther = {
        video.ECFN_NEVER: (True, True, True),
        video.ECFN_LESSEQUAL: (True, True, False),
        video.ECFN_EQUAL: (False, True, False),
        video.ECFN_LESS: (True, False, False),
        video.ECFN_NOTEQUAL: (True, False, True),
        video.ECFN_GREATEREQUAL: (False, True, True),
        video.ECFN_GREATER: (False, False, True),
        video.ECFN_ALWAYS: (True, True, True),
    }
    for test, passes in passes_when_nearer_equal_farther.items():
        seen = [second_over_first(device, material(), material(ZBuffer=test), z) for z in (0.25, 0.5, 0.75)]
        assert seen == [GREEN if passed else RED for passed in passes], test


def test_what_writes_no_depth_hides_nothing(device, driver):
    glass = material(MaterialType=video.EMT_TRANSPARENT_VERTEX_ALPHA)
    for first in (material(ZWriteEnable=False), material(ZBuffer=False), glass):
        assert second_over_first(device, first, material(), 0.75) == GREEN
    driver.setAllowZWriteOnTransparent(True)
    assert second_over_first(device, glass, material(), 0.75) == RED


def test_polygon_offset_settles_a_tie(device):
    pulled = material(ZBuffer=video.ECFN_LESS, PolygonOffsetFactor=4)
    pushed = material(PolygonOffsetFactor=4, PolygonOffsetDirection=video.EPO_BACK)
    assert [second_over_first(device, material(), one, 0.5) for one in (pulled, pushed)] == [GREEN, RED]


def test_a_front_face_winds_clockwise(device):
    for back, front in np.ndindex(2, 2):
        surface = material(BackfaceCulling=back, FrontfaceCulling=front)
        seen = [drawn(picture_of(device, surface, vertices)).any() for vertices in (quad(), quad()[::-1])]
        assert seen == [not front, not back]


def test_wireframe_and_point_cloud(device):
    vertices = quad(reach=0.5, at=(1 / 32, -1 / 32))  # Its corners are the centres of pixels 8 and 24.
    wires = drawn(picture_of(device, material(Wireframe=True), vertices))
    assert bounds(wires) == (8, 8, 25, 25)
    assert [wires[16, x] for x in (8, 12, 16, 20, 24)] == [True, False, True, False, True]
    assert drawn(picture_of(device, material(Wireframe=True, Thickness=3), vertices))[16].sum() == 9
    assert drawn(picture_of(device, material(PointCloud=True), vertices)).sum() == 4
    assert drawn(picture_of(device, material(PointCloud=True, Thickness=3), vertices)).sum() == 36


def test_gouraud_blends_the_vertices_and_flat_takes_the_first(device):
    vertices = quad(BLUE)
    vertices[0].Color = vertices[3].Color = video.SColor(255, *RED)
    across = 8.5 / 32
    assert picture_of(device, material(), vertices)[20, 8] == near((255 * (1 - across), 0, 255 * across))
    assert (picture_of(device, material(GouraudShading=False), vertices) == RED).all()


def test_a_color_mask_holds_back_channels_but_not_the_next_clear(device):
    assert color_of(device, material(ColorMask=video.ECP_RED | video.ECP_BLUE)) == (255, BACKGROUND[1], 255)
    assert color_of(device, material(ColorMask=video.ECP_NONE, ZWriteEnable=False)) == BACKGROUND
    assert color_of(device, material(), quad(z=0.75)) == WHITE


def test_each_blend_operation(device):
    color = np.array((100, 10, 200))
    new, old = color * 0.4, BEHIND * 0.6
    for operation, expected in {
        video.EBO_ADD: new + old,
        video.EBO_SUBTRACT: new - old,
        video.EBO_REVSUBTRACT: old - new,
        video.EBO_MIN: np.minimum(color, BEHIND),
        video.EBO_MAX: np.maximum(color, BEHIND),
    }.items():
        surface = material(MaterialType=video.EMT_TRANSPARENT_VERTEX_ALPHA, BlendOperation=operation)
        assert color_of(device, surface, quad((102, *color))) == near(expected), operation
