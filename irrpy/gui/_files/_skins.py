"""A skin in a GUI file: its type and scale, and what the program has changed."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from irrpy.gui._fonts._font import IGUIFont
from irrpy.gui._skin_enums import (
    EGST_COMPACT,
    EGUI_DEFAULT_COLOR,
    EGUI_DEFAULT_FONT,
    EGUI_DEFAULT_ICON,
    EGUI_DEFAULT_SIZE,
    EGUI_DEFAULT_TEXT,
    EGUI_SKIN_TYPE,
)
from irrpy.gui._skins._skin import IGUISkin
from irrpy.gui._sprite_bank import IGUISpriteBank
from irrpy.io._codec import Decoder, Encoder, decode_float, decode_member, encode_float, encode_member
from irrpy.io._plain_data import Block, Data, Table, as_table
from irrpy.video._color import SColor

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment


class _Part(NamedTuple):
    """One of a skin's tables."""

    field: str
    keys: Any
    kind: type
    get: Callable[[IGUISkin, Any], Any]
    set: Callable[[IGUISkin, Any, Any], None]


_PARTS = {
    "colors": _Part("_colors", EGUI_DEFAULT_COLOR, SColor, IGUISkin.getColor, IGUISkin.setColor),
    "sizes": _Part("_sizes", EGUI_DEFAULT_SIZE, int, IGUISkin.getSize, IGUISkin.setSize),
    "texts": _Part("_texts", EGUI_DEFAULT_TEXT, str, IGUISkin.getDefaultText, IGUISkin.setDefaultText),
    "icons": _Part("_icons", EGUI_DEFAULT_ICON, int, IGUISkin.getIcon, IGUISkin.setIcon),
    "fonts": _Part(
        "_fonts",
        EGUI_DEFAULT_FONT,
        IGUIFont,
        lambda skin, which: skin._fonts.get(which),
        lambda skin, which, font: skin.setFont(font, which),
    ),
}


def skin_entry(skin: IGUISkin, values: Encoder) -> Data:
    entry, plain = Block(type=encode_member(skin._type)), IGUISkin(skin._environment, skin._type)
    try:
        if skin._scale != plain._scale:
            plain.setScale(skin._scale)
            entry["scale"] = encode_float(skin._scale)
        if skin._bank is not None:
            entry["spriteBank"] = values.of(IGUISpriteBank)(skin._bank)
        for name, part in _PARTS.items():
            keys = (key for key in part.keys if not key.name.endswith("_COUNT"))
            changed = (key for key in keys if part.get(skin, key) != part.get(plain, key))
            if table := Block({key.name: values.of(part.kind)(part.get(skin, key)) for key in changed}):
                entry[name] = table
    finally:
        plain.drop()
    return entry


def read_skin(environment: IGUIEnvironment, entry: Table, values: Decoder) -> IGUISkin:
    """Return a new skin, with one reference."""
    entry.allow_only(("type", "scale", "spriteBank", *_PARTS))
    skin = entry.read("type", lambda data: IGUISkin(environment, decode_member(EGUI_SKIN_TYPE, data)), None)
    skin = skin or IGUISkin(environment, EGST_COMPACT)
    try:
        entry.read("scale", lambda data: skin.setScale(decode_float(data)), None)
        skin.setSpriteBank(entry.read("spriteBank", values.of(IGUISpriteBank), None))
        for name, part in _PARTS.items():
            _fill(skin, part, entry.read(name, as_table, Table(1)), values)
    except BaseException:
        skin.drop()
        raise
    return skin


def _fill(skin: IGUISkin, part: _Part, table: Table, values: Decoder) -> None:
    def assign(key: str) -> None:
        table.read(
            key, lambda data: part.set(skin, decode_member(part.keys, key), values.of(part.kind)(data))
        )

    for key in table:
        assign(key)


def adopt_skin(environment: IGUIEnvironment, new: IGUISkin) -> None:
    """A skin of the same type takes the new one's tables, since the program may hold or subclass it."""
    old = environment._skin
    if old._type != new._type:
        environment.setSkin(new)
        return
    for field in "_scale", "_bank", *(part.field for part in _PARTS.values()):
        vars(old)[field], vars(new)[field] = getattr(new, field), getattr(old, field)
    if new._own_bank is not None:  # The icons were changed, and only a bank shows that.
        old.getSpriteBank()
    old._rescale_icons()
    old._changed()
