"""The live particles of one system."""

from __future__ import annotations

import copy
import math
from collections.abc import Iterator

import numpy as np

from irrpy.core._arrays import Records
from irrpy.scene._cards import draw_cards, facing, room_for
from irrpy.scene._pool import grown
from irrpy.scene.particles._late import drawing, life
from irrpy.scene.particles._particles import PARTICLE
from irrpy.video._driver import IVideoDriver
from irrpy.video._material_state import MaterialState
from irrpy.video.backends._physical import MetallicRoughness
from irrpy.video.backends._state import Cells, Classic, Primitive

_LONGEST_STEP = 100  # Milliseconds. Curved paths are followed in steps, so a long frame is cut up.
_MOST_STEPS = 50
_CARDS_A_DRAW = 2048  # These stay in the cache.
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

    def steps_to(self, time: float) -> Iterator[tuple[float, float]]:
        """Yield the end and the length of each step up to a time. A time in the past keeps all ages."""
        start, self._time = time if self._time is None else self._time, time
        if time < start:
            for name in ("startTime", "endTime"):
                self.live[name] += time - start
        steps = min(math.ceil((time - start) / _LONGEST_STEP), _MOST_STEPS)
        for left in reversed(range(steps)):
            yield time - left * (time - start) / steps, (time - start) / steps

    def adopt(self, born: Records, world: Cells, is_global: bool, turns: bool) -> None:
        self._records = grown(self._records, self.count + len(born))
        life.adopt(born, self._records[self.count :], world, is_global, turns)
        self.count += len(born)

    def fly(self, now: float, elapsed: float) -> None:
        self.count = life.fly(self.live, now, elapsed, self.extents)

    def draw(self, driver: IVideoDriver, material: MaterialState, world: Cells) -> None:
        """Draw under three rows of a matrix. Cards that would cover no pixel are left out."""
        margin, axes, left = _margin(driver, material), facing(driver), self.live
        cards, indices = room_for(min(len(left), _CARDS_A_DRAW))
        simplifies = not margin and driver._renderer.backend.capabilities.on_cpu
        while len(left):
            done, card_count, index_count = drawing.write(
                left, world, axes, margin, simplifies, cards, indices
            )
            if card_count:
                draw_cards(driver, material, cards[:card_count], indices[:index_count])
            left = left[done:]


def _margin(driver: IVideoDriver, material: MaterialState) -> float:
    """Return how far from a pixel's centre a card can be, and show in it. A shader may move it anywhere."""
    renderer, state = driver._renderer, driver._immediate.state_for(material)
    if state.raster.fill != Primitive.TRIANGLES or not isinstance(state.shading, Classic | MetallicRoughness):
        return math.inf
    return 0.5 if renderer.backend.capabilities.samples and not renderer.target else 0.0
