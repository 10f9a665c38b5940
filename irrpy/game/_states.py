"""`StateStack`."""

from __future__ import annotations

import enum
import logging
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar, overload

from irrpy.core._errors import IrrError
from irrpy.game._arguments import Hook, as_hook
from irrpy.game._guard import Guard

State = TypeVar("State", bound=Hashable)
Decorator = Callable[[Hook], Hook]

_MOST_CHANGES = 100  # In one update(), so that states which enter one another for ever cannot hang it.
_DECORATING: Any = ...  # Not None, which is what the slip `onEnter(state, fn())` passes.


class AlreadyInState(IrrError):
    """The state that was asked for is the current one."""


class StateAlreadyQueued(IrrError):
    """Another change is waiting for `update()`."""


class StackEmpty(IrrError):
    """The only state cannot be popped."""


class StateStack(Generic[State]):
    """The modes of a program, such as menu, play and pause: any hashable values. The top one is current.

    A change is queued, and takes effect in `update()`. Hooks take no argument and run in the order that they
    were registered. Without `fn`, `onEnter` and its like return a decorator.
    """

    _is_program = True

    def __init__(self, initial: State) -> None:
        self._stack = [_as_state(initial)]
        self._outcome = self._stack  # Differs during a change: what its hooks queue has to follow it.
        self._queued: list[State] | None = None
        self._kept = 0  # How many states, from the bottom, outlast the queued change.
        self._hooks: dict[tuple[str, State], tuple[Hook, ...]] = {}
        self._guard = Guard()
        self._has_entered = self._is_updating = False

    def current(self) -> State:
        """Return the top state. In a hook, that is the hook's own."""
        return self._stack[-1]

    def getStates(self) -> list[State]:
        """Return the stack, from the bottom up."""
        return list(self._stack)

    def isChangeQueued(self) -> bool:
        """Return whether a change is waiting for `update()`."""
        return self._queued is not None

    def set(self, state: State) -> None:
        """Queue a swap of the top: it exits, and `state` enters."""
        self._queue(len(self._outcome) - 1, state)

    def replace(self, state: State) -> None:
        """Queue the unwinding of the whole stack: each exits from the top down, and `state` enters."""
        self._queue(0, state)

    def push(self, state: State) -> None:
        """Queue a state on top: the current one pauses, and `state` enters."""
        self._queue(len(self._outcome), state)

    def pop(self) -> None:
        """Queue the top's removal: it exits, and the one below resumes."""
        if self._queued is None and len(self._outcome) == 1:
            raise StackEmpty(f"{self._outcome[0]!r} is the only state: leave it with set() or replace()")
        self._queue(len(self._outcome) - 1)

    def update(self) -> None:
        """Make the queued change and those that its hooks queue, then run the current state's `onUpdate`.

        The first call enters the initial state before that. If a hook raises, the change is still completed.
        """
        if self._is_updating:
            raise IrrError("update() was called from one of the stack's own hooks")
        self._is_updating = True
        try:
            if not self._has_entered:
                self._has_entered = True
                self._run("enter")
            for _ in range(_MOST_CHANGES):
                if self._queued is None:
                    self._run("update")
                    break
                self._change(self._kept, self._queued)
            else:
                logging.getLogger("irrpy").warning(
                    "%r made %d changes in one update(): its hooks queue one another", self, _MOST_CHANGES
                )
        finally:
            self._is_updating = False

    @overload
    def onEnter(self, state: State) -> Decorator: ...
    @overload
    def onEnter(self, state: State, fn: Hook) -> Hook: ...
    def onEnter(self, state: State, fn: Hook = _DECORATING) -> Hook | Decorator:
        """Call `fn` when a state comes onto the stack."""
        return self._register("enter", state, fn)

    @overload
    def onExit(self, state: State) -> Decorator: ...
    @overload
    def onExit(self, state: State, fn: Hook) -> Hook: ...
    def onExit(self, state: State, fn: Hook = _DECORATING) -> Hook | Decorator:
        """Call `fn` when a state leaves the stack."""
        return self._register("exit", state, fn)

    @overload
    def onUpdate(self, state: State) -> Decorator: ...
    @overload
    def onUpdate(self, state: State, fn: Hook) -> Hook: ...
    def onUpdate(self, state: State, fn: Hook = _DECORATING) -> Hook | Decorator:
        """Call `fn` in each `update()` that ends with a state on top. What it queues waits for the next."""
        return self._register("update", state, fn)

    @overload
    def onPause(self, state: State) -> Decorator: ...
    @overload
    def onPause(self, state: State, fn: Hook) -> Hook: ...
    def onPause(self, state: State, fn: Hook = _DECORATING) -> Hook | Decorator:
        """Call `fn` when another state is pushed on top of a state."""
        return self._register("pause", state, fn)

    @overload
    def onResume(self, state: State) -> Decorator: ...
    @overload
    def onResume(self, state: State, fn: Hook) -> Hook: ...
    def onResume(self, state: State, fn: Hook = _DECORATING) -> Hook | Decorator:
        """Call `fn` when a `pop()` leaves a state on top again."""
        return self._register("resume", state, fn)

    def _register(self, moment: str, state: State, fn: Hook) -> Hook | Decorator:
        key = moment, _as_state(state)

        def add(hook: Hook) -> Hook:
            self._hooks[key] = (*self._hooks.get(key, ()), as_hook(hook, "fn"))
            return hook

        return add if fn is _DECORATING else add(fn)

    def _queue(self, kept: int, *entered: State) -> None:
        if entered and _as_state(entered[0]) == self._outcome[-1]:
            raise AlreadyInState(f"{entered[0]!r} is the current state already")
        if self._queued is not None:
            raise StateAlreadyQueued(
                f"a change to {self._queued[-1]!r} is waiting for update(): ask isChangeQueued() first"
            )
        self._kept, self._queued = kept, [*self._outcome[:kept], *entered]

    def _change(self, kept: int, outcome: list[State]) -> None:
        self._outcome, self._queued = outcome, None
        with self._guard:
            try:
                if len(self._stack) == kept:
                    self._run("pause")
                while len(self._stack) > kept:
                    self._run("exit")
                    self._stack.pop()
            finally:
                self._stack = outcome
            self._run("enter" if len(outcome) > kept else "resume")

    def _run(self, moment: str) -> None:
        with self._guard:
            for hook in self._hooks.get((moment, self._stack[-1]), ()):
                self._guard.call(hook)

    def __repr__(self) -> str:
        return f"<StateStack {self._stack!r}>"


def _as_state(state: State) -> State:
    if isinstance(state, enum.EnumType):
        raise TypeError(f"a state must be one member of {state.__name__}, not the whole enum")
    try:
        hash(state)
    except TypeError:
        raise TypeError(f"a state must be hashable, like a str or an enum's member, not {state!r}") from None
    return state
