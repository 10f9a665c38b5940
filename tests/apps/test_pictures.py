"""Screenshots, and the picture that stands in for a window."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import irrpy as irr
from tests.pictures import bounds
from tests.quake3.levels import Level, image, write_pk3


def read(file):
    return np.asarray(Image.open(file).convert("RGB")).astype(int)


@pytest.fixture
def shoot(irrpy):
    def run(*arguments, size="160x120"):
        assert irrpy("view", *arguments, "--size", size, "--screenshot", "shot.png") == (0, "", "")
        return read("shot.png")

    return run


@pytest.fixture
def square(tmp_path):
    """A level of one square, 20 units a side and at Y = 20, unless the test says otherwise."""

    def make(**place):
        level = Level()
        level.wall("white", lightmap=level.lightmap((64, 64, 64)), **place)
        return write_pk3(tmp_path / "a.pk3", {"maps/a.bsp": level.bsp(), "white.tga": image((255, 255, 255))})

    return make


def test_the_view_is_90_degrees_across_on_black_with_no_overlay(shoot, square):
    assert bounds(shoot(square(), "--viewpos", 0, -20, 0, 90).any(axis=2)) == (60, 40, 100, 80)


def test_a_wider_picture_keeps_the_vertical_angle(shoot, square):
    picture = shoot(square(), "--viewpos", 0, -20, 0, 90, size="240X120")
    assert bounds(picture.any(axis=2)) == (100, 40, 140, 80)


def test_viewpos_is_in_quake_s_axes_and_may_be_negative(shoot, square):
    picture = shoot("--viewpos", "-1e1", "-20.", -5, -270, square())
    assert bounds(picture.any(axis=2)) == (80, 30, 120, 70)


def test_a_wall_shows_from_4_units_away(shoot, square):
    assert shoot(square(), "--viewpos", 0, 15.9, 0, 90).all()
    assert not shoot(square(), "--viewpos", 0, 18.1, 0, 90).any()


def test_the_far_plane_is_beyond_any_map(shoot, square):
    assert shoot(square(y=900, half=900), "--viewpos", 0, -60_000, 0, 90).any()


def test_the_demo_opens_by_default_and_always_looks_the_same(shoot):
    picture = shoot()
    assert picture.any(axis=2).mean() > 0.95
    assert len(np.unique(picture.reshape(-1, 3), axis=0)) > 1000
    assert (shoot(irr.quake3.DEMO_ARCHIVE, "--camera", "maya") == picture).all()


def test_with_no_display_a_picture_is_saved_and_no_file_is_overwritten(irrpy):
    Path("demo.png").write_text("mine")
    status, out, err = irrpy("view", "--size", "80x60")
    assert (status, err) == (0, "")
    assert out.endswith(f" {Path.cwd() / 'demo-2.png'}\n")
    assert Path("demo.png").read_text() == "mine"
    assert read("demo-2.png").std() > 10


def test_the_null_driver_only_loads(irrpy):
    status, out, _ = irrpy("view", "--driver", "NULL")
    assert (status, list(Path.cwd().iterdir())) == (0, [])
    assert out.startswith("demo loads")


def test_help_and_version(irrpy):
    assert "view" in irrpy().out
    assert "--viewpos X Y Z YAW" in irrpy("view", "--help").out
    assert irrpy("--version") == (0, f"irrpy {irr.__version__}\n", "")
