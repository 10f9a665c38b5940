"""Breaking text into lines."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator

_LINE_END = re.compile(r"\r\n|\r|\n")
_WORD_WITH_GAP_BEFORE = re.compile(r"[ \t]*[^ \t]+")
_FIRST_TRY = 64


def split_lines(text: str) -> list[str]:
    """Split at line ends of any system. An empty text is one empty line."""
    return _LINE_END.split(text)


def wrap(text: str, width: int, measure: Callable[[str], int]) -> Iterator[str]:
    """Yield lines no wider than `width`: broken between words, or inside a word too long for any line."""
    for paragraph in split_lines(text):
        line = ""
        for word in _WORD_WITH_GAP_BEFORE.findall(paragraph):
            if line and measure(line + word) > width:
                yield line
                line, word = "", word.lstrip(" \t")
            if line:
                line += word
                continue
            while (count := _fitting_characters(word, width, measure)) < len(word):
                yield word[:count]
                word = word[count:]
            line = word
        yield line


def _fitting_characters(word: str, width: int, measure: Callable[[str], int]) -> int:
    """Return how many leading characters fit, at least one, without measuring all of a very long word."""
    bound = _FIRST_TRY
    while measure(word[:bound]) <= width:
        if bound >= len(word):
            return len(word)
        bound *= 2
    counts = range(1, min(bound, len(word)) + 1)
    return max(1, bisect_right(counts, width, key=lambda count: measure(word[:count])))
