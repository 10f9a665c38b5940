"""What `irrpy edit` and `irrpy play` have in common: their options, their device and their still picture."""

import argparse
from pathlib import Path

import irrpy as irr
from irrpy import video
from irrpy.apps import _arguments as kinds
from irrpy.apps._messages import CommandError, UsageError, say
from irrpy.apps._pictures import check_destination, save_screen, save_screen_anew

SCENE_SUFFIXES = ".yaml", ".yml", ".irr"
GAME_BACKGROUND = video.SColor(255, 32, 35, 42)
LONGEST_FRAME = 0.1  # Seconds. A stall makes no jump in a game.

_SAMPLES = 0, 2, 4, 8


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
    add("--antialias", type=int, choices=_SAMPLES, default=4, help="samples a pixel (default: 4)")
    add("--screenshot", type=kinds.path, metavar="FILE", help="save one frame, and exit")
    add(
        "--driver",
        type=kinds.driver,
        metavar="NAME",
        help="opengl or software (default: the first that works), or null to check that it loads",
    )


def check_scene_file(path: Path) -> None:
    """Refuse what is no file, before a window flashes up for a typing error."""
    if not path.is_file():
        cause = "it is a folder" if path.is_dir() else "there is no such file"
        raise CommandError(f"cannot open '{path}': {cause}")


def create_device(options: argparse.Namespace) -> irr.IrrlichtDevice:
    """Open a window if there is a display, and no screenshot is wanted."""
    if options.screenshot:
        if options.driver == video.EDT_NULL:
            raise UsageError("the null driver draws nothing, so it cannot take a --screenshot")
        check_destination(options.screenshot)
    device = irr.createDevice(
        options.driver,
        options.size or options.usual_size,
        vsync=not options.screenshot,
        antiAlias=options.antialias,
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


def _suit_screen(device: irr.IrrlichtDevice, usual: tuple[int, int]) -> None:
    """Grow with a HiDPI screen's scale, and shrink to a small screen."""
    scale, desktop = device.getContentScale(), device.getVideoModeList().getDesktopResolution()
    width, height = (
        min(round(side * scale), most or side) for side, most in zip(usual, desktop, strict=True)
    )
    if (width, height) != usual:
        device.setWindowSize((width, height))
