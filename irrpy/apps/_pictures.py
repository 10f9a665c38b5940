"""Saving what a device has drawn."""

import itertools
import os
import re
import tempfile
from pathlib import Path

from irrpy import video
from irrpy.apps._messages import CommandError, UsageError


def check_screenshot(file: Path, driver: video.E_DRIVER_TYPE | None) -> None:
    """Refuse a `--screenshot` that cannot be taken."""
    if driver == video.EDT_NULL:
        raise UsageError("the null driver draws nothing, so it cannot take a --screenshot")
    check_destination(file)


def check_destination(file: Path) -> None:
    """Refuse a file that plainly cannot be written, before any time goes into its picture."""
    if file.is_dir():
        raise CommandError(f"cannot save '{file}': it is a folder")
    if not file.parent.is_dir():
        raise CommandError(f"cannot save '{file}': there is no folder '{file.parent}'")
    if not os.access(file.parent, os.W_OK):
        raise CommandError(f"cannot save '{file}': the folder '{file.parent}' is read-only")


def save_screen(driver: video.IVideoDriver, file: Path) -> None:
    """Save the last frame in the format of the file's extension."""
    image = driver.createScreenShot()
    try:
        driver.writeImageToFile(image, file)
    except ValueError as unknown_format:
        raise CommandError(str(unknown_format)) from None
    finally:
        image.drop()


def save_screen_anew(driver: video.IVideoDriver, stem: str) -> Path:
    """Save the last frame under an unused name, in the working folder if it can be written. Return where."""
    stem = re.sub(r"[^\w+-]", "_", stem)[:100] or "irrpy"
    try:
        file = _claim(Path.cwd(), stem)
    except OSError:
        file = _claim(Path(tempfile.gettempdir()), stem)
    try:
        save_screen(driver, file)
    except BaseException:
        file.unlink()
        raise
    return file


def _claim(folder: Path, stem: str) -> Path:
    """Make an empty file, so that nobody else takes its name."""
    numbers, file = itertools.count(2), folder / f"{stem}.png"
    while True:
        try:
            file.touch(exist_ok=False)
        except FileExistsError:
            file = folder / f"{stem}-{next(numbers)}.png"
        else:
            return file
