"""The live particles of one system."""

from __future__ import annotations

import copy
import math

import numpy as np

from irrpy.core._arrays import Records
from irrpy.scene._pool import grown
from irrpy.scene.particles._late import life
from irrpy.scene.particles._particles import PARTICLE
from irrpy.video.backends._state import Cells

_LONGEST_STEP = 100  # Milliseconds. Curved paths are followed in steps, so a long frame is cut up.
_MOST_STEPS = 50
_NO_EXTENTS = (math.inf,) * 3 + (-math.inf,) * 3 + (0.0,)


class Swarm:
    """Records from the oldest to the newest, which is the order that they are drawn in."""

    def __init__(self) -> None:
        self._records: Records = np.zeros(0, PARTICLE)
        self._time: float | None = None
        self.count = 0
        self.extents = np.array(_NO_EXTENTS, np.float32)  # As `fly` leaves them.

    @property
    def live(self) -> Records:
        return self._records[: self.count]

    def copy(self) -> Swarm:
        twin = copy.copy(self)
        twin._records, twin.extents = self.live.copy(), self.extents.copy()
        return twin

    def clear(self) -> None:
        self.count, self.extents[:] = 0, _NO_EXTENTS

    def steps_to(self, time: float) -> list[tuple[float, float]]:
        """Return the end and the length of each step up to a time. A time in the past keeps all ages."""
        start, self._time = time if self._time is None else self._time, time
        if time < start:
            for name in ("startTime", "endTime"):
                self.live[name] += time - start
        if 0 < time - start <= _LONGEST_STEP:
            return [(time, time - start)]
        steps = min(math.ceil((time - start) / _LONGEST_STEP), _MOST_STEPS)
        return [(time - left * (time - start) / steps, (time - start) / steps) for left in range(steps)][::-1]

    def adopt(self, born: Records, world: Cells, is_global: bool, turns: bool) -> None:
        self._records = grown(self._records, self.count + len(born))
        life.adopt(born, self._records[self.count :], world, is_global, turns)
        self.count += len(born)

    def fly(self, now: float, elapsed: float) -> None:
        self.count = life.fly(self.live, now, elapsed, self.extents)
