"""The system that calls the hooks of the scripts in play."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from irrpy.core._events import SEvent
from irrpy.game._arguments import suspends
from irrpy.game._guard import Guard
from irrpy.game._script import Script
from irrpy.scene._component import Component

if TYPE_CHECKING:
    from irrpy.gui._routing import EventRouter
    from irrpy.physics import Contact2D
    from irrpy.scene._node import ISceneNode

Timed = dict[int, Callable[[float], None]]

_HOOKS = {name.lower(): name for name in vars(Script) if name.startswith("On")}


class Listener:
    """Stands for a script on the road of events, which may still hold it after the script's end."""

    def __init__(self, script: Script, guard: Guard) -> None:
        self.script: Script | None = script
        self._guard = guard

    def OnEvent(self, event: SEvent) -> bool:
        with self._guard:
            return self.script is not None and bool(self._guard.call(self.script.OnEvent, event))


class Scripts:
    """Every table is keyed by the script's `id`, in the order of waking. A script itself holds no state."""

    def __init__(self, guard: Guard, router: EventRouter) -> None:
        self._guard, self._router = guard, router
        self._asleep: dict[int, Script] = {}
        self._arrivals: list[Script] | None = None
        self._awake: dict[int, Script] = {}
        self._ending = False
        self._classes: set[type[Script]] = set()  # Those that have been checked.
        self.updates: Timed = {}
        self.fixed_updates: Timed = {}
        self.listeners: dict[int, Listener] = {}

    @contextmanager
    def arriving(self) -> Iterator[None]:
        """Let the scripts that join meanwhile wake at the end, when all that came with them is there."""
        arrivals: list[Script] = []
        outer, self._arrivals = self._arrivals, arrivals
        with self._guard:
            try:
                yield
            finally:
                self._arrivals = outer
                for script in arrivals:
                    self._wake(script)

    def joined(self, component: Component) -> None:
        if isinstance(component, Script):
            self._asleep[id(component)] = component
            if self._arrivals is not None:
                self._arrivals.append(component)
            else:
                with self._guard:
                    self._wake(component)

    def left(self, component: Component) -> None:
        key = id(component)
        self._asleep.pop(key, None)
        if (script := self._awake.pop(key, None)) is None:
            return
        self.updates.pop(key, None)
        self.fixed_updates.pop(key, None)
        with self._guard:
            if (listener := self.listeners.pop(key, None)) is not None:
                listener.script = None
                for release in self._router.withdraw(listener):
                    self._guard.call(script.OnEvent, release)
            self._guard.call(script.OnDestroy)

    def reparented(self, component: Component) -> None:
        """A script keeps its place in the order."""

    def run(self, hooks: Timed, seconds: float) -> None:
        """Call the hooks that are in a table now, but for those whose script goes before its turn."""
        for key, hook in hooks.copy().items():
            if hooks.get(key) is hook:
                try:  # As `Guard.call`, which would double the cost of an empty hook.
                    hook(seconds)
                except Exception as error:
                    self._guard.keep(error)

    def on(self, *nodes: ISceneNode | None) -> list[Script]:
        """Return the scripts of some nodes, each once."""
        found = (id(each) for node in nodes if node is not None for each in node._components)
        return [self._awake[key] for key in dict.fromkeys(found) if key in self._awake]

    def touch(self, scripts: list[Script], contact: Contact2D, began: bool) -> None:
        for script in scripts:
            if id(script) in self._awake:
                self._guard.call(script.OnContactBegin if began else script.OnContactEnd, contact)

    def end(self) -> None:
        """Destroy every script, and wake no more."""
        self._ending = True
        for script in tuple(self._awake.values()):
            self.left(script)

    def _wake(self, script: Script) -> None:
        key = id(script)
        if self._asleep.pop(key, None) is None or self._ending:
            return
        self._awake[key] = script
        if type(script) not in self._classes:
            self._classes.add(type(script))
            _warn_of_misspelled_hooks(script)
            _warn_of_suspending_hooks(script)
        if overrides(script, "OnUpdate"):
            self.updates[key] = script.OnUpdate
        if overrides(script, "OnFixedUpdate"):
            self.fixed_updates[key] = script.OnFixedUpdate
        if overrides(script, "OnEvent"):
            self.listeners[key] = Listener(script, self._guard)
        self._guard.call(script.OnAwake)


def overrides(script: Script, hook: str) -> bool:
    """Return whether a script's class, or the script itself, has a hook of its own."""
    return getattr(getattr(script, hook), "__func__", None) is not getattr(Script, hook)


def _warn_of_misspelled_hooks(script: Script) -> None:
    """A state's hook is `onUpdate` and a script's `OnUpdate`, so the slip is easy, and nothing would run."""
    for name in dir(cls := type(script)):
        hook = _HOOKS.get(name.replace("_", "").lower(), name)
        if hook != name and name[0] != "_" and not overrides(script, hook):
            logging.getLogger("irrpy").warning(
                "%s.%s is no hook, so the engine never calls it: name it %s", cls.__name__, name, hook
            )


def _warn_of_suspending_hooks(script: Script) -> None:
    """Other engines run a hook that yields as a coroutine."""
    for name in _HOOKS.values():
        if suspends(getattr(script, name)):
            logging.getLogger("irrpy").warning(
                "%s.%s has yield or async, so none of it runs", type(script).__name__, name
            )
