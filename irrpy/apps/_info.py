"""`irrpy info`: what is installed, and which drivers work here."""

from __future__ import annotations

import argparse
import importlib.metadata
import os
import platform
import signal
import subprocess
import sys

import irrpy as irr
from irrpy import video
from irrpy.apps._arguments import Parser
from irrpy.apps._messages import say, warnings_as_lines

_PACKAGES = "numpy", "numba", "llvmlite", "glfw", "Pillow", "pymunk", "PyYAML"
_DRIVERS = "opengl", "software"  # In the order of preference.
_WINDOW, _OFF_SCREEN = "in a window", "off screen"
_WORKS, _FAILS = "works: ", "does not work: "
_PATIENCE_SECONDS = 120
_COLOR = 10, 200, 30


def add_to(subcommands: argparse._SubParsersAction[Parser]) -> None:
    """Add the subcommand's parser."""
    about = "print the versions, and which drivers work here"
    subcommands.add_parser("info", help=about, description=f"{about.capitalize()}.").set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    say(f"irrpy {irr.__version__}, Python {platform.python_version()}, {platform.platform()}")
    say(", ".join(f"{name} {_version_of(name)}" for name in _PACKAGES))
    display = _display()
    say(f"Display: {display or 'none, so devices draw off screen (xvfb-run gives a virtual one)'}")
    working = []
    for driver in _DRIVERS:
        for place in (_WINDOW, _OFF_SCREEN) if display else (_OFF_SCREEN,):
            outcome = _try_in_a_process(driver, place)
            say(f"{driver} {place} {outcome}")
            if outcome.startswith(_WORKS):
                working.append((driver, place))
    say("null works: it draws nothing")
    best = min(working, key=lambda pair: pair[1] != _WINDOW, default=("none",))
    say(f"Best here: {' '.join(best)}")


def _version_of(package: str) -> str:
    try:
        return importlib.metadata.version(package)
    except importlib.metadata.PackageNotFoundError:
        return f"is missing (pip install {package})"


def _display() -> str:
    if sys.platform in ("win32", "darwin"):
        return "the desktop"
    systems = {"Wayland": os.getenv("WAYLAND_DISPLAY"), "X11": os.getenv("DISPLAY")}
    return ", ".join(f"{system} {name}" for system, name in systems.items() if name)


def _try_in_a_process(driver: str, place: str) -> str:
    """Return the outcome of `try_driver`, which a broken graphics library may crash or hang."""
    program = f"from {__name__} import try_driver; try_driver({driver!r}, {place!r})"
    remedy = " Update or reinstall the graphics driver." if driver == "opengl" else ""
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-c", program],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONIOENCODING": "utf-8"},
            stdout=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return f"{_FAILS}it gave no answer in {_PATIENCE_SECONDS} seconds.{remedy}"
    outcomes = [line for line in done.stdout.splitlines() if line.startswith((_WORKS, _FAILS))]
    if outcomes and not done.returncode:
        return outcomes[-1]
    cause = signal.strsignal(-done.returncode) if done.returncode < 0 else f"exit status {done.returncode}"
    return f"{_FAILS}it crashed ({cause}).{remedy}"


def try_driver(name: str, place: str) -> None:
    """Draw with a driver, and print the outcome."""
    kind = video.E_DRIVER_TYPE[f"EDT_{name.upper()}"]
    try:
        with warnings_as_lines(), irr.createDevice(kind, (64, 64), headless=place != _WINDOW) as device:
            driver = device.getVideoDriver()
            driver.beginScene()
            driver.draw2DRectangle(_COLOR, (0, 0, 64, 64))
            driver.endScene()
            is_right = tuple(driver.createScreenShot().toArray()[32, 32, :3]) == _COLOR
            title = f"{driver.getName()} ({driver.getVendorInfo()})"
        say(f"{_WORKS}{title}" if is_right else f"{_FAILS}{title} draws wrongly")
    except Exception as error:
        say(_FAILS + " ".join(str(error).splitlines()))
    except KeyboardInterrupt:  # The command has had the same one.
        pass
