"""An `IAttributes` as Irrlicht's XML."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from irrpy.core._errors import LoadError, SaveError
from irrpy.io._exchange._kinds import ARRAY, POINTER, STRING, Kind, kind_of_tag
from irrpy.io._exchange._list import Entry
from irrpy.io._irrlicht_attributes import name_of, named_items, text_of
from irrpy.io._plain_data import Invalid
from irrpy.io._read_file import IReadFile
from irrpy.io._write_file import IWriteFile
from irrpy.io._xml import MOST_BYTES, NAME, Element, parse_xml
from irrpy.io._xml_writer import element, write_xml

Convert = Callable[[Any, Kind, Kind, str], Any]


def write_entries(entries: list[Entry], file: IWriteFile, tag: str) -> None:
    """Write a document of one element. Raise `SaveError`."""
    if not re.fullmatch(NAME, tag):
        raise ValueError(f"elementName must be a name that XML allows, not {tag!r}")
    failure = f"cannot save the attributes '{file.getFileName()}'"
    try:
        data = write_xml(element(tag, [_item(entry) for entry in entries if entry.kind is not POINTER]))
    except (ValueError, OverflowError) as error:
        raise SaveError(f"{failure}: {error}") from error
    if file.write(data) < len(data):
        raise SaveError(f"{failure}: it has no room for {len(data)} bytes")


def read_entries(file: IReadFile, tag: str, convert: Convert) -> list[Entry]:
    """Return the attributes in the first element with a tag. Raise `LoadError`."""
    failure = f"cannot load the attributes '{file.getFileName()}'"
    file.seek(0)
    top = parse_xml(file.read(MOST_BYTES + 1), failure)
    block = next((each for each in _all_in(top) if each.tag == tag), None)
    if block is None:
        raise LoadError(f"{failure}: it has no <{tag}>")
    try:
        return [_entry(each, convert) for each in named_items(block)]
    except Invalid as error:
        raise error.of_file("attributes", file.getFileName()) from None


def _item(entry: Entry) -> Element:
    if entry.kind is ARRAY:
        values = {"count": str(len(entry.value))} | {f"value{at}": v for at, v in enumerate(entry.value)}
    else:
        values = {"value": entry.kind.write(entry.current())}
    return element(entry.kind.tag, [], "", name=entry.name, **values)


def _entry(item: Element, convert: Convert) -> Entry:
    kind, name = kind_of_tag(item.tag), name_of(item)
    if kind is None:
        raise Invalid(f"<{item.tag[:30]}> is no type of attribute", item.line)
    if kind is POINTER:
        return Entry(name, kind, None)
    if kind is ARRAY:
        return Entry(name, kind, [text for key, text in item.attributes.items() if key.startswith("value")])
    try:
        return Entry(name, kind, convert(text_of(item), STRING, kind, name))
    except (TypeError, ValueError) as error:
        raise Invalid(str(error), item.line) from None


def _all_in(top: Element) -> Iterator[Element]:
    yield top
    for child in top.children:
        yield from _all_in(child)
