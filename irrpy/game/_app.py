"""`App`."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Hashable
from typing import Any, Protocol, Self, TypeVar

from irrpy.core._checks import as_member
from irrpy.core._errors import IrrError
from irrpy.core._interrupts import resend_lost_interrupts
from irrpy.game._arguments import Hook, as_hook, as_seconds
from irrpy.game._enums import EVENTS, UPDATE, Stage
from irrpy.game._guard import Guard
from irrpy.game._plugins import StatePlugin
from irrpy.game._states import StateStack

Kind = TypeVar("Kind")

_LONGEST_FRAME = 0.1  # Seconds. After a stall, the game goes on from where it was.


class Plugin(Protocol):
    """Whatever can add its systems to an app."""

    def build(self, app: App, /) -> object:
        """Called once, by `addPlugin`."""


class App:
    """A program as a list of systems: functions of no argument. All else, even a window, is a plugin.

    The methods that add or set return the app, so calls can be chained. Leaving a `with` block closes it.
    """

    _is_program = True

    def __init__(self) -> None:
        resend_lost_interrupts()
        self._plugins: list[object] = []
        self._startup: deque[Hook] = deque()
        self._systems: dict[Stage, tuple[Hook, ...]] = dict.fromkeys(Stage, ())
        self._shutdown: list[Hook] = []
        self._runner: Callable[[App], object] = _run_until_quit
        self._clock: Callable[[], float] = time.perf_counter
        self._last_time: float | None = None
        self._seconds = 0.0
        self._is_running, self._is_in_frame = True, False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    # Building

    def addPlugin(self, plugin: Plugin | Callable[[App], object]) -> Self:
        """Call a plugin's `build(app)` now. A plain function of the app serves too."""
        if isinstance(plugin, type):
            raise TypeError(f"plugin must be an instance, not a class: write {plugin.__name__}()")
        build = getattr(plugin, "build", plugin)
        if not callable(build):
            raise TypeError(f"plugin must be a function or have build(app), unlike {type(plugin).__name__}")
        if any(each is plugin for each in self._plugins):
            raise ValueError(f"{plugin!r} has been added already")
        at = len(self._plugins)
        build(self)
        self._plugins.insert(at, plugin)
        return self

    def getPlugin(self, cls: type[Kind]) -> Kind | None:
        """Return the first plugin of a class, or None. This is how plugins find one another."""
        return next(iter(self.getPlugins(cls)), None)

    def getPlugins(self, cls: type[Kind] = object) -> list[Kind]:  # type: ignore[assignment]
        """Return all the plugins, or those of a class, in the order that they were added."""
        return [each for each in self._plugins if isinstance(each, cls)]

    def addState(self, initial: Hashable) -> Self:
        """Add a `StatePlugin`, for a `StateStack` or for a new one with an initial state."""
        return self.addPlugin(StatePlugin(initial))

    def getState(self, cls: type = object) -> StateStack[Any]:
        """Return the first stack that was added, or the first whose states are of a class."""
        for plugin in self.getPlugins(StatePlugin):
            if isinstance(plugin.getState().current(), cls):
                return plugin.getState()
        raise IrrError("the app has no such states: call addState() first")

    def addStartupSystem(self, system: Hook) -> Self:
        """Have a function called once, before the next frame."""
        self._startup.append(as_hook(system, "system"))
        return self

    def addSystem(self, system: Hook, stage: Stage = UPDATE) -> Self:
        """Have a function called in each frame, after those that its stage has already."""
        self._systems[as_member(stage, Stage, "stage")] += (as_hook(system, "system"),)
        return self

    def addShutdownSystem(self, system: Hook) -> Self:
        """Have a function called by `close()`, before those that were added earlier."""
        self._shutdown.append(as_hook(system, "system"))
        return self

    def setRunner(self, runner: Callable[[App], object]) -> Self:
        """Replace what `run()` does. The default is `while app.update(): pass`."""
        if not callable(runner):
            raise TypeError(f"runner must be a function of the app, not {type(runner).__name__}")
        self._runner = runner
        return self

    def setClock(self, clock: Callable[[], float]) -> Self:
        """Measure frames with a function that returns seconds. The default is `time.perf_counter`."""
        as_hook(clock, "clock")
        self._clock, self._last_time = clock, None
        return self

    # Running

    def run(self) -> None:
        """Hand the app to its runner, and `close()` it when that returns or raises."""
        with self:
            self._runner(self)

    def update(self, seconds: float | None = None) -> bool:
        """Run the waiting start-up systems and one frame. Return False, and do nothing, after `quit()`.

        `seconds` is the frame's length, in place of what the clock says. An exception ends the frame.
        """
        seconds = None if seconds is None else as_seconds(seconds)
        if self._is_in_frame:
            raise IrrError("update() was called from one of the app's own systems")
        self._is_in_frame = True
        try:
            while self._startup and self._is_running:
                self._startup.popleft()()
            if self._is_running:
                self._run_frame(seconds)
        finally:
            self._is_in_frame = False
        return self._is_running

    def getFrameSeconds(self) -> float:
        """Return the length of this frame: at most 0.1, unless `update` was told. It is set after EVENTS."""
        return self._seconds

    def quit(self) -> None:
        """Make this frame the last. It is finished, unless it is still in its EVENTS stage."""
        self._is_running = False

    def isRunning(self) -> bool:
        """Return False after `quit()`."""
        return self._is_running

    def close(self) -> None:
        """Quit at once, and run the shut-down systems, all of them even if some raise. Safe to repeat."""
        self.quit()
        self._systems = dict.fromkeys(Stage, ())
        guard = Guard()
        with guard:
            while self._shutdown:
                guard.call(self._shutdown.pop())

    def _run_frame(self, seconds: float | None) -> None:
        systems = self._systems
        for stage, hooks in tuple(systems.items()):
            for hook in hooks:
                hook()
                if self._systems is not systems:  # Closed: what the others need is gone.
                    return
            if stage is EVENTS:
                if not self._is_running:
                    return
                self._measure(seconds)  # Not sooner, since a device's timer advances in this stage.

    def _measure(self, seconds: float | None) -> None:
        now, before = self._clock(), self._last_time
        measured = 0.0 if before is None else min(max(now - before, 0.0), _LONGEST_FRAME)
        self._last_time, self._seconds = now, measured if seconds is None else seconds


def _run_until_quit(app: App) -> None:
    while app.update():
        pass
