"""`irrpy view MODEL`."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import irrpy as irr
from irrpy import scene
from tests.pictures import bounds
from tests.quake3.levels import write_pk3

ROBOT = Path(__file__).parents[2] / "media" / "robot.glb"


def tetrahedron(size=1.0, at=0.0):
    corners = np.array([(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)]) * size + at
    lines = [f"v {x} {y} {z}" for x, y, z in corners.tolist()]
    return "\n".join([*lines, "f 1 2 3", "f 1 3 4", "f 1 4 2", "f 2 4 3"])


@pytest.fixture
def shot(irrpy):
    def shot(*arguments, size="160x120"):
        assert irrpy("view", *arguments, "--size", size, "--screenshot", "a.png") == (0, "", "")
        return np.asarray(Image.open("a.png").convert("RGB"), int)

    return shot


def model_in(picture):
    """The backdrop is the same along each row."""
    return abs(picture - picture[:, :1]).max(axis=2) > 12


@pytest.mark.parametrize(("size", "at"), [(1, 0), (1e-4, 0), (3e4, 0), (1, 500)])
@pytest.mark.parametrize("screen", ["160x120", "70x200"])
def test_a_model_of_any_size_is_framed_and_lit(shot, size, at, screen):
    Path("a.obj").write_text(tetrahedron(size, at))
    picture = shot("a.obj", size=screen)
    (left, top, right, bottom), (height, width) = bounds(model_in(picture)), picture.shape[:2]
    assert 0 < left < right < width
    assert 0 < top < bottom < height
    assert max(right - left, bottom - top) > min(width, height) / 2
    assert picture[model_in(picture)].mean() > 110


def test_clips_are_listed_and_chosen(irrpy, shot, refusal):
    assert irrpy("view", ROBOT, "--list") == (0, "Idle\nWalk\nRun\nWave\n", "")
    idle, waving = shot(ROBOT), shot(ROBOT, "--clip", "wave")
    assert (idle.min(axis=2) > 190).sum() > 300  # Its white shell, under the studio's light.
    assert (model_in(idle) != model_in(waving)).sum() > 100
    assert "no clip 'Fly'" in refusal(ROBOT, "--clip", "Fly")


def test_a_model_is_known_by_its_content_and_found_in_an_archive(irrpy, tmp_path):
    shutil.copy(ROBOT, "download")
    archive = write_pk3(tmp_path / "a.pk3", {"models/a.obj": tetrahedron().encode()})
    assert irrpy("view", "download").out.endswith("download.png\n")
    assert irrpy("view", archive, "models/a.obj", "--driver", "null").out.startswith(
        "a.obj loads, and has 12 "
    )


def test_a_bad_model_or_option_is_named(refusal):
    Path("cut.glb").write_bytes(ROBOT.read_bytes()[:5000])
    Path("notes.txt").write_text("Buy milk")
    assert "cut.glb" in refusal("cut.glb")
    assert "no reader knows" in refusal("notes.txt")
    Path("level.irr").write_text("<irr_scene/>")
    assert "is a scene: open it with 'irrpy play'" in refusal("level.irr")
    assert "--map is for maps" in refusal(ROBOT, "--map", "dm1")
    assert "--clip is for models" in refusal("--clip", "Run")


def test_the_list_and_the_keys_choose_and_pause_clips(play):
    @play(ROBOT)
    def _(visit):
        node = visit.smgr.getSceneNodeFromType(scene.ESNT_ANIMATED_MESH)
        (clips,) = visit.device.getGUIEnvironment().getRootGUIElement().getChildren()
        visit.tap(irr.KEY_UP)
        assert node.getAnimation() == "Wave"
        for kind in (irr.EMIE_LMOUSE_PRESSED_DOWN, irr.EMIE_LMOUSE_LEFT_UP):
            visit.mouse(kind, *clips.getItemRect(1).getCenter())
        yield 100
        yield 100
        assert (node.getAnimation(), node.getFrameNr() > node.getStartFrame()) == ("Walk", True)
        visit.tap(irr.KEY_KEY_P)
        frame = node.getFrameNr()
        yield 100
        assert node.getFrameNr() == frame
