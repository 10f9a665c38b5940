"""Calls that elements want at a later time, for a caret's blink or a held button's repeat."""

from __future__ import annotations

from collections.abc import Callable

Alarm = Callable[[], None]


class Alarms:
    """Each function has at most one time. `drawAll` rings those that are due, by the device's timer."""

    def __init__(self, now: Callable[[], int]) -> None:
        self.now = now
        self._times: dict[Alarm, tuple[int, int]] = {}  # When it was set, and for when.

    def set(self, alarm: Alarm, delay: int) -> None:
        """Call a method in the first frame that is at least `delay` milliseconds away, and not sooner."""
        now = self.now()
        self._times[alarm] = now, now + delay

    def cancel(self, alarm: Alarm) -> None:
        self._times.pop(alarm, None)

    def cancel_all_of(self, owner: object) -> None:
        for alarm in [each for each in self._times if getattr(each, "__self__", None) is owner]:
            del self._times[alarm]

    def ring(self) -> None:
        now = self.now()
        for alarm, times in list(self._times.items()):
            # A timer that was set back would leave the alarm waiting for ever.
            if not times[0] <= now < times[1] and self._times.get(alarm) is times:
                del self._times[alarm]
                alarm()
