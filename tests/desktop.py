"""The tests' hands and eyes: child processes, xdotool and the X server."""

import contextlib
import ctypes
import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import pytest

PATIENCE = 60  # seconds; only a failing test waits this long


def environment(display=None, **changes):
    """The environment of a child process that has this display, or none."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "XMODIFIERS")
    base = {name: value for name, value in os.environ.items() if name not in names}
    base |= {"LC_ALL": "C.UTF-8", "PYTHONPATH": str(Path(__file__).parents[1])}
    return base | ({"DISPLAY": display} if display else {}) | changes


@contextlib.contextmanager
def x_server(*options, depth=24):
    """Start an X server, and give its name."""
    for program in ("Xvfb", "xdotool"):
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed (Debian: xvfb xdotool)")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"1280x1024x{depth}", "-noreset"]
    command += "-nolisten", "tcp", *options
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    # It loads OpenGL's libraries, which may be hidden from the tests.
    unhidden = {name: value for name, value in os.environ.items() if name != "LD_LIBRARY_PATH"}
    with subprocess.Popen(command, env=unhidden, text=True, **pipes) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def run_program(source, display=None, **changes):
    """Run a program that must end well and leave standard error empty. Return what it printed."""
    source = "import irrpy as irr\nfrom irrpy import video\n" + textwrap.dedent(source)
    done = subprocess.run(
        [sys.executable, "-W", "error", "-c", source],
        env=environment(display, **changes),
        capture_output=True,
        text=True,
        timeout=2 * PATIENCE,
    )
    assert (done.returncode, done.stderr) == (0, ""), f"exit status {done.returncode}\n{done.stderr}"
    return done.stdout.strip()


def troubles(standard_error):
    """What a command has said, but for the line that it adds on a machine without OpenGL."""
    return re.sub(r"irrpy: warning: Using the software driver: .*\n", "", standard_error)


def wait_for(condition, what):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.005)
    return value


class App:
    """Runs puppet.py. Calling it evaluates Python there, between two frames."""

    def __init__(self, display):
        self.display, self.window = display, None
        command = [sys.executable, "-W", "error", str(Path(__file__).parent / "device" / "puppet.py")]
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, env=environment(display), stdin=pipe, stdout=pipe, text=True)

    def __call__(self, source):
        print(json.dumps(textwrap.dedent(source)), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline() or '{"error": "the program has ended"}')
        assert "error" not in reply, reply["error"]
        return reply["value"]

    def until(self, source):
        return wait_for(lambda: self(source), source)

    def start(self, options=""):
        """Open a window with the focus, the pointer at (10, 10) in it, and no input on record."""
        self(f"start({options})")
        self.window = self.xdotool("search --name ^puppet$")
        self.xdotool(f"windowfocus {self.window}")
        self.until("device.isWindowActive()")
        self.xdotool(f"mousemove --window {self.window} 11 11 mousemove_relative -- -1 -1")
        if "IgnoreInput" not in options:
            self.until("seen.mouse and seen.mouse[-1]['at'] == [10, 10]")
        self("seen.mouse.clear()")

    def xdotool(self, words):
        return self.tool("xdotool", *words.split())

    def tool(self, *command):
        done = subprocess.run(command, env=environment(self.display), capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def point(self, x, y, then=""):
        self.xdotool(f"mousemove --window {self.window} {x} {y} {then}")

    def settle(self):
        """Wait until all input so far has been delivered: a key struck after it arrives after it."""
        self.xdotool("key F12")
        self.until("any(key['key'] == irr.KEY_F12 and not key['down'] for key in seen.keys)")
        self("seen.keys[:] = [key for key in seen.keys if key['key'] != irr.KEY_F12]")

    def place(self):
        """The window's left, top, width and height on the screen."""
        lines = self.xdotool(f"getwindowgeometry --shell {self.window}").split()
        figures = dict(line.split("=") for line in lines)
        return tuple(int(figures[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))

    def ask_to_close(self):
        """Send what a window manager sends for a click on the close button."""
        with self._x11() as (x11, server):
            atoms = [x11.XInternAtom(server, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW")]
            client_message, window = 33, int(self.window)
            event = (ctypes.c_long * 24)(client_message, 0, 0, 0, window, atoms[0], 32, atoms[1])
            x11.XSendEvent(server, ctypes.c_long(window), 0, ctypes.c_long(0), event)

    def pointer_picture(self):
        """The pixels of the pointer as the server shows it."""
        fixes = ctypes.CDLL("libXfixes.so.3")
        fixes.XFixesGetCursorImage.restype = ctypes.POINTER(_CursorImage)
        with self._x11() as (_, server):
            image = fixes.XFixesGetCursorImage(server).contents
            return tuple(image.pixels[: image.size[0] * image.size[1]])

    @contextlib.contextmanager
    def _x11(self):
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        server = ctypes.c_void_p(x11.XOpenDisplay(self.display.encode()))
        yield x11, server
        x11.XCloseDisplay(server)


class _CursorImage(ctypes.Structure):
    _fields_ = (
        ("position", ctypes.c_short * 2),
        ("size", ctypes.c_ushort * 2),
        ("hot_spot", ctypes.c_ushort * 2),
        ("serial", ctypes.c_ulong),
        ("pixels", ctypes.POINTER(ctypes.c_ulong)),
    )
