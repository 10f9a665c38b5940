"""Shader scripts: their syntax, which one counts, and how their surfaces look."""

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings, strategies as st

from irrpy import quake3, video
from tests.pictures import BACKGROUND, centre, drawn
from tests.quake3.levels import Level, image
from tests.quake3.meshes import buffers, picture, texture_names

ITEMS = quake3.E_Q3_MESH_ITEMS
NAME = "textures/a/thing"
IMAGES = {
    "red.tga": image((200, 0, 0)),
    "green.tga": image((0, 200, 0)),
    "veil.tga": image((200, 200, 200, 64)),
    "box_up.tga": image((0, 0, 200)),
    "grate.tga": image(np.array([[(200, 0, 0, 255)] * 8 + [(200, 0, 0, 0)] * 8] * 16)),
}
PLAIN = f"{NAME}\n{{\n\t{{\n\t\tmap red.tga\n\t}}\n}}\n"


def one_wall(name=NAME):
    """A wall that its lightmap lights by half, and its vertices by a quarter."""
    level = Level()
    level.wall(name, lightmap=level.lightmap((32, 32, 32)), rgba=(16, 16, 16, 255))
    return level


def script(body, name=NAME):
    return f"{name}\n{{\n{body}\n}}\n"


@pytest.fixture
def scripted(load):
    return lambda body: load(one_wall(), {"scripts/a.shader": script(body), **IMAGES})


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace("\n", "\r\n"),
        ("// heading\n" + PLAIN).replace("\n", "\r"),
        PLAIN.upper(),
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        b"// caf\xe9\n" + PLAIN.encode(),
        "//* not a block\n" + PLAIN,
        f"/* {script('{ map green.tga }')} */" + PLAIN,
        script("// }\n{ // {\nmap /* green.tga */ red.tga\n}"),
        script('{ map "red.tga" }', f'"{NAME}"'),
        script("{ map \\red.tga }", "/textures\\a\\thing.tga"),
        f"{NAME}{{{{rgbGen identity map red.tga}}}}",
        script("{\n}\n{\nmap\nblendFunc\n}\nwhat ever\ncull\n{\nmap red.tga\n}"),
        script("{\nanimMap 10 red.tga green.tga\n}"),
        "textures/a/unclosed\n{\n{\nmap green.tga\n" + PLAIN,
        "}\n}\n{ { map green.tga } }\nstray words\n" + PLAIN,
        PLAIN.rstrip("}\n\t"),
        PLAIN + "/* never closed",
        PLAIN + script("{ map green.tga }"),
    ],
)
def test_odd_text_reads_like_clean_text(load, text):
    assert texture_names(load(one_wall(), {"scripts/a.shader": text, **IMAGES}), ITEMS) == ["red.tga"]


WORDS = ["{", "}", "\n", '"', "//", "/*", "*/", "\0", NAME, "red.tga", "$lightmap", "add", "GL_ONE", "-"]
WORDS += ["map", "animMap", "clampMap", "blendFunc", "alphaFunc", "skyParms", "cull", "surfaceparm", "rgbGen"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(WORDS), max_size=30))
def test_no_script_costs_the_level(device, load, words):
    level = one_wall()
    level.wall("red")
    mesh = load(level, {"scripts/a.shader": f"{NAME} {{ {' '.join(words)}", **IMAGES})
    assert "red.tga" in texture_names(mesh)
    assert device.getFileSystem().removeFileArchive(0)


def test_a_script_past_the_size_limit_is_left_out_with_a_warning(load, caplog):
    mesh = load(one_wall("red"), {"scripts/common.shader": script("", "red") + " " * (5 << 20), **IMAGES})
    assert texture_names(mesh) == ["red.tga"]
    assert "scripts/common.shader" in caplog.text


@pytest.mark.parametrize(
    ("archives", "winner"),
    [
        ([{"a": "red"}, {"a": "green"}], "red"),
        ([{"a": "red"}, {"b": "green"}], "green"),
        ([{"b": "red", "a": "green"}], "green"),
    ],
)
def test_of_two_definitions_the_one_that_the_game_takes_counts(load, add_pk3, archives, winner):
    for scripts in archives:
        add_pk3({f"scripts/{name}.shader": script(f"{{ map {color} }}") for name, color in scripts.items()})
    assert texture_names(load(one_wall(), IMAGES), ITEMS) == [f"{winner}.tga"]


def test_scripts_follow_the_archives_from_one_level_to_the_next(device, load, add_pk3):
    add_pk3({f"{NAME}.tga": IMAGES["green.tga"], **IMAGES})
    assert not buffers(load(one_wall()), ITEMS)
    assert buffers(load(one_wall(), {"scripts/a.shader": PLAIN}), ITEMS)
    device.getFileSystem().removeFileArchive(2)
    assert not buffers(load(one_wall()), ITEMS)


@pytest.mark.parametrize("file", ["a", "sfx", "other"])
@pytest.mark.parametrize("own_image", [False, True])
def test_a_scripted_face_is_an_item_unless_irrlicht_takes_it_for_geometry(load, file, own_image):
    own = {f"{NAME}.tga": IMAGES["green.tga"]} if own_image else {}
    mesh = load(one_wall(), {f"scripts/{file}.shader": PLAIN, **IMAGES, **own})
    expected = ([f"{NAME}.tga"], []) if own_image and file == "other" else ([], ["red.tga"])
    assert (texture_names(mesh), texture_names(mesh, ITEMS)) == expected


def test_a_flame_that_stays_in_the_geometry_is_still_see_through(load):
    files = {
        "scripts/other.shader": script(f"{{ map {NAME} blendFunc add }}"),
        f"{NAME}.tga": IMAGES["red.tga"],
    }
    (buffer,) = buffers(load(one_wall(), files))
    assert buffer.getMaterial().MaterialType == video.EMT_TRANSPARENT_ADD_COLOR


def over_background(color, alpha):
    return tuple(alpha * np.array(color) + (1 - alpha) * np.array(BACKGROUND))


@pytest.mark.parametrize(
    ("body", "color"),
    [
        ("{ map red.tga }", (200, 0, 0)),
        ("{ map red.tga rgbGen vertex }", (50, 0, 0)),
        ("{ map $lightmap } { map red.tga blendFunc filter } { map green.tga blendFunc add }", (100, 0, 0)),
        ("{ map red.tga } { map $lightmap blendFunc GL_DST_COLOR GL_ZERO }", (100, 0, 0)),
        ("{ map green.tga tcGen environment } { map red.tga blendFunc blend }", (200, 0, 0)),
        ("{ map green.tga blendFunc GL_ONE GL_ONE }", (20, 206, 60)),
        ("{ map veil.tga blendFunc blend }", over_background((200, 200, 200), 0.25)),
        ("surfaceparm water { map red.tga blendFunc filter }", over_background((200, 0, 0), 0.5)),
        ("skyParms full 512 - { map red.tga blendFunc blend } { map green.tga }", (0, 200, 0)),
        ("skyParms full 512 - { map red.tga blendFunc blend } { map green.tga blendFunc add }", (200, 0, 0)),
        ("skyParms box - -", (0, 0, 200)),
        ("skyParms box - - { map red.tga blendFunc add }", (0, 0, 200)),
        ("{ map grate.tga alphaFunc GE128 } { map red.tga depthFunc equal }", (200, 0, 0)),
        ("{ map red.tga blendFunc blend alphaGen const 0.5 }", over_background((200, 0, 0), 0.5)),
    ],
)
def test_an_item_looks_like_its_script(device, scripted, body, color):
    assert centre(picture(device, scripted(body))) == pytest.approx(color, abs=3)


def test_an_alpha_test_cuts_holes(device, scripted):
    mask = drawn(
        picture(device, scripted("{ map grate.tga alphaFunc GE128 } { map $lightmap blendFunc filter }"))
    )
    assert mask[30:90, 50:75].all()
    assert not mask[:, 85:].any()


@pytest.mark.parametrize(("cull", "seen"), [("", False), ("cull none", True), ("cull Disable", True)])
def test_an_item_is_seen_from_behind_only_if_its_script_says_so(device, scripted, cull, seen):
    assert drawn(picture(device, scripted(f"{cull} {{ map red.tga }}"), position=(0, 0, 40))).any() == seen


def test_a_decal_is_offset_and_clamped(scripted):
    material = buffers(scripted("polygonOffset { clampMap red.tga }"), ITEMS)[0].getMaterial()
    assert (material.PolygonOffsetFactor, material.PolygonOffsetDirection) == (1, video.EPO_FRONT)
    assert material.TextureLayer[0].TextureWrapU != video.ETC_REPEAT


@pytest.mark.parametrize(
    ("body", "counts"),
    [
        ("surfaceparm nodraw { map red.tga }", [0, 0, 0, 0, 0]),
        ("surfaceparm fog fogParms ( 1 0 0 ) 256", [0, 0, 0, 1, 0]),
        ("portal { map $whiteimage }", [0, 0, 0, 0, 1]),
        ("{ map red.tga blendFunc GL_ZERO GL_ONE }", [0, 0, 0, 0, 1]),
    ],
)
def test_surfaces_with_nothing_to_show_stay_out_of_the_picture(scripted, caplog, body, counts):
    mesh = scripted(body)
    assert [len(buffers(mesh, index)) for index in range(quake3.E_Q3_MESH_SIZE)] == counts
    assert "WARNING" not in caplog.text
