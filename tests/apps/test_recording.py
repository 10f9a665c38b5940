"""`irrpy view --record`."""

import errno
import os
import tracemalloc
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageSequence

from irrpy import video
from tests.apps.test_models import ROBOT, model_in, tetrahedron


@pytest.fixture
def record(irrpy):
    """Return the frames of a recording as Pillow reads them, and the milliseconds of each."""

    def record(file, *arguments):
        status, out, err = irrpy("view", "--size", "81x61", *arguments, "--record", file)
        assert (status, err) == (0, "")
        with Image.open(file) as film:
            assert (film.format, film.info["loop"]) == (Path(file).suffix[1:].upper(), 0)
            assert out.startswith(f"Recorded {film.n_frames} frames")
            frames = [
                (np.asarray(frame.convert("RGB"), int), frame.info["duration"])
                for frame in ImageSequence.Iterator(film)
            ]
        return zip(*frames, strict=True)

    return record


@pytest.fixture
def model(irrpy):
    Path("a.obj").write_text(tetrahedron())
    return "a.obj"


def test_a_level_turns_once_to_the_right(irrpy, record):
    eye = "--viewpos", -72, -440, 122
    irrpy("view", *eye, 82 - 90, "--size", "81x61", "--screenshot", "right.png")
    right = np.asarray(Image.open("right.png").convert("RGB"), int)
    frames, delays = record("a.gif", *eye, 82, "--seconds", 1, "--fps", 4)
    assert delays == (250,) * 4
    ahead, near, *others = (abs(frame - right).mean() for frame in frames)
    assert near < 8 < 20 < min(ahead, *others)  # A palette loses some colour.


def test_a_model_turns_once_and_leaves_no_trail(record, model):
    frames, delays = record("a.gif", model, "--fps", 3)
    assert (len(frames), sum(delays), set(delays)) == (12, 4000, {330, 340})
    shapes = [model_in(frame) for frame in frames]
    assert min(shape.sum() for shape in shapes) > 300
    assert (shapes[0] != shapes[3]).sum() > 200
    assert (shapes[0] != shapes[6]).sum() < 20  # Half a turn brings a tetrahedron onto itself.
    lossy, delays = record("a.WebP", model, "--fps", 3)
    assert (sum(delays), set(delays)) == (4000, {333, 334})
    assert abs(np.subtract(lossy, frames)).mean(axis=(1, 2, 3)).max() < 4


def test_a_named_clip_plays_once_before_a_still_camera(record, smgr):
    node = smgr.addAnimatedMeshSceneNode(smgr.getMesh(ROBOT))
    node.setAnimation("Wave")
    seconds = (node.getEndFrame() - node.getStartFrame()) / node.getAnimationSpeed()
    frames, delays = record("a.gif", ROBOT, "--clip", "wave", "--fps", 4)
    assert sum(delays) == pytest.approx(1000 * seconds, abs=10)
    moved = np.ptp([model_in(frame).astype(int) for frame in frames], axis=0)
    assert moved[:35].sum() > 20 > 4 * moved[48:].sum()  # Its arm, and not its feet.


@pytest.mark.parametrize("file", ["a.gif", "a.webp"])
def test_memory_does_not_grow_with_the_length(irrpy, model, file):
    def peak(seconds):
        tracemalloc.start()
        try:
            assert not irrpy(
                "view", model, "--size", "160x120", "--record", file, "--seconds", seconds
            ).status
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    irrpy("view", model, "--size", "8x8", "--record", file, "--seconds", 0.1)
    assert peak(1) < peak(0.1) + 9 * 160 * 120


@pytest.mark.parametrize(
    ("trouble", "outcome"),
    [
        (KeyboardInterrupt(), (130, "", "")),
        (OSError(errno.ENOSPC, "No space"), (1, "", "irrpy: cannot save 'old.webp': No space\n")),
    ],
)
def test_a_recording_that_breaks_off_leaves_the_old_file(irrpy, model, monkeypatch, trouble, outcome):
    Path("old.webp").write_text("old")
    shoot, turns = video.IVideoDriver.createScreenShot, [1, 2]

    def shoot_twice(driver):
        if not turns:
            raise trouble
        turns.pop()
        return shoot(driver)

    monkeypatch.setattr(video.IVideoDriver, "createScreenShot", shoot_twice)
    assert irrpy("view", model, "--size", "8x8", "--record", "old.webp") == outcome
    assert (Path("old.webp").read_text(), sorted(os.listdir())) == ("old", [model, "old.webp"])


def test_a_link_and_the_permissions_are_kept(record, model):
    Path("real.gif").touch(0o600)
    Path("link.gif").symlink_to("real.gif")
    record("link.gif", model, "--seconds", 0.1)
    assert (Path("link.gif").is_symlink(), Path("real.gif").stat().st_mode & 0o777) == (True, 0o600)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--record a.mp4", ".gif or .webp"),
        ("--record gone/a.gif", "no folder 'gone'"),
        ("--record .", "is a folder"),
        ("--record a.gif --driver null", "draws nothing"),
        ("--record a.gif --screenshot a.png", "does not go with --screenshot"),
        ("--record a.gif --list", "does not go with --list"),
        ("--record a.gif --seconds 0", "from 0.1 to 600"),
        ("--record a.gif --fps 60", "from 1 to 50"),
        ("--record a.webp --size 16384x1", "at most 16383"),
        ("--fps 10", "for --record"),
    ],
)
def test_a_bad_recording_is_refused(refusal, arguments, words):
    assert words in refusal(*arguments.split())
    assert os.listdir() == []
