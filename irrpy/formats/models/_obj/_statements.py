"""All that an OBJ says, as arrays."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from irrpy.core._arrays import Array
from irrpy.formats.models._cursor import name_of
from irrpy.formats.models._obj._lines import Chunk, Kind, chunks_of
from irrpy.formats.models._obj._numbers import Rows, read_corners, read_floats
from irrpy.formats.models._source import Broken

ABSENT = -1  # For an index, or a colour.
UNSTATED, FLAT = -1, 0  # Smoothing groups: before any `s`, and after `s off`.

_TABLES = (Kind.POSITION, Kind.COORDINATES, Kind.NORMAL)
_ELEMENTS = (Kind.FACE, Kind.LINE, Kind.POINT)
_OUT_OF_RANGE = np.iinfo(np.int32).max


class Elements(NamedTuple):
    """Faces, or lines, or points."""

    corners: Array  # (3, corners): the indices of their positions, coordinates and normals.
    sizes: Array  # For each element, as are the rest: how many corners it has.
    uses: Array  # An index into `Statements.uses`.
    smoothing: Array
    line_numbers: Array


class Statements:
    """Reads a file. `uses` numbers each pair of a material's name and a group's."""

    def __init__(self, data: bytes) -> None:
        self.libraries: dict[str, None] = {}
        self.uses: dict[tuple[str | None, str], int] = {(None, ""): 0}
        self.has_curves = False
        self._material: str | None = None
        self._group, self._use, self._smoothing = "", 0, UNSTATED
        self._smoothing_groups = {"off": FLAT, "0": FLAT}
        self._tables: dict[Kind, list[Array]] = {kind: [] for kind in _TABLES}
        self._lengths = dict.fromkeys(_TABLES, 0)
        self._colors: list[Array] = []
        self._elements: dict[Kind, list[Elements]] = {kind: [] for kind in _ELEMENTS}
        for chunk in chunks_of(data):
            self._read(chunk)

    def table(self, kind: Kind) -> Array:
        """Return the positions, the coordinates or the normals, three wide."""
        return np.concatenate([np.empty((0, 3), np.float32), *self._tables.pop(kind)])

    def colors(self) -> Array | None:
        """Return the red, green and blue of each position, or `ABSENT`, if any has them."""
        return np.concatenate(self._colors) if any(each.max() >= 0 for each in self._colors) else None

    def elements(self, kind: Kind) -> Elements | None:
        """Return the elements of a kind, if there are any."""
        pieces = self._elements.pop(kind)
        return Elements(*(np.concatenate(each, -1) for each in zip(*pieces, strict=True))) if pieces else None

    def _read(self, chunk: Chunk) -> None:
        others = chunk.where(Kind.OTHER)
        states = np.array(
            [(self._use, self._smoothing), *(self._obey(chunk.line(at)) for at in others.tolist())], np.int32
        )
        rows = {kind: chunk.where(kind) for kind in _TABLES}
        for kind in _ELEMENTS:
            if len(lines := chunk.where(kind)):
                numbers = (lines + chunk.first).astype(np.int32)
                corners, sizes = read_corners(chunk.arguments(lines), numbers)
                if corners.size and corners.min() < 0:  # These count back from the line that they are on.
                    known = np.array([self._lengths[each] + rows[each].searchsorted(lines) for each in rows])
                    absolute = corners + known.repeat(sizes, axis=1) + 1
                    corners = np.where(corners < 0, np.where(absolute > 0, absolute, _OUT_OF_RANGE), corners)
                corners = (np.minimum(corners, _OUT_OF_RANGE) - 1).astype(np.int32)
                uses, smoothing = states.T.take(others.searchsorted(lines), axis=1)
                self._elements[kind].append(
                    Elements(corners, sizes.astype(np.int32), uses, smoothing, numbers)
                )
        for kind, lines in rows.items():
            if len(lines):
                self._extend(kind, chunk.arguments(lines), lines + chunk.first)

    def _extend(self, kind: Kind, text: bytes, line_numbers: Array) -> None:
        rows = read_floats(text, line_numbers)
        table = _columns(rows, 0)
        if kind == Kind.POSITION:
            if rows.counts.min() < 3 or not np.isfinite(table).all():
                is_sound = (rows.counts >= 3) & np.isfinite(table).all(axis=1)
                raise Broken(
                    "a position needs three finite numbers", f"line {line_numbers[is_sound.argmin()]}"
                )
            colors: Array = np.broadcast_to(np.float32(ABSENT), table.shape)
            if rows.counts.max() >= 6:
                colors = np.where(rows.counts[:, None] >= 6, np.nan_to_num(_columns(rows, 3)), colors)
            self._colors.append(colors)
        table[~np.isfinite(table)] = 0
        self._tables[kind].append(table)
        self._lengths[kind] += len(table)

    def _obey(self, line: bytes) -> tuple[int, int]:
        """Follow a statement that has no numbers, and return the use and the smoothing group after it."""
        keyword, *rest = name_of(line).split(None, 1) or [""]
        argument = "".join(rest).strip()
        match keyword.lower():
            case "usemtl":
                self._material = " ".join(argument.split())
            case "g":
                self._group = (argument or "default").split()[0]
            case "s":
                name = (argument or "off").split()[0].lower()
                self._smoothing = self._smoothing_groups.setdefault(name, len(self._smoothing_groups))
            case "mtllib":
                self.libraries[argument] = None
            case "curv" | "surf":
                self.has_curves = True
        self._use = self.uses.setdefault((self._material, self._group), len(self.uses))
        return self._use, self._smoothing


def _columns(rows: Rows, first: int) -> Array:
    """Return three numbers of each row, with 0 for those that it lacks."""
    values, counts = rows
    table = np.zeros((len(counts), 3), np.float32)
    if counts.min() == counts.max():
        given = values.reshape(len(counts), counts[0])[:, first : first + 3]
        table[:, : given.shape[1]] = given
    else:
        wanted = np.arange(first, first + 3)
        has = wanted < counts[:, None]
        table[has] = values[((counts.cumsum() - counts)[:, None] + wanted)[has]]
    return table
