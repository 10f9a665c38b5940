"""Finding the images that a level names."""

import pytest

from irrpy import quake3
from tests.pictures import centre, drawn
from tests.quake3.levels import Level, image
from tests.quake3.meshes import picture, texture_names

RED, GREEN = (200, 0, 0), (0, 200, 0)


def level_of(*names):
    level = Level()
    for name in names:
        level.wall(name)
    return level


@pytest.mark.parametrize(
    "name",
    [
        "textures/a/wall",
        "textures/a/Wall.tga",
        "/TEXTURES/A/WALL",
        "textures\\a\\wall",
        "textures/a/wall\0\xc1",
    ],
)
def test_a_name_finds_its_file_in_any_spelling_and_format(load, name):
    mesh = load(level_of(name), {"textures/a/wall.jpg": image(RED, "JPEG")})
    assert texture_names(mesh) == ["textures/a/wall.jpg"]


def test_a_script_finds_a_jpeg_by_the_name_of_a_tga_but_prefers_the_tga(load):
    files = {
        "scripts/a.shader": "a/x { { map textures/a/Wall.tga } } a/y { { map a/both.tga } }",
        "textures/a/wall.jpg": image(RED, "JPEG"),
        "a/both.jpg": image(RED, "JPEG"),
        "a/both.tga": image(RED),
    }
    mesh = load(level_of("a/x", "a/y"), files)
    assert texture_names(mesh, quake3.E_Q3_MESH_ITEMS) == ["textures/a/wall.jpg", "a/both.tga"]


def test_the_right_folder_beats_a_namesake_in_another(device, load):
    files = {"textures/b/wall.jpg": image(RED, "JPEG"), "textures/a/wall.tga": image(GREEN)}
    assert centre(picture(device, load(level_of("textures/a/wall"), files))) == GREEN


def test_an_archive_without_folders_serves_too(device, load):
    assert centre(picture(device, load(level_of("textures/a/wall"), {"wall.tga": image(GREEN)}))) == GREEN


def test_the_alpha_of_an_unscripted_image_is_ignored(device, load):
    mesh = load(level_of("textures/a/wall"), {"textures/a/wall.tga": image((*GREEN, 0))})
    assert centre(picture(device, mesh)) == GREEN


@pytest.mark.parametrize("files", [{}, {"textures/a/gone.jpg": b"\xff\xd8\xff damaged"}])
def test_an_absent_or_damaged_image_gives_a_placeholder_and_one_warning(device, load, caplog, files):
    level = level_of("textures/a/gone", "textures/a/GONE.tga")
    level.wall("textures/a/gone", lightmap=level.lightmap((64, 64, 64)))
    mesh = load(level, files)
    (warning,) = [record.getMessage() for record in caplog.records if record.levelname == "WARNING"]
    assert "textures/a/gone" in warning
    assert "level0.bsp" in warning
    shown = picture(device, mesh)
    assert drawn(shown)[30:90, 50:110].all()
    assert shown[30:90, 50:110].std() > 10
