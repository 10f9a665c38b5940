"""`ISceneClock`."""

from typing import Protocol

from irrpy.core._checks import as_finite

_ROUNDING = 1e-6  # Sixty steps of a sixtieth of a second must come to 1000, and not 999.


class Timer(Protocol):
    """What a clock follows."""

    def getTime(self) -> int:
        """Return the time in milliseconds."""


class ISceneClock:
    """The time that a scene's animators see. It follows the device's timer, unless it is frozen."""

    def __init__(self, timer: Timer) -> None:
        self._timer = timer
        self._offset = 0.0
        self._frozen_at: float | None = None

    def getTime(self) -> int:
        """Return the scene's time in milliseconds."""
        return int(self._now() + _ROUNDING)

    def freeze(self) -> None:
        """Stop the clock. The scene is still drawn, and stands still."""
        self._frozen_at = self._now()

    def resume(self) -> None:
        """Follow the timer again, going on from the time that the clock shows."""
        self._offset, self._frozen_at = self._now() - self._timer.getTime(), None

    def isFrozen(self) -> bool:
        """Return whether the clock is stopped."""
        return self._frozen_at is not None

    def step(self, milliseconds: float) -> None:
        """Move the clock on, frozen or not. Fractions add up."""
        milliseconds = as_finite(milliseconds, "milliseconds")
        if self._frozen_at is None:
            self._offset += milliseconds
        else:
            self._frozen_at += milliseconds

    def _now(self) -> float:
        return self._timer.getTime() + self._offset if self._frozen_at is None else self._frozen_at
