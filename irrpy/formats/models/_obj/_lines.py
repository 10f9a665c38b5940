"""An OBJ's text as arrays of lines, so that all lines of a kind can be read in one step."""

import codecs
import enum
import re
from collections.abc import Iterator

import numpy as np

from irrpy.core._arrays import Array
from irrpy.io._text import decode_text, wide_encoding

_CHUNK_BYTES = 1 << 19  # A chunk and the arrays made of it stay in the cache.
_SPACE, _NEWLINE = b" \n"
_STATEMENT_END = re.compile(rb"[^\\\s][ \t]*+(?:\r\n?+|\n)")
_INDENT = re.compile(rb"\n[ \t]+")
_CONTINUED = re.compile(rb"(?m)^(?!#)(?:[^\n]*\\[ \t]*+\n)++[^\n]*")
_JOINT = re.compile(rb"\\[ \t]*\n")


class Kind(enum.IntEnum):
    """What a line holds."""

    NOTHING = 0
    OTHER = 1
    POSITION = 2
    COORDINATES = 3
    NORMAL = 4
    FACE = 5
    LINE = 6
    POINT = 7


_KEYWORDS = {
    b"v ": Kind.POSITION,
    b"vt": Kind.COORDINATES,
    b"vn": Kind.NORMAL,
    b"f ": Kind.FACE,
    b"l ": Kind.LINE,
    b"p ": Kind.POINT,
}
# By a line's first two bytes, with the bit of lower case set. A tab becomes ")" and a newline "*".
_KINDS = np.full((256, 256), Kind.OTHER, np.uint8)
_KINDS[list(b"#*")] = Kind.NOTHING
for _keyword, _kind in _KEYWORDS.items():
    _KINDS[_keyword[0], list({_keyword[1], *_keyword[1:].replace(b" ", b")")})] = _kind


class Chunk:
    """Some whole lines. `kinds` has the `Kind` of each, and `first` is the line number of the first."""

    def __init__(self, text: bytes, first: int) -> None:
        self._text, self.first = _tidied(text), first
        self._bytes = np.frombuffer(self._text + b" ", np.uint8).copy()
        self._ends = np.flatnonzero(self._bytes == _NEWLINE) + 1
        self._starts = np.concatenate([[0], self._ends[:-1]])
        self.kinds: Array = _KINDS[self._bytes[self._starts] | 32, self._bytes[self._starts + 1] | 32]
        keywords = self._starts[self.kinds > Kind.OTHER]
        self._bytes[keywords] = self._bytes[keywords + 1] = _SPACE

    def where(self, kind: Kind) -> Array:
        """Return the indices of the lines of a kind."""
        return np.flatnonzero(self.kinds == kind)

    def line(self, index: int) -> bytes:
        """Return one line."""
        return self._text[self._starts[index] : self._ends[index]]

    def arguments(self, lines: Array) -> bytes:
        """Return what `where` found as one text, with blanks for the keywords."""
        span = slice(lines[0], lines[-1] + 1)
        text = self._bytes[self._starts[lines[0]] : self._ends[lines[-1]]]
        if len(lines) < span.stop - span.start:
            wanted = self.kinds[span] == self.kinds[lines[0]]
            text = text[wanted.repeat(self._ends[span] - self._starts[span])]
        return text.tobytes()


def chunks_of(data: bytes) -> Iterator[Chunk]:
    """Cut a file between statements."""
    if wide_encoding(data):
        data = decode_text(data).encode()
    start, line = len(codecs.BOM_UTF8) * data.startswith(codecs.BOM_UTF8), 1
    while start < len(data):
        match = _STATEMENT_END.search(data, start + _CHUNK_BYTES)
        end = match.end() if match else len(data)
        chunk = Chunk(data[start:end], line)
        yield chunk
        start, line = end, line + len(chunk.kinds)


def _tidied(text: bytes) -> bytes:
    """Return the same number of lines, each with its whole statement from its first byte to a newline."""
    if b"\r" in text:
        text = _with_newlines(text)
    if not text.isascii():
        text = text.replace("\N{NO-BREAK SPACE}".encode(), b" ")
    if not text.endswith(b"\n"):
        text += b"\n"
    characters = np.frombuffer(text, np.uint8)
    after_newlines = characters[1:][characters[:-1] == _NEWLINE]
    if text[0] in b" \t" or np.isin(after_newlines, list(b" \t")).any():
        text = _INDENT.sub(b"\n", text.lstrip(b" \t"))
    if b"\\" in text:
        text = _CONTINUED.sub(lambda lines: _JOINT.sub(b" ", lines[0]) + b"\n" * lines[0].count(b"\n"), text)
    return text


def _with_newlines(text: bytes) -> bytes:
    characters = np.frombuffer(text, np.uint8)
    if (characters.take(np.flatnonzero(characters == ord("\r")) + 1, mode="clip") == _NEWLINE).all():
        return text.replace(b"\r", b"")  # Several times as fast as replacing pairs.
    return text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
