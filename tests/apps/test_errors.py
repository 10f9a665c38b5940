"""Bad input gives one line, a failing status and no traceback."""

import os
import signal
import subprocess
import sys

import pytest

from tests.apps.arena import Arena
from tests.desktop import PATIENCE, environment
from tests.quake3.levels import Level, ints, pack, write_pk3

COMMAND = [sys.executable, "-m", "irrpy", "view"]


def level():
    made = Level()
    made.wall("textures/wall")
    return made


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        *[(["--size", size], "1280x720") for size in ("640", "0x480", "640x-1", "99999x10", "axb", "")],
        (["--driver", "direct3d9"], "only null, software, burningsvideo, opengl"),
        (["--driver", "null", "--screenshot", "a.png"], "draws nothing"),
        (["--camera", "drone"], "maya"),
        (["--viewpos", "1", "2", "3"], "4 arguments"),
        *[
            (["--viewpos", "1", "2", word, "0"], f"'{word}' is not a number")
            for word in ("up", "nan", "-1e99")
        ],
        (["--fast"], "--fast"),
        ([""], "empty"),
        (["nowhere.pk3"], "no file or folder 'nowhere.pk3'"),
        (["two\nlines\x1b.pk3"], "two lines\\x1b.pk3"),
        (["n" * 300], "too long"),
        (["."], "no map in '.'"),
        (["--screenshot", "gone/a.png"], "no folder 'gone'"),
        (["--screenshot", "."], "is a folder"),
    ],
)
def test_a_bad_argument_is_named(refusal, arguments, words):
    assert words in refusal(*arguments)
    assert os.listdir() == []


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (level().bsp()[:-40], "lump"),
        (pack(level().lumps() | {"indices": ints(0, 1, 2, 0, 2, 99)}), "out of range"),
        (level().bsp().replace(ints(46), ints(38), 1), "38"),
        (b"", "bad.bsp"),
    ],
    ids=["truncated", "index", "version", "empty"],
)
def test_a_broken_map_is_refused(refusal, tmp_path, data, words):
    (tmp_path / "bad.bsp").write_bytes(data)
    archive = write_pk3(tmp_path / "a.pk3", {"maps/bad.bsp": data})
    for path in (tmp_path / "bad.bsp", archive):
        line = refusal(path)
        assert "bad.bsp" in line
        assert words in line
    assert os.listdir() == []


def test_an_unknown_map_gives_near_names(refusal, tmp_path):
    archive = write_pk3(
        tmp_path / "a.pk3", {f"maps/{name}.bsp": b"" for name in ("oa_dm1", "oa_dm2", "yard")}
    )
    assert "Did you mean oa_dm1, oa_dm2?" in refusal(archive, "--map", "dm")
    assert "Did you mean yard?" in refusal(archive, "--map", "Yrad")
    assert "--list" in refusal(archive, "--map", "zzz")


def test_a_screenshot_of_an_unknown_format_is_refused(refusal, tmp_path):
    assert ".png" in refusal(Arena().write(tmp_path / "a.pk3"), "--screenshot", "a.txt", "--size", "8x8")
    assert os.listdir() == []


def test_a_file_of_another_kind_is_refused(refusal, tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    assert "notes.txt" in refusal(tmp_path / "notes.txt")
    assert "no map" in refusal(write_pk3(tmp_path / "sounds.pk3", {"a.wav": b""}))


def test_insisting_on_opengl_without_it_tells_what_to_install(tmp_path):
    bare = environment(__EGL_VENDOR_LIBRARY_FILENAMES=str(tmp_path / "none.json"))
    command = [*COMMAND, "--driver", "opengl"]
    done = subprocess.run(command, env=bare, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "install" in done.stderr
    assert "software" in done.stderr


def test_a_closed_pipe_ends_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "--list"], env=environment(), stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_ctrl_c_ends_quietly(tmp_path, openarena, display):
    """In a window the viewer never ends by itself, so the signal cannot come too late."""
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [*COMMAND, openarena, "--driver", "software"],
        env=environment(display),
        cwd=tmp_path,
        stdout=pipe,
        stderr=pipe,
    ) as child:
        try:
            assert child.stdout.readline().startswith(b"Opening")
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=PATIENCE) == (b"", b"")
        finally:
            child.kill()
    assert (child.returncode, os.listdir(tmp_path)) == (-signal.SIGINT, [])
