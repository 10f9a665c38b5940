"""What an X file is in any of its encodings: a tree of objects that hold numbers and strings."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator

import numpy as np

from irrpy.core._arrays import Array, Doubles
from irrpy.formats.models._source import Broken

MOST_OBJECTS, MOST_DEPTH = 500_000, 256
REFERENCE = "reference to"  # No template's name has a space.

_SEPARATORS = str.maketrans(",;", "  ")
_NOT_A_NUMBER = re.compile(r"1\.#[A-Za-z]+\d*")  # As Microsoft's C prints it.


class Object:
    """`kind` is its template's name in lower case. Its numbers are kept as pieces, unparsed until needed."""

    __slots__ = ("children", "kind", "name", "pieces", "place", "strings")

    def __init__(self, kind: str, name: str, place: str) -> None:
        self.kind, self.name, self.place = kind, name, place
        self.children: list[Object] = []
        self.pieces: list[str | Array] = []
        self.strings: list[str] = []

    def error(self, cause: str) -> Broken:
        return Broken(cause, self.place)

    def all(self, kind: str) -> Iterator[Object]:
        return (child for child in self.children if child.kind == kind)

    def first(self, kind: str) -> Object | None:
        return next(self.all(kind), None)

    def descendants(self) -> Iterator[Object]:
        """Yield all that is below, in the order of the file."""
        waiting = self.children[::-1]
        while waiting:
            yield (child := waiting.pop())
            waiting += child.children[::-1]


class Tree:
    """Grows as a parser opens and closes objects."""

    def __init__(self) -> None:
        self._unclosed = [Object("", "", "")]
        self._count = 0

    @property
    def open(self) -> Object:
        return self._unclosed[-1]

    def begin(self, words: list[str], place: str) -> None:
        """Open an object, given the words before its brace. Without any, it is a reference."""
        if self._count >= MOST_OBJECTS or len(self._unclosed) > MOST_DEPTH:
            raise Broken(f"the limits are {MOST_OBJECTS:,} objects, nested {MOST_DEPTH} deep", place)
        opened = Object(words[0].lower() if words else REFERENCE, " ".join(words[1:]), place)
        self.open.children.append(opened)
        self._count += 1
        self._unclosed.append(opened)

    def end(self) -> None:
        if len(self._unclosed) > 1:  # Some exporters close one more than they open.
            self._unclosed.pop()

    def finished(self) -> Object:
        """Return the top, whose children are the objects at the top of the file."""
        if len(self._unclosed) > 1:
            raise self.open.error(f"the file ends inside this {self.open.kind[:30]}")
        return self.open


class Numbers:
    """The numbers of an object, to be taken in order."""

    def __init__(self, owner: Object) -> None:
        self._owner, self._at = owner, 0
        pieces = (self._parsed(piece) if isinstance(piece, str) else piece for piece in owner.pieces)
        self._all: Doubles = np.concatenate([np.empty(0), *pieces])

    @property
    def left(self) -> int:
        return len(self._all) - self._at

    def take(self, what: str, *shape: int) -> Doubles:
        size = math.prod(shape)
        if size > self.left:
            raise self._owner.error(f"{what} would take {size} numbers, and {self.left} are left")
        self._at += size
        return self._all[self._at - size : self._at].reshape(shape)

    def count(self, what: str) -> int:
        value = float(self.take(f"the count of {what}"))
        if not (0 <= value < 1 << 32 and value.is_integer()):
            raise self._owner.error(f"the count of {what} cannot be {value:g}")
        return int(value)

    def rows(self, what: str, *shape: int) -> Doubles:
        """Take a count, and that many rows."""
        return self.take(what, self.count(what), *shape)

    def matrix(self) -> Doubles:
        """Take a matrix, which the file writes for row vectors."""
        return self.take("a matrix", 4, 4).T

    def faces(self) -> tuple[Array, Array]:
        """Take a list of polygons. Return how many corners each has, and all the corners."""
        count, rest = self.count("faces"), self._all[self._at :]
        if count > len(rest):
            raise self._owner.error(f"there are {count} faces, and {len(rest)} numbers for them")
        step = int(rest[0]) + 1 if count and 0 <= rest[0] < len(rest) else 0
        if step and count * step <= len(rest) and (rest[: count * step : step] == step - 1).all():
            return np.full(count, step - 1), self.take("faces", count, step)[:, 1:].ravel()
        starts, at, steps = np.empty(count, np.intp), 0, (rest.astype(np.int64) + 1).data
        for face in range(count):
            if at >= len(steps) or not 0 < steps[at] <= len(steps) - at:
                raise self._owner.error(f"face {face} has more corners than there are numbers")
            starts[face], at = at, at + steps[at]
        return rest[starts].astype(np.intp), np.delete(self.take("faces", at), starts)

    def _parsed(self, text: str) -> Doubles:
        text = (_NOT_A_NUMBER.sub("0", text) if "#" in text else text).translate(_SEPARATORS).strip()
        try:
            return np.fromstring(text, sep=" ")
        except ValueError:
            raise self._owner.error(f"this {self._owner.kind} has text among its numbers") from None
