"""What the samples share."""

import sys
from pathlib import Path

import irrpy as irr

MEDIA = Path(__file__).resolve().parent.parent / "media"


def stop_if_unseen(device: irr.IrrlichtDevice) -> None:
    """Where there is no display, there is no window to close: save the frame, and end the loop."""
    if device.getType() == irr.EIDT_HEADLESS:
        driver, picture = device.getVideoDriver(), Path(sys.argv[0]).stem + ".png"
        driver.writeImageToFile(driver.createScreenShot(), picture)
        print(f"There is no display, so the picture is in {picture}")
        device.closeDevice()
