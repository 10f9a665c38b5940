"""Making a device: choosing its driver, and a window or a picture off screen."""

import logging
from typing import TYPE_CHECKING, NamedTuple

from irrpy.core._checks import as_bool, as_member
from irrpy.core._coerce import SizeLike, as_int
from irrpy.core._errors import DeviceError
from irrpy.core._event_enums import ELOG_LEVEL
from irrpy.core._events import ReceiverLike, as_receiver
from irrpy.core._interrupts import HeldInterrupts, resend_lost_interrupts
from irrpy.device._device import IrrlichtDevice
from irrpy.device._display import connect_to_display
from irrpy.device._egl import create_offscreen_context
from irrpy.device._enums import E_DEVICE_TYPE
from irrpy.device._parameters import SIrrlichtCreationParameters, as_window_size
from irrpy.device._surface import Surface
from irrpy.video._enums import E_DRIVER_TYPE

if TYPE_CHECKING:
    from irrpy.video.backends._protocol import Backend

_log = logging.getLogger("irrpy")


class _Request(NamedTuple):
    size: tuple[int, int]
    fullscreen: bool
    vsync: bool
    take_input: bool
    samples: int
    headless: bool | None


class _Opened(NamedTuple):
    surface: Surface
    backend: "Backend"
    why_off_screen: str | None = None  # If a window was wanted.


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

    `deviceType` is the video driver; None takes OpenGL where it works, and otherwise `video.EDT_SOFTWARE`.
    `windowSize` is in framebuffer pixels, and `antiAlias` is the number of samples in each, under OpenGL.
    `headless` is True to draw off screen, False to insist on a window, and None for a window where there is
    a display. `video.EDT_NULL` never opens one.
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
    kind = None if parameters.DriverType is None else _as_driver(parameters.DriverType)
    size = as_window_size(parameters.WindowSize, "WindowSize")
    samples = _as_samples(parameters.AntiAlias, "AntiAlias")
    receiver = as_receiver(parameters.EventReceiver, "EventReceiver")
    level = as_member(parameters.LoggingLevel, ELOG_LEVEL, "LoggingLevel")
    take_input = not as_bool(parameters.IgnoreInput, "IgnoreInput")
    fullscreen, vsync = as_bool(parameters.Fullscreen, "Fullscreen"), as_bool(parameters.Vsync, "Vsync")
    request = _Request(size, fullscreen, vsync, take_input, samples, headless)
    resend_lost_interrupts()
    with HeldInterrupts():  # Libraries are loaded here, and a window has no owner until the end.
        surface, backend, why_off_screen = _open(kind, request)
        if why_off_screen:
            _log.info("Drawing off screen: %s.", why_off_screen)
        try:
            return IrrlichtDevice(surface, backend, receiver, level)
        except BaseException:
            backend.close()
            raise


def _as_driver(wanted: E_DRIVER_TYPE) -> E_DRIVER_TYPE:
    kind = as_member(wanted, E_DRIVER_TYPE, "the driver type")
    if not IrrlichtDevice.isDriverSupported(kind):
        raise DeviceError(
            f"irrpy has no driver for {kind.name}. Use video.EDT_OPENGL or video.EDT_SOFTWARE, "
            "or None for the best that works, or video.EDT_NULL to draw nothing."
        )
    return kind


def _open(kind: E_DRIVER_TYPE | None, request: _Request) -> _Opened:
    if kind == E_DRIVER_TYPE.EDT_NULL:
        from irrpy.video.backends.null._backend import NullBackend

        return _Opened(Surface(request.size), NullBackend())
    if kind not in (None, E_DRIVER_TYPE.EDT_OPENGL):
        return _open_software(kind, request)
    try:
        return _open_opengl(request)
    except DeviceError as error:
        if kind is None:
            return _fall_back(str(error), request)
        if request.headless is False and connect_to_display():  # The fault is not OpenGL's.
            raise
        raise DeviceError(
            f"{error} Or use the software driver, EDT_SOFTWARE, which needs no OpenGL."
        ) from None


def _fall_back(cause: str, request: _Request) -> _Opened:
    """Open the software driver, and tell the whole story in one line."""
    surface, backend, why_off_screen = _open_software(E_DRIVER_TYPE.EDT_SOFTWARE, request)
    place = f" It draws off screen: {why_off_screen}." if why_off_screen else ""
    _log.warning("Using the software driver: %s%s", cause, place)
    return _Opened(surface, backend)


def _open_opengl(request: _Request) -> _Opened:
    from irrpy.video.backends.opengl._backend import OpenGLBackend

    obstacle = None if request.headless else connect_to_display()
    if request.headless or obstacle:
        surface, context = _off_screen(request, obstacle), create_offscreen_context()
    else:
        from irrpy.device._gl_window import GLWindow

        surface = GLWindow(request.size, request.fullscreen, request.vsync, request.take_input)
        context = surface.context
    try:
        return _Opened(surface, OpenGLBackend(context, request.samples), obstacle)
    except BaseException:
        context.close()
        raise


def _open_software(kind: E_DRIVER_TYPE, request: _Request) -> _Opened:
    from irrpy.video.backends.software._backend import SoftwareBackend

    obstacle = None if request.headless else connect_to_display(needs_x11=True)
    if not request.headless and not obstacle:
        from irrpy.device._software_window import SoftwareWindow

        try:
            window = SoftwareWindow(request.size, request.fullscreen, request.vsync, request.take_input)
        except DeviceError as error:
            obstacle = str(error)
        else:
            try:
                return _Opened(window, SoftwareBackend(kind, window.presenter))
            except BaseException:
                window.presenter.close()
                raise
    return _Opened(_off_screen(request, obstacle), SoftwareBackend(kind, None), obstacle)


def _off_screen(request: _Request, obstacle: str | None) -> Surface:
    if request.headless is False:
        raise DeviceError(
            f"no window can be opened: {obstacle}. Run on a desktop or under a virtual one (Debian, "
            "Ubuntu: apt install xvfb, then xvfb-run), or pass headless=True to draw off screen."
        )
    return Surface(request.size)


def _as_samples(value: int, name: str) -> int:
    samples = as_int(value, name)
    if samples < 0:
        raise ValueError(f"{name} is a number of samples, so it cannot be {samples}")
    return samples
