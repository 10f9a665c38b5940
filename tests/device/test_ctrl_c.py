"""Ctrl+C ends a loop at once and quietly, wherever it strikes. Each program sends the signal to itself."""

import signal
import subprocess
import sys
import textwrap

import pytest

from tests.desktop import PATIENCE, environment, run_program
from tests.drivers import OPENGL, SOFTWARE

HELPERS = """
import contextlib, os, signal, sys, time
from irrpy import game

def press(*ignored):
    signal.raise_signal(signal.SIGINT)

def swallow(*ignored):
    with contextlib.suppress(KeyboardInterrupt):
        press()

class Pressing:
    __del__ = press

def ends(loop, *arguments):
    try:
        loop(*arguments)
    except KeyboardInterrupt:
        return True

def loop(device, each=lambda: None):
    driver = device.getVideoDriver()
    while device.run():
        driver.beginScene(True, True, (0, 0, 90))
        device.getSceneManager().drawAll()
        driver.endScene()
        each()

def once(action):
    waiting = [action]
    return lambda *ignored: waiting and waiting.pop()() and None
"""


def run(program, *arguments, **changes):
    return run_program(HELPERS + textwrap.dedent(program), *arguments, **changes)


@pytest.mark.parametrize("kind", [OPENGL, SOFTWARE])
def test_it_ends_a_loop_from_anywhere_and_the_device_draws_on(display, kind):
    program = f"""
        import _thread, threading
        from tests.pictures import drawn, frame

        for headless in (True, False):
            with irr.createDevice(video.{kind.name}, (64, 48), headless=headless) as device:
                device.getSceneManager().addCubeSceneNode()
                device.getSceneManager().addCameraSceneNode(None, (8, 8, -20), (0, 0, 0))
                expected = frame(device)
                assert drawn(expected).any() and ends(loop, device, once(Pressing))
                for delay in range(12):
                    timer = threading.Timer(delay / 3000, os.kill, [os.getpid(), signal.SIGINT])
                    assert ends(loop, device, once(lambda: _thread.start_new_thread(timer.run, ())))
                    assert (frame(device) == expected).all()
                if not headless:  # GLFW's callback for a new size asks this.
                    import glfw

                    size_of, pressed = glfw.get_framebuffer_size, once(press)
                    glfw.get_framebuffer_size = lambda window: pressed() or size_of(window)
                    assert ends(loop, device, once(lambda: device.setWindowSize((50, 40))))
        print(signal.getsignal(signal.SIGINT) is signal.default_int_handler)
    """
    assert run(program, display) == "True"


def test_it_outlasts_an_app_an_import_and_a_compiler_that_swallow_it(tmp_path):
    program = """
        closed = []
        app = game.App().addSystem(once(Pressing)).addShutdownSystem(lambda: closed.append(True))
        assert ends(app.run) and closed

        class Swallowing:
            def find_spec(self, name, *ignored):
                if name == "llvmlite":
                    swallow()

        sys.meta_path.insert(0, Swallowing())
        device = irr.createDevice(video.EDT_NULL)
        assert ends(loop, device)

        from numba.core import event

        class Compiling(event.Listener):
            on_start, on_end = staticmethod(once(swallow)), lambda *ignored: None

        event.register("numba:compile", Compiling())
        assert ends(loop, device)
        print([name for _, _, names in os.walk(os.environ["NUMBA_CACHE_DIR"]) for name in names])
    """
    assert run(program, NUMBA_CACHE_DIR=str(tmp_path)) == "[]"  # It did not wait for the first kernel.


def test_other_errors_in_finalisers_are_still_reported():
    program = """
        seen = []
        sys.unraisablehook = lambda lost: seen.append(lost.exc_type.__name__)
        game.App(), game.App()
        type("Failing", (), {"__del__": lambda self: 1 / 0})()
        print(seen)
    """
    assert run(program) == "['ZeroDivisionError']"


def test_a_command_ends_though_the_exception_is_swallowed():
    program = """
        from irrpy.apps._command import run_and_exit

        class Swallowing:
            def write(self, text):
                try:
                    swallow()
                    while True:
                        time.sleep(0.01)
                finally:
                    time.sleep(0.12)  # Reminders leave the tidying alone.
                    os.write(1, b"tidied")

        sys.stdout, sys.argv = Swallowing(), ["irrpy", "--version"]
        run_and_exit()
    """
    command = [sys.executable, "-c", HELPERS + textwrap.dedent(program)]
    done = subprocess.run(command, env=environment(), capture_output=True, timeout=PATIENCE)
    assert (done.returncode, done.stdout, done.stderr) == (-signal.SIGINT, b"tidied", b"")
