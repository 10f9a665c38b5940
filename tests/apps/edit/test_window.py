"""`irrpy edit` and `irrpy play` in real windows, worked by xdotool alone and watched on the screen."""

import contextlib
import signal
import subprocess
import sys
import time
from typing import NamedTuple

import numpy as np
import pytest
from PIL import ImageGrab

from irrpy import gui, physics, video
from irrpy.apps.edit._autosave import autosave_folder
from tests.apps.edit.hands import below
from tests.desktop import PATIENCE, environment, troubles, wait_for
from tests.pictures import bounds

SIZE = 900, 640


class Window:
    """The events that xdotool makes arrive in order, so only a look at the screen has to wait."""

    def __init__(self, display, process):
        self.display, self.process = display, process
        self.id = self.until(lambda: self.xdotool("search --onlyvisible --name -- -.irrpy"), "the window")
        place = dict(line.split("=") for line in self.xdotool(f"getwindowgeometry --shell {self.id}").split())
        self.corner = np.array([int(place["X"]), int(place["Y"])] * 2)
        self.xdotool(f"windowfocus --sync {self.id}")

    def xdotool(self, words):
        command = ["xdotool", *words.split()]
        done = subprocess.run(command, env=environment(self.display), capture_output=True, text=True)
        return done.stdout.strip()

    def keys(self, keys):
        self.xdotool(f"key --delay 1 {keys}")

    def point(self, x, y, then=""):
        self.xdotool(f"mousemove --window {self.id} {x} {y} {then}")

    def drag(self, start, end):
        self.point(*start, "mousedown 1")
        self.point(*end, "mouseup 1")

    def until(self, condition, what):
        def look():
            assert self.process.poll() is None, self.process.stderr.read()
            return condition() or time.sleep(0.05)  # The program needs the processor more.

        return wait_for(look, what)

    def until_title(self, title):
        self.until(lambda: self.xdotool(f"getwindowname {self.id}") == f"{title} - irrpy edit", title)

    def until_box(self, area, condition, what):
        """Return the bounds of the white box in an area, once they meet a condition."""

        def look():
            picture = ImageGrab.grab(tuple((self.corner + area).tolist()), xdisplay=self.display)
            white = (np.asarray(picture)[..., :3] == 255).all(axis=2)
            white &= (white.sum(axis=0) > 15) & (white.sum(axis=1, keepdims=True) > 15)  # No letters.
            return white.sum() > 300 and condition(box := Box(*bounds(white))) and box

        return self.until(look, what)

    def end(self):
        errors = self.process.communicate(timeout=PATIENCE)[1]
        return self.process.returncode, troubles(errors)


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


@pytest.fixture
def run(display, folder, pytestconfig):
    """Start the command, and return its window."""
    options = ["--size", "{}x{}".format(*SIZE), "--antialias", "0"]
    options += ["--driver", "software"] * (pytestconfig.getoption("driver") == "software")
    with contextlib.ExitStack() as stack:

        def run(*arguments):
            command = [sys.executable, "-W", "error", "-m", "irrpy", *arguments, *options]
            process = subprocess.Popen(command, env=environment(display), stderr=subprocess.PIPE, text=True)
            stack.enter_context(process)
            stack.callback(process.kill)
            return Window(display, process)

        yield run


@pytest.fixture
def places(start_editor):
    """Where things are in a window of this size, read from an editor off screen."""
    hands = start_editor(size=SIZE)
    layout = hands.editor.panels.layout
    hands.choose("Add", "3D", "Cube")
    (adder,) = [each for each in below(layout.inspector) if each.getText() == "Add component"]
    hands.click(adder)
    hands.press("R", "Return")
    combos = [each for each in below(layout.inspector) if isinstance(each, gui.IGUIComboBox)]
    (kind,) = [combo for combo in combos if combo.getItem(combo.getSelected()) == "Dynamic"]
    found = [tuple(each.getAbsolutePosition().getCenter()) for each in (layout.viewport, adder, kind)]
    view = tuple(layout.viewport.getAbsolutePosition())
    hands.press("Ctrl+Q")
    hands.answer("Don't save")
    return view, *found


def test_a_box_is_made_falls_on_the_ground_comes_back_and_is_saved(run, places, folder, make_device):
    view, (x, y), add_component, body_type = places
    window, level = run("edit", "level.yaml"), (view[3] - view[1]) // 2
    window.until_title("level.yaml")
    window.point(x, y)

    window.keys("2 shift+a 3 Right Return r")  # A cube in 2D, stretched by the gizmo's X axis.
    window.drag((x + 60, y), (x + 240, y))
    window.point(*add_component, "click 1 key r Return w")  # A shortcut waits for no frame to show the body.
    window.point(*body_type, "click 1 key s Return")
    window.point(*add_component, "click 1 key b Return")

    window.point(x, y)
    window.keys("shift+a 2 Right Return")  # A white sprite, lifted by the gizmo's Y axis.
    window.drag((x, y - 60), (x, y - 170))
    window.point(*add_component, "click 1 key r Return")
    window.point(*add_component, "click 1 key b Return")
    window.point(x, y)
    window.keys("shift+a c Right 2 Return ctrl+shift+a ctrl+s")
    window.until((folder / "level.yaml").exists, "the first save")
    placed = window.until_box(
        view, lambda box: box.bottom < level - 80 and box.right - box.left > 30, "the box"
    )

    window.keys("F5")
    window.until_title("level.yaml [playing]")
    half = (placed.bottom - placed.top) / 2
    window.until_box(view, lambda box: abs(box.bottom - (level - half)) < 3, "the box to land")
    window.keys("F5")
    window.until_title("level.yaml")
    window.until_box(view, lambda box: np.allclose(box, placed, atol=3), "the box to be back")

    window.keys("ctrl+shift+s ctrl+a b Return ctrl+n")
    window.until_title("Untitled")
    window.keys("ctrl+o b period y a m l Return")
    window.until_title("b.yaml")
    window.until_box(view, lambda box: box.bottom < level - 40, "the box in the air of the reopened scene")
    window.keys("ctrl+shift+s ctrl+a c Return")
    window.until_title("c.yaml")
    assert len({(folder / f"{name}.yaml").read_bytes() for name in ("level", "b", "c")}) == 1

    ground, box, _ = make_device(video.EDT_NULL).getSceneManager().loadScene(folder / "c.yaml")
    kinds = [node.getComponent(physics.RigidBody2D).type for node in (ground, box)]
    assert kinds == [physics.STATIC, physics.DYNAMIC]
    assert pytest.approx(4, abs=0.3) == ground.getScale().X
    assert pytest.approx(3, abs=0.3) == box.getPosition().Y

    window.keys("ctrl+a Delete")
    window.until_title("c.yaml*")
    window.process.send_signal(signal.SIGTERM)
    assert window.end() == (
        -signal.SIGTERM,
        "irrpy: the unsaved work on c.yaml is kept, to be offered back\n",
    )
    (autosave,) = autosave_folder().glob("*/scene.yaml")
    assert "class:" not in autosave.read_text()


def test_the_player_gives_scripts_the_keys_begins_again_and_quits(run, folder):
    (folder / "pilots.py").write_text(
        "import irrpy as irr\n"
        "class Pilot(irr.game.Script):\n"
        "    def OnUpdate(self, seconds):\n"
        "        if self.wasKeyPressed(irr.KEY_KEY_D): self.getSceneNode().setPosition((3, 0, 0))\n"
    )
    nodes = "[{class: camera2D, uuid: 0000-0000-0000-0001}, {class: sprite, components: [{class: Pilot}]}]"
    head = "format: irrpy scene\nversion: 1\nscene: {activeCamera: 0000-0000-0000-0001}\n"
    (folder / "level.yaml").write_text(f"{head}nodes: {nodes}\n")
    window, whole = run("play", "level.yaml", "--scripts", "pilots"), (0, 0, *SIZE)
    first = window.until_box(whole, lambda box: box.bottom - box.top == 64, "the sprite")
    window.keys("d")
    window.until_box(whole, lambda box: box.left == first.left + 3 * 64, "the sprite to move")
    window.keys("F5")
    window.until_box(whole, lambda box: box == first, "the sprite to be back")
    window.keys("Escape")
    assert window.end() == (0, "")
