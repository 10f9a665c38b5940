"""Running the command in this process."""

import itertools
import threading
from typing import NamedTuple

import pytest

import irrpy as irr
from irrpy.apps import main
from tests.apps.arena import Arena
from tests.apps.visit import Visit
from tests.desktop import troubles


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def irrpy(capfd, monkeypatch, tmp_path):
    """Run the command with no display, in an empty folder."""
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "cwd").mkdir()
    monkeypatch.chdir(tmp_path / "cwd")

    def run(*arguments):
        status, (out, err) = main([str(argument) for argument in arguments]), capfd.readouterr()
        return Outcome(status, out, troubles(err))

    return run


@pytest.fixture
def refusal(irrpy):
    """Run `irrpy view`, which must fail with one line. Return the line."""

    def run(*arguments):
        status, out, err = irrpy("view", *arguments)
        assert status in (1, 2)
        assert (out, err.count("\n")) == ("", 1)
        assert err.startswith("irrpy: ")
        return err

    return run


@pytest.fixture
def play(irrpy, monkeypatch, tmp_path):
    """Decorate a script to run it in `irrpy view`, whose off-screen device poses as a window."""
    run = irr.IrrlichtDevice.run

    def play(script, arguments):
        frames, ended = [], []

        def run_script(device):
            if threading.current_thread() is not threading.main_thread():
                return run(device)
            if not frames and device.getSceneManager().getActiveCamera():
                device.getTimer().stop()
                frames.append(itertools.chain([0], script(Visit(device))))
            if frames:
                if (milliseconds := next(frames[0], None)) is None:
                    ended.append(True)
                    return False
                device.getTimer().setTime(device.getTimer().getTime() + milliseconds)
            return run(device)

        monkeypatch.setattr(irr.IrrlichtDevice, "run", run_script)
        monkeypatch.setattr(irr.IrrlichtDevice, "getType", lambda device: irr.EIDT_X11)
        paths = [
            each.write(tmp_path / "arena.pk3") if isinstance(each, Arena) else each for each in arguments
        ]
        status, _, err = irrpy("view", "--driver", "null", *paths)
        assert (status, err) == (0, "")
        return bool(ended)

    def decorator(*arguments, to_its_end=True):
        def decorate(script):
            assert play(script, arguments) == to_its_end

        return decorate

    return decorator
