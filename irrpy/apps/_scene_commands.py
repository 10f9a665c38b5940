"""What `irrpy edit` and `irrpy play` have in common: their options, their device and their still picture."""

import argparse
import contextlib
from pathlib import Path

import irrpy as irr
from irrpy import video
from irrpy.apps import _arguments as kinds
from irrpy.apps._messages import CommandError, say
from irrpy.apps._pictures import check_screenshot, save_screen, save_screen_anew

SCENE_SUFFIXES = ".yaml", ".yml", ".irr"
GAME_BACKGROUND = video.SColor(255, 32, 35, 42)
LONGEST_FRAME = 0.1  # Seconds. A stall makes no jump in a game.

_SAMPLES, _USUAL_SAMPLES = (0, 2, 4, 8), 4
_MOST_OF_SCREEN = 0.9  # The rest is for the window's frame and the desktop's bars.


def add_options(parser: argparse.ArgumentParser, size: tuple[int, int]) -> None:
    """Add the options that follow the scene."""
    parser.set_defaults(usual_size=size)
    add = parser.add_argument
    add(
        "--scripts",
        action="append",
        default=[],
        type=kinds.module,
        metavar="MODULE",
        help="a module's name or a .py file, whose classes the scene may use; can be repeated",
    )
    add("--size", type=kinds.size, metavar="WxH", help=f"in pixels (default: {size[0]}x{size[1]})")
    about = f"samples a pixel (default: {_USUAL_SAMPLES}, but 0 in a window with no graphics card)"
    add("--antialias", type=int, choices=_SAMPLES, help=about)
    add("--screenshot", type=kinds.path, metavar="FILE", help="save one frame, and exit")
    kinds.add_driver_option(parser)


def check_scene_file(path: Path) -> None:
    """Refuse what is no file, before a window flashes up for a typing error."""
    if not path.is_file():
        cause = "it is a folder" if path.is_dir() else "there is no such file"
        raise CommandError(f"cannot open '{path}': {cause}")


def create_device(options: argparse.Namespace) -> irr.IrrlichtDevice:
    """Open a window if there is a display, and no screenshot is wanted."""
    if options.screenshot:
        check_screenshot(options.screenshot, options.driver)
    device = irr.createDevice(
        options.driver,
        options.size or options.usual_size,
        vsync=not options.screenshot,
        antiAlias=_usual_samples(options) if options.antialias is None else options.antialias,
        headless=True if options.screenshot else None,
    )
    if options.size is None and device.getType() != irr.EIDT_HEADLESS:
        _suit_screen(device, options.usual_size)
    return device


def save_still(device: irr.IrrlichtDevice, options: argparse.Namespace, stem: str) -> None:
    """Save the last frame of a device that has no window."""
    if options.screenshot:
        save_screen(device.getVideoDriver(), options.screenshot)
    else:
        say(f"There is no display, so here is a picture: {save_screen_anew(device.getVideoDriver(), stem)}")


def _usual_samples(options: argparse.Namespace) -> int:
    """On a CPU they make a frame several times as slow. Only a device can tell, so a tiny one is asked."""
    if not options.screenshot and options.driver in (None, video.EDT_OPENGL):
        with (
            contextlib.suppress(irr.DeviceError),
            irr.createDevice(video.EDT_OPENGL, (1, 1), headless=True) as probe,
        ):
            if probe.getVideoDriver().getDriverAttributes().getAttributeAsBool("OnCPU"):
                return 0
    return _USUAL_SAMPLES


def _suit_screen(device: irr.IrrlichtDevice, usual: tuple[int, int]) -> None:
    """Grow with a HiDPI screen's scale, and shrink to a small screen."""
    scale, desktop = device.getContentScale(), device.getVideoModeList().getDesktopResolution()
    width, height = (
        round(min(side * scale, most * _MOST_OF_SCREEN or side))
        for side, most in zip(usual, desktop, strict=True)
    )
    if (width, height) != usual:
        device.setWindowSize((width, height))
