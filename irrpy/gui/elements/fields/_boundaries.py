"""Where a text may be cut: between what a reader sees as characters, between words and between lines."""

import re
import unicodedata
from collections.abc import Callable

Span = tuple[int, int]
"""The index of a first character, and that just after the last."""

LINE_ENDS = "\r\n"
LINE_END = re.compile(r"\r\n|\r|\n")

_JOINER = "\u200d"
# Joiners, the vowels and finals of Hangul, skin tones, and the tags that spell a flag.
_EXTENDER = re.compile("[\u200c\u200d\u1160-\u11ff\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_BLANK, _BREAK, _LETTER, _SIGN = range(4)


def is_boundary(text: str, index: int) -> bool:
    """Return whether a cut at an index parts no letter from its marks, no emoji sequence, and no CRLF."""
    if not 0 < index < len(text):
        return True
    before, after = text[index - 1], text[index]
    if before in LINE_ENDS or after in LINE_ENDS:
        return before + after != "\r\n"
    if unicodedata.category(after)[0] == "M" or _EXTENDER.match(after):
        return False
    if before == _JOINER:
        return unicodedata.category(after) not in ("So", "Sm", "Cn")  # Cn: emoji newer than Python.
    if _is_half_a_flag(after):
        return (index - _run_start(text, index, _is_half_a_flag)) % 2 == 0
    return True


def snapped(text: str, index: int) -> int:
    """Return the last boundary that is not after an index."""
    index = min(max(index, 0), len(text))
    while not is_boundary(text, index):
        index -= 1
    return index


def character_step(text: str, index: int, direction: int) -> int:
    """Return the next boundary to the left (-1) or to the right (1)."""
    index += direction
    while not is_boundary(text, index):
        index += direction
    return min(max(index, 0), len(text))


def word_step(text: str, index: int, direction: int) -> int:
    """Return the start of the next word to the left or to the right. The end of a line is a stop too."""
    if direction > 0:
        return _run_end(text, word_at(text, index)[1] if index < len(text) else index, _is_blank)
    start = _run_start(text, index, _is_blank)
    if start == 0 or (start < index and text[start - 1] in LINE_ENDS):
        return start
    return word_at(text, start - 1)[0]


def word_at(text: str, index: int) -> Span:
    """Return the run of letters, of signs or of blanks that a character is in."""
    index = snapped(text, min(index, len(text) - 1))
    if not text or (kind := _kind(text[index])) == _BREAK:
        return index, character_step(text, index, 1)
    start = end = index
    while start > 0 and _kind(text[before := character_step(text, start, -1)]) == kind:
        start = before
    while end < len(text) and _kind(text[end]) == kind:
        end = character_step(text, end, 1)
    return start, end


def line_at(text: str, index: int) -> Span:
    """Return the line that an index is in, with its line end."""
    found = LINE_END.search(text, index)
    return max(text.rfind(end, 0, index) for end in LINE_ENDS) + 1, found.end() if found else len(text)


def _kind(character: str) -> int:
    if character.isspace():
        return _BREAK if character in LINE_ENDS else _BLANK
    return _LETTER if character.isalnum() or character == "_" else _SIGN


def _is_blank(character: str) -> bool:
    return _kind(character) == _BLANK


def _is_half_a_flag(character: str) -> bool:
    return "\U0001f1e6" <= character <= "\U0001f1ff"


def _run_start(text: str, index: int, belongs: Callable[[str], bool]) -> int:
    while index > 0 and belongs(text[index - 1]):
        index -= 1
    return index


def _run_end(text: str, index: int, belongs: Callable[[str], bool]) -> int:
    while index < len(text) and belongs(text[index]):
        index += 1
    return index
