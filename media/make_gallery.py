"""Make the thumbnails in docs/samples, of all samples or some: `python media/make_gallery.py [SAMPLE...]`."""

import runpy
import sys
from pathlib import Path
from unittest import mock

from PIL import Image, ImageOps

import irrpy as irr

ROOT = Path(__file__).resolve().parent.parent
SIZE, STEP, END = (320, 200), 50, 1000  # Pixels, and milliseconds.


def photograph(sample):
    """Return a sample's frame after a second. Its clock is stepped, so speed makes no difference."""
    frames, create_device = [], irr.createDevice

    def create_stopped(*arguments, **options):
        device = create_device(*arguments, **options, headless=True)
        device.getTimer().stop()
        device.getTimer().setTime(0)
        return device

    def after_frame(device):
        timer = device.getTimer()
        timer.setTime(timer.getTime() + STEP)
        if timer.getTime() > END:
            frames.append(device.getVideoDriver().createScreenShot().toArray()[..., :3])
            device.closeDevice()

    with (
        mock.patch("irrpy.createDevice", create_stopped),
        mock.patch("common.stop_if_unseen", after_frame),
        mock.patch("sys.argv", [str(sample)]),
    ):
        runpy.run_path(str(sample), run_name="__main__")
    return Image.fromarray(frames[0])


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT / "samples"))
    folder = ROOT / "docs" / "samples"
    folder.mkdir(exist_ok=True)
    for sample in list(map(Path, sys.argv[1:])) or sorted(ROOT.glob("samples/*_*.py")):
        thumbnail = ImageOps.pad(photograph(sample), SIZE, Image.Resampling.LANCZOS, color=(24, 26, 34))
        thumbnail.save(folder / f"{sample.stem}.jpg", quality=84, optimize=True)
