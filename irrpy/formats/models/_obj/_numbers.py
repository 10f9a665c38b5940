"""The numbers on many lines at once. Only a text that NumPy cannot read is gone through word by word."""

import math
import re
import warnings
from typing import NamedTuple

import numpy as np

from irrpy.core._arrays import Array
from irrpy.formats.models._source import Broken

_SPACE, _NEWLINE, _SLASH, _POINT = b" \n/."
_POWERS = 10.0 ** np.arange(19)
_COMMENT = re.compile(rb"#[^\n]*")
_WINDOWS_NAN = re.compile(rb"-?1\.#(IND|INF|QNAN|SNAN)\d*")
_NUMBER = re.compile(rb"[-+]?(\d+[.,]\d+|\d+\.?|\.\d+)([eE][-+]?\d+)?")
_NO_NUMBER = re.compile(rb"[-+]?(nan|inf)", re.IGNORECASE)
_CORNER = re.compile(rb"[-+]?\d{1,10}(/([-+]?\d{1,10})?){0,2}")


class Rows(NamedTuple):
    """The words of some lines, end to end, and how many each line has."""

    values: Array
    counts: Array


def read_floats(text: bytes, line_numbers: Array) -> Rows:
    """Read lines of real numbers."""
    if b"#" in text:
        text = _COMMENT.sub(b"", _WINDOWS_NAN.sub(b"nan", text))
    characters = np.frombuffer(text, np.uint8)
    is_in_word = characters > _SPACE
    edges = np.flatnonzero(is_in_word[1:] != is_in_word[:-1]) + 1
    starts, ends = edges[::2], edges[1::2]
    values = _plain_decimals(text, starts, ends)
    if values is None:
        values = _parsed(text, np.float64, len(starts))
    if values is not None:
        return Rows(values, _counts(starts, characters))
    values = np.array([real(word, f"line {line}") for line, word in _words(text, line_numbers)])
    return Rows(values, np.array([len(line.split()) for line in text.split(b"\n")[:-1]]))


def read_corners(text: bytes, line_numbers: Array) -> Rows:
    """Read lines of "1", "1/2", "1//3" or "1/2/3", as three rows in which 0 stands for what is left out."""
    if b"#" in text:
        text = _COMMENT.sub(b"", text)
    characters = np.frombuffer(text, np.uint8)
    is_slash = characters == _SLASH
    is_in_number = (characters > _SPACE) & ~is_slash
    starts = np.flatnonzero(is_in_number[1:] > is_in_number[:-1]) + 1
    numbers = _parsed(text.replace(b"/", b" "), np.int64, len(starts))
    follows = is_slash[starts - 1]
    if numbers is None or follows[:1].any():
        raise _bad_corner(text, line_numbers)
    firsts = np.flatnonzero(~follows)
    corners = np.zeros((3, len(firsts)), np.int64)
    if len(numbers) == 3 * len(firsts) and not follows[::3].any():
        corners[:] = numbers.reshape(-1, 3).T
    else:
        owners = np.cumsum(~follows) - 1
        places = np.arange(len(numbers)) - firsts[owners] + (is_slash[starts - 2] & follows)
        corners[places.clip(max=2), owners] = numbers
    return Rows(corners, _counts(starts[firsts], characters))


def real(word: bytes, place: str) -> float:
    """Return the number that a word begins with, as C does. Some exporters write a decimal comma."""
    if match := _NUMBER.match(word):
        return float(match[0].replace(b",", b"."))
    if _NO_NUMBER.match(word):
        return math.nan
    raise Broken(f"{_shown(word)} is not a number", place)


def _plain_decimals(text: bytes, starts: Array, ends: Array) -> Array | None:
    """Read words such as "-1.25" as whole numbers and shift them, which takes a third of the time."""
    points = np.flatnonzero(np.frombuffer(text, np.uint8) == _POINT)
    if len(points) != len(starts) or b"e" in text or (ends - starts).max(initial=0) >= len(_POWERS):
        return None
    if ((points < starts) | (points >= ends)).any():
        return None
    digits = _parsed(text.translate(None, b"."), np.int64, len(starts))
    return None if digits is None else digits / _POWERS[ends - points - 1]


def _counts(starts: Array, characters: Array) -> Array:
    return np.diff(starts.searchsorted(np.flatnonzero(characters == _NEWLINE)), prepend=0)


def _parsed(text: bytes, dtype: type[np.generic], count: int) -> Array | None:
    if not count:
        return np.empty(0, dtype)
    try:
        with warnings.catch_warnings(action="error", category=DeprecationWarning):  # Before NumPy 2.3.
            values = np.fromstring(text, dtype, sep=" ")
    except (ValueError, DeprecationWarning):
        return None
    return values if len(values) == count else None


def _words(text: bytes, line_numbers: Array) -> list[tuple[int, bytes]]:
    lines = zip(line_numbers.tolist(), text.split(b"\n"), strict=False)
    return [(number, word) for number, line in lines for word in line.split()]


def _bad_corner(text: bytes, line_numbers: Array) -> Broken:
    """Return the error for the first word that is no corner."""
    faults = (each for each in _words(text, line_numbers) if not _CORNER.fullmatch(each[1]))
    line, word = next(faults, (line_numbers[0], text))
    return Broken(f"{_shown(word)} is not a corner, such as 1, 1/2, 1//3 or 1/2/3", f"line {line}")


def _shown(word: bytes) -> str:
    return repr(word[:40].decode(errors="replace"))
