"""How a `.irr` file holds what Irrlicht has no place for.

Each object has one more attribute, which Irrlicht ignores: its entry as irrpy's own files would have it, and
a checksum of each attribute that was written for Irrlicht. The entry is what loads. An attribute that has no
checksum was changed or added since, or never was irrpy's, and is laid over it.
"""

import base64
import struct
import zlib
from collections.abc import Iterable

from irrpy.io._irrlicht_attributes import item, name_of, text_of
from irrpy.io._plain_data import Data, Invalid, Table, as_scalar, as_table
from irrpy.io._xml import Element
from irrpy.io._yaml_reader import parse_yaml
from irrpy.io._yaml_writer import one_line

MEMO = "irrpy"
OWN = -1  # The place of an object's own attributes. Those of its materials have their indices.

_SUMS = "$sums"


def _checksum(place: int, given: Element) -> int:
    return zlib.crc32(f"{place} {name_of(given)}={text_of(given)}".encode(errors="replace"))


def write_memo(entry: dict[str, Data], written: Iterable[tuple[int, Element]]) -> Element:
    """Return the memo of an entry, for which some attributes were written at some places."""
    sums = b"".join(_checksum(*each).to_bytes(4, "little") for each in written)
    return item("string", MEMO, one_line({**entry, _SUMS: base64.b64encode(sums).decode()}))


class Memo:
    """What irrpy noted of an object. It is empty for one that another program wrote."""

    def __init__(self, items: Iterable[Element], line: int) -> None:
        self.entry, self._sums = Table(line), frozenset[int]()
        given = next((each for each in items if name_of(each) == MEMO), None)
        self.exists = given is not None
        if given is not None:
            try:
                self.entry = as_table(_on_line(parse_yaml(text_of(given)), given.line))
                sums = base64.b64decode(as_scalar(self.entry.pop(_SUMS, "")))
                self._sums = frozenset(each for (each,) in struct.iter_unpack("<I", sums))
            except (TypeError, ValueError, struct.error) as error:
                raise Invalid(f"the attribute {MEMO!r} is damaged: {error}", given.line) from None

    def is_news(self, given: Element, place: int = OWN) -> bool:
        """Return whether an attribute says something that the entry does not."""
        return name_of(given) != MEMO and (not self._sums or _checksum(place, given) not in self._sums)

    def forget(self, keys: Iterable[str], but: Iterable[Element] = ()) -> None:
        """Drop some keys, and make news of all but some attributes."""
        self._sums &= {_checksum(OWN, each) for each in but}
        for key in list(keys):
            self.entry.pop(key, None)


def _on_line(data: Data, line: int) -> Data:
    if isinstance(data, Table):
        data.line, data.lines = line, dict.fromkeys(data, line)
    if not isinstance(data, str):
        for each in data.values() if isinstance(data, Table) else data:
            _on_line(each, line)
    return data
