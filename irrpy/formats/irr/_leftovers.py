"""What a `.irr` file says of an object that irrpy has no place for.

It stands in the object's entry as data that no class declares, so copies and saves of either kind keep it.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from irrpy.io._irrlicht_attributes import name_of, text_of
from irrpy.io._links import ENTRY, FILE, is_link
from irrpy.io._plain_data import Data, as_list, as_scalar, brief, text
from irrpy.io._xml import NAME, Element

_PATHS = "Mesh", "Heightmap"  # These are texts to Irrlicht.
_TAG = "$tag"


class Leftovers(NamedTuple):
    """`type` is that of an object that has no class."""

    type: str
    attributes: list[Element]
    materials: list[list[Element]]
    user_data: list[Element]

    def encode(self, locate: Callable[[str], Data]) -> dict[str, Data]:
        """Paths become links, which follow the scene when it is saved elsewhere."""

        def plain(items: list[Element]) -> list[Data]:
            return [_encode(each, locate) for each in items]

        parts = {
            "type": self.type and text(self.type),
            "attributes": plain(self.attributes),
            "materials": list(map(plain, self.materials)) if any(self.materials) else [],
            "userData": plain(self.user_data),
        }
        return {key: part for key, part in parts.items() if part}

    @classmethod
    def decode(cls, data: Data) -> "Leftovers":
        """Raise TypeError or ValueError for data that was spoilt in a YAML file."""
        if not isinstance(data, dict):
            raise TypeError(f"expected a table of Irrlicht's data, not {brief(data)}")
        return cls(
            as_scalar(data.get("type", "")),
            _decode(data.get("attributes", [])),
            list(map(_decode, as_list(data.get("materials", [])))),
            _decode(data.get("userData", [])),
        )


def _encode(given: Element, locate: Callable[[str], Data]) -> Data:
    data: dict[str, Data] = {_TAG: text(given.tag)} | {text(k): text(v) for k, v in given.attributes.items()}
    if given.tag == "texture" or name_of(given) in _PATHS:
        # Irrlicht writes "0" for no texture, and then looks for a file of that name.
        data["value"] = text("") if text_of(given) in ("", "0") else locate(text_of(given))
    return data


def _decode(data: Data) -> list[Element]:
    items = []
    for each in as_list(data):
        if not isinstance(each, dict) or not {_TAG, "name"} <= each.keys():
            raise TypeError(f"expected one of Irrlicht's attributes, not {brief(each)}")
        values = {key: as_scalar(v.get(FILE, v.get(ENTRY)) if is_link(v) else v) for key, v in each.items()}
        tag = values.pop(_TAG)
        if bad := [name for name in (tag, *values) if not re.fullmatch(NAME, name)]:
            raise ValueError(f"{brief(bad[0])} cannot be a name in XML")
        items.append(Element(tag, values, [], [], 0))
    return items
