"""Sharing a length among the rows or the columns of a container."""

import math
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

_FINE = 1 << 20  # Parts of a pixel.


class Track(NamedTuple):
    """A row or a column. Its lengths rise from `least` to `most`."""

    least: int
    wanted: int
    most: float
    stretch: float


class Need(NamedTuple):
    """What one child asks of the tracks that it covers."""

    first: int
    span: int
    least: int
    wanted: int
    most: float


def tracks_for(needs: Iterable[Need], stretches: Sequence[float], spacing: int) -> list[Track]:
    """Return tracks that meet all needs. What a span lacks goes to those of its tracks that stretch."""
    least, wanted, most = [0] * len(stretches), [0] * len(stretches), [0.0] * len(stretches)
    for need in sorted(needs, key=lambda each: each.span):
        at = need.first
        if need.span == 1:
            least[at], wanted[at] = max(least[at], need.least), max(wanted[at], need.wanted)
            most[at] = max(most[at], need.most)
            continue
        covered = range(at, at + need.span)
        growing = [index for index in covered if stretches[index]] or covered
        for lengths, length in (least, need.least), (wanted, need.wanted):
            lack = max(length - extent(lengths[at : at + need.span], spacing), 0)
            for turn, index in enumerate(growing):
                lengths[index] += (lack + turn) // len(growing)
        most[at : at + need.span] = [math.inf] * need.span
    return [
        Track(low, max(low, want), high or math.inf, stretch)
        for low, want, high, stretch in zip(least, wanted, most, stretches, strict=True)
    ]


def extent(lengths: Sequence[int], spacing: int) -> int:
    """Return the length of some tracks with the gaps between them."""
    return sum(lengths) + spacing * max(len(lengths) - 1, 0)


def share(tracks: Sequence[Track], room: int) -> list[int]:
    """Return the lengths of tracks in a room.

    Those that stretch take what is spare, and give way first. Of the others, the longest gives way first.
    """
    rigid = sum(track.wanted for track in tracks if not track.stretch)
    stretchy = [track for track in tracks if track.stretch]
    if room >= rigid + sum(track.wanted for track in stretchy):
        limits = [(t.wanted, t.most if t.stretch else t.wanted, t.stretch) for t in tracks]
    elif room >= rigid + sum(track.least for track in stretchy):
        limits = [(t.least if t.stretch else t.wanted, t.wanted, t.stretch) for t in tracks]
    else:
        limits = [(t.least, t.least if t.stretch else t.wanted, 1.0) for t in tracks]
    level = _level(limits, room)
    # Rounding the edges, and not the lengths, leaves no pixel over. Integers keep the limits exact.
    exact = (round(min(max(level * weight, low), high) * _FINE) for low, high, weight in limits)
    edges = [(edge + _FINE // 2) // _FINE for edge in accumulate(exact, initial=0)]
    return [end - start for start, end in pairwise(edges)]


def _level(limits: Sequence[tuple[int, float, float]], room: int) -> float:
    """Return the length for a weight of 1 at which all lengths, each within its limits, fill the room."""
    spare = float(room - sum(low for low, _, _ in limits))
    turns: list[tuple[float, float]] = []  # The levels at which a length begins to rise, and ends.
    for low, high, weight in limits:
        if high > low:
            weight = max(weight, 1e-9)
            turns += (low / weight, weight), (min(high, room + low) / weight, -weight)
    level = slope = 0.0
    for turn, change in sorted(turns) if spare > 0 else ():
        if slope * (turn - level) >= spare:
            return level + spare / slope
        spare -= slope * (turn - level)
        level, slope = turn, slope + change
    return level
