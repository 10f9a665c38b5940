"""A device's log, which joins Python's `logging` to the event receiver."""

from __future__ import annotations

import logging
import threading
import weakref
from collections import deque

from irrpy.core._checks import as_member
from irrpy.core._event_enums import EEVENT_TYPE, ELOG_LEVEL
from irrpy.core._events import ReceiverLike, SEvent, SLogEvent
from irrpy.core._reference import IReferenceCounted

_log = logging.getLogger("irrpy")

_PYTHON_LEVEL = {
    ELOG_LEVEL.ELL_DEBUG: logging.DEBUG,
    ELOG_LEVEL.ELL_INFORMATION: logging.INFO,
    ELOG_LEVEL.ELL_WARNING: logging.WARNING,
    ELOG_LEVEL.ELL_ERROR: logging.ERROR,
    ELOG_LEVEL.ELL_NONE: logging.CRITICAL,
}
_MOST_WAITING = 1000
_OWN_RECORD = "irrpy_was_offered"


class ILogger(IReferenceCounted):
    """Offers messages to the event receiver, and writes those it does not absorb to the logger "irrpy".

    The engine's own messages go straight to that logger. Those that its level lets through also reach
    the receiver, in the next `run()`.
    """

    def __init__(self, level: ELOG_LEVEL = ELOG_LEVEL.ELL_INFORMATION) -> None:
        self._level = level
        self._receiver: ReceiverLike | None = None
        self._waiting: deque[SLogEvent] = deque(maxlen=_MOST_WAITING)
        with _relay.listing:
            _relay.loggers.add(self)
        _log.addHandler(_relay)

    def getLogLevel(self) -> ELOG_LEVEL:
        """Return the lowest level that is passed on."""
        return self._level

    def setLogLevel(self, ll: ELOG_LEVEL) -> None:
        """Pass on only messages of this level or a higher one. Python's own log levels stay as they are."""
        self._level = as_member(ll, ELOG_LEVEL, "ll")

    def log(
        self, text: str, hint: str | ELOG_LEVEL | None = None, ll: ELOG_LEVEL = ELOG_LEVEL.ELL_INFORMATION
    ) -> None:
        """Log `text`, or "text: hint". Without a hint, the level may come second."""
        if isinstance(hint, int):
            ll = hint
        level = as_member(ll, ELOG_LEVEL, "ll")
        message = str(text) if hint is None or isinstance(hint, int) else f"{text}: {hint}"
        if level >= self._level and not self._offer(SLogEvent(message, level)):
            _log.log(_PYTHON_LEVEL[level], "%s", message, extra={_OWN_RECORD: True}, stacklevel=2)

    def _offer(self, message: SLogEvent) -> bool:
        """Give a message to the receiver, and return whether it was absorbed."""
        if self._receiver is None:
            return False
        return bool(self._receiver.OnEvent(SEvent(EEVENT_TYPE.EET_LOG_TEXT_EVENT, LogEvent=message)))

    def _offer_waiting(self) -> None:
        """Give the receiver the engine's messages so far. Any that this causes wait for the next time."""
        for _ in range(len(self._waiting)):
            if self._waiting:
                self._offer(self._waiting.popleft())

    def _free(self) -> None:
        with _relay.listing:
            _relay.loggers.discard(self)
        self._receiver = None
        self._waiting.clear()


class _Relay(logging.Handler):
    """Queues the engine's messages for the receivers, whose code must not run in the middle of a load."""

    def __init__(self) -> None:
        super().__init__()
        self.loggers: weakref.WeakSet[ILogger] = weakref.WeakSet()

    @property
    def listing(self) -> threading.RLock:
        """The lock that `emit` runs under, since devices come and go on any thread."""
        assert self.lock is not None
        return self.lock

    def emit(self, record: logging.LogRecord) -> None:
        if hasattr(record, _OWN_RECORD):
            return
        reached = [ours for ours, python in _PYTHON_LEVEL.items() if record.levelno >= python]
        level = min(max(reached, default=ELOG_LEVEL.ELL_DEBUG), ELOG_LEVEL.ELL_ERROR)
        for logger in list(self.loggers):
            if level >= logger._level:
                logger._waiting.append(SLogEvent(record.getMessage(), level))


_relay = _Relay()
