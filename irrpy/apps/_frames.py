"""The turns of a program's loop."""

from collections.abc import Iterator

import irrpy as irr

_MINIMIZED_PAUSE_MS = 50


def shown_frames(device: irr.IrrlichtDevice) -> Iterator[None]:
    """Run a device until it closes, and yield for each frame to draw. While minimized, its time stands."""
    while device.run():
        if device.isWindowMinimized():
            device.sleep(_MINIMIZED_PAUSE_MS, pauseTimer=True)
        else:
            yield
