"""Parsing arguments, and the kinds of argument that subcommands share."""

import argparse
import math
import re
from pathlib import Path
from typing import NoReturn

import irrpy as irr
from irrpy import video
from irrpy.apps._messages import UsageError

_LARGEST_SIDE = 16384
_LARGEST_NUMBER = 1e9

_DRIVERS = {
    kind.name.removeprefix("EDT_").lower(): kind
    for kind in video.E_DRIVER_TYPE
    if irr.IrrlichtDevice.isDriverSupported(kind)
}


class Parser(argparse.ArgumentParser):
    """Reports a mistake in one line."""

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see '{self.prog} --help')")

    def _parse_optional(self, arg_string: str):  # type: ignore[no-untyped-def]
        # argparse knows -5 for a number, but takes -5. and -1e3 for options.
        return None if re.match(r"-\.?\d", arg_string) else super()._parse_optional(arg_string)


def path(text: str) -> Path:
    """Parse a path. An empty one is more likely an unset variable than the working folder."""
    if not text:
        raise argparse.ArgumentTypeError("the path is empty")
    return Path(text)


def size(text: str) -> tuple[int, int]:
    """Parse "WxH"."""
    if match := re.fullmatch(r"(\d{1,9})x(\d{1,9})", text.lower()):
        width, height = map(int, match.groups())
        if 0 < width <= _LARGEST_SIDE and 0 < height <= _LARGEST_SIDE:
            return width, height
    raise argparse.ArgumentTypeError(
        f"'{text}' is not a size like 1280x720, from 1 to {_LARGEST_SIDE} a side"
    )


def number(text: str) -> float:
    """Parse a coordinate or an angle."""
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not abs(value) <= _LARGEST_NUMBER:
        raise argparse.ArgumentTypeError(f"'{text}' is not a number within ±{_LARGEST_NUMBER:.0e}")
    return value


def seconds(text: str) -> float:
    """Parse a length of time."""
    if (value := number(text)) < 0:
        raise argparse.ArgumentTypeError(f"'{text}' seconds is less than none")
    return value


def module(text: str) -> str:
    """Parse the name or the file of a Python module."""
    if not text:
        raise argparse.ArgumentTypeError("the module's name is empty")
    return text


def driver(text: str) -> video.E_DRIVER_TYPE:
    """Parse the name of a video driver."""
    if (kind := _DRIVERS.get(text.lower().removeprefix("edt_"))) is None:
        raise argparse.ArgumentTypeError(f"there is no driver '{text}', only {', '.join(_DRIVERS)}")
    return kind


def add_driver_option(parser: argparse.ArgumentParser) -> None:
    """Add `--driver`."""
    about = "opengl or software (default: the first that works), or null to check that it loads"
    parser.add_argument("--driver", type=driver, metavar="NAME", help=about)
