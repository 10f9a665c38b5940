"""Making a device: choosing its driver, and a window or a picture off screen."""

import logging

from irrpy.core._checks import as_bool, as_member
from irrpy.core._coerce import SizeLike, as_int
from irrpy.core._errors import DeviceError
from irrpy.core._event_enums import ELOG_LEVEL
from irrpy.core._events import ReceiverLike, as_receiver
from irrpy.device._context import Context
from irrpy.device._device import IrrlichtDevice
from irrpy.device._display import connect_to_display
from irrpy.device._egl import create_offscreen_context
from irrpy.device._enums import E_DEVICE_TYPE
from irrpy.device._parameters import SIrrlichtCreationParameters, as_window_size
from irrpy.device._surface import Surface
from irrpy.video._enums import E_DRIVER_TYPE

_log = logging.getLogger("irrpy")


def createDevice(
    deviceType: E_DRIVER_TYPE | None = None,
    windowSize: SizeLike = (640, 480),
    bits: int = 16,
    fullscreen: bool = False,
    stencilbuffer: bool = False,
    vsync: bool = False,
    receiver: ReceiverLike | None = None,
    *,
    antiAlias: int = 0,
    headless: bool | None = None,
) -> IrrlichtDevice:
    """Make a device, or raise `DeviceError`. The caller has its one reference.

    `deviceType` is the video driver; None takes the best that works. `windowSize` is in framebuffer pixels,
    and `antiAlias` is the number of samples in each. `headless` is True to draw off screen, False to insist
    on a window, and None for a window where there is a display. `video.EDT_NULL` never opens one.
    Whatever `bits` and `stencilbuffer` say, there are 32 bits of colour and a stencil buffer.
    """
    parameters = SIrrlichtCreationParameters(
        DriverType=deviceType,
        WindowSize=as_window_size(windowSize, "windowSize"),
        Bits=as_int(bits, "bits"),
        Fullscreen=as_bool(fullscreen, "fullscreen"),
        Stencilbuffer=as_bool(stencilbuffer, "stencilbuffer"),
        Vsync=as_bool(vsync, "vsync"),
        AntiAlias=_as_samples(antiAlias, "antiAlias"),
        EventReceiver=as_receiver(receiver, "receiver"),
    )
    return _create(parameters, None if headless is None else as_bool(headless, "headless"))


def createDeviceEx(parameters: SIrrlichtCreationParameters) -> IrrlichtDevice:
    """Make a device as `createDevice` does, from a fuller set of parameters."""
    if not isinstance(parameters, SIrrlichtCreationParameters):
        raise TypeError(f"parameters must be an SIrrlichtCreationParameters, not {type(parameters).__name__}")
    kind = as_member(parameters.DeviceType, E_DEVICE_TYPE, "DeviceType")
    if kind == E_DEVICE_TYPE.EIDT_BEST:
        return _create(parameters, None)
    device = _create(parameters, kind == E_DEVICE_TYPE.EIDT_HEADLESS)
    found = device.getType()
    if found != kind:
        device.drop()
        raise DeviceError(f"this device can be {found.name}, but not {kind.name}. Use EIDT_BEST.")
    return device


def _create(parameters: SIrrlichtCreationParameters, headless: bool | None) -> IrrlichtDevice:
    driver_type = _choose_driver(parameters.DriverType)
    size = as_window_size(parameters.WindowSize, "WindowSize")
    samples = _as_samples(parameters.AntiAlias, "AntiAlias")
    receiver = as_receiver(parameters.EventReceiver, "EventReceiver")
    level = as_member(parameters.LoggingLevel, ELOG_LEVEL, "LoggingLevel")
    if driver_type == E_DRIVER_TYPE.EDT_NULL:
        from irrpy.video.backends.null._backend import NullBackend

        return IrrlichtDevice(Surface(size), NullBackend(), receiver, level)

    if driver_type != E_DRIVER_TYPE.EDT_OPENGL:
        from irrpy.video.backends.software._backend import SoftwareBackend

        return IrrlichtDevice(Surface(size), SoftwareBackend(driver_type, None), receiver, level)

    from irrpy.video.backends.opengl._backend import OpenGLBackend

    surface, context = _open_surface(parameters, size, headless)
    try:
        return IrrlichtDevice(surface, OpenGLBackend(context, samples), receiver, level)
    except BaseException:
        context.close()
        raise


def _choose_driver(wanted: E_DRIVER_TYPE | None) -> E_DRIVER_TYPE:
    if wanted is None:
        return E_DRIVER_TYPE.EDT_OPENGL
    driver_type = as_member(wanted, E_DRIVER_TYPE, "the driver type")
    if not IrrlichtDevice.isDriverSupported(driver_type):
        raise DeviceError(
            f"irrpy has no driver for {driver_type.name}. "
            "Use video.EDT_OPENGL, or None for the best that works, or video.EDT_NULL to draw nothing."
        )
    return driver_type


def _open_surface(
    parameters: SIrrlichtCreationParameters, size: tuple[int, int], headless: bool | None
) -> tuple[Surface, Context]:
    if not headless:
        obstacle = connect_to_display()
        if obstacle is None:
            from irrpy.device._window import Window

            window = Window(size, parameters.Fullscreen, parameters.Vsync, not parameters.IgnoreInput)
            return window, window.context
        if headless is not None:
            raise DeviceError(
                f"no window can be opened: {obstacle}. Run on a desktop or under a virtual one (Debian, "
                "Ubuntu: apt install xvfb, then xvfb-run), or pass headless=True to draw off screen."
            )
        _log.info("Drawing off screen: %s.", obstacle)
    return Surface(size), create_offscreen_context()


def _as_samples(value: int, name: str) -> int:
    samples = as_int(value, name)
    if samples < 0:
        raise ValueError(f"{name} is a number of samples, so it cannot be {samples}")
    return samples
