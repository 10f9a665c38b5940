"""The device's clock."""

import time as _time
from enum import IntEnum
from typing import ClassVar, NamedTuple

from irrpy.core._checks import as_finite
from irrpy.core._reference import IReferenceCounted


class EWeekday(IntEnum):
    """The days of the week."""

    EWD_SUNDAY = 0
    EWD_MONDAY = 1
    EWD_TUESDAY = 2
    EWD_WEDNESDAY = 3
    EWD_THURSDAY = 4
    EWD_FRIDAY = 5
    EWD_SATURDAY = 6


class RealTimeDate(NamedTuple):
    """The local date and time. `Month`, `Day` and `Yearday` count from 1."""

    Hour: int
    Minute: int
    Second: int
    Year: int
    Month: int
    Day: int
    Weekday: EWeekday
    Yearday: int
    IsDST: bool


class ITimer(IReferenceCounted):
    """The virtual time that animation follows, in milliseconds since the device was made.

    It advances once a frame, in `IrrlichtDevice.run()`, so that everything in a frame sees the same time.
    """

    EWeekday: ClassVar = EWeekday
    EWD_SUNDAY: ClassVar = EWeekday.EWD_SUNDAY
    EWD_MONDAY: ClassVar = EWeekday.EWD_MONDAY
    EWD_TUESDAY: ClassVar = EWeekday.EWD_TUESDAY
    EWD_WEDNESDAY: ClassVar = EWeekday.EWD_WEDNESDAY
    EWD_THURSDAY: ClassVar = EWeekday.EWD_THURSDAY
    EWD_FRIDAY: ClassVar = EWeekday.EWD_FRIDAY
    EWD_SATURDAY: ClassVar = EWeekday.EWD_SATURDAY

    # A scene manager that was grabbed outlives its device, and goes on asking the time.
    _usable_when_dropped = IReferenceCounted._usable_when_dropped | {"getTime"}

    def __init__(self) -> None:
        self._frame_time = 0
        self._elapsed = 0.0  # the virtual time at the real moment `_counted_until`
        self._counted_until = _time.perf_counter()
        self._speed = 1.0
        self._stops = 0

    def getRealTime(self) -> int:
        """Return the milliseconds of a clock that nothing stops or sets. Only differences have a meaning."""
        return _time.perf_counter_ns() // 1_000_000

    def getRealTimeAndDate(self) -> RealTimeDate:
        """Return the local Hour, Minute, Second, Year, Month, Day, Weekday, Yearday, IsDST."""
        year, month, day, hour, minute, second, since_monday, yearday, summer = _time.localtime()
        weekday = EWeekday((since_monday + 1) % 7)
        return RealTimeDate(hour, minute, second, year, month, day, weekday, yearday, summer > 0)

    def getTime(self) -> int:
        """Return the virtual time of this frame."""
        return self._frame_time

    def setTime(self, time: float) -> None:
        """Set the virtual time. A timer that is stopped stays so."""
        if as_finite(time, "time") < 0:
            raise ValueError(f"time must not be negative, and is {time}")
        self._elapsed = float(time)
        self._frame_time = int(self._elapsed)
        self._counted_until = _time.perf_counter()

    def stop(self) -> None:
        """Stop the virtual time. Calls nest: each needs a `start()` of its own."""
        self._count()
        self._stops += 1

    def start(self) -> None:
        """Undo one `stop()`. On a running timer this does nothing."""
        self._count()
        self._stops = max(self._stops - 1, 0)

    def isStopped(self) -> bool:
        """Return whether the virtual time is stopped."""
        return self._stops > 0

    def setSpeed(self, speed: float = 1.0) -> None:
        """Set how fast virtual time passes, as a multiple of real time. A negative speed counts as 0."""
        speed = as_finite(speed, "speed")
        self._count()
        self._speed = max(speed, 0.0)

    def getSpeed(self) -> float:
        """Return how fast virtual time passes."""
        return self._speed

    def tick(self) -> None:
        """Bring the virtual time up to date. `IrrlichtDevice.run()` does this."""
        if not self._stops:
            self._count()
            self._frame_time = int(self._elapsed)

    def _count(self) -> None:
        now = _time.perf_counter()
        if not self._stops:
            self._elapsed += (now - self._counted_until) * 1000 * self._speed
        self._counted_until = now
