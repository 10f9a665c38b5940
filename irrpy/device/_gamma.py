"""The gamma ramp of the primary monitor. It outlives a process, so what the desktop had is put back."""

import atexit
import os
from typing import Any

import glfw
import numpy as np

from irrpy.device._gamma_ramp import NEUTRAL, SGammaRamp

_process = os.getpid()
_desktops: Any = None  # The desktop's own ramp, while another is set.
_setting = NEUTRAL


def current() -> SGammaRamp | None:
    """Return what was last set, or None if the monitor has no ramp."""
    return _setting if _ramp() else None


def apply(setting: SGammaRamp) -> bool:
    """Return whether the monitor has a ramp. The neutral setting is the desktop's own."""
    global _desktops, _setting
    if (ramp := _ramp()) is None:
        return False
    desktops = _desktops or ramp
    levels = np.linspace(0, 1, len(ramp[0])) / (1 - setting.contrast / 2)
    with np.errstate(over="ignore"):
        curves = [
            (levels ** (1 / gamma) + setting.brightness / 4).clip(0, 1).tolist() for gamma in setting[:3]
        ]
    glfw.set_gamma_ramp(glfw.get_primary_monitor(), desktops if setting == NEUTRAL else curves)
    _desktops, _setting = None if setting == NEUTRAL else desktops, setting
    return True


@atexit.register
def restore() -> None:
    """Put the desktop's ramp back."""
    if _desktops is not None and os.getpid() == _process:
        apply(NEUTRAL)
        _ramp()  # On X11 a question sends the requests before it.


def _ramp() -> Any:
    try:
        return glfw.get_gamma_ramp(monitor) if (monitor := glfw.get_primary_monitor()) else None
    except ValueError:  # A null pointer, as on Wayland.
        return None
