"""Shader scripts under the level node: each keyword, by the pixels that it gives."""

import math

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings, strategies as st

from irrpy import quake3
from tests.pictures import BACKGROUND, bounds, centre, drawn, frame
from tests.quake3.levels import PLANAR, Level, image, vertex

V, U = (np.mgrid[:128, :128] + 0.5) / 128
A, B = np.array([200, 100, 50, 128]), np.array([40, 160, 240, 64])
IMAGES = {
    "t/a.tga": image(A),
    "t/b.tga": image(B),
    "t/uv.tga": image(np.dstack([255 * U, 255 * V, 0 * U, 255 * U]).round()),  # A texel tells where it is.
}
PIXELS_A_UNIT = 60 / math.tan(math.radians(36)) / 20  # On the wall.


@pytest.fixture
def paint(device, show):
    """Draw a wall with a script, and return the picture."""
    painted = []

    def paint(body, time=0, level=None, **fields):
        painted.append(name := f"t/wall{len(painted)}")
        level = level or Level()
        level.wall(name, lightmap=level.lightmap((32, 16, 48)), **fields)
        show(level, IMAGES | {f"scripts/{len(painted)}.shader": f"{name}\n{{\n{body}\n}}"})
        return frame(device, time=time)

    return paint


def stage(*lines):
    return "{\n" + "\n".join(lines) + "\n}\n"


def near(expected, tolerance=2):
    return pytest.approx(tuple(expected), abs=tolerance)


def blended(function, source, destination):
    s, d, alpha = source[:3] / 255, np.asarray(destination)[:3] / 255, source[3] / 255
    factors = {"one": 1, "zero": 0, "src_color": s, "dst_color": d, "src_alpha": alpha, "dst_alpha": 1}
    factors |= {f"one_minus_{name}": 1 - value for name, value in factors.items()}
    first, second = (factors[word] for word in function.split("/"))
    return 255 * np.minimum(s * first + d * second, 1)


def blend_line(function):
    return "blendFunc " + " ".join(f"GL_{word.upper()}" for word in function.split("/"))


FUNCTIONS = [
    "one/one",
    "dst_color/zero",
    "src_alpha/one_minus_src_alpha",
    "dst_color/src_color",
    "dst_color/one",
]
FUNCTIONS += ["dst_color/one_minus_dst_alpha", "src_alpha/one", "zero/one_minus_src_color", "one/src_alpha"]


@pytest.mark.parametrize("function", FUNCTIONS)
def test_a_blend_is_the_same_within_a_pass_and_over_the_picture(paint, driver, function):
    second = stage("map t/b.tga", blend_line(function))
    assert centre(paint(stage("map t/a.tga") + second)) == near(blended(function, B, A))
    assert driver.getFrameStats().drawCalls == 1
    assert centre(paint(second)) == near(blended(function, B, BACKGROUND))


@pytest.mark.parametrize(
    ("first", "second", "draws"),
    [
        ("one/one", "src_alpha/one", 1),
        ("src_alpha/one", "one/one", 1),
        ("dst_color/zero", "zero/src_color", 1),
        ("one/one", "dst_color/zero", 2),
    ],
)
def test_see_through_stages_merge_only_where_that_changes_nothing(paint, driver, first, second, draws):
    picture = paint(stage("map t/a.tga", blend_line(first)) + stage("map t/b.tga", blend_line(second)))
    assert centre(picture) == near(blended(second, B, blended(first, A, BACKGROUND)))
    assert driver.getFrameStats().drawCalls == draws


@pytest.mark.parametrize(
    ("line", "time", "factor"),
    [
        ("rgbGen identity", 0, 1),
        ("rgbGen identityLighting", 0, 1),
        ("rgbGen const ( 0.5 1 0.25 )", 0, (0.5, 1, 0.25)),
        ("rgbGen vertex", 0, (0.5, 0.25, 0.75)),
        ("rgbGen oneMinusVertex", 0, (0.5, 0.75, 0.25)),
        ("rgbGen wave sin 0.5 0.25 0 1", 250, 0.75),
        ("rgbGen wave triangle 0.5 0.4 0.5 2", 62.5, 0.3),
        ("rgbGen wave square 0.5 0.25 0 1", 700, 0.25),
        ("rgbGen wave sawtooth 0 1 0.1 0.5", 600, 0.4),
        ("rgbGen wave inverseSawtooth 0 1 0 1", 1300, 0.7),
        ("rgbGen wave sin 3 1 0 1", 0, 1),
    ],
)
def test_generated_colours(paint, line, time, factor):
    assert centre(paint(stage("map t/a.tga", line), time, rgba=(32, 16, 48, 255))) == near(A[:3] * factor)


def test_noise_wanders_within_its_amplitude(device, paint):
    paint(stage("map $whiteimage", "rgbGen wave noise 0.5 0.25 0 10"))
    greys = [centre(frame(device, time=time))[0] for time in range(0, 2000, 130)]
    assert 63 <= min(greys) < 110 < 145 < max(greys) <= 192


@pytest.mark.parametrize(
    ("line", "alpha"),
    [
        ("alphaGen const 0.25", 0.25),
        ("alphaGen vertex", 0.2),
        ("rgbGen vertex", 0.2),
        ("alphaGen oneMinusVertex", 0.8),
        ("alphaGen wave sawtooth 0 1 0.6 1", 0.6),
        ("alphaGen portal 49", 0.5),
    ],
)
def test_generated_alpha(paint, line, alpha):
    picture = paint(stage("map $whiteimage", "blendFunc blend", line), rgba=(255, 255, 255, 51))
    assert centre(picture) == near(255 * alpha + (1 - alpha) * np.array(BACKGROUND))


def test_a_specular_glint_needs_the_surface_to_mirror_the_light(paint):
    glint = stage("map $whiteimage", "blendFunc blend", "alphaGen lightingSpecular")
    half_way = np.array([-960, 1960, 96]) / 2185 + (0, -1, 0)
    assert centre(paint(glint, normal=half_way / np.linalg.norm(half_way)))[0] > 100
    assert centre(paint(glint, normal=(0, -1, 0))) == BACKGROUND


# The sampled pixel shows (0.75, 0.5) of the wall.
@pytest.mark.parametrize(
    ("lines", "time", "uv"),
    [
        ([], 0, (0.75, 0.5)),
        (["tcMod scale 0.5 1.5"], 0, (0.375, 0.75)),
        (["tcMod scroll 0.2 -0.1"], 2000, (0.15, 0.3)),
        (["tcMod scroll 0.2 0", "tcMod scale 0.5 1"], 1000, (0.475, 0.5)),
        (["tcMod scale 0.5 1", "tcMod scroll 0.2 0"], 1000, (0.575, 0.5)),
        (["tcMod rotate 45"], 2000, (0.5, 0.25)),
        (["tcMod stretch sin 2 0 0 1"], 0, (0.625, 0.5)),
        (["tcMod transform 0 1 1 0 0.1 -0.5"], 0, (0.6, 0.25)),
        (["tcMod turb 0 0.1 0.25 0"], 0, (0.85, 0.6)),
        (["tcGen vector ( 0.02 0 0 ) ( 0 0.04 0 )"], 0, (0.1, 0.8)),
        (["tcGen lightmap"], 0, (0.3, 0.6)),
        (["tcGen environment"], 0, (0.5 - 0.5 * 20 / math.sqrt(600), 0.5)),
    ],
)
def test_texture_coordinates(paint, lines, time, uv):
    picture = paint(stage("map t/uv.tga", *lines), time, lightmap_uv=(0.3, 0.6))
    assert tuple(picture[60, 80 + int(5 * PIXELS_A_UNIT), :2] / 255) == near(uv, 0.015)


def test_clamp_map_holds_the_edge(paint):
    assert centre(paint(stage("clampMap t/uv.tga", "tcMod scale 2.5 2.5")))[:2] == near((253, 253), 3)
    assert centre(paint(stage("map t/uv.tga", "tcMod scale 2.5 2.5")))[:2] == near((64, 64), 6)


def test_anim_map_shows_each_image_in_turn(device, paint):
    paint(stage("animMap 4 t/a.tga t/b.tga"))
    assert [centre(frame(device, time=time)) for time in (0, 300, 500)] == [
        tuple(each[:3]) for each in (A, B, A)
    ]


def test_scripts_follow_the_scene_s_clock(device, smgr, paint):
    before = paint(stage("map t/uv.tga", "tcMod scroll 0.3 0"))
    smgr.getClock().freeze()
    assert np.array_equal(frame(device, time=1000), before)
    smgr.getClock().step(1000)
    assert not np.array_equal(frame(device), before)


@pytest.mark.parametrize(("test", "columns"), [("GE128", (80, 121)), ("LT128", (39, 80)), ("GT0", (39, 121))])
def test_a_lightmap_at_equal_depth_keeps_out_of_the_holes(paint, driver, test, columns):
    grate = stage("clampMap t/uv.tga", f"alphaFunc {test}", "depthWrite")
    picture = paint(grate + stage("map $lightmap", "blendFunc filter", "depthFunc equal"))
    assert bounds(drawn(picture))[0::2] == near(columns, 1)
    assert driver.getFrameStats().drawCalls == 1


@pytest.mark.parametrize(
    ("line", "front", "back"), [("", 1, 0), ("cull none", 1, 1), ("cull disable", 1, 1), ("cull back", 0, 1)]
)
def test_culling(device, smgr, paint, line, front, back):
    assert drawn(paint(f"{line}\n" + stage("map t/a.tga"))).any() == front
    smgr.addCameraSceneNode(position=(0, 0, 40), lookat=(0, 0, 0))
    assert drawn(frame(device)).any() == back


@pytest.mark.parametrize(
    ("line", "time", "box"),
    [
        ("deformVertexes move 4 0 2 sin 0 1 0 1", 250, (-6, -12, 14, 8)),
        ("deformVertexes wave 100 sin 10 0 0 1", 0, (-20, -14.5, 20, 14.5)),
        ("deformVertexes bulge 0 -20 1.5707963", 1000, (-5, -5, 5, 5)),
    ],
)
def test_deforms_move_vertices(paint, line, time, box):
    picture = paint(f"{line}\n" + stage("map t/a.tga"), time)
    expected = np.clip(np.array(box) * PIXELS_A_UNIT + (80, 60, 80, 60), 0, (160, 120, 160, 120))
    assert bounds(drawn(picture)) == near(expected, 1)


def test_a_surface_that_a_deform_brings_into_view_is_not_culled(paint):
    assert centre(paint("deformVertexes move -90 0 0 sin 1 0 0 0\n" + stage("map t/a.tga"), x=90)) == tuple(
        A[:3]
    )


@pytest.mark.parametrize("eye", [(20, 0, 20), (0, 0, 40), (-12, 16, 20)])
def test_an_autosprite_looks_the_same_from_anywhere(device, smgr, paint, eye):
    head_on = paint("deformVertexes autosprite\n" + stage("map t/uv.tga"))
    assert abs(head_on - paint(stage("map t/uv.tga"))).max() <= 1
    paint("deformVertexes autosprite\n" + stage("map t/uv.tga"))
    smgr.addCameraSceneNode(position=eye, lookat=(0, 0, 20))
    assert abs(frame(device) - head_on).max() <= 1


def test_autosprite2_turns_about_its_long_axis_only(device, smgr, show):
    level = Level()
    corners = [vertex((6 * u - 3, 20, 10 - 20 * v), (u, v)) for u, v in [(0, 0), (1, 0), (1, 1), (0, 1)]]
    level.face("t/beam", PLANAR, corners, [0, 1, 2, 0, 2, 3])
    show(level, IMAGES | {"scripts/s.shader": "t/beam\n{\ndeformVertexes autosprite2\n{\nmap t/uv.tga\n}\n}"})
    head_on = frame(device)
    assert head_on[30, 70, 0] < 40 < 200 < head_on[30, 90, 0]
    smgr.addCameraSceneNode(position=(20, 0, 20), lookat=(0, 0, 20))
    assert abs(frame(device) - head_on).max() <= 1
    smgr.addCameraSceneNode(position=(0, 40, 10), lookat=(0, 0, 20))
    assert 0 < drawn(frame(device)).sum() < drawn(head_on).sum() / 8


@pytest.mark.parametrize(("line", "winner"), [("sort additive", A), ("sort 5.5", B), ("sort underwater", B)])
def test_sort_orders_see_through_surfaces(device, show, line, winner):
    level = Level()
    level.wall("t/one")
    level.wall("t/two", y=19)
    veil = "blendFunc GL_ONE GL_ONE_MINUS_SRC_ALPHA", "alphaGen const 1"
    script = f"t/one {{\n{line}\n{stage('map t/a.jpg', *veil)}}}\nt/two {{\n{stage('map t/b.jpg', *veil)}}}"
    show(level, {"t/a.tga": image(A[:3]), "t/b.tga": image(B[:3]), "scripts/s.shader": script})
    assert centre(frame(device)) == tuple(winner[:3])


def test_a_decal_shows_over_a_wall_that_is_just_in_front(device, show):
    level = Level()
    level.wall("t/decal", y=20.00001, half=5)
    level.wall("t/b", rgba=(255, 255, 255, 255))
    show(level, IMAGES | {"scripts/s.shader": "t/decal {\npolygonOffset\n{\nmap t/a.tga\n}\n}"})
    assert (frame(device)[45:75, 65:95] == A[:3]).all()


@pytest.mark.parametrize(
    "line",
    [
        "tcMod scroll fast",
        "tcMod",
        "rgbGen wave sin 1",
        "rgbGen const ( 1e99 0 0 )",
        "alphaGen nonsense 3",
        "alphaFunc GE129",
        "tcGen vector ( 1 )",
        "blendFunc GL_ONE",
        "glow 3",
    ],
)
def test_an_odd_line_costs_only_itself(paint, line):
    body = "deformVertexes wave\nsort later\n" + stage() + stage("map t/a.tga", line, "tcMod scale 2 2")
    assert centre(paint(body)) == tuple(A[:3])


@pytest.mark.parametrize(
    ("good", "odd"),
    [
        ("rgbGen const ( 0.5 0.5 0.5 )", "rgbGen wave sin"),
        ("rgbGen const ( 0.5 0.5 0.5 )", "rgbGen vertx"),
        ("blendFunc blend\nalphaGen const 0.2", "alphaGen const"),
        ("blendFunc blend\nrgbGen vertex", "alphaGen nonsense"),
        ("blendFunc add", "blendFunc GL_ONE"),
        ("blendFunc filter", "blendFunc not sure"),
        ("alphaFunc GE128", "alphaFunc GE129"),
        ("tcGen environment", "tcGen vector ( 1 )"),
        ("map t/b.tga", "map"),
        ("map t/b.tga", "animMap 5"),
    ],
)
def test_an_odd_line_does_not_undo_a_good_one_before_it(paint, good, odd):
    plain, meant, spoilt = (
        paint(stage("map t/uv.tga", *lines), rgba=(32, 16, 48, 99)) for lines in ([], [good], [good, odd])
    )
    assert np.array_equal(spoilt, meant)
    assert not np.array_equal(spoilt, plain)


@pytest.mark.parametrize(
    "body",
    [
        stage("map t/b.tga", "animMap 1 t/a.tga t/b.tga"),
        stage("map t/b.tga", "clampMap t/a.tga"),
        stage("map t/a.tga", "depthFunc equal", "depthFunc lequal"),
        "cull back\ncull front\n" + stage("map t/a.tga"),
    ],
)
def test_of_two_good_lines_the_last_counts(paint, body):
    assert centre(paint(body)) == tuple(A[:3])


def test_an_image_may_be_named_like_a_keyword(device, show):
    level = Level()
    level.wall("t/wall")
    show(level, {"detail.tga": image(A), "scripts/s.shader": "t/wall { { map detail detail } }"})
    assert centre(frame(device)) == tuple(A[:3])


def test_a_wave_of_no_length_swells_like_any_other(paint):
    assert centre(paint("deformVertexes wave 1e-300 sin 0 1 0 1\n" + stage("map t/a.tga"))) == tuple(A[:3])


def test_a_missing_frame_is_a_placeholder_in_its_turn(device, paint, caplog):
    paint(stage("animMap 1 t/a.tga t/absent.tga t/b.tga"))
    first, second, third = (centre(frame(device, time=time)) for time in (0, 1000, 2000))
    assert (first, len(set(second)), third) == (tuple(A[:3]), 1, tuple(B[:3]))
    assert caplog.text.count("t/absent") == 1


WORDS = """
map clampMap animMap $lightmap $whiteimage t/a.tga blendFunc add GL_ONE GL_DST_ALPHA rgbGen alphaGen
wave sin const portal tcGen tcMod turb stretch scroll vector deformVertexes autosprite autosprite2 move
bulge normal sort skyParms fogParms cull depthFunc equal alphaFunc GE128
0 1 -1 0.5 1e9 nan - ( ) { } { }
"""


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=25)
@given(st.lists(st.sampled_from([*WORDS.split(), *"\n" * 8]), max_size=60))
def test_no_script_costs_the_map(paint, words):
    level = Level()
    level.wall("t/b", x=15, y=19, half=2)
    assert drawn(paint("{\nmap t/a.tga\n" + " ".join(words), level=level)).any()


def test_irrlicht_s_road_draws_the_items_as_the_level_node_does(device, smgr, paint):
    body = stage("map t/uv.tga", "tcMod rotate 30") + stage("map $lightmap", "blendFunc filter")
    whole = paint("surfaceparm nomarks\n" + body, time=700)
    node = smgr.getRootSceneNode().getChildren()[1]
    level = node.getMesh()
    node.remove()

    buffer = level.getMesh(quake3.E_Q3_MESH_ITEMS).getMeshBuffer(0)
    shader = level.getShader(buffer.getMaterial().MaterialTypeParam2)
    assert smgr.addQuake3SceneNode(buffer, shader).getName() == shader.name == "t/wall0"
    assert drawn(whole).any()
    assert np.array_equal(frame(device), whole)
    device.getVideoDriver().removeAllTextures()
    assert np.array_equal(frame(device), whole)

    assert shader.getGroupSize() == 4
    assert shader.getGroup(1).isDefined("surfaceparm", "nomarks")
    assert shader.getGroup(2).get("tcMod") == "rotate 30"
    assert level.getShader("T/Wall0").name == "t/wall0"
    assert level.getShader(0) is level.getShader(99) is level.getShader("t/absent") is None
