"""`irrpy info`, and the viewer on a machine without OpenGL."""

import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

import irrpy as irr
from tests.desktop import environment


def run(folder, *arguments, display=None, **changes):
    command = [sys.executable, "-m", "irrpy", *arguments]
    options = {"env": environment(display, **changes), "cwd": folder, "capture_output": True, "text": True}
    done = subprocess.run(command, **options)
    assert done.returncode == 0, done.stderr
    return done


def read(file):
    return np.asarray(Image.open(file).convert("RGB"), int)


@pytest.fixture(scope="module")
def bare_run(tmp_path_factory, without_opengl):
    """What the README's first command says and draws, with no display and no OpenGL."""
    folder = tmp_path_factory.mktemp("bare")
    return run(folder, "view", **without_opengl), read(folder / "demo.png")


def test_the_first_command_needs_no_library_and_says_why_in_one_line(bare_run):
    done, picture = bare_run
    (line,) = done.stderr.splitlines()
    assert "Using the software driver" in line
    assert "libEGL" in line
    assert "demo.png" in done.stdout
    assert picture.shape == (600, 800, 3)
    assert len(np.unique(picture.reshape(-1, 3) // 8, axis=0)) > 500


@pytest.mark.opengl("the picture to compare with")
def test_its_picture_is_the_one_that_opengl_draws(bare_run, tmp_path):
    assert run(tmp_path, "view", "--driver", "opengl").stderr == ""
    assert abs(bare_run[1] - read(tmp_path / "demo.png")).mean() < 2


@pytest.mark.opengl("a driver that works")
def test_info_names_the_drivers_that_work(tmp_path, display):
    report = run(tmp_path, "info", display=display).stdout
    assert f"irrpy {irr.__version__}, Python 3." in report
    assert f"numpy {np.__version__}" in report
    assert f"Display: X11 {display}\n" in report
    for place in ("in a window", "off screen"):
        assert f"opengl {place} works: OpenGL " in report
        assert f"software {place} works: Software" in report
    assert report.endswith("Best here: opengl in a window\n")


def test_info_says_what_to_install(tmp_path, without_opengl):
    *_, display, opengl, _, _, best = run(tmp_path, "info", **without_opengl).stdout.splitlines()
    assert display.startswith("Display: none")
    assert opengl.startswith("opengl off screen does not work")
    assert "apt install libegl1" in opengl
    assert best == "Best here: software off screen"


def test_info_outlives_a_driver_that_crashes(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sys\n"
        "sys.addaudithook(lambda event, name: event == 'ctypes.dlopen' and 'EGL' in str(name) and os.abort())"
    )
    report = run(tmp_path, "info", PYTHONPATH=f"{tmp_path}:{environment()['PYTHONPATH']}").stdout
    assert "opengl off screen does not work: it crashed (Aborted" in report
    assert report.endswith("Best here: software off screen\n")
