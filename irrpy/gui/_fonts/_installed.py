"""The fonts of the machine. Nothing is searched until a character is missing, or a family is asked for."""

import functools
import os
import re
import sys
from collections.abc import Callable, Iterator
from typing import TypeVar

from irrpy.gui._fonts._tables import BROKEN, CharacterMap, Tables

T = TypeVar("T")

_EXTENSIONS = ".ttf", ".otf", ".ttc", ".otc"
_STYLED = re.compile(r"bold|italic|oblique|light|thin|black|medium|heavy|condensed|narrow|mono|serif|math")
_SANS = re.compile(r"sans|hei|gothic|segoe|arial|msyh|pingfang|meiryo")


def fonts_with(character: str) -> Iterator[str]:
    """Yield the files that have a character, those most like the built-in font first."""
    for path in _font_files(_folders()):
        if (characters := _character_map(path)) and characters.is_unicode and characters.glyph_of(character):
            yield path


def font_named(name: str) -> str | None:
    """Return the file of a family such as "DejaVu Sans", or of one style such as "DejaVu Sans Bold"."""
    return next((path for path in _font_files(_folders()) if name.lower() in _names(path)), None)


def _folders() -> tuple[str, ...]:
    home, variable = os.path.expanduser("~"), os.environ.get
    if sys.platform == "win32":
        own = os.path.join(variable("LOCALAPPDATA", home), "Microsoft", "Windows", "Fonts")
        return own, os.path.join(variable("WINDIR", r"C:\Windows"), "Fonts")
    if sys.platform == "darwin":
        return f"{home}/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts"
    shared = (variable("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    roots = variable("XDG_DATA_HOME") or f"{home}/.local/share", *filter(None, shared)
    return f"{home}/.fonts", *(f"{root}/fonts" for root in roots)


@functools.cache
def _font_files(folders: tuple[str, ...]) -> list[str]:
    paths = {
        os.path.join(folder, name)
        for top in folders
        for folder, _, names in os.walk(top)
        for name in names
        if name.lower().endswith(_EXTENSIONS) and "lastresort" not in name.lower()  # That one is all boxes.
    }
    return sorted(filter(os.path.isfile, paths), key=_rank)


def _rank(path: str) -> tuple[int, bool, str]:
    name = os.path.basename(path).lower()
    return len(_STYLED.findall(name)), not _SANS.search(name), path


@functools.cache
def _character_map(path: str) -> CharacterMap | None:
    return _read(path, lambda tables: CharacterMap(tables[b"cmap"]))


@functools.cache
def _names(path: str) -> set[str]:
    return _read(path, Tables.names) or set()


def _read(path: str, take: Callable[[Tables], T]) -> T | None:
    try:
        with open(path, "rb") as file:
            tables = Tables(file)
            return take(tables) if tables.has_outlines() else None
    except (OSError, *BROKEN):
        return None
