"""Each sample, run as a user runs it: with no display, and in a window."""

import contextlib
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageGrab

from tests.desktop import PATIENCE, environment, wait_for

SAMPLES = Path(__file__).parents[1] / "samples"


def command(number, *arguments):
    """`number` is that of a tutorial, or the last word of another sample's name."""
    (sample,) = SAMPLES.glob(f"*_{number}.py" if isinstance(number, str) else f"{number:02}_*.py")
    return [sys.executable, "-W", "error", str(sample), *map(str, arguments)]


def run(folder, number, *arguments):
    return subprocess.run(
        command(number, *arguments), cwd=folder, env=environment(), capture_output=True, text=True
    )


def picture_of(folder, number, *arguments):
    done = run(folder, number, *arguments)
    assert (done.returncode, done.stderr) == (0, "")
    (saved,) = folder.glob("*.png")
    assert saved.name in done.stdout
    return np.asarray(Image.open(saved).convert("RGB"), int)


def colours(picture):
    return len(np.unique(picture.reshape(-1, 3) // 8, axis=0))


class Window:
    """A sample's window on the suite's X server."""

    def __init__(self, display, title):
        self.display = display
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--name", title)
        self.xdotool("windowfocus", "--sync", self.id)

    def xdotool(self, *words):
        options = {"env": environment(self.display), "text": True, "timeout": PATIENCE}
        return subprocess.check_output(["xdotool", *map(str, words)], **options).strip()

    def picture(self):
        place = dict(
            line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", self.id).split()
        )
        x, y, width, height = (int(place[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))
        return np.asarray(ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.display), int)

    def until(self, condition, what):
        return wait_for(lambda: [picture] if condition(picture := self.picture()) else [], what)[0]


@contextlib.contextmanager
def in_window(display, title, number, *arguments):
    with subprocess.Popen(command(number, *arguments), env=environment(display)) as process:
        try:
            yield process, Window(display, title)
        finally:
            process.kill()


def test_every_sample_has_a_test():
    tested = [1, 2, 3, 4, 5, 6, 9, 10, "processing", "character", "breakout", "playground", "wasd", "gallery"]
    tested += [7, 8, 11, 12, 13, 15, 18, 20, "maps"]  # In test_tutorials_on_scenery.py.
    tested += [16, 19, 21, 22, 23, 24, 25, 26]  # In test_tutorials_on_tools.py.
    tested += ["dataset"]
    assert {command(each)[3] for each in tested} == set(map(str, SAMPLES.glob("*_*.py")))


def test_hello_world_shows_a_wooden_crate_and_a_label(tmp_path):
    picture = picture_of(tmp_path, 1)
    red, green, blue = picture[200:300, 270:370].mean(axis=(0, 1))
    assert red > green > blue > 10
    assert (picture[12:28, 12:148].max(axis=2) < 120).sum() > 60


def test_the_map_sample_shows_the_demo_level_by_default(tmp_path):
    assert colours(picture_of(tmp_path, 2)) > 300


def test_the_map_sample_draws_the_first_map_of_an_archive(tmp_path, openarena):
    picture = picture_of(tmp_path, 2, openarena / "pak1-maps.pk3")
    assert colours(picture) > 100
    assert (picture == 100).all(axis=2).mean() < 0.02


@pytest.mark.parametrize("content", [None, b"PK\x03\x04 cut short"])
def test_the_map_sample_explains_a_bad_archive_in_one_line(tmp_path, content):
    if content:
        (tmp_path / "some.pk3").write_bytes(content)
    done = run(tmp_path, 2, "some.pk3")
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert "some.pk3" in line
    assert "cannot" in line


def test_the_map_sample_orbits_under_a_drag_and_quits_on_escape(display, openarena):
    with in_window(display, "oa_dm1", 2, openarena / "pak1-maps.pk3", "oa_dm1") as (process, window):
        before = window.until(lambda picture: colours(picture) > 100, "the map")
        window.xdotool("mousemove", "--window", window.id, 400, 300, "mousedown", 1)
        window.xdotool("mousemove", "--window", window.id, 440, 300, "mouseup", 1)
        window.until(lambda picture: colours(picture) > 100 and abs(picture - before).mean() > 5, "a turn")
        window.xdotool("key", "Escape")
        assert process.wait(PATIENCE) == 0


def test_the_custom_node_shows_its_corners_colours(tmp_path):
    picture = picture_of(tmp_path, 3)
    assert tuple(picture[5, 5]) == (30, 32, 44)
    assert colours(picture) > 500


def planet(picture):
    """The column of the seas, or 0 if there are none."""
    red, _, blue = picture[50:].T  # Below the button, whose focus ring is blue too.
    columns = np.nonzero((blue > 100) & (blue > 3 * red))[0]
    return columns.mean() if len(columns) else 0


def test_a_key_moves_the_planet_and_the_button_brings_it_back(display):
    with in_window(display, "move the planet", 4) as (_, window):
        window.until(lambda picture: abs(planet(picture) - 400) < 30, "the planet")
        window.xdotool("keydown", "d")
        window.until(lambda picture: not 0 < planet(picture) < 460, "the planet to move right")
        window.xdotool("keyup", "d", "mousemove", "--window", window.id, 50, 22, "click", 1)
        window.until(lambda picture: abs(planet(picture) - 400) < 30, "the planet to come back")


def test_the_script_moves_the_planet_in_play_and_stop_puts_everything_back(display):
    with in_window(display, "Press Play", "wasd") as (_, window):
        edited = window.until(lambda picture: abs(planet(picture) - 400) < 30, "the planet")
        window.xdotool("mousemove", "--window", window.id, 50, 22, "click", 1, "keydown", "d")
        window.until(lambda picture: not 0 < planet(picture) < 460, "the planet to move right")
        window.xdotool("keyup", "d", "click", 1)
        window.until(lambda picture: (picture[50:] == edited[50:]).all(), "the edited scene")


def area(picture, colour):
    return (abs(picture - colour).max(axis=2) < 3).sum()


def test_breakout_loses_a_brick_to_the_serve_and_quits_from_its_menu(display):
    blue, panel = (0x46, 0xB4, 0xFF), np.s_[290:296, 250:550]
    with in_window(display, "Breakout", "breakout") as (process, window):
        menu = window.until(lambda picture: area(picture, blue) > 5000, "the bricks")
        window.xdotool("key", "Return")
        window.until(lambda picture: (picture[panel] != menu[panel]).all(), "the menu to go")
        window.xdotool("key", "space")
        window.until(lambda picture: area(picture, blue) < area(menu, blue) - 500, "a brick to go")
        window.xdotool("key", "Escape")
        window.until(lambda picture: (picture[panel] == menu[panel]).mean() > 0.9, "the pause")
        window.xdotool("key", "q")
        window.until(lambda picture: (picture == menu).all(), "the menu")
        window.xdotool("key", "Escape")
        assert process.wait(PATIENCE) == 0


def test_a_click_in_the_playground_drops_a_shape(display):
    def shapes_on_the_right(picture):
        return (np.ptp(picture[500:540, 820:925], axis=2) > 100).sum()

    with in_window(display, "playground", "playground") as (_, window):
        before = window.until(lambda picture: area(picture, (0xFF, 0xD4, 0x49)) > 2000, "the pile")
        assert shapes_on_the_right(before) < 300
        window.xdotool("mousemove", "--window", window.id, 880, 400, "click", 1)
        window.until(lambda picture: shapes_on_the_right(picture) > 600, "a box to land")


def test_the_user_interface_opens_a_window_and_quits_by_its_buttons(display):
    title_bar = 0x39, 0x46, 0x5C
    with in_window(display, "The user interface", 5) as (process, window):
        assert area(window.until(lambda picture: colours(picture) > 100, "the elements"), title_bar) < 100
        window.xdotool("mousemove", "--window", window.id, 80, 36, "click", 1)
        window.until(
            lambda picture: area(picture, (0xDD, 0xE1, 0xE7)) + area(picture, title_bar) > 4000, "a window"
        )
        window.xdotool("mousemove", "--window", window.id, 80, 120, "click", 1)
        assert process.wait(PATIENCE) == 0


def test_the_2d_sample_shows_hills_and_birds_without_their_key_colour(tmp_path):
    picture = picture_of(tmp_path, 6)
    assert area(picture, (52, 124, 70)) > 10_000
    assert area(picture, (62, 132, 236)) > 300
    assert area(picture, (255, 0, 255)) == 0


def test_the_gallery_shows_a_planet_among_its_elements(tmp_path):
    picture = picture_of(tmp_path, "gallery", "Light")
    assert planet(picture[250:]) > 300
    assert area(picture, (255, 255, 255)) > 100_000


@pytest.mark.opengl("GLSL")
def test_the_shader_sample_shows_a_rim_of_light_above_a_field_of_waves(tmp_path):
    picture = picture_of(tmp_path, 10)
    red, _, blue = picture[120:280, 410:590].T
    assert ((red > 120) & (red > 1.5 * blue)).sum() > 300
    assert picture[330:, :, 1].std() > 40


@pytest.mark.opengl("GLSL")
def test_post_processing_makes_a_lamp_glow_into_the_mist(tmp_path):
    picture = picture_of(tmp_path, "processing")
    red, green, _ = picture[150:200, 400:480].T
    assert (red > 240).sum() > 80
    assert ((red > 2 * green) & (red < 200)).sum() > 300
    assert 30 < picture[5, 5, 2] < 60


def test_the_data_set_has_colour_depth_and_ids_that_agree(tmp_path):
    done = run(tmp_path, "dataset", "sets", 3)
    assert (done.returncode, done.stderr, len(list(tmp_path.glob("sets/*")))) == (0, "", 9)
    for number in range(3):
        stem = tmp_path / "sets" / f"{number:04}"
        picture = np.asarray(Image.open(f"{stem}_color.png").convert("RGB"))
        depth, ids = np.load(f"{stem}_depth.npy"), np.load(f"{stem}_id.npy")
        assert np.array_equal(ids == -1, np.isinf(depth))
        assert np.array_equal(ids == -1, (picture == (150, 190, 230)).all(axis=2))
        assert len(np.unique(ids)) > 7
        assert colours(picture) > 100
        assert 15 < depth[ids > 0].min() < depth[ids > 0].max() < 120


def orange(picture):
    """Which pixels are of the robot's shoes and shoulders."""
    red, green, blue = picture.transpose(2, 0, 1)
    return (red > 120) & (red > 1.5 * green) & (green > 1.5 * blue)


def test_the_mesh_viewer_shows_the_robot_and_opens_another_model_by_its_dialog(display, tmp_path):
    (tmp_path / "wall.obj").write_text("v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4\n")
    with in_window(display, "Mesh viewer", 9) as (_, window):
        window.until(lambda picture: orange(picture).sum() > 1500, "the robot")
        window.xdotool("key", "F10", "Down", "Return")
        window.until(lambda picture: picture[-5, -5].sum() < 78 + 88 + 106, "the dialog")
        window.xdotool("type", tmp_path / "wall.obj")
        window.xdotool("key", "Return")
        window.xdotool("search", "--sync", "--name", "wall.obj")
        window.until(lambda picture: not orange(picture).any() and picture[280, 400].min() > 130, "the wall")


def test_the_character_holds_its_lantern_and_raises_it_to_wave(display):
    def lantern_height(picture):
        rows = np.nonzero((picture[..., 0] == 255) & (picture[..., 2] < picture[..., 1] - 50))[0]
        return 500 - np.median(rows) if len(rows) > 200 else 0

    with in_window(display, "Space waves", "character") as (_, window):
        window.until(
            lambda picture: orange(picture).sum() > 500 and 0 < lantern_height(picture) < 200, "the robot"
        )
        window.xdotool("keydown", "space")
        window.until(lambda picture: lantern_height(picture) > 260, "a wave")
        window.xdotool("keyup", "space")


def test_the_gallery_lists_every_sample():
    page = (SAMPLES.parent / "docs" / "samples.md").read_text()
    assert [each.name for each in SAMPLES.glob("*_*.py") if f"/{each.name})" not in page] == []
