"""Which OpenGL context is current, and how long each one lives."""

import os
import threading
import weakref
from abc import ABC, abstractmethod

from irrpy.core._errors import DeviceError
from irrpy.core._threads import Owner, this_thread


class NativeContext(ABC):
    """A context of one window system."""

    has_window: bool

    @abstractmethod
    def bind(self) -> None:
        """Make the context current on a thread that has none."""

    @abstractmethod
    def unbind(self) -> None:
        """Leave this thread with no context."""

    @abstractmethod
    def function_address(self, name: str) -> int:
        """Return the address of a GL function."""

    @abstractmethod
    def swap_buffers(self) -> None:
        """Show the default framebuffer, if there is one."""

    @abstractmethod
    def destroy(self) -> None:
        """Free the context. The garbage collector may call this at any moment, on any thread."""


class _Thread(threading.local):
    current: NativeContext | None = None


_thread = _Thread()


class Context:
    """Owns a native context until it is closed or becomes unreachable.

    The process-wide state refers only to the native half, so it keeps no `Context` alive.
    """

    def __init__(self, native: NativeContext) -> None:
        self._native, self._process, self.owner = native, os.getpid(), Owner()
        self._destroy = weakref.finalize(self, _destroy, native, self._process)
        self._destroy.atexit = False  # the program's own exit handlers may still draw

    @property
    def has_window(self) -> bool:
        """Whether there is a default framebuffer."""
        return self._native.has_window

    @property
    def is_inherited(self) -> bool:
        """Whether it belongs to the process that this one was forked from."""
        return os.getpid() != self._process

    def make_current(self) -> None:
        """Direct this thread's GL calls to this context."""
        if _thread.current is self._native:
            return
        if not self._destroy.alive:
            raise DeviceError("this OpenGL context was closed by its driver's last drop()")
        if self.is_inherited:  # Its driver would wait for threads that did not follow the fork.
            raise DeviceError(
                "this OpenGL device belongs to the process that this one was forked from. "
                "Make a device in each worker."
            )
        self.owner.check()
        release_current()
        # A context that a thread takes to its end could never be bound again, nor freed.
        this_thread.life.last_act = self._native.unbind
        self._native.bind()
        _thread.current = self._native

    def function_address(self, name: str) -> int:
        """Return the address of a GL function."""
        self.make_current()
        return self._native.function_address(name)

    def swap_buffers(self) -> None:
        """Show the default framebuffer."""
        self.make_current()
        self._native.swap_buffers()

    def close(self) -> None:
        """Destroy the context, and its window. A second call does nothing."""
        self._destroy()


def release_current() -> None:
    """Leave this thread with no context: GLX and EGL each refuse a thread that the other holds."""
    unbind, _thread.current = this_thread.life.last_act, None
    if unbind is not None:
        unbind()
        this_thread.life.last_act = None


if hasattr(os, "register_at_fork"):  # a forked child could not let go of its parent's context
    os.register_at_fork(before=release_current)


def _destroy(native: NativeContext, owner_process: int) -> None:
    if os.getpid() != owner_process:  # a forked child shares its parent's window and X connection
        return
    if _thread.current is native:
        release_current()
    native.destroy()
