"""Time irrpy beside Panda3D and Irrlicht. A ratio is the other engine's frame time over irrpy's."""

import argparse
import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from .engines import Failed
from .scenes import SCENES
from .startup import start_up
from .tables import Report, compare, scale_up


@contextlib.contextmanager
def display() -> Iterator[None]:
    """Where there is no display, start an X server for as long as the runs take."""
    if os.environ.get("DISPLAY") or not shutil.which("Xvfb"):
        yield
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
            yield
        finally:
            server.terminate()


def parse() -> argparse.Namespace:
    """Read the command line."""
    known = [*SCENES, "startup"]
    parser = argparse.ArgumentParser("python -m benchmarks.suite", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(known)} (default: all)")
    parser.add_argument("--scaling", action="store_true", help="irrpy alone, at ten times each scene's size")
    parser.add_argument("--runs", type=int, default=3, help="processes for each figure (default: 3)")
    parser.add_argument("--seconds", type=float, default=0.4, help="of timed frames in a run (default: 0.4)")
    parser.add_argument("--scale", type=float, default=1, help="multiplies each scene's size")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="save the compared pictures there")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"there is no scene {unknown[0]}; choose from {', '.join(known)}")
    if options.runs < 1 or options.scale <= 0:
        parser.error("--runs and --scale must be positive")
    options.names = options.names or (list(SCENES) if options.scaling else known)
    return options


def main() -> int:
    """Print the table and its notes. Return 1 if a run failed, or two engines drew different scenes."""
    options = parse()
    report = Report(options.runs, options.seconds, options.scale, options.pictures)
    with display():
        if scenes := [name for name in options.names if name in SCENES]:
            (scale_up if options.scaling else compare)(scenes, report)
        if "startup" in options.names:
            try:
                print(f"{'startup':12}{start_up(options.runs)}")
            except Failed as error:
                report.note("startup", f"irrpy FAILED: {error}", is_fault=True)
    if report.notes:
        print("", *(f"{', '.join(names)}: {remark}" for remark, names in report.notes.items()), sep="\n")
    return 0 if report.is_sound else 1


if __name__ == "__main__":
    sys.exit(main())
