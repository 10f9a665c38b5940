"""The stock plugins. They use only public methods, so they serve as patterns for a program's own."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any

from irrpy.core._checks import as_bool
from irrpy.core._errors import IrrError
from irrpy.core._events import ReceiverLike, SEvent
from irrpy.device._create import createDevice
from irrpy.device._device import IrrlichtDevice
from irrpy.game._enums import CLEAR, DRAW, EVENTS, PRESENT, SIMULATE
from irrpy.game._input import Input
from irrpy.game._scene import Scene
from irrpy.game._states import StateStack
from irrpy.video._color import ColorLike, SColor, as_argb

if TYPE_CHECKING:
    from irrpy.game._app import App

Handler = Callable[[SEvent], bool | None]


class _Relay:
    """Offers an event to the device's former receiver, then to the handlers in the order added."""

    def __init__(self) -> None:
        self.former: ReceiverLike | None = None
        self.handlers: tuple[Handler, ...] = ()

    def OnEvent(self, event: SEvent) -> bool:
        if self.former is not None and self.former.OnEvent(event):
            return True
        return any(handler(event) for handler in self.handlers)


class WindowPlugin:
    """Runs a device: its events, its timer, the clearing and showing of frames, and its GUI.

    The app quits when the window is closed. With no `device` the plugin makes one, and drops it at the end.
    """

    _is_program = True

    def __init__(self, device: IrrlichtDevice | None = None, background: ColorLike = 0xFF000000) -> None:
        self._background = SColor(as_argb(background, "background"))
        self._owns_device = device is None
        self._device = createDevice(vsync=True) if device is None else device
        self._input = Input(self._device)
        self._relay = _Relay()

    def build(self, app: App) -> None:
        """Add the systems, and stand in for the device's receiver, which still gets events first."""
        if (receiver := self._device.getEventReceiver()) is self._relay:
            raise ValueError("this WindowPlugin runs another app: close() that one first")
        self._app, self._relay.former = app, receiver
        timer = self._device.getTimer()
        self._device.setEventReceiver(self._relay)
        app.setClock(lambda: timer.getTime() / 1000)
        app.addSystem(self._take_events, EVENTS).addSystem(self._clear, CLEAR)
        app.addSystem(self._present, PRESENT).addShutdownSystem(self._shut_down)

    def getDevice(self) -> IrrlichtDevice:
        """Return the device."""
        return self._device

    def getInput(self) -> Input:
        """Return the keyboard and the mouse, which the plugin updates in each frame."""
        return self._input

    def onEvent(self, handler: Handler) -> Handler:
        """Give events to a function, which may return True to absorb one. It serves as a decorator too."""
        if not callable(handler):
            raise TypeError(f"handler must be a function of an event, not {type(handler).__name__}")
        self._relay.handlers += (handler,)
        return handler

    def _is_alive(self) -> bool:
        return self._device.getReferenceCount() > 0

    def _take_events(self) -> None:
        if not (self._is_alive() and self._device.run()):
            self._app.quit()
        self._input.update()

    def _clear(self) -> None:
        if self._is_alive():
            self._device.getVideoDriver().beginScene(True, True, self._background)

    def _present(self) -> None:
        if self._is_alive():
            self._device.getGUIEnvironment().drawAll()
            self._device.getVideoDriver().endScene()

    def _shut_down(self) -> None:
        if self._is_alive() and self._owns_device:
            self._device.drop()
        elif self._is_alive() and self._device.getEventReceiver() is self._relay:
            self._device.setEventReceiver(self._relay.former)


class ScenePlugin:
    """Runs a `Scene`, and so its scripts and physics. It draws it if the app has a window.

    With no `scene` it makes one of the window's scene manager. With `autoPlay`, play begins in the first
    frame, when the start-up systems have filled the scene. The scene is closed at the end.
    """

    def __init__(self, scene: Scene | None = None, autoPlay: bool = True) -> None:
        if scene is not None and not isinstance(scene, Scene):
            raise TypeError(f"scene must be a game.Scene or None, not {type(scene).__name__}")
        self._scene, self._must_begin = scene, as_bool(autoPlay, "autoPlay")

    def build(self, app: App) -> None:
        """Add the systems."""
        self._app = app
        if self._scene is None and (window := app.getPlugin(WindowPlugin)) is not None:
            self._scene = Scene(window.getDevice().getSceneManager())
        app.addShutdownSystem(self.getScene().close)
        app.addSystem(self._simulate, SIMULATE).addSystem(self._draw, DRAW)

    def getScene(self) -> Scene:
        """Return the scene."""
        if self._scene is None:
            raise IrrError("this ScenePlugin has no scene: give it one, or add it after a WindowPlugin")
        return self._scene

    def _simulate(self) -> None:
        scene, begins, self._must_begin = self.getScene(), self._must_begin, False
        if begins and not (scene.isPlaying() or scene.isClosed()):
            scene.begin()
        scene.update(self._app.getFrameSeconds())

    def _draw(self) -> None:
        if self._app.getPlugin(WindowPlugin) is not None and not self.getScene().isClosed():
            self.getScene().drawAll()


class StatePlugin:
    """Updates a `StateStack` in each frame: the one that it is given, or a new one with an initial state."""

    def __init__(self, initial: Hashable) -> None:
        self._stack: StateStack[Any] = initial if isinstance(initial, StateStack) else StateStack(initial)

    def build(self, app: App) -> None:
        """Add the stack's `update` as a system, after those that are there."""
        app.addSystem(self._stack.update)

    def getState(self) -> StateStack[Any]:
        """Return the stack."""
        return self._stack
