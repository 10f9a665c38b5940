"""Keeping Ctrl+C from being lost.

Python raises `KeyboardInterrupt` in whatever code is running. A finaliser or a callback from C cannot pass it
on, and an extension module that is starting up may swallow it, or turn it into an `ImportError`.
"""

from __future__ import annotations

import _thread
import signal
import sys
import threading
import time
from collections.abc import Callable
from types import FrameType
from typing import Any

_PAUSE_SECONDS = 0.01  # Before an interrupt is sent again, so that the finalisers behind it have their turn.


class HeldInterrupts:
    """Puts Ctrl+C off until the end of a `with` block, or until `release_held`. A second one acts at once."""

    def __init__(self) -> None:
        self._handler: Any = None
        self._is_due = False
        self._raised: BaseException | None = None

    def __enter__(self) -> None:
        if _is_main_thread() and callable(handler := signal.getsignal(signal.SIGINT)):
            self._handler = handler
            signal.signal(signal.SIGINT, self)

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if self._handler is None:
            return
        if isinstance(signal.getsignal(signal.SIGINT), HeldInterrupts):  # Else the block has set its own.
            signal.signal(signal.SIGINT, self._handler)
        self.release()
        if self._raised is not None and self._raised is not error:
            raise self._raised from None

    def __call__(self, number: int, frame: FrameType | None) -> None:
        if self._is_due:
            self.release()
            if isinstance(self._handler, HeldInterrupts):
                self._handler(number, frame)
        else:
            self._is_due = True

    def release(self) -> None:
        """Call the program's handler, if Ctrl+C has been pressed."""
        if self._is_due:
            self._is_due = False
            try:
                self._handler(signal.SIGINT, sys._getframe())
            except BaseException as error:
                self._raised = error
                raise


def release_held() -> None:
    """Let an interrupt that is being put off act now, at a moment that is safe for it."""
    if _is_main_thread() and isinstance(held := signal.getsignal(signal.SIGINT), HeldInterrupts):
        held.release()


def resend_lost_interrupts() -> None:
    """From now on, send Ctrl+C again where Python would print "Exception ignored" and go on."""
    if not isinstance(sys.unraisablehook, _Resender):
        sys.unraisablehook = _Resender(sys.unraisablehook)


class _Resender:
    def __init__(self, others: Callable[[sys.UnraisableHookArgs], object]) -> None:
        self._others = others

    def __call__(self, lost: sys.UnraisableHookArgs) -> None:
        if lost.exc_type is not KeyboardInterrupt or not _is_main_thread():
            self._others(lost)
        elif not sys.is_finalizing():
            # Sent from here, it would strike here. A `Thread` takes locks that the struck code may hold.
            _thread.start_new_thread(_interrupt_soon, (threading.get_ident(),))


def _interrupt_soon(thread: int) -> None:
    time.sleep(_PAUSE_SECONDS)
    if hasattr(signal, "pthread_kill"):  # Unlike `interrupt_main`, this also ends a wait.
        signal.pthread_kill(thread, signal.SIGINT)
    else:
        signal.raise_signal(signal.SIGINT)


def _is_main_thread() -> bool:
    return threading.get_ident() == threading.main_thread().ident
