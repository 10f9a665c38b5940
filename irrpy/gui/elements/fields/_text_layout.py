"""Where each character of a text stands, in rows. After an edit, only what changed is measured again."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from irrpy.gui._fonts._lines import CLOSING, OPENING
from irrpy.gui.elements.fields._boundaries import LINE_END, LINE_ENDS, Span, character_step, snapped

if TYPE_CHECKING:
    from irrpy.gui._fonts._font import IGUIFont

Codes = NDArray[np.uint32]
Numbers = NDArray[np.int64]

_LF, _CR = 10, 13
_BLANKS = re.compile(r"[ \t]*")
_FIRST_IDEOGRAPH = "\u2e80"  # From here on, scripts break lines between any two characters.


class TextLayout:
    """An x is in pixels from the start of its row."""

    def __init__(self, font: IGUIFont) -> None:
        self.font = font
        self.text = ""
        self.width = 0  # Of the widest row.
        self._room: int | None = None
        self._codes = _codes_of("")
        self._pens: Numbers = np.zeros(1, np.int64)  # Where each character would start if all were one row.
        self._starts: Numbers = np.zeros(1, np.int64)  # The first index of each row.

    @property
    def row_count(self) -> int:
        return len(self._starts)

    def update(self, text: str, room: int | None) -> None:
        """Follow a text, whose rows are wrapped to `room` pixels unless that is None."""
        if text == self.text and room == self._room:
            return
        growth = len(text) - len(self.text)
        changed = (0, 0) if text == self.text else self._remeasure(text)
        if room is None:
            self._starts = _line_starts(self._codes)
        else:
            self._rewrap(changed if room == self._room else (0, len(text)), growth, room)
        self._room = room
        widest = int(np.diff(self._pens[self._starts], append=self._pens[-1]).max())
        self.width = widest if room is None else min(widest, room)

    def row_of(self, index: int, clings: bool = False) -> int:
        """Return the row of an index. One that `clings` is at the end of a wrapped row, not in the next."""
        row = int(self._starts.searchsorted(index, "right")) - 1
        return row - 1 if clings and row and self.span(row - 1)[1] == index else row

    def span(self, row: int) -> Span:
        """Return the characters of a row, without its line end."""
        start = int(self._starts[row])
        end = int(self._starts[row + 1]) if row + 1 < self.row_count else len(self.text)
        while end > start and self.text[end - 1] in LINE_ENDS:
            end -= 1
        return start, end

    def row_width(self, row: int) -> int:
        """Return the width of a row, without the blanks at which it was wrapped."""
        start, end = self.span(row)
        if row + 1 < self.row_count and end == self._starts[row + 1]:
            end = start + len(self.text[start:end].rstrip(" \t"))
        return self.x_of(row, end)

    def x_of(self, row: int, index: int) -> int:
        return int(self._pens[index] - self._pens[self._starts[row]])

    def index_before(self, row: int, x: int) -> int:
        """Return the start of the character at an x, or the end of the row."""
        start, end = self.span(row)
        count = int(self._pens[start : end + 1].searchsorted(self._pens[start] + x, "right"))
        return snapped(self.text, start + max(count - 1, 0))

    def index_near(self, row: int, x: int) -> int:
        """Return the place for a caret that is nearest to an x."""
        before = self.index_before(row, x)
        after = min(character_step(self.text, before, 1), self.span(row)[1])
        return before if 2 * x <= self.x_of(row, before) + self.x_of(row, after) else after

    def _remeasure(self, text: str) -> Span:
        """Take a new text, and return the part of it that differs from the old."""
        old, new = self._codes, _codes_of(text)
        same = _shared_length(old, new)
        tail = _shared_length(old[same:][::-1], new[same:][::-1])
        start, end = max(same - 1, 0), len(new) - tail  # The character before has a new kerning partner.
        pens = np.cumsum(np.concatenate(([self._pens[start]], self._advances(new, start, end))))
        rest = self._pens[len(old) - tail :]
        self._pens = np.concatenate((self._pens[:start], pens[:-1], rest + (pens[-1] - rest[0])))
        self.text, self._codes = text, new
        return start, end

    def _advances(self, codes: Codes, start: int, end: int) -> Numbers:
        """Return how far some characters move the pen. The font is asked once about each distinct pair."""
        run = np.append(codes[start : end + 1], _LF).astype(np.int64)[: end - start + 1]
        pairs = run[:-1] << 32 | run[1:]
        distinct = np.unique(pairs)
        advances = [self._advance(chr(pair >> 32), chr(pair & 0xFFFFFFFF)) for pair in distinct.tolist()]
        return np.array(advances, np.int64)[distinct.searchsorted(pairs)]

    def _advance(self, character: str, following: str) -> int:
        if character in LINE_ENDS:
            return 0
        return self.font._pen_positions(character + following.strip(LINE_ENDS))[1]

    def _rewrap(self, changed: Span, growth: int, room: int) -> None:
        """Wrap from a little before a change, until a row begins where one did before."""
        old = self._starts
        first = max(self.row_of(changed[0]) - 2, 0)  # A word that got shorter may move up.
        later = old[old.searchsorted(changed[1] - growth, "right") :] + growth
        starts, start, matched = [], int(old[first]), 0
        while (following := self._next_row(start, room)) is not None:
            while matched < len(later) and later[matched] < following:
                matched += 1
            if matched < len(later) and later[matched] == following:
                break
            starts.append(start := following)
        else:
            matched = len(later)
        self._starts = np.concatenate((old[: first + 1], np.array(starts, np.int64), later[matched:]))

    def _next_row(self, start: int, room: int) -> int | None:
        """Return where the row after the one at `start` begins, if there is one."""
        text = self.text
        limit = int(self._pens.searchsorted(self._pens[start] + room, "right")) - 1
        if limit <= start:
            limit = start if text[start : start + 1] in LINE_ENDS else character_step(text, start, 1)
        blanks = _BLANKS.match(text, limit)  # They may hang over the edge.
        end = blanks.end() if blanks else limit
        if (line_end := LINE_END.search(text, start, end + 2)) and line_end.start() <= end:
            return line_end.end()
        if end >= len(text):
            return None
        if end == limit:
            end = _break_before(text, start, end)
        return max(snapped(text, end), character_step(text, start, 1))


def _break_before(text: str, start: int, limit: int) -> int:
    """Return where to end a row that is full at `limit`. Punctuation stays with its neighbour."""
    end = limit
    while end > start and (text[end] in CLOSING or text[end - 1] in OPENING):
        end -= 1
    if end == start:
        return limit
    if text[end] >= _FIRST_IDEOGRAPH:
        return end
    return max(text.rfind(" ", start, limit), text.rfind("\t", start, limit)) + 1 or end


def _codes_of(text: str) -> Codes:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def _shared_length(a: Codes, b: Codes) -> int:
    length = min(len(a), len(b))
    return int(np.append(a[:length] != b[:length], True).argmax())


def _line_starts(codes: Codes) -> Numbers:
    ends = np.flatnonzero((codes == _LF) | (codes == _CR))
    following = codes[np.minimum(ends + 1, len(codes) - 1)]
    return np.append(0, ends[(codes[ends] == _LF) | (following != _LF)] + 1)
