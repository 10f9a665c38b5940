"""TGA files, as games read them.

Pillow expands the pixels, but its TGA reader is of no use for game art: it hides alpha on the word
of a footer that many files get wrong, inverts the alpha of 16-bit pixels, and refuses runs that
continue into the next row.
"""

import struct
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from irrpy.video._image import IImage
from irrpy.video._image_enums import ECF_A1R5G5B5
from irrpy.video._image_layouts import LAYOUTS
from irrpy.video._image_pillow import rgba_of
from irrpy.video._image_pixels import Pixels, check_size, unpacked

_HEADER = struct.Struct("<BBBHHB4xHHBB")
_PALETTED, _TRUE_COLOR, _GREY, _RUN_LENGTH = 1, 2, 3, 8
_ALPHA_BITS, _RIGHT_TO_LEFT, _TOP_DOWN = 0x0F, 0x10, 0x20
_COLOR_DEPTHS = (15, 16, 24, 32)
_DEPTHS = {_PALETTED: (8, 16), _TRUE_COLOR: _COLOR_DEPTHS, _GREY: (8, 16)}
_PILLOW_MODES = {1: ("L", "L"), 2: ("LA", "LA"), 3: ("RGB", "BGR"), 4: ("RGBA", "BGRA")}


class _Header(NamedTuple):
    id_length: int
    has_palette: int
    image_type: int
    palette_start: int
    palette_length: int
    palette_depth: int
    width: int
    height: int
    depth: int
    descriptor: int

    @property
    def kind(self) -> int:
        return self.image_type & ~_RUN_LENGTH


def is_tga(data: bytes) -> bool:
    """Return whether `data` begins with a header that makes sense. The format has no signature."""
    if len(data) < _HEADER.size:
        return False
    header = _Header(*_HEADER.unpack_from(data))
    if header.kind == _PALETTED and not (header.has_palette and header.palette_depth in _COLOR_DEPTHS):
        return False
    return header.has_palette in (0, 1) and header.depth in _DEPTHS.get(header.kind, ())


def decode_tga(data: bytes) -> IImage:
    """Return the image in a file that `is_tga` accepts. Raise ValueError if it is damaged."""
    header = _Header(*_HEADER.unpack_from(data))
    check_size(header.width, header.height)
    palette_data = memoryview(data)[_HEADER.size + header.id_length :]
    body = palette_data[header.has_palette * header.palette_length * _bytes(header.palette_depth) :]
    pixels = _expand(body, header)
    depth = header.depth
    if header.kind == _PALETTED:
        depth = header.palette_depth
        pixels = _look_up(_words(pixels, header.depth), palette_data, header)
    elif header.kind == _TRUE_COLOR:
        pixels = _colors(pixels, depth)
    has_alpha = depth in (16, 32)
    if has_alpha and not header.descriptor & _ALPHA_BITS and not pixels[..., 3].any():
        pixels[..., 3], has_alpha = 255, False  # undeclared and all zero, it is only padding
    if header.descriptor & _RIGHT_TO_LEFT:
        pixels = pixels[:, ::-1]
    return IImage._of(np.ascontiguousarray(pixels), has_alpha)


def _bytes(depth: int) -> int:
    return (depth + 7) // 8


def _expand(body: memoryview, header: _Header) -> Pixels:
    """Return the stored pixels, top row first. Those of one or two bytes come as grey and alpha."""
    size, upside_down = (header.width, header.height), not header.descriptor & _TOP_DOWN
    if not header.image_type & _RUN_LENGTH:
        return rgba_of(_unpack(body, size, header.depth, "raw"), upside_down)
    try:
        return rgba_of(_unpack(body, size, header.depth, "tga_rle"), upside_down)
    except ValueError:  # in one long row, no run can cross into the next
        row = rgba_of(_unpack(body, (header.width * header.height, 1), header.depth, "tga_rle"))
        return row.reshape(header.height, header.width, 4)[:: -1 if upside_down else 1]


def _unpack(data: memoryview, size: tuple[int, int], depth: int, decoder: str) -> Image.Image:
    mode, stored_mode = _PILLOW_MODES[_bytes(depth)]
    arguments = (stored_mode,) if decoder == "raw" else (stored_mode, 1, _bytes(depth) * 8)
    try:
        return Image.frombytes(mode, size, data, decoder, arguments)
    except ValueError as error:
        raise ValueError(f"it is truncated or corrupt ({error})") from error


def _words(stored: Pixels, depth: int) -> NDArray[np.uint16]:
    words = stored[..., 0].astype(np.uint16)
    if depth > 8:
        words |= stored[..., 3].astype(np.uint16) << 8
    return words


def _colors(stored: Pixels, depth: int) -> Pixels:
    if depth > 16:
        return stored
    return unpacked(_words(stored, depth), LAYOUTS[ECF_A1R5G5B5].masks[: 4 if depth == 16 else 3])


def _look_up(indices: NDArray[np.uint16], palette_data: memoryview, header: _Header) -> Pixels:
    first, length = header.palette_start, header.palette_length
    if not first <= int(indices.min()) <= int(indices.max()) < first + length:
        raise ValueError("it is corrupt: a pixel refers to a colour that its palette lacks")
    stored = rgba_of(_unpack(palette_data, (length, 1), header.palette_depth, "raw"))
    colors: Pixels = _colors(stored, header.palette_depth)[0][indices - first]
    return colors
