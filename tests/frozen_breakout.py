"""Plays a frozen Breakout as a friend would. `.ci/frozen` builds one and runs this."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PIL import ImageGrab

from tests.desktop import x_server

GREEN_BRICK, BLUE_BRICK, PANEL_ROWS = (0x4F, 0xDB, 0x8B), (0x46, 0xB4, 0xFF), slice(330, 460)
PATIENCE = 600  # Seconds. The first run compiles.


def play(program, display, home):
    """Start a game, break a brick and quit, in a new folder. Return the picture of the broken brick."""

    def xdotool(words):
        subprocess.run(["xdotool", *words.split()], env={"DISPLAY": display}, check=True, timeout=PATIENCE)

    def see(what, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition(picture := ImageGrab.grab((0, 0, 800, 600), xdisplay=display)):
            assert game.poll() is None, f"the program ended before {what}"
            assert time.monotonic() < deadline, f"gave up waiting for {what}"
            time.sleep(0.2)
        return picture

    def area(picture, color):
        return (np.asarray(picture) == color).all(axis=2).sum()

    def shows_words(picture):
        return (np.asarray(picture)[PANEL_ROWS].min(axis=2) > 200).sum() > 600

    started, environment = time.monotonic(), {"DISPLAY": display, "HOME": str(home)}
    with subprocess.Popen([program], cwd=tempfile.mkdtemp(dir=home), env=environment) as game:
        try:
            whole = area(see("the menu", lambda picture: area(picture, GREEN_BRICK)), BLUE_BRICK)
            print(f"The menu showed after {time.monotonic() - started:.1f} s.")
            xdotool("search --name ^Breakout$ windowfocus --sync key Return")
            see("the game", lambda picture: not shows_words(picture))
            xdotool("key space")
            played = see("a hit", lambda picture: area(picture, BLUE_BRICK) < 0.95 * whole)
            xdotool("key Escape")
            see("the pause", shows_words)
            while game.poll() is None:
                xdotool("key q sleep 0.5 key Escape sleep 0.5")
            assert game.returncode == 0
        finally:
            game.terminate()
    return played


def kernels_in(home):
    return {file: file.stat().st_mtime_ns for file in home.rglob("*.nbc")}


if __name__ == "__main__":
    with x_server() as display, tempfile.TemporaryDirectory() as folder:
        home, program = Path(folder), Path(sys.argv[1]).resolve()
        play(program, display, home)
        compiled = kernels_in(home)
        assert compiled, "the first run kept no kernels"
        picture = play(program, display, home)
        assert kernels_in(home) == compiled, "the second run compiled again"
    if sys.argv[2:]:
        picture.save(sys.argv[2])
    print(f"Both games were played, and only the first compiled its {len(compiled)} kernels.")
