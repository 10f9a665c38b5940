"""What frames cost."""

import time
from typing import NamedTuple

_WINDOW_SECONDS = 1.5


class SFrameStats(NamedTuple):
    """The work of one frame."""

    drawCalls: int = 0
    """Draws handed to the back end."""
    primitives: int = 0
    """Triangles, lines and points."""
    instances: int = 0
    """Copies of geometry: a draw call for 100 cubes counts 100."""


class Statistics:
    """Counts the running frame, and averages rates over windows of real time."""

    def __init__(self) -> None:
        self.draw_calls = self.primitives = self.instances = 0
        self.last_frame = SFrameStats()
        self.total_primitives = 0
        self.frames_per_second = self.primitives_per_second = 0
        self._window_start: float | None = None
        self._window_frames = self._window_primitives = 0
        self._settled = False

    def end_frame(self) -> None:
        self.last_frame = SFrameStats(self.draw_calls, self.primitives, self.instances)
        self.total_primitives += self.primitives
        self._window_primitives += self.primitives
        self.draw_calls = self.primitives = self.instances = 0

        now = time.perf_counter()
        if self._window_start is None:  # The first frame pays for loading, so it is not counted.
            self._window_start, self._window_primitives = now, 0
            return
        self._window_frames += 1
        elapsed = now - self._window_start
        if elapsed >= _WINDOW_SECONDS or not self._settled:
            self.frames_per_second = max(1, round(self._window_frames / elapsed))
            self.primitives_per_second = round(self._window_primitives / elapsed)
        if elapsed >= _WINDOW_SECONDS:
            self._window_start, self._window_frames, self._window_primitives = now, 0, 0
            self._settled = True
