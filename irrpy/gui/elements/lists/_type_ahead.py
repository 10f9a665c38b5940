"""Finding a row by typing how it starts."""

from collections.abc import Callable, Iterable
from itertools import chain, compress, islice, repeat

_PAUSE_MS = 1000


class TypeAhead:
    """Letters add up until a pause. One letter, typed again and again, goes round the rows that have it."""

    def __init__(self, now: Callable[[], int]) -> None:
        self._now, self._typed, self._time = now, "", 0

    def is_underway(self) -> bool:
        return bool(self._typed) and 0 <= self._now() - self._time < _PAUSE_MS

    def end(self) -> None:
        self._typed = ""

    def find(self, char: str, texts_from: Callable[[int], Iterable[str]], count: int, current: int) -> int:
        """Return the row for what has been typed with one more character, or -1."""
        self._typed = (self._typed if self.is_underway() else "") + char.casefold()
        self._time = self._now()
        searches = [(self._typed, max(current, 0))] if len(self._typed) > 1 else []
        if len(set(self._typed)) == 1:
            searches.append((self._typed[0], current + 1))
        for prefix, start in searches:
            # All in iterators, so that a miss in a long list is no loop in Python.
            texts = map(str.casefold, chain(texts_from(start), islice(texts_from(0), start)))
            rows = chain(range(start, count), range(start))
            if (found := next(compress(rows, map(str.startswith, texts, repeat(prefix))), -1)) >= 0:
                return found
        return -1
