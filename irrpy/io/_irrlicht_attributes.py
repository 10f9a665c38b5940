"""The typed `<attributes>` blocks of Irrlicht's XML files, as plain data."""

import re
from typing import TYPE_CHECKING

from irrpy.io._plain_data import NULL, Data, Invalid, Quoted, Table, brief

if TYPE_CHECKING:
    from irrpy.io._xml import Element

_SCALARS = frozenset({"bool", "int", "float", "enum"})
_ROWS = frozenset(
    {"colorf", "position", "rect", "vector2d", "vector3d", "dimension2d", "quaternion", "box3d", "matrix"}
)
_ARGB = re.compile(r"[0-9a-f]{1,8}", re.IGNORECASE)


def attributes_of(owner: "Element") -> Table:
    """Return the attributes of an element of such a file, by Irrlicht's names. Raise `Invalid`."""
    table = Table(owner.line)
    for block in (child for child in owner.children if child.tag == "attributes"):
        for item in block.children:
            if "name" not in item.attributes:
                raise Invalid(f"the attribute <{item.tag[:30]}> has no name", item.line)
            name = item.attributes["name"]
            table[name], table.lines[name] = _value(item, item.attributes.get("value", "")), item.line
    return table


def _value(item: "Element", value: str) -> Data:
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
