"""`SGammaRamp`."""

from typing import NamedTuple


class SGammaRamp(NamedTuple):
    """What `IrrlichtDevice.getGammaRamp` returns, in the order that `setGammaRamp` takes it."""

    red: float
    green: float
    blue: float
    brightness: float
    contrast: float


NEUTRAL = SGammaRamp(1.0, 1.0, 1.0, 0.0, 0.0)
