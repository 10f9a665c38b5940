"""The typed `<attributes>` blocks of Irrlicht's XML files, as plain data."""

import re

from irrpy.io._plain_data import NULL, Data, Invalid, Quoted, Table, brief
from irrpy.io._xml import Element

_SCALARS = frozenset({"bool", "int", "float", "enum"})
_ROWS = frozenset(
    {"colorf", "position", "rect", "vector2d", "vector3d", "dimension2d", "quaternion", "box3d", "matrix"}
)
_ARGB = re.compile(r"[0-9a-f]{1,8}", re.IGNORECASE)
_UNWRITABLE = re.compile(r"[\x00-\x1f\ufffe\uffff]")


def attributes_of(owner: Element) -> Table:
    """Return the attributes of an element of such a file, by Irrlicht's names. Raise `Invalid`."""
    table = Table(owner.line)
    for each in items_in(owner):
        table[name_of(each)], table.lines[name_of(each)] = value_of(each), each.line
    return table


def named_items(block: Element) -> list[Element]:
    """Return the attributes that are directly in an element. Raise `Invalid`."""
    for each in block.children:
        if "name" not in each.attributes:
            raise Invalid(f"the attribute <{each.tag[:30]}> has no name", each.line)
    return block.children


def blocks_in(owner: Element) -> list[list[Element]]:
    """Return the attributes of each of an element's blocks."""
    return [named_items(child) for child in owner.children if child.tag == "attributes"]


def items_in(owner: Element) -> list[Element]:
    """Return the attributes of all of an element's blocks."""
    return [each for block in blocks_in(owner) for each in block]


def item(tag: str, name: str, value: str) -> Element:
    """Return an attribute to write. What XML cannot hold as it is becomes a space."""
    return Element(tag, {"name": name, "value": _UNWRITABLE.sub(" ", value)}, [], [], 0)


def name_of(item: Element) -> str:
    return item.attributes["name"]


def text_of(item: Element) -> str:
    return item.attributes.get("value", "")


def value_of(item: Element) -> Data:
    """Return an attribute's value as its type has it. Raise `Invalid`."""
    value = text_of(item)
    if item.tag in _SCALARS:
        return value.strip()
    if item.tag in _ROWS:
        return value.replace(",", " ").split()
    if item.tag == "texture" and value in ("", "0"):
        return NULL
    if item.tag == "color":
        if not _ARGB.fullmatch(value.strip()):
            raise Invalid(f"expected a colour such as ff102030, not {brief(value)}", item.line)
        digits = value.strip().zfill(8)
        return Quoted(f"#{digits[2:]}{digits[:2]}")
    return Quoted(value)
