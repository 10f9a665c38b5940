"""Breaking text into lines."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator

_LINE_END = re.compile(r"\r\n|\r|\n")
# Chinese, Japanese and Korean break between any two characters, but keep their punctuation with a neighbour.
_WIDE = "\u2e80-\ua4cf\uac00-\ud7af\uf900-\ufaff\uff00-\uff9f\U00020000-\U0003ffff"
OPENING = "\u3008\u300a\u300c\u300e\u3010\u3014\uff08\uff3b\uff5b"
CLOSING = (
    "\u3001\u3002\u3005\u3009\u300b\u300d\u300f\u3011\u3015\u3099\u309a\u30fb\u30fc"
    "\uff01\uff09\uff0c\uff0e\uff1a\uff1b\uff1f\uff3d\uff5d\u2019\u201d\u2026.,!?:;)"
)
_WORD_WITH_GAP_BEFORE = rf"[ \t]*[{OPENING}]*(?:[{_WIDE}]|[^ \t{_WIDE}]+)[{CLOSING}]*"
_FIRST_TRY = 64


def split_lines(text: str) -> list[str]:
    """Split at line ends of any system. An empty text is one empty line."""
    return _LINE_END.split(text)


def wrap(text: str, width: int, measure: Callable[[str], int]) -> Iterator[str]:
    """Yield lines no wider than `width`: broken between words, or inside a word too long for any line."""
    for paragraph in split_lines(text):
        line = ""
        for word in re.findall(_WORD_WITH_GAP_BEFORE, paragraph.rstrip(" \t")):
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
