"""What a device is made from."""

from dataclasses import dataclass, field

from irrpy.core._coerce import SizeLike, as_size
from irrpy.core._dimension import dimension2du
from irrpy.core._event_enums import ELOG_LEVEL
from irrpy.core._events import ReceiverLike
from irrpy.device._enums import E_DEVICE_TYPE
from irrpy.video._enums import E_DRIVER_TYPE

_LARGEST_SIDE = 16384


@dataclass(slots=True, kw_only=True)
class SIrrlichtCreationParameters:
    """The argument of `createDeviceEx`.

    A `DriverType` of None takes the best that works. `AntiAlias` is the number of samples in a pixel.
    `DeviceType` is `EIDT_BEST` for a window where there is a display, `EIDT_HEADLESS` for none, or the
    window system to insist on. With `IgnoreInput`, only posted mouse and key events arrive.

    `Bits`, `ZBufferBits` and `Stencilbuffer` ask for a least quality, and every device has 32 bits of
    colour, 24 of depth and 8 of stencil.
    """

    DeviceType: E_DEVICE_TYPE = E_DEVICE_TYPE.EIDT_BEST
    DriverType: E_DRIVER_TYPE | None = None
    WindowSize: SizeLike = field(default_factory=lambda: dimension2du(800, 600))
    Bits: int = 16
    ZBufferBits: int = 16
    Fullscreen: bool = False
    Stencilbuffer: bool = False
    Vsync: bool = False
    AntiAlias: int = 0
    IgnoreInput: bool = False
    EventReceiver: ReceiverLike | None = None
    LoggingLevel: ELOG_LEVEL = ELOG_LEVEL.ELL_INFORMATION


def as_window_size(value: SizeLike, name: str) -> tuple[int, int]:
    """Return the argument `name` as a size that a window can have."""
    width, height = as_size(value, name)
    if not (0 < width <= _LARGEST_SIDE and 0 < height <= _LARGEST_SIDE):
        raise ValueError(f"{name} must be from 1 to {_LARGEST_SIDE} pixels each way, not {width}x{height}")
    return width, height
