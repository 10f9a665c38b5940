"""A font's pair kerning, from its `GPOS` or `kern` table.

Pillow reads `GPOS` only through Raqm, which needs a library that many machines lack. Reading it here gives
every machine the same text.
"""

import itertools
import struct
from bisect import bisect_left
from collections.abc import Iterator

from irrpy.gui._fonts._tables import BROKEN, Tables, find_record, word, words

_PAIR_LOOKUP, _EXTENSION_LOOKUP = 2, 9
_X_ADVANCE = 4
_MOST_FEATURES = _MOST_SUBTABLES = 512  # Far past any real font's, and they bound the work for a damaged one.
_MOST_LOOKUPS = 64


class Kerning:
    """Looks pairs up in place. A damaged table kerns nothing."""

    def __init__(self, tables: Tables) -> None:
        self._gpos, self._kern = tables[b"GPOS"], tables[b"kern"]
        try:
            self._lookups = [list(self._subtables(at)) for at in self._kern_lookups()]
        except BROKEN:
            self._lookups = []

    def between(self, left: int, right: int) -> int:
        """Return the font units to add between two glyphs."""
        try:
            if not self._lookups:
                return self._in_kern_table(left, right)
            total = 0
            for subtables in self._lookups:  # Of each lookup, the first subtable that has the pair counts.
                found = (self._in_subtable(at, left, right) for at in subtables)
                total += next((units for units in found if units is not None), 0)
        except BROKEN:
            return 0
        return total

    def _kern_lookups(self) -> list[int]:
        data, numbers = self._gpos, set[int]()
        features, lookups = words(data, 6, 2)
        records = struct.iter_unpack(">4sH", data[features + 2 : features + 2 + 6 * word(data, features)])
        for at in itertools.islice((features + at for tag, at in records if tag == b"kern"), _MOST_FEATURES):
            numbers.update(words(data, at + 4, min(word(data, at + 2), _MOST_LOOKUPS)))
        return [lookups + word(data, lookups + 2 + 2 * number) for number in sorted(numbers)[:_MOST_LOOKUPS]]

    def _subtables(self, lookup: int) -> Iterator[int]:
        data = self._gpos
        kind, _, count = words(data, lookup, 3)
        for offset in words(data, lookup + 6, min(count, _MOST_SUBTABLES)):
            at = lookup + offset
            if kind == _PAIR_LOOKUP:
                yield at
            elif kind == _EXTENSION_LOOKUP and word(data, at + 2) == _PAIR_LOOKUP:
                yield at + struct.unpack_from(">I", data, at + 4)[0]

    def _in_subtable(self, at: int, left: int, right: int) -> int | None:
        data = self._gpos
        format, coverage, left_fields, right_fields = words(data, at, 4)
        if (index := self._coverage_index(at + coverage, left)) is None:
            return None
        size = 2 * (left_fields.bit_count() + right_fields.bit_count())
        if format == 1:  # By glyph.
            pairs = at + word(data, at + 10 + 2 * index)
            record = find_record(data, pairs + 2, word(data, pairs), 2 + size, right)
            if record is None or word(data, record) != right:
                return None
            values = record + 2
        else:  # By class.
            lefts, rights, _, columns = words(data, at + 8, 4)
            cell = self._class_of(at + lefts, left) * columns + self._class_of(at + rights, right)
            values = at + 16 + cell * size
        earlier_fields = (left_fields & _X_ADVANCE - 1).bit_count()
        return _signed(data, values + 2 * earlier_fields) if left_fields & _X_ADVANCE else 0

    def _coverage_index(self, at: int, glyph: int) -> int | None:
        data = self._gpos
        if word(data, at) == 1:
            record = find_record(data, at + 4, word(data, at + 2), 2, glyph)
            return (record - at - 4) // 2 if record and word(data, record) == glyph else None
        first, index = self._range_of(at, glyph)
        return None if first is None else index + glyph - first

    def _class_of(self, at: int, glyph: int) -> int:
        format, first, count = words(self._gpos, at, 3)
        if format == 1:
            return word(self._gpos, at + 6 + 2 * (glyph - first)) if 0 <= glyph - first < count else 0
        return self._range_of(at, glyph)[1]

    def _range_of(self, at: int, glyph: int) -> tuple[int | None, int]:
        """Return the first glyph and the value of the range that holds a glyph, or (None, 0)."""
        data = self._gpos
        if last_at := find_record(data, at + 6, word(data, at + 2), 6, glyph):
            first, _, value = words(data, last_at - 2, 3)
            if first <= glyph:
                return first, value
        return None, 0

    def _in_kern_table(self, left: int, right: int) -> int:
        """Fonts put their horizontal pairs in the first subtable, the only one that Windows reads."""
        data = self._kern
        version, _, _, _, coverage, count = words(data, 0, 6)
        if version != 0 or coverage != 1:
            return 0
        places, pair = range(18, 18 + 6 * count, 6), struct.pack(">2H", left, right)
        at = 18 + 6 * bisect_left(places, pair, key=lambda place: data[place : place + 4])
        return _signed(data, at + 4) if at in places and data[at : at + 4] == pair else 0


def _signed(data: bytes, at: int) -> int:
    return (word(data, at) ^ 0x8000) - 0x8000
