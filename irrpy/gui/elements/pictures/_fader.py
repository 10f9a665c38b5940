"""The in/out fader."""

from __future__ import annotations

from irrpy.core._checks import as_whole
from irrpy.gui._drawing._painter import Painter
from irrpy.gui._enums import EGUIET_IN_OUT_FADER
from irrpy.gui.elements._control import Control
from irrpy.io._attributes import declare, stored
from irrpy.io._registry import stock
from irrpy.video._color import ColorLike, SColor, as_argb


@stock("inOutFader")
class IGUIInOutFader(Control):
    """A veil over all that was drawn before it, which comes and goes by the device's timer.

    It takes no input, and shows nothing until its first fade.
    """

    _kind = EGUIET_IN_OUT_FADER
    _passive = True
    _covering, _clear = SColor(0xFF000000), SColor(0)
    _is_fading_out = False
    _start = _duration = 0
    _shown = 0  # The colour of this frame.
    _attributes = declare(
        stored("sourceColor", "_covering", _covering), stored("destColor", "_clear", _clear)
    )

    def getColor(self) -> SColor:
        """Return the colour that a fade in ends at, and a fade out begins at."""
        return SColor(self._clear)

    def setColor(self, color: ColorLike, dest: ColorLike | None = None) -> None:
        """Set the veil's colour, whose alpha is ignored. Given two, a fade in goes from one to the other."""
        covering = as_argb(color, "color")
        if dest is None:
            covering, dest = covering | 0xFF000000, covering & 0xFFFFFF
        self._covering, self._clear = SColor(covering), SColor(as_argb(dest, "dest"))
        if self._is_fading_out:
            self._advance()

    def fadeIn(self, time: int) -> None:
        """Lift the veil over so many milliseconds. Then nothing is drawn."""
        self._begin(time, out=False)

    def fadeOut(self, time: int) -> None:
        """Lower the veil over so many milliseconds. It then stays."""
        self._begin(time, out=True)

    def isReady(self) -> bool:
        """Return whether the last fade is over."""
        return self._progress() == 1

    def _begin(self, time: int, out: bool) -> None:
        if (duration := as_whole(time, "time")) < 0:
            raise ValueError(f"time must be 0 or more milliseconds, not {time}")
        self._start, self._duration, self._is_fading_out = self._environment._alarms.now(), duration, out
        self._advance()

    def _progress(self) -> float:
        elapsed = self._environment._alarms.now() - self._start
        # A timer that was set back ends the fade, which might otherwise hide the screen for hours.
        return elapsed / self._duration if 0 <= elapsed < self._duration else 1

    def _advance(self) -> None:
        progress = self._progress()
        if progress < 1:
            self._environment._alarms.set(self._advance, 0)
        else:
            self._duration = 0
        cover = progress if self._is_fading_out else 1 - progress
        color = as_argb(self._covering.getInterpolated(self._clear, cover), "the colour")
        self._shown = color if self._is_fading_out or progress < 1 else 0

    def _paint(self, painter: Painter) -> None:
        painter.fill(self._absolute, self._shown)
