"""The keys, the overlay and the loading display; then the whole in a real window."""

import contextlib
import subprocess
import sys

import numpy as np
import pytest
from PIL import ImageGrab

import irrpy as irr
from tests.apps.arena import Arena
from tests.desktop import PATIENCE, environment, troubles, wait_for
from tests.drivers import OPENGL, SOFTWARE
from tests.pictures import bounds


def changed(before, after):
    return (before != after).any(axis=2)


@pytest.mark.parametrize("kind", [OPENGL, SOFTWARE])
def test_keys_switch_the_overlay_the_help_the_wireframe_and_the_lightmap(play, kind):
    @play("--driver", kind.name, "--size", "320x300", "--camera", "fly")
    def _(visit):
        def after(key):
            visit.tap(key)
            yield 0
            return visit.picture

        overlaid = visit.picture
        plain = yield from after(irr.KEY_KEY_O)
        panel = changed(overlaid, plain)
        assert bounds(panel)[:2] == (8, 8)
        assert 0.05 < panel.mean() < 0.15
        assert np.median(overlaid[panel]) < 70, "a dark panel"
        assert overlaid[panel].min(axis=1).max() > 220, "with white text"

        wires = yield from after(irr.KEY_KEY_F)
        assert 0.1 < (wires == (120, 132, 156)).all(axis=2).mean() < 0.9
        assert not changed(plain, (yield from after(irr.KEY_KEY_F))).any()
        assert changed(plain, (yield from after(irr.KEY_KEY_L))).mean() > 0.3
        assert not changed(plain, (yield from after(irr.KEY_KEY_L))).any()
        assert changed(plain, (yield from after(irr.KEY_KEY_H))).sum() > 3 * panel.sum()


def test_escape_frees_the_mouse_a_click_takes_it_back_and_a_second_escape_quits(play):
    held = []

    @play(Arena(), to_its_end=False)
    def _(visit):
        for act in (
            lambda: visit.key(irr.KEY_ESCAPE),
            lambda: visit.key(irr.KEY_ESCAPE, repeat=True),
            lambda: visit.key(irr.KEY_ESCAPE, down=False),
            lambda: visit.mouse(irr.EMIE_LMOUSE_PRESSED_DOWN),
            lambda: visit.tap(irr.KEY_ESCAPE),
            lambda: visit.tap(irr.KEY_ESCAPE),
        ):
            act()
            yield 20
            held.append(visit.smgr.getActiveCamera().isInputReceiverEnabled())

    assert held == [False, False, False, True, False]


@contextlib.contextmanager
def window(display, *arguments, **changes):
    """Run the viewer. Give ways to send it input and to see it. It must end by itself, well and quietly."""

    def xdotool(words):
        command = ["xdotool", *words.split()]
        return subprocess.run(command, env=environment(display), capture_output=True, text=True).stdout

    def look():
        return np.asarray(ImageGrab.grab((left, top, left + 320, top + 240), xdisplay=display)).astype(int)

    command = [sys.executable, "-W", "error", "-m", "irrpy", "view", "--size", "320x240", *arguments]
    with subprocess.Popen(command, env=environment(display, **changes), stderr=subprocess.PIPE) as child:
        try:
            name = wait_for(lambda: xdotool("search --onlyvisible --name -- -.irrpy$"), "the window").strip()
            place = dict(line.split("=") for line in xdotool(f"getwindowgeometry --shell {name}").split())
            left, top = int(place["X"]), int(place["Y"])
            xdotool(f"windowfocus --sync {name}")
            yield xdotool, look
            assert (troubles(child.communicate(timeout=PATIENCE)[1].decode()), child.returncode) == ("", 0)
        finally:
            child.kill()


def test_one_walks_and_looks_in_a_real_window(display, tmp_path):
    arena = Arena()  # Its one face is a small white square, far along +Y.
    arena.entity("trigger_teleport", (100, -50, 0), (101, 50, 100), target="exit")
    arena.entity("target_position", origin=(0, 1850, 24), angle=90, targetname="exit")
    arena.solid((-99, 1915, 0), (99, 1920, 99))

    with window(display, arena.write(tmp_path / "a.pk3")) as (xdotool, look):

        def square():
            white = (look()[100:] > 200).all(axis=2)
            return white.sum() > 200 and np.nonzero(white)[1].mean()

        wait_for(lambda: (picture := look())[:80, :80].max() > 200 and not picture[100:].any(), "the overlay")
        xdotool("keydown w")
        wait_for(square, "the teleporter")
        xdotool("keyup w")
        xdotool("mousemove_relative 1 0 mousemove_relative 200 0")
        wait_for(lambda: 0 < square() < 120, "a turn to the right")
        xdotool("key Escape key Escape")


def test_the_caption_shows_progress_while_the_rasteriser_itself_compiles(display, tmp_path):
    with window(display, "--driver", "software", NUMBA_CACHE_DIR=str(tmp_path)) as (xdotool, look):
        wait_for(lambda: xdotool("search --name kernels.*%.-.demo"), "the caption")
        assert not look().any()
        xdotool("key Escape")
    assert not list(tmp_path.rglob("*assemble*")) or not list(tmp_path.rglob("*fill*")), "it did not wait"


def test_the_window_shows_progress_and_can_be_left_while_kernels_compile(display, tmp_path):
    with window(display, NUMBA_CACHE_DIR=str(tmp_path)) as (xdotool, look):
        wait_for(lambda: (look()[120] == (255, 170, 60)).all(axis=1).sum() > 100, "the bar")
        xdotool("key Escape")
    assert not list(tmp_path.rglob("*advance*")), "it did not wait for the last kernel"
