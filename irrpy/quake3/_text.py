"""Text and names as Quake III's files hold them."""

import codecs
import re

from irrpy.io._text import decode_text

# In the order that they are tried for a name without one, which is Irrlicht's.
IMAGE_EXTENSIONS = (".jpg", ".jpeg", ".png", ".tga", ".bmp", ".pcx", ".dds")

_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.IGNORECASE | re.ASCII)


def decode_field(data: bytes) -> str:
    """Return a C string. Compilers leave junk after its NUL."""
    if data.startswith(_UTF16_MARKS):
        return decode_text(data).partition("\0")[0]
    return decode_text(data.partition(b"\0")[0])


def leading_number(word: str) -> float | None:
    """Return the number that a word begins with. As in C, "0.5x" is 0.5."""
    match = _NUMBER.match(word)
    return float(match[0]) if match else None


def split_image_name(name: str) -> tuple[str, str]:
    """Return a path from the game's root without its image extension, and that extension or ""."""
    path = name.replace("\\", "/").lstrip("/")
    for extension in IMAGE_EXTENSIONS:
        if path.lower().endswith(extension):
            return path[: -len(extension)], path[-len(extension) :]
    return path, ""


def shader_key(name: str) -> str:
    """Return what all spellings of one shader's or image's name have in common."""
    return split_image_name(name)[0].lower()
