"""Keeping a manager's clock frozen for as long as any `Scene` has the manager."""

from weakref import WeakKeyDictionary

from irrpy.scene._clock import ISceneClock

# For each holder, whether the clock ran when it came.
_holds: WeakKeyDictionary[ISceneClock, list[bool]] = WeakKeyDictionary()


def hold(clock: ISceneClock) -> None:
    """Freeze a clock until a matching `let_go`."""
    _holds.setdefault(clock, []).append(not clock.isFrozen())
    clock.freeze()


def let_go(clock: ISceneClock) -> None:
    """End one hold. The last leaves the clock as the first found it."""
    holds = _holds[clock]
    if holds.pop() and not holds:
        clock.resume()
