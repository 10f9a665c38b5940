"""The device, which holds the engine's parts together and runs the event loop."""

from __future__ import annotations

import time
from contextlib import ExitStack
from typing import TYPE_CHECKING, Self

from irrpy._version import VERSION
from irrpy.core._checks import as_finite, as_member
from irrpy.core._event_enums import EEVENT_TYPE, ELOG_LEVEL, EWINDOW_EVENT
from irrpy.core._events import ReceiverLike, SEvent, as_receiver, as_sound_event
from irrpy.core._reference import IReferenceCounted, Uncopyable, live
from irrpy.core._threads import this_thread
from irrpy.device._enums import E_DEVICE_TYPE
from irrpy.device._joystick_info import SJoystickInfo
from irrpy.device._logger import ILogger
from irrpy.device._os_operator import IOSOperator
from irrpy.device._randomizer import IRandomizer
from irrpy.device._surface import POINTER_JUMPED, Surface
from irrpy.device._timer import ITimer
from irrpy.device._window_controls import WindowControls
from irrpy.formats._stock import add_stock_formats
from irrpy.formats.models._writers import add_mesh_writers
from irrpy.gui._cursor import ICursorControl
from irrpy.gui._environment import IGUIEnvironment
from irrpy.gui._routing import EventRouter
from irrpy.io._file_system import IFileSystem
from irrpy.quake3._loader import BSPLoader
from irrpy.quake3._md3_loader import MD3Loader
from irrpy.scene._manager import ISceneManager
from irrpy.scene.geometry._manipulator import IMeshManipulator
from irrpy.video._driver import IVideoDriver
from irrpy.video._enums import E_DRIVER_TYPE
from irrpy.video._image_enums import ECOLOR_FORMAT
from irrpy.video._video_modes import IVideoModeList

if TYPE_CHECKING:
    from irrpy.video.backends._protocol import Backend

_YIELD_SECONDS = 0.001  # long enough that a loop which only yields leaves the processor idle
_SIGNS_OF_A_USER = frozenset(
    {EEVENT_TYPE.EET_KEY_INPUT_EVENT, EEVENT_TYPE.EET_MOUSE_INPUT_EVENT, EEVENT_TYPE.EET_WINDOW_EVENT}
)


class IrrlichtDevice(WindowControls, Uncopyable, IReferenceCounted):
    """A window or an off-screen picture, with the driver, scene manager and GUI that draw in it.

    `createDevice` makes one. Leaving a `with` block drops it.
    """

    _is_program = True  # An object that holds one is not copied with a scene.

    def __init__(
        self, surface: Surface, backend: Backend, receiver: ReceiverLike | None, log_level: ELOG_LEVEL
    ) -> None:
        self._surface = surface
        self._logger = ILogger(log_level)
        self._timer = ITimer()
        self._files = IFileSystem()
        self._driver = IVideoDriver(backend, self._files, surface.size)
        self._owner = self._driver._renderer.owner
        self._cursor = ICursorControl(surface)
        self._system = IOSOperator(surface)
        self._gui = IGUIEnvironment(self._driver, self._files, self._timer, self._cursor, self._system)
        self._scene = ISceneManager(self._driver, self._files, self._timer, self._gui)
        self._driver._mesh_manipulator = IMeshManipulator()
        add_stock_formats(self._scene)
        add_mesh_writers()
        for loader in (BSPLoader(self._driver, self._files), MD3Loader(self._driver, self._files)):
            self._scene.addExternalMeshLoader(loader)
            loader.drop()
        self._router = EventRouter(self._gui, self._scene)
        self._randomizer = IRandomizer()
        self._video_modes: IVideoModeList | None = None
        self._running = True
        self._last_input = time.monotonic()
        self.setEventReceiver(receiver)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._references:
            self.drop()

    def run(self) -> bool:
        """Advance the timer and deliver the waiting events. Return False once the device has been closed.

        An exception from a receiver comes out of this call, and the events behind it wait for the next.
        """
        if not self._running:
            return False
        if self._owner.token is not this_thread.token:
            self._check_thread()
        self._timer.tick()
        self._surface.poll()
        if self._surface.is_gone:  # Unlike a request to close, this cannot be refused.
            self._running = False
        else:
            self._follow_camera()
        if self._surface.events:
            self._deliver_events()
        if self._logger._waiting:
            self._logger._offer_waiting()
        return self._running

    def closeDevice(self) -> None:
        """Make `run()` return False from now on. The window stays until the last `drop()`. Any thread may."""
        self._running = False

    def yield_(self) -> None:
        """Let other programs run for a moment."""
        time.sleep(_YIELD_SECONDS)

    def sleep(self, timeMs: float, pauseTimer: bool = False) -> None:
        """Wait for some milliseconds. With `pauseTimer`, no virtual time passes meanwhile."""
        seconds = as_finite(timeMs, "timeMs") / 1000
        if pauseTimer:
            self._timer.stop()
        try:
            time.sleep(max(seconds, 0))
        finally:
            if pauseTimer:
                self._timer.start()

    # The parts

    def getVideoDriver(self) -> IVideoDriver:
        """Return the video driver."""
        return self._driver

    def getSceneManager(self) -> ISceneManager:
        """Return the scene manager."""
        return self._scene

    def getGUIEnvironment(self) -> IGUIEnvironment:
        """Return the GUI."""
        return self._gui

    def getFileSystem(self) -> IFileSystem:
        """Return the file system."""
        return self._files

    def getCursorControl(self) -> ICursorControl:
        """Return the mouse pointer."""
        return self._cursor

    def getTimer(self) -> ITimer:
        """Return the clock that animation follows."""
        return self._timer

    def getLogger(self) -> ILogger:
        """Return the log."""
        return self._logger

    def getOSOperator(self) -> IOSOperator:
        """Return the clipboard and facts about the machine."""
        return self._system

    def getVideoModeList(self) -> IVideoModeList:
        """Return the primary monitor's modes."""
        if self._video_modes is None:
            self._video_modes = self._surface.video_modes()
        return self._video_modes

    def getRandomizer(self) -> IRandomizer:
        """Return the device's source of random numbers."""
        return self._randomizer

    def setRandomizer(self, r: IRandomizer) -> None:
        """Grab `r` as the device's source of random numbers."""
        live(r, IRandomizer, "r").grab()
        self._randomizer.drop()
        self._randomizer = r

    def createDefaultRandomizer(self) -> IRandomizer:
        """Return a new source of random numbers."""
        return IRandomizer()

    def getType(self) -> E_DEVICE_TYPE:
        """Return the window system, or `EIDT_HEADLESS` if there is no window."""
        return self._surface.kind

    def getVersion(self) -> str:
        """Return irrpy's version."""
        return VERSION

    def getColorFormat(self) -> ECOLOR_FORMAT:
        """Return the format of the picture."""
        return ECOLOR_FORMAT.ECF_A8R8G8B8

    @staticmethod
    def isDriverSupported(driver: E_DRIVER_TYPE) -> bool:
        """Return whether irrpy has this driver. Only `createDevice` finds out if the machine can run it."""
        kind = as_member(driver, E_DRIVER_TYPE, "driver")
        return kind not in (E_DRIVER_TYPE.EDT_DIRECT3D8, E_DRIVER_TYPE.EDT_DIRECT3D9)

    # Events

    def setEventReceiver(self, receiver: ReceiverLike | None) -> None:
        """Set the object whose `OnEvent` gets what the GUI does not absorb."""
        self._router.receiver = self._logger._receiver = as_receiver(receiver, "receiver")

    def getEventReceiver(self) -> ReceiverLike | None:
        """Return the event receiver."""
        return self._router.receiver

    def postEventFromUser(self, event: SEvent) -> bool:
        """Deliver an event now, to the GUI, the receiver and the camera. Return whether it was absorbed."""
        self._owner.check()
        return self._post(as_sound_event(event, "event"))

    def setInputReceivingSceneManager(self, sceneManager: ISceneManager | None) -> None:
        """Give input to the active camera of another scene manager, which is grabbed. None undoes it."""
        chosen = self._scene if sceneManager is None else live(sceneManager, ISceneManager, "sceneManager")
        previous, self._router.smgr = self._router.smgr, chosen
        if chosen is not self._scene:
            chosen.grab()
        if previous is not self._scene:
            previous.drop()

    def activateJoysticks(self, joystickInfo: list[SJoystickInfo]) -> bool:
        """Have each `run()` send an event for each joystick. Return False off screen, where there are none.

        The list is filled with those that are plugged in, and `run()` keeps it so.
        """
        if not isinstance(joystickInfo, list):
            raise TypeError(f"joystickInfo must be a list to fill, not {type(joystickInfo).__name__}")
        return self._surface.activate_joysticks(joystickInfo)

    def getIdleTime(self) -> float:
        """Return the real milliseconds since the last key, mouse or window event, whoever absorbed it."""
        return 1000 * (time.monotonic() - self._last_input)

    def clearSystemMessages(self) -> None:
        """Discard waiting input, such as clicks during a long load. A delivered press keeps its release."""
        self._surface.discard_input()

    def _check_thread(self) -> None:
        self._owner.check()
        self._surface.check_thread()

    def _deliver_events(self) -> None:
        events = self._surface.events
        # What the handlers add waits for the next run(), so one that moves the pointer cannot loop for ever.
        for _ in range(len(events)):
            if not events:
                break
            event = events.popleft()
            if event is POINTER_JUMPED:
                self._router.forget_pointer()
                continue
            if _is_window_event(event, EWINDOW_EVENT.EWE_RESIZED):
                self._driver.OnResize((event.WindowEvent.Width, event.WindowEvent.Height))
            self._post(event)
            if self._references:
                self._follow_camera()

    def _post(self, event: SEvent) -> bool:
        if event.EventType == EEVENT_TYPE.EET_MOUSE_INPUT_EVENT:
            self._cursor._position = int(event.MouseInput.X), int(event.MouseInput.Y)
        if event.EventType in _SIGNS_OF_A_USER:
            self._last_input = time.monotonic()
        absorbed = self._router.post(event)
        if not absorbed and _is_window_event(event, EWINDOW_EVENT.EWE_CLOSE_REQUESTED):
            self._running = False
        return absorbed

    def _follow_camera(self) -> None:
        """Hold the pointer for exactly as long as the active camera does mouse look."""
        router = self._router
        wanted = router.wants_pointer() if router.games else router.smgr._wants_pointer()
        wanted = wanted and self._gui._input.overlays.modal() is None  # A dialog needs the pointer.
        if wanted != router.pointer_captured:
            router.pointer_captured = wanted
            self._surface.capture_pointer(wanted)

    def drop(self) -> bool:
        """Give up one reference. Return whether it was the last, which only the device's thread may drop."""
        if self._references == 1:
            self._check_thread()
        return super().drop()

    def _free(self) -> None:
        self._running = False
        with ExitStack() as steps:  # Each is taken, from the last, though a script may raise.
            for step in (self._drop_parts, *self._router.closers):
                steps.callback(step)

    def _drop_parts(self) -> None:
        self.setEventReceiver(None)
        self.setInputReceivingSceneManager(None)
        helpers = self._cursor, self._system, self._randomizer, self._video_modes, self._timer, self._logger
        for part in (self._gui, self._scene, self._driver, self._files, *helpers):
            if part is not None and part._references:
                part.drop()
        self._surface.withdraw()


def _is_window_event(event: SEvent, kind: EWINDOW_EVENT) -> bool:
    return event.EventType == EEVENT_TYPE.EET_WINDOW_EVENT and event.WindowEvent.Event == kind
