"""Ctrl+C and the system's requests to end, put off until no edit is half made."""

import signal
import threading
from collections.abc import Callable
from typing import Any, Self

_ENDINGS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Signals:
    """Catches them within a `with` block, and passes the first on at its end.

    One interrupts at once if `can_wait` says no, or if another has come before it.
    """

    def __init__(self) -> None:
        self.caught: int | None = None
        self.can_wait: Callable[[], bool] = lambda: False
        self._outer: dict[int, Any] = {}

    def __enter__(self) -> Self:
        if threading.current_thread() is threading.main_thread():
            heeded = [each for each in _ENDINGS if signal.getsignal(each) not in (signal.SIG_IGN, None)]
            self._outer = {each: signal.signal(each, self._catch) for each in heeded}
        return self

    def __exit__(self, *exception: object) -> None:
        for number, handler in self._outer.items():
            signal.signal(number, handler)
        if self.caught is not None:
            signal.raise_signal(self.caught)

    def _catch(self, number: int, frame: object) -> None:
        is_repeated, self.caught = self.caught is not None, self.caught or number
        if is_repeated or not self.can_wait():
            raise KeyboardInterrupt
