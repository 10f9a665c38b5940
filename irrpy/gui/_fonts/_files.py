"""Reading a font of any kind from a file."""

from __future__ import annotations

import posixpath
import re
from typing import TYPE_CHECKING

import numpy as np

from irrpy.core._arrays import Bytes
from irrpy.core._errors import LoadError
from irrpy.gui._fonts._bitmap import Cell, IGUIFontBitmap
from irrpy.gui._fonts._font import IGUIFont, Origin
from irrpy.gui._fonts._tables import is_outline_font
from irrpy.io._file_system import IFileSystem
from irrpy.io._paths import slashed
from irrpy.io._xml import Element, is_xml, parse_xml
from irrpy.video._image_files import decode_image, read_image
from irrpy.video._image_pixels import MAX_PIXELS

if TYPE_CHECKING:
    from irrpy.gui._environment import IGUIEnvironment

_MOST_BYTES = 256 << 20
_MOST_PAGES = 256
_MOST_MARKED_CHARACTERS = 0xD800 - ord(" ")
_NUMBER = re.compile(r"-?[0-9]{1,6}")


def read_font(environment: IGUIEnvironment, path: str, name: str, size: int) -> IGUIFont:
    """Return the font in a file, whatever its name ends in. `name` is what the program asked for."""
    with environment._file_system.createAndOpenFile(path) as file:
        if file.getSize() > _MOST_BYTES:
            raise _broken(path, f"it is past the limit of {_MOST_BYTES >> 20} MiB")
        data = file.read()
    if is_outline_font(data):
        from irrpy.gui._fonts._typeface import Typeface

        typeface = Typeface(data, path, size)
        return IGUIFont(environment, Origin(name, size), lambda: typeface)
    if is_xml(data):
        pages, cells = _described(parse_xml(data, path), path, environment._file_system)
    else:
        pages, cells = _marked(data, path)
    for character, (page, (left, top, right, bottom), _, _) in cells.items():
        height, width = pages[page].shape[:2]
        if not (0 <= left <= right <= width and 0 <= top <= bottom <= height):
            raise _broken(path, f"the rectangle of {character!r} is inside out, or not on its image")
    return IGUIFontBitmap(environment, Origin(name, None), pages, cells)


def _broken(path: str, why: str) -> LoadError:
    return LoadError(f"cannot load the font '{path}': {why}")


def _marked(data: bytes, path: str) -> tuple[list[Bytes], dict[str, Cell]]:
    """Read an image whose first three pixels are the colours of upper left marks, lower right marks and
    the background. The characters follow the space, in the order of the marks.
    """
    try:
        pixels = decode_image(data, path)._rgba().copy()
    except LoadError as error:
        raise _broken(path, f"it is no TrueType, OpenType or XML font, and {error}") from error
    if pixels.shape[1] < 3:
        raise _broken(path, "the image has no corner marks")
    pixels[0, 0, 3] = 255
    colors = pixels.view("<u4")[..., 0]
    opening, closing, background = colors[0, :3].tolist()
    colors[0, 1] = background
    counts = [np.count_nonzero(colors == mark) for mark in (opening, closing)]
    if len({opening, closing, background}) < 3 or not 0 < counts[1] <= counts[0] <= _MOST_MARKED_CHARACTERS:
        raise _broken(path, "the image has no matching corner marks")
    corners = zip(*(np.argwhere(colors == mark).tolist() for mark in (opening, closing)), strict=False)
    cells = {
        chr(code): Cell(0, (left, top, right, bottom))
        for code, ((top, left), (bottom, right)) in enumerate(corners, ord(" "))
    }
    colors[np.isin(colors, (opening, closing, background))] = 0
    return [pixels], cells


def _described(root: Element, path: str, files: IFileSystem) -> tuple[list[Bytes], dict[str, Cell]]:
    """Read `<font>`, with a `<Texture>` for each page and a `<c>` for each character."""
    if root.tag != "font" or root.attributes.get("type", "bitmap") != "bitmap":
        raise _broken(path, 'its XML does not begin with <font type="bitmap">')
    textures = {_number(each, "index"): each for each in root.children if each.tag == "Texture"}
    if len(textures) > _MOST_PAGES:
        raise _broken(path, f"it is past the limit of {_MOST_PAGES} textures")
    page_of, cells = {index: page for page, index in enumerate(textures)}, {}
    for each in root.children:
        if each.tag == "c" and (character := each.attributes.get("c", "")[:1]):
            edges = [int(number) for number in _NUMBER.findall(each.attributes.get("r", ""))]
            if len(edges) != 4 or _number(each, "i") not in page_of:
                raise _broken(path, f"the character in line {each.line} lacks its rectangle or its texture")
            left, top, right, bottom = edges
            cells[character] = Cell(
                page_of[_number(each, "i")],
                (left, top, right, bottom),
                _number(each, "u"),
                _number(each, "o"),
            )
    if not cells:
        raise _broken(path, "it has no characters")
    pages = []
    for each in textures.values():
        pages.append(_page(each, path, files))
        if sum(page[..., 0].size for page in pages) > MAX_PIXELS:
            raise _broken(path, f"its textures are past the limit of {MAX_PIXELS:,} pixels in all")
    return pages, cells


def _number(element: Element, name: str) -> int:
    found = _NUMBER.search(element.attributes.get(name, ""))
    return int(found[0]) if found else 0


def _page(texture: Element, path: str, files: IFileSystem) -> Bytes:
    name = slashed(texture.attributes.get("filename", ""))
    beside = posixpath.join(posixpath.dirname(slashed(path)), name)
    try:
        with files.createAndOpenFile(beside if files.existFile(beside) else name) as file:
            pixels = read_image(file)._rgba().copy()
    except LoadError as error:
        raise _broken(path, str(error)) from error
    if texture.attributes.get("hasAlpha") == "false":
        pixels[(pixels[..., :3] == pixels[0, 0, :3]).all(axis=2)] = 0
    return pixels
