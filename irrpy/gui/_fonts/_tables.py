"""What Pillow does not tell of a TrueType or OpenType file: its characters and its names."""

import struct
from bisect import bisect_left
from typing import BinaryIO

BROKEN = struct.error, IndexError, ValueError  # What reading a damaged table raises.

_UNICODE_MAPS = (3, 10), (0, 4), (3, 1), (0, 3), (0, 2), (0, 1), (0, 0), (3, 0)  # The widest first.
_SYMBOL_PAGE = 0xF000
_FAMILY, _STYLE, _FULL_NAME = 1, 2, 4
_PLAIN_STYLES = "regular", "book", "roman", "normal"


def is_outline_font(data: bytes) -> bool:
    return data[:4] in (b"\0\1\0\0", b"true", b"OTTO", b"ttcf")


def words(data: bytes, at: int, count: int) -> tuple[int, ...]:
    return struct.unpack_from(f">{count}H", data, at)


def word(data: bytes, at: int) -> int:
    return words(data, at, 1)[0]


def find_record(data: bytes, at: int, count: int, size: int, key: int) -> int | None:
    """Return the place of the first of some sorted records that begins with a word of at least `key`."""
    places = range(at, at + count * size, size)
    index = bisect_left(places, key, key=lambda place: word(data, place))
    return places[index] if index < count else None


class Tables:
    """The tables of a font, or of the first in a collection. Each is read when it is asked for."""

    def __init__(self, file: BinaryIO) -> None:
        self._file, self._length = file, file.seek(0, 2)
        head = self._read(0, 16)
        start = struct.unpack_from(">I", head, 12)[0] if head.startswith(b"ttcf") else 0
        entries = self._read(start + 12, 16 * word(self._read(start, 12), 4))
        self._spans = {tag: (at, size) for tag, _, at, size in struct.iter_unpack(">4s3I", entries)}

    def has_outlines(self) -> bool:
        return bool(self._spans.keys() & {b"glyf", b"CFF ", b"CFF2"}) and b"sbix" not in self._spans

    def is_whole(self) -> bool:
        return all(at + size <= self._length for at, size in self._spans.values())

    def __getitem__(self, tag: bytes) -> bytes:
        """Return a table, which is empty if the font has none."""
        return self._read(*self._spans.get(tag, (0, 0)))

    def names(self) -> set[str]:
        """Return the names that ask for this font, in lower case. A family's means its plain style."""
        table = self[b"name"]
        found: dict[int, set[str]] = {_FAMILY: set(), _STYLE: set(), _FULL_NAME: set()}
        for index in range(word(table, 2)):
            platform, _, _, kind, size, at = words(table, 6 + 12 * index, 6)
            if kind in found:
                start, encoding = word(table, 4) + at, "mac-roman" if platform == 1 else "utf-16-be"
                found[kind].add(table[start : start + size].decode(encoding, "replace").lower())
        return found[_FULL_NAME] | (found[_FAMILY] if found[_STYLE].intersection(_PLAIN_STYLES) else set())

    def _read(self, at: int, size: int) -> bytes:
        self._file.seek(at)
        return self._file.read(max(min(size, self._length - at), 0))


class CharacterMap:
    """Finds a character's glyph by bisection in the `cmap` table, so that opening a font unpacks nothing."""

    def __init__(self, table: bytes) -> None:
        maps = {
            (platform, encoding): at
            for platform, encoding, at in struct.iter_unpack(">2HI", table[4 : 4 + 8 * word(table, 2)])
            if word(table, at) in (4, 12)
        }
        kind = next((each for each in _UNICODE_MAPS if each in maps), None)
        self._data = b"" if kind is None else table[maps[kind] :]
        self.is_unicode = kind not in (None, (3, 0))

    def glyph_of(self, character: str) -> int:
        """Return the number of a character's glyph, or 0 if it has none."""
        code = ord(character) + (0 if self.is_unicode else _SYMBOL_PAGE)
        try:
            return self._in_segments(code) if word(self._data, 0) == 4 else self._in_groups(code)
        except BROKEN:
            return 0

    def _in_segments(self, code: int) -> int:
        data, column = self._data, word(self._data, 6)
        end_at = find_record(data, 14, column // 2, 2, code)
        if end_at is None:
            return 0
        first, delta, offset = (word(data, end_at + 2 + column * count) for count in (1, 2, 3))
        if code < first:
            return 0
        if offset:
            code = word(data, end_at + 2 + 3 * column + offset + 2 * (code - first))
        return (code + delta) & 0xFFFF if code else 0

    def _in_groups(self, code: int) -> int:
        def group(index: int) -> tuple[int, ...]:
            return struct.unpack_from(">3I", self._data, 16 + 12 * index)

        (count,) = struct.unpack_from(">I", self._data, 12)
        index = bisect_left(range(count), code, key=lambda each: group(each)[1])
        first, _, glyph = group(index) if index < count else (code + 1, 0, 0)
        return glyph + code - first if code >= first else 0
