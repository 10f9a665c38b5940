"""`irrpy edit` and `irrpy play` with no display."""

import signal
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import irrpy as irr
from irrpy import io
from irrpy.apps.edit._autosave import autosave_folder
from irrpy.apps.edit._editor import Editor
from tests.pictures import bounds

BALL = "{class: circle, color: '#ff0000', components: [{class: RigidBody2D}, %s]}"
CAMERA = "{class: camera2D, uuid: 0000-0000-0000-0001, position: [0, 0, -10]}"


def scene_file(*nodes, name="level.yaml"):
    active = "scene: {activeCamera: 0000-0000-0000-0001}\n" * (CAMERA in nodes)
    Path(name).write_text(f"format: irrpy scene\nversion: 1\n{active}nodes: [{', '.join(nodes)}]\n")
    return name


def picture(name):
    with Image.open(name) as image:
        return np.asarray(image.convert("RGB")).astype(int)


def red(name):
    pixels = picture(name)
    return (pixels[..., 0] > 150) & (pixels[..., 1:].max(axis=2) < 60)


def test_play_shows_the_moment_that_is_asked_for(irrpy):
    level = scene_file(CAMERA, BALL % "")
    assert irrpy("play", level, "--size", "100x100") == (
        0,
        f"There is no display, so here is a picture: {Path.cwd() / 'level.png'}\n",
        "",
    )
    assert irrpy("play", level, "--size", "100x100", "--seconds", "0.7", "--screenshot", "late.png") == (
        0,
        "",
        "",
    )
    assert bounds(red("level.png")) == pytest.approx((45, 45, 55, 55), abs=1)
    assert bounds(red("late.png")) == pytest.approx((45, 70, 55, 80), abs=2)


@pytest.mark.parametrize(
    "node",
    [
        "{class: circle, color: '#ff0000', position: [900, -70, 0]}",
        "{class: cube, position: [0, 9000, 5], materials: [{EmissiveColor: '#ff0000'}]}",
    ],
)
def test_a_scene_with_no_camera_is_shown_whole(irrpy, node):
    status, _, err = irrpy("play", scene_file(node), "--size", "160x100")
    assert (status, "no active camera" in err) == (0, True)
    left, top, right, bottom = bounds(shown := red("level.png"))
    assert (shown.mean() > 0.1, min(left, top, 160 - right, 100 - bottom) > 0) == (True, True)


def test_play_runs_scripts_and_shows_where_one_fails(irrpy):
    Path("fuses.py").write_text(
        "from irrpy import game\n"
        "class Fuse(game.Script):\n"
        "    def OnAwake(self): print('lit')\n"
        "    def OnUpdate(self, seconds): assert self.getSceneNode().getPosition().Y > -1, 'bang'\n"
    )
    play = "play", scene_file(CAMERA, BALL % "{class: Fuse}"), "--driver", "null", "--seconds"
    assert "plays without Fuse. Name the module with --scripts" in irrpy(*play, 1).err
    assert irrpy(*play, 0.25, "--scripts", "fuses") == (
        0,
        "lit\nlevel.yaml loads, and plays for 0.25 s.\n",
        "",
    )
    status, _, err = irrpy(*play, 1, "--scripts", "fuses.py")
    assert (status, err.splitlines()[0]) == (1, "Traceback (most recent call last):")
    assert err.endswith("irrpy: a script failed: AssertionError: bang (fuses.py, line 4, in OnUpdate)\n")
    assert "irrpy/game" not in err


def test_edit_shows_a_picture_of_itself_and_writes_no_scene(irrpy):
    status, out, err = irrpy("edit", scene_file(BALL % ""), "--size", "900x600")
    assert (status, out.endswith("level.png\n"), err) == (0, True, "")
    left, top, right, bottom = bounds(red("level.png")[60:440, 200:600])
    assert min(right - left, bottom - top) > 10
    assert (picture("level.png")[:24].min(axis=2) > 180).sum() > 100, "the menus' text"
    assert irrpy("edit", "fresh", "--driver", "null") == (0, "fresh.yaml would be begun empty.\n", "")
    assert sorted(file.name for file in Path().iterdir()) == ["level.png", "level.yaml"]


@pytest.mark.parametrize("command", ["edit", "play"])
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["."], "it is a folder"),
        (["model.glb"], "no such file"),
        (["nowhere/level.yaml"], "there is no"),
        (["broken.yaml", "--driver", "null"], "broken.yaml"),
        (["level.yaml", "--scripts", "absent"], "no such module"),
        (["level.yaml", "--scripts", "absent.py"], "no such file"),
        (["level.yaml", "--scripts", "faulty"], "ZeroDivisionError: division by zero (faulty.py, line 1"),
        (["level.yaml", "--driver", "null", "--screenshot", "a.png"], "draws nothing"),
        (["level.yaml", "--screenshot", "nowhere/a.png"], "no folder"),
    ],
)
def test_a_mistake_gets_one_line(irrpy, command, arguments, cause):
    scene_file(), scene_file("5", name="broken.yaml"), Path("faulty.py").write_text("1 / 0")
    status, out, err = irrpy(command, *arguments)
    assert (status in (1, 2), out, err.count("\n")) == (True, "", 1)
    assert cause in err


@pytest.mark.parametrize("hangs", [False, True])
def test_ctrl_c_keeps_the_unsaved_work_even_if_a_script_never_returns(irrpy, monkeypatch, hangs):
    Path("loops.py").write_text(
        "import signal\nfrom irrpy import game\n"
        "class Loop(game.Script):\n"
        "    def OnUpdate(self, seconds):\n"
        "        signal.raise_signal(signal.SIGINT)\n"
        "        raise AssertionError('this would never end')\n"
    )
    update = Editor.update

    def edit_and_interrupt(editor):
        editor.document.add_component(editor.document.manager.getRootSceneNode(), io.createObject("Loop"))
        editor.play() if hangs else signal.raise_signal(signal.SIGINT)
        update(editor)

    monkeypatch.setattr(Editor, "update", edit_and_interrupt)
    monkeypatch.setattr(irr.IrrlichtDevice, "getType", lambda device: irr.EIDT_X11)
    outer = signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    try:
        outcome = irrpy("edit", "--driver", "null", "--scripts", "loops")
    finally:
        signal.signal(signal.SIGINT, outer)
    assert outcome == (130, "", "irrpy: the unsaved work on Untitled is kept, to be offered back\n")
    assert ["class: Loop" in file.read_text() for file in autosave_folder().glob("*/scene.yaml")] == [True]
