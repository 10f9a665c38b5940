"""Which thread a thing belongs to.

Kernels run without the interpreter's lock, on arrays that a second thread could replace under them, and
OpenGL and GLFW each keep to one thread. So a device's parts refuse every thread but their owner.
"""

import os
import sys
import threading
import weakref
from collections.abc import Callable

from irrpy.core._errors import DeviceError


class _Life:
    """Only a thread's local data hold this, so it ends with the thread, and on it."""

    _is_exiting = staticmethod(sys.is_finalizing)  # By then this module's names may be gone.

    def __init__(self) -> None:
        self.last_act: Callable[[], None] | None = None
        self.name, self._place = threading.current_thread().name, _place()

    def __del__(self) -> None:
        # A fork ends the other threads from outside, and at exit there is no one left to tidy for.
        if self.last_act is not None and not self._is_exiting() and self._place == _place():
            self.last_act()


def _place() -> tuple[int, int]:
    return os.getpid(), threading.get_ident()


class _ThisThread(threading.local):
    def __init__(self) -> None:
        self.life = _Life()
        self.token = weakref.ref(self.life)  # Not its number, which the system gives to a later thread.


this_thread = _ThisThread()
_claiming = threading.RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=_claiming.acquire, after_in_parent=_claiming.release, after_in_child=_claiming.release
    )


class Owner:
    """The thread that made this. When that has ended, the first to ask becomes the owner.

    Where every nanosecond counts, compare `token` with `this_thread.token` before calling `check`.
    """

    def __init__(self, is_vacant: bool = False) -> None:
        self.token = weakref.ref(_Life()) if is_vacant else this_thread.token

    def is_this_thread(self) -> bool:
        """Return whether the caller is the owner already. A finaliser, which may run anywhere, asks this."""
        return self.token is this_thread.token

    def claim(self) -> str | None:
        """Become the owner if there is none. Return the name of another thread that is."""
        with _claiming:
            if (life := self.token()) is None:
                self.token = this_thread.token
            return None if life is None or life is this_thread.life else life.name

    def check(self) -> None:
        """Raise `DeviceError` unless the caller is the owner, or can become it."""
        if self.token is not this_thread.token and (name := self.claim()) is not None:
            raise DeviceError(
                f"this device belongs to another thread, {name!r}. Hand the work to that thread, "
                "or make a device in each. Only when its thread has ended can another take a device over."
            )
