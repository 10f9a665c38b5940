"""Paths stack as in the game. Each map is a wall, whose colour tells which archive its image came from."""

import numpy as np
import pytest
from PIL import Image

from tests.quake3.levels import Level, image, write_pk3

RED, GREEN, BLUE = (200, 0, 0), (0, 200, 0), (0, 0, 200)


def wall(name="textures/a/wall"):
    level = Level()
    level.wall(name, half=100, lightmap=level.lightmap((64, 64, 64)))
    return level.bsp()


def paint(color):
    return {"textures/a/wall.tga": image(color)}


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    return write_pk3(path, data) if isinstance(data, dict) else path.write_bytes(data) and path


@pytest.fixture
def color(irrpy):
    def shoot(*arguments):
        view = ("--viewpos", 0, 0, 0, 90, "--size", "16x12", "--screenshot", "shot.png")
        status, _, err = irrpy("view", *arguments, *view)
        assert (status, err) == (0, "")
        return tuple(200 * (np.asarray(Image.open("shot.png"))[6, 8, :3] > 100))

    return shoot


@pytest.fixture
def base(tmp_path):
    write(tmp_path / "game/baseq3/pak0.pk3", {"maps/room.bsp": wall(), **paint(RED)})
    return tmp_path / "game/baseq3"


def test_later_names_override_earlier_ones_in_any_case(color, base):
    write(base / "PAK1.PK3", paint(GREEN))
    assert color(base) == GREEN


def test_loose_files_override_archives(color, base):
    write(base / "zzz.pk3", paint(GREEN))
    write(base / "textures/a/wall.tga", image(BLUE))
    assert color(base) == BLUE


def test_a_pk3dir_takes_its_place_among_the_archives(color, base):
    write(base / "pak1.pk3dir/textures/a/wall.tga", image(BLUE))
    assert color(base) == BLUE
    write(base / "pak2.pk3", paint(GREEN))
    assert color(base) == GREEN


def test_later_paths_override_earlier_ones(color, base, tmp_path):
    extra = write(tmp_path / "elsewhere/a.pk3", paint(GREEN))
    assert color(base, extra) == GREEN
    assert color(extra, base) == RED


def test_a_later_map_of_the_same_name_wins(color, base, tmp_path):
    write(
        base / "pak1.pk3",
        {"maps/ROOM.bsp": wall("green"), "green.tga": image(GREEN), "blue.tga": image(BLUE)},
    )
    assert color(base) == GREEN
    assert color(base, write(tmp_path / "room.bsp", wall("blue")), "--map", "room") == BLUE


def test_the_folder_above_means_the_base_game_and_no_mod(color, base):
    write(base.parent / "mod/pak0.pk3", paint(GREEN))
    assert color(base.parent) == RED


def test_a_mod_stands_on_the_base_game(color, irrpy, base):
    write(base.parent / "mod/pak0.pk3", {"maps/hall.bsp": wall()})
    assert color(base.parent / "mod") == RED
    assert irrpy("view", base.parent / "mod", "--list").out == "hall\nroom\n"


@pytest.mark.parametrize("name", ["mine.pk3", "mine.bsp", "maps/mine.bsp"])
def test_a_lone_file_finds_its_images_in_the_archives_beside_it(color, irrpy, base, name):
    path = write(base / name, {"maps/mine.bsp": wall()} if name.endswith(".pk3") else wall())
    assert color(path) == RED
    assert irrpy("view", path, "--list").out == "mine\n"


def test_a_lone_archive_overrides_those_beside_it(color, base):
    write(base / "pak1.pk3", paint(GREEN))
    assert color(base / "pak0.pk3") == RED


def test_relative_paths_find_their_surroundings(color, base, monkeypatch):
    write(base / "maps/mine.bsp", wall())
    monkeypatch.chdir(base / "maps")
    assert color("mine.bsp") == color(".") == RED
    assert color("..", "--map", "maps/ROOM.bsp") == RED


def test_a_broken_archive_in_a_folder_costs_one_warning(irrpy, base):
    write(base / "pak1.pk3", b"half a download")
    status, out, err = irrpy("view", base, "--list")
    assert (status, out, err.count("\n")) == (0, "room\n", 1)
    assert "warning" in err
    assert "pak1.pk3" in err
    assert irrpy("view", base / "pak0.pk3", "--list") == (0, "room\n", "")


def test_several_maps_open_the_last_path_s_first_and_say_so(irrpy, base, tmp_path):
    extra = write(tmp_path / "elsewhere/a.pk3", {"maps/yard.bsp": wall(), "maps/zoo.bsp": wall()})
    assert irrpy("view", base, extra, "--list").out == "room\nyard\nzoo\n"
    assert "Opening yard, one of 3 maps" in irrpy("view", base, extra, "--driver", "null").out


def test_missing_images_are_a_few_short_lines(irrpy, tmp_path):
    level = Level()
    for index in range(25):
        level.wall(f"textures/gone{index}")
    status, _, err = irrpy("view", write(tmp_path / "bare.bsp", level.bsp()), "--driver", "null")
    *warnings, rest = err.splitlines()
    assert (status, len(warnings), rest) == (0, 10, "irrpy: and 15 more warnings")
    assert all(line.startswith("irrpy: warning: ") and "textures/gone" in line for line in warnings)


def test_openarena_has_72_maps(irrpy, openarena):
    names = irrpy("view", openarena.parent, "--list").out.split()
    assert (len(names), names) == (72, sorted(names))
    assert "oa_dm1" in names
